//! The findings: shares with intervals, themes, kinds of post and corrected shares.

use std::collections::BTreeSet;

use super::markup::{Cell, Page};
use super::{Posts, Run};
use crate::base::view::{
    Audit, Comparison, Difference, Group, Grouping, PostKind, Sentiment, Share, Summary, counted,
    grouped,
};
use crate::output::privacy::{FEWEST_TO_NAME, is_public, shown_name};
use crate::query::findings::FindingsError;

const MOST_GROUPS: usize = 40;
/// More go in a further table, so that the page prints.
const MOST_COLUMNS: usize = 4;

/// `shareable` lists the targets that may be named.
pub fn write(
    page: &mut Page,
    run: Run<'_>,
    shareable: &Summary,
    posts: Posts,
) -> Result<(), FindingsError> {
    let Comparison { themes, all, groups } = run.findings().comparison()?;
    let settings = &run.analysis.settings.findings;
    let public = public_names(run, shareable, &groups);
    let named = groups.iter().filter(|group| public.contains(&bare(&group.name))).take(MOST_GROUPS);
    let shown: Vec<&Group> = std::iter::once(&all).chain(named).collect();
    let table = |page: &mut Page, names: &[&str], shares: fn(&Group) -> &[Share]| {
        for (part, names) in names.chunks(MOST_COLUMNS).enumerate() {
            let rows = shown.iter().map(|group| {
                let shares = &shares(group)[part * MOST_COLUMNS..][..names.len()];
                let cells = std::iter::once(grouped(shares[0].of)).chain(shares.iter().map(share));
                (group.name.replace('@', ""), cells.map(Cell::from).collect())
            });
            page.table(&[&[settings.compare.name(), "posts"], names].concat(), rows);
        }
    };
    page.section("Shares", |page| {
        page.note(&format!(
            "In brackets, 95% intervals; {}. Neutral includes objective.",
            Difference::legend()
        ));
        table(page, &Sentiment::ALL.map(Sentiment::name), |group| &group.verdicts);
        if let left_out @ 1.. = groups.len() + 1 - shown.len() {
            page.note(&format!("Not listed: {}.", counted(left_out as u32, "group")));
        }
        for group in shown.iter().filter(|group| !group.warnings.is_empty()) {
            // The details may quote a post or name an author.
            let said = group.warnings.iter().map(|it| {
                if posts == Posts::Examples { it.detail.clone() } else { format!("{}.", it.title) }
            });
            page.note(&format!(
                "Compare {} with care. {}",
                group.name.replace('@', ""),
                said.collect::<Vec<_>>().join(" ")
            ));
        }
    });
    if !themes.is_empty() {
        page.section("Themes", |page| {
            let among = settings.themes_among.map_or("all", |it| it.name());
            page.note(&format!("The share of {among} posts that hold any of a theme's words."));
            table(
                page,
                &themes.iter().map(|it| shown_name(&it.theme.name)).collect::<Vec<_>>(),
                |group| &group.themes,
            );
            for theme in themes.iter().map(|profile| &profile.theme) {
                let words: Vec<&str> =
                    theme.words.iter().map(String::as_str).filter(|it| is_public(it)).collect();
                page.note(&format!("{}: {}.", shown_name(&theme.name), words.join(", ")));
            }
        });
    }
    if all.has_mixed_kinds() {
        page.section("Kinds of post", |page| {
            table(page, &PostKind::ALL.map(PostKind::name), |group| &group.kinds)
        });
    }
    Ok(())
}

fn bare(name: &str) -> String {
    name.trim().trim_start_matches(['@', '#']).to_lowercase()
}

/// A column that is compared may be that of the authors, or of headlines.
fn public_names(run: Run<'_>, shareable: &Summary, groups: &[Group]) -> BTreeSet<String> {
    if run.analysis.settings.findings.compare == Grouping::Target {
        return shareable.targets.iter().map(|target| bare(&target.name)).collect();
    }
    let is_period = matches!(run.analysis.settings.findings.compare, Grouping::Period(_));
    let large = groups.iter().filter(|group| is_period || group.verdicts[0].of >= FEWEST_TO_NAME);
    let mut names: BTreeSet<String> =
        large.map(|it| bare(&it.name)).filter(|it| is_public(it)).collect();
    for post in run.corpus.posts() {
        run.corpus.author(post).inspect(|author| _ = names.remove(&bare(author)));
        names.remove(&bare(run.corpus.text(post)));
    }
    names
}

fn share(share: &Share) -> String {
    match share.of {
        0 => String::new(),
        _ => format!(
            "{} {}",
            share.estimate.with_interval(),
            share.difference.map_or("", Difference::sign)
        ),
    }
}

pub fn corrected_shares(page: &mut Page, run: Run<'_>, shareable: &Summary) {
    if let Some(audit) = run.findings().audit() {
        page.section("Corrected shares", |page| corrected(page, &audit, shareable));
    }
}

fn corrected(page: &mut Page, audit: &Audit, shareable: &Summary) {
    let labels = counted(audit.labelled, "label");
    page.note(&format!(
        "From {labels} on a random sample. The verdicts agree with {}. In brackets, 95% intervals.",
        audit.accuracy.with_interval()
    ));
    let rows = audit.rows().filter_map(|row| {
        let name = match &row.target {
            Some(own) => &shareable.targets.iter().find(|it| bare(&it.name) == bare(own))?.name,
            None => "All",
        };
        let shares = row.shares.iter().map(|it| {
            format!("{}, was {:.1}%", it.corrected.with_interval(), 100.0 * it.uncorrected)
        });
        Some((
            name.to_owned(),
            std::iter::once(grouped(row.labelled)).chain(shares).map(Cell::from).collect(),
        ))
    });
    page.table(&[&["target", "labels"][..], &Sentiment::ALL.map(Sentiment::name)].concat(), rows);
}
