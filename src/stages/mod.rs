//! The steps that methods are made of: prior → slots → candidates → relations → solve →
//! lexicon → verdicts.

pub(crate) mod candidates;
pub(crate) mod lexicon;
pub(crate) mod prior;
pub(crate) mod relations;
pub(crate) mod slots;
pub mod solve;
pub(crate) mod verdicts;
