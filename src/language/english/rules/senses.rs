//! Words with two senses, told apart by their neighbours: "super app" and "super slow".

use super::Sentence;
use crate::language::english::classes::Class;
use crate::language::english::{English, classes, syntax};
use crate::language::syntax::Tag;
use crate::language::{Flags, Phrase, Role, Sense, Tags};

const PRAISE: f32 = 0.6;
/// Praise where they stand bare, and otherwise graders or nouns.
const BARE_PRAISE: [&str; 6] = ["super", "top", "ace", "class", "fire", "bomb"];
/// Words that other rules bring out: the particles of changes, what a question asks, and the "only"
/// of an exception.
const CUES: [(&str, f32); 8] = [
    ("back", 1.0),
    ("away", -1.0),
    ("again", 1.0),
    ("work", 1.0),
    ("help", 1.0),
    ("ahead", 1.0),
    ("only", -1.0),
    ("sole", -1.0),
];
const FIRST_PLACE: [&str; 3] = ["no 1", "number 1", "number one"];

/// The sense that a word has only where a rule flags it as `POLAR`.
pub(in crate::language::english) fn latent_sense(form: &str) -> Option<Sense> {
    let praise = BARE_PRAISE.contains(&form).then(|| Sense::opinion(PRAISE));
    let cue = CUES.iter().find(|cue| cue.0 == form).map(|cue| Sense::connotation(cue.1 * PRAISE));
    praise
        .or(cue)
        .map(|sense| Sense { tags: Tags::NONE, ..sense })
        .or_else(|| classes::latent_sense(form))
}

pub(in crate::language::english) fn latent_phrases() -> impl Iterator<Item = Phrase> {
    let sense = Sense { tags: Tags::NONE, ..Sense::opinion(PRAISE) };
    FIRST_PLACE.into_iter().map(move |text| Phrase::new(text, sense, &English))
}

pub(super) fn mark(sentence: &mut Sentence) {
    for at in sentence.places_of(Class::AMBIGUOUS) {
        if !sentence.may_start(at, Class::AMBIGUOUS) {
            continue;
        }
        let is_praise = match sentence.form(at) {
            "super" | "pretty" => grades_nothing(sentence, at),
            "top" | "ace" | "class" | "fire" | "bomb" => is_whole_verdict(sentence, at),
            "no" | "number" => is_first_place(sentence, at),
            "hard" | "harder" | "hardest" => {
                sentence.mute(is_effort(sentence, at).then_some(at));
                false
            }
            _ => false,
        };
        if is_praise {
            sentence[at].flags |= Flags::POLAR;
        }
    }
}

/// "Super app" and "it's super", unlike "super slow" and "super glue".
fn grades_nothing(sentence: &Sentence, at: usize) -> bool {
    // The tagger takes almost any word after "super" for an adjective.
    let next = sentence.form(at + 1);
    let looks_gradable = ["y", "ed", "ing"].iter().any(|ending| next.ends_with(ending));
    let is_noun = syntax::usual_tag(next).map_or(!looks_gradable, |tag| tag == Tag::Noun)
        && sentence.value(at + 1) == 0.0;
    let is_short = sentence.len() <= at + 4 || matches!(sentence.before(at), "a" | "an");
    sentence.is_clause_end(at + 1)
        || sentence.tag(at + 1) == Tag::Coordinator
        || is_noun && is_short
}

/// "Top!", "top pub" and "this song is fire", unlike "the top shelf" and "on fire".
fn is_whole_verdict(sentence: &Sentence, at: usize) -> bool {
    let before = at.wrapping_sub(1);
    let is_said = super::grammar::is_copula(sentence.before(at))
        || matches!(sentence.before(at), "pure" | "absolutely" | "so");
    let is_bare = sentence.form(at) == "top"
        && (at == 0 || sentence.role(before) == Role::Stop)
        && (at..sentence.len()).filter(|&at| sentence.role(at).is_word()).count() <= 2
        && sentence.role(at + 1) != Role::Number;
    is_said && sentence.is_clause_end(at + 1) || is_bare
}

/// "The no 1 app", unlike "no 1 cares" and "the number one problem".
fn is_first_place(sentence: &Sentence, at: usize) -> bool {
    let before = sentence.before(at);
    let is_one = sentence.form(at + 1) == "1"
        || sentence.form(at) == "number" && sentence.form(at + 1) == "one";
    let is_owned = matches!(before, "the" | "my" | "our") || before.ends_with("'s");
    let is_said = (before == "still" || super::grammar::is_copula(before))
        && !matches!(sentence.tag(at + 2), Tag::Verb | Tag::Auxiliary)
        || at == 0 && sentence.form(at) == "number" && sentence.tag(at + 2) == Tag::Noun;
    is_one && (is_owned || is_said) && sentence.value(at + 2) >= 0.0
}

/// To work or to try hard is no hardship.
fn is_effort(sentence: &Sentence, at: usize) -> bool {
    let is_striving = |form: &str| {
        ["work", "try", "tri", "train", "fight", "fought", "laugh", "stud"]
            .iter()
            .any(|it| form.starts_with(it))
    };
    let grades = |&at: &usize| match sentence.form(at) {
        "this" | "that" => true,
        form => sentence.role(at) == Role::Intensifier && form != "too",
    };
    let verb = (0..at).rev().find(|at| !grades(at));
    verb.is_some_and(|verb| is_striving(sentence.form(verb)))
        || sentence.form(at + 1).starts_with("work")
}

#[cfg(test)]
mod tests {
    use super::super::tests::assert_reads;

    #[test]
    fn a_grader_or_a_noun_that_stands_bare_is_praise() {
        assert_reads(&[
            "+ Super app",
            "- Super slow",
            "+ Pretty dress",
            "+ Top pub",
            "+ This song is fire",
            "0 It is on the top floor",
        ]);
    }

    #[test]
    fn no_can_be_a_number() {
        assert_reads(&["+ The country's no 1 app", "+ Our No. 1 pick", "- no 1 likes it"]);
    }

    #[test]
    fn hard_work_is_no_hardship() {
        assert_reads(&["+ Thanks for working so hard", "- The bed was so hard"]);
    }
}
