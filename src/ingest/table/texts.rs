//! Which columns hold a post: its body, and a title, pros and cons or a survey's answers beside it.

use std::collections::BTreeSet;

use super::Layout;
use super::joining::says_nothing;
use super::row::{Sample, is_datum, words};
use crate::base::view::quoted_list;
use crate::ingest::error::{ReadError, Result, listed};
use crate::ingest::intake::Intake;
use crate::ingest::names::{self, has_any};
use crate::ingest::time::is_date;

const TITLES: &[&str] = &["headline", "title", "summary", "subject", "heading", "제목"];
/// Beside these, a bare `title` names the thing reviewed.
#[rustfmt::skip]
const CATALOGUE: &[&str] = &[
    "genre", "genres", "director", "year", "isbn", "artist", "album", "runtime", "price", "brand",
    "cast", "publisher",
];
/// Sides of a review, however short their cells are.
#[rustfmt::skip]
const SIDES: &[&str] = &[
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
    "notes", "question", "prompt",
];

pub struct Texts {
    /// The body, or the wordiest part.
    pub main: usize,
    /// In the order in which they are joined, `main` among them.
    pub parts: Vec<usize>,
    pub title: Option<usize>,
    /// Each part is a post of its own.
    pub are_separate: bool,
    /// Parts in which "None" says that there is nothing to say, each with the words of its name.
    pub sides: Vec<(usize, Vec<String>)>,
    /// Columns that take the place of `main` where they are filled.
    pub wholes: Vec<usize>,
    /// Columns that hold the text of rows of another kind, such as a post among its comments.
    pub stand_ins: Vec<usize>,
    /// How many columns have been looked at for `stand_ins`. `None` if the user chose the text.
    pub columns_met: Option<usize>,
}

impl Texts {
    /// `chosen` are the columns that the user named.
    pub fn find(
        chosen: Vec<usize>,
        layout: &Layout,
        sample: &Sample,
        intake: &mut Intake,
    ) -> Result<Self> {
        let table = Table { layout, sample };
        let found = table.main();
        let is_found = chosen.is_empty();
        let main =
            found.filter(|main| is_found || chosen.contains(main)).or(chosen.last().copied());
        let main = main.ok_or_else(|| ReadError::NoTextColumn(listed(&layout.names)))?;
        // A platform's text is whole already, and so is that of Sentiloom's own exports.
        let is_whole = layout.holds_posts || sample.column("negativecues").is_some();
        let (title, parts) = match is_found {
            true if is_whole || !layout.has_header => (None, vec![main]),
            true if intake.reading.finds_one_text => {
                let title = sample.column("title").filter(|_| sample.keys[main] == "selftext");
                (title, title.into_iter().chain([main]).collect())
            }
            true => {
                let title = table.title(main);
                (title, title.into_iter().chain(table.parts(main)).collect())
            }
            false => {
                let is_title = |&it: &usize| it != main && has_any(&sample.words[it], TITLES);
                (chosen.iter().copied().find(is_title), chosen)
            }
        };
        let is_side = |&column: &usize| {
            let is_one_of_several = parts.len() > 1 + usize::from(title.is_some());
            Some(column) != title && (is_one_of_several || has_any(&sample.words[column], SIDES))
        };
        let sides = parts.iter().copied().filter(is_side);
        let are_separate = intake.reading.separate_texts && parts.len() > 1;
        let is_stand_in = |&column: &usize| {
            let is_beside =
                |row: &super::Row| !row.get(main).is_empty() && !row.get(column).is_empty();
            is_found
                && !parts.contains(&column)
                && can_stand_in(&sample.keys[column])
                && !sample.rows.iter().any(is_beside)
                && !table.is_data(column)
        };
        let texts = Self {
            main,
            title,
            are_separate,
            sides: sides.map(|column| (column, names::words(layout.question(column)))).collect(),
            wholes: (sample.columns(names::WHOLE_TEXT))
                .filter(|column| !parts.contains(column) && found == Some(main))
                .collect(),
            stand_ins: (0..sample.keys.len()).filter(is_stand_in).collect(),
            columns_met: is_found.then_some(sample.keys.len()),
            parts,
        };
        texts.report(&table, is_found && layout.has_header && !is_whole, intake);
        Ok(texts)
    }

    fn report(&self, table: &Table, is_guessed: bool, intake: &mut Intake) {
        let Table { layout, sample } = table;
        let parts: Vec<&String> = self.parts.iter().map(|&column| &layout.names[column]).collect();
        let listed = quoted_list(&parts);
        if self.are_separate {
            intake.note(format!(
                "Each answer in {listed} is a post of its own, and counts as a row. The column \
                 \"question\" says which it is."
            ));
        } else if parts.len() > 1 {
            intake.note(format!("{listed} were read together, as one post."));
        } else if is_guessed && !names::is_text(&sample.keys[self.main]) {
            intake.note(format!(
                "{listed} has the most words, so it was taken as the text. Choose the text column \
                 if that is wrong."
            ));
        }
        let is_unread = |&column: &usize| {
            is_guessed
                && ![&self.parts, &self.wholes, &self.stand_ins]
                    .iter()
                    .any(|it| it.contains(&column))
                && table.may_be_part(column, self.main, 6.0)
        };
        let unread = (0..sample.keys.len()).filter(is_unread).map(|column| &layout.names[column]);
        if let unread @ [_, ..] = &unread.take(5).collect::<Vec<_>>()[..] {
            intake.note(format!(
                "The sentences in {} were not read as part of the posts. If they are, choose the \
                 text columns.",
                quoted_list(unread)
            ));
        }
    }
}

pub fn can_stand_in(key: &str) -> bool {
    names::is_text(key) && !names::is_reply(key) || matches!(key, "reply" | "replytext")
}

struct Table<'a> {
    layout: &'a Layout,
    sample: &'a Sample<'a>,
}

impl Table<'_> {
    fn main(&self) -> Option<usize> {
        let Self { layout, sample } = self;
        let all = || 0..sample.keys.len();
        let is_empty = |column: usize| sample.values(column).next().is_none();
        let is_certain = layout.holds_posts || !layout.has_header;
        let sure = sample.columns(names::TEXT);
        let sure: Vec<_> = sure
            .filter(|&c| (is_certain && sample.keys[c] == "text") || !self.is_data(c))
            .collect();
        let named = || all().filter(|&c| names::is_text(&sample.keys[c]) && !self.is_data(c));
        let is_no_author = |c: &usize| !names::AUTHOR.contains(&sample.keys[*c].as_str());
        let own =
            || all().filter(is_no_author).filter(|&c| !names::is_of_another(&sample.words[c]));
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
    fn title(&self, main: usize) -> Option<usize> {
        let sample = self.sample;
        let of_main = sample.words[main].split_last().map_or(&[][..], |(_, first)| first);
        let is_catalogue = sample.columns(CATALOGUE).next().is_some();
        let rank = |column: usize| {
            let (last, first) = sample.words[column].split_last()?;
            let place = TITLES.iter().position(|title| title == last)?;
            let is_of_review =
                matches!(first, [word] if word.starts_with("review") || word == "리뷰");
            let is_bare = first.is_empty() && !(is_catalogue && last == "title");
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
    fn parts(&self, main: usize) -> Vec<usize> {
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
    fn may_be_part(&self, column: usize, main: usize, fewest_words: f32) -> bool {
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
        if column == main || is_foreign || !self.is_free_text(column, fewest_words, 0.5) {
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

    /// Whether people typed a column's cells, of which the share `variety` then differ.
    fn is_free_text(&self, column: usize, fewest_words: f32, variety: f32) -> bool {
        let said =
            self.sample.values(column).filter(|it| !says_nothing(it, &self.sample.words[column]));
        let count = said.clone().count() as f32;
        let total: usize = said.clone().map(prose_words).sum();
        let is_varied = || {
            let distinct = said.collect::<BTreeSet<_>>().len() as f32;
            distinct >= variety * count && distinct >= count.min(2.0)
        };
        total as f32 >= fewest_words * count && is_varied() && !self.is_data(column)
    }

    fn mean_words(&self, column: usize) -> f32 {
        self.sample.mean(column, prose_words)
    }

    fn is_data(&self, column: usize) -> bool {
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
