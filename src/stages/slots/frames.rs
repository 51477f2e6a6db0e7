//! Describes the place where a word stands, without the word itself.

use super::Filler;
use crate::base::parallel;
use crate::language::{Flags, Role, Tags, Token, WordId};
use crate::reading::Tokens;
use crate::stages::prior::{Prior, reading};

/// So many slots describe one use.
pub(super) const SLOTS: usize = 13;
/// Slots of one family say much the same, and are weighed together.
pub(super) const FAMILIES: usize = 5;
const FAMILY_OF: [usize; SLOTS] = [0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4];
/// The family whose three slots are each two words in a row.
pub(super) const PAIRS: usize = 2;
/// A listed word is a clear opinion from this value.
const CLEAR: f32 = 0.45;
/// How many tokens on each side are a word's company, and what is left of a token a step further.
const REACH: usize = 12;
const DECAY: f32 = 0.8;
/// Across "but", company counts against.
const ACROSS_CONTRAST: f32 = -0.5;

/// What a neighbour is read as where it is not read as itself. Parts of speech follow these.
const EDGE: u32 = 0;
const PRAISE: u32 = 1;
const BLAME: u32 = 2;
const NAME: u32 = 3;
const NUMBER: u32 = 4;
const INTENSIFIER: u32 = 5;
const DOWNTONER: u32 = 6;
const NEGATOR: u32 = 7;
const FIRST_TAG: u32 = 8;

/// Its family in the top three bits, then a hash that is the same in every corpus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Slot(pub u32);

impl Slot {
    fn new(shape: usize, [first, second, third]: [u32; 3]) -> Self {
        let mix = |hash: u32, part: u32| (hash ^ part).wrapping_mul(0x9e37_79b1).rotate_left(15);
        let hash = mix(mix(mix(mix(0x85eb_ca6b, shape as u32), first), second), third);
        Self((FAMILY_OF[shape] as u32) << 29 | hash.wrapping_mul(0x85eb_ca6b) >> 3)
    }

    pub(super) fn family(self) -> usize {
        (self.0 >> 29) as usize
    }
}

#[derive(Clone, Copy)]
struct Look {
    spelling: u32,
    role: Role,
    /// Its listed value, or else its trained weight.
    value: f32,
    /// In which it has a listed value; `None` if it has none.
    tags: Option<Tags>,
    filler: Option<Filler>,
}

impl Look {
    /// Whether `token` has its listed value.
    fn holds(&self, token: &Token) -> bool {
        self.tags.is_some_and(|tags| tags.holds(token.tag) || token.is(Flags::POLAR))
    }
}

/// A neighbour, in four ways from the exact to the general.
#[derive(Clone, Copy)]
struct Neighbour {
    word: u32,
    /// The word, or its sign if it is an opinion.
    signed: u32,
    /// Its class, unless it is a word of grammar.
    grammar: u32,
    class: u32,
}

/// What the words around a use say.
pub(super) struct Company {
    /// Signed, with the nearest counting most.
    pub near: f32,
    /// Signed, with all counting alike.
    pub wide: f32,
    /// How much they say, whatever its sign.
    pub feeling: f32,
}

/// What a word is worth as company.
#[derive(Clone, Copy)]
struct Worth {
    /// By whether it is negated, and then whether it is hedged.
    by_reading: [[f32; 2]; 2],
    tags: Tags,
}

impl Worth {
    fn new(&Look { value, tags, .. }: &Look) -> Self {
        let worth = |negated: bool, hedged| match tags {
            Some(_) => value * reading(value, negated, hedged),
            None => value * f32::from(!negated),
        };
        let by_reading = [false, true].map(|negated| [false, true].map(|it| worth(negated, it)));
        Self { by_reading, tags: tags.unwrap_or(Tags::ANY) }
    }
}

/// Both by word.
pub(super) struct Frames(Vec<Look>, Vec<Worth>);

impl Frames {
    pub fn new(tokens: &Tokens, prior: &Prior) -> Self {
        let vocabulary = &tokens.vocabulary;
        let looks = parallel::map_indices(vocabulary.len(), |index| {
            let word = WordId(index as u32);
            let (role, sense) = (vocabulary[word].role, prior.root_of(word).map(|it| it.sense));
            let spelling = match role {
                _ if tokens.is_name(word) => NAME,
                Role::Number => NUMBER,
                _ => fnv(vocabulary.form(word)),
            };
            let filler = match sense {
                None => Some(Filler::Plain),
                Some(sense) if !sense.opinion || sense.value.abs() < CLEAR => None,
                Some(sense) if sense.value > 0.0 => Some(Filler::Praise),
                Some(_) => Some(Filler::Blame),
            };
            let value = sense.map_or(prior.leaning(word), |sense| sense.value.clamp(-1.0, 1.0));
            Look { spelling, role, value, tags: sense.map(|sense| sense.tags), filler }
        });
        let worths = looks.iter().map(Worth::new).collect();
        Self(looks, worths)
    }

    pub fn filler(&self, word: WordId) -> Option<Filler> {
        self.0[word.index()].filler
    }

    pub fn is_listed(&self, token: &Token) -> bool {
        let look = &self.0[token.word.index()];
        look.role == Role::Content && look.holds(token)
    }

    /// Whether a token shows how its word is used: it is the author's own, undenied, and in its
    /// listed sense if it has one.
    pub fn is_telling(&self, token: &Token) -> bool {
        let look = &self.0[token.word.index()];
        look.role == Role::Content
            && token.negator == 0
            && !token.is(Flags::SILENT)
            && look.tags.is_none_or(|tags| tags.holds(token.tag))
    }

    #[inline]
    fn neighbour(&self, token: Option<&Token>) -> Neighbour {
        let Some(token) = token else {
            return Neighbour { word: EDGE, signed: EDGE, grammar: EDGE, class: EDGE };
        };
        let look = &self.0[token.word.index()];
        let is_name = token.is(Flags::TARGET | Flags::RIVAL | Flags::NAME);
        let word = if is_name { NAME } else { look.spelling };
        let is_opinion = matches!(look.filler, Some(Filler::Praise | Filler::Blame))
            && !is_name
            && look.holds(token);
        let sign = is_opinion.then_some(if (look.value > 0.0) == (token.negator == 0) {
            PRAISE
        } else {
            BLAME
        });
        let class = sign.unwrap_or(match look.role {
            Role::Intensifier => INTENSIFIER,
            Role::Downtoner => DOWNTONER,
            Role::Negator => NEGATOR,
            _ => FIRST_TAG + token.tag as u32,
        });
        let grammar = if look.role == Role::Content { class } else { word };
        Neighbour { word, signed: sign.unwrap_or(word), grammar, class }
    }

    pub fn slots(&self, post: &[Token], at: usize) -> [Slot; SLOTS] {
        let beside = |step| self.neighbour(post.get(at.wrapping_add_signed(step)));
        let (a, b, c, d) = (beside(-2), beside(-1), beside(1), beside(2));
        let shapes = [
            [b.word, EDGE, EDGE],
            [c.word, EDGE, EDGE],
            [a.word, EDGE, EDGE],
            [d.word, EDGE, EDGE],
            [a.signed, b.signed, EDGE],
            [c.signed, d.signed, EDGE],
            [b.signed, c.signed, EDGE],
            [b.class, c.class, EDGE],
            [a.class, b.class, c.class],
            [b.class, c.class, d.class],
            [a.grammar, b.grammar, EDGE],
            [c.grammar, d.grammar, EDGE],
            [b.grammar, c.grammar, EDGE],
        ];
        std::array::from_fn(|shape| Slot::new(shape, shapes[shape]))
    }

    pub fn company(&self, post: &[Token], at: usize) -> Company {
        // With no branch, as none could be foreseen.
        let worth = |token: &Token| {
            let Worth { by_reading, tags } = &self.1[token.word.index()];
            let holds = tags.holds(token.tag) | token.is(Flags::POLAR);
            let counts = holds & (token.word != post[at].word) & !token.is(Flags::SILENT);
            let worth =
                by_reading[usize::from(token.negator != 0)][usize::from(token.is(Flags::HEDGED))];
            worth * f32::from(counts) * token.emphasis()
        };
        let (mut near, mut wide, mut feeling) = (0.0, 0.0, 0.0);
        let mut add = |token: &Token, weight: f32, is_across: bool| {
            let worth = worth(token);
            near += weight * worth * [1.0, ACROSS_CONTRAST][usize::from(is_across)];
            wide += worth;
            feeling += weight * worth.abs();
        };
        let (mut weight, mut is_across) = (1.0, false);
        for pair in post[at.saturating_sub(REACH)..=at].windows(2).rev() {
            (weight, is_across) = (weight * DECAY, is_across | pair[1].is(Flags::CONTRASTS));
            add(&pair[0], weight, is_across);
        }
        let (mut weight, mut is_across) = (1.0, false);
        for token in post[at + 1..].iter().take(REACH) {
            (weight, is_across) = (weight * DECAY, is_across | token.is(Flags::CONTRASTS));
            add(token, weight, is_across);
        }
        Company {
            near: bounded(2.0 * near),
            wide: bounded(0.8 * wide),
            feeling: bounded(2.0 * feeling),
        }
    }
}

/// Like tanh, at a fraction of its cost.
pub(super) fn bounded(value: f32) -> f32 {
    value / (1.0 + value * value).sqrt()
}

/// The trained slots are keyed by this, so it must not depend on the platform.
fn fnv(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
