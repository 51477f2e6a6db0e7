//! Questions about the posts of a scope. What a scope names that the result lacks is passed over.

use sentiloom::view::{Export, Scope, TrendQuery};
use serde::{Deserialize, Serialize};

/// In this time zone.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ListFacets(pub Option<String>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FitScopes(pub Vec<Scope>);

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Fitted {
    pub asked: Vec<Scope>,
    /// Each without what the result lacks.
    pub scopes: Vec<Scope>,
    /// The judged posts of the first.
    pub posts: u32,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Summarise(pub Scope);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PlotTrend(pub Scope, pub TrendQuery);

/// An export, of a scope's posts if it follows one.
#[derive(Serialize, Deserialize)]
pub struct WriteScoped(pub Export, pub Scope);

/// A trend as a CSV file.
#[derive(Serialize, Deserialize)]
pub struct WriteTrend(pub Scope, pub TrendQuery);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct FindTurns(pub Scope);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ListThemes(pub Scope);

/// Group by group.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Compare(pub Scope);

/// Within a scope, some posts against others, or else against the rest.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SetApart {
    pub scope: Scope,
    pub first: Scope,
    pub second: Option<Scope>,
}

/// The polarity of each entry on the same two sides.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CompareSenses(pub SetApart);

/// Those as a CSV file.
#[derive(Serialize, Deserialize)]
pub struct WriteSenses(pub SetApart);
