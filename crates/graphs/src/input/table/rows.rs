//! Splitting the lines of a text into cells.

use std::borrow::Cow;
use std::ops::Deref;

use unriddle_input::lines::{self, Line};
use unriddle_input::literal::{self, Literal, Shape};
use unriddle_input::table::{self, DELIMITERS, MOST_COLUMNS, Row, Rows, check_width};
use unriddle_input::text::is_digits;
use unriddle_input::{Fault, decimal};

use super::signs::{
    LINKS, Link, outside, split, split_link, unquote, without_bullet, without_comment, words,
};
use crate::input::refusals::malformed;

/// How many rows show what the others are like.
pub const SAMPLE: usize = 200;
/// Room for two of the longest names, with every byte a quote.
const MOST_EDGE_BYTES: usize = 50_000;

/// A row, with what else its line says.
#[derive(Clone, Debug, Default)]
pub struct Entry<'a> {
    pub row: Row<'a>,
    /// What joined the first two cells, if they were written as `a-b` or `a -> b`.
    pub link: Option<Link>,
    /// Whether no space stands before the link, as in the canonical text.
    pub is_tight: bool,
    /// A dict after the cells, as NetworkX writes it.
    pub attributes: Option<Literal<'a>>,
}

impl<'a> From<Row<'a>> for Entry<'a> {
    fn from(row: Row<'a>) -> Self {
        Self { row, ..Self::default() }
    }
}

impl<'a> Deref for Entry<'a> {
    type Target = Row<'a>;

    fn deref(&self) -> &Row<'a> {
        &self.row
    }
}

pub type Entries<'a> = Box<dyn Iterator<Item = Result<Entry<'a>, Fault>> + 'a>;

/// The edge in a line such as `a-b 3` or `New York -> Boston: 3`.
pub fn linked(line: usize, text: &str) -> Option<Entry<'_>> {
    let text = Some(text.trim()).filter(|text| text.len() <= MOST_EDGE_BYTES)?;
    let (from, link, rest) = split_link(text)?;
    let is_tight = !text[from.len()..].starts_with(char::is_whitespace);
    let mut after: Vec<_> = split(rest, |c| DELIMITERS.contains(&c) || ":=".contains(c)).collect();
    let is_weight =
        |cell: &str| decimal::resembles(cell) && cell.contains(|c: char| c.is_ascii_digit());
    if is_cell_name(from) || words(rest).skip(1).any(is_cell_name) {
        after = split(rest, |c| c.is_whitespace() || c == ':').collect();
    } else if outside(from).any(|(_, c)| DELIMITERS.contains(&c)) {
        return None;
    } else if let [one] = after[..]
        && let Some(last) = words(one).last().filter(|last| last.len() < one.len())
        && (is_tight || is_weight(last))
    {
        after = vec![one[..one.len() - last.len()].trim(), last];
    }
    // In `Saint-Denis Paris`, the hyphen is part of a name.
    if after.is_empty() || !after[1..].iter().all(|cell| is_weight(cell)) {
        return None;
    }
    if let [_, weight] = &mut after[..] {
        *weight = weight.trim_matches(['(', ')']);
    }
    let mut cells: Vec<_> = [from].into_iter().chain(after).map(unquote).collect();
    if link == Link::Back {
        cells.swap(0, 1);
    }
    let link = Some(if link == Link::Back { Link::Arrow } else { link });
    Some(Entry { link, is_tight, ..Row { line, cells, ..Row::default() }.into() })
}

/// A name. A tuple's items are spaced alike however they were typed.
pub fn name<'a>(literal: &Literal<'a>) -> Cow<'a, str> {
    match literal.shape {
        Shape::List if literal.text.len() < 1000 => {
            let items = Vec::from_iter(literal.items().map(|item| name(&item)));
            format!("({})", items.join(", ")).into()
        }
        _ => literal.word(),
    }
}

/// The row in a pasted item. With `has_keys`, the third item of an edge is no weight.
pub fn pasted(item: Literal<'_>, has_keys: bool) -> Result<Entry<'_>, Fault> {
    if item.shape != Shape::List {
        let linked = linked(item.line, item.text.trim_matches(['"', '\'']));
        return linked.ok_or_else(|| item.expected("an edge, such as `(1, 2)`"));
    }
    let mut entry = Entry::from(item.row()?);
    if entry.cells.len() <= 4 {
        let mut items: Vec<_> = item.items().take(4).collect();
        let is_dict = |it: &mut Literal<'_>| it.shape == Shape::Dict || it.text == "{}";
        entry.attributes = items.pop_if(is_dict);
        if has_keys && items.len() > 2 {
            items.remove(2);
        }
        entry.row.cells = items.iter().map(name).collect();
    }
    Ok(entry)
}

/// Such as `3,4`: a grid's cell, or a number with a decimal comma.
pub fn is_cell_name(word: &str) -> bool {
    word.split_once(',').is_some_and(|(row, col)| is_digits(row) && is_digits(col))
}

fn is_quoted(text: &str) -> bool {
    text.starts_with('"') && text.ends_with('"') && outside(text).next().is_none()
}

/// Whether the line is a comment whatever the other lines are. `#1 #2` and `#,from,to` are not.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let is_data = |rest: &str| rest.starts_with(|c: char| c.is_alphanumeric() || ",;|".contains(c));
    line.starts_with('%')
        || line.starts_with("//")
        || line.strip_prefix('#').is_some_and(|rest| !is_data(rest))
}

/// Whether the line starts as a comment, but also as a name such as `#1`.
fn is_hashed(line: &str) -> bool {
    line.trim_start().strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_alphanumeric))
}

/// Whether a name such as `#1` stands where no comment can start.
fn shows_hashed_name(line: &str) -> bool {
    let second =
        split(line, |c| c.is_whitespace() || DELIMITERS.contains(&c) || "->".contains(c)).nth(1);
    line.contains('#') && !is_comment(line) && second.is_some_and(is_hashed)
}

/// The lines that hold data, without their comments.
pub fn content(text: &str, is_comment: fn(&str) -> bool) -> impl Iterator<Item = Line<'_>> + Clone {
    // A lone vertex may be a quoted sign.
    let is_filler = |line: &str| lines::is_filler(line) && !(is_quoted(line) && line.len() > 2);
    // R numbers the columns of a matrix so.
    let is_filler = move |line: &str| is_filler(line) || line.trim_start().starts_with("[,1]");
    let lines = lines::rows(text).filter(move |line| !is_comment(line.text));
    let lines = lines.filter(move |line| !is_filler(line.text));
    lines.map(|line| Line { text: without_bullet(without_comment(line.text)), ..line })
}

/// Whether the text is rows, though it may start like data from code.
pub fn is_no_literal(text: &str) -> Result<bool, Fault> {
    let sample: Vec<_> = content(text, is_comment).take(SAMPLE).collect();
    let Some(first) = sample.first().filter(|line| line.text.len() <= MOST_EDGE_BYTES) else {
        return Ok(false);
    };
    let is_canonical =
        linked(0, first.text).is_some_and(|it| it.is_tight && !it.cell(0).contains('='));
    let joins_tuples = |line: &Line<'_>| {
        let parts: Vec<_> =
            split(line.text, |c| c.is_whitespace() || DELIMITERS.contains(&c)).take(4).collect();
        let tuples = parts.iter().take_while(|part| part.starts_with('(') && part.ends_with(')'));
        tuples.count() == 2 && parts.len() <= 3
    };
    if sample.len() < 2 || !sample.iter().all(joins_tuples) {
        return Ok(is_canonical || first.text.starts_with('"'));
    }
    if outside(first.text).any(|(_, c)| c == ',') {
        let doubt =
            Fault::doubt(first.number, first.text, "two edges", "an edge between two tuples");
        return Err(doubt.advising("put the list in `[ ]`, or each name in quotes"));
    }
    Ok(true)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Each line is like `a-b`.
    Linked,
    /// One line holds several such edges, parted by commas and semicolons, or else by spaces.
    Several {
        by_marks: bool,
    },
    Delimited(char),
    /// Spaces part the cells, and `-` is an empty one.
    Dashed,
    /// Spaces part the cells, or this delimiter does before a dict.
    Spaced(Option<char>),
}

/// A text, and how its lines are split.
#[derive(Clone, Copy, Debug)]
pub struct Sheet<'a> {
    pub text: &'a str,
    pub layout: Layout,
    pub is_comment: fn(&str) -> bool,
}

/// Whether the line ends with `-` as a matrix's last row may, and is no edge such as `a-b -`.
fn ends_diagonal(line: &str) -> bool {
    line.ends_with(" -") && words(line).next().and_then(split_link).is_none()
}

fn edges_in(text: &str, by_marks: bool) -> impl Iterator<Item = &str> + Clone {
    split(text, move |c| if by_marks { c == ',' || c == ';' } else { c.is_whitespace() })
}

impl<'a> Sheet<'a> {
    pub fn new(text: &'a str) -> Self {
        let has_hashed_names =
            text.contains('#') && lines::rows(text).any(|it| shows_hashed_name(it.text));
        let is_comment: fn(&str) -> bool =
            if has_hashed_names { is_comment } else { |line| is_comment(line) || is_hashed(line) };
        // The start of a line is enough to tell by.
        let start = |line: Line<'a>| &line.text[..line.text.floor_char_boundary(MOST_EDGE_BYTES)];
        let sample: Vec<&str> = content(text, is_comment).take(SAMPLE).map(start).collect();
        let holds_several = |&by_marks: &bool| {
            let mut edges = edges_in(sample[0], by_marks).take(SAMPLE);
            edges.clone().count() > 1 && edges.all(|edge| linked(0, edge).is_some())
        };
        let links = sample.iter().filter(|line| linked(0, line).is_some()).count();
        let others = sample.iter().filter(|line| !is_quoted(line)).count();
        let layout = match delimiter(&sample) {
            _ if sample.len() == 1
                && let Some(by_marks) = [true, false].into_iter().find(holds_several) =>
            {
                Layout::Several { by_marks }
            }
            None if sample.last().is_some_and(|it| ends_diagonal(it)) => Layout::Dashed,
            _ if links * 2 > others => Layout::Linked,
            Some(mark) if !sample.iter().all(|line| line.ends_with('}')) => Layout::Delimited(mark),
            mark => Layout::Spaced(mark),
        };
        Self { text, layout, is_comment }
    }

    pub fn lines(self) -> impl Iterator<Item = Line<'a>> + Clone {
        content(self.text, self.is_comment)
    }

    pub fn entries(self) -> Entries<'a> {
        let rows = |mark| Rows::parted_by(mark, lines::rows(self.text), self.is_comment);
        match self.layout {
            Layout::Delimited(mark) => {
                Box::new(rows(Some(mark)).map(|row| Ok(tidied(row?).into())))
            }
            Layout::Dashed => Box::new(rows(None).map(|row| Ok(row?.into()))),
            Layout::Several { by_marks } => Box::new(self.lines().flat_map(move |line| {
                let fault = move |edge| Fault::expected(line.number, edge, "an edge such as `a-b`");
                let edges = edges_in(line.text, by_marks);
                edges.map(move |edge| linked(line.number, edge).ok_or_else(|| fault(edge)))
            })),
            _ => Box::new(self.lines().map(move |line| self.entry(line))),
        }
    }

    /// One line's entry. A quoted cell cannot span lines here.
    pub fn entry(self, Line { number: line, text }: Line<'a>) -> Result<Entry<'a>, Fault> {
        if text.matches('"').count() % 2 == 1 && !text.ends_with('}') {
            return Err(malformed(line, "a quote is not closed"));
        }
        let mark = match self.layout {
            Layout::Linked if let Some(entry) = linked(line, text) => return Ok(entry),
            Layout::Delimited(mark) | Layout::Spaced(Some(mark)) => Some(mark),
            _ => None,
        };
        let cells = split(text, |c| mark.map_or(c.is_whitespace(), |mark| c == mark));
        let mut cells: Vec<&str> = cells.take(MOST_COLUMNS + 1).collect();
        check_width(cells.len(), line)?;
        let literal = |text| literal::find(text).map_err(|it| it.at_line(line));
        // Among plain rows, `a-b 3` joins `a-b` to `3`, but `a-b` and `a - b` have one reading.
        let has_link =
            cells.len() == 1 || cells.iter().any(|it| LINKS.iter().any(|link| link.0 == *it));
        match &mut cells[..] {
            _ if has_link && let Some(entry) = linked(line, text) => return Ok(entry),
            [only]
                if only.starts_with(['(', '['])
                    && let Some(mut tuple) = literal(only)? =>
            {
                tuple.line = line;
                return pasted(tuple, false);
            }
            [_, to, _] => *to = to.strip_suffix(':').unwrap_or(to),
            _ => {}
        }
        let has_ends = cells.len() > 2;
        let dict = cells.pop_if(|last| has_ends && last.starts_with('{'));
        let mut attributes = dict.map(literal).transpose()?.flatten();
        attributes.iter_mut().for_each(|dict| dict.line = line);
        let row = Row { line, cells: cells.into_iter().map(unquote).collect(), ..Row::default() };
        Ok(Entry { attributes, ..row.into() })
    }
}

/// A comma within brackets or numbers parts no cells, and among numbers a tab is only a space.
fn delimiter(sample: &[&str]) -> Option<char> {
    let has_cells = |line: &&str| {
        let in_numbers = words(line).nth(1).is_some()
            && words(line).all(|word| !word.contains(DELIMITERS) || is_cell_name(word))
            && !line.contains('\t');
        !in_numbers && outside(line).any(|(_, c)| DELIMITERS.contains(&c))
    };
    let has_spaced_numbers =
        |line: &&str| line.contains(' ') && words(line).all(decimal::resembles);
    let mark = table::delimiter(sample.iter().map(|it| if has_cells(it) { it } else { "cell" }));
    mark.filter(|&mark| mark != '\t' || !sample.iter().any(has_spaced_numbers))
}

/// Cuts off a bullet, and a comment. In `Room # 5` there is none.
fn tidied(mut row: Row<'_>) -> Row<'_> {
    if let Some(Cow::Borrowed(first)) = row.cells.first_mut() {
        *first = ["- ", "* ", "• "].iter().find_map(|it| first.strip_prefix(it)).unwrap_or(first);
    }
    let commented = row.cells.iter().enumerate().skip(1).find_map(|(column, cell)| {
        let Cow::Borrowed(cell) = cell else { return None };
        let (data, comment) = cell.split_once(" # ").or_else(|| cell.split_once(" // "))?;
        let is_name = !decimal::resembles(data) && is_digits(comment);
        (!is_name).then_some((column, data.trim()))
    });
    if let Some((column, data)) = commented {
        row.cells.truncate(column);
        row.cells.push(data.into());
    }
    row
}
