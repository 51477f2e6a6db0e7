//! Questions about a result.

pub mod evaluate;
pub mod findings;
