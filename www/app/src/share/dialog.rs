//! The Share dialog: what a link will hold, and the link.

use gloo::utils::window;
use sentiloom::view::{Excerpt, Export, Kind, PublicCorpus, Recipe};
use sentiloom_protocol::{MadeLink, MakeLink, WriteScoped};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::download::public_url;
use super::page_address;
use crate::app::{use_app, use_call};
use crate::format::counted;
use crate::place::View;
use crate::results::use_scope_choice;
use crate::widgets::{Dialog, Icon, check, icon, select, value_of};

#[derive(Clone, Copy, PartialEq)]
enum Contents {
    Demo,
    Result,
    Address,
}

#[component]
pub fn ShareButton() -> Html {
    let is_open = use_state(|| false);
    let setter = is_open.setter();
    let set_open = Callback::from(move |open| setter.set(open));
    html! {
        <>
            <button class="button" onclick={set_open.reform(|_| true)}>
                { icon(Icon::Link) }<span class="wide">{ "Share" }</span>
            </button>
            if *is_open {
                <Dialog title="Share" class="sharing" on_close={set_open.reform(|()| false)}><Share /></Dialog>
            }
        </>
    }
}

#[component]
fn Share() -> Html {
    let app = use_app();
    let contents = use_state(|| if app.demo.is_some() { Contents::Demo } else { Contents::Result });
    let address = use_state(String::new);
    let with_posts = use_state(|| false);
    let (choice, scope) = use_scope_choice();
    let view = View { scope: scope.clone(), ..app.view.clone() };

    let mut options = vec![(Contents::Result, "The result, without posts".to_owned())];
    match app.demo {
        Some(_) => options.insert(0, (Contents::Demo, "This demo, as you see it".to_owned())),
        // A link names one file, and with fewer files the reader would get another result.
        None if app.files.len() == 1 => {
            options.push((Contents::Address, "The address of your file on the web".to_owned()))
        }
        None => {}
    }
    let corpus = match *contents {
        Contents::Demo => app.demo.map(|demo| PublicCorpus::Demo(demo.id.to_owned())),
        Contents::Address => public_url(&address).map(|url| PublicCorpus::Url(url.href())),
        Contents::Result => None,
    };
    let is_ready = corpus.is_some() || *contents == Contents::Result;
    let recipe = corpus.map(|corpus| Recipe {
        corpus,
        settings: (*app.settings).clone(),
        view: view.to_json(),
    });
    let call = MakeLink {
        page: page_address(),
        recipe,
        scope: scope.clone(),
        usual_view: View::default().to_json(),
    };

    let (set_contents, set_address, set_with_posts) =
        (contents.setter(), address.setter(), with_posts.setter());
    let report = if *with_posts { Export::HtmlWithPosts } else { Export::Html };
    html! {
        <>
            { select("A link to", options, &contents, Callback::from(move |it| set_contents.set(it))) }
            if *contents == Contents::Address {
                <label class="field">
                    <span>{ "Where anyone can download the same file" }</span>
                    <input type="text" inputmode="url" placeholder="https://" value={(*address).clone()}
                        oninput={move |event: InputEvent| set_address.set(value_of(&event))} />
                </label>
            }
            { choice }
            if is_ready { <LinkBox {call} /> }
            <h3 class="eyebrow">{ "For more than a link can hold" }</h3>
            <div class="toolbar">
                <button class="button" onclick={app.on(move |app, _| app.download(WriteScoped(report, scope.clone())))}>
                    { icon(Icon::Download) }{ "HTML report" }
                </button>
                { check("Include example posts", *with_posts, Callback::from(move |it| set_with_posts.set(it))) }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct LinkProps {
    call: MakeLink,
}

#[component]
fn LinkBox(LinkProps { call }: &LinkProps) -> Html {
    let made = use_call(call.clone());
    let field = use_node_ref();
    // The link that was copied, and whether the browser allowed it.
    let copied = use_state(|| None::<(String, bool)>);
    let MadeLink { address, excerpt } = match made.as_deref() {
        Some(Ok(made)) => made,
        Some(Err(message)) => return html! { <p class="notice error" role="alert">{ message }</p> },
        None => return html! {},
    };

    let (link, setter, input) = (address.clone(), copied.setter(), field.clone());
    let onclick = move |_| {
        input.cast::<HtmlInputElement>().iter().for_each(HtmlInputElement::select);
        let (link, setter) = (link.clone(), setter.clone());
        // Pages on plain HTTP have no clipboard.
        let clipboard = Some(window().navigator().clipboard()).filter(|it| it.is_truthy());
        let writing = clipboard.map(|clipboard| JsFuture::from(clipboard.write_text(&link)));
        spawn_local(async move {
            let done = match writing {
                Some(writing) => writing.await.is_ok(),
                None => false,
            };
            setter.set(Some((link, done)));
        });
    };
    let status = match &*copied {
        Some((link, true)) if link == address => "Copied.".to_owned(),
        Some((link, false)) if link == address => {
            "The browser would not copy it. It is selected: copy it yourself.".to_owned()
        }
        _ => format!(
            "{}. No server stores it: all of this is in the link itself.",
            counted(address.len() as u32, "character")
        ),
    };
    html! {
        <>
            { excerpt.as_ref().map_or_else(|| recipe_contents(call.recipe.as_ref()), excerpt_contents) }
            <div class="toolbar">
                <input class="grow" type="text" readonly=true aria-label="Link" ref={field} value={address.clone()} />
                <button class="button primary" {onclick}>{ "Copy" }</button>
            </div>
            <p class="muted" role="status">{ status }</p>
        </>
    }
}

fn contents(holds: Html, left_out: String) -> Html {
    html! { <dl class="holds"><dt>{ "Holds" }</dt><dd>{ holds }</dd><dt>{ "Leaves out" }</dt><dd>{ left_out }</dd></dl> }
}

fn recipe_contents(recipe: Option<&Recipe>) -> Html {
    let corpus = match recipe.map(|recipe| &recipe.corpus) {
        Some(PublicCorpus::Url(_)) => "the address",
        _ => "the demo's name",
    };
    let holds = format!(
        "{corpus}; all your settings, with any rules and labels, and the words that you typed in corrections, themes and searches; and the tab, scope, filters and selection"
    );
    contents(
        holds.into(),
        "the posts and their authors, which the reader's browser fetches and analyzes again"
            .to_owned(),
    )
}

fn excerpt_contents(excerpt: &Excerpt) -> Html {
    let of_kind = |kind: Kind| {
        counted(
            excerpt.entries.iter().filter(|entry| entry.kind == kind).count() as u32,
            kind.name(),
        )
    };
    let targets = excerpt.summary.targets.iter().map(|target| target.name.as_str());
    let words: Vec<&str> =
        targets.chain(excerpt.entries.iter().map(|entry| entry.expression.as_str())).collect();
    let holds = html! {
        <>
            { "the counts of verdicts" }
            if let targets @ 1.. = excerpt.summary.targets.len() as u32 { { " for " }{ counted(targets, "target") } }
            { format!(", {}, {} and {}", of_kind(Kind::Expression), of_kind(Kind::Cue), counted(excerpt.edges.len() as u32, "edge")) }
            <details>
                <summary>{ "See its words" }</summary>
                <p class="words" tabindex="0">{ words.join(" · ") }{ for excerpt.summary.notices.iter().map(|notice| format!(" · {notice}")) }</p>
            </details>
        </>
    };
    contents(holds, excerpt.left_out())
}
