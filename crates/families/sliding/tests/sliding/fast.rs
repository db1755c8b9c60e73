use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_runtime::{Control, Limit};
use unriddle_sliding::slide::board::{Board, Shape};
use unriddle_sliding::slide::fast::*;
use unriddle_sliding::slide::moves::{Metric, tiles_moved};
use unriddle_sliding::slide::{check::random_board, goal::Goal, moves::Referee};

fn length(board: &Board, goal: &Board, metric: Metric) -> usize {
    let path = solve_fast(board, goal, metric, &Control::new()).unwrap();
    let moves = tiles_moved(board, &path, metric);
    let referee = Referee { board, goal, metric, labels: Default::default() };
    assert_eq!(referee.replay(&moves), Ok(()), "{board} to {goal}");
    moves.len()
}

fn ordered(rows: usize, cols: usize) -> Board {
    Goal::Last.board(Shape { rows, cols }).unwrap()
}

#[test]
fn every_shape_reaches_any_goal() {
    let rng = &mut ChaCha8Rng::seed_from_u64(6);
    let small = (1..8).flat_map(|rows| (1..8).map(move |cols| (rows, cols)));
    for (rows, cols) in small.chain([(2, 40), (40, 2), (3, 30), (25, 4), (17, 19)]) {
        for metric in [Metric::Stm, Metric::Mtm, Metric::Stm] {
            let goal = random_board(&ordered(rows, cols), rng);
            length(&random_board(&goal, rng), &goal, metric);
            assert_eq!(length(&goal, &goal, metric), 0);
        }
    }
}

#[test]
fn solutions_are_short() {
    let rng = &mut ChaCha8Rng::seed_from_u64(7);
    for (side, boards, most) in [(4, 30, 58), (5, 10, 135), (6, 5, 270), (100, 1, 2_700_000)] {
        let goal = ordered(side, side);
        let lengths = (0..boards).map(|_| length(&random_board(&goal, rng), &goal, Metric::Stm));
        let mean = lengths.sum::<usize>() / boards;
        assert!(mean <= most, "{side}x{side}: {mean}");
    }
}

#[test]
fn a_light_scramble_of_a_big_board_stays_short() {
    let rng = &mut ChaCha8Rng::seed_from_u64(8);
    let goal = Goal::Spiral.board(Shape { rows: 50, cols: 50 }).unwrap();
    for _ in 0..10 {
        let mut board = goal.clone();
        for _ in 0..60 {
            let blank = board.blank();
            let choices: Vec<_> = board.shape.neighbours(blank).collect();
            board.tiles.swap(blank, choices[rng.next_u32() as usize % choices.len()]);
        }
        let length = length(&board, &goal, Metric::Stm);
        assert!(length <= 120, "{length}");
    }
}

#[test]
fn limits_stop_it() {
    let goal = ordered(60, 60);
    let board = random_board(&goal, &mut ChaCha8Rng::seed_from_u64(9));
    let solve = |control: &Control| solve_fast(&board, &goal, Metric::Stm, control);
    assert_eq!(solve(&Control::new().memory_limit(1 << 20)), Err(Limit::Memory));
    let control = Control::new();
    control.interrupter().interrupt();
    assert_eq!(solve(&control), Err(Limit::Interrupt));
}
