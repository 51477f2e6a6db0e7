//! Fetches the Korean dictionary from the site, only once Korean posts are met. The service worker
//! keeps it from then on.

use js_sys::{Array, Uint8Array};
use sentiloom::view::LanguageCode;
use sentiloom_protocol::{LoadKorean, NamedBlob, NeedsKorean};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ReadableStreamDefaultReader, ReadableStreamReadResult};
use yew::prelude::*;

use crate::app::{App, use_app};
use crate::engine::{Engine, Failure};
use crate::offline;
use crate::state::Activity;

const PATH: &str = "korean/mecab-ko-dic.pack";
const NOT_FETCHED: &str =
    "The Korean dictionary could not be fetched. Check your connection and try again.";

impl App {
    /// `None` if the user cancelled, or has been told what went wrong.
    pub async fn provide_korean(
        &self,
        engine: &Engine,
        language: Option<LanguageCode>,
    ) -> Option<()> {
        if !self.answer(engine.call(NeedsKorean(language))).await? {
            return Some(());
        }
        self.begin(Activity::FetchingKorean(0.0));
        let blob = match self.now().korean.clone() {
            Some(dictionary) => Some(dictionary.blob),
            None => self.fetch_korean().await,
        };
        if !self.is_fetching_korean() {
            return None;
        }
        let Some(blob) = blob else {
            self.fail(NOT_FETCHED);
            return None;
        };
        self.begin(Activity::Waiting("Opening the Korean dictionary"));
        self.answer(self.open_korean(engine, blob)).await
    }

    async fn open_korean(&self, engine: &Engine, blob: Blob) -> Result<(), Failure> {
        let dictionary = NamedBlob { name: PATH.to_owned(), blob };
        engine.call(LoadKorean(dictionary.clone())).await?;
        self.update(|state| state.korean = Some(dictionary));
        Ok(())
    }

    fn is_fetching_korean(&self) -> bool {
        matches!(self.now().activity, Some(Activity::FetchingKorean(_)))
    }

    async fn fetch_korean(&self) -> Option<Blob> {
        let response = offline::request(PATH).await?;
        let length = response.headers().get("Content-Length").ok().flatten();
        let length: f32 = length.and_then(|bytes| bytes.parse().ok()).unwrap_or(f32::INFINITY);
        let reader: ReadableStreamDefaultReader = response.body()?.get_reader().unchecked_into();
        let (parts, mut fetched) = (Array::new(), 0.0);
        loop {
            let read: ReadableStreamReadResult =
                JsFuture::from(reader.read()).await.ok()?.unchecked_into();
            if !self.is_fetching_korean() {
                drop(reader.cancel());
                return None;
            }
            if read.get_done() == Some(true) {
                return Blob::new_with_u8_array_sequence(&parts).ok();
            }
            let part: Uint8Array = read.get_value().unchecked_into();
            fetched += part.length() as f32;
            parts.push(&part);
            self.update(|state| {
                state.activity = Some(Activity::FetchingKorean((fetched / length).min(1.0)))
            });
        }
    }
}

/// Gives the dictionary to the worker that holds the result, while the user goes on typing.
#[component]
pub fn KoreanOnItsWay() -> Html {
    let app = use_app();
    let has_failed = use_state(|| false);
    let setter = has_failed.setter();
    use_effect_with((), move |()| {
        app.spawn(async move |app| {
            let open = async {
                let blob = offline::fetch(PATH).await?;
                app.open_korean(&app.engine(), blob).await.ok()
            };
            match open.await {
                Some(()) => app.update(|state| state.revision += 1),
                None => setter.set(true),
            }
        });
    });
    html! { <p class="muted">{ if *has_failed { NOT_FETCHED } else { "Fetching the Korean dictionary…" } }</p> }
}
