//! The sample to label, and the shares that its labels correct.

use std::rc::Rc;

use sentiloom::view::{Audit, Estimate, Export};
use sentiloom_protocol::{DrawSample, NamedBlob, ReadLabels, WriteExport};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::labelling::Labelling;
use super::shares::whisker;
use super::{capitalised, working};
use crate::app::{App, use_app, use_call};
use crate::format::{counted, grouped};
use crate::results::Tab;
use crate::state::State;
use crate::widgets::select;

const SIZES: [u32; 6] = [50, 100, 200, 400, 800, 1600];

impl State {
    /// Whether the sample is on screen, so that a dropped file is its labels.
    pub fn awaits_labels(&self) -> bool {
        self.summary.is_some() && self.view.tab == Tab::Accuracy
    }
}

impl App {
    pub fn load_labels(&self, file: NamedBlob) {
        self.spawn(async |app| {
            if let Some(read) = app.call(ReadLabels(file)).await {
                app.change_findings(|it| it.sample.labels.extend(read.labels));
                read.note.into_iter().for_each(|note| app.fail(&note));
            }
        });
    }
}

#[component]
pub fn CorrectedSection() -> Html {
    let app = use_app();
    let is_labelling = use_state(|| false);
    let Some(reply) = use_call(DrawSample) else { return working() };
    let (posts, audit) = &*reply;
    let sample = &app.settings.findings.sample;
    let (done, waiting) = sample.labelled(posts);
    let (labelled, waiting) = ((done + waiting) as u32, waiting as u32);
    let sizes: std::collections::BTreeSet<u32> = SIZES.into_iter().chain([sample.size]).collect();
    let resize = app.on(|app, size| app.change_findings(|it| it.sample.size = size));
    let show = Callback::from({
        let setter = is_labelling.setter();
        move |open| setter.set(open)
    });
    let load = app.on(|app, event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        input.set_value("");
        app.load_labels(NamedBlob { name: file.name(), blob: file.into() });
    });
    html! {
        <>
            <section class="card" aria-label="Sample">
                <h2 role="status">{ format!("{} of {} labelled", grouped(labelled), counted(posts.len() as u32, "random post")) }</h2>
                <p>{ "Any classifier's shares are biased. Label a random sample, without seeing our verdicts, and it shows how \
                      often they are right on these posts and what the true shares are. Your labels only measure: they change no verdict." }</p>
                if waiting > 0 {
                    <p class="notice">{ format!("The sample has gaps, and is random only up to the first. Fill them, and {} more will count.", counted(waiting, "label")) }</p>
                }
                <div class="toolbar">
                    <button class="button primary" onclick={show.reform(|_| true)}>{ "Label posts" }</button>
                    { select("Sample size", sizes.into_iter().map(|size| (size, grouped(size))), &sample.size, resize) }
                    <span class="spacer" />
                    <button class="button" onclick={app.on(|app, _| app.download(WriteExport(Export::Sample)))}>{ "Export the sample" }</button>
                    <label class="button">{ "Load labels" }<input class="unseen" type="file" onchange={load} /></label>
                </div>
            </section>
            // Figures that moved with each label would give our verdicts away.
            if *is_labelling {
                <Labelling posts={Rc::new(posts.clone())} on_close={show.reform(|()| false)} />
            } else if let Some(audit) = audit {
                { corrected(audit) }
            } else {
                <p class="muted">{ format!("Corrected shares appear from {} on.", counted(Audit::FEWEST_LABELS, "label")) }</p>
            }
        </>
    }
}

fn corrected(audit: &Audit) -> Html {
    let estimate = |estimate: &Estimate, class: &'static str| {
        html! {
            <td><div class={classes!("share-cell", class)}>
                <strong>{ estimate.percent() }</strong><span class="muted">{ estimate.interval() }</span>{ whisker(estimate) }
            </div></td>
        }
    };
    html! {
        <section class="card" aria-label="Corrected shares">
            <h2>{ format!("Corrected shares of {}", counted(audit.posts, "post")) }</h2>
            <div class="sideways" tabindex="0">
                <table class="data share-table">
                    <thead><tr>
                        for title in ["Verdict", "Corrected", "From your labels alone", "Uncorrected"] { <th scope="col">{ title }</th> }
                    </tr></thead>
                    <tbody>
                        for share in &audit.shares {
                            <tr>
                                <th scope="row">{ capitalised(share.sentiment.name()) }</th>
                                { estimate(&share.corrected, share.sentiment.name()) }
                                { estimate(&share.from_labels_alone, "neutral") }
                                <td>{ format!("{:.1}%", 100.0 * share.uncorrected) }</td>
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
            <p>{ "Our verdict was yours in " }<strong>{ audit.accuracy.with_interval() }</strong>{ format!(" of {}.", counted(audit.labelled, "post")) }</p>
            <p class="muted">{ "Intervals are 95%. Neutral includes objective." }</p>
        </section>
    }
}
