//! Mazes with a sign for each cell: `#` for a wall and dots or spaces for the floor, or 0 and 1.

use unriddle_input::Fault;
use unriddle_input::grid::picture::{self, Gaps, Width, groups, is_blank, is_gap};
use unriddle_input::lines::Line;
use unriddle_input::text::quoted;
use unriddle_runtime::{Halt, Intake};

use super::Wall;
use super::grid::Grid;
use super::notation::{Form, Marks, Maze, Rows, count, without_margin};

/// Where the floor is dots, spaces only separate cells. Where it is spaces, rows may end early.
pub fn read_signs<'a>(rows: impl Rows<'a>, intake: &mut Intake) -> Result<Maze, Halt> {
    for row in rows.clone() {
        intake.tick()?;
        if row.text.contains('.') {
            let rows = rows.filter(|row| !is_blank(row.text));
            let first = rows.clone().next().map_or("", |row| row.text);
            return fill(rows, picture::width(first), b'.', intake);
        }
    }
    let (rows, mut cols) = (without_margin(rows, intake)?, 0);
    for row in rows.clone() {
        intake.tick()?;
        if row.text.is_empty() {
            return Err(blank_row().at_row(row.number).into());
        }
        cols = cols.max(row.text.chars().count());
    }
    fill(rows, cols, b' ', intake)
}

pub fn blank_row() -> Fault {
    Fault::ambiguous("a blank row", "open cells", "only spacing")
        .advising("delete it, or write . for open cells")
}

fn fill<'a>(
    rows: impl Rows<'a>,
    cols: usize,
    floor: u8,
    intake: &mut Intake,
) -> Result<Maze, Halt> {
    let mut grid = Grid::within(count(rows.clone(), intake)?, cols, intake)?;
    let (mut marks, mut gaps, mut width) = (Marks::default(), Gaps::default(), Width::default());
    let (mut cross, mut has_walls) = (None, false);
    for (row, line) in rows.enumerate() {
        intake.tick()?;
        let (bytes, mut col) = (line.text.as_bytes(), 0);
        // A fold does not stop early, so it is compiled to vector code.
        let is_plain = bytes.iter().fold(true, |plain, &it| plain & ((it == b'#') | (it == floor)));
        if is_plain && bytes.len() <= cols {
            grid.open_row(row, bytes, |byte| byte == floor);
            (col, has_walls) = (bytes.len(), has_walls || bytes.contains(&b'#'));
        } else {
            for sign in line.text.chars().filter(|&sign| floor == b' ' || !is_gap(sign)) {
                intake.tick()?;
                match sign {
                    '#' | '█' => has_walls = true,
                    'X' | 'x' => cross = cross.or(Some((line.number, col + 1))),
                    _ => {
                        if sign != '.' && sign != ' ' {
                            marks.read(sign, line.number, (row, col))?;
                        }
                        if col < cols {
                            grid.open((row, col));
                        }
                    }
                }
                col += 1;
            }
            if floor == b'.' {
                gaps.check(line, |_| false)?;
            }
        }
        if floor == b'.' {
            width.check(line.number, col)?;
        }
        for col in col..cols {
            intake.tick()?;
            grid.open((row, col));
        }
    }
    if let Some((row, col)) = cross.filter(|_| has_walls) {
        let fault = Fault::ambiguous("the X", "a wall", "the end").at_cell(row, col);
        return Err(fault.advising("write # for a wall and E for the end").into());
    }
    Ok(Maze { grid, form: Form::Picture, marks, relief: None, tolls: Vec::new() })
}

/// A cell as programs print it: `1`, `1.`, `1.000e+00` or `True`.
pub fn digit(word: &str) -> Option<char> {
    if let [digit @ (b'0' | b'1'), rest @ ..] = word.as_bytes() {
        let zeros = |digits: &[u8]| digits.iter().take_while(|&&digit| digit == b'0').count();
        let exponent =
            rest.strip_prefix(b".").map_or(rest, |decimals| &decimals[zeros(decimals)..]);
        return matches!(exponent, [] | [b'e' | b'E', b'+', b'0', b'0'])
            .then_some(char::from(*digit));
    }
    let named = |(name, _): &(&str, char)| word.eq_ignore_ascii_case(name);
    [("false", '0'), ("true", '1')].into_iter().find(named).map(|(_, digit)| digit)
}

fn cells(row: &str) -> impl Iterator<Item = char> {
    groups(row).flat_map(|word| {
        let digit = digit(word);
        digit.into_iter().chain(if digit.is_some() { "" } else { word }.chars())
    })
}

/// Either digit may be the wall.
pub fn read_matrix<'a>(
    rows: impl Rows<'a>,
    wall: Option<Wall>,
    intake: &mut Intake,
) -> Result<Maze, Halt> {
    let mut rows = rows.filter(|row| !is_blank(row.text));
    let labels = rows.clone().next().and_then(|row| column_numbers(row.text));
    let (mut marks, mut gaps, mut width) = (Marks::default(), Gaps::default(), Width::default());
    if let Some(cols) = labels {
        rows.next();
        width.check(1, cols)?;
    }
    let first = rows.clone().next().map_or("", |row| row.text);
    let is_indexed = labels.is_some_and(|cols| groups(first).count() == cols + 1);
    let cols = labels.unwrap_or_else(|| cells(first).count());
    let mut grid = Grid::within(count(rows.clone(), intake)?, cols, intake)?;
    let (mut usual, mut is_uniform) = (None, true);
    let wall_sign = wall.map(|wall| if wall == Wall::One { '1' } else { '0' });
    for (row, line) in rows.enumerate() {
        let line = if is_indexed { without_index(line, row)? } else { line };
        let mut col = 0;
        for sign in cells(line.text) {
            intake.tick()?;
            is_uniform &= *usual.get_or_insert(sign) == sign;
            match sign {
                '0' | '1' | '#' => {}
                _ if sign.is_alphabetic() => marks.read(sign, line.number, (row, col))?,
                _ => {
                    let sign = quoted(&sign.to_string());
                    let cause = format!("a matrix holds 0, 1, S and E, but this has {sign}");
                    return Err(Fault::malformed(cause).at_cell(line.number, col + 1).into());
                }
            }
            if sign != '#' && Some(sign) != wall_sign && col < cols {
                grid.open((row, col));
            }
            col += 1;
        }
        gaps.check(line, |word| digit(word).is_some())?;
        width.check(line.number, col)?;
    }
    // With one digit alone, the other reading has no open cell.
    if wall.is_none() && !is_uniform {
        let fault = Fault::ambiguous("in this matrix, a wall", "0", "1");
        return Err(fault.settled_by("wall", &["0", "1"]).into());
    }
    Ok(Maze { grid, form: Form::Picture, marks, relief: None, tolls: Vec::new() })
}

/// How many columns a data frame's header, `0,1,2`, numbers. `0,1` alone is a row.
fn column_numbers(line: &str) -> Option<usize> {
    let count =
        groups(line).try_fold(0, |next, word| (word.parse() == Ok(next)).then_some(next + 1));
    count.filter(|&count| count > 2 || count == 2 && line.starts_with(','))
}

fn without_index(line: Line<'_>, row: usize) -> Result<Line<'_>, Fault> {
    match line.text.trim_start_matches(is_gap).split_once(is_gap) {
        Some((index, text)) if index.parse() == Ok(row) => Ok(Line { text, ..line }),
        _ => Err(Fault::from(format!("it should start with its index, {row}")).at_row(line.number)),
    }
}
