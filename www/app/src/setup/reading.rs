//! The first posts, and the choices that change how files are read.

use sentiloom::settings::{DateOrder, Reading};
use sentiloom::view::{Columns, Content, Receipt};
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::widgets::{or_none, select};

type Field = fn(&mut Reading) -> &mut Option<String>;
type Role = (&'static str, Field, fn(&Columns) -> &Option<String>);

const TEXT: Role = ("Text column", |it| &mut it.text_column, |it| &it.text);
const OTHER_ROLES: [Role; 4] = [
    ("Id column", |it| &mut it.id_column, |it| &it.id),
    ("Time column", |it| &mut it.time_column, |it| &it.time),
    ("Author column", |it| &mut it.author_column, |it| &it.author),
    ("Source column", |it| &mut it.source_column, |it| &it.source),
];

const ENCODINGS: &str = "utf-8 utf-16le utf-16be windows-1252 windows-1250 windows-1251 \
    windows-1253 windows-1254 windows-1256 macintosh euc-kr shift_jis gb18030 big5";

#[component]
pub fn Preview() -> Html {
    let app = use_app();
    let Some(overview) = app.chosen_overview() else { return Html::default() };
    let receipts: Vec<&Receipt> = (overview.receipts.iter())
        .filter(|it| matches!(it.content, Content::Posts | Content::Nothing))
        .collect();
    let columns = distinct(receipts.iter().flat_map(|receipt| &receipt.columns.all));
    let sheets = distinct(receipts.iter().flat_map(|receipt| &receipt.sheets));
    let encodings: Vec<String> = ENCODINGS.split_whitespace().map(str::to_owned).collect();
    if receipts.is_empty() {
        return Html::default();
    }

    let role = |(label, field, found): Role| {
        choice(
            &app,
            label,
            field,
            &columns,
            receipts.iter().find_map(|it| found(&it.columns).as_ref()),
        )
    };
    let encoding = receipts.iter().map(|receipt| &receipt.encoding).find(|it| !it.is_empty());
    let orders = [DateOrder::DayFirst, DateOrder::MonthFirst, DateOrder::YearFirst];
    let orders = or_none("Automatic", &orders, |order| {
        match order {
            DateOrder::DayFirst => "1 February 2003",
            DateOrder::MonthFirst => "January 2, 2003",
            DateOrder::YearFirst => "2001, February 3",
        }
        .to_owned()
    });
    let set_order = app.on(|app, order| read_again(app, |reading| reading.date_order = order));
    html! {
        <section class="card" aria-labelledby="preview-title">
            <div class="heading">
                <h2 id="preview-title">{ "Posts" }</h2>
                <div class="toolbar inline">
                    if sheets.len() > 1 || app.chosen().reading.sheet.is_some() {
                        { choice(&app, "Sheet", |it| &mut it.sheet, &sheets, receipts.iter().find_map(|it| it.sheet.as_ref())) }
                    }
                    if columns.len() > 1 || app.chosen().reading.text_column.is_some() { { role(TEXT) } }
                </div>
            </div>
            <ol class="preview">
                for text in &overview.preview { <li dir="auto">{ text }</li> }
            </ol>
            <details>
                <summary>{ "Other columns, encoding and dates" }</summary>
                <div class="fields">
                    { for OTHER_ROLES.map(role) }
                    { choice(&app, "Encoding", |it| &mut it.encoding, &encodings, encoding) }
                    { select("01/02/03 means", orders, &app.chosen().reading.date_order, set_order) }
                </div>
            </details>
        </section>
    }
}

fn choice(
    app: &App,
    label: &'static str,
    field: Field,
    values: &[String],
    found: Option<&String>,
) -> Html {
    let current = field(&mut app.chosen().reading.clone()).clone();
    let automatic = match (found, &current) {
        (Some(found), None) => format!("{found} (automatic)"),
        _ => "Automatic".to_owned(),
    };
    let options = or_none(&automatic, &distinct(values.iter().chain(&current)), String::clone);
    let on_change = app.on(move |app, value| read_again(app, |reading| *field(reading) = value));
    select(label, options, &current, on_change)
}

fn read_again(app: &App, change: impl FnOnce(&mut Reading)) {
    let mut reading = app.now().chosen().reading.clone();
    change(&mut reading);
    app.change_files(app.now().chosen_files().to_vec(), reading);
}

fn distinct<'a>(names: impl Iterator<Item = &'a String>) -> Vec<String> {
    let mut seen = std::collections::BTreeSet::new();
    names.filter(|&name| seen.insert(name)).cloned().collect()
}
