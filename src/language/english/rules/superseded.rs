//! What once was so, or was only expected, gives way to what is so now: "I feared a bore, and loved
//! it", "It was great. Now it crashes."

use super::{Sentence, is_in};
use crate::language::english::classes::Class;
use crate::language::syntax::Tag;
use crate::language::{Flags, clause_around};

/// What is left of the words that give way.
const SUPERSEDED: f32 = 0.12;
/// Less praise is only the story going on: "Now I am home safe."
const CLEAR_PRAISE: f32 = 0.5;
/// The other side is looked for within this many tokens of the word that sets the two apart.
const REACH: usize = 24;

/// This takes a whole post.
pub(super) fn mark(post: &mut Sentence) {
    for at in post.places_of(Class::FORMERLY | Class::PRESENTLY | Class::UNTIL) {
        if post.has(at, Flags::SILENT) {
            continue;
        }
        if post.find(at, Class::FORMERLY).is_some() && is_over(post, at) {
            give_way_to_later(post, at);
        } else if post.find(at, Class::PRESENTLY).is_some() {
            outweigh_earlier(post, at);
        } else if post.find(at, Class::UNTIL).is_some() {
            end_with(post, at);
        }
    }
}

/// "As expected" and "figured out" came true, and "use it once a week" goes on.
fn is_over(post: &Sentence, at: usize) -> bool {
    let is_how_often = post.form(at) == "once" && !post.has(at, Flags::STARTS_CLAUSE);
    !is_how_often && !matches!(post.before(at), "as" | "than") && post.form(at + 1) != "out"
}

/// The first word with a polarity in the clause of `at`.
fn first_said(post: &Sentence, at: usize) -> Option<usize> {
    clause_around(post, at).find(|&at| post.reading(at) != 0.0)
}

fn give_way_to_later(post: &mut Sentence, at: usize) {
    let Some(first) = first_said(post, at) else { return };
    let sign = post.reading(first).signum();
    let mut later = first.max(at)..post.len().min(at + REACH);
    let is_a_break = |&at: &usize| {
        post.has(at, Flags::STARTS_CLAUSE) || matches!(post.form(at), "and" | "has" | "is")
    };
    let turns = |&at: &usize| post.reading(at) * sign < 0.0 || post.form(at) == "instead";
    later.next();
    later.find(is_a_break);
    if let Some(turn) = later.find(turns) {
        discount(post, first..turn, sign);
    }
}

fn outweigh_earlier(post: &mut Sentence, at: usize) {
    let clause = clause_around(post, at);
    let sign = clause.clone().map(|at| post.reading(at)).sum::<f32>();
    let earlier = at.saturating_sub(REACH)..clause.start;
    let is_clear = !(0.0..CLEAR_PRAISE).contains(&sign);
    if let Some(past) = earlier.clone().find(|&at| is_clear && is_past(post, at)) {
        discount(post, clause_around(post, past).start..earlier.end, -sign);
    }
}

/// "It worked well until the update" says that it no longer does. It takes a change or a trouble:
/// "until the last page" says nothing of the kind.
fn end_with(post: &mut Sentence, until: usize) {
    const CHANGES: &str = "update updated updates upgrade upgraded version patch release change changed \
        changes switched new latest started stopped began now today yesterday recently week month ago";
    let mut later = (until + 1..until + 6).take_while(|&at| !post.role(at).is_punctuation());
    let is_an_event =
        later.any(|at| at > until + 1 && post.value(at) < 0.0 || is_in(CHANGES, post.form(at)));
    if !is_an_event || post.has(until, Flags::STARTS_SENTENCE) {
        return;
    }
    let start = clause_around(post, until - 1).start;
    let opens_a_deed = |&at: &usize| post.form(at) == "and" && post.tag(at + 1) == Tag::Verb;
    let clause = (start..until).rfind(opens_a_deed).unwrap_or(start)..until;
    let has_lasted = clause.clone().any(|at| is_past(post, at));
    for at in clause.filter(|_| has_lasted) {
        let is_praise = post.reading(at) > 0.0 && post.is_opinion(at);
        if is_praise && !post.has(at, Flags::HEDGED) && post.form(at + 1) != "to" {
            post.reverse(at, until);
        }
    }
}

fn is_past(post: &Sentence, at: usize) -> bool {
    let form = post.form(at);
    // After "it", a verb in the present would end in s.
    let is_irregular = matches!(post.before(at), "it" | "he" | "she") && !form.ends_with('s');
    matches!(form, "was" | "were" | "had" | "wasn't" | "weren't")
        || post.tag(at) == Tag::Verb
            && (form.ends_with("ed") || is_irregular)
            && post.tag(at.wrapping_sub(1)) != Tag::Auxiliary
            && post.tag(at.wrapping_sub(2)) != Tag::Verb
}

fn discount(post: &mut Sentence, words: std::ops::Range<usize>, sign: f32) {
    for at in words {
        if post.reading(at) * sign > 0.0 {
            post[at].emphasise(SUPERSEDED);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::assert_reads;

    #[test]
    fn the_present_outweighs_the_past() {
        assert_reads(&[
            "- The soup was wonderful and generous. Nowadays it is bland.",
            "+ The menus were awful and confusing, and now they are good",
            "+ Dreadful and buggy at first, it has become enjoyable",
            "- Once a lovely, peaceful park, it has turned ugly",
            "- My parcel was late and now it is damaged",
            "- It was a terrible drive. Now I am home safe.",
            "+ I use it once a week and love it, although it is noisy",
        ]);
    }

    #[test]
    fn what_happened_outweighs_what_was_expected() {
        assert_reads(&[
            "+ I feared a tedious, miserable evening and enjoyed it",
            "- We were promised a superb, relaxing cruise. It was noisy.",
            "+ I expected it to be good, and it was wonderful",
            "+ Great service as expected and only a short delay",
        ]);
    }

    #[test]
    fn praise_that_lasted_until_something_has_ended() {
        assert_reads(&[
            "- It ran beautifully until the update",
            "- It ran beautifully until the screen broke",
            "+ We enjoyed the music until late",
            "+ I loved it until the last page",
            "+ The nurses were lovely and stayed until the doctor came",
        ]);
    }
}
