//! Finds the nouns by which a corpus calls its targets as a whole: "app", "movie", "place".

use crate::language::syntax::Tag;
use crate::language::{Flags, Meaning, Sense, StemId, Token};
use crate::reading::Tokens;

/// Enough to show how the commonest nouns are used.
const MOST_TOKENS: usize = 400_000;
const FEWEST_CALLS: u32 = 3;
/// The least share of a noun's uses that call the whole, and of the calls of the commonest such
/// noun. The rarer of two, "flick" beside "movie", has to be plainer.
const BARS: [(f32, f32); 2] = [(0.055, 1.0 / 12.0), (0.18, 1.0 / 35.0)];
/// A noun with this many uses, and three times those of any other, is what all posts are about.
const FEWEST_TO_LEAD: u32 = 100;
const MOST_NAMES: usize = 50;
/// The least share of a noun's uses that stand before a whole, and of the wholes' uses.
const QUALIFIES: (f32, f32) = (0.12, 0.03);
const FEWEST_TO_QUALIFY: u32 = 30;
const MOST_QUALIFIERS: usize = 2;
/// A noun this like a whole in meaning is one too, if it is ever so used: "film" beside "movie".
const SYNONYM: f32 = 0.78;

#[derive(Clone, Copy, Default)]
struct Counts {
    uses: u32,
    /// As in "this app".
    calls: u32,
    /// The targets' names that hold it.
    names: usize,
    first: Option<Token>,
}

pub(super) fn of(tokens: &Tokens, is_topical: &[bool], targets: &[String]) -> Vec<StemId> {
    let vocabulary = &tokens.vocabulary;
    let mut by_stem = vec![Counts::default(); vocabulary.stem_count()];
    for post in tokens.spread(MOST_TOKENS).map(|document| tokens.of(document)) {
        for (at, token) in post.iter().enumerate() {
            if token.tag == Tag::Noun
                && is_topical[token.word.index()]
                && !token.is(Flags::SILENT)
                && !vocabulary[token].sense.is_some_and(|sense| sense.opinion || sense.value < 0.0)
            {
                let counts = &mut by_stem[vocabulary.stem(token.word).0 as usize];
                counts.uses += 1;
                counts.first.get_or_insert(*token);
                counts.calls +=
                    u32::from(tokens.language_of(token).calls_the_whole(post, at, vocabulary));
            }
        }
    }
    let targets = &targets[..targets.len().min(MOST_NAMES)];
    let names =
        targets.iter().filter_map(|it| tokens.languages.read_phrase(it, Sense::opinion(0.0)));
    for (code, name) in names {
        let stems = name.stems.iter().filter_map(|stem| vocabulary.find_stem(code, stem));
        stems.for_each(|stem| by_stem[stem.0 as usize].names += 1);
    }

    let most_calls = by_stem.iter().map(|it| it.calls).max().unwrap_or(0) as f32;
    let is_whole = |&Counts { uses, calls, names, .. }: &Counts| {
        let passes = |&(of_uses, of_most): &(f32, f32)| {
            calls as f32 >= f32::max(of_uses * uses as f32, of_most * most_calls)
        };
        let leads = || {
            uses >= FEWEST_TO_LEAD && by_stem.iter().filter(|it| 3 * it.uses > uses).count() == 1
        };
        let is_in_names = names > 1 && 2 * names >= targets.len();
        is_in_names || calls >= FEWEST_CALLS && (BARS.iter().any(passes) || leads())
    };
    let stems = (0..).map(StemId).zip(&by_stem);
    let mut wholes: Vec<StemId> =
        stems.filter(|(_, counts)| is_whole(counts)).map(|(stem, _)| stem).collect();
    wholes.extend(synonyms(tokens, &wholes, &by_stem));
    wholes.extend(qualifiers(tokens, &wholes, &by_stem));
    wholes
}

fn synonyms(tokens: &Tokens, wholes: &[StemId], by_stem: &[Counts]) -> Vec<StemId> {
    let meaning = |counts: &Counts| {
        let token = counts.first.filter(|_| counts.calls > 0)?;
        let language = tokens.language_of(&token);
        language.meaning(&language.stem(tokens.vocabulary.form(token.word)))
    };
    let known: Vec<Meaning> =
        wholes.iter().filter_map(|stem| meaning(&by_stem[stem.0 as usize])).collect();
    let is_synonym = |(stem, counts): &(StemId, &Counts)| {
        !wholes.contains(stem)
            && meaning(counts)
                .is_some_and(|own| known.iter().any(|it| it.likeness(&own) >= SYNONYM))
    };
    (0..).map(StemId).zip(by_stem).filter(is_synonym).map(|it| it.0).collect()
}

/// The nouns that mostly say which kind of whole it is: "mobile banking app".
fn qualifiers(tokens: &Tokens, wholes: &[StemId], by_stem: &[Counts]) -> Vec<StemId> {
    let stem = |token: &Token| tokens.vocabulary.stem(token.word);
    let (mut leading, mut all) = (vec![0; by_stem.len()], 0);
    for post in tokens.spread(MOST_TOKENS).map(|document| tokens.of(document)) {
        for at in (0..post.len()).filter(|&at| wholes.contains(&stem(&post[at]))) {
            all += 1;
            let before = post[..at].iter().rev().take(MOST_QUALIFIERS);
            let before = before.take_while(|it| matches!(it.tag, Tag::Noun | Tag::Adjective));
            before.for_each(|token| leading[stem(token).0 as usize] += 1);
        }
    }
    let qualifies = |&(_, (counts, leading)): &(StemId, (&Counts, u32))| {
        counts.uses >= FEWEST_TO_QUALIFY
            && leading as f32
                >= f32::max(QUALIFIES.0 * counts.uses as f32, QUALIFIES.1 * all as f32)
    };
    (0..).map(StemId).zip(by_stem.iter().zip(leading)).filter(qualifies).map(|it| it.0).collect()
}
