//! A result as files, links and pictures.

pub mod chart;
#[cfg(feature = "engine")]
pub mod export;
pub mod graph;
#[cfg(feature = "engine")]
pub mod link;
#[cfg(feature = "engine")]
mod privacy;
