//! How alike the company is that terms keep.
//!
//! "Bag" and "luggage" seldom meet, but both meet "claim" and "lost". So terms are compared by
//! their mutual information with every other term.

use super::terms::Terms;
use crate::base::parallel;
use crate::base::view::Sentiment;

/// In a long post, terms further apart than this do not meet.
const REACH: usize = 12;
/// Added to what is seen and what is expected, so that a few chance meetings count for little.
const SHRINK: f32 = 3.0;
/// Most pairs tell less than this, and are not worth their time.
const NEGLIGIBLE: f32 = 0.05;

/// A square table by term.
pub(super) type Square = Vec<Vec<f32>>;

pub(super) struct Company {
    /// The logarithm of how much more often two terms meet than by chance.
    pub meeting: Square,
    /// Cosines, from −1 to 1. Only founders have a row.
    pub alike: Square,
}

impl Company {
    pub fn of(terms: &Terms, founders: &[usize]) -> Self {
        let meeting = mutual_information(terms);
        // Squaring keeps the patterns that many terms share, and drowns the noise of single pairs.
        let profiles = squared(&meeting);
        let length = |row: &Vec<f32>| row.iter().map(|it| it * it).sum::<f32>().sqrt();
        let lengths: Vec<f32> = profiles.iter().map(|row| length(row).max(f32::EPSILON)).collect();
        let cosines = |term: usize| {
            if !founders.contains(&term) {
                return Vec::new();
            }
            let products =
                weighted_sum(profiles[term].iter().copied().zip(&profiles), lengths.len());
            products.iter().zip(&lengths).map(|(it, other)| it / (lengths[term] * other)).collect()
        };
        Self { alike: parallel::map((0..lengths.len()).collect(), cosines), meeting }
    }
}

/// Beyond what their posts' verdicts explain, or all that is blamed would be alike.
fn mutual_information(terms: &Terms) -> Square {
    let mut table = vec![vec![0.0; terms.list.len()]; terms.list.len()];
    let mut meetings = [(); 3].map(|()| vec![0.0_f32; terms.list.len()]);
    for (label, post) in &terms.posts {
        let meetings = &mut meetings[Sentiment::of(*label) as usize];
        for (at, &a) in post.iter().enumerate() {
            for &b in post[at + 1..].iter().take(REACH) {
                for (a, b) in [(a, b), (b, a)] {
                    table[usize::from(a)][usize::from(b)] += 1.0;
                    meetings[usize::from(a)] += 1.0;
                }
            }
        }
    }
    let totals = meetings.each_ref().map(|each| each.iter().sum::<f32>().max(1.0));
    for (term, row) in table.iter_mut().enumerate() {
        for (other, cell) in row.iter_mut().enumerate() {
            let by_chance = meetings.iter().zip(totals).map(|(it, all)| it[term] * it[other] / all);
            let ratio = (*cell + SHRINK) / (by_chance.sum::<f32>() + SHRINK);
            *cell = if (ratio - 1.0).abs() < NEGLIGIBLE { 0.0 } else { libm::logf(ratio) };
        }
        // A term keeps its own company as much as any, so terms that meet are alike too.
        row[term] = 0.0;
        row[term] = row.iter().copied().fold(0.0, f32::max);
    }
    table
}

/// The product of a symmetric table with itself, of which half is worked out and half mirrored.
fn squared(table: &Square) -> Square {
    let mut product = parallel::map(table.iter().enumerate().collect(), |(term, row)| {
        let rows = row.iter().copied().zip(table).filter(|(weight, _)| *weight != 0.0);
        weighted_sum(rows, term + 1)
    });
    for term in 0..product.len() {
        let rest: Vec<f32> = product[term + 1..].iter().map(|row| row[term]).collect();
        product[term].extend(rest);
    }
    product
}

fn weighted_sum<'a>(rows: impl Iterator<Item = (f32, &'a Vec<f32>)>, columns: usize) -> Vec<f32> {
    let (mut sums, rows) = (vec![0.0; columns], rows.collect::<Vec<_>>());
    // Four at a time, since storing a sum costs more than adding to it.
    let (fours, rest) = rows.as_chunks::<4>();
    for [a, b, c, d] in fours {
        let values = a.1.iter().zip(b.1).zip(c.1.iter().zip(d.1));
        for (sum, ((w, x), (y, z))) in sums.iter_mut().zip(values) {
            *sum += (a.0 * w + b.0 * x) + (c.0 * y + d.0 * z);
        }
    }
    for (weight, row) in rest {
        sums.iter_mut().zip(*row).for_each(|(sum, value)| *sum += weight * value);
    }
    sums
}
