//! A solution as a looping animation.

use unriddle_draw::tiles::{self, Kind, Shift, Tile};
use unriddle_runtime::text::grouped;

use super::board::WALL;
use super::moves::Move;
use super::puzzle::Puzzle;

const MOST_MOVES: usize = 20_000;

/// The moves must be legal. Each straight run takes one beat.
pub fn animation(puzzle: &Puzzle, moves: &[Move]) -> Result<String, String> {
    if moves.len() > MOST_MOVES {
        return Err(format!("an animation is limited to {} moves", grouped(MOST_MOVES)));
    }
    let board = &puzzle.board;
    let mut anchors: Vec<usize> = puzzle.positions().into_iter().map(usize::from).collect();
    let mut tiles = Vec::new();
    for ((piece, class), &name) in puzzle.pieces().zip(&puzzle.names) {
        let kind = if class.target.is_some() { Kind::Marked } else { Kind::Plain };
        let tile = Tile::new(name.into(), board.place(anchors[piece]));
        tiles.push(Tile { cells: board.shape(name), kind, ..tile });
    }
    if let Some(&cell) = board.cells_of(WALL).first() {
        let tile = Tile::new(String::new(), board.place(cell));
        tiles.push(Tile { cells: board.shape(WALL), kind: Kind::Wall, ..tile });
    }
    let runs = moves.iter().filter_map(|one| {
        let piece = puzzle.names.iter().position(|&name| name == one.name)?;
        Some(one.directions.chunk_by(usize::eq).map(move |run| (piece, run)))
    });
    for (beat, (piece, run)) in runs.flatten().enumerate() {
        let step = |at, &direction| board.neighbour(at, direction).unwrap_or(at);
        anchors[piece] = run.iter().fold(anchors[piece], step);
        tiles[piece].shifts.push(Shift { beat, to: board.place(anchors[piece]) });
    }
    Ok(tiles::draw(board.rows(), board.cols, &tiles))
}
