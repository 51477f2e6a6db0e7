//! Runs the engine without the interpreter's lock, with progress and Ctrl-C.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::Duration;

use pyo3::PyTypeInfo;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use sentiloom::options::Host;

use crate::errors::{raise, with_keywords};

const BETWEEN_CHECKS: Duration = Duration::from_millis(50);
/// As much as a program's main thread has.
const STACK: usize = 8 << 20;

enum Event<T> {
    Progress(String),
    Note(String),
    Done(std::thread::Result<anyhow::Result<T>>),
}

impl<T> Host for Reporter<T> {
    /// Once nobody listens, the work ends here.
    fn start(&mut self, _: &str, line: &str) {
        if self.0.send(Event::Progress(line.to_owned())).is_err() {
            panic::resume_unwind(Box::new("interrupted"));
        }
    }

    fn pause(&mut self) {}

    fn note(&mut self, note: &str) {
        let _ = self.0.send(Event::Note(with_keywords(note)));
    }
}

struct Reporter<T>(SyncSender<Event<T>>);

/// `listener` has the methods `show` and `note`. On Ctrl-C this returns at once, and the work stops
/// at its next report.
pub fn run<Otherwise: PyTypeInfo, T: Send + 'static>(
    listener: &Bound<'_, PyAny>,
    work: impl FnOnce(&mut dyn Host) -> anyhow::Result<T> + Send + 'static,
) -> PyResult<T> {
    let py = listener.py();
    // Threads of its own, since a process that is forked keeps none of a shared pool's.
    let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK).build();
    let pool = pool.map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
    // With no room in the channel, the work cannot run past the report at which it is stopped.
    let (sender, events) = mpsc::sync_channel(0);
    pool.spawn(move || {
        let mut reporter = Reporter(sender);
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| work(&mut reporter)));
        let _ = reporter.0.send(Event::Done(outcome));
    });
    let events = Mutex::new(events);
    loop {
        let event =
            py.detach(|| events.lock().expect("only this locks it").recv_timeout(BETWEEN_CHECKS));
        py.check_signals()?;
        match event {
            Ok(Event::Progress(line)) => drop(listener.call_method1("show", (line,))?),
            Ok(Event::Note(note)) => drop(listener.call_method1("note", (note,))?),
            Ok(Event::Done(Ok(outcome))) => return outcome.map_err(raise::<Otherwise>),
            Ok(Event::Done(Err(panic))) => panic::resume_unwind(panic),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => unreachable!("the work sends its outcome"),
        }
    }
}
