//! The language, names, and behind the research switch the method and its thresholds.

use sentiloom::Settings;
use sentiloom::settings::{FILE_COLUMN, Method};
use sentiloom::view::LanguageCode;
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::widgets::{Text, or_none, select, split_list};

#[component]
pub fn Advanced() -> Html {
    let app = use_app();
    let settings = app.chosen();
    let methods = Method::ALL.iter().map(|&method| (method, method.name().to_owned()));
    let languages = [LanguageCode::English, LanguageCode::Korean];
    let languages = or_none("Detect in each post", &languages, |language| format!("{language:?}"));
    let set_method = app.on(|app, method| app.configure(|it| it.method = method));
    let set_language = app.on(|app, language| app.configure(|it| it.language = language));
    let set_names = app.on(|app, text: String| app.configure(|it| it.names = split_list(&text)));
    let mut columns = app.chosen_overview().map_or(Vec::new(), |it| it.columns.clone());
    columns.extend((!columns.iter().any(|it| it == FILE_COLUMN)).then(|| FILE_COLUMN.to_owned()));
    let groupings = or_none("Each target", &columns, |column| format!("Each {column}"));
    let set_grouping = app.on(|app, column| app.configure(|it| it.polarity_by = column));
    html! {
        <details class="card">
            <summary><h2>{ "Advanced" }</h2></summary>
            { select("Language", languages, &settings.language, set_language) }
            { select("Learn polarities apart for", groupings, &settings.polarity_by, set_grouping) }
            <Text label="Names and titles that carry no sentiment" value={settings.names.join(", ")}
                placeholder="Good Will Hunting, Best Buy" on_change={set_names} />
            { crate::research::switch(&app) }
            if app.is_research() {
                <div class="fields">
                    { select("Method", methods, &settings.method, set_method) }
                    { threshold(&app, "Least probability (τ)", settings.tau, |it| &mut it.tau) }
                    { threshold(&app, "Least support (σ)", settings.sigma, |it| &mut it.sigma) }
                </div>
                <p class="muted">{ settings.method.summary() }</p>
                <p class="muted">
                    { "An entry needs a probability above τ, and probability × posts ÷ words of at least σ." }
                </p>
            }
        </details>
    }
}

/// The engine judges the range when it runs.
fn threshold(
    app: &App,
    label: &'static str,
    value: f32,
    field: fn(&mut Settings) -> &mut f32,
) -> Html {
    let on_change = app.on(move |app, text: String| {
        let number = js_sys::parse_float(&text.replace(',', ".")) as f32;
        if number.is_finite() {
            app.configure(|settings| *field(settings) = number);
        } else {
            app.fail(format!("{label} must be a number, such as 0.6."));
        }
    });
    html! { <Text {label} value={value.to_string()} {on_change} /> }
}
