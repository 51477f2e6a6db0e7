//! Compiles the dictionary from word lists and from the treebanks' own counts.
//!
//! The treebanks hold few of the adjectives and names that posts use; the lists make up for that.

use std::collections::{BTreeMap, BTreeSet};

use super::treebank::Sentence;
use crate::language::english::syntax::dictionary::{Dictionary, Entry};
use crate::language::english::syntax::{Tag, spelling};

/// The text of the files that the dictionary is made from.
#[derive(Default)]
pub struct WordLists {
    /// WordNet's `data.*`, in the order of `PARTS`.
    pub synsets: [String; 4],
    /// WordNet's `*.exc`, in the order of `PARTS`: irregular forms and their bases.
    pub exceptions: [String; 4],
    /// WordNet's `cntlist.rev`: how often each sense is used.
    pub sense_counts: String,
    /// A word a line, names with their capitals.
    pub spellings: String,
}

impl WordLists {
    /// The parts of speech, as WordNet's file names have them.
    #[cfg(feature = "train")]
    pub const PARTS: [&str; 4] = ["noun", "verb", "adj", "adv"];
}

/// Regular endings for each of `PARTS`, and what replaces them in the base form.
const ENDINGS: [&[(&str, &str)]; 4] = [
    &[("s", ""), ("es", ""), ("ies", "y"), ("men", "man")],
    &[("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e")],
    &[("er", ""), ("er", "e"), ("est", ""), ("est", "e")],
    &[],
];
const VERB: usize = 1;
const ADJECTIVE: usize = 2;

/// One part of speech in WordNet.
#[derive(Default)]
struct Part<'a> {
    /// Each word that is not a name, and how often it is used.
    uses: BTreeMap<&'a str, u32>,
    irregular: BTreeMap<&'a str, &'a str>,
}

struct Lists<'a> {
    parts: [Part<'a>; 4],
    verbs_of_feeling: BTreeSet<&'a str>,
    common: BTreeSet<&'a str>,
    names: BTreeSet<String>,
}

impl<'a> Lists<'a> {
    fn read(lists: &'a WordLists) -> Self {
        let is_name = |word: &str| word.contains(char::is_uppercase);
        let (names, common): (BTreeSet<_>, _) =
            lists.spellings.lines().filter(|word| !word.contains('\'')).partition(|w| is_name(w));
        let names = names.into_iter().map(str::to_lowercase).collect();
        let mut parts: [Part; 4] = Default::default();
        for (at, part) in parts.iter_mut().enumerate() {
            for word in lists.synsets[at].lines().flat_map(synset_words) {
                // "French" is an adjective as well as a name.
                if !is_name(word) || at == ADJECTIVE {
                    part.uses.insert(word, 0);
                }
            }
            let pairs = lists.exceptions[at].lines().map(|line| line.split(' '));
            part.irregular = pairs.filter_map(|mut words| words.next().zip(words.next())).collect();
        }
        for (word, part, count) in lists.sense_counts.lines().filter_map(sense_count) {
            parts[part].uses.entry(word).and_modify(|uses| *uses += count);
        }
        // WordNet's lexicographer file 37 is verb.emotion.
        let of_feeling = lists.synsets[VERB].lines().filter(|line| line.get(9..11) == Some("37"));
        let verbs_of_feeling = of_feeling.flat_map(synset_words).collect();
        Self { parts, verbs_of_feeling, common, names }
    }

    /// Such as "boring" and "annoyed", which are adjectives far more often than other participles.
    fn is_participle_of_feeling(&self, form: &str) -> bool {
        let irregular = self.parts[VERB].irregular.get(form).map(|&base| base.to_owned());
        self.parts[ADJECTIVE].uses.contains_key(form)
            && bases(form, VERB).chain(irregular).any(|base| self.verbs_of_feeling.contains(&*base))
    }

    /// Twelve bits: see `Entry::listed`.
    fn code(&self, form: &str) -> u16 {
        let capitalised = form.get(..1).map(|first| first.to_uppercase() + &form[1..]);
        let mut inflected = false;
        let uses = [0, 1, 2, 3].map(|at| {
            let Part { uses, irregular } = &self.parts[at];
            let regular = bases(form, at).filter_map(|base| uses.get(&*base));
            let of_base = regular.chain(irregular.get(form).and_then(|base| uses.get(base))).max();
            inflected |= of_base.is_some();
            let own = uses.get(form).or_else(|| uses.get(capitalised.as_deref()?));
            // A base's count is spread over all its forms.
            own.copied().max(of_base.map(|count| count / 3))
        });
        let possible = (0..4).map(|at| u16::from(uses[at].is_some()) << at).sum::<u16>();
        let commonest = (0..4).filter(|&at| uses[at] > Some(0)).max_by_key(|&at| uses[at]);
        let ending = ["s", "ed", "ing"].iter().position(|ending| form.ends_with(ending));
        let inflection = if inflected { ending.map_or(2, |at| at + 1) } else { 0 };
        possible
            | commonest.map_or(0, |at| at as u16 + 1) << 4
            | (inflection as u16) << 7
            | u16::from(self.common.contains(form)) << 9
            | u16::from(self.names.contains(form)) << 10
            | u16::from(self.is_participle_of_feeling(form)) << 11
    }
}

/// What `form` would come from, were it a regular inflection in that one of `PARTS`.
fn bases(form: &str, part: usize) -> impl Iterator<Item = String> {
    ENDINGS[part].iter().filter_map(move |(ending, base)| {
        form.strip_suffix(ending).filter(|stem| stem.len() > 1).map(|stem| format!("{stem}{base}"))
    })
}

/// The single words of a line such as `00001740 00 a 01 able 0 005 …`.
fn synset_words(line: &str) -> impl Iterator<Item = &str> {
    let mut fields = line.split(' ').skip(3);
    let count = fields.next().filter(|_| !line.starts_with(' '));
    let count = count.and_then(|count| usize::from_str_radix(count, 16).ok()).unwrap_or(0);
    let words = fields.step_by(2).take(count).filter_map(|word| word.split('(').next());
    words.filter(|word| !word.contains('_'))
}

/// The word, its place in `PARTS` and the count in a line such as `amaze%2:31:00:: 1 4`.
fn sense_count(line: &str) -> Option<(&str, usize, u32)> {
    let (word, sense) = line.split_once('%')?;
    let part = match sense.bytes().next()? {
        digit @ b'1'..=b'4' => usize::from(digit - b'1'),
        _ => ADJECTIVE,
    };
    Some((word, part, sense.rsplit(' ').next()?.parse().ok()?))
}

/// `sentences` holds `copies` rewritings of the treebanks.
pub(super) fn compile<'a>(
    lists: &WordLists,
    sentences: impl Iterator<Item = &'a Sentence>,
    copies: u32,
) -> Vec<u8> {
    let mut counts = BTreeMap::<String, BTreeMap<Tag, u32>>::new();
    for token in sentences.flatten() {
        let tags = counts.entry(spelling::plain(&token.form()).into()).or_default();
        *tags.entry(token.tag).or_default() += 1;
    }
    let lists = Lists::read(lists);
    let adjectives = lists.parts[ADJECTIVE].uses.keys().filter(|word| !word.contains('-'));
    let listed = lists.common.iter().chain(adjectives).map(|word| word.to_lowercase());
    for form in listed.chain(lists.names.iter().cloned()) {
        counts.entry(form).or_default();
    }

    Dictionary::encode(counts.into_iter().filter_map(|(form, tags)| {
        let total: u32 = tags.values().sum();
        let mut tags: Vec<_> = tags.into_iter().collect();
        tags.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        // A rare word's counts would give its tag away in training, and then fail it in use.
        let tag = |rank: usize, least_percent| {
            let &(tag, count) = tags.get(rank).filter(|_| total >= 8 * copies)?;
            (100 * count >= least_percent * total).then_some(tag)
        };
        let entry = Entry {
            listed: lists.code(&form),
            usual: tag(0, 0),
            second: tag(1, 4),
            certain: matches!(&*form, "http://" | "rt")
                || total >= 60 * copies && tag(0, 99).is_some(),
            learned: total >= 2 * copies,
        };
        (entry != Entry::default()).then_some((form, entry))
    }))
}
