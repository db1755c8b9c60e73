//! Which boards can reach a goal, and drawing one of them at random.

use unriddle_math::arrange::below;
use unriddle_math::permutation::is_odd;
use unriddle_runtime::text::counted;

use super::board::Board;

/// Whether a board can reach its goal, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solvability {
    /// Whether some sequence of moves reaches the goal.
    pub solvable: bool,
    /// The proof, as a clause in lower case without a full stop.
    pub reason: String,
}

/// Decides in linear time. Both boards must have the same shape.
pub fn solvability(board: &Board, goal: &Board) -> Solvability {
    if board.shape.is_line() {
        return by_order(board, goal);
    }
    let odd_swaps = is_odd(&board.destinations(goal));
    let distance = board.shape.distance(board.blank(), goal.blank());
    let odd_distance = distance % 2 == 1;
    let solvable = odd_swaps == odd_distance;
    let word = |odd| if odd { "odd" } else { "even" };
    let reason = format!(
        "the parity is {}: the goal is an {} number of swaps away, counting the blank, {} the \
         blank is {} from its place, an {} number, and every move flips both",
        if solvable { "right" } else { "wrong" },
        word(odd_swaps),
        if solvable { "while" } else { "but" },
        counted(distance, "step"),
        word(odd_distance),
    );
    Solvability { solvable, reason }
}

fn by_order(board: &Board, goal: &Board) -> Solvability {
    let line = if board.shape.rows == 1 { "row" } else { "column" };
    let clash = tiles_in_order(board).zip(tiles_in_order(goal)).find(|(ours, its)| ours != its);
    let detail = match clash {
        Some((early, late)) => format!("tile {early} is before tile {late} but must end after it"),
        None => "they are in the goal's order".into(),
    };
    let reason = format!("in a single {line} tiles keep their order, and {detail}");
    Solvability { solvable: clash.is_none(), reason }
}

fn tiles_in_order(board: &Board) -> impl Iterator<Item = u32> {
    board.tiles.iter().copied().filter(|&tile| tile != 0)
}

/// A board drawn uniformly from those that can reach `goal`.
pub fn random_board(goal: &Board, rng: &mut impl rand::Rng) -> Board {
    let mut board = goal.clone();
    let cells = goal.shape.cells();
    if goal.shape.is_line() {
        board.tiles.remove(goal.blank());
        board.tiles.insert(below(cells as u64, rng) as usize, 0);
        return board;
    }
    for cell in (1..cells).rev() {
        board.tiles.swap(cell, below(cell as u64 + 1, rng) as usize);
    }
    if !solvability(&board, goal).solvable {
        // This swap pairs each unsolvable board with one solvable board, so the draw stays uniform.
        let first = if board.blank() < 2 { 2 } else { 0 };
        board.tiles.swap(first, first + 1);
    }
    board
}
