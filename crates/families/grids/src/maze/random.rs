//! Random mazes. They use only the generator's raw words, so a seed means the same everywhere.

use rand::Rng;
use unriddle_runtime::{Control, Fault, Halt, Verdict};

use super::Settings;
use super::grid::{Grid, Place, moved};
use super::model::Question;
use super::notation::{Form, Marks, Maze};

/// A random walk takes time in the square of the longer side.
pub const LONGEST_SIDE: u64 = 10_000;
const MOST_TRIES: usize = 1000;

/// Uniform among the mazes with one route between any two rooms, by Wilson's algorithm. Rooms are
/// the tiles at even places.
pub fn perfect(size: Place, random: &mut impl Rng, control: &Control) -> Result<Maze, Halt> {
    let (rows, cols) = (size.0.div_ceil(2), size.1.div_ceil(2));
    const JOINED: u8 = 4;
    // For a room outside the maze so far, the way that the walk last left it.
    let mut exits = vec![0; rows * cols];
    let (mut grid, mut meter) = (Grid::new(size.0, size.1)?, control.meter());
    let room = |(row, col): Place| row * cols + col;
    exits[room((rows / 2, cols / 2))] = JOINED;
    grid.open((rows / 2 * 2, cols / 2 * 2));
    for first in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        let mut at = first;
        while exits[room(at)] != JOINED {
            let direction = random.next_u32() as u8 & 3;
            let next = moved(at, direction);
            if next.0 < rows && next.1 < cols {
                (exits[room(at)], at) = (direction, next);
            }
            meter.tick(1)?;
        }
        at = first;
        while exits[room(at)] != JOINED {
            let direction = std::mem::replace(&mut exits[room(at)], JOINED);
            grid.open((2 * at.0, 2 * at.1));
            grid.open(moved((2 * at.0, 2 * at.1), direction));
            at = moved(at, direction);
        }
    }
    Ok(marked(grid))
}

/// Each tile but the ends is a wall with this chance. Mazes with no route are drawn again.
pub fn scattered(
    (rows, cols): Place,
    percent: u64,
    random: &mut impl Rng,
    control: &Control,
) -> Result<Maze, Halt> {
    for _ in 0..MOST_TRIES {
        let mut grid = Grid::new(rows, cols)?;
        for row in 0..rows {
            control.check()?;
            let is_open = |_: &usize| (u64::from(random.next_u32()) * 100) >> 32 >= percent;
            (0..cols).filter(is_open).for_each(|col| grid.open((row, col)));
        }
        grid.open((0, 0));
        grid.open((rows - 1, cols - 1));
        let maze = marked(grid);
        match Question::new(&maze, &Settings::default())?.solve(None, 0, control)?.verdict {
            Verdict::Solved(_) => return Ok(maze),
            Verdict::Impossible { .. } => {}
            Verdict::Stopped { limit, .. } => return Err(limit.into()),
        }
    }
    let cause = format!("none of {MOST_TRIES} mazes with {percent}% walls had a route; use fewer");
    Err(Fault::malformed(cause).into())
}

fn marked(grid: Grid) -> Maze {
    let ends = grid.corners().filter(|[start, end]| start != end);
    let marks = Marks(ends.map_or([None; 2], |ends| ends.map(Some)));
    Maze { grid, form: Form::Picture, marks, relief: None, tolls: Vec::new() }
}
