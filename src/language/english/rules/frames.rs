//! Where the thing that changes stands: after the word for the change, before it, or nowhere, if
//! only a figure says how far something moved.

use super::sentence::Found;
use super::things::Thing;
use super::{Sentence, grammar};
use crate::language::english::classes::Class;
use crate::language::syntax::Tag;
use crate::language::{Flags, Role};

/// The thing after the change, and the classes in which the change can take it there.
pub(super) fn object(sentence: &Sentence, change: &Found) -> Option<(Thing, Class)> {
    let (start, end) = (change.words.start, change.words.end);
    // "Slow" and "narrow" change nothing as adjectives, though "reduced" does.
    let is_inflected =
        ["s", "ed", "ing"].iter().any(|ending| sentence.form(start).ends_with(ending));
    if sentence.tag(start) == Tag::Adjective && !is_inflected && !change.is(Class::DEGREE) {
        return None;
    }
    if !change.gap.is_empty() {
        // "Took the pain away", but "saved me from the pain".
        let thing = match sentence.before(end) {
            "from" => Thing::after(sentence, end),
            _ => Thing::within(sentence, change.gap.clone()),
        };
        return Some((thing?, change.classes & Class::TRANSITIVE));
    }
    let is_noun = sentence.tag(start) != Tag::Verb;
    if change.is(Class::NOMINAL)
        && is_noun
        && matches!(sentence.form(end), "in" | "of" | "from" | "to")
    {
        return Some((Thing::after(sentence, end + 1)?, change.classes & Class::NOMINAL));
    }
    // One may drop a song or end a day, and lose nothing.
    let only_removes = change.is(Class::REMOVES) && !change.is(Class::INTRANSITIVE);
    let judged = || Thing::judged_after(sentence, end).filter(|_| only_removes);
    let thing = Thing::after(sentence, end).or_else(judged)?;
    if sentence.is_clause_end(end) {
        return None;
    }
    // "Falling sales", and "lower sales" but not "up the hill".
    let is_attribute =
        sentence.form(start).ends_with("ing") && sentence.tag(end) != Tag::Determiner;
    let mut classes = Class::TRANSITIVE | Class::DEGREE;
    if matches!(sentence.form(start), "up" | "down") || sentence.form(end - 1) == "free" {
        classes = Class::empty();
    } else if is_attribute && !change.is(classes) {
        classes = Class::RISES | Class::FALLS;
    }
    change.is(classes).then_some((thing, change.classes & classes))
}

/// The thing before the change, and the classes in which the change can take it there.
pub(super) fn subject(sentence: &Sentence, change: &Found) -> Option<(Thing, Class)> {
    let start = change.words.start;
    let is_verb_word = |&at: &usize| leads_to_verb(sentence, at);
    let first = (0..start).rev().take(6).take_while(is_verb_word).last().unwrap_or(start);
    if (first..=start).any(|at| sentence.has(at, Flags::STARTS_CLAUSE)) {
        return None;
    }
    let is_copula = |at: usize| grammar::is_copula(sentence.form(at)) || sentence.form(at) == "got";
    let is_predicate = (first..start).any(is_copula);
    let is_gone = change.is(Class::ENDS)
        && (is_predicate || is_copula(start))
        && !matches!(sentence.before(change.words.end), "over" | "ended" | "stopped")
        // A cake that is gone in minutes was eaten.
        && !matches!(sentence.form(change.words.end), "in" | "within" | "by");
    let judged = || Thing::judged_before(sentence, first).filter(|_| is_gone);
    let thing = Thing::before(sentence, first).or_else(judged)?;
    // A headline leaves out the "is": "Forecast raised to $2".
    let form = sentence.form(start);
    let is_clipped = (form.ends_with("ed") || form == "cut")
        && (matches!(sentence.form(change.words.end), "to" | "by" | "at")
            || sentence.is_clause_end(change.words.end));
    let is_passive = is_predicate && !form.ends_with("ing") || is_clipped;
    let mut classes = Class::INTRANSITIVE;
    classes.set(Class::TRANSITIVE, is_passive);
    classes.set(Class::NOMINAL, thing.words.end == start);
    // "Sales up" and "pain free", but not "messed my orders up".
    let is_object = sentence.tag(thing.words.start.wrapping_sub(1)) == Tag::Verb;
    classes.set(Class::DEGREE, !is_object || !matches!(sentence.form(start), "up" | "down"));
    let classes = change.classes & classes;
    let may_take_object = change.is(Class::TRANSITIVE | Class::DEGREE | Class::ENDS | Class::HEALS)
        || change.words.len() > 1;
    let is_taken = may_take_object && has_object(sentence, change.words.end, classes);
    (!classes.is_empty() && !is_taken).then_some((thing, classes))
}

/// Whether a word can stand between a subject and its verb: "has finally started to".
pub(super) fn leads_to_verb(sentence: &Sentence, at: usize) -> bool {
    let form = sentence.form(at);
    matches!(sentence.tag(at), Tag::Auxiliary | Tag::Adverb)
        || matches!(sentence.role(at), Role::Negator | Role::Intensifier | Role::Downtoner)
        || matches!(form, "to" | "all" | "both" | "got" | "keep" | "keeps" | "kept" | "seen")
        || sentence.form(at + 1) == "to" && matches!(sentence.tag(at), Tag::Verb | Tag::Adjective)
        || matches!((form, sentence.form(at + 1)), ("a", "lot" | "bit") | ("lot" | "bit", _))
        || (sentence.before(at), form) == ("all", "but")
        || matches!(form, "started" | "began" | "continued" | "has" | "have")
        || matches!(sentence.form(at + 1), "higher" | "lower") && sentence.tag(at) == Tag::Verb
}

/// "The crash stopped my game" does not say that the crash stopped.
pub(super) fn has_object(sentence: &Sentence, at: usize, classes: Class) -> bool {
    let is_degree_or_time =
        matches!(sentence.form(at), "this" | "last" | "next" | "every" | "more")
            || matches!(
                sentence.form(at + 1),
                "lot" | "bit" | "little" | "next" | "first" | "most"
            )
            || sentence.form(at).ends_with("day");
    let is_object = match sentence.tag(at) {
        // "Less severe".
        Tag::Adjective => sentence.before(at) != "less" || sentence.value(at) > 0.0,
        Tag::Determiner | Tag::Pronoun | Tag::Noun => true,
        Tag::Numeral => classes.intersects(Class::ENDS),
        Tag::Verb => sentence.form(at).ends_with("ing"),
        // "Gone to waste", "gone through".
        _ => classes == Class::ENDS && matches!(sentence.form(at), "to" | "through" | "into"),
    };
    is_object && !is_degree_or_time && !sentence.is_clause_end(at)
}

/// The number in "5%", "by nearly 3 percent" or "by $0.04", from `start` on.
pub(super) fn amount(sentence: &Sentence, start: usize) -> Option<usize> {
    let is_rough = |&at: &usize| {
        matches!(
            sentence.form(at),
            "by" | "nearly" | "almost" | "about" | "over" | "more" | "than" | "another" | "$" | "+"
        )
    };
    let number = start + (start..).take_while(is_rough).count();
    let has_unit = matches!(sentence.form(number + 1), "%" | "percent" | "pct" | "points" | "bps")
        || sentence.form(start) == "by" && sentence.before(number) == "$";
    (sentence.role(number) == Role::Number && has_unit).then_some(number)
}

/// The word before "high" or "low" in "a record high" or "a two-year low".
pub(super) fn record(sentence: &Sentence, change: &Found) -> Option<usize> {
    let at = change.words.start;
    let is_peak = matches!(sentence.form(at), "high" | "highs" | "low" | "lows");
    let is_record =
        matches!(sentence.before(at), "record" | "time" | "week" | "month" | "year" | "session");
    (is_peak && is_record && sentence.tag(at + 1) != Tag::Noun).then(|| at - 1)
}
