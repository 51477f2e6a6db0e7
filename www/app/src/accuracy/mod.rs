//! The Accuracy tab: how far the verdicts can be trusted, and the shares that labels correct.

mod evaluate;
mod labelling;
mod labels;
mod sample;
mod tables;

use yew::prelude::*;

pub use evaluate::Trials;
pub use labels::is_sample;

use crate::app::use_app;

#[component]
pub fn AccuracyTab() -> Html {
    let has_answers =
        use_app().overview.as_ref().is_some_and(|it| it.answers != Default::default());
    html! {
        <>
            <sample::SampleSection />
            if has_answers { <evaluate::FileLabels /> }
        </>
    }
}
