use sentiloom::findings::FindingsError;
use sentiloom::view::Theme;

use super::*;

fn with_themes(themes: &[(&str, &str)]) -> Settings {
    let mut settings = Settings::default();
    settings.findings.themes =
        themes.iter().map(|(name, words)| Theme::typed(name, words)).collect();
    settings
}

#[test]
fn words_in_like_company_make_a_theme() {
    let themes = compared(&inns(1200), &by_column("inn")).themes;
    assert_eq!(themes.len(), TOPICS.len());
    for topic in TOPICS {
        let holds = |words: &[String]| {
            words.len() >= 6 && words.iter().all(|it| topic.contains(&it.as_str()))
        };
        let theme = &themes.iter().find(|it| holds(&it.theme.words)).expect(topic[0]).theme;
        assert_eq!(theme.name, theme.words[..3].join(", "));
    }
}

#[test]
fn a_few_posts_have_no_themes() {
    assert!(compared(&inns(3), &Settings::default()).themes.is_empty());
}

#[test]
fn own_themes_match_inflections_and_the_longest_phrase() {
    let corpus = Corpus::from_texts([
        "Two delays!",
        "It was DELAYED",
        "room service was slow",
        "a big room",
        "fine",
    ]);
    let settings = with_themes(&[
        ("late", "delay"),
        ("rooms", "rooms"),
        ("food", "room service"),
        ("none", "zzz, ,?"),
    ]);
    let counts: Vec<u32> =
        compared(&corpus, &settings).all.themes.iter().map(|it| it.count).collect();
    assert_eq!(counts, [2, 1, 1, 0]);
}

#[test]
fn too_many_themes_are_refused() {
    let (corpus, settings) = (inns(3), with_themes(&[("bed", "bed"); Theme::MOST + 1]));
    let outcome = run(&corpus, &settings).findings().comparison();
    assert_eq!(outcome, Err(FindingsError::TooManyThemes(Theme::MOST + 1)));
}
