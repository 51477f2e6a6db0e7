//! The counts that help a user to choose targets.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use sentiloom_protocol::{ColumnValue, ColumnValues, CountMentions, Page, Window};

use crate::excerpt;
use crate::session::{Answer, Session};

const VALUES_SHOWN: u32 = 8;

pub fn count_mentions(session: &mut Session, call: CountMentions) -> Answer<Vec<u32>> {
    Ok(sentiloom::count_mentions(&session.loaded.corpus, &call.0))
}

pub fn column_values(session: &mut Session, call: ColumnValues) -> Answer<Page<ColumnValue>> {
    let corpus = &session.loaded.corpus;
    let mut counts: BTreeMap<&str, u32> = BTreeMap::new();
    if let Some(column) = corpus.column(&call.0) {
        let values = corpus.posts().map(|post| column.get(post).trim());
        for value in values.filter(|value| !value.is_empty()) {
            *counts.entry(value).or_default() += 1;
        }
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, posts)| Reverse(posts));
    let row = |&(value, posts): &(&str, u32)| ColumnValue { value: excerpt::opening(value), posts };
    Ok(Page::of(&counts, Window::first(VALUES_SHOWN), row))
}
