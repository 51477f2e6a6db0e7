//! A row's text, put together from its parts.

use std::borrow::Cow;

use super::Row;
use super::cleaning::Habits;
use super::texts::{Texts, can_stand_in};
use crate::base::rating::Mark;
use crate::base::view::SkipReason;
use crate::ingest::names;

#[rustfmt::skip]
const DENIALS: &[&str] = &[
    "none", "nothing", "no", "not", "na", "n", "nil", "nope", "nan", "null", "cannot", "cant", "t",
    "없음", "없다", "없어요", "없습니다",
];
/// What people put around a denial when they have nothing to list.
#[rustfmt::skip]
const PADDING: &[&str] = &[
    "a", "i", "can", "could", "couldn", "didn", "don", "haven", "think", "of", "any", "anything",
    "really", "real", "so", "far", "yet", "at", "all", "that", "to", "report", "mention", "say", "add",
    "list", "speak", "much", "comes", "come", "mind", "absolutely", "applicable", "there", "are",
    "were", "was", "is", "have", "had", "the", "moment", "this", "time", "now", "noticed", "found",
    "experienced", "in", "particular", "for", "me", "comment", "comments", "cons", "pros", "negative",
    "negatives", "positive", "positives", "downsides", "dislike", "딱히",
];

/// Whether a cell only says that there is nothing to put under the column's `name`: "None", "N/A",
/// "No side effects so far".
pub fn says_nothing(cell: &str, name: &[String]) -> bool {
    if cell.len() > 60 {
        return false;
    }
    let cell = cell.to_lowercase();
    let words = cell.split(|it: char| it.is_ascii_punctuation() || it.is_whitespace() || it == '’');
    let mut words = words.filter(|word| !word.is_empty());
    // A question's own words may be opinions: "not good" answers "Was it good?".
    let is_of_name = |word: &str| {
        name.len() <= 3 && name.iter().any(|it| it == word) && !matches!(word, "good" | "bad")
    };
    cell.chars().all(|it| matches!(it, '-' | '.' | '–' | '—' | '/' | ' '))
        || words.clone().any(|word| DENIALS.contains(&word))
            && words
                .all(|word| DENIALS.contains(&word) || PADDING.contains(&word) || is_of_name(word))
}

impl Texts {
    /// Whether the posts' text takes the place of a column. Pros and cons are also kept as they are.
    pub fn is_replaced(&self, column: usize) -> bool {
        match self.are_separate {
            true => self.parts.contains(&column),
            false => {
                column == self.main && self.parts.len() == 1 + usize::from(self.title.is_some())
            }
        }
    }

    /// JSON records may bring new columns at any time.
    pub fn meet_columns(&mut self, names: &[String]) {
        if let Some(met) = &mut self.columns_met {
            let new = (*met..names.len()).filter(|&it| can_stand_in(&names::key(&names[it])));
            self.stand_ins.extend(new);
            *met = names.len();
        }
    }

    /// The text of the whole row, or of its `part`th part. It is never blank.
    pub fn of_row<'a>(
        &self,
        row: &'a Row,
        part: Option<usize>,
        habits: &Habits,
    ) -> Result<Cow<'a, str>, SkipReason> {
        let columns = part.map_or(&self.parts[..], |part| &self.parts[part..=part]);
        let mut whole = Cow::Borrowed("");
        let mut why_none = SkipReason::NoText;
        for &column in columns {
            let text = habits.restore(self.cell(row, column));
            let is_void =
                |(side, name): &(usize, Vec<String>)| *side == column && says_nothing(&text, name);
            if habits.is_removed(&text) {
                why_none = SkipReason::Deleted;
            } else if text.trim().is_empty()
                || self.sides.iter().any(is_void)
                || part.is_none()
                    && Some(column) == self.title
                    && self.is_needless_title(&text, row)
            {
                continue;
            } else if whole.is_empty() {
                whole = text;
            } else {
                whole.to_mut().extend(["\n\n", &text]);
            }
        }
        if whole.is_empty() { Err(why_none) } else { Ok(whole) }
    }

    fn cell<'a>(&self, row: &'a Row, column: usize) -> &'a str {
        let own = row.get(column);
        if column != self.main {
            return if own == "NA" { "" } else { own };
        }
        let filled = |columns: &[usize]| {
            columns.iter().map(|&it| row.get(it)).find(|it| !matches!(*it, "" | "NA"))
        };
        match filled(&self.wholes) {
            Some(whole) => whole,
            None if own.is_empty() => {
                filled(&self.stand_ins).filter(|it| super::number(it).is_none()).unwrap_or(own)
            }
            None if own == "NA" && self.parts.len() > 1 => "",
            None => own,
        }
    }

    /// Sites make up a missing title from the start of the body, or from the stars.
    fn is_needless_title(&self, title: &str, row: &Row) -> bool {
        let body = self.cell(row, self.main);
        let stars = title.strip_suffix(" Stars").or(title.strip_suffix(" Star"));
        let start = title.trim_end_matches(['.', '…', ' ']);
        let after = body.strip_prefix(start).filter(|_| !start.is_empty());
        after.is_some_and(|after| start != title || !after.starts_with(char::is_alphanumeric))
            || !body.is_empty()
                && (stars.and_then(Mark::read).is_some() || names::is_missing(title))
    }
}
