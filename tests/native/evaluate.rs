//! `sentiloom evaluate`, as a user runs it.

use std::io::Write;
use std::process::{Command, Stdio};

/// Invented reviews. The last one's stars go against its words.
const REVIEWS: &str = r#"text,stars,marked,other
The soup was excellent,5,"[[""excellent"", ""positive""]]",0.5
The room was terrible,1,"[[""terrible"", ""negative""]]",-0.5
The lift is on the left,3,[],0
The pool was wonderful,2,,0.1
"#;

/// What it prints, or else what it complains of.
fn evaluate(posts: &str, options: &[&str]) -> Result<String, String> {
    let mut child = Command::new(env!("CARGO_BIN_EXE_sentiloom"))
        .args(["evaluate", "-"])
        .args(options)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(posts.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn says_how_it_read_the_labels_and_sets_methods_side_by_side() {
    let options = ["--methods", "lookup,prior", "--score-column", "other", "--curve"];
    let printed = evaluate(REVIEWS, &options).unwrap();
    let squeezed = printed.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    for expected in [
        "Scored 4 of 4 posts against the labels in “stars”: 1 “1” as negative, 1 “2” as negative,",
        "Scored 3 of 4 posts against the expressions in “marked”.",
        "| lookup | 0.750 | 0.778 | 0.750 | 0.750 |",
        "| other | 1.000 | 0.778 | 0.750 | 0.750 |",
        "| labelled negative | 1 | 1 | 0 | 0 |",
        "| Posts: AUC | 4 |",
    ] {
        assert!(squeezed.contains(expected), "{expected} is not in\n{printed}");
    }
}

#[test]
fn json_has_every_figure_under_the_meanings_given() {
    let options = ["--method", "anchored", "--label-value", "2=positive", "--json"];
    let report: serde_json::Value =
        serde_json::from_str(&evaluate(REVIEWS, &options).unwrap()).unwrap();
    let [row] = &report["methods"].as_array().unwrap()[..] else { panic!("{report}") };
    assert_eq!(row["posts"]["accuracy"], 1.0);
    assert_eq!(row["expressions"]["table_3"]["f"], 1.0);
}

#[test]
fn a_file_without_labels_is_refused_with_the_next_step() {
    let complaint = evaluate("id,text\n1,The soup was excellent\n", &[]).unwrap_err();
    assert!(complaint.contains("No column of labels was found. Add one"), "{complaint}");
}
