//! The meanings of common stems, in the format that `xtask/english_meanings.py` describes.

use std::sync::LazyLock;

use super::inflection;
use crate::language::Meaning;

/// Made by `cargo xtask english-meanings`.
static TABLE: &[u8] = include_bytes!("../../../data/english/compiled/meanings.bin");

const PARTS: usize = 12;
const WIDTH: usize = Meaning::SIZE / PARTS;
const POINTS: usize = 256;
const KEY: usize = 3;

/// Opinions that could be held of anything. One this like any of them is such an opinion too.
const GENERAL: &str = "good great amazing nice love interesting appreciate cool bad terrible \
    disappointing annoying wrong hate sad stupid ridiculous unfortunate strange silly \
    wow epic favorite special smile wtf nope";
const ALIKE: f32 = 0.445;

pub(super) fn of(stem: &str) -> Option<Meaning> {
    let (points, records) = TABLE.split_at(POINTS * Meaning::SIZE);
    let records = records.as_chunks::<{ KEY + PARTS }>().0;
    let mut hash = flate2::Crc::new();
    hash.update(stem.as_bytes());
    let key = &hash.sum().to_be_bytes()[..KEY];
    let record = records[records.binary_search_by(|record| record[..KEY].cmp(key)).ok()?];
    Some(Meaning::new(std::array::from_fn(|at| {
        let (part, within) = (at / WIDTH, at % WIDTH);
        let point = part * POINTS + usize::from(record[KEY + part]);
        f32::from(points[point * WIDTH + within].cast_signed())
    })))
}

/// Whether an opinion says what about a thing is good or bad, as "slow" does and "silly" does not.
pub(super) fn is_specific(stem: &str) -> bool {
    static ANCHORS: LazyLock<Vec<Meaning>> = LazyLock::new(|| {
        GENERAL.split_whitespace().filter_map(|word| of(&inflection::stem(word))).collect()
    });
    of(stem).is_some_and(|own| ANCHORS.iter().all(|anchor| anchor.likeness(&own) < ALIKE))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn likeness(a: &str, b: &str) -> f32 {
        let [a, b] = [a, b].map(|word| of(&inflection::stem(word)).expect(word));
        a.likeness(&b)
    }

    #[test]
    fn near_synonyms_are_nearer_than_other_words() {
        for [word, like, unlike] in [
            ["sofa", "couch", "battery"],
            ["prices", "cost", "screen"],
            ["tyre", "wheel", "soup"],
            // Nor are the words of one trade taken for synonyms.
            ["dosage", "dose", "symptom"],
            ["waiter", "waitress", "soup"],
        ] {
            assert!(likeness(word, like) > likeness(word, unlike) + 0.3, "{word}");
        }
        assert!(likeness("reply", "answer") > 0.4, "the table's stems are the engine's");
        assert!(of("zzqx").is_none());
    }

    #[test]
    fn only_some_opinions_name_a_subject() {
        assert!(is_specific("slow") && is_specific("expens"));
        assert!(!is_specific("horribl") && !is_specific("zzqx"));
    }
}
