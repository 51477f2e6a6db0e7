//! A question that the page asks before a step that would cost the user something.

use std::cell::Cell;

use futures_channel::oneshot;
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::widgets::Dialog;

#[derive(Clone)]
pub struct Question {
    title: &'static str,
    text: String,
    choices: Vec<&'static str>,
    on_answer: Callback<Option<usize>>,
}

impl App {
    /// The place of the answer among `choices`, or `None` for Cancel, which also ends the activity.
    pub async fn ask(
        &self,
        title: &'static str,
        text: &str,
        choices: &[&'static str],
    ) -> Option<usize> {
        let (sender, answer) = oneshot::channel();
        let sender = Cell::new(Some(sender));
        let on_answer = Callback::from(move |choice| _ = sender.take().map(|it| it.send(choice)));
        let question =
            Question { title, text: text.to_owned(), choices: choices.into(), on_answer };
        self.update(|state| state.question = Some(question));
        let answer = answer.await.ok().flatten();
        self.update(|state| {
            state.question = None;
            state.activity.take_if(|_| answer.is_none());
        });
        answer
    }

    pub async fn confirm(&self, title: &'static str, text: &str, yes: &'static str) -> bool {
        self.ask(title, text, &[yes]).await.is_some()
    }
}

#[component]
pub fn QuestionDialog() -> Html {
    let Some(Question { title, text, choices, on_answer }) = use_app().question.clone() else {
        return Html::default();
    };
    html! {
        <Dialog {title} close_label="Cancel" on_close={on_answer.reform(|()| None)}>
            <p>{ text }</p>
            <div class="toolbar">
                for (place, choice) in choices.into_iter().enumerate() {
                    <button class={classes!("button", (place == 0).then_some("primary"))}
                        onclick={on_answer.reform(move |_| Some(place))}>{ choice }</button>
                }
            </div>
        </Dialog>
    }
}
