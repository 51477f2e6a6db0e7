//! One file's first posts, and the choices that change how it is read.

use sentiloom::settings::{DateOrder, Reading};
use sentiloom::view::{Columns, Content, Receipt};
use yew::prelude::*;

use super::choices;
use crate::app::{App, use_app};
use crate::format::counted;
use crate::widgets::{check, or_none, select};

type Field = fn(&mut Reading) -> &mut Option<String>;
type Role = (&'static str, Field, fn(&Columns) -> &Option<String>);

const MAIN_ROLES: [Role; 2] = [
    ("Time column", |it| &mut it.time_column, |it| &it.time),
    ("Rating column", |it| &mut it.rating_column, |it| &it.rating),
];
const OTHER_ROLES: [Role; 3] = [
    ("Id column", |it| &mut it.id_column, |it| &it.id),
    ("Author column", |it| &mut it.author_column, |it| &it.author),
    ("Source column", |it| &mut it.source_column, |it| &it.source),
];

const ENCODINGS: &str = "utf-8 utf-16le utf-16be windows-1252 windows-1250 windows-1251 \
    windows-1253 windows-1254 windows-1256 macintosh euc-kr shift_jis gb18030 big5";

#[component]
pub fn Preview() -> Html {
    let app = use_app();
    let picked = use_state(String::new);
    let Some(overview) = app.chosen_overview() else { return Html::default() };
    let receipts = overview.receipts.iter().filter(|it| it.is_of_use() || it.problem.is_some());
    let first = || receipts.clone().min_by_key(|it| it.content != Content::Posts);
    let Some(receipt) = receipts.clone().find(|it| it.name() == *picked).or_else(first) else {
        return Html::default();
    };
    let file =
        File { app: &app, receipt, chosen: choices::of_file(&app.chosen().reading, receipt) };
    let name = receipt.name();
    let names: Vec<_> = receipts.clone().map(|it| (it.name(), it.name())).collect();
    let pick = Callback::from(move |name| picked.set(name));
    let is_table = matches!(receipt.content, Content::Posts | Content::Nothing);
    let has_columns =
        is_table && (receipt.columns.all.len() > 1 || file.chosen.text_column.is_some());
    let encodings: Vec<String> = ENCODINGS.split_whitespace().map(str::to_owned).collect();
    let encoding = Some(&receipt.encoding).filter(|it| !it.is_empty());
    html! {
        <section class="card" aria-labelledby="preview-title">
            <div class="heading">
                <h2 id="preview-title">{ "Posts" }</h2>
                <div class="toolbar inline">
                    if names.len() > 1 { { select("File", names, &name, pick) } }
                    if receipt.sheets.len() > 1 || file.chosen.sheet.is_some() { { file.sheets() } }
                </div>
            </div>
            <ol class="preview">
                for (_, text) in overview.preview.iter().filter(|(own, _)| *own == name) { <li dir="auto">{ text.replace("\n\n", "\n") }</li> }
            </ol>
            if has_columns {
                { file.text_columns() }
                <div class="fields">{ for MAIN_ROLES.map(|role| file.role(role)) }</div>
            }
            <details>
                <summary>{ "Other columns, encoding and dates" }</summary>
                <div class="fields">
                    if has_columns { { for OTHER_ROLES.map(|role| file.role(role)) } }
                    { file.choice("Encoding", |it| &mut it.encoding, &encodings, encoding) }
                    if is_table { { file.date_orders() } }
                </div>
            </details>
            { file.share_with(receipts) }
        </section>
    }
}

struct File<'a> {
    app: &'a App,
    receipt: &'a Receipt,
    chosen: Reading,
}

impl File<'_> {
    fn on<T: Clone + 'static>(&self, change: impl Fn(&mut Reading, T) + 'static) -> Callback<T> {
        let names = [self.receipt.name()];
        self.app
            .on(move |app, value: T| choices::change(app, &names, |own| change(own, value.clone())))
    }

    fn text_columns(&self) -> Html {
        let (all, is_chosen) = (&self.receipt.columns.all, self.chosen.text_column.is_some());
        let mut ticked: Vec<String> = self.receipt.columns.texts().cloned().collect();
        if ticked.is_empty() {
            ticked.extend(self.chosen.text_columns().cloned());
        }
        let tick = |name: &String| {
            let is_ticked = ticked.contains(name);
            let after: Vec<String> =
                all.iter().filter(|&it| ticked.contains(it) != (it == name)).cloned().collect();
            // With none ticked, the text would be found again and come back ticked.
            let disabled = is_ticked && after.is_empty();
            let onchange = self.on(move |own, _: Event| own.set_text_columns(after.clone()));
            html! {
                <label class="check"><input type="checkbox" checked={is_ticked} {disabled} {onchange} /><bdi>{ name }</bdi></label>
            }
        };
        let separate = self.on(|own, is_separate| own.separate_texts = is_separate);
        let reset = self.on(|own, _: MouseEvent| own.set_text_columns([]));
        html! {
            <fieldset class="text-columns">
                <legend>{ if is_chosen { "Text columns" } else { "Text columns (automatic)" } }</legend>
                <div>{ for all.iter().map(tick) }</div>
                if ticked.len() > 1 {
                    { check("Read each as a post of its own, grouped by question", self.chosen.separate_texts, separate) }
                }
                if is_chosen { <button class="button quiet" onclick={reset}>{ "Find the text automatically" }</button> }
            </fieldset>
        }
    }

    fn role(&self, (label, field, found): Role) -> Html {
        let columns = &self.receipt.columns;
        let free = columns.all.iter().filter(|&name| !columns.texts().any(|text| text == name));
        let names: Vec<String> = free.cloned().chain([String::new()]).collect();
        self.choice(label, field, &names, Some(found(columns).as_ref().unwrap_or(&String::new())))
    }

    /// An empty value stands for no column.
    fn choice(
        &self,
        label: &'static str,
        field: Field,
        values: &[String],
        found: Option<&String>,
    ) -> Html {
        let current = field(&mut self.chosen.clone()).clone();
        select(
            label,
            options(values, &current, found),
            &current,
            self.on(move |own, value| *field(own) = value),
        )
    }

    /// Another sheet has other columns, so it starts afresh.
    fn sheets(&self) -> Html {
        let options =
            options(&self.receipt.sheets, &self.chosen.sheet, self.receipt.sheet.as_ref());
        let turn = self.on(|own, sheet| {
            *own = Reading { sheet, date_order: own.date_order, ..Reading::default() }
        });
        select("Sheet", options, &self.chosen.sheet, turn)
    }

    fn date_orders(&self) -> Html {
        let orders = [DateOrder::DayFirst, DateOrder::MonthFirst, DateOrder::YearFirst];
        let orders = or_none("Automatic", &orders, |order| {
            match order {
                DateOrder::DayFirst => "1 February 2003",
                DateOrder::MonthFirst => "January 2, 2003",
                DateOrder::YearFirst => "2001, February 3",
            }
            .to_owned()
        });
        select(
            "01/02/03 means",
            orders,
            &self.chosen.date_order,
            self.on(|own, order| own.date_order = order),
        )
    }

    /// Offers this file's choices to the others with the same columns, such as a folder's months.
    fn share_with<'a>(&self, receipts: impl Iterator<Item = &'a Receipt>) -> Html {
        let Self { app, receipt, chosen } = self;
        let is_alike = |other: &&Receipt| {
            *chosen != Reading::default()
                && (&other.columns.all, &other.sheets) == (&receipt.columns.all, &receipt.sheets)
                && choices::of_file(&app.chosen().reading, other) != *chosen
        };
        let names: Vec<String> = receipts.filter(is_alike).map(Receipt::name).collect();
        if names.is_empty() {
            return Html::default();
        }
        let label =
            format!("Read {} with these columns alike", counted(names.len() as u32, "other file"));
        let chosen = chosen.clone();
        let onclick =
            app.on(move |app, _| choices::change(app, &names, |own| own.clone_from(&chosen)));
        html! { <button class="button" {onclick}>{ label }</button> }
    }
}

fn options(
    values: &[String],
    current: &Option<String>,
    found: Option<&String>,
) -> Vec<(Option<String>, String)> {
    let shown = |value: &String| if value.is_empty() { "None".to_owned() } else { value.clone() };
    let automatic = match (found, current) {
        (Some(found), None) => format!("{} (automatic)", shown(found)),
        _ => "Automatic".to_owned(),
    };
    let missing = current.iter().filter(|&it| !values.contains(it));
    or_none(&automatic, &values.iter().chain(missing).cloned().collect::<Vec<_>>(), shown)
}
