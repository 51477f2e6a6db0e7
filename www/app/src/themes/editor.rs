//! Renames, rewords, merges, splits, adds and deletes themes.

use std::rc::Rc;

use sentiloom::view::Theme;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::app::use_app;
use crate::widgets::{Dialog, or_none, select, split_list, value_of};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub themes: Vec<Theme>,
    /// One past the last for a new theme.
    pub place: usize,
    pub on_close: Callback<()>,
}

/// What the dialog holds until it is saved.
#[derive(Clone, Default)]
struct Draft {
    name: String,
    words: String,
    /// The place of a theme to take in.
    merged: Option<usize>,
    /// Words to move to a theme of their own.
    split: Vec<String>,
}

impl Draft {
    /// `None` if the theme would have no word.
    fn applied(&self, themes: &[Theme], place: usize) -> Option<Vec<Theme>> {
        let mut theme = Theme::typed(&self.name, &self.words)?;
        let (split, kept): (Vec<_>, Vec<_>) =
            theme.words.into_iter().partition(|word| self.split.contains(word));
        theme.words = kept;
        for word in self.merged.iter().flat_map(|&other| &themes[other].words) {
            if !theme.words.contains(word) {
                theme.words.push(word.clone());
            }
        }
        theme.words.first()?;
        let split = Theme::typed(&split[..split.len().min(3)].join(", "), &split.join(","));
        let others = |places: std::ops::Range<usize>| {
            places.filter(|&it| Some(it) != self.merged).map(|it| themes[it].clone())
        };
        Some(
            others(0..place)
                .chain([theme])
                .chain(split)
                .chain(others(place + 1..themes.len()))
                .collect(),
        )
    }
}

#[component]
pub fn ThemeEditor(Props { themes, place, on_close }: &Props) -> Html {
    let (app, place) = (use_app(), *place);
    let draft = use_mut_ref(|| {
        let of = |theme: &Theme| Draft {
            name: theme.name.clone(),
            words: theme.words.join(", "),
            ..Draft::default()
        };
        themes.get(place).map(of).unwrap_or_default()
    });
    let redraw = use_force_update();
    let edit = Callback::from({
        let draft = draft.clone();
        move |change: Box<dyn FnOnce(&mut Draft)>| {
            change(&mut draft.borrow_mut());
            redraw.force_update();
        }
    });
    let keep = app.on({
        let on_close = on_close.clone();
        move |app, themes| {
            app.change_findings(|findings| findings.themes = Some(themes));
            on_close.emit(());
        }
    });
    let now = draft.borrow().clone();
    let applied = now.applied(themes, place);
    let is_taken = applied.iter().flatten().filter(|it| it.name == now.name.trim()).count() > 1;
    let can_save = !is_taken && applied.is_some_and(|themes| themes.len() <= Theme::MOST);
    let (all, save) = (Rc::new(themes.clone()), keep.clone());
    let without = keep.reform({
        let all = all.clone();
        move |_| [&all[..place], &all[place + 1..]].concat()
    });
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        draft.borrow().applied(&all, place).into_iter().for_each(|themes| save.emit(themes));
    };
    let rename = edit.reform(|event: InputEvent| Box::new(move |it| it.name = value_of(&event)));
    let reword = edit.reform(|event: InputEvent| {
        Box::new(move |it| it.words = event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let others: Vec<usize> = (0..themes.len()).filter(|&other| other != place).collect();
    let others = or_none("No other theme", &others, |&other| themes[other].name.clone());
    let chip = |word: String| {
        let (is_split, label) = (now.split.contains(&word), word.clone());
        let onclick = edit.reform(move |_| {
            let word = word.clone();
            Box::new(move |it| {
                if is_split { it.split.retain(|other| *other != word) } else { it.split.push(word) }
            })
        });
        html! { <button type="button" class={classes!("chip", is_split.then_some("selected"))} aria-pressed={is_split.to_string()} {onclick}><bdi>{ label }</bdi></button> }
    };
    let exists = place < themes.len();
    html! {
        <Dialog title={if exists { "Edit a theme" } else { "Add a theme" }} close_label="Cancel" on_close={on_close.clone()}>
            <form class="stack" {onsubmit}>
                <label class="field"><span>{ "Name" }</span><input type="text" value={now.name.clone()} oninput={rename} /></label>
                if is_taken { <p class="muted" role="status">{ "Another theme has this name. Choose another, or merge them." }</p> }
                <label class="field">
                    <span>{ "Words and phrases, with commas between them" }</span>
                    <textarea rows="4" spellcheck="false" value={now.words.clone()} oninput={reword} />
                </label>
                <p class="muted">{ "A post has the theme if it holds any of them, in any inflection. It praises or blames the theme by what it says of them." }</p>
                if exists {
                    { select("Merge with", others, &now.merged, edit.reform(|other| Box::new(move |it| it.merged = other))) }
                    <div class="field" role="group" aria-label="Split off">
                        <span>{ "Split off: the words that you choose become a theme of their own" }</span>
                        <div class="chips">{ for split_list(&now.words).into_iter().map(chip) }</div>
                    </div>
                }
                <div class="toolbar">
                    <button class="button primary" disabled={!can_save}>{ "Save" }</button>
                    if exists { <button type="button" class="button" onclick={without}>{ "Delete the theme" }</button> }
                </div>
            </form>
        </Dialog>
    }
}
