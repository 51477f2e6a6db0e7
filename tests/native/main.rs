//! Every native integration test, in one binary.

#[cfg(feature = "cli")]
mod evaluate;
mod ingest;

mod command_line;
mod corrections;
mod exports;
mod findings;
mod invented;
mod korean;
mod languages;
mod layers;
mod learning;
mod pipeline;
mod quality;
mod sentences;
mod shards;
mod shared;
mod study;
