//! Times each step of a run, and shows the current one on a terminal.

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use sentiloom::options::Host;

pub struct Steps {
    on_terminal: bool,
    /// The line on the terminal.
    shown: String,
    running: Option<(String, Instant)>,
    seconds: Vec<(String, f64)>,
}

impl Steps {
    pub fn new(quiet: bool) -> Self {
        let on_terminal = !quiet && io::stderr().is_terminal();
        Self { on_terminal, shown: String::new(), running: None, seconds: Vec::new() }
    }

    pub fn seconds(&self) -> &[(String, f64)] {
        &self.seconds
    }

    fn show(&mut self, line: &str) {
        if self.on_terminal && line != self.shown {
            let width = self.shown.chars().count();
            let _ = write!(io::stderr(), "\r{line:width$}\r");
            line.clone_into(&mut self.shown);
        }
    }
}

impl Host for Steps {
    fn start(&mut self, name: &str, line: &str) {
        if self.running.as_ref().is_none_or(|(running, _)| running != name) {
            self.pause();
            self.running = Some((name.to_owned(), Instant::now()));
        }
        self.show(line);
    }

    fn pause(&mut self) {
        self.show("");
        let Some((name, start)) = self.running.take() else { return };
        let seconds = start.elapsed().as_micros() as f64 / 1e6;
        match self.seconds.iter_mut().find(|(earlier, _)| *earlier == name) {
            Some((_, total)) => *total += seconds,
            None => self.seconds.push((name, seconds)),
        }
    }

    fn note(&mut self, note: &str) {
        crate::tell(format!("note: {note}"));
    }
}

impl Drop for Steps {
    fn drop(&mut self) {
        self.show("");
    }
}
