//! The labels of Universal Dependencies that the engine reads.

use zerocopy::{Immutable, IntoBytes, TryFromBytes};

/// A universal part of speech.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Immutable,
    IntoBytes,
    TryFromBytes,
)]
#[repr(u8)]
pub enum Tag {
    /// Also a participle that modifies a noun, as in "a delayed flight".
    Adjective,
    Adposition,
    Adverb,
    Auxiliary,
    Coordinator,
    Determiner,
    Interjection,
    Noun,
    Numeral,
    Particle,
    Pronoun,
    ProperNoun,
    Punctuation,
    Subordinator,
    Symbol,
    Verb,
    #[default]
    Other,
}

impl Tag {
    /// The tagger's classes, in the order of the variants. Only the dictionary gives `Other`.
    pub(crate) const PREDICTED: [Self; 16] = [
        Self::Adjective,
        Self::Adposition,
        Self::Adverb,
        Self::Auxiliary,
        Self::Coordinator,
        Self::Determiner,
        Self::Interjection,
        Self::Noun,
        Self::Numeral,
        Self::Particle,
        Self::Pronoun,
        Self::ProperNoun,
        Self::Punctuation,
        Self::Subordinator,
        Self::Symbol,
        Self::Verb,
    ];

    /// A verb, or a word that may begin or end a clause.
    pub(crate) fn shapes_clause(self) -> bool {
        matches!(
            self,
            Self::Verb
                | Self::Auxiliary
                | Self::Subordinator
                | Self::Coordinator
                | Self::Punctuation
        )
    }
}

/// A word's relation to its head, coarser than the treebanks' own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Dependency {
    Root,
    /// nsubj, csubj
    Subject,
    /// obj, iobj
    Object,
    /// obl, nmod
    Oblique,
    /// amod
    Adjectival,
    /// advmod
    Adverbial,
    /// conj
    Conjunct,
    /// xcomp, ccomp
    Complement,
    /// advcl, acl, parataxis
    Clause,
    /// compound, flat, fixed, particles
    Compound,
    /// det, case, mark, aux, cop, cc
    Function,
    #[default]
    Other,
}

impl Dependency {
    /// In the order of the variants.
    pub(crate) const ALL: [Self; 12] = [
        Self::Root,
        Self::Subject,
        Self::Object,
        Self::Oblique,
        Self::Adjectival,
        Self::Adverbial,
        Self::Conjunct,
        Self::Complement,
        Self::Clause,
        Self::Compound,
        Self::Function,
        Self::Other,
    ];
}
