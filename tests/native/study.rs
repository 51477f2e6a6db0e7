//! A study keeps its last good result, and answers every question from that result's own posts.

use sentiloom::ingest::Input;
use sentiloom::settings::{Correction, Reading};
use sentiloom::view::{Condition, Export, Label, Polarity, PostQuery, Rule};
use sentiloom::{Corpus, Error, Settings, Study};

use crate::exports::written;
use crate::invented::reviews;

pub fn analyzed(corpus: Corpus, settings: Settings) -> Study {
    let mut study = Study::from(corpus);
    study.analyze(settings, &mut |_| ()).unwrap();
    study
}

#[test]
fn a_step_that_fails_leaves_the_result_as_it_was() {
    assert!(matches!(Study::default().correct(Vec::new()), Err(Error::NoResult)));
    let mut study = analyzed(Corpus::from_texts(reviews(200)), Settings::default());
    let state = |study: &Study| {
        [Export::Project, Export::PostsJsonl].map(|it| written(it, study.result().unwrap()))
    };
    let before = state(&study);
    assert!(study.analyze(Settings { tau: 60.0, ..Settings::default() }, &mut |_| ()).is_err());
    assert!(study.exclude(vec![Rule::Only(Condition::Phrase(vec!["zzz".into()]))]).is_err());
    study.read([Input::bytes("empty.csv", b"")], &Reading::default());
    assert!(matches!(study.analyze(Settings::default(), &mut |_| ()), Err(Error::NothingRead(_))));
    assert!(state(&study) == before);
}

#[test]
fn a_correction_reports_the_posts_that_it_changed() {
    let corpus = Corpus::from_texts(["A zorpy flight", "A lovely flight", "So zorpy"]);
    let mut study = analyzed(corpus, Settings::default());
    let pin = Correction::new("zorpy", Some(Polarity::Negative));
    let result = study.correct(vec![pin]).unwrap();
    let changes = result.changes();
    assert_eq!((changes.posts, changes.examples[0].expression.as_str()), (2, "zorpy"));
    let changed = result.find_posts(&PostQuery { changed: true, ..PostQuery::default() }).unwrap();
    assert_eq!(changed.posts.iter().map(|(post, _)| post.0).collect::<Vec<_>>(), [0, 2]);
    assert_eq!(study.try_sentence("The crew was zorpy", "").unwrap().label, Label::Negative);
    assert_eq!(study.exclude(Vec::new()).unwrap().changes().posts, 0);
}
