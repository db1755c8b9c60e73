//! The families, and the typed calls of each. Items are listed by name, so that making one `pub` in
//! an inner crate promises nothing.

use std::sync::Arc;

use unriddle_request::Family;
use unriddle_runtime::TableCache;

/// In the order of the help.
pub(crate) fn all(cache: &Arc<TableCache>) -> Vec<Arc<dyn Family>> {
    vec![
        Arc::new(slide::Slide::new(Arc::clone(cache))),
        Arc::new(cube::Cube::new(Arc::clone(cache))),
        Arc::new(twisty::Twisty::new(Arc::clone(cache))),
        Arc::new(unriddle_grids::blocks::BLOCKS),
        Arc::new(unriddle_grids::maze::MAZES),
        Arc::new(unriddle_rules::rules::RuleFiles::new(Arc::clone(cache))),
        Arc::new(unriddle_paths::paths::PATHS),
        Arc::new(unriddle_paths::graph::GRAPH),
        Arc::new(unriddle_paths::knight::KNIGHT),
        Arc::new(unriddle_placement::queens::QUEENS),
        Arc::new(unriddle_placement::cover::EXACT_COVER),
        Arc::new(unriddle_placement::pack::PACK),
        Arc::new(unriddle_placement::sudoku::SUDOKU),
        Arc::new(unriddle_placement::magic::MAGIC),
        Arc::new(unriddle_numbers::words::WORDS),
        Arc::new(unriddle_games::nim::NIM),
        Arc::new(unriddle_games::wythoff::WYTHOFF),
        Arc::new(unriddle_games::mnk::MNK),
        Arc::new(checkers::Checkers::new(Arc::clone(cache))),
        Arc::new(unriddle_numbers::partition::PARTITION),
        Arc::new(unriddle_numbers::perm::PERM),
        Arc::new(unriddle_lab::lab::LAB),
    ]
}

/// The 15-puzzle and its kin, of any size and to any goal.
///
/// The calls that search are reached through [`Solver::slide`](crate::Solver::slide).
///
/// ```
/// use unriddle::slide::{Board, Goal, Settings};
/// use unriddle::{Control, Solver};
///
/// let (solver, board) = (Solver::with_cache(None), "1 2 5/3 4 0/6 7 8".parse::<Board>()?);
/// let mut settings = Settings::default();
/// settings.goal = Goal::First;
/// let solution = solver.slide().solve(&board, &settings, &Control::new())?.solved().unwrap();
/// assert_eq!((solution.moves, solution.optimal), (vec![5, 2, 1], true));
///
/// let unsolvable = "2 1/3 0".parse()?;
/// let count = solver.slide().count(&unsolvable, &Settings::default(), &Control::new())?;
/// assert_eq!(count.solved(), Some(0u8.into()));
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod slide {
    pub use unriddle_sliding::slide::{
        Board, Goal, Heuristic, Metric, Settings, Slide, Solution, Solvability,
    };
}

/// Rubik's Cube.
///
/// The calls that search are reached through [`Solver::cube`](crate::Solver::cube).
///
/// ```
/// use unriddle::cube::{Settings, State};
/// use unriddle::{Control, Solver};
///
/// let (solver, state) = (Solver::with_cache(None), "L D' B2".parse::<State>()?);
/// let report = solver.cube().solve(&state, &Settings::default(), &Control::new())?;
/// assert_eq!(report.solved().unwrap().moves, ["B2", "D", "L'"]);
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod cube {
    pub use unriddle_twisty::cube::{Cube, Metric, Moves, Settings, Solution, State, Step};
}

/// Any puzzle whose moves permute and twist pieces, from a `.tws` or KPuzzle definition.
///
/// The calls that search are reached through [`Solver::twisty`](crate::Solver::twisty).
///
/// ```
/// use unriddle::twisty::{Puzzle, Settings};
/// use unriddle::{Control, Solver};
///
/// let (solver, control) = (Solver::with_cache(None), Control::new());
/// let (cube, mut settings) = ("2x2x2".parse::<Puzzle>()?, Settings::default());
/// settings.moves = Some("U,R,F".into());
/// let order = solver.twisty().order(&cube, &settings, &control)?;
/// assert_eq!(order.solved(), Some(3_674_160u32.into()));
/// let solution = solver.twisty().solve(&cube, "[R, U]", &settings, &control)?;
/// assert_eq!(solution.solved().unwrap().moves, ["U", "R", "U'", "R'"]);
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod twisty {
    pub use unriddle_twisty::twisty::{Metric, Puzzle, Settings, Solution, Twisty};
}

/// Puzzles and games from rule files.
///
/// ```
/// use unriddle::rules::{self, Rules, Settings};
/// use unriddle::{Control, Verdict};
///
/// let text = "let top = 5\nvar n: 0..top = 0\nmove add(k in 1..2)\n  if n + k <= top\n  n := n + k\ngoal n == top";
/// let (stairs, control) = (Rules::new(text, "top=7", "n=2")?, Control::new());
/// let settings = Settings::default();
/// let solution = rules::solve(&stairs, &settings, &control)?.solved().unwrap();
/// assert_eq!((solution.cost, solution.states[3].as_str()), (3, "n=7"));
/// assert!(rules::verify(&stairs, &solution.moves.join(" "), &control)?.solved().is_some());
/// assert_eq!(rules::count(&stairs, &settings, &control)?, Verdict::Solved(3u8.into()));
/// let census = rules::census(&stairs, &settings, &control)?.solved().unwrap();
/// assert_eq!((census.depths, census.farthest.as_str()), (vec![1, 2, 2, 1], "n=7"));
///
/// let race = Rules::new("divisors", "target=12", "")?;
/// let won = rules::solve_game(&race, &Default::default(), &control)?.solved().unwrap();
/// assert_eq!((won.value.outcome, won.moves.len()), (unriddle::game::Outcome::Win, 7));
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod rules {
    pub use unriddle_engines::levels::Wish;
    pub use unriddle_rules::rules::typed::{
        GameSettings, GameSolution, Rules, Settings, Solution, census, count, hardest, random,
        solve, solve_game, verify,
    };
}

/// Sliding-block puzzles, such as Klotski and Rush Hour.
///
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
pub mod blocks {
    pub use unriddle_engines::levels::Wish;
    pub use unriddle_grids::blocks::{
        Board, Metric, Settings, Solution, count, hardest, random, solve,
    };
}

/// Shortest routes through mazes and game maps.
///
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
pub mod maze {
    pub use unriddle_grids::maze::{Directions, Maze, Route, Settings, Wall, count, solve};
}

/// Simple paths and cycles, on grids and in any graph.
///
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
pub mod paths {
    pub use unriddle_paths::paths::{
        Format, Graph, Reading, Repeats, Route, Settings, count, list,
    };
}

/// Spanning trees, matchings, partitions and reliability, and families of edge sets as values.
///
/// ```
/// use unriddle::graph::{self, Graph, Kind, ReliabilitySettings, Settings};
/// use unriddle::{Control, Verdict};
///
/// let (board, control) = ("8x8".parse::<Graph>()?, Control::new());
/// let mut settings = Settings::default();
/// settings.kind = Kind::PerfectMatchings;
/// assert_eq!(graph::count(&board, &settings, &control)?, Verdict::Solved(12_988_816u32.into()));
///
/// let chain = "a-b 0.5/b-c 0.25".parse()?;
/// let chances = graph::reliability(&chain, &ReliabilitySettings::default(), &control)?;
/// assert_eq!(chances.solved().unwrap().probability, 0.125);
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod graph {
    pub use unriddle_paths::graph::{
        EdgeSets, Kind, Reliability, ReliabilitySettings, Settings, Universe, count, reliability,
    };

    #[doc(no_inline)]
    pub use crate::paths::Graph;
}

/// The words over an alphabet that keep rules about neighbouring letters and forbidden factors.
///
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
pub mod words {
    pub use unriddle_numbers::words::{Language, Recurrence, Settings};
}

/// Permutations and combinations, and the groups that permutations generate. Points and ranks count
/// from 1, and permutations compose left to right.
///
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
pub mod perm {
    pub use unriddle_numbers::perm::{
        Combinations, Group, Permutation, adjacent_swaps, heap_swaps, josephus, josephus_nth,
        next_permutation, shuffle,
    };
}

/// Knight's tours: find, count, list and verify.
///
/// ```
/// use unriddle::knight::{self, Board, Settings};
/// use unriddle::{Control, Verdict};
///
/// let (mut settings, control) = (Settings::default(), Control::new());
/// (settings.closed, settings.from) = (true, Some((4, 5)));
/// let tour = knight::solve(&Board::new(8, 8)?, &settings, &control)?.solved().unwrap();
/// assert!(tour.is_closed() && tour.squares().next() == Some((4, 5)));
///
/// let count = knight::count(&"6x6".parse()?, &settings, &control)?;
/// assert_eq!(count, Verdict::Solved(9862u32.into()));
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod knight {
    pub use unriddle_paths::knight::{
        Algorithm, Board, Settings, Tour, count, list, solve, verify,
    };
}

/// N queens on an NxN board, no two of which attack each other.
///
/// ```
/// use unriddle::queens::{self, Board, Settings};
/// use unriddle::{Control, Verdict};
///
/// let (mut board, control) = (Board::new(8)?, Control::new());
/// assert_eq!(queens::count(&board, &Settings::default(), &control)?, Verdict::Solved(92u8.into()));
///
/// board.give(1, 1)?;
/// let rows = queens::solve(&board, &Settings::default(), &control)?.solved().unwrap();
/// assert_eq!((rows[0], queens::verify(&board, &rows)), (1, Verdict::Solved(())));
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod queens {
    pub use unriddle_placement::queens::{Board, Settings, count, list, solve, verify};
}

/// Exact cover, with secondary items and colours.
///
/// ```
/// use unriddle::cover::{self, Problem, Settings};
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
/// let (settings, control) = (Settings::default(), Control::new());
/// let cover = cover::solve(&problem, &settings, &control)?.solved().unwrap();
/// assert_eq!(cover.options, [red, also_red]);
/// assert_eq!(cover::count(&problem, &settings, &control)?, Verdict::Solved(1u8.into()));
/// assert_eq!(problem.to_string(), "p q | s\np s:red\nq s:blue\nq s:red\n");
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod cover {
    pub use unriddle_placement::cover::{
        Cover, Format, Problem, Reading, Settings, count, list, solve, verify,
    };
}

/// Polyominoes and polycubes, packed into flat and solid boards.
///
/// ```
/// use unriddle::pack::{self, Puzzle, Settings};
/// use unriddle::{Control, Verdict};
///
/// let (mut settings, control) = (Settings::default(), Control::new());
/// let soma = Puzzle::new("3x3x3", "soma")?;
/// let packing = pack::solve(&soma, &settings, &control)?.solved().unwrap();
/// assert_eq!(packing.pieces.len(), 7);
/// assert!(pack::verify(&soma, &packing.to_string(), &control)?.solved().is_some());
///
/// settings.distinct = true;
/// assert_eq!(pack::count(&soma, &settings, &control)?, Verdict::Solved(240u8.into()));
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod pack {
    pub use unriddle_placement::pack::{
        Packing, PlacedPiece, Puzzle, Settings, count, list, problem, solve, verify,
    };
}

/// Magic squares: the numbers from 1 to n², with one sum in each row, column and diagonal.
///
/// ```
/// use unriddle::magic::{self, Settings, Square};
/// use unriddle::{Control, Verdict};
///
/// let (mut settings, control) = (Settings::default(), Control::new());
/// let puzzle: Square = "8 . ./. . 7/. . .".parse()?;
/// let square = magic::solve(&puzzle, &settings, &control)?.solved().unwrap();
/// assert_eq!(square.rows().next(), Some(&[8, 1, 6][..]));
/// assert_eq!(magic::verify(&square), Verdict::Solved(()));
///
/// settings.distinct = true;
/// let count = magic::count(&Square::blank(4)?, &settings, &control)?;
/// assert_eq!(count, Verdict::Solved(880u32.into()));
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod magic {
    pub use unriddle_placement::magic::{Settings, Square, count, list, solve, verify};
}

/// Sudoku from 4x4 to 25x25, with diagonals or irregular regions.
///
/// ```
/// use unriddle::sudoku::{self, Grid, Settings};
/// use unriddle::{Control, Verdict};
///
/// let (mut settings, control) = (Settings::default(), Control::new());
/// let puzzle: Grid = "1.../..2./.3../...4".parse()?;
/// let solution = sudoku::solve(&puzzle, &settings, &control)?.solved().unwrap();
/// assert!(solution.unique && solution.grid.to_string() == "1243342143122134");
/// assert_eq!(sudoku::verify(&puzzle, &solution.grid, &settings)?, Verdict::Solved(()));
///
/// settings.diagonals = true;
/// let count = sudoku::count(&Grid::blank(4)?, &settings, &control)?;
/// assert_eq!(count, Verdict::Solved(48u8.into()));
/// let made = sudoku::random(&Grid::blank(9)?, &settings, 1, &control)?.solved().unwrap();
/// assert!(sudoku::solve(&made, &settings, &control)?.solved().unwrap().unique);
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod sudoku {
    pub use unriddle_placement::sudoku::{
        Grid, Settings, Solution, count, list, random, solve, verify,
    };
}

/// Nim, subtraction games and octal games, in normal and misère play.
///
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
pub mod nim {
    pub use unriddle_games::nim::{Move, Period, Rules, Solution, Table, period, solve, table};
}

/// Wythoff's game: take from one pile, or as many from both.
///
/// ```
/// use unriddle::Control;
/// use unriddle::wythoff::{self, Piles, Variant};
///
/// let solution = wythoff::solve(&Piles(4u8.into(), 9u8.into()), Variant::Classic);
/// assert_eq!(solution.winning_moves, [Piles(4u8.into(), 7u8.into())]);
/// let losing = wythoff::table(Variant::Classic, 5, &Control::new())?.solved().unwrap();
/// assert_eq!(losing, [(0, 0), (1, 2), (3, 5)]);
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod wythoff {
    pub use unriddle_games::wythoff::{Piles, Solution, Variant, solve, table};
}

/// Splitting weights into heaps as evenly as possible, and subset sum.
///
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
pub mod partition {
    pub use unriddle_numbers::partition::{Settings, Split, Weight, solve, verify};
}

/// Tic-tac-toe, and k in a row on a board of m rows and n columns.
///
/// ```
/// use unriddle::Control;
/// use unriddle::game::Outcome;
/// use unriddle::mnk::{self, Cell, Position, Settings};
///
/// let (start, control) = (Position::empty(3, 3, 3)?, Control::new());
/// let census = mnk::census(&start, &Settings::default(), &control)?.solved().unwrap();
/// assert_eq!(census.games, 255_168);
///
/// let position = start.play(Cell { row: 2, col: 2 })?.play(Cell { row: 1, col: 2 })?;
/// let solution = mnk::solve(&position, &Settings::default(), &control)?.solved().unwrap();
/// assert_eq!((solution.value.outcome, solution.value.plies), (Outcome::Win, Some(5)));
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod mnk {
    pub use unriddle_games::mnk::{
        Cell, Census, Player, Position, Settings, Solution, census, solve,
    };
}

/// English draughts, or checkers.
///
/// The calls that search are reached through [`Solver::checkers`](crate::Solver::checkers).
///
/// ```
/// use unriddle::checkers::{Game, Position, Settings};
/// use unriddle::{Control, Solver};
///
/// let (solver, position) = (Solver::with_cache(None), "B:WK13:BK1".parse::<Position>()?);
/// let report = solver.checkers().solve(&position, &Settings::default(), &Control::new())?;
/// assert_eq!(report.solved().unwrap().value.plies, Some(11));
///
/// let mut game = Game::default();
/// game.play("11-15 22-18")?;
/// assert_eq!(game.position().legal_moves()[0].to_string(), "15x22");
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod checkers {
    pub use unriddle_checkers::checkers::{
        Advice, Checkers, Ending, Game, Move, Piece, Position, Settings, Side, Solution, read_pdn,
    };
}

/// The classic algorithms, to run, count and see.
///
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
/// assert_eq!(lab::celebrity(5, |one, other| other < one).celebrity, Some(0));
/// assert_eq!(lab::gray_encode(&13u8.into()), 0b1011u8.into());
/// assert_eq!("phi".parse::<Beatty>()?.term(&100u8.into()), 161u8.into());
/// let word = "a->ab, b->a".parse::<Substitution>()?.letters(&0u8.into(), 8, &Control::new())?;
/// assert_eq!(word.solved().unwrap(), "abaababa");
/// # Ok::<(), unriddle::Error>(())
/// ```
pub mod lab {
    // By their long paths, since modules have the same names.
    pub use unriddle_lab::lab::{
        Beatty, Counts, Inquiry, SearchMethod, SortKey, SortMethod, Substitution, Tally,
        golden_section, gray_decode, gray_encode, longest_run_by, peak_by, search_by, select_by,
        sort_by, sort_by_key,
    };
    pub use unriddle_lab::lab::{celebrity::celebrity, sort::sort};
}
