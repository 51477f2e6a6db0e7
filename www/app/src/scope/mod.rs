//! The scope bar, and the picker of a scope that it shares with the two sides of a comparison.

mod dates;
mod lists;
mod picker;

use std::rc::Rc;

use sentiloom::view::{Facets, Scope};
use sentiloom_protocol::FitScopes;
use yew::prelude::*;

pub use dates::zone_select;
pub use picker::Picker;

use crate::app::{use_app, use_call};
use crate::format::{counted, grouped};
use crate::place::View;

/// What the result offers to choose from; empty until the worker has answered.
#[hook]
pub fn use_facets() -> Rc<Facets> {
    use_context().unwrap_or_default()
}

/// That of the bar comes first.
fn scopes_of(view: &mut View) -> [&mut Scope; 4] {
    let [first, second] = &mut view.sides;
    [&mut view.scope, &mut view.posts.scope, first, second]
}

#[component]
pub fn ScopeBar() -> Html {
    let app = use_app();
    let asked = scopes_of(&mut app.view.clone()).map(|scope| scope.clone());
    let fitted = use_call(FitScopes(asked.into()));
    // A theme that was deleted, or a target that is gone, leaves the scope and does not empty it.
    use_effect_with(fitted.clone(), {
        let app = app.clone();
        move |fitted| {
            let Some(fitted) = fitted.as_ref().filter(|it| it.asked != it.scopes) else { return };
            app.adjust(|view| {
                let each = scopes_of(view).into_iter().zip(&fitted.asked).zip(&fitted.scopes);
                each.filter(|((own, asked), _)| *own == *asked)
                    .for_each(|((own, _), it)| own.clone_from(it));
            });
        }
    });

    let scope = &app.view.scope;
    let on_change = app.on(|app, scope| app.navigate(|view| view.scope = scope));
    let all = app.summary.as_ref().map_or(0, |summary| summary.posts.judged());
    let count = match fitted.filter(|_| !scope.is_whole()) {
        Some(fitted) => format!("{} of {}", grouped(fitted.posts), counted(all, "post")),
        None => format!("All {}", counted(all, "judged post")),
    };
    let widened = scope.widened();
    html! {
        <section class="scope-bar" aria-label="Scope">
            <Picker scope={scope.clone()} on_change={on_change.clone()} is_bar=true />
            <p class="muted">
                <span role="status">{ count }</span>
                if !scope.is_whole() {
                    <button class="link" onclick={on_change.reform(move |_| widened.clone())}>{ "Clear all" }</button>
                }
            </p>
        </section>
    }
}
