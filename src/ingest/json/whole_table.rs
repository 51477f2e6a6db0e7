//! A whole table as one object: the ways in which pandas writes one, and maps of words.

use std::borrow::Cow;

use super::fields::Fields;
use super::keys::Keys;
use super::value::{Json, Object};
use crate::ingest::error::Result;
use crate::ingest::intake::Intake;
use crate::ingest::{lexicon, names, table};

/// An object with more members than this holds rows, whatever lists those have.
const MOST_ENVELOPE_PARTS: usize = 4;

/// False if the object is no such table.
pub fn read(object: &Object, fields: &mut Fields, line: u64, intake: &mut Intake) -> Result<bool> {
    let is_score = |value: Json| {
        table::number(&value.text()).is_some() || lexicon::polarity(&value.text()).is_some()
    };
    let is_named = |key: &str| names::is_text(key) || names::WORD.contains(&key);
    let names_a_column = object.0.iter().any(|(key, values)| {
        let first = values.object().values().chain(values.items()).next();
        is_named(&names::key(key)) && first.is_some_and(Json::is_string)
    });
    let lists_words = |(key, words): &(Cow<str>, Json)| {
        lexicon::polarity(key).is_some() && (words.is_array_of('"') || words.is_array_of(']'))
    };

    if object.get("columns").is_array_of('"') && object.get("data").is_array_of('[') {
        let names = object.get("columns").items();
        for row in object.get("data").items() {
            let cells =
                names.iter().zip(row.items()).map(|(name, cell)| (name.text(), cell.text()));
            fields.push(cells, line, intake)?;
        }
    } else if names_a_column && object.values().all(Json::is_nested) && is_rectangular(object) {
        let columns: Vec<(_, Vec<Json>)> =
            object.0.iter().map(|(name, values)| (name, cells(*values))).collect();
        for row in 0..columns[0].1.len() {
            let cells = columns.iter().map(|(name, cells)| ((*name).clone(), cells[row].text()));
            fields.push(cells, line, intake)?;
        }
    } else if !object.0.is_empty() && object.0.iter().all(lists_words) {
        for (polarity, words) in &object.0 {
            for word in words.items() {
                let cells = [("word".into(), word.text()), ("polarity".into(), polarity.clone())];
                fields.push(cells, line, intake)?;
            }
        }
    } else if !object.0.is_empty() && object.values().all(is_score) {
        for (word, score) in &object.0 {
            let cells = [("word".into(), word.clone()), ("score".into(), score.text())];
            fields.push(cells, line, intake)?;
        }
    } else {
        return Ok(false);
    }
    Ok(true)
}

/// Whether an object keeps rows by their numbers, or by ids.
pub fn holds_rows(object: &Object, keys: &Keys) -> bool {
    let is_row = |(key, value): &&(Cow<str>, Json)| {
        table::number(key).is_some()
            || !keys.of(key).has_role && keys.has_text(&value.object(), true)
    };
    object.values().all(Json::is_object)
        && object.0.iter().filter(is_row).count() * 2 > object.0.len()
        && (object.0.len() > MOST_ENVELOPE_PARTS
            || !object.0.iter().any(|(key, _)| keys.of(key).is_envelope))
}

/// Whether every value is a column of the same rows.
fn is_rectangular(object: &Object) -> bool {
    let is_numbered =
        |value: Json| value.object().0.iter().all(|(key, _)| table::number(key).is_some());
    let mut lengths = object.values().map(|value| cells(value).len());
    let first = lengths.next();
    lengths.all(|length| Some(length) == first) && object.values().all(is_numbered)
}

fn cells(column: Json) -> Vec<Json> {
    column.object().values().chain(column.items()).collect()
}
