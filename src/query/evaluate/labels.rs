//! Finds a column of labels, and reads its words, stars or codes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::EvaluationError;
use crate::base::Corpus;
use crate::base::view::{Label, LabelValue, PostId};
use crate::ingest::Column;

/// Room for a scale from 0 to 10 in halves, and a few other values.
pub(super) const MOST_VALUES: usize = 24;

/// Numbers are taken for labels only under a name with one of these parts.
const NAMES: [&str; 9] =
    ["label", "sentiment", "polarity", "class", "gold", "rating", "star", "target", "평점"];

/// The columns that look like labels, the likeliest first.
pub(super) fn columns(corpus: &Corpus) -> Vec<String> {
    let rank = |column: &Column| {
        let values = values(corpus, column)?;
        let known = || values.iter().filter(|value| value.label.is_some());
        let posts: u32 = known().map(|value| value.posts).sum();
        let name = column.name().to_lowercase();
        let is_named = NAMES.iter().any(|part| name.contains(part)) && !name.contains("confidence");
        let has_words = known().any(|value| number(&value.value).is_none());
        let is_mostly_known = 2 * posts > values.iter().map(|value| value.posts).sum();
        // The user can say what its values mean.
        let is_called_label = is_named && (name.contains("label") || name.contains("sentiment"));
        let is_likely = is_mostly_known && (is_named || has_words);
        (is_likely || is_called_label && values.len() > 1)
            .then_some((is_likely, has_words, is_named, posts))
    };
    let mut ranked: Vec<_> =
        corpus.columns().iter().filter_map(|it| Some((rank(it)?, it))).collect();
    ranked.sort_by_key(|&(rank, _)| Reverse(rank));
    ranked.into_iter().map(|(_, column)| column.name().to_owned()).collect()
}

/// The column's values, each with how many of the `asked` posts have it, and each post's label.
pub(super) fn read(
    corpus: &Corpus,
    column: &Column,
    asked: &[PostId],
    meanings: &[(String, Option<Label>)],
) -> Result<(Vec<LabelValue>, Vec<Option<Label>>), EvaluationError> {
    let name = || column.name().to_owned();
    let mut values =
        values(corpus, column).ok_or_else(|| EvaluationError::TooManyValues(name()))?;
    for (value, meaning) in meanings {
        let missing = || EvaluationError::NoSuchValue { column: name(), value: value.clone() };
        let at = position(&values, value).ok_or_else(missing)?;
        values[at].label = *meaning;
    }
    values.iter_mut().for_each(|value| value.posts = 0);
    for &post in asked {
        position(&values, column.get(post)).inspect(|&at| values[at].posts += 1);
    }
    let labels = corpus.posts().map(|post| values[position(&values, column.get(post))?].label);
    let labels = labels.collect();
    Ok((values, labels))
}

/// "Positive" is "positive", and "4.0" is "4".
fn position(values: &[LabelValue], cell: &str) -> Option<usize> {
    let find = |test: &dyn Fn(&str) -> bool| values.iter().position(|it| test(&it.value));
    find(&|value| value.eq_ignore_ascii_case(cell.trim())).or_else(|| {
        let wanted = number(cell)?;
        find(&|value| number(value) == Some(wanted))
    })
}

/// Numbers in rising order, then words. `None` if there are too many.
fn values(corpus: &Corpus, column: &Column) -> Option<Vec<LabelValue>> {
    let mut cells = BTreeMap::<&str, u32>::new();
    for cell in corpus.posts().map(|post| column.get(post).trim()) {
        if !matches!(cell, "" | "NA" | "NaN" | "nan") {
            *cells.entry(cell).or_default() += 1;
        }
        // Leaves room for each value in several spellings.
        if cells.len() > 4 * MOST_VALUES {
            return None;
        }
    }
    let mut values: Vec<LabelValue> = Vec::new();
    for (cell, posts) in cells {
        match position(&values, cell) {
            Some(at) => values[at].posts += posts,
            None => values.push(LabelValue { value: cell.to_owned(), label: named(cell), posts }),
        }
    }
    let order = |it: &LabelValue| number(&it.value).unwrap_or(f32::INFINITY);
    values.sort_by(|a, b| order(a).total_cmp(&order(b)));
    let numbers: Vec<f32> = values.iter().filter_map(|it| number(&it.value)).collect();
    for (value, &number) in values.iter_mut().zip(&numbers) {
        value.label = on_scale(number, numbers[0], numbers[numbers.len() - 1]);
    }
    (values.len() <= MOST_VALUES).then_some(values)
}

pub(super) fn number(cell: &str) -> Option<f32> {
    cell.trim().replace(',', ".").parse().ok().filter(|number: &f32| number.is_finite())
}

pub(super) fn named(cell: &str) -> Option<Label> {
    let cell = cell.trim().to_lowercase();
    let degrees = ["very ", "extremely ", "strongly ", "somewhat ", "slightly "];
    match degrees.iter().find_map(|degree| cell.strip_prefix(degree)).unwrap_or(&cell) {
        "positive" | "pos" | "+" | "fresh" | "긍정" => Some(Label::Positive),
        "negative" | "neg" | "rotten" | "부정" => Some(Label::Negative),
        "neutral" | "neu" | "mixed" | "중립" => Some(Label::Neutral),
        "objective" | "obj" => Some(Label::Objective),
        _ => None,
    }
}

/// Where some numbers are negative, their signs. Else the middle fifth of the smallest usual
/// scale that holds them is neutral. `None` where none does, or one number alone tells no scale.
fn on_scale(number: f32, least: f32, most: f32) -> Option<Label> {
    let scales = [
        (0.0, 1.0),
        (1.0, 2.0),
        (0.0, 2.0),
        (1.0, 3.0),
        (1.0, 5.0),
        (0.0, 4.0),
        (0.0, 5.0),
        (1.0, 10.0),
        (0.0, 10.0),
    ];
    let from_middle = match scales.iter().find(|&&(low, high)| low <= least && most <= high) {
        _ if least == most => return None,
        _ if least < 0.0 => number,
        Some((low, high)) => ((2.0 * number - low - high) / (high - low) * 4.9).trunc(),
        None => return None,
    };
    Some(match from_middle {
        0.0 => Label::Neutral,
        ..0.0 => Label::Negative,
        _ => Label::Positive,
    })
}
