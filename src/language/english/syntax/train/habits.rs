//! What posts have and treebanks lack. The word lists here are model-labelled.

use super::{
    edit::{drop_apostrophes, drop_final_mark, insert, remove, root},
    treebank::Sentence,
};
use crate::language::english::syntax::spelling::FACE;
use crate::language::english::syntax::{Dependency, Tag, parser::MOST_TOKENS};
use crate::language::syntax::perceptron::Random;

const INTERJECTIONS: [&str; 20] = [
    "lol", "lol", "lmao", "haha", "hahaha", "omg", "wow", "smh", "ugh", "wtf", "yay", "lmfao",
    "tbh", "btw", "hehe", "yeah", "damn", "meh", "imo", "yo",
];

const CHAT_SPELLINGS: [(&str, &[&str]); 26] = [
    ("about", &["bout", "abt"]),
    ("and", &["&", "n"]),
    ("are", &["r"]),
    ("at", &["@"]),
    ("because", &["cuz", "bc", "cause", "coz"]),
    ("before", &["b4"]),
    ("for", &["4"]),
    ("good", &["gud"]),
    ("great", &["gr8"]),
    ("hours", &["hrs"]),
    ("just", &["jus"]),
    ("love", &["luv"]),
    ("minutes", &["mins"]),
    ("people", &["ppl"]),
    ("please", &["pls", "plz"]),
    ("really", &["rly"]),
    ("so", &["soo"]),
    ("thanks", &["thx", "thnx"]),
    ("that", &["dat"]),
    ("the", &["da"]),
    ("though", &["tho"]),
    ("to", &["2"]),
    ("what", &["wat", "wut"]),
    ("with", &["w", "w/", "wit"]),
    ("you", &["u", "u", "ya"]),
    ("your", &["ur"]),
];

/// Intensifiers that edited prose lacks; any can stand where "very" or "really" does.
const INTENSIFIERS: [&str; 8] =
    ["fucking", "freaking", "damn", "hella", "super", "kinda", "mad", "bloody"];

/// Adjectives that edited prose has too seldom to tell them from verbs.
const PARTICIPLES: [&str; 20] = [
    "amusing",
    "annoyed",
    "annoying",
    "appalled",
    "bored",
    "captivating",
    "confused",
    "depressing",
    "disgusted",
    "embarrassing",
    "engaging",
    "entertaining",
    "frustrated",
    "gripping",
    "infuriating",
    "irritated",
    "overwhelmed",
    "refreshing",
    "stunning",
    "terrifying",
];

const VERDICTS: [&str; 8] = ["suck", "rock", "rule", "stink", "blow", "fail", "work", "win"];

pub(super) fn add(sentence: &mut Sentence, random: &mut Random) {
    if random.percent(12) {
        end_on_verdict(sentence, random);
    }
    if random.percent(30) {
        drop_apostrophes(sentence);
    }
    let chatty = random.percent(25);
    for token in sentence.iter_mut() {
        let is_argument = matches!(
            token.dependency,
            Dependency::Subject | Dependency::Object | Dependency::Oblique
        );
        let chat = CHAT_SPELLINGS.iter().find(|(word, _)| token.written.eq_ignore_ascii_case(word));
        if token.tag == Tag::ProperNoun && is_argument && random.percent(10) {
            token.written = "@user".into();
        } else if chatty && matches!(&*token.written, "very" | "really") && token.tag == Tag::Adverb
        {
            token.written = pick(&INTENSIFIERS, random).into();
        } else if let Some((_, spellings)) = chat.filter(|_| chatty && random.percent(40)) {
            token.written = pick(spellings, random).into();
        } else if token.tag == Tag::Adjective
            && token.dependency != Dependency::Adjectival
            && random.percent(6)
        {
            token.written = pick(&PARTICIPLES, random).into();
        } else if matches!(token.tag, Tag::Adjective | Tag::Adverb | Tag::Noun | Tag::Verb)
            && random.percent(2)
        {
            misspell(&mut token.written, random);
        }
    }
    if sentence[0].written == "I" && sentence[0].head != 0 && random.percent(25) {
        remove(sentence, 0, sentence[0].head);
    }
    if random.percent(40) {
        drop_final_mark(sentence);
    }

    add_trimmings(sentence, random);
}

fn pick(words: &[&'static str], random: &mut Random) -> &'static str {
    words[random.below(words.len())]
}

/// Without slips, the only unknown words that training meets are names.
fn misspell(word: &mut String, random: &mut Random) {
    if word.len() > 4 && word.is_ascii() {
        let at = 1 + random.below(word.len() - 2);
        let letter = word.remove(at);
        if random.percent(50) {
            word.insert(at + 1, letter);
        }
    }
}

/// "The hotel offers a pool" becomes "The hotel rocks", which else reads as two nouns.
fn end_on_verdict(sentence: &mut Sentence, random: &mut Random) {
    let verb = root(sentence);
    let follows_subject = sentence[..verb]
        .last()
        .is_some_and(|token| token.head == verb && token.dependency == Dependency::Subject);
    if sentence[verb].tag == Tag::Verb
        && follows_subject
        && sentence[..verb].iter().all(|token| token.head <= verb)
    {
        sentence.truncate(verb + 1);
        let is_plural =
            sentence[verb - 1].written.ends_with('s') && !sentence[verb].written.ends_with('s');
        sentence[verb].written =
            format!("{}{}", pick(&VERDICTS, random), if is_plural { "" } else { "s" });
    }
}

/// Mentions, links, faces and interjections, before and after.
fn add_trimmings(sentence: &mut Sentence, random: &mut Random) {
    let interjection = (pick(&INTERJECTIONS, random), Tag::Interjection);
    let (mention, face) = (("@user", Tag::ProperNoun), (FACE, Tag::Symbol));
    let repost = [("RT", Tag::Other), mention, (":", Tag::Punctuation)];
    // The first of the tokens heads the rest.
    let mut add = |chance, at_end: bool, tokens: &[(&str, Tag)]| {
        if random.percent(chance) && sentence.len() + tokens.len() <= MOST_TOKENS {
            let start = if at_end { sentence.len() } else { 0 };
            for (at, &(written, tag)) in (start..).zip(tokens) {
                insert(sentence, at, written, tag);
            }
            sentence[start + 1..start + tokens.len()].iter_mut().for_each(|rest| rest.head = start);
        }
    };
    add(5, false, &[interjection]);
    add(25, false, &[mention]);
    add(5, false, &[mention]);
    add(12, false, &repost);
    add(8, true, &[interjection]);
    add(15, true, &[face]);
    add(4, true, &[face]);
    add(20, true, &[("http://", Tag::Other)]);
    add(4, true, &[mention]);
}
