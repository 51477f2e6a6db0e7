//! The posts of a run, stored column by column.

use crate::base::rating::Rated;
use crate::base::strings::Strings;
use crate::base::view::PostId;

/// Stands in `Corpus::times` for a post with no time.
pub(crate) const NO_TIME: i64 = i64::MIN;

/// Posts in input order, copies included.
#[derive(Clone, Debug)]
pub struct Corpus {
    pub(crate) texts: Column,
    pub(crate) ids: Column,
    pub(crate) columns: Vec<Column>,
    /// How many of `all_columns` come before the text, and before the id.
    pub(crate) text_place: usize,
    pub(crate) id_place: usize,
    /// Seconds since 1970 in UTC. It ends with the last post that has a time.
    pub(crate) times: Vec<i64>,
    /// Ordered by their first post.
    pub(crate) parts: Vec<Part>,
}

/// A run of posts from one file, in which the same columns play each part.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct Part {
    pub first_post: usize,
    pub file: String,
    pub author: Option<usize>,
    pub source: Option<usize>,
    #[serde(default)]
    pub rated: Option<Rated>,
    #[serde(default)]
    pub language: Option<usize>,
}

/// One value per post; empty where the post's file has no such column.
#[derive(Clone, Debug)]
pub struct Column {
    pub(crate) name: String,
    /// The post of the first value. Posts before it and after the last value cost no memory.
    first_post: usize,
    values: Strings,
}

impl Column {
    pub(crate) fn new(name: &str) -> Self {
        Self { name: name.to_owned(), first_post: 0, values: Strings::default() }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn get(&self, post: PostId) -> &str {
        match post.index().checked_sub(self.first_post) {
            Some(index) if index < self.values.len() => self.values.get(index),
            _ => "",
        }
    }

    pub(crate) fn size(&self) -> usize {
        self.values.size()
    }

    /// Posts are set in rising order; a post's first value stands.
    #[inline]
    pub(crate) fn set(&mut self, post: usize, value: &str) {
        if self.values.len() == 0 {
            self.first_post = post;
        }
        while self.first_post + self.values.len() < post {
            self.values.push("");
        }
        if self.first_post + self.values.len() == post {
            self.values.push(value);
        }
    }
}

impl Default for Corpus {
    fn default() -> Self {
        Self {
            texts: Column::new("text"),
            ids: Column::new("id"),
            columns: Vec::new(),
            text_place: 1,
            id_place: 0,
            times: Vec::new(),
            parts: Vec::new(),
        }
    }
}

impl Corpus {
    /// One post per text, numbered from 1.
    pub fn from_texts(texts: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut corpus = Self::without_ids(texts);
        (0..corpus.len()).for_each(|post| corpus.ids.set(post, &(post + 1).to_string()));
        corpus
    }

    pub(crate) fn without_ids(texts: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut corpus = Self::default();
        texts
            .into_iter()
            .enumerate()
            .for_each(|(post, text)| corpus.texts.set(post, text.as_ref()));
        corpus
    }

    /// Adds a column. Posts past the end of `values` get an empty value.
    pub fn with_column(
        mut self,
        name: &str,
        values: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        let mut column = Column::new(name);
        for (post, value) in (0..self.len()).zip(values) {
            column.set(post, value.as_ref());
        }
        self.columns.push(column);
        self
    }

    /// Gives each post its time, in seconds since 1970.
    pub fn with_times(mut self, times: impl IntoIterator<Item = Option<i64>>) -> Self {
        self.times = times.into_iter().map(|time| time.unwrap_or(NO_TIME)).collect();
        self
    }

    /// Adds a column `source` that says where each post came from.
    pub fn with_sources(mut self, sources: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let source = Some(self.columns.len());
        self.all_parts().iter_mut().for_each(|part| part.source = source);
        self.with_column("source", sources)
    }

    pub fn len(&self) -> usize {
        self.texts.values.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn posts(&self) -> impl ExactSizeIterator<Item = PostId> + Clone + use<> {
        (0..self.len() as u32).map(PostId)
    }

    pub fn text(&self, post: PostId) -> &str {
        self.texts.values.get(post.index())
    }

    /// The bytes of all texts together.
    pub fn text_size(&self) -> usize {
        self.texts.values.joined().len()
    }

    /// As the file has it, so not always unique; the row's number where the file has none.
    pub fn id(&self, post: PostId) -> &str {
        self.ids.values.get(post.index())
    }

    /// Seconds since 1970. A time with no zone counts as UTC.
    pub fn time(&self, post: PostId) -> Option<i64> {
        self.times.get(post.index()).copied().filter(|&time| time != NO_TIME)
    }

    pub fn author(&self, post: PostId) -> Option<&str> {
        self.filled(self.part(post)?.author?, post)
    }

    /// Where a post came from, such as its film, subreddit or video.
    pub fn source(&self, post: PostId) -> Option<&str> {
        self.filled(self.part(post)?.source?, post)
    }

    /// The language that a post's file gives it, as written there: `de`, `pt-BR`, `french`.
    pub fn language(&self, post: PostId) -> Option<&str> {
        self.filled(self.part(post)?.language?, post)
    }

    /// The name of the file that held a post.
    pub fn file(&self, post: PostId) -> &str {
        self.part(post).map_or("", |part| &part.file)
    }

    /// The texts, under the name that the first file gives them.
    pub fn text_column(&self) -> &Column {
        &self.texts
    }

    /// The ids, under the name that the first file gives them, or `id`.
    pub fn id_column(&self) -> &Column {
        &self.ids
    }

    /// Every column but the text and the id. Those of time, author and source are among them.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// `columns` with the text and the id in their places, as the first file has them.
    pub fn all_columns(&self) -> Vec<&Column> {
        let mut all: Vec<&Column> = self.columns.iter().collect();
        let mut main = [(self.id_place, &self.ids), (self.text_place, &self.texts)];
        main.sort_by_key(|&(place, _)| place);
        for (place, column) in main {
            all.insert(place.min(all.len()), column);
        }
        all
    }

    /// Finds one of `columns` by its name, in any letter case.
    pub fn column(&self, name: &str) -> Option<&Column> {
        let name = name.trim().to_lowercase();
        self.columns.iter().find(|column| column.name.to_lowercase() == name)
    }

    /// Whether `name` is a column, or stands for the posts' files.
    pub(crate) fn can_group_by(&self, name: &str) -> bool {
        self.column(name).is_some()
            || name.trim().eq_ignore_ascii_case(super::settings::FILE_COLUMN)
    }

    /// The parts, of which there is then at least one.
    pub(super) fn all_parts(&mut self) -> &mut [Part] {
        if self.parts.is_empty() {
            self.parts.push(Part::default());
        }
        &mut self.parts
    }

    pub(super) fn part(&self, post: PostId) -> Option<&Part> {
        self.parts[..self.parts.partition_point(|part| part.first_post <= post.index())].last()
    }

    fn filled(&self, column: usize, post: PostId) -> Option<&str> {
        Some(self.columns[column].get(post).trim()).filter(|value| !matches!(*value, "" | "NA"))
    }
}
