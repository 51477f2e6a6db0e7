//! Picks the entries and edges that are worth drawing.

use std::collections::BTreeSet;

use super::learned::is_learned;
use super::prune;
use crate::base::view::{
    Edge, Entry, EntryId, Kind, Network, NetworkQuery, NetworkSubject, Node, NodeEdge, NodeRole,
    Polarity, Relation,
};

/// The least share of the picture for positive expressions, negative expressions and cues.
const LEAST_PERCENT: [usize; 3] = [30, 30, 16];

pub fn choose(entries: &[Entry], edges: &[Edge], query: &NetworkQuery) -> Network {
    let find = |form: &String| {
        entries.iter().position(|entry| &entry.normal_form == form).map(|at| EntryId(at as u32))
    };
    let focus = query.focus.as_ref().and_then(find);
    let own: Vec<EntryId> = query.chosen.iter().filter_map(find).collect();
    let hidden: Vec<EntryId> = query.hidden.iter().filter_map(find).collect();
    let passes = |id: EntryId| {
        let entry = &entries[id.index()];
        focus == Some(id)
            || own.contains(&id)
            || !hidden.contains(&id)
                && entry.confidence >= query.min_confidence
                && query.kind.is_none_or(|kind| kind == entry.kind)
    };
    let asked_for =
        || edges.iter().filter(|edge| query.relation.is_none_or(|r| r == edge.relation));
    let usable: Vec<&Edge> = asked_for()
        .filter(|edge| edge.weight >= query.min_weight && passes(edge.a) && passes(edge.b))
        .collect();

    let room = query.entries.unwrap_or(query.frame.room(focus.is_some()));
    let room = (room.min(Network::MOST_NODES) as usize).max(own.len());
    let mut chosen = Chosen::new(entries.len(), room);
    let mut subject = NetworkSubject::Telling;
    focus
        .into_iter()
        .chain(own.iter().copied().filter(|_| focus.is_none()))
        .for_each(|id| chosen.add(id));
    match (focus, query.subject) {
        (Some(centre), _) => chosen.add_neighbours(centre, &usable),
        (None, NetworkSubject::Chosen) => subject = NetworkSubject::Chosen,
        // Contrasts are rare, and most entries have only chance ones.
        _ if query.relation == Some(Relation::Inconsistent) => chosen.add_heaviest(&usable),
        (None, NetworkSubject::Learned) if chosen.add_learned(entries, &usable) => {
            subject = NetworkSubject::Learned;
        }
        _ => chosen.add_most_telling(entries, &usable),
    }

    let node = |&id: &EntryId| {
        let entry = &entries[id.index()];
        let is_teacher =
            subject == NetworkSubject::Learned && !is_learned(entry) && !own.contains(&id);
        node(id, entry, if is_teacher { NodeRole::Teacher } else { NodeRole::Entry })
    };
    let nodes: Vec<Node> = chosen.ids.iter().map(node).collect();
    let mut between: Vec<NodeEdge> = usable.iter().filter_map(|edge| chosen.edge(edge)).collect();
    if !query.all_edges {
        let mut keep =
            prune::strongest(&between, &nodes, query.relation.is_none(), focus.is_some());
        if subject == NetworkSubject::Learned {
            for (keep, edge) in keep.iter_mut().zip(&between) {
                let [a, b] = edge.ends().map(|end| nodes[end].entry);
                *keep = chosen.lessons.contains(&[a.min(b), a.max(b)])
                    || *keep && (own.contains(&a) || own.contains(&b));
            }
        }
        between = prune::with_twins(between, &keep);
    }
    between.truncate(Network::MOST_EDGES as usize);
    Network {
        subject,
        nodes,
        edges: between,
        total_entries: entries.len() as u32,
        total_edges: asked_for().count() as u32,
    }
}

pub(super) fn node(id: EntryId, entry: &Entry, role: NodeRole) -> Node {
    Node {
        role,
        entry: id,
        expression: entry.expression.clone(),
        normal_form: entry.normal_form.clone(),
        polarity: entry.polarity,
        kind: entry.kind,
        origin: entry.origin,
        posts: entry.posts,
        at: [0.0; 2],
    }
}

pub(super) struct Chosen {
    pub ids: Vec<EntryId>,
    /// For each entry of the lexicon, its place in `ids`.
    places: Vec<Option<u32>>,
    pub room: usize,
    /// The ends of each edge along which something was learned, the lower first.
    pub lessons: BTreeSet<[EntryId; 2]>,
}

impl Chosen {
    fn new(entries: usize, room: usize) -> Self {
        Self { ids: Vec::new(), places: vec![None; entries], room, lessons: BTreeSet::new() }
    }

    pub fn has(&self, id: EntryId) -> bool {
        self.places[id.index()].is_some()
    }

    pub fn add(&mut self, id: EntryId) {
        if !self.has(id) && self.ids.len() < self.room {
            self.places[id.index()] = Some(self.ids.len() as u32);
            self.ids.push(id);
        }
    }

    fn edge(&self, edge: &Edge) -> Option<NodeEdge> {
        let (a, b) = (self.places[edge.a.index()]?, self.places[edge.b.index()]?);
        Some(NodeEdge { a, b, relation: edge.relation, weight: edge.weight })
    }

    fn add_neighbours(&mut self, centre: EntryId, edges: &[&Edge]) {
        for edge in edges.iter().filter(|edge| edge.a == centre || edge.b == centre) {
            self.add(edge.a);
            self.add(edge.b);
        }
    }

    fn add_heaviest(&mut self, edges: &[&Edge]) {
        for ends in edges.iter().map(|edge| [edge.a, edge.b]) {
            if self.ids.len() + ends.iter().filter(|&&end| !self.has(end)).count() <= self.room {
                ends.into_iter().for_each(|end| self.add(end));
            }
        }
    }

    /// An entry whose edges all lead out of the picture brings its heaviest partner with it.
    fn add_most_telling(&mut self, entries: &[Entry], edges: &[&Edge]) {
        let mut partners = vec![Vec::new(); entries.len()];
        for edge in edges {
            partners[edge.a.index()].push(edge.b);
            partners[edge.b.index()].push(edge.a);
        }
        for id in balanced(entries, |id| !partners[id.index()].is_empty()) {
            let partners = &partners[id.index()];
            if partners.iter().any(|&partner| self.has(partner)) {
                self.add(id);
            } else if self.ids.len() + 2 <= self.room {
                self.add(id);
                self.add(partners[0]);
            }
        }
    }
}

/// The most telling first, except that each group gets its share of any start of the list: a
/// corpus full of complaints still shows its praise, and what the complaints are about.
pub(super) fn balanced(entries: &[Entry], wanted: impl Fn(EntryId) -> bool) -> Vec<EntryId> {
    let mut groups = [Vec::new(), Vec::new(), Vec::new()];
    for (id, entry) in (0..).map(EntryId).zip(entries).filter(|&(id, _)| wanted(id)) {
        let group = match (entry.kind, entry.polarity) {
            (Kind::Expression, Polarity::Positive) => 0,
            (Kind::Expression, Polarity::Negative) => 1,
            (Kind::Cue, _) => 2,
        };
        groups[group].push(id);
    }
    let mut taken = [0; 3];
    let mut order = Vec::new();
    loop {
        let open = (0..3).filter(|&group| taken[group] < groups[group].len());
        let has_share =
            |group: usize| 100 * (taken[group] + 1) > LEAST_PERCENT[group] * order.len();
        let Some(next) = open.min_by_key(|&group| (has_share(group), groups[group][taken[group]]))
        else {
            return order;
        };
        order.push(groups[next][taken[next]]);
        taken[next] += 1;
    }
}
