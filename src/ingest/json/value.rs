//! JSON that is parsed only as deep as it is looked at. Numbers keep their digits.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

/// The source of one valid value.
#[derive(Clone, Copy)]
pub struct Json<'a>(pub &'a str);

#[derive(Default)]
pub struct Object<'a>(pub Vec<(Cow<'a, str>, Json<'a>)>);

impl<'a> Json<'a> {
    pub const NULL: Self = Self("null");

    pub fn is_null(self) -> bool {
        self.0 == "null"
    }

    pub fn is_string(self) -> bool {
        self.0.starts_with('"')
    }

    pub fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub fn is_array(self) -> bool {
        self.0.starts_with('[')
    }

    pub fn is_nested(self) -> bool {
        self.0.starts_with(['{', '['])
    }

    /// Whether this is an array whose first item starts with `mark`.
    pub fn is_array_of(self, mark: char) -> bool {
        self.0.strip_prefix('[').is_some_and(|items| items.trim_start().starts_with(mark))
    }

    pub fn or(self, other: Self) -> Self {
        if self.is_null() || self.0 == "\"\"" { other } else { self }
    }

    /// Empty if this is not an object.
    pub fn object(self) -> Object<'a> {
        if self.is_object() {
            serde_json::from_str(self.0).unwrap_or_default()
        } else {
            Object::default()
        }
    }

    pub fn get(self, key: &str) -> Self {
        self.object().get(key)
    }

    /// Empty if this is not an array.
    pub fn items(self) -> Vec<Self> {
        if self.is_array() { serde_json::from_str(self.0).unwrap_or_default() } else { Vec::new() }
    }

    /// As `items`, but parsed one at a time, and as far as a cut array goes.
    pub fn each(self) -> impl Iterator<Item = Self> {
        let mut rest = self.0.strip_prefix('[');
        std::iter::from_fn(move || {
            let text = rest.take()?;
            let mut values = serde_json::Deserializer::from_str(text).into_iter();
            let item = values.next()?.ok()?;
            rest = text[values.byte_offset()..].trim_start().strip_prefix(',');
            Some(item)
        })
    }

    /// A string's content, nothing for null, and the source of anything else.
    pub fn text(self) -> Cow<'a, str> {
        match self.0.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            None if self.is_null() => Cow::Borrowed(""),
            None => Cow::Borrowed(self.0),
            Some(content) if memchr::memchr(b'\\', content.as_bytes()).is_none() => content.into(),
            Some(_) => {
                let mut json = serde_json::Deserializer::from_str(self.0);
                json.deserialize_bytes(LossyString).unwrap_or_default().into()
            }
        }
    }
}

impl<'a> Object<'a> {
    /// Null if there is no such key.
    #[inline]
    pub fn get(&self, key: &str) -> Json<'a> {
        self.0.iter().find(|(own, _)| own == key).map_or(Json::NULL, |&(_, value)| value)
    }

    #[inline]
    pub fn has(&self, key: &str) -> bool {
        !self.get(key).is_null()
    }

    pub fn text(&self, key: &str) -> Cow<'a, str> {
        self.get(key).text()
    }

    pub fn values(&self) -> impl Iterator<Item = Json<'a>> + Clone {
        self.0.iter().map(|&(_, value)| value)
    }
}

impl<'de> Deserialize<'de> for Json<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <&RawValue>::deserialize(deserializer).map(|raw| Self(raw.get()))
    }
}

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Object(Vec::with_capacity(16)))
    }
}

impl<'de> Visitor<'de> for Object<'de> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry::<Json, Json>()? {
            self.0.push((key.text(), value));
        }
        Ok(self)
    }
}

/// Read as bytes, a string may hold half an emoji, as one cut to length in JavaScript does.
struct LossyString;

impl Visitor<'_> for LossyString {
    type Value = String;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a string")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
        Ok(str::from_utf8(bytes)
            .map_or_else(|_| String::from_utf8_lossy(bytes).into(), String::from))
    }
}
