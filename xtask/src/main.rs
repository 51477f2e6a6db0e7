//! The project's own commands: `cargo xtask --help`.

mod build;
mod english_prior;
mod english_syntax;
mod serve;
mod shell;
mod tools;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Build the site into dist/, installing any tool that is missing
    Build(build::Options),
    /// Train the English tagger and parser, and print their accuracy
    EnglishSyntax(english_syntax::Options),
    /// Build the site and serve it on this machine
    Serve(serve::Options),
    /// Compile the English prior in data/english/compiled
    EnglishPrior(english_prior::Options),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Build(options) => build::run(&options),
        Task::EnglishSyntax(options) => english_syntax::run(&options),
        Task::EnglishPrior(options) => english_prior::run(&options),
        Task::Serve(options) => serve::run(&options),
    }
}
