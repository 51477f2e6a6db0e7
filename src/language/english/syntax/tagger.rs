//! A greedy part-of-speech tagger that reads from left to right.

use super::{
    Case, ENGLISH, Profile, Tag, Traits,
    perceptron::{Feature, Weights, best, features},
};

pub(super) type TagWeights<'a> = Weights<'a, { Tag::PREDICTED.len() }>;

/// Tags sentence after sentence in the same memory.
#[derive(Default)]
pub struct Tagger {
    tags: Vec<Tag>,
}

impl Tagger {
    /// One tag for each word. `cases` says how each was written.
    pub fn tag(&mut self, words: &[Profile], cases: &[Case]) -> &[Tag] {
        self.tag_by(ENGLISH.tags, words, cases)
    }

    pub(super) fn tag_by(
        &mut self,
        weights: TagWeights,
        words: &[Profile],
        cases: &[Case],
    ) -> &[Tag] {
        self.walk(words, cases, |at, features| {
            Tag::PREDICTED[best(&weights.add(features, words[at].scores), |_| true)]
        })
    }

    /// Asks `choose` for the tag of each word that may have several, given its surroundings.
    pub(super) fn walk(
        &mut self,
        words: &[Profile],
        cases: &[Case],
        mut choose: impl FnMut(usize, &[Feature; 21]) -> Tag,
    ) -> &[Tag] {
        assert_eq!(words.len(), cases.len(), "each word has a case");
        let style = Style::of(words, cases);
        let traits = |at: usize| words.get(at).map_or_else(Traits::default, |word| word.traits);
        let case_at = |at: usize| cases.get(at).copied().unwrap_or_default();
        // The last two tags; `Other` also stands before the start.
        let (mut tag1, mut tag2) = (Tag::Other, Tag::Other);
        // The last verb, or what opened the clause if it has none yet.
        let mut clause = Tag::Other;

        self.tags.clear();
        for (at, Profile { traits: word, .. }) in words.iter().enumerate() {
            let tag = word.certain.unwrap_or_else(|| {
                let (left, left2) = (traits(at.wrapping_sub(1)), traits(at.wrapping_sub(2)));
                let (right, right2) = (traits(at + 1), traits(at + 2));
                let opens = matches!(tag1, Tag::Other | Tag::Punctuation) as u32 + (at == 0) as u32;
                let case = cases[at] as u32 | (style as u32) << 2 | opens << 4;
                let features = features![0;
                    [tag1, tag2], [tag1, word.id], [tag1, word.class], [tag1, right.class],
                    [tag1, word.class, right.class], [clause, tag1, word.listed],
                    [left.id], [left.id, word.id], [left.id, word.class], [left.suffix],
                    [left2.id, tag1],
                    [right.id], [right.id, word.id], [right.id, word.class], [right.suffix],
                    [right.class, word.id], [right.class, right2.class], [right2.id],
                    [case, word.listed], [case, word.class],
                    [case, case_at(at.wrapping_sub(1)), case_at(at + 1), tag1 == Tag::ProperNoun],
                ];
                choose(at, &features)
            });
            self.tags.push(tag);
            (tag1, tag2) = (tag, tag1);
            if tag.shapes_clause() {
                clause = tag;
            }
        }
        &self.tags
    }
}

/// How a sentence uses capitals, which decides how much a capital, or its lack, says.
#[derive(Clone, Copy)]
enum Style {
    NoCapitals,
    OnlyAtStart,
    Mixed,
    MostlyCapitals,
}

impl Style {
    fn of(words: &[Profile], cases: &[Case]) -> Self {
        // "I" has its capital even from writers who give names none.
        let telling = words.iter().zip(cases).skip(1).filter(|(word, _)| {
            !matches!(word.traits.certain, Some(Tag::Pronoun | Tag::Punctuation))
        });
        let (all, capitals) = telling.fold((0, 0), |(all, capitals), (_, &case)| {
            (all + 1, capitals + usize::from(case != Case::Lower))
        });
        match capitals {
            0 if cases.iter().all(|&case| case == Case::Lower) => Self::NoCapitals,
            0 => Self::OnlyAtStart,
            _ if 4 * capitals > 3 * all => Self::MostlyCapitals,
            _ => Self::Mixed,
        }
    }
}
