//! A fault as a message that points into the user's text.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde_json::{Value, json};
use unriddle_request::Answer;
use unriddle_runtime::Error;

use super::language::{Fault, Source};

/// The characters of a line that are shown before a fault, and from its start on.
const CONTEXT: usize = 70;
/// A message may hold a whole state, whose names are as long as the user likes.
const LONGEST_MESSAGE: usize = 4000;

/// The texts are those that the puzzle was made from.
pub fn render(fault: &Fault, file: &str, settings: &str, start: &str) -> Error {
    let (text, origin) = match fault.span.source {
        Source::File => (file, ""),
        Source::Settings => (settings, "`--set`, "),
        Source::Start => (start, "`--start`, "),
    };
    let (above, below) = text.split_at(text.floor_char_boundary(fault.span.start));
    let line = 1 + above.replace("\r\n", "\n").matches(['\n', '\r']).count();
    let before = above.rsplit(['\n', '\r', '\u{feff}']).next().unwrap_or_default();
    let after = below.split(['\n', '\r']).next().unwrap_or_default();
    let column = 1 + before.chars().count();

    let marked = &after[..after.floor_char_boundary(fault.span.end.saturating_sub(above.len()))];
    let lead = match column.saturating_sub(1 + CONTEXT) {
        0 => inert(before.chars()),
        hidden => format!("…{}", inert(before.chars().skip(hidden))),
    };
    let mark = lead.len()..lead.len() + inert(marked.chars().take(CONTEXT)).len();
    let shown = format!("{lead}{}\n", cut(after, CONTEXT));
    let snippet =
        Snippet::source(shown).line_start(line).annotation(AnnotationKind::Primary.span(mark));
    let picture = Renderer::plain()
        .term_width(usize::from(u16::MAX))
        .render(&[Group::with_level(Level::ERROR).element(snippet)]);
    let message = cut(&fault.message, LONGEST_MESSAGE);
    Error::Invalid(format!("{origin}line {line}, column {column}: {message}\n{picture}"))
}

/// The answer for an error, with the field `place` if [`render`] made it.
pub fn answer(error: Error) -> Answer {
    let place = place(&error.to_string());
    place.into_iter().fold(error.into(), |answer, place| answer.with("place", place))
}

/// An error carries only its message through the engines, so the place is read back from that.
fn place(message: &str) -> Option<Value> {
    let option = message.strip_prefix("`--").and_then(|rest| rest.split_once("`, "));
    let (source, rest) = option.unwrap_or(("file", message));
    let (line, rest) = rest.strip_prefix("line ")?.split_once(", column ")?;
    let (line, column): (u64, u64) = (line.parse().ok()?, rest.split_once(':')?.0.parse().ok()?);
    Some(json!({ "source": source, "line": line, "column": column }))
}

fn cut(text: &str, most: usize) -> String {
    inert(text.chars().take(most)) + if text.chars().nth(most).is_some() { "…" } else { "" }
}

/// Unable to steer a terminal.
fn inert(characters: impl Iterator<Item = char>) -> String {
    characters.map(|c| if c.is_control() && c != '\t' { '\u{fffd}' } else { c }).collect()
}
