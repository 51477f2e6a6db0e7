//! How well a method agrees with labels that people gave. `docs/evaluation.md` defines each figure.

use serde::{Deserialize, Serialize};

use super::Label;
use crate::base::settings::Method;

/// The most posts that the curve tests: as many as the gold standard of Chen et al. 2012.
pub const CURVE_TEST_POSTS: usize = 1500;

/// Where a corpus holds its right answers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answers {
    /// The column of each post's label.
    pub labels: Option<String>,
    /// The column of the expressions marked in each post.
    pub expressions: Option<String>,
    /// What values of `labels` mean, where the user has said. `None` leaves their posts out.
    pub meanings: Vec<(String, Option<Label>)>,
}

/// One value of a column of labels, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LabelValue {
    pub value: String,
    pub label: Option<Label>,
    pub posts: u32,
}

/// One run to measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trial {
    pub method: Method,
    /// Learn from this many posts, and score the curve's test posts. `None` learns from all
    /// posts, and scores all that have an answer.
    pub size: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    pub precision: f64,
    pub recall: f64,
    pub f: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Quality {
    pub posts: Option<PostQuality>,
    pub expressions: Option<ExpressionQuality>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PostQuality {
    pub scored: u32,
    /// Posts by label and then by verdict, each in the order of `Label::ALL`.
    pub confusion: [[u32; 4]; 4],
    /// Positive, negative and neutral, which here and below takes in `objective`.
    pub classes: [ClassQuality; 3],
    /// `None` unless there are both positive and negative posts.
    pub auc: Option<f64>,
    pub macro_f1: f64,
    pub shares: f64,
    pub accuracy: f64,
    /// Cohen's.
    pub kappa: Option<f64>,
    /// As in Table 5 of Chen et al. 2012, which leaves `objective` out.
    pub table_5: Scores,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassQuality {
    pub label: Label,
    pub labelled: u32,
    pub found: u32,
    pub scores: Scores,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExpressionQuality {
    pub scored: u32,
    /// Each use in each post.
    pub uses: Scores,
    /// As in Table 3 of Chen et al. 2012, which counts each distinct expression once.
    pub table_3: Scores,
}

/// A figure of at most 1 by which methods are compared; higher is better.
#[derive(Clone, Copy)]
pub struct Measure {
    pub group: &'static str,
    pub name: &'static str,
    pub of: fn(&Quality) -> Option<f64>,
}

impl Measure {
    /// Those of one group lie side by side.
    pub const ALL: [Self; 14] = {
        const fn new(
            group: &'static str,
            name: &'static str,
            of: fn(&Quality) -> Option<f64>,
        ) -> Measure {
            Measure { group, name, of }
        }
        let (posts, table_5) = ("Posts", "Posts, as in Table 5");
        let (uses, table_3) = ("Expressions", "Expressions, as in Table 3");
        [
            new(posts, "AUC", |it| it.posts.as_ref()?.auc),
            new(posts, "Macro-F1", |it| Some(it.posts.as_ref()?.macro_f1)),
            new(posts, "Shares", |it| Some(it.posts.as_ref()?.shares)),
            new(posts, "Accuracy", |it| Some(it.posts.as_ref()?.accuracy)),
            new(posts, "Kappa", |it| it.posts.as_ref()?.kappa),
            new(table_5, "Precision", |it| Some(it.posts.as_ref()?.table_5.precision)),
            new(table_5, "Recall", |it| Some(it.posts.as_ref()?.table_5.recall)),
            new(table_5, "F", |it| Some(it.posts.as_ref()?.table_5.f)),
            new(uses, "Precision", |it| Some(it.expressions.as_ref()?.uses.precision)),
            new(uses, "Recall", |it| Some(it.expressions.as_ref()?.uses.recall)),
            new(uses, "F", |it| Some(it.expressions.as_ref()?.uses.f)),
            new(table_3, "Precision", |it| Some(it.expressions.as_ref()?.table_3.precision)),
            new(table_3, "Recall", |it| Some(it.expressions.as_ref()?.table_3.recall)),
            new(table_3, "F", |it| Some(it.expressions.as_ref()?.table_3.f)),
        ]
    };

    /// Those that `quality` has a figure for.
    pub fn all_in(quality: &Quality) -> Vec<Self> {
        Self::ALL.into_iter().filter(|measure| (measure.of)(quality).is_some()).collect()
    }

    pub fn title(self) -> String {
        format!("{}: {}", self.group, self.name)
    }
}
