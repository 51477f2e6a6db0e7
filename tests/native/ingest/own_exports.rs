//! What Sentiloom writes, it reads back.

use sentiloom::export::{self, Run};
use sentiloom::view::Export;
use sentiloom::{Analysis, Resources, Settings};

use super::formats::Format;
use super::*;

fn analyzed() -> (Loaded, Analysis) {
    let mut posts = formats::posts(300, 3);
    posts[..40].iter_mut().for_each(|post| post.text.insert_str(0, "-_- "));
    let loaded = read(Format::Csv.write(&posts));
    let (settings, resources) = (Settings::default(), Resources::default());
    let analysis = sentiloom::analyze(&loaded.corpus, &settings, &resources, &mut |_| {}).unwrap();
    (loaded, analysis)
}

fn exported(export: Export, loaded: &Loaded, analysis: &Analysis) -> Loaded {
    let mut bytes = Vec::new();
    export::write(export, Run::new(loaded, analysis), &mut bytes).unwrap();
    read(bytes)
}

#[test]
fn a_lexicon_loads_back_unchanged() {
    let (loaded, analysis) = analyzed();
    let entries = analysis.lexicon.entries();
    assert!(entries.len() > 5);
    for export in [Export::LexiconCsv, Export::LexiconXlsx, Export::LexiconJson] {
        let back = exported(export, &loaded, &analysis);
        assert_eq!(back.lexicons[0].entries.len(), entries.len(), "{export:?}");
        for ((word, value), entry) in back.lexicons[0].entries.iter().zip(entries) {
            assert_eq!(*word, entry.expression, "{export:?}");
            assert!((value - (2.0 * entry.probability - 1.0)).abs() < 1e-3, "{export:?} {word}");
        }
    }
}

#[test]
fn posts_load_back_unchanged() {
    let (loaded, analysis) = analyzed();
    for export in [Export::PostsCsv, Export::PostsXlsx, Export::PostsJsonl] {
        let back = exported(export, &loaded, &analysis);
        assert_eq!((ids(&back), texts(&back)), (ids(&loaded), texts(&loaded)), "{export:?}");
    }
}
