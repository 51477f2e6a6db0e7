//! What every platform's record comes down to.

use std::borrow::Cow;

use crate::base::view::SkipReason;

#[derive(Default)]
pub struct Post<'a> {
    pub platform: &'static str,
    pub id: Cow<'a, str>,
    pub time: Cow<'a, str>,
    pub author: Cow<'a, str>,
    pub text: Cow<'a, str>,
    pub language: Cow<'a, str>,
    /// The text is that of the post which this one passes on.
    pub is_repost: bool,
}

/// A post, or why a platform's record is not one.
pub type Found<'a> = Result<Post<'a>, SkipReason>;

impl<'a> Post<'a> {
    pub fn into_fields(self) -> impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)> {
        let repost = if self.is_repost { "true" } else { "false" };
        let fields = [
            ("id", self.id),
            ("created_at", self.time),
            ("author", self.author),
            ("text", self.text),
            ("lang", self.language),
            ("is_repost", repost.into()),
        ];
        let filled =
            fields.into_iter().filter(|(name, value)| *name == "text" || !value.is_empty());
        filled.map(|(name, value)| (name.into(), value))
    }
}
