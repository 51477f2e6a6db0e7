//! A link that names its corpus by address. Nothing is fetched until the reader agrees.

use std::rc::Rc;

use futures_channel::oneshot;
use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use sentiloom::view::Recipe;
use sentiloom_protocol::NamedBlob;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, MessageEvent, Url, Worker};
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::state::Activity;
use crate::widgets::use_heading;

const FETCHING: Activity = Activity::Waiting("Fetching the posts");

/// A web address with no name or password in it, which could disguise its host.
pub fn public_url(address: &str) -> Option<Url> {
    let url = Url::new(address.trim()).ok()?;
    let is_web = matches!(url.protocol().as_str(), "https:" | "http:");
    (is_web && url.username().is_empty() && url.password().is_empty()).then_some(url)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub address: String,
    pub recipe: Rc<Recipe>,
}

#[component]
pub fn Consent(Props { address, recipe }: &Props) -> Html {
    let app = use_app();
    let heading = use_heading();
    let offer = |url: Url| {
        let (target, recipe) = (url.clone(), recipe.clone());
        let onclick = app.on(move |app, _| {
            let (url, recipe) = (target.clone(), recipe.clone());
            app.spawn(async move |app| _ = app.open_url(&url, &recipe).await);
        });
        html! {
            <>
                <p>{ "It asks to fetch posts from this address, and to analyze them on your machine:" }</p>
                <p><code class="address">{ url.href() }</code></p>
                <p class="muted">{ "Nothing has been fetched yet. That site will see the request, as it would see a visit. It gets no cookie and none of your work." }</p>
                <button class="button primary" {onclick}>{ format!("Fetch from {}", url.host()) }</button>
            </>
        }
    };
    let refusal = || html! { <p>{ "Its address is not a plain web address, so it will not be fetched. Ask the sender for the file." }</p> };
    html! {
        <section class="card consent">
            <h1 ref={heading} tabindex="-1">{ "This link names a corpus on another site" }</h1>
            { public_url(address).map_or_else(refusal, offer) }
            <button class="button" onclick={app.on(|app, _| app.leave_link())}>{ "Do not fetch" }</button>
        </section>
    }
}

impl App {
    async fn open_url(&self, url: &Url, recipe: &Recipe) -> Option<()> {
        self.begin(FETCHING);
        let reply = self.download_corpus(url).await?;
        let status = reply.as_f64();
        let Ok(blob) = reply.dyn_into::<Blob>() else {
            let host = url.host();
            self.fail(match status {
                Some(status) => format!("{host} answered with error {}. Ask the sender for the file.", status as u32),
                None => format!("{host} could not be reached, or does not let other sites read this file. Download it yourself and drop it here."),
            });
            return None;
        };
        let name = url.pathname().rsplit('/').find(|part| !part.is_empty()).map(str::to_owned);
        let file = NamedBlob { name: name.unwrap_or_else(|| url.host()), blob };
        self.load(vec![file], recipe.settings.clone()).await?;
        self.analyze().await?;
        self.show_view(&recipe.view);
        Some(())
    }

    /// What `download.js` replies, or `None` if the user cancels.
    async fn download_corpus(&self, url: &Url) -> Option<JsValue> {
        let Ok(worker) = Worker::new("download.js") else { return Some(JsValue::NULL) };
        let (sender, receiver) = oneshot::channel();
        let sender = std::cell::Cell::new(Some(sender));
        let finish =
            Callback::from(move |reply| _ = sender.take().map(|sender| sender.send(reply)));
        let _listeners = ["message", "error"].map(|name| {
            let finish = finish.clone();
            EventListener::new(&worker, name, move |event| {
                finish.emit(Some(event.unchecked_ref::<MessageEvent>().data()));
            })
        });
        let app = self.clone();
        let _watch = Interval::new(100, move || {
            if app.now().activity != Some(FETCHING) {
                finish.emit(None);
            }
        });
        let _ = worker.post_message(&url.href().into());
        let reply = receiver.await.ok().flatten();
        worker.terminate();
        reply.filter(|_| self.now().activity == Some(FETCHING))
    }
}
