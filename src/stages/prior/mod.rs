//! What is known before the corpus is read: the root words and phrases, and where they stand.

mod added;
mod revision;
mod roots;
pub(crate) mod slang;
mod units;

pub(crate) use added::Added;
pub(crate) use revision::Revision;
pub(crate) use roots::{BuiltIn, PINNED, Prior, Root};
pub(crate) use units::{length_scale, reading};
