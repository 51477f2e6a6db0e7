//! The sample to label, and what its labels say.

use std::collections::BTreeSet;
use std::rc::Rc;

use sentiloom::view::{Audit, Coder, Export, LabelCounts};
use sentiloom_protocol::{DrawSample, NamedBlob, Sample, WriteScoped};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::labelling::Labelling;
use super::tables;
use crate::app::{App, use_app, use_call};
use crate::format::{counted, grouped};
use crate::widgets::{select, working};

const SIZES: [u32; 6] = [50, 100, 200, 400, 800, 1600];

#[component]
pub fn SampleSection() -> Html {
    let app = use_app();
    let is_labelling = use_state(|| false);
    let chosen_coder = use_state(Coder::default);
    let Some(sample) = use_call(DrawSample(app.view.scope.clone())) else {
        return working();
    };
    let (coder, settings) = (*chosen_coder, &app.settings.findings.sample);
    let labels = settings.labels_of(coder);
    let labelled = sample.posts.iter().filter(|post| labels.contains_key(&post.key)).count() as u32;
    let sizes: BTreeSet<u32> = SIZES.into_iter().chain([settings.size]).collect();
    let resize = app.on(|app, size| app.change_findings(|it| it.sample.size = size));
    let coders = [(Coder::First, "You".to_owned()), (Coder::Second, "A second coder".to_owned())];
    let show = Callback::from({
        let setter = is_labelling.setter();
        move |open| setter.set(open)
    });
    let load = app.on(move |app, event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        input.set_value("");
        let file = NamedBlob { name: file.name(), blob: file.into() };
        app.spawn(async move |app| _ = app.load_labels(file, coder).await);
    });
    let export = if coder == Coder::First { Export::Sample } else { Export::SecondSample };
    html! {
        <>
            <section class="card" aria-label="Sample">
                <h2 role="status">{ format!("{} of {} labelled", grouped(labelled), counted(sample.posts.len() as u32, "random post")) }</h2>
                <p>{ "Any classifier's shares are biased. Label a random sample, without seeing our verdicts, and it shows how \
                      often they are right on these posts and what each target's true shares are. Your labels only measure: they change no verdict." }</p>
                if coder == Coder::First { { uncounted(sample.counts) } }
                <div class="toolbar">
                    <button class="button primary" onclick={show.reform(|_| true)}>{ "Label posts" }</button>
                    { select("Sample size", sizes.into_iter().map(|size| (size, grouped(size))), &settings.size, resize) }
                    { select("Who labels", coders, &coder, Callback::from(move |it| chosen_coder.set(it))) }
                    <span class="spacer" />
                    <button class="button" onclick={app.on(move |app, _| app.download(WriteScoped(export, app.view.scope.clone())))}>{ "Export the sample" }</button>
                    <label class="button">{ "Load labels" }<input class="unseen" type="file" onchange={load} /></label>
                </div>
            </section>
            // Figures that moved with each label would give our verdicts away.
            if *is_labelling {
                <Labelling posts={Rc::new(sample.posts.clone())} {coder} on_close={show.reform(|()| false)} />
            } else {
                { figures(&app, &sample) }
            }
        </>
    }
}

fn uncounted(LabelCounts { after_gap, aside, .. }: LabelCounts) -> Html {
    html! {
        <>
            if after_gap > 0 {
                <p class="notice">{ format!("The sample has gaps, and is random only up to them. Fill them, and {} more will count.", counted(after_gap, "label")) }</p>
            }
            if aside > 0 {
                <p class="muted">{ format!("Kept, but not in this sample under the present scope, rules, files and targets: {}.", counted(aside, "label")) }</p>
            }
        </>
    }
}

fn figures(app: &App, Sample { audit, coders, .. }: &Sample) -> Html {
    let Some(audit) = audit else {
        return html! { <p class="muted">{ format!("Corrected shares appear from {} on.", counted(Audit::FEWEST_LABELS, "label")) }</p> };
    };
    let rows: Vec<_> = audit.rows().map(Audit::agreement).collect();
    html! {
        <>
            { tables::corrected(app, audit) }
            { tables::agreements(app, "Against your labels", &rows, coders.as_ref().map(tables::coders)) }
        </>
    }
}
