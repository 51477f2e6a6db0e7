//! How much the readers accept.

const MIB: u64 = 1 << 20;
const GIB: u64 = 1 << 30;

pub(super) const MAX_COLUMNS: usize = 2048;
/// Brackets of JSON open at once.
pub(super) const MAX_NESTING: usize = 128;
/// Layers of zip, gzip and zstd.
pub(super) const MAX_PACKING: usize = 4;
/// Past `RATIO_FROM` bytes, a file may unpack to this many times its size. Posts pack about 10:1.
pub(super) const MAX_RATIO: u64 = 500;
pub(super) const RATIO_FROM: u64 = 128 * MIB;

/// Sizes in bytes, past which reading stops with a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// One file as it is given.
    pub file: u64,
    /// What one file unpacks to.
    pub unpacked: u64,
    /// One line, row or JSON record.
    pub record: u64,
    /// What must be held whole: a zip that cannot seek, a workbook's contents, a zstd window.
    pub held: u64,
    /// The posts, columns and words kept, over all files.
    pub kept: u64,
}

impl Limits {
    /// For a browser tab, whose 4 GiB must also hold the analysis.
    pub const TAB: Self =
        Self { file: 64 * GIB, unpacked: 16 * GIB, record: 64 * MIB, held: GIB, kept: GIB };

    pub const NATIVE: Self = Self {
        file: 1024 * GIB,
        unpacked: 1024 * GIB,
        record: 64 * MIB,
        held: 4 * GIB,
        kept: 32 * GIB,
    };
}

/// `TAB` in WebAssembly, `NATIVE` elsewhere.
impl Default for Limits {
    fn default() -> Self {
        if cfg!(target_family = "wasm") { Self::TAB } else { Self::NATIVE }
    }
}
