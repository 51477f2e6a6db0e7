//! Starts on an analysis while the user is still on the set-up screen.
//!
//! It goes a step at a time, and only while no request waits. So the screen is still answered, and a
//! change of settings wastes little.

use std::cell::Cell;
use std::future::pending;
use std::pin::Pin;
use std::rc::Rc;

use js_sys::Promise;
use sentiloom::{Job, Settings};
use sentiloom_protocol::Prepare;
use wasm_bindgen_futures::JsFuture;

use crate::session::{Answer, Refusal, Session};
use crate::{pool, room};

/// Before each step, so that the screen's own questions and a quick second change come first.
const PAUSE_IN_MS: i32 = 40;
/// Learning is one step that nothing interrupts, and with this much text it takes about a second.
const MOST_BYTES_TO_LEARN: usize = 6_000_000;

pub struct Ahead {
    settings: Settings,
    step: Step,
}

enum Step {
    Planned,
    /// The flag says whether the user is waiting, and so is told of progress.
    Reading(Pin<Box<dyn Future<Output = Job>>>, Rc<Cell<bool>>),
    /// Helpers have done their part.
    Shared(Box<Job>),
    Read(Box<Job>),
    /// The study holds the result.
    Learned {
        has_summary: bool,
    },
}

impl Session {
    pub fn prepare(&mut self, Prepare(settings): Prepare) -> Answer<()> {
        if self.ahead.as_ref().is_none_or(|ahead| ahead.settings != settings) {
            self.give_up();
            self.ahead =
                self.study.result().is_err().then_some(Ahead { settings, step: Step::Planned });
        }
        Ok(())
    }

    /// Drops what was done ahead, and its helpers.
    pub fn give_up(&mut self) {
        if let Some(Ahead { step: Step::Learned { .. }, .. }) = self.ahead.take() {
            self.changing().forget_result();
        }
    }

    /// Takes the next step, or waits for ever if there is none. It may be dropped while it waits.
    pub async fn work_ahead(&mut self) {
        let is_small = self.study.loaded().corpus.text_size() <= MOST_BYTES_TO_LEARN;
        match self.ahead.as_mut().map(|ahead| &mut ahead.step) {
            Some(Step::Planned | Step::Shared(_) | Step::Learned { has_summary: false }) => {
                pause().await
            }
            Some(Step::Read(_)) if is_small => pause().await,
            Some(step @ Step::Reading(..)) => {
                let Step::Reading(job, _) = step else { return };
                return *step = Step::Shared(Box::new(job.await));
            }
            None if !self.is_warm => {
                pause().await;
                self.is_warm = true;
                return Job::warm_up();
            }
            _ => pending().await,
        }
        let Some(Ahead { settings, step }) = self.ahead.take() else { return };
        // What fails here fails again when the user asks for it, and is explained then.
        let next = match step {
            Step::Planned => self.start_reading(settings.clone()).ok(),
            Step::Shared(mut job) => {
                job.read_rest(&mut |_| ());
                Some(Step::Read(job))
            }
            Step::Read(job) => {
                let learned = self.changing().finish(*job, &mut |_| ());
                learned.is_ok().then_some(Step::Learned { has_summary: false })
            }
            // The first tab then finds the features and the themes worked out.
            _ => {
                drop(self.result().map(|result| result.findings().digest()));
                Some(Step::Learned { has_summary: true })
            }
        };
        self.ahead = next.map(|step| Ahead { settings, step });
    }

    fn start_reading(&self, settings: Settings) -> Answer<Step> {
        if let Some(why) = room::lack_of(&self.study.loaded().corpus) {
            return Err(Refusal(why));
        }
        room::make_for(&self.study.loaded().corpus);
        let (job, is_awaited) = (self.study.job(settings)?, Rc::default());
        let reading = pool::share(job, self.korean_file.clone(), Rc::clone(&is_awaited));
        Ok(Step::Reading(Box::pin(reading), is_awaited))
    }

    /// The job for `settings`, once helpers have read what they will. `None` if it is finished too.
    pub async fn job_for(&mut self, settings: Settings) -> Answer<Option<Job>> {
        let mut step =
            self.ahead.take_if(|it| it.settings == settings).map_or(Step::Planned, |it| it.step);
        self.give_up();
        loop {
            step = match step {
                Step::Planned => self.start_reading(settings.clone())?,
                Step::Reading(job, is_awaited) => {
                    is_awaited.set(true);
                    return Ok(Some(job.await));
                }
                Step::Shared(job) | Step::Read(job) => return Ok(Some(*job)),
                Step::Learned { .. } => return Ok(None),
            };
        }
    }
}

async fn pause() {
    let timer = Promise::new(&mut |resolve, _| {
        drop(
            crate::scope()
                .set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, PAUSE_IN_MS),
        );
    });
    drop(JsFuture::from(timer).await);
}
