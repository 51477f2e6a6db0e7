//! Searches, filters and sorts the posts.

use super::evidence::Subject;
use super::{excerpt, timeline};
use crate::base::view::{
    EntryId, Outcome, Page, PostId, PostOrder, PostQuery, PostRow, ShiftedRow, TargetId, Verdict,
    Window,
};
use crate::study::analysis::Analysis;

/// Of a shifted expression. Its evidence has the rest.
const EXAMPLES: usize = 2;

/// The posts that a search found, kept so that turning a page does not search again.
pub struct FoundPosts {
    /// Each with the target whose verdict is shown; `None` for its first.
    pub posts: Vec<(PostId, Option<TargetId>)>,
    focus: Vec<EntryId>,
}

impl Analysis {
    /// Some of what [`Analysis::find_posts`] found since the result last changed.
    pub fn page_of_posts(&self, found: &FoundPosts, window: Window) -> Page<PostRow> {
        Page::of(&found.posts, window, |&(post, target)| {
            let verdict = verdict_on(self, post, target).expect("the search checked");
            self.row(post, &verdict, &found.focus, excerpt::SHORT)
        })
    }

    /// The shifted entries, each with a few posts. `polar_seeds_only` leaves out those whose seed is
    /// a neutral or a topic word.
    pub fn page_of_shifted(&self, polar_seeds_only: bool, window: Window) -> Page<ShiftedRow> {
        let mut all = self.shifted();
        all.retain(|shifted| shifted.seed_polarity.is_some() || !polar_seeds_only);
        Page::of(&all, window, |shifted| {
            let example =
                |&post| self.row(post, &self.verdict(post), &[shifted.entry], excerpt::SHORT);
            ShiftedRow {
                entry: self.lexicon[shifted.entry].clone(),
                seed: shifted.seed.clone(),
                seed_polarity: shifted.seed_polarity,
                examples: shifted.examples.iter().take(EXAMPLES).map(example).collect(),
            }
        })
    }

    pub fn find_posts(&self, query: &PostQuery) -> FoundPosts {
        let corpus = self.corpus();
        let subject = query.about.as_ref().map(|about| Subject::find(self, about));
        let about = match &subject {
            None => corpus.posts().collect(),
            Some(None) => Vec::new(),
            Some(Some(subject)) => subject.posts(self),
        };
        // A name that the result lacks gets the id after the last, which no verdict has.
        let target = query.target.as_ref().map(|name| {
            let before = self.summary.targets.iter().take_while(|target| target.name != *name);
            TargetId(before.count() as u32)
        });
        let mut posts: Vec<_> = about.into_iter().map(|post| (post, target)).collect();
        if let Some(slice) = &query.slice {
            // After a change of rules or files its group may be gone, and then it has no posts.
            let behind = self.findings().counted_in(slice).unwrap_or_default();
            posts.retain_mut(|(post, target)| {
                let place = behind.binary_search_by_key(post, |&(post, _)| post);
                place.inspect(|&place| *target = target.or(behind[place].1)).is_ok()
            });
        }
        let search = query.search.trim().to_lowercase();
        let changed = if query.changed { self.changed_posts() } else { Vec::new() };
        let mut folded = String::new();
        posts.retain(|&(post, target)| {
            let is_wanted = |verdict: Verdict| {
                query
                    .outcome
                    .is_none_or(|wanted| wanted == Outcome::new(verdict.label, verdict.reason))
            };
            let is_in = |seconds: &std::ops::Range<i64>| {
                corpus.time(post).is_some_and(|time| seconds.contains(&time))
            };
            verdict_on(self, post, target).is_some_and(is_wanted)
                && query.period.as_ref().is_none_or(|period| is_in(&period.seconds))
                && (!query.changed || changed.binary_search(&post).is_ok())
                && (search.is_empty() || holds(corpus.text(post), &search, &mut folded))
        });

        if query.order != PostOrder::Input {
            let sign = if query.order == PostOrder::MostPositive { -1.0 } else { 1.0 };
            let key =
                |(post, target)| verdict_on(self, post, target).map_or(0.0, |it| sign * it.score);
            let mut keyed: Vec<_> = posts.iter().map(|&post| (key(post), post)).collect();
            keyed.sort_by(|a, b| a.0.total_cmp(&b.0));
            posts = keyed.into_iter().map(|(_, post)| post).collect();
        }
        let focus = subject.flatten().map(Subject::entries).unwrap_or_default();
        FoundPosts { posts, focus }
    }

    pub(super) fn row(
        &self,
        post: PostId,
        verdict: &Verdict<'_>,
        focus: &[EntryId],
        limit: usize,
    ) -> PostRow {
        let corpus = self.corpus();
        let target = verdict.target.map(|target| &self.summary.targets[target.index()].name);
        PostRow {
            post,
            pieces: excerpt::pieces(
                corpus.text(post),
                verdict.mentions,
                &self.lexicon,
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
