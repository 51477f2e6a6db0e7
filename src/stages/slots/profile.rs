//! Sums up how one word is used.

use super::frames::{FAMILIES, PAIRS, bounded};
use super::sample::Place;
use super::{Filled, Filler, Slots};
use crate::base::sums::times_of_commonest;
use crate::language::syntax::Tag;
use crate::language::{Flags, Role, SlotModel, Token, WordId};
use crate::reading::Tokens;
use crate::stages::solve::logistic::Example;

/// For each family of slots, the log odds of praise and of blame. Then the mean chance of each,
/// three measures of company, the length of its posts, how far it can be trusted, and 1.
pub(crate) const FEATURES: usize = 2 * FAMILIES + 8;
const CHANCES: usize = 2 * FAMILIES;
const COMPANY: usize = CHANCES + 2;
const TRUST: usize = COMPANY + 4;
/// How much of the mean over all uses is taken off each of those four measures. A corpus's lean is
/// partly that of its opinions, so some of it stays.
const CENTRED: [f32; 4] = [0.75, 0.75, 1.0, 1.0];
const LEAN_CENTRED: f32 = 0.5;
/// With this many uses, the features are trusted to 1/√2.
const FEW_USES: f32 = 10.0;
/// A word is an example to learn from with this many uses.
const ENOUGH_USES: u32 = 8;
/// The odds of an opinion of each sign, before its slots are seen.
const USUAL_ODDS: f32 = 0.1;
/// Slots overlap, so that their odds together count only to this power.
const OVERLAP: f32 = 0.3;

pub(crate) struct Profile {
    pub word: WordId,
    pub filler: Option<Filler>,
    pub uses: u32,
    /// How many of them are independent: uses in one set phrase or template count once.
    pub independent: f32,
    pub features: [f32; FEATURES],
    /// How far its slots and its company lean, in standard deviations of one use.
    pub lean: f32,
    /// The same for its company alone, beyond all of the corpus's own lean.
    pub company: f32,
    /// The same again, with none of that lean taken off.
    pub bare_company: f32,
    /// The share of its uses as an adjective, a noun or a verb.
    pub as_content: f32,
    /// The share of its uses as part of something else: "total waste", "well-crafted".
    pub as_part: f32,
    /// The share of its uses with a capital inside a clause.
    pub capitalised: f32,
    /// For a listed word, the share of its uses beside one and the same content word: "chip wrecked".
    pub in_one_phrase: f32,
    /// The mean squares of `lean` and `company`.
    squares: [f32; 2],
}

/// From −1 to 1, given the log odds of praise against blame over all the slots of a use.
pub(super) fn lean_of(log_odds: f32) -> f32 {
    bounded(log_odds / 8.0)
}

/// A logarithm is dear, so one is taken only where the product nears the end of its range.
fn log_of_product(factors: impl Iterator<Item = f32>) -> f32 {
    let (mut log, mut product) = (0.0, 1.0f64);
    for factor in factors {
        if !(1e-200..1e200).contains(&product) {
            (log, product) = (log + libm::log(product), 1.0);
        }
        product *= f64::from(factor);
    }
    (log + libm::log(product)) as f32
}

fn share_in_one_phrase(places: &[Place], tokens: &Tokens) -> f32 {
    let beside = places.iter().flat_map(|place| {
        let (post, at) = (tokens.of(place.document), place.at as usize);
        [post.get(at.wrapping_sub(1)), post.get(at + 1)].into_iter().flatten()
    });
    let content = beside.filter(|&it| tokens.vocabulary[it].role == Role::Content);
    times_of_commonest(content.map(|it| it.word)) as f32 / places.len() as f32
}

impl Profile {
    /// It is finished by `compare`.
    pub(super) fn new(
        filled: &Filled,
        places: &[Place],
        slots: &Slots,
        model: &SlotModel,
        tokens: &Tokens,
    ) -> Self {
        // By use and family.
        let mut odds = vec![[[1.0f32; 2]; FAMILIES]; places.len()];
        // All are looked up first, so that their waits for memory overlap.
        let look_up =
            |(slot, vote)| slots.counts.odds(slot, filled.filler.map(|it| (it, vote)), model);
        let of_slots: Vec<[f32; 2]> = filled.votes().map(look_up).collect();
        for ((slot, uses), [praise, blame]) in filled.by_slot().zip(of_slots) {
            for &(_, number) in uses {
                let family = &mut odds[usize::from(number)][slot.family()];
                *family = [family[0] * praise, family[1] * blame];
            }
        }
        let pairs = filled.by_slot().filter(|(slot, _)| slot.family() == PAIRS).count();
        let mut profile = Self {
            word: filled.word,
            filler: filled.filler,
            uses: places.len() as u32,
            independent: (pairs as f32 / 2.0).min(places.len() as f32),
            features: [0.0; FEATURES],
            lean: 0.0,
            company: 0.0,
            bare_company: 0.0,
            as_content: 0.0,
            as_part: 0.0,
            capitalised: 0.0,
            in_one_phrase: match filled.filler {
                Some(Filler::Plain) => 0.0,
                _ => share_in_one_phrase(places, tokens),
            },
            squares: [0.0; 2],
        };
        let share = 1.0 / places.len() as f32;
        for (index, sum) in profile.features[..CHANCES].iter_mut().enumerate() {
            *sum = share * log_of_product(odds.iter().map(|it| it.as_flattened()[index]));
        }
        for ((post, at), odds) in Place::fetch(places, tokens).into_iter().zip(odds) {
            let [praise, blame] = [0, 1].map(|side| log_of_product(odds.iter().map(|it| it[side])));
            let chances = [praise, blame].map(|it| USUAL_ODDS * libm::expf(OVERLAP * it));
            let chances = chances.map(|it| it / (1.0 + chances[0] + chances[1]));
            let around = slots.frames.company(post, at);
            let length = libm::logf(post.len() as f32) / 4.0;
            let others = [chances[0], chances[1], around.near, around.wide, around.feeling, length];
            let sums = profile.features[CHANCES..].iter_mut();
            sums.zip(others).for_each(|(sum, value)| *sum += 4.0 * share * value);

            let company = around.near + around.wide;
            let lean = lean_of(praise - blame) + company;
            profile.lean += share * lean;
            profile.company += share * company;
            profile.squares[0] += share * lean * lean;
            profile.squares[1] += share * company * company;
            let token = &post[at];
            let if_so = |holds: bool| if holds { share } else { 0.0 };
            profile.as_content += if_so(!matches!(token.tag, Tag::Adverb | Tag::Interjection));
            let leads_to = |next: &Token| {
                next.is(Flags::JOINED)
                    || slots.frames.is_listed(next) && !next.is(Flags::STARTS_CLAUSE)
            };
            profile.as_part +=
                if_so(token.is(Flags::JOINED) || post.get(at + 1).is_some_and(leads_to));
            profile.capitalised +=
                if_so(token.is(Flags::CAPITALISED) && !token.is(Flags::STARTS_CLAUSE));
        }
        profile
    }

    /// With its `Filler` as its class.
    pub fn as_example(&self) -> Option<Example<'_>> {
        Some((&self.features[..], self.filler? as usize)).filter(|_| self.uses >= ENOUGH_USES)
    }

    /// Sets each beside the plain words of its corpus, and shrinks those that rest on few uses.
    pub(super) fn compare(profiles: &mut [Self]) {
        let mean = |value: &dyn Fn(&Self) -> f32| {
            let plain = profiles.iter().filter(|it| it.filler == Some(Filler::Plain));
            let (sum, uses) = plain.fold((0.0, 1.0), |(sum, uses), it| {
                (sum + f64::from(value(it)) * f64::from(it.uses), uses + f64::from(it.uses))
            });
            (sum / uses) as f32
        };
        let usual: [f32; 4] = std::array::from_fn(|at| mean(&|it| it.features[COMPANY + at]));
        let [lean, company] = [mean(&|it| it.lean), mean(&|it| it.company)];
        let deviations = [(0, lean), (1, company)]
            .map(|(at, usual)| (mean(&|it| it.squares[at]) - usual * usual).max(0.1).sqrt());
        for profile in profiles {
            for (at, usual) in usual.iter().enumerate() {
                profile.features[COMPANY + at] -= CENTRED[at] * usual;
            }
            let uses = profile.uses as f32;
            profile.features[TRUST] = 1.0;
            let trust = (uses / (uses + FEW_USES)).sqrt();
            profile.features.iter_mut().for_each(|feature| *feature *= trust);
            profile.features[FEATURES - 1] = 1.0;
            profile.lean = (profile.lean - LEAN_CENTRED * lean) / deviations[0];
            profile.bare_company = profile.company / deviations[1];
            profile.company = (profile.company - company) / deviations[1];
        }
    }
}
