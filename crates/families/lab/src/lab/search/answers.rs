//! How an answer names its method and counts its comparisons.

use serde_json::json;
use unriddle_request::shared_options::COMPARE;
use unriddle_request::{Answer, Options};
use unriddle_runtime::text::counted;

use super::SearchMethod;

/// As `--algorithm` spells it.
pub fn name(method: SearchMethod) -> String {
    json!(method).as_str().unwrap_or_default().into()
}

/// An answer with its count of comparisons. Rival methods give one line each.
pub fn compared(
    summary: &str,
    method: SearchMethod,
    comparisons: usize,
    more: &str,
    options: &Options,
) -> Answer {
    let gap = if options.flag(&COMPARE) { "  " } else { "\n" };
    Answer::old_solved(format!(
        "{summary}{gap}{}: {}{more}",
        name(method),
        counted(comparisons, "comparison")
    ))
    .with("algorithm", method)
    .with("counts", json!({ "comparisons": comparisons, "moves": 0 }))
}
