//! What the worker is doing, and the button that stops it.

use sentiloom::view::Stage;
use yew::prelude::*;

use crate::app::use_app;
use crate::state::Activity;
use crate::widgets::Dialog;

#[component]
pub fn ProgressDialog() -> Html {
    let app = use_app();
    let Some(activity) = app.activity else { return Html::default() };
    let (title, done, stage) = match activity {
        Activity::Waiting(title) => (title, None, None),
        Activity::Reading(done) => ("Reading your files", (done > 0.0).then_some(done), None),
        Activity::FetchingKorean(done) => {
            ("Fetching the Korean dictionary", (done > 0.0).then_some(done), None)
        }
        Activity::Analyzing(progress) => {
            let before = Stage::ALL.iter().filter(|&&stage| stage < progress.stage).count();
            let done = (before as f32 + progress.done) / Stage::ALL.len() as f32;
            ("Analyzing", Some(done), Some(progress.stage))
        }
    };
    let value = done.map(|done| ((done * 100.0) as u32).to_string());
    html! {
        <Dialog {title} class="progress" close_label="Cancel" on_close={app.on(|app, ()| app.cancel())}>
            // It takes the focus, so that a second press of Enter does not cancel.
            <progress autofocus=true tabindex="-1" max="100" aria-label={title} value={value} />
            if let Some(error) = &app.error { <p class="notice error" role="alert">{ error }</p> }
            if let Some(now) = stage {
                <ol class="stages">
                    for stage in Stage::ALL {
                        <li class={classes!((stage < now).then_some("done"))} aria-current={(stage == now).then_some("step")}>
                            { stage.describe() }
                        </li>
                    }
                </ol>
                <p class="unseen" role="status">{ now.describe() }</p>
            }
        </Dialog>
    }
}
