//! Options that say how files are read.

use std::collections::BTreeMap;

use crate::base::settings::{DateOrder, Reading};
use anyhow::anyhow;
use clap::Parser;

use super::settings::one_of;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading (found by itself unless given)")]
pub struct ReadingOptions {
    #[command(flatten)]
    for_all: Choices,
    /// One of these options for one file only, as in --for april.xlsx sheet=Diners
    #[arg(long = "for", num_args = 2, value_names = ["FILE", "OPTION=VALUE"])]
    for_one: Vec<String>,
}

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true, about = None, long_about = None)]
struct OneChoice {
    #[command(flatten)]
    choices: Choices,
}

#[derive(clap::Args)]
struct Choices {
    /// The column of the posts' text; repeat it for a post in several columns
    #[arg(long, value_name = "COLUMN")]
    text_column: Vec<String>,
    /// Read each text column as a post of its own, as for a survey's questions
    #[arg(long)]
    separate_texts: bool,
    /// The column of their ids
    #[arg(long, value_name = "COLUMN")]
    id_column: Option<String>,
    /// The column that says where a post came from, such as its film or site
    #[arg(long, value_name = "COLUMN")]
    source_column: Option<String>,
    /// The column of their dates
    #[arg(long, value_name = "COLUMN")]
    time_column: Option<String>,
    /// The column of their authors
    #[arg(long, value_name = "COLUMN")]
    author_column: Option<String>,
    /// The column of their authors' ratings, such as stars
    #[arg(long, value_name = "COLUMN")]
    rating_column: Option<String>,
    /// A workbook's sheet, by its name or its number from 1
    #[arg(long)]
    sheet: Option<String>,
    /// The text encoding, such as windows-1252 or euc-kr
    #[arg(long)]
    encoding: Option<String>,
    /// How to read 01/02/24
    #[arg(long, value_name = "ORDER", value_parser = one_of([
        ("day-first".into(), DateOrder::DayFirst),
        ("month-first".into(), DateOrder::MonthFirst),
        ("year-first".into(), DateOrder::YearFirst),
    ]))]
    date_order: Option<DateOrder>,
}

impl ReadingOptions {
    pub fn over(&self, mut saved: Reading) -> anyhow::Result<Reading> {
        let mut by_file: BTreeMap<&String, Vec<String>> = BTreeMap::new();
        for [file, choice] in self.for_one.as_chunks().0 {
            by_file.entry(file).or_default().push(format!("--{choice}"));
        }
        let mut reading = self.for_all.reading();
        // What is typed now comes before what was saved for any one file.
        saved.files.values_mut().for_each(|file| *file = reading.over(file));
        for (file, choices) in by_file {
            let parsed = OneChoice::try_parse_from(choices).map_err(|error| {
                let error = error.to_string();
                let cause = error.lines().next().unwrap_or_default().trim_start_matches("error: ");
                anyhow!("--for {file}: {cause}. Give a reading option, such as sheet=Diners.")
            })?;
            reading.files.insert(file.clone(), parsed.choices.reading());
        }
        Ok(reading.over(&saved))
    }
}

impl Choices {
    fn reading(&self) -> Reading {
        let mut reading = Reading {
            separate_texts: self.separate_texts,
            id_column: self.id_column.clone(),
            source_column: self.source_column.clone(),
            time_column: self.time_column.clone(),
            author_column: self.author_column.clone(),
            rating_column: self.rating_column.clone(),
            sheet: self.sheet.clone(),
            encoding: self.encoding.clone(),
            date_order: self.date_order,
            ..Reading::default()
        };
        reading.set_text_columns(self.text_column.iter().cloned());
        reading
    }
}
