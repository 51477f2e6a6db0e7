//! Reads a large corpus on every core. Each helper is another copy of this worker, so the page needs
//! no shared memory, and no special headers.

use std::cell::Cell;
use std::rc::Rc;

use futures_channel::mpsc::{UnboundedReceiver, unbounded};
use futures_util::StreamExt;
use js_sys::{Array, Uint8Array};
use sentiloom::Job;
use sentiloom::view::{Progress, Stage};
use sentiloom_protocol::{
    BUILD_ID, Bytes, CallId, Event, LoadKorean, Message, NamedBlob, ReadShard, Request,
};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions};

use crate::session::{Answer, Session};

/// Each holds its own dictionaries, and with more the stages that are not shared take most of the time.
const MOST_HELPERS: usize = 6;

/// Has helpers read as much of `job` as they will. They end with it, which frees their memory.
pub async fn share(mut job: Job, korean: Option<NamedBlob>, is_awaited: Rc<Cell<bool>>) -> Job {
    read(&mut job, korean.as_ref(), &is_awaited).await;
    job
}

async fn read(job: &mut Job, korean: Option<&NamedBlob>, is_awaited: &Cell<bool>) -> Option<()> {
    let cores = (crate::scope().navigator().hardware_concurrency() as usize).min(MOST_HELPERS);
    let shards = job.shards(cores);
    let count = shards.len();
    let mut helpers: Vec<_> =
        (0..cores.min(count)).map(|_| Helper::start()).collect::<Option<_>>()?;
    let korean = korean.filter(|_| job.has_korean());
    for helper in &mut helpers {
        let is_ready =
            matches!(helper.next().await?, Event::Ready { build_id } if build_id == BUILD_ID);
        is_ready.then_some(())?;
        if let Some(file) = korean {
            helper.send(LoadKorean(file.clone()).into(), &Array::new())?;
        }
    }
    for (shard, helper) in shards.zip(helpers.iter().cycle()) {
        let shard = Uint8Array::from(shard.as_slice());
        let moved = Array::of1(&shard.buffer());
        helper.send(ReadShard(Bytes(shard)).into(), &moved)?;
    }
    for helper in helpers.iter_mut().filter(|_| korean.is_some()) {
        helper.reply().await?;
    }
    for helper in (0..helpers.len()).cycle().take(count) {
        let Bytes(answer) = serde_wasm_bindgen::from_value(helpers[helper].reply().await?).ok()?;
        let done = job.accept(&answer.to_vec()).ok()?;
        if is_awaited.get() {
            crate::post(&Event::Progress(Progress { stage: Stage::Tokens, done }));
        }
    }
    Some(())
}

/// A helper's part.
pub fn read_shard(session: &mut Session, ReadShard(Bytes(shard)): ReadShard) -> Answer<Bytes> {
    Ok(Bytes(Job::read_shard(&shard.to_vec(), session.study.korean())?.as_slice().into()))
}

struct Helper {
    worker: Worker,
    /// `None` for an error.
    events: UnboundedReceiver<Option<Event>>,
    _listener: Closure<dyn FnMut(web_sys::Event)>,
}

impl Helper {
    fn start() -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_name("helper");
        let worker = Worker::new_with_options(&crate::scope().location().href(), &options).ok()?;
        let (sender, events) = unbounded();
        let listener = Closure::new(move |event: web_sys::Event| {
            let data = event.dyn_ref::<MessageEvent>().map(MessageEvent::data);
            drop(
                sender.unbounded_send(data.and_then(|it| serde_wasm_bindgen::from_value(it).ok())),
            );
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        Some(Self { worker, events, _listener: listener })
    }

    /// A helper answers in order, so calls need no ids of their own.
    fn send(&self, request: Request, moved: &Array) -> Option<()> {
        let message = serde_wasm_bindgen::to_value(&Message { id: CallId(0), request }).ok()?;
        self.worker.post_message_with_transfer(&message, moved).ok()
    }

    async fn next(&mut self) -> Option<Event> {
        self.events.next().await?
    }

    async fn reply(&mut self) -> Option<JsValue> {
        match self.next().await? {
            Event::Reply { reply, .. } => Some(reply),
            _ => None,
        }
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
