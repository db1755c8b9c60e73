//! Pieces from their pictures.
//!
//! A file has a picture for each piece, after a blank line or a heading such as `2*ell`. A picture
//! in letters may hold several pieces, one for each letter.

use std::collections::BTreeMap;

use itertools::Itertools;
use unriddle_input::grid::picture::{Width, is_blank};
use unriddle_input::heading::{is_day, is_year};
use unriddle_input::lines::{Line, is_filler, lines};
use unriddle_input::text::{is_among, is_digits, quoted};
use unriddle_runtime::{Fault, Halt, Intake};

use super::named::Named;
use super::{is_comment, list};
use crate::pack::board::check_volume;
use crate::pack::pieces::{Bag, Copies, MOST_CUBES, too_many_cubes};
use crate::pack::shape::{Point, Shape};

const INK: &str = "#*@█■";
const BLANKS: &str = "._-0·";
const DELIMITERS: [char; 3] = [',', ';', '\t'];

fn is_background(sign: char) -> bool {
    sign.is_whitespace() || BLANKS.contains(sign) || "|\",;".contains(sign)
}

/// The signs that stand for cells.
fn marks(row: &str) -> impl Iterator<Item = char> + Clone {
    row.chars().filter(|&sign| !is_background(sign))
}

fn is_inked(row: &str) -> bool {
    marks(row).all(|sign| INK.contains(sign))
}

fn has_ink(row: &str) -> bool {
    is_inked(row) && marks(row).next().is_some()
}

/// Whether the row cannot be words: it is inked, or repeats one letter, or has dots among letters.
fn is_plainly_row(row: &str) -> bool {
    let is_lettered = marks(row).all(char::is_alphanumeric);
    let repeats = marks(row).all_equal() && marks(row).nth(1).is_some();
    is_inked(row) || is_lettered && (repeats || row.contains('.') && !row.contains(' '))
}

fn content(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    lines(text).filter(|it| !is_comment(it.text) && !it.text.trim_start().starts_with("```"))
}

fn is_break(line: &str) -> bool {
    is_blank(line) || is_filler(line) && !line.contains('-')
}

/// Whether a text of several lines is pictures, and not a list.
pub fn resembles(text: &str) -> bool {
    let is_row = |row: &str| {
        let runs = || row.chars().tuple_windows().any(|(a, b)| a == b && a.is_uppercase());
        !is_filler(row) && !list::is_list(row) && (is_plainly_row(row) || runs())
    };
    content(text).any(|line| is_row(line.text))
}

pub fn read(text: &str, bag: &mut Bag, intake: &mut Intake) -> Result<(), Halt> {
    let (mut drawn, mut headings) = (Vec::new(), Vec::new());
    for (_, paragraph) in
        (&content(text).chunk_by(|it| is_break(it.text))).into_iter().filter(|it| !it.0)
    {
        let mut rows = Vec::new();
        paragraph.into_iter().try_for_each(|line| intake.push(&mut rows, line))?;
        let is_in_ink = rows.iter().any(|row| has_ink(row.text));
        let mut rest = &rows[..];
        while let Some((first, below)) = rest.split_first() {
            if if is_in_ink { !is_inked(first.text) } else { is_heading(*first, below)? } {
                intake.push(&mut headings, *first)?;
                rest = below;
                continue;
            }
            let is_row =
                |row: &&Line<'_>| if is_in_ink { is_inked(row.text) } else { !is_marked(row.text) };
            let picture;
            (picture, rest) = rest.split_at(rest.iter().take_while(is_row).count());
            let (name, copies) = heading(&std::mem::take(&mut headings), drawn.is_empty())?;
            let pieces = pieces(picture, false, intake)?;
            let is_named = pieces.len() == 1 && !name.is_empty();
            for (letter, shape) in pieces {
                let name = if is_named { name.clone() } else { letter };
                intake.push(&mut drawn, (name, is_named, shape, copies))?;
            }
        }
    }
    if let Some(last) = headings.first() {
        Err(no_picture(last))?;
    }
    // A letter that draws several pieces is only ink.
    let uses = drawn.iter().map(|piece| piece.0.clone()).counts();
    for (name, is_named, shape, copies) in drawn {
        let name = if is_named || uses[&name] == 1 { name } else { String::new() };
        bag.add((name, shape), copies, intake)?;
    }
    Ok(())
}

fn no_picture(heading: &Line<'_>) -> Fault {
    let cause =
        format!("{} is not a row of a picture, and has none below it", quoted(heading.text.trim()));
    Fault::malformed(cause).at_line(heading.number)
}

fn is_marked(line: &str) -> bool {
    line.contains([':', '*'])
}

/// Tells a name from the first row of a picture in letters.
fn is_heading(line: Line<'_>, below: &[Line<'_>]) -> Result<bool, Fault> {
    let text = line.text.trim_end();
    let is_below = |own: char| below.first().is_some_and(|next| next.text.contains(own));
    let is_drawn = |own: char| "xXoO".contains(own) || own.is_uppercase() && is_below(own);
    let has_blank = text.contains(['o', 'x']) || marks(text).all(|own| "XO".contains(own));
    if has_blank && !marks(text).all_equal() && marks(text).all(is_drawn) {
        return Ok(false);
    }
    if is_marked(text) || text.contains(char::is_lowercase) && text.contains(char::is_uppercase) {
        return Ok(true);
    }
    let below = below.iter().take_while(|row| !is_marked(row.text)).take(100);
    let signs = || below.clone().flat_map(|row| marks(row.text));
    let is_continued = marks(text).any(|own| signs().contains(&own));
    if is_plainly_row(text) || marks(text).all_equal() && (is_continued || signs().next().is_none())
    {
        return Ok(false);
    }
    match below.clone().next().is_some_and(|next| next.text.trim_end().len() == text.len()) {
        false => Ok(true),
        true if is_continued && !signs().all_equal() => Ok(false),
        true => Err(Fault::doubt(line.number, text, "a name", "a row of the picture")
            .advising("end a name with a colon, or draw each piece apart")),
    }
}

/// The name and the copies that the lines above a picture give it. The first may have titles too.
fn heading(lines: &[Line<'_>], is_first: bool) -> Result<(String, Copies), Fault> {
    let Some((last, titles)) = lines.split_last() else { return Ok((String::new(), Copies::ONE)) };
    let is_entry = |line: &&Line<'_>| line.text.contains('*') || list::is_list(line.text);
    if let Some(stray) = titles.iter().find(|line| !is_first || is_entry(line)) {
        return Err(no_picture(stray));
    }
    let text = last.text.trim_matches(|sign: char| sign.is_whitespace() || ",;\"".contains(sign));
    let (copies, name) = list::with_copies(text).map_err(|fault| fault.at_line(last.number))?;
    if matches!(Named::find(name), Some(Named::Soma | Named::Order { .. })) {
        let fault = Fault::doubt(last.number, name, "a name", "more pieces");
        return Err(fault.advising("end a name with a colon, and list other pieces apart"));
    }
    let name = name.trim_end_matches([':', ' ']);
    if copies.is_none() && may_hold_copies(name) {
        let fault = Fault::doubt(last.number, name, "a name", "a number of copies");
        return Err(fault.advising("write the number first, as in 2*L or 1*L 2"));
    }
    if name.contains(|sign| INK.contains(sign)) {
        return Err(Fault::expected(last.number, name, "a name, or a row of # and ."));
    }
    Ok((name.into(), copies.unwrap_or(Copies::ONE)))
}

/// As `L x2`, `L (2)` and `2 L` may, and `2`, `piece 2` and `2x3` do not.
fn may_hold_copies(name: &str) -> bool {
    let words = name.split(|sign: char| sign.is_whitespace() || "():=,;".contains(sign));
    let words = Vec::from_iter(words.filter(|it| !it.is_empty() && !is_year(it) && !is_day(it)));
    let is_count = |word: &&str| is_digits(word.trim_matches(['x', 'X', '×']));
    match words[..] {
        [word] => is_count(&word) && !is_digits(word),
        [noun, number] if is_digits(number) => {
            !is_among("piece part shape tile block", &noun.to_lowercase())
        }
        _ => words.iter().any(is_count),
    }
}

/// A picture on one line, with `/` between its rows.
pub fn inline(text: &str, intake: &mut Intake) -> Result<Vec<(String, Shape)>, Halt> {
    check_volume([text.len() as u64, 1, 1])?;
    let rows = text.split_terminator('/').zip(1..).map(|(text, number)| Line { number, text });
    pieces(&Vec::from_iter(rows), true, intake).map_err(|halt| {
        halt.placed(|fault| match (&fault.readings, &fault.cause) {
            (Some(_), sign) => blank_or_piece(format!("in {}, {sign}", quoted(text))),
            (None, cause) => Fault::malformed(format!("in {}: {cause}", quoted(text))),
        })
    })
}

/// A sign for each column of a row.
fn columns(row: &str, delimiter: Option<char>) -> Vec<char> {
    let Some(delimiter) = delimiter else { return row.trim_end().chars().collect() };
    let field = |field: &str| match field.trim_matches([' ', '"']) {
        "" => vec![' '],
        signs => signs.chars().collect(),
    };
    let mut signs = Vec::from_iter(row.split(delimiter).flat_map(field));
    signs.truncate(signs.iter().rposition(|&sign| sign != ' ').map_or(0, |last| last + 1));
    signs
}

/// The pieces in one picture, each with its letter if it has one.
fn pieces(
    rows: &[Line<'_>],
    is_inline: bool,
    intake: &mut Intake,
) -> Result<Vec<(String, Shape)>, Halt> {
    let is_inner = |mark: &char| rows.iter().any(|row| row.text.trim().contains(*mark));
    let delimiter = DELIMITERS.into_iter().find(is_inner);
    let bytes = rows.iter().map(|row| row.text.len()).sum::<usize>();
    check_volume([bytes as u64, 1, 1])?;
    intake.keep(32 * bytes)?;
    let grid = Vec::from_iter(rows.iter().map(|row| columns(row.text, delimiter)));
    let is_sign = |&(_, sign): &(usize, &char)| !sign.is_whitespace() && *sign != '"';
    // Spaces between all the signs of a picture only spread it out.
    let is_spread = grid
        .iter()
        .flat_map(|row| row.iter().enumerate())
        .filter(is_sign)
        .map(|it| it.0 % 2)
        .all_equal();
    // Where spaces are the background, a row may end early.
    let is_even =
        is_inline || grid.iter().flatten().any(|&sign| BLANKS.contains(sign) || sign == '|');

    let (mut cells, mut width) = (BTreeMap::<char, Vec<Point>>::new(), Width::default());
    for ((signs, line), row) in grid.iter().zip(rows).zip(0..) {
        for (part, layer) in signs.split(|&sign| sign == '|').zip(0..) {
            let own = part.iter().enumerate().filter(is_sign);
            if is_even {
                let checked = width.check(line.number, own.clone().count());
                checked.map_err(|fault| Fault::malformed(&fault.cause).at_line(line.number))?;
            }
            for (count, (at, &sign)) in own.enumerate().filter(|it| !is_background(*it.1.1)) {
                if !INK.contains(sign) && !sign.is_alphanumeric() {
                    Err(Fault::expected(
                        line.number,
                        &sign.to_string(),
                        "a cell (#), a letter or a blank (.)",
                    ))?;
                }
                let col = if is_even {
                    count
                } else if is_spread {
                    at / 2
                } else {
                    at
                };
                let letter = if INK.contains(sign) { '#' } else { sign };
                cells.entry(letter).or_default().push([layer, row, col as i32]);
            }
        }
    }
    let fault = |cause: String| Fault::malformed(cause).at_line(rows[0].number);
    if cells.is_empty() {
        Err(fault("the picture has no cell".into()).advising("write # for one"))?;
    }
    if let Some(sign) = likely_blank(&Vec::from_iter(cells.keys().copied())) {
        Err(blank_or_piece(format!("`{sign}`")).at_line(rows[0].number))?;
    }
    let piece = |(letter, points): (char, Vec<Point>)| {
        if points.len() > MOST_CUBES {
            return Err(too_many_cubes().into());
        }
        let (shape, name) =
            (Shape::new(points), if letter == '#' { String::new() } else { letter.into() });
        match shape.is_connected() {
            true => Ok((name, shape)),
            false => {
                Err(fault(format!("the cells marked `{letter}` are not all joined by their sides"))
                    .advising("put a blank line between pieces")
                    .into())
            }
        }
    };
    cells.into_iter().map(piece).collect()
}

/// Among the letters of one picture, an `o` or `x` that may be its background.
fn likely_blank(letters: &[char]) -> Option<char> {
    let is_xo = |sign: &char| "xXoO".contains(*sign);
    let candidates = if letters.iter().all(is_xo) { "oOx" } else { "ox" };
    let is_apart = letters.len() > 1 && letters.iter().all(|it| is_xo(it) || !it.is_lowercase());
    candidates.chars().find(|sign| is_apart && letters.contains(sign))
}

fn blank_or_piece(sign: String) -> Fault {
    Fault::ambiguous(sign, "a blank", "another piece")
        .advising("write . for a blank, or draw each piece apart")
}
