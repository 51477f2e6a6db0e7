//! The project file: a run's posts, lexicons and settings, from which its result follows again.
//!
//! It is gzipped JSON lines: a stamp, a `Head`, then a line per post. It holds the posts as they
//! were read and never the files, since an archive also holds what its owner would not pass on.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use flate2::{Compression, GzBuilder, read::GzDecoder};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::intake::Intake;
use super::{Column, Corpus, Limits};
use crate::base::corpus::{NO_TIME, Part};
use crate::base::rows::write_rows;
use crate::base::settings::Reading;
use crate::base::stamp::{Stamp, TooNew};
use crate::base::view::{PostId, Receipt};
use crate::base::{RelatedWords, Settings, WordList};

/// The name in the gzip header, by which a project is known without unpacking it.
const PACKED_NAME: &str = "sentiloom-project.jsonl";
const PACKED_NAME_OFFSET: usize = 10;
const READ_ONCE: &str = "A project keeps its posts as they were read. To read them another way, open the original files.";

#[derive(Serialize, Deserialize)]
struct Head<'a> {
    settings: Cow<'a, Settings>,
    receipts: Cow<'a, [Receipt]>,
    lexicons: Cow<'a, [WordList]>,
    related_words: Cow<'a, Option<RelatedWords>>,
    posts: usize,
    /// The id, the text, then the others.
    columns: Vec<String>,
    id_place: usize,
    text_place: usize,
    parts: Cow<'a, [Part]>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum ProjectError {
    #[error("This project is damaged or cut short. Save or download it again.")]
    Damaged,
    #[error("A project cannot be added to other posts. Open it on its own, or before them.")]
    NotAlone,
    #[error("This project is too large to open here.")]
    TooLarge,
    #[error(transparent)]
    TooNew(#[from] TooNew),
}

/// What a project file holds.
pub(crate) struct Project<'a> {
    pub corpus: &'a Corpus,
    pub receipts: &'a [Receipt],
    pub settings: &'a Settings,
    pub lexicons: &'a [WordList],
    pub related_words: &'a Option<RelatedWords>,
}

pub(crate) fn write_project(project: Project<'_>, out: &mut dyn Write) -> io::Result<()> {
    let Project { corpus, receipts, settings, lexicons, related_words } = project;
    let columns: Vec<&Column> =
        [&corpus.ids, &corpus.texts].into_iter().chain(&corpus.columns).collect();
    let head = Head {
        settings: Cow::Borrowed(settings),
        receipts: receipts.into(),
        lexicons: Cow::Borrowed(lexicons),
        related_words: Cow::Borrowed(related_words),
        posts: corpus.len(),
        columns: columns.iter().map(|column| column.name().to_owned()).collect(),
        id_place: corpus.id_place,
        text_place: corpus.text_place,
        parts: Cow::Borrowed(&corpus.parts),
    };
    let mut out =
        BufWriter::new(GzBuilder::new().filename(PACKED_NAME).write(out, Compression::new(3)));
    write_line(&Stamp::new("sentiloom-project"), &mut out)?;
    write_line(&head, &mut out)?;
    write_rows(corpus.len(), &mut out, |row, buffer| {
        let post = PostId(row as u32);
        let values: Vec<&str> = columns.iter().map(|column| column.get(post)).collect();
        write_line(&(corpus.time(post), values), buffer)
    })?;
    out.into_inner()?.try_finish()
}

fn write_line(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

pub(super) fn is_project(head: &[u8]) -> bool {
    head.get(PACKED_NAME_OFFSET..).is_some_and(|name| name.starts_with(PACKED_NAME.as_bytes()))
}

/// The receipts are those of the files that the project was made from.
pub(super) fn open(bytes: impl Read, intake: &mut Intake) -> Result<(), ProjectError> {
    let Intake { loaded, limits, choices, .. } = intake;
    if !loaded.corpus.is_empty() {
        return Err(ProjectError::NotAlone);
    }
    let from = BufReader::new(GzDecoder::new(bytes));
    let mut lines = Lines { from, line: Vec::new(), longest: limits.held };
    let stamp: Stamp = lines.next()?;
    let has_ratings = stamp.format_version > 1;
    stamp.check_version()?;
    let head: Head = lines.next()?;
    lines.longest = limits.record;
    loaded.corpus = read_posts(&head, &mut lines, *limits)?;
    if !has_ratings {
        super::table::find_ratings(&mut loaded.corpus);
    }
    let mut receipts = head.receipts.into_owned();
    if let Some(first) = receipts.first_mut()
        && ![&head.settings.reading, &Reading::default()].contains(choices)
    {
        first.notes.push(READ_ONCE.to_owned());
    }
    loaded.receipts.extend(receipts);
    loaded.lexicons.extend(head.lexicons.into_owned());
    loaded.related_words = loaded.related_words.take().or(head.related_words.into_owned());
    loaded.settings = Some(head.settings.into_owned());
    intake.row_number += head.posts as u64;
    Ok(())
}

fn read_posts(
    head: &Head,
    lines: &mut Lines<impl BufRead>,
    limits: Limits,
) -> Result<Corpus, ProjectError> {
    let mut columns: Vec<Column> = head.columns.iter().map(|name| Column::new(name)).collect();
    let (mut times, mut kept) = (Vec::new(), 0);
    for post in 0..head.posts {
        let (time, values): (Option<i64>, Vec<String>) = lines.next()?;
        if values.len() != columns.len() {
            return Err(ProjectError::Damaged);
        }
        kept += values.iter().map(|value| (value.len() + size_of::<usize>()) as u64).sum::<u64>();
        if kept > limits.kept {
            return Err(ProjectError::TooLarge);
        }
        columns.iter_mut().zip(&values).for_each(|(column, value)| column.set(post, value));
        times.push(time.unwrap_or(NO_TIME));
    }
    // The checksum is only compared at the end of the stream.
    let ended = lines.from.fill_buf().is_ok_and(<[u8]>::is_empty);
    let mut columns = columns.into_iter();
    let (Some(ids), Some(texts), true) = (columns.next(), columns.next(), ended) else {
        return Err(ProjectError::Damaged);
    };
    if head
        .parts
        .iter()
        .flat_map(|part| [part.author, part.source, part.language, part.rated.map(|it| it.column)])
        .flatten()
        .any(|it| it >= columns.len())
    {
        return Err(ProjectError::Damaged);
    }
    let Head { id_place, text_place, .. } = *head;
    Ok(Corpus {
        ids,
        texts,
        columns: columns.collect(),
        id_place,
        text_place,
        times,
        parts: head.parts.to_vec(),
    })
}

struct Lines<R> {
    from: R,
    line: Vec<u8>,
    longest: u64,
}

impl<R: BufRead> Lines<R> {
    fn next<T: DeserializeOwned>(&mut self) -> Result<T, ProjectError> {
        self.line.clear();
        match self.from.by_ref().take(self.longest).read_until(b'\n', &mut self.line) {
            Ok(length) if length as u64 == self.longest => Err(ProjectError::TooLarge),
            Ok(_) => serde_json::from_slice(&self.line).map_err(|_| ProjectError::Damaged),
            Err(_) => Err(ProjectError::Damaged),
        }
    }
}
