//! Trains the English tagger and parser and prints their accuracy: see `cargo xtask english-syntax`.

use std::{
    env,
    fs::{self, File},
    io::read_to_string,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use flate2::read::GzDecoder;
use sentiloom::english_syntax::{Accuracy, Treebank, WordLists, train};

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [treebanks, wordnet, spellings] = &arguments[..] else {
        bail!("expected the treebanks' folder, WordNet's folder and a list of spellings");
    };
    let treebank = |name: &str| {
        let path = treebanks.join(format!("{name}.conllu.gz"));
        let text = File::open(&path).and_then(|file| read_to_string(GzDecoder::new(file)));
        Treebank::read(&text.with_context(|| unreadable(&path))?).with_context(|| unreadable(&path))
    };
    let read = |path: &Path| fs::read_to_string(path).with_context(|| unreadable(path));

    let mut lists = WordLists {
        sense_counts: read(&wordnet.join("cntlist.rev"))?,
        spellings: read(spellings)?,
        ..WordLists::default()
    };
    for (at, part) in WordLists::PARTS.iter().enumerate() {
        lists.synsets[at] = read(&wordnet.join(format!("data.{part}")))?;
        lists.exceptions[at] = read(&wordnet.join(format!("{part}.exc")))?;
    }
    let trained = train(&[treebank("en_ewt-train")?, treebank("en_gum")?], &lists);

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/english/syntax");
    for (name, bytes) in trained.files() {
        fs::write(folder.join(name), bytes)?;
    }
    println!("| Treebank | {} |", Accuracy::HEADINGS);
    for name in ["en_ewt-dev", "en_ewt-test", "en_tweebank-test"] {
        let [as_it_is, bare] = trained.accuracy(&treebank(name)?);
        println!("| {name} | {as_it_is} |\n| {name}, bare | {bare} |");
    }
    Ok(())
}

fn unreadable(path: &Path) -> String {
    format!("cannot read {}", path.display())
}
