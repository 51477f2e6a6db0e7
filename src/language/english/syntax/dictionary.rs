//! What is known of a word before its sentence is read.

use super::{Tag, perceptron::hash};

/// The default stands for a word that no source has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Entry {
    /// A code for what word lists say: its parts of speech, its inflection, whether it is a name.
    pub listed: u16,
    /// Its commonest tag in the treebanks, where they have it often enough.
    pub usual: Option<Tag>,
    /// Its next commonest tag, unless that is rare.
    pub second: Option<Tag>,
    /// It has its usual tag whatever the sentence.
    pub certain: bool,
    /// The treebanks have it often enough for weights of its own.
    pub learned: bool,
}

/// Records of eight bytes, sorted by the hash of the word that each starts with.
#[derive(Clone, Copy)]
pub(super) struct Dictionary<'a>(&'a [[u8; 8]]);

const FLAG: u8 = 0x80;
const NO_TAG: u8 = 0x7f;

impl<'a> Dictionary<'a> {
    pub const fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.as_chunks().0)
    }

    pub fn get(&self, form: &str) -> Option<Entry> {
        let [.., low, high, usual, second] = self.record(hash(form))?;
        let tag = |byte: u8| {
            let code = byte & !FLAG;
            (code != NO_TAG).then(|| *Tag::PREDICTED.get(usize::from(code)).unwrap_or(&Tag::Other))
        };
        Some(Entry {
            listed: u16::from_le_bytes([low, high]),
            usual: tag(usual),
            second: tag(second),
            certain: usual & FLAG != 0,
            learned: second & FLAG != 0,
        })
    }

    /// Hashes are evenly spread, so a few guesses in proportion land beside the record.
    fn record(&self, wanted: u32) -> Option<[u8; 8]> {
        let key = |&[a, b, c, d, ..]: &[u8; 8]| u32::from_be_bytes([a, b, c, d]);
        let last = self.0.len().checked_sub(1)? as i64;
        let mut at = 0;
        for _ in 0..4 {
            let gap = i64::from(wanted) - i64::from(key(&self.0[at]));
            at = (at as i64 + ((gap * last) >> 32)).clamp(0, last) as usize;
        }
        let (before, after) = self.0.split_at(at);
        let found = match key(&after[0]) > wanted {
            true => before.iter().rfind(|record| key(record) <= wanted),
            false => after.iter().find(|record| key(record) >= wanted),
        };
        found.copied().filter(|record| key(record) == wanted)
    }

    /// Of two words with one hash, keeps the one that the treebanks teach.
    #[cfg(any(test, feature = "train"))]
    pub fn encode(entries: impl IntoIterator<Item = (String, Entry)>) -> Vec<u8> {
        let mut entries: Vec<_> =
            entries.into_iter().map(|(form, entry)| (hash(&form), entry)).collect();
        entries.sort_by_key(|&(key, entry)| (key, !entry.learned));
        entries.dedup_by_key(|&mut (key, _)| key);
        let byte = |tag: Option<Tag>, flag| {
            tag.map_or(NO_TAG, |tag| tag as u8) | if flag { FLAG } else { 0 }
        };
        let records = entries.into_iter().flat_map(|(key, entry)| {
            let ([a, b, c, d], [low, high]) = (key.to_be_bytes(), entry.listed.to_le_bytes());
            let (usual, second) =
                (byte(entry.usual, entry.certain), byte(entry.second, entry.learned));
            [a, b, c, d, low, high, usual, second]
        });
        records.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_is_found_and_no_other() {
        for count in [0, 1, 2, 5000] {
            let entry = |listed| (format!("w{listed}"), Entry { listed, ..Entry::default() });
            let bytes = Dictionary::encode((0..count).map(entry));
            for (form, entry) in (0..count + 100).map(entry) {
                let expected = (entry.listed < count).then_some(entry);
                assert_eq!(Dictionary::new(&bytes).get(&form), expected);
            }
        }
    }
}
