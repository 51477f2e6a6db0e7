//! Picks the entries and edges that are worth drawing.

use crate::base::view::{
    Edge, Entry, EntryId, Kind, Network, NetworkQuery, Node, NodeEdge, Polarity, Relation,
};

/// The strongest edges that each node keeps in the consistency and the inconsistency network.
const EDGES_PER_NODE: [u8; 2] = [2, 1];
/// With both networks shown, one inconsistency edge is kept for this many nodes. They cross the
/// whole picture, so that a few already fill it.
const NODES_PER_CONTRAST: usize = 5;
/// What an edge counts for when the result goes against it. Those that explain the result come first.
const OVERRULED: f32 = 0.3;
/// The least share of the picture for positive expressions, negative expressions and cues.
const LEAST_PERCENT: [usize; 3] = [30, 30, 16];

pub fn choose(entries: &[Entry], edges: &[Edge], query: &NetworkQuery) -> Network {
    let focus = query.focus.as_ref().and_then(|form| {
        entries.iter().position(|entry| &entry.normal_form == form).map(|at| EntryId(at as u32))
    });
    let passes = |id: EntryId| {
        let entry = &entries[id.index()];
        focus == Some(id)
            || entry.confidence >= query.min_confidence
                && query.kind.is_none_or(|kind| kind == entry.kind)
    };
    let asked_for =
        || edges.iter().filter(|edge| query.relation.is_none_or(|r| r == edge.relation));
    let usable: Vec<&Edge> = asked_for()
        .filter(|edge| edge.weight >= query.min_weight && passes(edge.a) && passes(edge.b))
        .collect();

    let room = query.entries.unwrap_or(query.frame.room(focus.is_some()));
    let mut chosen = Chosen::new(entries.len(), room.min(Network::MOST_NODES) as usize);
    match focus {
        Some(centre) => chosen.add_neighbours(centre, &usable),
        // Contrasts are rare, and most entries have only chance ones.
        None if query.relation == Some(Relation::Inconsistent) => chosen.add_heaviest(&usable),
        None => chosen.add_most_telling(entries, &usable),
    }

    let nodes: Vec<Node> = chosen.ids.iter().map(|&id| node(id, &entries[id.index()])).collect();
    let mut between: Vec<NodeEdge> = usable.iter().filter_map(|edge| chosen.edge(edge)).collect();
    if !query.all_edges {
        let keep = strongest(&between, &nodes, query.relation.is_none(), focus.is_some());
        between = between.into_iter().zip(keep).filter_map(|(e, keep)| keep.then_some(e)).collect();
    }
    between.truncate(Network::MOST_EDGES as usize);
    Network {
        nodes,
        edges: between,
        total_entries: entries.len() as u32,
        total_edges: asked_for().count() as u32,
    }
}

fn node(id: EntryId, entry: &Entry) -> Node {
    Node {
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

struct Chosen {
    ids: Vec<EntryId>,
    /// For each entry of the lexicon, its place in `ids`.
    places: Vec<Option<u32>>,
    room: usize,
}

impl Chosen {
    fn new(entries: usize, room: usize) -> Self {
        Self { ids: Vec::new(), places: vec![None; entries], room }
    }

    fn has(&self, id: EntryId) -> bool {
        self.places[id.index()].is_some()
    }

    fn add(&mut self, id: EntryId) {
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
        self.add(centre);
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
fn balanced(entries: &[Entry], wanted: impl Fn(EntryId) -> bool) -> Vec<EntryId> {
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

/// Which edges to keep. Strength is weight, discounted by the ends' total weights: by weight alone
/// every node would keep only its edges to the few commonest words.
fn strongest(edges: &[NodeEdge], nodes: &[Node], both_networks: bool, focused: bool) -> Vec<bool> {
    let mut totals = vec![0.0_f32; nodes.len()];
    for edge in edges {
        edge.ends().into_iter().for_each(|end| totals[end] += edge.weight);
    }
    let strength = |edge: &NodeEdge| {
        let [a, b] = edge.ends();
        let share = if edge.is_overruled(nodes) { OVERRULED } else { 1.0 };
        share * edge.weight / (totals[a] * totals[b]).sqrt().sqrt()
    };
    let mut order: Vec<usize> = (0..edges.len()).collect();
    order.sort_by(|&a, &b| strength(&edges[b]).total_cmp(&strength(&edges[a])));

    let per_node = if focused { [1, 0] } else { EDGES_PER_NODE };
    let mut contrasts_left =
        if both_networks { nodes.len().div_ceil(NODES_PER_CONTRAST) } else { usize::MAX };
    let mut kept = vec![[0_u8; 2]; nodes.len()];
    let mut keep = vec![false; edges.len()];
    for &at in &order {
        let (ends, network) = (edges[at].ends(), edges[at].relation as usize);
        if focused && ends.contains(&0) {
            keep[at] = true;
            continue;
        }
        let contrast = edges[at].relation == Relation::Inconsistent;
        let wanted = ends.iter().any(|&end| kept[end][network] < per_node[network]);
        if wanted && !(contrast && contrasts_left == 0) {
            keep[at] = true;
            contrasts_left -= usize::from(contrast);
            for end in ends {
                kept[end][network] = kept[end][network].saturating_add(1);
            }
        }
    }
    // A node whose only edges were contrasts past the limit still gets its strongest.
    for at in order {
        let ends = edges[at].ends();
        if !focused && ends.iter().any(|&end| kept[end] == [0, 0]) {
            keep[at] = true;
            ends.into_iter().for_each(|end| kept[end][1] = 1);
        }
    }
    keep
}
