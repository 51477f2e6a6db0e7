//! A paragraph for the methods section of a paper, with its references.

use super::Run;
use crate::base::settings::{Method, Target, Targets};
use crate::base::view::{
    Agreement, Condition, Content, Estimate, Label, Reason, Rule, counted, grouped,
};
use crate::methods::lee;
use crate::output::privacy::shown_name;
use crate::query::findings::FindingsError;
use crate::study::analysis::Analysis;

const CHEN: &str = "Chen, L., Wang, W., Nagarajan, M., Wang, S., & Sheth, A. P. (2012). Extracting \
    diverse sentiment expressions with target-dependent polarity from Twitter. Proceedings of the \
    Sixth International AAAI Conference on Weblogs and Social Media, 50–57.";
const BYRD: &str = "Byrd, R. H., Lu, P., Nocedal, J., & Zhu, C. (1995). A limited memory algorithm \
    for bound constrained optimization. SIAM Journal on Scientific Computing, 16(5), 1190–1208.";
const SARNDAL: &str = "Särndal, C.-E., Swensson, B., & Wretman, J. (1992). Model assisted survey \
    sampling. Springer.";
const LEE: &str = "Lee, K.-J., Kim, J.-E., & Yun, B.-H. (2013). Extracting multiword sentiment \
    expressions by using a domain-specific corpus and a seed lexicon. ETRI Journal, 35(5), 838–848.";
const QIU: &str = "Qiu, G., Liu, B., Bu, J., & Chen, C. (2009). Expanding domain sentiment lexicon \
    through double propagation. Proceedings of the 21st International Joint Conference on \
    Artificial Intelligence, 1199–1204.";
const WILSON: &str = "Wilson, E. B. (1927). Probable inference, the law of succession, and \
    statistical inference. Journal of the American Statistical Association, 22(158), 209–212.";

/// Each is listed if the paragraph holds its key.
const REFERENCES: &[(&str, &str)] = &[
    ("Byrd et al.", BYRD),
    ("Chen et al.", CHEN),
    ("Lee et al.", LEE),
    ("Qiu et al.", QIU),
    ("Särndal", SARNDAL),
    ("Wilson, 1927", WILSON),
];

/// Unless it `may_quote`, it holds no author, handle or text that the rules go by.
pub(super) fn paragraph(run: Run<'_>, may_quote: bool) -> Result<String, FindingsError> {
    let describe = if may_quote { Condition::describe } else { Condition::describe_unquoted };
    let parts = [
        corpus(run),
        targets(run, may_quote),
        rules(run, describe)?,
        method(run),
        lexicon(run),
        verdicts(run),
        findings(run),
    ];
    let mut text = parts.concat().join(" ");
    let cited = REFERENCES.iter().filter(|(key, _)| text.contains(key));
    let references: Vec<&str> = cited.map(|&(_, reference)| reference).collect();
    if !references.is_empty() {
        text = format!("{text}\n\nReferences\n\n{}", references.join("\n\n"));
    }
    Ok(text + "\n")
}

/// "a, b and c".
fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

fn corpus(run: Run<'_>) -> Vec<String> {
    let posts = counted(run.corpus.len() as u32, "post");
    let version = env!("CARGO_PKG_VERSION");
    let mut sentences = vec![format!("We analysed {posts} with Sentiloom {version}.")];
    let skipped = run.rows_skipped();
    if !skipped.is_empty() {
        let reasons = (skipped.iter()).map(|(reason, &rows)| {
            format!("{} ({})", counted(rows as u32, "row"), reason.describe())
        });
        sentences.push(format!("Reading the files skipped {}.", listed(reasons)));
    }
    sentences
}

fn targets(run: Run<'_>, may_quote: bool) -> Vec<String> {
    let with_aliases = |Target { name, aliases }: &Target| match aliases.as_slice() {
        _ if !may_quote => shown_name(name).to_owned(),
        [] => name.clone(),
        _ => format!("{name} (also {})", aliases.join(", ")),
    };
    vec![match &run.analysis.settings.targets {
        Targets::WholePost => "Each post was judged as a whole.".to_owned(),
        Targets::Named(targets) => {
            format!("Sentiment was judged towards {}.", listed(targets.iter().map(with_aliases)))
        }
        Targets::Column(column) => format!(
            "Each post's target came from the column “{column}” ({}).",
            counted(run.analysis.summary.targets.len() as u32, "target")
        ),
    }]
}

fn rules(run: Run<'_>, describe: fn(&Condition) -> String) -> Result<Vec<String>, FindingsError> {
    let sentence = |rule: &Rule| {
        let removed = counted(run.findings().effect(rule)?.removes, "post");
        Ok(match rule {
            Rule::Exclude(condition) => {
                format!("We excluded posts {} ({removed}).", describe(condition))
            }
            Rule::Only(condition) => {
                format!("We kept only posts {} (which left out {removed}).", describe(condition))
            }
        })
    };
    run.analysis.settings.rules.iter().map(sentence).collect()
}

fn method(run: Run<'_>) -> Vec<String> {
    let settings = &run.analysis.settings;
    let summary = &run.analysis.summary;
    let how = match settings.method {
        Method::Anchored => {
            "the consistency and inconsistency networks of Chen et al. (2012), anchored to a prior \
             polarity for each word, with new words proposed by the slots that they stand in"
        }
        Method::Prior => "a prior polarity for each word, with nothing learned from the posts",
        Method::ComConst => "that of Chen et al. (2012), starting from 0.5",
        Method::ComGelex => "that of Chen et al. (2012), starting from a general lexicon",
        Method::Expansion => "that of Lee et al. (2013), expanding seeds along dependencies",
        Method::Lookup => "each word near the target, at the polarity that a lexicon gives it",
        Method::Prop => "double propagation from seed words (Qiu et al., 2009)",
    };
    let mut sentences = vec![format!("The method was “{}”: {how}.", settings.method.name())];
    sentences.extend(departures(run));
    if let Some(solver) = &summary.solver {
        sentences.push(format!(
            "With copies set aside, {} gave networks of {} and {}, which L-BFGS-B (Byrd et al., \
             1995) solved in {}. No labels of these posts were used.",
            counted(summary.learned_from, "post"),
            counted(solver.variables, "candidate expression"),
            counted(solver.edges, "edge"),
            counted(solver.iterations, "iteration"),
        ));
    }
    sentences
}

/// Where a published method, as run here, is not its paper's.
fn departures(run: Run<'_>) -> Option<String> {
    let Analysis { settings, resources, .. } = run.analysis;
    let (own_words, others): (_, &[&str]) = match settings.method {
        Method::ComConst | Method::ComGelex => (
            "the root words were Sentiloom's own, not those of SentiWordNet, MPQA and the General Inquirer",
            &[
                "every root word counted in a post that does not name a target",
                "candidates stopped at punctuation and names",
                "the solver was given at most 500 iterations",
            ],
        ),
        Method::Expansion => (
            "the seeds were Sentiloom's own",
            &[
                "an expression took its polarity from neighbouring clauses, not only sentences",
                "the expressions of one use of a seed that share a normal form counted once",
                "an expression under a negator outside it joined no cluster",
            ],
        ),
        _ => return None,
    };
    let is_replaced = settings.lexicons.replace_built_in && !resources.lexicons.is_empty();
    let words = if is_replaced { "Sentiloom's own seeds were kept" } else { own_words };
    let lacks_filter = settings.method == Method::Expansion && !lee::has_sources(run.corpus);
    let filter = lacks_filter.then_some("the filter on single sources was off");
    let reading = "tokens, negation and dependencies came from Sentiloom's own rules and parser";
    let all = [words, reading, "near-copies were learned from once"].into_iter();
    let all: Vec<&str> = all.chain(others.iter().copied()).chain(filter).collect();
    Some(format!("It departed from the paper in these ways: {}.", all.join("; ")))
}

fn lexicon(run: Run<'_>) -> Vec<String> {
    let settings = &run.analysis.settings;
    let summary = &run.analysis.summary;
    let mut sentences = Vec::new();
    let brought = run.receipts.iter().filter(|receipt| receipt.content == Content::Lexicon);
    // A folder's name says more about a machine than about a method.
    let names = listed(brought.filter_map(|it| Some(it.name().rsplit(['/', '\\']).next()?.into())));
    if !names.is_empty() {
        let role = if settings.lexicons.as_seeds { "fixed seeds" } else { "priors" };
        let place = if settings.lexicons.replace_built_in { "in place of" } else { "beside" };
        sentences
            .push(format!("The words of {names} served as {role}, {place} the built-in lexicon."));
    }
    if !settings.names.is_empty() {
        let names = counted(settings.names.len() as u32, "name");
        sentences.push(format!("We marked {names} as carrying no sentiment."));
    }
    if !settings.corrections.is_empty() {
        let corrections = counted(settings.corrections.len() as u32, "correction");
        sentences
            .push(format!("We made {corrections} to the lexicon, listed in the settings file."));
    }
    sentences.push(format!(
        "At thresholds τ = {} and σ = {}, the lexicon held {} and {} (words that go with an \
         opinion without stating one).",
        settings.tau,
        settings.sigma,
        counted(summary.expressions, "expression"),
        counted(summary.cues, "cue"),
    ));
    sentences
}

fn verdicts(run: Run<'_>) -> Vec<String> {
    let tally = run.analysis.summary.posts;
    let counts =
        Label::ALL.map(|label| format!("{} {}", grouped(tally.count(label)), label.name()));
    let mut sentences = vec![format!(
        "Of {} judged, the verdicts were {}.",
        counted(tally.judged(), "post"),
        listed(counts)
    )];
    let mut unjudged = std::collections::BTreeMap::new();
    for reason in run
        .corpus
        .posts()
        .filter_map(|post| run.analysis.verdict(post).reason)
        .filter(|&it| it != Reason::Excluded)
    {
        *unjudged.entry(reason).or_insert(0_u32) += 1;
    }
    for (reason, posts) in unjudged {
        sentences.push(format!(
            "We left out any post that {} ({}).",
            reason.describe(),
            grouped(posts)
        ));
    }
    sentences
}

fn findings(run: Run<'_>) -> Vec<String> {
    let origin = match run.analysis.settings.findings.themes {
        Some(_) => "were edited by us and are listed in the settings file",
        None => {
            "were found by clustering the features that opinions are said of, by their \
                 meanings and by the words that they occur with"
        }
    };
    let mut sentences = vec![
        "Shares have 95% Wilson intervals (Wilson, 1927) at the effective sample size, with copies \
         of a post taken as one cluster; differences were tested by Fisher's exact test, at 5% with \
         Bonferroni's correction for each table."
            .to_owned(),
    ];
    match run.findings().themes().len() as u32 {
        0 => {}
        themes => sentences.push(format!(
            "A post has a theme if it holds one of its words; the themes ({themes}) {origin}. \
             It praises or blames a theme if an opinion is said of such a word, is one, or stands \
             near one and agrees with the post's verdict."
        )),
    }
    if run.findings().fix_first().is_ok_and(|table| table.has_costs()) {
        sentences.push(
            "A theme's cost is the coefficient of its blame in a least-squares regression of \
             ratings on the blame and praise of all themes, times the share of rated posts that \
             blame it; its interval takes the larger of the usual and White's standard error."
                .to_owned(),
        );
    }
    if let Some(audit) = run.findings().audit() {
        let quoted = |estimate: &Estimate| {
            format!("{} (95% CI {})", estimate.percent(), estimate.interval())
        };
        let shares = audit
            .shares
            .iter()
            .map(|it| format!("{} {}", quoted(&it.corrected), it.sentiment.name()));
        sentences.push(format!(
            "We labelled a random sample of {}, stratified by target, with which the verdicts agreed \
             in {}. By a difference estimator over bands of the score (Särndal, Swensson & Wretman, \
             1992), the corrected shares were {}.",
            counted(audit.labelled, "post"),
            quoted(&audit.accuracy),
            listed(shares),
        ));
    }
    if let Some(Agreement { posts, accuracy, confusion, .. }) = run.findings().agreement_of_coders()
    {
        let kappa =
            confusion.kappa().map(|it| format!(" (Cohen's κ = {it:.2})")).unwrap_or_default();
        let (posts, agreed) = (counted(posts, "post"), accuracy.percent());
        sentences
            .push(format!("A second coder labelled {posts} of it, and agreed in {agreed}{kappa}."));
    }
    sentences
}
