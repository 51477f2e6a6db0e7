//! Slang from lists of related words, as Chen et al. 2012 collect it from Urban Dictionary.

use std::cmp::Reverse;
use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::Added;
use crate::base::settings::LexiconUse;
use crate::base::{RelatedWords, WordList};
use crate::language::{Languages, Sense};

/// A word and this many of its relatives make one document.
const RELATIVES: usize = 10;
/// This many of the sentiment words that a word meets most decide its polarity.
const VOTERS: usize = 5;
/// The value of slang on which every voter agrees: about that of "good".
const UNANIMOUS: f32 = 0.6;

/// The words of the lists, each once whatever its spelling.
#[derive(Default)]
struct Graph {
    terms: Vec<Term>,
    by_form: FxHashMap<String, usize>,
}

struct Term {
    normal_form: String,
    /// What a lexicon says of it.
    sense: Option<Sense>,
    /// Slang that is also an everyday word ("tight") may not be meant as slang in a post.
    is_everyday: bool,
    relatives: Vec<usize>,
}

pub(crate) fn propagate(
    related: &RelatedWords,
    languages: &Languages,
    lexicons: &[WordList],
    usage: LexiconUse,
) -> Vec<Added> {
    let mut graph = Graph::read(related, languages);
    graph.take_senses(languages, lexicons, usage);
    let meetings = graph.meetings();
    let of_each_word = meetings.chunk_by(|a, b| a.0 == b.0);
    of_each_word.filter_map(|meetings| graph.vote(meetings)).collect()
}

impl Graph {
    fn read(related: &RelatedWords, languages: &Languages) -> Self {
        let mut graph = Self::default();
        let mut by_text = FxHashMap::default();
        for (word, relatives) in &related.lists {
            let mut term =
                |text| *by_text.entry(text).or_insert_with(|| graph.term(text, languages));
            let Some(head) = term(word.as_str()) else { continue };
            let relatives = relatives.iter().take(RELATIVES).filter_map(|text| term(text.as_str()));
            let relatives: Vec<usize> = relatives.collect();
            // Of two lists for one word, the first stands.
            if graph.terms[head].relatives.is_empty() {
                graph.terms[head].relatives = relatives;
            }
        }
        graph
    }

    fn term(&mut self, text: &str, languages: &Languages) -> Option<usize> {
        let (code, phrase) = languages.read_phrase(text, Sense::opinion(0.0))?;
        Some(*self.by_form.entry(phrase.normal_form).or_insert_with_key(|form| {
            let word = (phrase.stems.len() == 1).then(|| languages[code].describe(form));
            self.terms.push(Term {
                normal_form: form.clone(),
                sense: word.as_ref().and_then(|word| word.sense),
                is_everyday: word.is_some_and(|word| word.known),
                relatives: Vec::new(),
            });
            self.terms.len() - 1
        }))
    }

    /// The user's lexicons override the built-in one, whose seeds always stay.
    fn take_senses(&mut self, languages: &Languages, lexicons: &[WordList], usage: LexiconUse) {
        if usage.replace_built_in && !lexicons.is_empty() {
            self.terms
                .iter_mut()
                .for_each(|term| term.sense = term.sense.filter(|sense| sense.seed));
        }
        for (text, value) in lexicons.iter().flat_map(|lexicon| &lexicon.entries) {
            let Some((_, phrase)) = languages.read_phrase(text, Sense::opinion(*value)) else {
                continue;
            };
            if let Some(&term) = self.by_form.get(&phrase.normal_form) {
                let sense = &mut self.terms[term].sense;
                let seed = usage.as_seeds || sense.is_some_and(|sense| sense.seed);
                *sense = Some(Sense { seed, ..phrase.sense });
            }
        }
    }

    /// A word that no lexicon has and a sentiment word, once for each document that holds both,
    /// sorted. Only documents that can be reached from the seeds count.
    fn meetings(&self) -> Vec<(usize, usize)> {
        let sense = |term: usize| self.terms[term].sense;
        let mut is_queued: Vec<bool> =
            self.terms.iter().map(|term| term.sense.is_some_and(|sense| sense.seed)).collect();
        let mut queue: VecDeque<usize> =
            (0..self.terms.len()).filter(|&term| is_queued[term]).collect();
        let mut meetings = Vec::new();
        while let Some(head) = queue.pop_front() {
            let mut document = [&[head], &self.terms[head].relatives[..]].concat();
            document.sort_unstable();
            document.dedup();
            for &term in &document {
                if !std::mem::replace(&mut is_queued[term], true) {
                    queue.push_back(term);
                }
                if sense(term).is_none() {
                    let polar = document.iter().filter(|&&other| self.sign(other) != 0);
                    meetings.extend(polar.map(|&other| (term, other)));
                }
            }
        }
        meetings.sort_unstable();
        meetings
    }

    fn sign(&self, term: usize) -> i32 {
        self.terms[term]
            .sense
            .map_or(0, |sense| i32::from(sense.value > 0.0) - i32::from(sense.value < 0.0))
    }

    /// `meetings` are all of one word. Among equals, the word met earlier in the lists votes.
    fn vote(&self, meetings: &[(usize, usize)]) -> Option<Added> {
        let mut met: Vec<_> = meetings.chunk_by(|a, b| a == b).collect();
        met.sort_by_key(|times| Reverse(times.len()));
        let lead: i32 = met.iter().take(VOTERS).map(|times| self.sign(times[0].1)).sum();
        let term = &self.terms[meetings[0].0];
        (lead != 0).then(|| Added {
            is_shifted: false,
            is_learned: false,
            normal_form: term.normal_form.clone(),
            value: UNANIMOUS * lead as f32 / VOTERS as f32,
            opinion: !term.is_everyday,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::settings::{Method, Targets};
    use crate::base::view::{Label, PostId};
    use crate::base::{Corpus, Settings};
    use crate::{Model, Resources, analyze};

    /// Each line is a word, a colon and its relatives.
    fn related(lines: &[&str]) -> RelatedWords {
        let list = |line: &&str| {
            let (word, relatives) = line.split_once(": ").unwrap();
            (word.to_owned(), relatives.split(", ").map(str::to_owned).collect())
        };
        RelatedWords { lists: lines.iter().map(list).collect() }
    }

    /// By how many votes `word` is positive, where the lexicon has only the seeds and a few words.
    fn lead(word: &str, lines: &[&str]) -> Option<f32> {
        let positive = ["amazing", "sexy", "sweet", "great", "awesome", "cool"].map(|it| (it, 1.0));
        let negative = ["lame", "loud", "weak"].map(|it| (it, -1.0));
        let entries = positive.iter().chain(&negative).map(|&(it, value)| (it.into(), value));
        let lexicon = WordList { entries: entries.collect(), ..WordList::default() };
        let usage = LexiconUse { replace_built_in: true, as_seeds: false };
        let languages = Languages::new();
        let slang = propagate(&related(lines), &languages, &[lexicon], usage);
        let (_, phrase) = languages.read_phrase(word, Sense::opinion(0.0)).unwrap();
        let found = slang.iter().find(|it| it.normal_form == phrase.normal_form)?;
        Some((found.value / UNANIMOUS * VOTERS as f32).round())
    }

    #[test]
    fn rockin_is_positive_by_the_five_sentiment_words_that_it_meets_most() {
        // The second list is the paper's; the others are invented to give its five words.
        let lines = [
            "excellent: rockin, amazing, sexy, sweet, great, awesome",
            "rockin: awesome, cool, sweet, rock, rocking, amazing, hot",
            "hot: sexy, great, rockin",
            "rock: loud, lame, weak, rockin",
        ];
        assert_eq!(lead("rockin", &lines), Some(5.0));
    }

    #[test]
    fn only_lists_that_the_seeds_lead_to_count() {
        let lines =
            ["terrible: blorf", "blorf: zonky", "zonky: lame, weak", "splendo: cool, sweet"];
        assert_eq!((lead("zonky", &lines), lead("splendo", &lines)), (Some(-2.0), None));
    }

    #[test]
    fn only_the_first_ten_relatives_count() {
        let lines = ["terrible: b, c, d, f, g, h, j, l, m, blorf, zonky"];
        assert_eq!((lead("blorf", &lines), lead("zonky", &lines)), (Some(-1.0), None));
    }

    #[test]
    fn a_tied_vote_gives_no_polarity() {
        assert_eq!(lead("blorf", &["terrible: blorf, cool"]), None);
    }

    #[test]
    fn slang_decides_verdicts_and_is_saved_with_the_model() {
        let corpus = Corpus::from_texts(["That was blorf", "It is off the zonk"]);
        let lines = [
            "terrible: blorf, awful, bad, horrible, nasty",
            "excellent: off the zonk, great, awesome, amazing, good",
        ];
        let with_slang = Resources { related_words: Some(related(&lines)), ..Resources::default() };
        let labels =
            |analysis: &crate::Analysis| [0, 1].map(|post| analysis.verdict(PostId(post)).label);
        for method in [Method::Anchored, Method::ComGelex] {
            let settings = Settings { method, ..Settings::default() };
            let without = analyze(&corpus, &settings, &Resources::default(), &mut |_| ()).unwrap();
            assert_ne!(labels(&without)[0], Label::Negative);
            let analysis = analyze(&corpus, &settings, &with_slang, &mut |_| ()).unwrap();
            assert_eq!(labels(&analysis), [Label::Negative, Label::Positive]);
            let again = Model::of(&analysis).classify(
                &corpus,
                &Targets::WholePost,
                &Resources::default(),
                &mut |_| (),
            );
            assert_eq!(labels(&again.unwrap()), labels(&analysis));
        }
    }
}
