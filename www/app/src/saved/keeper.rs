//! Writes the work whenever it changes, and says when it cannot.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::store::{self, StoreError, Work};
use super::{Kept, remember};
use crate::app::{App, use_app};
use crate::state::State;
use crate::widgets::{Icon, icon_button};

#[wasm_bindgen]
extern "C" {
    /// Asks the browser not to clear the site's storage when it is short of room.
    #[wasm_bindgen(js_namespace = ["navigator", "storage"], catch)]
    async fn persist() -> Result<JsValue, JsValue>;
}

#[derive(Clone, Copy, PartialEq)]
enum Notice {
    Refused,
    Forked,
}

#[component]
pub fn Keeper() -> Html {
    let app = use_app();
    let notice = use_state_eq(|| None::<Notice>);

    let had_files = use_mut_ref(|| false);
    let setter = notice.setter();
    use_effect_with(app.overview.is_some(), move |&has_files| {
        if had_files.replace(has_files) && !has_files {
            remember(None);
            setter.set(None);
        }
    });

    // One write is out at a time, and the next takes whatever has changed since, even if the user
    // has left this work by then.
    let (next, is_writing) = (use_mut_ref(|| None), use_mut_ref(|| false));
    let (handle, setter) = (app.clone(), notice.setter());
    let was_refused = use_mut_ref(|| false);
    use_effect_with((app.revision, app.settings.clone(), app.name.clone()), move |_| {
        let state = handle.now();
        if state.overview.as_ref().is_none_or(|overview| overview.posts == 0) {
            return;
        }
        next.replace(Some(state));
        if !is_writing.replace(true) {
            handle.spawn(async move |app| {
                while let Some(state) = next.take() {
                    let Some(outcome) = keep(&app, &state).await else { continue };
                    let is_refused = outcome == Some(Notice::Refused);
                    if was_refused.replace(is_refused) || outcome.is_some() {
                        setter.set(outcome);
                    }
                }
                is_writing.replace(false);
            });
        }
    });

    let Some(shown) = *notice else { return html! {} };
    let dismiss = Callback::from(move |_| notice.set(None));
    html! {
        <div class="notice banner" role="alert">
            if shown == Notice::Forked {
                <p>{ "Another tab changed or deleted this work, so this tab's version is saved as a copy." }</p>
            } else {
                <p>{ "The browser refused to store this work, so a reload would lose it. Its storage may be \
                      full or turned off. A project file, from Export, keeps everything." }</p>
            }
            { icon_button(Icon::Close, "Dismiss", true, dismiss) }
        </div>
    }
}

/// `None` if there was nothing to write.
async fn keep(app: &App, state: &State) -> Option<Option<Notice>> {
    let (inputs, before) = (state.inputs()?, state.kept.borrow().clone());
    let same_files = before.as_ref().filter(|it| Rc::ptr_eq(&it.inputs.overview, &inputs.overview));
    let same_inputs = same_files.filter(|kept| kept.inputs.settings == inputs.settings);
    // Work that is being opened has no result yet.
    let analyzed = state.summary.is_some() || same_inputs.is_some_and(|kept| kept.work.analyzed);
    let title = state.title();
    if same_inputs.is_some_and(|it| (it.work.analyzed, &it.work.title) == (analyzed, &title)) {
        return None;
    }

    let mut work = Work {
        version: store::VERSION,
        id: before.as_ref().map_or_else(|| state.work.to_string(), |kept| kept.work.id.clone()),
        revision: before.as_ref().map_or(0, |kept| kept.work.revision + 1),
        title,
        posts: inputs.overview.posts,
        saved_at: js_sys::Date::now(),
        analyzed,
        demo: state.demo.map(|demo| demo.id.to_owned()),
        settings: serde_wasm_bindgen::to_value(&*state.settings).ok()?,
    };
    let files = &inputs.overview.files_of_use;
    let mut written =
        store::write(&work, same_files.is_none().then_some(files)).await.map(|()| None);
    if written == Err(StoreError::Overtaken) {
        (work.id, work.revision) = (state.work.of_a_copy(), 0);
        work.title.push_str(" (copy)");
        written = store::write(&work, Some(files)).await.map(|()| Some(Notice::Forked));
    }
    let Ok(notice) = written else { return Some(Some(Notice::Refused)) };
    if Rc::ptr_eq(&app.now().kept, &state.kept) {
        remember(Some(&work.id));
        if notice.is_some() {
            app.update(|state| state.name = Some(work.title.clone()));
        }
    }
    // Firefox puts this to the user, so it waits for work that is their own.
    if state.demo.is_none() && before.is_none() {
        app.spawn(async |_| _ = persist().await);
    }
    state.kept.replace(Some(Kept { work, inputs }));
    Some(notice)
}
