//! An analysis that has yet to run, whose posts helpers may read in shards.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::FindingsError;
use crate::base::ragged::BLOCK_ROWS;
use crate::base::view::{LanguageCode, Progress};
use crate::base::{Corpus, DocumentIds, Error, Settings, parallel};
use crate::ingest::Loaded;
use crate::language::{Languages, writing};
use crate::reading::targets::Documents;
use crate::reading::{Cut, Source, Tokens};
use crate::stages::candidates::Use;
use crate::{Analysis, KoreanDictionary, Resources};

/// Helpers start cold, and each looks up its own words. That takes as long as reading this many bytes.
const COST_OF_HELPERS: usize = 18_000_000;
/// A byte of Korean takes this many times as long to read.
const KOREAN_BYTE: usize = 4;
/// So many posts show what a corpus costs to read.
const SAMPLE: usize = 1000;
/// In bytes. It bounds a helper's memory.
const LARGEST_SHARD: usize = 16_000_000;

/// [`analyze`](crate::analyze) in steps, for a host whose workers share no memory, as in a browser.
///
/// The host sends each of [`Job::shards`] to a helper that calls [`Job::read_shard`], and hands the
/// answers to [`Job::accept`] in order. It may stop at any point: [`Job::finish`] reads what is left,
/// and its result is the same however the work was shared.
pub struct Job {
    pub(crate) loaded: Arc<Loaded>,
    pub(crate) settings: Settings,
    pub(crate) resources: Resources,
    pub(crate) documents: Documents,
    pub(crate) languages: Languages,
    ahead: Cut,
    /// Set once all is read.
    tokens: Option<Tokens>,
}

#[derive(Serialize, Deserialize)]
struct Shard<'a> {
    first: usize,
    #[serde(borrow)]
    texts: Vec<&'a str>,
    documents: Documents,
    forced: Option<LanguageCode>,
}

impl Job {
    pub fn new(corpus: &Corpus, settings: Settings, resources: Resources) -> Result<Self, Error> {
        Self::over(Arc::new(corpus.clone().into()), settings, resources)
    }

    pub(crate) fn over(
        loaded: Arc<Loaded>,
        settings: Settings,
        resources: Resources,
    ) -> Result<Self, Error> {
        let corpus = &loaded.corpus;
        check(corpus, &settings)?;
        let documents = Documents::new(corpus, &settings)?;
        let languages = Languages::for_posts(corpus, settings.language, &resources.korean)?;
        Ok(Self {
            loaded,
            settings,
            resources,
            documents,
            languages,
            ahead: Cut::default(),
            tokens: None,
        })
    }

    /// Loads the built-in lists, so that a host with time to spare can take that off its first job.
    pub fn warm_up() {
        Languages::new().load();
    }

    /// Whether helpers need the Korean dictionary.
    pub fn has_korean(&self) -> bool {
        self.languages.get(LanguageCode::Korean).is_some()
    }

    /// The work, in like parts for up to `helpers` helpers. There are none where helpers would not pay.
    pub fn shards(&self, helpers: usize) -> impl ExactSizeIterator<Item = Vec<u8>> {
        let documents = self.documents.len();
        let (helpers, (bytes, cost)) = (helpers.min(documents / BLOCK_ROWS), self.size());
        let ranges = if helpers < 2 || cost - cost / helpers < COST_OF_HELPERS {
            Vec::new()
        } else {
            let count = bytes.div_ceil(LARGEST_SHARD).next_multiple_of(helpers);
            parallel::shards(documents, documents.div_ceil(count).next_multiple_of(BLOCK_ROWS))
        };
        ranges.into_iter().map(|range| self.shard(DocumentIds::new(range)))
    }

    /// About how many bytes there are to read, and how many of English would take as long.
    fn size(&self) -> (usize, usize) {
        let step = self.documents.len().div_ceil(SAMPLE).max(1);
        let sample = DocumentIds::new(0..self.documents.len()).step_by(step);
        let texts = sample.map(|it| self.documents.text(it, &self.loaded.corpus));
        texts.fold((0, 0), |(bytes, cost), text| {
            let is_korean = writing::by_script(text) == Some(LanguageCode::Korean);
            let more = step.saturating_mul(text.len());
            let dearer = more.saturating_mul(if is_korean { KOREAN_BYTE } else { 1 });
            (more.saturating_add(bytes), dearer.saturating_add(cost))
        })
    }

    fn shard(&self, range: DocumentIds) -> Vec<u8> {
        encode(&Shard {
            first: range.first().index(),
            texts: range.clone().map(|it| self.documents.text(it, &self.loaded.corpus)).collect(),
            documents: self.documents.part(range),
            forced: self.settings.language,
        })
    }

    /// A helper's answer to a shard, which must come from the same build of the engine.
    pub fn read_shard(shard: &[u8], korean: &KoreanDictionary) -> Result<Vec<u8>, Error> {
        let Shard { first, texts, documents, forced } =
            postcard::from_bytes(shard).map_err(|_| Error::BadShard)?;
        let corpus = &Corpus::without_ids(texts);
        let languages = &Languages::for_posts(corpus, forced, korean)?;
        let source = Source { corpus, documents: &documents, languages, forced };
        Ok(encode(&(first, source.read_ahead())))
    }

    /// Takes the answer to the next shard, and returns the share of the posts that are read.
    pub fn accept(&mut self, answer: &[u8]) -> Result<f32, Error> {
        match postcard::from_bytes::<(usize, Cut)>(answer) {
            Ok((first, cut)) if first == self.ahead.len() => self.ahead.append(cut),
            _ => return Err(Error::BadShard),
        }
        Ok(self.ahead.len() as f32 / self.documents.len() as f32)
    }

    /// Reads what helpers have not. `finish` does so too, but this lets a host pause between the two.
    pub fn read_rest(&mut self, progress: &mut dyn FnMut(Progress)) {
        self.tokens = Some(self.take_tokens(None, progress));
    }

    /// Words are read as in `earlier`, where it has them.
    pub(crate) fn take_tokens(
        &mut self,
        earlier: Option<&Tokens>,
        progress: &mut dyn FnMut(Progress),
    ) -> Tokens {
        let Self { loaded, documents, languages, settings, ahead, tokens, .. } = self;
        let source =
            Source { corpus: &loaded.corpus, documents, languages, forced: settings.language };
        tokens.take().unwrap_or_else(|| match earlier {
            Some(earlier) => Tokens::read_after(earlier, source, progress),
            None => Tokens::read(source, std::mem::take(ahead), progress),
        })
    }

    pub fn finish(mut self, progress: &mut dyn FnMut(Progress)) -> Result<Analysis, Error> {
        // Only a lexicon can say which entry a spelling names, so those corrections wait for one.
        let corrections = self.settings.corrections.clone();
        self.settings.corrections.retain(|correction| correction.entry.is_some());
        let mut analysis = Analysis::run(self, None, None, progress)?;
        if corrections != analysis.settings.corrections {
            analysis.correct(corrections)?;
            analysis.before = None;
        }
        Ok(analysis)
    }
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("a shard is plain data")
}

fn check(corpus: &Corpus, settings: &Settings) -> Result<(), Error> {
    if !(0.5..1.0).contains(&settings.tau) {
        return Err(Error::BadThreshold {
            name: "τ",
            range: "at least 0.5 and below 1",
            value: settings.tau,
        });
    }
    if !(0.0..f32::INFINITY).contains(&settings.sigma) {
        return Err(Error::BadThreshold { name: "σ", range: "0 or more", value: settings.sigma });
    }
    if let Some(name) = &settings.polarity_by
        && !corpus.can_group_by(name)
    {
        let columns = corpus.columns().iter().map(|it| it.name().to_owned()).collect();
        return Err(FindingsError::NoColumn { name: name.clone(), columns }.into());
    }
    match corpus.posts().find(|&post| corpus.text(post).len() >= Use::MOST_TOKENS) {
        Some(post) => Err(Error::PostTooLong(corpus.id(post).to_owned())),
        None if corpus.is_empty() => Err(Error::NoPosts),
        None => Ok(()),
    }
}
