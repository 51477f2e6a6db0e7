//! Picks what was learned, each with the entries that it was learned from.

use super::choose::{Chosen, balanced};
use crate::base::view::{Edge, Entry, EntryId, Frame, Origin, Relation};

/// Of the entries that a learned one was learned from, so many are drawn.
const TEACHERS: usize = 2;
/// Fewer learned entries than this make no picture.
const FEWEST_LEARNED: usize = 3;

impl Chosen {
    /// Adds what was learned, each with its teachers, unless there is too little of it.
    pub fn add_learned(&mut self, entries: &[Entry], edges: &[&Edge]) -> bool {
        let teachers = teachers(entries, edges);
        let mut learned = balanced(entries, |id| !teachers[id.index()].is_empty());
        // The user's own rulings first, and then some of what the posts reversed, which is rare.
        let mut flipped = 0;
        learned.sort_by_cached_key(|id| {
            let origin = entries[id.index()].origin;
            flipped += usize::from(origin == Origin::Flipped);
            let is_early = origin == Origin::Flipped && flipped <= self.room / 10;
            (origin != Origin::Corrected, !is_early)
        });
        if learned.len() < FEWEST_LEARNED {
            return false;
        }
        for id in learned {
            let own = &teachers[id.index()];
            let all = std::iter::once(&id).chain(own);
            let fits =
                self.ids.len() + all.clone().filter(|&&it| !self.has(it)).count() <= self.room;
            // Where room is short, "hold" adds nothing to "on hold".
            let is_echo = || {
                let mut drawn = self.ids.iter().map(|it| &entries[it.index()]);
                self.room <= Frame::Wide.capacity() as usize
                    && drawn.any(|other| is_learned(other) && echo(other, &entries[id.index()]))
            };
            if fits
                && (self.has(id) || entries[id.index()].origin == Origin::Corrected || !is_echo())
            {
                all.for_each(|&it| self.add(it));
                self.lessons.extend(own.iter().map(|&it| [id.min(it), id.max(it)]));
            }
        }
        true
    }
}

pub fn is_learned(entry: &Entry) -> bool {
    matches!(entry.origin, Origin::Discovered | Origin::Flipped | Origin::Corrected)
}

/// Whether two entries agree, and all the words of one are in the other.
fn echo(a: &Entry, b: &Entry) -> bool {
    let holds = |outer: &Entry, inner: &Entry| {
        inner.normal_form.split(' ').all(|word| outer.normal_form.split(' ').any(|it| it == word))
    };
    a.polarity == b.polarity && (holds(a, b) || holds(b, a))
}

/// For each learned entry, the known ones that pull it hardest towards its polarity. Weight is
/// discounted by how common the teacher is, or everything would be learned from “good” and “bad”.
fn teachers(entries: &[Entry], edges: &[&Edge]) -> Vec<Vec<EntryId>> {
    let mut pulls = vec![Vec::new(); entries.len()];
    for edge in edges {
        for (pupil, teacher) in [(edge.a, edge.b), (edge.b, edge.a)] {
            let [own, known] = [pupil, teacher].map(|id| &entries[id.index()]);
            let agrees =
                (own.polarity == known.polarity) == (edge.relation == Relation::Consistent);
            if is_learned(own) && !is_learned(known) && (agrees || own.origin == Origin::Corrected)
            {
                let commonness = (known.posts.max(1) as f32).sqrt();
                pulls[pupil.index()].push((edge.weight / commonness.sqrt(), teacher));
            }
        }
    }
    let hardest = |mut pulls: Vec<(f32, EntryId)>| {
        pulls.sort_by(|a, b| b.0.total_cmp(&a.0));
        pulls.into_iter().take(TEACHERS).map(|(_, teacher)| teacher).collect()
    };
    pulls.into_iter().map(hardest).collect()
}
