//! The values of a list, what the user says about them, and passing them on.

use std::borrow::Cow;

use crate::decimal::{Mark, Marks};
use crate::text::quoted;
use crate::{Fault, lines};

/// The name for every column of a table at once.
pub(super) const ALL_COLUMNS: &str = "all";

/// What the user says about the text. Each field is an option of that name.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading<'a> {
    /// A header, a number from 1, or `all`.
    pub column: Option<&'a str>,
    /// Whether the first row is a header.
    pub header: Option<bool>,
    pub decimal: Option<Mark>,
    /// Whether a row that looks like a total is one, and so is skipped.
    pub skips_totals: Option<bool>,
}

/// One value, with a decimal point and no other mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value<'a> {
    pub text: &'a str,
    /// Its place in the list, from 1.
    pub position: usize,
    /// Its line, if it came from a text of several lines.
    pub line: Option<usize>,
}

impl Value<'_> {
    /// Such as ``value 3 (line 4): `x` is not a number``, where `cause` ends the sentence.
    pub fn fault(&self, cause: impl std::fmt::Display) -> Fault {
        self.placed(Fault::malformed(format!("{} {cause}", quoted(self.text))))
    }

    pub(super) fn placed(&self, fault: Fault) -> Fault {
        fault.at_value(self.position).at_line(self.line)
    }
}

pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim();
    // Markdown's rule under a header may be as short as `|-|-|`.
    let is_rule = line.starts_with("|-") && line.chars().all(|c| "|-: ".contains(c));
    lines::is_comment(line) || is_rule || ["//", "% "].iter().any(|mark| line.starts_with(mark))
}

/// Numbers the values, and passes them on.
pub(super) struct Values<'a, E> {
    pub(super) tick: &'a mut dyn FnMut() -> Result<(), E>,
    pub(super) take: &'a mut dyn FnMut(Value<'_>) -> Result<(), E>,
    pub(super) reading: Reading<'a>,
    pub(super) count: usize,
    pub(super) marks: Marks,
    pub(super) has_lines: bool,
}

impl<E: From<Fault>> Values<'_, E> {
    pub(super) fn next<'a>(&self, text: &'a str, line: usize) -> Value<'a> {
        Value { text, position: self.count + 1, line: self.has_lines.then_some(line) }
    }

    /// Passes on a value of code, where a point is a decimal point.
    pub(super) fn push_exact(&mut self, text: &str, line: usize) -> Result<(), E> {
        let value = self.next(text, line);
        self.count += 1;
        (self.take)(value)
    }

    pub(super) fn push(&mut self, text: &str, line: usize) -> Result<(), E> {
        let value = self.next(text, line);
        let plain = self.marks.plain(Cow::Borrowed(text), |fault| value.placed(fault))?;
        self.push_exact(&plain, line)
    }
}
