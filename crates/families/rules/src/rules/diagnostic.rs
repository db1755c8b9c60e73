//! A fault as a message that points into the user's text.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use unriddle_runtime::Fault as Refusal;

use super::language::{Fault, Source};

/// The characters of a line that are shown before a fault, and from its start on.
const CONTEXT: usize = 70;
/// A message may hold a whole state, whose names are as long as the user likes.
const LONGEST_MESSAGE: usize = 4000;

/// The texts are those that the puzzle was made from.
pub fn render(fault: &Fault, file: &str, settings: &str, start: &str) -> Refusal {
    let (text, option) = match fault.span.source {
        Source::File => (file, None),
        Source::Settings => (settings, Some("set")),
        Source::Start => (start, Some("start")),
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
    let refusal = Refusal::malformed(cut(&fault.message, LONGEST_MESSAGE)).quoting(picture);
    option.into_iter().fold(refusal.at_line(line).at_column(column), Refusal::in_option)
}

fn cut(text: &str, most: usize) -> String {
    inert(text.chars().take(most)) + if text.chars().nth(most).is_some() { "…" } else { "" }
}

/// Unable to steer a terminal.
fn inert(characters: impl Iterator<Item = char>) -> String {
    characters.map(|c| if c.is_control() && c != '\t' { '\u{fffd}' } else { c }).collect()
}
