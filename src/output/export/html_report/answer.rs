//! What the report leads with: a few sentences, the verdicts, what changed, and the words behind them.

use super::Run;
use super::markup::{Cell, Page};
use crate::base::FindingsError;
use crate::base::view::{
    Digest, Lines, Sentiment, Standing, TrendQuery, Wording, counted, grouped, percent,
};
use crate::output::chart::LineChart;
use crate::output::graph::Palette;
use crate::output::privacy::{Names, is_public};

const MOST_TARGETS: usize = 12;
const CHART_SIZE: [f32; 2] = [940.0, 340.0];

pub fn in_short(page: &mut Page, digest: &Digest, names: &Names) {
    let told = digest.headlines.iter().filter(|it| it.names.iter().all(|name| names.allow(name)));
    page.element("ul class=headlines", |page| {
        for headline in told {
            page.element("li", |page| {
                page.words(&headline.before.replace('@', ""));
                page.text("strong", &headline.figure);
                page.words(&headline.after.replace('@', ""));
            });
        }
    });
}

pub fn verdicts(page: &mut Page, digest: &Digest, names: &Names) {
    let has_ratings = digest.all.rating.is_some();
    let row = |name: &str, Standing { posts, rating }: &Standing| {
        let mut cells = vec![grouped(posts.judged()).into(), Cell::Bar(*posts)];
        cells.extend(Sentiment::ALL.map(|it| percent(posts.of(it), posts.judged()).into()));
        let rating = rating.map(|rating| format!("{:.2}", rating.share)).unwrap_or_default();
        cells.extend(has_ratings.then(|| rating.into()));
        (name.replace('@', ""), cells)
    };
    let named = digest.targets.iter().filter(|(name, _)| names.allow(name)).take(MOST_TARGETS);
    let rows: Vec<_> = named.map(|(name, standing)| row(name, standing)).collect();
    let left_out = (digest.targets.len() - rows.len()) as u32;
    let head = ["Target", "Posts", "Verdicts", "Positive", "Negative", "Neutral", "Mean rating"];
    let head = &head[..head.len() - usize::from(!has_ratings)];
    page.table(head, [row("All", &digest.all)].into_iter().chain(rows));
    if left_out > 0 {
        page.note(&format!("Not listed: {}.", counted(left_out, "target")));
    }
    for &(reason, posts) in &digest.unjudged {
        let (posts, why) = (grouped(posts), reason.describe_many());
        page.note(&format!("Not judged, and not in these shares: posts that {why} ({posts})."));
    }
}

/// Nothing, unless the posts span some periods.
pub fn changes(page: &mut Page, run: Run<'_>, names: &Names) -> Result<(), FindingsError> {
    let findings = run.findings();
    let mut trend = match findings.trend(&TrendQuery::default()) {
        Err(FindingsError::NoDates) => return Ok(()),
        trend => trend?,
    };
    if trend.of == Lines::Target && !trend.lines.iter().all(|line| names.allow(&line.name)) {
        trend = findings.trend(&TrendQuery { lines: Some(Lines::All), ..TrendQuery::default() })?;
    }
    trend.lines.iter_mut().for_each(|line| line.name = line.name.replace('@', ""));
    let is_steady = findings.turns()?.is_empty();
    if trend.periods.len() > 1 {
        page.section("What changed", |page| {
            page.text("h3", &trend.title());
            let chart = LineChart::new(&trend, CHART_SIZE, &[], &Palette::LIGHT).drawing;
            page.element("div class=\"scroll chart\" tabindex=0", |page| {
                page.0 += &chart.svg(&trend.title())
            });
            let mut note = String::from("Bands are 95% intervals.");
            if trend.outside > 0 {
                note += &format!(" Outside these dates: {}.", counted(trend.outside, "post"));
            }
            if is_steady {
                note += " No lasting turn was found that is beyond chance.";
            }
            page.note(&note);
        });
    }
    Ok(())
}

pub fn words(page: &mut Page, digest: &Digest) {
    let list = |page: &mut Page, title: &str, Wording { telling, learned }: &Wording| {
        let rows = telling.iter().filter(|(entry, _)| is_public(&entry.expression));
        let rows =
            rows.map(|(entry, posts)| (entry.expression.clone(), vec![grouped(*posts).into()]));
        page.table(&[title, "Posts"], rows);
        let learned = learned.iter().map(|(entry, _)| entry.expression.as_str());
        let learned: Vec<&str> = learned.filter(|it| is_public(it)).collect();
        if !learned.is_empty() {
            page.note(&format!("Learned from these posts: {}.", learned.join(", ")));
        }
    };
    let sides = [("Praise", &digest.praise), ("Blame", &digest.blame)];
    let sides: Vec<_> = sides.into_iter().filter(|(_, it)| **it != Wording::default()).collect();
    if !sides.is_empty() {
        page.section("Words and phrases", |page| {
            page.element("div class=columns", |page| {
                for (title, wording) in sides {
                    page.element("div", |page| list(page, title, wording));
                }
            });
        });
    }
}
