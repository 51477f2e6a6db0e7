//! Chats saved as text, as WhatsApp does: a time, a sender and a message that may run on for lines.

use std::mem;

use super::{Layout, Row, Table};
use crate::base::view::SkipReason;
use crate::ingest::error::{ReadError, Result};
use crate::ingest::intake::Intake;
use crate::ingest::text::Text;
use crate::ingest::time::is_date;

/// On an iPhone, this mark opens whatever the app wrote itself.
const APP_MARK: char = '\u{200E}';
const LINES_TRIED: usize = 40;

/// Whether the first line has a time, and some line a sender as well.
pub fn is_chat(start: &str) -> bool {
    let lines = start.trim_start().split(['\n', '\r']).take(LINES_TRIED);
    lines.clone().next().and_then(stamped).is_some_and(|(time, _)| is_date(&plain_time(time)))
        && lines.filter_map(stamped).any(|(_, rest)| sent(rest).is_some())
}

pub fn read(text: &mut Text, intake: &mut Intake) -> Result<()> {
    intake.receipt.format = "Chat, such as WhatsApp's".to_owned();
    let names = ["time", "author", "text"].map(str::to_owned).to_vec();
    let mut table = Table::new(Layout { names, holds_posts: true, ..Layout::default() });
    let outcome = read_messages(text, &mut table, intake);
    outcome.and(table.finish(intake))
}

fn read_messages(text: &mut Text, table: &mut Table, intake: &mut Intake) -> Result<()> {
    let (mut message, mut first_line) = (String::new(), text.line);
    while let Some(end) = text.line_end(0)? {
        let line = &text.rest()[..end.end];
        if stamped(line).is_some() {
            push(&message, mem::replace(&mut first_line, text.line), table, intake)?;
            message.clear();
        } else if message.len() > text.longest_record {
            return Err(ReadError::RecordTooLong(first_line, intake.limits.record));
        }
        message.extend([line, "\n"]);
        text.consume(end.next);
    }
    push(&message, first_line, table, intake)
}

fn push(message: &str, line: u64, table: &mut Table, intake: &mut Intake) -> Result<()> {
    let Some((time, rest)) = stamped(message) else { return Ok(()) };
    let (author, text) = match sent(rest).ok_or(SkipReason::NotAPost).and_then(own_words) {
        Ok(sent) => sent,
        Err(reason) => {
            intake.skip(reason, line);
            return Ok(());
        }
    };
    let mut row = Row { line, ..Row::default() };
    [&plain_time(time), author, text].into_iter().for_each(|cell| row.cells.push(cell));
    table.push(&row, intake)
}

/// The time of `31/01/2024, 18:30 - …` or `[31/01/2024, 6:30:00 PM] …`, and the rest.
fn stamped(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start().trim_start_matches(APP_MARK);
    let (line, ends) =
        line.strip_prefix('[').map_or((line, &['-', '–'][..]), |line| (line, &[']']));
    let mut ends = line[..line.floor_char_boundary(40)].match_indices(ends);
    let (at, end) =
        ends.find(|(at, end)| line[at + end.len()..].starts_with(char::is_whitespace))?;
    let time = line[..at].trim_end();
    let is_time = time.starts_with(|it: char| it.is_ascii_digit())
        && time.contains(':')
        && time.matches(|it: char| it.is_ascii_digit()).count() >= 7
        && time
            .chars()
            .all(|it| it.is_ascii_digit() || it.is_whitespace() || "/.-:,apmAPM".contains(it));
    is_time.then(|| (time, line[at + end.len()..].trim_start()))
}

/// Phones put narrow spaces and points into "6:30 p. m.".
fn plain_time(time: &str) -> String {
    let time = time.replace(['\u{202F}', '\u{A0}'], " ").to_uppercase();
    time.replace(". M.", "M").replace(".M.", "M")
}

/// The sender and the message. A notice has no sender, though it may quote a colon.
fn sent(rest: &str) -> Option<(&str, &str)> {
    let (author, text) = rest.split_once(':')?;
    let is_name = super::words(author) <= 5 && !author.contains(['"', '“', '\n']);
    (is_name && text.chars().next().is_none_or(char::is_whitespace))
        .then_some((author, text.trim()))
}

fn own_words<'a>(
    (author, text): (&'a str, &'a str),
) -> std::result::Result<(&'a str, &'a str), SkipReason> {
    let text = text.strip_suffix("<This message was edited>").unwrap_or(text);
    let text = text.trim_end_matches([' ', APP_MARK]);
    // A caption follows the line that names its picture.
    let (first, caption) = text.split_once('\n').unwrap_or((text, ""));
    let is_media = first.starts_with('<') && first.ends_with('>') && !first.starts_with("<3")
        || first.ends_with(" (file attached)");
    match text.trim_start_matches(APP_MARK).trim_end_matches('.') {
        "This message was deleted" | "You deleted this message" => Err(SkipReason::Deleted),
        "null" | "Missed voice call" | "Missed video call" => Err(SkipReason::NotAPost),
        _ if text.starts_with(APP_MARK) => Err(SkipReason::NotAPost),
        _ => Ok((
            author.trim_start_matches(['~', '\u{202F}']),
            if is_media { caption } else { text },
        )),
    }
}
