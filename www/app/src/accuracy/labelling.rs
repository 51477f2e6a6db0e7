//! One post at a time, labelled by keyboard, with no sign of our verdict.

use std::rc::Rc;

use sentiloom::view::{Coder, SampledPost, Sentiment};
use yew::prelude::*;

use crate::app::use_app;
use crate::format::capitalised;
use crate::state::State;
use crate::widgets::Dialog;

const KEYS: [(&str, Sentiment); 3] =
    [("1", Sentiment::Negative), ("2", Sentiment::Neutral), ("3", Sentiment::Positive)];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub posts: Rc<Vec<SampledPost>>,
    pub coder: Coder,
    pub on_close: Callback<()>,
}

/// Posts are labelled in the order drawn and none is skipped, so those done are a random sample too.
fn done(state: &State, posts: &[SampledPost], coder: Coder) -> usize {
    let labels = state.settings.findings.sample.labels_of(coder);
    posts.iter().take_while(|post| labels.contains_key(&post.key)).count()
}

#[component]
pub fn Labelling(Props { posts, coder, on_close }: &Props) -> Html {
    let app = use_app();
    let (all, coder) = (posts.clone(), *coder);
    // `None` takes the last label back.
    let answer = app.on(move |app, label: Option<Sentiment>| {
        let done = done(&app.now(), &all, coder);
        app.change_findings(|findings| {
            let labels = findings.sample.labels_of_mut(coder);
            match label {
                Some(label) => labels.extend(all.get(done).map(|post| (post.key.clone(), label))),
                None => _ = all[..done].last().map(|post| labels.remove(&post.key)),
            }
        });
    });
    let onkeydown = answer.filter_reform(|event: KeyboardEvent| {
        let key = Some(event.key()).filter(|_| {
            !(event.repeat() || event.ctrl_key() || event.meta_key() || event.alt_key())
        })?;
        let label = KEYS.iter().find(|(own, _)| *own == key).map(|&(_, label)| label);
        (label.is_some() || key == "Backspace").then_some(label)
    });
    let done = done(&app, posts, coder);
    let text = use_node_ref();
    use_effect_with((done, text.clone()), |(_, text)| {
        text.cast::<web_sys::Element>().inspect(|text| text.set_scroll_top(0));
    });
    html! {
        <div onkeydown={move |event| _ = onkeydown.emit(event)}>
            <Dialog title="Label the sample" close_label="Done" on_close={on_close.clone()}>
                <progress max={posts.len().to_string()} value={done.to_string()} aria-label="Labelled" />
                <div class="to-label" ref={text} aria-live="polite" tabindex="0">
                    if let Some(post) = posts.get(done) {
                        <p class="muted">
                            { format!("Post {} of {}. How does its author feel", done + 1, posts.len()) }
                            if let Some(target) = &post.target { { " about " }<strong><bdi>{ target }</bdi></strong> }
                            { "?" }
                        </p>
                        <p class="text" dir="auto">{ &post.text }</p>
                    } else {
                        <p>{ "Every post of the sample has its label. Press Done to see the corrected shares." }</p>
                    }
                </div>
                <div class="toolbar">
                    for (key, label) in KEYS {
                        <button class="button" aria-keyshortcuts={key} aria-disabled={(done == posts.len()).then_some("true")}
                            onclick={answer.reform(move |_| Some(label))}><kbd aria-hidden="true">{ key }</kbd>{ capitalised(label.name()) }</button>
                    }
                    <span class="spacer" />
                    <button class="button quiet" aria-keyshortcuts="Backspace" onclick={answer.reform(|_| None)}><kbd aria-hidden="true">{ "⌫" }</kbd>{ "Back" }</button>
                </div>
                <p class="muted">{ "Choose Neutral if there is no opinion, or you cannot tell. You can stop at any time." }</p>
            </Dialog>
        </div>
    }
}
