//! The posts of a run, stored column by column.

use crate::strings::Strings;
use crate::view::PostId;

/// Posts in input order, copies included.
#[derive(Clone, Debug, Default)]
pub struct Corpus {
    texts: Strings,
    ids: Strings,
    columns: Vec<Column>,
}

/// One value per post; empty where the post's file has no such column.
#[derive(Clone, Debug)]
pub struct Column {
    name: String,
    values: Strings,
}

impl Column {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn get(&self, post: PostId) -> &str {
        self.values.get(post.index())
    }
}

impl Corpus {
    /// One post per text, numbered from 1.
    pub fn from_texts(texts: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut corpus = Self::default();
        for text in texts {
            corpus.texts.push(text.as_ref());
            corpus.ids.push(&corpus.texts.len().to_string());
        }
        corpus
    }

    /// Adds a column. Posts past the end of `values` get an empty value.
    pub fn with_column(
        mut self,
        name: &str,
        values: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        let mut column = Column { name: name.to_owned(), values: Strings::default() };
        let mut values = values.into_iter();
        for _ in self.posts() {
            column.values.push(values.next().as_ref().map_or("", AsRef::as_ref));
        }
        self.columns.push(column);
        self
    }

    pub fn len(&self) -> usize {
        self.texts.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn posts(&self) -> impl ExactSizeIterator<Item = PostId> + Clone + use<> {
        (0..self.len() as u32).map(PostId)
    }

    pub fn text(&self, post: PostId) -> &str {
        self.texts.get(post.index())
    }

    pub fn id(&self, post: PostId) -> &str {
        self.ids.get(post.index())
    }

    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// Finds a column by its name, in any letter case.
    pub fn column(&self, name: &str) -> Option<&Column> {
        let name = name.trim().to_lowercase();
        self.columns.iter().find(|column| column.name.to_lowercase() == name)
    }
}
