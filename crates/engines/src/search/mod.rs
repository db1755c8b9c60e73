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
pub(crate) mod breadth;
mod bucket_queue;
#[doc(hidden)]
pub mod corridor;
mod dfs;
mod idastar;
mod narrow;
mod problem;
mod ranked;
mod report;
mod run;
mod shortest_paths;
mod store;
mod threads;
mod trail;

use std::ops::ControlFlow::Continue;

use num_bigint::BigUint;
use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Census, Control, Error, Halt, Limit, Report, Stats, Verdict};

use breadth::{EachLayer, Ends, Layers};
use corridor::{Corridor, Names, Visitor, concluded};
pub use problem::{Direction, FnProblem, Problem, Ranking, problem};
pub use ranked::{Ranked, ranked_census};
pub use report::{Hardest, Path, SearchReport, Visit};
use run::{Found, Run, Threads};
pub use shortest_paths::ShortestPaths;
use threads::AllThreads;

type Searched<T, P> = Result<SearchReport<T, <P as Problem>::State>, Error>;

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
    threads: Option<&'a dyn Threads<P>>,
}

impl<'a, P: Problem> Search<'a, P> {
    /// A search with no length limit. Each run has the whole of the control's time limit.
    pub fn new(problem: &'a P, control: &'a Control) -> Self {
        Self {
            problem,
            control,
            max_length: None,
            max_nodes: u64::MAX,
            max_visits: 0,
            threads: None,
        }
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

    /// Lets [`Algorithm::Bfs`], [`Algorithm::Bidirectional`], [`Algorithm::Iddfs`],
    /// [`Algorithm::Idastar`] and the [`census`](Self::census) use all of the control's threads.
    /// Their answers are those of one thread.
    pub fn parallel(self) -> Self
    where
        P: Sync,
        P::State: Send + Sync,
    {
        Self { threads: (self.control.thread_count() > 1).then_some(&AllThreads), ..self }
    }

    /// Finds one solution, and replays it against [`Problem::successors`].
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if the problem is seen to break its contract or lacks what the algorithm
    /// needs, and [`Error::Failed`] if the solution does not replay.
    pub fn solve(&self, algorithm: Algorithm) -> Searched<Path<P::State>, P> {
        self.replayed(|run| {
            run.informed = matches!(algorithm, Algorithm::Astar | Algorithm::Idastar);
            match algorithm {
                Algorithm::Bfs => breadth::solve(run, Ends::One(usize::MAX)),
                Algorithm::Dfs => dfs::solve(run),
                Algorithm::Iddfs | Algorithm::Idastar => idastar::solve(run),
                Algorithm::Bidirectional => breadth::solve(run, Ends::Both),
                Algorithm::Dijkstra | Algorithm::Astar => astar::solve(run),
            }
        })
    }

    /// Finds every cheapest solution, in a form that can count and list them.
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve).
    pub fn all_shortest(&self) -> Searched<ShortestPaths<P::State>, P> {
        self.run(|run| shortest_paths::find(run, false))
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
    pub fn census(&self) -> Searched<Census<P::State>, P> {
        self.take_census(&mut |_| Ok(()))
    }
}

/// For the families. Searches by layers take every move to cost 1.
#[doc(hidden)]
impl<P: Problem> Search<'_, P> {
    /// Solves breadth first, and from both ends once that is worth while, if the problem allows it.
    pub fn solve_by_layers(&self) -> Searched<Path<P::State>, P> {
        self.replayed(|run| breadth::solve(run, Ends::BothIfLarge))
    }

    /// The same for [`all_shortest`](Self::all_shortest).
    pub fn all_by_layers(&self) -> Searched<ShortestPaths<P::State>, P> {
        self.run(|run| shortest_paths::find(run, true))
    }

    /// Every solution that costs at most `slack` more than the cheapest.
    pub fn corridor(&self, slack: u64) -> Searched<Corridor<P::State>, P> {
        self.run(|run| corridor::find(run, slack))
    }

    /// Shows those solutions until `visit` breaks. Gives the least cost, after their number if it `counts`.
    pub fn solutions(
        &self,
        slack: u64,
        names: Option<&mut Names<'_, P::State>>,
        counts: bool,
        visit: &mut Visitor<'_, P::State>,
    ) -> Result<Report<(BigUint, u64)>, Error> {
        let control = &self.control.started();
        let search = Search { control, ..*self };
        if slack > 0 || names.is_some() {
            let SearchReport { verdict, stats, .. } = search.corridor(slack)?;
            let shown = |it: Corridor<_>| (it.cost(), it.show(names, counts, control, visit));
            return Ok(Report::new(concluded(verdict.map(shown))?, stats));
        }
        let SearchReport { verdict, stats, .. } = search.all_shortest()?;
        let shown = |all: ShortestPaths<_>| {
            let end = all
                .iter()
                .map(|states| visit(&states, all.cost()))
                .find(|it| *it != Ok(Continue(())));
            (all.cost(), end.transpose().map(|_| all.count()))
        };
        Ok(Report::new(concluded(verdict.map(shown))?, stats))
    }

    /// Solves by A* while the lower bound is at least half of the way, and then from both ends,
    /// each of which goes only half of the way.
    pub fn solve_guided(&self) -> Searched<Path<P::State>, P> {
        let reach = 2 * self.problem.lower_bound(&self.problem.start());
        let max_length = Some(self.max_length.map_or(reach, |most| most.min(reach)));
        let guided = Self { max_length, ..*self }.solve(Algorithm::Astar)?;
        match guided.verdict {
            Verdict::Stopped { limit: Limit::Length, .. } if max_length != self.max_length => {}
            Verdict::Stopped { limit: Limit::Memory, .. } => {}
            _ => return Ok(guided),
        }
        let mut report = self.solve(Algorithm::Bidirectional)?;
        if let (
            Verdict::Stopped { lower_bound, .. },
            Verdict::Stopped { lower_bound: proved, .. },
        ) = (&mut report.verdict, guided.verdict)
        {
            *lower_bound = proved.max(*lower_bound);
        }
        report.stats.add(&guided.stats);
        Ok(report)
    }

    /// A* with a lower bound that may be too high, so that nothing is proved.
    pub fn solve_roughly(&self) -> Searched<Path<P::State>, P> {
        self.replayed(|run| {
            run.informed = true;
            let found = astar::solve(run);
            run.lower_bound = 0;
            found
        })
    }

    /// It needs predecessors, and takes no length limit.
    pub fn hardest(&self, with_path: bool) -> Searched<Hardest<P::State>, P> {
        Self { max_length: None, ..*self }
            .run(|run| breadth::hardest(run, with_path).inspect_err(|_| run.lower_bound = 0))
    }

    /// A census that shows each hashed layer after the first.
    pub fn take_census(&self, each: EachLayer<'_, P::State>) -> Searched<Census<P::State>, P> {
        self.counted(|run, census| {
            let mut layers = Layers::from_start(run, false)?;
            breadth::census(run, &mut layers, census, each)
        })
    }

    /// The same, backwards from some goals, of which there is one at least.
    pub fn census_from(
        &self,
        goals: Vec<P::State>,
        each: EachLayer<'_, P::State>,
    ) -> Searched<Census<P::State>, P> {
        self.counted(|run, census| {
            *census = Census::new(vec![goals.len() as u64], goals[0].clone());
            let mut layers = breadth::from_goals(run, goals, false)?;
            breadth::census(run, &mut layers, census, each)
        })
    }

    /// Runs a method that adds each layer after the start to a census.
    fn counted(
        &self,
        method: impl FnOnce(&mut Run<'_, P>, &mut Census<P::State>) -> Result<(), Halt>,
    ) -> Searched<Census<P::State>, P> {
        let mut census = Census::new(vec![1], self.problem.start());
        let SearchReport { verdict, stats, visits } =
            self.run(|run| method(run, &mut census).map(Some))?;
        let verdict = match verdict {
            Verdict::Stopped { limit, lower_bound, .. } => {
                Verdict::Stopped { limit, lower_bound, best: Some(census) }
            }
            other => other.map(|()| census),
        };
        Ok(SearchReport { verdict, stats, visits })
    }

    fn replayed(
        &self,
        method: impl FnOnce(&mut Run<'_, P>) -> Found<P>,
    ) -> Searched<Path<P::State>, P> {
        self.run(|run| {
            let Some(states) = method(run)? else { return Ok(None) };
            let cost = run.replay(&states)?;
            // Each method proves a bound in moves or in cost, and a move costs at least 1.
            Ok(Some(Path { states, cost, optimal: cost == run.lower_bound }))
        })
    }

    /// Runs a method, which returns `None` only when it has exhausted the space.
    fn run<T>(
        &self,
        method: impl FnOnce(&mut Run<'_, P>) -> Result<Option<T>, Halt>,
    ) -> Searched<T, P> {
        let (control, began) = (self.control.started(), Instant::now());
        let mut run = Run::new(self.problem, &control);
        run.meter.set_stage("searching");
        (run.max_length, run.max_nodes, run.max_visits) =
            (self.max_length, self.max_nodes, self.max_visits);
        run.threads = self.threads.filter(|_| self.max_nodes == u64::MAX);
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
