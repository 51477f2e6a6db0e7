//! The Findings tab: comparisons, what is counted, and corrected shares.

mod contrast;
mod counting;
mod labelling;
mod rule_form;
mod sample;
mod shares;
mod theme_editor;
mod themes;
mod verdicts;

use std::rc::Rc;

use sentiloom::view::{FindingsSettings, Grouping, Period, Rule};
use sentiloom_protocol::{Compare, SetFindings, SetRules};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

pub use counting::RulesInForce;

use crate::app::{App, use_app, use_call};
use crate::state::{Activity, State};
use crate::widgets::select;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Section {
    #[default]
    Compare,
    Counted,
    Corrected,
}

const SECTIONS: [(Section, &str); 3] = [
    (Section::Compare, "Compare"),
    (Section::Counted, "What is counted"),
    (Section::Corrected, "Corrected shares"),
];

impl State {
    fn has_dates(&self) -> bool {
        self.overview.iter().flat_map(|it| &it.receipts).any(|it| it.columns.time.is_some())
    }

    fn columns(&self) -> &[String] {
        self.overview.as_ref().map_or(&[], |overview| &overview.columns)
    }
}

impl App {
    /// The state changes at once, so that keys pressed in quick succession each count. The worker
    /// hears of it before any redrawn part asks again.
    pub fn change_findings(&self, change: impl FnOnce(&mut FindingsSettings)) {
        let mut findings = self.now().settings.findings.clone();
        change(&mut findings);
        let call = SetFindings(findings.clone());
        self.spawn(async |app| _ = app.call(call).await);
        self.update(|state| {
            state.change_settings(|settings| settings.findings = findings.clone());
            state.error = None;
        });
    }

    fn change_rules(&self, change: impl FnOnce(&mut Vec<Rule>)) {
        let state = self.now();
        let mut rules = state.settings.rules.clone();
        change(&mut rules);
        if state.activity.is_some() || rules == state.settings.rules {
            return;
        }
        self.begin(Activity::Waiting("Counting again"));
        self.spawn(async move |app| {
            let Some(summary) = app.call(SetRules(rules.clone())).await else { return };
            app.update(|state| {
                state.change_settings(|settings| settings.rules.clone_from(&rules));
                (state.summary, state.activity) = (Some(Rc::new(summary)), None);
                state.edits.last = None;
            });
        });
    }

    fn add_rule(&self, rule: Rule) {
        self.change_rules(|rules| {
            if !rules.contains(&rule) {
                rules.push(rule);
            }
        });
    }
}

#[component]
pub fn FindingsTab() -> Html {
    let app = use_app();
    let section = app.view.findings;
    let periods = Period::ALL.into_iter().filter(|_| app.has_dates()).map(Grouping::Period);
    let columns = app.columns().iter().cloned().map(Grouping::Column);
    let groupings =
        std::iter::once(Grouping::Target).chain(periods).chain(columns).map(|grouping| {
            let name = match &grouping {
                Grouping::Column(name) => format!("Column: {name}"),
                _ => capitalised(grouping.name()),
            };
            (grouping, name)
        });
    let regroup = app.on(|app, grouping| app.change_findings(|it| it.compare = grouping));
    html! {
        <>
            <div class="findings-head inline">
                <div class="toolbar" role="group" aria-label="Findings">
                    for (choice, title) in SECTIONS {
                        <button class="button" aria-pressed={(choice == section).to_string()}
                            onclick={app.on(move |app, _| app.navigate(|view| view.findings = choice))}>{ title }</button>
                    }
                </div>
                if section != Section::Corrected {
                    { select("Compare by", groupings, &app.settings.findings.compare, regroup) }
                }
            </div>
            { match section {
                Section::Compare => html! { <CompareSection /> },
                Section::Counted => html! { <counting::CountedSection /> },
                Section::Corrected => html! { <sample::CorrectedSection /> },
            } }
        </>
    }
}

#[component]
fn CompareSection() -> Html {
    let Some(comparison) = use_call(Compare) else { return working() };
    html! {
        <>
            <verdicts::Verdicts comparison={comparison.clone()} />
            <themes::Themes comparison={comparison.clone()} />
            if !comparison.groups.is_empty() { <contrast::Contrasts {comparison} /> }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct Compared {
    comparison: Rc<sentiloom::view::Comparison>,
}

fn working() -> Html {
    html! { <p class="muted" role="status">{ "Counting…" }</p> }
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
