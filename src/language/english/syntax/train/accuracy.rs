//! How well a model does on a treebank, with its own tags and on the treebank's tokens.

use std::fmt;

use super::{
    Trained, Treebank, rewrite,
    treebank::{Sentence, Token},
};
use crate::language::english::syntax::{Model, Parser, Tag, Tagger};

/// Counts of tokens, punctuation included.
#[derive(Debug, Default)]
pub struct Accuracy {
    tokens: u32,
    right_tags: u32,
    right_heads: u32,
    right_links: u32,
    adjectives: Matches,
    proper_nouns: Matches,
}

#[derive(Debug, Default)]
struct Matches {
    found: u32,
    real: u32,
    both: u32,
}

impl Matches {
    fn count(&mut self, wanted: Tag, found: Tag, real: Tag) {
        self.found += u32::from(found == wanted);
        self.real += u32::from(real == wanted);
        self.both += u32::from(found == wanted && real == wanted);
    }

    fn f(&self) -> f64 {
        percent(2 * self.both, self.found + self.real)
    }
}

fn percent(part: u32, whole: u32) -> f64 {
    100.0 * f64::from(part) / f64::from(whole)
}

impl Trained {
    /// On the treebank as it is, and in lower case with no punctuation and whole contractions.
    pub fn accuracy(&self, treebank: &Treebank) -> [Accuracy; 2] {
        let bare: Vec<_> = treebank.0.iter().cloned().map(rewrite::bare).collect();
        [&treebank.0, &bare].map(|sentences| Accuracy::of(&self.model(), sentences))
    }
}

impl Accuracy {
    #[cfg(feature = "train")]
    pub const HEADINGS: &str = "Tags | Adjectives, F | Proper nouns, F | Heads | Heads and labels";

    pub(super) fn of(model: &Model, sentences: &[Sentence]) -> Self {
        let (mut tagger, mut parser) = (Tagger::default(), Parser::default());
        let mut accuracy = Self::default();
        for sentence in sentences {
            let words: Vec<_> = sentence.iter().map(|token| model.word(&token.form())).collect();
            let cases: Vec<_> = sentence.iter().map(Token::case).collect();
            let tags = tagger.tag_by(model.tags, &words, &cases);
            let attachments = parser.parse_by(model, &words, tags);
            for ((token, &tag), link) in sentence.iter().zip(tags).zip(attachments) {
                let right_head = usize::from(link.head) == token.head;
                accuracy.tokens += 1;
                accuracy.right_tags += u32::from(tag == token.tag);
                accuracy.right_heads += u32::from(right_head);
                accuracy.right_links +=
                    u32::from(right_head && link.dependency == token.dependency);
                accuracy.adjectives.count(Tag::Adjective, tag, token.tag);
                accuracy.proper_nouns.count(Tag::ProperNoun, tag, token.tag);
            }
        }
        accuracy
    }

    /// Unlabelled attachment, in percent.
    pub fn heads(&self) -> f64 {
        percent(self.right_heads, self.tokens)
    }
}

/// The cells of a Markdown row under `HEADINGS`.
impl fmt::Display for Accuracy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cells = [
            percent(self.right_tags, self.tokens),
            self.adjectives.f(),
            self.proper_nouns.f(),
            self.heads(),
            percent(self.right_links, self.tokens),
        ];
        f.write_str(&cells.map(|cell| format!("{cell:.1}")).join(" | "))
    }
}
