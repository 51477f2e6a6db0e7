//! Writes the work whenever it changes, and says when it cannot.

use sentiloom::view::Export;
use sentiloom_protocol::{NamedBlob, WriteExport};
use yew::prelude::*;

use super::store::{self, StoreError, Work};
use super::{Kept, remember};
use crate::app::{App, use_app};
use crate::state::State;
use crate::widgets::{Icon, icon_button};

/// Files up to this size are kept as they are, so that they can be read again in another way.
const MOST_BYTES_AS_GIVEN: f64 = 256e6;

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

    // One write is out at a time, and the next takes whatever has changed since.
    let (is_stale, is_writing) = (use_mut_ref(|| false), use_mut_ref(|| false));
    let (handle, setter) = (app.clone(), notice.setter());
    let was_refused = use_mut_ref(|| false);
    use_effect_with((app.revision, app.settings.clone()), move |_| {
        is_stale.replace(true);
        if !is_writing.replace(true) {
            handle.spawn(async move |app| {
                while is_stale.replace(false) {
                    let Some(outcome) = keep(&app).await else { continue };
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
async fn keep(app: &App) -> Option<Option<Notice>> {
    let state = app.now();
    let posts =
        state.overview.as_ref().map(|overview| overview.posts).filter(|&posts| posts > 0)?;
    // Files added to a piece of work do not make it another.
    let before = match state.kept.clone().filter(|kept| state.files.starts_with(&kept.files)) {
        None => twin(&state).await,
        kept => kept,
    };
    let has_same_files = before.as_ref().is_some_and(|kept| {
        kept.files == state.files
            && (is_kept_as_given(&state.files) || kept.settings.reading == state.settings.reading)
    });
    let was_analyzed = has_same_files && before.as_ref().is_some_and(|kept| kept.work.analyzed);
    let analyzed = was_analyzed || state.summary.is_some();
    let adopt = |work: Work| {
        // The user may have moved on to other work during the write.
        if app.now().files.starts_with(&state.files) {
            remember(Some(&work.id));
            let kept = Kept { work, files: state.files.clone(), settings: state.settings.clone() };
            app.update(|state| state.kept = Some(kept));
        }
    };
    if let Some(kept) = &before
        && has_same_files
        && (&kept.settings, was_analyzed) == (&state.settings, analyzed)
    {
        if state.kept.is_none() {
            adopt(kept.work.clone());
        }
        return None;
    }

    let mut work = Work {
        version: store::VERSION,
        id: before.as_ref().map_or_else(new_id, |kept| kept.work.id.clone()),
        revision: before.as_ref().map_or(0, |kept| kept.work.revision + 1),
        title: before.as_ref().map_or_else(|| state.title(), |kept| kept.work.title.clone()),
        posts,
        saved_at: js_sys::Date::now(),
        analyzed,
        demo: state.demo.map(|demo| demo.id.to_owned()),
        settings: serde_wasm_bindgen::to_value(&*state.settings).ok()?,
    };
    let files = if has_same_files { None } else { Some(storable(app, &state).await?) };
    let mut written = store::write(&work, files.as_ref()).await.map(|()| None);
    if written == Err(StoreError::Overtaken) {
        (work.id, work.revision, work.title) = (new_id(), 0, format!("{} (copy)", work.title));
        let files = storable(app, &state).await?;
        written = store::write(&work, Some(&files)).await.map(|()| Some(Notice::Forked));
    }
    if written.is_ok() {
        adopt(work);
    }
    Some(written.unwrap_or(Some(Notice::Refused)))
}

/// Saved work on the same demo with the same settings, so that a second look leaves no second copy.
async fn twin(state: &State) -> Option<Kept> {
    let demo = state.demo?;
    let work = store::list().await.ok()?.into_iter().find(|work| {
        let settings = serde_wasm_bindgen::from_value(work.settings.clone()).ok();
        work.demo.as_deref() == Some(demo.id) && settings.as_ref() == Some(&*state.settings)
    })?;
    Some(Kept { work, files: state.files.clone(), settings: state.settings.clone() })
}

/// An archive or a folder may hold private messages and hours of video beside its posts.
pub fn is_kept_as_given(files: &[NamedBlob]) -> bool {
    let is_bundle =
        |file: &NamedBlob| file.name.contains('/') || file.name.to_lowercase().contains(".zip");
    let bytes: f64 = files.iter().map(|file| file.blob.size()).sum();
    !files.iter().any(is_bundle) && bytes <= MOST_BYTES_AS_GIVEN
}

/// The files, or else a project file of the posts alone, which needs a result.
async fn storable(app: &App, state: &State) -> Option<Vec<NamedBlob>> {
    if is_kept_as_given(&state.files) {
        return Some(state.files.to_vec());
    }
    let now = app.now();
    if now.summary.is_none() || now.files != state.files {
        return None;
    }
    Some(vec![app.call(WriteExport(Export::Project)).await?])
}

fn new_id() -> String {
    format!("{:x}-{:x}", js_sys::Date::now() as u64, (js_sys::Math::random() * 1e15) as u64)
}
