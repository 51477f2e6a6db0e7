//! Everything that a user can choose. The same files and `Settings` give the same result.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::view::{FindingsSettings, LanguageCode, Polarity, Rule};

/// Stands for the name of a post's file, where no column is called so.
pub const FILE_COLUMN: &str = "file";

/// The choices that, with the input files, repeat a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub reading: Reading,
    pub targets: Targets,
    /// A column, or [`FILE_COLUMN`], each of whose values has polarities of its own. Without it,
    /// each target has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub polarity_by: Option<String>,
    pub method: Method,
    /// `None` detects the language post by post.
    pub language: Option<LanguageCode>,
    /// An entry needs a probability above this for its polarity (Chen's τ).
    pub tau: f32,
    /// An entry needs probability × posts / words of at least this (Chen's σ).
    pub sigma: f32,
    pub lexicons: LexiconUse,
    /// People and titles, beyond those found automatically, that carry no sentiment.
    pub names: Vec<String>,
    /// A later correction of an entry replaces an earlier one.
    pub corrections: Vec<Correction>,
    /// A post that any of these leaves out is neither learned from nor counted.
    pub rules: Vec<Rule>,
    pub findings: FindingsSettings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            reading: Reading::default(),
            targets: Targets::default(),
            polarity_by: None,
            method: Method::default(),
            language: None,
            tau: 0.6,
            sigma: 0.6,
            lexicons: LexiconUse::default(),
            names: Vec::new(),
            corrections: Vec::new(),
            rules: Vec::new(),
            findings: FindingsSettings::default(),
        }
    }
}

impl Settings {
    /// Settings that were stored at format `version`, with the meaning that they had then.
    pub fn stored_at(mut self, version: u32) -> Self {
        // A label is of a text in its place, so the files must give the posts that they gave then.
        let sample = &self.findings.sample;
        let has_labels = !(sample.labels.is_empty() && sample.second_labels.is_empty());
        if has_labels && version < Reading::VERSION {
            self.reading.as_version.get_or_insert(version);
        }
        self
    }
}

/// Overrides for what the readers otherwise find by themselves. For any column but the text, an
/// empty name means that there is none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Reading {
    pub text_column: Option<String>,
    /// Further parts of each post, which follow `text_column`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub more_text_columns: Vec<String>,
    /// Each text column gives a post of its own, and the column `question` says which.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub separate_texts: bool,
    /// Files are read as at this earlier format version, which keeps its labels on their posts.
    #[serde(alias = "finds_one_text", deserialize_with = "version_or_flag")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub as_version: Option<u32>,
    pub id_column: Option<String>,
    /// The column that says where a post came from, such as its film or its site.
    pub source_column: Option<String>,
    pub time_column: Option<String>,
    pub author_column: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating_column: Option<String>,
    /// A workbook's sheet, by its name or its number from 1.
    pub sheet: Option<String>,
    /// A label of the WHATWG Encoding Standard, such as `windows-1252` or `euc-kr`.
    pub encoding: Option<String>,
    /// How to read 01/02/2024 where no other date in the file settles it.
    pub date_order: Option<DateOrder>,
    /// Choices for one file, by its name or the end of its path. They come before those above.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub files: BTreeMap<String, Reading>,
}

/// Version 2 had a flag that stood for version 1.
fn version_or_flag<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Option<u32>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Stored {
        Flag(bool),
        Version(Option<u32>),
    }
    Ok(match Stored::deserialize(from)? {
        Stored::Flag(is_set) => is_set.then_some(1),
        Stored::Version(version) => version,
    })
}

impl Reading {
    /// The format version from which files give the posts that they give now.
    const VERSION: u32 = 3;

    /// Whether to read what was first read at format `version`.
    pub fn is_since(&self, version: u32) -> bool {
        self.as_version.is_none_or(|own| own >= version)
    }

    pub fn text_columns(&self) -> impl Iterator<Item = &String> {
        self.text_column.iter().chain(&self.more_text_columns)
    }

    /// With no names, the text is found automatically.
    pub fn set_text_columns(&mut self, names: impl IntoIterator<Item = String>) {
        let mut names = names.into_iter();
        self.text_column = names.next();
        self.more_text_columns = names.collect();
    }

    /// These choices, and those of `others` for whatever these leave open.
    pub fn over(&self, others: &Self) -> Self {
        let first = |own: &Option<String>, other: &Option<String>| own.clone().or(other.clone());
        let texts = if self.text_columns().next().is_some() { self } else { others };
        let mut files = others.files.clone();
        for (name, own) in &self.files {
            let file = files.entry(name.clone()).or_default();
            *file = own.over(file);
        }
        Self {
            text_column: texts.text_column.clone(),
            more_text_columns: texts.more_text_columns.clone(),
            separate_texts: self.separate_texts || others.separate_texts,
            as_version: self.as_version.or(others.as_version),
            id_column: first(&self.id_column, &others.id_column),
            source_column: first(&self.source_column, &others.source_column),
            time_column: first(&self.time_column, &others.time_column),
            author_column: first(&self.author_column, &others.author_column),
            rating_column: first(&self.rating_column, &others.rating_column),
            sheet: first(&self.sheet, &others.sheet),
            encoding: first(&self.encoding, &others.encoding),
            date_order: self.date_order.or(others.date_order),
            files,
        }
    }

    /// The key in `files` that is the longest end of `path`.
    pub fn key_of(&self, path: &str) -> Option<&str> {
        let starts = path.match_indices(['/', '\\']).map(|(at, _)| at + 1);
        let mut ends = [0].into_iter().chain(starts).map(|start| &path[start..]);
        ends.find_map(|end| Some(self.files.get_key_value(end)?.0.as_str()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
    /// For years of two digits: 24.03.05.
    YearFirst,
}

/// What the posts are about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Targets {
    /// Each whole post is about its own subject.
    #[default]
    WholePost,
    /// Only posts that name one of these are judged.
    Named(Vec<Target>),
    /// This column gives each post's target.
    Column(String),
}

/// A name matches in any letter case, with or without spaces, `@` or `#`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    pub name: String,
    #[serde(default)]
    pub aliases: Vec<String>,
}

impl Target {
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), aliases: Vec::new() }
    }
}

/// How polarities are learned; `docs/methods.md` explains each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    #[default]
    Anchored,
    /// The default's prior with nothing learned from the corpus.
    Prior,
    ComConst,
    ComGelex,
    Expansion,
    Lookup,
    Prop,
}

impl Method {
    pub const ALL: &[Self] = &[
        Self::Anchored,
        Self::Prior,
        Self::ComConst,
        Self::ComGelex,
        Self::Expansion,
        Self::Lookup,
        Self::Prop,
    ];

    /// The name on the command line and in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Anchored => "anchored",
            Self::Prior => "prior",
            Self::ComConst => "com-const",
            Self::ComGelex => "com-gelex",
            Self::Expansion => "expansion",
            Self::Lookup => "lookup",
            Self::Prop => "prop",
        }
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Anchored => "Chen's networks, anchored to a built-in dictionary (recommended)",
            Self::Prior => "The built-in dictionary alone, with nothing learned",
            Self::ComConst => "Chen et al. 2012, starting from 0.5",
            Self::ComGelex => "Chen et al. 2012, starting from a general lexicon",
            Self::Expansion => "Lee et al. 2013: seeds expanded along dependencies",
            Self::Lookup => "A baseline: each word near the target has its listed polarity",
            Self::Prop => "A baseline: double propagation from the seeds (Qiu et al. 2009)",
        }
    }
}

/// What the lexicons that a user brings do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LexiconUse {
    /// They take the place of the built-in lexicon, instead of adding to it.
    pub replace_built_in: bool,
    /// Their entries are fixed seeds, instead of priors that the corpus may move.
    pub as_seeds: bool,
}

/// The user's own ruling on an expression, whether or not the lexicon holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correction {
    pub expression: String,
    /// `None` removes the expression.
    pub polarity: Option<Polarity>,
    /// The normal form of the entry that it names. An analysis fills this in, since a spelling
    /// alone may not tell: "wasting my time" is "waste _ time".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entry: Option<String>,
    /// The one target that it is for, or the one value of [`Settings::polarity_by`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
}

impl Correction {
    pub fn new(expression: impl Into<String>, polarity: Option<Polarity>) -> Self {
        Self { expression: expression.into(), polarity, entry: None, target: None }
    }

    /// Only the default method and its prior heed such a correction.
    pub fn for_target(self, target: impl Into<String>) -> Self {
        Self { target: Some(target.into()), ..self }
    }

    /// The entry's normal form, or the expression until that is known.
    pub fn form(&self) -> &str {
        self.entry.as_deref().unwrap_or(&self.expression)
    }
}
