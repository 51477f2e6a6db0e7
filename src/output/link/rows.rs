//! An excerpt as it is stored: columns of small numbers, which pack well.

use serde::{Deserialize, Serialize};

use super::LinkError;
use crate::base::view::{
    Edge, Entry, EntryId, Excerpt, Kind, Origin, Polarity, Relation, Summary, Tally, TargetSummary,
};

#[derive(Serialize, Deserialize)]
pub struct Rows {
    /// Positive, negative, neutral, objective and unjudged.
    posts: [u32; 5],
    /// Each with its name, its posts by verdict, and the posts that name it.
    targets: Vec<(String, [u32; 5], u32)>,
    /// Posts learned from, expressions, cues, edges of each network, and targets.
    totals: [u32; 6],
    notices: Vec<String>,
    words: Vec<String>,
    /// For each word: kind, polarity, origin, percent positive, posts, and percent confidence.
    entries: Vec<(Kind, Polarity, Origin, u8, u32, u8)>,
    /// For each network: both ends, and the weight in hundredths.
    edges: [Vec<[u32; 3]>; 2],
}

const RELATIONS: [Relation; 2] = [Relation::Consistent, Relation::Inconsistent];

impl From<&Excerpt> for Rows {
    fn from(Excerpt { summary, entries, edges, total_edges, total_targets }: &Excerpt) -> Self {
        let counts = |t: Tally| [t.positive, t.negative, t.neutral, t.objective, t.unjudged];
        let percent = |share: f32| (100.0 * share).round() as u8;
        let Summary { learned_from, expressions, cues, .. } = *summary;
        let row = |e: &Entry| {
            (e.kind, e.polarity, e.origin, percent(e.probability), e.posts, percent(e.confidence))
        };
        Self {
            posts: counts(summary.posts),
            targets: (summary.targets.iter())
                .map(|target| (target.name.clone(), counts(target.posts), target.named_in))
                .collect(),
            totals: [
                learned_from,
                expressions,
                cues,
                total_edges[0],
                total_edges[1],
                *total_targets,
            ],
            notices: summary.notices.clone(),
            words: entries.iter().map(|entry| entry.expression.clone()).collect(),
            entries: entries.iter().map(row).collect(),
            edges: RELATIONS.map(|relation| {
                let edges = edges.iter().filter(|edge| edge.relation == relation);
                let hundredths = |weight: f32| ((100.0 * weight).round() as u32).max(1);
                let mut rows: Vec<_> =
                    edges.map(|e| [e.a.0, e.b.0, hundredths(e.weight)]).collect();
                rows.sort_unstable();
                rows
            }),
        }
    }
}

impl TryFrom<Rows> for Excerpt {
    type Error = LinkError;

    fn try_from(rows: Rows) -> Result<Self, LinkError> {
        let count = rows.words.len();
        let is_edge = |&[a, b, weight]: &[u32; 3]| a < b && (b as usize) < count && weight > 0;
        let adds_up = |counts: &[u32; 5]| counts.iter().try_fold(0_u32, |a, &b| a.checked_add(b));
        let tallies = rows.targets.iter().map(|target| &target.1);
        if rows.entries.len() != count
            || !rows.edges.iter().flatten().all(is_edge)
            || !tallies.chain([&rows.posts]).all(|counts| adds_up(counts).is_some())
        {
            return Err(LinkError::Damaged);
        }

        let tally = |[positive, negative, neutral, objective, unjudged]: [u32; 5]| Tally {
            positive,
            negative,
            neutral,
            objective,
            unjudged,
        };
        let share = |percent: u8| f32::from(percent.min(100)) / 100.0;
        let entries = (rows.words.into_iter().zip(rows.entries).enumerate()).map(
            |(at, (expression, (kind, polarity, origin, probability, posts, confidence)))| Entry {
                expression,
                // A link has no normal forms, and only needs them to be unique.
                normal_form: at.to_string(),
                variants: Vec::new(),
                kind,
                polarity,
                probability: share(probability),
                prior: None,
                origin,
                posts,
                confidence: share(confidence),
                groups: Vec::new(),
            },
        );
        let mut edges = Vec::new();
        for (relation, rows) in RELATIONS.into_iter().zip(rows.edges) {
            edges.extend(rows.into_iter().map(|[a, b, weight]| Edge {
                a: EntryId(a),
                b: EntryId(b),
                relation,
                weight: weight as f32 / 100.0,
            }));
        }
        edges.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        let [learned_from, expressions, cues, consistent, inconsistent, total_targets] =
            rows.totals;
        let summary = Summary {
            posts: tally(rows.posts),
            targets: (rows.targets.into_iter())
                .map(|(name, posts, named_in)| TargetSummary {
                    name,
                    posts: tally(posts),
                    named_in,
                })
                .collect(),
            learned_from,
            expressions,
            cues,
            notices: rows.notices,
            ..Summary::default()
        };
        let total_edges = [consistent, inconsistent];
        Ok(Self { summary, entries: entries.collect(), edges, total_edges, total_targets })
    }
}
