//! Measures methods against the files' own labels.

use sentiloom::evaluate::Evaluation;
use sentiloom_protocol::{Evaluate, Evaluated, Measured, RunTrial};

use crate::session::{Answer, Session};

pub fn evaluate(session: &mut Session, Evaluate(answers): Evaluate) -> Answer<Evaluated> {
    Ok(match Evaluation::new(session.result()?, &answers) {
        Ok(evaluation) => {
            let quality = evaluation.require_answers().map(|()| evaluation.score());
            Evaluated {
                measured: quality.map_err(|error| error.to_string()),
                curve_sizes: evaluation.curve_sizes(),
                values: evaluation.values,
            }
        }
        Err(error) => Evaluated {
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
