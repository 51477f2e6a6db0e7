//! What is counted, and tables of shares.

mod counting;
mod rule_form;
mod shares;

use std::rc::Rc;

use sentiloom::view::{FindingsSettings, Rule};
use sentiloom_protocol::{SetFindings, SetRules};

pub use counting::{CountedSection, RulesInForce};
pub use shares::{Measured, group_table, legend, warnings, whisker};

use crate::app::App;
use crate::state::{Activity, State};

impl State {
    pub fn has_dates(&self) -> bool {
        self.overview.iter().flat_map(|it| &it.receipts).any(|it| it.columns.time.is_some())
    }

    pub fn columns(&self) -> &[String] {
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
