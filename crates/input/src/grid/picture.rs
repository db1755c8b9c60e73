//! The rows of a picture that has a sign for each cell, such as a maze. Nothing here collects them.

use super::code::{has_brackets, outermost, outside_rows};
use crate::Fault;
use crate::lines::{self, Line};
use crate::literal::{self, Literal, Shape};
use crate::text::{is_digits, is_separator};

/// Splits at line ends, or at `/` if there is only one line. Blank rows at either end, and the
/// fence of Markdown or the quotes of a string, are dropped.
pub fn rows(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let text = unquoted(text).unwrap_or(text);
    let is_fence = |line: &str| {
        let end = line.trim_end_matches([' ', '\\']);
        line.trim_start().starts_with("```") || end.ends_with("\"\"\"") || end.ends_with("'''")
    };
    let is_closer = |end: &&str| text.trim_end().ends_with(end);
    let closer = ["```", "\"\"\"", "'''"].into_iter().find(is_closer).unwrap_or_default();
    let text = text.trim_end().strip_suffix(closer).unwrap_or(text);
    let last = text.trim_end_matches(|c| is_gap(c) || c == '/').len();
    let end = text[last..].find(['\n', '\r', '/']).map_or(text.len(), |at| last + at);
    let mut rows = lines::rows(&text[..end]).peekable();
    let is_above = |row: &Line| is_blank(row.text) || !closer.is_empty() && is_fence(row.text);
    // Skipped here, and not again by each copy of the rows.
    while rows.next_if(is_above).is_some() {}
    rows
}

/// The inside of a text such as `"S./.E"` or `maze = 'S./.E'`.
fn unquoted(text: &str) -> Option<&str> {
    let text = text.trim();
    let quote = text.chars().next_back().filter(|&sign| matches!(sign, '"' | '\''))?;
    let (name, inside) = text.strip_suffix(quote)?.split_once(quote)?;
    let is_bare = name.is_empty() || name.trim_end().ends_with('=') && lines::is_one_line(name);
    (is_bare && !inside.contains(quote)).then_some(inside)
}

/// A small square picture whose empty cells are blank fields or spaces, with `.` in each of those.
/// It has none of the `empty` signs, and blanks that stand alike in every row are only spacing.
pub fn with_dots(text: &str, empty: &[char]) -> Option<String> {
    const MOST_BYTES: usize = 1 << 16;
    if text.len() > MOST_BYTES {
        return None;
    }
    let is_rule = |line: &str| line.contains('-') && line.chars().all(|c| "+-| ".contains(c));
    let lines = unquoted(text).unwrap_or(text).split(['\n', '\r', '/']);
    let lines = Vec::from_iter(lines.filter(|line| !line.is_empty() && !is_rule(line)));
    let delimiter = [',', ';', '|', '\t'].into_iter().find(|&it| text.contains(it));
    let cell = |field: &str| match field.trim() {
        "" => Some('.'),
        sign => sign.parse().ok().filter(|sign| !empty.contains(sign)),
    };
    let row = |line: &&str| {
        let inside = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
        let cells: Option<Vec<char>> = match delimiter {
            Some(mark) => inside.unwrap_or(line).split(mark).map(cell).collect(),
            None => line.split_inclusive(|_| true).map(cell).collect(),
        };
        cells.filter(|cells| cells.len() == lines.len())
    };
    let rows: Vec<Vec<char>> = lines.iter().map(row).collect::<Option<_>>()?;
    let differ =
        |pair: &[Vec<char>]| pair[0].iter().zip(&pair[1]).any(|(&a, &b)| (a == '.') != (b == '.'));
    let rows = rows.windows(2).any(differ).then_some(&rows)?;
    Some(rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect())
}

/// What may stand between signs, and is no cell.
pub fn is_gap(sign: char) -> bool {
    is_separator(sign) || sign == '"'
}

/// The characters that are no gaps.
pub fn signs(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|&sign| !is_gap(sign))
}

pub fn width(row: &str) -> usize {
    signs(row).count()
}

pub fn is_blank(row: &str) -> bool {
    row.chars().all(is_gap) || lines::is_hint(row)
}

/// The runs of signs between gaps.
pub fn groups(row: &str) -> impl Iterator<Item = &str> + Clone {
    row.split(is_gap).filter(|group| !group.is_empty())
}

/// The rows of a picture on one line: what semicolons or commas part, if something else parts the
/// cells, or else three or more equal words. `is_cell` says which runs of signs are one cell.
pub fn rows_in_line(
    line: &str,
    is_cell: fn(&str) -> bool,
) -> Option<impl Iterator<Item = Line<'_>> + Clone> {
    let pieces = move |mark: Option<char>| {
        let parts = move |sign| mark.map_or(is_gap(sign), |mark| sign == mark);
        line.split(parts).filter(|piece| !is_blank(piece))
    };
    let ends_rows = |&mark: &char| {
        let mut rows = pieces(Some(mark));
        line.contains(mark)
            && rows.clone().nth(1).is_some()
            && rows.all(|row| groups(row).nth(1).is_some())
    };
    let are_words = || {
        let width =
            groups(line).next().filter(|word| !is_cell(word)).map_or(0, |it| it.chars().count());
        width > 1
            && groups(line).all(|word| word.chars().count() == width)
            && groups(line).nth(2).is_some()
    };
    let mark = [';', ','].into_iter().find(ends_rows);
    (mark.is_some() || are_words())
        .then(|| pieces(mark).zip(1..).map(|(text, number)| Line { number, text }))
}

/// A picture that is pasted as a list of strings or of lists, with a line for each row. Cells have
/// commas between them, and an empty one is `.`. `keep` is told of the bytes to be added.
pub fn pasted<E: From<Fault>>(
    text: &str,
    mut keep: impl FnMut(usize) -> Result<(), E>,
) -> Result<Option<String>, E> {
    let data = if has_brackets(text) { literal::find(text)? } else { None };
    let Some(data) = data.map(outermost).transpose()? else { return Ok(None) };
    let mut plain = String::new();
    let mut add = |word: &str, end: &str| {
        keep(word.len() + end.len())?;
        plain.extend([word, end]);
        Ok::<_, E>(())
    };
    let is_string = |item: &Literal<'_>| item.shape == Shape::Quoted;
    let is_row = |item: Literal<'_>| !item.is_scalar() || is_string(&item) && item.word().len() > 1;
    let is_flat = !data.items().next().is_some_and(is_row);
    for row in data.items().filter(|_| !is_flat).chain(is_flat.then_some(data)) {
        match row.shape {
            Shape::Quoted => add(row.word().trim_end_matches(['\n', '\r']), "")?,
            Shape::List => {
                for cell in row.items() {
                    let word = cell.word();
                    let is_empty = is_string(&cell) && word.trim().is_empty()
                        || ["None", "null"].contains(&cell.text);
                    // NumPy's `1.` is one sign.
                    let digit = [".", ".0"].iter().find_map(|end| word.strip_suffix(end));
                    let digit = digit.filter(|digit| is_digits(digit) && !is_string(&cell));
                    add(if is_empty { "." } else { digit.unwrap_or(&word) }, ",")?;
                }
            }
            _ => return Err(outside_rows(row).into()),
        }
        add("", "\n")?;
    }
    Ok(Some(plain))
}

/// Refuses gaps that may stand for empty cells, since skipping those would shift their neighbours.
#[derive(Debug, Default)]
pub struct Gaps {
    /// The empty fields before the first cell of each row.
    margin: Option<usize>,
}

impl Gaps {
    /// `is_cell` says which runs of several signs are one cell.
    pub fn check(&mut self, row: Line<'_>, is_cell: impl Fn(&str) -> bool) -> Result<(), Fault> {
        let delimiter = [',', ';', '\t'].into_iter().find(|&it| row.text.trim().contains(it));
        let text = row.text.trim_end_matches(is_gap);
        let is_empty = |field: &str| field.chars().all(is_gap);
        let parts = |sign| Some(sign) == delimiter;
        let fields = text.split(parts);
        let before = fields.clone().take_while(|field| is_empty(field)).count();
        let skips =
            *self.margin.get_or_insert(before) != before || fields.skip(before).any(is_empty);
        // Such as `1,0;0,0`, with decimal commas.
        let is_mixed =
            delimiter.is_some() && text.split(parts).any(|it| groups(it).nth(1).is_some());
        let is_run = |group: &str| group.chars().nth(1).is_some() && !is_cell(group);
        if skips || is_mixed || groups(text).nth(1).is_some() && groups(text).any(is_run) {
            let advice = "write . for each empty cell, and / or a new line between rows";
            let fault = Fault::ambiguous("a gap", "an empty cell", "only spacing");
            return Err(fault.at_row(row.number).advising(advice));
        }
        Ok(())
    }
}

/// The width that all rows must share.
#[derive(Debug, Default)]
pub struct Width {
    /// The first row's number and width.
    first: Option<(usize, usize)>,
}

impl Width {
    pub fn check(&mut self, number: usize, width: usize) -> Result<(), Fault> {
        let (first, usual) = *self.first.get_or_insert((number, width));
        let cause = || format!("it is {width} wide, but row {first} is {usual} wide");
        if width == usual { Ok(()) } else { Err(Fault::malformed(cause()).at_row(number)) }
    }
}
