//! Plain data that results are made of. A host can show and store these without the engine.

mod entry;
mod receipt;
mod run;
mod verdict;

pub use entry::*;
pub use receipt::*;
pub use run::*;
pub use verdict::*;
