//! Which columns hold a post: its body, and a title, pros and cons or a survey's answers beside it.

use super::Layout;
use super::prose::{Prose, SIDES, TITLES};
use super::row::Sample;
use crate::base::view::quoted_list;
use crate::ingest::error::{ReadError, Result, listed};
use crate::ingest::intake::Intake;
use crate::ingest::names::{self, has_any};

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
        let reading = intake.reading.clone();
        let prose = Prose { layout, sample, reading: &reading };
        let found = prose.main();
        let is_found = chosen.is_empty();
        let main =
            found.filter(|main| is_found || chosen.contains(main)).or(chosen.last().copied());
        let main = main.ok_or_else(|| ReadError::NoTextColumn(listed(&layout.names)))?;
        // A platform's text is whole already, and so is that of Sentiloom's own exports.
        let is_whole = layout.holds_posts || sample.column("negativecues").is_some();
        let (title, parts) = match is_found {
            true if is_whole || !layout.has_header => (None, vec![main]),
            true if !intake.reading.is_since(2) => {
                let title = sample.column("title").filter(|_| sample.keys[main] == "selftext");
                (title, title.into_iter().chain([main]).collect())
            }
            true => {
                let title = prose.title(main);
                (title, title.into_iter().chain(prose.parts(main)).collect())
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
                && !prose.is_data(column)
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
        texts.report(&prose, is_found && layout.has_header && !is_whole, intake);
        Ok(texts)
    }

    fn report(&self, prose: &Prose, is_guessed: bool, intake: &mut Intake) {
        let Prose { layout, sample, .. } = prose;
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
                && sample.fill(column) > 0.0
                && (prose.may_be_part(column, self.main, 6.0) || prose.lists_posts(column))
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
