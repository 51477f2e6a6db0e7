//! Many rows rendered on every core and written in order.

use std::io::{self, Write};

use crate::base::parallel;

const ROWS_PER_SHARD: usize = 1024;

/// Holds one wave of shards in memory at a time, and stops at the first failure to write.
pub(crate) fn write_rows(
    rows: usize,
    out: &mut dyn Write,
    render: impl Fn(usize, &mut Vec<u8>) -> io::Result<()> + Sync + Send,
) -> io::Result<()> {
    for wave in parallel::shards(rows, ROWS_PER_SHARD).chunks(parallel::wave()) {
        let rendered = parallel::map(wave.to_vec(), |mut shard| {
            let mut buffer = Vec::with_capacity(512 * shard.len());
            shard.try_for_each(|row| render(row, &mut buffer)).map(|()| buffer)
        });
        for buffer in rendered {
            out.write_all(&buffer?)?;
        }
    }
    Ok(())
}
