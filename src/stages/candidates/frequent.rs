//! The default method's candidates: the roots, and every frequent run of words inside a clause.
//! These need not hold a root: "on hold" holds none.

use super::runs::NONE;
use super::{Candidates, Example, FAINT, NodeId, Runs, Use, squeeze};

use crate::base::ragged::Ragged;
use crate::base::{DocumentId, parallel};
use crate::language::{Flags, Role, Token, WordId, negator_of};
use crate::reading::Tokens;
use crate::stages::prior::{Prior, Revision, reading};

pub(super) const LONGEST: usize = 4;

/// Stands for every number: "3 hours" and "4 hours" say the same.
pub(crate) const ANY_NUMBER: WordId = WordId(u32::MAX);

/// What each word is in a run; `None` for one that no run may hold.
pub(crate) struct Terms(Vec<Option<WordId>>);

impl Terms {
    pub fn new(tokens: &Tokens) -> Self {
        let term = |word: WordId| match tokens.vocabulary[word].role {
            _ if tokens.is_name(word) => None,
            Role::Number => Some(ANY_NUMBER),
            Role::Stop | Role::Question | Role::Url => Some(word),
            role => role.is_word().then_some(word),
        };
        Self(tokens.vocabulary.ids().map(term).collect())
    }

    pub fn of(&self, token: &Token) -> Option<WordId> {
        self.0[token.word.index()].filter(|_| !token.is(Flags::SILENT))
    }

    /// The terms from the first token on, as far as a run may go.
    pub fn run<'a>(&'a self, rest: &'a [Token]) -> impl Iterator<Item = WordId> + 'a {
        rest.iter().take(LONGEST).enumerate().map_while(|(at, token)| {
            self.of(token).filter(|_| at == 0 || !token.is(Flags::STARTS_CLAUSE))
        })
    }
}

/// Finds the roots of `prior`, its words with a trained weight and `runs` in every post. All but the
/// roots are faint, until their company shows otherwise.
pub(crate) fn find(tokens: &Tokens, prior: &Prior, runs: &Runs) -> Candidates {
    let finder = Finder::new(tokens, prior, runs);
    finder.candidates(Ragged::build(tokens.len(), |document, uses| finder.find(document, uses)))
}

/// The same, from the `earlier` uses of the prior that `revision` replaces.
pub(crate) fn find_again(
    tokens: &Tokens,
    prior: &Prior,
    runs: &Runs,
    (earlier, revision): (Ragged<Use>, &Revision),
) -> Candidates {
    let finder = Finder::new(tokens, prior, runs);
    let renumbered = |&usage: &Use| Use {
        node: revision.renumber(usage.node).expect("a root that changed touches its posts"),
        ..usage
    };
    finder.candidates(earlier.rebuild(|document, earlier, uses| match revision.touches(document) {
        true => finder.find(document, uses),
        false => uses.extend(earlier.iter().map(renumbered)),
    }))
}

/// Candidates that are no roots have the same order for every prior.
struct Finder<'a> {
    tokens: &'a Tokens,
    prior: &'a Prior,
    runs: &'a Runs,
    terms: Terms,
    /// By word: the number of one that has a trained weight and is no run.
    weighted: Vec<u32>,
    /// By word.
    is_grammar: Vec<bool>,
    /// The runs that the user removed.
    removed: Vec<u32>,
    /// How many candidates are no roots.
    others: usize,
}

impl<'a> Finder<'a> {
    fn new(tokens: &'a Tokens, prior: &'a Prior, runs: &'a Runs) -> Self {
        let (terms, vocabulary) = (Terms::new(tokens), &tokens.vocabulary);
        let mut is_run = vec![false; vocabulary.len()];
        runs.words().filter(|&it| it != ANY_NUMBER).for_each(|word| is_run[word.index()] = true);
        let (mut weighted, mut others) = (vec![NONE; vocabulary.len()], runs.len());
        for word in vocabulary.ids().filter(|&it| vocabulary[it].leaning != 0.0) {
            if !is_run[word.index()] {
                weighted[word.index()] =
                    if prior.leaning(word) == 0.0 { NONE } else { others as u32 };
                others += 1;
            }
        }
        let run_of = |words: &Vec<WordId>| {
            runs.find(&words.iter().map(|word| terms.0[word.index()]).collect::<Option<Vec<_>>>()?)
        };
        let removed = prior.removed.iter().filter_map(run_of).collect();
        let is_grammar = vocabulary.ids().map(|it| vocabulary[it].role == Role::Function).collect();
        Self { tokens, prior, runs, terms, weighted, is_grammar, removed, others }
    }

    /// Appends a document's uses.
    fn find(&self, document: DocumentId, uses: &mut Vec<Use>) {
        let Self { tokens, prior, runs, terms, weighted, is_grammar, removed, .. } = self;
        let post = tokens.of(document);
        let first = uses.len();
        prior.find(post, &tokens.vocabulary, uses);
        let roots_end = uses.len();
        let mut next_root = first;
        for (start, (token, &longest)) in post.iter().zip(runs.longest_in(document)).enumerate() {
            next_root += usize::from(next_root < roots_end && uses[next_root].range().end <= start);
            let mut take = |run: u32, end: usize| {
                let usage = Use::new(NodeId(prior.roots.len() as u32 + run), start..end);
                let is_bare_grammar = end == start + 1 && is_grammar[token.word.index()];
                if !is_bare_grammar
                    && stands_free(usage, post, &uses[next_root..roots_end], prior)
                    && !removed.contains(&run)
                {
                    let has_root = next_root < roots_end && uses[next_root].range().start < end;
                    uses.push(usage.with(Use::AROUND_ROOT, has_root));
                }
            };
            if longest != NONE {
                runs.up_to(longest).zip(start + 1..).for_each(|(run, end)| take(run, end));
            } else if weighted[token.word.index()] != NONE && terms.of(token) == Some(token.word) {
                take(weighted[token.word.index()], start + 1);
            }
        }
    }

    fn candidates(&self, uses: Ragged<Use>) -> Candidates {
        let Self { tokens, prior, others, .. } = *self;
        let mut candidates = Candidates::new(prior.roots.clone(), others, uses, tokens);
        let first = prior.roots.len();
        let priors = parallel::map_indices(others, |run| {
            candidates.nodes[first + run].example.map_or(0.0, |it| {
                let is_around_root = it.usage.place & Use::AROUND_ROOT != 0;
                let roots = if is_around_root { candidates.roots_inside(it) } else { &[] };
                prior_of(it, roots, tokens, prior)
            })
        });
        candidates.nodes[first..].iter_mut().zip(priors).for_each(|(it, prior)| it.prior = prior);
        candidates.faint[first..].fill(true);
        candidates
    }
}

/// What the words of a run add up to.
fn prior_of(example: Example, roots: &[Use], tokens: &Tokens, prior: &Prior) -> f32 {
    let post = tokens.of(example.document);
    let value = |root: &Use| prior.roots[root.node.index()].sense.value;
    let of_roots =
        roots.iter().map(|root| value(root) * reading(value(root), root.negated(), false));
    let is_other =
        |&at: &usize| post[at].negator == 0 && !roots.iter().any(|root| root.range().contains(&at));
    let of_others = example.usage.range().filter(is_other).map(|at| prior.leaning(post[at].word));
    let sum = of_roots.sum::<f32>() + of_others.sum::<f32>();
    // Faint weights alone are only a hint, which its company has to bear out.
    if roots.is_empty() { FAINT * libm::tanhf(sum / FAINT) } else { squeeze(sum) }
}

/// Whether a run is a use of its own: not under a negator outside it, not a root or a piece of
/// one, and not around what the user has ruled on. `roots` start at or around it.
fn stands_free(usage: Use, post: &[Token], roots: &[Use], prior: &Prior) -> bool {
    let range = usage.range();
    let allows = |root: &Use| {
        let is_corrected =
            prior.roots[root.node.index()].fixed == Some(crate::base::view::Origin::Corrected);
        usage.holds(*root) && usage.length() > root.length() && !is_corrected
    };
    range.clone().all(|at| negator_of(post, at).is_none_or(|negator| range.contains(&negator)))
        && roots.iter().take_while(|root| root.range().start < range.end).all(allows)
        && usage.emphasis(post) > 0.0
}

/// How `ANY_NUMBER` is saved. No token has this form.
const SAVED_NUMBER: &str = "#0";

/// A candidate's normal form, with all numbers made one.
pub(crate) fn saved_form(node: NodeId, candidates: &Candidates, tokens: &Tokens) -> String {
    let Some(example) =
        candidates.nodes[node.index()].example.filter(|example| !example.usage.is_root())
    else {
        return candidates.normal_form(node, tokens);
    };
    let form = |token: &Token| {
        if tokens.vocabulary[token].role == Role::Number {
            SAVED_NUMBER
        } else {
            tokens.vocabulary.form(token.word)
        }
    };
    tokens.of(example.document)[example.usage.range()]
        .iter()
        .map(form)
        .collect::<Vec<_>>()
        .join(" ")
}

/// The term for one word of a `saved_form`, if `tokens` has it.
pub(crate) fn saved_term(
    form: &str,
    language: crate::base::view::LanguageCode,
    tokens: &Tokens,
) -> Option<WordId> {
    if form == SAVED_NUMBER { Some(ANY_NUMBER) } else { tokens.vocabulary.find(language, form) }
}
