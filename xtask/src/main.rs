//! The project's own commands: `cargo xtask --help`.

mod build;
mod serve;
mod shell;
mod tools;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Build the site into dist/, installing any tool that is missing
    Build(build::Options),
    /// Build the site and serve it on this machine
    Serve(serve::Options),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Build(options) => build::run(&options),
        Task::Serve(options) => serve::run(&options),
    }
}
