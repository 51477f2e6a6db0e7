//! The frame round the stage: zoom, image exports and the legend.

use std::rc::Rc;

use gloo::events::EventListener;
use sentiloom::graph::{Key, Palette, Part, caption};
use sentiloom::view::{Frame, Network, NetworkSubject};
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;
use yew::prelude::*;

use super::input::{self, Intent, ZOOM_STEP};
use super::stage::{Handle, Stage};
use super::{describe, image};
use crate::app::use_app;
use crate::state::Selection;
use crate::widgets::{Icon, icon, icon_button};

const KEYS: &str = "Arrow keys move from entry to entry, Enter selects one, and N shows its \
    neighbours. Shift and an arrow pans, plus and minus zoom, and 0 shows everything.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub network: Rc<Network>,
    pub selection: Option<Selection>,
    pub frame: Frame,
    pub on_select: Callback<Option<Selection>>,
    pub on_focus: Callback<Option<Selection>>,
    /// Buttons to put beside the picture's own.
    pub children: Html,
}

const TITLE: &str = "Sentiment expressions and their networks";

/// What the camera sees, on white, with its legend.
fn figure(stage: &Stage) -> sentiloom::graph::Drawing {
    stage.scene.figure(&stage.camera, &Palette::LIGHT)
}

/// The stage, with what keeps it listening.
struct Mounted {
    stage: Handle,
    observer: Option<ResizeObserver>,
    _on_resize: Closure<dyn Fn()>,
    _listeners: Vec<EventListener>,
}

impl Mounted {
    fn new(stage: Handle, on_intent: Callback<Intent>) -> Self {
        let resized = stage.clone();
        let on_resize = Closure::<dyn Fn()>::new(move || resized.change(Stage::resize));
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        observer.iter().for_each(|observer| stage.read(|stage| observer.observe(&stage.element)));
        Self {
            _listeners: input::listen(&stage, on_intent),
            stage,
            observer,
            _on_resize: on_resize,
        }
    }
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.observer.iter().for_each(ResizeObserver::disconnect);
    }
}

#[component]
pub fn NetworkView(props: &Props) -> Html {
    let palette = if use_app().dark { &Palette::DARK } else { &Palette::LIGHT };
    let (element, readout) = (use_node_ref(), use_node_ref());
    let mounted = use_mut_ref(|| None::<Mounted>);

    // The stage's listeners outlive a render, so they look up the latest handler.
    let on_intent = use_mut_ref(Callback::<Intent>::noop);
    on_intent.replace(intent_handler(props));
    use_effect_with((element.clone(), readout.clone()), {
        let mounted = mounted.clone();
        move |(element, readout)| {
            let stage = element.cast().zip(readout.cast()).map(|(a, b)| Handle::new(a, b));
            let on_intent = Callback::from(move |intent| {
                let handler = on_intent.borrow().clone();
                handler.emit(intent);
            });
            mounted.replace(stage.map(|stage| Mounted::new(stage, on_intent)));
            move || drop(mounted.take())
        }
    });
    let act = Callback::from(move |action: Box<dyn FnOnce(&mut Stage)>| {
        mounted.borrow().as_ref().map(|mounted| mounted.stage.change(action)).unwrap_or_default()
    });
    use_effect_with(props.network.clone(), {
        let act = act.clone();
        move |network| {
            let network = (**network).clone();
            act.emit(Box::new(|stage| stage.show(network)));
        }
    });
    use_effect_with((props.network.clone(), props.selection.clone(), palette), {
        let act = act.clone();
        move |&(ref network, ref selection, palette)| {
            let part = selection.as_ref().and_then(|selection| describe::find(network, selection));
            act.emit(Box::new(move |stage| {
                stage.palette = palette;
                stage.select(part);
            }));
        }
    });

    use_effect_with((props.selection.is_some(), props.frame, props.network.clone()), {
        let element = element.clone();
        move |&(is_selected, frame, _)| {
            // On a phone the evidence is a sheet over the lower part of the screen.
            if is_selected && frame == Frame::Tall {
                element.cast::<web_sys::Element>().inspect(|stage| stage.scroll_into_view());
            }
        }
    });

    let on = |action: fn(&mut Stage)| act.reform(move |_: MouseEvent| Box::new(action));
    let key = |key: Key| {
        let svg = js_sys::encode_uri_component(&key.swatch(palette).svg(""));
        html! { <li><img alt="" src={format!("data:image/svg+xml,{}", String::from(svg))} />{ key.name() }</li> }
    };
    html! {
        <>
            <div class="network-actions">
                { props.children.clone() }
                <p class="readout" ref={readout} role="status" />
                { icon_button(Icon::Plus, "Zoom in", true, on(|stage| stage.zoom(ZOOM_STEP, None))) }
                { icon_button(Icon::Minus, "Zoom out", true, on(|stage| stage.zoom(1.0 / ZOOM_STEP, None))) }
                { icon_button(Icon::Fit, "Fit to the frame", true, on(Stage::fit)) }
                <button class="button quiet" aria-label="Download as PNG" onclick={on(|stage| image::save_png(&figure(stage), "networks"))}>{ icon(Icon::Download) }{ "PNG" }</button>
                <button class="button quiet" aria-label="Download as SVG" onclick={on(|stage| image::save_svg(&figure(stage), "networks", TITLE))}>{ icon(Icon::Download) }{ "SVG" }</button>
            </div>
            <div class={classes!("network-frame", (props.frame == Frame::Tall).then_some("tall"))}>
                <div class="stage" ref={element} tabindex="0" role="application"
                    aria-label="Picture of the networks" aria-describedby="network-keys" />
                <p class="keys muted" id="network-keys">{ KEYS }</p>
                if props.network.nodes.is_empty() {
                    <p class="empty muted">{ why_empty(&props.network) }</p>
                }
            </div>
            <ul class="network-legend" aria-label="Legend">{ for Key::of(&props.network).into_iter().map(key) }</ul>
            <p class="network-caption muted">{ caption(&props.network) }</p>
        </>
    }
}

fn intent_handler(props: &Props) -> Callback<Intent> {
    let network = props.network.clone();
    let (on_select, on_focus) = (props.on_select.clone(), props.on_focus.clone());
    Callback::from(move |intent| match intent {
        Intent::Select(part) => {
            on_select.emit(part.map(|part| describe::selection(&network, part)))
        }
        Intent::Focus(node) => on_focus.emit(Some(describe::selection(&network, Part::Node(node)))),
    })
}

fn why_empty(network: &Network) -> &'static str {
    match (network.subject, network.total_edges) {
        (NetworkSubject::Chosen, _) => "Find an entry, and it is added to the picture.",
        (NetworkSubject::Features, _) => "These posts have too few opinions on the same things.",
        (_, 0) => {
            "This network has no edges. They come from expressions that share posts, so try more posts."
        }
        _ => "No edge passes these filters. Loosen one to see some.",
    }
}
