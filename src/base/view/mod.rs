//! Plain data that results are made of. A host can show and store these without the engine.

mod entry;
mod evaluation;
mod evidence;
mod export;
mod findings;
mod link;
mod lists;
mod network;
mod number;
mod receipt;
mod rules;
mod run;
mod shift;
mod verdict;

pub use entry::*;
pub use evaluation::*;
pub use evidence::*;
pub use export::*;
pub use findings::*;
pub use link::*;
pub use lists::*;
pub use network::*;
pub use number::*;
pub use receipt::*;
pub use rules::*;
pub use run::*;
pub use shift::*;
pub use verdict::*;
