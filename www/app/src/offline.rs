//! Keeps the site for use with no network, and offers a newer version once it is all here.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, Response, ServiceWorker, ServiceWorkerContainer, ServiceWorkerRegistration};
use yew::prelude::*;

#[derive(Clone)]
enum Update {
    Waiting(ServiceWorker),
    /// Another tab has accepted it, so this tab's engine can no longer be fetched.
    Active,
}

#[component]
pub fn UpdateNotice() -> Html {
    let update = use_state(|| None);
    let setter = update.setter();
    use_effect_with((), |()| {
        let offer = Callback::from(move |update| setter.set(Some(update)));
        // Without it the site still works, online.
        spawn_local(async { register(offer).await.unwrap_or_default() });
    });
    let Some(update) = (*update).clone() else { return html! {} };
    let onclick = move |_| match (&update, workers()) {
        (Update::Waiting(worker), Some(workers)) => {
            EventListener::once(&workers, "controllerchange", |_| reload()).forget();
            let _ = worker.post_message(&"activate".into());
        }
        _ => reload(),
    };
    html! {
        <p class="notice banner" role="status">
            { "A newer version of Sentiloom is ready." }
            <button class="button" {onclick}>{ "Reload" }</button>
        </p>
    }
}

/// One of the site's own files, which is then kept for use with no network.
pub async fn fetch(path: &str) -> Option<Blob> {
    Some(JsFuture::from(request(path).await?.blob().ok()?).await.ok()?.unchecked_into())
}

/// The same, as soon as it starts to arrive.
pub async fn request(path: &str) -> Option<Response> {
    // On a first visit the service worker may not be there yet to see the request.
    if let Some(workers) = workers().filter(|workers| workers.controller().is_none()) {
        let path = path.to_owned();
        spawn_local(async move { keep_once_ready(&workers, &path).await.unwrap_or_default() });
    }
    let response = JsFuture::from(window().fetch_with_str(path)).await.ok()?;
    Some(response.unchecked_into::<Response>()).filter(Response::ok)
}

async fn keep_once_ready(workers: &ServiceWorkerContainer, path: &str) -> Option<()> {
    let registration = JsFuture::from(workers.ready().ok()?).await.ok()?;
    registration
        .unchecked_into::<ServiceWorkerRegistration>()
        .active()?
        .post_message(&path.into())
        .ok()
}

fn reload() {
    let _ = window().location().reload();
}

/// Browsers have no service workers on plain HTTP, and some have none in private windows.
fn workers() -> Option<ServiceWorkerContainer> {
    Some(window().navigator().service_worker()).filter(|workers| workers.is_truthy())
}

async fn register(offer: Callback<Update>) -> Option<()> {
    let workers = workers()?;
    let mut was_controlled = workers.controller().is_some();
    let on_takeover = offer.clone();
    EventListener::new(&workers, "controllerchange", move |_| {
        if std::mem::replace(&mut was_controlled, true) {
            on_takeover.emit(Update::Active);
        }
    })
    .forget();

    let registration = JsFuture::from(workers.register("offline.js")).await.ok()?;
    let registration: ServiceWorkerRegistration = registration.dyn_into().ok()?;
    let watched = registration.clone();
    let check = Callback::from(move |()| {
        // The first version also waits for a moment, and is no update.
        if let (Some(worker), Some(_)) = (watched.waiting(), watched.active()) {
            offer.emit(Update::Waiting(worker));
        }
    });
    check.emit(());
    let watched = registration.clone();
    let watch = move || {
        if let Some(worker) = watched.installing() {
            let check = check.clone();
            EventListener::new(&worker, "statechange", move |_| check.emit(())).forget();
        }
    };
    watch();
    EventListener::new(&registration, "updatefound", move |_| watch()).forget();
    Some(())
}
