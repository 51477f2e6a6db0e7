//! Every native integration test, in one binary.

mod ingest;

mod invented;
mod pipeline;
mod sentences;
