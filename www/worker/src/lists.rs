//! Lists and evidence.

use sentiloom::view::{Entry, EntryId, EntryQuery, PostQuery};
use sentiloom_protocol::{
    ColumnValue, ColumnValues, CountMentions, Evidence, Explain, ListEntries, ListPosts,
    ListShifted, ListShifters, Page, PostRow, ShiftedRow, Shifters, Tried, TrySentence, Window,
};

use crate::session::{Answer, Session};

/// One for the list of posts, and one for the evidence beside it.
const LISTINGS_KEPT: usize = 2;

pub fn posts(session: &mut Session, ListPosts(query, window): ListPosts) -> Answer<Page<PostRow>> {
    let found = match session.listings.iter().position(|(earlier, _)| *earlier == query) {
        Some(place) => session.listings.remove(place).1,
        None => {
            let scope = session.fitted(&query.scope)?;
            session.result()?.find_posts(&PostQuery { scope, ..query.clone() })?
        }
    };
    let page = session.result()?.page_of_posts(&found, window);
    session.listings.insert(0, (query, found));
    session.listings.truncate(LISTINGS_KEPT);
    Ok(page)
}

pub fn entries(session: &mut Session, call: ListEntries) -> Answer<Page<(EntryId, Entry)>> {
    let query = EntryQuery { scope: session.fitted(&call.0.scope)?, ..call.0 };
    Ok(session.result()?.find_entries(&query, call.1)?)
}

pub fn shifted(session: &mut Session, call: ListShifted) -> Answer<Page<ShiftedRow>> {
    Ok(session.result()?.page_of_shifted(call.polar_seeds_only, call.window))
}

pub fn shifters(session: &mut Session, _: ListShifters) -> Answer<Shifters> {
    Ok(session.result()?.shifters())
}

pub fn explain(session: &mut Session, call: Explain) -> Answer<Option<Evidence>> {
    Ok(session.study.explain(&call.0, &session.fitted(&call.1)?)?)
}

pub fn try_sentence(session: &mut Session, call: TrySentence) -> Answer<Tried> {
    Ok(match session.study.try_sentence(&call.text, &call.target) {
        Ok(row) => Tried::Judged(row),
        Err(sentiloom::Error::NeedsKoreanDictionary) => Tried::NeedsKorean,
        Err(error) => Tried::Refused(error.to_string()),
    })
}

pub fn count_mentions(session: &mut Session, call: CountMentions) -> Answer<Vec<u32>> {
    Ok(sentiloom::count_mentions(&session.study.loaded().corpus, &call.0))
}

pub fn column_values(session: &mut Session, call: ColumnValues) -> Answer<Page<ColumnValue>> {
    Ok(session.study.loaded().corpus.values_of(&call.0, Window::first(call.1)))
}
