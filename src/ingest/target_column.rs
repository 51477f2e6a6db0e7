//! Finds the column, if any, that says what each post is about.

use std::collections::{BTreeMap, BTreeSet};

use super::names::key;
use super::{Column, Corpus};
use crate::base::view::PostId;

const SAMPLE: usize = 4000;

/// Values that grade a post. Texts use these words too, without being about them.
#[rustfmt::skip]
const GRADES: &[&str] = &[
    "positive", "negative", "neutral", "objective", "mixed", "irrelevant", "pos", "neg", "neu",
    "good", "bad", "great", "poor", "excellent", "average", "true", "false", "yes", "none", "null",
    "nan", "spam", "ham", "fresh", "rotten", "love", "hate", "like", "joy", "anger", "angry",
    "fear", "happy", "happiness", "sad", "sadness", "surprise", "긍정", "부정", "중립",
];

/// Parts of the names of columns that hold a label, or something copied out of the text.
#[rustfmt::skip]
const NOT_TARGETS: &[&str] = &[
    "label", "sentiment", "polarity", "emotion", "rating", "stars", "score", "class", "reason",
    "verdict", "gold", "hashtag", "mention", "url", "reply", "retweet", "quote", "lang", "text",
    "clean", "token", "symbol", "summary",
];

/// Things that get reviews, which seldom name them.
#[rustfmt::skip]
const REVIEWED: &[&str] = &[
    "airline", "app", "application", "bank", "book", "brand", "business", "company", "course", "drug",
    "film", "firm", "game", "hotel", "movie", "product", "restaurant", "shop", "store",
];
/// On average, for each of them.
const FEWEST_REVIEWS: usize = 30;

/// The column whose few values the texts tend to name, such as `movie` or `airline`.
/// A column called `target` needs to be named less often. A column of labels is never chosen.
/// Failing those, it is one such as `bank_name`, with many posts for each of several names.
pub fn suggest_target_column(corpus: &Corpus) -> Option<&str> {
    let step = corpus.len().div_ceil(SAMPLE).max(1);
    let sample: Vec<(PostId, String)> =
        corpus.posts().step_by(step).map(|post| (post, key(corpus.text(post)))).collect();
    let mut best = None;
    for column in corpus.columns() {
        let name = column.name().to_lowercase();
        if NOT_TARGETS.iter().any(|part| name.contains(part)) {
            continue;
        }
        let is_called_target = name == "target";
        let share = share_named(column, &sample, is_called_target);
        let rank = (is_called_target, share);
        if share >= if is_called_target { 0.1 } else { 0.4 }
            && best.is_none_or(|(best_rank, _)| rank > best_rank)
        {
            best = Some((rank, column.name()));
        }
    }
    let by_name = || corpus.columns().iter().find(|it| names_what_is_reviewed(it, &sample));
    best.map(|(_, name)| name).or_else(|| by_name().map(Column::name))
}

fn names_what_is_reviewed(column: &Column, sample: &[(PostId, String)]) -> bool {
    let name = key(column.name());
    let thing = name.strip_suffix("name").or(name.strip_suffix("title")).unwrap_or(&name);
    let values = sample.iter().map(|(post, _)| column.get(*post));
    let names = values.filter(|value| value.contains(char::is_alphabetic));
    REVIEWED.contains(&thing)
        && names.clone().count() * 10 >= sample.len() * 9
        && (2..=sample.len() / FEWEST_REVIEWS).contains(&names.collect::<BTreeSet<_>>().len())
}

/// The share of posts that name their value; 0 if the values are not a few names.
fn share_named(column: &Column, sample: &[(PostId, String)], may_be_many: bool) -> f32 {
    let mut names: BTreeMap<&str, String> = BTreeMap::new();
    let (mut named, mut graded) = (0, 0);
    for (post, text) in sample {
        let value = column.get(*post);
        if value.len() > 120 {
            continue;
        }
        let name = names.entry(value).or_insert_with(|| key(value));
        if GRADES.contains(&name.as_str()) {
            graded += 1;
        } else if name.len() >= 3 && name.chars().any(char::is_alphabetic) {
            named += usize::from(text.contains(name.as_str()));
        }
    }
    let too_many = !may_be_many && names.len() > sample.len().div_ceil(2);
    if too_many || graded * 2 > sample.len() { 0.0 } else { named as f32 / sample.len() as f32 }
}
