//! Packing the twelve pentominoes into a rectangle, as exact cover:
//!
//!     cargo run --release --example pentominoes

use std::collections::BTreeSet;

use unriddle::cover::{self, Problem, Settings};
use unriddle::{Control, Error};

const ROWS: usize = 6;
const COLS: usize = 10;
const PIECES: [(char, &str); 12] = [
    ('F', ".##/##./.#."),
    ('I', "#####"),
    ('L', "####/#..."),
    ('N', "###./..##"),
    ('P', "###/##."),
    ('T', "###/.#./.#."),
    ('U', "#.#/###"),
    ('V', "#../#../###"),
    ('W', "#../##./.##"),
    ('X', ".#./###/.#."),
    ('Y', "####/.#.."),
    ('Z', "##./.#./.##"),
];

type Cells = BTreeSet<(usize, usize)>;
/// A piece, and the cells that it lies on.
type Placement = (char, Cells);

/// The distinct ways to turn and flip a piece.
fn orientations(picture: &str) -> BTreeSet<Cells> {
    let rows = picture.split('/').enumerate();
    let mut cells: Cells = rows
        .flat_map(|(row, line)| line.match_indices('#').map(move |(col, _)| (row, col)))
        .collect();
    let mut all = BTreeSet::new();
    for _ in 0..4 {
        let last = cells.last().map_or(0, |cell| cell.0);
        cells = cells.iter().map(|&(row, col)| (col, last - row)).collect();
        all.extend([cells.iter().map(|&(row, col)| (col, row)).collect(), cells.clone()]);
    }
    all
}

/// Each piece is used once and each cell is filled once, so those are the items. An option is a
/// placement.
fn pose(rows: usize, cols: usize) -> Result<(Problem, Vec<Placement>), Error> {
    let board: Cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))).collect();
    let name = |&(row, col): &(usize, usize)| format!("r{row}c{col}");
    let (mut problem, mut placements) = (Problem::new(), Vec::new());
    board.iter().try_for_each(|cell| problem.add_primary(name(cell)))?;
    for (piece, picture) in PIECES {
        problem.add_primary(piece.to_string())?;
        for shape in orientations(picture) {
            for &(top, left) in &board {
                let cells: Cells = shape.iter().map(|(row, col)| (top + row, left + col)).collect();
                if cells.is_subset(&board) {
                    problem.add_option(cells.iter().map(name).chain([piece.to_string()]))?;
                    placements.push((piece, cells));
                }
            }
        }
    }
    Ok((problem, placements))
}

fn main() -> Result<(), Error> {
    let ((problem, placements), control) = (pose(ROWS, COLS)?, Control::new());
    if let Some(cover) = cover::solve(&problem, &Settings::default(), &control)?.solved() {
        let mut board = [['.'; COLS]; ROWS];
        for (piece, cells) in cover.options.iter().map(|&option| &placements[option]) {
            cells.iter().for_each(|&(row, col)| board[row][col] = *piece);
        }
        board.iter().for_each(|row| println!("{}", String::from_iter(row)));
    }
    if let Some(count) = cover::count(&problem, &Settings::default(), &control)?.solved() {
        println!("{count} packings, with their rotations and reflections.");
    }
    Ok(())
}

#[test]
fn narrow_rectangles_have_their_published_counts() {
    for (rows, cols, distinct) in [(3, 20, 2u32), (4, 15, 368)] {
        let count =
            cover::count(&pose(rows, cols).unwrap().0, &Settings::default(), &Control::new())
                .unwrap();
        assert_eq!(count.solved(), Some((4 * distinct).into()));
    }
}
