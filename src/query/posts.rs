//! Searches, filters and sorts the posts.

use std::sync::Arc;

use super::evidence::Subject;
use super::excerpt;
use super::search::Search;
use crate::base::FindingsError;
use crate::base::calendar::{LocalTimes, written};
use crate::base::view::{
    Among, EntryId, Label, Page, Polarity, PostId, PostOrder, PostQuery, PostRow, ShiftedRow,
    TargetId, Verdict, Window,
};
use crate::study::analysis::Analysis;

/// Of a shifted expression. Its evidence has the rest.
const EXAMPLES: usize = 2;
/// Under one post.
const MOST_FEATURES: usize = 12;

/// The posts that a search found, kept so that turning a page does not search again.
pub struct FoundPosts {
    /// Each with the target whose verdict is shown; `None` for its first.
    pub posts: Vec<(PostId, Option<TargetId>)>,
    focus: Vec<EntryId>,
    local: Arc<LocalTimes>,
}

impl Analysis {
    /// Some of what [`Analysis::find_posts`] found since the result last changed.
    pub fn page_of_posts(&self, found: &FoundPosts, window: Window) -> Page<PostRow> {
        Page::of(&found.posts, window, |&(post, target)| {
            let verdict = verdict_on(self, post, target).expect("the search checked");
            let row = self.row(post, &verdict, &found.focus, excerpt::SHORT);
            PostRow { time: found.local.written(post), ..row }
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

    pub fn find_posts(&self, query: &PostQuery) -> Result<FoundPosts, FindingsError> {
        let findings = self.findings().within(&query.scope);
        let mut posts = Vec::new();
        if !matches!(query.among, Among::Unjudged(_)) {
            posts = findings.judged()?;
        }
        match query.among {
            Among::Judged => {}
            Among::Objective => posts.retain(|&(post, target)| {
                verdict_on(self, post, target).is_some_and(|it| it.label == Label::Objective)
            }),
            Among::Unjudged(_) | Among::All => {
                let is_wanted =
                    |why| !matches!(query.among, Among::Unjudged(Some(it)) if it != why);
                let unjudged = findings.unjudged()?.into_iter().filter(|&(_, why)| is_wanted(why));
                posts.extend(unjudged.map(|(post, _)| (post, None)));
                posts.sort_by_key(|&(post, _)| post);
            }
        }
        let subject = query.about.as_ref().map(|about| Subject::find(self, about));
        let about = subject.map(|found| found.map(|it| it.posts(self)).unwrap_or_default());
        for only in [about, query.changed.then(|| self.changed_posts())].into_iter().flatten() {
            posts.retain(|(post, _)| only.binary_search(post).is_ok());
        }
        if let Some(mut search) = Search::new(&query.search) {
            posts.retain(|&(post, _)| search.is_in(self.corpus().text(post)));
        }

        if query.order != PostOrder::Input {
            let sign = if query.order == PostOrder::MostPositive { -1.0 } else { 1.0 };
            let key =
                |(post, target)| verdict_on(self, post, target).map_or(0.0, |it| sign * it.score);
            let mut keyed: Vec<_> = posts.iter().map(|&post| (key(post), post)).collect();
            keyed.sort_by(|a, b| a.0.total_cmp(&b.0));
            posts = keyed.into_iter().map(|(_, post)| post).collect();
        }
        let focus = subject.flatten().map(Subject::entries).unwrap_or_default();
        Ok(FoundPosts { posts, focus, local: findings.local_times()? })
    }

    fn features_in(&self, post: PostId, verdict: &Verdict<'_>) -> Vec<(String, Polarity)> {
        let mut documents = self.documents.of_post(post);
        let document = documents.find(|&it| self.documents[it].target == verdict.target);
        let Some(document) = document.filter(|_| verdict.reason.is_none()) else {
            return Vec::new();
        };
        let mut shown = Vec::new();
        for feature in self.features().of(document) {
            let span = self.span_of_noun(document, feature.tokens.clone());
            let words = excerpt::opening(span.of(self.corpus().text(post))).to_lowercase();
            let mention = &verdict.mentions[feature.mention];
            let said = (words, mention.polarity);
            if shown.len() < MOST_FEATURES && mention.contribution != 0.0 && !shown.contains(&said)
            {
                shown.push(said);
            }
        }
        shown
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
        let pieces =
            excerpt::pieces(corpus.text(post), verdict.mentions, &self.lexicon, focus, limit);
        // An excerpt of a long post leaves out some of its mentions.
        let marked: f32 = pieces.iter().filter_map(|it| Some(it.mark.as_ref()?.contribution)).sum();
        let unmarked = verdict.mentions.iter().map(|it| it.contribution).sum::<f32>() - marked;
        PostRow {
            post,
            pieces,
            label: verdict.label,
            score: verdict.score,
            reason: verdict.reason,
            background: verdict.background + unmarked,
            thresholds: verdict.thresholds,
            target: target.map(|name| excerpt::opening(name)),
            features: self.features_in(post, verdict),
            rating: corpus.rating(post),
            author: corpus.author(post).map(excerpt::opening),
            time: corpus.time(post).map(|time| written(time, true)),
        }
    }
}

pub(super) fn verdict_on(
    analysis: &Analysis,
    post: PostId,
    target: Option<TargetId>,
) -> Option<Verdict<'_>> {
    analysis.verdicts(post).find(|verdict| target.is_none() || verdict.target == target)
}
