//! What is counted: kinds of post, rules, and the clusters and authors that weigh most.

use std::rc::Rc;

use sentiloom::view::{Condition, Crowd, PostKind, Rule, RuleEffect, Scope};
use sentiloom_protocol::{Compare, WhatIsCounted};
use yew::prelude::*;

use super::rule_form::RuleForm;
use super::shares::{Measured, group_table, legend};
use crate::app::{App, use_app, use_call};
use crate::format::{counted, grouped};
use crate::widgets::working;
use crate::widgets::{Icon, check, icon_button, pager};

#[component]
pub fn CountedSection() -> Html {
    let app = use_app();
    let Some(counting) = use_call(WhatIsCounted(app.view.scope.clone())) else { return working() };
    let unjudged = counting.posts - counting.counted - counting.excluded;
    let rule = |effect: &RuleEffect| {
        let rule = effect.rule.clone();
        let remove = app.on(move |app, _| app.change_rules(|rules| rules.retain(|it| *it != rule)));
        html! { <li class="heading rule">{ described(effect) }{ icon_button(Icon::Close, "Remove the rule", true, remove) }</li> }
    };
    html! {
        <>
            <section class="card" aria-label="Rules">
                <h2 role="status">{ format!("{} of {} are counted", grouped(counting.counted), counted(counting.posts, "post")) }</h2>
                <p class="muted">{ format!(
                    "Rules exclude {}, and {} cannot be judged. An excluded post is left out of the lexicon and of every figure.",
                    grouped(counting.excluded), grouped(unjudged),
                ) }</p>
                if !counting.rules.is_empty() { <ul>{ for counting.rules.iter().map(rule) }</ul> }
                <RuleForm />
            </section>
            <Kinds />
            <div class="columns">
                { crowds(&app, "Largest clusters of copies", &counting.clusters) }
                { crowds(&app, "Most prolific authors", &counting.authors) }
            </div>
        </>
    }
}

pub fn described(effect: &RuleEffect) -> Html {
    html! {
        <div>
            <bdi>{ effect.rule.describe() }</bdi>{ ": " }<strong>{ format!("removes {}", counted(effect.removes, "post")) }</strong>
            <ul class="examples muted">
                for example in &effect.examples { <li dir="auto">{ example }</li> }
            </ul>
        </div>
    }
}

/// The kinds that no rule leaves out.
fn counted_kinds(rules: &[Rule]) -> Vec<PostKind> {
    let allows = |rule: &Rule, kind| match rule {
        Rule::Exclude(Condition::Kind(kinds)) => !kinds.contains(kind),
        Rule::Only(Condition::Kind(kinds)) => kinds.contains(kind),
        _ => true,
    };
    PostKind::ALL
        .iter()
        .filter(|kind| rules.iter().all(|rule| allows(rule, *kind)))
        .copied()
        .collect()
}

#[component]
fn Kinds() -> Html {
    let app = use_app();
    let (window, turn) = app.window(10);
    let Some(comparison) = use_call(Compare(app.view.scope.clone())) else {
        return Html::default();
    };
    let kinds = counted_kinds(&app.settings.rules);
    let columns = PostKind::ALL.map(|kind| {
        let toggle = app.on(move |app, is_counted: bool| {
            app.change_rules(|rules| {
                let before = counted_kinds(rules);
                let is_out =
                    |it: &PostKind| if *it == kind { !is_counted } else { !before.contains(it) };
                let out: Vec<PostKind> = PostKind::ALL.into_iter().filter(is_out).collect();
                rules.retain(|rule| !matches!(rule.condition(), Condition::Kind(_)));
                rules.extend((!out.is_empty()).then_some(Rule::Exclude(Condition::Kind(out))));
            });
        });
        let label = match kind {
            PostKind::Experience => "Experience",
            PostKind::Anticipation => "Anticipation",
            PostKind::Question => "Questions",
            PostKind::Promotion => "Promotion or automatic",
        };
        let is_counted = kinds.contains(&kind);
        let class = if is_counted { "neutral" } else { "objective" };
        let part = is_counted.then(|| Scope::that_meet(Condition::Kind(vec![kind])));
        Measured { head: check(label, is_counted, toggle), class, part }
    });
    let groups = &comparison.groups;
    let is_telling = kinds.len() < PostKind::ALL.len() || comparison.all.has_mixed_kinds();
    html! {
        <section class="card" aria-label="Kinds of post" hidden={!is_telling}>
            <div class="heading"><h2>{ "Kinds of post" }</h2>{ pager(window, groups.len() as u32, &turn) }</div>
            <p class="muted">{ "“Can't wait to see it” is no verdict. Untick a kind to leave it out of everything but this table." }</p>
            { group_table(&app, &comparison.all, groups[window.within(groups.len())].iter(), &columns, |group| &group.kinds) }
            { legend(!groups.is_empty()) }
        </section>
    }
}

fn crowds(app: &App, title: &'static str, crowds: &[Crowd]) -> Html {
    let item = |crowd: &Crowd| {
        let rule = Rule::Exclude(crowd.condition.clone());
        let texts = match crowd.texts {
            1 => ", all the same".to_owned(),
            texts => format!(" with {} different texts", grouped(texts)),
        };
        let targets = if crowd.targets > 1 {
            format!(", on {}", counted(crowd.targets, "target"))
        } else {
            String::new()
        };
        html! {
            <li class="heading rule">
                <div>
                    <p dir="auto">{ &crowd.name }</p>
                    <button class="link" onclick={app.on_show_scope(Scope::that_meet(crowd.condition.clone()))}>{ counted(crowd.posts, "post") }</button>
                    <span class="muted">{ format!("{texts}{targets}") }</span>
                </div>
                <button class="button small" onclick={app.on(move |app, _| app.add_rule(rule.clone()))}>{ "Exclude" }</button>
            </li>
        }
    };
    html! {
        if !crowds.is_empty() {
            <section class="card" aria-label={title}><h2>{ title }</h2><ul>{ for crowds.iter().map(item) }</ul></section>
        }
    }
}

/// For the settings screen, where a rule that the files no longer fit can be taken away.
#[component]
pub fn RulesInForce() -> Html {
    let app = use_app();
    let item = |rule: &Rule| {
        let removed = Rc::new(rule.clone());
        let remove =
            app.on(move |app, _| app.configure(|it| it.rules.retain(|rule| *rule != *removed)));
        html! { <li class="heading rule"><bdi>{ rule.describe() }</bdi>{ icon_button(Icon::Close, "Remove the rule", true, remove) }</li> }
    };
    html! {
        if !app.chosen().rules.is_empty() {
            <section class="card" aria-label="What is counted">
                <h2>{ "What is counted" }</h2>
                <ul>{ for app.chosen().rules.iter().map(item) }</ul>
            </section>
        }
    }
}
