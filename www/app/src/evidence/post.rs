//! Why a post has its verdict.

use sentiloom::view::Among;
use sentiloom_protocol::{PostEvidence, PostQuery, PostRow, Selection};
use yew::prelude::*;

use crate::app::App;
use crate::format::{counted, signed};
use crate::widgets::{marked, marked_text, verdict_badge};

pub fn of_post(app: &App, evidence: &PostEvidence) -> Html {
    let about = evidence.verdicts.first().map(|row| Selection::Post(row.post));
    let copies = PostQuery { about, among: Among::All, ..PostQuery::default() };
    let is_judged = evidence.verdicts.iter().any(|row| row.reason.is_none());
    html! {
        <>
            <h2>{ "Why this verdict" }</h2>
            { for evidence.verdicts.iter().map(|row| reasons(app, row)) }
            if evidence.copies > 1 {
                <p class="muted">
                    { if is_judged { "Learned from once, as one of " } else { "One of " } }
                    <button class="link" onclick={app.on_show_posts(copies)}>{ counted(evidence.copies, "near-copy") }</button>
                </p>
            }
            <div class="part">
                <h3 class="eyebrow">{ "From the file" }</h3>
                <dl>
                    for (name, value) in &evidence.fields {
                        <dt class="muted">{ name }</dt><dd dir="auto">{ value }</dd>
                    }
                </dl>
            </div>
        </>
    }
}

/// A verdict, and what each part of the text added to it.
pub fn reasons(app: &App, row: &PostRow) -> Html {
    let marks = row.pieces.iter().filter_map(|piece| Some((piece, piece.mark.as_ref()?)));
    let sum = row.background + marks.clone().map(|(_, mark)| mark.contribution).sum::<f32>();
    html! {
        <div class="part reasons">
            { marked_text(app, &row.pieces) }
            <p>
                { verdict_badge(row) }
                if let Some(target) = &row.target { <span class="muted">{ " towards " }<bdi>{ target }</bdi></span> }
            </p>
            if let Some(reason) = row.reason {
                <p>{ format!("This post {}.", reason.describe()) }</p>
            } else {
                <ul class="rows">
                    for (piece, mark) in marks {
                        <li>
                            <span>
                                { marked(app, piece) }
                                if mark.reversed { <span class="muted">{ " reversed here" }</span> }
                            </span>
                            <span class="figure">{ signed(mark.contribution) }</span>
                        </li>
                    }
                    <li>
                        <span class="muted">{ "All other words" }</span>
                        <span class="figure">{ signed(row.background) }</span>
                    </li>
                    <li class="sum"><strong>{ "Sum" }</strong><strong class="figure">{ signed(sum) }</strong></li>
                </ul>
                if let Some([negative, positive]) = row.thresholds {
                    <p class="muted">{ format!(
                        "A sum of {} or more is positive, and one of {} or less negative. The score, {}, is the sum squeezed into ±1.",
                        signed(positive), signed(negative), signed(row.score),
                    ) }</p>
                }
            }
        </div>
    }
}
