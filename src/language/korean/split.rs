//! Cuts a Korean post into tokens. A token is one content morpheme in its dictionary form; its span
//! takes in the particles and endings that follow, and its flags name the last of them.

use std::cell::RefCell;

use super::analyser::{Analyser, Workspace};
use super::clean::{Cleaned, Letter};
use super::drafts::Drafts;
use super::entries::Morpheme;
use super::grammar::Pos;
use super::hangul::is_syllable;
use super::words::Lists;
use crate::base::view::Span;
use crate::language::{Emit, Flags};

/// Longer posts are analysed in pieces of about this many letters, which bounds the lattice.
const LONGEST_PIECE: usize = 2000;

#[derive(Default)]
struct Scratch {
    cleaned: Cleaned,
    text: Vec<char>,
    surface: String,
    workspace: Workspace,
    drafts: Drafts,
}

thread_local! {
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

pub(super) fn split(post: &str, analyser: &Analyser, emit: &mut Emit<'_>) {
    SCRATCH.with_borrow_mut(|Scratch { cleaned, text, surface, workspace, drafts }| {
        cleaned.read(post, Lists::built_in());
        drafts.clear();
        for piece in cleaned.letters.chunks(LONGEST_PIECE) {
            text.clear();
            text.extend(piece.iter().map(|letter| letter.letter));
            // The dictionary learned from text in which a full stop follows every final ending.
            let length = text.len();
            text.extend(text.last().is_some_and(|&last| is_syllable(last)).then_some('.'));
            for (start, end, morphemes) in
                analyser.analyse(text, workspace).take_while(|entry| entry.0 < length)
            {
                let letters = &piece[start..end];
                if letters.first().is_some_and(|letter| cleaned.form(letter).is_empty()) {
                    surface.clear();
                    surface.extend(&text[start..end]);
                    add_entry(drafts, surface, letters, morphemes);
                } else {
                    letters
                        .iter()
                        .for_each(|letter| add_stand_in(drafts, letter, cleaned.form(letter)));
                }
            }
        }
        drafts.emit(emit);
    });
}

fn add_stand_in(drafts: &mut Drafts, letter: &Letter, form: &str) {
    let pos = match letter.letter {
        '1' => Pos::Numeral,
        'a' => Pos::Foreign,
        _ => Pos::Mark,
    };
    drafts.add(form, pos, letter.span, letter.flags);
}

/// The morphemes of a contraction share out its letters: 봤 is 보 and 았, which gets none.
fn add_entry(drafts: &mut Drafts, surface: &str, mut letters: &[Letter], morphemes: &[Morpheme]) {
    let end = letters[letters.len() - 1].span.end;
    for (number, morpheme) in (1..).zip(morphemes) {
        let form = if morpheme.form.is_empty() { surface } else { &morpheme.form };
        // 꺼 is 끄 and 어 at once.
        let is_merged = form.starts_with(['어', '아', '여', '었', '았'])
            && letters.first().is_some_and(|first| number > 1 && !form.starts_with(first.letter));
        let length = match number == morphemes.len() {
            true => letters.len(),
            false => {
                form.chars().filter(|&letter| is_syllable(letter)).count() - usize::from(is_merged)
            }
        };
        let (own, rest) = letters.split_at(length.min(letters.len()));
        let start = own.first().or(rest.first()).map_or(end, |letter| letter.span.start);
        let span = Span { start, end: own.last().map_or(start, |letter| letter.span.end) };
        drafts.add(
            form,
            morpheme.pos,
            span,
            own.first().map_or(Flags::empty(), |letter| letter.flags),
        );
        letters = rest;
    }
}
