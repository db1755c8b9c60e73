//! Graphs written as rows: lists of edges, matrices, and lists of neighbours.

mod adjacency;
pub mod columns;
pub mod edges;
mod heading;
mod matrix;
pub mod rows;
mod signs;
mod size_line;
mod source;

use unriddle_input::Fault;
use unriddle_input::heading::key;
use unriddle_input::lines::{self, Line};
use unriddle_runtime::Halt;

use self::rows::{Entries, Layout, SAMPLE, Sheet};
use self::source::Table;
use super::look_alikes::Spelling;
use super::{Builder, Format, Way};

pub fn read(text: &str, builder: &mut Builder<'_>) -> Result<(), Halt> {
    let (sheet, reading) = (Sheet::new(text), builder.reading);
    builder.spelling = Spelling::Cells;
    let is_free = reading.format.is_none() && reading.columns.is_none();
    let is_asked = reading.format == Some(Format::Adjacency);
    if (is_free || is_asked) && adjacency::has_heads(sheet, is_asked) {
        adjacency::read_headed(sheet, builder)?;
        return check_remarks(sheet, builder);
    }
    builder.weights.doubt_marks(sheet.layout == Layout::Delimited(';'));
    let entries = &|| sheet.entries();
    let mut indents = lines::rows(text).map(|line| line.text.starts_with(' '));
    let is_indented = [indents.next(), indents.next()] == [Some(true), Some(false)];
    let table = &Table { is_indented, ..Table::new(entries, Some(sheet.layout), builder.intake)? };
    if matrix::read(table, builder)? {
        return Ok(());
    }
    match is_asked || is_free && adjacency::resembles(table, builder)? {
        true => adjacency::read(table, builder)?,
        false => edges::read(table, Way::Unsaid, builder)?,
    }
    check_remarks(sheet, builder)?;
    check_comments(sheet, builder)
}

pub fn read_pasted<'a>(
    entries: &dyn Fn() -> Entries<'a>,
    way: Way,
    builder: &mut Builder<'_>,
) -> Result<(), Halt> {
    let table = &Table::new(entries, None, builder.intake)?;
    let is_matrix = way == Way::Unsaid && builder.names.len() == 0 && matrix::read(table, builder)?;
    if is_matrix { Ok(()) } else { edges::read(table, way, builder) }
}

/// Refuses edges with no arrows below such as SNAP's `# Directed graph` or KONECT's `% asym`.
fn check_remarks(sheet: Sheet<'_>, builder: &Builder<'_>) -> Result<(), Halt> {
    let first = sheet.lines().next().map_or(0, |line| line.number);
    let says_directed = |line: &Line<'_>| {
        let words = line.text.trim_start_matches(['#', '%', '/', ' ']).split_whitespace();
        let words = Vec::from_iter(words.take(3).map(key));
        let has = |known: &str| words.iter().any(|word| columns::is_among(known, word));
        let is_remark = line.number < first || has("graph network edges edge") || words.len() == 1;
        is_remark && has("directed digraph asym") && !has("no not non false 0")
    };
    let mut above = lines::rows(sheet.text).take(SAMPLE).take_while(|line| line.number <= first);
    match above.find(says_directed) {
        Some(line) if !builder.has_ways() && builder.reading.repeats.is_none() => {
            let doubt =
                Fault::doubt(line.number, line.text.trim(), "true of these edges", "a mere remark");
            Err(doubt.settled_by("repeats", &["merge", "keep"]).or_by("directed", &[]))?
        }
        _ => Ok(()),
    }
}

fn check_comments(sheet: Sheet<'_>, builder: &mut Builder<'_>) -> Result<(), Halt> {
    let comments = lines::rows(sheet.text).filter(|line| (sheet.is_comment)(line.text));
    if let [only] = Vec::from_iter(comments.clone().take(2))[..]
        && only.text.trim() == "#"
        && sheet.lines().next().is_some_and(|first| first.number < only.number)
        && sheet.lines().any(|line| line.number > only.number)
    {
        let doubt =
            Fault::doubt(only.number, "#", "a comment", "the end of a list of vertices, as in TGF");
        Err(doubt.advising("leave only the edges"))?;
    }
    let is_glued = |text: &str| text.trim_start().chars().nth(1).is_some_and(char::is_alphanumeric);
    let mut glued = comments.filter(|line| is_glued(line.text));
    glued.try_for_each(|line| check_comment(sheet, line, builder))
}

/// Refuses a line such as `#1 a`, unless it is plainly words, a header or a struck-out edge.
fn check_comment(sheet: Sheet<'_>, line: Line<'_>, builder: &mut Builder<'_>) -> Result<(), Halt> {
    builder.intake.tick()?;
    let Ok(entry) = sheet.entry(Line { text: line.text.trim(), ..line }) else { return Ok(()) };
    let (first, second) = (entry.cell(0), entry.cell(1));
    let bare = first.trim_start_matches(['#', '%']);
    let is_vertex = |name| builder.names.find(name).is_some();
    let has_shape = match sheet.layout {
        Layout::Delimited(_) => !second.is_empty() && !first.contains(' '),
        _ => entry.link.is_some() || entry.cells.len() == 2 && bare.starts_with(char::is_numeric),
    };
    let is_edge = has_shape || is_vertex(second) && entry.cells.len() <= 3;
    if !is_edge || is_vertex(bare) || columns::named_ends(&entry).is_some() {
        return Ok(());
    }
    let doubt = Fault::doubt(line.number, line.text.trim(), "a comment", "an edge");
    Err(doubt.advising("put a space after the sign of a comment, or quotes around a name").into())
}
