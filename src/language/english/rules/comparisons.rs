//! Words that set one name against another: "Acme beats Globex", "not as good as Acme".

use super::sentence::Found;
use super::things::Thing;
use super::{Sentence, form_at, grammar};
use crate::language::english::classes::Class;
use crate::language::syntax::Tag;
use crate::language::{Flags, Role, Token, Vocabulary, WordTest, is_graded, negator_of};

/// Comparisons by a verb. They are read for the target, or else for the verb's subject.
pub(super) fn mark(sentence: &mut Sentence) {
    for at in sentence.places_of(Class::COMPARISON) {
        let verb = sentence
            .find(at, Class::COMPARISON)
            .filter(|_| !sentence.has(at, Flags::SILENT | Flags::COMPARES));
        let Some(verb) = verb else { continue };
        let Some([winner, loser]) = sides(sentence, &verb) else { continue };
        let denial = verb.own_words().find_map(|at| negator_of(sentence, at));
        if verb.is(Class::RIVALS) && denial.is_none() {
            continue;
        }
        let is_target = |at: usize| sentence.has(at, Flags::TARGET);
        let is_read_for_winner = is_target(winner) || !is_target(loser) && winner < loser;
        let sign = if is_read_for_winner == denial.is_none() { 1.0 } else { -1.0 };
        for word in verb.words.clone() {
            sentence[word].flags |= Flags::COMPARES;
            sentence.set_negator(word, None);
        }
        let is_copula = grammar::is_copula(sentence.form(at));
        let speaker = if is_copula { verb.words.end - 2 } else { at };
        sentence.mute(verb.own_words().filter(|&word| word != speaker).chain(denial));
        sentence.make_say(speaker, sign, denial.unwrap_or(winner.min(loser)));
    }
}

/// The places of the side that does better, were the verb not denied, and of the other.
fn sides(sentence: &Sentence, verb: &Found) -> Option<[usize; 2]> {
    if verb.is(Class::PICKS | Class::DROPS) {
        let (first, second) =
            (name_at(sentence, verb.gap.start)?, name_at(sentence, verb.words.end)?);
        let names_target = [first, second].iter().any(|&at| sentence.has(at, Flags::TARGET));
        return names_target.then_some(if verb.is(Class::PICKS) {
            [first, second]
        } else {
            [second, first]
        });
    }
    let is_passive = verb.gap.is_empty() && sentence.form(verb.words.end) == "by";
    let object =
        if verb.gap.is_empty() { verb.words.end + usize::from(is_passive) } else { verb.gap.start };
    // A verb that can only compare takes any noun for its other side: "outlasts my old phone".
    let form = sentence.form(verb.words.start);
    let only_compares =
        ["out", "beat", "surpass"].iter().any(|it| form.starts_with(it)) || verb.words.len() > 3;
    let noun_at = |at: usize| (only_compares && sentence.tag(at) == Tag::Noun).then_some(at);
    let subject = subject(sentence, verb.words.start)
        .or_else(|| noun_at(verb.words.start.wrapping_sub(1)))?;
    let object = match side_at(sentence, object) {
        None if sentence.has(subject, Flags::TARGET) && !sentence.is_clause_end(object) => {
            let mut phrase =
                (object..object + 4).take_while(|&at| sentence.tag(at) != Tag::Adposition);
            phrase.find_map(noun_at).filter(|&noun| Thing::at(sentence, noun).is_none())?
        }
        side => side?,
    };
    let is_known = |at: usize| sentence.has(at, Flags::TARGET | Flags::RIVAL);
    let is_comparison =
        is_known(subject) || is_known(object) || name_at(sentence, object).is_none();
    is_comparison.then_some(if verb.is(Class::TRAILS) == is_passive {
        [subject, object]
    } else {
        [object, subject]
    })
}

/// A name, or a word that stands for one or for none: "it", "nothing".
fn subject(sentence: &Sentence, verb: usize) -> Option<usize> {
    let stands_for_one = |at: usize| {
        matches!(sentence.form(at), "it" | "this" | "one" | "nothing" | "nobody" | "none")
    };
    let is_between = |&at: &usize| {
        !stands_for_one(at)
            && (matches!(sentence.tag(at), Tag::Auxiliary | Tag::Adverb)
                || sentence.role(at) == Role::Negator)
    };
    let subject = (0..verb).rev().find(|at| !is_between(at))?;
    (stands_for_one(subject) || is_name(sentence, subject)).then_some(subject)
}

/// A name, or words for all the others: "the competition".
fn side_at(sentence: &Sentence, start: usize) -> Option<usize> {
    let is_field = |&at: &usize| {
        matches!(sentence.form(at), "competition" | "competitors" | "rivals" | "others" | "rest")
    };
    name_at(sentence, start).or_else(|| (start..start + 3).find(is_field))
}

/// The name that the phrase from `start` on is. "Acme's boss" and "the Acme shop" are something else.
fn name_at(sentence: &Sentence, start: usize) -> Option<usize> {
    let start = start + usize::from(sentence.form(start) == "the" && !is_name(sentence, start));
    let end = (start..).find(|&at| !is_name(sentence, at))?;
    let goes_on = sentence.before(end).ends_with("'s")
        || sentence.tag(end) == Tag::Noun && !matches!(sentence.form(end), "hands" | "today");
    (end > start && !goes_on).then_some(start)
}

fn is_name(sentence: &Sentence, at: usize) -> bool {
    sentence.has(at, Flags::TARGET | Flags::RIVAL | Flags::NAME)
        || sentence.tag(at) == Tag::ProperNoun
        || matches!(sentence.role(at), Role::Name | Role::Handle)
}

/// Which of the words before `pivot` compare, if it is "than" or the last word of "not as good as".
pub(in crate::language::english) fn comparing_words(
    sentence: &[Token],
    pivot: usize,
    vocabulary: &Vocabulary,
) -> Option<WordTest> {
    let form = |at: usize| form_at(sentence, at, vocabulary);
    let is_unequal = form(pivot) == "as"
        && matches!(form(pivot.wrapping_sub(2)), "as" | "so")
        && sentence[pivot - 1].negator < 0;
    (vocabulary[&sentence[pivot]].role == Role::Comparison || is_unequal).then_some(is_graded)
}

#[cfg(test)]
mod tests {
    use super::super::tests::assert_reads;

    #[test]
    fn a_verb_praises_one_side_and_blames_the_other() {
        assert_reads(&[
            "+ [Orvane] beats Quillex on every count",
            "- Orvane beats [Quillex] on every count",
            "+ [Orvane] puts Quillex to shame",
            "- Orvane puts [Quillex] to shame",
            "+ [Orvane] simply destroys Quillex",
            "- [Orvane] trails Quillex",
            "+ Orvane lost to [Quillex]",
            "+ It outshines the competition",
            "+ [Orvane] outlasts my old kettle",
            "- My old kettle beats [Orvane]",
        ]);
    }

    #[test]
    fn a_passive_or_a_denial_turns_it_round() {
        assert_reads(&[
            "- [Orvane] was beaten by Quillex",
            "+ Orvane was beaten by [Quillex]",
            "- [Orvane] can't beat Quillex",
            "+ Orvane can't beat [Quillex]",
            "+ Orvane doesn't come close to [Quillex]",
            "+ Nobody tops [Quillex]",
            "+ Orvane is no match for [Quillex]",
        ]);
    }

    #[test]
    fn a_choice_favours_what_is_chosen() {
        assert_reads(&[
            "+ We chose [Orvane] over Quillex",
            "- I prefer Orvane to [Quillex]",
            "- I switched from [Orvane] to Quillex",
        ]);
    }

    #[test]
    fn the_same_verbs_compare_nothing_without_two_sides() {
        assert_reads(&["- [Orvane] destroyed my suitcase", "0 [Orvane] competes with Quillex"]);
    }
}
