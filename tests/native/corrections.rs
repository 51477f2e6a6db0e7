//! A correction does what it says, and a post gets the same verdict however it is judged.

use sentiloom::settings::{Correction, Method, Target, Targets};
use sentiloom::view::{Entry, Label, Origin, Polarity, PostId, Ruling};
use sentiloom::{Analysis, Corpus, Model, Settings, Study};

use crate::invented::{entry, reviews, run};
use crate::study::analyzed;

fn real(name: &str, posts: usize) -> Corpus {
    let all = crate::ingest::read(crate::shared::data(name)).corpus;
    let some = || all.posts().step_by((all.len() / posts).max(1));
    let targets = some().map(|post| all.column("airline").map_or("", |it| it.get(post)));
    Corpus::from_texts(some().map(|post| all.text(post))).with_column("airline", targets)
}

fn by_airline(method: Method) -> Settings {
    Settings { method, targets: Targets::Column("airline".into()), ..Settings::default() }
}

fn with_reviews(posts: &[&str]) -> Corpus {
    Corpus::from_texts(posts.iter().map(|&it| it.to_owned()).chain(reviews(300)))
}

/// Rules on each entry by its shown spelling alone, many at a time, and lists those that did not take.
fn failures(corpus: &Corpus, method: Method) -> Vec<String> {
    const BATCHES: usize = 8;
    let mut analysis = run(corpus, &by_airline(method));
    let entries = analysis.lexicon.entries().to_vec();
    assert!(entries.len() > 10);
    let mut failing = |entries: &[&Entry], is_pin: bool| -> Vec<Entry> {
        let wanted = |entry: &Entry| is_pin.then(|| Polarity::of(-entry.polarity.sign()));
        let corrections = entries.iter().map(|it| Correction::new(&it.expression, wanted(it)));
        analysis.correct(Vec::new()).unwrap();
        analysis.correct(corrections.collect()).unwrap();
        let took = |before: &Entry| {
            let mut all = analysis.lexicon.entries().iter();
            match wanted(before) {
                None => all.all(|it| {
                    it.normal_form != before.normal_form && it.expression != before.expression
                }),
                Some(wanted) => all.any(|it| {
                    (&it.normal_form, it.origin, it.polarity)
                        == (&before.normal_form, Origin::Corrected, wanted)
                        && it.posts > 0
                }),
            }
        };
        entries.iter().filter(|it| !took(it)).map(|&it| it.clone()).collect()
    };
    let mut failures = Vec::new();
    for is_pin in [true, false] {
        // One pin may cover the words of another, so those that fail are tried again, down to one at a time.
        let (mut left, mut batches) = (entries.clone(), BATCHES);
        loop {
            let batch = |first| left.iter().skip(first).step_by(batches).collect::<Vec<_>>();
            let failed: Vec<Entry> =
                (0..batches.min(left.len())).flat_map(|it| failing(&batch(it), is_pin)).collect();
            let was_alone = left.len() <= batches;
            (left, batches) = (failed, batches + 3);
            if was_alone || left.len() > entries.len() / 4 + 10 {
                break;
            }
        }
        failures.extend(
            left.iter().map(|it| format!("{} ({}), pin: {is_pin}", it.expression, it.normal_form)),
        );
    }
    failures
}

#[test]
#[ignore = "needs ../shared"]
fn every_entry_of_a_real_english_lexicon_can_be_pinned_and_removed() {
    let corpus = real("formats/kaggle-airline-tweets.csv", 14_000);
    assert_eq!(failures(&corpus, Method::Anchored), [""; 0]);
}

#[test]
#[ignore = "needs ../shared"]
fn every_entry_of_a_real_korean_lexicon_can_be_pinned_and_removed() {
    let corpus = real("labelled/korean.csv.gz", 10_000);
    assert_eq!(failures(&corpus, Method::Anchored), [""; 0]);
}

#[test]
fn every_entry_of_each_method_can_be_pinned_and_removed() {
    let idioms = ["Stop wasting my time", "They are wasting my time", "Service at its finest"];
    let corpus = with_reviews(&idioms).with_column("airline", [""]);
    for &method in Method::ALL {
        assert_eq!(failures(&corpus, method), [""; 0], "{method:?}");
    }
}

#[test]
fn a_spelling_in_the_settings_names_its_entry_as_on_the_page() {
    let corpus = with_reviews(&["Stop wasting my time", "They are wasting my time"]);
    let mut corrected = run(&corpus, &Settings::default());
    assert_ne!(entry(&corrected, "wasting my time").unwrap().normal_form, "wasting my time");
    let corrections = vec![Correction::new("Wasting my time", None)];
    corrected.correct(corrections.clone()).unwrap();
    assert_eq!(entry(&corrected, "wasting my time"), None);
    for settings in [Settings { corrections, ..Settings::default() }, corrected.settings.clone()] {
        let again = run(&corpus, &settings);
        assert_eq!((&again.lexicon, &again.settings), (&corrected.lexicon, &corrected.settings));
    }
}

#[test]
fn what_is_typed_makes_one_correction_of_just_those_words() {
    let corpus = Corpus::from_texts(["I got a middle seat", "Ask @Elm", "Ask @oak"]);
    let mut study = analyzed(corpus, Settings::default());
    let mut rule = |text, polarity| study.rule(Correction::new(text, Some(polarity))).unwrap();
    assert_eq!(rule("middle seat", Polarity::Positive), Ruling::Done);
    assert_eq!(rule("Middle  Seat", Polarity::Negative), Ruling::Done);
    assert_eq!(rule("@elm", Polarity::Negative), Ruling::Done);
    assert_eq!(rule("midle seet", Polarity::Negative), Ruling::InNoPost);
    let labels = |it: &Analysis| [0, 1, 2].map(|post| it.verdict(PostId(post)).label);
    let result = study.result().unwrap();
    assert_eq!(result.settings.corrections.len(), 3);
    assert_eq!(labels(result), [Label::Negative, Label::Negative, Label::Objective]);
    assert!(matches!(&result.idle_corrections()[..], [note] if note.contains("midle seet")));
    assert_eq!(study.try_sentence("Ask @ELM", "").unwrap().label, Label::Negative);
    assert_eq!(labels(study.correct(Vec::new()).unwrap()), [Label::Objective; 3]);
}

fn assert_judged_alike(corpus: Corpus, settings: Settings) {
    let study = analyzed(corpus.clone(), settings.clone());
    let result = study.result().unwrap();
    let mut saved = Vec::new();
    result.model().write(&mut saved).unwrap();
    let mut other = Study::from(corpus.clone());
    let classified =
        other.apply(&Model::read(&saved).unwrap(), &settings.targets, &mut |_| ()).unwrap();
    for post in corpus.posts() {
        let (own, text) = (result.verdict(post), corpus.text(post));
        assert!((classified.verdict(post).score - own.score).abs() < 1e-4, "classified: {text}");
        if post.index().is_multiple_of(corpus.len().div_ceil(400)) && own.reason.is_none() {
            let target = own.target.map_or("", |it| &result.summary.targets[it.index()].name);
            let tried = study.try_sentence(text, target).unwrap();
            assert!((tried.score - own.score).abs() < 1e-4, "tried: {text}");
        }
    }
}

#[test]
fn a_post_scores_the_same_when_it_is_classified_or_tried() {
    let mut posts = vec!["Elm is awsome", "UAL beats Elm, which is awful", "I met Grace of Elm"];
    posts.extend(["Elm is awesome", "Elm is so awesome"]);
    let (english, korean) = (reviews(200), ["정말 좋다 good! ^^", "너무 지루하다 good!"]);
    let mixed = english.iter().enumerate().flat_map(|(at, text)| {
        [format!("Elm: {text} Good! ^^"), format!("Elm {} {at}번 봤다", korean[at % 2])]
    });
    let corpus = Corpus::from_texts(posts.into_iter().map(String::from).chain(mixed));
    let united = Target { name: "United".into(), aliases: vec!["UAL".into()] };
    let targets = Targets::Named(vec![Target::new("Elm"), united]);
    assert_judged_alike(corpus, Settings { targets, ..Settings::default() });
}

#[test]
#[ignore = "needs ../shared"]
fn so_does_a_real_one() {
    for name in ["formats/kaggle-airline-tweets.csv", "labelled/korean.csv.gz"] {
        let corpus = real(name, 7000);
        assert_judged_alike(corpus, by_airline(Method::Anchored));
    }
}

/// Pins, removes and restores entries from all over the lexicon, one step after another.
fn assert_each_step_gives_a_new_analysis(corpus: &Corpus, settings: &Settings, typed: &[&str]) {
    const STEPS: usize = 12;
    let mut analysis = run(corpus, settings);
    let entries = analysis.lexicon.entries().to_vec();
    let target = analysis.summary.targets.first().map(|it| it.name.clone());
    for step in 0..STEPS {
        let mut corrections = analysis.settings.corrections.clone();
        corrections.drain(..corrections.len() / 3);
        let listed = entries.iter().skip(step).step_by(entries.len() / (1 + step % 4));
        let chosen = listed.map(|it| it.expression.as_str()).chain(typed.get(step).copied());
        for (turn, expression) in (step..).zip(chosen) {
            let polarity = [None, Some(Polarity::Negative), Some(Polarity::Positive)][turn % 3];
            let target = target.clone().filter(|_| turn % 5 == 4);
            corrections.push(Correction { target, ..Correction::new(expression, polarity) });
        }
        analysis.correct(corrections).unwrap();
        let fresh = run(corpus, &analysis.settings);
        assert!(Model::of(&analysis) == Model::of(&fresh), "{:?}", analysis.settings.corrections);
        assert!(analysis.edges == fresh.edges);
        assert!(corpus.posts().all(|post| analysis.verdicts(post).eq(fresh.verdicts(post))));
    }
}

#[test]
fn the_order_of_corrections_decides_nothing() {
    let corpus = with_reviews(&["We saw a red wooden box there"]);
    let mut pins = vec![
        Correction::new("a red _ box", Some(Polarity::Positive)),
        Correction::new("a red wooden box", Some(Polarity::Negative)),
    ];
    for _ in 0..2 {
        pins.reverse();
        let settings = Settings { corrections: pins.clone(), ..Settings::default() };
        assert_eq!(run(&corpus, &settings).verdict(PostId(0)).label, Label::Negative);
    }
}

#[test]
fn a_run_of_corrections_gives_what_a_new_analysis_does() {
    let waits = (2..9).map(|hours| format!("Awful, I waited {hours} hours and it was too warm"));
    let waits: Vec<String> = waits.collect();
    let corpus = with_reviews(&waits.iter().map(String::as_str).collect::<Vec<_>>());
    let typed = ["waited 2 hours", "too warm", "waited", "too warm", "in no post", "and it was"];
    assert_each_step_gives_a_new_analysis(&corpus, &Settings::default(), &typed);
}

#[test]
#[ignore = "needs ../shared"]
fn a_run_of_corrections_on_real_posts_does_too() {
    let airlines = real("formats/kaggle-airline-tweets.csv", 7000);
    let typed = ["2 hours", "on hold", "too long", "why", "thank you", "no", "let me down"];
    assert_each_step_gives_a_new_analysis(&airlines, &by_airline(Method::Anchored), &typed);
    let korean = real("labelled/korean.csv.gz", 4000);
    assert_each_step_gives_a_new_analysis(&korean, &Settings::default(), &["시간 아깝다"]);
}
