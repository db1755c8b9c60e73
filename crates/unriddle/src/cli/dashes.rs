//! Values that start with a dash, such as the board `-12345678`.
//!
//! clap takes either all such words as values or none, and a mistyped flag must stay an error. So
//! a word that cannot be a flag is hidden behind a NUL, which no real argument can hold.

use std::ffi::OsString;
use std::path::PathBuf;

const MARK: char = '\0';

pub fn protect(arg: OsString) -> OsString {
    let Some(text) = arg.to_str() else { return arg };
    match text.strip_prefix("--").or_else(|| text.strip_prefix('-')).and_then(|s| s.chars().next())
    {
        Some(first) if !first.is_alphabetic() || is_negated(text) => format!("{MARK}{text}").into(),
        _ => arg,
    }
}

/// Such as `-inf` or `-x^2 + 1`.
fn is_negated(word: &str) -> bool {
    let is_formula = word.contains(['^', '+', '*', '(', ' ', ',', '²']);
    !word.starts_with("--") && (is_formula || word.parse::<f64>().is_ok())
}

pub fn unmarked(text: &str) -> String {
    text.replace(MARK, "")
}

pub fn unmarked_path(path: PathBuf) -> PathBuf {
    path.to_str().map(|text| unmarked(text).into()).unwrap_or(path)
}
