//! What each expression is said of.

mod wholes;

use std::ops::Range;

use super::analysis::Analysis;
use crate::base::ragged::Ragged;
use crate::base::view::{Kind, Span};
use crate::base::{DocumentId, parallel};
use crate::language::syntax::Tag;
use crate::language::{
    Role, Sentence, StemId, Token, WordId, lists, sentence_around, span_of, tokens_in,
};
use crate::reading::Tokens;

/// One thing that one mention is said of.
#[derive(Clone)]
pub(crate) struct Feature {
    /// Its place among the verdict's mentions.
    pub mention: usize,
    pub tokens: Range<usize>,
}

pub(crate) struct Features {
    /// By word: it is no name, and does not go with any subject.
    is_topical: Vec<bool>,
    /// The nouns for the target's own kind: "app", "movie".
    wholes: Vec<StemId>,
    /// In the order of the mentions.
    rows: Ragged<Feature>,
}

impl Features {
    fn new(analysis: &Analysis) -> Self {
        let tokens = &analysis.tokens;
        let is_topical = topical_words(tokens);
        let (wholes, all) = parallel::join(
            || wholes::of(tokens, &is_topical, &analysis.documents.target_names),
            || {
                Ragged::build(tokens.len(), |it, features| {
                    read(analysis, it, &is_topical, features)
                })
            },
        );
        let rows = Ragged::build(tokens.len(), |document, features| {
            let first = features.len();
            features.extend_from_slice(all.row(document));
            let post = tokens.of(document);
            let names_whole = |at: usize| wholes.contains(&tokens.vocabulary.stem(post[at].word));
            let is_whole = |Feature { tokens: words, .. }: &mut Feature| {
                // "The speed of the app" is its speed.
                if names_whole(words.end - 1) {
                    let link = words.clone().find(|&at| post[at].tag == Tag::Adposition);
                    words.end = link.filter(|&at| at > words.start).unwrap_or(words.end);
                }
                names_whole(words.end - 1)
            };
            features.extract_if(first.., is_whole).for_each(drop);
        });
        Self { is_topical, wholes, rows }
    }

    pub fn of(&self, document: DocumentId) -> &[Feature] {
        self.rows.row(document)
    }

    pub fn of_mention(&self, document: DocumentId, mention: usize) -> &[Feature] {
        let all = self.of(document);
        let start = all.partition_point(|feature| feature.mention < mention);
        &all[start..all.partition_point(|feature| feature.mention <= mention)]
    }

    pub fn is_topical(&self, word: WordId) -> bool {
        self.is_topical[word.index()]
    }

    pub fn is_whole(&self, stem: StemId) -> bool {
        self.wholes.contains(&stem)
    }
}

impl Analysis {
    /// The first call works on every core, so it must not come from parallel work.
    pub(crate) fn features(&self) -> &Features {
        self.memo.features.get_or_init(|| Features::new(self))
    }

    /// Where some tokens stand in the text, less the particle that the last one may carry.
    pub(crate) fn span_of_noun(&self, document: DocumentId, tokens: Range<usize>) -> Span {
        let words = &self.tokens.of(document)[tokens];
        let (last, span) = (&words[words.len() - 1], span_of(words));
        let form = self.tokens.vocabulary.form(last.word);
        let written = || last.span().of(self.documents.text(document, self.corpus()));
        match !self.tokens.language_of(last).ending(last).is_empty() && written().starts_with(form)
        {
            true => Span { end: last.span().start + form.len() as u32, ..span },
            false => span,
        }
    }
}

fn read(analysis: &Analysis, document: DocumentId, is_topical: &[bool], all: &mut Vec<Feature>) {
    let (tokens, mentions) = (&analysis.tokens, analysis.verdict_on(document).mentions);
    let post: &[Token] = tokens.of(document);
    // Kept from one mention to the next, so that no sentence is parsed twice.
    let mut current: Option<(Range<usize>, Sentence)> = None;
    let mut found = Vec::new();
    for (mention, it) in mentions.iter().enumerate() {
        if analysis.lexicon[it.entry].kind != Kind::Expression {
            continue;
        }
        let words = tokens_in(post, it.span);
        if words.is_empty() {
            continue;
        }
        current.take_if(|(range, _)| !range.contains(&words.start));
        let (range, sentence) = current.get_or_insert_with(|| {
            let range = sentence_around(post, words.start);
            (
                range.clone(),
                Sentence::new(tokens.sentence(document, range), &tokens.vocabulary, is_topical),
            )
        });
        let within = words.start - range.start..words.end.min(range.end) - range.start;
        tokens.language_of(&post[words.start]).features(sentence, within, &mut found);
        let in_post = |it: Range<usize>| it.start + range.start..it.end + range.start;
        all.extend(found.drain(..).map(|it| Feature { mention, tokens: in_post(it) }));
    }
}

fn topical_words(tokens: &Tokens) -> Vec<bool> {
    let vocabulary = &tokens.vocabulary;
    let mut is_plain = vec![false; vocabulary.stem_count()];
    for (code, language) in tokens.languages.all() {
        let words = lists::items(language.plain_words(), ',');
        let stems = words.filter_map(|(_, word)| vocabulary.find_stem(code, &language.stem(word)));
        stems.for_each(|stem| is_plain[stem.0 as usize] = true);
    }
    let is_topical = |word: WordId| {
        vocabulary[word].role == Role::Content
            && vocabulary.form(word).len() > 2
            && !vocabulary.form(word).contains(|it: char| it.is_ascii_digit())
            && !tokens.is_name(word)
            && !is_plain[vocabulary.stem(word).0 as usize]
    };
    parallel::map_indices(vocabulary.len(), |word| is_topical(WordId(word as u32)))
}
