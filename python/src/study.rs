//! A study, and the calls on it.

use std::path::PathBuf;
use std::sync::{Arc, PoisonError, RwLock};

use anyhow::{Context, bail, ensure};
use pyo3::PyTypeInfo;
use pyo3::prelude::*;
use sentiloom::export::{self, Frame, Run};
use sentiloom::findings::has_labels;
use sentiloom::ingest::{GivenRow, Input};
use sentiloom::options::{EvaluationOptions, Host, Options, ScopeOptions, load, open, summary};
use sentiloom::settings::{Reading, Targets};
use sentiloom::view::Export;

use crate::errors::{EvaluationError, ExportError, OptionError, ReadError, with_keywords};
use crate::frames::{Source, Table, table};
use crate::options::{Both, Classify, Compare, Trends, parse};
use crate::work::run;

type Listener<'a, 'py> = &'a Bound<'py, PyAny>;

#[pyclass(frozen, module = "sentiloom._engine")]
pub struct Study {
    study: Arc<RwLock<sentiloom::Study>>,
    /// A project file does not keep these.
    rows: Arc<[GivenRow]>,
}

#[pymethods]
impl Study {
    #[staticmethod]
    fn analyze(
        posts: &Bound<'_, PyAny>,
        arguments: Vec<String>,
        listener: Listener<'_, '_>,
    ) -> PyResult<Self> {
        let (options, posts) = (parse::<Options>(arguments)?, Source::of(posts)?);
        run::<ReadError, _>(listener, move |host| {
            let study = posts.read(|posts| options.analyze(posts, host))?;
            study.result()?.summary.notices.iter().for_each(|notice| host.note(notice));
            Ok(Self { rows: study.loaded().rows[..].into(), study: Arc::new(study.into()) })
        })
    }

    /// From its project file, and what `rows` gave.
    #[staticmethod]
    fn restore(project: Vec<u8>, rows: String, listener: Listener<'_, '_>) -> PyResult<Self> {
        run::<ReadError, _>(listener, move |host| {
            let mut study = sentiloom::Study::default();
            let loaded = study.read([Input::bytes("study", &project)], &Reading::default());
            let settings = loaded.settings.clone().unwrap_or_default();
            study.analyze(settings, &mut |progress| host.report(progress))?;
            let rows: Vec<GivenRow> = serde_json::from_str(&rows)?;
            Ok(Self { rows: rows.into(), study: Arc::new(study.into()) })
        })
    }

    fn rows(&self) -> String {
        serde_json::to_string(&*self.rows).expect("rows are plain data")
    }

    fn update(&self, arguments: Vec<String>, listener: Listener<'_, '_>) -> PyResult<()> {
        let (options, study) = (parse::<Options>(arguments)?, self.study.clone());
        run::<OptionError, _>(listener, move |host| {
            // A step that is cut short has changed nothing, so the study is still sound.
            options.update(&mut study.write().unwrap_or_else(PoisonError::into_inner), host)
        })
    }

    fn table(
        &self,
        name: String,
        arguments: Vec<String>,
        listener: Listener<'_, '_>,
    ) -> PyResult<Table> {
        let (scope, rows) = (parse::<ScopeOptions>(arguments)?.scope(), self.rows.clone());
        self.frame::<OptionError>(listener, move |study, _| {
            let mut run = Run::of(study.result()?);
            run.scope = Some(&scope);
            run.findings().check()?;
            Ok(match &*name {
                "posts" => Frame::posts(run, &rows),
                "verdicts" => Frame::verdicts(run, &rows),
                "lexicon" => Frame::lexicon(run),
                "lexicon_by_target" => Frame::lexicon_by_target(run),
                "edges" => Frame::edges(run),
                "opinions" => Frame::opinions(run, &rows)?,
                "themes" => Frame::themes(run)?,
                "shares" => Frame::shares(run)?,
                "accuracy" => Frame::accuracy(run),
                _ => bail!("There is no table “{name}”."),
            })
        })
    }

    fn trends(&self, arguments: Vec<String>, listener: Listener<'_, '_>) -> PyResult<Table> {
        let Both { first: trend, second: scope } = parse::<Trends>(arguments)?;
        self.frame::<OptionError>(listener, move |study, _| {
            let scope = scope.scope();
            Ok(Frame::trend(&trend.trend(study.result()?.findings().within(&scope))?))
        })
    }

    fn compare(&self, arguments: Vec<String>, listener: Listener<'_, '_>) -> PyResult<Table> {
        let Both { first: sides, second: scope } = parse::<Compare>(arguments)?;
        self.frame::<OptionError>(listener, move |study, _| {
            let scope = scope.scope();
            let (contrast, senses) = sides.compare(study.result()?.findings().within(&scope))?;
            Ok(Frame::contrast(&contrast, &senses))
        })
    }

    fn evaluate(&self, arguments: Vec<String>, listener: Listener<'_, '_>) -> PyResult<Table> {
        let options = parse::<EvaluationOptions>(arguments)?;
        self.frame::<EvaluationError>(listener, move |study, host| {
            Ok(options.evaluate(study.result()?, false, host)?.frame())
        })
    }

    /// Posts that come with the study's own kind of target keep it, as on the command line.
    fn classify(
        &self,
        posts: &Bound<'_, PyAny>,
        are_bare: bool,
        arguments: Vec<String>,
        listener: Listener<'_, '_>,
    ) -> PyResult<Table> {
        let Both { first: chosen, second: reading } = parse::<Classify>(arguments)?;
        let posts = Source::of(posts)?;
        self.frame::<ReadError>(listener, move |study, host| {
            let reading = reading.over(Reading::default())?;
            let mut loaded = posts.read(|posts| load(posts, &[], &reading, host))?;
            let mut targets =
                chosen.for_posts(&loaded.corpus, study.result()?.settings.targets.clone());
            let lack_them = match &targets {
                Targets::Column(name) => loaded.corpus.column(name).is_none(),
                Targets::Named(_) => are_bare,
                Targets::WholePost => false,
            };
            if lack_them && !chosen.is_given() {
                targets = study.find_targets(&mut loaded.corpus)?;
            }
            let judged = study.classify(loaded, &targets, &mut |progress| host.report(progress))?;
            Ok(Frame::posts(Run::of(judged.result()?), &judged.loaded().rows))
        })
    }

    /// The bytes of the export `name`, which are to go to `path`.
    fn export(
        &self,
        name: String,
        path: Option<PathBuf>,
        arguments: Vec<String>,
        listener: Listener<'_, '_>,
    ) -> PyResult<Vec<u8>> {
        let scope = parse::<ScopeOptions>(arguments)?.scope();
        self.ask::<ExportError, _>(listener, move |study, host| {
            let names = Export::ALL.iter().map(|export| export.info().file_name);
            let place = names.clone().position(|own| own == name);
            let choose = || {
                format!(
                    "There is no export “{name}”. Choose one of: {}.",
                    Vec::from_iter(names).join(", ")
                )
            };
            let export = Export::ALL[place.with_context(choose)?];
            if let Some(path) = path.filter(|it| it.is_file() && name.ends_with("sample.csv")) {
                ensure!(
                    !has_labels(open(&path)),
                    "{} has labels in it. Choose another path.",
                    path.display()
                );
            }
            host.start("write", &format!("Writing {name}"));
            let (mut run, mut bytes) = (Run::of(study.result()?), Vec::new());
            run.scope = Some(&scope);
            run.findings().check()?;
            export::write(export, run, &mut bytes)?;
            Ok(bytes)
        })
    }

    /// As JSON.
    fn explain(
        &self,
        text: String,
        target: String,
        listener: Listener<'_, '_>,
    ) -> PyResult<String> {
        self.ask::<ReadError, _>(listener, move |study, _| {
            Ok(serde_json::to_string(&study.try_sentence(&text, &target)?)?)
        })
    }

    /// The lines that the command line prints.
    fn summary(&self, listener: Listener<'_, '_>) -> PyResult<Vec<String>> {
        self.ask::<OptionError, _>(listener, |study, _| {
            let notes = study.result()?.summary.notices.iter();
            let notes = notes.map(|notice| format!("note: {}", with_keywords(notice)));
            Ok(summary::lines(study.result()?)?.into_iter().chain(notes).collect())
        })
    }
}

impl Study {
    fn ask<Otherwise: PyTypeInfo, T: Send + 'static>(
        &self,
        listener: Listener<'_, '_>,
        question: impl FnOnce(&sentiloom::Study, &mut dyn Host) -> anyhow::Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let study = self.study.clone();
        run::<Otherwise, _>(listener, move |host| {
            question(&study.read().unwrap_or_else(PoisonError::into_inner), host)
        })
    }

    fn frame<Otherwise: PyTypeInfo>(
        &self,
        listener: Listener<'_, '_>,
        question: impl FnOnce(&sentiloom::Study, &mut dyn Host) -> anyhow::Result<Frame>
        + Send
        + 'static,
    ) -> PyResult<Table> {
        table(listener.py(), self.ask::<Otherwise, _>(listener, question)?)
    }
}
