//! Decides what may leave the user's machine in a link, or in a report that holds no posts.
//! `Export::holds` says what the other exports hold.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::Value;

use crate::base::settings::Targets;
use crate::base::view::{Condition, Edge, Entry, Scope, Summary, counted, grouped};
use crate::base::{Corpus, FindingsError};
use crate::study::analysis::Analysis;
use crate::study::exclusions::{folded, seal};

const WITHHELD: &str = "[withheld]";
/// A longer run of digits may be an id or a phone number.
const MOST_DIGITS: usize = 5;
/// A column's value that fewer posts have may be a post's own headline.
pub(crate) const FEWEST_TO_NAME: u32 = 3;

/// A result with nothing that names an author or a post.
pub struct Shareable<'a> {
    /// Without private targets.
    pub summary: Summary,
    pub total_targets: u32,
    pub entries: &'a [Entry],
    pub edges: &'a [Edge],
}

impl<'a> Shareable<'a> {
    pub fn new(analysis: &'a Analysis) -> Self {
        let corpus = analysis.corpus();
        let mut summary = analysis.summary.clone();
        let total_targets = summary.targets.len() as u32;
        // A target column may turn out to be the column of authors, of ids or of the text.
        let mut private = vec![false; summary.targets.len()];
        if matches!(analysis.settings.targets, Targets::Column(_)) {
            let mut own = vec![0; summary.targets.len()];
            for post in corpus.posts() {
                let Some(target) = analysis.verdict(post).target else { continue };
                let name = bare(&summary.targets[target.index()].name);
                let fields = [corpus.author(post), Some(corpus.id(post)), Some(corpus.text(post))];
                let is_own =
                    fields.into_iter().flatten().any(|it| bare(it).eq_ignore_ascii_case(name));
                own[target.index()] += u32::from(is_own);
            }
            for ((private, own), target) in private.iter_mut().zip(own).zip(&summary.targets) {
                let posts = target.posts.judged() + target.posts.unjudged;
                *private = 2 * own > posts || posts < FEWEST_TO_NAME;
            }
        }
        let mut private = private.into_iter();
        summary.targets.retain(|target| {
            let is_private = private.next() == Some(true) || !is_public(bare(&target.name));
            if is_private {
                summary.notices.retain(|notice| !notice.contains(&target.name));
            }
            !is_private
        });
        summary.targets.iter_mut().for_each(|target| target.name = bare(&target.name).into());
        summary.notices.iter_mut().for_each(|notice| *notice = without_handles(notice));
        if let excluded @ 1.. =
            corpus.posts().filter(|&it| analysis.exclusions.excludes(it)).count()
        {
            summary.notices.push(format!(
                "Whoever made this excluded {} of the {} by {}. Those are in none of the shares.",
                grouped(excluded as u32),
                counted(corpus.len() as u32, "post"),
                counted(analysis.settings.rules.len() as u32, "rule"),
            ));
        }
        let (entries, edges) = (analysis.lexicon.entries(), &analysis.edges);
        Self { summary, total_targets, entries, edges }
    }

    /// With the verdicts of a scope's posts alone, and a notice that says so.
    pub fn within(analysis: &'a Analysis, scope: &Scope) -> Result<Self, FindingsError> {
        let mut result = Self::new(analysis);
        if scope.is_whole() {
            return Ok(result);
        }
        let (names, digest) =
            (Names::of(analysis, &result), analysis.findings().within(scope).digest()?);
        let summary = &mut result.summary;
        summary.posts = digest.all.posts;
        summary.targets.retain_mut(|target| {
            let own = digest.targets.iter().find(|(name, _)| bare(name) == target.name);
            own.inspect(|(_, standing)| target.posts = standing.posts).is_some()
        });
        result.total_targets = digest.targets.len() as u32;
        let said = names.describe(scope);
        summary.notices.push(format!(
            "The verdicts are of some posts only: {said}. The lexicon is that of all."
        ));
        Ok(result)
    }
}

/// The targets and themes that may be named, without their `@`.
pub(crate) struct Names(BTreeSet<String>);

impl Names {
    pub fn of(analysis: &Analysis, result: &Shareable<'_>) -> Self {
        let targets = result.summary.targets.iter().map(|target| target.name.as_str());
        let themes = analysis.findings().themes().iter().map(|theme| bare(&theme.name));
        Self(targets.chain(themes).filter(|name| is_public(name)).map(folded).collect())
    }

    pub fn allow(&self, name: &str) -> bool {
        self.0.contains(&folded(name))
    }

    pub fn describe(&self, scope: &Scope) -> String {
        self.hide_in(scope.clone()).describe_with(Condition::describe_unquoted)
    }

    fn hide_in(&self, mut scope: Scope) -> Scope {
        let themes = scope.themes.iter_mut().map(|theme| &mut theme.name);
        for name in scope.targets.iter_mut().chain(themes) {
            *name = if self.allow(name) { bare(name) } else { WITHHELD }.to_owned();
        }
        scope.using.iter_mut().for_each(|entry| *entry = shown_name(entry).to_owned());
        Scope { except: scope.except.iter().map(|it| self.hide_in(it.clone())).collect(), ..scope }
    }
}

/// Replaces each post's text, author and private value in the conditions anywhere in `json` by its
/// hash. A reader who has the same `corpus` finds the same posts by it.
pub(crate) fn seal_conditions(json: &mut Value, corpus: &Corpus) {
    if let Ok(mut condition) = Condition::deserialize(&*json) {
        match &mut condition {
            Condition::Cluster(text) => *text = seal(text),
            Condition::Author(authors) => authors.iter_mut().for_each(|it| *it = seal(&folded(it))),
            Condition::Column { name, values } => {
                for value in values.iter_mut().filter(|it| !is_public_value(corpus, name, it)) {
                    *value = seal(&folded(value));
                }
            }
            _ => return,
        }
        *json = serde_json::to_value(condition).expect("a condition is plain data");
        return;
    }
    match json {
        Value::Array(items) => items.iter_mut().for_each(|it| seal_conditions(it, corpus)),
        Value::Object(fields) => fields.values_mut().for_each(|it| seal_conditions(it, corpus)),
        _ => {}
    }
}

/// A column may be that of the authors, or of headlines.
fn is_public_value(corpus: &Corpus, column: &str, value: &str) -> bool {
    let (Some(column), value) = (corpus.column(column), folded(value)) else { return false };
    let posts: Vec<_> = corpus.posts().filter(|&post| folded(column.get(post)) == value).collect();
    let is_own = |&post| {
        corpus.author(post).into_iter().chain([corpus.text(post)]).any(|it| folded(it) == value)
    };
    is_public(&value) && posts.len() >= FEWEST_TO_NAME as usize && !posts.iter().any(is_own)
}

/// A name that the user chose, such as a target's or a theme's, as a report may show it.
pub(crate) fn shown_name(name: &str) -> &str {
    Some(bare(name)).filter(|name| is_public(name)).unwrap_or(WITHHELD)
}

fn without_handles(text: &str) -> String {
    let words = text.split(' ').map(|word| match word.trim_end_matches(['.', ',', ';']) {
        handle if handle.contains('@') => word.replace(handle, "[a handle]"),
        _ => word.to_owned(),
    });
    words.collect::<Vec<_>>().join(" ")
}

fn bare(name: &str) -> &str {
    name.trim().trim_start_matches('@')
}

/// Whether words hold no handle, address or id.
pub(crate) fn is_public(words: &str) -> bool {
    let mut numbers = words.split(|letter: char| !letter.is_ascii_digit());
    !words.contains(['@', '＠'])
        && !words.contains("://")
        && numbers.all(|n| n.len() <= MOST_DIGITS)
}
