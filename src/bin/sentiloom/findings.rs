//! `sentiloom findings`: the findings as text to read.

use sentiloom::Analysis;
use sentiloom::findings::Findings;
use sentiloom::options::summary;
use sentiloom::view::{
    Comparison, Counting, Crowd, Difference, FindingsSettings, Group, PostKind, Sentiment, Share,
    Side, counted, grouped,
};

use crate::inputs::Scoped;
use crate::{print_lines, themes};

const EXAMPLES: &str = "\
Examples:
  sentiloom findings tweets.csv --target-column airline --among negative
  sentiloom findings tweets.csv --target-column film --only kind=experience --among positive
  sentiloom findings tweets.csv --by week --labels sample.csv

For files, use `sentiloom analyze --export findings.xlsx` with the same options.";

const SHOWN: usize = 5;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    posts: Scoped,
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    arguments.posts.ask(print)
}

fn print(analysis: &Analysis, findings: Findings<'_>) -> anyhow::Result<()> {
    let mut lines = vec![format!("In short, of {}", findings.scope().describe())];
    lines.extend(findings.digest()?.headlines.iter().map(|it| format!("  {}", it.sentence())));
    lines.push(String::new());
    lines.extend(counting(&findings.counting()?));
    lines.extend(themes::lines(&findings.theme_table()?));
    lines.extend(comparison(
        &findings.comparison()?,
        &findings.distinctive()?,
        &analysis.settings.findings,
    ));
    for block in crate::accuracy_tables::of_sample(findings.audit(), findings.agreement_of_coders())
    {
        lines.extend(std::iter::once("").chain(block.lines()).map(str::to_owned));
    }
    Ok(print_lines(&lines)?)
}

fn counting(counting: &Counting) -> Vec<String> {
    let Counting { posts, excluded, .. } = *counting;
    let unjudged = grouped(posts - excluded - counting.counted);
    let mut lines = vec![format!(
        "{} of {} counted: {} excluded, {unjudged} not judged",
        grouped(counting.counted),
        counted(posts, "post"),
        grouped(excluded),
    )];
    lines.extend(counting.rules.iter().map(summary::rule));
    for (title, crowds) in [
        ("Largest clusters of copies", &counting.clusters),
        ("Most prolific authors", &counting.authors),
    ] {
        if !crowds.is_empty() {
            lines.extend([String::new(), title.to_owned()]);
            let line = |Crowd { posts, name, .. }: &Crowd| {
                format!("  {:>7}  {name:.160}", grouped(*posts))
            };
            lines.extend(crowds.iter().take(SHOWN).map(line));
        }
    }
    lines
}

fn comparison(
    comparison: &Comparison,
    distinctive: &[Side],
    settings: &FindingsSettings,
) -> Vec<String> {
    let mut lines = Vec::new();
    let among =
        settings.themes_among.map(|it| format!(" among {} posts", it.name())).unwrap_or_default();
    let themes: Vec<&str> = comparison.themes.iter().map(|it| it.theme.name.as_str()).collect();
    let width = themes.iter().map(|name| name.chars().count()).fold(12, usize::max);
    let sides = std::iter::once(None).chain(distinctive.iter().map(Some));
    for (group, side) in std::iter::once(&comparison.all).chain(&comparison.groups).zip(sides) {
        let Group { name, verdicts, kinds, warnings, .. } = group;
        lines.extend([String::new(), name.clone()]);
        lines.extend(warnings.iter().map(|it| format!("  ! {}. {}", it.title, it.detail)));
        let mut table = |title: String, names: &[&str], shares: &[Share]| {
            lines
                .extend(shares.first().map(|first| format!("  {title}, of {}", grouped(first.of))));
            lines.extend(
                names
                    .iter()
                    .zip(shares)
                    .map(|(name, it)| format!("    {name:width$} {}", share(it))),
            );
        };
        table("Verdicts".into(), &Sentiment::ALL.map(Sentiment::name), verdicts);
        table(format!("Themes{among}"), &themes, &group.themes);
        table("Kinds".into(), &PostKind::ALL.map(PostKind::name), kinds);
        let entries = side.iter().flat_map(|side| &side.entries).filter(|it| it.beyond_chance);
        let entries: Vec<&str> = entries.map(|it| it.expression.as_str()).collect();
        lines.extend(
            (!entries.is_empty()).then(|| format!("  Set apart by: {}", entries.join(", "))),
        );
    }
    lines.extend([String::new(), format!("In brackets, 95% intervals; {}.", Difference::legend())]);
    lines
}

fn share(Share { count, of, estimate, difference }: &Share) -> String {
    let (interval, sign) =
        (format!("({})", estimate.interval()), difference.map_or("", Difference::sign));
    match of {
        0 => String::new(),
        _ => format!("{:>8} {:>6} {interval:12} {sign}", grouped(*count), estimate.percent()),
    }
}
