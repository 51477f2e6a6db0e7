//! Searches, filters and sorts the posts.

use sentiloom::view::{EntryId, PostId, TargetId, Verdict};
use sentiloom::{Analysis, Corpus};
use sentiloom_protocol::{ListPosts, Outcome, Page, PostOrder, PostQuery, PostRow};

use crate::evidence::Subject;
use crate::session::{Answer, Session};
use crate::{excerpt, timeline};

/// One for the list of posts, and one for the evidence beside it.
const LISTINGS_KEPT: usize = 2;

pub struct Listing {
    query: PostQuery,
    /// Each with the target whose verdict is shown; `None` for its first.
    posts: Vec<(PostId, Option<TargetId>)>,
    focus: Vec<EntryId>,
}

pub fn list(session: &mut Session, ListPosts(query, window): ListPosts) -> Answer<Page<PostRow>> {
    let listing = match session.listings.iter().position(|listing| listing.query == query) {
        Some(place) => session.listings.remove(place),
        None => find(session, query)?,
    };
    let (corpus, analysis) = (&session.loaded.corpus, session.analysis()?);
    let page = Page::of(&listing.posts, window, |&(post, target)| {
        let verdict = verdict_on(analysis, post, target).expect("the listing checked");
        row(corpus, analysis, post, &verdict, &listing.focus, excerpt::SHORT)
    });
    session.listings.insert(0, listing);
    session.listings.truncate(LISTINGS_KEPT);
    Ok(page)
}

fn find(session: &Session, query: PostQuery) -> Answer<Listing> {
    let (corpus, analysis) = (&session.loaded.corpus, session.analysis()?);
    let subject = query.about.as_ref().map(|about| Subject::find(corpus, analysis, about));
    let about = match &subject {
        None => corpus.posts().collect(),
        Some(None) => Vec::new(),
        Some(Some(subject)) => subject.posts(corpus, analysis),
    };
    // A name that the result lacks gets the id after the last, which no verdict has.
    let target = query.target.as_ref().map(|name| {
        let before = analysis.summary.targets.iter().take_while(|target| target.name != *name);
        TargetId(before.count() as u32)
    });
    let mut posts: Vec<_> = about.into_iter().map(|post| (post, target)).collect();
    if let Some(slice) = &query.slice {
        // After a change of rules or files its group may be gone, and then it has no posts.
        let behind = session.findings()?.counted_in(slice).unwrap_or_default();
        posts.retain_mut(|(post, target)| {
            let place = behind.binary_search_by_key(post, |&(post, _)| post);
            place.inspect(|&place| *target = target.or(behind[place].1)).is_ok()
        });
    }
    let search = query.search.trim().to_lowercase();
    let mut folded = String::new();
    posts.retain(|&(post, target)| {
        let is_wanted = |verdict: Verdict| {
            query.outcome.is_none_or(|wanted| wanted == Outcome::new(verdict.label, verdict.reason))
        };
        let is_in = |seconds: &std::ops::Range<i64>| {
            corpus.time(post).is_some_and(|time| seconds.contains(&time))
        };
        verdict_on(analysis, post, target).is_some_and(is_wanted)
            && query.period.as_ref().is_none_or(|period| is_in(&period.seconds))
            && (!query.changed || session.changed.binary_search(&post).is_ok())
            && (search.is_empty() || holds(corpus.text(post), &search, &mut folded))
    });

    if query.order != PostOrder::Input {
        let sign = if query.order == PostOrder::MostPositive { -1.0 } else { 1.0 };
        let key =
            |(post, target)| verdict_on(analysis, post, target).map_or(0.0, |it| sign * it.score);
        let mut keyed: Vec<_> = posts.iter().map(|&post| (key(post), post)).collect();
        keyed.sort_by(|a, b| a.0.total_cmp(&b.0));
        posts = keyed.into_iter().map(|(_, post)| post).collect();
    }
    let focus = subject.flatten().map(Subject::entries).unwrap_or_default();
    Ok(Listing { query, posts, focus })
}

fn verdict_on(analysis: &Analysis, post: PostId, target: Option<TargetId>) -> Option<Verdict<'_>> {
    analysis.verdicts(post).find(|verdict| target.is_none() || verdict.target == target)
}

/// `search` is in lower case; `folded` is scratch space.
fn holds(text: &str, search: &str, folded: &mut String) -> bool {
    let text = html_escape::decode_html_entities(text);
    if !text.is_ascii() {
        return text.to_lowercase().contains(search);
    }
    folded.replace_range(.., &text);
    folded.make_ascii_lowercase();
    folded.contains(search)
}

pub fn row(
    corpus: &Corpus,
    analysis: &Analysis,
    post: PostId,
    verdict: &Verdict<'_>,
    focus: &[EntryId],
    limit: usize,
) -> PostRow {
    let target = verdict.target.map(|target| &analysis.summary.targets[target.index()].name);
    PostRow {
        post,
        pieces: excerpt::pieces(
            corpus.text(post),
            verdict.mentions,
            &analysis.lexicon,
            focus,
            limit,
        ),
        label: verdict.label,
        score: verdict.score,
        reason: verdict.reason,
        background: verdict.background,
        target: target.map(|name| excerpt::opening(name)),
        author: corpus.author(post).map(excerpt::opening),
        time: corpus.time(post).map(|time| timeline::name(time, timeline::MINUTE)),
    }
}
