//! A bad thing that is named only as what a remedy is for: "prescribed for acne", "pain medication".
//! It is the topic, and no fault of the remedy.

use super::Sentence;
use super::things::Thing;
use crate::language::Flags;
use crate::language::english::classes::Class;

pub(super) fn mark(sentence: &mut Sentence) {
    for at in sentence.places_of(Class::TREATS | Class::TREATMENT) {
        if let Some(lead) = sentence.find(at, Class::TREATS) {
            let mut next = Thing::after(sentence, lead.words.end);
            while let Some(thing) = next {
                next = thing.next_in_list(sentence);
                mute(sentence, &thing);
            }
        }
        if at > 0 && sentence.find(at, Class::TREATMENT).is_some() {
            Thing::at(sentence, at - 1).iter().for_each(|thing| mute(sentence, thing));
        }
    }
}

/// What another rule has read stays as it is.
fn mute(sentence: &mut Sentence, thing: &Thing) {
    if thing.sign < 0.0 && !sentence.has(thing.head, Flags::POLAR) {
        sentence.mute(thing.words.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::assert_reads;

    #[test]
    fn what_a_remedy_is_for_is_no_complaint() {
        assert_reads(&[
            "0 I was diagnosed with severe depression",
            "0 I take one a day for pain and nausea",
            "0 It is a headache medicine",
            "- It gave me severe nausea",
        ]);
    }
}
