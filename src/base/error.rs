//! Why an analysis cannot run. Each message names the cause and the next step.

use crate::base::view::Theme;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    NothingRead(#[from] NothingRead),
    #[error("There is no result yet. Analyze the posts first.")]
    NoResult,
    #[error("There are no posts to analyze. Choose a file that holds some text.")]
    NoPosts,
    #[error(
        "There is no column “{name}” to take the target from. {}",
        choose("Choose one of", columns, "Name a target instead.")
    )]
    NoTargetColumn { name: String, columns: Vec<String> },
    #[error(
        "The target “{0}” has no letter or digit to look for. Give its name as posts write it."
    )]
    BlankTarget(String),
    #[error(
        "No post mentions {}. Check the spelling, or leave the target out to judge whole posts.{}",
        quoted(names).join(" or "),
        choose(" The posts do mention", frequent, "")
    )]
    TargetNotMentioned { names: Vec<String>, frequent: Vec<String> },
    #[error("A shard is damaged or out of order. Hand each one over whole, in the order given.")]
    BadShard,
    #[error("Post {0} is over 16 MB long. Cut it into shorter posts.")]
    PostTooLong(String),
    #[error("{name} must be {range}, not {value}.")]
    BadThreshold { name: &'static str, range: &'static str, value: f32 },
    #[error(
        "The published method pairs every phrase with every other nearby, which here makes over {0} million relations. \
         Use the default method, name a target, or take fewer posts."
    )]
    TooManyRelations(u32),
    #[error(
        "Left out: here it would make about {0} million relations, which take minutes to solve. \
         To wait for it, name it with --methods on the command line."
    )]
    TooSlow(u32),
    #[error(transparent)]
    Rule(#[from] FindingsError),

    #[error(
        "This text is in Korean, whose dictionary is not loaded. Analyze a file with Korean posts first."
    )]
    NeedsKoreanDictionary,
    #[error("The Korean dictionary is damaged or of another version. Download it again.")]
    DamagedKoreanDictionary,
}

/// The files cannot be analyzed. The message names each file's cause and next step.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct NothingRead(pub(crate) String);

/// A rule, a grouping or a table of labels does not suit the posts.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FindingsError {
    #[error("There is no column “{name}” to go by. Besides the id and the text, the columns are: {}.", if columns.is_empty() { "none".into() } else { columns.join(", ") })]
    NoColumn { name: String, columns: Vec<String> },
    #[error("No post has a date. Choose the column that holds them, or do without dates.")]
    NoDates,
    #[error("No post has an author. Choose the column that holds them, or do without authors.")]
    NoAuthors,
    #[error("“{0}” is not a day. Write it as 2024-01-31.")]
    NotADay(String),
    #[error("That would leave no post to count. Choose rules that leave some.")]
    NothingLeft,
    #[error("“{0}” is not a date. Write it as 2024, 2024-01, 2024-01-31 or 2024-01-31 21:00.")]
    NotADate(String),
    #[error("“{0}” is not a known time zone. Write it as America/New_York or +03:00.")]
    NoZone(String),
    #[error("No post has a rating. Choose the column that holds them, or do without ratings.")]
    NoRatings,
    #[error("The lexicon has no entry “{0}”. Give its normal form, as lexicon.csv has it.")]
    NoEntry(String),
    #[error(
        "There is no {what} “{name}”. {}",
        choose("Choose one such as", some, "These posts have none.")
    )]
    NotAmong { what: &'static str, name: String, some: Vec<String> },
    #[error("There are {0} themes, and {most} is the most. Merge or delete some.", most = Theme::MOST)]
    TooManyThemes(usize),
    #[error("{0}")]
    BadLabels(String),
}

impl FindingsError {
    pub(crate) fn not_among(what: &'static str, name: &str, known: &[String]) -> Self {
        const MOST_NAMED: usize = 12;
        let some = known.iter().take(MOST_NAMED).cloned().collect();
        Self::NotAmong { what, name: name.to_owned(), some }
    }
}

fn quoted(names: &[String]) -> Vec<String> {
    names.iter().map(|name| format!("“{name}”")).collect()
}

fn choose(lead: &str, options: &[String], otherwise: &str) -> String {
    if options.is_empty() {
        otherwise.to_owned()
    } else {
        format!("{lead} {}.", quoted(options).join(", "))
    }
}
