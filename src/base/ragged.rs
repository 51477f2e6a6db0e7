//! A row of items for each document, a block of rows to an allocation.

use std::ops::Range;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use zerocopy::{Immutable, IntoBytes, TryFromBytes};

use crate::base::{DocumentId, DocumentIds, parallel};

/// Rows per block. Blocks are also the shards of parallel work.
pub(crate) const BLOCK_ROWS: usize = 2048;

/// Blocks, rather than one array, so that growing never copies what is already there.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ragged<T> {
    /// All but the last hold `BLOCK_ROWS` rows.
    blocks: Vec<Block<T>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Block<T> {
    pub first_row: usize,
    pub items: Vec<T>,
    ends: Vec<u32>,
}

impl<T> Block<T> {
    /// `fill` appends each row's items.
    pub fn build(rows: DocumentIds, mut fill: impl FnMut(DocumentId, &mut Vec<T>)) -> Self {
        let mut block = Self {
            first_row: rows.first().index(),
            items: Vec::new(),
            ends: Vec::with_capacity(rows.len()),
        };
        for row in rows {
            fill(row, &mut block.items);
            block.ends.push(block.items.len() as u32);
        }
        block.items.shrink_to_fit();
        block
    }

    pub fn rows(&self) -> DocumentIds {
        DocumentIds::new(self.first_row..self.first_row + self.ends.len())
    }

    fn range(&self, row: DocumentId) -> Range<usize> {
        let row = row.index() - self.first_row;
        row.checked_sub(1).map_or(0, |previous| self.ends[previous] as usize)
            ..self.ends[row] as usize
    }

    pub fn row(&self, row: DocumentId) -> &[T] {
        &self.items[self.range(row)]
    }

    pub fn row_mut(&mut self, row: DocumentId) -> &mut [T] {
        let range = self.range(row);
        &mut self.items[range]
    }
}

/// Items go as their bytes, which only the same build reads back.
impl<T: IntoBytes + Immutable> Serialize for Block<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.first_row, &self.ends, serde_bytes::Bytes::new(self.items.as_bytes()))
            .serialize(serializer)
    }
}

impl<'de, T: TryFromBytes> Deserialize<'de> for Block<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (first_row, ends, bytes): (_, _, &[u8]) = Deserialize::deserialize(deserializer)?;
        let mut items = Vec::with_capacity(bytes.len() / size_of::<T>());
        for item in bytes.chunks(size_of::<T>()) {
            items.push(T::try_read_from_bytes(item).map_err(|_| D::Error::custom("no such item"))?);
        }
        Ok(Self { first_row, items, ends })
    }
}

/// The ranges of rows that make up the blocks of `rows` rows.
pub(crate) fn block_ranges(rows: usize) -> Vec<DocumentIds> {
    parallel::shards(rows, BLOCK_ROWS).into_iter().map(DocumentIds::new).collect()
}

impl<T> Default for Ragged<T> {
    fn default() -> Self {
        Self::from_blocks(Vec::new())
    }
}

impl<T> Ragged<T> {
    /// `blocks` cover `block_ranges`, in order.
    pub fn from_blocks(blocks: Vec<Block<T>>) -> Self {
        Self { blocks }
    }

    /// Builds blocks in parallel: `fill` appends a row's items.
    pub fn build(rows: usize, fill: impl Fn(DocumentId, &mut Vec<T>) + Sync + Send) -> Self
    where
        T: Send,
    {
        Self::from_blocks(parallel::map(block_ranges(rows), |rows| Block::build(rows, &fill)))
    }

    /// As `build`, and `fill` also gets the row that it replaces. Old blocks are freed as it goes.
    pub fn rebuild(self, fill: impl Fn(DocumentId, &[T], &mut Vec<T>) + Sync + Send) -> Self
    where
        T: Send,
    {
        Self::from_blocks(parallel::map(self.blocks, |old| {
            Block::build(old.rows(), |row, items| fill(row, old.row(row), items))
        }))
    }

    /// Rows as long as these, of default items.
    pub fn blank<U: Default>(&self) -> Ragged<U> {
        let blank = |block: &Block<T>| Block {
            first_row: block.first_row,
            items: std::iter::repeat_with(U::default).take(block.items.len()).collect(),
            ends: block.ends.clone(),
        };
        Ragged { blocks: self.blocks.iter().map(blank).collect() }
    }

    pub fn items_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.blocks.iter_mut().flat_map(|block| &mut block.items)
    }

    pub fn row(&self, row: DocumentId) -> &[T] {
        self.blocks[row.index() / BLOCK_ROWS].row(row)
    }

    pub fn row_mut(&mut self, row: DocumentId) -> &mut [T] {
        self.blocks[row.index() / BLOCK_ROWS].row_mut(row)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_keep_their_items_across_blocks() {
        let rows = 2 * BLOCK_ROWS + 1;
        let ragged = Ragged::build(rows, |row, items| {
            items.extend(std::iter::repeat_n(row, row.index() % 3))
        });
        for row in DocumentIds::new(0..rows) {
            assert_eq!(ragged.row(row), vec![row; row.index() % 3]);
        }
    }
}
