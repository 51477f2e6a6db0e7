//! A pill that says what is chosen, and opens a panel to choose in.

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, Node};
use yew::prelude::*;

use super::{Icon, icon};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    /// `None` while nothing is chosen.
    pub value: Option<String>,
    pub on_clear: Callback<()>,
    /// A press on anything of the class `closes` closes the panel.
    pub children: Html,
}

#[component]
pub fn Menu(Props { label, value, on_clear, children }: &Props) -> Html {
    let is_open = use_state_eq(|| false);
    let (whole, pill) = (use_node_ref(), use_node_ref());
    use_effect_with(*is_open, {
        let (whole, setter) = (whole.clone(), is_open.setter());
        move |&is_open| {
            let listeners =
                ["pointerdown", "focusin"].into_iter().filter(|_| is_open).map(|name| {
                    let (whole, setter) = (whole.clone(), setter.clone());
                    EventListener::new(&gloo::utils::document(), name, move |event| {
                        let target = event.target().and_then(|it| it.dyn_into::<Node>().ok());
                        setter
                            .set(whole.get().is_some_and(|whole| whole.contains(target.as_ref())));
                    })
                });
            let listeners: Vec<_> = listeners.collect();
            move || drop(listeners)
        }
    });
    let close = Callback::from({
        let (pill, setter) = (pill.clone(), is_open.setter());
        move |()| {
            pill.cast::<HtmlElement>().map(|pill| pill.focus());
            setter.set(false);
        }
    });
    let close_if = |wanted: bool| wanted.then_some(());
    let onkeydown =
        close.filter_reform(move |event: KeyboardEvent| close_if(event.key() == "Escape"));
    let on_press = close.filter_reform(move |event: MouseEvent| {
        close_if(event.target_dyn_into::<Element>()?.closest(".closes").ok()?.is_some())
    });
    let clear = on_clear.reform(move |_| close.emit(()));
    let toggle = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };
    html! {
        <div class="menu" ref={whole} onkeydown={move |event| _ = onkeydown.emit(event)}>
            <span class={classes!("pill", value.is_some().then_some("set"))}>
                <button ref={pill} aria-expanded={is_open.to_string()} onclick={toggle}
                    aria-label={value.as_ref().map(|value| format!("{label}: {value}"))}>
                    <bdi>{ value.clone().unwrap_or_else(|| label.to_string()) }</bdi>
                    if value.is_none() { { icon(Icon::Down) } }
                </button>
                if value.is_some() {
                    <button aria-label={format!("Clear {label}")} onclick={clear}>{ icon(Icon::Close) }</button>
                }
            </span>
            if *is_open {
                <div class="panel" role="group" aria-label={label} tabindex="-1" onclick={move |event| _ = on_press.emit(event)}>
                    { children.clone() }
                </div>
            }
        </div>
    }
}

/// One of several, of which a press chooses one and closes the menu.
pub fn choice(name: String, is_chosen: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button class="choice closes" aria-pressed={is_chosen.to_string()} {onclick}><bdi>{ name }</bdi></button> }
}

/// A filter that a press takes away.
pub fn removable(name: String, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <span class="pill set">
            <button title="Remove this filter" {onclick}><bdi>{ name }</bdi>{ icon(Icon::Close) }</button>
        </span>
    }
}
