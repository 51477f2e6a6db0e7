//! Answers about the posts of a scope.

use sentiloom::export;
use sentiloom::view::{Comparison, Contrast, Digest, Facets, Scope, Trend, Turn};
use sentiloom_protocol::{
    Compare, FindTurns, FitScopes, Fitted, ListFacets, NamedBlob, PlotTrend, SetApart, Summarise,
    WriteTrend,
};

use crate::blob;
use crate::session::{Answer, Session};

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
    let blob = blob::write("text/csv;charset=utf-8", |out| Ok(export::write_trend(&trend, out)?))?;
    Ok(NamedBlob { name: "trend.csv".to_owned(), blob })
}

pub fn turns(session: &mut Session, FindTurns(scope): FindTurns) -> Answer<Vec<Turn>> {
    Ok(session.findings()?.within(&session.fitted(&scope)?).turns()?)
}

pub fn compare(session: &mut Session, Compare(scope): Compare) -> Answer<Comparison> {
    Ok(session.findings()?.within(&session.fitted(&scope)?).comparison()?)
}

pub fn set_apart(session: &mut Session, call: SetApart) -> Answer<Contrast> {
    let findings = session.findings()?;
    let [scope, first] = [call.scope, call.first].map(|scope| findings.fitted(&scope));
    let second = call.second.map(|scope| findings.fitted(&scope));
    Ok(findings.within(&scope).contrast(&first, second.as_ref())?)
}
