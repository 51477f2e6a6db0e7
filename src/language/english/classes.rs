//! The classes of words and phrases that the rules for sentences look for: `classes.tsv`.

use std::hash::BuildHasher;
use std::sync::LazyLock;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{inflection, lists};
use crate::base::view::Polarity;
use crate::language::{ANY_WORD, Sense, Tags};

/// What a change or a comparison is worth: a little more than "good" or "bad".
pub(super) const FORCE: f32 = 0.7;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(super) struct Class: u64 {
        const GOOD = 1;
        const BAD = 1 << 1;
        const PRICE = 1 << 2;
        const MEASURE = 1 << 3;
        const RISES = 1 << 4;
        const RAISES = 1 << 5;
        const FALLS = 1 << 6;
        const LOWERS = 1 << 7;
        const ENDS = 1 << 8;
        const REMOVES = 1 << 9;
        const HEALS = 1 << 10;
        const REMEDIES = 1 << 11;
        const RISE = 1 << 12;
        const FALL = 1 << 13;
        const REMEDY = 1 << 14;
        const MORE = 1 << 15;
        const LESS = 1 << 16;
        const WITHOUT = 1 << 17;
        const OUTDOES = 1 << 18;
        const TRAILS = 1 << 19;
        const RIVALS = 1 << 20;
        const PICKS = 1 << 21;
        const DROPS = 1 << 22;
        /// A bad thing of two words that has a value of its own: "side effect".
        const AILMENT = 1 << 23;
        const SUFFERS = 1 << 24;
        const HARMS = 1 << 25;
        const TREATS = 1 << 26;
        const TREATMENT = 1 << 27;
        const AMBIGUOUS = 1 << 28;
        const POLITE = 1 << 29;
        const FORMERLY = 1 << 30;
        const PRESENTLY = 1 << 31;
        const UNTIL = 1 << 32;
        const UNREAL = 1 << 33;
        const OTHERS = 1 << 34;
        const ELSEWHERE = 1 << 35;
        const SOLE = 1 << 36;
        const PART = 1 << 37;
        const THAN_THIS = 1 << 38;
        const AMENDS = 1 << 39;
        /// The last three come from their rules, and not from the list.
        const MAY_DENY = 1 << 40;
        const MAY_HEDGE = 1 << 41;
        const ASKS = 1 << 42;
    }
}

impl Class {
    pub const THING: Self = Self::any([Self::GOOD, Self::BAD, Self::PRICE, Self::AILMENT]);
    /// What changes is its subject.
    pub const INTRANSITIVE: Self =
        Self::any([Self::RISES, Self::FALLS, Self::ENDS, Self::HEALS, Self::SUFFERS]);
    /// What changes is its object.
    pub const TRANSITIVE: Self =
        Self::any([Self::RAISES, Self::LOWERS, Self::REMOVES, Self::REMEDIES, Self::HARMS]);
    pub const NOMINAL: Self = Self::any([Self::RISE, Self::FALL, Self::REMEDY]);
    pub const DEGREE: Self = Self::any([Self::MORE, Self::LESS, Self::WITHOUT]);
    pub const CHANGE: Self =
        Self::any([Self::INTRANSITIVE, Self::TRANSITIVE, Self::NOMINAL, Self::DEGREE]);
    pub const UPWARD: Self = Self::any([Self::RISES, Self::RAISES, Self::RISE, Self::MORE]);
    /// It lessens bad things, and says nothing of good ones.
    pub const CURATIVE: Self =
        Self::any([Self::HEALS, Self::REMEDIES, Self::REMEDY, Self::WITHOUT]);
    /// It lessens good things, and says nothing of bad ones.
    pub const HARMFUL: Self = Self::any([Self::SUFFERS, Self::HARMS]);
    pub const COMPARISON: Self =
        Self::any([Self::OUTDOES, Self::TRAILS, Self::RIVALS, Self::PICKS, Self::DROPS]);
    const VERB: Self = Self::any([
        Self::INTRANSITIVE,
        Self::TRANSITIVE,
        Self::COMPARISON,
        Self::TREATS,
        Self::AMENDS,
    ]);
    const NOUN: Self =
        Self::any([Self::THING, Self::NOMINAL, Self::MEASURE, Self::TREATMENT, Self::PART]);

    const fn any<const N: usize>(classes: [Self; N]) -> Self {
        let (mut all, mut at) = (Self::empty(), 0);
        while at < N {
            (all, at) = (all.union(classes[at]), at + 1);
        }
        all
    }
}

/// An item of the list, less its first word.
pub(super) struct Item {
    pub rest: Vec<String>,
    pub classes: Class,
    /// The `bit_of` its second word, or every bit if any will do. It spares most comparisons.
    pub second: u64,
}

pub(super) fn bit_of(form: &str) -> u64 {
    1 << (FxBuildHasher.hash_one(form) % 64)
}

/// By every form of the first word, the longest first.
static ITEMS: LazyLock<FxHashMap<String, Vec<Item>>> = LazyLock::new(|| {
    let listed = lists::items(lists::CLASSES, ',').map(|(name, item)| {
        (Class::from_name(&name.to_uppercase()).expect("a class that the rules know"), item)
    });
    let ailments = lists::valued(lists::CONNOTATIONS, ',')
        .filter(|(grade, item)| *grade < 0.0 && item.contains(' '))
        .map(|(_, item)| (Class::AILMENT, item));
    let mut all: FxHashMap<String, Vec<Item>> = FxHashMap::default();
    for (class, item) in listed.chain(ailments) {
        for form in forms(class, item) {
            let mut words = form.split(' ').map(str::to_owned);
            let items = all.entry(words.next().unwrap_or_default()).or_default();
            let rest: Vec<String> = words.collect();
            match items.iter_mut().find(|item| item.rest == rest) {
                Some(item) => item.classes |= class,
                None => {
                    let second = rest.first().filter(|it| *it != ANY_WORD);
                    let second = second.map_or(u64::MAX, |it| bit_of(it));
                    items.push(Item { rest, classes: class, second });
                }
            }
        }
    }
    all.values_mut().for_each(|it| it.sort_by_key(|item| std::cmp::Reverse(item.rest.len())));
    all
});

fn forms(class: Class, item: &str) -> Vec<String> {
    if class.intersects(Class::VERB) {
        let (verb, rest) = item.split_at(item.find(' ').unwrap_or(item.len()));
        inflection::of_verb(verb).into_iter().map(|form| form + rest).collect()
    } else if class.intersects(Class::NOUN) {
        vec![item.to_owned(), inflection::with_s(item)]
    } else {
        vec![item.to_owned()]
    }
}

pub(super) fn starting_with(form: &str) -> &'static [Item] {
    ITEMS.get(form).map_or(&[], Vec::as_slice)
}

/// The classes of all that starts with `form`.
pub(super) fn of(form: &str) -> Class {
    starting_with(form).iter().map(|item| item.classes).collect()
}

/// Negative for a bad thing, and positive for any other that the rules look for.
pub(super) fn quantity(form: &str) -> Option<Polarity> {
    let classes = starting_with(form).last().filter(|item| item.rest.is_empty())?.classes;
    let sign = if classes.contains(Class::BAD) { Polarity::Negative } else { Polarity::Positive };
    classes.intersects(Class::THING | Class::MEASURE).then_some(sign)
}

/// The sense that a word has where a rule reads it as a change in a good thing, or as a comparison.
pub(super) fn latent_sense(form: &str) -> Option<Sense> {
    let shortest = starting_with(form).last()?.classes;
    let is_good = shortest.intersects(Class::UPWARD | Class::CURATIVE)
        || !shortest.intersects(Class::CHANGE | Class::TRAILS | Class::DROPS);
    let sense = Sense::connotation(if is_good { FORCE } else { -FORCE });
    of(form)
        .intersects(Class::CHANGE | Class::COMPARISON)
        .then_some(Sense { tags: Tags::NONE, ..sense })
}
