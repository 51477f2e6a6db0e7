//! The engine behind a message loop.

mod ahead;
mod blob;
mod evaluation;
mod files;
mod findings;
mod lists;
mod parquet;
mod pool;
mod questions;
mod room;
mod session;
mod sharing;
mod time_zones;
mod updates;

use std::pin::pin;

use futures_util::StreamExt;
use futures_util::future::{Either, select};
use js_sys::{Array, Uint8Array};
use sentiloom_protocol::{BUILD_ID, Call, Event, Message, Request};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use session::{Answer, Session};

fn main() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    sentiloom::use_time_zones(time_zones::by_name);
    let (sender, mut messages) = futures_channel::mpsc::unbounded();
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        sender.unbounded_send(event.data()).expect("the loop below never ends");
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    // Requests that arrive while an analysis waits for its helpers wait their turn.
    wasm_bindgen_futures::spawn_local(async move {
        let mut session = Session::default();
        loop {
            let message = match select(messages.next(), pin!(session.work_ahead())).await {
                Either::Left((message, _)) => message.expect("the sender is never dropped"),
                Either::Right(_) => continue,
            };
            let Message { id, request } =
                serde_wasm_bindgen::from_value(message).expect("the build ids are equal");
            post(&match serve(&mut session, request).await {
                Ok(reply) => Event::Reply { id, reply },
                Err(refusal) => Event::Refusal { id, message: refusal.0 },
            });
        }
    });
    post(&Event::Ready { build_id: BUILD_ID.to_owned() });
}

async fn serve(session: &mut Session, request: Request) -> Answer<JsValue> {
    match request {
        Request::FindSettings(call) => answer(session, *call, files::find_settings),
        Request::Load(call) => {
            Ok(serde_wasm_bindgen::to_value(&files::load(session, *call).await?)?)
        }
        Request::FindSuperseded(call) => answer(session, *call, updates::superseded),
        Request::Prepare(call) => answer(session, *call, Session::prepare),
        Request::Analyze(call) => Ok(serde_wasm_bindgen::to_value(&session.analyze(*call).await?)?),
        Request::ReadShard(call) => answer(session, *call, pool::read_shard),
        Request::CountMentions(call) => answer(session, *call, lists::count_mentions),
        Request::ColumnValues(call) => answer(session, *call, lists::column_values),
        Request::Correct(call) => answer(session, *call, Session::correct),
        Request::RuleOn(call) => answer(session, *call, Session::rule),
        Request::ListEntries(call) => answer(session, *call, lists::entries),
        Request::NeedsKorean(call) => answer(session, *call, Session::needs_korean),
        Request::LoadKorean(call) => answer(session, *call, Session::load_korean),
        Request::ListShifted(call) => answer(session, *call, lists::shifted),
        Request::ListShifters(call) => answer(session, *call, lists::shifters),
        Request::ListPosts(call) => answer(session, *call, lists::posts),
        Request::Evaluate(call) => answer(session, *call, evaluation::evaluate),
        Request::RunTrial(call) => answer(session, *call, evaluation::run_trial),
        Request::Explain(call) => answer(session, *call, lists::explain),
        Request::TrySentence(call) => answer(session, *call, lists::try_sentence),
        Request::SetFindings(call) => answer(session, *call, findings::set),
        Request::SetRules(call) => answer(session, *call, findings::set_rules),
        Request::TryRule(call) => answer(session, *call, findings::try_rule),
        Request::Compare(call) => answer(session, *call, questions::compare),
        Request::ListThemes(call) => answer(session, *call, questions::themes),
        Request::SetApart(call) => answer(session, *call, questions::set_apart),
        Request::CompareSenses(call) => answer(session, *call, questions::senses),
        Request::ListFacets(call) => answer(session, *call, questions::facets),
        Request::FitScopes(call) => answer(session, *call, questions::fit),
        Request::Summarise(call) => answer(session, *call, questions::digest),
        Request::PlotTrend(call) => answer(session, *call, questions::trend),
        Request::WriteScoped(call) => answer(session, *call, files::export),
        Request::WriteSenses(call) => answer(session, *call, questions::write_senses),
        Request::WriteTrend(call) => answer(session, *call, questions::write_trend),
        Request::FindTurns(call) => answer(session, *call, questions::turns),
        Request::WhatIsCounted(call) => answer(session, *call, findings::counting),
        Request::DrawSample(call) => answer(session, *call, evaluation::sample),
        Request::ReadLabels(call) => answer(session, *call, evaluation::read_labels),
        Request::DrawNetwork(call) => answer(session, *call, sharing::draw),
        Request::MakeLink(call) => answer(session, *call, sharing::make_link),
        Request::OpenLink(call) => answer(session, *call, sharing::open_link),
    }
}

/// Holds a handler to the type of reply that its call declares.
fn answer<C: Call>(
    session: &mut Session,
    call: C,
    handler: impl FnOnce(&mut Session, C) -> Answer<C::Reply>,
) -> Answer<JsValue> {
    Ok(serde_wasm_bindgen::to_value(&handler(session, call)?)?)
}

fn post(event: &Event) {
    let moved = match event {
        Event::Reply { reply, .. } => reply.dyn_ref::<Uint8Array>().map(Uint8Array::buffer),
        _ => None,
    };
    let event = serde_wasm_bindgen::to_value(event).expect("an event is plain data");
    scope()
        .post_message_with_transfer(&event, &Array::from_iter(moved))
        .expect("an event can be cloned");
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
