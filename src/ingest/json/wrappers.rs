//! Records that only wrap a post.

use super::platforms;
use super::records::{Page, Records};
use super::twitter::Includes;
use super::value::{Json, Object};
use crate::base::view::{Content, SkipReason};
use crate::ingest::error::Result;
use crate::ingest::time::TimeReader;

impl<'a> Page<'a, '_, '_> {
    pub fn read_known_wrapper(&mut self, record: &Object<'a>) -> Result<bool> {
        if record.has("includes") {
            self.includes = Includes::of(&record.get("includes").object());
        }
        let snippet = record.get("snippet").object();
        if record.has("noteTweet") {
            self.long_post(&record.get("noteTweet").object())?;
        } else if snippet.has("topLevelComment") {
            self.below(|page| {
                page.record(&snippet.get("topLevelComment").object(), true)?;
                page.list(record.get("replies").get("comments"), None)
            })?;
        } else if snippet.has("textOriginal") || snippet.has("textDisplay") {
            self.post(Ok(platforms::youtube(record, &snippet)), &snippet)?;
        } else if let Some((post, found)) = platforms::bluesky_repost(record) {
            self.post(found, &post)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// The member that a record only wraps. Otherwise its members are the columns of a row.
    pub fn envelope(&self, record: &Object<'a>) -> Option<Json<'a>> {
        let keys = &self.records.keys;
        let (name, inner) =
            record.0.iter().find(|(key, it)| it.is_object() && keys.of(key).is_envelope)?;
        let mut others = record.0.iter().filter(|(key, _)| key != name);
        let has_replies = |record: &Object| {
            record.0.iter().any(|(key, it)| keys.of(key).is_replies && it.is_array())
        };
        let is_wrapper = record.has("source_platform")
            || has_replies(record)
            || others.all(|(key, _)| keys.of(key).is_paging)
            || Some(inner.object()).is_some_and(|inner| inner.has("record") || has_replies(&inner));
        is_wrapper.then_some(*inner)
    }

    /// A thread's view has its post, and beside that the post before it and the replies.
    pub fn unwrap(&mut self, record: &Object<'a>, inner: Json<'a>, is_item: bool) -> Result<()> {
        if record.get("parent").get("post").is_object() {
            self.record(&record.get("parent").object(), true)?;
        }
        let others = record.0.iter().filter(|(_, value)| !std::ptr::eq(value.0, inner.0));
        let others = Object(others.cloned().collect());
        let Records { keys, enclosing, .. } = &mut *self.records;
        let mut lists = keys.lists_of_replies(&others);
        // In a feed, `reply` only says what a post answers.
        lists.retain(|list| list.value.is_array());
        let inner = inner.object();
        if !record.has("source_platform") && !inner.has("record") {
            enclosing.enter(&others, &lists, false, keys);
        }
        self.record(&inner, is_item)?;
        lists.iter().try_for_each(|list| self.list(list.value, None))
    }

    fn long_post(&mut self, note: &Object) -> Result<()> {
        let text = note.get("core").get("text").text().into_owned();
        let Some(time) = TimeReader::new(None).read(&note.text("createdAt")) else {
            self.intake.skip(SkipReason::Malformed, self.line);
            return Ok(());
        };
        let intake = &mut *self.intake;
        intake.receipt.format = "Twitter archive, whole texts of long posts".to_owned();
        intake.receipt.content = Content::Posts;
        let size = text.len();
        intake.long_posts.add(time, text, intake.loaded.receipts.len(), self.line);
        intake.keep(size)
    }
}
