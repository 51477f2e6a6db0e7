//! Reads a compiled MeCab dictionary back into its entries.

use anyhow::{Context, Result, ensure};

const HEADER_BYTES: usize = 72;
const UNIT_BYTES: usize = 8;
const TOKEN_BYTES: usize = 16;

pub struct Entry<'a> {
    pub surface: String,
    pub left: u16,
    pub right: u16,
    pub cost: i16,
    /// Comma-separated, as in the dictionary's source.
    pub features: &'a str,
}

fn u16_at(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

fn u32_at(bytes: &[u8], at: usize) -> usize {
    usize::from(u16_at(bytes, at)) | usize::from(u16_at(bytes, at + 2)) << 16
}

/// The entries of a `sys.dic` or an `unk.dic`, sorted by surface.
///
/// The file holds a double-array trie over the bytes of surfaces, then tokens, then features.
pub fn entries(file: &[u8]) -> Result<Vec<Entry<'_>>> {
    let (trie, rest) = file[HEADER_BYTES..].split_at(u32_at(file, 24));
    let (tokens, features) = rest.split_at(u32_at(file, 28));
    ensure!(features.len() == u32_at(file, 32), "this is not a compiled MeCab dictionary");
    let base = |unit: usize| u32_at(trie, unit * UNIT_BYTES);
    let is_child = |unit: usize, of: usize| {
        unit * UNIT_BYTES < trie.len() && u32_at(trie, unit * UNIT_BYTES + 4) == of
    };
    let mut entries = Vec::new();
    let mut open = vec![(base(0), Vec::new())];
    while let Some((node, key)) = open.pop() {
        if is_child(node, node) {
            let value = !(base(node) as u32) as usize;
            let run = tokens[(value >> 8) * TOKEN_BYTES..].chunks(TOKEN_BYTES).take(value & 0xff);
            for token in run {
                let features = features[u32_at(token, 8)..].split(|&byte| byte == 0).next();
                entries.push(Entry {
                    surface: String::from_utf8(key.clone())?,
                    left: u16_at(token, 0),
                    right: u16_at(token, 2),
                    cost: u16_at(token, 6) as i16,
                    features: str::from_utf8(features.context("an entry has no features")?)?,
                });
            }
        }
        for byte in (0..=u8::MAX).rev() {
            let unit = node + usize::from(byte) + 1;
            if is_child(unit, node) {
                open.push((base(unit), [key.as_slice(), &[byte]].concat()));
            }
        }
    }
    Ok(entries)
}

/// The rows of a `matrix.bin`: by the next word's left id, then by the last word's right id.
pub fn connection_costs(file: &[u8]) -> Vec<Vec<i16>> {
    let row = |bytes: &[u8]| bytes.chunks(2).map(|cost| u16_at(cost, 0) as i16).collect();
    file[4..].chunks(2 * usize::from(u16_at(file, 0))).map(row).collect()
}
