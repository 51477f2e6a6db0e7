//! Tells a newer version of a file by its posts, whatever it is called.

use std::collections::{BTreeMap, BTreeSet};

use sentiloom_protocol::FindSuperseded;

use crate::session::{Answer, Session};

/// A newer version may have lost a few posts to deletion.
const LEAST_PERCENT: u32 = 80;
/// So few short reviews may be alike by chance.
const FEWEST_POSTS: u32 = 10;

pub fn superseded(
    session: &mut Session,
    FindSuperseded(added): FindSuperseded,
) -> Answer<Vec<String>> {
    let loaded = session.study.loaded();
    let corpus = &loaded.corpus;
    // A post goes by the member of a zip, and the user by the zip.
    let files: BTreeMap<String, &String> =
        loaded.receipts.iter().map(|it| (it.name(), &it.file)).collect();
    let posts = || {
        corpus.posts().filter_map(|post| Some((*files.get(corpus.file(post))?, corpus.text(post))))
    };
    let new: BTreeSet<&str> =
        posts().filter(|(file, _)| added.contains(file)).map(|(_, text)| text).collect();
    let mut counts: BTreeMap<&String, [u32; 2]> = BTreeMap::new();
    for (file, text) in posts().filter(|(file, _)| !added.contains(file)) {
        let [again, all] = counts.entry(file).or_default();
        (*again, *all) = (*again + u32::from(new.contains(text)), *all + 1);
    }
    counts
        .retain(|_, &mut [again, all]| again >= FEWEST_POSTS && 100 * again >= LEAST_PERCENT * all);
    Ok(counts.into_keys().cloned().collect())
}
