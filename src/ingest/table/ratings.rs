//! Which column holds the rating that each author gave.

use super::kept::Kept;
use super::roles::Choice;
use super::row::Sample;
use crate::base::Corpus;
use crate::base::rating::{Mark, Rated, scale_of};
use crate::ingest::intake::Intake;
use crate::ingest::names;

#[rustfmt::skip]
const RATING: &[&str] = &[
    "rating", "rate", "rated", "stars", "star", "overall", "nps", "csat", "satisfaction",
    "satisfied", "bewertung", "sterne", "note", "nota", "estrellas", "평점", "별점",
];
/// These also name votes and marks of other kinds.
const SCORE: &[&str] = &["score", "grade", "점수"];
const THUMBS: &[&str] = &["recommend", "recommended", "recommends", "recommendation", "votedup"];
/// They add nothing to a name: `review_rating` is the rating, and `food_rating` is only a part.
#[rustfmt::skip]
const FILLERS: &[&str] = &[
    "review", "reviews", "reviewer", "user", "customer", "comment", "im", "label", "given", "is",
    "do", "out", "of", "ind", "voted", "up", "ratings",
];
/// A program's output, a tally of other people's votes, or a figure for the whole product.
#[rustfmt::skip]
const NOT_RATINGS: &[&str] = &[
    "sentiment", "vader", "bert", "distilbert", "roberta", "textblob", "afinn", "flair", "gpt",
    "llm", "ai", "polarity", "subjectivity", "compound", "pred", "predicted", "prediction", "model",
    "confidence", "probability", "toxicity", "emotion", "relevance", "similarity", "spam",
    "helpful", "helpfulness", "useful", "vote", "votes", "likes", "karma", "weighted", "count",
    "num", "number", "total", "avg", "average", "mean", "aggregate", "id", "date", "time", "age",
    "content", "text", "title", "parent", "counts", "stats",
];
/// Beside these, a score counts votes or comes from a program.
#[rustfmt::skip]
const OTHER_SCORES: &[&str] = &[
    "subreddit", "selftext", "createdutc", "ups", "upvoteratio", "numcomments", "permalink",
    "viewcount", "answercount", "creationdate", "expressions", "positiveexpressions",
];

/// Gives the kept posts, which are the last file's, their ratings.
pub fn read(kept: &Kept, choice: Choice, intake: &mut Intake) {
    let corpus = &mut intake.loaded.corpus;
    let rated = find(corpus, kept, choice);
    intake.receipt.columns.rating = rated.map(|it| corpus.columns[it.column].name.clone());
    if let Some(part) = corpus.parts.last_mut() {
        part.rated = rated;
    }
    if let (Choice::Column(place), None) = (choice, rated) {
        let name = &corpus.columns[place].name;
        let note =
            format!("\"{name}\" holds no numbers, stars or yes and no, so no ratings were read.");
        intake.note(note);
    }
}

pub fn find(corpus: &Corpus, kept: &Kept, choice: Choice) -> Option<Rated> {
    let column = choice.or_find(|| {
        let sample = kept.sample();
        let ranked = (0..kept.places.len()).rev().filter_map(|at| Some((rank(&sample, at)?, at)));
        ranked.max_by_key(|&(rank, _)| rank).map(|(_, at)| kept.places[at])
    })?;
    let marks = kept.post_ids().filter_map(|post| Mark::read(corpus.columns[column].get(post)));
    Some(Rated { column, scale: scale_of(marks)? })
}

/// `None` if the column holds no ratings.
fn rank(sample: &Sample, column: usize) -> Option<impl Ord + Copy + use<>> {
    let words = &sample.words[column];
    let key = sample.keys[column].as_str();
    let has = |list: &[&str]| list.contains(&key) || words.iter().any(|it| list.contains(&&**it));
    let is_question = words.len() > 4;
    if has(NOT_RATINGS) && !is_question {
        return None;
    }
    let cells = sample.values(column).filter(|cell| !names::is_missing(cell));
    let marks: Vec<Mark> = cells.clone().filter_map(Mark::read).collect();
    if marks.len() * 10 < cells.count() * 9 {
        return None;
    }
    let scale = scale_of(marks.iter().copied())?;
    let all = |test: fn(&Mark) -> bool| marks.iter().all(test);
    let is_whole = all(|mark| mark.value.fract() == 0.0);
    let is_round = all(|mark| (mark.value * 10.0 - (mark.value * 10.0).round()).abs() < 1e-3);
    let is_thumbs = is_whole && all(|mark| mark.value <= 1.0) && !all(|mark| mark.is_evident);
    let has_value = |value| marks.iter().any(|mark| mark.value == value);
    let is_rating = if all(|mark| mark.is_evident) {
        true
    } else if !is_round || scale.lowest < 0.0 || (scale.highest == 1.0 && !is_whole) {
        false
    } else if has(THUMBS) {
        scale.highest <= 10.0
    } else if has(RATING) || key.ends_with("rating") || key.ends_with("stars") {
        scale.highest <= if key.contains("rating") { 100.0 } else { 10.0 }
    } else if has(SCORE) {
        scale.highest <= 10.0 && !is_thumbs && sample.columns(OTHER_SCORES).next().is_none()
    } else {
        let is_unnamed = sample.names[column].starts_with("column ");
        let is_stars = is_whole && (scale.lowest, scale.highest) == (1.0, 5.0);
        is_unnamed && is_stars && marks.len() >= 10 && [1.0, 4.0, 5.0].into_iter().all(has_value)
    };
    let is_plain = words.iter().all(|word| {
        [RATING, SCORE, THUMBS, FILLERS].iter().any(|list| list.contains(&&**word))
            || word.starts_with(|it: char| it.is_ascii_digit())
    });
    let varies = marks.iter().any(|mark| mark.value != marks[0].value);
    let is_full = marks.len() * 2 > sample.rows.len();
    let is_overall = has(&["overall"]);
    let is_graded = scale.highest > 1.0 && !(is_thumbs && has(THUMBS));
    let is_of_review = has(&["review", "reviews", "reviewer", "user"]);
    is_rating.then_some((
        is_full,
        varies,
        is_plain || is_overall,
        is_graded,
        is_overall,
        is_of_review,
        !has(SCORE),
        is_whole,
    ))
}
