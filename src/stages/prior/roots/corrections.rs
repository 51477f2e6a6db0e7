//! The roots that the user pinned or removed.

use super::{Builder, Root};
use crate::base::settings::Correction;
use crate::base::view::{LanguageCode, Origin};
use crate::language::{ANY_WORD, Phrase, Sense, Tags, WordId};

/// The value of what the user pins: twice that of any listed word, so that it decides a post.
pub(crate) const PINNED: f32 = 2.0;

impl Builder<'_> {
    /// With `silences`, a set phrase that is removed still takes its words, which would otherwise
    /// come back as a run with the same spelling.
    pub(super) fn correct(&mut self, correction: &Correction, silences: bool) {
        let value = PINNED * correction.polarity.map_or(0.0, |polarity| polarity.sign());
        let sense = Sense { value, opinion: true, seed: false, tags: Tags::ANY };
        let mut readings = self.readings(correction, sense);
        // Another word may be written as this entry is, and would take its place in the lexicon.
        if correction.polarity.is_none()
            && !correction.expression.contains(' ')
            && correction.entry.is_some()
        {
            let as_written =
                Correction { entry: Some(correction.expression.clone()), ..correction.clone() };
            readings.extend(self.readings(&as_written, sense));
        }
        let Some((_, Phrase { normal_form, .. })) = readings.first() else { return };
        let root = correction
            .polarity
            .map(|_| Root { fixed: Some(Origin::Corrected), ..Root::new(normal_form, sense) });
        self.absent.retain(|earlier| earlier.normal_form != *normal_form);
        let mut is_held = false;
        for (code, phrase) in &readings {
            let forms = phrase.normal_form.split(' ');
            let words: Option<Vec<WordId>> =
                forms.map(|form| self.vocabulary.find(*code, form)).collect();
            self.removed.retain(|earlier| Some(earlier) != words.as_ref());
            self.removed.extend(words.clone().filter(|_| root.is_none()));
            is_held |= match words.as_deref() {
                Some(&[word]) => {
                    let earlier = self.words[word.index()].take();
                    self.words[word.index()] = root.clone().map(|it| it.over(earlier.as_ref()));
                    self.leanings[word.index()] = 0.0;
                    true
                }
                _ => self.correct_phrase(*code, phrase, root.clone(), silences),
            };
        }
        self.absent.extend(root.filter(|_| !is_held));
    }

    /// An entry is the same in every language that has its words: "^^", "good".
    fn readings(&self, correction: &Correction, sense: Sense) -> Vec<(LanguageCode, Phrase)> {
        let Some(entry) = &correction.entry else {
            return Vec::from_iter(self.tokens.read_entry(&correction.expression, sense));
        };
        let joined = !correction.expression.contains(' ');
        let readings = self.tokens.languages.all().map(|(code, language)| {
            let stem = |form| if form == ANY_WORD { ANY_WORD.into() } else { language.stem(form) };
            let stems = entry.split(' ').map(|form| stem(form).into_owned()).collect();
            (code, Phrase { normal_form: entry.clone(), stems, sense, joined })
        });
        readings.collect()
    }

    /// Returns whether the corpus has all of its words.
    fn correct_phrase(
        &mut self,
        code: LanguageCode,
        phrase: &Phrase,
        root: Option<Root>,
        silences: bool,
    ) -> bool {
        let place = self.stems(code, phrase).and_then(|stems| self.phrase_by_stems.get(&stems));
        let known = place.copied().and_then(|place| Some((place, self.phrases[place].take()?)));
        let Some((place, (slots, joined, earlier))) = known else {
            let phrase = Phrase { joined: false, ..phrase.clone() };
            return root.is_some_and(|root| self.add_phrase(code, &phrase, root));
        };
        self.phrases[place] = match root {
            // To pin "hold up" is to pin more than the set phrase "hold-up".
            Some(root) => Some((slots, joined && phrase.joined, root.over(Some(&earlier)))),
            None => silences
                .then(|| (slots, joined, Root::new(&earlier.normal_form, Sense::opinion(0.0)))),
        };
        true
    }
}

impl Root {
    fn over(self, earlier: Option<&Self>) -> Self {
        Self { overruled: earlier.map_or(0.0, Self::prior_value), ..self }
    }
}
