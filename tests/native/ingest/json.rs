//! JSON of no particular platform.

use sentiloom::view::SkipReason::*;

use super::*;

#[test]
fn every_usual_shape_gives_the_same_posts() {
    for file in [
        "{\"id\":1,\"text\":\"good\"}\r\n\r\n{\"Text\":\"bad\",\"ID\":2}",
        r#"{"id":1,"text":"good"}{"id":2,"text":"bad"}"#,
        r#"[{"id":1,"text":"good",}, {"id":2,"text":"bad","a":NaN,"b":-Infinity},]"#,
        "// exported\n[\n {\n  \"text\": \"good\"\n },\n {\n  \"text\": \"bad\"\n }\n]",
        r#"["good", "bad"]"#,
        r#"{"message":"ok","data":[{"body":"good"},{"body":"bad"}]}"#,
        r#"{"opinions":[{"text":"good"},{"text":"bad"}]}"#,
        r#"{"id":{"0":1,"1":2},"text":{"0":"good","1":"bad"}}"#,
        r#"{"id":[1,2],"text":["good","bad"]}"#,
        r#"{"columns":["id","text"],"index":[0,1],"data":[[1,"good"],[2,"bad"]]}"#,
        r#"{"0":{"text":"good"},"1":{"text":"bad"}}"#,
        r#"{"kind":"Listing","data":{"children":[{"kind":"t1","data":{"subreddit":"a","body":"good"}},{"kind":"t1","data":{"subreddit":"a","body":"bad"}}]}}"#,
    ] {
        let loaded = read(file);
        assert_eq!((texts(&loaded), ids(&loaded)), (vec!["good", "bad"], vec!["1", "2"]), "{file}");
        assert_eq!(loaded.receipts[0].problem, None, "{file}");
    }
}

#[test]
fn nested_and_late_keys_become_columns() {
    let file = "{\"text\":\"good\"}\n".repeat(300) + r#"{"text":"bad","film":{"name":"Hugo"}}"#;
    let loaded = read(file);
    let film = loaded.corpus.column("film.name").unwrap();
    assert_eq!([film.get(PostId(0)), film.get(PostId(300))], ["", "Hugo"]);
}

#[test]
fn half_an_emoji_does_not_cost_the_post() {
    assert!(texts(&read(r#"{"text":"great film \ud83d"}"#))[0].starts_with("great film \u{FFFD}"));
}

#[test]
fn a_bad_line_costs_only_itself() {
    let file = "xt\":\"cut\"}\n{\"text\":\"a\"}\n{\"text\":\"b\"}\n{\"text\":\"cu\n{\"text\":\nnoise\n{\"id\":1}\n{\"text\":\"c\"}\n";
    let loaded = read(file);
    assert_eq!(texts(&loaded), ["a", "b", "c"]);
    assert_eq!(skipped(&loaded), [(NoText, vec![7]), (Malformed, vec![1, 4, 5, 6])]);
}

#[test]
fn a_bad_record_of_an_indented_list_costs_only_itself() {
    let list = "[\n {\n  \"text\": \"a\"\n },\n {\n  \"text\": oops,\n  \"q\": [\n   {\n \"text\": \"x\"}]\n },\n {\n  \"text\": \"b\"\n }\n]";
    for file in [list.to_owned(), format!("{{\n\"n\": 3,\n\"posts\": {list},\n\"next\": \"z\"\n}}")]
    {
        let loaded = read(file);
        assert_eq!(texts(&loaded), ["a", "b"]);
        assert_eq!(loaded.receipts[0].rows_skipped(), 1);
    }
}

#[test]
fn damage_inside_one_long_line_is_a_problem() {
    let loaded = read(r#"[{"text":"a"},{"text":oops},{"text":"b"}]"#);
    assert_eq!(texts(&loaded), ["a"]);
    assert!(problem(&loaded).contains("damaged on line 1"));
}

#[test]
fn a_list_larger_than_a_record_is_streamed() {
    let record = format!("{{\"text\":\"{}\"}},", "fine film ".repeat(1000));
    let file = format!(
        "{{\"n\":1,\"posts\":[{}{{\"text\":\"end\"}}],\"next\":\"z\"}}",
        record.repeat(1900)
    );
    let limits = ingest::Limits { record: 17 << 20, ..Default::default() };
    let loaded =
        ingest::read_within([Input::bytes("file", file.as_bytes())], &Reading::default(), limits);
    assert_eq!((loaded.corpus.len(), loaded.receipts[0].rows), (1901, 1901));
}

#[test]
fn every_list_of_posts_in_an_object_is_read() {
    let (first, second) = (r#"{"text": "fine crew"}"#, r#"{"text": "bad seats"}"#);
    for file in [
        format!(r#"{{"posts": [{first}], "users": [{{"id": 1}}], "comments": [{second}]}}"#),
        format!(r#"{{"data": [{first}, {second}], "errors": [{{"message": "too many calls"}}]}}"#),
        format!(r#"{{"train": [{first}], "test": [{second}]}}"#),
        format!(r#"{{"status": "ok", "results": {{"reviews": [{first}, {second}]}}}}"#),
        format!(r#"{{"k7": {first}, "k9": {second}}}"#),
        format!(r#"{{"message": "Success", "reviews": [{first}, {second}]}}"#),
        format!(
            r#"{{"status": {{"message": "OK"}}, "data": {{"message": "Fine", "reviews": [{first}, {second}]}}}}"#
        ),
        format!(r#"{{"data": [{first}, {second}], "links": [{{"href": "2", "text": "Next"}}]}}"#),
        // Damaged, and so read record by record.
        format!("{{\"posts\": [\n{first},\n{{oops}}\n], \"comments\": [\n{second}\n]}}"),
    ] {
        assert_eq!(texts(&read(&file)), ["fine crew", "bad seats"], "{file}");
    }
}
