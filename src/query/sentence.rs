//! Judges a sentence that the user types.

use super::excerpt;
use crate::base::settings::Targets;
use crate::base::view::{Evidence, PostId, PostRow, Scope, Selection};
use crate::base::{Corpus, Error};
use crate::study::Study;

const TARGET: &str = "target";
const TRIED: PostId = PostId(0);

impl Study {
    /// Judges `text` by the result, and learns nothing from it. With an empty `target`, that is the
    /// first of the result's targets that it names; if it names none, the whole text counts.
    pub fn try_sentence(&self, text: &str, target: &str) -> Result<PostRow, Error> {
        let (tried, verdict) = self.tried(text, target)?;
        let judged = tried.result()?;
        let verdict = judged.verdicts(TRIED).nth(verdict).unwrap_or(judged.verdict(TRIED));
        Ok(judged.row(TRIED, &verdict, &[], excerpt::LONG))
    }

    /// Gives each of `posts` the first of the result's targets that it names, as `try_sentence` does.
    pub fn find_targets(&self, posts: &mut Corpus) -> Result<Targets, Error> {
        const FOUND: &str = "target found";
        let documents = &self.result()?.documents;
        let name = |post| {
            documents
                .target_in(posts.text(post))
                .map_or("", |it| &documents.target_names[it.index()])
        };
        let names: Vec<&str> = posts.posts().map(name).collect();
        *posts = std::mem::take(posts).with_column(FOUND, names);
        Ok(Targets::Column(FOUND.to_owned()))
    }

    /// As [`Analysis::explain`](crate::Analysis::explain), and also for the words of a tried sentence.
    pub fn explain(&self, selection: &Selection, scope: &Scope) -> Result<Option<Evidence>, Error> {
        let word = || {
            let Selection::Entry(form) = selection else { return None };
            let tried = self.tried(form, "").ok()?.0;
            tried.result().ok()?.entry_in_form(form).cloned().map(Evidence::Word)
        };
        Ok(self.result()?.explain(selection, scope).or_else(word))
    }

    /// With the place of the verdict on `target` among the text's verdicts.
    fn tried(&self, text: &str, target: &str) -> Result<(Self, usize), Error> {
        let result = self.result()?;
        let (documents, targets) = (&result.documents, &result.settings.targets);
        let own = documents.target_in(if target.is_empty() { text } else { target });
        if matches!(targets, Targets::Named(_)) && documents.target_in(text).is_some() {
            let tried = self.classify(Corpus::from_texts([text]), targets, &mut |_| ())?;
            let place = tried.result()?.verdicts(TRIED).position(|it| it.target == own);
            if let Some(place) = place {
                return Ok((tried, place));
            }
        }
        let names = documents.target_names.iter().map(String::as_str);
        let target = own
            .filter(|_| target.is_empty())
            .map_or(target, |it| &documents.target_names[it.index()]);
        // An empty post for each of the result's targets has those read as rivals, as in its own posts.
        let corpus = Corpus::from_texts([text].into_iter().chain(names.clone().map(|_| "")))
            .with_column(TARGET, [target].into_iter().chain(names));
        Ok((self.classify(corpus, &Targets::Column(TARGET.to_owned()), &mut |_| ())?, 0))
    }
}
