//! Two sets of posts side by side. What could be chance is hidden until it is asked for.

use sentiloom::view::{
    Contrast, Difference, Distinctive, Kind, Polarity, Ratings, Scope, Sentiment, Share,
};
use yew::prelude::*;

use crate::app::App;
use crate::format::{capitalised, counted, grouped, signed};
use crate::state::Selection;
use crate::widgets::{check, figure, sign};

/// Of each list, until all are asked for, and then.
const FIRST_ROWS: usize = 6;
const MOST_ROWS: usize = 40;

struct Row {
    name: String,
    /// Of the posts that it counts.
    class: &'static str,
    part: Scope,
    shares: [Share; 2],
}

impl Row {
    fn is_sure(&self) -> bool {
        self.shares[0].is_beyond_chance()
    }

    fn gap(&self) -> f32 {
        self.shares[0].estimate.share - self.shares[1].estimate.share
    }
}

/// How many of a list's rows to show, of which the first `sure` are beyond chance.
fn shown(app: &App, sure: usize) -> usize {
    if app.view.chance { MOST_ROWS } else { sure.min(FIRST_ROWS) }
}

/// `is_change` says that the sides are a later and an earlier period.
pub fn contrast(app: &App, found: &Contrast, is_change: bool) -> Html {
    if let Some(empty) = found.sides.iter().find(|side| side.posts == 0) {
        return html! { <p class="notice">{ format!("One side has no posts: {}. Choose another.", empty.name) }</p> };
    }
    let verdicts = Sentiment::ALL.into_iter().zip(&found.verdicts).map(|(it, &shares)| Row {
        name: capitalised(it.name()),
        class: it.name(),
        part: Scope::judged(it),
        shares,
    });
    let targets = found.targets.iter().map(|(name, shares)| {
        let part = Scope::target(name).narrowed(&Scope::judged(Sentiment::Negative));
        Row {
            name: part.describe_targets().unwrap_or_default(),
            class: "negative",
            part,
            shares: *shares,
        }
    });
    let themes = |polarity: Polarity| {
        let own = found.themes.iter().filter(move |(theme, _)| theme.polarity == Some(polarity));
        let rows = own.map(|(theme, shares)| {
            let (name, part) = (theme.name.clone(), Scope::theme(&theme.name, Some(polarity)));
            Row { name, class: polarity.name(), part, shares: *shares }
        });
        rows.collect()
    };
    let parts: [(&str, Vec<Row>); 3] = [
        ("Negative posts, by target", targets.collect()),
        ("Posts that blame a theme", themes(Polarity::Negative)),
        ("Posts that praise a theme", themes(Polarity::Positive)),
    ];
    let entries = found.sides.iter().flat_map(|side| &side.entries);
    let sure = parts
        .iter()
        .flat_map(|it| &it.1)
        .map(Row::is_sure)
        .chain(entries.map(|it| it.beyond_chance));
    let has_sure = sure.clone().any(|it| it);
    let mut lengths =
        parts.iter().map(|it| it.1.len()).chain(found.sides.iter().map(|it| it.entries.len()));
    let has_more = sure.clone().any(|it| !it) || lengths.any(|length| length > FIRST_ROWS);
    let toggle = app.on(|app, chance| app.adjust(|view| view.chance = chance));
    let head = |place: usize| {
        let side = &found.sides[place];
        html! {
            <th scope="col" class={classes!("figure", ["first", "second"][place])}>
                <bdi class="badge">{ capitalised(&side.name) }</bdi>
                <div>{ figure(app, counted(side.posts, "post"), side.posts, found.scopes[place].clone()) }</div>
            </th>
        }
    };
    html! {
        <div class="contrast">
            <table class="data">
                <thead><tr>
                    <td />{ head(0) }{ head(1) }<td class="plot" />
                    <th scope="col" class="figure">{ if is_change { "Change" } else { "Gap" } }</th>
                </tr></thead>
                <tbody>
                    { rows(app, found, &verdicts.collect::<Vec<_>>()) }
                    { for found.ratings.map(ratings) }
                </tbody>
                { for parts.into_iter().map(|(title, all)| part(app, found, title, all)) }
            </table>
            <div class="columns">{ for [0, 1].into_iter().filter_map(|place| words(app, found, place, is_change)) }</div>
            <div class="heading wrapping">
                <p class="muted">
                    if !has_sure { <strong>{ "No theme, target, word or phrase differs by more than chance would give. " }</strong> }
                    if found.shared > 0 { { format!("On both sides: {}. ", counted(found.shared, "post")) } }
                    { "Thin lines are 95% intervals; ≈ could be chance. Click a figure to read its posts." }
                </p>
                if has_more { { check("Show all, even what could be chance", app.view.chance, toggle) } }
            </div>
        </div>
    }
}

fn part(app: &App, found: &Contrast, title: &str, mut all: Vec<Row>) -> Html {
    all.sort_by(|a, b| b.is_sure().cmp(&a.is_sure()).then(b.gap().abs().total_cmp(&a.gap().abs())));
    let sure = all.iter().filter(|row| row.is_sure()).count();
    let offered = if app.view.chance { all.len() } else { sure };
    all.truncate(shown(app, sure));
    let left_out = offered - all.len();
    all.sort_by(|a, b| b.gap().total_cmp(&a.gap()));
    html! {
        if !all.is_empty() {
            <tbody>
                <tr><th scope="rowgroup" colspan="5" class="eyebrow">{ title }</th></tr>
                { rows(app, found, &all) }
                if left_out > 0 {
                    <tr><td colspan="5" class="muted">{ format!("And {} more, by less.", grouped(left_out as u32)) }</td></tr>
                }
            </tbody>
        }
    }
}

/// They share one scale.
fn rows(app: &App, found: &Contrast, rows: &[Row]) -> Html {
    let most =
        rows.iter().flat_map(|row| row.shares).map(|it| it.estimate.high).fold(0.01, f32::max);
    let row = |row @ Row { name, class, part, shares }: &Row| {
        let cell = |place: usize| {
            let Share { count, estimate, .. } = shares[place];
            let posts = found.scopes[place].narrowed(part);
            html! { <td class="figure">{ figure(app, estimate.percent(), count, posts) }</td> }
        };
        let marker = |place: usize| {
            let estimate = shares[place].estimate;
            let [at, low, high] =
                [estimate.share, estimate.low, estimate.high].map(|it| 100.0 * it / most);
            let style = format!("--at:{at:.1}%;--low:{low:.1}%;--high:{high:.1}%");
            html! { <span class={["first", "second"][place]} {style} title={estimate.with_interval()} /> }
        };
        let points = 100.0 * row.gap();
        let gap = format!("{}{:.1}", if points <= -0.05 { "−" } else { "+" }, points.abs());
        html! {
            <tr>
                <th scope="row"><bdi>{ name }</bdi></th>{ cell(0) }{ cell(1) }
                <td class="plot"><div class="pair-plot">{ marker(0) }{ marker(1) }</div></td>
                { difference(html! { <>{ gap }<span class="optional">{ " pts" }</span></> }, shares[0].difference, class) }
            </tr>
        }
    };
    html! { { for rows.iter().map(row) } }
}

fn ratings(Ratings { means, difference: stands }: Ratings) -> Html {
    html! {
        <tr>
            <th scope="row">{ "Mean rating" }</th>
            for mean in means {
                <td class="figure" title={format!("95% interval: {:.2}–{:.2}", mean.low, mean.high)}>{ format!("{:.2}", mean.share) }</td>
            }
            <td class="plot" />
            { difference(signed(means[0].share - means[1].share).into(), Some(stands), "positive") }
        </tr>
    }
}

/// Less of what is negative has the colour of praise, and the other way round.
fn difference(gap: Html, stands: Option<Difference>, class: &'static str) -> Html {
    let stands = stands.unwrap_or(Difference::Chance);
    let (class, label) = match (stands, class) {
        (Difference::Chance, _) => ("muted", stands.describe()),
        (Difference::Higher, _) => (class, "higher"),
        (Difference::Lower, "positive") => ("negative", "lower"),
        (Difference::Lower, "negative") => ("positive", "lower"),
        (Difference::Lower, _) => (class, "lower"),
    };
    html! { <td class={classes!("figure", "gap", class)}>{ gap }{ " " }<span role="img" aria-label={label}>{ stands.sign() }</span></td> }
}

/// The words and phrases that one side uses more.
fn words(app: &App, found: &Contrast, place: usize, is_change: bool) -> Option<Html> {
    let (own, other) = (&found.sides[place], &found.sides[1 - place]);
    let (sure, unsure): (Vec<_>, Vec<_>) = own.entries.iter().partition(|it| it.beyond_chance);
    let count = shown(app, sure.len());
    let shown: Vec<_> = sure.into_iter().chain(unsure).take(count).collect();
    let title = match is_change {
        true => ["Words and phrases that rose", "Words and phrases that fell"][place].to_owned(),
        false => format!("Said more: {}", own.name),
    };
    let row = |entry: &Distinctive| {
        let rate = |side: usize| {
            let (posts, of) = if side == place {
                (entry.posts, own.posts)
            } else {
                (entry.other_posts, other.posts)
            };
            let text = format!("{:.1}%", 100.0 * f64::from(posts) / f64::from(of));
            let part = found.scopes[side].narrowed(&Scope::entry(&entry.normal_form));
            html! { <td class="figure">{ figure(app, text, posts, part) }</td> }
        };
        html! {
            <tr>
                <th scope="row">
                    <button class={classes!("chip", entry.polarity.name(), (entry.kind == Kind::Cue).then_some("cue"))}
                        onclick={app.on_select(Selection::Entry(entry.normal_form.clone()))}>
                        { sign(entry.polarity) }<bdi>{ &entry.expression }</bdi>
                    </button>
                    if !entry.beyond_chance { <span class="muted" role="img" aria-label={Difference::Chance.describe()}>{ " ≈" }</span> }
                </th>
                { rate(0) }{ rate(1) }
            </tr>
        }
    };
    (!shown.is_empty()).then(|| html! {
        <div>
            <table class="data apart" aria-label={title.clone()}>
                <thead><tr>
                    <th scope="col" class="eyebrow"><bdi>{ title }</bdi></th>
                    for (side, class) in found.sides.iter().zip(["first", "second"]) {
                        <th scope="col" class={classes!("figure", class)}><span class="badge" title={side.name.clone()} /><span class="unseen">{ &side.name }</span></th>
                    }
                </tr></thead>
                <tbody>{ for shown.into_iter().map(row) }</tbody>
            </table>
        </div>
    })
}
