//! What an analysis learned, in a form that can be saved and applied to new posts.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::base::view::{Entry, EntryId, LanguageCode};
use crate::base::{Settings, WordList, parallel};
use crate::methods::Learned;
use crate::methods::lee::Expansions;
use crate::reading::Tokens;
use crate::stages::candidates::{Candidates, Grams, NodeId, frequent};
use crate::stages::lexicon::{Lexicon, Listing};
use crate::stages::prior::Added;
use crate::stages::solve::Polarities;

const FORMAT: &str = "sentiloom-model";
const VERSION: u32 = 2;
/// Version 1 has no company. This share of what moved a strength comes nearest to it.
const COMPANY_IN_VERSION_1: f32 = 0.6;

/// A learned lexicon with the weights behind it. It holds no post.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    format: String,
    version: u32,
    pub settings: Settings,
    pub(crate) lexicons: Vec<Vec<(String, f32)>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) added: Vec<Added>,
    entries: Vec<Entry>,
    roots: Vec<Weight>,
    others: Vec<Weight>,
    #[serde(default, skip_serializing_if = "Expansions::is_empty")]
    pub(crate) expansions: Expansions,
}

/// A candidate's normal form, its prior, its strength, its entry if it is listed, its language and
/// its company. "!" and "good" weigh differently in Korean posts; with no language, it holds for any.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Weight(
    String,
    f32,
    f32,
    Option<EntryId>,
    #[serde(default)] Option<LanguageCode>,
    #[serde(default)] f32,
);

fn language_of(node: NodeId, candidates: &Candidates, tokens: &Tokens) -> Option<LanguageCode> {
    tokens.language_code(candidates.nodes[node.index()].example?.document)
}

#[derive(Debug, thiserror::Error)]
pub enum ModelError {
    #[error(
        "This is not a Sentiloom model ({0}). Give the model.json that `sentiloom analyze` wrote."
    )]
    NotAModel(String),
    #[error(
        "This model has format version {0}, which is newer than this Sentiloom reads. Upgrade to use it."
    )]
    TooNew(u32),
}

impl Model {
    pub(crate) fn new(
        learned: &Learned,
        lexicon: &Lexicon,
        tokens: &Tokens,
        settings: &Settings,
        lexicons: &[WordList],
    ) -> Self {
        let Learned { candidates, strengths, entry_of, company, named, verdicts, .. } = learned;
        // New posts name faint words for themselves.
        let entry = |id: NodeId| entry_of[id.index()].filter(|_| named.binary_search(&id).is_err());
        let weight = |id: NodeId| {
            let node = &candidates.nodes[id.index()];
            let normal_form = frequent::saved_form(id, candidates, tokens);
            let language = language_of(id, candidates, tokens);
            Weight(
                normal_form,
                node.prior,
                strengths[id.index()],
                entry(id),
                language,
                company[id.index()],
            )
        };
        let is_kept = |&id: &NodeId| {
            let is_met =
                id.index() < candidates.roots.len() && candidates.nodes[id.index()].posts > 0;
            entry(id).is_some() || company[id.index()] != 0.0 || is_met && verdicts.is_weighed
        };
        let (roots, others): (Vec<_>, Vec<_>) =
            candidates.ids().filter(is_kept).partition(|id| id.index() < candidates.roots.len());
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            // These are about its own posts, and may quote them.
            settings: Settings {
                rules: Vec::new(),
                findings: Default::default(),
                ..settings.clone()
            },
            lexicons: lexicons.iter().map(|list| list.entries.clone()).collect(),
            added: learned.added.clone(),
            entries: lexicon.entries().to_vec(),
            roots: roots.into_iter().map(weight).collect(),
            others: others.into_iter().map(weight).collect(),
            expansions: learned.expansions.clone(),
        }
    }

    pub fn write(&self, out: impl std::io::Write) -> std::io::Result<()> {
        Ok(serde_json::to_writer(out, self)?)
    }

    pub fn read(json: &[u8]) -> Result<Self, ModelError> {
        #[derive(Deserialize)]
        struct Head {
            format: String,
            version: u32,
        }
        let damaged = |error: serde_json::Error| ModelError::NotAModel(error.to_string());
        let model = serde_json::from_slice::<Self>(json);
        let head = match &model {
            Ok(model) => Head { format: model.format.clone(), version: model.version },
            Err(_) => serde_json::from_slice(json).map_err(damaged)?,
        };
        if head.format != FORMAT {
            return Err(ModelError::NotAModel(format!("it is a “{}”", head.format)));
        }
        if head.version > VERSION {
            return Err(ModelError::TooNew(head.version));
        }
        let mut model = model.map_err(damaged)?;
        let has_its_entry =
            |weight: &Weight| weight.3.is_none_or(|entry| entry.index() < model.entries.len());
        if !model.roots.iter().chain(&model.others).all(has_its_entry) {
            return Err(ModelError::NotAModel("it lacks some of its entries".to_owned()));
        }
        if model.version == 1 {
            for Weight(_, prior, strength, .., company) in &mut model.others {
                *company = COMPANY_IN_VERSION_1 * (*strength - *prior);
            }
            model.version = VERSION;
        }
        Ok(model)
    }

    /// The model's runs of words, as far as `tokens` has those words.
    pub(crate) fn grams(&self, tokens: &Tokens) -> Grams {
        let (mut grams, mut words) = (Grams::default(), Vec::new());
        for Weight(form, .., own, _) in &self.others {
            for (code, _) in tokens.languages.all().filter(|it| own.is_none_or(|own| own == it.0)) {
                let term = |form: &str| frequent::saved_term(form, code, tokens);
                words.clear();
                if form
                    .split(' ')
                    .try_for_each(|form| term(form).map(|it| words.push(it)))
                    .is_some()
                {
                    grams.insert_all(words.drain(..));
                }
            }
        }
        grams
    }

    /// Gives `candidates` the model's priors. Returns their polarities, their entries, and the roots
    /// that the model never met, which keep their own priors.
    pub(crate) fn apply(
        &self,
        candidates: &mut Candidates,
        tokens: &Tokens,
    ) -> (Polarities, Listing, Vec<NodeId>) {
        fn by_form(weights: &[Weight]) -> FxHashMap<(&str, Option<LanguageCode>), &Weight> {
            weights.iter().map(|weight| ((weight.0.as_str(), weight.4), weight)).collect()
        }
        let (roots, others) = (by_form(&self.roots), by_form(&self.others));
        let (mut strengths, mut entry_of, mut unmet) = (Vec::new(), Vec::new(), Vec::new());
        let mut company = Vec::new();
        let saved = parallel::map_indices(candidates.nodes.len(), |index| {
            let id = NodeId(index as u32);
            let weights = if index < candidates.roots.len() { &roots } else { &others };
            let form = frequent::saved_form(id, candidates, tokens);
            let languages = [language_of(id, candidates, tokens), None];
            languages.into_iter().find_map(|it| weights.get(&(form.as_str(), it)).copied())
        });
        for (id, saved) in candidates.ids().zip(saved) {
            let is_root = id.index() < candidates.roots.len();
            let node = &mut candidates.nodes[id.index()];
            node.prior = saved.map_or(node.prior, |weight| weight.1);
            strengths.push(saved.map_or(node.prior, |weight| weight.2));
            company.push(saved.map_or(0.0, |weight| weight.5));
            entry_of.push(saved.and_then(|weight| weight.3));
            unmet.extend((is_root && saved.is_none()).then_some(id));
        }
        (
            Polarities { strengths, company, ..Polarities::of_prior(candidates) },
            Listing { lexicon: Lexicon { entries: self.entries.clone() }, entry_of },
            unmet,
        )
    }
}
