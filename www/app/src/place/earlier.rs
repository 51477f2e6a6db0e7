//! Reads a view of any version. Version 1 had other tabs, and filters of its own in the list of posts.

use std::ops::Range;

use sentiloom::view::{
    Among, Condition, Grouping, Label, Polarity, PostKind, Scope, Sentiment, Stretch, Theme,
};
use serde::Deserialize;
use wasm_bindgen::JsValue;

use super::View;
use crate::results::{Shifts, Tab};

#[derive(Default, Deserialize)]
#[serde(default)]
struct First {
    tab: String,
    findings: String,
    posts: Filters,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Filters {
    outcome: Option<Outcome>,
    target: Option<String>,
    period: Option<Period>,
    slice: Option<Slice>,
}

#[derive(Deserialize)]
enum Outcome {
    Judged(Label),
    Unjudged,
}

#[derive(Deserialize)]
struct Period {
    seconds: Range<f64>,
}

#[derive(Deserialize)]
struct Slice {
    grouping: Grouping,
    group: Option<String>,
    of: Subset,
}

#[derive(Deserialize)]
enum Subset {
    Verdict(Sentiment),
    Theme { theme: Theme, among: Option<Polarity> },
    Kind(PostKind),
    Entry(String),
    Meeting(Condition),
}

pub fn read(stored: JsValue) -> View {
    let mut view: View = serde_wasm_bindgen::from_value(stored.clone()).unwrap_or_default();
    let First { tab, findings, posts } = serde_wasm_bindgen::from_value(stored).unwrap_or_default();
    match (tab.as_str(), findings.as_str()) {
        ("shifts", _) => view.shifts = Shifts::All,
        ("findings", "counted") => (view.tab, view.counting) = (Tab::Posts, true),
        ("findings", "corrected") => view.tab = Tab::Accuracy,
        _ => {}
    }
    let verdict = match posts.outcome {
        Some(Outcome::Unjudged) => {
            view.posts.among = Among::Unjudged(None);
            None
        }
        Some(Outcome::Judged(Label::Objective)) => {
            view.posts.among = Among::Objective;
            None
        }
        Some(Outcome::Judged(label)) => Some(Scope::judged(Sentiment::of(label))),
        None => None,
    };
    let period = posts.period.map(|it| between(it.seconds, "2000-01-01 00:00".len()));
    let parts = [verdict, posts.target.map(Scope::target), period, posts.slice.map(scope_of)];
    view.posts.scope = parts.iter().flatten().fold(view.posts.scope, |all, it| all.narrowed(it));
    view
}

/// In UTC, with each end cut to `length`.
fn between(seconds: Range<f64>, length: usize) -> Scope {
    let [from, to] = [seconds.start, seconds.end - 1.0].map(|time| {
        let date = js_sys::Date::new(&(1000.0 * time).into());
        let written = JsValue::from(date.to_json()).as_string().unwrap_or_default();
        written.replace('T', " ").chars().take(length).collect()
    });
    Scope::during(&Stretch { from, to })
}

fn scope_of(Slice { grouping, group, of }: Slice) -> Scope {
    const WEEK: f64 = 7.0 * 86_400.0;
    let group = group.map(|name| if name == "(none)" { String::new() } else { name });
    let group = group.map(|name| match (grouping, name.strip_prefix("Week of ")) {
        (Grouping::Target, _) => Scope::target(name),
        (Grouping::Column(column), _) => {
            Scope::that_meet(Condition::Column { name: column, values: vec![name] })
        }
        (Grouping::Period(_), Some(monday)) => {
            let start = js_sys::Date::parse(monday) / 1000.0;
            between(start..start + WEEK, monday.len())
        }
        (Grouping::Period(_), None) => Scope::during(&Stretch { from: name.clone(), to: name }),
    });
    group.unwrap_or_default().narrowed(&match of {
        Subset::Verdict(verdict) => Scope::judged(verdict),
        Subset::Theme { theme, among } => {
            Scope { verdict: among.map(Into::into), ..Scope::theme(theme.name, None) }
        }
        Subset::Kind(kind) => Scope::that_meet(Condition::Kind(vec![kind])),
        Subset::Entry(normal_form) => Scope::entry(normal_form),
        Subset::Meeting(condition) => Scope::that_meet(condition),
    })
}
