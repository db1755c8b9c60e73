//! Every method against a plain breadth-first search that shares no code with them.

use std::collections::{BTreeSet, HashMap};
use std::ops::ControlFlow;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_engines::search::Algorithm;
use unriddle_engines::tables::Need;
use unriddle_request::changed;
use unriddle_runtime::{Control, Limit, Report, Verdict};
use unriddle_sliding::slide::bounds::{Bound, Tables};
use unriddle_sliding::slide::cells::Cells;
use unriddle_sliding::slide::patterns::Frame;
use unriddle_sliding::slide::{Board, Goal, Heuristic, Metric, Settings, Shape};

use crate::uncached;

const METRICS: [Metric; 2] = [Metric::Stm, Metric::Mtm];
const PLAIN: [Heuristic; 3] =
    [Heuristic::Misplaced, Heuristic::Manhattan, Heuristic::LinearConflict];

/// Each move from a board, as the tile that names it and the board that follows.
fn moves(board: &Board, metric: Metric) -> Vec<(u32, Board)> {
    let (shape, mut moves) = (board.shape, Vec::new());
    for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        let (mut moved, mut blank) = (board.clone(), board.blank());
        loop {
            let row = (blank / shape.cols).wrapping_add_signed(down);
            let col = (blank % shape.cols).wrapping_add_signed(right);
            if row >= shape.rows || col >= shape.cols {
                break;
            }
            let cell = row * shape.cols + col;
            moved.tiles.swap(blank, cell);
            moves.push((moved.tiles[blank], moved.clone()));
            blank = cell;
            if metric == Metric::Stm {
                break;
            }
        }
    }
    moves
}

/// The end of a random walk that never undoes its last move.
pub fn scrambled(goal: &Board, steps: usize, rng: &mut ChaCha8Rng) -> Board {
    let (mut board, mut last) = (goal.clone(), 0);
    for _ in 0..steps {
        let mut choices = moves(&board, Metric::Stm);
        choices.retain(|&(tile, _)| tile != last);
        (last, board) = choices.swap_remove(rng.next_u32() as usize % choices.len());
    }
    board
}

pub fn goal_with_blank_at(rows: usize, cols: usize, blank: usize) -> Board {
    let mut tiles: Vec<u32> = (1..(rows * cols) as u32).collect();
    tiles.insert(blank, 0);
    Board { shape: Shape { rows, cols }, tiles }
}

pub fn solved<T>(report: Report<T>) -> T {
    match report.verdict {
        Verdict::Solved(answer) => answer,
        Verdict::Impossible { reason } => panic!("impossible: {reason}"),
        Verdict::Stopped { limit, .. } => panic!("stopped by {limit}"),
    }
}

/// Every board that can reach a goal, nearest first.
struct Truth {
    metric: Metric,
    boards: Vec<Board>,
    distances: HashMap<Vec<u32>, u64>,
}

impl Truth {
    fn new(goal: &Board, metric: Metric) -> Self {
        let (mut boards, mut next) = (vec![goal.clone()], 0);
        let mut distances = HashMap::from([(goal.tiles.clone(), 0)]);
        while let Some(board) = boards.get(next) {
            let distance = distances[&board.tiles] + 1;
            for (_, moved) in moves(board, metric) {
                distances.entry(moved.tiles.clone()).or_insert_with(|| {
                    boards.push(moved);
                    distance
                });
            }
            next += 1;
        }
        Self { metric, boards, distances }
    }

    fn distance(&self, board: &Board) -> u64 {
        self.distances[&board.tiles]
    }

    fn solutions(&self, board: &Board) -> BTreeSet<Vec<u32>> {
        if self.distance(board) == 0 {
            return [Vec::new()].into();
        }
        let mut nearer = moves(board, self.metric);
        nearer.retain(|(_, moved)| self.distance(moved) < self.distance(board));
        let through = |(tile, moved)| {
            self.solutions(&moved).into_iter().map(move |rest| [vec![tile], rest].concat())
        };
        nearer.into_iter().flat_map(through).collect()
    }

    /// The goal, a farthest board, and others at random.
    fn sample(&self, count: usize) -> Vec<&Board> {
        let (mut rng, total) = (ChaCha8Rng::seed_from_u64(1), self.boards.len());
        let random = (0..count).map(|_| rng.next_u32() as usize % total);
        [0, total - 1].into_iter().chain(random).map(|index| &self.boards[index]).collect()
    }

    fn settings(&self) -> Settings {
        let goal = Goal::Board(self.boards[0].clone());
        changed!(Settings::default(), goal, metric: self.metric)
    }
}

fn truths(goals: &[(usize, usize, usize)]) -> impl Iterator<Item = Truth> {
    goals.iter().flat_map(|&(rows, cols, blank)| {
        METRICS.into_iter().map(move |m| Truth::new(&goal_with_blank_at(rows, cols, blank), m))
    })
}

#[test]
fn no_heuristic_overestimates() {
    let control = Control::new();
    let goals = [(1, 5, 2), (4, 1, 0), (2, 2, 3), (2, 3, 1), (3, 2, 5), (2, 4, 6), (3, 3, 8)];
    for truth in truths(&goals) {
        let (goal, metric, slide) = (&truth.boards[0], truth.metric, uncached());
        let mut bounds =
            Vec::from(PLAIN.map(|plain| Bound::plain(goal, metric, plain, Default::default())));
        for budget in [30_000, 1 << 20].into_iter().filter(|_| !goal.shape.is_line()) {
            let (frame, need) = (Frame::of(goal).0, Need::new(Some(budget), 0));
            let tables = match metric {
                Metric::Stm => slide.library.tables(frame, need, &control).map(Tables::SingleTile),
                _ => {
                    let need = Need::new(Some(budget / 10), 0);
                    slide.multi_tile.tables((frame, true), need, &control).map(Tables::MultiTile)
                }
            }
            .ok();
            assert!(tables.is_some() || budget < 1 << 20);
            bounds.extend(tables.map(|tables| {
                Bound::plain(goal, metric, Heuristic::Patterns, Default::default())
                    .with_tables(goal, tables)
            }));
        }
        for board in &truth.boards {
            let state = u64::from_homes(&board.destinations(goal));
            for (index, bound) in bounds.iter().enumerate() {
                assert!(bound.of(&state) <= truth.distance(board), "{index} {metric:?} {board}");
            }
        }
    }
}

#[test]
fn every_algorithm_and_heuristic_finds_a_shortest_solution() {
    let (slide, control) = (uncached(), Control::new());
    for truth in truths(&[(1, 1, 0), (1, 4, 1), (2, 2, 0), (2, 3, 5), (3, 2, 2)]) {
        for board in truth.sample(6) {
            let shortest = truth.solutions(board);
            for algorithm in Algorithm::ALL.iter().copied().map(Some).chain([None]) {
                for heuristic in
                    PLAIN.map(Some).into_iter().chain([Some(Heuristic::Patterns), None])
                {
                    let settings = changed!(truth.settings(), algorithm, heuristic);
                    let found = solved(slide.solve(board, &settings, &control).unwrap());
                    assert!(found.lower_bound <= truth.distance(board), "{board} {settings:?}");
                    assert!(found.optimal || algorithm == Some(Algorithm::Dfs));
                    assert!(!found.optimal || shortest.contains(&found.moves));
                }
            }
        }
    }
}

#[test]
fn threads_and_budgets_agree_on_length_count_and_list() {
    for truth in truths(&[(1, 4, 3), (2, 2, 1), (2, 4, 7), (4, 2, 2), (3, 3, 1), (3, 3, 4)]) {
        for (tables, threads) in [(None, 1), (Some(0), 2), (Some(40_000), 3), (Some(1 << 20), 2)] {
            let (slide, control) = (uncached(), Control::new().threads(threads));
            let settings = changed!(truth.settings(), tables);
            for board in truth.sample(4) {
                let (shortest, case) = (truth.solutions(board), format!("{board} {settings:?}"));
                let report = slide.solve(board, &settings, &control).unwrap();
                assert!(report.stats.table_bytes <= tables.unwrap_or(u64::MAX), "{case}");
                assert!(shortest.contains(&solved(report).moves), "{case}");

                let count = solved(slide.count(board, &settings, &control).unwrap());
                assert_eq!(count, shortest.len().into(), "{case}");

                let mut listed = Vec::new();
                let report = slide.list(board, &settings, &control, |solution| {
                    listed.push(solution.moves);
                    ControlFlow::Continue(())
                });
                assert_eq!(solved(report.unwrap()), listed.len() as u64);
                listed.sort();
                assert_eq!(listed, Vec::from_iter(shortest), "{case}");
            }
        }
    }
}

fn refused_at<T>(report: Report<T>) -> Option<u64> {
    match report.verdict {
        Verdict::Solved(_) => None,
        Verdict::Stopped { limit: Limit::Length, lower_bound, best: None } => Some(lower_bound),
        _ => panic!("neither solved nor stopped by the length limit"),
    }
}

#[test]
fn a_length_limit_stops_exactly_when_it_is_too_short() {
    let (slide, control) = (uncached(), Control::new());
    for truth in truths(&[(1, 5, 4), (2, 3, 5), (3, 2, 3)]) {
        for board in truth.sample(5) {
            let distance = truth.distance(board);
            for most in (distance.saturating_sub(3)..distance + 3).chain([0, u64::MAX]) {
                let settings = changed!(truth.settings(), max_length: Some(most));
                let fast = changed!(settings.clone(), fast: true);
                let each = |&algorithm| changed!(settings.clone(), algorithm: Some(algorithm));
                let mut bounds = vec![
                    refused_at(slide.count(board, &settings, &control).unwrap()),
                    refused_at(
                        slide.list(board, &settings, &control, |_| ControlFlow::Break(())).unwrap(),
                    ),
                ];
                // Without a useful limit, depth-first search may wander for long.
                let methods = Algorithm::ALL.iter().filter(|_| most != u64::MAX).map(each);
                for settings in methods.chain([fast, settings.clone()]) {
                    let report = slide.solve(board, &settings, &control).unwrap();
                    if let Verdict::Solved(found) = &report.verdict {
                        assert!(found.moves.len() as u64 <= most, "{board} {settings:?}");
                    }
                    bounds.push(refused_at(report));
                }
                for bound in bounds {
                    assert_eq!(bound.is_some(), most < distance, "{board} within {most}");
                    assert!(bound.is_none_or(|bound| most < bound && bound <= distance));
                }
            }
        }
    }
}

#[test]
fn the_census_matches_the_plain_search() {
    for truth in truths(&[(1, 1, 0), (1, 6, 2), (2, 2, 0), (3, 2, 3), (2, 4, 1)]) {
        let Shape { rows, cols } = truth.boards[0].shape;
        let report = uncached().census(rows, cols, &truth.settings(), &Control::new());
        let census = solved(report.unwrap());
        let layers = truth.boards.chunk_by(|a, b| truth.distance(a) == truth.distance(b));
        assert_eq!(census.depths, layers.map(|layer| layer.len() as u64).collect::<Vec<_>>());
        assert_eq!(truth.distance(&census.farthest) + 1, census.depths.len() as u64);
    }
}
