//! What the posts speak of, each with the opinions that are most often said of it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::choose::node;
use crate::base::view::{
    Entry, EntryId, Kind, Network, NetworkQuery, NetworkSubject, Node, NodeEdge, NodeRole, Opinion,
    Origin, Polarity, PostId, Relation, Tie,
};

/// Of each polarity, so that a feature that is mostly blamed also shows its praise.
const OPINIONS_OF_A_FEATURE: usize = 2;
const FEWEST_POSTS: u32 = 2;

/// Counts posts that come in order, each once.
#[derive(Clone, Copy, Default)]
struct Posts(u32, Option<PostId>);

impl Posts {
    fn add(&mut self, post: PostId) {
        self.0 += u32::from(self.1.replace(post) != Some(post));
    }
}

#[derive(Default)]
pub struct Feature {
    posts: Posts,
    opinions: BTreeMap<EntryId, Posts>,
}

/// Those with most opinions first. An opinion that is negated is left out, as its node has one sign.
pub fn gather(entries: &[Entry], opinions: &[Opinion<'_>]) -> Vec<(String, Feature)> {
    let ids: FxHashMap<&str, EntryId> =
        entries.iter().map(|it| it.normal_form.as_str()).zip((0..).map(EntryId)).collect();
    let names: BTreeSet<String> =
        opinions.iter().filter_map(|it| Some(it.feature?.to_lowercase())).collect();
    let mut features: BTreeMap<String, Feature> = BTreeMap::new();
    for opinion in opinions.iter().filter(|it| it.tie == Some(Tie::Grammar)) {
        let (Some(name), Some(&id)) = (opinion.feature, ids.get(opinion.entry)) else { continue };
        if (opinion.kind, opinion.polarity) == (Kind::Expression, entries[id.index()].polarity) {
            let name = name.to_lowercase();
            let singular = name.strip_suffix('s').and_then(|it| names.get(it));
            let feature = features.entry(singular.cloned().unwrap_or(name)).or_default();
            feature.posts.add(opinion.post);
            feature.opinions.entry(id).or_default().add(opinion.post);
        }
    }
    let mut features: Vec<_> = features.into_iter().collect();
    features.sort_by_key(|(_, feature)| Reverse(feature.posts.0));
    features
}

pub fn choose(entries: &[Entry], features: &[(String, Feature)], query: &NetworkQuery) -> Network {
    let room = query.entries.unwrap_or(u32::MAX).min(query.frame.capacity()) as usize;
    let mut network = Network { subject: NetworkSubject::Features, ..Network::default() };
    for (name, feature) in features {
        let mut said: Vec<_> = feature.opinions.iter().map(|(&id, posts)| (id, posts.0)).collect();
        let lean =
            said.iter().map(|&(id, posts)| entries[id.index()].polarity.sign() * posts as f32);
        let polarity = Polarity::of(lean.sum());
        said.sort_by_key(|&(_, posts)| Reverse(posts));
        let mut left = [OPINIONS_OF_A_FEATURE; 2];
        said.retain(|&(id, posts)| {
            let entry = &entries[id.index()];
            let left = &mut left[entry.polarity as usize];
            let is_shown =
                *left > 0 && posts >= FEWEST_POSTS && !query.hidden.contains(&entry.normal_form);
            *left -= usize::from(is_shown);
            is_shown
        });
        let Some(&(commonest, _)) = said.first() else { continue };
        let nodes = &mut network.nodes;
        if nodes.len() + said.len() >= room {
            break;
        }
        let own = nodes.len() as u32;
        nodes.push(Node {
            expression: name.clone(),
            normal_form: name.clone(),
            polarity,
            origin: Origin::Prior,
            posts: feature.posts.0,
            ..node(commonest, &entries[commonest.index()], NodeRole::Feature)
        });
        // Each feature has its own nodes: edges to shared ones would cross the whole picture.
        for (id, posts) in said {
            let (relation, weight) = (Relation::Consistent, posts as f32);
            network.edges.push(NodeEdge { a: own, b: nodes.len() as u32, relation, weight });
            nodes.push(Node { posts, ..node(id, &entries[id.index()], NodeRole::Entry) });
        }
    }
    network.edges.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    network
}
