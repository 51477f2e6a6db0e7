//! The user's place in a piece of work: one piece of state, which the address holds.

mod address;
mod earlier;
mod history;
mod scroll;

use sentiloom::view::{NetworkQuery, Scope, Sentiment, Stretch, TrendQuery};
use sentiloom_protocol::{EntryQuery, PostQuery, Selection, Window};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

pub use address::Address;
pub use history::use_history;
pub use scroll::use_scroll;

use crate::app::App;
use crate::results::{Shifts, Tab};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    pub tab: Tab,
    /// The posts that every tab is about.
    pub scope: Scope,
    /// What the evidence panel explains.
    pub selection: Option<Selection>,
    /// The first row of the tab's list.
    pub offset: u32,
    /// The sentence that is tried, and its target.
    pub tried: [String; 2],
    pub trend: TrendQuery,
    /// The period whose figures stand under the chart. `None` takes the latest.
    pub period: Option<Stretch>,
    /// The later and the earlier period of "What changed". `None` takes the latest two.
    pub periods: Option<[Stretch; 2]>,
    /// What Compare compares. With no first one, it chooses; with no second, it takes the rest.
    pub sides: [Scope; 2],
    /// The entry whose posts on both sides are shown, by its normal form.
    pub sense: Option<String>,
    /// Contrasts also list what could be chance.
    pub chance: bool,
    /// The verdict that groups are sorted by.
    pub order: Option<Sentiment>,
    pub entries: EntryQuery,
    pub shifts: Shifts,
    /// Its scope narrows this one's, for the list of posts alone.
    pub posts: PostQuery,
    /// The Posts tab shows what is counted, in place of the list.
    pub counting: bool,
    pub network: NetworkQuery,
}

impl View {
    /// Another list starts at its first row.
    fn changed(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut view = self.clone();
        change(&mut view);
        if view.scope != self.scope && view.posts.scope == self.posts.scope {
            view.posts.scope = Scope::default();
        }
        // What could be chance is asked for on one tab, and stays hidden on the next.
        view.chance &= view.tab == self.tab || !self.chance;
        let choices = |it: &Self| (it.tab, it.order, it.shifts, it.counting);
        let is_same_list = choices(&view) == choices(self)
            && (&view.scope, &view.entries, &view.posts)
                == (&self.scope, &self.entries, &self.posts);
        if !is_same_list && view.offset == self.offset {
            view.offset = 0;
        }
        view
    }

    /// For a link. The sentence is the user's own text, and stays here.
    pub fn to_json(&self) -> String {
        address::json(&Self { tried: Default::default(), ..self.clone() })
    }

    /// Version 1 kept the view in the history, and not in the address.
    pub fn of_history() -> Self {
        gloo::utils::history().state().map(earlier::read).unwrap_or_default()
    }

    /// A view that this version does not know opens on the summary.
    pub fn from_json(json: &str) -> Self {
        js_sys::JSON::parse(json).map(earlier::read).unwrap_or_default()
    }
}

impl App {
    /// Moves the user, as a step that the Back button undoes.
    pub fn navigate(&self, change: impl FnOnce(&mut View)) {
        let before = self.now().view.clone();
        let view = before.changed(change);
        if view == before {
            return;
        }
        scroll::remember();
        let is_other_tab = view.tab != before.tab;
        self.update(|state| {
            state.error.take_if(|_| is_other_tab);
            state.view = view;
        });
        self.write_address(history::Step::New);
        if is_other_tab {
            scroll::to_top();
        }
    }

    /// Moves the user within the same step, as typing does.
    pub fn adjust(&self, change: impl FnOnce(&mut View)) {
        self.update(|state| state.view = state.view.changed(change));
    }

    /// The rows of the tab's list to show, and a way to move them.
    pub fn window(&self, limit: u32) -> (Window, Callback<u32>) {
        let turn = self.on(|app, offset| app.adjust(|view| view.offset = offset));
        (Window { offset: self.view.offset, limit }, turn)
    }

    pub fn select(&self, selection: Option<Selection>) {
        self.navigate(|view| view.selection = selection);
    }

    pub fn on_select<E>(&self, selection: Selection) -> Callback<E> {
        self.on(move |app, _| app.select(Some(selection.clone())))
    }

    /// Lists the posts of `query` within the scope in hand, which stays as it is.
    pub fn on_show_posts<E>(&self, query: PostQuery) -> Callback<E> {
        self.on(move |app, _| {
            app.navigate(|view| {
                let scope = query.scope.beyond(&view.scope);
                // These are counted among all posts.
                if query.changed || matches!(query.about, Some(Selection::Post(_))) {
                    view.scope = view.scope.widened();
                }
                view.posts = PostQuery { scope, ..query.clone() };
                (view.tab, view.counting, view.selection) = (Tab::Posts, false, None);
            });
        })
    }

    /// Lists the posts behind a figure. `part` narrows the scope in hand.
    pub fn on_show_scope<E>(&self, part: Scope) -> Callback<E> {
        self.on_show_posts(PostQuery { scope: part, ..PostQuery::default() })
    }

    /// Narrows the scope of every tab.
    pub fn on_narrow<E>(&self, part: Scope) -> Callback<E> {
        self.on(move |app, _| {
            app.navigate(|view| view.scope = view.scope.narrowed(&part));
            scroll::to_top();
        })
    }

    pub fn on_show_entries<E>(&self, query: EntryQuery) -> Callback<E> {
        self.on(move |app, _| {
            app.navigate(|view| {
                (view.tab, view.entries, view.shifts) = (Tab::Lexicon, query.clone(), Shifts::Off);
            });
        })
    }
}
