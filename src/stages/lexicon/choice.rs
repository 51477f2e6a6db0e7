//! Which of the default method's candidates a reader is shown, and as which kind.

use super::listing::Solved;
use super::merit::Merit;
use super::traits::USES;
use crate::base::view::Kind;
use crate::base::{Settings, parallel};
use crate::language::syntax::Tag;
use crate::language::{Role, Shape};
use crate::stages::candidates::{Example, NodeId, Use};

/// A phrase's shape is put to the vote of this many uses. A word needs no parse, so it asks all.
const VOTERS: usize = 5;
/// A phrase around a root needs this confidence.
const SURE: f32 = 0.6;
/// How much further than its part a phrase must lean to say more.
const SAYS_MORE: f32 = 0.05;
/// A phrase is the set form of its part if it has this share of the part's posts, and leans at
/// most `NO_WEAKER` less.
const COLLOCATION: f32 = 0.03;
const NO_WEAKER: f32 = 0.15;
/// A phrase may be a fragment in this share of those uses, as the parser errs too.
const MOST_AS_FRAGMENT: f32 = 0.6;
/// A longer phrase with this share of its posts takes the place of a run.
const MOST_POSTS: f32 = 0.7;
/// A word is a commonplace above this commonness, and a subject in over this share of the posts.
const COMMONEST: f32 = 4.0;
const MOST_OF_THE_CORPUS: f32 = 0.03;
/// A word that no list has must lean this far to count as an opinion.
const WEAKEST_EXPRESSION: f32 = 0.3;
/// A run with less merit is a mere subject or a filler.
const LEAST_MERIT: f32 = 0.018;

#[derive(Clone, Copy)]
pub(crate) struct Chosen {
    pub node: NodeId,
    pub kind: Kind,
    /// For what the default method found in the posts.
    pub merit: Option<f32>,
}

impl Chosen {
    pub fn expression(node: NodeId) -> Self {
        Self { node, kind: Kind::Expression, merit: None }
    }
}

pub(crate) fn choose(
    solved: Solved<'_>,
    nodes: impl Iterator<Item = NodeId>,
    settings: &Settings,
) -> Vec<Chosen> {
    let candidates = solved.candidates;
    let is_opinion =
        |node: NodeId| candidates.roots.get(node.index()).is_some_and(|root| root.sense.opinion);
    // Phrases such as "as well" are roots only to silence their words.
    let only_looks_polar = |node: NodeId| {
        candidates
            .roots
            .get(node.index())
            .is_some_and(|root| root.sense.value == 0.0 && !root.is_learned)
    };
    let passing =
        nodes.filter(|&node| solved.passes_filters(node, settings) && !only_looks_polar(node));
    let is_discovery =
        |node: NodeId| !candidates.nodes[node.index()].has_prior() || candidates.is_learned(node);
    let (opinions, mut others): (Vec<NodeId>, Vec<NodeId>) =
        passing.partition(|&node| is_opinion(node) && !is_discovery(node));
    let is_worth = parallel::map_indices(others.len(), |it| is_worth_a_vote(solved, others[it]));
    others = others.into_iter().zip(is_worth).filter(|it| it.1).map(|it| it.0).collect();
    let examples = solved.examples(&others, USES);
    let chosen = parallel::map_indices(others.len(), |index| {
        let (node, examples) = (others[index], &examples[index]);
        let merit = is_discovery(node).then(|| Merit::of(solved, node, examples));
        let has_merit = |kind: &Kind| {
            let is_root = node.index() < candidates.roots.len();
            is_root || merit.is_none_or(|it| it.chance(*kind) >= LEAST_MERIT)
        };
        let kind = match is_opinion(node) {
            true => Kind::Expression,
            // One that lacks merit as either kind is spared the parser.
            false if ![Kind::Expression, Kind::Cue].iter().any(has_merit) => return None,
            false => kind(solved, node, examples).filter(has_merit)?,
        };
        Some(Chosen { node, kind, merit: merit.map(|it| it.chance(kind)) })
    });
    opinions.into_iter().map(Chosen::expression).chain(chosen.into_iter().flatten()).collect()
}

fn is_worth_a_vote(solved: Solved<'_>, node: NodeId) -> bool {
    let Some(example) = solved.candidates.nodes[node.index()].example else { return false };
    let has_prior = solved.candidates.nodes[node.index()].has_prior();
    example.usage.is_root()
        || (!has_prior || solved.confidence(node) >= SURE)
            && !is_a_commonplace(solved, example)
            && !spells_a_name(solved, example)
            && says_more_than_its_parts(solved, example)
}

/// One of the commonest words of the language, or of this corpus, says nothing alone: "able", "app".
fn is_a_commonplace(solved: Solved<'_>, example: Example) -> bool {
    let tokens = solved.tokens;
    let token = &tokens.of(example.document)[example.usage.range().start];
    is_the_subject(solved, example, Tag::Noun)
        || example.usage.length() == 1 && tokens.vocabulary[token].commonness > COMMONEST
}

/// Whether it is one word with this `tag`, in so many posts that they must be about it.
fn is_the_subject(solved: Solved<'_>, Example { document, usage }: Example, tag: Tag) -> bool {
    !usage.is_root()
        && matches!(solved.tokens.of(document)[usage.range()], [word] if word.tag == tag)
        && solved.share_of_posts(usage.node) > MOST_OF_THE_CORPUS
}

/// A phrase does if it, or its company, leans clearly further than each part that could stand
/// alone, or if it is the set form in which that part is used: "highly recommend".
fn says_more_than_its_parts(solved: Solved<'_>, Example { document, usage }: Example) -> bool {
    let Solved { candidates, polarities, .. } = solved;
    let sign = solved.strength(usage.node).signum();
    let lead = |values: &[f32], part: &Use| {
        sign * (values[usage.node.index()] - values[part.node.index()])
    };
    let posts = |usage: &Use| candidates.nodes[usage.node.index()].posts as f32;
    let is_part = |part: &&Use| {
        usage.holds(**part)
            && part.length() < usage.length()
            && (part.is_root() || has_clean_edges(solved, Example { document, usage: **part }))
    };
    candidates.uses.row(document).iter().filter(is_part).all(|part| {
        let mut most = lead(&polarities.company, part);
        if !candidates.is_faint(part.node) {
            most = most.max(lead(&polarities.strengths, part));
        }
        let lead = most;
        lead >= SAYS_MORE || lead > -NO_WEAKER && posts(&usage) >= COLLOCATION * posts(part)
    })
}

/// "Sky line", where the corpus has the name "Skyline".
fn spells_a_name(Solved { tokens, .. }: Solved<'_>, Example { document, usage }: Example) -> bool {
    let (words, vocabulary) = (&tokens.of(document)[usage.range()], &tokens.vocabulary);
    let joined: String = words.iter().map(|token| vocabulary.form(token.word)).collect();
    let is_plain = words
        .iter()
        .all(|token| vocabulary[token].role == Role::Content && vocabulary[token].sense.is_none());
    is_plain
        && vocabulary
            .find(vocabulary.language(words[0].word), &joined)
            .is_some_and(|word| tokens.is_name(word))
}

fn has_clean_edges(solved: Solved<'_>, Example { document, usage }: Example) -> bool {
    let words = &solved.tokens.of(document)[usage.range()];
    solved.tokens.language_of(&words[0]).has_clean_edges(words, &solved.tokens.vocabulary)
}

/// Whether a use lies in a longer phrase that has most of its posts: "developer" in "developer options".
fn is_piece(Solved { candidates, .. }: Solved<'_>, Example { document, usage }: Example) -> bool {
    let node = |usage: &Use| &candidates.nodes[usage.node.index()];
    candidates.runs_near(Example { document, usage }).iter().any(|whole| {
        whole.holds(usage)
            && whole.length() > usage.length()
            && !candidates.is_faint(whole.node)
            && node(whole).posts as f32 >= MOST_POSTS * node(&usage).posts as f32
    })
}

/// `None` for a fragment.
fn kind(solved: Solved<'_>, node: NodeId, examples: &[Example]) -> Option<Kind> {
    let Solved { tokens, candidates, .. } = solved;
    let first = *examples.first()?;
    let is_phrase = first.usage.length() > 1;
    if is_phrase && first.usage.is_root() {
        return Some(Kind::Cue);
    }
    let shape = |&Example { document, usage }: &Example| {
        let (post, range) = (tokens.of(document), usage.range());
        let language = tokens.language_of(&post[range.start]);
        if !is_phrase {
            return language.shape(post, range, &tokens.vocabulary);
        }
        let (start, sentence) = tokens.parsed_sentence(document, range.start);
        language.shape(&sentence, range.start - start..range.end - start, &tokens.vocabulary)
    };
    let voters = &examples[..examples.len().min(if is_phrase { VOTERS } else { USES })];
    let strength = solved.strength(node);
    let states_opinion = |root: &Use| {
        // To deny something good or bad is to take a view: "not resolved".
        (candidates.roots[root.node.index()].sense.opinion || root.negated())
            && (solved.strength(root.node) * strength > 0.0) != root.negated()
    };
    let holds_opinion = candidates.roots_inside(first).iter().any(states_opinion);
    let most_fragments = (MOST_AS_FRAGMENT * voters.len() as f32) as usize;
    let (mut whole, mut judgements) = (0, 0);
    for (asked, shape) in (1..).zip(voters.iter().map(shape)) {
        whole += usize::from(shape != Shape::Fragment);
        judgements += usize::from(shape == Shape::Judgement);
        if asked - whole > most_fragments && !first.usage.is_root() {
            return None;
        }
        // Parsing is dear, and no further vote could change its kind.
        if is_phrase && holds_opinion && whole + most_fragments >= voters.len() {
            break;
        }
    }
    let is_symbol = tokens.vocabulary[&tokens.of(first.document)[first.usage.range().start]].role
        == Role::Symbol;
    let is_judgement = 3 * judgements >= voters.len()
        && (judgements >= 2 || is_symbol)
        && strength.abs() >= WEAKEST_EXPRESSION;
    let mut wholes = examples.iter().filter(|&&it| !is_piece(solved, it));
    let mut is_mostly_a_piece = || wholes.nth((examples.len() - 1) / 2).is_none();
    if is_judgement && !is_phrase {
        Some(Kind::Expression)
    } else if !first.usage.is_root() && is_mostly_a_piece() {
        None
    } else if is_judgement || holds_opinion {
        Some(Kind::Expression)
    } else {
        // An adjective that nobody grades only names the subject: "mobile banking".
        (!is_the_subject(solved, first, Tag::Adjective)).then_some(Kind::Cue)
    }
}
