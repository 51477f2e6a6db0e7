//! Expressions found against those that people marked, by the contain rule of Chen et al. 2012.

use std::collections::{BTreeMap, BTreeSet};

use super::{EvaluationError, labels, scores, share};
use crate::base::Corpus;
use crate::base::view::{ExpressionQuality, Label, Polarity};
use crate::ingest::Column;
use crate::language::writing::in_any;

/// A found use may have this many words more than the marked one. Else a whole post would do.
const MOST_ADDED_WORDS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Expression {
    /// Never empty.
    words: Vec<String>,
    /// `None` for one marked neutral, which nothing found agrees with.
    polarity: Option<Polarity>,
}

impl Expression {
    fn new(text: &str, polarity: Option<Polarity>) -> Self {
        let text = html_escape::decode_html_entities(text).to_lowercase().replace('’', "'");
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '\'' && c != '_');
        let mut words: Vec<_> = words.filter(|word| !word.is_empty()).map(str::to_owned).collect();
        if words.is_empty() {
            words.push(text.trim().to_owned());
        }
        Self { words, polarity }
    }

    fn holds(&self, inner: &Self) -> bool {
        self.words.windows(inner.words.len()).any(|run| run == inner.words)
    }

    fn agrees_with(&self, marked: &Self) -> bool {
        self.polarity == marked.polarity
            && (self.holds(marked) || marked.holds(self))
            && self.words.len() <= marked.words.len() + MOST_ADDED_WORDS
    }
}

/// A cell such as `[["must see", "positive"]]`.
fn parse(cell: &str) -> Option<Vec<Expression>> {
    let pairs: Vec<(String, String)> = serde_json::from_str(cell).ok()?;
    let expression = |(text, label): &(String, String)| {
        let polarity = match labels::named(label)? {
            Label::Positive => Some(Polarity::Positive),
            Label::Negative => Some(Polarity::Negative),
            Label::Neutral | Label::Objective => None,
        };
        Some(Expression::new(text, polarity))
    };
    pairs.iter().map(expression).collect()
}

pub(super) fn find_column(corpus: &Corpus) -> Option<String> {
    let is_marked = |column: &&Column| {
        let mut cells = corpus.posts().map(|post| column.get(post).trim());
        cells.find(|cell| !matches!(*cell, "" | "[]")).and_then(parse).is_some()
    };
    corpus.columns().iter().find(is_marked).map(|column| column.name().to_owned())
}

/// By post; `None` where the cell is blank, so that nobody has looked.
pub(super) fn read(
    corpus: &Corpus,
    column: &Column,
) -> Result<Vec<Option<Vec<Expression>>>, EvaluationError> {
    let read = |post| match column.get(post).trim() {
        "" => Ok(None),
        cell => parse(cell).map(Some).ok_or_else(|| EvaluationError::BadExpressions {
            column: column.name().to_owned(),
            post: corpus.id(post).to_owned(),
        }),
    };
    corpus.posts().map(read).collect()
}

#[derive(Default)]
pub(super) struct ExpressionCounts {
    posts: u32,
    found: u32,
    marked: u32,
    right: u32,
    distinct_found: BTreeSet<Expression>,
    distinct_marked: BTreeSet<Expression>,
}

impl ExpressionCounts {
    /// Adds one post. Each marked expression can be claimed by one that was found.
    pub fn add<'a>(
        &mut self,
        found: impl Iterator<Item = (&'a str, Polarity)>,
        marked: &[Expression],
    ) {
        let mut unclaimed: Vec<&Expression> = marked.iter().collect();
        for (text, polarity) in found.collect::<BTreeSet<_>>() {
            let found = Expression::new(text, Some(polarity));
            if let Some(at) = unclaimed.iter().position(|marked| found.agrees_with(marked)) {
                unclaimed.remove(at);
                self.right += 1;
            }
            self.found += 1;
            self.distinct_found.insert(found);
        }
        self.posts += 1;
        self.marked += marked.len() as u32;
        self.distinct_marked.extend(marked.iter().cloned());
    }

    /// `None` if no post was added.
    pub fn quality(self) -> Option<ExpressionQuality> {
        let (found, marked) = (&self.distinct_found, &self.distinct_marked);
        let marked_inside_found = nested(found, marked).into_iter();
        let found_inside_marked =
            nested(marked, found).into_iter().map(|(marked, found)| (found, marked));
        let (agreeing, covered): (BTreeSet<_>, BTreeSet<_>) =
            marked_inside_found.chain(found_inside_marked).unzip();
        let of =
            |part: BTreeSet<_>, whole: &BTreeSet<_>| share(part.len() as u32, whole.len() as u32);
        (self.posts > 0).then(|| ExpressionQuality {
            scored: self.posts,
            uses: scores(share(self.right, self.found), share(self.right, self.marked)),
            table_3: scores(of(agreeing, found), of(covered, marked)),
        })
    }
}

/// Each pair of an outer expression and an inner one that it holds and agrees with. They have one
/// polarity ("pretty good", "good"), or opposite ones if a negator comes first ("not good").
fn nested<'a>(
    outers: &'a BTreeSet<Expression>,
    inners: &'a BTreeSet<Expression>,
) -> Vec<(&'a Expression, &'a Expression)> {
    let by_words: BTreeMap<_, _> =
        inners.iter().map(|it| ((&it.words[..], it.polarity), it)).collect();
    let longest = inners.iter().map(|inner| inner.words.len()).max().unwrap_or(0);
    let mut pairs = Vec::new();
    for outer in outers {
        let Some(mut polarity) = outer.polarity else { continue };
        for (start, first) in outer.words.iter().enumerate() {
            let runs =
                (start + 1..=outer.words.len()).take(longest).map(|end| &outer.words[start..end]);
            let held = runs.filter_map(|run| by_words.get(&(run, Some(polarity))));
            pairs.extend(held.map(|&inner| (outer, inner)));
            if in_any(|it| it.is_negator(first)) {
                polarity = Polarity::of(-polarity.sign());
            }
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;
    use Polarity::*;

    fn quality(posts: &[(&[(&str, Polarity)], &str)]) -> ExpressionQuality {
        let mut counts = ExpressionCounts::default();
        for (found, marked) in posts {
            counts.add(found.iter().copied(), &parse(marked).unwrap());
        }
        counts.quality().unwrap()
    }

    #[test]
    fn a_use_agrees_if_one_holds_the_other_with_few_words_added() {
        let f = |text, polarity| {
            quality(&[(&[(text, polarity)], r#"[["pretty good", "positive"]]"#)]).uses.f
        };
        assert_eq!(f("GOOD", Positive), 1.0);
        assert_eq!(f("it was all pretty good", Positive), 1.0);
        assert_eq!(f("and it was all pretty good", Positive), 0.0);
        assert_eq!(f("goo", Positive), 0.0);
        assert_eq!(f("good", Negative), 0.0);
    }

    #[test]
    fn a_marked_use_is_claimed_once() {
        let found = [("fresh", Positive), ("tasty", Positive)];
        let uses = quality(&[(&found, r#"[["fresh and tasty", "positive"]]"#)]).uses;
        assert_eq!((uses.precision, uses.recall), (0.5, 1.0));
    }

    #[test]
    fn table_3_counts_distinct_expressions_from_any_post_and_allows_for_negation() {
        let quality = quality(&[
            (&[("good", Positive), ("long", Negative)], "[]"),
            (&[("good", Positive)], r#"[["not good", "negative"], ["dull", "negative"]]"#),
            (&[("not bad", Negative)], r#"[["bad", "negative"], ["very good", "positive"]]"#),
        ]);
        assert_eq!((quality.table_3.precision, quality.table_3.recall), (1.0 / 3.0, 0.5));
    }
}
