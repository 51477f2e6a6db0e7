//! What the default method learns, and that learning does no harm. All posts are invented.

use sentiloom::settings::{Correction, Method, Targets};
use sentiloom::view::{
    Evidence, Export, Kind, Label, Origin, Polarity, PostId, Ruling, Scope, Selection,
};
use sentiloom::{Analysis, Corpus, Model, Resources, Settings, Study};

use crate::invented::{entry, reviews, run};

/// Varied posts with their labels: `+`, `-` or `0`.
fn varied() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = include_str!("../../examples/prior/invented/english.tsv").lines();
    lines.filter_map(|line| line.split_once('\t'))
}

fn learn<'a>(texts: impl IntoIterator<Item = &'a str>) -> Analysis {
    run(&Corpus::from_texts(texts), &Settings::default())
}

fn sign(analysis: &Analysis, post: usize) -> i8 {
    match analysis.verdict(PostId(post as u32)).label {
        Label::Positive => 1,
        Label::Negative => -1,
        Label::Neutral | Label::Objective => 0,
    }
}

/// The share of the first `posts` posts that the two judge differently.
fn changed(one: &Analysis, other: &Analysis, posts: usize) -> f32 {
    (0..posts).filter(|&post| sign(one, post) != sign(other, post)).count() as f32 / posts as f32
}

#[test]
fn a_class_is_judged_alike_alone_and_among_others() {
    for class in ["+", "-"] {
        let (own, others): (Vec<_>, Vec<_>) = varied().partition(|&(label, _)| label == class);
        let alone = learn(own.iter().map(|post| post.1));
        let among = learn(own.iter().chain(&others).map(|post| post.1));
        assert!(changed(&alone, &among, own.len()) <= 0.06, "{class}");
    }
}

#[test]
fn a_fifth_as_many_cheerful_posts_change_few_verdicts() {
    let posts: Vec<&str> = varied().map(|post| post.1).take(4000).collect();
    let cheerful = varied().skip(5000).filter(|post| post.0 == "+").take(800);
    let cheerful: Vec<String> = cheerful.map(|post| format!("Great news! {}", post.1)).collect();
    let mixed = learn(posts.iter().copied().chain(cheerful.iter().map(String::as_str)));
    assert!(changed(&learn(posts.iter().copied()), &mixed, posts.len()) <= 0.03);
}

#[test]
fn a_plain_post_takes_no_lean_from_a_corpus_however_long_it_is() {
    let plain = "We took the train on a Monday and read the timetable. ";
    let posts = [plain.to_owned(), plain.repeat(30)];
    for class in ["+", "-"] {
        let leaning = varied().filter(|post| post.0 == class).map(|post| post.1);
        let analysis = learn(posts.iter().map(String::as_str).chain(leaning));
        assert_eq!([0, 1].map(|post| sign(&analysis, post)), [0, 0], "{class}");
    }
}

#[test]
fn the_words_that_a_verdict_names_reach_its_threshold() {
    let analysis = learn(varied().map(|post| post.1).take(3000));
    let mut faint = 0;
    for post in analysis.corpus().posts() {
        let verdict = analysis.verdict(post);
        let Some([negative, positive]) = verdict.thresholds else { continue };
        let sum =
            verdict.background + verdict.mentions.iter().map(|it| it.contribution).sum::<f32>();
        let text = analysis.corpus().text(post);
        assert_eq!(verdict.label == Label::Positive, sum >= positive, "{text}");
        assert_eq!(verdict.label == Label::Negative, sum <= negative, "{text}");
        if sum >= positive || sum <= negative {
            assert!(verdict.mentions.iter().any(|it| it.contribution * sum > 0.0), "{text}");
            let is_faint = |entry| (analysis.lexicon[entry].probability - 0.5).abs() < 0.1;
            faint += usize::from(verdict.mentions.iter().all(|it| is_faint(it.entry)));
        }
    }
    assert!(faint > 20, "only {faint} verdicts rest on faint words");
}

#[test]
fn a_faint_word_that_a_verdict_names_can_be_corrected() {
    let mut analysis = learn(varied().map(|post| post.1).take(1000));
    let named = analysis.corpus().posts().find_map(|post| match analysis.verdict(post) {
        it if it.label == Label::Negative && it.mentions.len() == 1 => {
            let entry = &analysis.lexicon[it.mentions[0].entry];
            (entry.probability > 0.4).then(|| (post, entry.expression.clone()))
        }
        _ => None,
    });
    let (post, word) = named.unwrap();
    analysis.correct(vec![Correction::new(word, Some(Polarity::Positive))]).unwrap();
    assert_eq!(analysis.verdict(post).label, Label::Positive);
}

/// Reviews in which `word` stands where praise stands, or else blame, and often alone.
fn reviews_with(word: &str, polarity: Polarity, count: usize) -> Vec<String> {
    let replaced = if polarity == Polarity::Positive { "lovely" } else { "rude" };
    let second = |index: usize| match (index % 2, index / 2 % 3) {
        (0, 0) => "The staff were so lovely and helpful.",
        (0, 1) => "The staff were so friendly and helpful.",
        (_, 0) => "The staff were so rude and useless.",
        (1, 1) => "The staff were so awful and useless.",
        _ => "",
    };
    let texts = reviews(count).into_iter().enumerate();
    texts.map(|(index, text)| format!("{text} {}", second(index)).replace(replaced, word)).collect()
}

#[test]
fn a_new_word_is_an_expression_with_its_slots_as_evidence() {
    let texts = reviews_with("blorvish", Polarity::Negative, 600);
    let analysis =
        learn(["Not blorvish at all"].into_iter().chain(texts.iter().map(String::as_str)));
    let found = entry(&analysis, "blorvish").unwrap();
    assert_eq!(
        (found.kind, found.polarity, found.origin, found.prior),
        (Kind::Expression, Polarity::Negative, Origin::Discovered, None)
    );
    assert_eq!(analysis.verdict(PostId(0)).mentions[0].polarity, Polarity::Positive);

    let evidence = analysis.explain(&Selection::Entry("blorvish".into()), &Scope::default());
    let Some(Evidence::Entry(evidence)) = evidence else { panic!("no evidence") };
    assert_eq!(evidence.slots.peers[0].expression, "awful");
    for slot in &evidence.slots.slots {
        let filled = format!("{} blorvish {}", slot.before, slot.after).replace(" ,", ",");
        assert!(
            analysis.corpus().text(slot.post).to_lowercase().contains(filled.trim()),
            "{filled}"
        );
    }
}

#[test]
fn a_slip_of_the_finger_is_read_as_the_common_opinion_that_it_is_near() {
    let texts = reviews(600);
    let slips = ["The nap was wonderfuk", "The nap was horrivle", "The nap was rudw"];
    let analysis = learn(slips.into_iter().chain(texts.iter().map(String::as_str)));
    assert_eq!([0, 1, 2].map(|post| sign(&analysis, post)), [1, -1, -1]);
}

#[test]
fn a_listed_word_flips_unless_it_is_part_of_one_phrase_or_of_a_title() {
    let origin = |written: &str| {
        let texts = reviews_with(written, Polarity::Positive, 1200);
        entry(&learn(texts.iter().map(String::as_str)), "crude").unwrap().origin
    };
    let origins = ["crude", "crude crumble", "Crude"].map(origin);
    assert_eq!(origins, [Origin::Flipped, Origin::Prior, Origin::Prior]);
}

#[test]
fn what_happened_comes_before_what_it_happened_to() {
    let more = ["The booking desk was dreadful. I could not rebook.", "The crew was delightful."];
    let texts = reviews(600).into_iter().enumerate();
    let texts: Vec<_> = texts
        .map(|(at, text)| if at % 40 < 2 { format!("{text} {}", more[1 - at % 2]) } else { text })
        .collect();
    let analysis = learn(texts.iter().map(String::as_str));
    let place = |phrase| analysis.lexicon.find(phrase).map_or(usize::MAX, |it| it.index());
    assert!(place("could not rebook") < place("booking desk"));
    assert!(analysis.lexicon.find("not rebook").is_none());
}

/// "Snarvy" praises the hotel and blames the airline. Posts 0 and 1 say only that, of each.
fn two_targets() -> (Corpus, Settings) {
    let sides = [("Hotel", Polarity::Positive), ("Airline", Polarity::Negative)];
    let mut posts: Vec<_> = sides.map(|(target, _)| ("So snarvy.".to_owned(), target)).into();
    for (target, polarity) in sides {
        let texts = reviews_with("snarvy", polarity, 500).into_iter();
        posts.extend(texts.map(|text| (format!("{text} {}", &target[..1].repeat(2)), target)));
    }
    let corpus = Corpus::from_texts(posts.iter().map(|post| &post.0))
        .with_column("firm", posts.iter().map(|post| post.1));
    (corpus, Settings { targets: Targets::Column("firm".into()), ..Settings::default() })
}

#[test]
fn each_target_has_its_own_polarity_and_a_model_keeps_it() {
    let (corpus, settings) = two_targets();
    let analysis = run(&corpus, &settings);
    let [hotel, airline] = &entry(&analysis, "snarvy").unwrap().groups[..] else {
        panic!("two rows")
    };
    assert_eq!([&hotel.group, &airline.group], ["Hotel", "Airline"]);
    assert!(hotel.low > 0.5 && airline.high < 0.5, "{hotel:?} {airline:?}");
    assert_eq!([0, 1].map(|post| sign(&analysis, post)), [1, -1]);
    let agreed = &entry(&analysis, "wonderful").unwrap().groups;
    assert!(agreed.len() == 2 && agreed.iter().all(|it| it.polarity == Some(Polarity::Positive)));

    let mut saved = Vec::new();
    analysis.model().write(&mut saved).unwrap();
    let new = Corpus::from_texts(["Snarvy!"; 2]).with_column("firm", ["airline", "HOTEL"]);
    let model = Model::read(&saved).unwrap();
    let judged =
        model.classify(&new, &settings.targets, &Resources::default(), &mut |_| ()).unwrap();
    assert_eq!([0, 1].map(|post| sign(&judged, post)), [-1, 1]);

    let mut table = Vec::new();
    analysis.export(Export::LexiconByTarget, &mut table).unwrap();
    let table = String::from_utf8(table).unwrap();
    assert!(table.contains("snarvy,Hotel,positive,") && table.contains("snarvy,Airline,negative,"));
}

#[test]
fn any_column_can_have_polarities_of_its_own() {
    let (corpus, _) = two_targets();
    let by = |column: &str| Settings { polarity_by: Some(column.into()), ..Settings::default() };
    let analysis = run(&corpus, &by("Firm"));
    let rows = &entry(&analysis, "snarvy").unwrap().groups;
    let read: Vec<_> = rows.iter().map(|it| it.polarity).collect();
    assert_eq!(read, [Some(Polarity::Positive), Some(Polarity::Negative)]);
    let refusal = sentiloom::analyze(&corpus, &by("shop"), &Resources::default(), &mut |_| ());
    assert!(refusal.err().unwrap().to_string().contains("no column “shop”"));
}

#[test]
fn a_correction_for_one_target_leaves_the_others_as_they_were() {
    let texts = ["So wonderful.", "So wonderful.", "A quokka.", "A quokka."];
    let corpus =
        Corpus::from_texts(texts).with_column("firm", ["Hotel", "Airline", "Hotel", "Airline"]);
    for method in [Method::Anchored, Method::Prior] {
        let mut study = Study::from(corpus.clone());
        let settings =
            Settings { targets: Targets::Column("firm".into()), method, ..Settings::default() };
        study.analyze(settings, &mut |_| ()).unwrap();
        let mut signs_after = |correction: Correction| {
            assert_eq!(study.rule(correction).unwrap(), Ruling::Done);
            [0, 1, 2, 3].map(|post| sign(study.result().unwrap(), post))
        };
        let blame = |word| Correction::new(word, Some(Polarity::Negative));
        assert_eq!(signs_after(blame("wonderful").for_target("airline")), [1, -1, 0, 0]);
        assert_eq!(signs_after(blame("quokka").for_target("Hotel")), [1, -1, -1, 0]);
        assert_eq!(
            signs_after(Correction::new("wonderful", None).for_target("Hotel")),
            [0, -1, -1, 0]
        );
        assert_eq!(
            signs_after(Correction::new("wonderful", Some(Polarity::Positive))),
            [1, 1, -1, 0]
        );
    }
}

#[test]
fn a_subject_is_no_cue_and_a_flag_no_entry() {
    let texts = reviews(600).into_iter().enumerate().map(|(index, text)| match index % 20 {
        0 => {
            format!("A wonderful gizmo, number {}", "x".repeat(index / 20 + 1).replace("xx", "xy"))
        }
        2 => format!("{text} 🇫🇷"),
        _ => text,
    });
    let analysis = run(&Corpus::from_texts(texts), &Settings::default());
    assert!(entry(&analysis, "got a window seat").is_some());
    assert!(entry(&analysis, "gizmo").is_none());
    assert!(analysis.lexicon.entries().iter().all(|it| !it.expression.contains(['🇫', '🇷'])));
}
