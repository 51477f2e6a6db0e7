//! Answers about the posts of a scope.

use sentiloom::export;
use sentiloom::view::{
    Comparison, Contrast, Digest, Facets, Scope, Senses, ThemeTable, Trend, Turn,
};
use sentiloom_protocol::{
    Compare, CompareSenses, FindTurns, FitScopes, Fitted, ListFacets, ListThemes, NamedBlob,
    PlotTrend, SetApart, Summarise, WriteSenses, WriteTrend,
};

use crate::blob;
use crate::session::{Answer, Session};

const CSV: &str = "text/csv;charset=utf-8";

impl Session {
    /// The page may still name a theme or a target of the result before.
    pub fn fitted(&self, scope: &Scope) -> Answer<Scope> {
        Ok(self.findings()?.fitted(scope))
    }
}

pub fn facets(session: &mut Session, ListFacets(zone): ListFacets) -> Answer<Facets> {
    let scope = session.fitted(&Scope { zone, ..Scope::default() })?;
    Ok(session.findings()?.within(&scope).facets())
}

pub fn fit(session: &mut Session, FitScopes(asked): FitScopes) -> Answer<Fitted> {
    let findings = session.findings()?;
    let scopes: Vec<Scope> = asked.iter().map(|scope| findings.fitted(scope)).collect();
    let first = scopes.first().map_or(findings, |scope| findings.within(scope));
    Ok(Fitted { posts: first.count()?, asked, scopes })
}

pub fn digest(session: &mut Session, Summarise(scope): Summarise) -> Answer<Digest> {
    Ok(session.findings()?.within(&session.fitted(&scope)?).digest()?)
}

pub fn trend(session: &mut Session, PlotTrend(scope, query): PlotTrend) -> Answer<Trend> {
    Ok(session.findings()?.within(&session.fitted(&scope)?).trend(&query)?)
}

pub fn write_trend(session: &mut Session, call: WriteTrend) -> Answer<NamedBlob> {
    let trend = trend(session, PlotTrend(call.0, call.1))?;
    let blob = blob::write(CSV, |out| Ok(export::write_trend(&trend, out)?))?;
    Ok(NamedBlob { name: "trend.csv".to_owned(), blob })
}

pub fn turns(session: &mut Session, FindTurns(scope): FindTurns) -> Answer<Vec<Turn>> {
    Ok(session.findings()?.within(&session.fitted(&scope)?).turns()?)
}

pub fn compare(session: &mut Session, Compare(scope): Compare) -> Answer<Comparison> {
    Ok(session.findings()?.within(&session.fitted(&scope)?).shares_by_group()?)
}

pub fn themes(session: &mut Session, ListThemes(scope): ListThemes) -> Answer<ThemeTable> {
    Ok(session.findings()?.within(&session.fitted(&scope)?).theme_table()?)
}

pub fn set_apart(session: &mut Session, call: SetApart) -> Answer<Contrast> {
    let SetApart { scope, first, second } = fitted_sides(session, call)?;
    Ok(session.findings()?.within(&scope).contrast(&first, second.as_ref())?)
}

pub fn senses(session: &mut Session, CompareSenses(call): CompareSenses) -> Answer<Senses> {
    let SetApart { scope, first, second } = fitted_sides(session, call)?;
    Ok(session.findings()?.within(&scope).senses(&first, second.as_ref())?)
}

pub fn write_senses(session: &mut Session, WriteSenses(call): WriteSenses) -> Answer<NamedBlob> {
    let senses = senses(session, CompareSenses(call))?;
    let blob = blob::write(CSV, |out| Ok(export::write_senses(&senses, out)?))?;
    Ok(NamedBlob { name: "meanings.csv".to_owned(), blob })
}

fn fitted_sides(session: &Session, call: SetApart) -> Answer<SetApart> {
    let second = call.second.map(|scope| session.fitted(&scope)).transpose()?;
    Ok(SetApart {
        scope: session.fitted(&call.scope)?,
        first: session.fitted(&call.first)?,
        second,
    })
}
