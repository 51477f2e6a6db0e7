//! Work with labels has its files read as they were when the labels were given.

use sentiloom::export::settings_file;

use super::*;

const LABEL: &str = r#""findings": {"sample": {"labels": {"p1-a1b2c3": "positive"}}}"#;

fn stored_at(version: u32, settings: &str) -> Reading {
    let file = format!(
        r#"{{"format": "sentiloom-settings", "format_version": {version}, "settings": {{{settings}}}}}"#
    );
    settings_file::read(file.as_bytes()).unwrap().reading
}

#[test]
fn labelled_work_of_version_1_has_the_posts_that_release_0_1_0_read() {
    let read_then: std::collections::BTreeMap<String, Vec<String>> =
        serde_json::from_slice(&fixture("saved/texts-v1.json")).unwrap();
    for (name, wanted) in read_then {
        let bytes = fixture(&format!("scraped/{name}"));
        let loaded = read_with(&bytes, &stored_at(1, LABEL));
        assert_eq!(texts(&loaded), wanted, "{name}");
        assert!(loaded.receipts[0].notes.concat().contains("labels stay on their posts"));
        assert_ne!(texts(&read_with(&bytes, &stored_at(1, ""))), wanted, "{name}");
    }
}

#[test]
fn labelled_work_of_version_2_keeps_its_posts_too() {
    let thread = r#"[{"id": 1, "title": "Fine", "text": "the bed was soft", "reply": {"id": 2, "text": "not mine"}}]"#;
    let read_at =
        |version, settings| texts(&read_with(thread, &stored_at(version, settings))).join("|");
    assert_eq!(read_at(2, LABEL), "Fine\n\nthe bed was soft");
    assert_eq!(read_at(3, LABEL), "Fine\n\nthe bed was soft|not mine");
    let from_version_1 = format!(r#""reading": {{"finds_one_text": true}}, {LABEL}"#);
    assert_eq!(read_at(2, &from_version_1), "the bed was soft");
}
