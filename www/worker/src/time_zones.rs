//! The browser's own time zones, so that the engine need carry none.

use js_sys::{Array, Date, Function, Intl, Object, Reflect};
use sentiloom::ZoneOffsets;
use wasm_bindgen::prelude::*;

pub fn by_name(name: &str) -> Option<ZoneOffsets> {
    let options = Object::new();
    Reflect::set(&options, &"timeZone".into(), &name.into()).ok()?;
    Reflect::set(&options, &"timeZoneName".into(), &"longOffset".into()).ok()?;
    // Called so, an unknown name is an error and not a crash.
    let intl = Reflect::get(&js_sys::global(), &"Intl".into()).ok()?;
    let class: Function = Reflect::get(&intl, &"DateTimeFormat".into()).ok()?.unchecked_into();
    let made = Reflect::construct(&class, &Array::of2(&"en-US".into(), &options)).ok()?;
    let format = made.unchecked_into::<Intl::DateTimeFormat>().format();
    Some(Box::new(move |time| {
        let written = format.call1(&JsValue::NULL, &Date::new(&(1000.0 * time as f64).into()));
        written.ok().and_then(|text| offset_in(&text.as_string()?)).unwrap_or(0)
    }))
}

/// The seconds in "9/26/2016, GMT-04:00".
fn offset_in(written: &str) -> Option<i32> {
    let offset = written.split_once("GMT")?.1;
    let parts = offset.trim_start_matches(['+', '-', '−']).split(':').zip([3600, 60, 1]);
    let seconds = parts.map(|(part, unit)| Some(unit * part.parse::<i32>().ok()?));
    Some(seconds.sum::<Option<i32>>()? * if offset.starts_with('+') { 1 } else { -1 })
}
