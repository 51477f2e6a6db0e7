//! The plain fields of the records around a post, which it keeps as columns.

use std::borrow::Cow;

use super::fields::{Field, flatten};
use super::keys::Keys;
use super::search::List;
use super::value::Object;

/// Each post gets a copy, so a longer value is left out.
const LONGEST: usize = 300;
const MOST_OF_ONE: usize = 40;

/// From the outermost record inwards.
#[derive(Default)]
pub struct Enclosing(Vec<(String, String)>);

impl Enclosing {
    /// A film's `title` or a post's `id` is not its comments' own, so it becomes `parent.title`.
    pub fn enter(&mut self, record: &Object, lists: &[List], is_post: bool, keys: &Keys) {
        // Google Play's review has its id and author, and then its text in a list.
        let is_the_post = !is_post && ["reviewId", "review_id"].iter().any(|key| record.has(key));
        let is_plain = |(name, value): &Field| {
            let is_paging =
                name.split('.').any(|part| keys.of(part).is_paging || keys.of(part).is_aside);
            // A reply that has no likes does not have those of its post.
            let is_tally = is_post
                && name != "id"
                && !name.to_lowercase().ends_with("id")
                && (value.parse::<f64>().is_ok() || matches!(&**value, "true" | "false"));
            (1..=LONGEST).contains(&value.len())
                && !value.starts_with(['[', '{'])
                && !is_paging
                && !is_tally
        };
        for (name, value) in
            flatten(record, lists, keys).into_iter().filter(is_plain).take(MOST_OF_ONE)
        {
            let last = name.rsplit('.').next().unwrap_or(&name);
            let has_role = !is_the_post && (keys.of(&name).has_role || keys.of(last).has_role);
            self.add(if has_role { format!("parent.{name}") } else { name.into_owned() }, &value);
        }
    }

    pub fn add(&mut self, name: String, value: &str) {
        self.0.push((name, value.to_owned()));
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Leaves the records that were entered since `len` was this.
    pub fn leave(&mut self, len: usize) {
        self.0.truncate(len);
    }

    /// The nearest record's first.
    pub fn fields(&self) -> impl Iterator<Item = Field<'_>> {
        self.0.iter().rev().map(|(name, value)| (Cow::from(name), Cow::from(value)))
    }
}
