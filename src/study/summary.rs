//! The headline figures of an analysis, and what to know before quoting them.

use crate::base::Corpus;
use crate::base::settings::{Method, Targets};
use crate::base::view::{Kind, Reason, Summary, Tally, TargetSummary, grouped};
use crate::language::Flags;
use crate::methods::anchored::FEWEST_TO_LEARN_FROM;
use crate::{Analysis, suggest_targets};

/// With fewer distinct posts, few phrases are frequent enough to learn.
const SMALL_CORPUS: usize = 1000;
/// A target from a column is rarely mentioned if fewer than one in this many of its posts name it.
const RARELY: u32 = 10;
const FEWEST_POSTS_TO_TELL: u32 = 20;
const MOST_TARGETS_NOTED: usize = 3;

pub(crate) fn of(analysis: &Analysis, learned: bool) -> Summary {
    let corpus = analysis.corpus();
    let Analysis { documents, tokens, lexicon, .. } = analysis;
    let blank =
        |name: &String| TargetSummary { name: name.clone(), posts: Tally::default(), named_in: 0 };
    let entries = |kind| lexicon.entries().iter().filter(|entry| entry.kind == kind).count() as u32;
    let mut summary = Summary {
        targets: documents.target_names.iter().map(blank).collect(),
        learned_from: if learned { tokens.learned().count() as u32 } else { 0 },
        expressions: entries(Kind::Expression),
        cues: entries(Kind::Cue),
        unanchored: analysis.learned.unanchored,
        solver: analysis.learned.solver.clone(),
        ..Summary::default()
    };
    let mut unreadable = 0;
    for post in corpus.posts() {
        let first = analysis.verdict(post);
        summary.posts.add(&first);
        unreadable += u32::from(
            first.reason == Some(Reason::UnsupportedLanguage)
                && !analysis.exclusions.excludes(post),
        );
        for (document, verdict) in documents.of_post(post).zip(analysis.verdicts(post)) {
            if let Some(target) = documents[document].target {
                let target = &mut summary.targets[target.index()];
                target.posts.add(&verdict);
                target.named_in += u32::from(
                    verdict.reason.is_none()
                        && tokens.of(document).iter().any(|token| token.is(Flags::TARGET)),
                );
            }
        }
    }
    let size = (learned && analysis.settings.method == Method::Anchored)
        .then(|| size_notice(summary.learned_from as usize));
    let language = (unreadable > 0 && 20 * unreadable as usize >= corpus.len()).then(|| {
        format!("{} of {} posts are in a language that Sentiloom lacks, and were not judged. If they are English or Korean, set the language.", grouped(unreadable), grouped(corpus.len() as u32))
    });
    let lacks_sources = learned
        && analysis.settings.method == Method::Expansion
        && !crate::methods::lee::has_sources(corpus);
    let sources = lacks_sources.then(|| {
        "The single-source filter is off, as the posts do not come from several known sources. \
     Choose a source column to drop the expressions that only one source uses."
            .to_owned()
    });
    summary.notices = size
        .flatten()
        .into_iter()
        .chain(language)
        .chain(sources)
        .chain(target_notices(analysis, corpus, &summary.targets))
        .collect();
    summary
}

fn size_notice(posts: usize) -> Option<String> {
    match posts {
        0 | SMALL_CORPUS.. => None,
        1..FEWEST_TO_LEARN_FROM => Some(format!(
            "Too few distinct posts to learn from ({posts}), so the verdicts come from the built-in dictionary alone. \
             Bring a thousand or more to learn the phrases that are particular to your target."
        )),
        _ => Some(format!(
            "With only {posts} distinct posts, the verdicts lean on the built-in dictionary and little is discovered. \
             Bring a thousand or more to learn the phrases that are particular to your target."
        )),
    }
}

fn target_notices(analysis: &Analysis, corpus: &Corpus, targets: &[TargetSummary]) -> Vec<String> {
    let from_column = matches!(analysis.settings.targets, Targets::Column(_));
    let is_rare = |(_, target): &(usize, &TargetSummary)| match from_column {
        true => {
            target.posts.judged() >= FEWEST_POSTS_TO_TELL
                && target.named_in * RARELY < target.posts.judged()
        }
        false => target.posts == Tally::default(),
    };
    let notice = |(index, target): (usize, &TargetSummary)| {
        let TargetSummary { name, named_in, posts } = target;
        if !from_column {
            return Some(format!(
                "No post mentions “{name}”. Check its spelling, or add the name that posts use as an alias."
            ));
        }
        let own = corpus.posts().filter(|&post| {
            let verdict = analysis.verdict(post);
            verdict.reason.is_none() && verdict.target.is_some_and(|it| it.index() == index)
        });
        let instead =
            suggest_targets(&Corpus::from_texts(own.map(|post| corpus.text(post))), 1).pop()?;
        (2 * instead.posts > posts.judged()).then(|| {
            format!(
                "Only {} of the {} posts on “{name}” name it, so the whole post counts in the rest; {} name {}. Check that they are about “{name}”.",
                grouped(*named_in), grouped(posts.judged()), grouped(instead.posts), instead.name,
            )
        })
    };
    targets
        .iter()
        .enumerate()
        .filter(is_rare)
        .take(4 * MOST_TARGETS_NOTED)
        .filter_map(notice)
        .take(MOST_TARGETS_NOTED)
        .collect()
}
