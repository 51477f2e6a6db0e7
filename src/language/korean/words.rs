//! The word lists in `data/korean`.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::hangul::{is_jamo, is_syllable};
use crate::language::characters::is_hangul;
use crate::language::english::English;
use crate::language::lists::{self, graded};
use crate::language::{Language, Role, Sense, Word};

macro_rules! list {
    ($file:literal) => {
        include_str!(concat!("../../../data/korean/", $file))
    };
}

const SEEDS: &str = list!("seeds.tsv");
const LEANINGS: &str = list!("compiled/leanings.tsv");
const GRAMMAR: &str = list!("grammar.tsv");
const SPELLINGS: &str = list!("spellings.tsv");
const SYNONYMS: &str = list!("synonyms.tsv");
pub(super) const IDIOMS: &str = list!("idioms.tsv");
pub(super) const NEUTRAL: &str = list!("neutral.txt");
pub(super) const PLAIN: &str = list!("plain.txt");
pub(super) const SHIFTERS: &str = list!("shifters.tsv");

/// The value of a connotation, for each grade.
const CONNOTATION: f32 = 0.2;
const SEED_GRADE: f32 = 4.0;
/// Without 하다 these are other words: 이상 is "more", 고소 "a lawsuit".
const AMBIGUOUS_ROOTS: [&str; 7] = ["이상", "고소", "미련", "진정", "단정", "준수", "구수"];
/// A word with one of these has the polarity of what is left.
const SUFFIXES: [&str; 12] =
    ["스럽다", "스레", "롭다", "답다", "되다", "시키다", "적", "감", "함", "성", "력", "히"];
const STRESSING_PREFIXES: [char; 9] = ['개', '핵', '존', '왕', '초', '대', '급', '씹', '쌩'];
const NEGATING_PREFIXES: [char; 5] = ['무', '비', '불', '노', '몰'];

pub(super) struct Lists {
    senses: FxHashMap<&'static str, Sense>,
    leanings: FxHashMap<&'static str, f32>,
    /// The polar words that are listed with 하다.
    roots: FxHashSet<&'static str>,
    roles: FxHashMap<&'static str, Role>,
    synonyms: FxHashMap<&'static str, &'static str>,
    /// Variants and their standard, by first letter, longest first.
    spellings: FxHashMap<char, Vec<(&'static str, &'static str)>>,
}

/// 지루하다 is read as 지루, with which it shares a polarity; 착하다 and 좋아하다 stay whole.
pub(super) fn root(predicate: &str) -> &str {
    let is_root = |root: &&str| {
        root.chars().nth(1).is_some()
            && !root.ends_with(['아', '어', '워', '니'])
            && !AMBIGUOUS_ROOTS.contains(root)
    };
    predicate.strip_suffix("하다").filter(is_root).unwrap_or(predicate)
}

fn seeds() -> impl Iterator<Item = (&'static str, Sense)> {
    lists::items(SEEDS, ',').map(|(key, word)| {
        let (grade, kind) = key.split_once(' ').expect("a grade and a kind");
        let grade: f32 = grade.parse().expect("a grade is a number");
        let sense = match kind {
            "opinion" => Sense { seed: grade.abs() == SEED_GRADE, ..Sense::opinion(graded(grade)) },
            _ => Sense::connotation(grade * CONNOTATION),
        };
        (root(word), sense)
    })
}

fn role(name: &str) -> Role {
    match name {
        "negator" => Role::Negator,
        "contrast" => Role::Contrast,
        "intensifier" => Role::Intensifier,
        "downtoner" => Role::Downtoner,
        "name" => Role::Name,
        "whole" => Role::Content,
        _ => Role::Function,
    }
}

impl Lists {
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Lists> = LazyLock::new(Lists::load);
        &BUILT_IN
    }

    fn load() -> Self {
        let mut spellings: FxHashMap<char, Vec<(&str, &str)>> = FxHashMap::default();
        for (standard, variant) in lists::items(SPELLINGS, ',') {
            let rules = spellings.entry(variant.chars().next().unwrap_or_default()).or_default();
            let place = rules.partition_point(|(other, _)| other.len() >= variant.len());
            rules.insert(place, (variant, standard));
        }
        Self {
            senses: seeds().collect(),
            leanings: lists::valued(LEANINGS, ' ').map(|(leaning, form)| (form, leaning)).collect(),
            roots: lists::items(SEEDS, ',')
                .filter(|(_, word)| root(word) != *word)
                .map(|(_, word)| root(word))
                .collect(),
            roles: lists::items(GRAMMAR, ',').map(|(name, word)| (word, role(name))).collect(),
            synonyms: lists::items(SYNONYMS, ',')
                .map(|(standard, word)| (word, standard))
                .collect(),
            spellings,
        }
    }

    /// The listed words that the analyser should know whole, such as 꿀잼.
    pub fn nouns() -> impl Iterator<Item = &'static str> {
        let names =
            lists::items(GRAMMAR, ',').filter(|(role, _)| matches!(*role, "name" | "intensifier"));
        let others = names.chain(lists::items(SYNONYMS, ','));
        (seeds().map(|(word, _)| word).chain(others.map(|(_, word)| word))).filter(|word| {
            word.chars().nth(1).is_some() && word.chars().all(is_syllable) && !word.ends_with('다')
        })
    }

    /// The length and the standard spelling of a misspelling that `letters` start with.
    pub fn respelling(&self, letters: impl Iterator<Item = char> + Clone) -> Option<(usize, &str)> {
        self.spellings.get(&letters.clone().next()?)?.iter().find_map(|&(variant, standard)| {
            let mut letters = letters.clone();
            let matches = variant.chars().all(|letter| letters.next() == Some(letter));
            matches.then(|| (variant.chars().count(), standard))
        })
    }

    pub fn synonym(&self, form: &str) -> Option<&'static str> {
        self.synonyms.get(form).copied()
    }

    pub fn is_polar(&self, form: &str) -> bool {
        self.senses.contains_key(form)
    }

    /// Whether a dictionary writes it with 하다.
    pub fn is_root(&self, form: &str) -> bool {
        self.roots.contains(form)
    }

    pub fn has_role(&self, form: &str) -> bool {
        self.roles.contains_key(form)
    }

    pub fn describe(&self, form: &str) -> Word {
        let mut word = English.describe(if form.contains(is_hangul) { "" } else { form });
        let sense = self.sense(form);
        let role = match self.roles.get(form) {
            Some(&role) => role,
            None if form.contains(is_syllable) => Role::Content,
            None if sense.is_some() || form.contains(is_jamo) => Role::Symbol,
            // Borrowed words keep their polarity, and have no part in Korean grammar.
            None if word.role.is_word() && !matches!(word.role, Role::Number | Role::Symbol) => {
                return Word { role: Role::Content, leaning: 0.0, ..word };
            }
            None => return word,
        };
        word.sense = sense.filter(|_| matches!(role, Role::Content | Role::Symbol));
        let leaning = self.leanings.get(form).copied().unwrap_or_default();
        Word { role, leaning, known: true, ..word }
    }

    fn sense(&self, form: &str) -> Option<Sense> {
        let base = |base: &str| {
            let sense = self.senses.get(base).filter(|_| base.chars().nth(1).is_some())?;
            Some(Sense { seed: false, ..*sense })
        };
        let unsuffixed = |form: &str| {
            base(form)
                .or_else(|| SUFFIXES.iter().find_map(|suffix| base(form.strip_suffix(suffix)?)))
        };
        let reversed = || {
            let sense = unsuffixed(form.strip_prefix(NEGATING_PREFIXES)?)?;
            (sense.value > 0.0).then_some(Sense { value: -sense.value, ..sense })
        };
        (self.senses.get(form).copied().or_else(|| unsuffixed(form)))
            .or_else(|| unsuffixed(form.strip_prefix(STRESSING_PREFIXES)?))
            .or_else(reversed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(form: &str) -> f32 {
        Lists::built_in().describe(form).sense.map_or(0.0, |sense| sense.value)
    }

    #[test]
    fn over_1500_polar_words_are_each_listed_once() {
        assert_eq!(Lists::built_in().senses.len(), seeds().count());
        assert!(seeds().count() > 1500);
    }

    #[test]
    fn no_word_is_both_polar_and_neutral_or_grammar() {
        for (_, word) in lists::items(NEUTRAL, ',').chain(lists::items(GRAMMAR, ',')) {
            assert!(!Lists::built_in().is_polar(root(word)), "{word}");
        }
    }

    #[test]
    fn a_derived_word_has_the_polarity_of_its_base() {
        assert!(value("실망스럽다") < 0.0 && value("개지루") < 0.0 && value("매력적") > 0.0);
        assert!(value("무감동") < 0.0);
        assert_eq!(value("무비"), 0.0);
    }

    #[test]
    fn borrowed_words_and_emoji_keep_their_polarity() {
        assert!(value("good") > 0.0 && value("👎") < 0.0);
    }
}
