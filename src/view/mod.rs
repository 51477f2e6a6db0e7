//! Plain data that results are made of. A host can show and store these without the engine.

mod entry;
mod evaluation;
mod export;
mod link;
mod network;
mod number;
mod receipt;
mod run;
mod verdict;

pub use entry::*;
pub use evaluation::*;
pub use export::*;
pub use link::*;
pub use network::*;
pub use number::*;
pub use receipt::*;
pub use run::*;
pub use verdict::*;
