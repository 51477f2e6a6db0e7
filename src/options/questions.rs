//! Options that ask for a trend, or for a comparison.

use clap::builder::PossibleValue;

use super::scope::{joined, part};
use super::settings::one_of;
use crate::base::view::{Contrast, Lines, Period, Plotted, Scope, Sense, Trend, TrendQuery};
use crate::query::findings::{Findings, FindingsError};

#[derive(clap::Args)]
pub struct TrendOptions {
    /// The share of negative or positive posts, the mean rating, or the number of posts
    #[arg(long, default_value = "negative", value_parser = one_of(Plotted::ALL.map(|it| (PossibleValue::new(it.name()), it))))]
    show: Plotted,
    /// What each line stands for [default: target, where there are two to six]
    #[arg(long, value_parser = one_of(Lines::ALL.map(|it| (PossibleValue::new(it.name()), it))))]
    lines: Option<Lines>,
    /// The length of each period [default: one that suits the posts]
    #[arg(long, value_parser = one_of(Period::ALL.map(|it| (PossibleValue::new(it.name()), it))))]
    step: Option<Period>,
    /// Also the thin ends, where a few posts lie far from the rest
    #[arg(long)]
    all_dates: bool,
}

impl TrendOptions {
    pub fn trend(&self, findings: Findings<'_>) -> anyhow::Result<Trend> {
        let Self { show: plotted, lines, step, all_dates } = *self;
        let trend = findings.trend(&TrendQuery { plotted, lines, step, all_dates })?;
        anyhow::ensure!(
            !trend.periods.is_empty(),
            "No post of {} has a date.",
            findings.scope().describe()
        );
        Ok(trend)
    }
}

#[derive(clap::Args)]
pub struct CompareOptions {
    /// The first side, written as --scope is
    #[arg(long, value_name = "PART", value_parser = part, required = true)]
    these: Vec<Scope>,
    /// The second side [default: the rest]
    #[arg(long, value_name = "PART", value_parser = part)]
    against: Vec<Scope>,
}

impl CompareOptions {
    pub fn compare(&self, findings: Findings<'_>) -> Result<(Contrast, Vec<Sense>), FindingsError> {
        let these = joined(&self.these);
        let against = (!self.against.is_empty()).then(|| joined(&self.against));
        let contrast = findings.contrast(&these, against.as_ref())?;
        Ok((contrast, findings.senses(&these, against.as_ref())?.entries))
    }
}
