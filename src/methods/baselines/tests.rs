use crate::base::settings::{Correction, LexiconUse, Method, Target, Targets};
use crate::base::view::Polarity::{self, Negative, Positive};
use crate::base::view::{Entry, Label, Origin, PostId};
use crate::base::{Corpus, Settings, WordList};
use crate::{Analysis, Model, Resources, analyze};

fn settings(method: Method) -> Settings {
    Settings { method, targets: Targets::Named(vec![Target::new("Acme")]), ..Settings::default() }
}

fn run(posts: &[&str], settings: &Settings, resources: &Resources) -> Analysis {
    analyze(&Corpus::from_texts(posts), settings, resources, &mut |_| ()).unwrap()
}

fn entry<'a>(analysis: &'a Analysis, word: &str) -> Option<&'a Entry> {
    analysis.lexicon.entries().iter().find(|entry| entry.expression == word)
}

/// The polarity that `prop` gives `word`.
fn propagated(word: &str, posts: &[&str]) -> Option<Polarity> {
    let analysis = run(posts, &settings(Method::Prop), &Resources::default());
    analysis.learned.added.iter().find(|it| it.normal_form == word).map(|it| Polarity::of(it.value))
}

#[test]
fn a_word_conjoined_with_a_known_one_takes_its_polarity() {
    assert_eq!(propagated("long", &["At Acme the queue is terrible and long."]), Some(Negative));
    assert_eq!(propagated("long", &["At Acme the menu is long and excellent."]), Some(Positive));
}

#[test]
fn a_word_in_the_same_relation_to_the_same_head_takes_its_polarity() {
    let posts = ["Acme has an excellent little lounge."];
    assert_eq!(
        (propagated("little", &posts), propagated("lounge", &posts)),
        (Some(Positive), None)
    );
}

#[test]
fn a_word_that_modifies_or_predicates_the_target_takes_the_polarity_of_its_post() {
    assert_eq!(
        propagated("tiny", &["We flew with tiny Acme. The seats were terrible."]),
        Some(Negative)
    );
    assert_eq!(propagated("tiny", &["Acme is tiny. The seats were excellent."]), Some(Positive));
    assert_eq!(
        propagated("delivers", &["Acme delivers. The seats were excellent."]),
        Some(Positive)
    );
    assert_eq!(propagated("tiny", &["The town is tiny. Acme was excellent."]), None);
    assert_eq!(propagated("tiny", &["Acme is tiny."]), None);
}

#[test]
fn known_words_on_the_target_outweigh_the_rest_of_the_post() {
    let post = "Acme is excellent. Acme is tiny. The weather was terrible. The hotel was awful.";
    assert_eq!(propagated("tiny", &[post]), Some(Positive));
}

#[test]
fn each_negation_or_contrast_reverses_the_polarity() {
    for (post, expected) in [
        ("At Acme the menu is excellent but long.", Negative),
        ("At Acme the menu is excellent and not long.", Negative),
        ("At Acme the menu is excellent but not long.", Positive),
        ("Acme is not excellent. Acme is long.", Negative),
    ] {
        assert_eq!(propagated("long", &[post]), Some(expected), "{post}");
    }
}

#[test]
fn the_majority_wins_and_a_tie_gives_nothing() {
    let posts = [
        "Acme is excellent and long.",
        "Acme was terrible and long.",
        "Acme seems awful and long.",
    ];
    assert_eq!(
        (propagated("long", &posts), propagated("long", &posts[..2])),
        (Some(Negative), None)
    );
}

#[test]
fn new_words_lead_to_further_ones() {
    let posts = [
        "At Acme the seat is narrow and deep.",
        "At Acme the aisle is long and narrow.",
        "At Acme the queue is terrible and long.",
    ];
    assert_eq!(propagated("deep", &posts), Some(Negative));
}

#[test]
fn prop_lists_its_words_as_discovered_and_a_saved_model_keeps_them() {
    let settings = settings(Method::Prop);
    let analysis =
        run(&["Acme is terrible and long.", "Acme is cheap."], &settings, &Resources::default());
    assert_eq!(entry(&analysis, "long").unwrap().origin, Origin::Discovered);
    assert_eq!(entry(&analysis, "cheap"), None, "it is a root, but no seed");
    let new = Corpus::from_texts(["Acme felt long."]);
    let applied =
        Model::of(&analysis).classify(&new, &settings.targets, &Resources::default(), &mut |_| ());
    assert_eq!(applied.unwrap().verdict(PostId(0)).label, Label::Negative);
}

#[test]
fn prop_never_brings_back_what_the_user_removed() {
    let corrections = vec![Correction::new("long", None)];
    let settings = Settings { corrections, ..settings(Method::Prop) };
    let analysis = run(&["Acme is terrible and long."], &settings, &Resources::default());
    assert_eq!(entry(&analysis, "long"), None);
}

#[test]
fn lookup_counts_listed_words_that_are_on_target_and_no_others() {
    let entries = [("plain", 0.0), ("blue", 0.1), ("narrow", -1.0)]
        .map(|(word, value)| (word.to_owned(), value));
    let lexicon = WordList { entries: entries.into(), ..WordList::default() };
    let resources = Resources { lexicons: vec![lexicon], ..Resources::default() };
    let lexicons = LexiconUse { replace_built_in: true, as_seeds: false };
    let cases = [
        ("Acme is blue.", Label::Positive),
        ("Acme is not blue.", Label::Negative),
        ("Acme is blue and narrow.", Label::Neutral),
        ("Acme is plain and excellent.", Label::Objective),
        ("We flew Acme on Monday. All that week the sky was blue.", Label::Objective),
    ];
    let analysis = run(
        &cases.map(|case| case.0),
        &Settings { lexicons, ..settings(Method::Lookup) },
        &resources,
    );
    for (post, (text, expected)) in (0..).zip(cases) {
        assert_eq!(analysis.verdict(PostId(post)).label, expected, "{text}");
    }
    assert!(analysis.edges.is_empty());
}
