//! Themes: sets of words that are used in like company, and the posts that hold them.

mod clusters;
mod company;
mod terms;

use rustc_hash::FxHashMap;

use super::{Findings, FindingsError};
use crate::base::view::{Polarity, Theme, ThemeProfile};
use crate::base::{DocumentId, parallel};
use crate::language::{Flags, Sense, StemId, Token};
use crate::reading::Tokens;

const WORDS_IN_NAME: usize = 3;
const ENTRIES_IN_PROFILE: usize = 6;
/// An entry this many standard errors commoner in a theme's posts belongs to it.
const BELONGS: f64 = 3.0;

/// Which themes each document has.
pub(crate) struct Tagging {
    pub themes: Vec<Theme>,
    /// By document, a bit for each theme.
    bits: Vec<u64>,
}

impl Tagging {
    pub fn has(&self, document: DocumentId, theme: usize) -> bool {
        self.bits[document.index()] >> theme & 1 == 1
    }

    pub fn names(&self, document: DocumentId) -> impl Iterator<Item = &str> {
        let held =
            self.themes.iter().enumerate().filter(move |&(theme, _)| self.has(document, theme));
        held.map(|(_, theme)| theme.name.as_str())
    }
}

fn discover(tokens: &Tokens) -> Vec<Theme> {
    let terms = terms::Terms::of(tokens);
    let theme = |members: Vec<usize>| {
        let words: Vec<String> =
            members.iter().map(|&term| terms.list[term].written.clone()).collect();
        Theme { name: name_of(&words), words }
    };
    clusters::of(&company::similarities(&terms), &terms.list).into_iter().map(theme).collect()
}

/// The commonest words, but none that repeats an earlier one.
fn name_of(words: &[String]) -> String {
    let mut chosen: Vec<&str> = Vec::new();
    for word in words {
        let repeats = |earlier: &&str| earlier.contains(word.as_str()) || word.contains(earlier);
        if chosen.len() < WORDS_IN_NAME && !chosen.iter().any(repeats) {
            chosen.push(word);
        }
    }
    chosen.join(", ")
}

impl<'a> Findings<'a> {
    /// The user's own, or else those of the corpus, the commonest first.
    pub fn themes(self) -> &'a [Theme] {
        let Self { analysis, .. } = self;
        let found = || analysis.memo.themes.get_or_init(|| discover(&analysis.tokens));
        self.settings().themes.as_ref().unwrap_or_else(found)
    }

    pub(crate) fn tagging(self) -> Result<Tagging, FindingsError> {
        let (themes, tokens) = (self.themes(), &self.analysis.tokens);
        if themes.len() > Theme::MOST {
            return Err(FindingsError::TooManyThemes(themes.len()));
        }
        let mut by_first_stem: FxHashMap<StemId, Vec<(Vec<StemId>, usize)>> = FxHashMap::default();
        for (place, theme) in themes.iter().enumerate() {
            for stems in theme.words.iter().filter_map(|word| stems_of(word, tokens)) {
                by_first_stem.entry(stems[0]).or_default().push((stems, place));
            }
        }
        // A target's name says nothing of what a post is about.
        let stem = |token: &Token| {
            (!token.is(Flags::TARGET | Flags::RIVAL)).then(|| tokens.vocabulary.stem(token.word))
        };
        let bits = parallel::map_documents(tokens.len(), |document| {
            let post = tokens.of(document);
            let (mut bits, mut at) = (0, 0);
            while at < post.len() {
                let starting = stem(&post[at]).and_then(|it| by_first_stem.get(&it));
                let held = starting.into_iter().flatten().filter(|(stems, _)| {
                    post[at..]
                        .iter()
                        .take(stems.len())
                        .map(stem)
                        .eq(stems.iter().copied().map(Some))
                });
                // The longest wins: "customer service" is no use of "service".
                let length = held.clone().map(|(stems, _)| stems.len()).max().unwrap_or(1);
                held.filter(|(stems, _)| stems.len() == length)
                    .for_each(|(_, theme)| bits |= 1 << theme);
                at += length;
            }
            bits
        });
        Ok(Tagging { themes: themes.to_vec(), bits })
    }

    pub(super) fn profiles(self, tagging: &Tagging) -> Vec<ThemeProfile> {
        let (tokens, lexicon) = (&self.analysis.tokens, &self.analysis.lexicon);
        let all = self.usage(tokens.learned());
        parallel::map(tagging.themes.iter().enumerate().collect(), |(place, theme)| {
            let own = self.usage(tokens.learned().filter(|&document| tagging.has(document, place)));
            let belonging = own.above(&all.without(&own));
            let [praise, blame] = [Polarity::Positive, Polarity::Negative].map(|polarity| {
                let entries = belonging
                    .iter()
                    .take_while(|&&(_, z)| z >= BELONGS)
                    .map(|&(id, _)| &lexicon[id]);
                let entries =
                    entries.filter(|entry| entry.polarity == polarity).take(ENTRIES_IN_PROFILE);
                entries.map(|entry| entry.expression.clone()).collect()
            });
            ThemeProfile { theme: theme.clone(), praise, blame }
        })
    }
}

/// `None` if no post can hold it.
fn stems_of(word: &str, tokens: &Tokens) -> Option<Vec<StemId>> {
    let (language, phrase) = tokens.read_entry(word.trim(), Sense::opinion(0.0))?;
    phrase.stems.iter().map(|stem| tokens.vocabulary.find_stem(language, stem)).collect()
}
