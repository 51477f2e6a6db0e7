//! Invented sentences, read from text to marked tokens.

use super::*;
use crate::base::DocumentId;
use crate::language::{head_of, span_of};
use crate::reading::Tokens;

fn read(text: &str) -> Tokens {
    Tokens::of_texts(&[text])
}

/// The forms, with ¬ before a denied one, | where a clause starts and ↔ where it contrasts.
fn marked(text: &str) -> String {
    let tokens = read(text);
    let show = |(at, token): (usize, &Token)| {
        let clause = match at > 0 && token.is(Flags::STARTS_CLAUSE) {
            true if token.is(Flags::CONTRASTS) => "↔ ",
            true => "| ",
            false => "",
        };
        format!(
            "{clause}{}{}",
            if token.negator == 0 { "" } else { "¬" },
            tokens.vocabulary.form(token.word)
        )
    };
    tokens.of(DocumentId(0)).iter().enumerate().map(show).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_token_is_a_stem_and_its_span_holds_its_endings() {
    let text = "배우들이 너무너무 아까웠어요ㅠㅜㅠ";
    let tokens = read(text);
    let spans: Vec<_> =
        tokens.of(DocumentId(0)).iter().map(|token| token.span().of(text)).collect();
    assert_eq!(spans, ["배우들이", "너무너무", "아까웠어요", "ㅠㅜㅠ"]);
    assert_eq!(marked(text), "배우 너무너무 아깝다 | ㅠㅠ");
}

#[test]
fn missing_spaces_slang_and_decomposed_letters_change_nothing() {
    assert_eq!(marked("연기가정말훌륭하다"), marked("연기가 정말 훌륭하다"));
    assert_eq!(marked("완전꿀잼인데결말은노잼"), "완전 꿀잼 | 결말 노잼");
    assert_eq!(marked("\u{110c}\u{1169}\u{11c2}\u{1103}\u{1161}"), "좋다");
    for spelling in ["재미없다", "재미 없다", "재미가 없어요", "잼없음"] {
        assert_eq!(marked(spelling), "재미없다", "{spelling}");
    }
}

#[test]
fn a_last_word_needs_no_full_stop() {
    assert_eq!(marked("재료가 아까워요"), "재료 아깝다");
}

#[test]
fn people_and_titles_are_replaced() {
    assert_eq!(marked("《최고의 하루》는 송강호가 살렸다"), "TITLE PNAME 살리다");
    assert_eq!(marked("이영화 최고"), "이 영화 최고");
}

#[test]
fn the_three_kinds_of_negator_find_their_word() {
    assert_eq!(marked("안 좋다"), "안 ¬좋다");
    assert_eq!(marked("공감을 못 하겠다"), "¬공감 못하다");
    assert_eq!(marked("재미를 못 느꼈다"), "¬재미 못 ¬느끼다");
    assert_eq!(marked("좋지 않다"), "¬좋다 않다");
    assert_eq!(marked("추천하고 싶지 않다"), "¬추천 ¬싶다 않다");
    assert_eq!(marked("기대하지 마세요"), "¬기대 말다");
    assert_eq!(marked("재미도 감동도 전혀 없다"), "¬재미 ¬감동 전혀 없다");
    assert_eq!(marked("명작은 아니다"), "¬명작 아니다");
}

#[test]
fn a_shifter_denies_with_no_negator() {
    assert_eq!(marked("웃음은커녕 한숨만"), "¬웃음 커녕 한숨");
    assert_eq!(marked("추천하기 어렵다"), "¬추천 어렵다");
    assert_eq!(marked("맛있을 줄 알았다"), "¬맛있다 줄 알다");
}

#[test]
fn what_only_looks_like_negation_denies_nothing() {
    for text in [
        "유치하기 짝이 없다",
        "감탄할 수밖에 없다",
        "어색할 뿐 아니라",
        "의심하지 않을 수 없다",
        "이보다 더 좋을 수 없다",
        "실망하고 말았다",
    ] {
        let tokens = read(text);
        let is_denied =
            |token: &Token| token.negator != 0 && tokens.vocabulary[token].sense.is_some();
        assert!(!tokens.of(DocumentId(0)).iter().any(is_denied), "{}", marked(text));
    }
}

#[test]
fn adversatives_set_clauses_and_sentences_against_each_other() {
    assert_eq!(marked("비싸지만 맛있다"), "비싸다 ↔ 맛있다");
    for adversative in ["그러나", "그렇지만", "하지만", "그럼에도 불구하고", "그래도"]
    {
        assert_eq!(
            marked(&format!("비싸다. {adversative} 맛있다")).matches('↔').count(),
            1,
            "{adversative}"
        );
    }
}

#[test]
fn a_final_ending_closes_a_sentence_with_no_full_stop() {
    let tokens = read("정말 좋았습니다 추천해요");
    assert!(tokens.of(DocumentId(0))[2].is(Flags::STARTS_SENTENCE));
}

#[test]
fn each_word_hangs_from_a_later_one() {
    let tokens = read("좋은 배우가 이 영화를 살렸다");
    let (_, sentence) = tokens.parsed_sentence(DocumentId(0), 0);
    let heads: Vec<_> = (0..sentence.len()).map(|at| head_of(&sentence, at)).collect();
    assert_eq!(heads, [Some(1), Some(4), Some(3), Some(4), None]);
}

#[test]
fn a_phrase_is_written_with_spaces_and_in_dictionary_form() {
    let text = "국물이너무시원했어요";
    let tokens = read(text);
    assert_eq!(
        shape::written(text, tokens.of(DocumentId(0)), &tokens.vocabulary),
        "국물이 너무 시원하다"
    );
}

#[test]
fn spans_stay_in_order_and_in_bounds_whatever_is_typed() {
    let pieces = [
        "재밋",
        "안돼",
        "ㅋ",
        "ㅏ",
        "ㅠ",
        "ㄱ",
        "\u{1100}",
        "\u{1161}",
        "\u{11a8}",
        " ",
        "\n",
        "<",
        ">",
        "《",
        "》",
        "10",
        "점",
        "a",
        "#",
        "@",
        "&amp;",
        "했",
        "는커녕",
        "없이",
        "하다",
        "오오오",
        "😀",
        "漢",
        "\u{200b}",
        "지 않",
        ".",
        "볼 만",
        "\u{3164}",
    ];
    let mut random = crate::language::syntax::perceptron::Random(7);
    for length in (0..3000).map(|round| if round == 0 { 5000 } else { 1 + round % 12 }) {
        let text: String =
            (0..length).map(|_| pieces[random.below(pieces.len())]).chain(["가나다라마"]).collect();
        let tokens = read(&text);
        for pair in tokens.of(DocumentId(0)).windows(2) {
            assert!(pair[0].span().end <= pair[1].span().start, "{text}");
            assert!(!span_of(pair).of(&text).is_empty(), "{text}");
        }
    }
}

#[test]
fn a_damaged_dictionary_is_refused() {
    let packed = include_bytes!("../../../data/korean/mecab-ko-dic.pack");
    let mut changed = packed.to_vec();
    changed[packed.len() - 6] ^= 1;
    for bytes in [&b"<!doctype html>"[..], &packed[..packed.len() / 2], &changed] {
        assert!(matches!(KoreanDictionary::unpack(bytes), Err(Error::DamagedKoreanDictionary)));
    }
}

#[test]
fn a_polar_word_that_only_says_how_much_is_silent() {
    for (text, silent) in
        [("완벽하게 지루하다", 0), ("끔찍할 정도로 맛있다", 0), ("좋아 죽겠다", 1)]
    {
        let tokens = read(text);
        assert_eq!(tokens.of(DocumentId(0))[silent].emphasis(), 0.0, "{}", marked(text));
    }
    assert!(read("맛있게 잘 먹었다").of(DocumentId(0))[0].emphasis() > 0.0);
}

#[test]
fn a_negation_reaches_past_what_measures_nothing() {
    assert!(marked("성의는 눈곱만큼도 없다").starts_with("¬성의"));
    assert!(marked("맛은 고사하고").starts_with("¬맛"));
    assert!(!marked("여간 불편한 게 아니다").contains('¬'));
}
