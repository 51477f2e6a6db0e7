//! The spellings of a date.

use sentiloom::Corpus;
use sentiloom::settings::DateOrder;

use super::*;

/// 2024-01-31 18:30 UTC.
const INSTANT: i64 = 1_706_725_800;
const MIDNIGHT: i64 = INSTANT - 66_600;

fn table(times: &[&str]) -> String {
    times.iter().fold("date\ttext\n".to_owned(), |table, time| table + time + "\ta fine film\n")
}

#[test]
fn the_usual_spellings_give_one_instant() {
    #[rustfmt::skip]
    let instants = [
        "2024-01-31T18:30:00Z", "2024-01-31T18:30:00.123456+00:00", "2024-01-31 18:30",
        "2024-02-01T00:00:00+05:30", "2024-01-31 10:30:00 -0800", "2024-01-31 11:30:00 MST",
        "2024-01-31 19:30:00+01", "Wed Jan 31 18:30:00 +0000 2024", "Wed Jan 31 11:30:00 PDT 2024",
        "Wed, 31 Jan 2024 18:30:00 GMT", "Wed Jan 31 2024 19:30:00 GMT+0100 (Central Europe)",
        "31/01/2024 18:30", "1/31/2024 6:30 PM", "1/31/24 6:30:00 pm", "31.01.2024 18:30:00",
        "2024/01/31 18:30:00", "31 Jan 2024 18:30", "January 31, 2024 at 06:30PM",
        "Jan 31, 2024 · 6:30 PM UTC", "1706725800", "1706725800.0", "1706725800000",
        "45322.7708333333", "2024/01/31 1:30:00 PM GMT-5", "January 31st, 2024 18:30",
    ];
    let days = ["2024-01-31", "20240131", "31-Jan-24", "2024. 1. 31.", "2024년 1월 31일", "45322"];
    for (values, time) in [(&instants[..], INSTANT), (&days[..], MIDNIGHT)] {
        for value in values {
            assert_eq!(each(&read(table(&[value])), Corpus::time), [Some(time)], "{value}");
        }
    }
}

#[test]
fn a_date_and_a_time_in_two_columns_are_joined() {
    for date in ["2024-01-31", "45322", "2024-01-31 00:00:00"] {
        let loaded = read(format!("date,time,text\n{date},6:30 PM,a fine film"));
        assert_eq!(each(&loaded, Corpus::time), [Some(INSTANT)], "{date}");
    }
}

#[test]
fn one_date_settles_the_order_for_its_column() {
    let mut dates = vec!["01/02/2024"; 300];
    dates.push("31/01/2024");
    assert_eq!(read(table(&dates)).corpus.time(PostId(0)), Some(MIDNIGHT + 86_400));
}

#[test]
fn an_unclear_order_is_asked_for_and_not_guessed() {
    let file = table(&["01/02/2024"]);
    let loaded = read(&file);
    assert_eq!(each(&loaded, Corpus::time), [None]);
    assert!(loaded.receipts[0].notes[0].contains("\"01/02/2024\""));
    let reading = Reading { date_order: Some(DateOrder::DayFirst), ..Reading::default() };
    assert_eq!(each(&read_with(&file, &reading), Corpus::time), [Some(MIDNIGHT + 86_400)]);
}

#[test]
fn an_unreadable_time_keeps_its_post() {
    let loaded = read(table(&["2024-01-31", "yesterday"]));
    assert_eq!(each(&loaded, Corpus::time), [Some(MIDNIGHT), None]);
    assert!(loaded.receipts[0].notes[0].contains("yesterday"));
}

#[test]
fn a_month_counts_as_its_first_day() {
    for month in ["February 2024", "Feb 2024", "2024-02"] {
        assert_eq!(
            each(&read(table(&[month])), Corpus::time),
            [Some(MIDNIGHT + 86_400)],
            "{month}"
        );
    }
}

#[test]
fn a_year_of_two_digits_is_the_part_that_varies_least() {
    let days = [Some(MIDNIGHT), Some(MIDNIGHT + 86_400)];
    let korean = read(table(&["24.01.31", "24.02.01"]));
    assert_eq!(each(&korean, Corpus::time), days);
    assert!(korean.receipts[0].notes[0].contains("year first"));
    assert_eq!(each(&read(table(&["31.01.24", "01.02.24"])), Corpus::time), days);
    let over_years = read(table(&["15.03.22", "16.06.23", "31.01.24"]));
    assert_eq!(over_years.corpus.time(PostId(2)), days[0]);
    let reading = Reading { date_order: Some(DateOrder::YearFirst), ..Reading::default() };
    assert_eq!(each(&read_with(table(&["24/01/31"]), &reading), Corpus::time), days[..1]);
}

#[test]
fn a_column_of_dates_that_cannot_be_read_is_named() {
    assert!(read(table(&["2 weeks ago"])).receipts[0].notes[0].contains("2 weeks ago"));
}

#[test]
fn the_time_of_writing_wins_over_those_of_loading_editing_and_visiting() {
    let written = ["2022-01-05", "2023-04-09", "2024-08-19"];
    for (other, values) in [
        ("created_at", ["2025-06-01 12:00:00", "2025-06-01 12:00:01", "2025-06-01 12:00:02"]),
        ("created_at", ["2025-06-01", "2025-06-08", "2025-06-15"]),
        ("timestamp", ["", "2024-01-01", ""]),
        ("updated_at", ["2022-02-05", "2023-05-09", "2024-09-19"]),
        ("date_of_stay", ["2021-12-05", "2023-03-09", "2024-07-19"]),
        ("scraped_at", ["2025-06-01", "2025-06-08", "2025-06-15"]),
        ("author.joined", ["2012-01-05", "2013-04-09", "2014-08-19"]),
        ("owner_reply_date", ["2022-02-05", "2023-05-09", "2024-09-19"]),
    ] {
        let rows =
            values.iter().zip(written).map(|(value, day)| format!("{value},{day},fine bed\n"));
        let loaded = read(format!("{other},postedOn,text\n{}", rows.collect::<String>()));
        assert_eq!(loaded.receipts[0].columns.time.as_deref(), Some("postedOn"), "{other}");
    }
}

#[test]
fn the_whole_file_shows_which_time_varies() {
    let rows =
        "2025-06-01,2024-01-31,fine bed\n".repeat(300) + &"2025-06-01,2024-02-01,dull\n".repeat(9);
    let loaded = read(format!("created_at,day,text\n{rows}"));
    assert_eq!(loaded.corpus.time(PostId(0)), Some(MIDNIGHT));
}
