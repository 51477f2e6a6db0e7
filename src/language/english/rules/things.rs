//! Finds the good or bad thing that stands before or after a word. It reads noun phrases by their
//! tags and needs no parse, so it also serves headlines, which parsers get wrong.

use std::ops::Range;

use super::Sentence;
use crate::language::english::classes::Class;
use crate::language::syntax::Tag;
use crate::language::{Flags, Role};

/// A noun with a fainter value is too doubtful to be a good or bad thing.
const FAINTEST: f32 = 0.2;
const LONGEST_PHRASE: usize = 8;

/// Something of which more is better, or worse.
pub(super) struct Thing {
    /// With its adjectives.
    pub words: Range<usize>,
    /// 1 if more is better, else −1.
    pub sign: f32,
    /// Its noun.
    pub head: usize,
    /// What the lists make of its noun; 0 for one that is good or bad only when it changes.
    pub value: f32,
}

impl Thing {
    /// The thing whose noun starts at `at`.
    pub fn at(sentence: &Sentence, at: usize) -> Option<Self> {
        let token = sentence.get(at).filter(|it| !it.is(Flags::TARGET | Flags::RIVAL))?;
        let value = if token.is(Flags::SILENT) { 0.0 } else { sentence.value(at) };
        if let Some(found) = sentence.find(at, Class::THING) {
            // A headline's capitals can make "Acme Shares" look like a name, but "Star Wars" is one.
            if token.is(Flags::SILENT) && !found.is(Class::GOOD) {
                return None;
            }
            let sign = if found.is(Class::GOOD) { 1.0 } else { -1.0 };
            let value = match found.words.len() {
                1 if value * sign > 0.0 => value,
                _ if found.is(Class::AILMENT) => -FAINTEST,
                _ => 0.0,
            };
            return Some(Self { head: found.words.end - 1, words: found.words, sign, value });
        }
        let word = &sentence.vocabulary[token];
        // The tagger is unsure of a sentence's first word: "Delays on the line".
        let is_noun = matches!(token.tag, Tag::Noun | Tag::ProperNoun)
            || at == 0 && sentence.tag(1) == Tag::Adposition && !sentence.is_opinion(0);
        let Some(sense) = word.sense else {
            let is_rare_and_bad = word.leaning <= -FAINTEST && !word.is_everyday();
            let is_clear =
                is_noun && (word.is_a_cause() || is_rare_and_bad) && !token.is(Flags::SILENT);
            let sign = word.leaning.signum();
            return is_clear.then_some(Self { words: at..at + 1, sign, head: at, value: 0.0 });
        };
        let is_noun = is_noun && sense.tags.holds(Tag::Noun)
            || token.tag == Tag::Verb && sentence.form(at).ends_with("ing");
        // Many nouns are faintly good ("friend", "gift") without more of them being better.
        let is_clear = value <= -FAINTEST || value > 0.0 && sense.opinion;
        (is_noun && is_clear).then(|| Self {
            words: at..at + 1,
            sign: value.signum(),
            head: at,
            value,
        })
    }

    /// The thing that the noun phrase from `start` on names.
    pub fn after(sentence: &Sentence, start: usize) -> Option<Self> {
        Self::within(sentence, start..start + LONGEST_PHRASE)
    }

    /// The thing that the noun phrase at the start of `words` names: "my awful back pain" and "the
    /// number of crashes" do, but not "the pain clinic".
    pub fn within(sentence: &Sentence, words: Range<usize>) -> Option<Self> {
        let (mut found, mut at): (Option<Self>, _) = (None, words.start);
        while at < words.end && (at == words.start || !sentence.has(at, Flags::STARTS_CLAUSE)) {
            let is_verb = found.is_some() && sentence.find(at, Class::INTRANSITIVE).is_some();
            if let Some(next) = Self::at(sentence, at).filter(|it| it.words.end <= words.end) {
                if is_verb && sentence.tag(at) == Tag::Verb {
                    break;
                }
                at = next.words.end;
                found = Some(match found {
                    Some(first) => first.compounded(next, sentence),
                    None => next,
                });
                continue;
            }
            let is_noun = sentence.tag(at) == Tag::Noun && sentence.role(at) == Role::Content;
            match found {
                Some(_) if sentence.find(at, Class::MEASURE).is_some() => {}
                Some(_) if is_noun && !is_verb && !is_time(sentence.form(at)) => found = None,
                None if at == words.start && opens(sentence, at) || modifies(sentence, at) => {}
                None if is_part_of(sentence, at)
                    || opens(sentence, at) && !follows_noun(sentence, at) => {}
                _ => break,
            }
            at += 1;
        }
        found.map(|thing| Self { words: words.start..thing.words.end, ..thing })
    }

    /// A plain noun that its adjective makes good or bad: "the ugly toolbar".
    pub fn judged_after(sentence: &Sentence, start: usize) -> Option<Self> {
        let first = start + usize::from(opens(sentence, start));
        let end = (first..first + LONGEST_PHRASE).find(|&at| !modifies(sentence, at))?;
        let is_judging =
            |&at: &usize| sentence.tag(at) == Tag::Adjective && sentence.is_opinion(at);
        let head = (first..end).find(is_judging).filter(|_| follows_noun(sentence, end))?;
        let value = sentence.value(head);
        Some(Self { words: start..end, sign: value.signum(), head, value })
    }

    pub fn judged_before(sentence: &Sentence, end: usize) -> Option<Self> {
        Self::judged_after(sentence, phrase_start(sentence, end)).filter(|it| it.words.end == end)
    }

    /// "Profit warning" and "loss forecast" are bad, and "oil prices" are as good as oil.
    fn compounded(self, next: Self, sentence: &Sentence) -> Self {
        let words = self.words.start..next.words.end;
        let is_price = sentence.find(next.head, Class::PRICE).is_some();
        let is_outweighed = self.sign < next.sign || self.sign == next.sign && next.value == 0.0;
        Self { words, ..if is_price || is_outweighed { self } else { next } }
    }

    /// The thing that the noun phrase up to `end` names.
    pub fn ending_at(sentence: &Sentence, end: usize) -> Option<Self> {
        Self::within(sentence, phrase_start(sentence, end)..end)
    }

    /// The same, with what it is part of. In "the pain in my knee" that is the pain,
    /// and in "the worst of the pain" too.
    pub fn before(sentence: &Sentence, end: usize) -> Option<Self> {
        let start = phrase_start(sentence, end);
        let inner = Self::within(sentence, start..end);
        let preposition = sentence.before(start);
        if start == end || !matches!(preposition, "of" | "in" | "for" | "on" | "at" | "from") {
            return inner;
        }
        let outer = Self::ending_at(sentence, start - 1);
        match preposition {
            "of" => outer.filter(|it| it.sign < 0.0 || inner.is_none()).or(inner),
            _ => outer,
        }
    }

    /// The next in a list such as "cured my pain, nausea and fever".
    pub fn next_in_list(&self, sentence: &Sentence) -> Option<Self> {
        let is_joint =
            |&at: &usize| matches!(sentence.form(at), "," | "and" | "or" | "nor" | "&" | "/");
        let joints = (self.words.end..).take_while(is_joint).count();
        let next = Self::after(sentence, self.words.end + joints).filter(|_| joints > 0)?;
        let is_subject = matches!(sentence.tag(next.words.end), Tag::Auxiliary | Tag::Verb);
        let is_new =
            matches!(sentence.form(next.words.start), "a" | "an" | "some" | "just" | "only");
        (next.sign == self.sign && !is_subject && !is_new).then_some(next)
    }

    /// The one before it in a list such as "the pain and swelling are gone".
    pub fn previous_in_list(&self, sentence: &Sentence) -> Option<Self> {
        let is_joined = matches!(sentence.before(self.words.start), "and" | "&")
            && !opens(sentence, self.words.start);
        let end = self.words.start.checked_sub(1).filter(|_| is_joined)?;
        Self::ending_at(sentence, end).filter(|it| it.sign == self.sign)
    }

    /// Makes its words say `sign`, reversed by the word at `by` if they must be. It has a value.
    pub fn make_say(&self, sentence: &mut Sentence, sign: f32, by: usize) {
        for at in self.words.clone() {
            if at == self.head || sentence.value(at) * self.sign > 0.0 {
                sentence.set_negator(at, (sign != self.sign).then_some(by));
            }
        }
        sentence.bring_out(self.head, self.value);
    }
}

/// Where the noun phrase that ends at `end` starts.
fn phrase_start(sentence: &Sentence, end: usize) -> usize {
    let mut start = end;
    while start > 0 && end - start < LONGEST_PHRASE {
        let is_inside = modifies(sentence, start - 1)
            || start == end && sentence.before(start - 1) == "of"
            || start == end && Thing::at(sentence, start - 1).is_some()
            || start == end && sentence.find(start - 1, Class::MEASURE).is_some();
        if !is_inside {
            return start - usize::from(start < end && opens(sentence, start - 1));
        }
        start -= 1;
        if sentence.has(start, Flags::STARTS_CLAUSE) {
            break;
        }
    }
    start
}

fn opens(sentence: &Sentence, at: usize) -> bool {
    sentence.tag(at) == Tag::Determiner
        || matches!(sentence.form(at), "my" | "your" | "his" | "her" | "its" | "our" | "their")
}

fn modifies(sentence: &Sentence, at: usize) -> bool {
    // With a headline's capitals, the tagger takes even prepositions for names.
    let is_small = sentence.role(at) != Role::Content && sentence.role(at) != Role::Name;
    if sentence.form(at) == "amid"
        || is_small && sentence.tag(at) == Tag::ProperNoun && !sentence.has(at, Flags::SILENT)
    {
        return false;
    }
    let is_compounded = sentence.has(at, Flags::JOINED) || sentence.has(at + 1, Flags::JOINED);
    matches!(sentence.tag(at), Tag::Adjective | Tag::Noun | Tag::ProperNoun | Tag::Numeral)
        || matches!(sentence.role(at), Role::Intensifier | Role::Number)
        || matches!(sentence.form(at), "$" | "%")
        || is_compounded
}

pub(super) fn follows_noun(sentence: &Sentence, at: usize) -> bool {
    matches!(sentence.tag(at.wrapping_sub(1)), Tag::Noun | Tag::ProperNoun)
}

/// The "of" in "most of the pain" and "the number of crashes".
fn is_part_of(sentence: &Sentence, at: usize) -> bool {
    sentence.form(at) == "of"
        && (matches!(sentence.before(at), "all" | "most" | "some" | "much" | "many" | "any" | "%")
            || sentence.find(at.wrapping_sub(1), Class::MEASURE).is_some())
}

fn is_time(form: &str) -> bool {
    form.ends_with("day") || matches!(form, "tonight" | "overnight" | "tomorrow" | "year")
}
