//! The families' own kernels, beside their twins on the engines, on one thread.

#[path = "../../crates/families/sliding/tests/sliding/table_twin.rs"]
mod sliding_twin;
#[path = "../../crates/families/twisty/tests/twisty/table_twins.rs"]
mod twisty_twins;

use std::cell::OnceCell;
use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use unriddle_bench::Options;
use unriddle_checkers::kernel::board::{BACK_ROW, CROWNING_ROW, SQUARES, each};
use unriddle_checkers::kernel::proof::strategy::Strategy;
use unriddle_checkers::kernel::{self, Board, Endgames, Material, Network, Player, Question};
use unriddle_engines::backtrack::{Backtrack, Model};
use unriddle_engines::game::{Algorithm, Analysis, game};
use unriddle_engines::search::{Search, problem};
use unriddle_games::mnk;
use unriddle_math::ranking::members;
use unriddle_runtime::{Control, TableCache, Tally};
use unriddle_sliding::slide::Shape;
use unriddle_sliding::slide::patterns::layout::Layout;
use unriddle_sliding::slide::patterns::{Frame, build as slide, partition};
use unriddle_twisty::cube::Metric;
use unriddle_twisty::cube::optimal::build as cube;
use unriddle_twisty::cube::optimal::edges::Detail;
use unriddle_twisty::cube::two_phase::ball::{self, BallSize};
use unriddle_twisty::cube::two_phase::coset::COSETS;
use unriddle_twisty::twisty::search::tables::build as twisty;
use unriddle_twisty::twisty::search::view::Room;
use unriddle_twisty::twisty::{Puzzle, Settings, Twisty};
use unriddle_twisty::with_best;

const JOBS: [&str; 9] =
    ["slide", "near", "far", "ball", "twisty", "games", "perft", "endgames", "proofs"];

fn race<A, B>(options: &Options, job: &str, kernel: impl Fn() -> A, engine: impl Fn() -> B) {
    let best = |run: &dyn Fn()| {
        let time = |_| {
            let start = Instant::now();
            run();
            start.elapsed().as_secs_f64()
        };
        (0..options.runs).map(time).fold(f64::MAX, f64::min)
    };
    if options.wants(job) {
        let [kernel, engine] =
            [best(&|| drop(black_box(kernel()))), best(&|| drop(black_box(engine())))];
        println!("{job:8} kernel {kernel:.3} s, engine {engine:.3} s, {:.1}x", engine / kernel);
    }
}

fn main() {
    let options = &Options::parse(clap::Command::new("kernels"), &JOBS);
    let control = &Control::new().threads(1);

    let frame = Frame { shape: Shape::new(4, 4).unwrap(), blank: 0 };
    let (layout, group) =
        (&Layout::new(frame.shape, 6, control).unwrap(), partition(frame, 6, false)[0]);
    let edges = &slide::Edges::new(layout, control).unwrap();
    let kernel = || slide::build(layout, edges, group, 0, control).unwrap();
    race(options, "slide", kernel, || {
        sliding_twin::pattern_table(layout, edges, group, 0, control)
    });

    with_best!(|cpu| {
        let near = || cube::near(cpu, Metric::Htm, control).unwrap();
        let radius = near().as_slice::<u8>().iter().max().map_or(0, |&cap| usize::from(cap) - 1);
        let twin = || twisty_twins::coset_table::<1>(cpu, Metric::Htm, radius, control);
        race(options, "near", near, twin);
        let far = || cube::far(cpu, Metric::Htm, Detail::NONE, control).unwrap();
        let radius = far().as_slice::<u32>().last().map_or(0, |&base| base as usize + 2);
        let twin = || twisty_twins::coset_table::<16>(cpu, Metric::Htm, radius, control);
        race(options, "far", far, twin);
    });

    let kernel =
        || ball::build(&*COSETS, BallSize { radius: 7, buckets: 112_000 }, control).unwrap();
    race(options, "ball", kernel, || twisty_twins::ball_layers(&*COSETS, 7, control));

    let (solver, puzzle) =
        (Twisty::new(Arc::new(TableCache::new(None))), "2x2x2".parse::<Puzzle>().unwrap());
    let planner = solver.session(&puzzle, &Settings::default()).unwrap().planner(control).unwrap();
    let view =
        &planner.whole_view(Room { bytes: 1 << 27, columns: 1 << 15 }, control).unwrap().unwrap();
    let kernel = || twisty(view, control).unwrap();
    race(options, "twisty", kernel, || twisty_twins::view_table(view, control));
    games_of_mnk(options, control);
    checkers(options, control);
}

/// The engine cannot weigh mirror images, so it takes every board. An ended game passes until the
/// sixteenth turn, which makes each game a shortest solution.
fn games_of_mnk(options: &Options, control: &Control) {
    const LINES: [u16; 10] =
        [0xf, 0xf0, 0xf00, 0xf000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248];
    let moves = |&(own, other, turn): &(u16, u16, u8)| {
        let is_over = LINES.iter().any(|line| line & !other == 0);
        let free = if is_over { 0 } else { !(own | other) };
        let marked = members(free.into()).map(move |cell| (other, own | 1 << cell, turn + 1));
        marked.chain(is_over.then_some((own, other, turn + 1))).map(|next| (next, 1))
    };
    let (games, start) =
        (problem((0, 0, 0), moves, |it| it.2 == 16), mnk::Position::empty(4, 4, 4).unwrap());
    let kernel =
        || mnk::census(&start, &Default::default(), control).unwrap().solved().unwrap().games;
    let expected = OnceCell::new();
    race(
        options,
        "games",
        || expected.set(kernel().into()),
        || {
            assert_eq!(
                Search::new(&games, control).all_by_layers().unwrap().solved().unwrap().count(),
                *expected.get().unwrap()
            );
        },
    );
}

/// The boards so far, and how many make a sequence.
#[derive(Clone)]
struct Sequences(Vec<Board>, usize);

impl Model for Sequences {
    type Choice = Board;

    fn choices(&mut self, out: &mut Vec<Board>) {
        self.0[self.0.len() - 1].successors(out);
    }
    fn make(&mut self, &next: &Board) {
        self.0.push(next);
    }
    fn undo(&mut self, _: &Board) {
        self.0.pop();
    }
    fn is_solved(&self) -> bool {
        self.0.len() == self.1
    }
}

fn checkers(options: &Options, control: &Control) {
    let sequences = Tally::Count(85_242_128u32.into());
    let kernel = || kernel::perft(Board::START, 11, false, None, None, control).unwrap().0;
    let engine = Backtrack::new(Sequences(vec![Board::START], 12), control);
    let engine = || Tally::Count(engine.count().unwrap().solved().unwrap());
    race(options, "perft", || assert_eq!(kernel(), sequences), || assert_eq!(engine(), sequences));

    let moves = |board: &Option<Board>| {
        board.map_or_else(|| placements(4), Board::distinct_successors).into_iter().map(Some)
    };
    let (all, pairs) = (game(None, moves), &Material::pairs(4));
    let kernel = || Endgames::new(Arc::new(TableCache::new(None))).load(pairs, control).unwrap();
    race(options, "endgames", kernel, || {
        Analysis::new(&all, control).retrograde().unwrap().solved().unwrap()
    });
    if options.wants("proofs") {
        proofs(control);
    }
}

/// Every board with at most this many pieces.
fn placements(most: u32) -> Vec<Board> {
    let mut boards = vec![Board { own: 0, other: 0, kings: 0 }];
    for square in each(SQUARES) {
        for at in 0..boards.len() {
            let board @ Board { own, other, kings } = boards[at];
            for (own, other, far_row) in
                [(own | square, other, CROWNING_ROW), (own, other | square, BACK_ROW)]
            {
                let kinds =
                    [square, 0].into_iter().filter(|&king| king != 0 || square & far_row == 0);
                let placed = kinds.map(|king| Board { own, other, kings: kings | king });
                boards.extend(placed.filter(|_| board.pieces() < most));
            }
        }
    }
    boards.retain(|board| board.own != 0 && board.other != 0);
    boards
}

/// How many positions each search decides, with the databases of four pieces.
/// They come from random play, and the kernel that needs to know the winner is told the side with
/// more pieces.
fn proofs(control: &Control) {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let mut step = |board: Board, _| board.distinct_successors().choose(random).copied();
    let boards = std::iter::repeat_with(|| (0..36).try_fold(Board::START, &mut step));
    let lead = |board: &Board| board.own.count_ones().abs_diff(board.other.count_ones());
    let boards = Vec::from_iter(boards.flatten().filter(|it| (2..=3).contains(&lead(it))).take(60));
    let endgames = Endgames::new(Arc::new(TableCache::new(None)));
    let oracle = &endgames.load(&Material::pairs(4), control).unwrap();
    let engine = |algorithm, board, control: &Control| {
        let checkers = game(board, |board: &Board| board.distinct_successors())
            .with_ending(|&board| oracle.probe(board).map(|entry| entry.outcome()));
        Analysis::new(&checkers, control).solve(algorithm).unwrap().solved().is_some()
    };
    let play = |board: Board, control: &Control| {
        let (boards, candidates) = (&[board], &board.distinct_successors());
        let (most_nodes, enough_plies) = (u64::MAX, i32::MAX);
        let question =
            Question { boards, quiet_plies: 0, oracle, candidates, most_nodes, enough_plies };
        Player::new(Network::trained(), 1 << 24, control)
            .unwrap()
            .think(question, control)
            .value()
            .is_some()
    };
    let strategy = |board: Board, control: &Control| {
        let wins = board.own.count_ones() > board.other.count_ones();
        Strategy::new(oracle, control).unwrap().prove(board, wins).is_ok_and(|it| it.is_some())
    };
    let count = |name: &str, seconds: f64, decides: &dyn Fn(Board, &Control) -> bool| {
        let limited = || control.clone().time_limit(Duration::from_secs_f64(seconds)).started();
        let decided = boards.iter().filter(|&&board| decides(board, &limited())).count();
        println!("proofs   {name}: {decided} of {} in {seconds} s each", boards.len());
    };
    count("playing search", 0.25, &play);
    count("strategy", 0.25, &strategy);
    count("alpha-beta", 0.5, &|board, control| engine(Algorithm::AlphaBeta, board, control));
    count("proof numbers", 0.5, &|board, control| engine(Algorithm::ProofNumber, board, control));
}
