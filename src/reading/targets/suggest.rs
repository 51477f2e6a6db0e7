//! Helps a user choose targets.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::matcher::{Matcher, squeeze};
use crate::base::settings::Target;
use crate::base::view::SuggestedTarget;
use crate::base::{Corpus, parallel};
use crate::language::writing::{in_any, may_be_ending};

/// Names are looked for in this many posts, spread evenly, and then counted in all.
const SAMPLE: usize = 20_000;
const LONGEST_NAME: usize = 4;

/// How many posts name each target.
pub fn count_mentions(corpus: &Corpus, targets: &[Target]) -> Vec<u32> {
    let mut matcher = Matcher::default();
    let mut same_as: Vec<usize> = (0..targets.len()).collect();
    for (index, target) in targets.iter().enumerate() {
        same_as[index] = matcher.insert(&target.name, index).unwrap_or(index);
        for alias in &target.aliases {
            matcher.insert(alias, same_as[index]);
        }
    }
    let shards = parallel::map(parallel::shards(corpus.len(), 1 << 14), |shard| {
        let (mut counts, mut last_post) = (vec![0; targets.len()], vec![None; targets.len()]);
        for post in shard.map(|post| crate::base::view::PostId(post as u32)) {
            matcher.find(corpus.text(post), |target, _| {
                counts[target] += u32::from(last_post[target].replace(post) != Some(post))
            });
        }
        counts
    });
    same_as.into_iter().map(|target| shards.iter().map(|counts| counts[target]).sum()).collect()
}

/// The names that most posts mention, commonest first: handles, hashtags and capitalised words.
pub fn suggest_targets(corpus: &Corpus, most: usize) -> Vec<SuggestedTarget> {
    let mut spellings: FxHashMap<&str, u32> = FxHashMap::default();
    for post in corpus.posts().step_by(corpus.len().div_ceil(SAMPLE).max(1)) {
        names_in(corpus.text(post), |name| *spellings.entry(name).or_default() += 1);
    }
    let mut spellings: Vec<_> = spellings.into_iter().collect();
    spellings.sort_unstable_by_key(|&(spelling, count)| (Reverse(count), spelling));
    let mut names: FxHashMap<String, (u32, &str)> = FxHashMap::default();
    for (spelling, count) in spellings {
        names.entry(squeeze(spelling).collect()).or_insert((0, spelling)).0 += count;
    }
    let mut names: Vec<_> = names.into_values().filter(|&(count, _)| count > 1).collect();
    names.sort_unstable_by_key(|&(count, spelling)| (Reverse(count), spelling));
    names.truncate(2 * most);
    let targets: Vec<Target> = names.iter().map(|&(_, name)| Target::new(name)).collect();
    let counts = count_mentions(corpus, &targets);
    // An everyday word that is now and then a hashtag is no name.
    let sampled = corpus.len().min(SAMPLE) as u64;
    let mut suggested: Vec<_> = (names.into_iter().zip(counts))
        .filter(|&((as_name, _), posts)| {
            4 * u64::from(as_name) * corpus.len() as u64 >= u64::from(posts) * sampled && posts > 1
        })
        .map(|((_, name), posts)| SuggestedTarget { name: name.to_owned(), posts })
        .collect();
    suggested.sort_by_key(|target| Reverse(target.posts));
    suggested.truncate(most);
    suggested
}

fn names_in<'a>(text: &'a str, mut found: impl FnMut(&'a str)) {
    let is_edge = |character: char| !character.is_alphanumeric() && !matches!(character, '@' | '#');
    // The run of capitalised words so far: where it starts and ends, and how many it has.
    let mut run: Option<(usize, usize, usize)> = None;
    let mut finish = |run: &mut Option<(usize, usize, usize)>, tag: Option<&'a str>| {
        let name = run
            .take()
            .filter(|run| run.2 <= LONGEST_NAME)
            .map(|(start, end, words)| (&text[start..end], words));
        let name = name.filter(|&(name, words)| {
            words > 1 || !in_any(|it| it.is_everyday(&name.to_lowercase()))
        });
        name.map(|(name, _)| name).into_iter().chain(tag).for_each(&mut found);
    };
    for chunk in text.split_whitespace() {
        let word = chunk.trim_matches(is_edge).split(['\'', '’']).next().unwrap_or_default();
        // Particles are written onto a Latin name too: OST가.
        let is_latin = word.starts_with(char::is_uppercase);
        let word = word.split(|letter| is_latin && may_be_ending(letter)).next().unwrap_or(word);
        let start = word.as_ptr() as usize - text.as_ptr() as usize;
        let mut letters = word.chars();
        match (letters.next(), letters.next()) {
            (Some('@' | '#'), Some(second)) if second.is_alphabetic() => {
                finish(&mut run, Some(word))
            }
            (Some(first), Some(_))
                if first.is_uppercase() && !in_any(|it| it.is_grammar(&word.to_lowercase())) =>
            {
                let (run_start, _, words) = run.unwrap_or((start, start, 0));
                run = Some((run_start, start + word.len(), words + 1));
                if !chunk.ends_with(word) {
                    finish(&mut run, None);
                }
            }
            _ => finish(&mut run, None),
        }
    }
    finish(&mut run, None);
}

#[cfg(test)]
mod tests {
    use super::*;

    // Invented posts.
    const POSTS: [&str; 5] = [
        "@AcmeAir lost my bag again",
        "Flying acme air to see Harbour Lights!",
        "Great crew, @acmeair. Thanks @AcmeAir",
        "Great film: Harbour Lights is lovely",
        "Great weather today",
    ];

    #[test]
    fn suggests_names_but_not_everyday_words() {
        let suggested = suggest_targets(&Corpus::from_texts(POSTS), 5);
        let suggested: Vec<_> =
            suggested.iter().map(|target| (target.name.as_str(), target.posts)).collect();
        assert_eq!(suggested, [("@AcmeAir", 3), ("Harbour Lights", 2)]);
    }

    #[test]
    fn a_name_is_suggested_without_its_korean_particles() {
        let corpus = Corpus::from_texts(["Zorblax가 좋다", "Zorblax는 별로", "Zorblax도 최고"]);
        assert_eq!(
            suggest_targets(&corpus, 5),
            [SuggestedTarget { name: "Zorblax".into(), posts: 3 }]
        );
    }

    #[test]
    fn counts_a_post_once_for_a_target_and_its_aliases() {
        let target = Target { name: "crew".into(), aliases: vec!["Acme Air".into()] };
        assert_eq!(
            count_mentions(&Corpus::from_texts(POSTS), &[target, Target::new("Globex")]),
            [3, 0]
        );
    }
}
