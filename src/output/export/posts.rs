//! Posts with their own columns and their verdicts.

use super::Run;
use super::table::Table;
use crate::base::view::{
    Among, Kind, Mention, Polarity, PostId, PostKind, PostQuery, Reason, Scope, Verdict,
};
use crate::query::findings::FindingsError;

impl<'a> Run<'a> {
    /// Those in scope, judged or not, in input order.
    pub(super) fn posts(self) -> Result<Vec<PostId>, FindingsError> {
        if self.scope.is_none_or(Scope::is_whole) {
            return Ok(self.corpus.posts().collect());
        }
        let query = PostQuery {
            scope: self.findings().scope().clone(),
            among: Among::All,
            ..PostQuery::default()
        };
        Ok(self.analysis.find_posts(&query)?.posts.into_iter().map(|(post, _)| post).collect())
    }

    pub(super) fn target_name(&self, verdict: &Verdict<'_>) -> Option<&'a str> {
        verdict.target.map(|target| self.analysis.summary.targets[target.index()].name.as_str())
    }

    fn mentions(&self, post: PostId, kind: Kind) -> impl Iterator<Item = &'a Mention> + use<'a> {
        let lexicon = &self.analysis.lexicon;
        let mentions = self.analysis.verdict(post).mentions.iter();
        mentions.filter(move |mention| lexicon[mention.entry].kind == kind)
    }

    fn words(&self, post: PostId, kind: Kind, polarity: Polarity) -> String {
        let mentions = self.mentions(post, kind).filter(|mention| mention.polarity == polarity);
        let words = mentions.map(|mention| mention.span.of(self.corpus.text(post)));
        words.collect::<Vec<_>>().join(" | ")
    }

    fn other_verdicts(&self, post: PostId) -> String {
        let described = self.analysis.verdicts(post).skip(1).map(|verdict| {
            format!("{}: {}", self.target_name(&verdict).unwrap_or_default(), verdict.label.name())
        });
        described.collect::<Vec<_>>().join(" | ")
    }
}

pub(super) fn table<'a>(run: Run<'a>, posts: &'a [PostId]) -> Result<Table<'a>, FindingsError> {
    let Run { corpus, analysis, .. } = run;
    let post = move |row: usize| posts[row];
    let verdict = move |row| analysis.verdict(post(row));
    let mut table = Table::new("Posts", posts.len());
    for column in corpus.all_columns() {
        table = table.column(column.name(), move |row| column.get(post(row)));
    }
    table = table
        .column("label", move |row| verdict(row).label.name())
        .column("score", move |row| verdict(row).score)
        .column("reason", move |row| verdict(row).reason.map(Reason::name));
    if !analysis.summary.targets.is_empty() {
        table = table
            .column("target", move |row| run.target_name(&verdict(row)))
            .column("other_targets", move |row| run.other_verdicts(post(row)));
    }
    for kind in [Kind::Expression, Kind::Cue] {
        for polarity in [Polarity::Positive, Polarity::Negative] {
            let name = format!("{}_{}s", polarity.name(), kind.name());
            table = table.column(&name, move |row| run.words(post(row), kind, polarity));
        }
    }
    let (kinds, tagging) = (run.findings().kinds(), run.findings().tagging()?);
    table = table.column("kind", move |row| kinds[post(row).index()].map(PostKind::name));
    for (name, polarity) in [
        ("themes", None),
        ("praised_themes", Some(Polarity::Positive)),
        ("blamed_themes", Some(Polarity::Negative)),
    ] {
        let tagging = tagging.clone();
        table = table.column(name, move |row| {
            let document = analysis.documents.of_post(post(row)).first();
            let is_said = polarity.is_none() || verdict(row).reason.is_none();
            is_said.then(|| tagging.names(document, polarity).join(" | "))
        });
    }
    Ok(table)
}
