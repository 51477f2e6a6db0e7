//! The typed requests and events between the page and its worker.
//!
//! The worker owns the data and answers one request at a time, in order. The page asks only for
//! what it is about to show.

mod corrections;
mod evaluation;
mod files;
mod findings;
mod lists;
mod questions;
mod sharing;
mod shifts;

use sentiloom::Settings;
use sentiloom::view::{self, Entry, EntryId, Progress, Summary};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

pub use corrections::*;
pub use evaluation::*;
pub use files::*;
pub use findings::*;
pub use lists::*;
pub use questions::*;
pub use sharing::*;
pub use shifts::*;

/// Differs between a page and a worker that would misread each other's messages.
pub const BUILD_ID: &str = env!("BUILD_ID");

/// A request, with the type of its reply.
pub trait Call: Into<Request> + 'static {
    type Reply: Serialize + DeserializeOwned + 'static;
}

macro_rules! calls {
    ($($call:ident -> $reply:ty,)*) => {
        #[derive(Serialize, Deserialize)]
        pub enum Request {
            $($call(Box<$call>),)*
        }

        $(
            impl From<$call> for Request {
                fn from(call: $call) -> Self {
                    Self::$call(Box::new(call))
                }
            }

            impl Call for $call {
                type Reply = $reply;
            }
        )*
    };
}

calls! {
    FindSettings -> Option<(usize, Settings)>,
    Load -> Overview,
    FindSuperseded -> Vec<String>,
    CountMentions -> Vec<u32>,
    ColumnValues -> Page<ColumnValue>,
    Prepare -> (),
    Analyze -> Summary,
    ReadShard -> Bytes,
    Correct -> Corrected,
    RuleOn -> Corrected,
    ListEntries -> Page<(EntryId, Entry)>,
    ListPosts -> Page<PostRow>,
    Evaluate -> Evaluated,
    RunTrial -> Measured,
    Explain -> Option<Evidence>,
    TrySentence -> Tried,
    NeedsKorean -> bool,
    LoadKorean -> (),
    ListShifted -> Page<ShiftedRow>,
    ListShifters -> Shifters,
    SetFindings -> (),
    SetRules -> Summary,
    TryRule -> Result<view::RuleEffect, String>,
    Compare -> view::Comparison,
    ListThemes -> view::ThemeTable,
    SetApart -> view::Contrast,
    CompareSenses -> view::Senses,
    ListFacets -> view::Facets,
    FitScopes -> Fitted,
    Summarise -> view::Digest,
    PlotTrend -> view::Trend,
    WriteScoped -> NamedBlob,
    WriteTrend -> NamedBlob,
    WriteSenses -> NamedBlob,
    FindTurns -> Vec<view::Turn>,
    WhatIsCounted -> view::Counting,
    DrawSample -> Sample,
    ReadLabels -> view::LabelsRead,
    DrawNetwork -> view::Network,
    MakeLink -> Result<MadeLink, String>,
    OpenLink -> view::ShareLink,
}

/// Says that `Analyze` is likely to follow with these settings, so that the worker can start on it.
#[derive(Serialize, Deserialize)]
pub struct Prepare(pub Settings);

/// Analyzes the loaded posts.
#[derive(Serialize, Deserialize)]
pub struct Analyze(pub Settings);

/// From the worker to one of its helpers: see `sentiloom::Job`.
#[derive(Serialize, Deserialize)]
pub struct ReadShard(pub Bytes);

#[derive(Serialize, Deserialize)]
pub struct Bytes(#[serde(with = "serde_wasm_bindgen::preserve")] pub js_sys::Uint8Array);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CallId(pub u32);

/// From the page to the worker.
#[derive(Serialize, Deserialize)]
pub struct Message {
    pub id: CallId,
    pub request: Request,
}

/// From the worker to the page.
#[derive(Serialize, Deserialize)]
pub enum Event {
    /// The worker now hears messages.
    Ready {
        build_id: String,
    },
    /// The share of the files' bytes read so far.
    Reading(f32),
    Progress(Progress),
    Reply {
        id: CallId,
        #[serde(with = "serde_wasm_bindgen::preserve")]
        reply: JsValue,
    },
    /// `message` names the cause and the next step.
    Refusal {
        id: CallId,
        message: String,
    },
}
