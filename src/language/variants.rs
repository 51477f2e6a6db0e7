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

/// Each unknown form, with the commoner polar word that sounds and looks like it.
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
    let meant = |id: usize| {
        let best = *commonest.get(sounds[id].as_deref()?)?;
        let ((code, form), (_, standard)) = (&forms[id], &forms[best]);
        let is_slip = counts[best] > counts[id]
            && strsim::osa_distance(form, standard) <= 1 + usize::from(form.len() >= LONG)
            && languages[*code].describe(standard).sense.is_some()
            && !languages[*code].describe(form).known;
        is_slip.then_some((id, best))
    };
    parallel::map_indices(forms.len(), meant).into_iter().flatten().collect()
}
