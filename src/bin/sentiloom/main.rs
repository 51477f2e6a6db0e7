//! The command line: arguments and files in, the engine, files out.

mod accuracy_tables;
mod analyze;
mod classify;
mod compare;
mod evaluate;
mod evaluation_tables;
mod findings;
mod inputs;
mod output;
mod progress;
mod results;
mod themes;
mod trends;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Learns the words and phrases that people use to praise or blame a target, from unlabelled posts.
#[derive(Parser)]
#[command(name = "sentiloom", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Learn a lexicon from posts, and give each post a verdict
    #[command(alias = "analyse")]
    Analyze(Box<analyze::Arguments>),
    /// Give new posts their verdicts from a saved model, learning nothing
    Classify(Box<classify::Arguments>),
    /// Measure each method against a file's own labels, which no method sees
    Evaluate(Box<evaluate::Arguments>),
    /// Print a summary, themes, and shares with their intervals, target by target
    Findings(Box<findings::Arguments>),
    /// Print shares or ratings over time, and what changed
    Trends(Box<trends::Arguments>),
    /// Print how two sets of posts differ, in verdicts, themes and words
    Compare(Box<compare::Arguments>),
    /// Print a script that completes commands and options in a shell
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Analyze(arguments) => analyze::run(*arguments),
        Command::Classify(arguments) => classify::run(*arguments),
        Command::Evaluate(arguments) => evaluate::run(*arguments),
        Command::Findings(arguments) => findings::run(*arguments),
        Command::Trends(arguments) => trends::run(*arguments),
        Command::Compare(arguments) => compare::run(*arguments),
        Command::Completions { shell } => print_completions(shell),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has all that it wants.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            tell(format!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn print_completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    // The generator panics if it cannot write, so it never gets the pipe itself.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "sentiloom", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes lines that may hold text from a file to standard output.
fn print_lines(lines: &[String]) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    for line in lines {
        writeln!(out, "{}", printable(line).replace('\n', " ").trim_end())?;
    }
    out.flush()
}

/// Writes a line to standard error, unless nobody reads it.
fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// Text from a file may be in a message, so whatever a terminal would obey is left out.
fn printable(message: &str) -> String {
    message.replace(|c: char| c.is_control() && c != '\n', " ")
}
