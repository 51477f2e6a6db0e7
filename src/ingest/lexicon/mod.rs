//! Lexicons and lists of related words, read from a table's rows.

mod format;
mod recognise;
mod report;

use std::collections::BTreeMap;

pub(super) use format::polarity;
pub(super) use report::report;

use super::error::{ReadError, Result};
use super::intake::Intake;
use super::table::{Layout, Row, Sample, composed, is_comment};
use crate::base::WordList;
use crate::base::view::{Content, SkipReason};
use format::{Format, Value};

/// With this many scores and none below zero, the scale's middle cannot be zero.
const MANY_SCORES: usize = 20;
/// Fewer may all be praise, unless the highest is this many times the lowest, as on a scale of stars.
const WIDE_SPREAD: f32 = 2.0;

pub(super) struct WordReader {
    format: Format,
    /// In the file's order. A word may stand several times, once for each of its senses.
    entries: Vec<(String, Value)>,
    related: Vec<(String, Vec<String>)>,
}

impl WordReader {
    /// `None` if the table holds posts.
    pub fn recognise(
        layout: &Layout,
        sample: &Sample,
        intake: &mut Intake,
    ) -> Result<Option<Self>> {
        match recognise::recognise(layout, sample, &intake.receipt.name(), intake.is_lexicon) {
            Some(format) => {
                let receipt = &mut intake.receipt;
                receipt.format = format.name().to_owned();
                receipt.content = match format {
                    Format::Related => Content::RelatedWords,
                    _ => Content::Lexicon,
                };
                Ok(Some(Self { format, entries: Vec::new(), related: Vec::new() }))
            }
            None if intake.is_lexicon => Err(ReadError::NotALexicon),
            None => Ok(None),
        }
    }

    pub fn push(&mut self, row: &Row, intake: &mut Intake) -> Result<()> {
        let owned = |word: &str| composed(word).into_owned();
        let outcome = if self.format == Format::Related {
            let relatives = row.get(1).split(',').map(str::trim).filter(|word| !word.is_empty());
            let list = (owned(row.get(0)), relatives.map(owned).collect::<Vec<_>>());
            let is_whole = !list.0.is_empty() && !list.1.is_empty();
            is_whole.then(|| self.related.push(list)).ok_or(SkipReason::Malformed)
        } else if row.width() == 1 && is_comment(row.get(0)) {
            Err(SkipReason::Title)
        } else {
            self.format.read(row, &mut |word, value| self.entries.push((owned(word), value)))
        };
        match outcome {
            Ok(()) => intake.keep(row.cells.size() + size_of::<(String, Value)>())?,
            Err(reason) => intake.skip(reason, row.line),
        }
        Ok(())
    }

    pub fn finish(self, intake: &mut Intake) -> Result<()> {
        if !self.related.is_empty() {
            intake.loaded.related_words.get_or_insert_default().lists.extend(self.related);
            return Ok(());
        }
        let scale = self.scale().inspect_err(|_| {
            intake.receipt.content = Content::Nothing;
        })?;
        if scale > 1.0 {
            intake.note(format!("Scores were divided by {scale}, to run from −1 to 1."));
        }
        let mut places = BTreeMap::new();
        let mut senses: Vec<(&str, f32, f32)> = Vec::new();
        for (word, value) in &self.entries {
            let place = *places.entry(word).or_insert_with(|| {
                senses.push((word, 0.0, 0.0));
                senses.len() - 1
            });
            senses[place].1 += match value {
                Value::Score(score) => score / scale,
                Value::Unit(value) => *value,
            };
            senses[place].2 += 1.0;
        }
        let entries: Vec<_> =
            senses.into_iter().map(|(word, sum, count)| (word.to_owned(), sum / count)).collect();
        if !entries.is_empty() {
            intake.loaded.lexicons.push(WordList { name: intake.receipt.name(), entries });
        }
        Ok(())
    }

    /// The whole number that bounds the scores: 4 for VADER, 5 for AFINN, 2 for KNU.
    fn scale(&self) -> Result<f32> {
        let scores = self.entries.iter().filter_map(|(_, value)| match value {
            Value::Score(score) => Some(*score),
            Value::Unit(_) => None,
        });
        let least = scores.clone().fold(f32::INFINITY, f32::min);
        let most = scores.clone().fold(f32::NEG_INFINITY, f32::max);
        let count = scores.count();
        let is_unsigned = least >= 0.0 && (count >= MANY_SCORES || most >= WIDE_SPREAD * least);
        if is_unsigned && most > least && count == self.entries.len() {
            return Err(ReadError::UnsignedScores(least, most));
        }
        Ok(most.max(-least).ceil().max(1.0))
    }
}
