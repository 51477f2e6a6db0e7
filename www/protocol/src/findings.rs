//! The findings, and the user's choices about them.

use sentiloom::view::{FindingsSettings, Rule, Scope};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct SetFindings(pub FindingsSettings);

/// Replaces all rules on what is counted, and learns again.
#[derive(Serialize, Deserialize)]
pub struct SetRules(pub Vec<Rule>);

/// What a rule would do, or why it cannot apply.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TryRule(pub Rule);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct WhatIsCounted(pub Scope);
