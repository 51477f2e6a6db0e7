//! Turns the chosen candidates into a lexicon: spelled, measured and ordered.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Lexicon;
use crate::base::view::{Edge, Entry, EntryId, Kind, Origin, Polarity};
use crate::base::{Corpus, Settings, parallel};
use crate::language::Flags;
use crate::reading::Tokens;
use crate::reading::targets::Documents;
use crate::stages::candidates::{Candidates, Example, FAINT, NodeId, squeeze};
use crate::stages::relations::Networks;
use crate::stages::solve::Polarities;

/// Spellings are counted over this many uses.
const SPELLING_SAMPLE: usize = 40;
/// A frame such as "shame on" is open-ended in this share of its uses, and tells only `OF_A_FRAME`
/// as much as a whole phrase.
const MOSTLY: f32 = 0.85;
const OF_A_FRAME: f32 = 0.25;
const MOST_VARIANTS: usize = 8;
/// A prior is as sure as this much evidence from the corpus.
const PRIOR_EVIDENCE: f32 = 10.0;
/// A phrase is rarer than its words, and says more.
const PHRASE_BONUS: f32 = 1.25;

/// A solved problem, with all that is needed to describe its candidates.
#[derive(Clone, Copy)]
pub(crate) struct Solved<'a> {
    pub corpus: &'a Corpus,
    pub documents: &'a Documents,
    pub tokens: &'a Tokens,
    pub candidates: &'a Candidates,
    pub polarities: &'a Polarities,
}

/// A lexicon, and which node each entry is.
pub(crate) struct Listing {
    pub lexicon: Lexicon,
    /// By node.
    pub entry_of: Vec<Option<EntryId>>,
}

impl Solved<'_> {
    pub fn strength(&self, node: NodeId) -> f32 {
        self.polarities.strengths[node.index()]
    }

    /// Chen's two filters. A set phrase counts as one word, and what the user pinned always passes.
    pub fn passes_filters(&self, id: NodeId, settings: &Settings) -> bool {
        let node = &self.candidates.nodes[id.index()];
        let probability = (1.0 + self.strength(id).abs()) / 2.0;
        let words = node
            .example
            .filter(|example| !example.usage.is_root())
            .map_or(1, |example| example.usage.length());
        node.fixed == Some(Origin::Corrected)
            || node.posts > 0
                && probability > settings.tau
                && probability * node.posts as f32 / words as f32 >= settings.sigma
    }

    /// How likely its sign is to be no accident, were each unit of evidence an independent vote.
    pub fn confidence(&self, id: NodeId) -> f32 {
        let (node, strength) = (&self.candidates.nodes[id.index()], self.strength(id));
        let prior_agrees = node.has_prior() && node.prior * strength > 0.0;
        let evidence =
            self.polarities.evidence[id.index()] + if prior_agrees { PRIOR_EVIDENCE } else { 0.0 };
        if node.fixed.is_some() { 1.0 } else { libm::erff(strength.abs() * evidence.sqrt() / 2.0) }
    }

    /// Up to `most` uses of each of `nodes`, from posts that were learned from where there are any.
    pub fn examples(&self, nodes: &[NodeId], most: usize) -> Vec<Vec<Example>> {
        let mut place = vec![u32::MAX; self.candidates.nodes.len()];
        (0..).zip(nodes).for_each(|(index, node)| place[node.index()] = index);
        let mut examples = vec![Vec::new(); nodes.len()];
        for document in self.tokens.learned() {
            for &usage in self.candidates.uses.row(document) {
                if let Some(list) = examples.get_mut(place[usage.node.index()] as usize) {
                    list.push(Example { document, usage });
                    if list.len() == most {
                        place[usage.node.index()] = u32::MAX;
                    }
                }
            }
        }
        for (list, node) in examples.iter_mut().zip(nodes).filter(|(list, _)| list.is_empty()) {
            list.extend(self.candidates.nodes[node.index()].example);
        }
        examples
    }

    /// Where two candidates are written alike, the first is listed.
    pub fn list(&self, chosen: &[(NodeId, Kind)]) -> Listing {
        let nodes: Vec<NodeId> = chosen.iter().map(|&(node, _)| node).collect();
        let examples = self.examples(&nodes, SPELLING_SAMPLE);
        let mut entries = parallel::map_indices(chosen.len(), |index| {
            let (node, kind) = chosen[index];
            let entry = self.entry(node, kind, &examples[index]);
            (node, self.telling(node, &entry, &examples[index]), entry)
        });
        let (mut forms, mut spellings) = (FxHashSet::default(), FxHashSet::default());
        entries.retain(|(_, _, entry)| {
            forms.insert(entry.normal_form.clone()) && spellings.insert(entry.expression.clone())
        });
        entries.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut entry_of = vec![None; self.candidates.nodes.len()];
        (0..).zip(&entries).for_each(|(id, (node, ..))| entry_of[node.index()] = Some(EntryId(id)));
        Listing {
            lexicon: Lexicon { entries: entries.into_iter().map(|(.., entry)| entry).collect() },
            entry_of,
        }
    }

    fn entry(&self, id: NodeId, kind: Kind, examples: &[Example]) -> Entry {
        let (node, strength) = (&self.candidates.nodes[id.index()], self.strength(id));
        let normal_form = self.candidates.normal_form(id, self.tokens);
        let is_shifted = self.candidates.roots.get(id.index()).is_some_and(|root| root.is_shifted);
        let mut spellings = self.spellings(examples, &normal_form).into_iter();
        let pinned =
            self.candidates.roots.get(id.index()).filter(|_| node.fixed == Some(Origin::Corrected));
        let prior = pinned.map_or(node.prior, |root| squeeze(root.prior_value()));
        let as_probability = |strength: f32| ((1.0 + strength) * 5e3).round() / 1e4;
        Entry {
            expression: spellings.next().unwrap_or_else(|| normal_form.clone()),
            variants: spellings.take(MOST_VARIANTS).collect(),
            normal_form,
            kind,
            polarity: Polarity::of(strength),
            probability: as_probability(strength),
            prior: (prior.abs() > FAINT).then(|| as_probability(prior)),
            origin: node.fixed.unwrap_or(match node.has_prior() {
                false => Origin::Discovered,
                true if is_shifted || node.prior * strength < 0.0 => Origin::Flipped,
                true => Origin::Prior,
            }),
            posts: node.posts,
            confidence: (self.confidence(id) * 1e3).round() / 1e3,
        }
    }

    /// The normal form if anyone writes it so, and then the commonest. A gap in a set phrase that a
    /// name fills is left open.
    fn spellings(&self, examples: &[Example], normal_form: &str) -> Vec<String> {
        let mut counts: FxHashMap<String, u32> = FxHashMap::default();
        for &Example { document, usage } in examples {
            let post = self.tokens.of(document);
            let words = &post[usage.range()];
            if !words.iter().any(|token| {
                self.tokens.is_name(token.word)
                    || token.is(Flags::SILENT)
                    || !self.tokens.vocabulary[token].role.is_word()
                        && !self.tokens.vocabulary[token].role.is_punctuation()
            }) {
                let text = self.documents.text(document, self.corpus);
                let written = match words.iter().any(|token| token.is(Flags::IN_HASHTAG))
                    && words.len() > 1
                {
                    true => self.tokens.vocabulary.normal_form(words),
                    false => self.tokens.language_of(&words[0]).written(
                        text,
                        words,
                        &self.tokens.vocabulary,
                    ),
                };
                *counts.entry(written).or_default() += 1;
            }
        }
        let mut spellings: Vec<_> = counts.into_iter().collect();
        // A normal form that lacks its particles gets no preference.
        let is_standard = |spelling: &str| {
            spelling == normal_form && !spelling.contains(crate::language::writing::may_be_ending)
        };
        spellings.sort_unstable_by(|a, b| {
            (is_standard(&b.0), b.1, &a.0).cmp(&(is_standard(&a.0), a.1, &b.0))
        });
        spellings.into_iter().map(|(spelling, _)| spelling).collect()
    }

    /// Strong, sure and frequent entries tell most, and a phrase more than a word. A cue is only as
    /// strong as its company in this corpus, and an expression is doubted if its company disagrees.
    fn telling(&self, node: NodeId, entry: &Entry, examples: &[Example]) -> f32 {
        let strength = self.strength(node);
        let company = self.polarities.company[node.index()] * strength.signum();
        let strength = match entry.kind {
            Kind::Cue => company.min(strength.abs()).max(0.01),
            Kind::Expression => strength.abs() * (0.5 + 2.5 * company).clamp(0.25, 1.0),
        };
        let bonus = if entry.normal_form.contains(' ') { PHRASE_BONUS } else { 1.0 };
        let is_open_ended = |example: &&Example| {
            let (post, range) = (self.tokens.of(example.document), example.usage.range());
            self.tokens.language_of(&post[range.start]).is_open_ended(
                post,
                range,
                &self.tokens.vocabulary,
            )
        };
        let is_frame =
            examples.iter().filter(is_open_ended).count() as f32 > MOSTLY * examples.len() as f32;
        let bonus = if is_frame { OF_A_FRAME } else { bonus };
        strength * entry.confidence * libm::logf(1.0 + entry.posts as f32) * bonus
    }
}

impl Listing {
    /// By node.
    pub fn kinds(&self) -> Vec<Option<Kind>> {
        self.entry_of.iter().map(|&entry| Some(self.lexicon[entry?].kind)).collect()
    }

    /// Adds the entries of `more`, which lists other nodes, at the end.
    pub fn append(&mut self, more: Self) {
        let offset = self.lexicon.entries.len() as u32;
        for (entry, added) in self.entry_of.iter_mut().zip(more.entry_of) {
            *entry = entry.or(added.map(|added| EntryId(offset + added.0)));
        }
        self.lexicon.entries.extend(more.lexicon.entries);
    }

    /// The links between listed entries, heaviest first.
    pub fn edges(&self, networks: Networks) -> Vec<Edge> {
        let edge = |link: &crate::stages::relations::Link| {
            let (a, b) = (self.entry_of[link.a.index()]?, self.entry_of[link.b.index()]?);
            Some(Edge {
                a: a.min(b),
                b: a.max(b),
                relation: link.relation(),
                weight: link.weight.abs(),
            })
        };
        let mut edges: Vec<Edge> = networks.links().filter_map(edge).collect();
        edges.sort_unstable_by_key(|edge| {
            (Reverse(edge.weight.to_bits()), edge.a, edge.b, edge.relation)
        });
        edges
    }
}
