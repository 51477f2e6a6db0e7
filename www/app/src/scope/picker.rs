//! A row of pills, one for each part of a scope that this result can fill.

use sentiloom::view::{
    Condition, OnTheme, Polarity, RatingScale, Scope, Sentiment, describe_dates,
};
use yew::prelude::*;

use super::dates::Dates;
use super::lists::{Columns, Targets};
use super::use_facets;
use crate::app::use_app;
use crate::format::{capitalised, counted};
use crate::widgets::{Menu, choice, or_none, removable, select};

/// A longer scale is offered in this many steps.
const MOST_RATING_STEPS: f32 = 10.0;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub scope: Scope,
    pub on_change: Callback<Scope>,
    /// Only the bar has what must hold for both sides of a comparison: the zone, and reposts.
    #[prop_or_default]
    pub is_bar: bool,
}

impl Props {
    /// A handler that changes one part of the scope.
    pub fn set<T: 'static>(&self, change: impl Fn(&mut Scope, T) + 'static) -> Callback<T> {
        let scope = self.scope.clone();
        self.on_change.reform(move |value| {
            let mut scope = scope.clone();
            change(&mut scope, value);
            scope
        })
    }
}

#[component]
pub fn Picker(props: &Props) -> Html {
    let (app, facets, scope) = (use_app(), use_facets(), &props.scope);
    let dates = describe_dates(scope.from.as_deref(), scope.to.as_deref());
    let rated = scope.rating.map(|[lowest, highest]| RatingScale { lowest, highest }.rated());
    let verdict = scope.verdict.map(|it| capitalised(it.name()));
    let theme = scope.themes.first().map(|it| format!("Posts {}", it.describe()));
    let once = scope.once;
    html! {
        <div class="pills">
            if facets.targets.len() > 1 || !scope.targets.is_empty() {
                <Menu label="Target" value={scope.describe_targets()} on_clear={props.set(|it, ()| it.targets.clear())}>
                    <Targets ..props.clone() />
                </Menu>
            }
            if facets.days.is_some() {
                <Menu label="Dates" value={dates.as_deref().map(capitalised)} on_clear={props.set(|it, ()| (it.from, it.to) = (None, None))}>
                    <Dates ..props.clone() />
                </Menu>
            }
            if let Some(scale) = facets.ratings {
                <Menu label="Rating" value={rated.as_deref().map(capitalised)} on_clear={props.set(|it, ()| it.rating = None)}>
                    { ratings(props, scale) }
                </Menu>
            }
            <Menu label="Verdict" value={verdict} on_clear={props.set(|it, ()| it.verdict = None)}>
                for verdict in Sentiment::ALL {
                    { choice(capitalised(verdict.name()), scope.verdict == Some(verdict), props.set(move |it, _| it.verdict = Some(verdict))) }
                }
            </Menu>
            if !facets.themes.is_empty() {
                <Menu label="Theme" value={theme} on_clear={props.set(|it, ()| _ = it.themes.remove(0))}>
                    { themes(props, &facets.themes) }
                </Menu>
            }
            if !app.columns().is_empty() {
                <Menu label="Column" value={None} on_clear={Callback::noop()}><Columns ..props.clone() /></Menu>
            }
            if once || props.is_bar && facets.reposts > 0 {
                <span class={classes!("pill", once.then_some("set"))}>
                    <button aria-pressed={once.to_string()} onclick={props.set(move |it, _| it.once = !once)}
                        title={format!("Leaves out {}: later copies and near-copies of a post", counted(facets.reposts, "repost"))}>
                        { "Count reposts once" }
                    </button>
                </span>
            }
            { others(props) }
        </div>
    }
}

fn ratings(props: &Props, scale: RatingScale) -> Html {
    let step = ((scale.highest - scale.lowest) / MOST_RATING_STEPS).ceil().max(1.0);
    let below = (0..).map(|count| scale.lowest + step * count as f32);
    let values: Vec<f32> =
        below.take_while(|&it| it < scale.highest).chain([scale.highest]).collect();
    let options = || values.iter().map(|&value| (value, value.to_string()));
    let [low, high] = props.scope.rating.unwrap_or([scale.lowest, scale.highest]);
    html! {
        <div class="fields">
            { select("Lowest", options(), &low, props.set(move |it, low: f32| it.rating = Some([low, high.max(low)]))) }
            { select("Highest", options(), &high, props.set(move |it, high: f32| it.rating = Some([low.min(high), high]))) }
        </div>
    }
}

fn themes(props: &Props, names: &[String]) -> Html {
    let chosen = props.scope.themes.first();
    let polarity = chosen.and_then(|theme| theme.polarity);
    let stances = or_none("Mention it", &[Polarity::Negative, Polarity::Positive], |polarity| {
        if *polarity == Polarity::Negative { "Blame it" } else { "Praise it" }.to_owned()
    });
    let item = |name: &String| {
        let theme = OnTheme { name: name.clone(), polarity };
        let is_chosen = chosen == Some(&theme);
        let choose = move |it: &mut Scope, _| {
            _ = it.themes.splice(..it.themes.len().min(1), [theme.clone()])
        };
        choice(name.clone(), is_chosen, props.set(choose))
    };
    html! {
        <>
            if chosen.is_some() {
                { select("Posts that", stances, &polarity, props.set(|it, polarity| it.themes[0].polarity = polarity)) }
            }
            <div class="choices">{ for names.iter().map(item) }</div>
        </>
    }
}

/// The parts that have no menu of their own.
fn others(props: &Props) -> Html {
    let scope = &props.scope;
    let condition = |condition: &Condition| match condition {
        Condition::Column { name, values } => format!("{name}: {}", values.join(", ")),
        other => format!("Posts {}", other.describe()),
    };
    html! {
        <>
            for (at, theme) in scope.themes.iter().enumerate().skip(1) {
                { removable(format!("Posts {}", theme.describe()), props.set(move |it, _| _ = it.themes.remove(at))) }
            }
            for (at, entry) in scope.using.iter().enumerate() {
                { removable(format!("Using “{entry}”"), props.set(move |it, _| _ = it.using.remove(at))) }
            }
            for (at, met) in scope.meeting.iter().enumerate() {
                { removable(condition(met), props.set(move |it, _| _ = it.meeting.remove(at))) }
            }
            for (at, other) in scope.except.iter().enumerate() {
                { removable(format!("Not {}", other.describe()), props.set(move |it, _| _ = it.except.remove(at))) }
            }
        </>
    }
}
