//! A word is known by the slots that it stands in: "so ___", "the staff was ___ and rude".
//!
//! The listed opinion words label thousands of slots in any corpus, so no post needs a label.

mod counts;
mod discover;
mod frames;
mod profile;
mod sample;

pub(crate) use counts::Filler;
pub(crate) use discover::discover;
pub(crate) use frames::Slot;
pub(crate) use profile::{FEATURES, Profile};

use crate::base::parallel;
use crate::language::{SlotModel, Token, WordId};
use crate::reading::Tokens;
use crate::stages::prior::Prior;
use counts::SlotCounts;
use frames::Frames;
use sample::{Place, Sample};

/// Which kinds of word fill each slot of one corpus.
pub(crate) struct Slots {
    frames: Frames,
    counts: SlotCounts,
}

/// A word, with the slots of some of its uses.
pub(crate) struct Filled {
    pub word: WordId,
    /// `None` for a word that is listed, but as no clear opinion: it labels no slot.
    pub filler: Option<Filler>,
    /// In order, each with the number of its use in the sample.
    slots: Vec<(Slot, u8)>,
}

impl Filled {
    /// Each distinct slot, with its uses.
    fn by_slot(&self) -> impl Iterator<Item = (Slot, &[(Slot, u8)])> {
        self.slots.chunk_by(|a, b| a.0 == b.0).map(|uses| (uses[0].0, uses))
    }

    /// What it adds to each of its slots. Many words say more than one word many times.
    pub fn votes(&self) -> impl Iterator<Item = (Slot, f32)> {
        self.by_slot().map(|(slot, uses)| (slot, (uses.len() as f32).sqrt()))
    }
}

/// The slots of a corpus, and the sample of uses that they were counted in.
pub(crate) struct Survey {
    pub slots: Slots,
    pub words: Vec<Filled>,
    sample: Sample,
}

impl Survey {
    pub fn new(tokens: &Tokens, prior: &Prior) -> Self {
        let frames = Frames::new(tokens, prior);
        let sample = Sample::new(tokens, &frames);
        let words = parallel::map_indices(sample.len(), |index| {
            let (word, places) = sample.get(index);
            let mut slots = Vec::with_capacity(places.len() * frames::SLOTS);
            for (number, (post, at)) in (0..).zip(Place::fetch(places, tokens)) {
                let around = frames.slots(post, at);
                slots.extend(around.iter().map(|&slot| (slot, number)));
            }
            slots.sort_unstable_by_key(|&(slot, _)| slot);
            Filled { word, filler: frames.filler(word), slots }
        });
        let counts = SlotCounts::new(&words);
        Self { slots: Slots { frames, counts }, words, sample }
    }

    /// How each word is used, judged by what all other words show. `model_of` gives what was
    /// trained beforehand.
    pub fn profiles<'a>(
        &self,
        tokens: &Tokens,
        model_of: impl Fn(WordId) -> &'a SlotModel + Sync + Send,
    ) -> Vec<Profile> {
        let mut profiles = parallel::map_indices(self.words.len(), |index| {
            let filled = &self.words[index];
            Profile::new(
                filled,
                self.sample.get(index).1,
                &self.slots,
                model_of(filled.word),
                tokens,
            )
        });
        Profile::compare(&mut profiles);
        profiles
    }
}

impl Slots {
    /// From −1 to 1: whether the slots of the word at `at` are those of blame or of praise.
    pub fn lean(&self, post: &[Token], at: usize, model: &SlotModel) -> f32 {
        let slots = self.frames.slots(post, at);
        let odds = slots.iter().map(|&slot| self.counts.odds(slot, None, model));
        profile::lean_of(libm::logf(odds.map(|[praise, blame]| praise / blame).product()))
    }
}
