//! The frames whose rows are about posts. `given` is `Loaded::rows`, and empty for posts from files.

use super::{Frame, Values};
use crate::base::view::{Label, PostId, SkipReason, Verdict};
use crate::ingest::GivenRow;
use crate::output::export::{Run, themes};
use crate::query::findings::FindingsError;

/// A post with one of its verdicts, or why a row is no post.
type Judged<'a> = Result<(PostId, Verdict<'a>), SkipReason>;

impl Frame {
    /// A row for each that was given, with its verdict on the first target that it names.
    pub fn posts(run: Run<'_>, given: &[GivenRow]) -> Self {
        let judged = |post| (post, run.analysis.verdict(post));
        let (places, rows): (_, Vec<Judged<'_>>) =
            rows(run, given).map(|(place, post)| (place, post.map(judged))).unzip();
        let corpus = run.corpus;
        let posts = || rows.iter().map(|row| row.as_ref().ok().map(|&(post, _)| post));
        let mut frame = Self { places: Some(places), ..Self::default() }
            .with(
                "id",
                Values::Text(posts().map(|post| Some(corpus.id(post?).to_owned())).collect()),
            )
            .with(
                "text",
                Values::Text(posts().map(|post| Some(corpus.text(post?).to_owned())).collect()),
            );
        let times: Vec<_> = posts().map(|post| corpus.time(post?)).collect();
        if times.iter().any(Option::is_some) {
            frame = frame.with("time", Values::Time("UTC".to_owned(), times));
        }
        if corpus.rating_scale().is_some() {
            frame = frame
                .with("rating", Values::Number(posts().map(|it| corpus.rating(it?)).collect()));
        }
        frame.with_verdicts(run, &rows)
    }

    /// A row for each target of each post.
    pub fn verdicts(run: Run<'_>, given: &[GivenRow]) -> Self {
        let verdicts = |post| run.analysis.verdicts(post).map(move |verdict| (post, verdict));
        let all: Vec<_> = run.corpus.posts().flat_map(verdicts).collect();
        let ids = all.iter().map(|&(post, _)| Some(run.corpus.id(post).to_owned()));
        let frame = Self::default().with("id", Values::Text(ids.collect()));
        let frame = frame.placed(run, given, all.iter().map(|&(post, _)| post));
        frame.with_verdicts(run, &all.into_iter().map(Ok).collect::<Vec<_>>())
    }

    /// A row for each thing that each post praises or blames.
    pub fn opinions(run: Run<'_>, given: &[GivenRow]) -> Result<Self, FindingsError> {
        let posts = run.findings().opinions()?.into_iter().map(|opinion| opinion.post);
        Ok(Self::of(&themes::opinions(run)?).placed(run, given, posts))
    }

    fn placed(
        mut self,
        run: Run<'_>,
        given: &[GivenRow],
        posts: impl Iterator<Item = PostId>,
    ) -> Self {
        let by_post: Vec<u32> =
            rows(run, given).filter_map(|(place, post)| post.and(Ok(place)).ok()).collect();
        let places: Vec<u32> = posts.map(|post| by_post[post.index()]).collect();
        self.columns.insert(
            0,
            ("row".to_owned(), Values::Count(places.iter().copied().map(Some).collect())),
        );
        Self { places: Some(places), ..self }
    }

    /// A row that is no post is `objective` with score 0 and a reason, as any that is not judged.
    fn with_verdicts(self, run: Run<'_>, rows: &[Judged<'_>]) -> Self {
        let targets: Vec<&str> =
            run.analysis.summary.targets.iter().map(|it| it.name.as_str()).collect();
        let verdicts = || rows.iter().map(|row| row.as_ref().ok().map(|(_, verdict)| verdict));
        let labels = verdicts().map(|it| Some(it.map_or(Label::Objective, |it| it.label).name()));
        let reasons = rows.iter().map(|row| match row {
            Ok((_, verdict)) => verdict.reason.map(|reason| reason.name().to_owned()),
            Err(SkipReason::Blank) => Some("no-text".to_owned()),
            Err(reason) => serde_json::to_value(reason).ok()?.as_str().map(str::to_owned),
        });
        self.with(
            "target",
            Values::category(&targets, verdicts().map(|it| Some(targets[it?.target?.index()]))),
        )
        .with("label", Values::category(&Label::ALL.map(Label::name), labels))
        .with(
            "score",
            Values::Number(verdicts().map(|it| Some(it.map_or(0.0, |it| it.score))).collect()),
        )
        .with("reason", Values::category(&[], reasons))
    }
}

/// Each row's place, and its post.
fn rows(
    run: Run<'_>,
    given: &[GivenRow],
) -> impl Iterator<Item = (u32, Result<PostId, SkipReason>)> {
    let mut posts = run.corpus.posts();
    let of_files = posts.clone().filter(|_| given.is_empty()).map(|post| (post.0, Ok(post)));
    let post = move |row: &GivenRow| match row.skipped {
        Some(reason) => Some((row.place, Err(reason))),
        None => Some((row.place, Ok(posts.next()?))),
    };
    given.iter().filter_map(post).chain(of_files)
}
