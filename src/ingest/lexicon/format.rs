//! The shapes that lexicons come in, and which of their rows are sentiment words.

use crate::export::unguard;
use crate::ingest::names;
use crate::ingest::table::{Layout, Row, Sample, is_comment, number, words};
use crate::view::SkipReason;

/// Entries are shorter than this on average, and posts are longer.
const MOST_WORDS: f32 = 3.5;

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
    /// `is_lexicon` says that the user has ruled out posts.
    pub fn recognise(
        layout: &Layout,
        sample: &Sample,
        file: &str,
        is_lexicon: bool,
    ) -> Option<Self> {
        // In our own export, `posts` is a count.
        let is_exported =
            ["expression", "probability"].iter().all(|key| sample.column(key).is_some());
        let names_text =
            layout.has_header && !is_exported && sample.keys.iter().any(|key| names::is_text(key));
        if (layout.holds_posts || names_text) && !is_lexicon {
            return None;
        }
        let rows: Vec<Row> =
            sample.rows.iter().filter(|row| !is_comment(row.get(0))).cloned().collect();
        let data = Sample { keys: sample.keys.clone(), rows: &rows };
        let is_short = |column| {
            is_lexicon
                || (data.mean(column, words) <= MOST_WORDS
                    && data.share(column, |cell| number(cell).is_some()) < 0.5)
        };
        let is_value = |column| data.share(column, |cell| value(cell).is_some()) >= 0.6;
        let is_mostly =
            |test: fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count() * 2 > rows.len();

        if is_mostly(|row| row.get(0).starts_with("type=") && row.get(0).contains("priorpolarity="))
        {
            return Some(Self::Mpqa);
        }
        if is_mostly(|row| {
            row.get(0).len() == 1 && row.get(4).contains('#') && synset(row).is_some()
        }) {
            return Some(Self::SentiWordNet);
        }
        if is_mostly(|row| {
            row.width() == 3
                && is_emotion(row.get(1))
                && matches!(number(row.get(2)), Some(0.0 | 1.0))
        }) && is_short(0)
        {
            return Some(Self::Nrc);
        }
        if let Some(word) = data.columns(names::WORD).next() {
            let both = |a, b| data.column(a).zip(data.column(b));
            if let Some((polarity, probability)) = both("polarity", "probability") {
                return Some(Self::Exported { word, polarity, probability });
            }
            if let Some((positive, negative)) = both("positiv", "negativ") {
                return Some(Self::GeneralInquirer { word, positive, negative });
            }
            if let Some(value) = data.columns(names::VALUE).find(|&c| is_value(c) && is_short(word))
            {
                let is_worded =
                    |&c: &usize| c != value && data.share(c, |p| polarity(p).is_some()) >= 0.6;
                let polarity = data.columns(names::VALUE).find(is_worded);
                return Some(Self::Table { word, value, polarity });
            }
            if let Some((positive, negative)) =
                both("positive", "negative").filter(|_| is_short(word))
            {
                return Some(Self::Flags { word, positive, negative });
            }
        }

        let is_used = |&column: &usize| data.values(column).next().is_some();
        let width = (1..data.keys.len()).rfind(is_used).map_or(1, |last| last + 1);
        let score_at_end = |line: &str| line.rsplit_once(' ').and_then(|(_, score)| number(score));
        if width == 1
            && is_short(0)
            && data.share(0, |line| score_at_end(line).is_some()) >= 0.9
            && (is_lexicon || data.values(0).filter_map(score_at_end).any(|score| score < 0.0))
        {
            return Some(Self::Table { word: 0, value: 1, polarity: None });
        }
        if width == 1 {
            let comments = sample.rows.iter().map(|row| row.get(0)).filter(|line| is_comment(line));
            let said = comments.chain([layout.title.as_str()]).find_map(stated_sign);
            let is_words = is_lexicon || data.mean(0, words) <= 2.5;
            return said
                .or(sign_in_name(file).filter(|_| is_words))
                .map(|sign| Self::List { sign });
        }
        let is_vader = width == 4 && data.share(3, |cell| cell.starts_with('[')) > 0.5;
        // A number before a short text is an id or a rating, unless the user says otherwise.
        let leads = is_lexicon || data.share(0, |cell| polarity(cell).is_some()) >= 0.6;
        if is_value(1) && is_short(0) && (width == 2 || is_vader || (is_lexicon && !is_value(0))) {
            return Some(Self::Table { word: 0, value: 1, polarity: None });
        }
        if width == 2 && leads && is_value(0) && (is_lexicon || data.mean(1, words) <= 1.5) {
            return Some(Self::Table { word: 1, value: 0, polarity: None });
        }
        let is_list = |cell: &str| cell.contains(',') && words(cell) < 2 * cell.split(',').count();
        let are_lists =
            (is_lexicon && layout.separator == Some(b'\t')) || data.share(1, is_list) >= 0.6;
        (width == 2 && is_short(0) && are_lists).then_some(Self::Related)
    }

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
            Self::List { sign } => (row.get(0), Value::Unit(sign)),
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
                (word, value(score).ok_or(Malformed)?)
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

fn value(cell: &str) -> Option<Value> {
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

fn synset(row: &Row) -> Option<(f32, f32)> {
    let score = |column| number(row.get(column)).filter(|score| (0.0..=1.0).contains(score));
    Some((score(2)? as f32, score(3)? as f32))
}

fn is_emotion(cell: &str) -> bool {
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

/// Hu and Liu's lists say "Opinion Lexicon: Positive".
fn stated_sign(comment: &str) -> Option<f32> {
    polarity(comment.split_once("Opinion Lexicon:")?.1.trim())
}

/// `negative-words.txt`, `pos.txt`, `PositiveWords.txt`.
fn sign_in_name(file: &str) -> Option<f32> {
    let name = file.rsplit(['/', '\\']).next()?.to_lowercase();
    let parts = name.split(|c: char| !c.is_alphabetic());
    let mut signs = parts.filter_map(|part| polarity(part.trim_end_matches("words")));
    signs.next().filter(|&sign| sign != 0.0 && signs.all(|other| other == sign))
}
