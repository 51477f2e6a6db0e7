//! Unpacks pages with ruzstd. Polars packs them so by default, and the library's own zstd is C,
//! which does not build for a browser.

use std::io::Read;
use std::sync::Arc;

use bytes::Bytes;
use parquet::basic::Compression;
use parquet::bloom_filter::Sbbf;
use parquet::column::page::{Page, PageMetadata, PageReader};
use parquet::errors::{ParquetError, Result};
use parquet::file::metadata::RowGroupMetaData;
use parquet::file::reader::{RowGroupReader, SerializedPageReader};
use parquet::record::reader::RowIter;
use parquet::schema::types::Type;
use ruzstd::decoding::StreamingDecoder;

pub struct RowGroup<'a> {
    pub file: Arc<Bytes>,
    pub metadata: &'a RowGroupMetaData,
    /// The most bytes that a page may unpack to.
    pub most: u64,
}

impl RowGroupReader for RowGroup<'_> {
    fn metadata(&self) -> &RowGroupMetaData {
        self.metadata
    }

    fn num_columns(&self) -> usize {
        self.metadata.num_columns()
    }

    fn get_column_page_reader(&self, column: usize) -> Result<Box<dyn PageReader>> {
        let (column, rows) = (self.metadata.column(column), self.metadata.num_rows().try_into()?);
        let pages = |column| SerializedPageReader::new(self.file.clone(), column, rows, None);
        if !matches!(column.compression(), Compression::ZSTD(_)) {
            return Ok(Box::new(pages(column)?));
        }
        let as_stored =
            column.clone().into_builder().set_compression(Compression::UNCOMPRESSED).build()?;
        Ok(Box::new(Pages { packed: pages(&as_stored)?, most: self.most }))
    }

    fn get_column_bloom_filter(&self, _: usize) -> Option<&Sbbf> {
        None
    }

    fn get_row_iter(&self, projection: Option<Type>) -> Result<RowIter<'_>> {
        RowIter::from_row_group(projection, self)
    }
}

struct Pages {
    packed: SerializedPageReader<Bytes>,
    most: u64,
}

impl Pages {
    fn unpack(&self, mut page: Page) -> Result<Page> {
        let (bytes, plain) = match &mut page {
            Page::DataPageV2 { is_compressed: false, .. } => return Ok(page),
            // Its levels are never packed.
            Page::DataPageV2 { buf, def_levels_byte_len, rep_levels_byte_len, .. } => {
                (buf, def_levels_byte_len.saturating_add(*rep_levels_byte_len) as usize)
            }
            Page::DataPage { buf, .. } | Page::DictionaryPage { buf, .. } => (buf, 0),
        };
        if let Some((plain, packed @ [_, ..])) = bytes.split_at_checked(plain) {
            let frame = StreamingDecoder::new(packed)
                .map_err(|it| ParquetError::General(it.to_string()))?;
            let mut whole = plain.to_vec();
            frame.take(self.most).read_to_end(&mut whole)?;
            *bytes = whole.into();
        }
        Ok(page)
    }
}

impl PageReader for Pages {
    fn get_next_page(&mut self) -> Result<Option<Page>> {
        self.packed.get_next_page()?.map(|page| self.unpack(page)).transpose()
    }

    fn peek_next_page(&mut self) -> Result<Option<PageMetadata>> {
        self.packed.peek_next_page()
    }

    fn skip_next_page(&mut self) -> Result<()> {
        self.packed.skip_next_page()
    }
}

impl Iterator for Pages {
    type Item = Result<Page>;

    fn next(&mut self) -> Option<Result<Page>> {
        self.get_next_page().transpose()
    }
}
