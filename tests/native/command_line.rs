//! The `sentiloom` program, run as a user runs it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A folder to work in, with `posts.csv`.
struct Desk(TempDir);

impl Desk {
    fn new(posts: usize) -> Self {
        let desk = Self(TempDir::new().unwrap());
        let reviews = crate::invented::reviews(posts)
            .into_iter()
            .zip(["Elm", "Oak", "#ElmInn"].into_iter().cycle());
        let rows: String =
            reviews.map(|(text, inn)| format!("{inn},\"{inn}: {text}\"\n")).collect();
        desk.put("posts.csv", &format!("inn,text\n{rows}Elm,\n"));
        desk
    }

    fn put(&self, name: &str, content: &str) {
        fs::write(self.0.path().join(name), content).unwrap();
    }

    fn get(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.0.path().join(folder)).into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sentiloom"));
        command.current_dir(self.0.path()).args(arguments.split(' '));
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// What it prints to standard output and to standard error.
    fn succeeds(&self, arguments: &str) -> [String; 2] {
        let Output { status, stdout, stderr } = self.command(arguments).output().unwrap();
        let printed = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(status.success(), "{}", printed[1]);
        printed
    }

    fn fails(&self, arguments: &str) -> String {
        let Output { status, stderr, .. } = self.command(arguments).output().unwrap();
        assert!(matches!(status.code(), Some(1 | 2)), "{arguments}: {status}");
        String::from_utf8(stderr).unwrap()
    }
}

#[test]
fn analyze_writes_three_files_and_a_summary() {
    let desk = Desk::new(90);
    let [printed, told] = desk.succeeds("analyze posts.csv --out a/b --target Elm=elminn");
    assert!(
        printed.is_empty()
            && told.contains("60 posts: ")
            && told.contains("1 row skipped: no text"),
        "{told}"
    );
    assert_eq!(desk.list("a/b"), ["lexicon.csv", "posts.jsonl", "report.json"]);

    let posts: Vec<Value> =
        desk.get("a/b/posts.jsonl").lines().map(|it| it.parse().unwrap()).collect();
    assert_eq!(
        (posts.len(), &posts[0]["id"], &posts[0]["label"]),
        (90, &"1".into(), &"positive".into())
    );
    assert_eq!(
        (&posts[1]["label"], &posts[1]["score"], &posts[1]["reason"]),
        (&"objective".into(), &0.0.into(), &"no-target".into())
    );
    let first = &posts[0]["expressions"][0];
    assert!(
        posts[0]["text"].as_str().unwrap().contains(first["text"].as_str().unwrap())
            && first["entry"].is_string()
    );

    let report: Value = desk.get("a/b/report.json").parse().unwrap();
    assert_eq!(
        (&report["posts_read"], &report["rows_skipped"]["no-text"]),
        (&90.into(), &1.into())
    );
    assert_eq!(report["inputs"][0]["sha256"].as_str().unwrap().len(), 64);
    assert!(
        ["read", "tokens", "solve", "write"].iter().all(|step| report["seconds"][step].is_f64())
    );
}

#[test]
fn a_report_or_a_project_repeats_the_run() {
    let desk = Desk::new(90);
    desk.put("mine.csv", "word,polarity\ncabin,negative\njourney,positive\n");
    let options = "--target-column inn --tau 0.7 --positive tarmac --exclude phrase=pilot|agent --lexicon mine.csv";
    desk.succeeds(&format!("analyze posts.csv --out first {options} --export project.sentiloom"));
    desk.succeeds("analyze posts.csv --lexicon mine.csv --settings first/report.json --out second");
    desk.succeeds("analyze first/project.sentiloom --out third");
    desk.succeeds("analyze posts.csv --out plain");
    let same = ["second", "third", "plain"]
        .map(|it| desk.get(&format!("{it}/posts.jsonl")) == desk.get("first/posts.jsonl"));
    assert_eq!(same, [true, true, false]);
}

#[test]
fn a_model_judges_new_posts() {
    let desk = Desk::new(400);
    desk.succeeds("analyze posts.csv --out learned --export model.json");
    desk.put("new.txt", "the cabin was so glumpy\nthe cabin was so zorby\n");
    let [printed, _] = desk.succeeds("classify new.txt --model learned/model.json --out -");
    let scores: Vec<f64> =
        printed.lines().map(|it| it.parse::<Value>().unwrap()["score"].as_f64().unwrap()).collect();
    assert!(scores[0] < 0.0 && scores[1] > 0.0, "{printed}");
}

#[test]
fn findings_take_labels_from_the_exported_sample() {
    let desk = Desk::new(90);
    desk.succeeds("analyze posts.csv --out a --export sample.csv --sample-size 40");
    desk.put("labels.csv", &desk.get("a/sample.csv").replace(",,,", ",neutral,,"));
    let [printed, _] = desk.succeeds("findings posts.csv --by column:inn --labels labels.csv");
    assert!(
        printed.contains("\nOak\n")
            && printed.contains("from 40 labels")
            && printed.contains("| 100.0% ("),
        "{printed}"
    );
    let [printed, _] =
        desk.succeeds("evaluate posts.csv --labels labels.csv --second-labels labels.csv");
    assert!(printed.contains("from 40 labels") && printed.contains("Second coder"), "{printed}");
}

#[test]
fn mistakes_get_a_message_and_write_nothing() {
    let desk = Desk::new(9);
    desk.put("empty.csv", "");
    for (arguments, cause) in [
        ("missing.csv", "Cannot open missing.csv"),
        ("empty.csv", "empty.csv: The file is empty"),
        ("posts.csv --target Birch", "No post mentions “Birch”"),
        ("posts.csv --lexicon empty.csv", "empty.csv: "),
        ("posts.csv --settings posts.csv", "These settings cannot be read"),
        ("posts.csv --tau 3", "must be at least 0.5"),
        ("posts.csv --exclude inn=Elm", "column:NAME=VALUE"),
        ("posts.csv --export findings.csv --by week", "No post has a date"),
    ] {
        let told = desk.fails(&format!("analyze {arguments} --out out"));
        assert!(told.contains(cause), "{told}");
        assert!(desk.list("out").is_empty(), "{arguments}");
    }
}

#[test]
fn no_input_is_overwritten_and_a_failed_run_keeps_the_last_result() {
    let desk = Desk::new(9);
    let before = desk.get("posts.csv");
    assert!(desk.fails("analyze posts.csv --out ./ --export posts.csv").contains("is an input"));
    assert!(desk.fails("analyze posts.csv --out posts.csv").contains("is a file"));
    assert_eq!(desk.get("posts.csv"), before);

    desk.succeeds("analyze posts.csv --out out");
    let before = (desk.list("out"), desk.get("out/posts.jsonl"));
    desk.fails("analyze posts.csv --out out --target Oak --export findings.csv --by week");
    assert_eq!((desk.list("out"), desk.get("out/posts.jsonl")), before);
}

#[test]
fn it_reads_and_writes_pipes_and_stops_quietly_when_the_reader_leaves() {
    let desk = Desk::new(3000);
    let mut child = desk.command("analyze - --out -").stdin(Stdio::piped()).spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(desk.get("posts.csv").replace("\nElm,\n", "\n").as_bytes())
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(first.parse::<Value>().unwrap()["id"], "1");
    let Output { status, stderr, .. } = child.wait_with_output().unwrap();
    assert!(status.success() && stderr.is_empty(), "{}", String::from_utf8_lossy(&stderr));
}

#[cfg(unix)]
#[test]
fn a_signal_while_writing_leaves_nothing_that_the_next_run_does_not_clear() {
    let desk = Desk::new(30_000);
    for signal in ["INT", "TERM", "HUP", "KILL"] {
        let mut child = desk.command("analyze posts.csv --out out --export all").spawn().unwrap();
        while desk.list("out").is_empty() {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", child.id())])
            .status()
            .unwrap();
        assert_eq!(child.wait().unwrap().code(), (signal != "KILL").then_some(130));
        assert_eq!(desk.list("out").is_empty(), signal != "KILL");
    }
    desk.put("posts.csv", "text\nA lovely stay\n");
    desk.succeeds("analyze posts.csv --out out");
    assert_eq!(desk.list("out"), ["lexicon.csv", "posts.jsonl", "report.json"]);
}

#[test]
fn a_rerun_keeps_a_labelled_sample_and_names_the_older_exports() {
    let desk = Desk::new(60);
    desk.succeeds("analyze posts.csv --out out --export all");
    desk.succeeds("analyze posts.csv --out out --export all --sample-size 40");
    let labelled = desk.get("out/sample.csv").replace(",,,", ",neg,,");
    assert_eq!(labelled.matches(",neg,").count(), 40);
    desk.put("out/sample.csv", &labelled);
    desk.put("out/second-sample.csv", &labelled);
    for more in ["", " --labels out/sample.csv"] {
        let [_, notes] = desk.succeeds(&format!("analyze posts.csv --out out --export all{more}"));
        assert!(notes.contains("so it is kept") && !notes.contains("Not from this run"), "{notes}");
        assert_eq!(desk.get("out/sample.csv"), labelled);
        assert_eq!(desk.get("out/second-sample.csv"), labelled);
    }
    let [_, notes] = desk.succeeds("analyze posts.csv --out out --remove awful");
    assert!(notes.contains("Not from this run") && notes.contains("lexicon.xlsx"), "{notes}");
}

#[test]
fn a_typo_in_the_settings_is_named_once_with_its_line() {
    let desk = Desk::new(10);
    let [settings, _] = desk.succeeds("analyze posts.csv --out - --export settings.json");
    let broken = settings.replace("\"tau\": 0.6,", "\"tau\": 0.6");
    let line = 1 + broken.lines().position(|line| line.contains("sigma")).unwrap();
    assert!(sentiloom::export::settings_file::is_one(broken.as_bytes()));
    desk.put("typo.json", &broken);
    let output = desk.command("analyze posts.csv --out out --settings typo.json").output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(message.matches(&format!("at line {line} ")).count(), 1, "{message}");
}

#[test]
fn every_figure_follows_an_exclusion() {
    let desk = Desk::new(0);
    let rows = crate::invented::reviews(120).into_iter().enumerate().map(|(row, text)| {
        let label = ["positive", "negative"][row % 2];
        format!("Elm,{label},\"@Oak {text} {}\"\n", ["Gate", "Seat", "Seat"][row % 3])
    });
    desk.put("posts.csv", &format!("inn,label,text\n{}", rows.collect::<String>()));
    let options = "posts.csv --target-column inn --exclude phrase=seat";
    let [report, notes] = desk.succeeds(&format!("analyze {options} --out - --export report.json"));
    let posts = &report.parse::<Value>().unwrap()["targets"][0]["posts"];
    let left = 120 - posts["unjudged"].as_u64().unwrap();
    assert!(notes.contains(&format!("of the {left} posts")), "{notes}");
    assert!(notes.contains(&format!("; {left} name @Oak")), "{notes}");
    let [report, _] = desk.succeeds(&format!("evaluate {options} --methods prior --json"));
    let report: Value = report.parse().unwrap();
    let values = report["label_values"].as_array().unwrap().iter();
    assert_eq!(values.map(|it| it["posts"].as_u64().unwrap()).sum::<u64>(), left);
    assert_eq!(report["posts"], left);
}

#[test]
fn a_published_method_is_left_out_where_it_would_take_minutes_and_names_its_departures() {
    let desk = Desk::new(0);
    let reviews = crate::invented::reviews(40_000);
    let rows = reviews.chunks(40).zip(["positive", "negative"].into_iter().cycle());
    let rows =
        rows.map(|(texts, label)| format!("{label},{}\n", texts.join(" ").replace([',', '.'], "")));
    desk.put("long.csv", &format!("label,text\n{}", rows.collect::<String>()));
    let [table, _] = desk.succeeds("evaluate long.csv");
    assert_eq!(table.matches("which take minutes").count(), 2, "{table}");
    desk.put("posts.csv", "text\nA lovely stay\n");
    for method in ["com-const", "com-gelex", "expansion"] {
        let [text, _] =
            desk.succeeds(&format!("analyze posts.csv -o - -e methods.txt --method {method}"));
        assert!(text.contains("departed from the paper") && !text.contains("as published"));
    }
}

#[test]
fn completions_list_the_options_and_their_values() {
    let [script, _] = Desk::new(0).succeeds("completions bash");
    assert!(script.contains("--target-column") && script.contains("networks.gexf"));
}

#[test]
#[cfg(target_os = "linux")]
fn endless_input_is_refused_within_a_gigabyte_and_twenty_seconds_of_work() {
    for (stream, cause) in [
        (r"echo text; yes word | tr '\n' ' '", "64 MiB"),
        (r"yes '[' | tr -d '\n'", "128"),
        (r#"yes "$(printf %999s)" | head -c 200M | gzip -1 | gzip"#, "500"),
    ] {
        let script = format!("ulimit -v 1000000; ulimit -t 20; ({stream}) | \"$0\" analyze - -o -");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_sentiloom")]).env("RAYON_NUM_THREADS", "2");
        let Output { status, stderr, .. } = shell.output().unwrap();
        let message = String::from_utf8_lossy(&stderr);
        assert!(status.code() == Some(1) && message.contains(cause), "{stream}: {message}");
    }
}

#[test]
fn earlier_results_inside_a_folder_are_not_read_as_posts() {
    let desk = Desk::new(5);
    desk.succeeds("analyze . --out first");
    desk.succeeds("analyze . --out second");
    assert_eq!(desk.get("first/posts.jsonl"), desk.get("second/posts.jsonl"));
}

#[test]
fn says_what_became_of_each_lexicon() {
    let desk = Desk::new(5);
    desk.put("mine.csv", "word,polarity\nzorpy,positive\nblarg,so-so\nmeh,dunno\n");
    desk.put("negative.txt", "blarg\n");
    let [_, notes] = desk.succeeds("analyze posts.csv negative.txt --lexicon mine.csv --out out");
    assert!(notes.contains("mine.csv: 2 rows skipped"), "{notes}");
    assert!(notes.contains("negative.txt: Read as a list of words"), "{notes}");
    let [_, notes] = desk.succeeds("analyze posts.csv --replace-built-in --out out");
    assert!(notes.contains("No lexicon was given"), "{notes}");
}

#[test]
fn a_scope_narrows_exports_trends_and_comparisons() {
    let desk = Desk::new(0);
    let rows = (0..240).map(|post| {
        let (inn, hour) = (["Elm", "Oak"][post % 2], post / 60);
        let (stars, word) = if inn == "Oak" && hour >= 2 { (1, "awful") } else { (5, "lovely") };
        format!("{inn},2024-03-01T0{hour}:{:02}:00Z,{stars},{inn} is {word}\n", post % 60)
    });
    desk.put("posts.csv", &format!("inn,date,stars,text\n{}", rows.collect::<String>()));
    let print = |command: &str| {
        desk.succeeds(&format!("{command} posts.csv --target-column inn"))[0].clone()
    };

    assert_eq!(print("analyze -o - --scope target=oak --scope rating=..2").lines().count(), 60);
    assert!(print("findings --by hour --zone -05:00").contains("\n2024-02-29 21:00\n"));
    let csv = print("trends --step hour --zone Asia/Seoul --format csv");
    assert!(
        csv.contains("Oak,Negative posts,2024-03-01 11:00,2024-03-01 11:59,Asia/Seoul,1.0,"),
        "{csv}"
    );
    let text = print("trends");
    assert!(
        text.contains("Oak got worse: 100% of posts were negative in 1 Mar 2024, 02:00–03:59"),
        "{text}"
    );
    let text = print("compare --these target=Oak --against target=Elm");
    assert!(
        text.starts_with("Oak (120 posts) against Elm (120 posts)") && text.contains("  awful\n"),
        "{text}"
    );

    for (options, cause) in [
        ("--scope target=Ash", "“Elm”, “Oak”"),
        ("--scope date=March", "2024-01-31"),
        ("--scope rating=high", "1..2"),
        ("--zone Nowhere", "time zone"),
    ] {
        let message =
            desk.fails(&format!("analyze posts.csv -o out --target-column inn {options}"));
        assert!(message.contains(cause) && desk.list("out").is_empty(), "{message}");
    }
}

#[test]
fn text_columns_can_be_repeated_and_chosen_for_one_file() {
    let desk = Desk::new(1);
    desk.put("a.csv", "up,down,mark\nsoft bed,loud bar,4\n");
    desk.put("b.csv", "up,down,mark\nfine view,cold room,2\n");
    let options = "--text-column up --text-column down --for b.csv text-column=down";
    let [summary, notes] = desk.succeeds(&format!(
        "analyze a.csv b.csv --out out {options} --for a.csv rating-column=mark"
    ));
    let text = |line| serde_json::from_str::<Value>(line).unwrap()["text"].clone();
    let posts = desk.get("out/posts.jsonl");
    assert_eq!(posts.lines().map(text).collect::<Vec<_>>(), ["soft bed\n\nloud bar", "cold room"]);
    assert!((summary + &notes).contains(r#"a.csv: text from "up" and "down", rating from "mark""#));
    desk.succeeds("analyze a.csv b.csv --out again --settings out/report.json");
    assert_eq!(desk.get("again/posts.jsonl"), posts);
    assert!(
        desk.fails("analyze a.csv --out bad --for a.csv shet=2").contains("such as sheet=Diners")
    );
}
