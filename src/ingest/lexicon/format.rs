//! The shapes that lexicons come in, and which of their rows are sentiment words.

use crate::base::formulas::unguard;
use crate::base::view::SkipReason;
use crate::ingest::table::{Row, number};

#[derive(Clone, Copy)]
pub enum Value {
    /// On the file's own scale.
    Score(f32),
    /// From −1 to 1.
    Unit(f32),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Mpqa,
    SentiWordNet,
    GeneralInquirer {
        word: usize,
        positive: usize,
        negative: usize,
    },
    /// A row for each word and emotion.
    Nrc,
    /// A column for each polarity, as NRC's wide form and Loughran and McDonald's list have.
    Flags {
        word: usize,
        positive: usize,
        negative: usize,
    },
    /// Words of one polarity, as Hu and Liu's.
    List {
        sign: f32,
    },
    /// What Sentiloom exports.
    Exported {
        word: usize,
        polarity: usize,
        probability: usize,
    },
    /// A score or a polarity for each word: VADER, AFINN, KNU, or a user's own.
    Table {
        word: usize,
        value: usize,
        polarity: Option<usize>,
    },
    Related,
}

impl Format {
    pub fn name(self) -> &'static str {
        match self {
            Self::Mpqa => "MPQA subjectivity lexicon",
            Self::SentiWordNet => "SentiWordNet",
            Self::GeneralInquirer { .. } => "General Inquirer",
            Self::Nrc => "NRC emotion lexicon",
            Self::List { sign } if sign > 0.0 => "List of positive words",
            Self::List { .. } => "List of negative words",
            Self::Exported { .. } => "Sentiloom lexicon",
            Self::Flags { .. } | Self::Table { .. } => "Table of words and polarities",
            Self::Related => "Related words",
        }
    }

    /// Gives `add` a row's words, or says why it has none. MPQA, SentiWordNet and the General
    /// Inquirer are selected from as Chen et al. 2012 describe under "Collecting Root Words".
    pub fn read(self, row: &Row, add: &mut dyn FnMut(&str, Value)) -> Result<(), SkipReason> {
        use SkipReason::{Malformed, NoPolarity};
        let (word, value) = match self {
            Self::Mpqa => {
                let field = |name| row.get(0).split(' ').find_map(|field| field.strip_prefix(name));
                let sign = field("priorpolarity=").and_then(polarity).ok_or(Malformed)?;
                let strength = if field("type=") == Some("strongsubj") { 1.0 } else { 0.5 };
                (field("word1=").ok_or(Malformed)?, Value::Unit(sign * strength))
            }
            Self::SentiWordNet => {
                let (positive, negative) = synset(row).ok_or(Malformed)?;
                if positive.max(negative) <= 0.75 && (positive - negative).abs() <= 0.5 {
                    return Err(NoPolarity);
                }
                for term in row.get(4).split_whitespace() {
                    add(&without_sense(term).replace('_', " "), Value::Unit(positive - negative));
                }
                return Ok(());
            }
            Self::GeneralInquirer { word, positive, negative } => {
                let value = flagged(row, positive, negative)?;
                (&*without_sense(row.get(word)).to_lowercase(), value)
            }
            Self::Flags { word, positive, negative } => {
                (row.get(word), flagged(row, positive, negative)?)
            }
            Self::Nrc => {
                let is_flagged = number(row.get(2)).ok_or(Malformed)? == 1.0;
                let sign = polarity(row.get(1)).filter(|_| is_flagged);
                (row.get(0), Value::Unit(sign.ok_or(NoPolarity)?))
            }
            Self::List { sign } => {
                let words = row.get(0).split(',').map(str::trim).filter(|word| !word.is_empty());
                words.for_each(|word| add(word, Value::Unit(sign)));
                return Ok(());
            }
            Self::Exported { word, polarity: sign, probability } => {
                // The polarity rules, since it is what a user edits. A row typed in has no figure.
                let sign = polarity(row.get(sign)).ok_or(Malformed)?;
                let probability = number(row.get(probability)).filter(|p| (0.0..=1.0).contains(p));
                let strength = probability.map_or(1.0, |p| (2.0 * p - 1.0).abs() as f32);
                (unguard(row.get(word)), Value::Unit(sign * strength.max(f32::EPSILON)))
            }
            // A space stands for the tab, in typed lists and in one line of KNU's.
            Self::Table { word: 0, value: 1, .. } if row.cells.len() == 1 => {
                let (word, score) = row.get(0).rsplit_once(' ').ok_or(Malformed)?;
                // "good = 2" and "good: 2", but not the face in "(: 2".
                let bare = word.trim_end_matches([' ', '=', ':']);
                let is_word = bare.chars().filter(|c| c.is_alphabetic()).count() > 1;
                (if is_word { bare } else { word }, value(score).ok_or(Malformed)?)
            }
            Self::Table { word, value: column, polarity: sign } => {
                let sign = sign.and_then(|sign| polarity(row.get(sign)));
                let value = match (value(row.get(column)), sign) {
                    (Some(Value::Score(score)), Some(sign)) => Value::Score(sign * score.abs()),
                    (value, sign) => {
                        value.or(sign.map(Value::Unit)).ok_or(match row.get(column) {
                            emotion if is_emotion(emotion) => NoPolarity,
                            _ => Malformed,
                        })?
                    }
                };
                (unguard(row.get(word)), value)
            }
            Self::Related => return Err(NoPolarity),
        };
        if word.is_empty() {
            return Err(SkipReason::NoText);
        }
        add(word, value);
        Ok(())
    }
}

/// The sign that a word such as "negative" stands for.
pub fn polarity(cell: &str) -> Option<f32> {
    let is = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(cell));
    if is(&["positive", "pos", "positiv", "+", "긍정"]) {
        Some(1.0)
    } else if is(&["negative", "neg", "negativ", "-", "−", "부정"]) {
        Some(-1.0)
    } else {
        is(&["neutral", "neu", "both", "중립"]).then_some(0.0)
    }
}

pub fn value(cell: &str) -> Option<Value> {
    let score = number(cell).map(|score| score as f32).filter(|score| score.abs() <= 1e6);
    score.map(Value::Score).or(polarity(cell).map(Value::Unit))
}

fn flagged(row: &Row, positive: usize, negative: usize) -> Result<Value, SkipReason> {
    // Loughran and McDonald give the year in which a word was added, or minus that of its removal.
    let weight = |column| match row.get(column) {
        "" => 0.0,
        cell if cell.eq_ignore_ascii_case("false") => 0.0,
        cell => number(cell).map_or(1.0, |number| number.max(0.0)),
    };
    let (positive, negative) = (weight(positive), weight(negative));
    let total = positive + negative;
    if total == 0.0 || !total.is_finite() {
        return Err(SkipReason::NoPolarity);
    }
    Ok(Value::Unit(((positive - negative) / total.max(1.0)) as f32))
}

pub fn synset(row: &Row) -> Option<(f32, f32)> {
    let score = |column| number(row.get(column)).filter(|score| (0.0..=1.0).contains(score));
    Some((score(2)? as f32, score(3)? as f32))
}

pub fn is_emotion(cell: &str) -> bool {
    const EMOTIONS: &[&str] = &[
        "anger",
        "anticipation",
        "disgust",
        "fear",
        "joy",
        "negative",
        "positive",
        "sadness",
        "surprise",
        "trust",
    ];
    EMOTIONS.contains(&cell)
}

/// `able#1` and `ABOUT#2` are senses of a word.
fn without_sense(term: &str) -> &str {
    term.split_once('#').map_or(term, |(word, _)| word)
}
