//! Reads keyword arguments, which arrive as the command line's, with its own parsers.

use std::collections::BTreeMap;

use clap::{Args, Command};
use pyo3::prelude::*;
use sentiloom::options::{
    CompareOptions, EvaluationOptions, Options, ReadingOptions, ScopeOptions, TargetOptions,
    TrendOptions,
};

use crate::errors::{OptionError, with_keywords};

/// Two sets of options that one call takes.
#[derive(Args)]
pub struct Both<A: Args, B: Args> {
    #[command(flatten)]
    pub first: A,
    #[command(flatten)]
    pub second: B,
}

pub type Trends = Both<TrendOptions, ScopeOptions>;
pub type Compare = Both<CompareOptions, ScopeOptions>;
pub type Classify = Both<TargetOptions, ReadingOptions>;

fn command<T: Args>() -> Command {
    T::augment_args(Command::new("sentiloom").no_binary_name(true).disable_help_flag(true))
}

pub fn parse<T: Args>(arguments: Vec<String>) -> PyResult<T> {
    let matches = command::<T>().try_get_matches_from(arguments);
    matches.and_then(|matches| T::from_arg_matches(&matches)).map_err(|error| {
        let message = error.to_string();
        let cause =
            message.trim_start_matches("error: ").split("Usage:").next().unwrap_or_default();
        let words: Vec<&str> = cause.split_whitespace().collect();
        OptionError::new_err(with_keywords(&words.join(" ").replace(" tip:", ";")))
    })
}

/// The options of each kind of call, for a test that the type hints list them all.
#[pyfunction]
pub fn option_names() -> BTreeMap<&'static str, Vec<String>> {
    fn names<T: Args>() -> Vec<String> {
        let command = command::<T>();
        let shown = command.get_arguments().filter(|argument| !argument.is_hide_set());
        shown.filter_map(|argument| Some(argument.get_long()?.replace('-', "_"))).collect()
    }
    BTreeMap::from([
        ("AnalyzeOptions", names::<Options>()),
        ("ClassifyOptions", names::<Classify>()),
        ("ScopeOptions", names::<ScopeOptions>()),
        ("TrendOptions", names::<Trends>()),
        ("EvaluateOptions", names::<EvaluationOptions>()),
    ])
}
