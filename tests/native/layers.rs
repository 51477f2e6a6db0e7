//! Imports point only down the engine's layers. Unit tests may drive their layer from above.

use std::collections::BTreeMap;
use std::path::Path;

use walkdir::WalkDir;

/// The lowest first.
const LAYERS: [&str; 10] = [
    "base", "language", "ingest", "reading", "stages", "methods", "study", "query", "output",
    "options",
];

/// A source file without its comments and its tests.
fn code(source: &str) -> String {
    let before_tests = source.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    before_tests.lines().filter_map(|line| line.split("//").next()).collect::<Vec<_>>().join("\n")
}

/// The paths in the tree that `text` starts with, and what follows it. `a::{b, c as d}` holds
/// `[a, b]` and `[a, c, d]`.
fn paths(text: &str) -> (Vec<Vec<&str>>, &str) {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        let mut all = Vec::new();
        loop {
            let (more, after) = paths(rest);
            all.extend(more);
            match after.trim_start().strip_prefix(',') {
                Some(next) => rest = next,
                None => return (all, after.trim_start().strip_prefix('}').unwrap_or(after)),
            }
        }
    }
    let is_name = |it: char| it.is_alphanumeric() || matches!(it, '_' | '*');
    let (name, rest) = text.split_at(text.find(|it| !is_name(it)).unwrap_or(text.len()));
    match rest.strip_prefix("::").or(rest.strip_prefix(" as ")) {
        _ if name.is_empty() => (Vec::new(), rest),
        None => (vec![vec![name]], rest),
        Some(rest) => {
            let (tails, rest) = paths(rest);
            let tails = if tails.is_empty() { vec![Vec::new()] } else { tails };
            (tails.into_iter().map(|tail| [vec![name], tail].concat()).collect(), rest)
        }
    }
}

/// The layer of each name at the crate's root: the layers, and what `lib.rs` re-exports from them.
fn root_names(lib: &str) -> BTreeMap<&str, usize> {
    let mut names: BTreeMap<&str, usize> = LAYERS.into_iter().zip(0..).collect();
    for (at, lead) in lib.match_indices("pub use ") {
        // An indented one is in an inline module, and goes by that module's name.
        let module = lib[..at].rsplit("pub mod ").next().filter(|_| lib[..at].ends_with(' '));
        let module = module.and_then(|rest| rest.split(' ').next());
        for path in paths(&lib[at + lead.len()..]).0 {
            let layer = path.iter().find_map(|part| LAYERS.iter().position(|it| it == part));
            let highest = names.entry(module.unwrap_or(path[path.len() - 1])).or_default();
            *highest = layer.expect("a re-export names its layer").max(*highest);
        }
    }
    names
}

/// The paths in `source` that lead above `layer`, or to a name of unknown layer. It is `depth`
/// modules below the root.
fn upward(source: &str, layer: usize, depth: usize, names: &BTreeMap<&str, usize>) -> Vec<String> {
    let (code, root) = (code(source), "super::".repeat(depth));
    let starts = code.match_indices("crate::").chain(code.match_indices(&root));
    let from_root = starts.flat_map(|(at, lead)| paths(&code[at + lead.len()..]).0);
    let points_up = |path: &Vec<&str>| names.get(path[0]).is_none_or(|&other| other > layer);
    from_root.filter(points_up).map(|path| path.join("::")).collect()
}

#[test]
fn no_import_points_up() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = code(include_str!("../../src/lib.rs"));
    let (names, mut found) = (root_names(&lib), Vec::new());
    for entry in WalkDir::new(&src).sort_by_file_name() {
        let file = entry.unwrap().into_path();
        let place = file.strip_prefix(&src).unwrap();
        let is_exempt = ["bin", "lib.rs"].iter().any(|it| place.starts_with(it));
        if is_exempt || place.ends_with("tests.rs") || file.extension().is_none_or(|it| it != "rs")
        {
            continue;
        }
        let layer = LAYERS.iter().position(|layer| place.starts_with(layer));
        let layer = layer.unwrap_or_else(|| panic!("{} is in no layer", place.display()));
        let depth = place.components().count() - usize::from(place.ends_with("mod.rs"));
        let source = std::fs::read_to_string(&file).unwrap().replace('\r', "");
        let paths = upward(&source, layer, depth, &names);
        found.extend(paths.iter().map(|path| format!("{} uses {path}", place.display())));
    }
    assert!(found.is_empty(), "These point up:\n{}", found.join("\n"));
}

#[test]
fn an_upward_import_is_seen_however_it_is_written() {
    let lib = "pub use {base::Corpus, study::{job::Job as Work, Study}};\n\
               pub mod lexicon {\n    pub use crate::stages::lexicon::Lexicon;\n}";
    let names = root_names(lib);
    let in_reading = |source| upward(source, 3, 2, &names);
    assert_eq!(in_reading("use crate::{Corpus, base::view, Work};"), ["Work"]);
    assert_eq!(in_reading("fn f(_: &crate::study::Study) {}"), ["study::Study"]);
    assert_eq!(in_reading("use super::super::lexicon::Lexicon;"), ["lexicon::Lexicon"]);
    assert_eq!(in_reading("use crate::*;"), ["*"]);
    assert!(in_reading("/// See [`crate::Study`].\nuse super::Tokens;").is_empty());
}
