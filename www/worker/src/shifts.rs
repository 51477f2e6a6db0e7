//! Lists shifted expressions, and takes in the Korean dictionary.

use std::io::Read;

use sentiloom::KoreanDictionary;
use sentiloom_protocol::{
    ListShifted, ListShifters, LoadKorean, NeedsKorean, Page, ShiftedRow, Shifters,
};

use crate::session::{Answer, Session};
use crate::{blob, excerpt, posts};

/// The evidence panel has the rest.
const EXAMPLES: usize = 2;

pub fn needs_korean(session: &mut Session, NeedsKorean(language): NeedsKorean) -> Answer<bool> {
    Ok(session.resources.korean.is_missing_for(&session.loaded.corpus, language))
}

pub fn load_korean(session: &mut Session, LoadKorean(file): LoadKorean) -> Answer<()> {
    let mut packed = Vec::new();
    blob::reader(file.blob.clone(), |_| ()).read_to_end(&mut packed)?;
    session.resources.korean = KoreanDictionary::unpack(&packed)?;
    session.korean_file = Some(file);
    Ok(())
}

pub fn list(session: &mut Session, call: ListShifted) -> Answer<Page<ShiftedRow>> {
    let (corpus, analysis) = (&session.loaded.corpus, session.analysis()?);
    let mut all = analysis.shifted();
    all.retain(|shifted| shifted.seed_polarity.is_some() || !call.polar_seeds_only);
    Ok(Page::of(&all, call.window, |shifted| {
        let example = |&post| {
            posts::row(
                corpus,
                analysis,
                post,
                &analysis.verdict(post),
                &[shifted.entry],
                excerpt::SHORT,
            )
        };
        ShiftedRow {
            entry: analysis.lexicon[shifted.entry].clone(),
            seed: shifted.seed.clone(),
            seed_polarity: shifted.seed_polarity,
            examples: shifted.examples.iter().take(EXAMPLES).map(example).collect(),
        }
    }))
}

pub fn shifters(session: &mut Session, _: ListShifters) -> Answer<Shifters> {
    Ok(session.analysis()?.shifters())
}
