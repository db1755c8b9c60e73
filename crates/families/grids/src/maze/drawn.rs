//! Mazes whose walls are drawn between the cells, with `+`, `-` and `|`.

use unriddle_input::Fault;
use unriddle_input::text::quoted;
use unriddle_runtime::{Halt, Intake};

use super::grid::Grid;
use super::notation::{Form, Marks, Maze, Rows, count, without_margin};

/// The `+` signs of the first row fix the columns. Gaps in the outer wall lead nowhere.
pub fn read<'a>(rows: impl Rows<'a>, intake: &mut Intake) -> Result<Maze, Halt> {
    let rows = without_margin(rows, intake)?;
    let (mut posts, mut number) = (Vec::new(), 1);
    if let Some(top) = rows.clone().next() {
        for (at, _) in top.text.chars().enumerate().filter(|&(_, sign)| sign == '+') {
            intake.push(&mut posts, at)?;
        }
        number = top.number;
    }
    if posts.len() < 2 || posts.windows(2).any(|pair| pair[1] == pair[0] + 1) {
        let fault = Fault::malformed("it needs a + at each corner, as in +--+--+");
        return Err(fault.at_row(number).into());
    }
    let height = count(rows.clone(), intake)?;
    if height < 3 || height.is_multiple_of(2) {
        let cause = "rows of walls and rows of cells must alternate, with walls first and last";
        return Err(Fault::malformed(cause).into());
    }
    let mut grid = Grid::within(height, 2 * posts.len() - 1, intake)?;
    let mut marks = Marks::default();
    for (row, line) in rows.enumerate() {
        let fault = |cause: &str| Fault::malformed(cause).at_row(line.number);
        let mut rest = line.text;
        if row % 2 == 0 && !rest.contains('+') {
            return Err(fault("it should be a row of walls, but has no +").into());
        }
        let margin = take(&mut rest, posts[0]);
        for col in 0..grid.cols {
            intake.tick()?;
            let post = posts[col / 2];
            let span = if col % 2 == 0 { post..post + 1 } else { post + 1..posts[col / 2 + 1] };
            let part = take(&mut rest, span.len());
            // One space stands for all that a short row lacks.
            let padding =
                if rest.is_empty() && part.chars().count() < span.len() { " " } else { "" };
            let only = |allowed: &str| {
                part.chars().chain(padding.chars()).all(|sign| allowed.contains(sign))
            };
            let is_open = match (row % 2, col % 2) {
                (0, 0) if only("+-| ") => false,
                (0, 1) if only("-") => false,
                (1, 0) if only("|") => false,
                (0, 1) | (1, 0) if only(" .") => true,
                (1, 1) if !part.contains(['+', '-', '|', '#']) => {
                    for mark in part.chars().filter(|&sign| sign != ' ' && sign != '.') {
                        marks.read(mark, line.number, (row, col))?;
                    }
                    true
                }
                _ if part.contains(char::is_alphabetic) => {
                    let fault = fault("there is a letter in a wall").at_column(span.start + 1);
                    return Err(fault.advising("put it inside a cell").into());
                }
                _ => {
                    let part =
                        quoted(&String::from_iter(part.chars().take(99).chain(padding.chars())));
                    let cause = format!("{part} does not line up with the top wall");
                    return Err(fault(&cause).at_column(span.start + 1).into());
                }
            };
            if is_open && (1..grid.rows - 1).contains(&row) && (1..grid.cols - 1).contains(&col) {
                grid.open((row, col));
            }
        }
        if !rest.is_empty() || margin.contains(|sign| sign != ' ') {
            return Err(fault("it reaches outside the top wall").into());
        }
    }
    Ok(Maze { grid, form: Form::Drawn, marks, relief: None, tolls: Vec::new() })
}

/// Cuts off this many characters, or all that there are.
fn take<'a>(rest: &mut &'a str, count: usize) -> &'a str {
    let end = rest.char_indices().nth(count).map_or(rest.len(), |(at, _)| at);
    let part;
    (part, *rest) = rest.split_at(end);
    part
}
