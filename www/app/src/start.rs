//! The first screen.

use sentiloom_protocol::NamedBlob;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::demos::{DEMOS, Demo};
use crate::intake::picker;
use crate::saved::SavedList;
use crate::widgets::{Icon, icon};

#[component]
pub fn Start() -> Html {
    let app = use_app();
    html! {
        <div class="start">
            <div class="hero">
                <div>
                    <h1>{ "Find the words people use to praise or blame anything." }</h1>
                    <p class="lead">
                        { "Drop in tweets or reviews and get their sentiment lexicon and a verdict on \
                           each post, with no labels and no code." }
                    </p>
                    <p class="promise">{ icon(Icon::Lock) }{ "Your files stay on your machine." }</p>
                </div>
                { illustration() }
            </div>
            <div class="ways">
                <section class="drop-zone" aria-labelledby="drop-title">
                    { icon(Icon::File) }
                    <h2 id="drop-title">{ "Drop files or a folder here" }</h2>
                    <p class="muted">
                        { "CSV, Excel, JSON, plain text, or an export from X, Bluesky, Mastodon, \
                           Reddit or YouTube, zipped or not. Lexicons and saved projects too." }
                    </p>
                    <div class="toolbar">
                        { picker(&app, "Choose files", "primary", false) }
                        { picker(&app, "Choose a folder", "", true) }
                    </div>
                </section>
                <Paste />
            </div>
            <SavedList />
            <section aria-labelledby="demos-title">
                <h2 id="demos-title" class="eyebrow">{ "Or try a demo on real text" }</h2>
                <div class="gallery">{ for DEMOS.iter().map(|demo| demo_card(&app, demo)) }</div>
            </section>
            <p class="muted colophon">
                { "After Chen, Wang, Nagarajan, Wang and Sheth (2012) and Lee, Kim and Yun (2013). " }
                <a href="NOTICE.txt">{ "Licences and credits" }</a>
            </p>
        </div>
    }
}

fn illustration() -> Html {
    let mark =
        |class: &'static str, text| html! { <span class={classes!("mark", class)}>{ text }</span> };
    html! {
        <figure class="illustration">
            <p class="card">{ "Two hours " }{ mark("negative", "on hold") }{ ", then they " }{ mark("negative", "hung up") }{ "." }</p>
            <p class="card">{ "Rebooked in five minutes. " }{ mark("positive", "You guys rock") }{ "!" }</p>
            <p class="card">{ "The plot is " }{ mark("negative", "paper thin") }{ ", but it's a " }{ mark("positive", "must see") }{ "." }</p>
            <figcaption class="muted">{ "Invented posts, to show the idea" }</figcaption>
        </figure>
    }
}

fn demo_card(app: &App, demo: &'static Demo) -> Html {
    let onclick = app.on(move |app, _| {
        app.spawn(async move |app| _ = app.open_demo(demo, demo.settings()).await);
    });
    html! {
        <button class="card demo" {onclick}>
            <strong>{ demo.title }{ icon(Icon::Next) }</strong>
            <span>{ demo.about }</span>
            <small class="muted">{ demo.credit }</small>
        </button>
    }
}

#[component]
fn Paste() -> Html {
    let app = use_app();
    let area = use_node_ref();
    let onsubmit = app.on({
        let area = area.clone();
        move |app, event: SubmitEvent| {
            event.prevent_default();
            let text = area.cast::<HtmlTextAreaElement>().map(|it| it.value()).unwrap_or_default();
            let blob = gloo::file::Blob::new(text.as_str()).into();
            app.add_files(vec![NamedBlob { name: "Pasted text".to_owned(), blob }]);
        }
    });
    html! {
        <form class="card paste" {onsubmit}>
            <label for="paste"><strong>{ "Or paste posts" }</strong></label>
            <textarea id="paste" ref={area} required=true spellcheck="false"
                placeholder="One post a line, or cells copied from a spreadsheet" />
            <button class="button">{ "Use this text" }</button>
        </form>
    }
}
