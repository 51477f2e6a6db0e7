//! Options for what is counted, and for the findings.

use std::path::PathBuf;

use crate::base::Settings;
use crate::base::view::{
    Condition, Grouping, LanguageCode, Period, Polarity, PostKind, Rule, Theme,
};
use clap::builder::PossibleValue;

use super::settings::one_of;

const CONDITIONS: &str = "phrase=TEXT, author=NAME, date=FROM..TO, language=NAME, kind=NAME, \
    cluster=TEXT or column:NAME=VALUE";

#[derive(clap::Args)]
#[command(next_help_heading = "Findings")]
pub struct FindingsOptions {
    #[arg(long, value_name = "CONDITION", value_parser = condition, help = format!(
        "Leave out posts that meet this: {CONDITIONS}. Put | between alternatives"
    ))]
    exclude: Vec<Condition>,
    /// Leave out posts that do not meet this, such as kind=experience
    #[arg(long, value_name = "CONDITION", value_parser = condition)]
    only: Vec<Condition>,
    /// What to compare: target, column:NAME, or a period from minute to year [default: target]
    #[arg(long, value_name = "GROUPS", value_parser = grouping)]
    by: Option<Grouping>,
    /// Count themes among the posts with this verdict only
    #[arg(long, value_name = "VERDICT", value_parser = one_of(
        [Polarity::Positive, Polarity::Negative].map(|it| (PossibleValue::new(it.name()), it))
    ))]
    among: Option<Polarity>,
    /// A theme of your own; any given take the place of those found
    #[arg(long, value_name = "NAME=WORD,...", value_parser = theme)]
    theme: Vec<Theme>,
    /// How many posts sample.csv holds [default: 200]
    #[arg(long, value_name = "POSTS", value_parser = clap::value_parser!(u32).range(1..))]
    sample_size: Option<u32>,
    /// Draws another sample [default: 1]
    #[arg(long, value_name = "NUMBER")]
    sample_seed: Option<u32>,
    /// sample.csv with its labels filled in, to measure accuracy and correct the shares
    #[arg(long, value_name = "FILE")]
    pub labels: Option<PathBuf>,
    /// second-sample.csv with another person's labels, to measure how far the two agree
    #[arg(long, value_name = "FILE")]
    pub second_labels: Option<PathBuf>,
}

impl FindingsOptions {
    pub fn apply_to(&self, settings: &mut Settings) {
        settings.rules.extend(self.exclude.iter().cloned().map(Rule::Exclude));
        settings.rules.extend(self.only.iter().cloned().map(Rule::Only));
        let findings = &mut settings.findings;
        if let Some(grouping) = &self.by {
            findings.compare = grouping.clone();
        }
        findings.themes_among = self.among.or(findings.themes_among);
        if !self.theme.is_empty() {
            findings.themes = Some(self.theme.clone());
        }
        findings.sample.size = self.sample_size.unwrap_or(findings.sample.size);
        findings.sample.seed = self.sample_seed.unwrap_or(findings.sample.seed);
    }
}

pub fn condition(text: &str) -> Result<Condition, String> {
    let unknown = || format!("expected {CONDITIONS}");
    let (field, value) = text.split_once('=').ok_or_else(unknown)?;
    let values: Vec<String> = value.split('|').map(|it| it.trim().to_owned()).collect();
    let day = |text: &str| Some(text.trim().to_owned()).filter(|day| !day.is_empty());
    Ok(match field.trim() {
        "phrase" | "author" if values.contains(&String::new()) => return Err(unknown()),
        "phrase" => Condition::Phrase(values),
        "author" => Condition::Author(values),
        "cluster" => Condition::Cluster(value.to_owned()),
        "date" => {
            let (from, to) = value.split_once("..").unwrap_or((value, value));
            Condition::Date { from: day(from), to: day(to) }
        }
        "language" => Condition::Language(match value.to_lowercase().as_str() {
            "english" | "en" => LanguageCode::English,
            "korean" | "ko" => LanguageCode::Korean,
            _ => return Err("expected english or korean; for others, use column:NAME=VALUE".into()),
        }),
        "kind" => {
            let kind = |name: &String| {
                PostKind::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(name))
            };
            let kinds = values.iter().map(kind).collect::<Option<_>>();
            Condition::Kind(kinds.ok_or_else(|| {
                format!("expected {}", PostKind::ALL.map(PostKind::name).join(", "))
            })?)
        }
        field => Condition::Column {
            name: field.strip_prefix("column:").ok_or_else(unknown)?.to_owned(),
            values,
        },
    })
}

fn grouping(text: &str) -> Result<Grouping, &'static str> {
    let mut named = Period::ALL.map(Grouping::Period).into_iter().chain([Grouping::Target]);
    let column = || text.strip_prefix("column:").map(|name| Grouping::Column(name.to_owned()));
    named
        .find(|it| it.name() == text)
        .or_else(column)
        .ok_or("expected target, column:NAME, minute, 10-minutes, hour, 6-hours, day, week, month, quarter or year")
}

fn theme(text: &str) -> Result<Theme, &'static str> {
    let (name, words) = text.split_once('=').unwrap_or((text, text));
    Theme::typed(name, words).ok_or("expected a name and some words, as in bags=bag,luggage")
}
