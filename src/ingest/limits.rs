//! How much the readers accept.

const MIB: u64 = 1 << 20;
const GIB: u64 = 1 << 30;

/// Sizes in bytes, past which reading stops with a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// One file as it is given.
    pub file: u64,
    /// What one file unpacks to.
    pub unpacked: u64,
    /// One line, row or JSON record.
    pub record: u64,
    /// What must be held whole: a zip or workbook that cannot seek, a lexicon, a zstd window.
    pub held: u64,
    /// The posts and columns kept, over all files.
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
