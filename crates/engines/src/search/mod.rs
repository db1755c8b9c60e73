//! Shortest solutions, their number, and a census, for any problem made of states and moves.
//!
//! Implement [`Problem`], or make one from closures with [`problem`], and give it to a [`Search`].
//!
//! ```
//! # use unriddle_engines as unriddle;
//! use unriddle::Control;
//! use unriddle::search::{Algorithm, Search, problem};
//!
//! // From 1 to 100, by adding one or doubling.
//! let doubling = problem(1u32, |&n| [(n + 1, 1), (n * 2, 1)], |&n| n == 100);
//! let outcome = Search::new(&doubling, &Control::new()).solve(Algorithm::Bfs)?;
//! assert_eq!(outcome.solved().unwrap().states, [1, 2, 3, 6, 12, 24, 25, 50, 100]);
//! # Ok::<(), unriddle::Error>(())
//! ```

mod astar;
mod bfs;
mod bidirectional;
mod bucket_queue;
mod census;
mod dfs;
mod idastar;
mod narrow;
mod problem;
mod ranked;
mod report;
mod run;
mod shortest_paths;
mod store;
mod trail;

use unriddle_runtime::platform::Instant;

use unriddle_runtime::{Census, Control, Error, Halt, Stats, Verdict};

pub use problem::{FnProblem, Problem, problem};
pub use ranked::{Ranked, ranked_census};
pub use report::{Path, SearchReport, Visit};
use run::Run;
pub use shortest_paths::ShortestPaths;

/// A way to search. Where moves differ in cost, only the last three find a cheapest solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first search: the fewest moves.
    Bfs,
    /// Depth-first search: any solution within the length limit.
    Dfs,
    /// Iterative deepening: the fewest moves, keeping only the current path.
    Iddfs,
    /// Breadth-first search from both ends: the fewest moves. It needs [`Problem::goals`] and
    /// [`Problem::predecessors`].
    Bidirectional,
    /// Dijkstra's algorithm: the least cost.
    Dijkstra,
    /// A*: the least cost, guided by [`Problem::lower_bound`].
    Astar,
    /// IDA*: as A*, keeping only the current path.
    Idastar,
}

impl Algorithm {
    /// Every algorithm, in the order that textbooks take them.
    #[doc(hidden)]
    pub const ALL: [Self; 7] = [
        Self::Bfs,
        Self::Dfs,
        Self::Iddfs,
        Self::Bidirectional,
        Self::Dijkstra,
        Self::Astar,
        Self::Idastar,
    ];

    /// The name that the command line uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Dfs => "dfs",
            Self::Iddfs => "iddfs",
            Self::Bidirectional => "bidirectional",
            Self::Dijkstra => "dijkstra",
            Self::Astar => "astar",
            Self::Idastar => "idastar",
        }
    }
}

/// A problem with the limits to search it under. It can be run any number of times.
///
/// ```
/// # use unriddle_engines as unriddle;
/// use unriddle::search::{Algorithm, Search, problem};
/// use unriddle::{Control, Limit, Verdict};
///
/// let line = problem(0u32, |&n| [(n + 1, 1)], |&n| n == 9);
/// let outcome = Search::new(&line, &Control::new()).max_length(Some(5)).solve(Algorithm::Bfs)?;
/// assert!(matches!(outcome.verdict, Verdict::Stopped { limit: Limit::Length, lower_bound: 6, .. }));
/// # Ok::<(), unriddle::Error>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Search<'a, P> {
    problem: &'a P,
    control: &'a Control,
    max_length: Option<u64>,
    max_nodes: u64,
    max_visits: usize,
}

impl<'a, P: Problem> Search<'a, P> {
    /// A search with no length limit. Each run has the whole of the control's time limit.
    pub fn new(problem: &'a P, control: &'a Control) -> Self {
        Self { problem, control, max_length: None, max_nodes: u64::MAX, max_visits: 0 }
    }

    /// Looks no further than this: total cost for Dijkstra, A*, IDA* and
    /// [`all_shortest`](Self::all_shortest), and moves for everything else.
    pub fn max_length(self, max_length: Option<u64>) -> Self {
        Self { max_length, ..self }
    }

    /// A time limit that falls at the same place on every machine.
    #[doc(hidden)]
    pub fn max_nodes(self, max_nodes: u64) -> Self {
        Self { max_nodes, ..self }
    }

    /// Keeps the first `n` nodes that are visited, as [`SearchReport::visits`].
    pub fn record_visits(self, n: usize) -> Self {
        Self { max_visits: n, ..self }
    }

    /// Finds one solution, and replays it against [`Problem::successors`].
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if the problem is seen to break its contract or lacks what the algorithm
    /// needs, and [`Error::Failed`] if the solution does not replay.
    #[allow(clippy::type_complexity)]
    pub fn solve(
        &self,
        algorithm: Algorithm,
    ) -> Result<SearchReport<Path<P::State>, P::State>, Error> {
        self.run(|run| {
            run.informed = matches!(algorithm, Algorithm::Astar | Algorithm::Idastar);
            let states = match algorithm {
                Algorithm::Bfs => bfs::solve(run, usize::MAX),
                Algorithm::Dfs => dfs::solve(run),
                Algorithm::Iddfs | Algorithm::Idastar => idastar::solve(run),
                Algorithm::Bidirectional => bidirectional::solve(run),
                Algorithm::Dijkstra | Algorithm::Astar => astar::solve(run),
            }?;
            let Some(states) = states else { return Ok(None) };
            let cost = run.replay(&states)?;
            // Each method proves a bound in moves or in cost, and a move costs at least 1.
            Ok(Some(Path { states, cost, optimal: cost == run.lower_bound }))
        })
    }

    /// Finds every cheapest solution, in a form that can count and list them.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve).
    #[allow(clippy::type_complexity)]
    pub fn all_shortest(&self) -> Result<SearchReport<ShortestPaths<P::State>, P::State>, Error> {
        self.run(shortest_paths::find)
    }

    /// Counts the states at each number of moves from the start, going on through goals.
    ///
    /// A census that is stopped has its complete layers as `best`, and its `lower_bound` is a
    /// depth at which some state is known to lie.
    ///
    /// ```
    /// # use unriddle_engines as unriddle;
    /// use unriddle::Control;
    /// use unriddle::search::{Search, problem};
    ///
    /// let switches = problem(0u8, |&s| [(s ^ 1, 1), (s ^ 2, 1), (s ^ 4, 1)], |_| false).reversible();
    /// let census = Search::new(&switches, &Control::new()).census()?.solved().unwrap();
    /// assert_eq!((census.depths, census.farthest), (vec![1, 3, 3, 1], 7));
    /// # Ok::<(), unriddle::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if the problem is seen to break its contract.
    #[allow(clippy::type_complexity)]
    pub fn census(&self) -> Result<SearchReport<Census<P::State>, P::State>, Error> {
        let mut layers = Census::new(vec![1], self.problem.start());
        let outcome = self.run(|run| census::take(run, &mut layers).map(Some))?;
        let SearchReport { verdict, stats, visits } = outcome;
        let verdict = match verdict {
            Verdict::Stopped { limit, lower_bound, .. } => {
                Verdict::Stopped { limit, lower_bound, best: Some(layers) }
            }
            other => other.map(|()| layers),
        };
        Ok(SearchReport { verdict, stats, visits })
    }

    /// Runs a method, which returns `None` only when it has exhausted the space.
    fn run<T>(
        &self,
        method: impl FnOnce(&mut Run<'_, P>) -> Result<Option<T>, Halt>,
    ) -> Result<SearchReport<T, P::State>, Error> {
        let (control, began) = (self.control.started(), Instant::now());
        let mut run = Run::new(self.problem, &control);
        (run.max_length, run.max_nodes, run.max_visits) =
            (self.max_length, self.max_nodes, self.max_visits);
        let verdict = match method(&mut run) {
            Ok(Some(answer)) => Verdict::Solved(answer),
            Ok(None) => Verdict::Impossible {
                reason: "no goal can be reached: the search ran out of states".into(),
            },
            Err(halt) => Verdict::Stopped {
                limit: halt.into_limit()?,
                lower_bound: run.lower_bound,
                best: None,
            },
        };
        let stats = stats(run.nodes, began, run.ledger.peak());
        Ok(SearchReport { verdict, stats, visits: run.visits })
    }
}

pub(crate) fn stats(nodes: u64, began: Instant, memory_bytes: u64) -> Stats {
    let mut stats = Stats::default();
    stats.nodes = nodes;
    stats.seconds = began.elapsed().as_secs_f64();
    stats.memory_bytes = memory_bytes;
    stats
}
