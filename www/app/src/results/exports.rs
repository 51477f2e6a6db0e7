//! Downloads.

use sentiloom::view::Export;
use sentiloom_protocol::{Call, NamedBlob, WriteExport};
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

pub fn download_button(app: &App, export: Export) -> Html {
    html! {
        <button class="button" aria-label={format!("Download {}", export.info().file_name)}
            onclick={app.on(move |app, _| app.download(WriteExport(export)))}>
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
    let group = |exports: &[Export]| {
        html! {
            <section>
                <h3 class="eyebrow">{ exports[0].info().group }</h3>
                for &export in exports {
                    <button class="export" onclick={app.on(move |app, _| app.download(WriteExport(export)))}>
                        <span><strong>{ export.info().title }</strong>{ " " }<code>{ export.info().file_name }</code></span>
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
                    <div class="exports">
                        { for Export::ALL.chunk_by(|a, b| a.info().group == b.info().group).map(group) }
                    </div>
                </Dialog>
            }
        </>
    }
}
