//! A Parquet file as JSON lines, which are then read like any others.
//!
//! The page builds this folder by itself into a module that only those who bring Parquet fetch, so
//! it uses nothing else of the crate.

mod zstd;

use std::io::{self, Write};
use std::sync::Arc;

use bytes::Bytes;
use jiff::Timestamp;
use parquet::basic::{LogicalType, TimeUnit};
use parquet::file::metadata::ParquetMetaDataReader;
use parquet::record::reader::RowIter;
use parquet::record::{Field, Row};

/// Stops after the row that makes the lines `most` bytes long.
pub fn to_json_lines(file: Vec<u8>, most: u64) -> io::Result<Vec<u8>> {
    let file = Arc::new(Bytes::from(file));
    let metadata = ParquetMetaDataReader::new().parse_and_finish(&*file)?;
    // The library gives pandas' times as bare numbers.
    let in_nanoseconds: Vec<bool> = (metadata.file_metadata().schema().get_fields().iter())
        .map(|column| {
            let kind = column.get_basic_info().logical_type_ref();
            matches!(kind, Some(LogicalType::Timestamp(time)) if time.unit == TimeUnit::NANOS)
        })
        .collect();
    let mut lines = Vec::new();
    for metadata in metadata.row_groups() {
        let group = zstd::RowGroup { file: file.clone(), metadata, most };
        for row in RowIter::from_row_group(None, &group)? {
            write_row(&row?, &in_nanoseconds, &mut lines)?;
            lines.push(b'\n');
            if lines.len() as u64 >= most {
                return Ok(lines);
            }
        }
    }
    Ok(lines)
}

fn write_row(row: &Row, in_nanoseconds: &[bool], out: &mut Vec<u8>) -> io::Result<()> {
    write_all(*b"{}", row.get_column_iter().enumerate(), out, |(at, (name, value)), out| {
        write_string(name, out)?;
        out.push(b':');
        match value {
            Field::Long(time) if in_nanoseconds.get(at) == Some(&true) => {
                write_time(Timestamp::from_nanosecond((*time).into()).ok(), out)
            }
            value => write_value(value, out),
        }
    })
}

fn write_value(value: &Field, out: &mut Vec<u8>) -> io::Result<()> {
    match value {
        Field::Str(text) => write_string(text, out),
        // Old writers do not mark their strings. Other bytes are pictures and the like.
        Field::Bytes(bytes) => write_string(str::from_utf8(bytes.data()).unwrap_or_default(), out),
        Field::Float(number) => Ok(serde_json::to_writer(out, number)?),
        Field::Double(number) => Ok(serde_json::to_writer(out, number)?),
        Field::TimestampMillis(time) => write_time(Timestamp::from_millisecond(*time).ok(), out),
        Field::TimestampMicros(time) => write_time(Timestamp::from_microsecond(*time).ok(), out),
        Field::Date(days) => {
            let midnight = Timestamp::from_second(i64::from(*days) * 86_400);
            write_string(
                midnight.map(|it| format!("{:.10}", it.to_string())).as_deref().unwrap_or_default(),
                out,
            )
        }
        Field::Group(row) => write_row(row, &[], out),
        Field::ListInternal(list) => write_all(*b"[]", list.elements().iter(), out, write_value),
        Field::MapInternal(map) => {
            write_all(*b"{}", map.entries().iter(), out, |(key, value), out| {
                write_string(key.to_string().trim_matches('"'), out)?;
                out.push(b':');
                write_value(value, out)
            })
        }
        Field::Decimal(_) | Field::Float16(_) | Field::TimeMillis(_) | Field::TimeMicros(_) => {
            write_string(&value.to_string(), out)
        }
        // Nothing, a truth value or a whole number.
        _ => write!(out, "{value}"),
    }
}

fn write_all<T>(
    [open, close]: [u8; 2],
    items: impl Iterator<Item = T>,
    out: &mut Vec<u8>,
    write: impl Fn(T, &mut Vec<u8>) -> io::Result<()>,
) -> io::Result<()> {
    out.push(open);
    for (at, item) in items.enumerate() {
        out.extend((at > 0).then_some(b','));
        write(item, out)?;
    }
    out.push(close);
    Ok(())
}

fn write_time(time: Option<Timestamp>, out: &mut Vec<u8>) -> io::Result<()> {
    write_string(&time.map(|it| it.to_string()).unwrap_or_default(), out)
}

fn write_string(text: &str, out: &mut Vec<u8>) -> io::Result<()> {
    Ok(serde_json::to_writer(out, text)?)
}
