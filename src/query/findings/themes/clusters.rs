//! Gathers like terms into themes.

use std::cmp::Reverse;

use super::company::Square;
use super::terms::{Term, far_ahead};

/// Only so many of the commonest terms found themes, since the company of the rest is noisy.
const FOUNDERS: usize = 150;
/// Two clusters join while their terms are on average this alike.
const ALIKE: f32 = 0.6;
/// A term belongs to a theme if it is this like the theme's centre.
const CENTRAL: f32 = 0.72;
/// A term with no like is a theme of its own if this many posts hold it.
const POSTS_TO_STAND_ALONE: u32 = 50;
const MOST_THEMES: usize = 12;
const MOST_WORDS: usize = 15;

/// Each theme's terms. The commonest come first, of both.
pub(super) fn of(similarities: &Square, terms: &[Term]) -> Vec<Vec<usize>> {
    let founders = terms.len().min(FOUNDERS);
    let clusters = average_linkage(similarities[..founders].to_vec());
    let likeness: Vec<_> =
        clusters.iter().map(|it| likeness_to_centre(it, similarities, terms)).collect();
    let mut themes = vec![Vec::new(); clusters.len()];
    let theme_of = |term: usize| {
        let like = |theme: usize| likeness[theme][term];
        let nearest = || (0..clusters.len()).max_by(|&a, &b| like(a).total_cmp(&like(b)));
        let theme = clusters.iter().position(|it| it.contains(&term)).or_else(nearest)?;
        (like(theme) >= CENTRAL).then_some((theme, term))
    };
    (0..terms.len()).filter_map(theme_of).for_each(|(theme, term)| themes[theme].push(term));
    themes.iter_mut().for_each(|theme| theme.truncate(MOST_WORDS));
    // One that is far ahead and has no like only names what all posts are about: "movie".
    let may_stand_alone = POSTS_TO_STAND_ALONE..far_ahead(terms.iter());
    themes.retain(|theme| match theme[..] {
        [] => false,
        [only] => may_stand_alone.contains(&terms[only].posts),
        _ => true,
    });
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

/// By term, a cosine. The commoner terms of the cluster weigh more in its centre.
fn likeness_to_centre(cluster: &[usize], similarities: &Square, terms: &[Term]) -> Vec<f32> {
    let weighed = |by_term: &[f32]| {
        cluster.iter().map(|&it| terms[it].posts as f32 * by_term[it]).sum::<f32>()
    };
    let pulls: Vec<f32> = similarities.iter().map(|row| weighed(row)).collect();
    let length = weighed(&pulls).sqrt().max(f32::EPSILON);
    pulls.iter().map(|pull| pull / length).collect()
}
