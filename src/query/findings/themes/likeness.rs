//! How alike two terms are: in meaning, and in the company that they keep in this corpus.

use super::company::{Company, Square};
use super::term::Term;
use super::terms::Terms;
use crate::base::parallel;

/// Company shows a subject only where a post has about this many terms, and so one subject.
const TERMS_ON_ONE_SUBJECT: f32 = 4.0;
/// Company that is more alike than this speaks for one subject, and less for two.
const USUAL_COMPANY: f32 = 0.55;
/// What company counts for beside meaning, in long posts and in short ones.
const BESIDE_MEANING: [f32; 2] = [0.15, 0.5];
/// What it counts for alone, where a meaning is not known.
const ALONE: [f32; 2] = [0.44, 0.62];
/// In so few posts, or among so few terms, half of what company shows is chance.
const FEW: f32 = 15.0;

/// All the words of a trade are somewhat alike, so a term loses for having many near it.
const NEIGHBOURS: usize = 20;
const USUAL_CROWD: f32 = 0.25;
/// By this much, where company cannot tell them apart.
const FOR_A_CROWD: [f32; 2] = [0.5, 0.0];

/// Each table has a row for each founder, and in it a value for each term.
pub(super) struct Likeness {
    /// About a half for two words on one subject.
    pub overall: Square,
    pub company: Company,
    /// 1 where posts are on one subject each, and nearer to 0 as they are longer.
    shortness: f32,
    /// How far its company can be trusted.
    trust: Vec<f32>,
}

impl Likeness {
    pub fn of(terms: &Terms, founders: &[usize]) -> Self {
        let (list, company) = (terms.list.as_slice(), Company::of(terms, founders));
        let lengths = terms.posts.iter().map(|(_, post)| post.len()).filter(|&length| length > 0);
        let mean_length = lengths.clone().sum::<usize>() as f32 / lengths.count().max(1) as f32;
        let shortness = (TERMS_ON_ONE_SUBJECT / mean_length).min(1.0);
        let between = |[long, short]: [f32; 2]| long + (short - long) * shortness;
        let beyond_chance = |count: usize| count as f32 / (count as f32 + FEW);
        let trust: Vec<f32> =
            list.iter().map(|it| beyond_chance(it.counts.posts as usize).sqrt()).collect();

        // Dear to find, and of no use in short posts.
        let crowds: Vec<f32> =
            list.iter().map(|it| if shortness < 1.0 { crowd(it, list) } else { 0.0 }).collect();
        let of_pair = |a: usize, b: usize| {
            let (alike, terms) = (company.alike[a][b], beyond_chance(list.len()));
            let Some(meaning) = list[a].likeness(&list[b]) else {
                return between(ALONE) * terms * alike;
            };
            let crowd = (crowds[a].midpoint(crowds[b]) - USUAL_CROWD).max(0.0);
            let trust = terms * trust[a] * trust[b];
            // Rare synonyms often have no company in common, so that says less still.
            let trust = if alike < USUAL_COMPANY { trust * trust } else { trust };
            meaning - between(FOR_A_CROWD) * crowd
                + between(BESIDE_MEANING) * trust * (alike - USUAL_COMPANY)
        };
        let row = |a: usize| (0..company.alike[a].len()).map(|b| of_pair(a, b)).collect();
        let overall = parallel::map((0..list.len()).collect(), row);
        Self { overall, company, shortness, trust }
    }

    /// How surely a founder and another term are used in the same situation.
    pub fn in_situation(&self, a: usize, b: usize) -> f32 {
        self.company.alike[a][b] * self.shortness * self.trust[a] * self.trust[b]
    }
}

/// The mean likeness of a term's nearest others.
fn crowd(term: &Term, all: &[Term]) -> f32 {
    let mut known: Vec<f32> = all.iter().filter_map(|other| term.likeness(other)).collect();
    known.sort_unstable_by(|a, b| b.total_cmp(a));
    known.iter().skip(1).take(NEIGHBOURS).sum::<f32>() / NEIGHBOURS as f32
}
