//! Themes, comparisons, rules and corrected shares.

mod comparisons;
mod corrected_shares;
mod features;
mod fix_first;
mod real_posts;
mod rules;
mod scopes;
mod themes;
mod trends;

use sentiloom::settings::Targets;
use sentiloom::view::{Comparison, Group, Polarity, PostId, PostQuery, Scope, Sentiment, Theme};
use sentiloom::{Analysis, Corpus, Settings};

use crate::ingest::formats::Random;
use crate::invented::run;

const DAY: i64 = 86_400;
/// 2024-03-01.
const MARCH: i64 = 19_783 * DAY;

/// Invented hotel reviews draw their words from one of these.
const TOPICS: [[&str; 8]; 4] = [
    ["breakfast", "coffee", "toast", "eggs", "juice", "buffet", "bacon", "cereal"],
    ["pool", "towel", "sauna", "lifeguard", "sunbed", "chlorine", "slide", "locker"],
    ["parking", "garage", "valet", "car", "ramp", "barrier", "ticket", "permit"],
    ["bed", "pillow", "mattress", "duvet", "sheet", "blanket", "headboard", "cot"],
];

/// A review of three things of one topic.
fn review(topic: usize, is_praise: bool, random: &mut Random) -> String {
    let opinions = if is_praise {
        ["wonderful", "excellent", "lovely"]
    } else {
        ["awful", "terrible", "horrible"]
    };
    let [a, b, c] = [(); 3].map(|()| random.pick(&TOPICS[topic]));
    format!("The {a} and the {b} were {}, and so was the {c}.", random.pick(&opinions))
}

/// Half are on each inn. Four in five of Elm's are praise and one in five of Oak's, and only Oak
/// has reviews of the last topic.
fn inns(count: usize) -> Corpus {
    let mut random = Random(1);
    let texts = (0..count).map(|post| {
        let is_elm = post % 2 == 0;
        let topic = random.below(if is_elm { 3 } else { 4 });
        review(topic, (random.below(5) == 0) != is_elm, &mut random)
    });
    Corpus::from_texts(texts.collect::<Vec<_>>())
        .with_column("inn", ["Elm", "Oak"].into_iter().cycle())
        .with_column("floor", ["low", "Low ", "high", "HIGH", ""].into_iter().cycle())
        .with_times((0..count as i64).map(|post| Some(MARCH + post / 2 % 14 * DAY)))
}

fn by_column(name: &str) -> Settings {
    Settings { targets: Targets::Column(name.into()), ..Settings::default() }
}

fn with_themes(themes: &[(&str, &str)]) -> Settings {
    let mut settings = Settings::default();
    settings.findings.themes =
        themes.iter().map(|(name, words)| Theme::typed(name, words)).collect();
    settings
}

fn compared(corpus: &Corpus, settings: &Settings) -> Comparison {
    run(corpus, settings).findings().comparison().unwrap()
}

/// As the page lists them.
fn posts_of(analysis: &Analysis, scope: &Scope) -> Vec<PostId> {
    let found = analysis.find_posts(&PostQuery { scope: scope.clone(), ..PostQuery::default() });
    found.unwrap().posts.into_iter().map(|(post, _)| post).collect()
}

fn group<'a>(comparison: &'a Comparison, name: &str) -> &'a Group {
    comparison.groups.iter().find(|group| group.name == name).unwrap()
}

/// Labels the sample of `seed` with the truth.
fn label(analysis: &mut Analysis, seed: u32, truth: impl Fn(PostId) -> Sentiment) {
    analysis.settings.findings.sample.seed = seed;
    analysis.settings.findings.sample.labels.clear();
    let labels = analysis.findings().sample().into_iter().map(|post| {
        let number: u32 = post.key[1..post.key.find('-').unwrap()].parse().unwrap();
        (post.key, truth(PostId(number - 1)))
    });
    analysis.settings.findings.sample.labels = labels.collect();
}

/// Over 100 samples: how many intervals hold the true negative share, and their mean width as a
/// share of that from the labels alone.
fn coverage(
    corpus: &Corpus,
    analysis: &mut Analysis,
    truth: impl Fn(PostId) -> Sentiment,
) -> (u32, f32) {
    let negative = corpus.posts().filter(|&post| truth(post) == Sentiment::Negative).count();
    let true_share = negative as f32 / corpus.len() as f32;
    let (mut held, mut width, mut plain_width) = (0, 0.0, 0.0);
    for seed in 1..=100 {
        label(analysis, seed, &truth);
        let audit = analysis.findings().audit().unwrap();
        let share = audit.shares.iter().find(|it| it.sentiment == Sentiment::Negative).unwrap();
        held += u32::from((share.corrected.low..=share.corrected.high).contains(&true_share));
        width += share.corrected.high - share.corrected.low;
        plain_width += share.from_labels_alone.high - share.from_labels_alone.low;
    }
    (held, width / plain_width)
}
