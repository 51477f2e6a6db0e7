use sentiloom::chart::LineChart;
use sentiloom::view::{Difference, Lines, Period, Plotted, Stretch, Theme, TrendQuery};

use super::*;

/// A year of two inns, each with 60 reviews a month. One in five is blame, but from July on Oak's
/// pool draws blame `later` times in five.
fn year(seed: u64, later: usize) -> Analysis {
    let mut random = Random(seed);
    let new_year = MARCH - 60 * DAY;
    let day = |post: usize| post as i64 * 366 / 1440;
    let reviews: Vec<(String, bool)> = (0..1440)
        .map(|post| {
            let topic = random.below(2);
            let blame = if post % 2 == 1 && topic == 1 && day(post) >= 182 { later } else { 1 };
            let is_praise = random.below(5) >= blame;
            (format!("{} Stay {post}.", review(topic, is_praise, &mut random)), is_praise)
        })
        .collect();
    let corpus = Corpus::from_texts(reviews.iter().map(|it| &it.0))
        .with_column("inn", ["Elm", "Oak"].into_iter().cycle())
        .with_ratings(reviews.iter().map(|it| Some(if it.1 { 5.0 } else { 1.0 })))
        .with_times((0..1440).map(|post| Some(new_year + day(post) * DAY)));
    let mut settings = by_column("inn");
    let theme = |words: &[&str; 8]| Theme::typed(words[0], &words.join(",")).unwrap();
    settings.findings.themes = Some(TOPICS[..2].iter().map(theme).collect());
    run(&corpus, &settings)
}

#[test]
fn a_turn_says_who_got_worse_when_and_over_what() {
    let analysis = year(1, 5);
    let [turn] = analysis.findings().turns().unwrap().try_into().unwrap();
    assert_eq!((turn.target.as_deref(), turn.theme.as_deref()), (Some("Oak"), Some("pool")));
    assert!(turn.is_theme_sure && turn.is_worse());
    assert_eq!(turn.periods.each_ref().map(Stretch::name), ["Jul–Dec 2024", "Jan–Jun 2024"]);
    let sentences = analysis.findings().digest().unwrap().headlines;
    assert!(
        sentences.iter().any(|it| it.sentence().starts_with("Oak got worse: ")),
        "{sentences:?}"
    );

    let [later, earlier] = turn.periods.each_ref().map(Scope::during);
    let changed = analysis.findings().contrast(&later, Some(&earlier)).unwrap();
    assert_eq!(changed.targets[0].0, "Oak");
    assert_eq!(changed.targets[0].1.map(|it| it.count), turn.negative.map(|it| it.count));
    assert_eq!(changed.targets[1].1[0].difference, Some(Difference::Chance));
    assert_eq!(changed.themes[0].0.describe(), "that blame “pool”");
    assert_eq!(changed.ratings.unwrap().difference, Difference::Lower);
}

#[test]
fn steady_posts_seldom_turn_and_their_mean_ratings_lie_in_the_intervals() {
    let (mut turned, mut held, mut points) = (0, 0, 0);
    for seed in 1..=20 {
        let analysis = year(seed, 1);
        turned += usize::from(!analysis.findings().turns().unwrap().is_empty());
        let query = TrendQuery { plotted: Plotted::Rating, ..TrendQuery::default() };
        let trend = analysis.findings().trend(&query).unwrap();
        assert_eq!((trend.of, trend.step, trend.periods.len()), (Lines::Target, Period::Month, 12));
        for value in trend.lines.iter().flat_map(|line| &line.points).filter_map(|it| it.value) {
            (held, points) =
                (held + usize::from((value.low..=value.high).contains(&4.2)), points + 1);
        }
    }
    assert!(turned <= 2, "{turned} of 20");
    assert!((90..100).contains(&(100 * held / points)), "{held} of {points}");
}

fn timed(times: impl IntoIterator<Item = i64>) -> Analysis {
    let times: Vec<i64> = times.into_iter().collect();
    let corpus =
        Corpus::from_texts(times.iter().map(|_| "Great")).with_times(times.into_iter().map(Some));
    run(&corpus, &Settings::default())
}

fn starts(analysis: &Analysis, zone: &str, step: Period) -> Vec<(String, u32)> {
    let scope = Scope { zone: Some(zone.into()), ..Scope::default() };
    let query = TrendQuery { step: Some(step), all_dates: true, ..TrendQuery::default() };
    let trend = analysis.findings().within(&scope).trend(&query).unwrap();
    trend.periods.into_iter().map(|period| period.from).zip(trend.posts).collect()
}

#[test]
fn periods_follow_the_clocks_of_a_zone() {
    // New York went from 02:00 to 03:00 at 07:00 UTC on 10 March 2024.
    let night = timed([4, 6, 7].map(|hour| MARCH + 9 * DAY + hour * 3600 + 1800));
    let hours = [("09 23", 1), ("10 00", 0), ("10 01", 1), ("10 02", 0), ("10 03", 1)];
    let hours = hours.map(|(hour, posts)| (format!("2024-03-{hour}:00"), posts));
    assert_eq!(starts(&night, "America/New_York", Period::Hour), hours);
    assert_eq!(starts(&night, "UTC", Period::Day), [("2024-03-10".to_owned(), 3)]);
    assert_eq!(starts(&night, "-05:00", Period::Day).len(), 2);
    // A date with no time of day is that day everywhere.
    assert_eq!(
        starts(&timed([MARCH]), "America/New_York", Period::Day),
        [("2024-03-01".to_owned(), 1)]
    );
}

#[test]
fn a_thin_start_and_stray_dates_do_not_take_the_chart() {
    let strays = [i64::MAX, -62_000_000_000, 0, MARCH + 20_000 * DAY];
    let analysis = timed((0..600).map(|post| MARCH + post % 12 * DAY).chain(strays));
    let trend = analysis.findings().trend(&TrendQuery::default()).unwrap();
    assert_eq!((trend.step, trend.outside + trend.undated), (Period::Day, 4));
    assert_eq!(trend.periods.len(), 12);
    for step in Period::ALL {
        let query = TrendQuery { step: Some(step), all_dates: true, ..TrendQuery::default() };
        let svg = LineChart::figure(&analysis.findings().trend(&query).unwrap(), "<all>").svg("");
        assert!(svg.contains("&lt;all&gt;") && !svg.contains("NaN"));
    }
}
