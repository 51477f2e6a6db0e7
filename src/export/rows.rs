//! Many rows rendered and written in order.

use std::io::{self, Write};

pub(super) fn write_rows(
    rows: usize,
    out: &mut dyn Write,
    render: impl Fn(usize, &mut Vec<u8>) -> io::Result<()> + Sync + Send,
) -> io::Result<()> {
    let mut buffer = Vec::new();
    (0..rows).try_for_each(|row| {
        buffer.clear();
        render(row, &mut buffer)?;
        out.write_all(&buffer)
    })
}
