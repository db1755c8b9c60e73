//! Mazes with a sign for each cell: `#` for a wall, and dots or spaces for the floor.

use unriddle_input::Fault;
use unriddle_input::grid::picture::{self, Gaps, Width, is_blank, is_gap};
use unriddle_runtime::{Halt, Intake};

use super::grid::Grid;
use super::notation::{Form, Marks, Maze};
use super::rows::{Rows, count, without_margin};

/// Where the floor is dots, spaces only separate cells. Where it is spaces, rows may end early.
pub fn read<'a>(rows: impl Rows<'a>, intake: &mut Intake) -> Result<Maze, Halt> {
    let mut cols = 0;
    for row in rows.clone() {
        intake.tick()?;
        if row.text.contains('.') {
            let rows = rows.filter(|row| !is_blank(row.text));
            let first = rows.clone().next().map_or("", |row| row.text);
            return fill(rows, picture::width(first), b'.', intake);
        }
    }
    let rows = without_margin(rows, intake)?;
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
    Ok(Maze { grid, form: Form::Picture, marks, relief: None })
}
