//! A force-directed layout in the unit disc, negative entries to the left.
//!
//! It uses only arithmetic and square roots, in a fixed order, so that every machine gets the
//! same picture.

use crate::base::view::{Network, NetworkSubject, NodeEdge, Relation};

const ROUNDS: usize = 300;
/// Up to this many nodes all repel each other. Past it, each meets a new sample every round.
const EXACT_UP_TO: usize = 250;
const SAMPLE: usize = 24;
/// How far from the middle each polarity's centre of gravity lies.
const POLE: f32 = 0.45;

/// Where each node comes to rest. If `focused`, the first stays in the middle.
pub fn settle(network: &Network, focused: bool) -> Vec<[f32; 2]> {
    let count = network.nodes.len();
    let mut poles: Vec<f32> =
        network.nodes.iter().map(|node| POLE * node.polarity.sign()).collect();
    let is_of_features = network.subject == NetworkSubject::Features;
    // An opinion stays with its feature, whatever its own polarity.
    for [feature, opinion] in network.edges.iter().filter(|_| is_of_features).map(NodeEdge::ends) {
        poles[opinion] = poles[feature];
    }
    let springs = springs(network, focused);
    let mut stiffness = vec![2.0_f32; count];
    for &(ends, strength) in &springs {
        ends.into_iter().for_each(|end| stiffness[end] += strength);
    }

    let starts = (0..count).map(scatter).zip(&poles);
    let mut places: Vec<[f32; 2]> = starts.map(|([x, y], pole)| [x + pole, 2.0 * y]).collect();
    let mut forces = vec![[0.0; 2]; count];
    for round in 0..ROUNDS {
        for (node, force) in forces.iter_mut().enumerate() {
            let ([x, y], push) = (places[node], repulsion(&places, node, round));
            *force = [push[0] + poles[node] - x, push[1] - y];
        }
        for &([a, b], strength) in &springs {
            for axis in 0..2 {
                let pull = strength * (places[b][axis] - places[a][axis]);
                forces[a][axis] += pull;
                forces[b][axis] -= pull;
            }
        }
        let heat = 1.0 - round as f32 / ROUNDS as f32;
        for ((place, force), stiffness) in places.iter_mut().zip(&forces).zip(&stiffness) {
            let length = (force[0] * force[0] + force[1] * force[1]).sqrt();
            let step = (1.0 / stiffness).min(0.3 * heat * heat / length);
            *place = [place[0] + step * force[0], place[1] + step * force[1]];
        }
        if focused {
            places[0] = [0.0; 2];
        }
    }
    places
}

/// Consistent pairs of one polarity draw together. Beside them, other edges pull only enough to
/// lie level.
fn springs(network: &Network, focused: bool) -> Vec<([usize; 2], f32)> {
    let mut degrees = vec![0.0_f32; network.nodes.len()];
    network.edges.iter().flat_map(|edge| edge.ends()).for_each(|end| degrees[end] += 1.0);
    let only_contrasts = network.edges.iter().all(|edge| edge.relation == Relation::Inconsistent);
    let edges = network.edges.iter().filter(|edge| !(focused && edge.ends().contains(&0)));
    edges
        .map(|edge| {
            let [a, b] = edge.ends();
            let alike = network.nodes[a].polarity == network.nodes[b].polarity;
            let strength = match (edge.relation, alike) {
                _ if only_contrasts => 2.5,
                _ if network.subject == NetworkSubject::Features => 8.0,
                (Relation::Consistent, true) => 3.0,
                (Relation::Inconsistent, true) => 1.0,
                (_, false) => 0.4,
            };
            ([a, b], strength / degrees[a].min(degrees[b]))
        })
        .collect()
}

/// Roberts's R2 sequence: points evenly scattered between ±0.5, with no random numbers.
pub fn scatter(index: usize) -> [f32; 2] {
    let steps = [0.754_877_666_246_692_7, 0.569_840_290_998_053_2];
    steps.map(|step: f64| (index as f64 * step).fract() as f32 - 0.5)
}

/// The mean push of the other nodes. Falling as 1/distance, it fills the disc evenly.
fn repulsion(places: &[[f32; 2]], node: usize, round: usize) -> [f32; 2] {
    let others = if places.len() <= EXACT_UP_TO {
        places
    } else {
        let first = (node * 7919 + round * 104_729) % (places.len() - SAMPLE + 1);
        &places[first..first + SAMPLE]
    };
    let softening = 0.1 / others.len() as f32;
    let [x, y] = places[node];
    let sum = others.iter().fold([0.0, 0.0], |sum: [f32; 2], other| {
        let (dx, dy) = (x - other[0], y - other[1]);
        let push = 1.0 / (dx * dx + dy * dy + softening);
        [sum[0] + dx * push, sum[1] + dy * push]
    });
    sum.map(|total| total / others.len() as f32)
}
