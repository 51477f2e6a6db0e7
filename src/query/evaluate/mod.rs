//! Measures methods against answers that people gave, which no method ever sees.

mod expressions;
mod labels;
mod posts;
#[cfg(test)]
mod tests;
mod trials;

use std::cmp::Reverse;

use crate::Analysis;
use crate::base::settings::Targets;
use crate::base::view::{
    Agreement, Answers, Kind, Label, LabelValue, PostId, Quality, Reason, Scope, Scores, Sentiment,
};
use crate::base::{Corpus, FindingsError};
use crate::ingest::Column;
use expressions::{Expression, ExpressionCounts};
use posts::PostCounts;

/// Another tool's score this near 0 is neutral, as VADER's authors advise.
const NEUTRAL_BAND: f32 = 0.05;
const MOST_TARGETS: usize = 30;

/// Each message names the cause and the next step.
#[derive(Debug, thiserror::Error)]
pub enum EvaluationError {
    #[error(
        "No column of labels was found. Add one that says positive, negative or neutral for \
         some posts, or name the one that there is."
    )]
    NoAnswers,
    #[error("There is no column “{name}”. Besides the text and the id, the columns are: {}.", .columns.join(", "))]
    NoColumn { name: String, columns: Vec<String> },
    #[error(
        "“{0}” has over {most} different values, too many for labels. Choose another column.",
        most = labels::MOST_VALUES
    )]
    TooManyValues(String),
    #[error("No post that can be scored has a known label in “{column}”. Say what its values mean: {}.", .values.join(", "))]
    NoKnownLabels { column: String, values: Vec<String> },
    #[error("No post has “{value}” in “{column}”. Check the value's spelling.")]
    NoSuchValue { column: String, value: String },
    #[error("“{0}” is empty for the posts that can be scored. Choose another column.")]
    Empty(String),
    #[error(
        "Post {post} has no list of expressions in “{column}”. Write it as \
         [[\"must see\", \"positive\"]], or [] for none."
    )]
    BadExpressions { column: String, post: String },
    #[error("Post {post} has no number in “{column}”. Give every labelled post a score.")]
    BadScore { column: String, post: String },
    #[error(
        "“{0}” holds the answers, so it cannot also give the targets or the sources. Choose another column for those."
    )]
    AnswersAreInputs(String),
    #[error(transparent)]
    Scope(#[from] FindingsError),
}

/// The columns that look like labels and like marked expressions, where there are any.
pub fn find_answers(corpus: &Corpus) -> Answers {
    Answers {
        labels: labels::columns(corpus).into_iter().next(),
        expressions: expressions::find_column(corpus),
        meanings: Vec::new(),
    }
}

impl Analysis {
    /// Where its corpus holds right answers: as its settings say, or else as they are found.
    pub fn answers(&self) -> Answers {
        self.settings.findings.answers.clone().unwrap_or_else(|| find_answers(self.corpus()))
    }
}

/// An analysis, and the answers that its corpus holds.
pub struct Evaluation<'a> {
    corpus: &'a Corpus,
    /// Other methods run with its settings and its resources.
    analysis: &'a Analysis,
    /// The columns that a method must not see.
    hidden: Vec<&'a Column>,
    /// The posts that the settings ask about: all, unless they name targets or have rules.
    asked: Vec<PostId>,
    /// By post; empty where there is no such column.
    labels: Vec<Option<Label>>,
    marked: Vec<Option<Vec<Expression>>>,
    pub values: Vec<LabelValue>,
    /// Whether to run a method that would take minutes.
    pub is_patient: bool,
}

#[derive(Default)]
struct Counts {
    posts: PostCounts,
    expressions: ExpressionCounts,
}

impl Counts {
    fn quality(self) -> Quality {
        Quality { posts: self.posts.quality(), expressions: self.expressions.quality() }
    }
}

impl<'a> Evaluation<'a> {
    pub fn new(analysis: &'a Analysis, answers: &Answers) -> Result<Self, EvaluationError> {
        Self::within(analysis, &Scope::default(), answers)
    }

    /// On the posts of `scope` alone.
    pub fn within(
        analysis: &'a Analysis,
        scope: &Scope,
        answers: &Answers,
    ) -> Result<Self, EvaluationError> {
        let corpus = analysis.corpus();
        let column =
            |name: &Option<String>| name.as_ref().map(|name| column(corpus, name)).transpose();
        let (label_column, marked_column) =
            (column(&answers.labels)?, column(&answers.expressions)?);
        let hidden: Vec<&Column> = label_column.into_iter().chain(marked_column).collect();
        if hidden.is_empty() {
            return Err(EvaluationError::NoAnswers);
        }
        let targets = match &analysis.settings.targets {
            Targets::Column(name) => Some(name),
            _ => None,
        };
        for name in targets.into_iter().chain(&analysis.settings.reading.source_column) {
            if corpus
                .column(name)
                .is_some_and(|it| hidden.iter().any(|&other| std::ptr::eq(it, other)))
            {
                return Err(EvaluationError::AnswersAreInputs(name.clone()));
            }
        }

        // A post that the settings leave out is not scored. One that we cannot read is a miss.
        let findings = analysis.findings().within(scope);
        let unread =
            findings.unjudged()?.into_iter().filter(|it| it.1 == Reason::UnsupportedLanguage);
        let judged = findings.judged()?.into_iter().map(|(post, _)| post);
        let mut asked: Vec<PostId> = judged.chain(unread.map(|(post, _)| post)).collect();
        asked.sort_unstable();
        let (values, labels) = match label_column {
            Some(column) => labels::read(corpus, column, &asked, &answers.meanings)?,
            None => Default::default(),
        };
        let marked = marked_column.map(|column| expressions::read(corpus, column)).transpose()?;
        let marked = marked.unwrap_or_default();
        Ok(Self { corpus, analysis, hidden, asked, labels, marked, values, is_patient: false })
    }

    /// How many posts the targets and the rules leave.
    pub fn posts(&self) -> u32 {
        self.asked.len() as u32
    }

    /// Fails if there is nothing to score. `values` can be shown all the same.
    pub fn require_answers(&self) -> Result<(), EvaluationError> {
        if self.asked.iter().any(|&post| self.has_answer(post)) {
            return Ok(());
        }
        let column = self.hidden[0].name().to_owned();
        let unknown = self.values.iter().filter(|value| value.label.is_none());
        let values: Vec<String> = unknown.map(|it| format!("“{}”", it.value)).collect();
        Err(match values.is_empty() {
            true => EvaluationError::Empty(column),
            false => EvaluationError::NoKnownLabels { column, values },
        })
    }

    /// The quality of the analysis itself.
    pub fn score(&self) -> Quality {
        let mut counts = Counts::default();
        self.asked.iter().for_each(|&post| self.count(post, self.analysis, post, &mut counts));
        counts.quality()
    }

    /// How far the verdicts agree with the labels: on all posts, then on each of the largest targets.
    pub fn agreements(&self) -> Vec<Agreement> {
        let targets = &self.analysis.summary.targets;
        let (mut all, mut by_target) = (Vec::new(), vec![Vec::new(); targets.len()]);
        for (post, label) in self.labelled() {
            let verdict = self.analysis.verdict(post);
            let pair = (Sentiment::of(label), Sentiment::of(verdict.label));
            all.push(pair);
            verdict.target.inspect(|target| by_target[target.index()].push(pair));
        }
        let named = targets.iter().zip(&by_target).filter(|_| targets.len() > 1);
        let mut rows: Vec<_> =
            named.filter_map(|(it, pairs)| Agreement::of(Some(&it.name), pairs)).collect();
        rows.sort_by_key(|row| Reverse(row.posts));
        Agreement::of(None, &all).into_iter().chain(rows.into_iter().take(MOST_TARGETS)).collect()
    }

    fn labelled(&self) -> impl Iterator<Item = (PostId, Label)> {
        self.asked.iter().filter_map(|&post| Some((post, self.label(post)?)))
    }

    /// Scores another tool, given the column of its scores from −1 to 1.
    pub fn score_column(&self, name: &str) -> Result<Quality, EvaluationError> {
        let scores = column(self.corpus, name)?;
        let mut counts = Counts::default();
        for (post, label) in self.labelled() {
            let score =
                labels::number(scores.get(post)).ok_or_else(|| EvaluationError::BadScore {
                    column: name.to_owned(),
                    post: self.corpus.id(post).to_owned(),
                })?;
            let verdict = match score {
                NEUTRAL_BAND.. => Label::Positive,
                _ if score > -NEUTRAL_BAND => Label::Neutral,
                _ => Label::Negative,
            };
            counts.posts.add(label, verdict, score);
        }
        Ok(counts.quality())
    }

    fn label(&self, post: PostId) -> Option<Label> {
        *self.labels.get(post.index())?
    }

    fn marked(&self, post: PostId) -> Option<&[Expression]> {
        self.marked.get(post.index())?.as_deref()
    }

    fn has_answer(&self, post: PostId) -> bool {
        self.label(post).is_some() || self.marked(post).is_some()
    }

    /// `analysis` knows `post` as `analyzed`.
    fn count(&self, post: PostId, analysis: &Analysis, analyzed: PostId, counts: &mut Counts) {
        let verdict = analysis.verdict(analyzed);
        if let Some(label) = self.label(post) {
            counts.posts.add(label, verdict.label, verdict.score);
        }
        if let Some(marked) = self.marked(post) {
            let mentions = verdict.mentions.iter();
            let found = mentions.filter(|it| analysis.lexicon[it.entry].kind == Kind::Expression);
            let text = self.corpus.text(post);
            counts.expressions.add(found.map(|it| (it.span.of(text), it.polarity)), marked);
        }
    }
}

fn column<'a>(corpus: &'a Corpus, name: &str) -> Result<&'a Column, EvaluationError> {
    corpus.column(name).ok_or_else(|| EvaluationError::NoColumn {
        name: name.to_owned(),
        columns: corpus.columns().iter().map(|column| column.name().to_owned()).collect(),
    })
}

/// 0 of nothing counts as 0.
fn share(part: u32, whole: u32) -> f64 {
    f64::from(part) / f64::from(whole.max(1))
}

fn scores(precision: f64, recall: f64) -> Scores {
    let f = if recall > 0.0 { 2.0 * precision * recall / (precision + recall) } else { 0.0 };
    Scores { precision, recall, f }
}
