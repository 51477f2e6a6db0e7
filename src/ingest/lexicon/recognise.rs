//! Tells lexicons from posts, and from each other.

use super::format::{Format, is_emotion, polarity, synset, value};
use crate::ingest::names;
use crate::ingest::table::{Layout, Row, Sample, is_comment, number, words};

/// Entries are shorter than this on average, and posts are longer.
const MOST_WORDS: f32 = 3.5;

/// `None` if the table holds posts. `is_lexicon` says that the user has ruled that out.
pub fn recognise(layout: &Layout, sample: &Sample, file: &str, is_lexicon: bool) -> Option<Format> {
    // In a lexicon, `posts` or `tweets` is a count.
    let is_text = |(column, key): (usize, &String)| {
        names::is_text(key) && sample.share(column, |cell| value(cell).is_some()) < 0.9
    };
    let names_text = layout.has_header && sample.keys.iter().enumerate().any(is_text);
    if (layout.holds_posts || names_text) && !is_lexicon {
        return None;
    }
    let lines = sample.rows.iter().map(|row| row.get(0)).filter(|line| is_comment(line));
    let stated = lines.chain([layout.title.as_str()]).find_map(stated_sign);
    let rows: Vec<Row> =
        sample.rows.iter().filter(|row| !is_comment(row.get(0))).cloned().collect();
    let table = Candidate { data: Sample::new(sample.names, &rows), is_lexicon };
    let is_used = |&column: &usize| table.data.values(column).next().is_some();
    let width = (1..sample.keys.len()).rfind(is_used).map_or(1, |last| last + 1);
    table.published().or_else(|| table.by_names()).or_else(|| match width {
        1 => table.single_column(stated, file),
        _ => table.by_shape(width, layout.separator),
    })
}

struct Candidate<'a> {
    /// Without comments.
    data: Sample<'a>,
    is_lexicon: bool,
}

impl Candidate<'_> {
    fn published(&self) -> Option<Format> {
        let rows = self.data.rows;
        let is_mostly =
            |test: fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count() * 2 > rows.len();
        if is_mostly(is_mpqa) {
            Some(Format::Mpqa)
        } else if is_mostly(is_sentiwordnet) {
            Some(Format::SentiWordNet)
        } else {
            (is_mostly(is_nrc) && self.holds_words(0)).then_some(Format::Nrc)
        }
    }

    fn by_names(&self) -> Option<Format> {
        let data = &self.data;
        let word = data.columns(names::WORD).next()?;
        let both = |a, b| data.column(a).zip(data.column(b));
        if let Some((polarity, probability)) = both("polarity", "probability") {
            return Some(Format::Exported { word, polarity, probability });
        }
        if let Some((positive, negative)) = both("positiv", "negativ") {
            return Some(Format::GeneralInquirer { word, positive, negative });
        }
        if !self.holds_words(word) {
            return None;
        }
        let value = data.columns(names::VALUE).find(|&column| self.holds_values(column));
        // Each row with a value that we do not know is then reported.
        let value = value.or(data.columns(names::VALUE).next().filter(|_| self.is_lexicon));
        if let Some(value) = value {
            let polarity =
                data.columns(names::VALUE).find(|&c| c != value && self.holds_polarities(c));
            return Some(Format::Table { word, value, polarity });
        }
        both("positive", "negative").map(|(positive, negative)| Format::Flags {
            word,
            positive,
            negative,
        })
    }

    fn single_column(&self, stated_sign: Option<f32>, file: &str) -> Option<Format> {
        let score_at_end = |line: &str| line.rsplit_once(' ').and_then(|(_, score)| number(score));
        let mut scores = self.data.values(0).filter_map(score_at_end);
        if self.holds_words(0)
            && self.data.share(0, |line| score_at_end(line).is_some()) >= 0.9
            && (self.is_lexicon || scores.any(|score| score < 0.0))
        {
            return Some(Format::Table { word: 0, value: 1, polarity: None });
        }
        let parts = name_parts(file);
        let says_words =
            |part: &String| ["word", "term", "lexicon"].iter().any(|it| part.contains(it));
        let names_posts =
            parts.iter().any(|part| names::is_text(part)) && !parts.iter().any(says_words);
        let is_words = self.is_lexicon || self.data.mean(0, words) <= 2.5 && !names_posts;
        stated_sign.or(sign_in_name(file).filter(|_| is_words)).map(|sign| Format::List { sign })
    }

    fn by_shape(&self, width: usize, separator: Option<u8>) -> Option<Format> {
        let Self { data, is_lexicon } = self;
        let is_vader = width == 4 && data.share(3, |cell| cell.starts_with('[')) > 0.5;
        let may_be_wide = is_vader || (*is_lexicon && !self.holds_values(0));
        if self.holds_words(0) && self.holds_values(1) && (width == 2 || may_be_wide) {
            return Some(Format::Table { word: 0, value: 1, polarity: None });
        }
        if width != 2 {
            return None;
        }
        // A number before a short text is an id or a rating, unless the user says otherwise.
        if (*is_lexicon && self.holds_values(0))
            || (self.holds_polarities(0) && data.mean(1, words) <= 1.5)
        {
            return Some(Format::Table { word: 1, value: 0, polarity: None });
        }
        let is_list = |cell: &str| cell.contains(',') && words(cell) < 2 * cell.split(',').count();
        let are_lists = (*is_lexicon && separator == Some(b'\t')) || data.share(1, is_list) >= 0.6;
        (self.holds_words(0) && are_lists).then_some(Format::Related)
    }

    fn holds_words(&self, column: usize) -> bool {
        self.is_lexicon
            || (self.data.mean(column, words) <= MOST_WORDS
                && self.data.share(column, |cell| number(cell).is_some()) < 0.5)
    }

    fn holds_values(&self, column: usize) -> bool {
        self.data.share(column, |cell| value(cell).is_some()) >= 0.6
    }

    fn holds_polarities(&self, column: usize) -> bool {
        self.data.share(column, |cell| polarity(cell).is_some()) >= 0.6
    }
}

fn is_mpqa(row: &Row) -> bool {
    row.get(0).starts_with("type=") && row.get(0).contains("priorpolarity=")
}

fn is_sentiwordnet(row: &Row) -> bool {
    row.get(0).len() == 1 && row.get(4).contains('#') && synset(row).is_some()
}

fn is_nrc(row: &Row) -> bool {
    row.width() == 3 && is_emotion(row.get(1)) && matches!(number(row.get(2)), Some(0.0 | 1.0))
}

/// Hu and Liu's lists say "Opinion Lexicon: Positive".
fn stated_sign(comment: &str) -> Option<f32> {
    polarity(comment.split_once("Opinion Lexicon:")?.1.trim())
}

/// `negative-words.txt`, `pos.txt`, `PositiveWords.txt`.
fn sign_in_name(file: &str) -> Option<f32> {
    let parts = name_parts(file);
    let mut signs = parts.iter().filter_map(|part| polarity(part.trim_end_matches("words")));
    signs.next().filter(|&sign| sign != 0.0 && signs.all(|other| other == sign))
}

/// The words of a file's name, in lower case.
fn name_parts(file: &str) -> Vec<String> {
    let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
    name.split(|c: char| !c.is_alphabetic()).map(str::to_lowercase).collect()
}
