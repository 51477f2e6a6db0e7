//! The typed bridge to the worker.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use futures_channel::oneshot;
use gloo::events::{EventListener, EventListenerOptions};
use sentiloom_protocol::{BUILD_ID, Call, CallId, Event, Message, Request};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use crate::state::Activity;

const CRASHED: &str = "The engine stopped, most likely because this tab ran out of memory. Your \
    files and settings are kept: try again, or use the command line for a corpus this large.";
const NOT_FETCHED: &str = "The engine could not be fetched. Check your connection and try again.";
const OUTDATED: &str = "Sentiloom was updated while this page was open. Reload the page.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The message names the cause and the next step.
    Refused(String),
    /// The worker was cancelled or died first, which the user has been told.
    Stopped,
}

type Answer = Result<JsValue, Failure>;

/// What a worker reports unasked.
pub enum News {
    Activity(Activity),
    /// With the cause and the next step.
    Death(&'static str),
}

/// A worker that can be stopped, and started afresh.
#[derive(Clone)]
pub struct Engine(Rc<RefCell<Bridge>>);

struct Bridge {
    running: Option<Running>,
    last_id: CallId,
    on_news: Callback<News>,
}

struct Running {
    worker: Worker,
    /// Messages that wait for the worker to be ready; `None` once it is.
    held: Option<Vec<JsValue>>,
    pending: BTreeMap<CallId, oneshot::Sender<Answer>>,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Engine {
    pub fn new(on_news: Callback<News>) -> Self {
        Self(Rc::new(RefCell::new(Bridge { running: None, last_id: CallId(0), on_news })))
    }

    /// Sends the call at once, whether or not the reply is awaited.
    pub fn call<C: Call>(
        &self,
        call: C,
    ) -> impl Future<Output = Result<C::Reply, Failure>> + use<C> {
        let reply = self.send(call.into());
        async move {
            let reply = reply.await.map_err(|_| Failure::Stopped)??;
            serde_wasm_bindgen::from_value(reply).map_err(|it| Failure::Refused(it.to_string()))
        }
    }

    /// Ends the worker at once, with all that it holds and every call that waits.
    pub fn stop(&self) {
        self.0.borrow_mut().running = None;
    }

    pub fn is_busy(&self) -> bool {
        self.with_running(|running| !running.pending.is_empty()) == Some(true)
    }

    /// Fetches and starts a worker unless one runs, and says whether it did.
    pub fn start(&self) -> bool {
        if self.0.borrow().running.is_some() {
            return false;
        }
        let Ok(worker) = Worker::new(&format!("engine.js?build={BUILD_ID}")) else {
            self.die(NOT_FETCHED);
            return false;
        };
        let engine = self.clone();
        let on_message =
            EventListener::new(
                &worker,
                "message",
                move |event| match serde_wasm_bindgen::from_value(
                    event.unchecked_ref::<MessageEvent>().data(),
                ) {
                    Ok(event) => engine.receive(event),
                    Err(_) => engine.die(OUTDATED),
                },
            );
        let engine = self.clone();
        let options = EventListenerOptions::enable_prevent_default();
        let on_error = EventListener::new_with_options(&worker, "error", options, move |event| {
            event.prevent_default();
            let was_ready = engine.with_running(|running| running.held.is_none());
            engine.die(if was_ready == Some(true) { CRASHED } else { NOT_FETCHED });
        });
        let (held, pending) = (Some(Vec::new()), BTreeMap::new());
        self.0.borrow_mut().running =
            Some(Running { worker, held, pending, _listeners: [on_message, on_error] });
        true
    }

    fn send(&self, request: Request) -> oneshot::Receiver<Answer> {
        let (sender, receiver) = oneshot::channel();
        let mut bridge = self.0.borrow_mut();
        bridge.last_id.0 += 1;
        let id = bridge.last_id;
        if let Some(running) = &mut bridge.running {
            running.pending.insert(id, sender);
            let message = serde_wasm_bindgen::to_value(&Message { id, request });
            running.post(message.expect("a request is plain data"));
        }
        receiver
    }

    fn receive(&self, event: Event) {
        let on_activity = self.0.borrow().on_news.reform(News::Activity);
        match event {
            Event::Ready { build_id } if build_id != BUILD_ID => self.die(OUTDATED),
            Event::Ready { .. } => {
                self.with_running(|running| {
                    for message in running.held.take().unwrap_or_default() {
                        running.post(message);
                    }
                });
            }
            Event::Reading(done) => on_activity.emit(Activity::Reading(done)),
            Event::Progress(progress) => on_activity.emit(Activity::Analyzing(progress)),
            Event::Reply { id, reply } => self.settle(id, Ok(reply)),
            Event::Refusal { id, message } => self.settle(id, Err(Failure::Refused(message))),
        }
    }

    fn settle(&self, id: CallId, answer: Answer) {
        if let Some(sender) = self.with_running(|running| running.pending.remove(&id)).flatten() {
            // The caller may have stopped waiting.
            let _ = sender.send(answer);
        }
    }

    fn die(&self, why: &'static str) {
        self.stop();
        let on_news = self.0.borrow().on_news.clone();
        on_news.emit(News::Death(why));
    }

    fn with_running<T>(&self, action: impl FnOnce(&mut Running) -> T) -> Option<T> {
        self.0.borrow_mut().running.as_mut().map(action)
    }
}

impl Running {
    fn post(&mut self, message: JsValue) {
        match &mut self.held {
            Some(held) => held.push(message),
            None => self.worker.post_message(&message).expect("a request can be cloned"),
        }
    }
}
