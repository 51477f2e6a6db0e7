//! A drawing as part of the page, at the width that the page has for it.

use sentiloom::graph::{Drawing, FONT_FAMILY, Paint, Palette, Shape, Text};
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use super::{Icon, icon};
use crate::state::State;

impl State {
    pub fn palette(&self) -> &'static Palette {
        if self.dark { &Palette::DARK } else { &Palette::LIGHT }
    }
}

/// The width of an element that is always drawn; `None` until it has been measured.
#[hook]
pub fn use_width() -> (NodeRef, Option<f32>) {
    let (node, width) = (use_node_ref(), use_state_eq(|| None));
    let setter = width.setter();
    use_effect_with(node.clone(), |node| {
        let element = node.cast::<Element>().expect("the element is always drawn");
        let measured = element.clone();
        let on_resize = Closure::<dyn Fn()>::new(move || {
            setter.set(Some(measured.client_width() as f32).filter(|&width| width > 0.0));
        });
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        observer.iter().for_each(|observer| observer.observe(&element));
        move || {
            observer.iter().for_each(ResizeObserver::disconnect);
            drop(on_resize);
        }
    });
    (node, *width)
}

pub fn save_button(format: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button class="button small" aria-label={format!("Save the chart as {format}")} {onclick}>
            { icon(Icon::Download) }{ format }
        </button>
    }
}

pub fn picture(drawing: &Drawing, label: String) -> Html {
    let [width, height] = drawing.size;
    let shape = |Shape { path, paint, colour, opacity }: &Shape| {
        let (d, colour, opacity) = (path.clone(), colour.to_string(), opacity.to_string());
        match paint {
            Paint::Fill => html! { <path {d} fill={colour} {opacity} /> },
            Paint::Stroke { width, .. } => {
                html! { <path {d} fill="none" stroke={colour} stroke-width={width.to_string()} {opacity} /> }
            }
        }
    };
    let text = |Text { text, at: [x, y], size, colour, .. }: &Text| {
        html! { <text x={x.to_string()} y={y.to_string()} font-size={size.to_string()} fill={colour.to_string()}>{ text }</text> }
    };
    html! {
        <svg class="picture" viewBox={format!("0 0 {width} {height}")} role="img" aria-label={label} font-family={FONT_FAMILY}>
            <g>{ for drawing.shapes.iter().map(shape) }</g>
            <g>{ for drawing.texts.iter().map(text) }</g>
        </svg>
    }
}
