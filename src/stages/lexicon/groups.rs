//! The groups of posts that each have polarities of their own, and those polarities in a lexicon.

use rustc_hash::FxHashMap;

use super::{Listing, as_probability};
use crate::base::settings::Correction;
use crate::base::view::{GroupPolarity, Polarity};
use crate::base::{Corpus, DocumentId, Settings};
use crate::reading::targets::{Documents, squeeze};
use crate::stages::candidates::Candidates;
use crate::stages::solve::{GroupId, InGroup};

/// What was learned counts for nothing in a group where it is weaker than this.
const FAINTEST: f32 = 0.04;

/// The targets, or the values of the column that the user chose.
#[derive(Default)]
pub(crate) struct Groups {
    names: Vec<String>,
    /// By the name as targets are matched: without spaces, signs or capitals.
    ids: FxHashMap<String, GroupId>,
    /// By document. Copies of a text go with the first.
    of_document: Vec<Option<GroupId>>,
}

impl Groups {
    pub fn new(corpus: &Corpus, documents: &Documents, settings: &Settings) -> Self {
        let column = settings.polarity_by.as_ref().and_then(|name| corpus.column(name));
        let (mut groups, mut met) = (Self::default(), FxHashMap::default());
        for document in (0..documents.len() as u32).map(|index| documents[DocumentId(index)]) {
            let name = match (column, document.target) {
                (Some(column), _) => column.get(document.post),
                (None, _) if settings.polarity_by.is_some() => corpus.file(document.post),
                (None, Some(target)) => &documents.target_names[target.index()],
                (None, None) => "",
            };
            // A lexicon names no author, even where the column turns out to hold them.
            let is_author =
                || corpus.author(document.post).is_some_and(|it| squeeze(it).eq(squeeze(name)));
            let is_none = name.is_empty() || is_author();
            let group =
                if is_none { None } else { *met.entry(name).or_insert_with(|| groups.add(name)) };
            groups.of_document.push(group);
        }
        groups
    }

    fn add(&mut self, name: &str) -> Option<GroupId> {
        let key = Some(squeeze(name).collect::<String>()).filter(|key| !key.is_empty())?;
        Some(*self.ids.entry(key).or_insert_with(|| {
            self.names.push(name.trim().to_owned());
            GroupId(self.names.len() as u32 - 1)
        }))
    }

    pub fn len(&self) -> usize {
        self.names.len()
    }

    pub fn of(&self, document: DocumentId) -> Option<GroupId> {
        self.of_document[document.index()]
    }

    pub fn find(&self, name: &str) -> Option<GroupId> {
        self.ids.get(&squeeze(name).collect::<String>()).copied()
    }
}

impl InGroup {
    /// Whether its whole interval lies on one side.
    pub fn is_sure(&self) -> bool {
        self.strength.abs() > self.margin
    }

    /// As a reader is shown it. A listed word keeps its polarity unless it surely has the other.
    pub fn shown(&self, group: &str, candidates: &Candidates) -> GroupPolarity {
        let own = Polarity::of(self.strength);
        let polarity = match candidates.roots.get(self.node.index()).filter(|it| !it.is_learned) {
            Some(root) if root.fixed.is_some() || !self.is_sure() => {
                Some(Polarity::of(root.sense.value))
            }
            _ => (self.strength.abs() >= FAINTEST).then_some(own),
        };
        let [low, probability, high] = [-self.margin, 0.0, self.margin]
            .map(|offset| as_probability((self.strength + offset).clamp(-1.0, 1.0)));
        GroupPolarity {
            group: group.to_owned(),
            uses: self.uses,
            polarity,
            probability,
            low,
            high,
            corrected: false,
        }
    }
}

impl Listing {
    /// Gives each entry its polarities by group. What the user pinned for all has none.
    pub fn add_groups(&mut self, found: &[InGroup], groups: &Groups, candidates: &Candidates) {
        for row in found {
            let is_pinned =
                candidates.roots.get(row.node.index()).is_some_and(|it| it.is_corrected());
            if let Some(entry) = self.entry_of[row.node.index()].filter(|_| !is_pinned) {
                let shown = row.shown(&groups.names[row.group.0 as usize], candidates);
                self.lexicon.entries[entry.index()].groups.push(shown);
            }
        }
    }

    /// Overrules those with the corrections that are for one group.
    pub fn correct_groups(&mut self, corrections: &[Correction], groups: &Groups) {
        for correction in corrections {
            let Some(name) = &correction.target else { continue };
            let Some(entry) = self.lexicon.find(correction.form()) else { continue };
            let group = groups.find(name).map_or(name, |group| &groups.names[group.0 as usize]);
            let rows = &mut self.lexicon.entries[entry.index()].groups;
            let earlier = rows.iter().position(|row| row.group == *group);
            let probability = as_probability(correction.polarity.map_or(0.0, Polarity::sign));
            let row = GroupPolarity {
                group: group.clone(),
                uses: earlier.map_or(0, |at| rows[at].uses),
                polarity: correction.polarity,
                probability,
                low: probability,
                high: probability,
                corrected: true,
            };
            match earlier {
                Some(at) => rows[at] = row,
                None => rows.push(row),
            }
        }
    }
}
