//! Gathers like terms into themes.

use super::likeness::Likeness;
use super::situations;
use super::term::Term;
use super::terms::Terms;

/// Only so many of the weightiest terms found themes.
const FOUNDERS: usize = 150;
/// A founder is judged in this many posts, and in this share of those that hold it.
const FEWEST_JUDGED: u32 = 3;
const LEAST_JUDGED: f32 = 0.08;
/// Founders join a cluster that they are this like, and other terms one that they are more like.
const FOUNDER_JOINS: f32 = 0.445;
const OTHER_JOINS: f32 = 0.52;
/// Only near synonyms join into a theme that half of all posts may have.
const SYNONYMS: f32 = 0.55;
const MOST_THEMES: usize = 12;
const MOST_WORDS: usize = 20;

/// Places among the terms. The first is its head.
pub(super) type Cluster = Vec<usize>;

/// The most urgent theme comes first, and in each the weightiest term.
pub(super) fn of(terms: &Terms) -> Vec<Cluster> {
    let list = terms.list.as_slice();
    let mut founders: Cluster = (0..list.len()).filter(|&term| may_found(&list[term])).collect();
    weightiest_first(&mut founders, list);
    founders.truncate(FOUNDERS);
    let likeness = Likeness::of(terms, &founders);
    let urgency = |cluster: &Cluster| cluster.iter().map(|&term| list[term].urgency()).sum::<f32>();
    let mut themes = gathered(terms, &founders, &likeness);
    themes.sort_by(|a, b| urgency(b).total_cmp(&urgency(a)));
    situations::add(&mut themes, MOST_THEMES, terms, &likeness);
    themes.sort_by(|a, b| urgency(b).total_cmp(&urgency(a)));
    themes.truncate(MOST_THEMES);
    for theme in &mut themes {
        weightiest_first(&mut theme[1..], list);
        theme.truncate(MOST_WORDS);
    }
    themes
}

/// Each founder, from the weightiest down, joins the cluster that it is most like, or starts one.
/// So a cluster stays near its head, and no chain of neighbours leads it to another subject.
fn gathered(terms: &Terms, founders: &[usize], likeness: &Likeness) -> Vec<Cluster> {
    let list = terms.list.as_slice();
    let nearest = |own: &[usize], clusters: &[Cluster], least: f32| {
        let is_enough = |&(place, like): &(usize, f32)| {
            let posts = clusters[place].iter().chain(own).map(|&it| list[it].counts.posts as usize);
            like >= least && (like >= SYNONYMS || 2 * posts.sum::<usize>() <= terms.posts.len())
        };
        let to_own = |member: usize| mean(own, list, |term| likeness.overall[member][term]);
        let like = clusters.iter().map(|cluster| mean(cluster, list, to_own));
        like.enumerate().filter(is_enough).max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    };
    let place = |own: Cluster, clusters: &mut Vec<Cluster>, least: f32| match nearest(
        &own, clusters, least,
    ) {
        Some(place) => clusters[place].extend(own),
        None => clusters.push(own),
    };
    let mut small: Vec<Cluster> = Vec::new();
    // In the second round, a term can choose among clusters that were started after it.
    for &term in founders.iter().chain(founders) {
        if small.iter().all(|cluster| cluster[0] != term) {
            small.iter_mut().for_each(|cluster| cluster.retain(|&it| it != term));
            place(vec![term], &mut small, FOUNDER_JOINS);
        }
    }
    let mut cores = Vec::new();
    small.into_iter().for_each(|cluster| place(cluster, &mut cores, FOUNDER_JOINS));
    cores.iter_mut().for_each(|core| weightiest_first(core, list));
    let mut clusters = cores.clone();
    for term in (0..list.len()).filter(|it| !founders.contains(it) && !list[*it].is_plain_verb()) {
        nearest(&[term], &cores, OTHER_JOINS)
            .into_iter()
            .for_each(|place| clusters[place].push(term));
    }
    clusters
}

fn may_found(term: &Term) -> bool {
    term.judged() >= FEWEST_JUDGED
        && term.judged() as f32 >= LEAST_JUDGED * term.counts.posts as f32
        && !term.is_plain_verb()
}

fn weightiest_first(cluster: &mut [usize], terms: &[Term]) {
    cluster.sort_by(|&a, &b| terms[b].weight().total_cmp(&terms[a].weight()));
}

fn mean(cluster: &[usize], terms: &[Term], value: impl Fn(usize) -> f32) -> f32 {
    if let &[only] = cluster {
        return value(only);
    }
    // More than its weight, so that a theme stays near the term that names it.
    let pull = |&term: &usize| terms[term].weight() * terms[term].weight().sqrt();
    cluster.iter().map(|it| pull(it) * value(*it)).sum::<f32>()
        / cluster.iter().map(pull).sum::<f32>()
}
