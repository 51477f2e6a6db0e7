//! The parts of the benchmark that are written in Rust. `benches/run.py` calls them.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Result;
use clap::Parser;
use sentiloom::export::{self, Run};
use sentiloom::ingest::{self, Input, Loaded};
use sentiloom::settings::{Correction, Method, Targets};
use sentiloom::solve::lbfgsb::{Options, Solution};
use sentiloom::view::{EntryId, Export, NetworkQuery, Polarity, Relation};
use sentiloom::{Analysis, Model, Resources, Settings, analyze, graph, solve};
use serde_json::json;

#[derive(Parser)]
enum Part {
    /// Print the seconds that each feature of the library takes on a file
    Library { file: PathBuf },
    /// Score each post with a Rust port of VADER
    Vader { file: PathBuf, out: PathBuf },
    /// Solve the default method's problem on a file, and print it with the outcome
    Anchored { file: PathBuf },
    /// The same for Chen's problem, over the networks of the file's lexicon
    Published { file: PathBuf },
}

fn main() -> Result<()> {
    match Part::parse() {
        Part::Library { file } => library(&file),
        Part::Vader { file, out } => vader(&file, &out),
        Part::Anchored { file } => anchored(&file),
        Part::Published { file } => published(&file),
    }
}

fn read(file: &Path) -> Result<Loaded> {
    let input = Input::seekable(file.to_string_lossy(), File::open(file)?);
    let loaded = ingest::read([input], &Settings::default().reading);
    loaded.require_posts()?;
    Ok(loaded)
}

fn run(loaded: &Loaded, method: Method) -> Result<Analysis> {
    let targets = ingest::suggest_target_column(&loaded.corpus);
    let targets = targets.map_or(Targets::WholePost, |column| Targets::Column(column.to_string()));
    let settings = Settings { method, targets, ..Settings::default() };
    Ok(analyze(&loaded.corpus, &settings, &Resources::default(), &mut |_| ())?)
}

fn timed<T>(feature: &str, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let outcome = std::hint::black_box(work());
    println!("{feature}\t{}", start.elapsed().as_secs_f64());
    outcome
}

fn library(file: &Path) -> Result<()> {
    let loaded = timed("read", || read(file))?;
    let corpus = &loaded.corpus;
    timed("suggest targets", || sentiloom::suggest_targets(corpus, 10));
    let mut analysis = timed("analyze", || run(&loaded, Method::Anchored))?;
    let expression = analysis.lexicon[EntryId(0)].normal_form.clone();
    let correction = Correction::new(expression, Some(Polarity::Negative));
    timed("solve again", || analysis.correct(vec![correction]))?;
    timed("posts with an entry", || analysis.posts_with(EntryId(1)));
    timed("posts behind an edge", || analysis.posts_behind(&analysis.edges[0]));
    let query = NetworkQuery::default();
    timed("graph", || graph::network(analysis.lexicon.entries(), &analysis.edges, &query));
    timed("features, themes, costs", || analysis.findings().fix_first())?;
    timed("opinions and quotations", || analysis.findings().theme_table())?;
    let (model, targets) = (Model::of(&analysis), &analysis.settings.targets);
    timed("classify", || model.classify(corpus, targets, &Resources::default(), &mut |_| ()))?;
    let result = Run::new(&loaded, &analysis);
    for &export in Export::ALL {
        timed(export.info().file_name, || export::write(export, result, &mut io::sink()))?;
    }
    let mut project = Vec::new();
    export::write(Export::Project, result, &mut project)?;
    let reading = &analysis.settings.reading;
    timed("open a project", || ingest::read([Input::bytes("project", &project)], reading));
    Ok(())
}

fn vader(file: &Path, out: &Path) -> Result<()> {
    let corpus = read(file)?.corpus;
    let vader = vader_sentimental::SentimentIntensityAnalyzer::new();
    let mut out = BufWriter::new(File::create(out)?);
    for post in corpus.posts() {
        let score = vader.polarity_scores(corpus.text(post)).compound;
        writeln!(out, "{}", json!({"id": corpus.id(post), "score": score}))?;
    }
    Ok(out.flush()?)
}

/// Prints `problem` with the quickest of three solutions.
fn report(problem: impl serde::Serialize, solve: impl Fn() -> Solution) {
    let (mut seconds, mut value) = (f64::INFINITY, 0.0);
    for _ in 0..3 {
        let clock = Instant::now();
        value = solve().value;
        seconds = seconds.min(clock.elapsed().as_secs_f64());
    }
    println!("{}", json!({"problem": problem, "value": value, "seconds": seconds}));
}

fn anchored(file: &Path) -> Result<()> {
    let problem = solve::DefaultProblem::of(&run(&read(file)?, Method::Anchored)?);
    report(&problem, || problem.solve());
    Ok(())
}

fn published(file: &Path) -> Result<()> {
    let Analysis { lexicon, edges, .. } = run(&read(file)?, Method::ComGelex)?;
    let seed = |entry: &sentiloom::view::Entry| {
        (entry.origin == sentiloom::view::Origin::Seed).then_some(f64::from(entry.probability))
    };
    let values = |free: f64| -> Vec<f64> {
        lexicon.entries().iter().map(|entry| seed(entry).unwrap_or(free)).collect()
    };
    let (start, lower, upper) = (values(0.5), values(0.0), values(1.0));
    let link = |edge: &sentiloom::view::Edge| {
        let sign = if edge.relation == Relation::Consistent { 1.0 } else { -1.0 };
        (edge.a, edge.b, sign * edge.weight)
    };
    let links: Vec<_> = edges.iter().map(link).collect();
    let options = Options { most_iterations: 200, ..Options::default() };
    report(json!({"links": links, "start": start, "lower": lower, "upper": upper}), || {
        solve::published(&edges, start.clone(), &lower, &upper, options)
    });
    Ok(())
}
