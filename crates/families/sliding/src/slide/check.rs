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

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, HashSet};

    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;

    fn shuffled(rows: usize, cols: usize, rng: &mut ChaCha8Rng) -> Board {
        let mut tiles: Vec<u32> = (0..(rows * cols) as u32).collect();
        (1..tiles.len()).for_each(|cell| tiles.swap(cell, below(cell as u64 + 1, rng) as usize));
        Board::new(rows, cols, tiles).unwrap()
    }

    fn reachable(goal: &Board) -> HashSet<Board> {
        let (mut seen, mut open) = (HashSet::from([goal.clone()]), vec![goal.clone()]);
        while let Some(board) = open.pop() {
            for cell in board.shape.neighbours(board.blank()) {
                let mut next = board.clone();
                next.tiles.swap(cell, board.blank());
                if seen.insert(next.clone()) {
                    open.push(next);
                }
            }
        }
        seen
    }

    #[test]
    fn solvable_means_reachable() {
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        for (rows, cols) in [(1, 1), (1, 4), (5, 1), (2, 2), (2, 3), (3, 2), (2, 4), (3, 3)] {
            let goal = shuffled(rows, cols, rng);
            let reachable = reachable(&goal);
            for _ in 0..2000 {
                let board = shuffled(rows, cols, rng);
                assert_eq!(solvability(&board, &goal).solvable, reachable.contains(&board));
            }
        }
    }

    #[test]
    fn reasons_name_the_obstacle() {
        let reason = |board: &str, goal: &str| {
            solvability(&board.parse().unwrap(), &goal.parse().unwrap()).reason
        };
        assert!(reason("2 1/3 0", "1 2/3 0").starts_with("the parity is wrong"));
        assert!(reason("2 3 1 0/", "1 2 3 0/").contains("tile 2 is before tile 1"));
    }

    #[test]
    fn random_boards_are_uniform_over_the_solvable() {
        let rng = &mut ChaCha8Rng::seed_from_u64(2);
        for (rows, cols) in [(1, 1), (1, 5), (4, 1), (2, 2), (2, 3)] {
            let goal = shuffled(rows, cols, rng);
            let reachable = reachable(&goal);
            let mut counts = HashMap::new();
            for _ in 0..reachable.len() * 400 {
                *counts.entry(random_board(&goal, rng)).or_insert(0) += 1;
            }
            assert!(counts.values().all(|count| (300..500).contains(count)));
            assert_eq!(counts.into_keys().collect::<HashSet<_>>(), reachable);
        }
    }
}
