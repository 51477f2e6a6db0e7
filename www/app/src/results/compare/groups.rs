//! The shares of the verdicts in each target, period or value of a column.

use sentiloom::view::{Group, Grouping, Period, Scope, Sentiment};
use sentiloom_protocol::Compare;
use yew::prelude::*;

use crate::app::{use_app, use_call};
use crate::findings::{Measured, group_table, legend, warnings};
use crate::format::capitalised;
use crate::scope::use_facets;
use crate::widgets::{or_none, pager, select, working};

#[component]
pub fn Groups() -> Html {
    let (app, facets) = (use_app(), use_facets());
    let comparison = use_call(Compare(app.view.scope.clone()));
    let (window, turn) = app.window(10);
    let mut groups: Vec<&Group> = comparison.iter().flat_map(|it| &it.groups).collect();
    if let Some(place) = Sentiment::ALL.iter().position(|&it| Some(it) == app.view.order) {
        let share = |group: &Group| group.verdicts[place].estimate.share;
        groups.sort_by(|a, b| share(b).total_cmp(&share(a)));
    }
    let columns = Sentiment::ALL.map(|it| Measured {
        head: capitalised(it.name()).into(),
        class: it.name(),
        part: Some(Scope::judged(it)),
    });

    let periods = Period::ALL
        .into_iter()
        .filter(|&it| facets.days.is_some() && (facets.has_times || it >= Period::Day));
    let periods = periods.map(|it| (Grouping::Period(it), capitalised(&it.describe())));
    let values =
        app.columns().iter().map(|it| (Grouping::Column(it.clone()), format!("Column: {it}")));
    let groupings: Vec<_> = [(Grouping::Target, "Target".to_owned())]
        .into_iter()
        .chain(periods)
        .chain(values)
        .collect();
    let has_choice = groupings.len() > 1;
    let regroup = app.on(|app, grouping| {
        app.change_findings(|it| it.compare = grouping);
        app.adjust(|view| view.offset = 0);
    });
    let orders = or_none("As listed", &Sentiment::ALL, |it| format!("Most {}", it.name()));
    let reorder = app.on(|app, order| app.adjust(|view| view.order = order));
    let in_groups: u32 = groups.iter().map(|group| group.verdicts[0].of).sum();
    html! {
        <section class="card" aria-label="Group by group" hidden={!has_choice && groups.is_empty()}>
            <div class="heading wrapping inline">
                <h2>{ "Group by group" }</h2>
                <div class="toolbar">
                    if has_choice { { select("Compare by", groupings, &app.settings.findings.compare, regroup) } }
                    if groups.len() > 2 { { select("Order", orders, &app.view.order, reorder) } }
                    { pager(window, groups.len() as u32, &turn) }
                </div>
            </div>
            if let Some(comparison) = comparison.as_ref().filter(|it| it.groups.is_empty()) {
                <p class="muted">{ "These posts are all in one group. Choose something else to compare by." }</p>
                { warnings(&comparison.all) }
            } else if let Some(comparison) = &comparison {
                { group_table(&app, &comparison.all, groups[window.within(groups.len())].iter().copied(), &columns, |group| &group.verdicts) }
                { legend(true) }
                if in_groups > comparison.all.verdicts[0].of {
                    <p class="muted">{ "A post that names several targets counts for each, and once in all." }</p>
                }
            } else { { working() } }
        </section>
    }
}
