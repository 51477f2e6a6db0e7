//! Files in, a `Corpus` out.

mod corpus;

pub use corpus::{Column, Corpus};
