//! What a scope can be made of, and what is left of one after the result has changed.

use std::cmp::Reverse;

use super::Findings;
use crate::base::view::{Facets, Period, Scope};

impl Findings<'_> {
    /// They are those of the whole result, whatever the scope.
    pub fn facets(self) -> Facets {
        let targets = self.analysis.summary.targets.iter().filter(|it| it.posts.judged() > 0);
        let mut targets: Vec<_> = targets.map(|it| (it.name.clone(), it.posts.judged())).collect();
        targets.sort_by_key(|&(_, posts)| Reverse(posts));
        let local = self.local_times().ok();
        let times = local.iter().flat_map(|local| local.times.iter().flatten().copied());
        let day = |time| Period::Day.stretch(Period::Day.number(time));
        let days = times.clone().min().zip(times.max());
        let (whole, once) = (Scope::default(), Scope { once: true, ..Scope::default() });
        let [all, originals] = [whole, once].map(|scope| self.within(&scope).count().unwrap_or(0));
        Facets {
            targets,
            days: days.map(|(first, last)| day(first).through(&day(last))),
            has_times: local.is_some_and(|local| local.has_times),
            ratings: self.corpus.rating_scale(),
            themes: self.theme_names(),
            reposts: all - originals,
        }
    }

    /// `scope` without what this result lacks, such as a theme that has been deleted.
    pub fn fitted(self, scope: &Scope) -> Scope {
        let is_known = |part: Scope| self.within(&part).check().is_ok();
        let blank = Scope::default;
        let mut fitted = scope.clone();
        fitted.targets.retain(|name| is_known(Scope::target(name)));
        fitted.zone.take_if(|zone| !is_known(Scope { zone: Some(zone.clone()), ..blank() }));
        let within = fitted.widened();
        for end in [&mut fitted.from, &mut fitted.to] {
            end.take_if(|end| !is_known(Scope { from: Some(end.clone()), ..within.clone() }));
        }
        fitted.rating.take_if(|_| self.corpus.rating_scale().is_none());
        fitted.themes.retain(|theme| is_known(Scope::theme(&theme.name, None)));
        fitted.using.retain(|entry| is_known(Scope::entry(entry)));
        fitted.meeting.retain(|condition| is_known(Scope::that_meet(condition.clone())));
        fitted.except.retain(|other| self.fitted(other) == *other);
        fitted
    }
}
