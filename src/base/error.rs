//! Why an analysis cannot run. Each message names the cause and the next step.

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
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
    #[error(transparent)]
    Rule(#[from] crate::query::findings::FindingsError),

    #[error(
        "This text is in Korean, whose dictionary is not loaded. Analyze a file with Korean posts first."
    )]
    NeedsKoreanDictionary,
    #[error(
        "The Korean dictionary is damaged or of another version. Reload the page and run again."
    )]
    DamagedKoreanDictionary,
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
