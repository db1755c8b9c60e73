//! Splitting an edge list into rows of cells.

use unriddle_runtime::Error;

use super::{MOST_EDGES, at_line, check_limits, is_digits, lines};

/// Every edge that is written without a space holds one of these.
pub const JOINERS: [char; 9] = [',', ';', '|', '-', '–', '→', '←', '>', '"'];
/// In the order of preference: a comma may also be part of a number.
const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];
/// A link comes before those that it starts with.
const LINKS: [(&str, Link); 12] = [
    ("<->", Link::Dash),
    ("<--", Link::Back),
    ("<-", Link::Back),
    ("←", Link::Back),
    ("<=>", Link::Dash),
    ("=>", Link::Arrow),
    ("-->", Link::Arrow),
    ("->", Link::Arrow),
    ("→", Link::Arrow),
    ("--", Link::Dash),
    ("-", Link::Dash),
    ("–", Link::Dash),
];
/// How many lines decide the delimiter.
const SAMPLE: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Dash,
    Arrow,
    /// A row holds it as an arrow, with its ends swapped.
    Back,
}

#[derive(Debug)]
pub struct Row {
    pub line: usize,
    /// The last is not empty.
    pub cells: Vec<String>,
    /// What joined the first two cells, if they were written as `a-b` or `a -> b`.
    pub link: Option<Link>,
}

/// The characters outside quotes, with their offsets.
fn unquoted(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut inside = false;
    text.char_indices().filter(move |&(_, c)| {
        inside ^= c == '"';
        !inside && c != '"'
    })
}

fn split_unquoted(text: &str, is_gap: impl Fn(char) -> bool) -> Vec<&str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (offset, c) in unquoted(text).filter(|&(_, c)| is_gap(c)).chain([(text.len(), ' ')]) {
        parts.extend(Some(text[start..offset].trim()).filter(|part| !part.is_empty()));
        start = offset + c.len_utf8();
    }
    parts
}

fn words(text: &str) -> Vec<&str> {
    split_unquoted(text, char::is_whitespace)
}

fn unquote(cell: &str) -> String {
    let inner = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"'));
    inner.map_or_else(|| cell.into(), |inner| inner.replace("\"\"", "\""))
}

/// A comment's mark starts the line, or stands between spaces.
fn without_comment(line: &str) -> &str {
    if ["#", "%", "//"].iter().any(|mark| line.trim_start().starts_with(mark)) {
        return "";
    }
    let starts_comment = |&(offset, c): &(usize, char)| {
        c.is_whitespace()
            && ["# ", "// "].iter().any(|it| line[offset + c.len_utf8()..].starts_with(it))
    };
    unquoted(line).find(starts_comment).map_or(line, |(offset, _)| &line[..offset])
}

/// Splits `a-b` or `a -> b 3` at its link. A hyphen that is part of a name or a sign is none.
fn split_link(text: &str) -> Option<(&str, Link, &str)> {
    let mut hyphens = Vec::new();
    for (offset, _) in unquoted(text).filter(|&(offset, _)| offset > 0) {
        let Some(&(mark, link)) = LINKS.iter().find(|it| text[offset..].starts_with(it.0)) else {
            continue;
        };
        let (before, after) = (&text[..offset], &text[offset + mark.len()..]);
        let spaced =
            [before.ends_with(char::is_whitespace), after.starts_with(char::is_whitespace)];
        if link != Link::Dash || mark.chars().count() > 1 || spaced == [true; 2] {
            return Some((before.trim(), link, after.trim()));
        }
        if hyphens.len() < 2 {
            hyphens.push((before, link, after));
        }
    }
    let first_word = words(text).first()?.len();
    hyphens.retain(|(before, ..)| before.len() + 1 < first_word);
    if let [only] = hyphens[..] { Some(only) } else { None }
}

/// The edge in a line such as `a-b 3` or `New York -> Boston: 3`.
fn linked_row(line: usize, text: &str) -> Option<Row> {
    let (from, link, rest) = split_link(text.trim())?;
    let is_delimiter = |c| DELIMITERS.contains(&c) || c == ':';
    let tight = !text.trim()[from.len()..].starts_with(char::is_whitespace);
    let mut after = split_unquoted(rest, is_delimiter);
    if is_cell_name(from) {
        after = words(rest);
    } else if unquoted(from).any(|(_, c)| DELIMITERS.contains(&c)) {
        return None;
    } else if let [one] = after[..]
        && let Some(last) = words(one).pop().filter(|last| last.len() < one.len())
        && (tight || super::weight::resembles(last))
    {
        after = vec![one[..one.len() - last.len()].trim(), last];
    }
    // In `Saint-Denis Paris`, the hyphen is part of a name.
    if after.is_empty() || after[1..].iter().any(|cell| !super::weight::resembles(cell)) {
        return None;
    }
    let mut cells: Vec<_> = [from].into_iter().chain(after).map(unquote).collect();
    if link == Link::Back {
        cells.swap(0, 1);
    }
    Some(Row { line, cells, link: Some(if link == Link::Back { Link::Arrow } else { link }) })
}

/// Such as `3,4`: a grid's cell, or a number with a decimal comma.
fn is_cell_name(word: &str) -> bool {
    word.split_once(',').is_some_and(|(row, col)| is_digits(row) && is_digits(col))
}

/// The delimiter that most lines hold. Without one, cells are parted by spaces.
fn delimiter(lines: &[(usize, &str)]) -> Option<char> {
    let sample = &lines[..lines.len().min(SAMPLE)];
    let parts_cells = |delimiter, line: &str| {
        let words = words(line);
        let numbers = match delimiter {
            ',' => words.len() > 1 && words.iter().all(|it| !it.contains(',') || is_cell_name(it)),
            '\t' => words.iter().all(|word| super::weight::parse(word).is_ok()),
            _ => false,
        };
        !numbers && unquoted(line.trim()).any(|(_, c)| c == delimiter)
    };
    let holding = |delimiter| sample.iter().filter(|it| parts_cells(delimiter, it.1)).count();
    let best = DELIMITERS.into_iter().rev().max_by_key(|&delimiter| holding(delimiter))?;
    (holding(best) * 2 >= sample.len()).then_some(best)
}

fn delimited(lines: &[(usize, &str)], delimiter: char) -> Result<Vec<Row>, Error> {
    // The csv crate sees a quote only straight after the delimiter.
    let mut text = String::new();
    for (_, line) in lines {
        let mut start = 0;
        for (offset, _) in unquoted(line).filter(|it| it.1 == delimiter) {
            text.extend([line[start..offset].trim(), &line[offset..=offset]]);
            start = offset + 1;
        }
        text.extend([line[start..].trim(), "\n"]);
    }
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).trim(csv::Trim::All).delimiter(delimiter as u8);
    let records = reader.from_reader(text.as_bytes()).into_records();
    let rows = records.zip(lines).map(|(record, &(line, _))| {
        let record = record.map_err(|error| at_line(line, error))?;
        let mut cells: Vec<String> = record.iter().map(String::from).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Ok(Row { line, cells, link: None })
    });
    let mut rows = rows.collect::<Result<Vec<Row>, Error>>()?;
    rows.retain(|row| !row.cells.is_empty());
    // A spreadsheet may have empty columns, though a title can stand in one.
    let mut used = vec![false; rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)];
    for row in rows.iter().filter(|row| row.cells.len() > 1) {
        used.iter_mut().zip(&row.cells).for_each(|(used, cell)| *used |= !cell.is_empty());
    }
    for row in rows.iter_mut().filter(|row| row.cells.len() > 1) {
        let mut used = used.iter();
        row.cells.retain(|_| used.next() == Some(&true));
    }
    Ok(rows)
}

/// Several edges on one line, as in `a-b b-c` or `a -> b, b -> c`.
fn edges_in_line(line: usize, text: &str) -> Option<Vec<Row>> {
    let by_mark = split_unquoted(text, |c| c == ',' || c == ';');
    [by_mark, words(text)].into_iter().filter(|parts| parts.len() > 1).find_map(|parts| {
        parts.into_iter().map(|part| linked_row(line, part)).collect::<Option<Vec<_>>>()
    })
}

/// What the brackets hold in a list of tuples, such as `[(1, 2), (2, 3)]`, or in a tuple on each line.
fn tuples<'a>(lines: &[(usize, &'a str)]) -> Option<Vec<(usize, &'a str)>> {
    let listed = lines.first()?.1.trim_start().strip_prefix('[').map(str::trim_start);
    let listed = listed.is_some_and(|rest| rest.is_empty() || rest.starts_with(['(', '[']));
    let mut tuples = Vec::new();
    for &(line, text) in lines {
        let (mut start, before) = (None, tuples.len());
        for (offset, c) in text.char_indices() {
            match (c, start) {
                ('(' | '[', _) => start = Some(offset + 1),
                (')' | ']', Some(from)) => {
                    tuples.push((line, &text[from..offset]));
                    start = None;
                }
                (_, None) if c != ',' && c != ']' && !c.is_whitespace() => return None,
                _ => {}
            }
        }
        // `(1, 1), (1, 2)` may be an edge between two cells.
        if !listed && tuples.len() != before + 1 {
            return None;
        }
    }
    // Nested tuples name cells too.
    let opened = lines.iter().map(|it| it.1.matches(['(', '[']).count()).sum::<usize>();
    let closed = lines.iter().map(|it| it.1.matches([')', ']']).count()).sum::<usize>();
    let filled = tuples.iter().all(|it| it.1.contains(','));
    (filled && [opened, closed] == [tuples.len() + usize::from(listed); 2]).then_some(tuples)
}

/// An empty row or a ruled line, but not an edge between quoted signs, such as `"-"-"="`.
fn is_filler(line: &str) -> bool {
    let is_sign = |c: char| c.is_whitespace() || DELIMITERS.contains(&c) || "-=\"".contains(c);
    let outside = unquoted(line).map(|(_, c)| c).filter(|c| !c.is_whitespace());
    line.chars().all(is_sign) && !(line.contains('"') && outside.eq(['-']))
}

pub fn read(text: &str) -> Result<Vec<Row>, Error> {
    let lines = lines(text).map(|(number, line)| (number, without_comment(line)));
    let lines = lines.filter(|(_, line)| !is_filler(line));
    let lines: Vec<_> = lines.take(2 * MOST_EDGES as usize).collect();
    let lines = tuples(&lines).unwrap_or(lines);
    check_limits(0, lines.len().saturating_sub(super::heading::MOST_ROWS) as u64)?;
    if let Some((line, _)) = lines.iter().find(|it| it.1.matches('"').count() % 2 == 1) {
        return Err(at_line(*line, "a quote is not closed"));
    }
    if let [(line, text)] = lines[..]
        && let Some(rows) = edges_in_line(line, text)
    {
        return Ok(rows);
    }
    let plain = |line, text| Row {
        line,
        cells: words(text).into_iter().map(unquote).collect(),
        link: None,
    };
    let sample = &lines[..lines.len().min(SAMPLE)];
    let linked = sample.iter().filter(|it| linked_row(it.0, it.1).is_some()).count();
    if linked * 2 > sample.len() {
        let row = |&(line, text)| linked_row(line, text).unwrap_or_else(|| plain(line, text));
        return Ok(lines.iter().map(row).collect());
    }
    if let Some(delimiter) = delimiter(&lines) {
        return delimited(&lines, delimiter);
    }
    // Among plain rows, `a-b 3` joins `a-b` to `3`, but `a-b` and `a - b` have one reading.
    let row = |&(line, text)| {
        let row = plain(line, text);
        let has_link = row.cells.iter().any(|cell| LINKS.iter().any(|link| link.0 == cell));
        let linked = (row.cells.len() == 1 || has_link).then(|| linked_row(line, text));
        linked.flatten().unwrap_or(row)
    };
    Ok(lines.iter().map(row).collect())
}
