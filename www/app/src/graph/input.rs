//! Mouse, touch and keyboard on the stage.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use sentiloom::graph::Part;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};
use yew::Callback;

use super::stage::{Handle, Stage};

pub const ZOOM_STEP: f32 = 1.4;
const PAN_STEP: f32 = 60.0;
/// A press that moves fewer pixels than this is a click.
const CLICK_TRAVEL: f32 = 5.0;

#[derive(Clone, Copy)]
pub enum Intent {
    Select(Option<Part>),
    /// Show this node with its neighbours alone.
    Focus(usize),
}

/// The pointers that are down, and what the first of them landed on.
#[derive(Default)]
struct Gesture {
    pointers: Vec<(i32, [f32; 2])>,
    target: Option<Part>,
    travel: f32,
}

type Handler = fn(&mut Stage, &mut Gesture, &Event) -> Option<Intent>;

pub fn listen(stage: &Handle, on_intent: Callback<Intent>) -> Vec<EventListener> {
    let handlers: [(&str, Handler); 7] = [
        ("pointerdown", press),
        ("pointermove", slide),
        ("pointerup", release),
        ("pointercancel", abandon),
        ("pointerleave", abandon),
        ("wheel", wheel),
        ("keydown", key),
    ];
    let element = stage.read(|stage| stage.element.clone());
    let gesture = Rc::new(RefCell::new(Gesture::default()));
    let listeners = handlers.into_iter().map(|(name, handler)| {
        let (stage, gesture, on_intent) = (stage.clone(), gesture.clone(), on_intent.clone());
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&element, name, options, move |event| {
            let intent = stage.change(|stage| handler(stage, &mut gesture.borrow_mut(), event));
            intent.into_iter().for_each(|intent| on_intent.emit(intent));
        })
    });
    listeners.collect()
}

fn pixel(event: &Event) -> [f32; 2] {
    let event = event.unchecked_ref::<MouseEvent>();
    [event.offset_x() as f32, event.offset_y() as f32]
}

fn press(stage: &mut Stage, gesture: &mut Gesture, event: &Event) -> Option<Intent> {
    let pointer = event.unchecked_ref::<PointerEvent>();
    if pointer.button() == 0 {
        let _ = stage.element.set_pointer_capture(pointer.pointer_id());
        (gesture.target, gesture.travel) = match gesture.pointers[..] {
            [] => (stage.scene.pick(pixel(event), &stage.camera), 0.0),
            _ => (None, f32::INFINITY),
        };
        gesture.pointers.push((pointer.pointer_id(), pixel(event)));
    }
    None
}

fn slide(stage: &mut Stage, gesture: &mut Gesture, event: &Event) -> Option<Intent> {
    let (id, now) = (event.unchecked_ref::<PointerEvent>().pointer_id(), pixel(event));
    let Some(at) = gesture.pointers.iter().position(|pointer| pointer.0 == id) else {
        stage.point_at(stage.scene.pick(now, &stage.camera));
        return None;
    };
    let before = std::mem::replace(&mut gesture.pointers[at].1, now);
    let moved = [now[0] - before[0], now[1] - before[1]];
    gesture.travel += moved[0].abs() + moved[1].abs();
    let other = gesture.pointers.iter().find(|pointer| pointer.0 != id);
    match (other, gesture.target) {
        (Some(&(_, held)), _) => {
            let gap = |finger: [f32; 2]| (finger[0] - held[0]).hypot(finger[1] - held[1]).max(1.0);
            stage.zoom(gap(now) / gap(before), Some(held));
        }
        _ if gesture.travel < CLICK_TRAVEL => {}
        // A new network may have come since the press.
        (None, Some(Part::Node(node))) if node < stage.scene.radii.len() => stage.drag(node, moved),
        (None, _) => stage.pan(moved),
    }
    None
}

fn release(stage: &mut Stage, gesture: &mut Gesture, event: &Event) -> Option<Intent> {
    let was_click = gesture.pointers.len() == 1 && gesture.travel < CLICK_TRAVEL;
    abandon(stage, gesture, event);
    was_click.then(|| Intent::Select(stage.scene.pick(pixel(event), &stage.camera)))
}

fn abandon(stage: &mut Stage, gesture: &mut Gesture, event: &Event) -> Option<Intent> {
    let id = event.unchecked_ref::<PointerEvent>().pointer_id();
    gesture.pointers.retain(|pointer| pointer.0 != id);
    stage.point_at(None);
    None
}

fn wheel(stage: &mut Stage, _: &mut Gesture, event: &Event) -> Option<Intent> {
    event.prevent_default();
    let wheel = event.unchecked_ref::<WheelEvent>();
    // A pinch on a touchpad comes as small turns with the control key.
    let rate = if wheel.ctrl_key() { 0.01 } else { 0.0025 };
    stage.zoom((-wheel.delta_y() as f32 * rate).clamp(-0.5, 0.5).exp(), Some(pixel(event)));
    None
}

fn key(stage: &mut Stage, _: &mut Gesture, event: &Event) -> Option<Intent> {
    let event = event.unchecked_ref::<KeyboardEvent>();
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    let mut intent = None;
    match event.key().as_str() {
        "ArrowLeft" => arrow(stage, [-1.0, 0.0], event.shift_key()),
        "ArrowRight" => arrow(stage, [1.0, 0.0], event.shift_key()),
        "ArrowUp" => arrow(stage, [0.0, -1.0], event.shift_key()),
        "ArrowDown" => arrow(stage, [0.0, 1.0], event.shift_key()),
        "+" | "=" => stage.zoom(ZOOM_STEP, None),
        "-" => stage.zoom(1.0 / ZOOM_STEP, None),
        "0" => stage.fit(),
        "Enter" | " " => intent = stage.cursor().map(|node| Intent::Select(Some(Part::Node(node)))),
        "n" | "N" => intent = stage.cursor().map(Intent::Focus),
        "Escape" => {
            stage.point_at(None);
            intent = Some(Intent::Select(None));
        }
        _ => return None,
    }
    event.prevent_default();
    intent
}

fn arrow(stage: &mut Stage, direction: [f32; 2], pans: bool) {
    if pans {
        return stage.pan(direction.map(|part| -part * PAN_STEP));
    }
    let next = match stage.cursor() {
        Some(node) => stage.scene.step(node, direction),
        None => (!stage.scene.radii.is_empty()).then_some(0),
    };
    if let Some(node) = next {
        stage.point_at(Some(Part::Node(node)));
        stage.reveal(node);
    }
}
