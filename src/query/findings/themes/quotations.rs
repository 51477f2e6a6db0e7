//! Chooses sentences that are typical of a theme, short, and unlike each other.

use std::ops::Range;

use super::Tagging;
use super::sayings::Alike;
use crate::base::view::{Kind, Polarity, Quotation, Stances, Tie};
use crate::language::{Flags, Role, StemId, Token, sentence_around, span_of, tokens_in};
use crate::query::excerpt;
use crate::query::findings::scope::Unit;
use crate::study::analysis::Analysis;
use crate::study::tagging::Remark;

const QUOTED: usize = 3;
/// The rarer of praise and blame gets one quotation if it has this share of both.
const WORTH_QUOTING: f32 = 0.2;
/// Sentences are drawn from so many of the commonest opinions, and so many uses of each.
const OPINIONS: usize = 120;
const USES: usize = 40;
const TOKENS: Range<usize> = 2..36;
/// A word of plain praise or blame counts most within so many tokens of the feature.
const BESIDE: usize = 4;
/// What a sentence loses for giving an opinion that is already quoted.
const REPEATED: f32 = 1.5;
const BEST_LENGTH: f32 = 12.0;

struct Candidate<'a> {
    unit: &'a Unit,
    polarity: Polarity,
    tokens: &'a [Token],
    /// Its opinion's place among the commonest.
    opinion: usize,
    merit: f32,
}

pub(super) fn of<'a>(
    analysis: &'a Analysis,
    tagging: &Tagging,
    theme: &[Alike<'a>],
    Stances { praise, blame }: Stances,
) -> Vec<Quotation> {
    let mut sides = [(Polarity::Negative, blame.count), (Polarity::Positive, praise.count)];
    sides.sort_by_key(|&(_, posts)| std::cmp::Reverse(posts));
    let [(main, most), (other, fewer)] = sides;
    let has_other = fewer as f32 >= WORTH_QUOTING * (most + fewer) as f32;

    let mut candidates = Vec::new();
    for side in [main, other] {
        let opinions = theme.iter().enumerate().filter(|(_, alike)| alike[0].1.polarity == side);
        for (opinion, alike) in opinions.take(OPINIONS) {
            let typical = libm::logf(alike.len() as f32) / 3.0;
            for &(unit, remark) in alike.iter().step_by(alike.len().div_ceil(USES)) {
                candidates.extend(weigh(analysis, tagging, unit, remark).map(|(tokens, merit)| {
                    Candidate { unit, polarity: side, tokens, opinion, merit: merit + typical }
                }));
            }
        }
    }
    candidates.sort_by(|a, b| b.merit.total_cmp(&a.merit));

    let mut chosen: Vec<&Candidate> = Vec::new();
    for side in [main, main, if has_other { other } else { main }, main, other, other] {
        let is_new = |it: &&Candidate| chosen.iter().all(|old| differ(analysis, it, old));
        let merit = |it: &Candidate| {
            it.merit - REPEATED * one_if(chosen.iter().any(|old| old.opinion == it.opinion))
        };
        let best = candidates.iter().filter(|it| it.polarity == side).filter(is_new).take(USES);
        let next = best.min_by(|a, b| merit(b).total_cmp(&merit(a)));
        chosen.extend(next);
    }
    let quotation = |it: &Candidate| {
        let text = span_of(it.tokens).of(analysis.corpus().text(it.unit.post));
        Quotation { post: it.unit.post, text: excerpt::opening(text), polarity: it.polarity }
    };
    chosen.into_iter().take(QUOTED).map(quotation).collect()
}

/// The sentence of a remark, and how plainly and shortly it makes its point.
fn weigh<'a>(
    analysis: &'a Analysis,
    tagging: &Tagging,
    unit: &Unit,
    remark: &Remark,
) -> Option<(&'a [Token], f32)> {
    let (post, vocabulary) = (analysis.tokens.of(unit.document), &analysis.tokens.vocabulary);
    let range = sentence_around(post, remark.subject.start);
    let role = |token: &Token| vocabulary[token].role;
    let is_text = |token: &Token| !matches!(role(token), Role::Handle | Role::Url);
    let sentence = &post[range.clone()];
    let start = sentence.iter().position(|it| is_text(it) && !role(it).is_punctuation())?;
    let end = sentence.iter().rposition(|it| is_text(it) && vocabulary.form(it.word) != "(")?;
    let sentence = sentence.get(start..=end)?;
    let is_supposed = sentence.iter().any(|it| it.is(Flags::HEDGED) || role(it) == Role::Question);
    if is_supposed || !TOKENS.contains(&sentence.len()) {
        return None;
    }
    let (verdict, sign) = (analysis.verdict_on(unit.document), remark.polarity.sign());
    let rating = analysis.corpus().rating(unit.post).zip(analysis.corpus().rating_scale());
    let rating = rating.map_or(0.0, |(rating, scale)| 2.0 * scale.share(rating) - 1.0);
    let theme = &tagging.themes[usize::from(remark.theme)];
    let word = &theme.words[remark.word as usize];
    let others = tagging.remarks(unit.document).iter();
    let others = others.filter(|it| it.theme != remark.theme && range.contains(&it.subject.start));
    let is_odd = |token: &&Token| role(token) == Role::Content && !vocabulary[*token].known;
    let is_turned = |token: &Token| token.is(Flags::CONTRASTS) || token.negator != 0;
    // "Wait staff" is not about the wait.
    let last = vocabulary.form(post[remark.subject.end - 1].word);
    let only_qualifies = remark.subject.len() > 1 && !word.contains(last) && !last.contains(word);
    let merit = 3.0 * sign * verdict.score
        + sign * rating
        + plainness(analysis, unit, remark, range.clone())
        + 3.0 * one_if(theme.name.contains(word))
        + one_if(remark.tie == Tie::Grammar) / 2.0
        + one_if(sentence.last().is_some_and(|it| role(it) == Role::Stop)) / 2.0
        - 1.5 * one_if(only_qualifies)
        - others.count() as f32 / 2.0
        - 5.0 * one_if(post[remark.subject.start].is(Flags::IN_HASHTAG))
        - one_if(sentence.iter().any(is_turned))
        - sentence.iter().filter(is_odd).count() as f32 / 4.0
        - 1.5 * libm::logf(sentence.len() as f32 / BEST_LENGTH).abs();
    Some((sentence, merit))
}

/// How clearly a sentence takes the remark's side. A word such as "headache" may stand in a mere
/// report, or in praise of a cure, so it is the other words that tell.
fn plainness(analysis: &Analysis, unit: &Unit, remark: &Remark, sentence: Range<usize>) -> f32 {
    let (post, vocabulary) = (analysis.tokens.of(unit.document), &analysis.tokens.vocabulary);
    let (mut agreeing, mut opposed) = (0.0_f32, 0.0);
    let span = span_of(&post[sentence]);
    let mentions = analysis.verdict_on(unit.document).mentions.iter();
    for mention in mentions.filter(|it| (span.start..span.end).contains(&it.span.start)) {
        let is_expression = analysis.lexicon[mention.entry].kind == Kind::Expression;
        let words = tokens_in(post, mention.span);
        let others = words.filter(|at| !remark.subject.contains(at));
        let force = |at: usize| {
            let sense = vocabulary[&post[at]].sense.filter(|_| post[at].negator == 0);
            let is_beside = at.abs_diff(remark.subject.start) <= BESIDE;
            sense.map_or(0.3, |it| it.value.abs() + one_if(it.seed)) * (1.0 + one_if(is_beside))
        };
        if mention.polarity != remark.polarity {
            opposed += if is_expression { 3.0 } else { 0.5 };
        } else if is_expression {
            agreeing = others.map(force).fold(agreeing, f32::max);
        }
    }
    agreeing - opposed
}

fn one_if(holds: bool) -> f32 {
    f32::from(u8::from(holds))
}

/// Whether two are from other posts, and share at most half their words.
fn differ(analysis: &Analysis, a: &Candidate, b: &Candidate) -> bool {
    let vocabulary = &analysis.tokens.vocabulary;
    let [own, other] = [a, b].map(|it| {
        let words = it.tokens.iter().filter(|&token| vocabulary[token].role == Role::Content);
        words.map(|token| vocabulary.stem(token.word)).collect::<Vec<StemId>>()
    });
    let shared = own.iter().filter(|stem| other.contains(stem)).count();
    a.unit.post != b.unit.post && 2 * shared <= own.len().min(other.len())
}
