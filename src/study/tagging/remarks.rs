//! Decides what a post says of a theme's word.

use std::ops::Range;

use super::words::Listed;
use crate::base::DocumentId;
use crate::base::view::{Kind, Label, Mention, Polarity, Tie};
use crate::language::{Token, clause_around, sentence_around, span_of, tokens_in};
use crate::study::analysis::Analysis;
use crate::study::features::Features;

/// A post of no more tokens than this makes one point, whichever of its sentences holds the opinion.
/// In a longer one, an opinion must be in the same clause.
const SHORT_POST: usize = 45;

/// One opinion of one theme.
#[derive(Clone)]
pub(crate) struct Remark {
    pub theme: u8,
    /// Its place among the theme's words.
    pub word: u32,
    pub polarity: Polarity,
    pub tie: Tie,
    /// Its place among the verdict's mentions.
    pub mention: usize,
    /// The feature, or else the theme's word.
    pub subject: Range<usize>,
}

pub(super) struct Reader<'a> {
    analysis: &'a Analysis,
    features: &'a Features,
    document: DocumentId,
    post: &'a [Token],
    mentions: &'a [Mention],
    verdict: Option<Polarity>,
}

impl<'a> Reader<'a> {
    pub fn new(analysis: &'a Analysis, features: &'a Features, document: DocumentId) -> Self {
        let (post, judged) = (analysis.tokens.of(document), analysis.verdict_on(document));
        let verdict = match judged.label {
            Label::Positive => Some(Polarity::Positive),
            Label::Negative => Some(Polarity::Negative),
            Label::Neutral | Label::Objective => None,
        };
        Self { analysis, features, document, post, mentions: judged.mentions, verdict }
    }

    /// Appends what is said of the theme's word at `word`, by the closest tie that there is.
    pub fn read(&self, listed: Listed, word: Range<usize>, remarks: &mut Vec<Remark>) {
        let before = remarks.len();
        let remark = |mention: usize, tie, subject| Remark {
            theme: listed.theme,
            word: listed.word,
            polarity: self.mentions[mention].polarity,
            tie,
            mention,
            subject,
        };
        let sentence = sentence_around(self.post, word.start);
        for mention in self.mentions_in(sentence.clone()) {
            let mut features = self.features.of_mention(self.document, mention).iter();
            let overlaps = |it: &Range<usize>| it.start < word.end && word.start < it.end;
            if let Some(feature) = features.find(|it| overlaps(&it.tokens)) {
                remarks.push(remark(mention, Tie::Grammar, feature.tokens.clone()));
            }
        }
        if remarks.len() == before {
            let itself = self.mentions_in(word.clone()).find(|&it| self.names_itself(it, &word));
            let nearby = || match self.post.len() <= SHORT_POST {
                true => self.loose(sentence).or_else(|| self.loose(0..self.post.len())),
                false => self.loose(clause_around(self.post, word.start)),
            };
            let tied =
                (itself.map(|it| (it, Tie::Itself))).or_else(|| Some((nearby()?, Tie::Nearby)));
            remarks.extend(tied.map(|(mention, tie)| remark(mention, tie, word)));
        }
    }

    /// Those that count: what is said of a rival does not.
    fn mentions_in(&self, tokens: Range<usize>) -> impl Iterator<Item = usize> + Clone {
        let (span, mentions) = (span_of(&self.post[tokens]), self.mentions);
        let start = mentions.partition_point(|it| it.span.end <= span.start);
        let end = mentions.partition_point(|it| it.span.start < span.end);
        (start..end).filter(move |&it| mentions[it].contribution != 0.0)
    }

    /// "Crashes", "on hold". A cue does only if its word is bad in itself and the post bears that
    /// out, since "headache" also stands in praise of a cure.
    fn names_itself(&self, mention: usize, word: &Range<usize>) -> bool {
        let (it, vocabulary) = (&self.mentions[mention], &self.analysis.tokens.vocabulary);
        let is_bad = |token: &Token| vocabulary[token].sense.is_some_and(|sense| sense.value < 0.0);
        match self.analysis.lexicon[it.entry].kind {
            Kind::Expression => true,
            Kind::Cue => {
                self.verdict.is_none_or(|verdict| verdict == it.polarity)
                    && self.post[word.clone()].iter().any(is_bad)
            }
        }
    }

    /// The strongest of the opinions that are said of nothing else, if together they lean as the
    /// post does: "My bag is still in Denver. Unbelievable."
    fn loose(&self, tokens: Range<usize>) -> Option<usize> {
        let verdict = self.verdict?;
        let is_loose = |&it: &usize| self.features.of_mention(self.document, it).is_empty();
        let loose = self.mentions_in(tokens).filter(is_loose);
        let weight = |it: usize| self.mentions[it].contribution * verdict.sign();
        let agreeing = loose.clone().filter(|&it| self.mentions[it].polarity == verdict);
        let strongest = agreeing.max_by(|&a, &b| weight(a).total_cmp(&weight(b)));
        strongest.filter(|_| loose.map(weight).sum::<f32>() > 0.0)
    }
}

impl Remark {
    /// The tokens of its opinion.
    pub fn opinion(&self, analysis: &Analysis, document: DocumentId) -> Range<usize> {
        let span = analysis.verdict_on(document).mentions[self.mention].span;
        tokens_in(analysis.tokens.of(document), span)
    }
}
