//! Stretches a layout over its frame and makes room for the labels.

use super::camera::Rect;
use super::labels::{self, Side};
use super::style;
use super::untangle::Tangle;
use crate::base::view::{Frame, Network};

/// Clear pixels round each node with its label.
const MARGIN: [f32; 2] = [7.0, 4.5];
/// How much of the frame nodes and labels may cover before it grows.
const MOST_COVER: f32 = 0.5;
/// How far each axis moves from the forces' spacing towards an even one.
const EVENNESS: f32 = 0.6;
/// Pairs of nodes that may be compared, which bounds the time for the largest networks.
const MOST_COMPARISONS: usize = 60_000_000;
const MOST_ROUNDS: usize = 600;

/// Whether the frame has room for every label, at a size that is still easy to read.
pub fn fits(network: &Network, frame: Frame) -> bool {
    frames_needed(&footprints(network, &style::radii(network)), frame) <= 1.1
}

/// Each node with its label, relative to its centre.
fn footprints(network: &Network, radii: &[f32]) -> Vec<Rect> {
    (network.nodes.iter().zip(radii))
        .map(|(node, &radius)| {
            let reach = style::reach(node.origin, radius);
            let size = style::font_size(radius);
            let label = [labels::width(&labels::shorten(&node.expression)) * size, size];
            let label = Side::Right.label([0.0; 2], reach, label);
            Rect::around([0.0; 2], [reach; 2]).union(label).grown(MARGIN)
        })
        .collect()
}

fn frames_needed(footprints: &[Rect], frame: Frame) -> f32 {
    let area = |[width, height]: [f32; 2]| width * height;
    footprints.iter().map(|rect| area(rect.size())).sum::<f32>() / (MOST_COVER * area(frame.size()))
}

pub fn spread(network: &mut Network, places: &[[f32; 2]], frame: Frame) {
    let radii = style::radii(network);
    let footprints = footprints(network, &radii);
    let [width, height] = frame.size();
    // A handful of nodes would look lost at the corners of the whole frame.
    let least = (2.0 * places.len() as f32 / frame.capacity() as f32).clamp(0.3, 1.0);
    let growth = frames_needed(&footprints, frame).max(least).sqrt();
    let size = [width * growth, height * growth];

    let shares = [0, 1].map(|axis| shares(places, axis));
    let mut boxes: Vec<Rect> = (footprints.iter().enumerate())
        .map(|(node, footprint)| {
            let [across, down] = [shares[0][node], shares[1][node]];
            // On a phone the polarities lie one above the other.
            let share = if frame == Frame::Tall { [down, 1.0 - across] } else { [across, down] };
            let free = |axis: usize| (size[axis] - footprint.size()[axis]).max(0.0);
            footprint.moved([0, 1].map(|axis| share[axis] * free(axis) - footprint.min[axis]))
        })
        .collect();
    separate(&mut boxes, size);
    let centre =
        |(placed, own): (&Rect, &Rect)| [0, 1].map(|axis| placed.min[axis] - own.min[axis]);
    let mut places: Vec<[f32; 2]> = boxes.iter().zip(&footprints).map(centre).collect();
    let (upright, frame) = (frame == Frame::Tall, Rect { min: [0.0; 2], max: size });
    Tangle { edges: &network.edges, footprints: &footprints, radii: &radii, frame, upright }
        .ease(&mut places);
    for (node, place) in network.nodes.iter_mut().zip(places) {
        node.at = place.map(f32::round);
    }
}

/// Each place along one axis, from 0 to 1, part of the way to its rank.
fn shares(places: &[[f32; 2]], axis: usize) -> Vec<f32> {
    let mut order: Vec<usize> = (0..places.len()).collect();
    order.sort_by(|&a, &b| places[a][axis].total_cmp(&places[b][axis]));
    let mut shares = vec![0.5; places.len()];
    if let [first, .., last] = order[..] {
        let (low, high) = (places[first][axis], places[last][axis]);
        for (rank, &node) in order.iter().enumerate() {
            let by_force = (places[node][axis] - low) / (high - low).max(f32::EPSILON);
            let by_rank = rank as f32 / (places.len() - 1) as f32;
            shares[node] = by_force + EVENNESS * (by_rank - by_force);
        }
    }
    shares
}

/// Pushes overlapping boxes apart, sweeping from top to bottom.
fn separate(boxes: &mut [Rect], frame: [f32; 2]) {
    let mut order: Vec<usize> = (0..boxes.len()).collect();
    let mut comparisons = 0;
    for round in 0..MOST_ROUNDS {
        // Boxes that cannot all fit inside are let out half-way through.
        if round < MOST_ROUNDS / 2 {
            for rect in boxes.iter_mut() {
                let back =
                    |axis: usize| (frame[axis] - rect.max[axis]).min(0.0).max(-rect.min[axis]);
                *rect = rect.moved([back(0), back(1)]);
            }
        }
        order.sort_by(|&a, &b| boxes[a].min[1].total_cmp(&boxes[b].min[1]));
        let mut moved = false;
        for (rank, &a) in order.iter().enumerate() {
            for &b in &order[rank + 1..] {
                if boxes[b].min[1] >= boxes[a].max[1] {
                    break;
                }
                comparisons += 1;
                if let Some(push) = way_out(boxes[a], boxes[b]) {
                    boxes[a] = boxes[a].moved(push.map(|part| -part));
                    boxes[b] = boxes[b].moved(push);
                    moved = true;
                }
            }
        }
        if !moved || comparisons > MOST_COMPARISONS {
            return;
        }
    }
}

/// Half of the shortest move that takes `b` clear of `a`, if they overlap.
fn way_out(a: Rect, b: Rect) -> Option<[f32; 2]> {
    let [dx, dy] = [0, 1].map(|axis| {
        let (forwards, backwards) = (a.max[axis] - b.min[axis], b.max[axis] - a.min[axis]);
        if forwards <= backwards { forwards.max(0.0) } else { -backwards.max(0.0) }
    });
    let half = |depth: f32| depth / 2.0 + 0.25_f32.copysign(depth);
    match dx.abs().min(dy.abs()) {
        0.0 => None,
        _ if dx.abs() < dy.abs() => Some([half(dx), 0.0]),
        _ => Some([0.0, half(dy)]),
    }
}
