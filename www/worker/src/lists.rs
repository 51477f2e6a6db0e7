//! Lists and evidence.

use sentiloom::view::{Entry, EntryId};
use sentiloom_protocol::{
    ColumnValue, ColumnValues, CountMentions, Evidence, Explain, ListEntries, ListPosts,
    ListShifted, ListShifters, Page, Periods, PostRow, ShiftedRow, Shifters, Timeline, Tried,
    TrySentence, Window,
};

use crate::session::{Answer, Session};

/// One for the list of posts, and one for the evidence beside it.
const LISTINGS_KEPT: usize = 2;
const VALUES_SHOWN: u32 = 8;

pub fn posts(session: &mut Session, ListPosts(query, window): ListPosts) -> Answer<Page<PostRow>> {
    let found = match session.listings.iter().position(|(earlier, _)| *earlier == query) {
        Some(place) => session.listings.remove(place).1,
        None => session.result()?.find_posts(&query),
    };
    let page = session.result()?.page_of_posts(&found, window);
    session.listings.insert(0, (query, found));
    session.listings.truncate(LISTINGS_KEPT);
    Ok(page)
}

pub fn entries(session: &mut Session, call: ListEntries) -> Answer<Page<(EntryId, Entry)>> {
    Ok(session.result()?.find_entries(&call.0, call.1))
}

pub fn shifted(session: &mut Session, call: ListShifted) -> Answer<Page<ShiftedRow>> {
    Ok(session.result()?.page_of_shifted(call.polar_seeds_only, call.window))
}

pub fn shifters(session: &mut Session, _: ListShifters) -> Answer<Shifters> {
    Ok(session.result()?.shifters())
}

pub fn timeline(session: &mut Session, _: Timeline) -> Answer<Periods> {
    Ok(session.result()?.timeline())
}

pub fn explain(session: &mut Session, Explain(selection): Explain) -> Answer<Option<Evidence>> {
    Ok(session.study.explain(&selection)?)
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
    Ok(session.study.loaded().corpus.values_of(&call.0, Window::first(VALUES_SHOWN)))
}
