//! Answers for the Accuracy tab.

use sentiloom::evaluate::Evaluation;
use sentiloom::ingest::Input;
use sentiloom::view::LabelsRead;
use sentiloom_protocol::{DrawSample, Evaluate, Evaluated, Measured, ReadLabels, RunTrial, Sample};

use crate::blob;
use crate::session::{Answer, Session};

pub fn evaluate(session: &mut Session, Evaluate(answers, scope): Evaluate) -> Answer<Evaluated> {
    Ok(match Evaluation::within(session.result()?, &session.fitted(&scope)?, &answers) {
        Ok(evaluation) => {
            let quality = evaluation.require_answers().map(|()| evaluation.score());
            Evaluated {
                measured: quality.map_err(|error| error.to_string()),
                curve_sizes: evaluation.curve_sizes(),
                agreements: evaluation.agreements(),
                values: evaluation.values,
            }
        }
        Err(error) => Evaluated {
            agreements: Vec::new(),
            values: Vec::new(),
            curve_sizes: Vec::new(),
            measured: Err(error.to_string()),
        },
    })
}

pub fn run_trial(session: &mut Session, RunTrial(answers, trial): RunTrial) -> Answer<Measured> {
    let evaluation = Evaluation::new(session.result()?, &answers)?;
    Ok(evaluation.run(trial).map_err(|error| error.to_string()))
}

pub fn sample(session: &mut Session, DrawSample(scope): DrawSample) -> Answer<Sample> {
    let scope = session.fitted(&scope)?;
    let findings = session.findings()?.within(&scope);
    Ok(Sample {
        posts: findings.sample(),
        counts: findings.label_counts(),
        audit: findings.audit(),
        coders: findings.agreement_of_coders(),
    })
}

pub fn read_labels(session: &mut Session, ReadLabels(file): ReadLabels) -> Answer<LabelsRead> {
    let table = Input::seekable(file.name, blob::reader(file.blob, |_| ()));
    Ok(session.findings()?.read_labels(table)?)
}
