//! A place as the fragment of an address: `#tab=trends&scope={"once":true}&work=…`. A browser sends
//! no fragment to any server.

use gloo::utils::window;
use js_sys::{JSON, Object, Reflect};
use serde::Serialize;
use wasm_bindgen::{JsCast, JsValue};

use super::View;

const WORK: &str = "work";

#[derive(Clone, PartialEq)]
pub struct Address {
    pub work: String,
    pub view: View,
}

fn plain(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).expect("a view is plain data")
}

fn stringified(value: &JsValue) -> String {
    JSON::stringify(value).map(String::from).unwrap_or_default()
}

pub(super) fn json(view: &View) -> String {
    stringified(&plain(view))
}

impl Address {
    /// `None` on the first screen, and for a share link.
    pub fn current() -> Option<Self> {
        let (fragment, fields) = (window().location().hash().ok()?, Object::new());
        let mut work = None;
        for (key, text) in fragment.get(1..)?.split('&').filter_map(|part| part.split_once('=')) {
            let text = String::from(js_sys::decode_uri_component(text).ok()?);
            let value = JSON::parse(&text).unwrap_or_else(|_| text.as_str().into());
            Reflect::set(&fields, &key.into(), &value).ok()?;
            work = work.or((key == WORK).then_some(text));
        }
        Some(Self {
            work: work?,
            view: serde_wasm_bindgen::from_value(fields.into()).unwrap_or_default(),
        })
    }

    /// It holds only what differs from the opening view.
    pub(super) fn fragment(&self) -> String {
        let (own, usual) = (plain(&self.view), plain(&View::default()));
        let mut fragment = String::from("#");
        for key in Object::keys(own.unchecked_ref::<Object>()) {
            let [value, usual] =
                [&own, &usual].map(|it| Reflect::get(it, &key).unwrap_or_default());
            if stringified(&value) != stringified(&usual) {
                let text = value.as_string().unwrap_or_else(|| stringified(&value));
                let text = js_sys::encode_uri_component(&text);
                fragment += &format!("{}={text}&", key.as_string().unwrap_or_default());
            }
        }
        format!("{fragment}{WORK}={}", self.work)
    }
}
