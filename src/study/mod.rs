//! One owner for posts, lexicons, settings and result.

pub(crate) mod analysis;
pub(crate) mod job;
pub(crate) mod model;
pub(crate) mod summary;
pub mod training;
