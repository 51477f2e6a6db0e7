//! Finds misspellings in the corpus itself: "awsome" for "awesome".

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::Languages;
use crate::parallel;
use crate::view::LanguageCode;

/// Shorter words have too many close neighbours to tell.
const SHORTEST: usize = 5;
/// From this length, two slips are allowed.
const LONG: usize = 9;

/// Gives an unknown form the spelling of a commoner polar word that sounds and looks like it.
pub(super) fn merge_misspellings(
    forms: &mut [(LanguageCode, Cow<'_, str>)],
    counts: &[u32],
    languages: &Languages,
) {
    let sounds = parallel::map_indices(forms.len(), |id| {
        let (code, form) = &forms[id];
        (form.len() >= SHORTEST).then(|| languages[*code].sound(form)).flatten()
    });
    let mut commonest: FxHashMap<&str, usize> = FxHashMap::default();
    for (id, sound) in sounds.iter().enumerate() {
        if let Some(sound) = sound {
            let best = commonest.entry(sound).or_insert(id);
            *best = if counts[id] > counts[*best] { id } else { *best };
        }
    }
    for (id, sound) in sounds.iter().enumerate() {
        let Some(best) = sound.as_ref().map(|sound| commonest[sound.as_str()]) else { continue };
        let ((code, form), (_, standard)) = (&forms[id], &forms[best]);
        if counts[best] <= counts[id]
            || strsim::osa_distance(form, standard) > 1 + usize::from(form.len() >= LONG)
        {
            continue;
        }
        let (word, standard_word) =
            (languages[*code].describe(form), languages[*code].describe(standard));
        if !word.known && standard_word.sense.is_some() {
            forms[id].1 = standard.clone();
        }
    }
}
