//! A post in several columns.

use sentiloom::Corpus;

use super::*;

#[test]
fn the_parts_of_a_review_are_one_post() {
    let reply = "thank you very much for these kind words of yours";
    for header in [
        "title,body,owner_response",
        "Review Title,Review Text,Reply",
        "summary,reviewText,developer_reply",
        "reviews.title,reviews.text,response",
        "pros,cons,employer_response",
        "Likes,Dislikes,Management Response",
        "Positive_Review,Negative_Review,Hotel reply",
        "benefitsReview,sideEffectsReview,reply",
        "What did you like?,What could we improve?,Agent reply",
        "Q1,Q2,owner_comment",
        "food_review,service_review,reply_content",
        "장점,단점,답글",
    ] {
        let file = format!(
            "id,{header}\n1,a very soft bed,the bar was loud,{reply}\n2,lovely sea view,our room was cold,\n"
        );
        let loaded = read(&file);
        let expected =
            ["a very soft bed\n\nthe bar was loud", "lovely sea view\n\nour room was cold"];
        assert_eq!(texts(&loaded), expected, "{header}");
        assert!(loaded.receipts[0].notes[0].ends_with("as one post."), "{header}");
        assert_eq!(loaded.receipts[0].columns.more_texts.len(), 1, "{header}");
    }
}

#[test]
fn names_categories_and_copies_are_no_parts() {
    let bodies = [
        "the bed was very soft",
        "our room was far too cold",
        "the bar was loud all night",
        "a fine view of the sea",
    ];
    for (name, values) in [
        ("title", ["Terrible Twos", "Terrible Twos", "Happy Days", "Happy Days"]),
        ("product_title", ["Great Inn", "Happy Inn", "Best Inn", "Lovely Inn"]),
        (
            "user_description",
            [
                "I love to travel a lot",
                "Proud and happy father",
                "We hate all hotels",
                "Just a good guy",
            ],
        ),
        ("clean_text", ["bed soft", "room far cold", "bar loud night", "fine view sea"]),
        ("negative_part", ["was very soft", "far too cold", "loud all night", "of the sea"]),
        ("likes", ["1", "0", "12", "3"]),
        ("review_title", ["Five Stars", "One Star", "the bar was lo...", "a fine view"]),
    ] {
        let rows = values.iter().zip(bodies).map(|(value, body)| format!("{value},{body}\n"));
        assert_eq!(
            texts(&read(format!("{name},review\n{}", rows.collect::<String>()))),
            bodies,
            "{name}"
        );
    }
}

#[test]
fn nothing_under_cons_is_no_blame() {
    for nothing in [
        "None",
        "nothing!",
        "N/A",
        "-",
        "No cons so far",
        "Can't think of any",
        "No Negative",
        "NA",
    ] {
        let loaded = read(format!("pros,cons\nGood pay,{nothing}\nKind boss,Not good at all\n"));
        assert_eq!(texts(&loaded), ["Good pay", "Kind boss\n\nNot good at all"], "{nothing}");
        assert_eq!(column(&loaded, "cons")[0], nothing);
    }
    let drugs = "sideEffects,benefitsReview,sideEffectsReview,commentsReview\n\
        No Side Effects,it eased the pain,no side effects,one pill a day\n\
        Mild Side Effects,I slept very well,a slight headache,taken at night\n";
    assert_eq!(texts(&read(drugs))[0], "it eased the pain\n\none pill a day");
    assert_eq!(texts(&read("text\nnothing\n")), ["nothing"]);
}

const SURVEY: &str = "id,How was the room?,How was the food?,What is your name?\n\
    7,the bed was soft,the soup was cold,Ann Mary Lee\n8,,the pie was lovely,Bo van Dam\n";

#[test]
fn chosen_columns_are_joined_in_their_order() {
    let mut reading = Reading::default();
    reading.set_text_columns(["3", "how was the room"].map(String::from));
    let expected = ["the soup was cold\n\nthe bed was soft", "the pie was lovely"];
    assert_eq!(texts(&read_with(SURVEY, &reading)), expected);
    reading.set_text_columns(["body".to_owned()]);
    assert_eq!(
        texts(&read_with("title,body\nFine,the bed was soft\n", &reading)),
        ["the bed was soft"]
    );
}

#[test]
fn a_surveys_answers_can_be_posts_grouped_by_their_question() {
    let loaded = read_with(SURVEY, &Reading { separate_texts: true, ..Reading::default() });
    assert_eq!(texts(&loaded), ["the bed was soft", "the soup was cold", "the pie was lovely"]);
    assert_eq!(ids(&loaded), ["7-1", "7-2", "8-2"]);
    let questions = ["How was the room?", "How was the food?", "How was the food?"];
    assert_eq!(column(&loaded, "question"), questions);
    assert_eq!(each(&loaded, Corpus::source), questions.map(Some));
    assert_eq!((loaded.receipts[0].rows, loaded.receipts[0].read), (4, 3));
}

#[test]
fn sentences_that_are_not_read_are_pointed_out() {
    let loaded = read("text,aside\nfine bed,we came by train on the second of May\n");
    assert!(loaded.receipts[0].notes[0].contains("\"aside\" were not read"));
}

#[test]
fn posts_and_comments_in_one_table_are_both_read() {
    let file = "title,selftext,body\nWhich inn?,mine was cold,\n,,the Elm is lovely\nA dull view,[removed],\n";
    assert_eq!(
        texts(&read(file)),
        ["Which inn?\n\nmine was cold", "the Elm is lovely", "A dull view"]
    );
}

#[test]
fn the_name_of_a_lone_column_is_no_post() {
    for name in ["Answer", "Responses", "Customer feedback", "Your comments"] {
        assert_eq!(
            texts(&read(format!("{name}\nfine bed\ncold room\n"))),
            ["fine bed", "cold room"]
        );
    }
}

#[test]
fn a_title_or_a_question_above_a_lone_column_is_no_post() {
    let answers = ["the bed was fine", "a cold, dark room"];
    for head in
        ["Inn report\r\n\"\"\r\ntext", "Inn report\nFeedback", "What did you think of the inn?"]
    {
        let loaded = read(format!("{head}\n{}\n\"{}\"\n", answers[0], answers[1]));
        assert_eq!(texts(&loaded), answers, "{head}");
    }
    for posts in [
        "I love it\nReview\nthe bed was fine",
        "Why do you do this?\nwho knows why?\nnot me at all",
    ] {
        assert_eq!(texts(&read(posts)), posts.lines().collect::<Vec<_>>());
    }
}

#[test]
fn questions_name_the_columns_of_a_small_survey() {
    let loaded = read(
        "Reviewer,What do you like best?,What do you dislike?,Vendor Response\n\
         al,It boils very fast,The lid is weak,Thank you very much for your kind words\n\
         bo,The whistle is quiet,Nothing so far,We are so glad that you are happy with it\n",
    );
    assert_eq!(texts(&loaded), ["It boils very fast\n\nThe lid is weak", "The whistle is quiet"]);
}

#[test]
fn comments_that_are_listed_in_a_cell_are_named_on_the_receipt() {
    let loaded = read(
        "id,caption,comments\n1,Our new kettle is here,\"['love the look', 'far too dear']\"\n",
    );
    assert!(
        loaded.receipts[0].notes.concat().contains("in \"comments\" were not read"),
        "{:?}",
        loaded.receipts
    );
}

#[test]
fn pros_and_cons_may_be_lists() {
    for file in [
        r#"[{"pros": ["soft bed", "quiet"], "cons": ["cold soup"]}, {"pros": ["cheap"], "cons": []}]"#,
        "pros;cons\n['soft bed', 'quiet'];['cold soup']\n['cheap'];[]\n",
    ] {
        assert_eq!(texts(&read(file)), ["soft bed\nquiet\n\ncold soup", "cheap"], "{file}");
    }
}
