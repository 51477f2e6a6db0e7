//! Runs a method on all of a corpus or on part of it, with the answers taken out.

use std::sync::Arc;

use super::{Counts, Evaluation};
use crate::base::settings::Method;
use crate::base::view::{CURVE_TEST_POSTS, PostId, Quality, Trial};
use crate::base::{Error, Settings};
use crate::language::syntax::perceptron::Random;
use crate::methods::chen;
use crate::study::analysis::Analysis;
use crate::study::job::Job;

/// Chen's method solves so many in about half a minute, in a browser.
const QUICK_RELATIONS: f64 = 2.5e6;

impl Evaluation<'_> {
    /// The corpus sizes of the curve: 100, 500, the paper's from 1,500 up, and the whole.
    pub fn curve_sizes(&self) -> Vec<u32> {
        let all = self.asked.len() as u32;
        let doubling =
            std::iter::successors(Some(CURVE_TEST_POSTS as u32), |size| size.checked_mul(2));
        // A size just short of the whole would say nothing new.
        let sizes = [100, 500].into_iter().chain(doubling).take_while(|size| size + size / 5 < all);
        sizes.chain([all]).collect()
    }

    pub fn run(&self, trial: Trial) -> Result<Quality, Error> {
        let Analysis { settings, resources, .. } = self.analysis;
        if trial == (Trial { method: settings.method, size: None }) {
            return Ok(self.score());
        }
        if !self.is_patient && matches!(trial.method, Method::ComConst | Method::ComGelex) {
            let posts = trial.size.map_or(self.asked.len(), |it| CURVE_TEST_POSTS.max(it as usize));
            let share = (posts as f64 / self.asked.len() as f64).min(1.0);
            let relations = share * chen::relations_in(self.analysis.inputs(settings)) as f64;
            if relations > QUICK_RELATIONS {
                return Err(Error::TooSlow((relations / 1e6).round() as u32));
            }
        }
        // The rules have already chosen the posts.
        let settings = Settings { method: trial.method, rules: Vec::new(), ..settings.clone() };
        let mut counts = Counts::default();
        for mut part in self.parts(trial.size) {
            part.sort_unstable();
            let corpus = self.corpus.select(part.iter().map(|&(post, _)| post), &self.hidden);
            let job = Job::over(Arc::new(corpus.into()), settings.clone(), resources.clone())?;
            let analysis = job.finish(&mut |_| ())?;
            for (analyzed, &(post, is_tested)) in analysis.corpus().posts().zip(&part) {
                if is_tested {
                    self.count(post, &analysis, analyzed, &mut counts);
                }
            }
        }
        Ok(counts.quality())
    }

    /// The corpora to analyze, each post with whether it is tested. Every size tests the same
    /// posts: a larger corpus adds others to them, and smaller ones each take a share of them.
    fn parts(&self, size: Option<u32>) -> Vec<Vec<(PostId, bool)>> {
        let Some(size) = size.map(|size| size.max(1) as usize) else {
            return vec![self.asked.iter().map(|&post| (post, true)).collect()];
        };
        let mut others = self.asked.clone();
        Random(2012).shuffle(&mut others);
        let tested = others.extract_if(.., |post| self.has_answer(*post)).take(CURVE_TEST_POSTS);
        let tested: Vec<_> = tested.map(|post| (post, true)).collect();
        let filled = |share: &[(PostId, bool)]| {
            let padding = others.iter().map(|&post| (post, false));
            share.iter().copied().chain(padding).take(size).collect()
        };
        tested.chunks(size).map(filled).collect()
    }
}
