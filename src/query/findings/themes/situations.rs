//! Gives a trouble the words in which people tell of it.
//!
//! Few write "the customer service was bad". They write that they called, were on hold and got no
//! answer. Such words are no synonyms, and are seldom judged, but they keep the theme's company.

use std::ops::Range;

use super::clusters::Cluster;
use super::likeness::Likeness;
use super::term::Term;
use super::terms::Terms;
use crate::base::view::Label;

/// A trouble and its signs are in negative posts this often, and this much more so than most terms.
const MOSTLY_NEGATIVE: f32 = 0.55;
const MORE_NEGATIVE: f32 = 0.07;
const SAME_SITUATION: f32 = 0.66;
/// A sign meets the theme's head more often than by chance, as a logarithm.
const MEETS: f32 = 0.1;
/// It is in this many posts for each that has the head.
const POSTS: Range<f32> = 0.05..1.5;
/// Fewer signs may be chance, and so may signs that together are in fewer posts than this.
const FEWEST_SIGNS: usize = 3;
const POSTS_OF_ALL: f32 = 0.5;
/// A synonym whose company is less like the head's than this mostly tells of something else.
const OTHER_SITUATION: f32 = 0.55;
/// A lesser theme joins if it is this like a sign in meaning, and the head in company.
const AKIN: f32 = 0.47;

/// A term that is judged in this share of its posts is a subject, and no sign of another.
const JUDGED: f32 = 0.4;
/// So is one that names a leading theme, if it is a feature in this share.
const A_FEATURE: f32 = 0.14;

/// To the first so many `leading` themes, which take the signs from any others.
pub(super) fn add(themes: &mut Vec<Cluster>, leading: usize, terms: &Terms, likeness: &Likeness) {
    let (list, company) = (terms.list.as_slice(), &likeness.company);
    let labels = terms.posts.iter().filter(|(_, post)| !post.is_empty()).map(|(label, _)| *label);
    let negative = labels.clone().filter(|&it| it == Label::Negative).count();
    let usual = negative as f32 / labels.count().max(1) as f32;
    let is_trouble = |it: &Term| it.negative_share() >= MOSTLY_NEGATIVE.max(usual + MORE_NEGATIVE);

    let share = |term: usize, count: u32| count as f32 / list[term].counts.posts as f32;
    let mut is_taken: Vec<bool> =
        (0..list.len()).map(|term| share(term, list[term].judged()) > JUDGED).collect();
    let heads: Vec<usize> = themes.iter().take(leading).map(|theme| theme[0]).collect();
    for (theme, &head) in themes.iter().zip(&heads) {
        for &term in theme.iter().filter(|&&term| list[term].is_notable_beside(&list[head])) {
            is_taken[term] |= share(term, list[term].counts.features) >= A_FEATURE;
        }
    }

    for (place, &head) in heads.iter().enumerate() {
        if !is_trouble(&list[head]) || themes[place].first() != Some(&head) {
            continue;
        }
        let is_sign = |&term: &usize| {
            !is_taken[term]
                && !themes[place].contains(&term)
                && is_trouble(&list[term])
                && likeness.in_situation(head, term) >= SAME_SITUATION
                && company.meeting[head][term] >= MEETS
                && POSTS.contains(&share(head, list[term].counts.posts))
        };
        let signs: Cluster = (0..list.len()).filter(is_sign).collect();
        let posts = signs.iter().map(|&sign| list[sign].counts.posts).sum();
        if signs.len() < FEWEST_SIGNS || share(head, posts) < POSTS_OF_ALL {
            continue;
        }
        themes.iter_mut().for_each(|theme| theme.retain(|term| !signs.contains(term)));
        themes[place].retain(|&term| {
            company.alike[head][term] >= OTHER_SITUATION || list[head].holds(&list[term])
        });
        // Once "answer" is a sign, "response, reply" would be a second theme on the same subject.
        let is_akin = |theme: &&mut Cluster| {
            let is_synonym = |&sign: &usize| list[sign].likeness(&list[theme[0]]) >= Some(AKIN);
            signs.iter().any(is_synonym) && company.alike[head][theme[0]] >= AKIN
        };
        let lesser = themes[place + 1..].iter_mut().filter(|it| !it.is_empty());
        let lesser = lesser.take(leading - place);
        let akin: Cluster = lesser.filter(is_akin).flat_map(std::mem::take).collect();
        themes[place].extend(signs.into_iter().chain(akin));
        themes[place].iter().for_each(|&term| is_taken[term] = true);
    }
    themes.retain(|theme| !theme.is_empty());
}
