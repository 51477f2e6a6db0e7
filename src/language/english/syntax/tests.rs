use super::parser::{Attachment, MOST_TOKENS};
use super::{perceptron::Random, *};

/// Each token of a sentence written with spaces between them, with its tag and its link.
fn read(sentence: &str) -> Vec<(&str, Tag, Attachment)> {
    let written: Vec<_> = sentence.split(' ').collect();
    let words: Vec<_> =
        written.iter().map(|token| Profile::english(&token.to_lowercase())).collect();
    let cases: Vec<_> = written.iter().map(|token| Case::of(token)).collect();
    let tags = Tagger::default().tag(&words, &cases).to_vec();
    let attachments = Parser::default().parse(&words, &tags).to_vec();
    (0..words.len()).map(|at| (written[at], tags[at], attachments[at])).collect()
}

fn assert_tag(expected: Tag, cases: &[(&str, &str)]) {
    for (word, sentence) in cases {
        let tag = read(sentence).iter().find(|token| token.0 == *word).unwrap().1;
        assert_eq!(tag, expected, "{word} in {sentence:?}");
    }
}

#[test]
fn finds_adjectives_as_posts_write_them() {
    assert_tag(
        Tag::Adjective,
        &[
            ("disappointed", "@user i'm so disappointed with this airline"),
            ("delayed", "another delayed flight 😡"),
            ("AWESOME", "that movie was AWESOME !!!"),
            ("goooood", "the pizza is goooood"),
            ("insipid", "an insipid plot"),
            ("boring", "its kinda boring lol"),
            ("entertaining", "the movie is entertaining"),
        ],
    );
}

#[test]
fn finds_names_without_their_capitals() {
    assert_tag(
        Tag::ProperNoun,
        &[
            ("jennifer", "i think jennifer was great in it"),
            ("denver", "stuck in denver again"),
            ("neeson", "liam neeson fights wolves"),
        ],
    );
}

#[test]
fn tells_a_word_s_uses_apart() {
    assert_tag(Tag::Verb, &[("like", "i don't like it"), ("book", "we want to book a table")]);
    assert_tag(Tag::Verb, &[("sucks", "this movie sucks"), ("rock", "you guys rock")]);
    assert_tag(Tag::Adposition, &[("like", "it tastes like cardboard")]);
    assert_tag(Tag::Noun, &[("book", "the book was better")]);
}

#[test]
fn links_an_opinion_to_what_it_is_about() {
    let cases = [
        ("The food was great but the staff were rude .", "food", Dependency::Subject, "great"),
        ("The food was great but the staff were rude .", "staff", Dependency::Subject, "rude"),
        ("The food was great but the staff were rude .", "rude", Dependency::Conjunct, "great"),
        ("@user i don't like this movie http://", "movie", Dependency::Object, "like"),
        ("what a terrible flight", "terrible", Dependency::Adjectival, "flight"),
        ("it is not funny", "not", Dependency::Adverbial, "funny"),
    ];
    for (sentence, word, dependency, head) in cases {
        let tokens = read(sentence);
        let link = tokens.iter().find(|token| token.0 == word).unwrap().2;
        assert_eq!((link.dependency, tokens[usize::from(link.head)].0), (dependency, head));
    }
}

#[test]
fn any_words_give_one_tree_whatever_was_parsed_before() {
    let forms =
        "the|good|was|and|not|film|,|!!!|😀|@user|http://|'s|-|'||é|한국어|1.5|x-|\u{0}|don't";
    let vocabulary: Vec<_> = forms.split('|').map(Profile::english).collect();
    let (mut tagger, mut parser, mut random) = (Tagger::default(), Parser::default(), Random(7));
    for length in [MOST_TOKENS, 0, 1, MOST_TOKENS - 1].into_iter().chain((2..60).rev()) {
        let words: Vec<_> =
            (0..length).map(|_| vocabulary[random.below(vocabulary.len())]).collect();
        let tags = tagger.tag(&words, &vec![Case::Lower; length]);
        let attachments = parser.parse(&words, tags);
        assert_eq!(attachments, Parser::default().parse(&words, tags));
        assert_eq!(attachments.len(), length);

        let is_root = |at: usize| attachments[at].dependency == Dependency::Root;
        assert_eq!((0..length).filter(|&at| is_root(at)).count(), length.min(1));
        for start in 0..length {
            assert!(is_root((0..length).fold(start, |at, _| attachments[at].head.into())));
        }
    }
}

#[test]
fn classes_are_listed_in_the_order_of_their_variants() {
    assert!(Tag::PREDICTED.iter().enumerate().all(|(at, &tag)| tag as usize == at));
    assert!(Dependency::ALL.iter().enumerate().all(|(at, &label)| label as usize == at));
}
