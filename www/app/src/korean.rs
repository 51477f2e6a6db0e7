//! Fetches the Korean dictionary from the site, only once Korean posts are met. The service worker
//! keeps it from then on.

use gloo::utils::window;
use js_sys::{Array, Uint8Array};
use sentiloom::view::LanguageCode;
use sentiloom_protocol::{LoadKorean, NamedBlob, NeedsKorean};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ReadableStreamDefaultReader, ReadableStreamReadResult, Response};

use crate::app::App;
use crate::engine::Engine;
use crate::state::Activity;

const PATH: &str = "korean/mecab-ko-dic.pack";

impl App {
    /// `None` if the user cancelled, or has been told what went wrong.
    pub async fn provide_korean(
        &self,
        engine: &Engine,
        language: Option<LanguageCode>,
    ) -> Option<()> {
        if self.answer(engine.call(NeedsKorean(language))).await? {
            self.load_korean(engine).await?;
        }
        Some(())
    }

    /// Leaves an activity for the caller to end.
    pub async fn load_korean(&self, engine: &Engine) -> Option<()> {
        self.begin(Activity::FetchingKorean(0.0));
        let blob = match self.now().korean.clone() {
            Some(dictionary) => Some(dictionary.blob),
            None => self.fetch_korean().await,
        };
        if !self.is_fetching_korean() {
            return None;
        }
        let Some(blob) = blob else {
            self.fail(
                "The Korean dictionary could not be fetched. Check your connection and try again.",
            );
            return None;
        };
        self.begin(Activity::Waiting("Opening the Korean dictionary"));
        let dictionary = NamedBlob { name: PATH.to_owned(), blob };
        self.answer(engine.call(LoadKorean(dictionary.clone()))).await?;
        self.update(|state| state.korean = Some(dictionary));
        Some(())
    }

    fn is_fetching_korean(&self) -> bool {
        matches!(self.now().activity, Some(Activity::FetchingKorean(_)))
    }

    async fn fetch_korean(&self) -> Option<Blob> {
        let response = JsFuture::from(window().fetch_with_str(PATH)).await.ok()?;
        let response = Some(response.unchecked_into::<Response>()).filter(Response::ok)?;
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
