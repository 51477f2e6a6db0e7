//! Syllables and the letters (jamo) that they are made of.

const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const FINALS: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
const VOWELS: u32 = 21;
/// With "none".
const CODAS: u32 = 28;

pub(super) fn is_syllable(letter: char) -> bool {
    matches!(letter, '가'..='힣')
}

/// A letter as a keyboard types it alone: ㅋ, ㅠ.
pub(super) fn is_jamo(letter: char) -> bool {
    matches!(letter, 'ㄱ'..='ㅣ')
}

pub(super) fn is_vowel(letter: char) -> bool {
    matches!(letter, 'ㅏ'..='ㅣ')
}

/// The keyboard letter for one that decomposed text (NFD) holds; any other letter as it is.
pub(super) fn typed(letter: char) -> char {
    let from = |first: char| letter as usize - first as usize;
    match letter {
        '\u{1100}'..='\u{1112}' => INITIALS.chars().nth(from('\u{1100}')),
        '\u{1161}'..='\u{1175}' => ('ㅏ'..='ㅣ').nth(from('\u{1161}')),
        _ if is_decomposed_final(letter) => FINALS.chars().nth(from('\u{11a8}')),
        _ => None,
    }
    .unwrap_or(letter)
}

pub(super) fn is_decomposed_final(letter: char) -> bool {
    matches!(letter, '\u{11a8}'..='\u{11c2}')
}

/// The syllable of a consonant and a vowel.
pub(super) fn open_syllable(initial: char, vowel: char) -> Option<char> {
    let vowel = is_vowel(vowel).then(|| vowel as u32 - 'ㅏ' as u32)?;
    let initial = INITIALS.chars().position(|known| known == initial)? as u32;
    char::from_u32('가' as u32 + (initial * VOWELS + vowel) * CODAS)
}

/// An open syllable, closed by a consonant.
pub(super) fn closed(syllable: char, last: char) -> Option<char> {
    let coda = FINALS.chars().position(|known| known == last)? as u32 + 1;
    let is_open = is_syllable(syllable) && final_of(syllable).is_none();
    char::from_u32(syllable as u32 + coda).filter(|_| is_open)
}

fn number(syllable: char) -> u32 {
    if is_syllable(syllable) { syllable as u32 - '가' as u32 } else { 0 }
}

pub(super) fn final_of(syllable: char) -> Option<char> {
    FINALS.chars().nth((number(syllable) % CODAS).checked_sub(1)? as usize)
}

pub(super) fn without_final(syllable: char) -> char {
    char::from_u32(syllable as u32 - number(syllable) % CODAS).unwrap_or(syllable)
}

/// Whether `next` only draws out the vowel of `syllable`, as 오 does in 최고오.
pub(super) fn draws_out(syllable: char, next: char) -> bool {
    let vowel = number(syllable) / CODAS % VOWELS;
    is_syllable(syllable) && number(next) == number('아') + vowel * CODAS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_syllable_comes_apart_and_goes_together_again() {
        for syllable in '가'..='힣' {
            let open = without_final(syllable);
            assert_eq!(
                final_of(syllable).map_or(Some(open), |last| closed(open, last)),
                Some(syllable)
            );
        }
        assert_eq!(open_syllable('ㅈ', 'ㅐ').and_then(|open| closed(open, 'ㅁ')), Some('잼'));
    }
}
