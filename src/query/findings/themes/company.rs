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

/// A square table by term.
pub(super) type Square = Vec<Vec<f32>>;

/// Cosines, from −1 to 1.
pub(super) fn similarities(terms: &Terms) -> Square {
    // Squaring keeps the patterns that many terms share, and drowns the noise of single pairs.
    let profiles = squared(&mutual_information(terms));
    let mut products = squared(&profiles);
    let lengths: Vec<f32> =
        (0..products.len()).map(|term| products[term][term].sqrt().max(f32::EPSILON)).collect();
    for (row, length) in products.iter_mut().zip(&lengths) {
        row.iter_mut().zip(&lengths).for_each(|(product, other)| *product /= length * other);
    }
    products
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
            *cell = libm::logf((*cell + SHRINK) / (by_chance.sum::<f32>() + SHRINK));
        }
        // A term keeps its own company as much as any, so terms that meet are alike too.
        row[term] = 0.0;
        row[term] = row.iter().copied().fold(0.0, f32::max);
    }
    table
}

/// The product of a symmetric table with itself.
fn squared(table: &Square) -> Square {
    parallel::map(table.iter().collect(), |row| {
        let mut product = vec![0.0; row.len()];
        for (weight, other) in row.iter().zip(table) {
            product.iter_mut().zip(other).for_each(|(sum, value)| *sum += weight * value);
        }
        product
    })
}
