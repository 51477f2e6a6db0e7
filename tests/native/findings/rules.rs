use sentiloom::view::{Condition, LanguageCode, PostKind, Reason, Rule};
use sentiloom::{Resources, analyze};

use super::*;

const TABLE: &str = "author,date,site,text
ann,2024-03-01T23:59:00Z,Shop,a wonderful bed
@Bob,2024-03-02T00:00:00Z,blog,a wonderful bed
bob,2024-03-03T12:00:00Z,shop,the bedroom was awful 😡
cy,,blog,Can't wait to try the BED
cy,2024-03-04T12:00:00Z,blog,I slept 3 nights here https://example.org/a
dee,2024-03-05T12:00:00Z,blog,I slept 40 nights here https://example.org/b
";

fn one(value: &str) -> Vec<String> {
    vec![value.to_owned()]
}

fn days(from: &str, to: &str) -> Condition {
    let [from, to] = [from, to].map(|day| Some(day.to_owned()).filter(|it| !it.is_empty()));
    Condition::Date { from, to }
}

fn excluded(rule: Rule) -> Result<Vec<u32>, String> {
    let (corpus, settings) =
        (crate::ingest::read(TABLE).corpus, Settings { rules: vec![rule], ..Settings::default() });
    let analysis = analyze(&corpus, &settings, &Resources::default(), &mut |_| ())
        .map_err(|it| it.to_string())?;
    let posts =
        corpus.posts().filter(|&post| analysis.verdict(post).reason == Some(Reason::Excluded));
    let posts: Vec<u32> = posts.map(|post| post.0).collect();
    let counting = analysis.findings().counting().unwrap();
    assert_eq!(
        [counting.rules[0].removes, counting.excluded, analysis.summary.posts.unjudged],
        [posts.len() as u32; 3]
    );
    Ok(posts)
}

#[test]
fn each_condition_finds_its_posts() {
    let cases: [(Condition, &[u32]); 8] = [
        (Condition::Phrase(one("bed")), &[0, 1, 3]),
        (Condition::Phrase(one("😡")), &[2]),
        (Condition::Author(one("BOB")), &[1, 2]),
        (days("2024-03-02", "2024-03-04"), &[1, 2, 4]),
        (days("", "2024-03-01"), &[0]),
        (Condition::Column { name: "Site".into(), values: one("shop") }, &[0, 2]),
        (Condition::Cluster("I slept 3 nights here https://example.org/a".into()), &[4, 5]),
        (Condition::Kind(vec![PostKind::Anticipation]), &[3]),
    ];
    for (condition, meeting) in cases {
        assert_eq!(excluded(Rule::Exclude(condition.clone())).unwrap(), meeting, "{condition:?}");
        let others: Vec<u32> = (0..6).filter(|post| !meeting.contains(post)).collect();
        assert_eq!(excluded(Rule::Only(condition)).unwrap(), others);
    }
}

#[test]
fn a_rule_that_cannot_apply_says_why() {
    let why = |condition| excluded(Rule::Exclude(condition)).unwrap_err();
    assert!(why(Condition::Language(LanguageCode::English)).contains("leave no post"));
    assert!(why(days("3/2/24", "")).contains("Write it as 2024-01-31"));
    assert!(
        why(Condition::Column { name: "shop".into(), values: one("a") })
            .contains("author, date, site")
    );
}

#[test]
fn excluded_posts_are_not_learned_from_and_a_rule_can_be_taken_back() {
    let corpus = Corpus::from_texts(crate::invented::reviews(600));
    let rules = vec![Rule::Exclude(Condition::Phrase(one("tarmac")))];
    let (plain, ruled) = (
        run(&corpus, &Settings::default()),
        run(&corpus, &Settings { rules: rules.clone(), ..Settings::default() }),
    );
    let knows = |analysis: &Analysis| {
        analysis.lexicon.entries().iter().any(|it| it.expression.contains("tarmac"))
    };
    assert!(knows(&plain) && !knows(&ruled));

    let mut changed = run(&corpus, &Settings::default());
    changed.exclude(rules).unwrap();
    assert!(changed.lexicon == ruled.lexicon && changed.summary == ruled.summary);
    assert!(changed.exclude(vec![Rule::Only(Condition::Phrase(one("zzz")))]).is_err());
    assert_eq!(changed.settings, ruled.settings);
    changed.exclude(Vec::new()).unwrap();
    assert!(changed.lexicon == plain.lexicon && changed.summary == plain.summary);
}

#[test]
fn a_kind_that_is_left_out_stays_in_the_mix() {
    let rules = vec![Rule::Only(Condition::Kind(vec![PostKind::Experience]))];
    let all =
        compared(&crate::ingest::read(TABLE).corpus, &Settings { rules, ..Settings::default() })
            .all;
    assert_eq!((all.verdicts[0].of, all.kinds[1].count, all.kinds[1].of), (5, 1, 6));
}

#[test]
fn the_lexicon_is_that_of_the_kept_posts_alone() {
    let kept = crate::invented::reviews(200);
    let others = (0..900).map(|number| format!("advert {number}: a ghastly, splendiferous offer"));
    let all = Corpus::from_texts(kept.iter().cloned().chain(others));
    let rules = vec![Rule::Exclude(Condition::Phrase(one("advert")))];
    let listed = |analysis: sentiloom::Analysis| {
        let entries = analysis.lexicon.entries().iter();
        entries.map(|it| (it.expression.clone(), it.posts, it.probability)).collect::<Vec<_>>()
    };
    assert_eq!(
        listed(run(&all, &Settings { rules, ..Settings::default() })),
        listed(run(&Corpus::from_texts(kept), &Settings::default()))
    );
}
