//! `sentiloom trends`: figures over time, and what changed.

use std::io::{self, Write};

use sentiloom::chart::LineChart;
use sentiloom::export::write_trend;
use sentiloom::findings::Findings;
use sentiloom::options::{TrendOptions, stretch};
use sentiloom::view::{Scope, Stretch, Trend, counted};

use crate::compare::Showing;
use crate::inputs::Scoped;
use crate::print_lines;

const EXAMPLES: &str = "\
Examples:
  sentiloom trends reviews.csv --target-column bank --step month --scope date=2025
  sentiloom trends reviews.csv --scope 'target=Dashen Bank' --target-column bank --later 2025-08..2025-11 --earlier 2025-01..2025-07
  sentiloom trends debate.csv --step hour --zone America/New_York --format svg > debate.svg";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Csv,
    Svg,
    Json,
}

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    trend: TrendOptions,
    /// The period in which to look for what changed [default: the latest]
    #[arg(long, value_name = "FROM..TO", value_parser = stretch, requires = "earlier")]
    later: Option<Stretch>,
    /// The period to hold it against [default: the one before]
    #[arg(long, value_name = "FROM..TO", value_parser = stretch, requires = "later")]
    earlier: Option<Stretch>,
    /// csv and svg hold the lines alone
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    showing: Showing,
    #[command(flatten)]
    posts: Scoped,
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    arguments.posts.ask(|_, findings| print(&arguments, findings))
}

fn print(arguments: &Arguments, findings: Findings<'_>) -> anyhow::Result<()> {
    let Arguments { trend, later, earlier, format, .. } = arguments;
    let trend = trend.trend(findings)?;
    let periods = later.clone().zip(earlier.clone()).map(Into::into).or_else(|| trend.latest());
    let changed = periods.map(|periods: [Stretch; 2]| {
        let [later, earlier] = periods.each_ref().map(Scope::during);
        findings.contrast(&later, Some(&earlier))
    });
    let (changed, turns, out) = (changed.transpose()?, findings.turns()?, &mut io::stdout());
    match format {
        Format::Csv => write_trend(&trend, out)?,
        Format::Svg => out.write_all(
            LineChart::figure(&trend, &findings.scope().describe()).svg(&trend.title()).as_bytes(),
        )?,
        Format::Json => writeln!(
            out,
            "{:#}",
            serde_json::json!({"trend": trend, "turns": turns, "changed": changed})
        )?,
        Format::Text => {
            let mut lines = table(&trend);
            lines.extend([String::new(), "What changed".to_owned()]);
            lines.extend(turns.iter().map(|turn| format!("  {}", turn.words().concat())));
            lines.extend(
                changed.iter().flat_map(|changed| arguments.showing.contrast(changed, &[])),
            );
            print_lines(&lines)?
        }
    }
    Ok(())
}

fn table(trend: &Trend) -> Vec<String> {
    let names: Vec<String> = trend.periods.iter().map(Stretch::name).collect();
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let mut lines = vec![trend.title()];
    for line in &trend.lines {
        lines.extend([String::new(), line.name.clone()]);
        lines.extend(names.iter().zip(&line.points).filter_map(|(name, point)| {
            let figure = trend.plotted.figure(point.value?.share);
            Some(format!("  {name:width$} {figure:>6}  {}", trend.plotted.detail(point)))
        }));
    }
    let left_out = [
        (trend.outside, "post", "outside these dates; --all-dates or a longer --step shows more"),
        (trend.undated, "post", "with no date"),
        (trend.more_lines, "smaller line", "past the largest; --scope chooses others"),
    ];
    for (count, noun, why) in left_out.into_iter().filter(|&(count, ..)| count > 0) {
        lines.push(format!("Left out: {} {why}.", counted(count, noun)));
    }
    lines
}
