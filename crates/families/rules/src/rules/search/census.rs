//! How many states lie at each distance from the start.

use std::sync::{Mutex, PoisonError};

use unriddle_engines::search::{Ranked, Search, ranked_census};
use unriddle_runtime::{Control, Halt, Limit, Report, Verdict};

use super::model::{Model, Needs, with_words};
use super::task::Task;
use crate::rules::compile::{LANES, Machine, Successors};
use crate::rules::puzzle::layout::State;

/// Two bits for each of so many ranks are 16 GiB.
const MOST_RANK_BITS: u32 = 36;
/// A hash table of one state for so many ranks is as large as the two bits for each.
const RANKS_PER_NODE: u64 = 64;
const FEWEST_NODES_FOR_RANKS: u64 = 1 << 16;
/// Each layer of a ranked census scans a little of its table, so thin layers do not repay it.
const FEWEST_NODES_PER_LAYER: u64 = 256;

/// The number of states at each depth, and a state at the last.
pub type Layers = (Vec<u64>, State);

impl Task<'_> {
    /// Hashes the states, until there prove to be enough of them to repay ranks.
    pub fn census(
        &self,
        max_length: Option<u64>,
        control: &Control,
    ) -> Result<Report<Layers>, Halt> {
        let bits = self.rules.puzzle.layout.bits();
        if bits > MOST_RANK_BITS || (1 << bits) / 3 > control.memory_available() {
            return self.hashed_census(max_length, u64::MAX, control);
        }
        let most_nodes = FEWEST_NODES_FOR_RANKS.max((1 << bits) / RANKS_PER_NODE);
        let trial = self.hashed_census(max_length, most_nodes, control)?;
        match &trial.verdict {
            Verdict::Stopped { limit: Limit::Time | Limit::Memory, lower_bound: depth, .. }
                if control.check().is_ok() =>
            {
                let mut report = match trial.stats.nodes / (*depth).max(1) {
                    ..FEWEST_NODES_PER_LAYER => {
                        self.hashed_census(max_length, u64::MAX, control)?
                    }
                    _ => self.ranked_census(max_length, control)?,
                };
                report.stats.seconds += trial.stats.seconds;
                Ok(report)
            }
            _ => Ok(trial),
        }
    }

    pub fn hashed_census(
        &self,
        max_length: Option<u64>,
        most_nodes: u64,
        control: &Control,
    ) -> Result<Report<Layers>, Halt> {
        with_words!(self, W => {
            let model = Model::<W>::new(self, Needs::Nothing, control)?;
            let search = Search::new(&model, control).max_length(max_length).max_nodes(most_nodes);
            let outcome = model.checked(search.census())?;
            let verdict = outcome.verdict.map(|census| (census.depths, model.trimmed(&census.farthest)));
            Ok(Report::new(verdict, outcome.stats))
        })
    }

    /// For a state of one word, which is its own rank.
    pub fn ranked_census(
        &self,
        max_length: Option<u64>,
        control: &Control,
    ) -> Result<Report<Layers>, Halt> {
        let space = Space { task: self, control, idle: Mutex::default() };
        let outcome = ranked_census(&space, max_length, control)?;
        let verdict = outcome.verdict.map(|census| (census.depths, vec![census.farthest]));
        Ok(Report::new(verdict, outcome.stats))
    }
}

type Worker<'a> = Box<(Machine<'a>, Successors, unriddle_runtime::Meter<'a>)>;

struct Space<'a> {
    task: &'a Task<'a>,
    control: &'a Control,
    idle: Mutex<Vec<Worker<'a>>>,
}

impl Ranked for Space<'_> {
    const LANES: usize = LANES;

    fn ranks(&self) -> u64 {
        1 << self.task.rules.puzzle.layout.bits()
    }

    fn start_rank(&self) -> u64 {
        self.task.rules.puzzle.start[0]
    }

    /// The census expands by lanes. Here a fault can only be told as a rank that is out of range.
    fn neighbours(&self, rank: u64, out: &mut Vec<u64>) {
        if self.neighbours_of_all(&[rank], out).is_err() {
            out.push(u64::MAX);
        }
    }

    fn neighbours_of_all(&self, ranks: &[u64], out: &mut Vec<u64>) -> Result<(), Halt> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let worker = idle().pop();
        let mut worker = worker.unwrap_or_else(|| {
            Box::new((self.task.program.machine(), Successors::default(), self.control.meter()))
        });
        let (machine, successors, meter) = &mut *worker;
        machine
            .expand(ranks, false, successors, meter)
            .map_err(|stop| self.task.rules.halt(stop))?;
        out.extend_from_slice(&successors.states);
        idle().push(worker);
        Ok(())
    }
}
