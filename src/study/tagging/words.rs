//! Finds the words of themes in a post.

use std::ops::Range;

use crate::base::view::Theme;
use crate::language::{Flags, Role, Sense, StemId, Token};
use crate::reading::Tokens;

const NAMED: Flags = Flags::TARGET.union(Flags::RIVAL);

/// A word of a theme, by their places.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Listed {
    pub theme: u8,
    pub word: u32,
}

#[derive(Clone)]
struct Pattern {
    /// For each token, the stems that it may have.
    stems: Vec<Vec<StemId>>,
    listed: Listed,
}

pub(super) struct Finder<'a> {
    tokens: &'a Tokens,
    by_first_stem: Vec<Vec<Pattern>>,
    /// All handles are one word, and all addresses another, so these go by how they are written.
    /// A bare name also stands for the handle of a target.
    written: Vec<(&'a str, Listed)>,
}

impl<'a> Finder<'a> {
    pub fn new(themes: &'a [Theme], tokens: &'a Tokens) -> Self {
        let by_first_stem = vec![Vec::new(); tokens.vocabulary.stem_count()];
        let mut finder = Self { tokens, by_first_stem, written: Vec::new() };
        for (theme, it) in (0..).zip(themes) {
            for (word, typed) in (0..).zip(&it.words) {
                Theme::words_in(typed)
                    .for_each(|text| _ = finder.add(text, Listed { theme, word }));
            }
        }
        finder
    }

    fn add(&mut self, text: &'a str, listed: Listed) -> Option<()> {
        let (tokens, vocabulary) = (self.tokens, &self.tokens.vocabulary);
        self.written.push((text, listed));
        let (code, phrase) = tokens.read_entry(text, Sense::opinion(0.0))?;
        let language = &tokens.languages[code];
        let is_written = |form| matches!(language.describe(form).role, Role::Handle | Role::Url);
        if phrase.normal_form.split(' ').any(is_written) {
            return None;
        }
        let inflected = |stem: &String| {
            let all = [stem.clone()].into_iter().chain(language.irregular_stems(stem));
            all.filter_map(|stem| vocabulary.find_stem(code, &stem)).collect()
        };
        let stems: Vec<Vec<StemId>> = phrase.stems.iter().map(inflected).collect();
        for &first in stems.first()? {
            let pattern = Pattern { stems: stems.clone(), listed };
            self.by_first_stem[first.0 as usize].push(pattern);
        }
        Some(())
    }

    /// In the order of the text.
    pub fn find(&self, text: &str, post: &[Token], mut found: impl FnMut(Range<usize>, Listed)) {
        let vocabulary = &self.tokens.vocabulary;
        let mut at = 0;
        while let Some(token) = post.get(at) {
            if matches!(vocabulary[token].role, Role::Handle | Role::Url) {
                let own = token.span().of(text);
                let bare = own.strip_prefix('@').filter(|_| token.is(NAMED)).unwrap_or(own);
                let is_it =
                    |it: &str| it.eq_ignore_ascii_case(own) || it.eq_ignore_ascii_case(bare);
                let same = self.written.iter().filter(|(written, _)| is_it(written));
                same.for_each(|&(_, listed)| found(at..at + 1, listed));
            }
            let starting = &self.by_first_stem[vocabulary.stem(token.word).0 as usize];
            let held = starting.iter().filter(|it| self.holds(post, at, it));
            // The longest wins: "customer service" is no use of "service".
            let length = held.clone().map(|it| it.stems.len()).max().unwrap_or(1);
            let longest = held.filter(|it| it.stems.len() == length);
            longest.for_each(|it| found(at..at + length, it.listed));
            at += length;
        }
    }

    fn holds(&self, post: &[Token], start: usize, pattern: &Pattern) -> bool {
        let end = start + pattern.stems.len();
        let Some(words) = post.get(start..end) else { return false };
        let is_named = |at: usize| post.get(at).is_some_and(|token| token.is(NAMED));
        // A piece of a target's name says nothing of what a post is about.
        let continues = |inside: usize, outside: usize| {
            is_named(inside)
                && is_named(outside)
                && self.tokens.vocabulary[&post[outside]].role != Role::Handle
        };
        let has_stem = |(token, stems): (&Token, &Vec<StemId>)| {
            stems.contains(&self.tokens.vocabulary.stem(token.word))
        };
        words.iter().zip(&pattern.stems).all(has_stem)
            && !continues(start, start.wrapping_sub(1))
            && !continues(end - 1, end)
    }
}
