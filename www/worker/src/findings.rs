//! Rules on what is counted.

use sentiloom::findings::Findings;
use sentiloom::view::{Counting, RuleEffect, Summary};
use sentiloom_protocol::{SetFindings, SetRules, TryRule, WhatIsCounted};

use crate::session::{Answer, Session};

impl Session {
    pub fn findings(&self) -> Answer<Findings<'_>> {
        Ok(self.result()?.findings())
    }
}

pub fn set(session: &mut Session, SetFindings(settings): SetFindings) -> Answer<()> {
    session.changing().set_findings(settings)?;
    Ok(())
}

pub fn set_rules(session: &mut Session, SetRules(rules): SetRules) -> Answer<Summary> {
    Ok(session.changing().exclude(rules)?.summary.clone())
}

pub fn try_rule(
    session: &mut Session,
    TryRule(rule): TryRule,
) -> Answer<Result<RuleEffect, String>> {
    let mut effect = session.findings()?.effect(&rule).map_err(|error| error.to_string());
    effect.iter_mut().for_each(shorten);
    Ok(effect)
}

fn shorten(effect: &mut RuleEffect) {
    effect.examples.iter_mut().for_each(|text| *text = sentiloom::opening(text));
}

pub fn counting(session: &mut Session, call: WhatIsCounted) -> Answer<Counting> {
    let mut counting = session.findings()?.within(&session.fitted(&call.0)?).counting()?;
    counting.rules.iter_mut().for_each(shorten);
    counting.clusters.iter_mut().for_each(|crowd| crowd.name = sentiloom::opening(&crowd.name));
    Ok(counting)
}
