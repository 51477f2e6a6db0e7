//! Trains the English tagger and parser.

use std::path::PathBuf;

use anyhow::Result;

use crate::shell::{Run, command};

#[derive(clap::Args)]
pub struct Options {
    /// The folder of en_ewt-{train,dev,test}, en_gum and en_tweebank-test, each a .conllu.gz
    #[arg(long, default_value = "../shared/data/treebanks")]
    treebanks: PathBuf,
    /// WordNet 3.0's database (Debian's wordnet-base)
    #[arg(long, default_value = "/usr/share/wordnet")]
    wordnet: PathBuf,
    /// SCOWL's word list (Debian's wamerican)
    #[arg(long, default_value = "/usr/share/dict/american-english")]
    spellings: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    command("cargo")
        .args(["run", "--release", "--features", "train", "--example", "english_syntax", "--"])
        .args([&options.treebanks, &options.wordnet, &options.spellings])
        .run()
}
