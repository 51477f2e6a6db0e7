//! Gives the work a name, under which it is saved.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::app::use_app;
use crate::widgets::{Dialog, Icon, icon_button};

#[component]
pub fn RenameButton() -> Html {
    let app = use_app();
    let is_open = use_state(|| false);
    let input = use_node_ref();
    use_effect_with((*is_open, input.clone(), app.title()), |(_, input, title)| {
        if let Some(input) = input.cast::<HtmlInputElement>() {
            input.set_value(title);
            input.select();
        }
    });
    let setter = is_open.setter();
    let set_open = Callback::from(move |open| setter.set(open));
    let onsubmit = app.on({
        let (input, set_open) = (input.clone(), set_open.clone());
        move |app, event: SubmitEvent| {
            event.prevent_default();
            let name = input.cast::<HtmlInputElement>().map(|it| it.value().trim().to_owned());
            app.update(|state| state.name = name.filter(|name| !name.is_empty()));
            set_open.emit(false);
        }
    });
    html! {
        <>
            { icon_button(Icon::Pencil, "Rename this work", true, set_open.reform(|_| true)) }
            if *is_open {
                <Dialog title="Rename this work" close_label="Cancel" on_close={set_open.reform(|()| false)}>
                    <form class="toolbar" {onsubmit}>
                        <label class="field grow">
                            <span>{ "Name" }</span>
                            <input type="text" ref={input} autofocus=true maxlength="200" />
                        </label>
                        <button class="button primary">{ "Rename" }</button>
                    </form>
                </Dialog>
            }
        </>
    }
}
