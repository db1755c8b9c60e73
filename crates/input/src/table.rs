//! Rows of cells, whatever parts them.

use std::borrow::Cow;

use csv_core::ReadFieldResult;

use crate::Fault;
use crate::lines::{Line, Lines, is_filler};
use crate::text::{grouped, quoted};

/// In order of preference, since a cell may hold a later one.
pub const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];
pub const MOST_COLUMNS: usize = 250_000;
/// Enough lines to tell the delimiter by.
const SAMPLE: usize = 200;
/// The most lines that one quoted cell may span.
const MOST_LINES: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row<'a> {
    pub line: usize,
    /// Trimmed and unquoted. The last is not empty.
    pub cells: Vec<Cow<'a, str>>,
    /// Whether an empty or ruled line stands right above it.
    pub follows_gap: bool,
    /// Whether empty cells follow the last, as in `anvil,`.
    pub ends_empty: bool,
}

impl<'a> Row<'a> {
    pub(crate) fn trimmed(line: usize, mut cells: Vec<Cow<'a, str>>) -> Self {
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Self { line, cells, ..Self::default() }
    }

    /// Empty beyond the last.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty())
    }

    /// The row in quotes, for a message.
    pub fn shown(&self) -> String {
        quoted(&Vec::from_iter(self.filled().take(20)).join(" "))
    }

    /// Quotes the row, which could be `first` or `second`.
    pub fn doubt(&self, first: &str, second: &str) -> Fault {
        Fault::ambiguous(self.shown(), first, second).at_line(self.line)
    }

    /// Reads "the row `cause`".
    pub fn fault(&self, cause: &str) -> Fault {
        Fault::malformed(format!("{} {cause}", self.shown())).at_line(self.line)
    }
}

pub fn check_width(cells: usize, line: usize) -> Result<(), Fault> {
    let cause = || format!("a row has {} cells at most", grouped(MOST_COLUMNS));
    if cells > MOST_COLUMNS { Err(Fault::too_large(cause()).at_line(line)) } else { Ok(()) }
}

/// The delimiter that at least half of the first lines hold outside quotes. With none, spaces part
/// the cells.
pub fn delimiter<'a>(lines: impl Iterator<Item = &'a str>) -> Option<char> {
    let sample: Vec<&str> = lines.filter(|line| !is_filler(line)).take(SAMPLE).collect();
    let holding = |mark: char| {
        // Tabs at the start of a line may only indent it.
        let holds = |line: &str| {
            // A line with a lone quote may start inside a cell, so all of it counts.
            let step = 2 - line.matches('"').count() % 2;
            line.trim_start().split('"').step_by(step).any(|it| it.contains(mark))
        };
        sample.iter().filter(|line| holds(line)).count()
    };
    let counts = DELIMITERS.map(holding);
    let most = counts.into_iter().max().filter(|&most| most > 0 && 2 * most >= sample.len())?;
    // A title or two may lack the delimiter, and hold a comma.
    let is_common = |count: usize| 2 * count >= sample.len() && count + 2 >= most;
    DELIMITERS.into_iter().zip(counts).find(|it| is_common(it.1)).map(|it| it.0)
}

/// The rows that hold anything, without comments and filler.
#[derive(Debug)]
pub struct Rows<'a> {
    lines: Lines<'a>,
    delimiter: Option<char>,
    is_comment: fn(&str) -> bool,
    /// Slow to make, so it is made at the first quote.
    unquoter: Option<Box<csv_core::Reader>>,
}

/// A clone of csv-core's reader has lost part of its tables, so each clone makes its own.
impl Clone for Rows<'_> {
    fn clone(&self) -> Self {
        Self::parted_by(self.delimiter, self.lines.clone(), self.is_comment)
    }
}

impl<'a> Rows<'a> {
    pub fn new(lines: Lines<'a>, is_comment: fn(&str) -> bool) -> Self {
        let texts = lines.clone().map(|line| line.text).filter(|text| !is_comment(text));
        Self::parted_by(delimiter(texts), lines, is_comment)
    }

    /// The delimiter is one of [`DELIMITERS`], or none for white space.
    pub fn parted_by(
        delimiter: Option<char>,
        lines: Lines<'a>,
        is_comment: fn(&str) -> bool,
    ) -> Self {
        Self { lines, delimiter, is_comment, unquoter: None }
    }

    pub fn delimiter(&self) -> Option<char> {
        self.delimiter
    }

    fn row(&mut self, line: Line<'a>) -> Result<Row<'a>, Fault> {
        let delimiter = self.delimiter;
        let ends_cell = move |c: char| delimiter.map_or(c.is_ascii_whitespace(), |mark| c == mark);
        let is_padding = move |c: char| c.is_whitespace() && Some(c) != delimiter;
        let mut rest = line.text.trim_matches(is_padding);
        if delimiter == Some('|') && rest.ends_with('|') {
            rest = rest.strip_prefix('|').unwrap_or(rest);
        }
        let mut cells = Vec::new();
        while !rest.is_empty() {
            check_width(cells.len() + 1, line.number)?;
            rest = rest.trim_start_matches(is_padding);
            let cell = match rest.starts_with('"') {
                true => self.unquote(&mut rest)?.into(),
                false => {
                    let (cell, after) = rest.split_once(ends_cell).unwrap_or((rest, ""));
                    rest = after;
                    cell.trim().into()
                }
            };
            cells.push(cell);
        }
        Ok(Row::trimmed(line.number, cells))
    }

    /// Takes a quoted cell off the front of `rest`, with further lines if it spans them.
    fn unquote(&mut self, rest: &mut &'a str) -> Result<String, Fault> {
        let delimiter = self.delimiter.unwrap_or(' ');
        let reader = self.unquoter.get_or_insert_with(|| {
            Box::new(csv_core::ReaderBuilder::new().delimiter(delimiter as u8).build())
        });
        reader.reset();
        let (mut cell, mut buffer, mut lines) = (Vec::new(), [0; 256], 0);
        let mut input = rest.as_bytes();
        loop {
            // The reader takes an empty input for the end of the file.
            let at_line_end = input.is_empty();
            let (result, read, written) =
                reader.read_field(if at_line_end { b"\n" } else { input }, &mut buffer);
            cell.extend(&buffer[..written]);
            input = input.get(read..).unwrap_or_default();
            if matches!(result, ReadFieldResult::Field { .. }) {
                *rest = &rest[rest.len() - input.len()..];
                return Ok(String::from_utf8_lossy(&cell).trim().into());
            }
            if at_line_end {
                lines += 1;
                let next = self.lines.next().filter(|_| lines < MOST_LINES);
                *rest = next.ok_or_else(|| Fault::malformed("a quote is not closed"))?.text;
                input = rest.as_bytes();
            }
        }
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Result<Row<'a>, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut follows_gap = false;
        loop {
            let line = self.lines.next()?;
            if is_filler(line.text) {
                follows_gap = true;
            } else if !(self.is_comment)(line.text) {
                let row = self.row(line).map_err(|fault| fault.at_line(line.number));
                let last = line.text.trim_end_matches(' ').chars().next_back();
                let ends_empty = last == self.delimiter && last != Some('|');
                return Some(row.map(|row| Row { follows_gap, ends_empty, ..row }));
            }
        }
    }
}
