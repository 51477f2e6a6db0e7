//! Posts at any depth of JSON.

use sentiloom::Corpus;
use sentiloom::view::SkipReason::*;

use super::*;

const POSTS: [&str; 3] = ["the bed was soft", "the bar was loud", "the view was fine"];

/// `<A>`, `<B>` and `<C>` stand for the three posts.
fn filled(shape: &str) -> String {
    let quoted = ["<A>", "<B>", "<C>"].iter().zip(POSTS);
    quoted.fold(shape.to_owned(), |shape, (mark, post)| shape.replace(mark, &format!("\"{post}\"")))
}

#[test]
fn every_text_is_found_wherever_it_stands() {
    let mut wrong = Vec::new();
    for shape in [
        r#"{"text":<A>,"comments":[{"text":<B>,"replies":[{"text":<C>}]}]}"#,
        r#"[{"body":<A>,"comments":[]},{"body":<B>,"comments":[{"message":<C>}]}]"#,
        r#"{"data":[{"id":"1","message":<A>,"comments":{"data":[{"id":"2","message":<B>},{"id":"3","message":<C>}],"paging":{}}}]}"#,
        r#"{"data":{"product":{"name":"Elm","reviews":{"edges":[{"cursor":"a","node":{"body":<A>}},{"node":{"body":<B>}},{"node":{"body":<C>}}]}}}}"#,
        r#"[{"place":"Elm","reviews":[{"text":{"text":<A>,"languageCode":"en"}}]},{"place":"Oak","reviews":[]},{"place":"Ash","reviews":[{"text":{"text":<B>}},{"text":{"text":<C>}}]}]"#,
        r#"{"hits":{"total":3,"hits":[{"_id":"1","_source":{"content":<A>}},{"_id":"2","_source":{"content":<B>}},{"_id":"3","_source":{"content":<C>}}]}}"#,
        r#"{"data":[{"type":"reviews","id":"1","attributes":{"body":<A>}},{"id":"2","attributes":{"body":<B>}},{"id":"3","attributes":{"body":<C>}}]}"#,
        r#"{"Elm":[{"review":<A>},{"review":<B>}],"Oak":[{"review":<C>}]}"#,
        r#"{"inn":"Elm","reviews":[<A>,<B>,<C>]}"#,
        r#"{"post":{"text":<A>,"comments":[<B>,<C>]}}"#,
        r#"{"post":{"id":1,"text":<A>},"comments":[{"id":2,"text":<B>},{"id":3,"text":<C>}]}"#,
        r#"{"comments":{"k1":{"text":<A>},"k2":{"text":<B>,"replies":{"k3":{"text":<C>}}}}}"#,
        r#"{"chats":{"list":[{"name":"Tea","messages":[{"text":<A>},{"text":[{"type":"bold","text":<B>}]}]},{"messages":[{"text":<C>}]}]}}"#,
        r#"{"content":[{"id":1,"comment":<A>},{"id":2,"comment":<B>},{"id":3,"comment":<C>}],"pageable":{}}"#,
        r#"{"response":{"page":1,"utterances":[{"said":<A>},{"said":<B>},{"said":<C>}]}}"#,
        r#"[{"id":1,"content":{"rendered":<A>}},{"id":2,"content":{"rendered":<B>}},{"id":3,"content":{"rendered":<C>}}]"#,
        r#"[{"a":{"b":{"c":{"d":{"text":<A>}}}}},{"a":{"b":{"c":{"d":{"text":<B>}}}}},{"a":{"b":{"c":{"d":{"text":<C>}}}}}]"#,
        r#"[{"text":<A>,"hashtags":[{"text":"inn"}]},{"text":<B>,"spans":[{"text":"bar"}]},{"text":<C>}]"#,
        r#"{"@type":"Hotel","name":"Elm","review":[{"@type":"Review","reviewBody":<A>},{"reviewBody":<B>},{"reviewBody":<C>}]}"#,
        r#"{"title":"An inn","text":null,"children":[{"text":<A>,"children":[{"text":<B>,"children":[]}]},{"text":<C>}]}"#,
        r#"{"posts":[{"by":"al","msg":<A>,"under":[{"by":"bo","msg":<B>}]},{"by":"cy","msg":<C>}]}"#,
        r#"[{"text":<A>,"responses":[{"text":<B>,"responses":[{"text":<C>}]}]}]"#,
        r#"[{"said":<A>,"replies":[{"said":<B>}]},{"said":<C>,"replies":[]}]"#,
        r#"[{"message":<A>,"replies":[{"message":<B>}]},{"message":<C>}]"#,
        r#"[{"title":"Elm Inn","reviews":[]},{"title":"Oak","reviews":[{"title":<A>,"body":""},{"body":<B>},{"body":<C>}]}]"#,
        r#"{"pages":[[{"text":<A>},{"text":<B>}],[{"text":<C>}]]}"#,
        r#"{"comments_v2":[{"timestamp":1706725800,"data":[{"comment":{"comment":<A>}}]},{"data":[{"comment":{"comment":<B>}}]},{"data":[{"comment":{"comment":<C>}}]}]}"#,
        "{\"inn\":\"Elm\",\"feedback\":[{\"text\":<A>}]}\n{\"inn\":\"Oak\",\"feedback\":[{\"text\":<B>},{\"text\":<C>}]}",
    ] {
        let loaded = read(filled(shape));
        if texts(&loaded) != POSTS {
            wrong.push(format!("{shape}\n  {:?} {:?}", texts(&loaded), loaded.receipts));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_post_keeps_the_fields_around_it_but_not_as_its_own() {
    let shape = r#"[{"inn":"Elm","name":"The Elm","rating":4.3,"date":"2020-01-01","reviews":[
        {"id":"r1","text":<A>,"stars":5,"likes":9,"replies":[{"text":<B>}]}]},
        {"inn":"Oak","reviews":[{"id":"r2","text":<C>,"stars":3}]}]"#;
    let loaded = read(filled(shape));
    assert_eq!(column(&loaded, "inn"), ["Elm", "Elm", "Oak"]);
    assert_eq!(column(&loaded, "parent.name"), ["The Elm", "The Elm", ""]);
    assert_eq!(column(&loaded, "parent.id"), ["", "r1", ""]);
    assert_eq!(column(&loaded, "likes"), ["9", "", ""]);
    assert_eq!(each(&loaded, Corpus::rating), [Some(5.0), None, Some(3.0)]);
    assert_eq!(each(&loaded, Corpus::author), [None; 3]);
    let by_inn = read(filled(r#"{"Elm":[{"text":<A>}],"Oak":[{"text":<B>}]}"#));
    assert_eq!(column(&by_inn, "list"), ["Elm", "Oak"]);
}

#[test]
fn a_reply_from_the_business_is_no_post() {
    for (reply, skipped) in [
        (r#""reply":{"text":<B>}"#, 0),
        (r#""ownerResponses":[{"text":<B>}]"#, 0),
        (r#""responses":[{"text":<B>}]"#, 1),
        (r#""replies":[{"text":<B>,"is_owner":true}]"#, 1),
        (r#""comments":[{"text":<B>,"role":"seller"}]"#, 1),
        (r#""replies":[{"text":<B>,"author":"General Manager"}]"#, 1),
    ] {
        let loaded = read(filled(&format!(r#"{{"reviews":[{{"rating":4,"text":<A>,{reply}}}]}}"#)));
        assert_eq!(texts(&loaded), POSTS[..1], "{reply}");
        assert_eq!(loaded.receipts[0].rows_skipped(), skipped, "{reply}");
    }
}

#[test]
fn json_is_never_a_posts_text() {
    let file = "id\ttext\n1\t{\"text\":\"not \"},{\"text\":\"good\"}\n2\t{\"size\":3}\n3\t[\"soft bed\",\"fine view\"]\n";
    let loaded = read(file);
    assert_eq!(texts(&loaded), ["not good", "soft bed\nfine view"]);
    assert_eq!(skipped(&loaded), [(NoText, vec![3])]);
}

#[test]
fn a_nested_list_that_is_cut_short_keeps_its_whole_records() {
    let whole =
        filled(r#"{"inn":"Elm","data":{"voices":[{"text":<A>},{"text":<B>},{"text":<C>}]}}"#);
    let loaded = read(&whole[..whole.len() - 10]);
    assert_eq!((texts(&loaded), column(&loaded, "inn")), (POSTS[..2].to_vec(), vec!["Elm"; 2]));
    assert_eq!(loaded.receipts[0].rows_skipped(), 1);
}

#[test]
fn replies_past_the_limit_of_nesting_get_a_message() {
    let chain = |depth| r#"{"text":"fine","replies":["#.repeat(depth) + &"]}".repeat(depth);
    assert_eq!(read(chain(100)).corpus.len(), 100);
    assert!(problem(&read(chain(5000))).contains("nested over 128"));
}

#[test]
fn a_reply_that_stands_alone_is_a_post_unless_it_answers_a_review() {
    let thread = r#"[{"id": 1, "text": "so good", "reply": {"id": 2, "text": "no", "reply": {"id": 3, "text": "yes"}}}]"#;
    assert_eq!(texts(&read(thread)), ["so good", "no", "yes"]);
    let review =
        r#"[{"id": 1, "stars": 2, "text": "so slow", "reply": {"id": 2, "text": "thanks"}}]"#;
    assert_eq!(texts(&read(review)), ["so slow"]);
}
