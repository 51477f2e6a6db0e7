//! The work that this browser keeps, to open or delete.

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::store::{self, Work};
use crate::app::use_app;
use crate::format::counted;
use crate::place::View;
use crate::widgets::{Dialog, Icon, icon_button};

#[component]
pub fn SavedList() -> Html {
    let app = use_app();
    let all = use_state(Vec::<Work>::new);
    let doomed = use_state(|| None::<Work>);

    let setter = all.setter();
    let refresh = Callback::from(move |()| {
        let setter = setter.clone();
        spawn_local(async move { setter.set(store::list().await.unwrap_or_default()) });
    });
    use_effect_with((), {
        let refresh = refresh.clone();
        move |()| {
            refresh.emit(());
            // Another tab may have saved or deleted something.
            let listener = EventListener::new(&window(), "focus", move |_| refresh.emit(()));
            || drop(listener)
        }
    });
    if all.is_empty() {
        return html! {};
    }

    let setter = doomed.setter();
    let ask = Callback::from(move |work| setter.set(work));
    let item = |work: &Work| {
        let (id, doomed) = (work.id.clone(), work.clone());
        let open = app.on(move |app, _| {
            let id = id.clone();
            app.spawn(async move |app| _ = app.open_saved(&id, View::default()).await);
        });
        let time = js_sys::Date::new(&work.saved_at.into());
        let time = String::from(time.to_locale_string("default", &Default::default()));
        html! {
            <li class="card">
                <button class="open" onclick={open}>
                    <strong><bdi>{ &work.title }</bdi></strong>
                    <span class="muted">{ format!("{} · {time}", counted(work.posts, "post")) }</span>
                </button>
                { icon_button(Icon::Close, format!("Delete {}", work.title), true, ask.reform(move |_| Some(doomed.clone()))) }
            </li>
        }
    };
    let confirm = |work: &Work| {
        let (id, close, refresh) = (work.id.clone(), ask.clone(), refresh.clone());
        let delete = app.on(move |app, _| {
            let (id, refresh) = (id.clone(), refresh.clone());
            close.emit(None);
            app.spawn(async move |app| match store::delete(&id).await {
                Ok(()) => refresh.emit(()),
                Err(_) => app.fail(
                    "The browser would not delete it. Clear this site's data in its settings.",
                ),
            });
        });
        html! {
            <Dialog title="Delete this work?" close_label="Keep it" on_close={ask.reform(|()| None)}>
                <p><bdi>{ &work.title }</bdi>{ " goes from this browser, with its settings and corrections. Your own files are not touched." }</p>
                <button class="button primary" onclick={delete}>{ "Delete" }</button>
            </Dialog>
        }
    };
    html! {
        <section aria-labelledby="saved-title">
            <h2 id="saved-title" class="eyebrow">{ "Saved in this browser" }</h2>
            <ul class="saved">{ for all.iter().map(item) }</ul>
            { doomed.as_ref().map(confirm) }
        </section>
    }
}
