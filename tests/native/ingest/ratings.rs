//! The rating that an author gave.

use sentiloom::Corpus;
use sentiloom::view::RatingScale;

use super::*;

/// Two posts, with these other columns.
fn rated(header: &str, first: &str, second: &str) -> Loaded {
    read(format!("text;{header}\na fine bed;{first}\na cold room;{second}\n"))
}

#[test]
fn a_rating_is_a_number_however_it_is_written() {
    for (name, [first, second], values, [lowest, highest]) in [
        ("rating", ["5", "2"], [5.0, 2.0], [1.0, 5.0]),
        ("score", ["4.0", "1.0"], [4.0, 1.0], [1.0, 5.0]),
        ("score_overall", ["8,5", "3"], [8.5, 3.0], [1.0, 10.0]),
        ("starRating", ["FIVE", "TWO"], [5.0, 2.0], [1.0, 5.0]),
        ("voted_up", ["True", "False"], [1.0, 0.0], [0.0, 1.0]),
        ("Recommended IND", ["1", "0"], [1.0, 0.0], [0.0, 1.0]),
        ("a", ["4.0 out of 5 stars", "Rated 1 out of 5"], [4.0, 1.0], [1.0, 5.0]),
        ("b", ["★★★★☆", "⭐️"], [4.0, 1.0], [1.0, 5.0]),
        ("c", ["4/10", "2/10"], [4.0, 2.0], [1.0, 10.0]),
        ("d", ["Recommended", "Not Recommended"], [1.0, 0.0], [0.0, 1.0]),
        ("How likely are you to recommend us?", ["10 - Very", "0"], [10.0, 0.0], [0.0, 10.0]),
    ] {
        let loaded = rated(name, first, second);
        assert_eq!(each(&loaded, Corpus::rating), values.map(Some), "{name}");
        assert_eq!(loaded.corpus.rating_scale(), Some(RatingScale { lowest, highest }), "{name}");
    }
}

#[test]
fn votes_counts_and_the_output_of_programs_are_no_ratings() {
    for (header, first, second) in [
        ("sentiment_label_vader", "5 stars", "1 star"),
        ("sentiment_score", "4", "1"),
        ("predicted_rating", "4", "1"),
        ("score", "0.93", "0.12"),
        ("score", "152", "3"),
        ("score;subreddit", "4;inns", "1;inns"),
        ("rating_count", "4", "1"),
        ("start", "4", "1"),
        ("rating", "PG", "R"),
        ("verified", "true", "false"),
    ] {
        assert_eq!(rated(header, first, second).corpus.rating_name(), None, "{header}");
    }
}

#[test]
fn the_rating_of_the_whole_wins_over_those_of_parts_and_products() {
    for (header, first, second, name) in [
        ("score_food;score_overall", "3;5", "4;1", "score_overall"),
        ("recommend;work_rating;stars", "yes;3;5", "no;4;1", "stars"),
        ("rating;review_rating", "4.3;5", "3.9;1", "review_rating"),
    ] {
        assert_eq!(rated(header, first, second).corpus.rating_name(), Some(name));
    }
}

#[test]
fn files_on_other_scales_are_put_on_that_of_the_first() {
    let files: [(&str, &[u8]); 3] = [
        ("a.csv", b"text,stars\nfine bed,4\ncold room,\n"),
        ("b.csv", b"text,score\nfine bar,10\nloud bar,1\n"),
        ("c.txt", b"a dull view"),
    ];
    let ratings = each(&read_all(&files, &Reading::default()), Corpus::rating);
    assert_eq!(ratings, [Some(4.0), None, Some(5.0), Some(1.0), None]);
}

#[test]
fn a_program_can_give_ratings() {
    let corpus = Corpus::from_texts(["fine", "dull"]).with_ratings([Some(9.0), None]);
    assert_eq!([corpus.rating(PostId(0)), corpus.rating(PostId(1))], [Some(9.0), None]);
    assert_eq!(corpus.rating_scale(), Some(RatingScale { lowest: 1.0, highest: 10.0 }));
}

#[test]
fn the_user_may_choose_a_rating_or_none() {
    let with = |name: &str| {
        let reading = Reading { rating_column: Some(name.into()), ..Reading::default() };
        read_with("text,stars,mark,inn\nfine bed,4,9,Elm\n", &reading)
    };
    assert_eq!(each(&with("mark"), Corpus::rating), [Some(9.0)]);
    assert_eq!(with("mark").receipts[0].columns.rating.as_deref(), Some("mark"));
    assert_eq!(with("").corpus.rating_scale(), None);
    assert!(with("inn").receipts[0].notes[0].contains("no ratings were read"));
}

#[test]
fn a_project_keeps_the_chosen_rating_and_the_language() {
    for version in [2, 3] {
        let loaded = read(fixture(&format!("saved/project-v{version}.sentiloom")));
        assert_eq!(texts(&loaded), ["A soft bed\n\nThe bar was loud", "Super Hotel"]);
        assert_eq!(each(&loaded, Corpus::rating), [Some(9.0), Some(7.0)]);
        assert_eq!(each(&loaded, Corpus::language), [Some("en"), Some("de")]);
        let settings = sentiloom::export::settings_file::read(&fixture(&format!(
            "saved/settings-v{version}.json"
        )))
        .unwrap();
        assert_eq!(settings.reading.files["inns.csv"].rating_column.as_deref(), Some("mark"));
        assert_eq!(loaded.settings, Some(settings));
    }
}
