//! Answering one board: what is known so far, and the verdict that follows from it.

use std::ops::ControlFlow;
use std::sync::Arc;

use num_bigint::BigUint;
use unriddle_engines::tables::Library;
use unriddle_runtime::platform::Instant;
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Control, Error, Fault, Halt, Limit, Stats, TableCache, Verdict};
use unriddle_task::Workshop;

use super::bounds::Bound;
use super::fast::solve_fast;
use super::labels::Labels;
use super::moves::tiles_moved;
use super::multi_tile::Plan;
use super::patterns::{self, Frame, Tier};
use super::trace::Trace;
use super::{Board, Heuristic, Metric, Report, Settings, Solution};

/// A quick solution has about four steps for each of Manhattan distance. A random 200x200 board
/// is within this.
const MOST_FAST_DISTANCE: u64 = 6_000_000;
/// The same, for a search that has been told to stop, and so may only take a moment more.
const MOST_FALLBACK_DISTANCE: u64 = 1_000_000;

/// Answers questions about sliding puzzles, and keeps its tables loaded between them.
///
/// Every call fails with [`Error::Invalid`] if the goal has
/// another shape than the board, or the settings contradict each other.
#[derive(Debug)]
pub struct Slide {
    #[doc(hidden)]
    pub library: patterns::Library,
    #[doc(hidden)]
    pub multi_tile: Library<(Frame, bool), Plan>,
    pub(super) workshop: Workshop,
}

impl Slide {
    #[doc(hidden)]
    pub fn new(cache: Arc<TableCache>) -> Self {
        let library = Library::new(Arc::clone(&cache), Tier::all);
        let workshop = Workshop::new(Arc::clone(&cache));
        Self { library, multi_tile: Library::new(cache, Plan::all), workshop }
    }
}

pub struct Attempt<'a> {
    pub slide: &'a Slide,
    pub board: &'a Board,
    pub goal: Board,
    pub settings: &'a Settings,
    pub control: &'a Control,
    /// Whether identical tiles give more goals than that one.
    pub has_choice: bool,
    pub boards_to_come: u64,
    pub trace: Option<Trace>,
    /// The bound that guided the last search, if one did.
    pub heuristic: Option<Heuristic>,
    pub lower_bound: u64,
    pub best: Option<Vec<u32>>,
    pub stats: Stats,
}

impl<'a> Attempt<'a> {
    pub fn new(
        slide: &'a Slide,
        board: &'a Board,
        settings: &'a Settings,
        control: &'a Control,
    ) -> Result<Self, Fault> {
        let invalid = |cause| Err(Fault::malformed(cause).in_option("heuristic"));
        if settings.fast && (settings.algorithm.is_some() || settings.heuristic.is_some()) {
            let other = if settings.algorithm.is_some() { "algorithm" } else { "heuristic" };
            return Err(Fault::conflict("fast", other));
        }
        if settings.heuristic == Some(Heuristic::Patterns)
            && board.shape.cells() > patterns::MOST_CELLS
        {
            return invalid("pattern tables are for boards of up to 64 cells");
        }
        let has_choice = settings.shown().leave_a_choice(board.shape);
        if has_choice
            && matches!(settings.heuristic, Some(Heuristic::LinearConflict | Heuristic::Patterns))
        {
            return invalid("with identical tiles, the heuristic is misplaced or manhattan");
        }
        Ok(Self {
            goal: settings.goal_for(board)?,
            has_choice,
            slide,
            board,
            settings,
            control,
            boards_to_come: 0,
            trace: None,
            heuristic: None,
            lower_bound: 0,
            best: None,
            stats: Stats::default(),
        })
    }

    pub fn solve(&mut self) -> Result<Report<Solution>, Halt> {
        let work = |it: &mut Self| if it.settings.fast { it.solve_quickly() } else { it.search() };
        let ended = self.conclude(work)?.verdict;
        if let Verdict::Stopped { limit, .. } = ended
            && limit != Limit::Length
            && !(self.settings.fast && self.best.is_some())
            && self.distance() <= MOST_FALLBACK_DISTANCE
        {
            // Without the memory even for this, the bound alone is the answer.
            let _ = self.try_fast(&self.control.overtime());
        }
        let short_enough = |moves: &Vec<u32>| moves.len() as u64 <= self.max_length();
        let best =
            self.best.clone().filter(short_enough).map(|moves| self.checked(moves)).transpose()?;
        let verdict = match (ended, best) {
            (Verdict::Impossible { reason }, _) => Verdict::Impossible { reason },
            (Verdict::Solved(()), Some(best)) => Verdict::Solved(best),
            (_, Some(best)) if best.optimal => Verdict::Solved(best),
            (Verdict::Solved(()), None) => self.stopped(Limit::Length, None),
            (Verdict::Stopped { limit, .. }, best) => self.stopped(limit, best),
        };
        Ok(Report::new(verdict, self.stats.clone()))
    }

    /// The number of shortest solutions, and their length.
    pub fn count(&mut self) -> Result<Report<(BigUint, u64)>, Halt> {
        self.conclude(|attempt| Ok((attempt.shortest(None)?, attempt.lower_bound)))
    }

    pub fn list(
        &mut self,
        each: &mut dyn FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<Report<u64>, Halt> {
        let goal = self.goal.clone();
        let referee = self.settings.referee(self.board, &goal);
        let (mut fault, mut sent, mut least) = (Ok(()), 0, None);
        let send = &mut |moves: Vec<u32>| {
            (fault, sent) = (referee.replay(&moves), sent + 1);
            let least = *least.get_or_insert(moves.len() as u64);
            if fault.is_ok() { each(Solution::new(moves, least)) } else { ControlFlow::Break(()) }
        };
        let report = self.conclude(|attempt| attempt.shortest(Some(send)))?;
        fault.map_err(unsound)?;
        Ok(report.map(|_| sent))
    }

    /// Runs `work` if the board is solvable, and turns a limit into a verdict.
    fn conclude<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<Report<T>, Halt> {
        let check = self.settings.solvability(self.board, &self.goal);
        if !check.solvable {
            return Ok(Report::new(Verdict::Impossible { reason: check.reason }, Stats::default()));
        }
        let (metric, labels) = (self.settings.metric, self.settings.shown());
        self.lower_bound = self.plain_bound(metric, Heuristic::LinearConflict, labels);
        let within_reach = self.lower_bound <= self.max_length();
        let verdict = match if within_reach { work(self) } else { Err(Limit::Length.into()) } {
            Err(Halt::Limit(limit)) => self.stopped(limit, None),
            ended => Verdict::Solved(ended?),
        };
        Ok(Report::new(verdict, self.stats.clone()))
    }

    fn stopped<T>(&self, limit: Limit, best: Option<T>) -> Verdict<T> {
        Verdict::Stopped { limit, lower_bound: self.lower_bound, best }
    }

    pub fn max_length(&self) -> u64 {
        self.settings.max_length.unwrap_or(u64::MAX)
    }

    fn plain_bound(&self, metric: Metric, heuristic: Heuristic, labels: Labels<'_>) -> u64 {
        let bound = Bound::plain(&self.goal, metric, heuristic, labels);
        bound.of(&bound.state::<Box<[u32]>>(self.board, &self.goal))
    }

    /// The steps from the tiles to the homes that a quick solution takes them to.
    fn distance(&self) -> u64 {
        self.plain_bound(Metric::Stm, Heuristic::Manhattan, Labels::default())
    }

    fn checked(&self, moves: Vec<u32>) -> Result<Solution, Error> {
        self.settings.referee(self.board, &self.goal).replay(&moves).map_err(unsound)?;
        if (moves.len() as u64) < self.lower_bound {
            return Err(unsound("it is shorter than its lower bound".into()));
        }
        Ok(Solution::new(moves, self.lower_bound))
    }

    pub fn offer(&mut self, moves: Vec<u32>) {
        if self.best.as_ref().is_none_or(|best| moves.len() < best.len()) {
            self.best = Some(moves);
        }
    }

    pub fn try_fast(&mut self, control: &Control) -> Result<(), Limit> {
        let start = Instant::now();
        let path = solve_fast(self.board, &self.goal, self.settings.metric, control)?;
        self.offer(tiles_moved(self.board, &path, self.settings.metric));
        self.stats.seconds += start.elapsed().as_secs_f64();
        Ok(())
    }

    fn solve_quickly(&mut self) -> Result<(), Halt> {
        let distance = self.distance();
        if distance > MOST_FAST_DISTANCE {
            let (distance, most) = (grouped(distance), grouped(MOST_FAST_DISTANCE));
            let message = format!(
                "the tiles are {distance} steps from home in all, and it handles {most} at most"
            );
            return Err(Fault::too_large(message).in_option("fast").into());
        }
        self.try_fast(self.control)?;
        // Only the exact search can meet a tighter bound, or prove that nothing does.
        let too_long = self.best.as_ref().is_some_and(|best| best.len() as u64 > self.max_length());
        if too_long { self.search() } else { Ok(()) }
    }
}

fn unsound(fault: String) -> Error {
    Error::Failed(format!("a solution failed its replay ({fault}); this is a fault in unriddle"))
}
