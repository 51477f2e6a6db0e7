//! Which listed opinions stand where an entry stands: the evidence of its slots, in plain words.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::base::DocumentId;
use crate::base::view::{EntryId, Kind, Origin, SharedSlot, SlotEvidence};
use crate::language::{Flags, Role, Token, WordId};
use crate::study::analysis::Analysis;

const SLOTS_SHOWN: usize = 4;
const PEERS_SHOWN: usize = 4;
/// A slot is shown if opinions of the entry's sign are this share of what else fills it.
const LEAST_SHARE: f32 = 0.15;
/// Added to what fills a slot, so that one met once is not taken for sure.
const SPARE_FILLERS: f32 = 2.0;

/// The two words before a gap and the two after it, of which a slot holds any two side by side.
type Frame = [Option<WordId>; 4];

#[derive(Default)]
struct Fillers {
    own: Vec<DocumentId>,
    words: u32,
    peers: BTreeMap<EntryId, u32>,
}

impl Fillers {
    /// Of the other words in this slot, the share that are its peers.
    fn share(&self) -> f32 {
        let peers = self.peers.values().sum::<u32>() as f32;
        peers / ((self.words as f32).max(peers) + SPARE_FILLERS)
    }

    fn weight(&self) -> f32 {
        self.share() * (self.own.len() as f32).sqrt()
    }
}

impl Analysis {
    /// Empty unless the posts taught its polarity, and it shares slots with listed opinions.
    pub(super) fn slot_evidence(&self, id: EntryId) -> SlotEvidence {
        if !matches!(self.lexicon[id].origin, Origin::Discovered | Origin::Flipped) {
            return SlotEvidence::default();
        }
        let mut slots: Vec<_> =
            self.fillers(id).into_iter().filter(|it| it.1.share() >= LEAST_SHARE).collect();
        slots.sort_by(|a, b| b.1.weight().total_cmp(&a.1.weight()).then(a.0.cmp(&b.0)));
        let mut peers: BTreeMap<EntryId, f32> = BTreeMap::new();
        for (_, fillers) in &slots {
            for (&peer, &uses) in &fillers.peers {
                *peers.entry(peer).or_default() += fillers.weight() * (uses as f32).sqrt();
            }
        }
        let mut peers: Vec<_> = peers.into_iter().collect();
        peers.sort_by(|a, b| b.1.total_cmp(&a.1));
        SlotEvidence {
            peers: peers
                .iter()
                .take(PEERS_SHOWN)
                .map(|&(peer, _)| self.lexicon[peer].clone())
                .collect(),
            slots: slots
                .iter()
                .take(SLOTS_SHOWN)
                .map(|(frame, it)| self.shared(frame, it))
                .collect(),
        }
    }

    fn fillers(&self, id: EntryId) -> FxHashMap<Frame, Fillers> {
        let Self { tokens, learned, lexicon, .. } = self;
        let entry_of = |node: crate::stages::candidates::NodeId| learned.entry_of[node.index()];
        let mut slots: FxHashMap<Frame, Fillers> = FxHashMap::default();
        for document in tokens.learned() {
            let uses = learned.candidates.uses.row(document).iter();
            for usage in uses.filter(|it| entry_of(it.node) == Some(id) && !it.negated()) {
                for frame in self.frames(tokens.of(document), usage.range()) {
                    slots.entry(frame).or_default().own.push(document);
                }
            }
        }
        let mut is_beside = vec![false; tokens.vocabulary.len()];
        slots
            .keys()
            .flat_map(|it| [it[1], it[2]])
            .flatten()
            .for_each(|it| is_beside[it.index()] = true);
        let is_peer = |&peer: &EntryId| {
            let entry = &lexicon[peer];
            (entry.kind, entry.polarity) == (Kind::Expression, lexicon[id].polarity)
                && matches!(entry.origin, Origin::Seed | Origin::Prior | Origin::Corrected)
        };
        for document in tokens.learned() {
            let (post, (roots, _)) = (tokens.of(document), learned.candidates.uses_in(document));
            let is_beside = |at: usize| post.get(at).is_some_and(|it| is_beside[it.word.index()]);
            for at in
                (0..post.len()).filter(|&at| is_beside(at.wrapping_sub(1)) || is_beside(at + 1))
            {
                let root =
                    roots.binary_search_by_key(&at, |root| root.range().start).map(|it| roots[it]);
                let entry = root
                    .ok()
                    .filter(|it| it.length() == 1 && !it.negated())
                    .and_then(|it| entry_of(it.node));
                if entry == Some(id) || tokens.vocabulary[&post[at]].role != Role::Content {
                    continue;
                }
                for frame in self.frames(post, at..at + 1) {
                    let Some(fillers) = slots.get_mut(&frame) else { continue };
                    fillers.words += 1;
                    entry
                        .filter(is_peer)
                        .inspect(|&peer| *fillers.peers.entry(peer).or_default() += 1);
                }
            }
        }
        slots
    }

    /// None holds a name.
    fn frames(&self, post: &[Token], gap: Range<usize>) -> impl Iterator<Item = Frame> + use<> {
        let word = |at: usize| {
            let token =
                post.get(at).filter(|it| !it.is(Flags::SILENT) && !self.tokens.is_name(it.word))?;
            let role = self.tokens.vocabulary[token].role;
            (role.is_word() || role.is_punctuation()).then_some(token.word)
        };
        let [a, b, c, d] =
            [gap.start.wrapping_sub(2), gap.start.wrapping_sub(1), gap.end, gap.end + 1].map(word);
        let frames = [[a, b, None, None], [None, b, c, None], [None, None, c, d]];
        frames.into_iter().filter(|frame| frame.iter().flatten().count() == 2)
    }

    fn shared(&self, frame: &Frame, fillers: &Fillers) -> SharedSlot {
        let text = |words: &[Option<WordId>]| {
            let forms = words.iter().flatten().map(|&word| self.tokens.vocabulary.form(word));
            forms.collect::<Vec<_>>().join(" ")
        };
        let mut peers: Vec<_> = fillers.peers.iter().collect();
        peers.sort_by_key(|&(_, uses)| Reverse(uses));
        SharedSlot {
            before: text(&frame[..2]),
            after: text(&frame[2..]),
            uses: fillers.own.len() as u32,
            post: self.documents[fillers.own[0]].post,
            peers: peers
                .iter()
                .take(PEERS_SHOWN)
                .map(|&(&it, _)| self.lexicon[it].expression.clone())
                .collect(),
        }
    }
}
