//! Plain data that results are made of. A host can show and store these without the engine.

mod entry;
mod run;
mod verdict;

pub use entry::*;
pub use run::*;
pub use verdict::*;
