//! Which entries of a lexicon are shifted: their polarity differs from their seed's, other than by
//! a plain negator.

use super::seeds;
use crate::base::view::{EntryId, Polarity, Shifted, Shifter};
use crate::language::{Role, Token, negator_of};
use crate::methods::Learned;
use crate::reading::Tokens;
use crate::reading::targets::Documents;
use crate::stages::lexicon::Lexicon;

impl Learned {
    /// The shifted entries, in the order of the lexicon.
    pub fn shifted(
        &self,
        lexicon: &Lexicon,
        documents: &Documents,
        tokens: &Tokens,
    ) -> Vec<Shifted> {
        let vocabulary = &tokens.vocabulary;
        let is_neutral = seeds::neutral(tokens);
        let shifted = |(node, entry): (&crate::stages::candidates::Node, &Option<EntryId>)| {
            let (entry, example) =
                ((*entry)?, node.example.filter(|example| example.usage.length() > 1)?);
            let (post, range) = (tokens.of(example.document), example.usage.range());
            let polarity = lexicon[entry].polarity;
            let seed = |token: &Token, seed_polarity| Shifted {
                entry,
                seed: vocabulary.form(token.word).to_owned(),
                seed_polarity,
                examples: Vec::new(),
            };
            let mut first_polar = None;
            for at in range.clone() {
                let Some(sense) = vocabulary[&post[at]]
                    .sense
                    .filter(|sense| sense.opinion && sense.tags.holds(post[at].tag))
                else {
                    continue;
                };
                let is_plain = |negator: usize| {
                    range.contains(&negator) && vocabulary[&post[negator]].role == Role::Negator
                };
                if Polarity::of(sense.value) == polarity
                    || negator_of(post, at).is_some_and(is_plain)
                {
                    return None;
                }
                first_polar.get_or_insert_with(|| seed(&post[at], Some(Polarity::of(sense.value))));
            }
            // A word that leans the entry's way explains it better than a shift would.
            let explains = |token: &Token| {
                vocabulary[token].sense.is_some_and(|sense| {
                    (Polarity::of(sense.value) == polarity) == (token.negator == 0)
                })
            };
            let neutral = post[range.clone()].iter().rfind(|token| is_neutral[token.word.index()]);
            first_polar.or_else(|| {
                neutral.filter(|_| !post[range].iter().any(explains)).map(|token| seed(token, None))
            })
        };
        let mut all: Vec<Shifted> =
            self.candidates.nodes.iter().zip(&self.entry_of).filter_map(shifted).collect();
        all.sort_by_key(|shifted| shifted.entry);
        self.add_examples(&mut all, lexicon, documents, tokens);
        all
    }

    fn add_examples(
        &self,
        all: &mut [Shifted],
        lexicon: &Lexicon,
        documents: &Documents,
        tokens: &Tokens,
    ) {
        let mut place = vec![usize::MAX; lexicon.entries().len()];
        all.iter().enumerate().for_each(|(at, shifted)| place[shifted.entry.index()] = at);
        for document in tokens.learned() {
            let post = documents[document].post;
            let entries = self
                .candidates
                .uses
                .row(document)
                .iter()
                .filter_map(|usage| self.entry_of[usage.node.index()]);
            for entry in entries {
                if let Some(Shifted { examples, .. }) = all.get_mut(place[entry.index()])
                    && examples.len() < Shifted::MOST_EXAMPLES
                    && examples.last() != Some(&post)
                {
                    examples.push(post);
                }
            }
        }
    }

    /// The shifters and intensifiers that verdicts were read with: those that the corpus revealed,
    /// then those built into its languages.
    pub fn shifters(&self, tokens: &Tokens) -> Vec<Shifter> {
        let revealed = self.expansions.shifters.iter().map(|general| general.shifter.clone());
        let languages = tokens.languages.all();
        revealed.chain(languages.flat_map(|(_, language)| language.shifters())).collect()
    }
}
