//! Lists every opinion with its feature.

use std::ops::Range;

use super::Tagging;
use crate::base::view::{Kind, Opinion, Tie};
use crate::query::findings::scope::{Counts, Unit};
use crate::query::findings::{Findings, FindingsError};

impl<'a> Findings<'a> {
    /// One for each post, target, feature and expression, in input order. A cue is listed only
    /// where it counts under a theme.
    pub fn opinions(self) -> Result<Vec<Opinion<'a>>, FindingsError> {
        let (tagging, mut units) = (self.tagging()?, self.units(Counts::ForEachTarget)?);
        units.sort_by_key(|unit| (unit.post, unit.document));
        let mut opinions = Vec::new();
        units.iter().for_each(|unit| self.list_opinions(unit, &tagging, &mut opinions));
        Ok(opinions)
    }

    fn list_opinions(self, unit: &Unit, tagging: &Tagging, opinions: &mut Vec<Opinion<'a>>) {
        let (Self { analysis, .. }, &Unit { post, document, .. }) = (self, unit);
        let (text, themes) = (self.corpus.text(post), self.themes());
        let target = self.target_of(unit).map(|it| &analysis.summary.targets[it.index()].name);
        let mut remarks: Vec<_> = tagging.remarks(document).iter().collect();
        remarks.sort_by_key(|remark| remark.mention);
        let mut remarks = remarks.as_slice();
        for (place, mention) in analysis.verdict_on(document).mentions.iter().enumerate() {
            let own;
            (own, remarks) = remarks.split_at(remarks.partition_point(|it| it.mention == place));
            let features = analysis.features().of_mention(document, place).iter();
            let mut subjects: Vec<_> = features.map(|it| (&it.tokens, Tie::Grammar)).collect();
            subjects.extend(own.iter().map(|it| (&it.subject, it.tie)));
            subjects.sort_by_key(|(tokens, _)| (tokens.start, tokens.end));
            subjects.dedup_by_key(|(tokens, _)| *tokens);

            let entry = &analysis.lexicon[mention.entry];
            let opinion = |subject: Option<(&Range<usize>, Tie)>| {
                let (tokens, tie) = subject.unzip();
                let under = |&theme: &usize| {
                    own.iter()
                        .any(|it| Some(&it.subject) == tokens && usize::from(it.theme) == theme)
                };
                Opinion {
                    post,
                    target: target.map(String::as_str),
                    feature: tokens.map(|it| analysis.span_of_noun(document, it.clone()).of(text)),
                    tie,
                    expression: mention.span.of(text),
                    entry: &entry.normal_form,
                    kind: entry.kind,
                    polarity: mention.polarity,
                    themes: (0..themes.len()).filter(under).map(|it| &*themes[it].name).collect(),
                }
            };
            let is_of_whole = subjects.is_empty() && entry.kind == Kind::Expression;
            opinions.extend(is_of_whole.then(|| opinion(None)));
            opinions.extend(subjects.into_iter().map(Some).map(opinion));
        }
    }
}
