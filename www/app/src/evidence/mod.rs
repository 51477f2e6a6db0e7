//! The panel that explains the selection, beside every tab.

mod entry;
mod learned;
mod post;

use sentiloom_protocol::{Evidence, Explain, PostQuery, Selection};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

pub use post::reasons;

use crate::app::{App, use_app, use_call};
use crate::widgets::{Icon, PostList, icon_button, is_focus_lost};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub selection: Selection,
}

#[component]
pub fn EvidencePanel(Props { selection }: &Props) -> Html {
    let app = use_app();
    let evidence = use_call(Explain(selection.clone(), app.view.scope.clone()));
    let panel = use_focus(selection.clone());
    // The button that removed the selection is gone, and took the focus with it.
    use_effect_with(matches!(evidence.as_deref(), Some(None)), {
        let panel = panel.clone();
        move |&is_gone| {
            if is_gone && is_focus_lost() {
                panel.cast::<HtmlElement>().map(|panel| panel.focus());
            }
        }
    });
    let onkeydown = app.on(|app, event: KeyboardEvent| {
        if event.key() == "Escape" {
            app.select(None);
        }
    });
    html! {
        <section class="card evidence" ref={panel} tabindex="-1" aria-label="Evidence" {onkeydown}>
            <div class="close">
                { icon_button(Icon::Close, "Close the evidence", true, app.on(|app, _| app.select(None))) }
            </div>
            { match evidence.as_deref() {
                None => Html::default(),
                Some(Some(Evidence::Entry(evidence))) => entry::of_entry(&app, evidence),
                Some(Some(Evidence::Word(word))) => entry::of_word(&app, word),
                Some(Some(Evidence::Edge(evidence))) => entry::of_edge(&app, evidence),
                Some(Some(Evidence::Post(evidence))) => post::of_post(&app, evidence),
                Some(None) => html! {
                    <>
                        <h2>{ "Not in this result" }</h2>
                        <p class="muted">
                            if let Selection::Entry(form) = selection {
                                { "The lexicon, as it now stands, does not hold “" }<bdi>{ form }</bdi>{ "”." }
                            } else {
                                { "The result, as it now stands, does not hold it." }
                            }
                        </p>
                    </>
                },
            } }
        </section>
    }
}

/// Brings the keyboard to the panel when a button selects something, and back when it closes.
/// The graph keeps the focus, so that its own keys go on working.
#[hook]
fn use_focus(selection: Selection) -> NodeRef {
    let panel = use_node_ref();
    let opener = use_mut_ref(|| None::<HtmlElement>);
    use_effect_with(selection, {
        let (panel, opener) = (panel.clone(), opener.clone());
        move |_| {
            let Some(panel) = panel.cast::<HtmlElement>() else { return };
            panel.set_scroll_top(0);
            let active = gloo::utils::document().active_element();
            if let Some(button) = active.filter(|element| element.tag_name() == "BUTTON") {
                if !panel.contains(Some(&button)) {
                    opener.replace(Some(button.unchecked_into()));
                }
                let _ = panel.focus();
            }
        }
    });
    use_effect_with((), move |()| move || _ = opener.take().map(|opener| opener.focus()));
    panel
}

fn posts_about(app: &App, title: &'static str, selection: Selection) -> Html {
    let query = PostQuery { about: Some(selection), ..PostQuery::default() };
    html! {
        <div class="part">
            <div class="heading">
                <h3 class="eyebrow">{ title }</h3>
                <button class="link" onclick={app.on_show_posts(query.clone())}>{ "Open in Posts" }</button>
            </div>
            <PostList {query} page_size=3 />
        </div>
    }
}
