//! The built-in English prior: the word lists and the compiled weights, joined by word.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{English, classes, grammar, inflection, lists, rules};
use crate::language::characters::{is_emoji, is_hangul};
use crate::language::lists::graded;
use crate::language::{Phrase, Role, Sense, Tags, Word};

/// The value of a connotation graded 1.
const CONNOTATION: f32 = 0.2;
/// What is left of the open lexicons' value for a word that our own lists passed over.
const UNLISTED: f32 = 0.5;
/// The cost of a listed word that the counted text lacks.
const RARE: f32 = 13.0;
/// Words that cost less are everyday words.
const COMMON: f32 = 10.5;
/// About two hundred words cost less.
const UBIQUITOUS: f32 = 7.5;
/// Every name of a group is read as this one, so that none can count for more than another.
const ANY_GROUP: &str = "canadian";

#[derive(Clone, Copy, Default)]
struct Listed {
    /// Minus the logarithm of its share of running text; `None` for a form that is no word.
    cost: Option<f32>,
    /// What the open lexicons say, from −1 to 1.
    open_value: f32,
    sense: Option<Sense>,
    leaning: f32,
    regrading: Option<f32>,
    subjectivity: f32,
    role: Option<Role>,
    /// It has no sense, whatever the open lexicons or its ending suggest.
    plain: bool,
    standard: Option<&'static str>,
}

pub(super) struct Dictionary {
    words: FxHashMap<&'static str, Listed>,
    emoticons: FxHashMap<String, f32>,
    /// By ASCII character.
    starts_emoticon: [bool; 128],
}

impl Dictionary {
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Dictionary> = LazyLock::new(Dictionary::load);
        &BUILT_IN
    }

    fn load() -> Self {
        let emoticons: FxHashMap<_, _> = lists::valued(lists::EMOTICONS, ' ')
            .map(|(grade, face)| (face.to_lowercase(), graded(grade)))
            .collect();
        let starts_emoticon = std::array::from_fn(|code| {
            emoticons.keys().any(|face| face.as_bytes()[0] == (code as u8).to_ascii_lowercase())
        });
        let mut dictionary = Self { words: FxHashMap::default(), emoticons, starts_emoticon };
        dictionary.words.reserve(50_000);
        dictionary.load_compiled();
        dictionary.load_senses();
        dictionary.load_names_and_spellings();
        dictionary
    }

    fn word(&mut self, form: &'static str) -> &mut Listed {
        let listed = self.words.entry(form).or_default();
        listed.cost.get_or_insert(RARE);
        listed
    }

    fn load_compiled(&mut self) {
        for (key, form) in lists::items(lists::VOCABULARY, ' ') {
            let (cost, value) = key.split_once(' ').expect("a cost and a value");
            let listed = self.word(form);
            listed.cost = cost.parse().ok();
            listed.open_value = value.parse().unwrap_or_default();
        }
        for (chance, form) in lists::valued(lists::SUBJECTIVITY, ' ') {
            self.word(form).subjectivity = chance;
        }
        for (leaning, form) in lists::valued(lists::LEANINGS, ' ') {
            self.words.entry(form).or_default().leaning = leaning;
        }
        for (factor, form) in lists::valued(lists::REGRADINGS, ' ') {
            self.words.entry(form).or_default().regrading = Some(factor);
        }
    }

    fn load_senses(&mut self) {
        for (_, form) in lists::items(lists::NOT_OPINIONS, ',') {
            self.word(form).plain = true;
        }
        let connotations = lists::valued(lists::CONNOTATIONS, ',')
            .map(|(grade, item)| (item, Sense::connotation(grade * CONNOTATION)));
        let opinions = lists::valued(lists::OPINIONS, ',').chain(lists::valued(lists::EMOJI, ' '));
        for (item, sense) in
            connotations.chain(opinions.map(|(grade, item)| (item, Sense::opinion(graded(grade)))))
        {
            let (form, tags) = lists::with_tags(item);
            let listed = self.word(form);
            let agreeing =
                listed.sense.filter(|earlier| earlier.opinion && earlier.value * sense.value > 0.0);
            listed.sense = Some(Sense {
                tags: agreeing.map_or(tags, |earlier| earlier.tags.union(tags)),
                ..sense
            });
        }
        for (sign, form) in lists::valued(lists::SEEDS, ',') {
            self.word(form).sense.get_or_insert(Sense::opinion(graded(3.0 * sign))).seed = true;
        }
    }

    fn load_names_and_spellings(&mut self) {
        for (_, name) in lists::items(lists::NAMES, ',') {
            let listed = self.word(name);
            listed.role = listed.sense.is_none().then_some(Role::Name);
        }
        for (standard, variant) in
            lists::items(lists::SPELLINGS, ',').filter(|(standard, _)| !standard.contains(' '))
        {
            self.word(variant).standard = Some(standard);
        }
        for (kind, group) in lists::items(lists::GROUPS, ',') {
            let standard = (kind != "ambiguous").then_some(ANY_GROUP);
            let listed = self.word(group);
            *listed =
                Listed { cost: listed.cost, role: Some(Role::Name), standard, ..Listed::default() };
        }
    }

    /// How surprising a word is; `None` for an unknown one.
    pub fn cost(&self, form: &str) -> Option<f32> {
        self.words.get(form)?.cost
    }

    pub fn is_common(&self, form: &str) -> bool {
        self.cost(form).is_some_and(|cost| cost < COMMON)
    }

    pub fn is_ubiquitous(&self, form: &str) -> bool {
        self.cost(form).is_some_and(|cost| cost < UBIQUITOUS)
    }

    /// The standard spelling of a listed variant.
    pub fn standard(&self, form: &str) -> Option<&'static str> {
        self.words.get(form)?.standard
    }

    pub fn may_start_emoticon(&self, first: char) -> bool {
        self.starts_emoticon
            .get(first as usize)
            .copied()
            .unwrap_or_else(|| !is_hangul(first) && !first.is_alphabetic())
    }

    pub fn is_emoticon(&self, form: &str) -> bool {
        self.emoticons.contains_key(form)
    }

    pub fn describe(&self, form: &str) -> Word {
        let listed = self.words.get(form).copied().unwrap_or_default();
        let emoticon = self.emoticons.get(form).map(|&value| Sense::opinion(value));
        let owner = || self.words.get(form.strip_suffix("'s")?)?.role;
        let role = grammar::role(form).or(listed.role).or_else(owner).unwrap_or_else(|| match form
            .chars()
            .next()
        {
            _ if emoticon.is_some() => Role::Symbol,
            // A flag names a country.
            Some('🇦'..='🇿') => Role::Name,
            Some(first) if is_emoji(first) => Role::Symbol,
            Some(first) if first.is_numeric() && listed.sense.is_none() => Role::Number,
            Some(first) if first.is_alphanumeric() => Role::Content,
            _ => Role::Mark,
        });
        let sense = match role {
            Role::Content | Role::Symbol => emoticon.or_else(|| self.sense(form, listed)),
            Role::Intensifier | Role::Downtoner => listed.sense,
            _ => None,
        };
        let inflects_known = || {
            inflection::bases(form).any(|(base, _)| base.len() > 3 && self.cost(&base).is_some())
        };
        let known = listed.cost.is_some() || role != Role::Content || inflects_known();
        let leaning = if role == Role::Name { 0.0 } else { listed.leaning };
        let subjectivity = listed.cost.map(|_| listed.subjectivity);
        let commonness = listed.cost.map_or(0.0, |cost| (RARE - 0.5 - cost).max(0.0));
        let foreignness = super::foreign::of_word(form, role, known, self);
        // A rule's reading is surer than a faint value from the open lexicons.
        let is_faint = sense.is_none_or(|sense| sense.value.abs() < CONNOTATION);
        let latent = rules::latent_sense(form).filter(|_| is_faint && role != Role::Name);
        let sense = sense.filter(|_| latent.is_none());
        Word {
            role,
            sense,
            latent,
            classes: (classes::of(form) | rules::classes_of(form, role)).bits(),
            leaning,
            regrading: listed.regrading.unwrap_or(1.0),
            is_first_person: grammar::is_first_person(form),
            quantity: classes::quantity(form).filter(|_| sense.is_none()),
            known,
            foreignness,
            commonness,
            subjectivity,
        }
    }

    /// Our own lists decide; the open lexicons fill their gaps.
    fn sense(&self, form: &str, listed: Listed) -> Option<Sense> {
        let derived = || {
            inflection::bases(form).find_map(|(base, ending)| {
                let sense = self.words.get(base.as_str())?.sense?;
                Some(Sense { tags: ending.tags(sense.tags)?, seed: false, ..sense })
            })
        };
        let open = listed.open_value;
        let from_open = || (open != 0.0).then(|| Sense::connotation(UNLISTED * open));
        // Listed as an adjective, "loving" is still a form of "love".
        let widened = |sense: Sense| {
            let base = derived().filter(|base| {
                base.opinion && base.value * sense.value > 0.0 && form.ends_with("ing")
            });
            Sense { tags: base.map_or(sense.tags, |base| sense.tags.union(base.tags)), ..sense }
        };
        listed.sense.map(widened).or_else(|| derived().or_else(from_open).filter(|_| !listed.plain))
    }
}

/// The idioms, and the listed words that are written with a hyphen or a space.
pub(super) fn phrases() -> &'static [Phrase] {
    static PHRASES: LazyLock<Vec<Phrase>> = LazyLock::new(|| {
        let is_compound = |(_, item): &(f32, &str)| item.contains([' ', '-']);
        let opinions = lists::valued(lists::OPINIONS, ',')
            .filter(is_compound)
            .chain(lists::valued(lists::PHRASES, ','));
        let connotations = lists::valued(lists::CONNOTATIONS, ',').filter(is_compound);
        (connotations.map(|(grade, item)| (item, Sense::connotation(grade * CONNOTATION))))
            .chain(opinions.map(|(grade, item)| (item, Sense::opinion(graded(grade)))))
            .map(|(item, sense)| {
                let text = lists::with_tags(item).0;
                let joined =
                    text.contains('-') && text.split('-').all(|part| grammar::role(part).is_some());
                Phrase { joined, ..Phrase::new(text, Sense { tags: Tags::ANY, ..sense }, &English) }
            })
            .chain(rules::latent_phrases())
            .collect()
    });
    &PHRASES
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sense(form: &str) -> Option<Sense> {
        Dictionary::built_in().describe(form).sense
    }

    #[test]
    fn about_260_seeds_have_the_sign_that_they_are_listed_with() {
        let seeds: Vec<_> = lists::valued(lists::SEEDS, ',').collect();
        assert!((250..280).contains(&seeds.len()));
        for (sign, seed) in seeds {
            assert!(
                sense(seed).is_some_and(|sense| sense.seed && sense.value * sign > 0.0),
                "{seed}"
            );
        }
    }

    #[test]
    fn no_name_of_a_group_has_a_weight() {
        for (_, group) in lists::items(lists::GROUPS, ',') {
            let word = Dictionary::built_in().describe(group);
            assert!(word.sense.is_none() && word.leaning == 0.0, "{group}");
        }
        assert_eq!(Dictionary::built_in().standard(ANY_GROUP), Some(ANY_GROUP));
    }

    #[test]
    fn an_inflection_has_the_sense_of_its_base() {
        assert!(sense("bungles").is_some_and(|sense| sense.value < 0.0));
        assert!(sense("tastiest").is_some_and(|sense| sense.value > 0.0));
    }
}
