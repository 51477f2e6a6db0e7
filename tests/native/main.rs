//! Every native integration test, in one binary.

#[cfg(feature = "cli")]
mod evaluate;
mod ingest;

mod command_line;
mod exports;
mod findings;
mod invented;
mod korean;
mod pipeline;
mod sentences;
mod shards;
mod study;
