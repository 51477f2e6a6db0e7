//! Work over shards, on every core where there are threads. Shards depend on the data alone and
//! results come back in order, so the number of threads never changes a result.

use std::ops::Range;

#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::DocumentId;

/// Every wave ends with threads that wait, so those of `map_in_waves` are this much longer.
const LONG_WAVE: usize = if cfg!(feature = "parallel") { 4 } else { 1 };

/// `work` applied to each item, in order. Any item may go to another thread, so that all end together.
pub(crate) fn map<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Sync + Send) -> Vec<R> {
    #[cfg(feature = "parallel")]
    let items = items.into_par_iter().with_max_len(1);
    #[cfg(not(feature = "parallel"))]
    let (items, work) = (items.into_iter(), apart(&work));
    items.map(work).collect()
}

/// A browser optimises a busy function only for its next call. Inlined into a stage that runs once,
/// `work` would stay slow.
#[cfg(not(feature = "parallel"))]
fn apart<T, R>(work: &dyn Fn(T) -> R) -> &dyn Fn(T) -> R {
    std::hint::black_box(work)
}

/// `work` applied to each item in order, on this thread. It is a plain loop, but see `apart`.
pub(crate) fn in_turn<T>(items: impl IntoIterator<Item = T>, mut work: impl FnMut(T)) {
    let work: &mut dyn FnMut(T) = &mut work;
    items.into_iter().for_each(std::hint::black_box(work));
}

/// Both results. Side by side, each fills the time in which the other uses only one core.
pub(crate) fn join<A: Send, B: Send>(
    first: impl FnOnce() -> A + Send,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    #[cfg(feature = "parallel")]
    return rayon::join(first, second);
    #[cfg(not(feature = "parallel"))]
    (first(), second())
}

/// The same where `here` has to stay on this thread.
pub(crate) fn beside<A: Send, B>(
    elsewhere: impl FnOnce() -> A + Send,
    here: impl FnOnce() -> B,
) -> (A, B) {
    #[cfg(feature = "parallel")]
    {
        let mut first = None;
        let second = rayon::in_place_scope(|scope| {
            scope.spawn(|_| first = Some(elsewhere()));
            here()
        });
        (first.expect("a scope waits for its work"), second)
    }
    #[cfg(not(feature = "parallel"))]
    {
        let second = here();
        (elsewhere(), second)
    }
}

/// No two `items` may have one key, or their order would depend on the threads.
pub(crate) fn sort_by_key<T: Send, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K + Sync) {
    #[cfg(feature = "parallel")]
    items.par_sort_unstable_by_key(key);
    #[cfg(not(feature = "parallel"))]
    items.sort_unstable_by_key(key);
}

/// `0..count` cut into ranges of `size`.
pub(crate) fn shards(count: usize, size: usize) -> Vec<Range<usize>> {
    (0..count).step_by(size).map(|start| start..count.min(start + size)).collect()
}

/// `work` applied to each index below `count`.
pub(crate) fn map_indices<R: Send>(
    count: usize,
    work: impl Fn(usize) -> R + Sync + Send,
) -> Vec<R> {
    #[cfg(feature = "parallel")]
    let indices = (0..count).into_par_iter().with_min_len(128).with_max_len(512);
    #[cfg(not(feature = "parallel"))]
    let (indices, work) = (0..count, apart(&work));
    indices.map(work).collect()
}

/// `work` applied to each of `count` documents.
pub(crate) fn map_documents<R: Send>(
    count: usize,
    work: impl Fn(DocumentId) -> R + Sync + Send,
) -> Vec<R> {
    map_indices(count, |index| work(DocumentId(index as u32)))
}

/// Like `map`, but a few items at a time: `fold` takes each result with the share of items done.
/// That bounds the memory in flight, and lets the caller report progress. The next wave is worked on
/// meanwhile.
pub(crate) fn map_in_waves<T: Send, R: Send>(
    items: Vec<T>,
    work: impl Fn(T) -> R + Sync + Send,
    mut fold: impl FnMut(R, f32),
) {
    let total = items.len();
    let mut items = items.into_iter();
    let (mut done, mut ready) = (0, Vec::new());
    while done < total {
        let next = items.by_ref().take(LONG_WAVE * wave()).collect();
        let fold_all = || {
            for result in ready {
                done += 1;
                fold(result, done as f32 / total as f32);
            }
        };
        (ready, ()) = beside(|| map(next, &work), fold_all);
    }
}

/// For work whose result does not depend on how it is cut, such as adding up whole numbers.
pub(crate) fn shard_per_thread(count: usize) -> Vec<Range<usize>> {
    shards(count, count.div_ceil(threads()))
}

fn threads() -> usize {
    #[cfg(feature = "parallel")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "parallel"))]
    1
}

/// How many shards to have in flight at once.
pub(crate) fn wave() -> usize {
    #[cfg(feature = "parallel")]
    return 4 * rayon::current_num_threads();
    #[cfg(not(feature = "parallel"))]
    1
}
