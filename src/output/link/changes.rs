//! A JSON value as its difference from a usual one, which keeps links short.

use serde_json::Value;

/// Objects with other keys, such as two variants of an enum, are kept whole.
pub fn between(usual: &Value, value: Value) -> Value {
    match (usual, value) {
        (Value::Object(usual), Value::Object(fields)) if usual.keys().eq(fields.keys()) => {
            let changed = fields.into_iter().filter(|(key, field)| usual[key] != *field);
            changed.map(|(key, field)| (key.clone(), between(&usual[&key], field))).collect()
        }
        (_, value) => value,
    }
}

pub fn apply(usual: Value, changes: Value) -> Value {
    match (usual, changes) {
        (Value::Object(mut fields), Value::Object(changes))
            if changes.keys().all(|key| fields.contains_key(key)) =>
        {
            for (key, change) in changes {
                fields[&key] = apply(fields[&key].take(), change);
            }
            Value::Object(fields)
        }
        (_, value) => value,
    }
}
