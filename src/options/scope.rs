//! Options that narrow a command to some of the posts, without learning again.

use crate::base::view::{Polarity, Scope, Sentiment, Stretch};

use super::counting::condition;

const PARTS: &str = "target=NAME, date=FROM..TO, rating=LOW..HIGH, verdict=NAME, theme=NAME, \
    praises=THEME, blames=THEME, using=ENTRY, or any condition of --exclude";

#[derive(clap::Args)]
#[command(next_help_heading = "Scope")]
pub struct ScopeOptions {
    #[arg(long, value_name = "PART", value_parser = part, help = format!(
        "Show only posts that meet this, though all are learned from: {PARTS}. Repeat to narrow further"
    ))]
    scope: Vec<Scope>,
    /// The time zone of dates and periods, such as America/New_York or +03:00 [default: UTC]
    #[arg(long, value_name = "ZONE", allow_hyphen_values = true)]
    zone: Option<String>,
    /// Of a post and its reposts, count only the earliest
    #[arg(long)]
    reposts_once: bool,
}

impl ScopeOptions {
    pub fn scope(&self) -> Scope {
        Scope { zone: self.zone.clone(), once: self.reposts_once, ..joined(&self.scope) }
    }
}

/// The posts that meet every part. Targets add up, since a post counts for one.
pub fn joined(parts: &[Scope]) -> Scope {
    let targets = parts.iter().flat_map(|part| part.targets.clone()).collect();
    Scope { targets, ..parts.iter().fold(Scope::default(), |all, part| all.narrowed(part)) }
}

pub fn part(text: &str) -> Result<Scope, String> {
    let (field, value) = text.split_once('=').ok_or(format!("expected {PARTS}"))?;
    let value = value.trim();
    Ok(match field.trim() {
        "target" => Scope {
            targets: value.split('|').map(|it| it.trim().into()).collect(),
            ..Scope::default()
        },
        "date" => {
            let [from, to] = ends(value).map(|end| end.map(str::to_owned));
            Scope { from, to, ..Scope::default() }
        }
        "rating" => {
            let number = |end: Option<&str>, open: f32| match end {
                Some(end) => end.parse().ok().filter(|it: &f32| it.is_finite()),
                None => Some(open),
            };
            let [low, high] = ends(value);
            let range =
                number(low, f32::MIN).zip(number(high, f32::MAX)).filter(|(low, high)| low <= high);
            let range = range.ok_or("expected a rating such as 5, or a range such as 1..2")?;
            Scope { rating: Some(range.into()), ..Scope::default() }
        }
        "verdict" => {
            let verdict =
                Sentiment::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(value));
            Scope::judged(verdict.ok_or("expected positive, negative or neutral")?)
        }
        "theme" => Scope::theme(value, None),
        "praises" => Scope::theme(value, Some(Polarity::Positive)),
        "blames" => Scope::theme(value, Some(Polarity::Negative)),
        "using" => Scope::entry(value),
        "phrase" | "author" | "language" | "kind" | "cluster" => Scope::that_meet(condition(text)?),
        field if field.starts_with("column:") => Scope::that_meet(condition(text)?),
        _ => return Err(format!("expected {PARTS}")),
    })
}

pub fn stretch(text: &str) -> Result<Stretch, &'static str> {
    match ends(text) {
        [Some(from), Some(to)] => Ok(Stretch { from: from.into(), to: to.into() }),
        _ => Err("expected a period such as 2025-08, or 2025-08..2025-11"),
    }
}

/// Of "A..B", "A..", "..B" or "A".
fn ends(text: &str) -> [Option<&str>; 2] {
    let ends: [&str; 2] = text.split_once("..").unwrap_or((text, text)).into();
    ends.map(|end| Some(end.trim()).filter(|end| !end.is_empty()))
}
