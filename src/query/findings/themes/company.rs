//! How alike the company is that terms keep.
//!
//! "Bag" and "luggage" seldom meet, but both meet "claim" and "lost". So terms are compared by
//! their mutual information with every other term.

use super::terms::Terms;
use crate::base::parallel;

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

fn mutual_information(terms: &Terms) -> Square {
    let mut table = vec![vec![0.0; terms.list.len()]; terms.list.len()];
    for post in &terms.posts {
        for (at, &a) in post.iter().enumerate() {
            for &b in post[at + 1..].iter().take(REACH) {
                table[usize::from(a)][usize::from(b)] += 1.0;
                table[usize::from(b)][usize::from(a)] += 1.0;
            }
        }
    }
    let meetings: Vec<f32> = table.iter().map(|row| row.iter().sum()).collect();
    let all = meetings.iter().sum::<f32>().max(1.0);
    for (term, row) in table.iter_mut().enumerate() {
        for (cell, other) in row.iter_mut().zip(&meetings) {
            *cell = libm::logf((*cell + SHRINK) / (meetings[term] * other / all + SHRINK));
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
