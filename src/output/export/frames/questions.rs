//! A trend and a comparison as frames.

use jiff::civil::DateTime;
use jiff::fmt::temporal::DateTimeParser;

use super::{Frame, Values};
use crate::base::view::{Contrast, Difference, Estimate, Sense, Sentiment, Share, Stretch, Trend};
use crate::output::export::table::Table;
use crate::output::export::trend;

/// One figure, on both sides.
struct Row {
    part: &'static str,
    name: String,
    values: [Option<Estimate>; 2],
    posts: [Option<u32>; 2],
    difference: Option<Difference>,
}

impl Frame {
    /// A row for each point of each line.
    pub fn trend(trend: &Trend) -> Self {
        let zone =
            DateTimeParser::new().parse_time_zone(trend.zone.as_deref().unwrap_or("UTC")).ok();
        let start = |Stretch { from, .. }: &Stretch| {
            let whole = from.clone() + "0000-01-01 00:00".get(from.len()..)?;
            Some(zone.as_ref()?.to_timestamp(whole.parse::<DateTime>().ok()?).ok()?.as_second())
        };
        let starts = trend.lines.iter().flat_map(|_| &trend.periods).map(start).collect();
        let name = zone.as_ref().and_then(|zone| zone.iana_name()).unwrap_or("UTC");
        let mut frame = Self::of(&trend::table(trend));
        frame.columns.insert(0, ("start".to_owned(), Values::Time(name.to_owned(), starts)));
        frame
    }

    pub fn contrast(contrast: &Contrast, senses: &[Sense]) -> Self {
        let table = Table::of("Comparison", rows(contrast, senses));
        let mut table = table.field("part", |row| row.part).field("name", |row| row.name.clone());
        for (side, name) in ["these", "against"].into_iter().enumerate() {
            table = table
                .field(name, move |row| row.values[side].map(|it| it.share))
                .field(&format!("{name}_low_95"), move |row| {
                    row.values[side].filter(has_interval).map(|it| it.low)
                })
                .field(&format!("{name}_high_95"), move |row| {
                    row.values[side].filter(has_interval).map(|it| it.high)
                })
                .field(&format!("{name}_posts"), move |row| row.posts[side]);
        }
        Self::of(&table.field("difference", |row| row.difference.map(describe)).table)
    }
}

/// The other side need not be the rest.
fn describe(difference: Difference) -> &'static str {
    difference.describe().trim_end_matches(" than the rest")
}

fn has_interval(estimate: &Estimate) -> bool {
    estimate.low < estimate.high
}

fn rows(contrast: &Contrast, senses: &[Sense]) -> Vec<Row> {
    let of_shares = |part, name: String, shares: &[Share; 2]| Row {
        part,
        name,
        values: shares.map(|share| (share.of > 0).then_some(share.estimate)),
        posts: shares.map(|share| Some(share.count)),
        difference: shares[0].difference,
    };
    let way = |beyond_chance, is_higher| match (beyond_chance, is_higher) {
        (false, _) => Some(Difference::Chance),
        (true, true) => Some(Difference::Higher),
        (true, false) => Some(Difference::Lower),
    };
    let verdicts = Sentiment::ALL.iter().zip(&contrast.verdicts);
    let mut rows: Vec<Row> =
        verdicts.map(|(it, shares)| of_shares("verdict", it.name().into(), shares)).collect();
    rows.extend(contrast.ratings.map(|ratings| Row {
        part: "rating",
        name: "mean rating".to_owned(),
        values: ratings.means.map(Some),
        posts: [None; 2],
        difference: Some(ratings.difference),
    }));
    rows.extend(
        contrast.targets.iter().map(|(name, it)| of_shares("negative by target", name.clone(), it)),
    );
    rows.extend(contrast.themes.iter().map(|(theme, shares)| {
        let is_praise = theme.polarity.is_some_and(|it| it.sign() > 0.0);
        of_shares(if is_praise { "praise" } else { "blame" }, theme.name.clone(), shares)
    }));
    for (side, entries) in contrast.sides.iter().map(|side| &side.entries).enumerate() {
        rows.extend(entries.iter().map(|entry| {
            let mut posts = [entry.posts, entry.other_posts];
            posts.swap(0, side);
            let values = [0, 1].map(|side| {
                let share = posts[side] as f32 / contrast.sides[side].posts as f32;
                share.is_finite().then_some(Estimate { share, low: share, high: share })
            });
            let difference = way(entry.beyond_chance, side == 0);
            Row {
                part: "expression",
                name: entry.expression.clone(),
                values,
                posts: posts.map(Some),
                difference,
            }
        }));
    }
    rows.extend(senses.iter().map(|sense| Row {
        part: "sense",
        name: sense.expression.clone(),
        values: sense.positive.map(Some),
        posts: sense.uses.map(Some),
        difference: way(sense.beyond_chance, sense.gap() > 0.0),
    }));
    rows
}
