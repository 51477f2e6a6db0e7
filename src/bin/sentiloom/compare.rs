//! `sentiloom compare`: how two sets of posts differ.

use sentiloom::findings::Findings;
use sentiloom::options::CompareOptions;
use sentiloom::view::{Contrast, Difference, Estimate, Sense, Sentiment, Share, counted};

use crate::inputs::Scoped;
use crate::print_lines;

const EXAMPLES: &str = "\
Examples:
  sentiloom compare tweets.csv --target-column airline --these target=United
  sentiloom compare films.csv --target-column film --these 'target=Alien|Scream' --against 'target=Elf|Big'
  sentiloom compare reviews.csv --these rating=1..2 --against rating=5 --scope date=2025";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    sides: CompareOptions,
    /// Print everything, as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    showing: Showing,
    #[command(flatten)]
    posts: Scoped,
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    arguments.posts.ask(|_, findings| print(&arguments, findings))
}

fn print(arguments: &Arguments, findings: Findings<'_>) -> anyhow::Result<()> {
    let (contrast, senses) = arguments.sides.compare(findings)?;
    Ok(print_lines(&match arguments.json {
        true => vec![serde_json::json!({"contrast": contrast, "senses": senses}).to_string()],
        false => arguments.showing.contrast(&contrast, &senses),
    })?)
}

#[derive(clap::Args)]
pub struct Showing {
    /// Also list the differences that could be chance
    #[arg(long)]
    chance: bool,
}

impl Showing {
    pub fn contrast(&self, contrast: &Contrast, senses: &[Sense]) -> Vec<String> {
        let [own, other] = (contrast.sides.each_ref())
            .map(|side| format!("{} ({})", side.name, counted(side.posts, "post")));
        let mut lines = vec![format!("{own} against {other}")];
        if contrast.sides.iter().any(|side| side.posts == 0) {
            return lines;
        }
        lines.extend(
            (contrast.shared > 0)
                .then(|| format!("On both sides: {}", counted(contrast.shared, "post"))),
        );
        let mut part = |title: &str, rows: Vec<String>| {
            lines.extend(
                (!rows.is_empty()).then(|| [String::new(), title.to_owned()]).into_iter().flatten(),
            );
            lines.extend(rows);
        };
        let verdicts = Sentiment::ALL
            .iter()
            .zip(&contrast.verdicts)
            .map(|(it, shares)| row(it.name(), shares));
        let rating = contrast
            .ratings
            .map(|ratings| columns(ratings.difference, ratings.means.map(decimal), "mean rating"));
        part("Verdicts", verdicts.chain(rating).collect());
        let is_shown = |shares: &[Share; 2]| self.chance || shares[0].is_beyond_chance();
        let targets = contrast.targets.iter().filter(|it| is_shown(&it.1));
        part(
            "Negative posts, by target",
            targets.map(|(name, shares)| row(name, shares)).collect(),
        );
        let themes = contrast.themes.iter().filter(|it| is_shown(&it.1));
        part(
            "Themes",
            themes.map(|(theme, it)| row(&format!("posts {}", theme.describe()), it)).collect(),
        );
        for side in &contrast.sides {
            let entries =
                side.entries.iter().filter(|it| self.chance || it.beyond_chance).map(|it| {
                    let stands =
                        if it.beyond_chance { Difference::Higher } else { Difference::Chance };
                    columns(
                        stands,
                        [it.posts, it.other_posts].map(|posts| counted(posts, "post")),
                        &it.expression,
                    )
                });
            part(&format!("Said more: {}", side.name), entries.collect());
        }
        let senses = senses.iter().filter(|it| self.chance || it.beyond_chance).map(|it| {
            let way = if it.gap() > 0.0 { Difference::Higher } else { Difference::Lower };
            let stands = if it.beyond_chance { way } else { Difference::Chance };
            let mut sides = it.positive.map(decimal);
            it.assumed.inspect(|&side| {
                sides[side] = format!("{:.2} (dictionary)", it.positive[side].share)
            });
            columns(stands, sides, &it.expression)
        });
        part("Means something else: the probability that it is positive", senses.collect());
        lines.extend([
            String::new(),
            "In brackets, 95% intervals; ▲ higher, ▼ lower, ≈ could be chance.".into(),
        ]);
        lines
    }
}

fn row(name: &str, shares: &[Share; 2]) -> String {
    let stands = shares[0].difference.unwrap_or(Difference::Chance);
    columns(stands, shares.map(|share| share.estimate.with_interval()), name)
}

fn decimal(Estimate { share, low, high }: Estimate) -> String {
    format!("{share:.2} ({low:.2}–{high:.2})")
}

fn columns(stands: Difference, [own, other]: [String; 2], name: &str) -> String {
    format!("  {} {own:>20} {other:>20}  {name}", stands.sign())
}
