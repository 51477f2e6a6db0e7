//! Many rows rendered on every core and written in order.

use std::io::{self, Write};
use std::ops::Range;

use crate::base::parallel;

const ROWS_PER_SHARD: usize = 512;

/// Writes one wave of shards while it renders the next, and stops at the first failure to write.
pub(crate) fn write_rows(
    rows: usize,
    out: &mut dyn Write,
    render: impl Fn(usize, &mut Vec<u8>) -> io::Result<()> + Sync + Send,
) -> io::Result<()> {
    let render_shard = |mut shard: Range<usize>| {
        let mut buffer = Vec::with_capacity(512 * shard.len());
        shard.try_for_each(|row| render(row, &mut buffer)).map(|()| buffer)
    };
    let mut write =
        |wave: Vec<io::Result<Vec<u8>>>| wave.into_iter().try_for_each(|it| out.write_all(&it?));
    let mut ready = Vec::new();
    for wave in parallel::shards(rows, ROWS_PER_SHARD).chunks(parallel::wave()) {
        let written;
        (ready, written) =
            parallel::beside(|| parallel::map(wave.to_vec(), render_shard), || write(ready));
        written?;
    }
    write(ready)
}
