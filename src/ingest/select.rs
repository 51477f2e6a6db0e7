//! A corpus of some of another's posts.

use crate::base::corpus::{Column, Corpus, NO_TIME, Part};
use crate::base::view::PostId;

impl Corpus {
    /// `posts` are in rising order. The `blanked` columns keep their names and lose their values.
    pub(crate) fn select(
        &self,
        posts: impl Iterator<Item = PostId> + Clone,
        blanked: &[&Column],
    ) -> Self {
        let copy = |column: &Column| {
            let mut copy = Column::new(column.name());
            if !blanked.iter().any(|&blank| std::ptr::eq(blank, column)) {
                posts.clone().enumerate().for_each(|(at, post)| copy.set(at, column.get(post)));
            }
            copy
        };
        let mut numbered = posts.clone().enumerate().peekable();
        let parts = self.parts.iter().map_while(|part| {
            while numbered.next_if(|(_, post)| post.index() < part.first_post).is_some() {}
            Some(Part { first_post: numbered.peek()?.0, ..part.clone() })
        });
        let timed = posts.clone().take_while(|post| post.index() < self.times.len());
        Self {
            texts: copy(&self.texts),
            ids: copy(&self.ids),
            columns: self.columns.iter().map(copy).collect(),
            times: timed.map(|post| self.time(post).unwrap_or(NO_TIME)).collect(),
            parts: parts.collect(),
            ..*self
        }
    }
}
