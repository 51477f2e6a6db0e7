//! How alike two terms are: in meaning, and in the company that they keep in this corpus.

use super::company::{self, Square};
use super::terms::{Term, Terms};

/// Company shows a subject only where a post has about this many terms, and so one subject.
const TERMS_ON_ONE_SUBJECT: f32 = 4.0;
/// What company counts for beside meaning, in long posts and in short ones.
const OF_NOUNS: [f32; 2] = [0.2, 0.35];
const OF_PLAIN_VERBS: [f32; 2] = [0.2, 0.9];
/// What it counts for alone, where a meaning is not known.
const ALONE: [f32; 2] = [0.5, 0.7];

/// Synonyms are alike in any company, but for this much.
const BY_MEANING_ALONE: f32 = 0.3;
/// Among so few terms, half of what company shows is chance.
const FEW_TERMS: f32 = 15.0;

/// Each by term, from −1 to 1.
pub(super) struct Likeness {
    pub overall: Square,
    /// Nearer to 0 where posts are long.
    pub in_company: Square,
}

impl Likeness {
    pub fn of(terms: &Terms) -> Self {
        let lengths = terms.posts.iter().map(|(_, post)| post.len()).filter(|&length| length > 0);
        let mean_length = lengths.clone().sum::<usize>() as f32 / lengths.count().max(1) as f32;
        let shortness = (TERMS_ON_ONE_SUBJECT / mean_length).min(1.0);
        let between = |[long, short]: [f32; 2]| long + (short - long) * shortness;
        let of_pair = |a: &Term, b: &Term, company: f32| {
            let Some((own, other)) = a.meaning.zip(b.meaning) else {
                return between(ALONE) * company;
            };
            let has_verb = a.is_plain_verb() || b.is_plain_verb();
            let share = between(if has_verb { OF_PLAIN_VERBS } else { OF_NOUNS });
            let meaning = own.likeness(&other);
            f32::max(share * company + (1.0 - share) * meaning, meaning - BY_MEANING_ALONE)
        };
        let mut in_company = company::similarities(terms);
        let count = terms.list.len() as f32;
        in_company.iter_mut().flatten().for_each(|value| *value *= count / (count + FEW_TERMS));
        let row = |(a, company): (&Term, &Vec<f32>)| {
            terms.list.iter().zip(company).map(|(b, &company)| of_pair(a, b, company)).collect()
        };
        let overall = terms.list.iter().zip(&in_company).map(row).collect();
        in_company.iter_mut().flatten().for_each(|value| *value *= shortness);
        Self { overall, in_company }
    }
}
