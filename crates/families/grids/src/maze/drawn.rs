//! Mazes whose walls are drawn between the cells, with `+`, `-` and `|`.

use unriddle_runtime::Error;
use unriddle_runtime::text::quoted;

use super::grid::Grid;
use super::notation::{Form, Marks, Maze};
use crate::rows::{Row, invalid};

/// The `+` signs of the first row fix the columns. Gaps in the outer wall lead nowhere.
pub fn read(rows: &[Row<'_>]) -> Result<Maze, Error> {
    let posts = rows[0].1.chars().enumerate().filter(|&(_, sign)| sign == '+');
    let posts: Vec<usize> = posts.map(|(at, _)| at).collect();
    if posts.len() < 2 || posts.windows(2).any(|pair| pair[1] == pair[0] + 1) {
        return invalid(format!("row {} needs a + at each corner, as in +--+--+", rows[0].0));
    }
    if rows.len() < 3 || rows.len().is_multiple_of(2) {
        return invalid(
            "rows of walls and rows of cells must alternate, with walls first and last",
        );
    }
    let mut grid = Grid::new(rows.len(), 2 * posts.len() - 1)?;
    let mut marks = Marks::default();
    for (row, &(number, text)) in rows.iter().enumerate() {
        let mut signs: Vec<char> = text.chars().collect();
        let width = posts[posts.len() - 1] + 1;
        if signs.len() > width || signs.iter().take(posts[0]).any(|&sign| sign != ' ') {
            return invalid(format!("row {number} reaches outside the top wall"));
        }
        if row % 2 == 0 && !signs.contains(&'+') {
            return invalid(format!("row {number} should be a row of walls, but has no +"));
        }
        // One space stands for all that a short row lacks.
        signs.push(' ');
        for col in 0..grid.cols {
            let post = posts[col / 2];
            let span = if col % 2 == 0 { post..post + 1 } else { post + 1..posts[col / 2 + 1] };
            let part = &signs[span.start.min(signs.len() - 1)..span.end.min(signs.len())];
            let only = |allowed: &str| part.iter().all(|&sign| allowed.contains(sign));
            let is_open = match (row % 2, col % 2) {
                (0, 0) if only("+-| ") => false,
                (0, 1) if only("-") => false,
                (1, 0) if only("|") => false,
                (0, 1) | (1, 0) if only(" .") => true,
                (1, 1) if !part.iter().any(|&sign| "+-|#".contains(sign)) => {
                    for &mark in part.iter().filter(|&&sign| sign != ' ' && sign != '.') {
                        marks.read(mark, number, (row, col))?;
                    }
                    true
                }
                _ if part.iter().any(|sign| sign.is_alphabetic()) => {
                    return invalid(format!(
                        "row {number}, column {} has a letter in a wall; put it inside a cell",
                        span.start + 1
                    ));
                }
                _ => {
                    let (part, col) = (quoted(&String::from_iter(part)), span.start + 1);
                    return invalid(format!(
                        "{part} in row {number}, column {col} does not line up with the top wall"
                    ));
                }
            };
            if is_open && (1..grid.rows - 1).contains(&row) && (1..grid.cols - 1).contains(&col) {
                grid.open((row, col));
            }
        }
    }
    Ok(Maze { grid, form: Form::Drawn, marks })
}

#[cfg(test)]
mod tests {
    use super::Maze;

    /// With each row padded to the top wall, this would take an hour.
    #[test]
    fn short_rows_under_a_long_wall_are_cheap() {
        let text = format!("+{}+\n{}", "-".repeat(500_000), "|\n+\n".repeat(100_000));
        assert_eq!(text.parse::<Maze>().unwrap().size(), (100_000, 1));
    }

    #[test]
    fn a_wall_that_ends_early_is_a_fault() {
        let error = "+--+\n|  |\n+-".parse::<Maze>().unwrap_err().to_string();
        assert!(error.starts_with("`- ` in row 3, column 2 does not line up"), "{error}");
    }
}
