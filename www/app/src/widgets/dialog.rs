//! A modal dialog, open for as long as it is drawn.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    #[prop_or("Close")]
    pub close_label: &'static str,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn Dialog(props: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let opener = gloo::utils::document().active_element();
        let dialog = node.cast::<HtmlDialogElement>().expect("the node is the dialog");
        let _ = dialog.show_modal();
        move || {
            dialog.close();
            if let Some(opener) = opener {
                let _ = opener.unchecked_ref::<HtmlElement>().focus();
            }
        }
    });
    html! {
        <dialog ref={node} class={props.class.clone()} aria-label={&props.title}
            oncancel={props.on_close.reform(|_| ())}>
            <div class="heading">
                <h2>{ &props.title }</h2>
                <button class="button" onclick={props.on_close.reform(|_| ())}>{ props.close_label }</button>
            </div>
            { props.children.clone() }
        </dialog>
    }
}
