//! What is exported reads back unchanged. `tests/consumers` opens it with other programs.

use sentiloom::export::{self, Run, settings_file, unguard};
use sentiloom::ingest::{self, Input, Loaded};
use sentiloom::settings::{Correction, Reading, Targets};
use sentiloom::view::{Condition, Export, Grouping, Polarity, Rule, Sentiment, Theme};
use sentiloom::{Analysis, Corpus, Resources, Settings, analyze};

use crate::ingest::formats::Random;
use crate::ingest::{fixture, read};
use crate::invented::{reviews, run};

const PIECES: [&str; 28] = [
    "great",
    "awful",
    " ",
    " ",
    "=",
    "+",
    "-",
    "@",
    "'",
    "\"",
    ",",
    ";",
    "\t",
    "\n",
    "\r\n",
    "<b>",
    "]]>",
    "&amp;",
    "\u{7}",
    "\u{1b}",
    "\\",
    "_x0041_",
    "é",
    "최고",
    "😀",
    "\u{2028}",
    "1500000000000000001",
    "-1.5",
];

pub fn written(export: Export, analysis: &Analysis) -> Vec<u8> {
    write(export, Run::of(analysis))
}

fn write(export: Export, run: Run<'_>) -> Vec<u8> {
    let mut bytes = Vec::new();
    export::write(export, run, &mut bytes).unwrap();
    bytes
}

/// It ends in a word, so that a reader has something to keep.
fn awkward(random: &mut Random) -> String {
    (0..random.below(8)).map(|_| random.pick(&PIECES)).chain(["fine"]).collect()
}

fn awkward_run(seed: u64) -> (Corpus, Analysis) {
    let mut random = Random(seed);
    let mut some = || (0..30).map(|_| awkward(&mut random)).collect::<Vec<_>>();
    let corpus =
        Corpus::from_texts(some()).with_column("=topic", some()).with_column("label", some());
    let words = some();
    let mut settings = Settings {
        targets: Targets::Column("=topic".into()),
        corrections: vec![Correction::new(words[0].clone(), Some(Polarity::Negative))],
        rules: vec![Rule::Exclude(Condition::Cluster(words[1].clone()))],
        tau: 0.5 + random.below(4000) as f32 / 9973.0,
        ..Settings::default()
    };
    settings.findings.themes = Theme::typed(&words[2], &words[3]).map(|theme| vec![theme]);
    settings.findings.sample.labels.insert(words[4].clone(), Sentiment::Neutral);
    let analysis = run(&corpus, &settings);
    (corpus, analysis)
}

fn cells(corpus: &Corpus, columns: usize) -> Vec<Vec<&str>> {
    corpus
        .posts()
        .map(|post| corpus.all_columns()[..columns].iter().map(|it| it.get(post)).collect())
        .collect()
}

#[test]
fn any_text_survives_each_export_of_the_posts() {
    for seed in 0..12 {
        let (corpus, analysis) = awkward_run(seed);
        let given = cells(&corpus, 4);

        let table = written(Export::PostsCsv, &analysis);
        let records: Vec<_> =
            csv::Reader::from_reader(&table[..]).records().map(Result::unwrap).collect();
        assert!(
            records
                .iter()
                .flat_map(|it| it.iter().take(4))
                .all(|it| !it.trim_start().starts_with(['=', '+', '-', '@']))
        );
        assert_eq!(
            records
                .iter()
                .map(|it| it.iter().take(4).map(unguard).collect())
                .collect::<Vec<Vec<_>>>(),
            given
        );

        let lines = String::from_utf8(written(Export::PostsJsonl, &analysis)).unwrap();
        assert_eq!(lines.lines().count(), given.len());
        for (line, row) in lines.lines().zip(&given) {
            let post: serde_json::Value = serde_json::from_str(line).unwrap();
            assert_eq!(
                [&post["id"], &post["text"], &post["columns"]["=topic"], &post["columns"]["label"]]
                    .map(|it| it.as_str().unwrap()),
                row[..]
            );
        }

        let workbook = written(Export::PostsXlsx, &analysis);
        let reading = Reading { text_column: Some("text".into()), ..Reading::default() };
        let back = ingest::read([Input::bytes("posts.xlsx", &workbook)], &reading).corpus;
        let texts = |corpus: &Corpus| {
            corpus
                .posts()
                .map(|post| unguard(corpus.text(post)).trim().replace("\r\n", "\n"))
                .collect::<Vec<_>>()
        };
        assert_eq!(texts(&back), texts(&corpus), "seed {seed}");
    }
}

#[test]
fn settings_and_projects_repeat_any_run() {
    for seed in 0..12 {
        let (corpus, analysis) = awkward_run(seed);
        for export in [Export::Settings, Export::Report] {
            assert_eq!(
                settings_file::read(&written(export, &analysis)).unwrap(),
                analysis.settings
            );
        }
        let opened = read(written(Export::Project, &analysis));
        assert_eq!(cells(&opened.corpus, 4), cells(&corpus, 4));
        let again = run(&opened.corpus, opened.settings.as_ref().unwrap());
        // Every export is the same again, byte for byte.
        for &export in Export::ALL.iter().filter(|_| seed < 2) {
            assert!(written(export, &again) == written(export, &analysis), "{export:?}");
        }
    }
}

#[test]
fn our_lexicon_loads_back_unchanged_in_each_form() {
    let corpus =
        Corpus::from_texts(reviews(400).into_iter().chain(["=) -_- +1 =) -_- +1".to_owned()]));
    let pin = |(expression, polarity): (&str, _)| Correction::new(expression, Some(polarity));
    let corrections =
        [("=)", Polarity::Positive), ("-_-", Polarity::Negative), ("+1", Polarity::Positive)]
            .map(pin)
            .into();
    let analysis = run(&corpus, &Settings { corrections, ..Settings::default() });
    assert!(analysis.lexicon.find("=)").is_some());
    for export in [Export::LexiconCsv, Export::LexiconXlsx, Export::LexiconJson] {
        let list = read(written(export, &analysis)).lexicons.remove(0);
        assert_eq!(list.entries.len(), analysis.lexicon.entries().len());
        for entry in analysis.lexicon.entries() {
            let (_, value) = list
                .entries
                .iter()
                .find(|(word, _)| *word == entry.expression)
                .expect(&entry.expression);
            assert!((value - (2.0 * entry.probability - 1.0)).abs() < 1e-5, "{export:?} {entry:?}");
        }
    }
}

fn analyzed(loaded: &Loaded, settings: &Settings) -> Analysis {
    let resources = Resources { lexicons: loaded.lexicons.clone(), ..Resources::default() };
    analyze(&loaded.corpus, settings, &resources, &mut |_| ()).unwrap()
}

#[test]
fn version_1_of_the_project_and_of_the_settings_opens() {
    let loaded = read(fixture("saved/project-v1.sentiloom"));
    let settings = loaded.settings.clone().unwrap();
    assert_eq!(settings_file::read(&fixture("saved/settings-v1.json")).unwrap(), settings);
    assert_eq!(settings.rules, [Rule::Exclude(Condition::Author(vec!["cy".into()]))]);
    let first = loaded.corpus.posts().next().unwrap();
    assert_eq!(
        (loaded.corpus.author(first), loaded.corpus.time(first)),
        (Some("ann"), Some(1_709_251_200))
    );
    assert_eq!(
        (loaded.receipts[0].file.as_str(), loaded.receipts[0].sha256.len()),
        ("inns.csv", 64)
    );
    let tally = analyzed(&loaded, &settings).summary.posts;
    assert_eq!((tally.positive, tally.negative, tally.unjudged), (2, 1, 1));
}

#[test]
fn a_damaged_or_newer_file_is_refused_whole() {
    let project = fixture("saved/project-v1.sentiloom");
    for length in 40..project.len() {
        let why = read(&project[..length]).require_posts().unwrap_err().to_string();
        assert!(why.contains("damaged or cut short"), "{why}");
    }
    let newer = String::from_utf8(fixture("saved/settings-v1.json"))
        .unwrap()
        .replace("\"format_version\": 1", "\"format_version\": 99");
    assert!(
        settings_file::read(newer.as_bytes()).unwrap_err().to_string().contains("Update Sentiloom")
    );
    assert!(
        settings_file::read(br#"{"metod": "prior"}"#).unwrap_err().to_string().contains("metod")
    );
}

#[test]
fn rules_are_in_the_methods_but_only_a_report_with_posts_names_authors() {
    let loaded = read(fixture("saved/project-v1.sentiloom"));
    let mut settings = loaded.settings.clone().unwrap();
    settings.findings.compare = Grouping::Column("author".into());
    let analysis = analyzed(&loaded, &settings);
    let text = |export| String::from_utf8(write(export, Run::new(&loaded, &analysis))).unwrap();
    assert!(text(Export::Methods).contains("We excluded posts by “cy” (1 post)."));
    let report = text(Export::Html);
    assert!(report.contains("by 1 chosen author") && report.contains("<h2>In short"));
    assert!(
        !report.contains("“cy”")
            && !report.contains(">ann<")
            && !text(Export::Model).contains("\"cy\"")
    );
}

#[test]
fn a_report_without_posts_names_no_headline() {
    let titles = ["Elm", "Elm", "Elm", "My own headline"];
    let corpus = Corpus::from_texts(crate::invented::reviews(4)).with_column("title", titles);
    let by_target = Settings {
        targets: sentiloom::settings::Targets::Column("title".into()),
        ..Settings::default()
    };
    let mut by_column = Settings::default();
    by_column.findings.compare = sentiloom::view::Grouping::Column("title".into());
    for settings in [by_target, by_column] {
        let report = written(Export::Html, &crate::invented::run(&corpus, &settings));
        let report = String::from_utf8(report).unwrap();
        assert!(!report.contains("own headline"), "{settings:?}");
        assert!(settings.targets != Default::default() || report.contains(">Elm<"));
    }
}

#[test]
fn a_report_and_a_link_name_their_scope_but_no_author_in_it() {
    use sentiloom::view::{Condition, Scope};
    let mut table = String::from("author,date,text\n");
    for (post, text) in crate::invented::reviews(400).iter().enumerate() {
        table += &format!(
            "{},2024-03-{:02},\"{text}\"\n",
            ["quillon", "marrow"][post % 2],
            1 + post % 9
        );
    }
    let targets = sentiloom::settings::Targets::Column("author".into());
    let analysis = analyzed(&read(table), &Settings { targets, ..Settings::default() });
    let by_author = Scope::that_meet(Condition::Author(vec!["quillon".into()]));
    for scope in [Scope::default(), Scope::target("quillon"), by_author] {
        let mut run = Run::of(&analysis);
        run.scope = Some(&scope);
        let report = String::from_utf8(write(Export::Html, run)).unwrap();
        let summary = sentiloom::link::Shareable::within(&analysis, &scope).unwrap().summary;
        assert_eq!(summary.posts.judged(), if scope.is_whole() { 400 } else { 200 });
        assert!(report.contains("<h2>What changed") && report.contains("<svg"));
        for text in [report, format!("{summary:?}")] {
            assert_eq!(text.contains("some posts only"), !scope.is_whole());
            assert!(!text.contains("quillon") && !text.contains("marrow"), "{scope:?}");
        }
    }
}
