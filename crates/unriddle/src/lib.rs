//! Exact answers to combinatorial puzzles.
//!
//! A [`Solver`] takes a [`Request`], in the words of the command line, and gives a stream of
//! [`Answer`]s. A [`Control`] carries the limits, and the way to watch and interrupt the work.
//!
//! ```
//! use unriddle::{Control, Request, Solver};
//!
//! let solver = Solver::with_cache(None);
//! let request = Request::new("slide", "solve").argument("8 6 7/2 5 4/3 0 1");
//! let answers = solver.answers(&request, &Control::new());
//! assert_eq!(answers[0].field("length"), Some(31.into()));
//! ```
//!
//! Each family has a module of typed calls, such as [`slide`], [`cube`], [`paths`] and [`cover`].
//! [`rules`], [`search`], [`backtrack`] and [`game`] solve puzzles and games of your own.

#![warn(missing_docs)]

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(test)]
mod mock;
mod solver;
mod tables;

pub use num_bigint::{BigInt, BigUint};
pub use solver::Solver;
/// ```
/// use unriddle::checkers::{Game, Position, Settings};
/// use unriddle::{Control, Solver};
///
/// let (solver, position) = (Solver::with_cache(None), "B:WK13:BK1".parse::<Position>()?);
/// let report = solver.checkers().solve(&position, &Settings::default(), &Control::new())?;
/// assert_eq!(report.verdict.solved().unwrap().value.plies, Some(11));
///
/// let mut game = Game::default();
/// game.play("11-15 22-18")?;
/// assert_eq!(game.position().moves()[0].to_string(), "15x22");
/// # Ok::<(), unriddle::Error>(())
/// ```
pub use unriddle_checkers::checkers;
pub use unriddle_engines::{backtrack, game, search};
/// ```
/// use unriddle::Control;
/// use unriddle::game::Outcome;
/// use unriddle::mnk::{self, Cell, Position, Settings};
///
/// let (start, control) = (Position::empty(3, 3, 3)?, Control::new());
/// assert_eq!(mnk::census(&start, &control)?.solved().unwrap().games, 255_168);
///
/// let position = start.play(Cell { row: 2, col: 2 })?.play(Cell { row: 1, col: 2 })?;
/// let solution = mnk::solve(&position, &Settings::default(), &control)?.solved().unwrap();
/// assert_eq!((solution.value.outcome, solution.value.plies), (Outcome::Win, Some(5)));
/// # Ok::<(), unriddle::Error>(())
/// ```
pub use unriddle_games::mnk;
/// ```
/// use unriddle::Control;
/// use unriddle::nim::{self, Rules};
///
/// let (rules, control) = (Rules::take("2,5,6")?, Control::new());
/// let solution = nim::solve(&[9u8.into()], &rules, &control)?.solved().unwrap();
/// assert_eq!(solution.winning_moves[0].to_string(), "1:5");
/// assert_eq!(nim::table(&rules, 9, false, &control)?.solved().unwrap().losing, [0, 1, 4, 8]);
/// let kayles = nim::period(&Rules::octal("0.77")?, None, &control)?.solved().unwrap();
/// assert_eq!((kayles.period, kayles.preperiod), (12u8.into(), 71));
/// # Ok::<(), unriddle::Error>(())
/// ```
pub use unriddle_games::nim;
/// ```
/// use unriddle::Control;
/// use unriddle::wythoff::{self, Piles, Variant};
///
/// let solution = wythoff::solve(&Piles(4u8.into(), 9u8.into()), Variant::Classic);
/// assert_eq!(solution.winning_moves, [Piles(4u8.into(), 7u8.into())]);
/// let losing = wythoff::table(5, Variant::Classic, &Control::new())?.solved().unwrap();
/// assert_eq!(losing, [(0, 0), (1, 2), (3, 5)]);
/// # Ok::<(), unriddle::Error>(())
/// ```
pub use unriddle_games::wythoff;
/// ```
/// use unriddle::Control;
/// use unriddle::blocks::{self, Board, Settings};
///
/// let klotski: Board = "ABBC/ABBC/DEEF/DGHF/I..J".parse()?;
/// let mut settings = Settings::default();
/// settings.goal = Some("..../..../..../.BB./.BB.".parse()?);
/// let solution = blocks::solve(&klotski, &settings, &Control::new())?.solved().unwrap();
/// assert_eq!(solution.moves.len(), 81);
/// # Ok::<(), unriddle::Error>(())
/// ```
pub use unriddle_grids::blocks;
/// ```
/// use unriddle::maze::{self, Maze, Settings};
/// use unriddle::{Control, Verdict};
///
/// let (maze, control): (Maze, _) = ("S../.#./..E".parse()?, Control::new());
/// let route = maze::solve(&maze, &Settings::default(), &control)?.solved().unwrap();
/// assert_eq!((route.length(), route.cells().last()), (4, Some((3, 3))));
/// assert_eq!(maze::count(&maze, &Settings::default(), &control)?, Verdict::Solved(2u8.into()));
/// # Ok::<(), unriddle::Error>(())
/// ```
pub use unriddle_grids::maze;
/// ```
/// use unriddle::lab::{self, Counts, SearchMethod, SortMethod};
/// use unriddle::{Control, Verdict};
///
/// let (mut numbers, control) = ([2.5f64, -1.0, 9.0, 0.0], Control::new());
/// assert_eq!(lab::sort(&mut numbers, SortMethod::Radix, &mut (), &control), Verdict::Solved(()));
/// assert_eq!(lab::search_by(&numbers, SearchMethod::Recursive, |it| it.total_cmp(&2.5)), Ok(2));
///
/// let (mut words, mut counts) = (["pear", "fig", "plum", "apple"], Counts::default());
/// let second = lab::select_by(&mut words, 2, Ord::cmp, &mut (), &control)?;
/// assert_eq!(second.solved(), Some(&"fig"));
/// let sorted = lab::sort_by(&mut words, SortMethod::Selection, Ord::cmp, &mut counts, &control)?;
/// assert_eq!((sorted, words[0], counts.comparisons), (Verdict::Solved(()), "apple", 6));
/// # Ok::<(), unriddle::Error>(())
/// ```
///
/// ```
/// use unriddle::Control;
/// use unriddle::lab::{self, Beatty, Substitution};
///
/// let flight = lab::ricochet("0.1", "60", &Control::new())?.solved().unwrap();
/// assert_eq!((flight.decimal.as_str(), flight.bounces), ("30.0222139979", 40u8.into()));
/// assert_eq!(lab::celebrity(5, |one, other| other < one).celebrity, Some(0));
/// assert_eq!(lab::guessing(4)?.random.fraction, Some((22u8.into(), 7u8.into())));
/// assert_eq!(lab::gray_encode(&13u8.into()), 0b1011u8.into());
/// assert_eq!("phi".parse::<Beatty>()?.term(&100u8.into()), 161u8.into());
/// let word = "a->ab, b->a".parse::<Substitution>()?.letters(&0u8.into(), 8, &Control::new())?;
/// assert_eq!(word.solved().unwrap(), "abaababa");
/// # Ok::<(), unriddle::Error>(())
/// ```
pub use unriddle_lab::lab;
/// ```
/// use unriddle::Control;
/// use unriddle::partition::{self, Settings, Weight};
///
/// let (mut settings, control) = (Settings::default(), Control::new());
/// let weights = [8, 7, 6, 5, 4].map(Weight::from);
/// let split = partition::solve(&weights, &settings, &control)?.solved().unwrap();
/// assert_eq!(split.heaps, [vec![1, 2], vec![3, 4, 5]]);
///
/// settings.target = Some("10.5".parse()?);
/// let split = partition::solve(&weights, &settings, &control)?.solved().unwrap();
/// assert_eq!((split.sums[0].as_str(), split.difference.as_str()), ("10", "0.5"));
/// # Ok::<(), unriddle::Error>(())
/// ```
pub use unriddle_numbers::partition;
/// ```
/// use unriddle::Control;
/// use unriddle::perm::{self, Group, Permutation};
///
/// let (swap, turn): (Permutation, Permutation) = ("(1 2)".parse()?, "2 3 4 5 1".parse()?);
/// assert_eq!(swap.then(&turn).to_string(), "(1 3 4 5)");
/// let group = Group::new(&[swap, turn], &Control::new())?.solved().unwrap();
/// assert_eq!(group.order(), 120u32.into());
///
/// let mut letters = ['a', 'c', 'b'];
/// assert!(perm::next_permutation(&mut letters) && letters == ['b', 'a', 'c']);
/// let order = perm::josephus(5, 2u8, &Control::new())?.solved().unwrap();
/// assert_eq!(order, [2, 4, 1, 5, 3]);
/// # Ok::<(), unriddle::Error>(())
/// ```
pub use unriddle_numbers::perm;
/// ```
/// use unriddle::words::{Language, Settings};
/// use unriddle::{Control, Verdict};
///
/// let (mut settings, control) = (Settings::default(), Control::new());
/// (settings.alphabet, settings.steps) = (Some("01234".into()), Some("1".into()));
/// let words = Language::new(&settings, &control)?.solved().unwrap();
/// assert_eq!(words.count(17u8, None, &control)?, Verdict::Solved(30_618u32.into()));
/// assert_eq!(words.recurrence(&control)?.solved().unwrap().coefficients, [0.into(), 3.into()]);
/// # Ok::<(), unriddle::Error>(())
/// ```
pub use unriddle_numbers::words;
/// ```
/// use unriddle::knight::{self, Board, Settings};
/// use unriddle::{Control, Verdict};
///
/// let (mut settings, control) = (Settings::default(), Control::new());
/// (settings.closed, settings.from) = (true, Some((4, 5)));
/// let tour = knight::solve(Board::new(8, 8)?, &settings, &control)?.solved().unwrap();
/// assert!(tour.is_closed() && tour.squares().next() == Some((4, 5)));
///
/// let count = knight::count(Board::new(6, 6)?, &settings, &control)?;
/// assert_eq!(count, Verdict::Solved(9862u32.into()));
/// # Ok::<(), unriddle::Error>(())
/// ```
pub use unriddle_paths::knight;
/// ```
/// use unriddle::paths::{self, Graph, Settings};
/// use unriddle::{Control, Verdict};
///
/// let (mut settings, control) = (Settings::default(), Control::new());
/// let board: Graph = "8x8".parse()?;
/// let count = paths::count(&board, &settings, &control)?;
/// assert_eq!(count, Verdict::Solved(789_360_053_252u64.into()));
///
/// let triangle = Graph::from_edges([("a", "b"), ("b", "c"), ("c", "a")], true)?;
/// (settings.from, settings.to) = (Some("a".into()), Some("c".into()));
/// let listed = paths::list(&triangle, &settings, &control, |route| {
///     assert_eq!(route.vertices, ["a", "b", "c"]);
///     std::ops::ControlFlow::Continue(())
/// })?;
/// assert_eq!(listed, Verdict::Solved(1));
/// # Ok::<(), unriddle::Error>(())
/// ```
pub use unriddle_paths::paths;
/// ```
/// use unriddle::cover::{self, Problem};
/// use unriddle::{Control, Verdict};
///
/// let mut problem = Problem::new();
/// problem.add_primary("p")?;
/// problem.add_primary("q")?;
/// problem.add_secondary("s")?;
/// let red = problem.add_option(["p", "s:red"])?;
/// problem.add_option(["q", "s:blue"])?;
/// let also_red = problem.add_option(["q", "s:red"])?;
///
/// let control = Control::new();
/// assert_eq!(cover::solve(&problem, &control)?.solved().unwrap().options, [red, also_red]);
/// assert_eq!(cover::count(&problem, &control)?, Verdict::Solved(1u8.into()));
/// assert_eq!(problem.to_string(), "p q | s\np s:red\nq s:blue\nq s:red\n");
/// # Ok::<(), unriddle::Error>(())
/// ```
pub use unriddle_placement::cover;
/// ```
/// use unriddle::magic::{self, Settings, Square};
/// use unriddle::{Control, Verdict};
///
/// let (mut settings, control) = (Settings::default(), Control::new());
/// let puzzle: Square = "8 . ./. . 7/. . .".parse()?;
/// let square = magic::solve(&puzzle, &control)?.solved().unwrap();
/// assert_eq!(square.rows().next(), Some(&[8, 1, 6][..]));
/// assert_eq!(magic::verify(&square), Verdict::Solved(()));
///
/// settings.distinct = true;
/// let count = magic::count(&Square::blank(4)?, &settings, &control)?;
/// assert_eq!(count, Verdict::Solved(880u32.into()));
/// # Ok::<(), unriddle::Error>(())
/// ```
pub use unriddle_placement::magic;
/// ```
/// use unriddle::queens::{self, Board, Settings};
/// use unriddle::{Control, Verdict};
///
/// let (mut board, control) = (Board::new(8)?, Control::new());
/// assert_eq!(queens::count(&board, &Settings::default(), &control)?, Verdict::Solved(92u8.into()));
///
/// board.give(1, 1)?;
/// let rows = queens::solve(&board, &control)?.solved().unwrap();
/// assert_eq!((rows[0], queens::verify(&board, &rows)), (1, Verdict::Solved(())));
/// # Ok::<(), unriddle::Error>(())
/// ```
pub use unriddle_placement::queens;
pub use unriddle_runtime::{
    Answer, Control, Error, Event, Interrupter, Limit, Request, Stats, Status, Verdict,
};
pub use unriddle_sliding::slide;
/// ```
/// use unriddle::cube::{Settings, State};
/// use unriddle::{Control, Solver};
///
/// let (solver, state) = (Solver::with_cache(None), "L D' B2".parse::<State>()?);
/// let report = solver.cube().solve(&state, &Settings::default(), &Control::new())?;
/// assert_eq!(report.verdict.solved().unwrap().moves, ["B2", "D", "L'"]);
/// # Ok::<(), unriddle::Error>(())
/// ```
pub use unriddle_twisty::cube;
/// ```
/// use unriddle::twisty::{Puzzle, Settings};
/// use unriddle::{Control, Solver, Verdict};
///
/// let (solver, control) = (Solver::with_cache(None), Control::new());
/// let (cube, mut settings) = ("2x2x2".parse::<Puzzle>()?, Settings::default());
/// settings.moves = Some("U,R,F".into());
/// let order = solver.twisty().order(&cube, &settings, &control)?;
/// assert_eq!(order, Verdict::Solved(3_674_160u32.into()));
/// let solution = solver.twisty().solve(&cube, "[R, U]", &settings, &control)?;
/// assert_eq!(solution.solved().unwrap(), ["U", "R", "U'", "R'"]);
/// # Ok::<(), unriddle::Error>(())
/// ```
pub use unriddle_twisty::twisty;

/// Puzzles and games from rule files.
///
/// ```
/// use unriddle::rules::{self, Rules, Settings};
/// use unriddle::{Control, Verdict};
///
/// let text = "let top = 5\nvar n: 0..top = 0\nmove add(k in 1..2)\n  if n + k <= top\n  n := n + k\ngoal n == top";
/// let (stairs, control) = (Rules::new(text, "top=7", "n=2")?, Control::new());
/// let solution = rules::solve(&stairs, &Settings::default(), &control)?.solved().unwrap();
/// assert_eq!((solution.cost, solution.states[3].as_str()), (3, "n=7"));
/// assert!(rules::verify(&stairs, &solution.moves.join(" "), &control)?.solved().is_some());
/// assert_eq!(rules::count(&stairs, &control)?, Verdict::Solved(3u8.into()));
/// assert_eq!(rules::census(&stairs, &control)?, Verdict::Solved(vec![1, 2, 2, 1]));
///
/// let race = Rules::new("divisors", "target=12", "")?;
/// let won = rules::solve_game(&race, &Default::default(), &control)?.solved().unwrap();
/// assert_eq!((won.value.outcome, won.moves.len()), (unriddle::game::Outcome::Win, 7));
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod rules {
    pub use unriddle_rules::rules::typed::*;
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct LibraryPage;
