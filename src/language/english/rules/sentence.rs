//! A sentence as the rules see it. Any place may be asked about: past either end stands a full stop.

use std::ops::{Deref, DerefMut, Range};

use crate::language::english::classes::{self, Class, FORCE, Item};
use crate::language::syntax::Tag;
use crate::language::{ANY_WORD, Flags, Role, Sense, Token, Vocabulary};

/// The most words that fill the gap of a phrase.
const WIDEST_GAP: usize = 4;
/// However mild a word, it is made to count at most this many times.
const MOST_EMPHASIS: f32 = 3.5;

pub(super) struct Sentence<'a> {
    pub tokens: &'a mut [Token],
    pub vocabulary: &'a Vocabulary,
    /// Of all its words together.
    classes: Class,
}

/// A word or phrase of some classes, where it stands.
pub(super) struct Found {
    pub words: Range<usize>,
    /// Empty if it has none.
    pub gap: Range<usize>,
    pub classes: Class,
}

impl Found {
    pub fn is(&self, classes: Class) -> bool {
        self.classes.intersects(classes)
    }

    /// Its places, but for those in its gap.
    pub fn own_words(&self) -> impl Iterator<Item = usize> + '_ {
        self.words.clone().filter(|at| !self.gap.contains(at))
    }
}

impl<'a> Sentence<'a> {
    pub fn new(tokens: &'a mut [Token], vocabulary: &'a Vocabulary) -> Self {
        let all = tokens.iter().fold(0, |all, token| all | vocabulary[token].classes);
        Self { tokens, vocabulary, classes: Class::from_bits_retain(all) }
    }

    /// The places at which to look for `wanted`. Most sentences have no word of it, and so none.
    pub fn places_of(&self, wanted: Class) -> Range<usize> {
        0..if self.classes.intersects(wanted) { self.len() } else { 0 }
    }

    pub fn form(&self, at: usize) -> &'a str {
        super::form_at(self.tokens, at, self.vocabulary)
    }

    /// The form of the word before `at`.
    pub fn before(&self, at: usize) -> &'a str {
        self.form(at.wrapping_sub(1))
    }

    pub fn role(&self, at: usize) -> Role {
        self.get(at).map_or(Role::Stop, |token| self.vocabulary[token].role)
    }

    pub fn tag(&self, at: usize) -> Tag {
        self.get(at).map_or(Tag::Punctuation, |token| token.tag)
    }

    pub fn has(&self, at: usize, flags: Flags) -> bool {
        self.get(at).is_some_and(|token| token.is(flags))
    }

    /// The word's listed value in any part of speech, or 0.
    pub fn value(&self, at: usize) -> f32 {
        self.get(at).and_then(|token| self.vocabulary[token].sense).map_or(0.0, |it| it.value)
    }

    /// Its listed value as it stands: 0 where it says nothing, and reversed under a negator.
    pub fn reading(&self, at: usize) -> f32 {
        let Some(token) = self.get(at) else { return 0.0 };
        let counts = |sense: &Sense| sense.tags.holds(token.tag) || token.is(Flags::POLAR);
        match self.vocabulary[token].sense.filter(counts) {
            Some(_) if token.is(Flags::SILENT) || token.emphasis() == 0.0 => 0.0,
            Some(sense) if token.negator == 0 => sense.value,
            Some(sense) => -sense.value,
            None => 0.0,
        }
    }

    pub fn is_opinion(&self, at: usize) -> bool {
        self.get(at).and_then(|token| self.vocabulary[token].sense).is_some_and(|it| it.opinion)
    }

    /// Whether no word of its clause stands at `at` or after it.
    pub fn is_clause_end(&self, at: usize) -> bool {
        self.role(at).is_punctuation() || self.has(at, Flags::STARTS_CLAUSE)
    }

    /// Whether some word or phrase of `wanted` starts with this word. It is a quick first test.
    #[inline]
    pub fn may_start(&self, at: usize, wanted: Class) -> bool {
        self.tokens.get(at).is_some_and(|token| self.vocabulary[token].classes & wanted.bits() != 0)
    }

    /// The longest word or phrase of `wanted` that starts at `at`.
    #[inline]
    pub fn find(&self, at: usize, wanted: Class) -> Option<Found> {
        self.may_start(at, wanted).then(|| self.longest(at, wanted))?
    }

    fn longest(&self, at: usize, wanted: Class) -> Option<Found> {
        let next = classes::bit_of(self.form(at + 1)) | classes::bit_of(self.form(at + 2));
        let may_fit = |item: &&Item| item.second & next != 0 && item.classes.intersects(wanted);
        let items = classes::starting_with(self.form(at)).iter();
        items.filter(may_fit).find_map(|item| self.fit(at, item))
    }

    /// An adverb may follow the first word: "is finally over".
    fn fit(&self, start: usize, item: &Item) -> Option<Found> {
        let (mut end, mut gap) = (start + 1, 0..0);
        for (index, word) in item.rest.iter().enumerate() {
            if word == ANY_WORD {
                let filler = (end..end + WIDEST_GAP).take_while(|&at| !self.is_clause_end(at));
                let mut ends = filler.map(|at| at + 1);
                gap = end..ends.find(|&at| self.form(at) == item.rest[index + 1])?;
                end = gap.end;
                continue;
            }
            let is_extra = self.tag(end) == Tag::Adverb || self.role(end) == Role::Negator;
            end += usize::from(index == 0 && is_extra && self.form(end) != word);
            if self.form(end) != word {
                return None;
            }
            end += 1;
        }
        Some(Found { words: start..end, gap, classes: item.classes })
    }

    pub fn mute(&mut self, words: impl IntoIterator<Item = usize>) {
        words.into_iter().for_each(|at| self.tokens[at].emphasise(0.0));
    }

    /// Reverses the word at `at` by the one at `by`, or lets it stand as it is.
    pub fn set_negator(&mut self, at: usize, by: Option<usize>) {
        self.tokens[at].negator = by.map_or(0, |by| (by as isize - at as isize) as i8);
    }

    /// Makes the word at `at` state the opposite of what it did, because of the one at `by`.
    pub fn reverse(&mut self, at: usize, by: usize) {
        self.set_negator(at, (self.tokens[at].negator == 0).then_some(by));
        self.tokens[at].flags.remove(Flags::HEDGED);
    }

    /// Flags a word of this `value` as `POLAR` and, unless it was, makes it count for `FORCE`.
    pub fn bring_out(&mut self, at: usize, value: f32) {
        if !self.has(at, Flags::POLAR) {
            self.tokens[at].flags |= Flags::POLAR;
            self.tokens[at].emphasise((FORCE / value.abs()).clamp(1.0, MOST_EMPHASIS));
        }
    }

    /// Makes the word at `at` say that something is good or bad, as `sign` has it. If its own sense
    /// is the opposite, the word at `partner` reverses it.
    pub fn make_say(&mut self, at: usize, sign: f32, partner: usize) {
        let word = &self.vocabulary[&self.tokens[at]];
        let Some(sense) = word.sense.or(word.latent) else { return };
        self.bring_out(at, sense.value);
        let by = crate::language::negator_of(self, at).unwrap_or(partner);
        self.set_negator(at, (sense.value * sign < 0.0).then_some(by));
    }
}

impl Deref for Sentence<'_> {
    type Target = [Token];

    fn deref(&self) -> &[Token] {
        self.tokens
    }
}

impl DerefMut for Sentence<'_> {
    fn deref_mut(&mut self) -> &mut [Token] {
        self.tokens
    }
}
