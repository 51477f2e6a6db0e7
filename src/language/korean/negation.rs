//! Which words stand under a negator or a shifter. But for 안 and 못, these follow what they deny.

use std::sync::LazyLock;

use super::grammar::{Bond, Inflected, Pos};
use super::words::SHIFTERS;
use crate::base::view::{self, Effect};
use crate::language::{Role, Token, Vocabulary, clauses_mut, lists};

/// How many tokens back a negation reaches.
const REACH: usize = 6;
const STRESSED: f32 = 1.4;
const ENDS_A_SHIFTER: u64 = 1;
/// What one cannot hold back is all the more there: 웃음을 참을 수 없다, 웃겨 죽는 줄 알았다.
const HOLDING_BACK: [&str; 16] = [
    "끊이다",
    "가시다",
    "떠나다",
    "죽다",
    "참다",
    "주체",
    "감추다",
    "숨기다",
    "견디다",
    "멈추다",
    "그치다",
    "잊다",
    "잊히다",
    "지우다",
    "금하다",
    "벗어나다",
];

/// One word of a shifter's pattern.
struct Slot {
    /// Empty for any.
    forms: Vec<&'static str>,
    ending: Option<&'static str>,
}

struct Shifter {
    reverses: bool,
    slots: Vec<Slot>,
}

static BUILT_IN: LazyLock<Vec<Shifter>> = LazyLock::new(|| {
    let slot = |word: &'static str| {
        let (forms, ending) =
            word.split_once('+').map_or((word, None), |(forms, ending)| (forms, Some(ending)));
        Slot { forms: forms.split('|').filter(|form| !matches!(*form, "" | "_")).collect(), ending }
    };
    let shifter = |(effect, pattern): (&str, &'static str)| Shifter {
        reverses: effect == "reverse",
        slots: pattern.split(' ').map(slot).collect(),
    };
    lists::items(SHIFTERS, ',').map(shifter).collect()
});

impl Shifter {
    /// Where it starts, if it ends `tokens`.
    fn start_in(&self, tokens: &[Token], vocabulary: &Vocabulary) -> Option<usize> {
        let start = tokens.len().checked_sub(self.slots.len())?;
        let fits = |(slot, token): (&Slot, &Token)| {
            (slot.forms.is_empty() || slot.forms.contains(&vocabulary.form(token.word)))
                && slot.ending.is_none_or(|ending| ending == token.ending().form())
        };
        self.slots.iter().zip(&tokens[start..]).rev().all(fits).then_some(start)
    }
}

/// A word's `classes`, which here only say whether a shifter may end with it.
pub(super) fn classes_of(form: &str) -> u64 {
    let mut last_words = BUILT_IN.iter().filter_map(|shifter| shifter.slots.last());
    if last_words.any(|it| it.forms.is_empty() || it.forms.contains(&form)) {
        ENDS_A_SHIFTER
    } else {
        0
    }
}

/// The built-in shifters and intensifiers, as a reader is shown them.
pub(super) fn shifters() -> Vec<view::Shifter> {
    let word = |slot: &Slot| {
        let forms = if slot.forms.is_empty() { "_".to_owned() } else { slot.forms.join("/") };
        slot.ending.map_or(forms.clone(), |ending| format!("{forms} -{ending}"))
    };
    let shown = |shifter: &Shifter| view::Shifter {
        pattern: shifter.slots.iter().map(word).collect::<Vec<_>>().join(" "),
        effect: if shifter.reverses { Effect::Reverses } else { Effect::Intensifies },
        seeds: None,
    };
    BUILT_IN.iter().map(shown).collect()
}

pub(super) fn mark(sentence: &mut [Token], vocabulary: &Vocabulary) {
    for clause in clauses_mut(sentence) {
        for at in 0..clause.len() {
            let may_end = vocabulary[&clause[at]].classes & ENDS_A_SHIFTER != 0;
            let shifter = BUILT_IN.iter().take_while(|_| may_end).find_map(|shifter| {
                Some((shifter.reverses, shifter.start_in(&clause[..=at], vocabulary)?))
            });
            match shifter {
                Some((true, word)) => shift(clause, word, at, vocabulary),
                Some((false, word)) => stress(&mut clause[word..=at]),
                None if vocabulary[&clause[at]].role == Role::Negator => {
                    negate(clause, at, vocabulary)
                }
                None => {}
            }
        }
    }
}

/// The first word counts for more, and the construction after it for nothing of its own.
fn stress(words: &mut [Token]) {
    for (at, token) in words.iter_mut().enumerate() {
        token.emphasise(if at == 0 { STRESSED } else { 0.0 });
    }
}

/// A shifter that is itself blame, as in 감동이 부족하다, only takes away praise.
fn shift(clause: &mut [Token], word: usize, shifter: usize, vocabulary: &Vocabulary) {
    let value = |at: usize| vocabulary[&clause[at]].sense.map(|sense| sense.value);
    // 배꼽 빠지는 줄 알았다 overstates what did happen.
    let form = vocabulary.form(clause[word].word);
    if clause[word].ending().form() == "는"
        && ["빠지다", "터지다"].iter().any(|it| form.ends_with(it))
    {
        return;
    }
    if value(shifter).is_none() || value(word).is_none_or(|value| value > 0.0) {
        deny_from(clause, word, shifter, vocabulary);
    }
}

fn negate(clause: &mut [Token], at: usize, vocabulary: &Vocabulary) {
    let negator = clause[at];
    let before = last_before(clause, at, vocabulary);
    let bond_before = before.map(|before| clause[before].bond());
    let denies_before = match vocabulary.form(negator.word) {
        "안" | "못" => {
            let Some(next) = clause.get(at + 1).filter(|next| next.pos() != Pos::Mark) else {
                return;
            };
            let says_little = vocabulary[next].sense.is_none();
            clause[at + 1].negator = -1;
            says_little && before.is_some_and(|before| is_argument(&clause[before]))
        }
        // 재밌지 않나 and 명작 아닌가 expect a yes.
        "않다" | "아니다" if negator.bond() == Bond::Question => false,
        "않다" | "말다" => before.is_some_and(|before| clause[before].ending().form() == "지"),
        "못하다" => bond_before.is_some_and(|bond| bond != Bond::Oblique),
        "아니다" if is_unusual(&clause[..at], vocabulary) => {
            return clause[at].emphasise(0.0);
        }
        "없다" if is_peerless(&clause[..at], vocabulary) => {
            return stress(&mut clause[at - 2..=at]);
        }
        _ => bond_before.is_some_and(|bond| bond != Bond::Oblique),
    };
    if let Some(before) = before.filter(|_| denies_before) {
        deny_from(clause, before, at, vocabulary);
    }
}

/// 여간 따분한 게 아니다.
fn is_unusual(before: &[Token], vocabulary: &Vocabulary) -> bool {
    before
        .iter()
        .rev()
        .take(3)
        .any(|token| matches!(vocabulary.form(token.word), "여간" | "이만저만"))
}

/// 이보다 더 좋을 수 없다.
fn is_peerless(before: &[Token], vocabulary: &Vocabulary) -> bool {
    let [earlier @ .., _, ability] = before else { return false };
    let compares = |token: &Token| {
        token.ending().form() == "보다"
            || matches!(vocabulary.form(token.word), "더" | "이렇게" | "이보다")
    };
    vocabulary.form(ability.word) == "수" && earlier.iter().rev().take(2).any(compares)
}

/// The nearest word before `at` that is not an adverb: 재미가 하나도 없다.
fn last_before(clause: &[Token], at: usize, vocabulary: &Vocabulary) -> Option<usize> {
    let is_adverb = |token: &Token| {
        vocabulary[token].role != Role::Negator
            && (token.pos() == Pos::Adverb
                || matches!(
                    vocabulary.form(token.word),
                    "하나"
                        | "1"
                        | "별로"
                        | "단"
                        | "눈곱"
                        | "눈꼽"
                        | "털끝"
                        | "코빼기"
                        | "한"
                        | "명"
                        | "번"
                        | "만큼"
                ))
    };
    clause[..at]
        .iter()
        .rposition(|token| !is_adverb(token))
        .filter(|&before| clause[before].pos() != Pos::Mark)
}

fn is_argument(token: &Token) -> bool {
    token.pos().is_nominal()
        && matches!(
            token.bond(),
            Bond::Bare | Bond::Subject | Bond::Object | Bond::Topic | Bond::Also
        )
}

/// Denies the word at `at` and, until a polar word is reached, what completes it: 추천하고 싶지 않다.
fn deny_from(clause: &mut [Token], mut at: usize, negator: usize, vocabulary: &Vocabulary) {
    while negator - at <= REACH {
        let token = clause[at];
        // A negation of a negation: 의심하지 않을 수 없다, 안 볼 수가 없다.
        let undone = if vocabulary[&token].role == Role::Negator {
            Some(at)
        } else {
            crate::language::negator_of(clause, at)
        };
        if let Some(undone) = undone {
            for (index, other) in clause.iter_mut().enumerate() {
                if other.negator != 0 && index.wrapping_add_signed(other.negator.into()) == undone {
                    other.negator = 0;
                }
            }
            clause[negator].emphasise(0.0);
            return clause[undone].emphasise(0.0);
        }
        clause[at].negator = (negator - at) as i8;
        if at > 0 && vocabulary.form(clause[at - 1].word) == "잘" {
            clause[at - 1].negator = (negator + 1 - at) as i8;
        }
        let Some(before) = last_before(clause, at, vocabulary) else { return };
        let bond = clause[before].bond();
        let completes = match token.pos() {
            _ if token.bond() == Bond::Also && matches!(bond, Bond::Also | Bond::And) => true,
            _ if vocabulary[&token].sense.is_some() => false,
            _ if HOLDING_BACK.contains(&vocabulary.form(token.word)) => false,
            Pos::Auxiliary => clause[before].pos().is_predicate(),
            pos if pos.is_predicate() => {
                is_argument(&clause[before])
                    || matches!(bond, Bond::Complement | Bond::Reported | Bond::Nominal)
            }
            _ => matches!(bond, Bond::Adnominal | Bond::And),
        };
        if !completes {
            return;
        }
        at = before;
    }
}
