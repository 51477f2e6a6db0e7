//! Finds the roots in a post, and says what each is worth where it stands.

use super::roots::{LONGEST_PHRASE, Pattern, bit_of};
use super::{Prior, Root};
use crate::language::syntax::Tag;
use crate::language::{Flags, Role, StemId, Tags, Token, Vocabulary, WordId, negator_of};
use crate::stages::candidates::{NodeId, Use};

/// "Not good" is nearly bad.
const NEGATED: f32 = -0.8;
/// To wish for something good is hardly praise; to ask about something bad is nearly blame.
const HEDGED_PRAISE: f32 = 0.3;
const HEDGED_BLAME: f32 = 0.8;

/// What multiplies a value of this sign under negation or a hedge.
pub(crate) fn reading(value: f32, negated: bool, hedged: bool) -> f32 {
    let negation = if negated { NEGATED } else { 1.0 };
    match hedged {
        false => negation,
        true if value * negation > 0.0 => negation * HEDGED_PRAISE,
        true => negation * HEDGED_BLAME,
    }
}

/// What multiplies the sum over a post, so that a long one does not outweigh a short one.
pub(crate) fn length_scale(post: &[Token], vocabulary: &Vocabulary) -> f32 {
    let words = post
        .iter()
        .filter(|token| vocabulary[*token].role.is_word() && !token.is(Flags::SILENT))
        .count();
    3.0 / (words as f32 + 3.0).sqrt()
}

impl Pattern {
    /// How many of `tokens` it spans, where it matches from the first on. It may take in one more
    /// word: a determiner before its gap ("let the team down") or, if `is_loose`, an adverb.
    fn length_at(
        &self,
        tokens: &[Token],
        is_loose: bool,
        vocabulary: &Vocabulary,
    ) -> Option<usize> {
        let fits = |slot: Option<StemId>, token: &Token| match slot {
            _ if token.is(Flags::STARTS_SENTENCE) || self.joined && !token.is(Flags::JOINED) => {
                false
            }
            Some(stem) => stem == vocabulary.stem(token.word) && !token.is(Flags::SILENT),
            None => {
                !vocabulary[token].role.is_punctuation() && vocabulary[token].role != Role::Negator
            }
        };
        let fit_from = |slot: usize, token: usize| {
            let pairs = self.slots[slot..].iter().zip(tokens.get(token..).unwrap_or_default());
            slot + pairs.take_while(|&(&slot, token)| fits(slot, token)).count()
        };
        let (length, fitted) = (self.slots.len(), fit_from(1, 1));
        if fitted == length {
            return Some(length);
        }
        let is_extra = |at: usize| {
            let token = tokens.get(at).filter(|token| fits(None, token));
            token.is_some_and(|token| match token.tag {
                Tag::Determiner => self.slots[at].is_none(),
                Tag::Adverb => is_loose && !token.is(Flags::STARTS_CLAUSE),
                _ => false,
            })
        };
        let is_wider = (1..=fitted).any(|at| is_extra(at) && fit_from(at, at + 1) == length);
        (is_wider && length < LONGEST_PHRASE).then_some(length + 1)
    }
}

impl Root {
    /// Whether the rules for sentences have read the `words` of this idiom in another way.
    fn is_overruled_in(&self, words: &[Token], vocabulary: &Vocabulary) -> bool {
        // "Never works" is no complaint in "has never worked better", nor "got rid of" before "my cough".
        let is_muted = |token: &Token| {
            token.emphasis() == 0.0
                && (vocabulary[token].role == Role::Negator || token.tag == Tag::Verb)
        };
        let compares = |token: &Token| token.flags.contains(Flags::COMPARES | Flags::POLAR);
        let is_latent = self.sense.tags == Tags::NONE;
        !self.is_corrected()
            && (self.sense.value < 0.0 && words.iter().any(is_muted)
                || words.iter().any(compares)
                || words[0].is(Flags::POLAR) != is_latent && (is_latent || self.sense.value == 0.0))
    }
}

/// Whether the first `length` of `rest` only lead up to a bad thing that is absent: "no sign of rust"
/// is praise, though "no sign of" is a complaint.
fn denies_a_later_thing(rest: &[Token], length: usize) -> bool {
    rest.get(length).is_some_and(|it| it.is(Flags::POLAR) && negator_of(rest, length) == Some(0))
}

impl Prior {
    /// Appends the roots in `post`, left to right and longest first. They do not overlap.
    pub fn find(&self, post: &[Token], vocabulary: &Vocabulary, found: &mut Vec<Use>) {
        let first = found.len();
        let mut at = 0;
        while at < post.len() {
            let Some((root, length)) = self.root_at(&post[at..], vocabulary) else {
                at += 1;
                continue;
            };
            let range = at..at + length;
            at = range.end;
            let denies = |token: usize| {
                negator_of(post, token).is_some_and(|negator| {
                    let mut earlier = found[first..].iter().rev().take(4);
                    // A rule turned the praise in "expected better than this", as the idiom does.
                    let is_turned_alike = self.roots[root.index()].sense.value < 0.0
                        && vocabulary[&post[token]].sense.is_some_and(|it| it.value > 0.0)
                        && vocabulary[&post[negator]].role != Role::Negator;
                    let here = Use::new(root, range.clone());
                    !range.contains(&negator)
                        && !is_turned_alike
                        && !earlier
                            .any(|&idiom| self.spends(idiom, negator, here, (post, vocabulary)))
                })
            };
            let negated = range.clone().any(denies);
            let unit =
                Use::new(root, range.clone()).root(negated, post[range.start].is(Flags::HEDGED));
            if unit.emphasis(post) > 0.0 {
                found.push(unit);
            }
        }
    }

    /// Whether a negator is spent on an idiom, and so leaves a later root alone: "can't wait to see
    /// this gem".
    fn spends(
        &self,
        idiom: Use,
        negator: usize,
        later: Use,
        (post, vocabulary): (&[Token], &Vocabulary),
    ) -> bool {
        let value = |usage: Use| self.roots[usage.node.index()].sense.value;
        let (last, start) = (&post[idiom.range().end - 1], later.range().start);
        // One that ends in a small word only leads up to what it denies: "doesn't even".
        let leads_on =
            last.tag == Tag::Adverb && vocabulary[last].role == Role::Function && last.negator != 0;
        // A complaint denies the praise that follows it too: "doesn't work well".
        let goes_on = value(idiom) < 0.0 && value(later) > 0.0;
        // Any idiom denies the next in a list: "never boring or crude".
        let is_listed =
            post[start - 1].tag == Tag::Coordinator || post[start].is(Flags::STARTS_CLAUSE);
        idiom.length() > 1
            && idiom.range().contains(&negator)
            && !(leads_on || goes_on || is_listed)
    }

    fn root_at(&self, rest: &[Token], vocabulary: &Vocabulary) -> Option<(NodeId, usize)> {
        let token = &rest[0];
        if token.is(Flags::SILENT) {
            return None;
        }
        let phrase = rest.get(1).and_then(|next| {
            self.idiom_at(rest, vocabulary).or_else(|| {
                next.is(Flags::EXCESSIVE).then(|| Some((*self.excesses.get(&next.word)?, 2)))?
            })
        });
        phrase.or_else(|| {
            let root = self.root_of_word[token.word.index()]?;
            // A tagger is unsure of a word that stands alone or in a hashtag.
            let is_alone = token.is(Flags::STARTS_CLAUSE)
                && rest.get(1).is_none_or(|next| vocabulary[next].role == Role::Stop);
            let unsure = is_alone
                || token.is(Flags::IN_HASHTAG)
                    && !token.is(Flags::JOINED)
                    && token.tag == Tag::ProperNoun;
            let tags = self.roots[root.index()].sense.tags;
            (tags.holds(token.tag) || token.is(Flags::POLAR) || unsure && tags != Tags::NONE)
                .then_some((root, 1))
        })
    }

    fn idiom_at(&self, rest: &[Token], vocabulary: &Vocabulary) -> Option<(NodeId, usize)> {
        let first = vocabulary.stem(rest[0].word);
        let (known, second) = (self.seconds[first.0 as usize], vocabulary.stem(rest[1].word));
        let any = if rest[1].tag == Tag::Adverb { u64::MAX } else { bit_of(None) };
        if known & (any | bit_of(Some(second))) == 0 {
            return None;
        }
        // A shift was learned where nothing denied it: 10점도 아깝다, but 10점이 아깝지 않다.
        let is_denied = |words: &[Token]| {
            let places = 0..words.len() as isize;
            places
                .clone()
                .zip(words)
                .any(|(at, it)| !places.contains(&(at + isize::from(it.negator))))
        };
        let matched = |pattern: &Pattern| {
            let is_shifted = self.roots[pattern.root.index()].is_shifted;
            let length = pattern.length_at(rest, is_shifted, vocabulary)?;
            let fails = self.roots[pattern.root.index()]
                .is_overruled_in(&rest[..length], vocabulary)
                || is_shifted && is_denied(&rest[..length])
                || denies_a_later_thing(rest, length);
            (!fails).then_some((pattern.root, length))
        };
        let after_adverb = rest.get(2).filter(|_| rest[1].tag == Tag::Adverb);
        let seconds =
            [&rest[1]].into_iter().chain(after_adverb).map(|it| Some(vocabulary.stem(it.word)));
        let longest = [None]
            .into_iter()
            .chain(seconds)
            .filter(|&second| known & bit_of(second) != 0)
            .filter_map(|second| self.patterns.get(&(first, second))?.iter().find_map(matched));
        longest.max_by_key(|&(_, length)| length)
    }

    /// Calls `visit` for each token that is outside `roots` and can carry a trained weight, with
    /// what multiplies that weight. A negator that reverses a root is spent on it.
    pub fn other_words(post: &[Token], roots: &[Use], mut visit: impl FnMut(usize, f32)) {
        let (mut next, any_negated) = (0, roots.iter().any(|root| root.negated()));
        for (at, token) in post.iter().enumerate() {
            next += usize::from(roots.get(next).is_some_and(|root| root.range().end <= at));
            let in_root = roots.get(next).is_some_and(|root| root.range().contains(&at));
            let reverses =
                |root: &Use| root.negated() && negator_of(post, root.range().start) == Some(at);
            let is_spent =
                any_negated && roots[next.saturating_sub(1)..].iter().take(3).any(reverses);
            if !in_root && !token.is(Flags::SILENT) && !is_spent {
                visit(at, token.emphasis() * if token.negator == 0 { 1.0 } else { 0.0 });
            }
        }
    }

    /// The trained weight of a word that is not a root.
    pub fn leaning(&self, word: WordId) -> f32 {
        self.leanings[word.index()]
    }
}
