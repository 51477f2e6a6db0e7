//! Rewrites edited prose the way that posts are typed, keeping its trees right.

use super::treebank::{Sentence, Token};
use crate::syntax::{Dependency, MOST_TOKENS, Tag, perceptron::Random, spelling::FACE};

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

/// Each of `sentences` once, a share of them as they are and the rest rewritten at random.
pub(super) fn at_random(sentences: &[Sentence], random: &mut Random) -> Vec<Sentence> {
    let mut rewritten = Vec::new();
    let mut sentences = sentences.iter().cloned().peekable();
    while let Some(mut sentence) = sentences.next() {
        if random.percent(70) {
            let is_post = random.percent(60);
            while is_post
                && random.percent(45)
                && let Some(next) = sentences.next_if(|next| sentence.len() + next.len() <= 32)
            {
                if random.percent(30) {
                    drop_final_mark(&mut sentence);
                }
                append(&mut sentence, next);
            }
            if random.percent(80) {
                join_contractions(&mut sentence);
            }
            if random.percent(50) {
                join_hyphenated(&mut sentence);
            }
            if is_post {
                add_post_habits(&mut sentence, random);
            }
            if random.percent(25) {
                drop_punctuation(&mut sentence);
            }
            change_case(&mut sentence, random);
        }
        rewritten.push(sentence);
    }
    rewritten
}

/// The hardest form that a corpus comes in: lower case, with no punctuation.
pub(super) fn bare(mut sentence: Sentence) -> Sentence {
    join_contractions(&mut sentence);
    drop_punctuation(&mut sentence);
    sentence.iter_mut().for_each(|token| token.written = token.written.to_lowercase());
    sentence
}

fn root(sentence: &Sentence) -> usize {
    (0..sentence.len()).find(|&at| sentence[at].head == at).unwrap_or(0)
}

/// Takes out a token that is not the root; its dependents go to `heir`.
fn remove(sentence: &mut Sentence, gone: usize, heir: usize) {
    sentence.remove(gone);
    for token in sentence {
        let head = if token.head == gone { heir } else { token.head };
        token.head = head - usize::from(head > gone);
    }
}

/// Adds a token that hangs from the root and plays no part in the clause.
fn insert(sentence: &mut Sentence, at: usize, written: &str, tag: Tag) {
    let (head, dependency) = (root(sentence), Dependency::Other);
    let token =
        Token { written: written.into(), tag, head, dependency, touches: false, contracted: false };
    sentence.insert(at, token);
    sentence.iter_mut().for_each(|token| token.head += usize::from(token.head >= at));
}

fn append(sentence: &mut Sentence, next: Sentence) {
    let (head, offset) = (root(sentence), sentence.len());
    sentence.extend(next.into_iter().enumerate().map(|(at, token)| match token.head == at {
        true => Token { head, dependency: Dependency::Clause, ..token },
        false => Token { head: token.head + offset, ..token },
    }));
}

/// Makes one token of the one at `second` and the one before. The part nearer the root, or else
/// the first, gives it its tag and its head.
fn join(sentence: &mut Sentence, second: usize) {
    let first = second - 1;
    let depth = |from: usize| {
        let up = |&at: &usize| Some(sentence[at].head).filter(|&head| head != at);
        std::iter::successors(Some(from), up).take(sentence.len()).count()
    };
    let (kept, gone) = if depth(second) < depth(first) { (second, first) } else { (first, second) };
    sentence[kept].written = format!("{}{}", sentence[first].written, sentence[second].written);
    sentence[kept].touches = sentence[first].touches;
    sentence[kept].contracted = sentence[first].contracted;
    remove(sentence, gone, kept);
}

fn join_contractions(sentence: &mut Sentence) {
    for at in (1..sentence.len()).rev() {
        if sentence[at].contracted {
            join(sentence, at);
        }
    }
}

fn join_hyphenated(sentence: &mut Sentence) {
    for at in (1..sentence.len().saturating_sub(1)).rev() {
        if let [hyphen, after, ..] = &sentence[at..]
            && hyphen.written == "-"
            && hyphen.touches
            && after.touches
        {
            join(sentence, at + 1);
            join(sentence, at);
        }
    }
}

fn drop_if_punctuation(sentence: &mut Sentence, at: usize) {
    let Token { tag, head, .. } = sentence[at];
    if tag == Tag::Punctuation && head != at {
        remove(sentence, at, head);
    }
}

fn drop_final_mark(sentence: &mut Sentence) {
    drop_if_punctuation(sentence, sentence.len() - 1);
}

fn drop_punctuation(sentence: &mut Sentence) {
    for at in (0..sentence.len()).rev() {
        drop_if_punctuation(sentence, at);
    }
    drop_apostrophes(sentence);
}

fn drop_apostrophes(sentence: &mut Sentence) {
    for token in sentence.iter_mut().filter(|token| token.written.contains(char::is_alphabetic)) {
        token.written.retain(|c| c != '\'' && c != '’');
    }
}

fn add_post_habits(sentence: &mut Sentence, random: &mut Random) {
    let pick = |words: &[&'static str], random: &mut Random| words[random.below(words.len())];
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
        }
    }
    if sentence[0].written == "I" && sentence[0].head != 0 && random.percent(25) {
        remove(sentence, 0, sentence[0].head);
    }
    if random.percent(40) {
        drop_final_mark(sentence);
    }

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

fn change_case(sentence: &mut Sentence, random: &mut Random) {
    let style = random.below(100);
    for (at, Token { written, .. }) in sentence.iter_mut().enumerate() {
        match style {
            ..35 => *written = written.to_lowercase(),
            35..50 if at > 0 && written != "I" => *written = written.to_lowercase(),
            50..54 => *written = written.to_uppercase(),
            54..60 => written.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase),
            60..70 if random.percent(12) => *written = written.to_uppercase(),
            70..80 if random.percent(50) => *written = written.to_lowercase(),
            _ => {}
        }
    }
}
