//! The kernel and the census against the plain models.

use std::collections::{HashMap, HashSet};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_engines::game::{Analysis, Outcome, Tablebase};
use unriddle_runtime::Control;

use unriddle_games::mnk::kernel::{Prover, Reach, prover};
use unriddle_games::mnk::model::{Plain, fifteen, hands};
use unriddle_games::mnk::{Player, Position, Settings, census, solve};

fn table(start: &Position) -> Tablebase<Position> {
    let report = Analysis::new(&Plain(start.clone()), &Control::new()).retrograde();
    report.unwrap().verdict.solved().unwrap()
}

fn empty(rows: usize, cols: usize, k: usize) -> Position {
    Position::empty(rows, cols, k).unwrap()
}

/// One prover answers for every position, so that a wrong entry in its table would show.
fn assert_agrees(prover: &mut dyn Prover, table: &Tablebase<Position>, every: usize) {
    for (position, value) in table.positions().step_by(every) {
        let mover = position.to_move();
        for (player, outcome) in [(mover, Outcome::Win), (mover.other(), Outcome::Loss)] {
            let mut wins = |reach| prover.wins(position, player, reach, u64::MAX).unwrap().unwrap();
            assert_eq!(wins(Reach::FULL), value.outcome == outcome, "{position} for {player}");
            if value.outcome != outcome {
                assert!(!wins(Reach::narrow(2)), "{position}");
            } else if let Some(moves @ 1..) = value.plies.map(|plies| plies.div_ceil(2) as u16) {
                assert!(
                    wins(Reach::within(moves)) && !wins(Reach::within(moves - 1)),
                    "{position}"
                );
            }
        }
    }
}

/// A position from random play that leaves no line one short, so that some search is needed.
fn calm_position(board: &Position, left: usize, random: &mut ChaCha8Rng) -> Position {
    let is_calm = |position: &Position, cell: usize| {
        position.lines().filter(|line| line.clone().any(|other| other == cell)).all(|line| {
            let count = |mark| line.clone().filter(|&cell| position.cells[cell] == mark).count();
            count(None) > 1 || count(Some(position.to_move())) > 0
        })
    };
    let (mut position, mut failures) = (board.clone(), 0);
    while position.empty_cells().count() > left {
        let cell = *position.moves().choose(random).unwrap();
        let next = position.after(cell);
        if is_calm(&next, cell) || failures > 20 && next.winner().is_none() {
            (position, failures) = (next, 0);
        } else if failures > 60 {
            (position, failures) = (board.clone(), 0);
        } else {
            failures += 1;
        }
    }
    position
}

#[test]
fn the_kernel_agrees_on_every_position_of_small_boards() {
    let control = Control::new();
    for (rows, cols, k) in
        [(3, 3, 3), (3, 3, 2), (2, 2, 1), (1, 7, 3), (2, 5, 3), (4, 3, 3), (2, 2, 3)]
    {
        let board = empty(rows, cols, k);
        assert_agrees(&mut *prover(&board, &control).unwrap(), &table(&board), 1);
    }
}

#[test]
fn the_kernel_agrees_on_seeded_positions_of_larger_boards() {
    let (control, mut random) = (Control::new(), ChaCha8Rng::seed_from_u64(7));
    for (rows, cols, k, left, count) in
        [(4, 4, 4, 9, 4), (5, 5, 4, 10, 4), (6, 5, 4, 9, 6), (9, 8, 5, 7, 3), (17, 16, 8, 5, 1)]
    {
        let board = empty(rows, cols, k);
        let mut prover = prover(&board, &control).unwrap();
        for _ in 0..count {
            assert_agrees(&mut *prover, &table(&calm_position(&board, left, &mut random)), 1);
        }
    }
}

/// Far from the end the plain model is too slow, but a value must be the best of its moves' values.
#[test]
fn open_positions_agree_with_their_moves_under_a_tiny_table() {
    let (control, mut random) = (Control::new(), ChaCha8Rng::seed_from_u64(8));
    let (board, tight) = (empty(6, 5, 4), Control::new().memory_limit(100_000));
    let mut other = prover(&board, &tight).unwrap();
    for _ in 0..12 {
        let position = calm_position(&board, random.random_range(18..25), &mut random);
        let solution = solve(&position, &Settings::default(), &control).unwrap().solved().unwrap();
        assert_eq!(
            solution.move_values.iter().map(|(_, value)| *value).max(),
            Some(Some(solution.value))
        );
        for (cell, value) in solution.move_values {
            let next = position.play(cell).unwrap();
            let wins = other.wins(&next, next.to_move(), Reach::FULL, u64::MAX).unwrap();
            assert_eq!(wins, Some(value.unwrap().outcome == Outcome::Loss), "{next}");
        }
    }
}

#[test]
fn solve_gives_the_plain_value_of_every_move() {
    let control = Control::new();
    for (board, every) in [(empty(3, 3, 3), 3), (empty(2, 5, 3), 20)] {
        let table = table(&board);
        for (position, value) in table.positions().step_by(every) {
            let solution =
                solve(position, &Settings::default(), &control).unwrap().solved().unwrap();
            let plain = table.move_values(position).into_iter().map(|(_, value)| Some(value));
            assert!(solution.move_values.iter().map(|(_, value)| *value).eq(plain), "{position}");
            assert_eq!((solution.value, solution.moves.is_some()), (value, true), "{position}");
        }
    }
}

#[test]
fn the_magic_square_is_the_same_game() {
    let (board, control) = (empty(3, 3, 3), Control::new());
    let report = Analysis::new(&fifteen(&board), &control).retrograde();
    let fifteen = report.unwrap().verdict.solved().unwrap();
    assert_eq!(fifteen.positions().len(), 5478);
    for (position, value) in table(&board).positions() {
        assert_eq!(fifteen.value(&hands(position)), Some(value));
    }
}

#[test]
fn exactly_the_boards_that_play_reaches_are_accepted() {
    for (rows, cols, k) in [(3, 3, 3), (3, 3, 2), (2, 5, 3), (1, 8, 2), (2, 2, 1)] {
        let board = empty(rows, cols, k);
        let table = table(&board);
        for code in 0..3usize.pow(board.cells.len() as u32) {
            let mark = |cell| [None, Some(Player::X), Some(Player::O)][code / 3usize.pow(cell) % 3];
            let mut position = board.clone();
            position.cells = (0..board.cells.len() as u32).map(mark).collect();
            let read = Position::parse(&position.to_string(), Some(k)).ok();
            assert_eq!(read, table.value(&position).map(|_| position));
        }
    }
}

#[test]
fn a_census_from_any_start_agrees_with_the_plain_model() {
    for text in [".../.X./...", "X../.O./...", "XO../..../.X..", "XXX/OO./...", "......./"] {
        let start = Position::parse(text, Some(3)).unwrap();
        let (table, symmetries) = (table(&start), start.symmetries());
        let (mut ways, mut classes) = (HashMap::from([(start.clone(), 1)]), HashSet::new());
        let (mut terminal, mut games) = (0, 0);
        for (position, _) in table.positions() {
            let image = |map: &Vec<usize>| -> Vec<_> {
                map.iter().map(|&cell| position.cells[cell].map(|player| player as u8)).collect()
            };
            classes.insert(symmetries.iter().map(image).min());
            let here = ways[position];
            if position.ending().is_some() {
                (terminal, games) = (terminal + 1, games + here);
            }
            for cell in position.moves() {
                *ways.entry(position.after(cell)).or_default() += here;
            }
        }
        let census =
            census(&start, &Default::default(), &Control::new()).unwrap().solved().unwrap();
        assert_eq!(
            (census.positions, census.distinct, census.terminal, census.games),
            (ways.len() as u64, classes.len() as u64, terminal, games)
        );
    }
}
