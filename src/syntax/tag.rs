//! The labels of Universal Dependencies that the engine reads.

/// A universal part of speech.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Tag {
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
