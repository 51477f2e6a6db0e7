//! Adds up amounts by key, over all documents. It sorts, as hash tables of tens of millions of keys
//! would wait on memory for each and take twice the room.

use crate::base::{DocumentIds, parallel};

/// Sums are kept in this many lists, each for one thread at a time.
const LISTS: usize = 64;
/// A list is not worth merging until it has grown by this many.
const FEWEST_TO_MERGE: usize = 8192;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sum {
    pub key: [u32; 2],
    pub amount: u32,
}

#[derive(Clone, Default)]
struct List {
    sums: Vec<Sum>,
    /// So many at the start are in order, each key once.
    merged: usize,
}

impl List {
    fn merge(&mut self) {
        self.sums.sort_by_key(|sum| u64::from(sum.key[0]) << 32 | u64::from(sum.key[1]));
        self.sums.dedup_by(|next, kept| {
            let is_same = next.key == kept.key;
            kept.amount = kept.amount.saturating_add(if is_same { next.amount } else { 0 });
            is_same
        });
        self.merged = self.sums.len();
        self.sums.shrink_to_fit();
    }
}

/// The amounts that one shard of documents gives.
pub(crate) struct Amounts(Vec<Vec<Sum>>);

impl Amounts {
    pub fn add(&mut self, key: [u32; 2], amount: u32) {
        self.0[key[0] as usize % LISTS].push(Sum { key, amount });
    }
}

/// Each key once, in lists whose order depends on the keys alone. `None` past `most` keys.
/// `give` gets `shard` documents at a time, and `progress` hears the share that is done.
pub(crate) fn by_key(
    documents: usize,
    shard: usize,
    give: impl Fn(DocumentIds, &mut Amounts) + Sync + Send,
    most: usize,
    progress: &mut dyn FnMut(f32),
) -> Option<Vec<Vec<Sum>>> {
    let mut lists = vec![List::default(); LISTS];
    for wave in parallel::shards(documents, shard).chunks(parallel::wave()) {
        progress(wave[0].start as f32 / documents as f32);
        let given = parallel::map(wave.to_vec(), |documents| {
            let mut amounts = Amounts(vec![Vec::new(); LISTS]);
            give(DocumentIds::new(documents), &mut amounts);
            amounts.0
        });
        let is_last = wave[wave.len() - 1].end == documents;
        parallel::map(lists.iter_mut().enumerate().collect(), |(index, list)| {
            for amounts in given.iter().map(|given| &given[index]) {
                let room = list.merged + (list.merged / 2).max(FEWEST_TO_MERGE);
                list.sums.reserve_exact(room.saturating_sub(list.sums.len()).max(amounts.len()));
                list.sums.extend(amounts);
                if list.sums.len() >= room {
                    list.merge();
                }
            }
            if is_last {
                list.merge();
            }
        });
        if lists.iter().map(|list| list.merged).sum::<usize>() > most {
            return None;
        }
    }
    Some(lists.into_iter().map(|list| list.sums).collect())
}

/// How many times the commonest of `items` comes.
pub(crate) fn times_of_commonest<T: Ord>(items: impl Iterator<Item = T>) -> usize {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    items.chunk_by(|a, b| a == b).map(<[T]>::len).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn give(documents: DocumentIds, amounts: &mut Amounts) {
        documents.for_each(|document| amounts.add([7, document.0 % 3], 2));
    }

    #[test]
    fn amounts_add_up_across_blocks_and_merges() {
        let sums = by_key(30_000, 2048, give, 3, &mut |_| ()).unwrap().concat();
        assert_eq!(sums, [0, 1, 2].map(|last| Sum { key: [7, last], amount: 20_000 }));
        assert_eq!(by_key(30_000, 2048, give, 2, &mut |_| ()), None);
    }
}
