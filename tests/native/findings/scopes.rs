use sentiloom::findings::FindingsError;
use sentiloom::settings::Target;
use sentiloom::view::{
    Among, Condition, EntryQuery, Grouping, Lines, Period, Plotted, Polarity, PostKind, Reason,
    Rule, Theme, TrendQuery, Window,
};

use super::*;

/// With reposts, posts on both inns and on neither, gaps in the ratings and dates, and a rule.
fn untidy() -> Analysis {
    let mut random = Random(3);
    let mut texts: Vec<String> = Vec::new();
    for post in 0..500 {
        let [own, other] =
            [(); 2].map(|()| review(random.below(4), random.below(2) == 0, &mut random));
        texts.push(match random.below(8) {
            0 if post > 0 => texts[random.below(post)].clone(),
            1 => format!("Elm: {own} But Oak: {other}"),
            2 => own,
            3 => "Is Oak open on Sundays?".to_owned(),
            4 | 5 => format!("Oak: {own}"),
            _ => format!("Elm: {own}"),
        });
    }
    let corpus = Corpus::from_texts(texts)
        .with_column("floor", ["low", "Low ", "high", ""].into_iter().cycle())
        .with_ratings((0..500).map(|post| (post % 7 > 0).then_some(1.0 + (post % 5) as f32)))
        .with_times((0..500).map(|post| (post % 11 > 0).then_some(MARCH + post * 3000)));
    let targets = Targets::Named(["Elm", "Oak"].map(Target::new).into());
    let rules = vec![Rule::Exclude(Condition::Phrase(vec!["cot".into()]))];
    let mut settings = Settings { targets, rules, ..Settings::default() };
    let theme = |words: &[&str; 8]| Theme::typed(words[0], &words.join(",")).unwrap();
    settings.findings.themes = Some(TOPICS.iter().map(theme).collect());
    run(&corpus, &settings)
}

fn dated(from: &str, to: &str) -> Scope {
    Scope { from: Some(from.into()), to: Some(to.into()), ..Scope::default() }
}

#[test]
fn every_figure_leads_to_as_many_posts_as_it_counts() {
    let mut analysis = untidy();
    let low = Condition::Column { name: "floor".into(), values: vec!["LOW".into()] };
    let scopes = [
        Scope::default(),
        Scope { once: true, ..Scope::default() },
        Scope { once: true, rating: Some([2.0, 5.0]), ..Scope::target("Oak") },
        Scope { zone: Some("-05:00".into()), ..dated("2024-03-03 10:30", "2024-03-15") },
        Scope { meeting: vec![low], ..Scope::theme("pool", None) },
    ];
    let groupings =
        [Grouping::Target, Grouping::Period(Period::Week), Grouping::Column("floor".into())];
    for (scope, grouping) in scopes.iter().flat_map(|it| groupings.iter().map(move |by| (it, by))) {
        analysis.settings.findings.compare = grouping.clone();
        let findings = analysis.findings().within(scope);
        let check = |posts: u32, parts: &[&Scope]| {
            let whole = parts.iter().fold(scope.clone(), |whole, part| whole.narrowed(part));
            // The page keeps only what the scope in hand does not say.
            let listed = posts_of(&analysis, &scope.narrowed(&whole.beyond(scope)));
            assert_eq!(listed.len() as u32, posts, "{}", whole.describe());
        };

        let digest = findings.digest().unwrap();
        assert!(digest.all.posts.judged() > 20 && !digest.headlines.is_empty());
        digest.headlines.iter().for_each(|it| check(it.posts, &[&it.scope]));
        let targets = digest.targets.iter().map(|(name, it)| (Scope::target(name), it));
        for (part, standing) in targets.chain([(Scope::default(), &digest.all)]) {
            check(standing.posts.judged(), &[&part]);
            for verdict in Sentiment::ALL {
                check(standing.posts.of(verdict), &[&part, &Scope::judged(verdict)]);
            }
        }
        for (entry, posts) in digest.praise.telling.iter().chain(&digest.blame.telling) {
            check(*posts, &[&Scope::entry(&entry.normal_form)]);
        }

        let comparison = findings.comparison().unwrap();
        for group in comparison.groups.iter().chain([&comparison.all]) {
            let Some(own) = &group.scope else { continue };
            let themes = comparison.themes.iter().map(|it| Scope::theme(&it.theme.name, None));
            let kinds = PostKind::ALL.map(|kind| Scope::that_meet(Condition::Kind(vec![kind])));
            let parts = Sentiment::ALL.map(Scope::judged).into_iter().chain(themes).chain(kinds);
            for (part, share) in
                parts.zip(group.verdicts.iter().chain(&group.themes).chain(&group.kinds))
            {
                check(share.count, &[own, &part]);
            }
        }

        let first = comparison.groups.iter().find_map(|group| group.scope.clone());
        let contrast =
            findings.contrast(&first.unwrap_or(Scope::judged(Sentiment::Positive)), None).unwrap();
        for (place, own) in contrast.scopes.iter().enumerate() {
            check(contrast.sides[place].posts, &[own]);
            for entry in &contrast.sides[place].entries {
                check(entry.posts, &[own, &Scope::entry(&entry.normal_form)]);
            }
            for (theme, shares) in &contrast.themes {
                check(shares[place].count, &[own, &Scope::theme(&theme.name, theme.polarity)]);
            }
            for (name, shares) in contrast.targets.iter().filter(|it| it.1[place].count > 0) {
                check(
                    shares[place].count,
                    &[own, &Scope::target(name), &Scope::judged(Sentiment::Negative)],
                );
            }
        }

        for (lines, plotted) in
            Lines::ALL.into_iter().flat_map(|it| Plotted::ALL.map(|by| (it, by)))
        {
            let query = TrendQuery {
                plotted,
                lines: Some(lines),
                step: Some(Period::Week),
                all_dates: true,
            };
            let trend = findings.trend(&query).unwrap();
            assert_eq!(trend.posts.iter().sum::<u32>() + trend.undated, digest.all.posts.judged());
            for line in &trend.lines {
                for (period, point) in trend.periods.iter().zip(&line.points) {
                    check(point.posts, &[&line.scope, &Scope::during(period)]);
                }
            }
        }
    }
}

#[test]
fn a_post_counts_once_with_its_verdict_on_the_target_in_scope() {
    let corpus = Corpus::from_texts(["Acme is great but Globex is awful", "What a day"]);
    let targets = Targets::Named(["Acme", "Globex"].map(Target::new).into());
    let analysis = run(&corpus, &Settings { targets, ..Settings::default() });
    let tally = |scope: Scope| {
        let posts = analysis.findings().within(&scope).digest().unwrap().all.posts;
        [posts.positive, posts.negative, posts.unjudged]
    };
    assert_eq!(tally(Scope::default()), [1, 0, 1]);
    assert_eq!(tally(Scope::target("globex")), [0, 1, 0]);
    let query =
        PostQuery { among: Among::Unjudged(Some(Reason::NoTarget)), ..PostQuery::default() };
    assert_eq!(analysis.find_posts(&query).unwrap().posts, [(PostId(1), None)]);
}

#[test]
fn reposts_count_once_by_the_earliest_but_short_posts_are_no_reposts() {
    let long = "The breakfast and the coffee were wonderful today";
    let corpus = Corpus::from_texts([long, "Very good", long, "Very good"])
        .with_times([MARCH + DAY, MARCH, MARCH, MARCH].map(Some));
    let analysis = run(&corpus, &Settings::default());
    assert_eq!(
        posts_of(&analysis, &Scope { once: true, ..Scope::default() }),
        [1, 2, 3].map(PostId)
    );
    assert_eq!(analysis.findings().facets().reposts, 1);
}

#[test]
fn the_lexicon_of_a_scope_is_what_its_posts_hold() {
    let analysis = run(&inns(600), &by_column("inn"));
    let scope = Scope { verdict: Some(Sentiment::Positive), ..Scope::target("Oak") };
    let query = EntryQuery { scope: scope.clone(), ..EntryQuery::default() };
    let rows = analysis.find_entries(&query, Window::first(1000)).unwrap().rows;
    let posts = |word: &str| rows.iter().find(|(_, it)| it.expression == word).map(|it| it.1.posts);
    let holding = posts_of(&analysis, &scope)
        .into_iter()
        .filter(|&it| analysis.corpus().text(it).contains("lovely"));
    assert_eq!((posts("lovely"), posts("awful")), (Some(holding.count() as u32), None));
}

#[test]
fn the_lexicon_and_the_networks_are_exported_for_a_scope() {
    use sentiloom::export::{Run, write};
    use sentiloom::view::Export;

    let analysis = run(&inns(600), &by_column("inn"));
    let scope = Scope { verdict: Some(Sentiment::Positive), ..Scope::target("Oak") };
    let written = |export, scope| {
        let (mut run, mut bytes) = (Run::of(&analysis), Vec::new());
        run.scope = scope;
        write(export, run, &mut bytes).unwrap();
        String::from_utf8(bytes).unwrap()
    };
    for export in
        [Export::LexiconCsv, Export::LexiconJson, Export::Vader, Export::Gexf, Export::Graphml]
    {
        let [whole, part] = [None, Some(&scope)].map(|scope| written(export, scope));
        assert!(
            whole.contains("awful") && !part.contains("awful") && part.contains("lovely"),
            "{export:?}"
        );
    }
    let query = EntryQuery { scope: scope.clone(), ..EntryQuery::default() };
    let listed = analysis.find_entries(&query, Window::first(1000)).unwrap().rows.len();
    let graph = written(Export::Graphml, Some(&scope));
    assert_eq!(graph.matches("<node ").count(), listed);
    let ends: Vec<usize> = graph
        .split("target=\"n")
        .skip(1)
        .map(|it| it.split('"').next().unwrap().parse().unwrap())
        .collect();
    assert!(!ends.is_empty() && ends.iter().all(|&end| end < listed));
    let by_target = written(Export::LexiconByTarget, Some(&scope));
    assert!(by_target.contains(",Oak,") && !by_target.contains(",Elm,"));
}

#[test]
fn what_a_result_lacks_is_named_or_left_out() {
    let analysis = untidy();
    let findings = analysis.findings();
    let kept = Scope::target("Elm");
    for (lacking, word) in [
        (Scope::theme("spa", Some(Polarity::Negative)), "breakfast"),
        (Scope::entry("zzz"), "zzz"),
        (dated("March", "April"), "2024-01-31"),
        (Scope { zone: Some("Mars/Olympus".into()), ..Scope::default() }, "New_York"),
        (Scope::that_meet(Condition::Author(vec!["ann".into()])), "author"),
    ] {
        let scope = kept.narrowed(&lacking);
        let message = findings.within(&scope).check().unwrap_err().to_string();
        assert!(message.contains(word), "{message}");
        assert_eq!(findings.fitted(&scope), kept);
    }
    let unknown = findings.within(&Scope::target("Ash")).digest();
    assert!(matches!(unknown, Err(FindingsError::NotAmong { what: "target", .. })));
}

#[test]
fn a_scope_with_no_posts_answers_every_question() {
    let (analysis, scope) = (untidy(), dated("1999", "1999"));
    let findings = analysis.findings().within(&scope);
    let digest = findings.digest().unwrap();
    assert!(digest.all == Default::default() && digest.headlines.is_empty());
    assert!(findings.trend(&TrendQuery::default()).unwrap().periods.is_empty());
    assert!(findings.comparison().unwrap().groups.is_empty());
    assert_eq!(findings.contrast(&Scope::target("Elm"), None).unwrap().sides[0].posts, 0);
}
