use std::collections::{HashMap, HashSet};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_math::arrange::below;
use unriddle_sliding::slide::board::Board;
use unriddle_sliding::slide::check::*;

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
