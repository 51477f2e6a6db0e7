//! Gathers like terms into themes.

use std::cmp::Reverse;

use super::company::Square;
use super::terms::Term;

/// Two clusters join while their terms are on average this alike.
const ALIKE: f32 = 0.5;
/// A term stays in its theme if it is this like the theme's centre.
const CENTRAL: f32 = 0.7;
const MOST_THEMES: usize = 12;
const MOST_WORDS: usize = 20;

/// Each theme's terms. The commonest come first, of both.
pub(super) fn of(similarities: &Square, terms: &[Term]) -> Vec<Vec<usize>> {
    let clusters = average_linkage(similarities.clone()).into_iter();
    let mut themes: Vec<_> = clusters
        .map(|cluster| core(cluster, similarities, terms))
        .filter(|it| it.len() > 1)
        .collect();
    themes.sort_by_cached_key(|theme| {
        Reverse(theme.iter().map(|&term| terms[term].posts).sum::<u32>())
    });
    themes.truncate(MOST_THEMES);
    themes
}

fn average_linkage(mut between: Square) -> Vec<Vec<usize>> {
    let mut clusters: Vec<Vec<usize>> = (0..between.len()).map(|term| vec![term]).collect();
    let mut live: Vec<usize> = (0..between.len()).collect();
    loop {
        let pairs = live
            .iter()
            .enumerate()
            .flat_map(|(at, &a)| live[at + 1..].iter().map(move |&b| (a, b)));
        let closest = pairs
            .filter(|&(a, b)| between[a][b] >= ALIKE)
            .max_by(|x, y| between[x.0][x.1].total_cmp(&between[y.0][y.1]));
        let Some((a, b)) = closest else { break };
        let share = clusters[a].len() as f32 / (clusters[a].len() + clusters[b].len()) as f32;
        for &other in &live {
            between[a][other] = share * between[a][other] + (1.0 - share) * between[b][other];
            between[other][a] = between[a][other];
        }
        let joined = std::mem::take(&mut clusters[b]);
        clusters[a].extend(joined);
        live.retain(|&cluster| cluster != b);
    }
    clusters.retain(|cluster| !cluster.is_empty());
    clusters
}

/// The terms near the centre, which the commoner ones weigh more in.
fn core(mut cluster: Vec<usize>, similarities: &Square, terms: &[Term]) -> Vec<usize> {
    cluster.sort_unstable();
    let weight = |term: usize| (terms[term].posts as f32).sqrt();
    let pull = |term: usize| {
        cluster.iter().map(|&other| weight(other) * similarities[term][other]).sum::<f32>()
    };
    let length = cluster.iter().map(|&term| weight(term) * pull(term)).sum::<f32>().sqrt();
    cluster
        .iter()
        .copied()
        .filter(|&term| pull(term) >= CENTRAL * length)
        .take(MOST_WORDS)
        .collect()
}
