//! Rewrites edited prose the way that posts are typed, keeping its trees right.

use super::{
    edit::{append, drop_final_mark, drop_punctuation, join_contractions, join_hyphenated},
    habits,
    treebank::{Sentence, Token},
};
use crate::language::syntax::perceptron::Random;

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
                habits::add(&mut sentence, random);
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
