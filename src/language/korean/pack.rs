//! Reads mecab-ko-dic as `cargo xtask korean-dictionary` packs it.
//!
//! After `MAGIC` comes a gzip stream of seven sections, each after its length as a `u32`. Those of
//! 16-bit numbers hold all the low bytes and then all the high ones.
//!
//! 1. MeCab's `unk.def`.
//! 2. A line per class of entry: left and right context id, then morphemes as `form/TAG`, with no
//!    form where it is the entry's surface.
//! 3. By entry, in the order of surfaces: how many letters it shares with the one before,
//! 4. its other letters, closed by a zero,
//! 5. its class,
//! 6. and its cost.
//! 7. The width and height of the connection matrix, then each cost less what the cells above and
//!    to its left predict.

use std::io::Read;

use flate2::read::GzDecoder;

const MAGIC: &[u8] = b"sentiloom korean 1\n";
/// No more is set aside on the word of a file that may be damaged.
const LARGEST_SECTION: u32 = 1 << 25;

/// The inflated sections.
pub(super) struct Pack([Vec<u8>; 7]);

fn numbers(planes: &[u8]) -> impl Iterator<Item = u16> {
    let (low, high) = planes.split_at(planes.len() / 2);
    low.iter().zip(high).map(|(&low, &high)| u16::from_le_bytes([low, high]))
}

impl Pack {
    /// `None` if `packed` is cut short, damaged or of another version.
    pub fn open(packed: &[u8]) -> Option<Self> {
        let mut stream = GzDecoder::new(packed.strip_prefix(MAGIC)?);
        let mut sections: [Vec<u8>; 7] = Default::default();
        for section in &mut sections {
            let mut length = [0; 4];
            stream.read_exact(&mut length).ok()?;
            let length = u32::from_le_bytes(length);
            section.reserve_exact(length.min(LARGEST_SECTION) as usize);
            stream.by_ref().take(length.into()).read_to_end(section).ok()?;
        }
        // Reading past the last section checks the stream's checksum.
        (stream.read(&mut [0]).ok()? == 0).then_some(Self(sections))
    }

    pub fn unknown_words(&self) -> Option<&str> {
        str::from_utf8(&self.0[0]).ok()
    }

    pub fn classes(&self) -> Option<&str> {
        str::from_utf8(&self.0[1]).ok()
    }

    /// Gives `take` each entry's surface, class and cost.
    pub fn entries(&self, mut take: impl FnMut(&str, u16, i16)) {
        let [_, _, shared, letters, classes, costs, _] = &self.0;
        let mut letters = numbers(letters);
        let mut surface = String::new();
        for ((&shared, class), cost) in shared.iter().zip(numbers(classes)).zip(numbers(costs)) {
            if let Some((end, _)) = surface.char_indices().nth(shared.into()) {
                surface.truncate(end);
            }
            let rest = letters.by_ref().take_while(|&letter| letter != 0);
            surface.extend(char::decode_utf16(rest).flatten());
            take(&surface, class, cost as i16);
        }
    }

    pub fn matrix(&self) -> Option<Matrix> {
        let (low, high) = self.0[6].split_at(self.0[6].len() / 2);
        let width = usize::from(numbers(&self.0[6]).next().filter(|&it| it > 0)?);
        let (mut costs, mut row) = (Vec::with_capacity(low.len()), vec![0i16; width]);
        for (low, high) in low.get(2..)?.chunks(width).zip(high[2..].chunks(width)) {
            let mut step = 0i16;
            for (cost, (&low, &high)) in row.iter_mut().zip(low.iter().zip(high)) {
                step = step.wrapping_add(i16::from_le_bytes([low, high]));
                *cost = cost.wrapping_add(step);
            }
            costs.extend_from_slice(&row);
        }
        Some(Matrix { costs, width })
    }
}

/// What it costs for one entry to follow another.
pub(super) struct Matrix {
    costs: Vec<i16>,
    width: usize,
}

impl Matrix {
    /// For an entry with this left context, by the right context of the one before.
    pub fn before(&self, left: u16) -> &[i16] {
        &self.costs[usize::from(left) * self.width..][..self.width]
    }
}
