//! The few sentences that a summary leads with. A difference that could be chance says so.

use super::groups::Members;
use super::intervals::Sums;
use super::measures::has_verdict;
use super::scope::Unit;
use super::{Findings, FindingsError};
use crate::base::view::{
    Difference, Headline, Polarity, Scope, Sentiment, Share, ThemeTable, Turn, counted, percent,
};

const MOST_TURNS: usize = 2;
/// With fewer posts, a theme is no pattern.
pub(super) const FEWEST_ON_A_THEME: u32 = 5;

impl Findings<'_> {
    pub(super) fn headlines(
        self,
        units: &[Unit],
        targets: &[Members],
        themes: &ThemeTable,
    ) -> Result<Vec<Headline>, FindingsError> {
        let mut lines = Vec::new();
        // Where all posts have one verdict, their verdicts are no news.
        if self.scope.verdict.is_none() && !units.is_empty() {
            lines.push(self.balance(units));
            lines.extend(self.worst_target(targets));
            lines.extend(
                self.turns_of(units, targets)?
                    .into_iter()
                    .take(MOST_TURNS)
                    .map(|turn| self.turned(turn)),
            );
        }
        for (polarity, lead, verb) in [
            (Polarity::Negative, "The commonest complaint is about", "blame"),
            (Polarity::Positive, "The commonest praise is for", "praise"),
        ] {
            let is_chosen = |name: &String| self.scope.themes.iter().any(|it| it.name == *name);
            let own = themes.themes.iter().filter(|it| !is_chosen(&it.theme.name));
            let most = own
                .map(|it| (&it.theme, *it.stances.of(polarity)))
                .rev()
                .max_by_key(|it| it.1.count);
            if let Some((theme, share)) = most.filter(|it| it.1.count >= FEWEST_ON_A_THEME) {
                let words = [format!("{lead} “{}”: ", theme.name), format!(" of posts {verb} it.")];
                let part = Scope::theme(&theme.name, Some(polarity));
                lines.push(self.headline(words, share, &part, vec![theme.name.clone()]));
            }
        }
        Ok(lines)
    }

    fn headline(
        self,
        words: [String; 2],
        share: Share,
        part: &Scope,
        names: Vec<String>,
    ) -> Headline {
        let [before, after] = words;
        let (figure, scope) = (in_percent(share), self.scope.narrowed(part));
        Headline { before, figure, after, scope, posts: share.count, names, turn: None }
    }

    fn balance(self, units: &[Unit]) -> Headline {
        let mut sides = [Sentiment::Positive, Sentiment::Negative]
            .map(|it| (it, Sums::over(units, has_verdict(it)).share()));
        sides.sort_by_key(|(_, share)| std::cmp::Reverse(share.count));
        let [(first, most), (second, fewer)] = sides;
        let after = format!(
            " of {} {} {}, and {} {}.",
            counted(most.of, "post"),
            if most.of == 1 { "is" } else { "are" },
            first.name(),
            in_percent(fewer),
            second.name(),
        );
        self.headline([String::new(), after], most, &Scope::judged(first), Vec::new())
    }

    fn worst_target(self, targets: &[Members]) -> Option<Headline> {
        let negative = has_verdict(Sentiment::Negative);
        let sums: Vec<Sums> =
            targets.iter().map(|group| Sums::over(&group.units, negative)).collect();
        let mut total = Sums::default();
        sums.iter().for_each(|&own| total += own);
        let each = targets.iter().zip(sums).map(|(group, own)| {
            (group, own.share_against(total - own, targets.len()), (total - own).share())
        });
        let (group, share, rest) = (each.filter(|it| it.1.difference == Some(Difference::Higher)))
            .max_by(|a, b| a.1.estimate.low.total_cmp(&b.1.estimate.low))?;
        let words = [
            format!("{} draws the most blame: ", group.name),
            format!(" of its posts are negative, against {} of the rest.", in_percent(rest)),
        ];
        let part = group.part.as_ref()?.narrowed(&Scope::judged(Sentiment::Negative));
        Some(self.headline(words, share, &part, vec![group.name.clone()]))
    }

    fn turned(self, turn: Turn) -> Headline {
        let Turn { target, periods: [since, _], negative: [now, _], theme, .. } = &turn;
        let [before, _, after] = turn.words();
        let words = [before, after];
        let part = turn.scope(&Scope::during(since)).narrowed(&Scope::judged(Sentiment::Negative));
        let names = target.iter().chain(theme).cloned().collect();
        Headline { turn: Some(turn.clone()), ..self.headline(words, *now, &part, names) }
    }
}

fn in_percent(share: Share) -> String {
    percent(share.count, share.of)
}
