//! Gathers like terms into themes.

use super::company::Square;
use super::likeness::Likeness;
use super::terms::{Term, Terms};
use crate::base::view::Label;

/// Only so many of the weightiest terms found themes.
const FOUNDERS: usize = 150;
/// A founder is judged in this many posts, and in this share of those that hold it.
const FEWEST_JUDGED: u32 = 3;
const LEAST_JUDGED: f32 = 0.05;
/// Two clusters join while their terms are on average this alike.
const ALIKE: f32 = 0.5;
/// A plain verb and a word of another sort must be this much more so.
const OF_ANOTHER_SORT: f32 = 0.1;
/// Only near synonyms join into a theme that half of all posts may have.
const SYNONYMS: f32 = 0.7;
/// A noun that is no founder joins a cluster that it is this like.
const JOINS: f32 = 0.62;
/// A cluster of verbs ("hold, call, answer") joins a common noun whose company is this like theirs.
const SAME_SITUATION: f32 = 0.65;
const FEWEST_IN_SITUATION: usize = 3;
const MOST_THEMES: usize = 12;
const MOST_WORDS: usize = 20;

type Cluster = Vec<usize>;

/// Each theme's terms. The most urgent theme comes first, and in each the weightiest term.
pub(super) fn of(terms: &Terms) -> Vec<Cluster> {
    let (likeness, list) = (Likeness::of(terms), terms.list.as_slice());
    let is_founder = |&term: &usize| {
        let (judged, posts) = (list[term].judged(), list[term].counts.posts);
        judged >= FEWEST_JUDGED && judged as f32 >= LEAST_JUDGED * posts as f32
    };
    let mut founders: Cluster = (0..list.len()).filter(is_founder).collect();
    weightiest_first(&mut founders, list);
    founders.truncate(FOUNDERS);

    let cores = average_linkage(&founders, &likeness.overall, terms);
    let mut clusters = cores.clone();
    for term in (0..list.len()).filter(|term| list[*term].is_noun() && !founders.contains(term)) {
        let like = cores.iter().map(|core| mean(&likeness.overall[term], core, list));
        best(like, JOINS).into_iter().for_each(|nearest| clusters[nearest].push(term));
    }
    clusters.iter_mut().for_each(|cluster| weightiest_first(cluster, list));

    let (verbs, mut themes): (Vec<_>, Vec<_>) =
        clusters.into_iter().partition(|cluster| list[cluster[0]].is_plain_verb());
    let weight = |cluster: &Cluster| cluster.iter().map(|&term| list[term].weight()).sum::<f32>();
    themes.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    for verbs in verbs.into_iter().filter(|verbs| verbs.len() >= FEWEST_IN_SITUATION) {
        // The largest that is like enough, since a situation has many small neighbours.
        let host = themes.iter_mut().find(|theme| {
            list[theme[0]].is_noun()
                && 2.0 * weight(theme) > weight(&verbs)
                && mean(&likeness.in_company[theme[0]], &verbs, list) >= SAME_SITUATION
        });
        host.into_iter().for_each(|theme| theme.extend(&verbs));
    }
    for theme in &mut themes {
        weightiest_first(&mut theme[1..], list);
        theme.truncate(MOST_WORDS);
    }
    let urgency = urgencies(terms);
    let urgency = |cluster: &Cluster| cluster.iter().map(|&term| urgency[term]).sum::<f32>();
    themes.sort_by(|a, b| urgency(b).total_cmp(&urgency(a)));
    themes.truncate(MOST_THEMES);
    themes
}

/// By term: its weight, and up to three times that as its posts are negative. Praise is often the
/// bulk of a corpus, and would crowd out what there is to fix.
fn urgencies(terms: &Terms) -> Vec<f32> {
    let mut negative = vec![0.0; terms.list.len()];
    let posts = terms.posts.iter().filter(|(label, _)| *label == Label::Negative);
    posts.flat_map(|(_, post)| post).for_each(|&term| negative[usize::from(term)] += 1.0);
    let urgency = |(term, negative): (&Term, f32)| {
        term.weight() * (1.0 + 2.0 * negative / term.counts.posts as f32)
    };
    terms.list.iter().zip(negative).map(urgency).collect()
}

fn weightiest_first(cluster: &mut [usize], terms: &[Term]) {
    cluster.sort_by(|&a, &b| terms[b].weight().total_cmp(&terms[a].weight()));
}

/// More than its weight, so that a theme stays near the term that names it.
fn pull(term: &Term) -> f32 {
    term.weight() * term.weight().sqrt()
}

fn mean(by_term: &[f32], cluster: &[usize], terms: &[Term]) -> f32 {
    let pulls = cluster.iter().map(|&term| (pull(&terms[term]), by_term[term]));
    pulls.clone().map(|(pull, value)| pull * value).sum::<f32>() / pulls.map(|it| it.0).sum::<f32>()
}

/// The place of the highest value, if that is at least `least`.
fn best(values: impl Iterator<Item = f32>, least: f32) -> Option<usize> {
    let enough = values.enumerate().filter(|&(_, value)| value >= least);
    enough.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(place, _)| place)
}

fn average_linkage(founders: &[usize], likeness: &Square, terms: &Terms) -> Vec<Cluster> {
    let list = &terms.list;
    let of_pair = |a: usize, b: usize| match list[a].is_plain_verb() == list[b].is_plain_verb() {
        true => likeness[a][b],
        false => likeness[a][b] - OF_ANOTHER_SORT,
    };
    let row = |&a: &usize| founders.iter().map(|&b| of_pair(a, b)).collect();
    let mut between: Square = founders.iter().map(row).collect();
    let mut clusters: Vec<Cluster> = founders.iter().map(|&term| vec![term]).collect();
    let mut pulls: Vec<f32> = founders.iter().map(|&term| pull(&list[term])).collect();
    let mut posts: Vec<usize> = founders.iter().map(|&it| list[it].counts.posts as usize).collect();
    let mut live: Vec<usize> = (0..founders.len()).collect();
    loop {
        let pairs = live
            .iter()
            .enumerate()
            .flat_map(|(at, &a)| live[at + 1..].iter().map(move |&b| (a, b)));
        let may_join = |&(a, b): &(usize, usize)| {
            let is_large = 2 * (posts[a] + posts[b]) > terms.posts.len();
            between[a][b] >= if is_large { SYNONYMS } else { ALIKE }
        };
        let closest =
            pairs.filter(may_join).max_by(|x, y| between[x.0][x.1].total_cmp(&between[y.0][y.1]));
        let Some((a, b)) = closest else { break };
        let share = pulls[a] / (pulls[a] + pulls[b]);
        for &other in &live {
            between[a][other] = share * between[a][other] + (1.0 - share) * between[b][other];
            between[other][a] = between[a][other];
        }
        (pulls[a], posts[a]) = (pulls[a] + pulls[b], posts[a] + posts[b]);
        let joined = std::mem::take(&mut clusters[b]);
        clusters[a].extend(joined);
        live.retain(|&cluster| cluster != b);
    }
    clusters.retain(|cluster| !cluster.is_empty());
    clusters
}
