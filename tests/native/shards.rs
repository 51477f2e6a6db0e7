//! Helpers that read shards change nothing in a result.

use sentiloom::settings::{Target, Targets};
use sentiloom::view::{Label, PostId, Reason};
use sentiloom::{Corpus, Error, Job, Resources, Settings};

use crate::invented::{reviews, run};

/// Spaces make it large enough to share, and yet quick to read.
fn padded(posts: usize, bytes: usize) -> impl Iterator<Item = String> {
    reviews(posts)
        .into_iter()
        .zip(0..)
        .map(move |(it, number)| format!("Acme {number}: {it:bytes$}."))
}

/// The first shard has "marvelous", and only the last has its misspelling.
fn corpus() -> Corpus {
    let reviews = padded(17_000, 2500);
    let first = ["Acme is marvelous", "marvelous Acme"];
    let last = [
        "Acme is not marvelus",
        "Acme is awful but Globex is great",
        "el vuelo de Acme llegó muy tarde y perdieron todas nuestras maletas",
        "Acme 정말 지루하다",
        "nobody is named here",
    ];
    Corpus::from_texts(
        first.map(String::from).into_iter().chain(reviews).chain(last.map(String::from)),
    )
}

fn settings() -> Settings {
    let targets = Targets::Named(vec![Target::new("Acme"), Target::new("Globex")]);
    Settings { targets, ..Settings::default() }
}

fn answers(job: &Job) -> Vec<Vec<u8>> {
    job.shards(2).map(|shard| Job::read_shard(&shard, &Default::default()).unwrap()).collect()
}

#[test]
fn the_result_is_the_same_however_many_shards_helpers_read() {
    let corpus = corpus();
    let alone = run(&corpus, &settings());
    assert_eq!(alone.verdict(PostId(17_002)).label, Label::Negative);
    assert_eq!(alone.verdict(PostId(17_004)).reason, Some(Reason::UnsupportedLanguage));
    let job = || Job::new(&corpus, settings(), Resources::default()).unwrap();
    let answers = answers(&job());
    assert_eq!(answers.len(), 3);
    for taken in [&answers[..1], &answers] {
        let mut job = job();
        taken.iter().for_each(|answer| assert!(job.accept(answer).unwrap() > 0.0));
        if taken.len() == 1 {
            job.read_rest(&mut |_| ());
        }
        let shared = job.finish(&mut |_| ()).unwrap();
        assert_eq!(shared.lexicon.entries(), alone.lexicon.entries());
        assert_eq!(shared.edges, alone.edges);
        for post in corpus.posts() {
            assert!(shared.verdicts(post).eq(alone.verdicts(post)), "{}", corpus.text(post));
        }
    }
    assert!(matches!(job().accept(&answers[1]), Err(Error::BadShard)));
    assert!(matches!(job().accept(&answers[0][..99]), Err(Error::BadShard)));
}

#[test]
fn helpers_are_used_only_where_they_save_time() {
    let shards = |texts: Vec<String>, helpers| {
        let job = Job::new(&Corpus::from_texts(texts), Settings::default(), Resources::default());
        job.unwrap().shards(helpers).len()
    };
    assert_eq!(shards(padded(30_000, 100).collect(), 8), 0);
    assert_eq!(shards(padded(8192, 3500).collect(), 2), 0);
    assert_eq!(shards(padded(8192, 3500).collect(), 4), 4);
    let korean = (0..8192).map(|number| format!("정말 {number:1200} 지루하다"));
    assert_eq!(shards(korean.collect(), 2), 2);
}
