//! Finds misspellings in the corpus itself: "awsome" for "awesome".

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::Languages;
use crate::base::parallel;
use crate::base::view::LanguageCode;

/// Shorter words have too many close neighbours to tell.
const SHORTEST: usize = 5;
/// From this length, two slips are allowed.
const LONG: usize = 9;
/// A slip that does not sound like its word is taken for one of this many commonest opinions, if
/// that is so many times commoner. A short opinion must also be one word in `STAPLE`.
const FAVOURITES: usize = 100;
const TIMES_COMMONER: u32 = 20;
const SHORT: usize = 6;
const STAPLE: u64 = 400;

/// Each unknown form, with the commoner polar word that it is a slip for.
pub(super) fn find(
    forms: &[(LanguageCode, Cow<'_, str>)],
    counts: &[u32],
    languages: &Languages,
) -> Vec<(usize, usize)> {
    let sounds = parallel::map_indices(forms.len(), |id| {
        let (code, form) = &forms[id];
        (form.len() >= SHORTEST).then(|| languages[*code].sound(form)).flatten()
    });
    let mut commonest: FxHashMap<&str, usize> = FxHashMap::default();
    for (id, sound) in sounds.iter().enumerate() {
        if let Some(sound) = sound.as_ref().filter(|_| counts[id] > 1) {
            let best = commonest.entry(sound).or_insert(id);
            *best = if counts[id] > counts[*best] { id } else { *best };
        }
    }
    let favourites = favourites(forms, counts, languages);
    let meant = |id: usize| {
        let (code, form) = &forms[id];
        let slips = |other: usize| strsim::osa_distance(form, &forms[other].1);
        let by_sound =
            sounds[id].as_deref().and_then(|sound| commonest.get(sound)).copied().filter(|&best| {
                counts[best] > counts[id]
                    && slips(best) <= 1 + usize::from(form.len() >= LONG)
                    && languages[*code].describe(&forms[best].1).sense.is_some()
            });
        let own = Outline::of(form);
        let is_near = |&&(best, outline): &&(usize, Outline)| {
            let allowed = 1 + usize::from(outline.length >= LONG);
            outline.may_be_within(allowed, own)
                && counts[best] / TIMES_COMMONER >= counts[id]
                && slips(best) <= allowed
        };
        // No slip is taken to be in the first letter.
        let alike = form.bytes().next().map_or(&[][..], |first| &favourites[usize::from(first)]);
        let by_sight = || alike.iter().find(is_near).map(|it| it.0).filter(|_| form.len() > 2);
        let best = by_sound.or_else(by_sight)?;
        (!languages[*code].describe(form).known).then_some((id, best))
    };
    parallel::map_indices(forms.len(), meant).into_iter().flatten().collect()
}

/// Enough of a word to show at a glance that most others are far from it.
#[derive(Clone, Copy)]
struct Outline {
    length: usize,
    /// A bit for each letter that it has. A slip changes two at most.
    letters: u32,
}

impl Outline {
    fn of(form: &str) -> Self {
        let letters = form.chars().fold(0, |all, letter| all | 1 << (letter as u32 % u32::BITS));
        Self { length: form.len(), letters }
    }

    fn may_be_within(self, slips: usize, other: Self) -> bool {
        self.length.abs_diff(other.length) <= slips
            && (self.letters ^ other.letters).count_ones() as usize <= 2 * slips
    }
}

/// By first byte, the commonest first. Only a language that tells words by their sound has any.
fn favourites(
    forms: &[(LanguageCode, Cow<'_, str>)],
    counts: &[u32],
    languages: &Languages,
) -> Vec<Vec<(usize, Outline)>> {
    let total: u64 = counts.iter().map(|&count| u64::from(count)).sum();
    let mut common: Vec<usize> =
        (0..forms.len()).filter(|&id| counts[id] >= TIMES_COMMONER).collect();
    common.sort_by_key(|&id| std::cmp::Reverse(counts[id]));
    let is_favourite = |&id: &usize| {
        let (language, form) = (&languages[forms[id].0], &forms[id].1);
        (form.len() > SHORT || form.len() > 3 && u64::from(counts[id]) * STAPLE >= total)
            && language.sound(form).is_some()
            && language.describe(form).sense.is_some_and(|sense| sense.opinion)
    };
    let mut by_first = vec![Vec::new(); 256];
    for id in common.into_iter().filter(is_favourite).take(FAVOURITES) {
        let form = &forms[id].1;
        by_first[usize::from(form.as_bytes()[0])].push((id, Outline::of(form)));
    }
    by_first
}
