//! Rules on what is counted, and the labelled sample.

use sentiloom::findings::{self, Findings};
use sentiloom::ingest::Input;
use sentiloom::view::{Audit, Counting, LabelsRead, RuleEffect, SampledPost, Summary};
use sentiloom_protocol::{DrawSample, ReadLabels, SetFindings, SetRules, TryRule, WhatIsCounted};

use crate::blob;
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

pub fn sample(session: &mut Session, _: DrawSample) -> Answer<(Vec<SampledPost>, Option<Audit>)> {
    let findings = session.findings()?;
    Ok((findings.sample(), findings.audit()))
}

pub fn read_labels(session: &mut Session, ReadLabels(file): ReadLabels) -> Answer<LabelsRead> {
    let table = Input::seekable(file.name, blob::reader(file.blob, |_| ()));
    Ok(findings::read_labels(table, &session.findings()?.sample())?)
}
