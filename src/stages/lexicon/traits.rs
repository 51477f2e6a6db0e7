//! What can be seen of a discovery's wording and use. Its merit is a weighted sum of these.

use super::listing::Solved;
use crate::base::sums::times_of_commonest;
use crate::base::view::Kind;
use crate::language::syntax::Tag;
use crate::language::{Flags, Role, Token, Vocabulary, sentence_around};
use crate::stages::candidates::{Example, NodeId, Use};
use crate::stages::relations::polls::is_said_of;

/// So many uses of a candidate are looked at.
pub(crate) const USES: usize = 24;
/// A phrase whose words are all commoner than this is a filler: "don't know".
const SAYS_LITTLE: f32 = 5.0;
/// Past this share of the posts, it is a theme of its corpus: "on hold".
const COMMON: f32 = 0.002;

/// A name, and a value of about 0 to 1.
pub(crate) type Trait = (&'static str, f32);

/// One use, with what stands around it.
struct Setting<'a> {
    before: Option<&'a Token>,
    words: &'a [Token],
    after: Option<&'a Token>,
    /// The nearest roots before and after it, if they are in its sentence.
    roots: [Option<Use>; 2],
    /// It only borrows its polarity from an opinion beside it: "awful pacing".
    is_judged: bool,
    /// It only grades a good or bad thing: "acute pain".
    precedes_a_root: bool,
}

impl<'a> Setting<'a> {
    fn new(solved: Solved<'a>, Example { document, usage }: Example) -> Self {
        let (post, own) = (solved.tokens.of(document), usage.range());
        let (all, sentence) =
            (solved.candidates.uses_in(document).0, sentence_around(post, own.start));
        let (earlier, rest) = all.split_at(all.partition_point(|it| it.range().end <= own.start));
        let later = rest.iter().find(|it| !it.overlaps(usage));
        let roots = [earlier.last(), later]
            .map(|root| root.copied().filter(|it| sentence.contains(&it.range().start)));
        let judges = |&root: &Use| {
            let sense = solved.candidates.roots[root.node.index()].sense;
            sense.opinion
                && root.worth(sense.value, post) * solved.strength(usage.node) > 0.0
                && is_said_of(root, usage, post)
        };
        Self {
            before: post[..own.start].last(),
            after: post.get(own.end),
            precedes_a_root: later.is_some_and(|it| it.range().start <= own.end + 1),
            words: &post[own],
            roots,
            is_judged: roots.iter().flatten().any(judges),
        }
    }
}

/// 0 for most discoveries, and 3 for one that is in every 25th post.
pub(crate) fn prominence(solved: Solved<'_>, node: NodeId) -> f32 {
    libm::logf(solved.share_of_posts(node) / COMMON).max(0.0)
}

/// Its kind comes first. `examples` are uses of `node`, and at least one.
pub(crate) fn of(
    solved: Solved<'_>,
    node: NodeId,
    kind: Kind,
    examples: &[Example],
) -> impl Iterator<Item = Trait> + use<> {
    let (vocabulary, strength) = (&solved.tokens.vocabulary, solved.strength(node));
    let settings: Vec<_> = examples.iter().map(|&it| Setting::new(solved, it)).collect();
    let share = |count: usize| count as f32 / settings.len() as f32;
    let mut of_uses = of_its_use(&settings[0], vocabulary).map(|(name, _)| (name, 0));
    for traits in settings.iter().map(|it| of_its_use(it, vocabulary)) {
        of_uses.iter_mut().zip(traits).for_each(|(sum, (_, holds))| sum.1 += usize::from(holds));
    }
    // A piece of a quotation or of a set phrase nearly always has the same neighbours.
    let same_word = |side: fn(&Setting<'_>) -> Option<Token>| {
        let words = settings.iter().filter_map(side).filter(|it| vocabulary[it].role.is_word());
        share(times_of_commonest(words.map(|it| it.word)))
    };
    let roots = settings.iter().flat_map(|it| it.roots).flatten();
    let posts = solved.candidates.nodes[node.index()].posts as f32;
    let company = solved.polarities.company[node.index()] * strength.signum();
    let of_the_whole = [
        ("is an expression", f32::from(kind == Kind::Expression)),
        ("always", 1.0),
        ("strength", strength.abs()),
        ("company", 4.0 * company),
        ("sureness of its company", (company * posts.sqrt()).clamp(-1.0, 2.0)),
        ("is blame", f32::from(strength < 0.0)),
        ("stands in the slots of opinions", f32::from(solved.candidates.is_learned(node))),
        ("posts", libm::logf(posts.min(100.0)) / 2.0),
        ("is common here", prominence(solved, node)),
        ("is common and strong", prominence(solved, node) * strength.abs()),
        ("follows one word", same_word(|it| it.before.copied())),
        ("precedes one word", same_word(|it| it.after.copied())),
        ("goes with one root", share(times_of_commonest(roots.map(|it| it.node))).min(1.0)),
    ];
    let of_uses = of_uses.map(|(name, count)| (name, share(count)));
    let of_wording = of_its_wording(settings[0].words, strength.signum(), vocabulary);
    of_the_whole.into_iter().chain(of_wording).chain(of_uses)
}

fn of_its_wording(words: &[Token], sign: f32, vocabulary: &Vocabulary) -> [Trait; 11] {
    let content = || words.iter().filter(|&it| vocabulary[it].role == Role::Content);
    let value = |token: &Token| {
        let listed = vocabulary[token].sense.map_or(0.0, |it| it.value);
        if token.negator == 0 { listed + vocabulary[token].leaning } else { -listed }
    };
    let agreement = sign * content().map(value).sum::<f32>();
    let commonness = content().map(|it| vocabulary[it].commonness).fold(8.0, f32::min);
    let subjectivity = |token: &Token| vocabulary[token].subjectivity;
    let most_subjective = content().filter_map(subjectivity).fold(0.0, f32::max);
    let has = |test: &dyn Fn(&Token) -> bool| f32::from(words.iter().any(test));
    [
        ("its words agree", 4.0 * agreement.clamp(0.0, 0.35)),
        ("its words disagree", -8.0 * agreement.clamp(-0.2, 0.0)),
        ("subjectivity", most_subjective.sqrt()),
        ("has an unknown word", f32::from(content().any(|it| subjectivity(it).is_none()))),
        ("commonness of its rarest word", commonness / 4.0),
        ("has only the commonest words", f32::from(commonness > SAYS_LITTLE)),
        ("length", (words.len() - 1) as f32 / 2.0),
        ("has a negator", has(&|it| vocabulary[it].role == Role::Negator)),
        ("has a number", has(&|it| vocabulary[it].role == Role::Number)),
        ("has a grader", has(&|it| is_grader(it, vocabulary))),
        ("has the first person", has(&|it| vocabulary[it].is_first_person)),
    ]
}

fn is_grader(token: &Token, vocabulary: &Vocabulary) -> bool {
    matches!(vocabulary[token].role, Role::Intensifier | Role::Downtoner)
}

fn of_its_use(setting: &Setting<'_>, vocabulary: &Vocabulary) -> [(&'static str, bool); 28] {
    let &Setting { before, words, after, roots, is_judged, precedes_a_root } = setting;
    let has_tag = |token: Option<&Token>, tag: Tag| token.is_some_and(|it| it.tag == tag);
    let ends_its_clause = has_tag(after, Tag::Coordinator)
        || after.is_none_or(|it| it.is(Flags::STARTS_CLAUSE) || !vocabulary[it].role.is_word());
    let next = after.filter(|_| !ends_its_clause);
    let has_object = has_tag(next, Tag::Determiner) || has_tag(next, Tag::Pronoun);
    [
        ("is judged", is_judged),
        ("has no root in its sentence", roots == [None; 2]),
        ("is hedged", words[0].is(Flags::HEDGED)),
        ("is in a hashtag", words[0].is(Flags::IN_HASHTAG)),
        ("starts its clause", words[0].is(Flags::STARTS_CLAUSE)),
        ("ends its clause", ends_its_clause),
        ("starts with a preposition", words[0].tag == Tag::Adposition),
        ("starts with a verb", words[0].tag == Tag::Verb),
        ("ends with an adjective", has_tag(words.last(), Tag::Adjective)),
        ("ends with an adverb", has_tag(words.last(), Tag::Adverb)),
        ("ends with a noun", has_tag(words.last(), Tag::Noun)),
        ("ends with a particle", has_tag(words.last(), Tag::Adposition)),
        ("follows a grader", before.is_some_and(|it| is_grader(it, vocabulary))),
        ("follows a conjunction", has_tag(before, Tag::Coordinator)),
        ("follows an auxiliary", has_tag(before, Tag::Auxiliary)),
        ("follows a determiner", has_tag(before, Tag::Determiner)),
        ("follows a particle", has_tag(before, Tag::Particle)),
        ("precedes an auxiliary", has_tag(next, Tag::Auxiliary)),
        ("precedes an object", has_object),
        ("precedes a preposition", has_tag(next, Tag::Adposition)),
        (
            "precedes a clause",
            after.is_some_and(|it| {
                it.tag == Tag::Subordinator
                    || matches!(vocabulary[it].role, Role::Connector | Role::Hedge)
            }),
        ),
        ("precedes a root", precedes_a_root && !ends_its_clause),
        (
            "follows an adverb",
            before.is_some_and(|it| it.tag == Tag::Adverb && !is_grader(it, vocabulary)),
        ),
        ("is joined to the last word", words[0].is(Flags::JOINED)),
        ("is an order", words[0].is(Flags::STARTS_CLAUSE) && words[0].tag == Tag::Auxiliary),
        ("precedes a noun", has_tag(next, Tag::Noun)),
        ("precedes an adjective", has_tag(next, Tag::Adjective)),
        ("is joined to the next word", after.is_some_and(|it| it.is(Flags::JOINED))),
    ]
}
