//! The files that a result can be written to.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Export {
    PostsCsv,
    PostsXlsx,
    PostsJsonl,
    Opinions,
    LexiconCsv,
    LexiconXlsx,
    LexiconJson,
    LexiconByTarget,
    Vader,
    OrangePositive,
    OrangeNegative,
    Quanteda,
    Shifted,
    Shifters,
    Gexf,
    Graphml,
    FindingsXlsx,
    FindingsCsv,
    FindingsJson,
    Accuracy,
    Sample,
    SecondSample,
    Html,
    HtmlWithPosts,
    Methods,
    Settings,
    Report,
    Project,
    Model,
}

/// How to offer an export.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExportInfo {
    /// Also its name on the command line.
    pub file_name: &'static str,
    /// The heading that it is listed under.
    pub group: &'static str,
    pub title: &'static str,
    /// What it is for, and what it cannot carry.
    pub note: &'static str,
}

/// What an export gives away of the posts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    /// Words, phrases and counts.
    NoPosts,
    /// Those that a rule, a warning or a list of copies or authors goes by.
    SomeNames,
    Posts,
}

impl Holds {
    pub fn describe(self) -> &'static str {
        match self {
            Self::NoPosts => "Holds no posts or authors.",
            Self::SomeNames => "May quote a post or name an author.",
            Self::Posts => "Holds posts.",
        }
    }
}

impl Export {
    /// Group by group.
    pub const ALL: &[Self] = &[
        Self::PostsCsv,
        Self::PostsXlsx,
        Self::PostsJsonl,
        Self::Opinions,
        Self::LexiconCsv,
        Self::LexiconXlsx,
        Self::LexiconJson,
        Self::LexiconByTarget,
        Self::Vader,
        Self::OrangePositive,
        Self::OrangeNegative,
        Self::Quanteda,
        Self::Shifted,
        Self::Shifters,
        Self::Gexf,
        Self::Graphml,
        Self::FindingsXlsx,
        Self::FindingsCsv,
        Self::FindingsJson,
        Self::Accuracy,
        Self::Sample,
        Self::SecondSample,
        Self::Html,
        Self::HtmlWithPosts,
        Self::Methods,
        Self::Settings,
        Self::Report,
        Self::Project,
        Self::Model,
    ];

    pub fn info(self) -> ExportInfo {
        const ORANGE: &str = "Single words only: no phrases, cues or strengths.";
        let (group, title, file_name, note) = match self {
            Self::PostsCsv => (
                "Posts",
                "CSV",
                "posts.csv",
                "Your columns and the verdicts. Text that starts like a formula (@, =, +, -) gets an apostrophe. Excel rounds long ids in any CSV.",
            ),
            Self::PostsXlsx => {
                ("Posts", "Excel", "posts.xlsx", "The same, with exact ids and texts.")
            }
            Self::PostsJsonl => (
                "Posts",
                "JSON lines",
                "posts.jsonl",
                "The same, with the entry and the features of each expression.",
            ),
            Self::Opinions => (
                "Posts",
                "Opinions",
                "opinions.csv",
                "A row for each post, target, feature and expression, with its theme.",
            ),
            Self::LexiconCsv => {
                ("Lexicon", "CSV", "lexicon.csv", "A row for each entry. Loads back as a lexicon.")
            }
            Self::LexiconXlsx => ("Lexicon", "Excel", "lexicon.xlsx", "The same."),
            Self::LexiconJson => ("Lexicon", "JSON", "lexicon.json", "The same."),
            Self::LexiconByTarget => (
                "Lexicon",
                "By target",
                "lexicon-by-target.csv",
                "Each entry's polarity for each target, with its interval.",
            ),
            Self::Vader => {
                ("Lexicon", "VADER", "vader.txt", "Single words from −4 to 4: no phrases or cues.")
            }
            Self::OrangePositive => ("Lexicon", "Orange, positive", "orange-positive.txt", ORANGE),
            Self::OrangeNegative => ("Lexicon", "Orange, negative", "orange-negative.txt", ORANGE),
            Self::Quanteda => (
                "Lexicon",
                "quanteda",
                "quanteda.yml",
                "Words and phrases: no cues, strengths, or spellings with * or ?.",
            ),
            Self::Shifted => (
                "Lexicon",
                "Shifted expressions",
                "shifted.csv",
                "Entries whose polarity differs from their seed's, with examples.",
            ),
            Self::Shifters => (
                "Lexicon",
                "Shifters and intensifiers",
                "shifters.csv",
                "Constructions that reverse or stress any word.",
            ),
            Self::Gexf => ("Networks", "GEXF", "networks.gexf", "Both networks, for Gephi."),
            Self::Graphml => (
                "Networks",
                "GraphML",
                "networks.graphml",
                "Both networks, for networkx, igraph or Cytoscape.",
            ),
            Self::FindingsXlsx => (
                "Findings",
                "Excel",
                "findings.xlsx",
                "Shares with intervals, themes with their costs and quotations, distinctive expressions, rules and corrected shares.",
            ),
            Self::FindingsCsv => {
                ("Findings", "CSV", "findings.csv", "The shares alone, a row for each.")
            }
            Self::FindingsJson => {
                ("Findings", "JSON", "findings.json", "All that the workbook holds.")
            }
            Self::Sample => (
                "Findings",
                "Sample to label",
                "sample.csv",
                "Random posts without our verdicts. Fill in its labels and load it back.",
            ),
            Self::SecondSample => (
                "Findings",
                "Sample for a second coder",
                "second-sample.csv",
                "The same posts, without your labels.",
            ),
            Self::Accuracy => (
                "Findings",
                "Accuracy",
                "accuracy.csv",
                "Corrected shares, agreement and kappa by target, once there are labels.",
            ),
            Self::Model => (
                "To use again",
                "Model",
                "model.json",
                "What was learned, to judge new posts with `sentiloom classify`.",
            ),
            Self::Project => (
                "To use again",
                "Project file",
                "project.sentiloom",
                "All posts and columns, lexicons, settings and edits, for the page or the command line.",
            ),
            Self::Html => (
                "To show",
                "HTML report",
                "report.html",
                "One page with the answer in short, what changed, the lexicon and both networks.",
            ),
            Self::HtmlWithPosts => (
                "To show",
                "HTML report with posts",
                "report-with-posts.html",
                "The same, and it quotes example posts as they were written.",
            ),
            Self::Methods => (
                "For a paper",
                "Methods paragraph",
                "methods.txt",
                "The version, settings and counts in prose, with references.",
            ),
            Self::Settings => (
                "For a paper",
                "Settings",
                "settings.json",
                "With the same files, repeats this run.",
            ),
            Self::Report => (
                "For a paper",
                "Run report",
                "report.json",
                "Settings, input hashes, rows read and skipped, and how the solver ended.",
            ),
        };
        ExportInfo { file_name, group, title, note }
    }

    /// Whether it is of a scope's posts alone. The others are of the whole result.
    pub fn follows_scope(self) -> bool {
        use Export::*;
        matches!(self.info().group, "Posts" | "Findings")
            || matches!(self, Html | HtmlWithPosts)
            || self.is_of_entries()
    }

    /// Whether it lists the lexicon's entries, and no post.
    pub fn is_of_entries(self) -> bool {
        matches!(self.info().group, "Lexicon" | "Networks")
            && !matches!(self, Self::Shifted | Self::Shifters)
    }

    pub fn holds(self) -> Holds {
        use Export::*;
        match self {
            PostsCsv | PostsXlsx | PostsJsonl | Opinions | FindingsXlsx | FindingsJson
            | Shifted | Sample | SecondSample | HtmlWithPosts | Project => Holds::Posts,
            FindingsCsv | Accuracy | Methods | Settings | Report => Holds::SomeNames,
            LexiconCsv | LexiconXlsx | LexiconJson | LexiconByTarget | Vader | OrangePositive
            | OrangeNegative | Quanteda | Shifters | Gexf | Graphml | Html | Model => {
                Holds::NoPosts
            }
        }
    }

    /// Its `note`, and what it gives away.
    pub fn describe(self) -> String {
        format!("{} {}", self.info().note, self.holds().describe())
    }

    pub fn media_type(self) -> &'static str {
        match self.info().file_name.rsplit('.').next() {
            Some("csv") => "text/csv;charset=utf-8",
            Some("xlsx") => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
            Some("html") => "text/html;charset=utf-8",
            Some("json") => "application/json",
            Some("txt") => "text/plain;charset=utf-8",
            // With a type that it knows under another extension, a browser renames the file.
            _ => "application/octet-stream",
        }
    }
}
