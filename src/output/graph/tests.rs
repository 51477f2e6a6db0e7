//! The picture's promises, on invented networks.

use super::*;
use crate::base::view::{
    EntryId, Frame, Kind, NetworkSubject, NodeRole, Origin, Polarity, Relation,
};

/// Invented entries, one in five positive, with edges that favour the most telling.
pub(crate) fn invented(count: u32, seed: u64) -> (Vec<Entry>, Vec<Edge>) {
    let mut state = seed;
    let mut below = |limit: u32| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as u32 % limit
    };
    let words = ["late", "on hold", "thank you", "worst service ever", "재미없다", "WOW", "👍"];
    let entries: Vec<Entry> = (0..count)
        .map(|id| {
            let expression = format!("{} {id}", words[below(7) as usize]);
            let polarity = if id % 5 == 4 { Polarity::Positive } else { Polarity::Negative };
            Entry {
                normal_form: expression.clone(),
                expression,
                variants: Vec::new(),
                kind: if below(4) == 0 { Kind::Cue } else { Kind::Expression },
                polarity,
                probability: 0.5 + 0.4 * polarity.sign(),
                prior: None,
                origin: [Origin::Seed, Origin::Prior, Origin::Discovered][below(3) as usize],
                posts: 4 + 2000 / (id + 1),
                confidence: below(100) as f32 / 100.0,
                groups: Vec::new(),
            }
        })
        .collect();
    let pairs: std::collections::BTreeSet<(u32, u32)> = (0..8 * count)
        .map(|_| (below(count).min(below(count)), below(count)))
        .filter(|(a, b)| a < b)
        .collect();
    let mut edges: Vec<Edge> = (pairs.into_iter())
        .map(|(a, b)| {
            let alike = entries[a as usize].polarity == entries[b as usize].polarity;
            let relation = if alike { Relation::Consistent } else { Relation::Inconsistent };
            Edge { a: EntryId(a), b: EntryId(b), relation, weight: 1.0 + below(400) as f32 / 20.0 }
        })
        .collect();
    edges.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    (entries, edges)
}

fn shown(query: NetworkQuery) -> Network {
    let (entries, edges) = invented(400, 1);
    network(&entries, &edges, &query)
}

fn overlap(a: Rect, b: Rect) -> bool {
    (0..2).all(|axis| a.min[axis] < b.max[axis] && b.min[axis] < a.max[axis])
}

#[test]
fn the_opening_view_labels_every_node_and_nothing_overlaps() {
    for (seed, frame) in (0..12).zip([Frame::Wide, Frame::Tall].into_iter().cycle()) {
        let (mut entries, edges) = invented(400, seed);
        if seed % 3 == 0 {
            // With equal counts every node and label has the largest size.
            entries.iter_mut().for_each(|entry| entry.posts = 50);
        }
        let query = NetworkQuery { frame, ..Default::default() };
        let scene = Scene::new(network(&entries, &edges, &query));
        let camera = Camera::fitting(scene.bounds(), frame.size().map(|side| side + 28.0));
        let labels = scene.label_places(&camera);
        assert_eq!(labels.len(), scene.network.nodes.len(), "seed {seed}");
        assert!(2 * labels.len() >= frame.capacity() as usize, "seed {seed}");
        for &(node, label) in &labels {
            for &(other, other_label) in labels.iter().filter(|(other, _)| *other != node) {
                assert!(!overlap(label, other_label), "seed {seed}");
                assert!(!overlap(label, scene.disc(other, &camera)), "seed {seed}");
            }
        }
    }
}

#[test]
fn labels_stay_apart_in_a_crowd() {
    let scene = Scene::new(shown(NetworkQuery { entries: Some(400), ..Default::default() }));
    let labels = scene.label_places(&Camera::fitting(scene.bounds(), [500.0, 300.0]));
    assert!((20..300).contains(&labels.len()), "{}", labels.len());
    for (at, (_, label)) in labels.iter().enumerate() {
        assert!(labels[..at].iter().all(|(_, earlier)| !overlap(*label, *earlier)));
    }
}

#[test]
fn the_opening_view_is_of_what_was_learned_and_what_it_was_learned_from() {
    let network = shown(NetworkQuery::default());
    let is_teacher = |node: usize| network.nodes[node].role == NodeRole::Teacher;
    for (at, node) in network.nodes.iter().enumerate() {
        assert_eq!(is_teacher(at), node.origin != Origin::Discovered);
    }
    for edge in &network.edges {
        let [a, b] = edge.ends();
        assert!(is_teacher(a) != is_teacher(b) && !edge.is_overruled(&network.nodes));
    }

    let (mut entries, edges) = invented(400, 1);
    entries.iter_mut().for_each(|entry| entry.origin = Origin::Prior);
    let known = super::network(&entries, &edges, &NetworkQuery::default());
    assert!(known.subject == NetworkSubject::Telling && known.nodes.len() > 30);
}

#[test]
fn entries_can_be_chosen_and_hidden() {
    let forms = |network: Network| -> Vec<String> {
        network.nodes.into_iter().map(|node| node.normal_form).collect()
    };
    let (entries, _) = invented(400, 1);
    let chosen = vec![entries[399].normal_form.clone(), entries[398].normal_form.clone()];
    let hidden = forms(shown(NetworkQuery::default()))[..3].to_vec();
    let query =
        NetworkQuery { chosen: chosen.clone(), hidden: hidden.clone(), ..Default::default() };
    let drawn = forms(shown(query.clone()));
    assert!(drawn.starts_with(&chosen) && !hidden.iter().any(|form| drawn.contains(form)));
    assert_eq!(forms(shown(NetworkQuery { subject: NetworkSubject::Chosen, ..query })), chosen);
}

#[test]
fn two_entries_with_both_relations_show_both_and_each_can_be_picked() {
    let (entries, _) = invented(2, 1);
    let edges = [(Relation::Consistent, 9.0), (Relation::Inconsistent, 1.0)]
        .map(|(relation, weight)| Edge { a: EntryId(0), b: EntryId(1), relation, weight });
    let mut network = network(&entries, &edges, &NetworkQuery::default());
    (network.nodes[0].at, network.nodes[1].at) = ([0.0, 0.0], [0.0, 400.0]);
    let camera = Camera { centre: [0.0, 200.0], scale: 1.0, size: [600.0; 2] };
    let scene = Scene::new(network);
    let picked = [294.0, 300.0, 306.0].map(|x| scene.pick([x, 300.0], &camera));
    assert!(
        picked[1] == Some(Part::Edge(0)) && picked.contains(&Some(Part::Edge(1))),
        "{picked:?}"
    );
}

#[test]
fn the_rarer_polarity_gets_its_share_and_a_side_of_its_own() {
    let network = shown(NetworkQuery { subject: NetworkSubject::Telling, ..Default::default() });
    let across = |polarity| -> Vec<f32> {
        network.nodes.iter().filter(|n| n.polarity == polarity).map(|n| n.at[0]).collect()
    };
    let mean = |values: &[f32]| values.iter().sum::<f32>() / values.len() as f32;
    let (positive, negative) = (across(Polarity::Positive), across(Polarity::Negative));
    assert!(positive.len() >= 18, "{}", positive.len());
    assert!(mean(&positive) > mean(&negative) + 300.0);
}

#[test]
fn every_node_has_an_edge_and_none_has_a_hairball() {
    for relation in [None, Some(Relation::Consistent), Some(Relation::Inconsistent)] {
        let network = shown(NetworkQuery { relation, ..Default::default() });
        assert!((0..network.nodes.len()).all(|node| network.neighbours(node).next().is_some()));
        assert!(network.edges.len() <= 5 * network.nodes.len() / 2);
        assert!(network.edges.iter().all(|edge| relation.is_none_or(|r| r == edge.relation)));
    }
}

#[test]
fn filters_hold_for_everything_shown() {
    let (entries, edges) = invented(400, 1);
    let kind = Some(Kind::Expression);
    let query = NetworkQuery { kind, min_weight: 9.0, min_confidence: 0.4, ..Default::default() };
    let network = network(&entries, &edges, &query);
    assert!(!network.edges.is_empty() && network.edges.iter().all(|edge| edge.weight >= 9.0));
    for entry in network.nodes.iter().map(|node| &entries[node.entry.index()]) {
        assert!(entry.confidence >= 0.4 && entry.kind == Kind::Expression);
    }
    assert_eq!((network.total_entries, network.total_edges), (400, edges.len() as u32));
}

#[test]
fn a_focus_shows_an_entry_and_exactly_its_neighbours() {
    let (entries, edges) = invented(400, 1);
    let focus = Some(entries[200].normal_form.clone());
    let network = network(&entries, &edges, &NetworkQuery { focus, ..Default::default() });
    let degree = edges.iter().filter(|edge| edge.a.0 == 200 || edge.b.0 == 200).count();
    assert_eq!(network.nodes[0].entry, EntryId(200));
    assert_eq!((network.nodes.len() - 1, network.neighbours(0).count()), (degree, degree));
}

#[test]
fn empty_and_tiny_networks_are_drawn() {
    let (entries, _) = invented(3, 1);
    let alone = NetworkQuery { focus: Some(entries[1].normal_form.clone()), ..Default::default() };
    for (query, nodes) in [(NetworkQuery::default(), 0), (alone, 1)] {
        let scene = Scene::new(network(&entries, &[], &query));
        assert_eq!(scene.network.nodes.len(), nodes);
        let camera = Camera::fitting(scene.bounds(), [300.0, 200.0]);
        assert!(!scene.figure(&camera, &Palette::LIGHT).svg("").contains("NaN"));
    }
}

#[test]
fn a_click_finds_the_node_under_it_and_zoom_keeps_it_there() {
    let scene = Scene::new(shown(NetworkQuery::default()));
    let mut camera = Camera::fitting(scene.bounds(), [900.0, 500.0]);
    let pixel = camera.project(scene.network.nodes[7].at);
    camera.zoom(2.5, pixel);
    assert_eq!(scene.pick(pixel, &camera), Some(Part::Node(7)));
    assert_eq!(scene.pick([-9000.0, 0.0], &camera), None);
}

#[test]
fn markup_stays_text_in_svg() {
    let mut network = shown(NetworkQuery::default());
    network.nodes[0].expression = "</text><script>\u{1}&".into();
    let scene = Scene::new(network);
    let camera = Camera::fitting(scene.bounds(), [1000.0, 600.0]);
    let svg = scene.figure(&camera, &Palette::LIGHT).svg("<b>");
    assert!(svg.contains(">&lt;/text&gt;&lt;script&gt;&amp;</text>"));
    assert!(!svg.contains("<script") && !svg.contains("<b>"));
}

#[test]
fn the_largest_view_is_capped_and_keeps_the_polarities_apart() {
    let (entries, edges) = invented(21_000, 3);
    let subject = NetworkSubject::Telling;
    let query =
        NetworkQuery { subject, entries: Some(u32::MAX), all_edges: true, ..Default::default() };
    let network = choose(&entries, &edges, &query);
    assert_eq!(network.nodes.len(), Network::MOST_NODES as usize);
    assert!(network.edges.len() <= Network::MOST_EDGES as usize);

    let network = super::network(&entries, &edges, &NetworkQuery { entries: Some(1500), ..query });
    let middle = network.nodes.iter().map(|node| node.at[0]).sum::<f32>() / 1500.0;
    let positive = network.nodes.iter().filter(|node| node.polarity == Polarity::Positive);
    let on_the_left = positive.clone().filter(|node| node.at[0] < middle).count();
    assert!(10 * on_the_left < positive.count(), "{on_the_left}");
}
