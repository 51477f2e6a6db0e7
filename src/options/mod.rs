//! The options that the command line and the Python package share, and what each does.

mod counting;
mod evaluate;
mod files;
mod questions;
mod reading;
mod run;
mod scope;
mod settings;
pub mod summary;

pub use evaluate::{EvaluationOptions, Report, Row};
pub use files::{
    ALWAYS_WRITTEN, IN_USE, Posts, STANDARD_STREAM, UNFINISHED, files_in, is_unfinished, load, open,
};
pub use questions::{CompareOptions, TrendOptions};
pub use reading::ReadingOptions;
pub use scope::{ScopeOptions, stretch};
pub use settings::{Options, TargetOptions, one_of};

use crate::base::view::Progress;

/// Whoever tells the user how a run goes.
pub trait Host {
    /// Begins the step `name`, or goes on with it, and shows `line`.
    fn start(&mut self, name: &str, line: &str);

    /// Ends the running step.
    fn pause(&mut self);

    fn note(&mut self, note: &str);

    fn report(&mut self, Progress { stage, done }: Progress) {
        let line = format!("{} {:.0}%", stage.describe(), 100.0 * done);
        self.start(&format!("{stage:?}").to_lowercase(), &line);
    }
}
