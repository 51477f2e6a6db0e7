//! What the blame of each theme takes off ratings.
//!
//! Ratings are regressed, by least squares, on whether a post blames each theme and whether it
//! praises each. So themes that come together share what they cost, and none counts it twice.

use crate::base::view::{Cost, Estimate};
use crate::query::findings::intervals::Z_95;
use crate::query::findings::measures::ones;
use crate::study::tagging::Marks;

/// With fewer rated posts that blame it, a theme has no cost.
const FEWEST_POSTS: f64 = 10.0;
/// Keeps the equations solvable where themes always come together. Their intervals are then vast.
const RIDGE: f64 = 1e-6;

type Matrix = Vec<Vec<f64>>;

/// By theme. `posts` are the rated ones.
pub(super) fn of(posts: &[(Marks, f32)], themes: usize) -> Vec<Option<Cost>> {
    let (size, count) = (1 + 2 * themes, posts.len() as f64);
    // The constant, each theme's blame, and each theme's praise.
    let columns = |Marks { blamed, praised, .. }: Marks| {
        let blamed = ones(blamed).map(|theme| 1 + theme);
        std::iter::once(0).chain(blamed).chain(ones(praised).map(move |theme| 1 + themes + theme))
    };
    let products = |weight: &dyn Fn(&(Marks, f32)) -> f64| {
        let mut sums = vec![vec![0.0; size]; size];
        for post in posts {
            let weight = weight(post);
            columns(post.0).for_each(|a| columns(post.0).for_each(|b| sums[a][b] += weight));
        }
        sums
    };
    let together = products(&|_| 1.0);
    let spare = count - (0..size).filter(|&it| together[it][it] > 0.0).count() as f64;
    if spare < FEWEST_POSTS || posts.iter().all(|post| post.1 == posts[0].1) {
        return vec![None; themes];
    }
    let (inverse, rated) = (inverted(together.clone()), products(&|post| f64::from(post.1)));
    let effects: Vec<f64> = inverse.iter().map(|row| dot(row, &rated[0])).collect();
    let scatter = products(&|&(marks, rating)| {
        let miss = f64::from(rating) - columns(marks).map(|it| effects[it]).sum::<f64>();
        miss * miss
    });
    let cost = |column: usize| {
        let (row, blaming) = (&inverse[column], together[column][column]);
        // White's variance holds where ratings scatter unevenly, and the usual one for few posts.
        let robust = dot(row, &scatter.iter().map(|it| dot(it, row)).collect::<Vec<_>>());
        let variance = f64::max(robust * count, scatter[0][0] * row[column]) / spare;
        let each = [0.0, -Z_95, Z_95].map(|z| z * variance.sqrt() - effects[column]);
        let scaled = |factor: f64| {
            let [share, low, high] = each.map(|value| (value * factor) as f32);
            Estimate { share, low, high }
        };
        (blaming >= FEWEST_POSTS)
            .then(|| Cost { each: scaled(1.0), overall: scaled(blaming / count) })
    };
    (1..=themes).map(cost).collect()
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// By Gauss and Jordan, in place. A matrix of products needs no pivoting.
fn inverted(mut matrix: Matrix) -> Matrix {
    for at in 0..matrix.len() {
        let mut own = std::mem::take(&mut matrix[at]);
        let pivot = std::mem::replace(&mut own[at], 1.0) + RIDGE;
        own.iter_mut().for_each(|value| *value /= pivot);
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[at]);
            row.iter_mut().zip(&own).for_each(|(value, own)| *value -= factor * own);
        }
        matrix[at] = own;
    }
    matrix
}
