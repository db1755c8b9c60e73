//! The verbs of `lab`.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Sort,
    Select,
    Search,
    Guess,
    Gray,
    Celebrity,
    Beatty,
    Ricochet,
}
