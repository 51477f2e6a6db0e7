//! What `evaluate` prints: Markdown that also lines up in a terminal.

use sentiloom::options::{Report, Row};
use sentiloom::view::{
    CURVE_TEST_POSTS, Label, LabelValue, Measure, PostQuality, counted, grouped,
};

use crate::accuracy_tables;

pub fn write(report: &Report) -> String {
    let mut blocks = accuracy_tables::of_sample(report.sample.clone(), report.second_coder.clone());
    let Some(first) = report.methods.iter().find(|row| row.failure.is_none()) else {
        return crate::printable(&blocks.join("\n\n"));
    };
    let scored = |posts| format!("Scored {} of {}", grouped(posts), counted(report.posts, "post"));
    if let Some(column) = &report.label_column {
        let scored = scored(first.quality.posts.as_ref().map_or(0, |posts| posts.scored));
        let values: Vec<String> = report.label_values.iter().map(reading).collect();
        blocks.push(format!("{scored} against the labels in “{column}”: {}.", values.join(", ")));
    }
    if let (Some(column), Some(marked)) =
        (report.expression_column.as_ref(), &first.quality.expressions)
    {
        blocks.push(format!("{} against the expressions in “{column}”.", scored(marked.scored)));
    }

    let measures = Measure::all_in(&first.quality);
    for group in measures.chunk_by(|a, b| a.group == b.group) {
        let figures = |row: &Row| cells(&row.method, group.iter().map(|&it| figure(it, row)));
        let heading = cells(group[0].group, group.iter().map(|measure| measure.name.to_owned()));
        blocks.push(table(heading, report.methods.iter().map(figures)));
    }
    if let Some(posts) = &first.quality.posts {
        blocks.extend([classes(&first.method, posts), confusion(&first.method, posts)]);
    }
    if !report.agreement.is_empty() {
        blocks.push(accuracy_tables::agreements("Against the file's labels", &report.agreement));
    }
    if !report.curve.is_empty() {
        let most = grouped(CURVE_TEST_POSTS as u32);
        blocks.push(format!("By corpus size, each on the same sample of at most {most} posts:"));
        let plotted = measures.iter().filter(|it| !matches!(it.name, "Precision" | "Recall"));
        blocks.extend(plotted.map(|&measure| curve(measure, &report.curve)));
    }
    for row in report.methods.iter().chain(&report.curve) {
        let posts = counted(row.size.unwrap_or(report.posts), "post");
        let failure = row.failure.as_ref();
        blocks.extend(failure.map(|why| format!("{} could not run on {posts}. {why}", row.method)));
    }
    crate::printable(&blocks.join("\n\n"))
}

fn reading(LabelValue { value, label, posts }: &LabelValue) -> String {
    match label.map(Label::name) {
        Some(name) if value.eq_ignore_ascii_case(name) => format!("{} {name}", grouped(*posts)),
        Some(name) => format!("{} “{value}” as {name}", grouped(*posts)),
        None => format!("{} “{value}” left out", grouped(*posts)),
    }
}

fn figure(measure: Measure, row: &Row) -> String {
    (measure.of)(&row.quality).map_or("-".to_owned(), |figure| format!("{figure:.3}"))
}

fn classes(method: &str, posts: &PostQuality) -> String {
    let names = ["Precision", "Recall", "F", "True share", "Found share"];
    let rows = posts.classes.iter().map(|class| {
        let scores = [class.scores.precision, class.scores.recall, class.scores.f];
        let shares =
            [class.labelled, class.found].map(|it| f64::from(it) / f64::from(posts.scored));
        cells(class.label.name(), scores.iter().chain(&shares).map(|it| format!("{it:.3}")))
    });
    table(cells(&format!("{method}, by class"), names.map(str::to_owned)), rows)
}

fn confusion(method: &str, posts: &PostQuality) -> String {
    let verdicts = Label::ALL.map(|label| label.name().to_owned());
    let rows = Label::ALL.iter().zip(posts.confusion).filter(|(_, counts)| *counts != [0; 4]);
    let rows = rows
        .map(|(label, counts)| cells(&format!("labelled {}", label.name()), counts.map(grouped)));
    table(cells(&format!("{method}, verdicts"), verdicts), rows)
}

fn curve(measure: Measure, points: &[Row]) -> String {
    let lines = || points.chunk_by(|a, b| a.size < b.size);
    let sizes = lines().take(1).flatten().filter_map(|point| point.size.map(grouped));
    let rows =
        lines().map(|line| cells(&line[0].method, line.iter().map(|it| figure(measure, it))));
    table(cells(&measure.title(), sizes), rows)
}

pub fn cells(first: &str, rest: impl IntoIterator<Item = String>) -> Vec<String> {
    std::iter::once(first.to_owned()).chain(rest).collect()
}

/// The first column is set to the left, and the rest to the right.
pub fn table(heading: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut rows: Vec<_> = std::iter::once(heading).chain(rows).collect();
    let width = |at: usize| rows.iter().map(|row| row[at].chars().count()).fold(3, usize::max);
    let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
    let rules = widths[1..].iter().map(|&width| format!("{:->width$}", ":"));
    rows.insert(1, cells(&"-".repeat(widths[0]), rules));
    let line = |row: &Vec<String>| {
        let rest =
            row.iter().zip(&widths).skip(1).map(|(cell, &width)| format!(" {cell:>width$} |"));
        format!("| {:width$} |{}", row[0], rest.collect::<String>(), width = widths[0])
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
