//! Turns the chosen candidates into a lexicon: spelled, measured and ordered.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::order::telling;
use super::{Chosen, Lexicon, as_probability};
use crate::base::view::{Edge, Entry, EntryId, Kind, Origin, Polarity};
use crate::base::{Corpus, DocumentIds, Settings, parallel};
use crate::language::Flags;
use crate::reading::Tokens;
use crate::reading::targets::Documents;
use crate::stages::candidates::{Candidates, Example, FAINT, NodeId, squeeze};
use crate::stages::prior::Prior;
use crate::stages::relations::Networks;
use crate::stages::solve::Polarities;

/// Spellings are counted over this many uses.
const SPELLING_SAMPLE: usize = 40;
const MOST_VARIANTS: usize = 8;
/// A prior is as sure as this much evidence from the corpus.
const PRIOR_EVIDENCE: f32 = 10.0;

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

    /// In a small corpus, it is the share of a thousand.
    pub(super) fn share_of_posts(&self, node: NodeId) -> f32 {
        self.candidates.nodes[node.index()].posts as f32
            / self.candidates.learned_from.max(1000) as f32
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
        let in_shard = |documents: Range<usize>| {
            let mut place = vec![u32::MAX; self.candidates.nodes.len()];
            (0..).zip(nodes).for_each(|(index, node)| place[node.index()] = index);
            let mut examples = vec![Vec::new(); nodes.len()];
            let learned = DocumentIds::new(documents).filter(|&it| self.tokens.is_learned(it));
            parallel::in_turn(learned, |document| {
                for &usage in self.candidates.uses.row(document) {
                    if let Some(list) = examples.get_mut(place[usage.node.index()] as usize) {
                        list.push(Example { document, usage });
                        if list.len() == most {
                            place[usage.node.index()] = u32::MAX;
                        }
                    }
                }
            });
            examples
        };
        let shards = parallel::shard_per_thread(self.tokens.len());
        let mut shards = parallel::map(shards, in_shard).into_iter();
        let mut examples = shards.next().unwrap_or_default();
        for (list, more) in shards.flat_map(|it| it.into_iter().enumerate()) {
            let room = most - examples[list].len();
            examples[list].extend(more.into_iter().take(room));
        }
        for (list, node) in examples.iter_mut().zip(nodes).filter(|(list, _)| list.is_empty()) {
            list.extend(self.candidates.nodes[node.index()].example);
        }
        examples
    }

    /// Where two candidates are written alike, the first is listed.
    pub fn list(&self, chosen: &[Chosen]) -> Listing {
        let nodes: Vec<NodeId> = chosen.iter().map(|it| it.node).collect();
        let examples = self.examples(&nodes, SPELLING_SAMPLE);
        let mut entries = parallel::map_indices(chosen.len(), |index| {
            let Chosen { node, kind, .. } = chosen[index];
            let entry = self.entry(node, kind, &examples[index]);
            (node, telling(*self, chosen[index], &entry, &examples[index]), entry)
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

    /// Words that are in no network, and only have a built-in value that is too faint to list.
    pub fn list_faint(&self, nodes: &[NodeId], prior: &Prior) -> Vec<Entry> {
        let examples = self.examples(nodes, SPELLING_SAMPLE);
        parallel::map_indices(nodes.len(), |index| {
            let entry = self.entry(nodes[index], Kind::Cue, &examples[index]);
            let value =
                match (self.candidates.roots.get(nodes[index].index()), examples[index].first()) {
                    (Some(root), _) => root.sense.value,
                    (None, Some(it)) => {
                        prior.leaning(self.tokens.of(it.document)[it.usage.range().start].word)
                    }
                    (None, None) => 0.0,
                };
            let (polarity, probability) = (Polarity::of(value), as_probability(squeeze(value)));
            Entry {
                origin: Origin::Prior,
                polarity,
                probability,
                prior: Some(probability),
                ..entry
            }
        })
    }

    fn entry(&self, id: NodeId, kind: Kind, examples: &[Example]) -> Entry {
        let (node, strength) = (&self.candidates.nodes[id.index()], self.strength(id));
        let normal_form = self.candidates.normal_form(id, self.tokens);
        let root = self.candidates.roots.get(id.index());
        let is_shifted = root.is_some_and(|root| root.is_shifted);
        let mut spellings = self.spellings(examples, &normal_form).into_iter();
        let overruled = root.filter(|root| root.is_corrected() || root.is_learned);
        let prior = overruled.map_or(node.prior, |root| squeeze(root.prior_value()));
        Entry {
            expression: spellings.next().unwrap_or_else(|| normal_form.clone()),
            variants: spellings.take(MOST_VARIANTS).collect(),
            normal_form,
            kind,
            polarity: Polarity::of(strength),
            probability: as_probability(strength),
            prior: (prior.abs() > FAINT).then(|| as_probability(prior)),
            origin: node.fixed.unwrap_or(match prior.abs() > FAINT {
                false => Origin::Discovered,
                true if is_shifted || prior * strength < 0.0 => Origin::Flipped,
                true => Origin::Prior,
            }),
            posts: node.posts,
            confidence: (self.confidence(id) * 1e3).round() / 1e3,
            groups: Vec::new(),
        }
    }

    /// The normal form if anyone writes it so, and then the commonest. A gap in a set phrase that a
    /// name fills is left open.
    fn spellings(&self, examples: &[Example], normal_form: &str) -> Vec<String> {
        let mut counts: FxHashMap<String, u32> = FxHashMap::default();
        // All are touched first, so that their waits for memory overlap.
        let fetch = |it: &Example| {
            (
                &self.tokens.of(it.document)[it.usage.range()],
                self.documents.text(it.document, self.corpus),
            )
        };
        let examples: Vec<_> = examples.iter().map(fetch).collect();
        for (words, text) in &examples {
            std::hint::black_box(text.as_bytes().get(words[0].span().start as usize).copied());
        }
        for (words, text) in examples {
            if !words.iter().any(|token| {
                self.tokens.is_name(token.word)
                    || token.is(Flags::SILENT)
                    || !self.tokens.vocabulary[token].role.is_word()
                        && !self.tokens.vocabulary[token].role.is_punctuation()
            }) {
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
}

impl Listing {
    /// By node.
    pub fn kinds(&self) -> Vec<Option<Kind>> {
        self.entry_of.iter().map(|&entry| Some(self.lexicon[entry?].kind)).collect()
    }

    /// Adds the entries of `more`, which lists other nodes, at the end.
    pub fn append(&mut self, more: Self) {
        let listed =
            (0..).map(NodeId).zip(&more.entry_of).filter_map(|(node, it)| Some(((*it)?, node)));
        let mut listed: Vec<_> = listed.collect();
        listed.sort_unstable();
        self.extend(listed.into_iter().map(|(_, node)| node).zip(more.lexicon.entries));
    }

    /// Lists more nodes. One that is written like an entry shares it.
    pub fn extend(&mut self, more: impl Iterator<Item = (NodeId, Entry)>) {
        let written = |entry: &Entry| [entry.expression.clone(), entry.normal_form.clone()];
        let known = self.lexicon.iter().flat_map(|(id, entry)| written(entry).map(|it| (it, id)));
        let mut ids: FxHashMap<String, EntryId> = known.collect();
        for (node, entry) in more {
            let twin = ids.get(&entry.normal_form).or(ids.get(&entry.expression)).copied();
            let id = twin.unwrap_or_else(|| {
                let id = EntryId(self.lexicon.entries.len() as u32);
                ids.extend(written(&entry).map(|it| (it, id)));
                self.lexicon.entries.push(entry);
                id
            });
            self.entry_of[node.index()] = Some(id);
        }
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
        let mut edges = Vec::new();
        parallel::in_turn(networks.parts, |part| edges.extend(part.iter().filter_map(edge)));
        parallel::sort_by_key(&mut edges, |edge| {
            (u64::from(!edge.weight.to_bits()) << 32 | u64::from(edge.a.0), edge.b, edge.relation)
        });
        edges
    }
}
