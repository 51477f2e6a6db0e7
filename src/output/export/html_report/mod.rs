//! The result as one HTML file, with no script and no request, for more than a link can hold.

mod answer;
mod findings;
mod markup;
mod themes;

use std::collections::BTreeSet;
use std::io::Write;

use markup::{Cell, Page};

use super::{ExportError, Run, methods};
use crate::base::view::{
    Entry, EntryId, Kind, NetworkQuery, Origin, Polarity, PostId, Relation, grouped,
};
use crate::output::graph::{self, Camera, Palette, Scene};
use crate::output::privacy::{Names, Shareable, is_public};

const MOST_ENTRIES: usize = 40;
const EXAMPLE_ENTRIES: usize = 10;
const EXAMPLES_PER_ENTRY: usize = 3;
/// Longer posts make poor examples.
const EXAMPLE_BYTES: usize = 600;
const SIDES: [Polarity; 2] = [Polarity::Positive, Polarity::Negative];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Posts {
    LeftOut,
    Examples,
}

pub(super) fn write(run: Run<'_>, posts: Posts, out: &mut dyn Write) -> Result<(), ExportError> {
    let (result, findings) = (Shareable::new(run.analysis), run.findings());
    let (names, summary, digest) =
        (Names::of(run.analysis, &result), &result.summary, findings.digest()?);
    let mut page = Page::default();
    page.text("h1", "Sentiloom report");
    page.note(match posts {
        Posts::LeftOut => {
            "This report holds no post or post id, and no handle but those of its targets."
        }
        Posts::Examples => "This report quotes some posts as they were written.",
    });
    if !findings.scope().is_whole() {
        let said = names.describe(findings.scope());
        page.text("p class=notice", &format!("Its figures are of some posts only: {said}."));
    }
    page.section("In short", |page| {
        answer::in_short(page, &digest, &names);
        answer::verdicts(page, &digest, &names);
        summary.notices.iter().for_each(|notice| page.text("p class=notice", notice));
    });
    findings::corrected_shares(&mut page, run, summary);
    themes::write(&mut page, run, posts)?;
    answer::changes(&mut page, run, &names)?;
    answer::words(&mut page, &digest);
    if posts == Posts::Examples {
        let in_scope = run.posts()?;
        page.folded("Example posts", |page| examples(page, run, &in_scope));
    }
    page.folded("Group by group, with intervals", |page| {
        findings::write(page, run, summary, posts)
    })?;
    page.folded("The lexicon, learned from all posts", |page| lexicon(page, run));
    page.folded("The networks", |page| networks(page, run));
    let paragraph = methods::paragraph(Run { scope: None, ..run }, posts == Posts::Examples)?;
    page.folded("Method", |page| paragraph.split("\n\n").for_each(|part| page.text("p", part)));
    write!(
        out,
        "<!doctype html>\n<html lang=en><head><meta charset=utf-8>\n\
         <meta http-equiv=Content-Security-Policy content=\"default-src 'none'; \
         style-src 'unsafe-inline'\">\n\
         <meta name=viewport content=\"width=device-width, initial-scale=1\">\n\
         <title>Sentiloom report</title>\n<style>\n{}</style></head>\n\
         <body><main>\n{}</main></body></html>\n",
        include_str!("style.css"),
        page.0
    )?;
    Ok(())
}

fn top<'a>(
    run: Run<'a>,
    wanted: impl Fn(&Entry) -> bool + 'a,
) -> impl Iterator<Item = (EntryId, &'a Entry)> {
    let entries = run.analysis.lexicon.iter();
    entries.filter(move |(_, entry)| wanted(entry) && is_public(&entry.expression))
}

fn lexicon(page: &mut Page, run: Run<'_>) {
    type List = (&'static str, &'static str, fn(&Entry) -> bool);
    let lists: [List; 4] = [
        ("Expressions", "They state an opinion.", |entry| entry.kind == Kind::Expression),
        ("Cues", "They go with an opinion without stating one.", |entry| entry.kind == Kind::Cue),
        ("Discovered", "Expressions that the built-in dictionary lacks.", |entry| {
            entry.kind == Kind::Expression && entry.origin == Origin::Discovered
        }),
        ("Flipped", "These posts reversed what the built-in dictionary says.", |entry| {
            entry.origin == Origin::Flipped
        }),
    ];
    for (title, meaning, wanted) in lists {
        let count = top(run, wanted).count() as u32;
        if count == 0 {
            continue;
        }
        page.section(title, |page| {
            page.note(&format!("{meaning} The most telling of {} come first.", grouped(count)));
            page.element("div class=columns", |page| {
                for (side, heading) in SIDES.into_iter().zip(["+ Positive", "− Negative"]) {
                    let entries = top(run, move |entry| wanted(entry) && entry.polarity == side);
                    let rows = entries.take(MOST_ENTRIES).map(|(_, entry)| {
                        let probability = format!("{:.2}", entry.probability);
                        let cells = [grouped(entry.posts), probability, entry.origin.name().into()];
                        (entry.expression.clone(), cells.map(Cell::from).into())
                    });
                    page.table(&[heading, "Posts", "P(positive)", "Origin"], rows);
                }
            });
        });
    }
}

fn networks(page: &mut Page, run: Run<'_>) {
    let entries = run.analysis.lexicon.entries();
    let may_go = |id: EntryId| is_public(&entries[id.index()].expression);
    let edges = run.analysis.edges.iter().filter(|edge| may_go(edge.a) && may_go(edge.b));
    let edges: Vec<_> = edges.copied().collect();
    for (relation, title, meaning) in [
        (Relation::Consistent, "Consistency network", "Joined entries are said together."),
        (
            Relation::Inconsistent,
            "Inconsistency network",
            "One of two joined entries negates the other, or is contrasted with it.",
        ),
    ] {
        let query = NetworkQuery { relation: Some(relation), ..NetworkQuery::default() };
        let scene = Scene::new(graph::network(entries, &edges, &query));
        if !scene.network.edges.is_empty() {
            let [width, height] = scene.bounds().size();
            let camera =
                Camera::fitting(scene.bounds(), [width.max(query.frame.size()[0]), height]);
            page.section(title, |page| {
                page.note(meaning);
                page.0 += &scene.figure(&camera, &Palette::LIGHT).svg(title);
            });
        }
    }
}

fn examples(page: &mut Page, run: Run<'_>, in_scope: &[PostId]) {
    page.note("The first posts that hold each of the most telling expressions.");
    let mut quoted = BTreeSet::new();
    for side in SIDES {
        let entries = top(run, move |e| e.kind == Kind::Expression && e.polarity == side);
        for (id, entry) in entries.take(EXAMPLE_ENTRIES) {
            let mut posts = run.analysis.posts_with(id);
            posts.retain(|post| in_scope.binary_search(post).is_ok());
            if !posts.is_empty() {
                page.text("h3", &format!("{} ({})", entry.expression, side.name()));
            }
            posts.sort_by_key(|&post| run.corpus.text(post).len() > EXAMPLE_BYTES);
            let fresh = posts.into_iter().filter(|&post| quoted.insert(run.analysis.cluster(post)));
            for post in fresh.take(EXAMPLES_PER_ENTRY) {
                page.element("blockquote", |page| quote(page, run, post));
            }
        }
    }
}

fn quote(page: &mut Page, run: Run<'_>, post: PostId) {
    let (text, mut done) = (run.corpus.text(post), 0);
    for mention in run.analysis.verdict(post).mentions {
        // Where two mentions share some text, as contracted Korean words can, the first is marked.
        let Some(before) = text.get(done..mention.span.start as usize) else { continue };
        page.words(before);
        let tag = match mention.polarity {
            Polarity::Positive => "mark class=positive title=positive",
            Polarity::Negative => "mark class=negative title=negative",
        };
        page.text(tag, mention.span.of(text));
        done = mention.span.end as usize;
    }
    page.words(&text[done..]);
}
