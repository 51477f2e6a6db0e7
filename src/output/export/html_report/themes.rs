//! What is praised and blamed, and what to fix first.

use super::markup::{Cell, Page};
use super::{Posts, Run};
use crate::base::view::{Polarity, Share, ThemeSummary};
use crate::output::privacy::{FEWEST_TO_NAME, is_public, shown_name};
use crate::query::findings::FindingsError;

pub(super) fn write(page: &mut Page, run: Run<'_>, posts: Posts) -> Result<(), FindingsError> {
    let table = run.findings().theme_table()?;
    if table.themes.is_empty() {
        return Ok(());
    }
    let cost = format!("cost in {}", table.unit());
    let mut head = vec!["theme", "posts that blame", "posts that praise"];
    head.extend(table.has_costs().then_some(cost.as_str()));
    head.extend(table.rating.map(|_| "mean rating"));
    let row = |it: &ThemeSummary| {
        let share = |share: Share| share.estimate.with_interval();
        let mut cells = vec![share(it.stances.blame), share(it.stances.praise)];
        let cost = it.cost.map(|cost| cost.overall.in_units(3));
        cells.extend(table.has_costs().then(|| cost.unwrap_or_default()));
        cells.extend(table.rating.map(|_| it.rating.map(|it| it.in_units(2)).unwrap_or_default()));
        (shown_name(&it.theme.name).to_owned(), cells.into_iter().map(Cell::from).collect())
    };
    page.section("What to fix first", |page| {
        page.note(&format!("{} In brackets, 95% intervals.", table.ranking()));
        page.table(&head, table.themes.iter().map(row));
    });
    page.folded("What is said of each theme", |page| {
        table.themes.iter().for_each(|theme| said(page, theme, posts));
    });
    Ok(())
}

fn said(page: &mut Page, theme: &ThemeSummary, posts: Posts) {
    page.text("h3", shown_name(&theme.theme.name));
    for (title, side) in [("Blame", Polarity::Negative), ("Praise", Polarity::Positive)] {
        let common =
            theme.opinions.iter().filter(|it| it.polarity == side && it.posts >= FEWEST_TO_NAME);
        let said: Vec<&str> =
            common.map(|it| it.text.as_str()).filter(|it| is_public(it)).collect();
        if !said.is_empty() {
            page.text("p", &format!("{title}: {}.", said.join(", ")));
        }
        let quoted =
            theme.quotations.iter().filter(|it| it.polarity == side && posts == Posts::Examples);
        quoted.for_each(|it| page.note(&format!("“{}”", it.text)));
    }
}
