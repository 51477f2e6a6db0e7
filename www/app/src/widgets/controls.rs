//! Labelled form controls.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

pub fn value_of(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// A drop-down list of values, each with its name.
pub fn select<T: Clone + PartialEq + 'static>(
    label: impl Into<AttrValue>,
    options: impl IntoIterator<Item = (T, String)>,
    current: &T,
    on_change: Callback<T>,
) -> Html {
    let (values, names): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let chosen = values.iter().position(|value| value == current);
    let on_change = on_change.reform(move |index: usize| values[index].clone());
    html! { <Select label={label.into()} {names} {chosen} {on_change} /> }
}

/// Options for `select`: none of the values, and then each of them.
pub fn or_none<T: Clone>(
    none: &str,
    values: &[T],
    name: impl Fn(&T) -> String,
) -> Vec<(Option<T>, String)> {
    let values = values.iter().map(|value| (Some(value.clone()), name(value)));
    std::iter::once((None, none.to_owned())).chain(values).collect()
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    label: AttrValue,
    names: Vec<String>,
    chosen: Option<usize>,
    on_change: Callback<usize>,
}

#[component]
fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    let (element, chosen) = (node.clone(), props.chosen);
    // The `selected` attribute is ignored once the user has touched the list.
    use_effect(move || {
        if let Some(select) = element.cast::<HtmlSelectElement>() {
            select.set_selected_index(chosen.map_or(-1, |index| index as i32));
        }
    });
    let onchange = props.on_change.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    html! {
        <label class="field">
            <span>{ &props.label }</span>
            <select ref={node} aria-label={&props.label} {onchange}>
                for name in &props.names { <option>{ name }</option> }
            </select>
        </label>
    }
}

pub fn check(label: &'static str, checked: bool, on_change: Callback<bool>) -> Html {
    let onchange = on_change.reform(move |_| !checked);
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{ label }</label> }
}

/// A box that reports its text as it is typed.
pub fn search(label: &'static str, value: &str, on_input: Callback<String>) -> Html {
    let oninput = on_input.reform(|event: InputEvent| value_of(&event));
    html! {
        <label class="field grow">
            <span>{ label }</span>
            <input type="search" value={value.to_owned()} spellcheck="false" {oninput} />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct TextProps {
    pub label: AttrValue,
    pub value: String,
    #[prop_or_default]
    pub placeholder: &'static str,
    pub on_change: Callback<String>,
}

/// A box that reports its text when the user leaves it, and is not redrawn under their hands.
#[component]
pub fn Text(props: &TextProps) -> Html {
    let typed = use_state(|| None::<String>);
    let value = (*typed).clone().unwrap_or_else(|| props.value.clone());
    let setter = typed.setter();
    let oninput = move |event: InputEvent| setter.set(Some(value_of(&event)));
    let onchange = props.on_change.reform(move |event: Event| {
        let text = value_of(&event);
        typed.set(None);
        text
    });
    html! {
        <label class="field grow">
            <span>{ &props.label }</span>
            <input type="text" {value} placeholder={props.placeholder} spellcheck="false" {oninput} {onchange} />
        </label>
    }
}

pub fn split_list(text: &str) -> Vec<String> {
    text.split(',').map(str::trim).filter(|item| !item.is_empty()).map(str::to_owned).collect()
}
