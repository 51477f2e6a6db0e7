//! Parts of speech and dependency trees.

mod tag;

pub use tag::{Dependency, Tag};
