//! The box to try a sentence, and see why it gets its verdict.

use sentiloom_protocol::{Tried, TrySentence};
use yew::prelude::*;

use crate::app::{use_app, use_call};
use crate::evidence::reasons;
use crate::korean::KoreanOnItsWay;
use crate::widgets::search;

#[component]
pub fn TryBox() -> Html {
    let app = use_app();
    let [text, target] = &app.view.tried;
    let set = |part: usize| app.on(move |app, typed| app.adjust(|view| view.tried[part] = typed));
    html! {
        <section class="card try" aria-label="Try a sentence">
            <h2>{ "Try a sentence" }</h2>
            <div class="toolbar">
                { search("Your sentence", text, set(0)) }
                { search("Its target (optional)", target, set(1)) }
            </div>
            <div role="status">
                if text.trim().is_empty() {
                    <p class="muted">{ "It is judged by what was learned here, and teaches nothing." }</p>
                } else {
                    <Judged text={text.clone()} target={target.trim().to_owned()} />
                }
            </div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    text: String,
    target: String,
}

#[component]
fn Judged(Props { text, target }: &Props) -> Html {
    let app = use_app();
    let tried = use_call(TrySentence { text: text.clone(), target: target.clone() });
    match tried.as_deref() {
        None => Html::default(),
        Some(Tried::Judged(row)) => reasons(&app, row),
        Some(Tried::NeedsKorean) => html! { <KoreanOnItsWay /> },
        Some(Tried::Refused(why)) => html! { <p class="notice">{ why }</p> },
    }
}
