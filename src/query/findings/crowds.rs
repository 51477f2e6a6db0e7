//! The clusters of near-copies and the authors that weigh most in the counts.

use std::cmp::Reverse;

use super::{Findings, FindingsError};
use crate::base::view::{Condition, Counting, Crowd, PostId, Reason, Rule, RuleEffect};
use crate::study::exclusions::folded;

const LISTED: usize = 15;
const EXAMPLES: usize = 3;

impl Findings<'_> {
    /// The clusters and the authors are those of the scope, and the rest is of all posts.
    pub fn counting(self) -> Result<Counting, FindingsError> {
        let (corpus, posts) = (self.corpus, self.posts());
        let is_excluded =
            |&post: &PostId| self.analysis.verdict(post).reason == Some(Reason::Excluded);
        let rules = self.analysis.settings.rules.iter().map(|rule| self.effect(rule));
        let in_scope = self.judged()?;
        let in_scope = || in_scope.iter().map(|&(post, _)| post);
        let clusters = largest(in_scope().map(|post| (posts.cluster(post), post)));
        let authors =
            largest(in_scope().filter_map(|post| Some((folded(corpus.author(post)?), post))));
        let cluster = |members: Vec<PostId>| {
            let text = corpus.text(members[0]);
            self.crowd(text, Condition::Cluster(text.to_owned()), &members)
        };
        let author = |members: Vec<PostId>| {
            let name = corpus.author(members[0]).unwrap_or_default();
            self.crowd(name, Condition::Author(vec![name.to_owned()]), &members)
        };
        Ok(Counting {
            posts: corpus.len() as u32,
            excluded: corpus.posts().filter(is_excluded).count() as u32,
            counted: self.counted().count() as u32,
            rules: rules.collect::<Result<_, _>>()?,
            clusters: clusters.into_iter().map(cluster).collect(),
            authors: authors.into_iter().map(author).collect(),
        })
    }

    /// What `rule` does or would do, among the posts that can be judged.
    pub fn effect(self, rule: &Rule) -> Result<RuleEffect, FindingsError> {
        let posts = self.posts();
        let mut effect = RuleEffect { rule: rule.clone(), removes: 0, examples: Vec::new() };
        for post in posts.removed_by(rule)?.filter(|&post| posts.can_judge(post)) {
            effect.removes += 1;
            let text = self.corpus.text(post);
            if effect.examples.len() < EXAMPLES && effect.examples.iter().all(|it| it != text) {
                effect.examples.push(text.to_owned());
            }
        }
        Ok(effect)
    }

    fn crowd(self, name: &str, condition: Condition, members: &[PostId]) -> Crowd {
        let verdicts = members.iter().flat_map(|&post| self.analysis.verdicts(post));
        Crowd {
            name: name.to_owned(),
            posts: members.len() as u32,
            texts: distinct(members.iter().map(|&post| self.posts().document(post))),
            targets: distinct(verdicts.filter_map(|verdict| verdict.target)),
            condition,
        }
    }
}

/// The posts of each key that has several, the most first.
pub(super) fn largest<K: Ord>(keyed: impl Iterator<Item = (K, PostId)>) -> Vec<Vec<PostId>> {
    let mut keyed: Vec<_> = keyed.collect();
    keyed.sort_unstable();
    let mut crowds: Vec<_> = keyed.chunk_by(|a, b| a.0 == b.0).filter(|it| it.len() > 1).collect();
    crowds.sort_by_key(|crowd| Reverse(crowd.len()));
    crowds.iter().take(LISTED).map(|crowd| crowd.iter().map(|&(_, post)| post).collect()).collect()
}

fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> u32 {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    items.dedup();
    items.len() as u32
}
