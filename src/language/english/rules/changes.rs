//! A good or bad thing that rises, falls or ends: "profit jumps", "losses widen", "the pain is gone".
//!
//! The sign is that of the thing, times the direction, times any denial of the change. A thing with
//! a value of its own says it; for one without ("sales"), the word for the change does.

use super::Sentence;
use super::frames::{amount, object, record, subject};
use super::sentence::Found;
use super::things::Thing;
use crate::language::english::classes::Class;
use crate::language::syntax::Tag;
use crate::language::{Flags, Role, negator_of};

pub(super) fn mark(sentence: &mut Sentence) {
    let (mut at, end) = (0, sentence.places_of(Class::CHANGE).end);
    while at < end {
        let change = sentence.find(at, Class::CHANGE).filter(|_| is_meant(sentence, at));
        at = match change {
            Some(change) if read(sentence, &change) && change.gap.is_empty() => change.words.end,
            _ => at + 1,
        };
    }
}

/// Nothing changes in a name, in a comparison, in the stress of "can't stop coughing", or in a
/// guest's "will be back".
fn is_meant(sentence: &Sentence, at: usize) -> bool {
    let is_stressed =
        at > 0 && sentence.role(at - 1) == Role::Negator && sentence[at - 1].emphasis() == 0.0;
    let is_a_promise = sentence.before(at) == "will" && sentence.form(at + 1) == "back";
    !sentence.has(at, Flags::SILENT | Flags::COMPARES) && !is_stressed && !is_a_promise
}

/// Returns whether it found what changes.
fn read(sentence: &mut Sentence, change: &Found) -> bool {
    if let Some((thing, classes)) = object(sentence, change).or_else(|| subject(sentence, change)) {
        let Some(direction) = direction(classes, thing.sign) else { return false };
        // A fault that someone only wants to be rid of is still there.
        if thing.sign < 0.0 && direction < 0.0 && is_only_wanted(sentence, change) {
            sentence.mute(change.own_words());
        } else {
            settle(sentence, change, thing, direction);
        }
        return true;
    }
    // What is said to move by so many percent, or to a record, is a price or a figure: "Acme jumps 5%".
    let moves = Class::RISES | Class::FALLS | Class::SUFFERS | Class::MORE | Class::LESS;
    let classes = change.classes & moves;
    let figure = amount(sentence, change.words.end).or_else(|| record(sentence, change));
    let (Some(figure), Some(direction)) = (figure, direction(classes, 1.0)) else { return false };
    // "Unemployment hit a record low".
    let clause = (0..figure).rev().take_while(|&at| !sentence.has(at + 1, Flags::STARTS_CLAUSE));
    let is_record = figure < change.words.start;
    let thing = clause.filter(|_| is_record).find_map(|at| Thing::at(sentence, at));
    let denied = if denial(sentence, change).is_some() { -1.0 } else { 1.0 };
    let sign = direction * denied * thing.as_ref().map_or(1.0, |thing| thing.sign);
    if let Some(thing) =
        thing.filter(|thing| thing.sign != sign && !sentence.has(thing.head, Flags::POLAR))
    {
        sentence.mute(thing.words);
    }
    let_change_say(sentence, change, sign, figure);
    true
}

/// Whether a change is ordered, asked about or hoped for: "fix the bug", "will the noise ever end?"
pub(super) fn is_only_wanted(sentence: &Sentence, change: &Found) -> bool {
    let at = change.words.start;
    if denial(sentence, change).is_some() || sentence.tag(at) == Tag::Adjective {
        return false;
    }
    let is_bare = !["s", "ed", "ing"].iter().any(|ending| sentence.form(at).ends_with(ending))
        && change.is(Class::TRANSITIVE)
        && !matches!(sentence.form(at), "got" | "took" | "kept" | "cut" | "put");
    let is_wanted = match sentence.before(at) {
        _ if sentence.has(at, Flags::STARTS_CLAUSE) => is_bare,
        "you" | "kindly" => is_bare,
        "to" => !is_done_by(sentence.form(at.wrapping_sub(2))),
        _ => false,
    };
    is_wanted || sentence.has(at, Flags::HEDGED)
}

/// Whether what follows this word and "to" does happen: "helped to", but not "needs to".
fn is_done_by(form: &str) -> bool {
    "help able manag seem appear start beg continu tend work effective"
        .split(' ')
        .any(|lead| form.starts_with(lead))
}

/// 1 if a word of these classes makes more of a thing of this sign, −1 if less.
fn direction(classes: Class, thing: f32) -> Option<f32> {
    let classes = if thing < 0.0 { classes - Class::HARMFUL } else { classes };
    match classes - Class::CURATIVE {
        _ if thing < 0.0 && classes.intersects(Class::CURATIVE) => Some(-1.0),
        others if others.intersects(Class::UPWARD) => Some(1.0),
        others => (!others.is_empty()).then_some(-1.0),
    }
}

pub(super) fn denial(sentence: &Sentence, change: &Found) -> Option<usize> {
    let is_plain =
        |&by: &usize| !sentence.has(by, Flags::POLAR) && sentence.find(by, Class::CHANGE).is_none();
    change.own_words().filter_map(|at| negator_of(sentence, at)).find(is_plain)
}

fn settle(sentence: &mut Sentence, change: &Found, thing: Thing, direction: f32) {
    let denial = denial(sentence, change);
    let sign = thing.sign * direction * if denial.is_some() { -1.0 } else { 1.0 };
    // "Slowly" and "nicely" only tell how it changes.
    for at in [change.words.start.wrapping_sub(1), change.words.end] {
        if sentence.tag(at) == Tag::Adverb && sentence.value(at) * sign < 0.0 {
            sentence.mute([at]);
        }
    }
    if thing.value == 0.0 || sign > 0.0 && thing.sign > 0.0 && denial.is_none() {
        for at in thing.words.clone() {
            let value = sentence.value(at) + sentence.vocabulary[&sentence[at]].leaning;
            sentence.mute((value * sign < 0.0 && sentence[at].negator == 0).then_some(at));
        }
        return let_change_say(sentence, change, sign, thing.head);
    }
    // The word for the change keeps its own sense only where that agrees: "cured", but not "vanished".
    for at in change.own_words() {
        let reading = sentence.value(at) * if sentence[at].negator == 0 { 1.0 } else { -1.0 };
        if reading * sign <= 0.0 && sentence.role(at) != Role::Negator {
            sentence.mute([at]);
        }
    }
    let is_before = thing.head < change.words.start;
    let by = if is_before { change.words.end - 1 } else { change.words.start };
    let mut next = Some(thing);
    while let Some(thing) = next {
        if thing.value != 0.0 {
            thing.make_say(sentence, sign, by);
        }
        next =
            if is_before { thing.previous_in_list(sentence) } else { thing.next_in_list(sentence) };
    }
}

/// In "went up" the particle says it, and in "fell short" the verb.
pub(super) fn let_change_say(sentence: &mut Sentence, change: &Found, sign: f32, partner: usize) {
    let is_particle = |&at: &usize| matches!(sentence.form(at), "up" | "down" | "back" | "away");
    let speaker = change.own_words().find(is_particle).unwrap_or(change.words.start);
    sentence.mute(change.own_words().filter(|&at| at != speaker));
    sentence.make_say(speaker, sign, partner);
}

#[cfg(test)]
mod tests {
    use super::super::tests::{assert_reads, mentions};

    #[test]
    fn a_bad_thing_that_falls_or_ends_is_good() {
        assert_reads(&[
            "+ My pain is gone",
            "+ It stopped my headaches",
            "+ The ache in my shoulder has slowly faded",
            "+ The pain and swelling went away",
            "+ It took the nausea away",
            "+ It relieved my cramps and bloating",
            "+ The app stopped crashing",
            "+ Inflation cools in May",
            "+ The itching is a lot less now",
            "+ It saved us from a lot of trouble",
            "+ The airline lowered its fares",
            "+ A big reduction in the number of errors",
            "+ The nosebleeds have all but stopped",
            "+ My dread of driving has faded",
            "+ The patch does away with the ugly toolbar",
        ]);
    }

    #[test]
    fn a_bad_thing_that_rises_is_bad() {
        assert_reads(&[
            "- Acme widens its losses",
            "- Rents soar",
            "- Prices went up again",
            "- My acne is back",
        ]);
    }

    #[test]
    fn a_good_thing_goes_as_it_moves() {
        assert_reads(&[
            "+ Acme profit jumps 40%",
            "+ Acme beats estimates",
            "+ Oil prices rebound",
            "+ Acme Sales Rise In Europe",
            "- Acme cuts its forecast",
            "- Shares of Acme slide",
            "- Dividend cut to 5 cents",
            "- A steep drop in exports",
            "- Falling revenue at Acme",
            "- The joy has vanished",
            "+ My concentration has improved",
        ]);
    }

    #[test]
    fn what_moves_by_a_percentage_or_to_a_record_is_a_price() {
        assert_reads(&[
            "+ Acme climbs 4%",
            "- Acme down nearly 7%",
            "+ Acme at an all-time high",
            "+ Crime is at a record low",
        ]);
    }

    #[test]
    fn a_denied_change_is_the_opposite() {
        assert_reads(&[
            "- It didn't stop the pain",
            "- The itch has not gone away",
            "- Exports did not recover",
        ]);
    }

    #[test]
    fn a_fault_that_someone_wants_gone_is_still_there() {
        assert_reads(&[
            "- Fix the crashes",
            "- They need to stop this nonsense",
            "- Will the delays ever end?",
            "+ It helped to stop the pain",
        ]);
    }

    #[test]
    fn a_change_in_something_else_leaves_the_thing_alone() {
        assert_reads(&[
            "- The crash stopped my game",
            "-0 They cut the pain clinic",
            "0 The road climbs to the village",
            "0 The sales team jumped in",
            "- The delay was over two hours",
        ]);
    }

    #[test]
    fn a_mention_shows_the_change() {
        assert_eq!(mentions("My pain is gone"), ["pain is gone"]);
        assert_eq!(mentions("It stopped my headaches"), ["stopped my headaches"]);
    }
}
