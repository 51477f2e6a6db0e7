//! Makes a rule, and shows what it would remove before it is added.

use sentiloom::view::{Condition, LanguageCode, Rule};
use sentiloom_protocol::TryRule;
use yew::prelude::*;

use super::counting::described;
use crate::app::{use_app, use_call};
use crate::widgets::{select, value_of};

#[derive(Clone, Default, PartialEq)]
enum Field {
    #[default]
    Phrase,
    Author,
    Date,
    Language(LanguageCode),
    Column(String),
}

#[derive(Clone, Default)]
struct Draft {
    keeps_only: bool,
    field: Field,
    values: String,
    days: [String; 2],
}

impl Draft {
    fn rule(&self) -> Option<Rule> {
        let values = self.values.split('|').map(str::trim).filter(|it| !it.is_empty());
        let values =
            Some(values.map(str::to_owned).collect::<Vec<_>>()).filter(|it| !it.is_empty());
        let [from, to] = self.days.clone().map(|day| Some(day).filter(|it| !it.is_empty()));
        let condition = match &self.field {
            Field::Phrase => Condition::Phrase(values?),
            Field::Author => Condition::Author(values?),
            Field::Date => {
                (from.is_some() || to.is_some()).then_some(Condition::Date { from, to })?
            }
            Field::Language(code) => Condition::Language(*code),
            Field::Column(name) => Condition::Column { name: name.clone(), values: values? },
        };
        Some(if self.keeps_only { Rule::Only(condition) } else { Rule::Exclude(condition) })
    }
}

#[component]
pub fn RuleForm() -> Html {
    let app = use_app();
    let draft = use_mut_ref(Draft::default);
    let redraw = use_force_update();
    let now = draft.borrow().clone();
    let edit = Callback::from(move |change: Box<dyn FnOnce(&mut Draft)>| {
        change(&mut draft.borrow_mut());
        redraw.force_update();
    });
    let has_authors =
        app.overview.iter().flat_map(|it| &it.receipts).any(|it| it.columns.author.is_some());
    let mut fields = vec![(Field::Phrase, "that hold".to_owned())];
    fields.extend(has_authors.then(|| (Field::Author, "by the author".to_owned())));
    fields.extend(app.has_dates().then(|| (Field::Date, "dated".to_owned())));
    fields.extend(
        [LanguageCode::English, LanguageCode::Korean]
            .map(|it| (Field::Language(it), Condition::Language(it).describe())),
    );
    fields.extend(
        app.columns().iter().map(|name| (Field::Column(name.clone()), format!("whose {name} is"))),
    );
    let actions = [(false, "Exclude".to_owned()), (true, "Keep only".to_owned())];
    let day = |end: usize, label: &'static str| {
        let oninput = edit
            .reform(move |event: InputEvent| Box::new(move |it| it.days[end] = value_of(&event)));
        html! { <label class="field"><span>{ label }</span><input type="date" value={now.days[end].clone()} {oninput} /></label> }
    };
    let oninput = edit.reform(|event: InputEvent| Box::new(move |it| it.values = value_of(&event)));
    let onsubmit = edit.reform({
        let app = app.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let app = app.clone();
            Box::new(move |draft| {
                std::mem::take(draft).rule().into_iter().for_each(|rule| app.add_rule(rule))
            })
        }
    });
    html! {
        <form class="stack" {onsubmit}>
            <div class="toolbar">
                { select("New rule", actions, &now.keeps_only, edit.reform(|only| Box::new(move |it| it.keeps_only = only))) }
                { select("Posts", fields, &now.field, edit.reform(|field| Box::new(move |it| it.field = field))) }
                if now.field == Field::Date {
                    { day(0, "From") }{ day(1, "To") }
                } else if !matches!(now.field, Field::Language(_)) {
                    <label class="field grow">
                        <span>{ "Any of these, with | between them" }</span>
                        <input type="text" spellcheck="false" value={now.values.clone()} {oninput} />
                    </label>
                }
                <button class="button" disabled={now.rule().is_none()}>{ "Add the rule" }</button>
            </div>
            if let Some(rule) = now.rule() { <Preview {rule} /> }
        </form>
    }
}

#[derive(PartialEq, Properties)]
struct PreviewProps {
    rule: Rule,
}

#[component]
fn Preview(props: &PreviewProps) -> Html {
    match use_call(TryRule(props.rule.clone())).as_deref() {
        Some(Ok(effect)) => html! { <div class="notice" role="status">{ described(effect) }</div> },
        Some(Err(why)) => html! { <p class="notice error" role="alert">{ why }</p> },
        None => Html::default(),
    }
}
