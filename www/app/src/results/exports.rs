//! Downloads.

use sentiloom::view::{Export, Scope};
use sentiloom_protocol::{Call, NamedBlob, WriteScoped};
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::state::Activity;
use crate::widgets::{Dialog, Icon, icon, save};

impl App {
    pub fn download(&self, call: impl Call<Reply = NamedBlob>) {
        self.begin(Activity::Waiting("Writing the file"));
        self.spawn(async |app| {
            if let Some(file) = app.call(call).await {
                app.update(|state| state.activity = None);
                save(file);
            }
        });
    }
}

/// A box to choose whether to follow the scope, if that leaves posts out, and the scope so chosen.
#[hook]
pub fn use_scope_choice() -> (Html, Scope) {
    let (app, follows) = (use_app(), use_state(|| true));
    let scope = &app.view.scope;
    let chosen = if *follows { scope.clone() } else { scope.widened() };
    let onchange = {
        let follows = follows.clone();
        move |_| follows.set(!*follows)
    };
    let choice = html! {
        if !scope.is_whole() {
            <label class="check notice">
                <input type="checkbox" checked={*follows} {onchange} />
                <span>{ "Only the posts in scope: " }<strong><bdi>{ scope.describe() }</bdi></strong></span>
            </label>
        }
    };
    (choice, chosen)
}

/// Posts are those of the scope, and of the figure whose posts are listed.
pub fn download_button(app: &App, export: Export) -> Html {
    let listed = (export == Export::PostsCsv).then(|| app.view.posts.scope.clone());
    let scope = app.view.scope.narrowed(&listed.unwrap_or_default());
    let title = export.follows_scope().then(|| format!("Of {}", scope.describe()));
    html! {
        <button class="button" aria-label={format!("Download {}", export.info().file_name)} {title}
            onclick={app.on(move |app, _| app.download(WriteScoped(export, scope.clone())))}>
            { icon(Icon::Download) }{ export.info().file_name }
        </button>
    }
}

#[component]
pub fn ExportButton() -> Html {
    let app = use_app();
    let is_open = use_state(|| false);
    let setter = is_open.setter();
    let set_open = Callback::from(move |open| setter.set(open));
    let (choice, scope) = use_scope_choice();
    let save = |export: Export| {
        let scope = scope.clone();
        app.on(move |app, _| app.download(WriteScoped(export, scope.clone())))
    };
    let group = |exports: &[Export]| {
        html! {
            <section>
                <h3 class="eyebrow">{ exports[0].info().group }</h3>
                for &export in exports {
                    <button class="export" onclick={save(export)}>
                        <span><strong>{ export.info().title }</strong>{ " " }<code>{ export.info().file_name }</code>
                            if !scope.is_whole() && !export.follows_scope() { <span class="muted">{ " · of all posts" }</span> }
                        </span>
                        <span class="muted">{ export.describe() }</span>
                    </button>
                }
            </section>
        }
    };
    html! {
        <>
            <button class="button primary" onclick={set_open.reform(|_| true)}>
                { icon(Icon::Download) }<span class="wide">{ "Export" }</span>
            </button>
            if *is_open {
                <Dialog title="Export" class="broad" on_close={set_open.reform(|()| false)}>
                    if let Some(error) = &app.error { <p class="notice error" role="alert">{ error }</p> }
                    { choice }
                    <div class="exports">
                        { for Export::ALL.chunk_by(|a, b| a.info().group == b.info().group).map(group) }
                    </div>
                </Dialog>
            }
        </>
    }
}
