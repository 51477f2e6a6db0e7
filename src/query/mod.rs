//! Questions about a result.

mod changes;
mod columns;
mod corrections;
mod entries;
pub mod evaluate;
mod evidence;
pub(crate) mod excerpt;
pub mod findings;
pub(crate) mod posts;
mod search;
mod sentence;
mod slots;
