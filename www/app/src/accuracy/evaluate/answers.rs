//! Which columns hold the answers, and what each label means.

use sentiloom::view::{Answers, Label, LabelValue};
use sentiloom_protocol::Evaluated;
use yew::prelude::*;

use crate::app::App;
use crate::format::counted;
use crate::widgets::{or_none, select};

pub fn card(app: &App, evaluated: &Evaluated) -> Html {
    let Some(overview) = &app.overview else { return Html::default() };
    let answers = app.answers();
    let columns = || or_none("None", &overview.columns, String::clone);
    let on_labels = app.on(|app, labels| {
        app.set_answers(Answers { labels, meanings: Vec::new(), ..app.answers() });
    });
    let on_expressions =
        app.on(|app, expressions| app.set_answers(Answers { expressions, ..app.answers() }));
    let quality = evaluated.measured.as_ref().ok();
    let labelled = quality.and_then(|it| Some(counted(it.posts.as_ref()?.scored, "labelled post")));
    let marked =
        quality.and_then(|it| Some(counted(it.expressions.as_ref()?.scored, "marked post")));
    let scored: Vec<String> = labelled.into_iter().chain(marked).collect();
    html! {
        <section class="card" aria-label="Labels">
            <h2>{ "The labels in your file" }</h2>
            <p>
                if !scored.is_empty() { { format!("Measured on {}. ", scored.join(" and ")) } }
                <span class="muted">{ "Labels only measure: no method learns from them." }</span>
            </p>
            <div class="toolbar">
                { select("Column of labels", columns(), &answers.labels, on_labels) }
                if overview.answers.expressions.is_some() {
                    { select("Column of marked expressions", columns(), &answers.expressions, on_expressions) }
                }
                { for evaluated.values.iter().map(|value| meaning(app, value)) }
            </div>
        </section>
    }
}

fn meaning(app: &App, LabelValue { value, label, posts }: &LabelValue) -> Html {
    let name = format!("“{value}”, {}", counted(*posts, "post"));
    let value = value.clone();
    let on_change = app.on(move |app, meaning| {
        let mut answers = app.answers();
        answers.meanings.retain(|(earlier, _)| *earlier != value);
        answers.meanings.push((value.clone(), meaning));
        app.set_answers(answers);
    });
    select(
        name,
        or_none("left out", &Label::ALL, |label| label.name().to_owned()),
        label,
        on_change,
    )
}
