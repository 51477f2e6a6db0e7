//! Options that become `Settings`.

use std::fs;
use std::path::PathBuf;

use crate::base::settings::{Correction, Method, Target, Targets};
use crate::base::view::{LanguageCode, Polarity};
use crate::base::{Corpus, Settings};
use crate::output::export::settings_file;
use anyhow::Context;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::counting::FindingsOptions;
use super::reading::ReadingOptions;

#[derive(clap::Args)]
pub struct Options {
    /// A lexicon of your own, added to the built-in one
    #[arg(long = "lexicon", value_name = "FILE")]
    pub(super) lexicons: Vec<PathBuf>,
    /// Start from a settings.json or report.json; other options change it
    #[arg(long, value_name = "FILE")]
    pub settings: Option<PathBuf>,
    #[command(flatten)]
    pub(super) targets: TargetOptions,
    #[command(flatten)]
    reading: ReadingOptions,
    #[command(flatten)]
    learning: LearningOptions,
    #[command(flatten)]
    pub findings: FindingsOptions,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Targets")]
pub struct TargetOptions {
    /// Judge only posts that name this; give aliases as "United=UAL,united airlines"
    #[arg(long, short, value_name = "NAME[=ALIAS,...]", value_parser = target)]
    target: Vec<Target>,
    /// The column that gives each post's target
    #[arg(long, value_name = "COLUMN", conflicts_with = "target")]
    target_column: Option<String>,
    /// Judge each post as a whole, whatever saved settings say [default]
    #[arg(long, conflicts_with_all = ["target", "target_column"])]
    whole_post: bool,
    /// The column of this name if there is one, and else a target
    #[arg(long, hide = true, value_parser = target, conflicts_with_all = ["target", "target_column", "whole_post"])]
    target_or_column: Option<Target>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Learning")]
struct LearningOptions {
    /// How polarities are learned [default: anchored]
    #[arg(long, value_name = "NAME", value_parser = method())]
    method: Option<Method>,
    /// The language of every post [default: found post by post]
    #[arg(long, value_parser = one_of([
        (PossibleValue::new("english").alias("en"), LanguageCode::English),
        (PossibleValue::new("korean").alias("ko"), LanguageCode::Korean),
    ]))]
    language: Option<LanguageCode>,
    /// An entry needs a probability above this for its polarity (0.5 to 1)
    #[arg(long)]
    tau: Option<f32>,
    /// An entry needs probability × posts / words of at least this
    #[arg(long)]
    sigma: Option<f32>,
    /// Use your lexicons instead of the built-in one
    #[arg(long)]
    replace_built_in: bool,
    /// Keep your lexicons' polarities fixed, whatever the posts say
    #[arg(long)]
    as_seeds: bool,
    /// A person or title that carries no sentiment
    #[arg(long = "name", value_name = "NAME")]
    names: Vec<String>,
    /// Pin an expression as positive
    #[arg(long, value_name = "EXPRESSION")]
    positive: Vec<String>,
    /// Pin an expression as negative
    #[arg(long, value_name = "EXPRESSION")]
    negative: Vec<String>,
    /// Keep an expression out of the lexicon
    #[arg(long, value_name = "EXPRESSION")]
    remove: Vec<String>,
    /// Make those corrections for this target alone, or this value of --polarity-by
    #[arg(long, value_name = "NAME")]
    for_target: Option<String>,
    /// Learn polarities apart for each value of this column, or of `file` [default: each target]
    #[arg(long, value_name = "COLUMN")]
    polarity_by: Option<String>,
}

impl Options {
    pub fn names_method(&self) -> bool {
        self.learning.method.is_some()
    }

    /// The settings file if there is one, else `saved`, with the other options applied.
    pub fn apply_to(&self, saved: Settings) -> anyhow::Result<Settings> {
        let mut settings = match &self.settings {
            Some(path) => {
                let name = || path.display().to_string();
                settings_file::read(&fs::read(path).with_context(name)?).with_context(name)?
            }
            None => saved,
        };
        settings.targets = self.targets.over(settings.targets);
        settings.reading = self.reading.over(settings.reading)?;
        self.learning.apply_to(&mut settings);
        self.findings.apply_to(&mut settings);
        Ok(settings)
    }
}

impl TargetOptions {
    /// As `over`, once the posts are read.
    pub fn for_posts(&self, corpus: &Corpus, saved: Targets) -> Targets {
        match &self.target_or_column {
            Some(it) if corpus.column(&it.name).is_some() => Targets::Column(it.name.clone()),
            Some(it) => Targets::Named(vec![it.clone()]),
            None => self.over(saved),
        }
    }

    pub fn is_given(&self) -> bool {
        self.target_or_column.is_some()
            || self.target_column.is_some()
            || self.whole_post
            || !self.target.is_empty()
    }

    pub fn over(&self, saved: Targets) -> Targets {
        match &self.target_column {
            Some(column) => Targets::Column(column.clone()),
            None if self.whole_post => Targets::WholePost,
            None if self.target.is_empty() => saved,
            None => Targets::Named(self.target.clone()),
        }
    }
}

impl LearningOptions {
    fn apply_to(&self, settings: &mut Settings) {
        settings.language = self.language.or(settings.language);
        settings.method = self.method.unwrap_or(settings.method);
        settings.tau = self.tau.unwrap_or(settings.tau);
        settings.sigma = self.sigma.unwrap_or(settings.sigma);
        settings.lexicons.replace_built_in |= self.replace_built_in;
        settings.lexicons.as_seeds |= self.as_seeds;
        settings.polarity_by = self.polarity_by.clone().or(settings.polarity_by.take());
        settings.names.extend_from_slice(&self.names);
        for (expressions, polarity) in [
            (&self.positive, Some(Polarity::Positive)),
            (&self.negative, Some(Polarity::Negative)),
            (&self.remove, None),
        ] {
            settings.corrections.extend(expressions.iter().map(|expression| Correction {
                target: self.for_target.clone(),
                ..Correction::new(expression, polarity)
            }));
        }
    }
}

/// A parser for one of some named values, which `--help` and shell completions then list.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (PossibleValue, T)>,
) -> impl TypedValueParser<Value = T> {
    let choices: Vec<_> = choices.into_iter().collect();
    PossibleValuesParser::new(choices.iter().map(|(name, _)| name.clone())).try_map(move |given| {
        let chosen = choices.iter().find(|(name, _)| name.matches(&given, true));
        chosen.map(|&(_, value)| value).ok_or("not one of the possible values")
    })
}

pub fn method() -> impl TypedValueParser<Value = Method> {
    one_of(Method::ALL.iter().map(|&it| (PossibleValue::new(it.name()).help(it.summary()), it)))
}

fn target(text: &str) -> Result<Target, &'static str> {
    let (name, aliases) = text.split_once('=').unwrap_or((text, ""));
    let aliases = aliases.split(',').map(str::trim).filter(|alias| !alias.is_empty());
    match name.trim() {
        "" => Err("a target needs a name"),
        name => Ok(Target { name: name.to_owned(), aliases: aliases.map(Into::into).collect() }),
    }
}
