use super::*;
use crate::base::settings::{Correction, Method, Targets};
use crate::base::view::{Kind, NetworkQuery, Polarity, Summary};
use crate::output::graph::tests::invented;

const PAGE: &str = "https://example.org/sentiloom/";
const USUAL: &str = r#"{"network":{"focus":null,"kind":null},"selection":null,"tab":"summary"}"#;

fn recipe() -> Recipe {
    let correction = Correction::new("too long", Some(Polarity::Negative));
    let settings = Settings {
        targets: Targets::Column("film".into()),
        method: Method::ComGelex,
        tau: 0.7,
        corrections: vec![correction],
        ..Settings::default()
    };
    let view = r#"{"network":{"focus":null,"kind":"cue"},"selection":{"Entry":"must see"},"tab":"networks"}"#;
    Recipe { corpus: PublicCorpus::Demo("critics".into()), settings, view: view.into() }
}

fn fragment(link: &str) -> &str {
    link.strip_prefix(PAGE).unwrap()
}

fn result_link(change: impl FnOnce(&mut [crate::base::view::Entry])) -> (String, Excerpt) {
    let (mut entries, edges) = invented(3000, 5);
    change(&mut entries);
    let summary = Summary { expressions: 2200, cues: 800, ..Summary::default() };
    let result = Shareable { summary, total_targets: 0, entries: &entries, edges: &edges };
    to_result(PAGE, &result).unwrap()
}

fn opened_excerpt(fragment: &str) -> Excerpt {
    match open(fragment, USUAL).unwrap() {
        ShareLink::Result(excerpt) => *excerpt,
        ShareLink::Recipe(_) => panic!("not a result"),
    }
}

#[test]
fn a_demo_link_is_short_and_restores_everything() {
    let link = to_recipe(PAGE, &recipe(), USUAL, &Corpus::default()).unwrap();
    assert!(link.len() < 300, "{}", link.len());
    assert_eq!(open(fragment(&link), USUAL), Ok(ShareLink::Recipe(Box::new(recipe()))));
    assert!(open(&format!("{}).", fragment(&link)), USUAL).is_ok());
}

#[test]
fn a_result_link_fits_and_holds_both_kinds_and_both_networks() {
    let (link, held) = result_link(|_| {});
    let opened = opened_excerpt(fragment(&link));
    assert!(link.len() < MOST_CHARACTERS && opened.entries.len() > 100, "{}", opened.entries.len());
    assert_eq!(opened.left_out(), held.left_out());
    for (read, sent) in opened.entries.iter().zip(&held.entries) {
        assert_eq!((&read.expression, read.polarity), (&sent.expression, sent.polarity));
    }
    assert!(opened.entries.iter().any(|entry| entry.kind == Kind::Cue));
    assert_eq!(opened.edges, held.edges);
    let drawn = network(&opened, &NetworkQuery::default());
    assert_eq!((drawn.nodes.len(), drawn.total_entries), (64, 3000));
}

#[test]
fn handles_addresses_and_ids_stay_out() {
    let private = ["thanks @someone", "see https://example.org/1", "570306133677760513"];
    let (link, _) = result_link(|entries| {
        entries.iter_mut().zip(private).for_each(|(entry, words)| entry.expression = words.into());
    });
    let json = String::from_utf8(envelope::open(fragment(&link)).unwrap()).unwrap();
    assert!(json.contains("on hold") && private.iter().all(|words| !json.contains(words)));
}

#[test]
fn any_cut_and_any_changed_letter_is_noticed() {
    let link = to_recipe(PAGE, &recipe(), USUAL, &Corpus::default()).unwrap();
    let (whole, meant) = (fragment(&link), Ok(ShareLink::Recipe(Box::new(recipe()))));
    for at in 0..whole.len() {
        assert_eq!(open(&whole[..at], USUAL), Err(LinkError::Damaged), "cut at {at}");
        let changed = open(&format!("{}A{}", &whole[..at], &whole[at + 1..]), USUAL);
        assert!(changed == Err(LinkError::Damaged) || changed == meant, "changed at {at}");
    }
    assert_eq!(open("#link=2.abc", USUAL), Err(LinkError::Newer));
}

#[test]
fn an_edge_to_nowhere_is_refused() {
    let json = r#"{"result":{"posts":[0,0,0,0,0],"targets":[],"totals":[0,0,0,0,0,0],"notices":[],
        "words":[],"entries":[],"edges":[[[0,1,5]],[]]}}"#;
    let open_json = |json: &str| open(&envelope::seal(json.as_bytes()).unwrap(), USUAL);
    assert_eq!(open_json(json), Err(LinkError::Damaged));
    assert!(open_json(&json.replace("[0,1,5]", "")).is_ok());
}

#[test]
fn links_of_version_1_still_open() {
    let stored = include_str!("../../../tests/fixtures/links-v1.txt");
    let [demo, result] = stored.lines().collect::<Vec<_>>()[..] else { panic!("two links") };
    assert_eq!(open(demo, USUAL), Ok(ShareLink::Recipe(Box::new(recipe()))));
    let excerpt = opened_excerpt(result);
    assert_eq!(
        (excerpt.summary.posts.negative, excerpt.summary.targets[0].name.as_str()),
        (70, "Skyways")
    );
    assert_eq!((excerpt.entries[0].expression.as_str(), excerpt.edges[0].weight), ("on hold", 4.5));
}

#[test]
fn a_target_column_of_authors_is_named_in_no_link_or_report() {
    use crate::base::view::Export;
    use crate::ingest::{self, Input};
    use crate::output::export::{self, Run};

    let rows = (0..40).map(|row| {
        let opinion = ["a wonderful crew", "a terrible wait"][row % 2];
        format!("90000{row},jane_doe_{},Zephyr,@Zephyr gate {row} had {opinion}\n", row % 4)
    });
    let csv = format!("id,username,airline,text\n{}", rows.collect::<String>());
    let loaded = ingest::read([Input::bytes("posts.csv", csv.as_bytes())], &Default::default());
    for (column, named) in [("airline", 1), ("username", 0), ("id", 0), ("text", 0)] {
        let settings = Settings { targets: Targets::Column(column.into()), ..Settings::default() };
        let Ok(analysis) =
            crate::analyze(&loaded.corpus, &settings, &Default::default(), &mut |_| {})
        else {
            assert!(matches!(column, "id" | "text"), "{column} can be a target column");
            continue;
        };
        let (link, held) = to_result(PAGE, &Shareable::new(&analysis)).unwrap();
        assert_eq!(held.summary.targets.len(), named, "{column}");
        let mut shared = envelope::open(fragment(&link)).unwrap();
        export::write(Export::Html, Run::new(&loaded, &analysis), &mut shared).unwrap();
        let shared = String::from_utf8(shared).unwrap();
        for private in ["jane_doe", "900001", "gate 1 had"] {
            assert!(!shared.contains(private), "{column}: {private}");
        }
    }
}

#[test]
fn planted_text_leaves_only_in_the_exports_that_say_that_they_hold_it() {
    use crate::base::settings::Target;
    use crate::base::view::{Condition, Export, Holds, Rule, Theme};
    use crate::ingest::Input;

    const POST: &str =
        "my quixotic zebra was lovely, write to jo.secret@mail.example or @jo_hidden";
    let planted =
        ["quixotic zebra", "jo.secret", "jo_hidden", "ann_private", "770001234", "own headline"];
    let rows = (0..90).map(|row| match row {
        0..3 => format!("77000123{},ann_private,Own headline {row},\"Zephyr: {POST}\"\n", 4 + row),
        _ => format!(
            "{row},user{row},Trip,Zephyr gate {row} had {}\n",
            ["a lovely crew", "an awful wait"][row % 2]
        ),
    });
    let csv = format!("id,username,title,text\n{}", rows.collect::<String>());
    let one = |text: &str| vec![text.to_owned()];
    let column = |name: &str, value| Condition::Column { name: name.into(), values: one(value) };
    let sealed = [
        Condition::Cluster(format!("Zephyr: {POST}")),
        Condition::Author(one("@Ann_Private")),
        column("username", "ann_private"),
        column("title", "Own headline 1"),
    ];
    let typed = ["@jo_hidden", "jo.secret@mail.example", "quixotic zebra"]
        .map(|it| Condition::Phrase(one(it)));
    let mut study = crate::study::Study::default();
    study.read([Input::bytes("posts.csv", csv.as_bytes())], &Default::default());
    let found = |bytes: &[u8]| {
        let text = String::from_utf8_lossy(bytes).to_lowercase();
        planted.into_iter().filter(|it| text.contains(it)).collect::<Vec<_>>()
    };
    for condition in sealed.iter().chain(&typed).map(Some).chain([None]) {
        let rules = Vec::from_iter(condition.cloned().map(Rule::Exclude));
        let target = Target { name: "Zephyr".into(), aliases: Vec::new() };
        let mut settings =
            Settings { rules, targets: Targets::Named(vec![target]), ..Settings::default() };
        let recipe = Recipe { settings: settings.clone(), ..recipe() };
        settings.findings.themes =
            Theme::typed("jo.secret@mail.example", "gate").map(|it| vec![it]);
        let result = study.analyze(settings, &mut |_| ()).unwrap();
        for &export in
            Export::ALL.iter().filter(|it| it.holds() == Holds::NoPosts || **it == Export::PostsCsv)
        {
            let mut bytes = Vec::new();
            result.export(export, &mut bytes).unwrap();
            let found = found(&bytes);
            assert_eq!(
                found.is_empty(),
                export != Export::PostsCsv,
                "{export:?} {condition:?} {found:?}"
            );
        }
        let (link, held) = to_result(PAGE, &Shareable::new(result)).unwrap();
        assert_eq!(found(&envelope::open(fragment(&link)).unwrap()), [""; 0]);
        let tells = held.summary.notices.iter().any(|it| it.contains("of the 90 posts by 1 rule"));
        assert_eq!(tells, condition.is_some());

        let Some(condition) = condition.filter(|it| sealed.contains(it)) else { continue };
        let view = serde_json::json!({"listed": [{"meeting": condition}]}).to_string();
        let link = to_recipe(PAGE, &Recipe { view, ..recipe }, USUAL, result.corpus()).unwrap();
        assert_eq!(found(&envelope::open(fragment(&link)).unwrap()), [""; 0], "{condition:?}");
        let Ok(ShareLink::Recipe(received)) = open(fragment(&link), USUAL) else {
            panic!("{link}")
        };
        let tally = result.summary.posts;
        assert_eq!(study.analyze(received.settings, &mut |_| ()).unwrap().summary.posts, tally);
    }
}
