//! Mazes that are matrices of 0 and 1. Either digit may be the wall.

use unriddle_input::Fault;
use unriddle_input::grid::picture::{Gaps, Width, groups, is_blank, is_gap};
use unriddle_input::lines::Line;
use unriddle_input::text::quoted;
use unriddle_runtime::{Halt, Intake};

use super::Wall;
use super::grid::Grid;
use super::notation::{Form, Marks, Maze};
use super::rows::{Rows, count};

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

pub fn read<'a>(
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
    Ok(Maze { grid, form: Form::Picture, marks, relief: None })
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
