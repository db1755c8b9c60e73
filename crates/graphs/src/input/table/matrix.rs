//! Adjacency matrices, with or without labels.

use unriddle_input::heading::{MOST_ROWS, is_title};
use unriddle_input::text::quoted;
use unriddle_input::{Fault, whole};
use unriddle_runtime::{Halt, Intake};

use super::heading::numbers_columns;
use super::rows::Entry;
use super::source::Table;
use crate::input::look_alikes::Spelling;
use crate::input::refusals::{check_limits, malformed};
use crate::input::repeats::Listing;
use crate::input::weight::is_number;
use crate::input::{Builder, Format, Way};

/// Whether rows that fill a frame are meant as a matrix.
fn is_meant(table: &Table<'_, '_>, frame: Frame, survey: &Survey) -> Result<bool, Fault> {
    let rows = &table.head[frame.start..];
    let cell = |row: usize, column| frame.cell(&rows[row], column);
    let is_worded = |row: &Entry<'_>| classify(row.cell(0)) == Cell::Other;
    let doubt = |other: &str, format: &str| {
        let doubt = Fault::ambiguous("this square of numbers", "an adjacency matrix", other);
        Err(doubt.at_line(rows[0].line).settled_by("format", &["matrix", format]))
    };
    let header = frame.header(table);
    let has_corner = header.is_some_and(|it| it.cells.len() > frame.side && it.cell(0).is_empty());
    let is_symmetric = || [(0, 1), (0, 2), (1, 2)].iter().all(|&(a, b)| cell(a, b) == cell(b, a));
    let is_negative = || [1, 2].iter().any(|&column| cell(0, column).starts_with('-'));
    let may_be_laplacian = || survey.loops > 0 && is_symmetric() && is_negative();
    let counts = |first: usize| {
        let is_at = |(label, at): (&str, usize)| label == at.to_string();
        header.is_none_or(|it| frame.labels(it).zip(first..).all(is_at))
    };
    let has_labels = header.is_none_or(|it| frame.labels(it).all(|it| classify(it) == Cell::Other))
        || counts(0)
        || counts(1)
        || has_corner;
    let is_labelled = frame.has_header && frame.has_stubs && has_labels;
    let is_numbered = || rows.iter().enumerate().all(|(at, row)| row.cell(0) == at.to_string());
    let is_plain = is_worded(&rows[0]) || has_corner && !counts(0) || survey.loops == 0;
    let is_bare = !frame.has_stubs && !frame.is_packed;
    match frame.side {
        1 => Ok(false),
        _ if is_labelled && is_plain => Ok(true),
        _ if !has_labels => Ok(false),
        2 if frame.has_header || survey.loops > 0 && !survey.is_binary => Ok(false),
        // Both readings give the same graph.
        2 if [cell(0, 1), cell(1, 0)] == ["1"; 2] && survey.loops < 2 && is_bare => Ok(false),
        2 => doubt("two edges", "edges"),
        _ if survey.is_binary && survey.corners == 2 && !is_labelled => {
            let doubt = Fault::ambiguous("this square of 0 and 1", "a grid", "a matrix with loops");
            Err(doubt.advising("draw a grid with `.` and `#`").settled_by("format", &["matrix"]))
        }
        _ if survey.is_binary => Ok(true),
        3 if survey.loops == 0 && !is_symmetric() && !frame.has_stubs || may_be_laplacian() => {
            doubt("three weighted edges", "edges")
        }
        _ if survey.loops == 0 => Ok(true),
        3 => Ok(false),
        _ if survey.has_zero && !frame.has_header && !is_numbered() => {
            doubt("an adjacency list", "adjacency")
        }
        _ => Ok(false),
    }
}

/// Reads the table if it is a matrix.
pub fn read(table: &Table<'_, '_>, builder: &mut Builder<'_>) -> Result<bool, Halt> {
    let reading = builder.reading;
    let is_asked = reading.format == Some(Format::Matrix);
    if !is_asked && (reading.format.is_some() || reading.columns.is_some()) {
        return Ok(false);
    }
    for (start, first) in table.head.iter().enumerate().take(MOST_ROWS) {
        // A line above the matrix may give its side.
        let above = start.checked_sub(1).map(|it| &table.head[it]);
        let side = above.and_then(|it| whole::small::<usize>(it.cell(0)));
        for frame in Frame::all(start, first) {
            if reading.header.is_none_or(|it| it == frame.has_header)
                && side.is_none_or(|side| side == frame.side)
                && frame.start < table.head.len()
                && let Some(survey) = frame.survey(table, builder.intake)?
                && (is_asked || is_meant(table, frame, &survey)?)
            {
                return fill(table, frame, &survey, builder).map(|()| true);
            }
        }
        let is_size =
            first.cells.len() <= 2 && first.filled().all(|it| it == first.cell(0) && is_number(it));
        let may_follow = |it: &str| !is_number(it) || whole::small::<u32>(it) > Some(1900);
        let is_title =
            first.filled().next().is_some_and(is_title) && first.filled().skip(1).all(may_follow);
        if side.is_some() || !is_size && !is_title || first.link.is_some() {
            break;
        }
    }
    let cause = "this is no square matrix of numbers, with the same labels, if any, on both sides";
    if is_asked { Err(Fault::malformed(cause))? } else { Ok(false) }
}

fn fill(
    table: &Table<'_, '_>,
    frame: Frame,
    survey: &Survey,
    builder: &mut Builder<'_>,
) -> Result<(), Halt> {
    check_limits(frame.side as u64, 0)?;
    (builder.listing, builder.spelling) = (Listing::Matrix, Spelling::Exact);
    let mut label = |line: usize, name: &str| {
        let is_new = builder.names.len() == builder.vertex(line, name)? as usize;
        let twice = || malformed(line, format!("the label {} comes twice", quoted(name)));
        if is_new { Ok(()) } else { Err(Halt::from(twice())) }
    };
    if let Some(header) = frame.header(table) {
        frame.labels(header).try_for_each(|name| label(header.line, name))?;
    } else if frame.has_stubs {
        for row in (table.entries)().skip(frame.start) {
            row.map(|row| label(row.line, row.cell(0)))??;
        }
    } else {
        builder.numbered = Some(frame.side as u32);
    }
    let has_no_gap = !(survey.has_zero || survey.has_blank || survey.has_infinity);
    for (row, from) in (table.entries)().skip(frame.start).zip(0..) {
        let row = row?;
        for to in 0..frame.side as u32 {
            builder.intake.tick()?;
            let text = frame.cell(&row, to as usize);
            let is_stand_in = text == "-1" || text.len() > 2 && text.bytes().all(|it| it == b'9');
            let doubt = || {
                Fault::doubt(row.line, text, "a weight", "a missing edge")
                    .at_column(to as usize + 1)
                    .advising("write a list of edges, or 0 for every missing edge")
            };
            match classify(text) {
                Cell::Zero if from != to && survey.has_infinity => Err(doubt())?,
                Cell::Number if is_stand_in && has_no_gap && builder.reading.format.is_none() => {
                    Err(doubt().settled_by("format", &["matrix"]))?;
                }
                Cell::One => builder.add(row.line, [from, to], Way::Unsaid, Some("1"))?,
                Cell::Number => builder.add(row.line, [from, to], Way::Unsaid, Some(text))?,
                _ => {}
            }
        }
    }
    Ok(())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cell {
    Zero,
    /// Empty, or a word for nothing.
    Blank,
    Infinite,
    One,
    Number,
    Other,
}

fn classify(cell: &str) -> Cell {
    const INFINITE: [&str; 7] =
        ["inf", "infinity", "∞", "np.inf", "math.inf", "float('inf')", "float(\"inf\")"];
    let is = |words: &[&str]| words.iter().any(|word| cell.eq_ignore_ascii_case(word));
    let mantissa = || cell.bytes().take_while(|byte| !b"eE".contains(byte));
    match cell {
        "0" => Cell::Zero,
        "1" => Cell::One,
        _ if is(&INFINITE) => Cell::Infinite,
        _ if is(&["false"]) => Cell::Zero,
        _ if is(&["true"]) => Cell::One,
        _ if is(&["", "-", "–", "—", ".", "none", "null", "nan", "na", "n/a"]) => Cell::Blank,
        _ if !is_number(cell) => Cell::Other,
        _ if !mantissa().any(|byte| matches!(byte, b'1'..=b'9')) => Cell::Zero,
        _ if cell.parse() == Ok(1.0) => Cell::One,
        _ => Cell::Number,
    }
}

/// Where a matrix lies in a table.
#[derive(Clone, Copy, Debug)]
struct Frame {
    /// The first row of cells.
    start: usize,
    side: usize,
    /// Whether the row above names the columns, and whether each row starts with its name.
    has_header: bool,
    has_stubs: bool,
    /// Whether a row is one word, such as `0110`.
    is_packed: bool,
}

impl Frame {
    fn cell<'e>(&self, row: &'e Entry<'_>, column: usize) -> &'e str {
        match self.is_packed {
            true => row.cell(0).get(column..=column).unwrap_or("?!"),
            false => row.cell(column + usize::from(self.has_stubs)),
        }
    }

    fn labels<'e>(&self, header: &'e Entry<'_>) -> impl Iterator<Item = &'e str> {
        header.cells[header.cells.len() - self.side..].iter().map(|cell| &**cell)
    }

    fn header<'t, 'a>(&self, table: &'t Table<'_, 'a>) -> Option<&'t Entry<'a>> {
        self.has_header.then(|| &table.head[self.start - 1])
    }

    /// The frames that this first row allows.
    fn all(start: usize, first: &Entry<'_>) -> Vec<Self> {
        let width = first.cells.len();
        let bare =
            Self { start, side: width, has_header: false, has_stubs: false, is_packed: false };
        let headed = Self { start: start + 1, has_header: true, ..bare };
        let narrow = width.saturating_sub(1);
        if width == 1 {
            return vec![Self { side: first.cell(0).len(), is_packed: true, ..bare }];
        }
        // The corner above the rows' names holds no number.
        let cornered = Self { side: narrow, has_stubs: true, ..headed };
        let mut frames = Vec::from_iter((!is_number(first.cell(0))).then_some(cornered));
        if !(first.cell(0).is_empty() && numbers_columns(first)) {
            frames.extend([Self { has_stubs: true, ..headed }, bare, headed]);
            let stubbed = Self { side: narrow, has_stubs: true, ..bare };
            frames.extend((classify(first.cell(0)) == Cell::Other).then_some(stubbed));
        }
        frames
    }

    /// What the cells are like, if the rows fill this frame.
    fn survey(&self, table: &Table<'_, '_>, intake: &mut Intake) -> Result<Option<Survey>, Halt> {
        let (mut labels, mut rows) = (self.header(table).map(|it| self.labels(it)), 0);
        let mut survey = Survey { is_binary: true, ..Survey::default() };
        let width = self.side + usize::from(self.has_stubs);
        let is_bits =
            |word: &str| word.len() == width && word.bytes().all(|it| b"01".contains(&it));
        let fits = table.all(self.start, intake, |row| {
            let label = labels.as_mut().and_then(Iterator::next);
            let is_full = match self.is_packed {
                true => row.cells.len() == 1 && is_bits(row.cell(0)),
                false => row.cells.len() == width || row.cells.len() < width && row.ends_empty,
            };
            let is_labelled = !self.has_stubs || label.is_none_or(|label| label == row.cell(0));
            rows += 1;
            let is_plain = row.link.is_none() && row.attributes.is_none();
            is_plain
                && rows <= self.side
                && is_full
                && is_labelled
                && (0..self.side).all(|column| {
                    let cell = classify(self.cell(row, column));
                    survey.note(cell, column + 1 == rows, column == 0 || rows == self.side);
                    cell != Cell::Other
                })
        })?;
        Ok((fits && rows == self.side && rows > 0).then_some(survey))
    }
}

#[derive(Debug, Default)]
struct Survey {
    is_binary: bool,
    loops: usize,
    /// Loops at the first and the last vertex, where a grid of 0 and 1 would have its ends.
    corners: usize,
    /// What is off the diagonal.
    has_zero: bool,
    has_blank: bool,
    has_infinity: bool,
}

impl Survey {
    fn note(&mut self, cell: Cell, is_diagonal: bool, is_outer: bool) {
        self.is_binary &= cell != Cell::Number;
        match (cell, is_diagonal) {
            (Cell::One | Cell::Number, true) => {
                self.loops += 1;
                self.corners += usize::from(is_outer);
            }
            (Cell::Zero, false) => self.has_zero = true,
            (Cell::Blank, false) => self.has_blank = true,
            (Cell::Infinite, false) => self.has_infinity = true,
            _ => {}
        }
    }
}
