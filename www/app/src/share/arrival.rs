//! What happens when the page opens: it follows a link, or returns to this tab's work.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{history, window};
use sentiloom::view::{Excerpt, LINK_PREFIX, PublicCorpus, Recipe, ShareLink};
use sentiloom_protocol::OpenLink;
use yew::prelude::*;

use super::download::Consent;
use super::excerpt::ExcerptScreen;
use super::page_address;
use crate::app::{App, use_app};
use crate::demos::DEMOS;
use crate::place::View;
use crate::state::Activity;
use crate::widgets::Dialog;

/// A link's screen, which takes the place of the first screen.
#[derive(Clone, PartialEq)]
pub enum Visit {
    Excerpt(Rc<Excerpt>),
    /// The corpus at this address waits for the reader's consent.
    Consent(String, Rc<Recipe>),
}

/// The fragment, if it is a link or what is left of one.
fn link_fragment() -> Option<String> {
    let fragment = window().location().hash().ok()?;
    let is_link = fragment.starts_with(LINK_PREFIX.trim_end_matches('='));
    is_link.then_some(fragment)
}

/// After this, a reload returns to the tab's work and not to the link.
fn forget_link() {
    if let (Some(_), Ok(step)) = (link_fragment(), history().state()) {
        let _ = history().replace_state_with_url(&step, "", Some(&page_address()));
    }
}

impl App {
    async fn follow(&self, fragment: String) -> Option<()> {
        self.update(|state| state.visit = None);
        self.begin(Activity::Waiting("Opening the link"));
        let link = self.call(OpenLink { fragment, usual_view: View::default().to_json() }).await?;
        let visit = match link {
            ShareLink::Result(excerpt) => Visit::Excerpt(excerpt.into()),
            ShareLink::Recipe(recipe) => match &recipe.corpus {
                PublicCorpus::Url(address) => Visit::Consent(address.clone(), recipe.into()),
                PublicCorpus::Demo(id) => {
                    let Some(demo) = DEMOS.iter().find(|demo| demo.id == id) else {
                        self.fail("This link names a demo that this site lacks. Open it on the site where it was made.");
                        return None;
                    };
                    self.open_demo(demo, recipe.settings).await?;
                    self.show_view(&recipe.view);
                    return Some(());
                }
            },
        };
        self.update(|state| (state.visit, state.activity) = (Some(visit), None));
        Some(())
    }

    pub(super) fn show_view(&self, json: &str) {
        self.update(|state| state.view = View::from_json(json));
    }

    pub(super) fn leave_link(&self) {
        forget_link();
        self.update(|state| state.visit = None);
    }
}

#[component]
pub fn Arrival() -> Html {
    let app = use_app();
    let held = use_state(|| None::<String>);

    let (handle, setter) = (app.clone(), held.setter());
    use_effect_with((), move |()| {
        handle.spawn(async |app| match link_fragment() {
            Some(fragment) => _ = app.follow(fragment).await,
            None => app.resume().await,
        });
        let listener = EventListener::new(&window(), "hashchange", move |_| {
            let is_busy = handle.now().overview.is_some() || handle.now().activity.is_some();
            match link_fragment() {
                Some(fragment) if is_busy => {
                    handle.restore_address();
                    setter.set(Some(format!("{}{fragment}", page_address())));
                }
                Some(fragment) => handle.spawn(async |app| _ = app.follow(fragment).await),
                None => handle.leave_link(),
            }
        });
        || drop(listener)
    });
    use_effect_with(app.overview.is_some(), move |&has_files| {
        if has_files {
            app.leave_link();
        }
    });

    let Some(href) = (*held).clone() else { return html! {} };
    let on_close = Callback::from(move |()| held.set(None));
    html! {
        <Dialog title="Open this link?" on_close={on_close.clone()}>
            <p>{ "It opens in a new tab, so that your work here stays as it is." }</p>
            <a class="button primary" {href} target="_blank" rel="noopener" onclick={on_close.reform(|_| ())}>
                { "Open in a new tab" }
            </a>
        </Dialog>
    }
}

#[component]
pub fn VisitScreen() -> Html {
    match use_app().visit.clone() {
        Some(Visit::Excerpt(excerpt)) => html! { <ExcerptScreen {excerpt} /> },
        Some(Visit::Consent(address, recipe)) => html! { <Consent {address} {recipe} /> },
        None => html! {},
    }
}
