//! Tells a post's own sentences from categories, copies and other people's words.

use std::collections::BTreeSet;

use super::Layout;
use super::joining::says_nothing;
use super::row::{Sample, is_datum, words};
use crate::base::settings::Reading;
use crate::ingest::names::{self, has_any};
use crate::ingest::time::is_date;

pub const TITLES: &[&str] =
    &["headline", "title", "summary", "subject", "heading", "titel", "titre", "제목", "header"];
/// Beside these, a bare `title` names the thing reviewed.
#[rustfmt::skip]
const CATALOGUE: &[&str] = &[
    "genre", "genres", "director", "year", "isbn", "artist", "album", "runtime", "price", "brand",
    "cast", "publisher",
];
/// Sides of a review, however short their cells are.
#[rustfmt::skip]
pub const SIDES: &[&str] = &[
    "pros", "pro", "cons", "con", "advantages", "disadvantages", "strengths", "weaknesses",
    "benefits", "effects", "drawbacks", "downsides", "upsides", "positives", "negatives", "likes",
    "dislikes", "liked", "disliked", "dislike", "vorteile", "nachteile", "장점", "단점",
];
/// Sides of a review only above sentences.
#[rustfmt::skip]
const MAYBE_SIDES: &[&str] = &[
    "positive", "negative", "good", "bad", "best", "worst", "like", "improve", "improvement",
    "improvements", "advice", "suggestion", "suggestions", "complaint", "complaints", "praise",
    "plus", "minus", "why",
];
/// What a program or a clerk made of a post, and what is said of its author.
#[rustfmt::skip]
const NOT_PARTS: &[&str] = &[
    "clean", "cleaned", "processed", "preprocessed", "normalized", "translated", "translation",
    "english", "tokens", "lemmas", "stemmed", "words", "keywords", "terms", "expressions", "cues",
    "tags", "hashtags", "reason", "label", "sentiment", "theme", "themes", "topic", "category", "id",
    "url", "link", "html", "name", "email", "address", "location", "title", "description", "note",
    "notes", "resolution", "question", "prompt",
];

pub struct Prose<'a> {
    pub layout: &'a Layout,
    pub sample: &'a Sample<'a>,
    pub reading: &'a Reading,
}

impl Prose<'_> {
    pub fn main(&self) -> Option<usize> {
        let Self { layout, sample, reading } = self;
        let all = || 0..sample.keys.len();
        let is_empty = |column: usize| sample.values(column).next().is_none();
        let is_certain = layout.holds_posts || !layout.has_header;
        let sure = sample.columns(names::TEXT);
        let sure: Vec<_> = sure
            .filter(|&c| (is_certain && sample.keys[c] == "text") || !self.is_data(c))
            .collect();
        let is_named = |c: usize| names::is_text_for(&sample.keys[c], reading);
        let named = || all().filter(|&c| is_named(c) && !self.is_data(c));
        let is_no_author = |c: &usize| !names::AUTHOR.contains(&sample.keys[*c].as_str());
        let is_own = |c: &usize| !(reading.is_since(2) && names::is_of_another(&sample.words[*c]));
        let own = || all().filter(is_no_author).filter(is_own);
        let ends_in_text = |c: &usize| {
            sample.names[*c].rsplit_once('.').is_some_and(|it| names::is_text(&names::key(it.1)))
        };
        let is_side =
            |c: &usize| has_any(&sample.words[*c], SIDES) && !self.is_data(*c) && !is_empty(*c);
        (sure.iter().find(|&&column| !is_empty(column)).or(sure.first()).copied())
            .or_else(|| self.wordiest(named(), 2.0))
            .or_else(|| self.wordiest(own().filter(ends_in_text), 1.0))
            .or_else(|| self.wordiest(own(), 2.5))
            .or_else(|| named().find(|&c| !is_empty(c) && !names::is_reply(&sample.keys[c])))
            .or_else(|| own().find(is_side))
            .or_else(|| self.wordiest(all().filter(is_no_author), 2.5))
            .or_else(|| named().next())
    }

    fn wordiest(&self, columns: impl Iterator<Item = usize>, fewest_words: f32) -> Option<usize> {
        let sample = self.sample;
        let key = |column: usize| sample.keys[column].as_str();
        // Beside a review, a response is the owner's. Beside a question, it is the post.
        let has_own_words = (0..sample.keys.len())
            .any(|column| names::is_own_words(key(column)) && self.mean_words(column) >= 1.0);
        let wordy = columns.filter(|&column| !has_own_words || !names::is_reply(key(column)));
        let wordy = wordy.map(|column| (self.mean_words(column), column));
        // A category such as "Customer Service Issue" is wordy too, but repeats itself.
        let weighed = wordy.filter(|&(mean, _)| mean >= fewest_words).map(|(mean, column)| {
            let distinct: BTreeSet<&str> = sample.values(column).collect();
            (mean * (distinct.len() as f32).sqrt(), column)
        });
        weighed.max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(&a.1))).map(|(_, column)| column)
    }

    /// A title that repeats itself is that of the film, the product or the thread.
    pub fn title(&self, main: usize) -> Option<usize> {
        let sample = self.sample;
        let of_main = sample.words[main].split_last().map_or(&[][..], |(_, first)| first);
        let is_nested = sample.names.iter().any(|name| name.starts_with("parent."));
        let is_catalogue = !is_nested && sample.columns(CATALOGUE).next().is_some();
        let rank = |column: usize| {
            let (last, first) = sample.words[column].split_last()?;
            let place = TITLES.iter().position(|title| title == last)?;
            let is_of_review =
                matches!(first, [word] if word.starts_with("review") || word == "리뷰");
            let is_bare = first.is_empty()
                && !(is_catalogue && last == "title")
                && (last != "header" || self.reading.is_since(3));
            let is_sibling =
                !first.is_empty() && (first == of_main || *first == sample.words[main]);
            let variety = if is_of_review { 0.2 } else { 0.6 };
            let is_title = column != main && (is_of_review || is_bare || is_sibling);
            (is_title && self.is_free_text(column, 0.9, variety)).then_some((
                !is_of_review,
                place,
                column,
            ))
        };
        (0..sample.keys.len()).filter_map(rank).min().map(|(.., column)| column)
    }

    /// `main` and the columns that belong with it, in the file's order.
    pub fn parts(&self, main: usize) -> Vec<usize> {
        let sample = self.sample;
        let all = || 0..sample.keys.len();
        let has = |column: usize, list| has_any(&sample.words[column], list);
        let is_question = |column: usize| {
            let asked = self.layout.question(column);
            let number = sample.keys[column].strip_prefix('q').unwrap_or_default();
            asked.ends_with('?')
                || words(asked) > 3
                || number.starts_with(|it: char| it.is_ascii_digit())
        };
        let is_plain_part = |column: usize| {
            let fewest_words = match has(column, SIDES) {
                true => 1.0,
                false if has(column, MAYBE_SIDES) || is_question(column) => 2.5,
                false => return false,
            };
            self.may_be_part(column, main, fewest_words)
        };
        let plain: Vec<usize> = all().filter(|&column| is_plain_part(column)).collect();
        // A text with no usual name may have others like it. So may one that has pros beside it.
        let is_unnamed = !names::is_text(&sample.keys[main]);
        let is_one_of_several = is_unnamed || !plain.is_empty();
        let is_like_main = |column: usize| {
            let is_named = sample.words[column].iter().any(|word| names::is_text(word));
            let fewest_words = if is_named { 2.0 } else { 5.0 };
            (is_named && is_one_of_several || is_unnamed)
                && self.may_be_part(column, main, fewest_words)
        };
        let title = self.title(main);
        let mut parts: Vec<usize> = all()
            .filter(|&it| {
                it == main || Some(it) != title && (plain.contains(&it) || is_like_main(it))
            })
            .collect();
        // `sideEffects` grades what `sideEffectsReview` tells.
        let found = parts.clone();
        let is_told = |column: usize, other: usize| {
            sample.keys[other].strip_prefix(&sample.keys[column]).is_some_and(names::is_text)
        };
        parts
            .retain(|&column| column == main || !found.iter().any(|&other| is_told(column, other)));
        parts
    }

    /// Whether a column holds the author's own sentences, and not those of `main` again.
    pub fn may_be_part(&self, column: usize, main: usize, fewest_words: f32) -> bool {
        let sample = self.sample;
        let (name, key) = (&sample.words[column], &sample.keys[column]);
        let is_asked = self.layout.question(column).ends_with('?') || name.len() > 4;
        let is_answer = names::is_reply(&sample.keys[main]) && !has_any(name, names::BUSINESS);
        let is_foreign = match is_asked {
            true => has_any(name, &["name", "email", "address", "title"]),
            false if has_any(name, &["advice"]) => false,
            false => {
                has_any(name, NOT_PARTS)
                    || names::AUTHOR.contains(&key.as_str())
                    || if names::is_reply(key) { !is_answer } else { names::is_of_another(name) }
            }
        };
        // Those that are empty in the first rows count only where their name leaves no doubt.
        let is_unknown = !is_asked && !has_any(name, SIDES) && sample.fill(column) == 0.0;
        if column == main
            || is_foreign
            || is_unknown
            || !self.is_free_text(column, fewest_words, 0.5)
        {
            return false;
        }
        let (mut shared, mut all) = (0, 0);
        for row in sample.rows.iter().filter(|row| !says_nothing(row.get(column), name)).take(40) {
            let whole = row.get(main).to_lowercase();
            let whole: BTreeSet<&str> = whole.split(|it: char| !it.is_alphanumeric()).collect();
            let part = row.get(column).to_lowercase();
            for word in part.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()) {
                (shared, all) = (shared + usize::from(whole.contains(word)), all + 1);
            }
        }
        shared * 10 <= all * 7
    }

    /// Whether a column's cells are lists of comments, as a scraper's JSON has them once it is a table.
    pub fn lists_posts(&self, column: usize) -> bool {
        let is_list = |cell: &str| cell.starts_with('[') && cell.ends_with(']') && words(cell) > 3;
        has_any(&self.sample.words[column], &["comments", "replies", "reviews", "answers"])
            && self.sample.values(column).any(is_list)
    }

    /// Whether people typed a column's cells, of which the share `variety` then differ.
    fn is_free_text(&self, column: usize, fewest_words: f32, variety: f32) -> bool {
        let said =
            self.sample.values(column).filter(|it| !says_nothing(it, &self.sample.words[column]));
        let count = said.clone().count() as f32;
        // Pros and cons may come as lists.
        let is_side = has_any(&self.sample.words[column], SIDES);
        let total: usize = said.clone().map(if is_side { words } else { prose_words }).sum();
        let is_varied = || {
            let distinct = said.collect::<BTreeSet<_>>().len() as f32;
            distinct >= variety * count && distinct >= count.min(2.0)
        };
        total as f32 >= fewest_words * count && is_varied() && !self.is_data(column)
    }

    fn mean_words(&self, column: usize) -> f32 {
        self.sample.mean(column, prose_words)
    }

    pub fn is_data(&self, column: usize) -> bool {
        let is_flag = |cell: &str| ["true", "false"].iter().any(|it| cell.eq_ignore_ascii_case(it));
        self.sample.share(column, |cell| is_datum(cell) || is_link(cell) || is_flag(cell)) > 0.9
    }
}

fn is_link(cell: &str) -> bool {
    cell.starts_with("http") && !cell.contains(' ')
}

fn prose_words(cell: &str) -> usize {
    let marks = ["{\"", "{'", "[{", "['", "[\"", "{\n", "[\n", "<a "];
    if marks.iter().any(|mark| cell.starts_with(mark)) || is_date(cell) { 0 } else { words(cell) }
}
