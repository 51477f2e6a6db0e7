//! The chance that a discovery is praise, blame or a cause of one.
//!
//! Company cannot tell a cause from a subject or a filler, but wording and use often do: "can't log
//! in" and "was so soggy" say what happened, while "customer service" and "in fact" do not. The
//! weights are log odds, most of them rounded from a regression on 4,600 model-labelled discoveries in ten corpora.

use super::listing::Solved;
use crate::base::sums::times_of_commonest;
use crate::base::view::Kind;
use crate::language::syntax::Tag;
use crate::language::{Flags, Role, Token, Vocabulary};
use crate::stages::candidates::{Example, NodeId};

/// An opinion this near, in its clause, is taken to be said of it.
const BESIDE: usize = 2;
/// A phrase whose words are all commoner than this is a filler: "don't know".
const SAYS_LITTLE: f32 = 5.0;
/// Past this share of the posts, a phrase gains by being common: "on hold".
const COMMON_PHRASE: f32 = 0.004;

/// One use, with the tokens on either side.
struct Setting<'a> {
    before: Option<&'a Token>,
    words: &'a [Token],
    after: Option<&'a Token>,
}

/// `examples` are uses of `node`, and at least one.
pub(super) fn merit(solved: Solved<'_>, node: NodeId, kind: Kind, examples: &[Example]) -> f32 {
    let (vocabulary, strength) = (&solved.tokens.vocabulary, solved.strength(node));
    let setting = |&Example { document, usage }: &Example| {
        let (post, range) = (solved.tokens.of(document), usage.range());
        let (before, after) = (post[..range.start].last(), post.get(range.end));
        Setting { before, words: &post[range], after }
    };
    let settings: Vec<Setting<'_>> = examples.iter().map(setting).collect();
    let of_uses = settings.iter().map(|it| of_its_use(it, vocabulary)).sum::<f32>()
        - 1.3 * examples.iter().filter(|&&it| is_judged(solved, it, strength)).count() as f32
        - 0.6 * most_after_one_word(&settings, vocabulary) as f32;
    let times_common = solved.share_of_posts(node) / COMMON_PHRASE;
    let log_odds = of_its_wording(settings[0].words, strength.signum(), vocabulary)
        + of_uses / examples.len() as f32
        + (1.4 + when(settings[0].words.len() > 1, 2.0 * libm::logf(times_common).max(0.0)))
            * strength.abs()
        + when(kind == Kind::Expression, 1.2);
    1.0 / (1.0 + libm::expf(-log_odds))
}

fn when(holds: bool, log_odds: f32) -> f32 {
    if holds { log_odds } else { 0.0 }
}

fn of_its_wording(words: &[Token], sign: f32, vocabulary: &Vocabulary) -> f32 {
    let content = || words.iter().filter(|&it| vocabulary[it].role == Role::Content);
    let value = |token: &Token| {
        vocabulary[token].leaning + vocabulary[token].sense.map_or(0.0, |sense| sense.value)
    };
    let agreement = sign * content().filter(|it| it.negator == 0).map(value).sum::<f32>();
    let commonness = content().map(|it| vocabulary[it].commonness).fold(8.0, f32::min);
    let has_role = |role: Role| words.iter().any(|it| vocabulary[it].role == role);
    let of_its_length = match words {
        [word] => {
            let subjectivity = vocabulary[word].subjectivity.unwrap_or(0.25);
            0.7 * libm::logf(subjectivity + 0.05) - 0.45 * commonness - 0.7
        }
        _ => -0.2 * commonness - 2.5 + when(commonness > SAYS_LITTLE, -1.2),
    };
    of_its_length
        + 4.6 * agreement.clamp(-0.1, 0.35)
        + when(has_role(Role::Negator), 1.4)
        + when(has_role(Role::Number), -1.0)
        + when(words[0].tag == Tag::Adposition, -1.8)
        + when(content().any(|it| vocabulary[it].subjectivity.is_none()), -0.7)
}

fn of_its_use(&Setting { before, words, after }: &Setting<'_>, vocabulary: &Vocabulary) -> f32 {
    let has_tag = |token: Option<&Token>, tag: Tag| token.is_some_and(|it| it.tag == tag);
    let is_graded =
        before.is_some_and(|it| matches!(vocabulary[it].role, Role::Intensifier | Role::Downtoner));
    let ends_its_clause = has_tag(after, Tag::Coordinator)
        || after.is_none_or(|it| it.is(Flags::STARTS_CLAUSE) || !vocabulary[it].role.is_word());
    when(is_graded, 2.5)
        + when(words.len() > 1 && ends_its_clause, 2.2)
        + when(has_tag(before, Tag::Coordinator), 0.9)
        + when(has_tag(words.last(), Tag::Adjective), 0.7)
        + when(words[0].is(Flags::HEDGED), -1.5)
        + when(words.len() == 1 && words[0].tag == Tag::Adverb, -2.1)
        + when(has_tag(after, Tag::Auxiliary), -2.2)
        + when(has_tag(after, Tag::Determiner) && !ends_its_clause, -1.2)
        + when(after.is_some_and(|it| it.is(Flags::JOINED)), -1.2)
}

/// Whether it only borrows its polarity from an opinion beside it: "awful pacing".
fn is_judged(solved: Solved<'_>, Example { document, usage }: Example, strength: f32) -> bool {
    let (post, own) = (solved.tokens.of(document), usage.range());
    solved.candidates.uses_in(document).0.iter().any(|root| {
        let (range, sense) = (root.range(), solved.candidates.roots[root.node.index()].sense);
        let between = range.end.min(own.end)..=range.start.max(own.start);
        !root.overlaps(usage)
            && between.end() - between.start() <= BESIDE
            && sense.opinion
            && root.worth(sense.value, post) * strength > 0.0
            && post[between]
                .iter()
                .all(|it| !it.is(Flags::STARTS_CLAUSE) && it.tag != Tag::Coordinator)
    })
}

/// A piece of a quotation or of a set phrase nearly always follows the same word.
fn most_after_one_word(settings: &[Setting<'_>], vocabulary: &Vocabulary) -> usize {
    let before = settings.iter().filter_map(|it| it.before);
    times_of_commonest(before.filter(|&it| vocabulary[it].role.is_word()).map(|it| it.word))
}
