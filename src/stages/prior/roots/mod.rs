//! The roots of one run: the built-in ones, the user's lexicons, and the user's corrections, each
//! overriding the one before.

mod corrections;
mod lexicons;

pub(crate) use corrections::PINNED;
use rustc_hash::FxHashMap;

use crate::base::view::{LanguageCode, Origin};
use crate::base::{Settings, WordList};
use crate::language::{ANY_WORD, Flags, Phrase, Sense, StemId, Vocabulary, WordId};
use crate::reading::Tokens;
use crate::stages::candidates::NodeId;

/// The value of "too sweet", whatever the word.
const EXCESS: f32 = -0.5;
/// As many tokens as a `Use` can span.
pub(super) const LONGEST_PHRASE: usize = 15;

/// A word or set phrase with a prior polarity. Its `NodeId` is its place in `Prior::roots`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Root {
    pub normal_form: String,
    pub sense: Sense,
    /// Why its polarity may not move.
    pub fixed: Option<Origin>,
    /// The value that it had before the user pinned it, or its slots reversed it.
    pub overruled: f32,
    /// It is a phrase that this corpus uses against the polarity of its words.
    pub is_shifted: bool,
    /// Its value comes from how this corpus uses it.
    pub is_learned: bool,
}

/// The stem of each token of a phrase; `None` for any word.
type Slots = Vec<Option<StemId>>;

pub(super) fn bit_of(slot: Option<StemId>) -> u64 {
    slot.map_or(1 << 63, |stem| 1 << (stem.0 % 63))
}

pub(super) struct Pattern {
    pub slots: Slots,
    pub joined: bool,
    pub root: NodeId,
}

pub(crate) struct Prior {
    pub roots: Vec<Root>,
    /// By word.
    pub(super) root_of_word: Vec<Option<NodeId>>,
    /// By word: its trained weight, where it is not a root.
    pub(super) leanings: Vec<f32>,
    /// The root of "too sweet", by "sweet".
    pub(super) excesses: FxHashMap<WordId, NodeId>,
    /// By the stems of the first two words, the second `None` for any word. Longest first.
    pub(super) patterns: FxHashMap<(StemId, Option<StemId>), Vec<Pattern>>,
    /// By stem: the `bit_of` each second word that its patterns have, which spares most look-ups.
    pub(super) seconds: Vec<u64>,
    /// What the user removed.
    pub removed: Vec<Vec<WordId>>,
}

/// The roots while they are gathered.
struct Builder<'a> {
    tokens: &'a Tokens,
    vocabulary: &'a Vocabulary,
    /// By word.
    words: Vec<Option<Root>>,
    leanings: Vec<f32>,
    /// `None` once overridden or removed.
    phrases: Vec<Option<(Slots, bool, Root)>>,
    phrase_by_stems: FxHashMap<Slots, usize>,
    /// Pinned by the user, though no post has them.
    absent: Vec<Root>,
    removed: Vec<Vec<WordId>>,
}

/// How much of the built-in prior a method takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BuiltIn {
    /// Words, set phrases and trained weights.
    Everything,
    /// Single words, as in the published methods. Where the user's lexicons replace them, the seeds stay.
    Words,
    /// Where the user's lexicons replace them, none stays.
    WordsUnlessReplaced,
}

impl Prior {
    pub fn new(
        tokens: &Tokens,
        settings: &Settings,
        lexicons: &[WordList],
        built_in: BuiltIn,
    ) -> Self {
        let trained = built_in == BuiltIn::Everything;
        let vocabulary = &tokens.vocabulary;
        let mut builder = Builder {
            tokens,
            vocabulary,
            words: vec![None; vocabulary.len()],
            leanings: vec![0.0; vocabulary.len()],
            phrases: Vec::new(),
            phrase_by_stems: FxHashMap::default(),
            absent: Vec::new(),
            removed: Vec::new(),
        };
        let replaced = settings.lexicons.replace_built_in && !lexicons.is_empty();
        if !replaced || built_in != BuiltIn::WordsUnlessReplaced {
            builder.add_built_in_words(replaced, trained);
        }
        if trained && !replaced {
            builder.add_idioms();
        }
        builder.add_lexicons(lexicons, settings.lexicons.as_seeds);
        let for_all = settings.corrections.iter().filter(|it| it.target.is_none());
        for_all.for_each(|correction| builder.correct(correction, trained));
        builder.finish(trained && !replaced)
    }
}

impl Root {
    /// Its value before the corpus or the user had a say.
    pub fn prior_value(&self) -> f32 {
        if self.is_corrected() || self.is_shifted || self.is_learned {
            self.overruled
        } else {
            self.sense.value
        }
    }

    pub fn new(normal_form: &str, sense: Sense) -> Self {
        Self {
            normal_form: normal_form.to_owned(),
            sense,
            fixed: sense.seed.then_some(Origin::Seed),
            overruled: 0.0,
            is_shifted: false,
            is_learned: false,
        }
    }

    pub fn is_corrected(&self) -> bool {
        self.fixed == Some(Origin::Corrected)
    }
}

impl Builder<'_> {
    /// With `only_seeds`, the user's lexicons stand in for the rest.
    fn add_built_in_words(&mut self, only_seeds: bool, trained: bool) {
        for id in self.vocabulary.ids().filter(|&id| !self.tokens.is_name(id)) {
            let word = &self.vocabulary[id];
            let regraded = |sense: Sense| Sense { value: sense.value * word.regrading, ..sense };
            let sense = if trained { word.sense.map(regraded).or(word.latent) } else { word.sense };
            let sense = sense.filter(|sense| !only_seeds || sense.seed && !trained);
            self.words[id.index()] = sense.map(|sense| Root::new(self.vocabulary.form(id), sense));
            self.leanings[id.index()] = if trained && !only_seeds { word.leaning } else { 0.0 };
        }
    }

    fn add_idioms(&mut self) {
        for (code, language) in self.tokens.languages.all() {
            for phrase in language.phrases() {
                self.add_phrase(code, phrase, Root::new(&phrase.normal_form, phrase.sense));
            }
        }
    }

    /// Returns whether the corpus has all of its words.
    fn add_phrase(&mut self, code: LanguageCode, phrase: &Phrase, root: Root) -> bool {
        let Some(stems) = self.stems(code, phrase) else { return false };
        if let Some(earlier) = self.phrase_by_stems.insert(stems.clone(), self.phrases.len()) {
            self.phrases[earlier] = None;
        }
        self.phrases.push(Some((stems, phrase.joined, root)));
        true
    }

    fn stems(&self, code: LanguageCode, phrase: &Phrase) -> Option<Slots> {
        let slot = |stem: &String| {
            if stem == ANY_WORD {
                Some(None)
            } else {
                self.vocabulary.find_stem(code, stem).map(Some)
            }
        };
        let stems: Vec<_> = phrase.stems.iter().map(slot).collect::<Option<_>>()?;
        ((2..=LONGEST_PHRASE).contains(&stems.len()) && stems[0].is_some()).then_some(stems)
    }

    /// Lexicons list negators and the names of groups too, which are never roots.
    fn may_be_root(&self, word: WordId) -> bool {
        use crate::language::Role;
        matches!(
            self.vocabulary[word].role,
            Role::Content | Role::Symbol | Role::Intensifier | Role::Downtoner | Role::Hedge
        )
    }

    fn finish(self, with_excesses: bool) -> Prior {
        let Self { tokens, vocabulary, .. } = self;
        let mut roots = Vec::new();
        let mut add = |root| {
            roots.push(root);
            NodeId(roots.len() as u32 - 1)
        };
        let root_of_word = self.words.into_iter().map(|root| root.map(&mut add)).collect();
        let mut patterns: FxHashMap<_, Vec<Pattern>> = FxHashMap::default();
        let mut seconds = vec![0; vocabulary.stem_count()];
        for (slots, joined, root) in self.phrases.into_iter().flatten() {
            let Some(first) = slots[0] else { continue };
            seconds[first.0 as usize] |= bit_of(slots[1]);
            patterns.entry((first, slots[1])).or_default().push(Pattern {
                slots,
                joined,
                root: add(root),
            });
        }
        // A word comes before a gap, so the order of the user's corrections decides nothing.
        for list in patterns.values_mut() {
            list.sort_by(|a, b| (b.slots.len(), &b.slots).cmp(&(a.slots.len(), &a.slots)));
        }
        let mut excesses = FxHashMap::default();
        let posts = tokens
            .with_excess
            .iter()
            .filter(|_| with_excesses)
            .map(|&document| tokens.of(document));
        for pair in
            posts.flat_map(|post| post.windows(2)).filter(|pair| pair[1].is(Flags::EXCESSIVE))
        {
            let is_removed =
                self.removed.iter().any(|words| words == &[pair[0].word, pair[1].word]);
            if !is_removed && !tokens.is_name(pair[1].word) {
                excesses.entry(pair[1].word).or_insert_with(|| {
                    add(Root::new(&vocabulary.normal_form(pair), Sense::opinion(EXCESS)))
                });
            }
        }
        roots.extend(self.absent);
        Prior {
            roots,
            root_of_word,
            leanings: self.leanings,
            excesses,
            patterns,
            seconds,
            removed: self.removed,
        }
    }
}
