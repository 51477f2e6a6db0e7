//! The columns of one file's posts, once all are read.
//!
//! The time and the rating are chosen from these, since the first rows of a sorted file can make
//! any column look empty or constant.

use std::ops::Range;

use super::{Row, Sample};
use crate::base::Corpus;
use crate::base::view::PostId;

const SAMPLED: usize = 240;
/// Longer cells are cut: they are neither times nor ratings.
const LONGEST_CELL: usize = 100;

/// Posts from all over a file, as rows.
pub struct Kept {
    pub posts: Range<usize>,
    /// For each cell of a row, its place in `Corpus::columns`.
    pub places: Vec<usize>,
    names: Vec<String>,
    rows: Vec<Row>,
}

impl Kept {
    pub fn of(corpus: &Corpus, posts: Range<usize>, places: Vec<usize>) -> Self {
        let count = posts.len().min(SAMPLED);
        let row = |at: usize| {
            let post = posts.start + (at as u64 * posts.len() as u64 / count as u64) as usize;
            let mut row = Row::default();
            for &place in &places {
                let cell = corpus.columns[place].get(PostId(post as u32));
                row.cells.push(&cell[..cell.floor_char_boundary(LONGEST_CELL)]);
            }
            row
        };
        let rows = (0..count).map(row).collect();
        let names = places.iter().map(|&place| corpus.columns[place].name.clone()).collect();
        Self { posts, places, names, rows }
    }

    pub fn sample(&self) -> Sample<'_> {
        Sample::new(&self.names, &self.rows)
    }

    pub fn post_ids(&self) -> impl Iterator<Item = PostId> + Clone + use<> {
        (self.posts.start as u32..self.posts.end as u32).map(PostId)
    }
}
