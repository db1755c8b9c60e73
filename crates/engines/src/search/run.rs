//! What the methods share while they run: limits, counts, checked moves and the recorded tree.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::RefUnwindSafe;
use std::slice::Chunks;

use unriddle_runtime::{Control, Error, Halt, Limit, Meter};

use super::astar::Open;
use super::breadth::{Layers, Piece, Sought};
use super::narrow::Narrow;
use super::problem::Direction;
use super::{Problem, Visit};
use crate::deepen::{Deepening, Step};
use crate::states::{Ledger, Store};

/// Enough nodes that their successors' cache misses overlap.
pub(super) const BATCH: usize = 32;
/// Small searches gain nothing from batches, and are the ones checked against textbooks.
const NODES_BEFORE_BATCHES: u64 = 4096;
/// A problem may need as long as so many nodes take to work out its goals and predecessors.
const NODES_BEFORE_GOING_BACK: u64 = 1 << 18;
const FREE_MOVE: &str = "a move costs 0, but every move must cost at least 1";

/// The states from the start to a goal, or `None` when the space is exhausted.
pub(super) type Found<P> = Result<Option<Vec<<P as Problem>::State>>, Halt>;

/// A generated node. Its state's heap bytes stay on the ledger until [`Run::discard`].
pub(super) struct Child<S> {
    pub state: S,
    pub parent: usize,
    /// The cost of the one move.
    pub cost: u64,
    /// Set by the store.
    pub hash: u64,
}

/// The cheapest way that is known to each state. The start has id 0.
pub(super) struct Tree<P: Problem> {
    pub store: Store<P::State>,
    pub parents: Vec<u32>,
    pub costs: Narrow,
    /// Where the search ended.
    pub goal: usize,
}

/// Some states that A* expands together, and those of their successors that it may want.
#[repr(align(128))]
pub(super) struct Brood<S> {
    /// Each with the cost at which it was queued.
    pub parents: Vec<(usize, u64)>,
    pub states: Vec<S>,
    /// Their costs are counted from the start.
    pub children: Vec<Child<S>>,
    /// One for each child.
    pub bounds: Vec<u64>,
    /// A parent that is a goal, and so was not expanded. It is the cheapest such.
    pub goal: Option<usize>,
}

/// The successors that are of use. Others may be left out.
pub(super) struct Wanted<'a, S> {
    pub outside: Option<&'a Store<S>>,
    pub within: Option<&'a Store<S>>,
}

impl<S: Clone + Eq + Hash> Wanted<'_, S> {
    /// Hashes the children, and starts to load what they will be compared with.
    #[inline]
    pub fn prepare(&self, children: &mut [Child<S>]) {
        if let Some(store) = self.within.or(self.outside) {
            store.prepare(children);
            store.prefetch_matches(children, |_| ());
        }
    }

    #[inline]
    pub fn has(&self, Child { state, hash, .. }: &Child<S>) -> bool {
        self.within.is_none_or(|store| store.find(state, *hash).is_some())
            && self.outside.is_none_or(|store| store.find(state, *hash).is_none())
    }
}

pub(super) type Work<'a, S> = dyn Fn(&[S]) -> Result<(), Halt> + Sync + 'a;

/// Stands for the knowledge that a problem is `Sync`, which the methods cannot ask for.
pub(super) trait Threads<P>: Debug + Sync + RefUnwindSafe {
    /// As [`Run::expand_some`], but into [`Run::parts`], and it expands none where one thread would be
    /// as quick.
    fn expand(
        &self,
        run: &mut Run<'_, P>,
        direction: Direction,
        states: &[P::State],
        wanted: &Wanted<'_, P::State>,
    ) -> usize
    where
        P: Problem;

    /// Empties [`Run::parts`] into the layers. The parents are counted from the id `first`.
    fn store(
        &self,
        run: &mut Run<'_, P>,
        layers: &mut Layers<P>,
        first: usize,
    ) -> Result<(), Limit>
    where
        P: Problem;

    /// Does some work on each run of states.
    fn each_run(
        &self,
        control: &Control,
        runs: Chunks<'_, P::State>,
        work: &Work<'_, P::State>,
    ) -> Result<(), Halt>
    where
        P: Problem;

    /// The sought states of all the pieces, in order.
    fn seek(
        &self,
        run: &Run<'_, P>,
        sought: &Sought<'_, P>,
        pieces: &[Piece<'_, P::State>],
    ) -> Result<Vec<P::State>, Halt>
    where
        P: Problem;

    /// Finds the children of each brood, for A*.
    fn breed(
        &self,
        run: &mut Run<'_, P>,
        tree: &Tree<P>,
        broods: &mut [Brood<P::State>],
    ) -> Result<(), Halt>
    where
        P: Problem;

    /// Stores and queues those children.
    fn open(
        &self,
        run: &mut Run<'_, P>,
        open: &mut Open<P>,
        broods: &mut [Brood<P::State>],
    ) -> Result<(), Limit>
    where
        P: Problem;

    /// A round of IDA*, which gives the steps of its first solution.
    fn deepen(
        &self,
        run: &mut Run<'_, P>,
        deepening: &mut Deepening<'_>,
    ) -> Result<Option<Vec<Step>>, Halt>
    where
        P: Problem;
}

/// Those of threads lie side by side, and must not share cache lines.
#[repr(align(128))]
pub(super) struct Run<'a, P: Problem> {
    pub problem: &'a P,
    pub control: &'a Control,
    pub threads: Option<&'a dyn Threads<P>>,
    /// The threads' lists, which are kept since fresh pages are slow.
    pub parts: Vec<Vec<Child<P::State>>>,
    pub meter: Meter<'a>,
    pub ledger: Ledger<'a>,
    pub max_length: Option<u64>,
    /// Whether the method uses the problem's lower bound.
    pub informed: bool,
    pub nodes: u64,
    pub expanded: u64,
    /// What is proved so far.
    pub lower_bound: u64,
    pub visits: Vec<Visit<P::State>>,
    pub max_nodes: u64,
    pub max_visits: usize,
    /// From the method's own number for a node to its latest visit.
    visit_of: BTreeMap<usize, usize>,
}

impl<'a, P: Problem> Run<'a, P> {
    /// A run with no limits but the control's, which reports no progress.
    pub fn new(problem: &'a P, control: &'a Control) -> Self {
        Self {
            problem,
            control,
            threads: None,
            parts: Vec::new(),
            meter: control.meter(),
            ledger: Ledger::new(control),
            max_length: None,
            informed: false,
            nodes: 0,
            expanded: 0,
            lower_bound: 0,
            visits: Vec::new(),
            max_nodes: u64::MAX,
            max_visits: 0,
            visit_of: BTreeMap::new(),
        }
    }

    #[inline]
    pub fn too_long(&self, length: u64) -> bool {
        self.max_length.is_some_and(|most| length > most)
    }

    #[inline]
    pub fn estimate(&self, state: &P::State) -> u64 {
        if self.informed { self.problem.lower_bound(state) } else { 0 }
    }

    /// The moves from a state, on average so far.
    pub fn branching(&self) -> u64 {
        self.nodes / self.expanded.max(1) + 1
    }

    pub fn is_large(&self) -> bool {
        self.nodes >= NODES_BEFORE_GOING_BACK
    }

    pub fn has_predecessors(&self) -> bool {
        self.problem.predecessors(&self.problem.start(), |_, _| ())
    }

    /// How many nodes to expand before their successors are stored.
    #[inline]
    pub fn batch_size(&self) -> usize {
        if self.nodes < NODES_BEFORE_BATCHES || self.recording() { 1 } else { BATCH.max(P::LANES) }
    }

    /// Puts a state's heap bytes on the ledger.
    pub fn keep(&mut self, state: P::State) -> Result<P::State, Limit> {
        self.ledger.hold(self.problem.heap_bytes(&state))?;
        Ok(state)
    }

    #[inline]
    pub fn discard(&mut self, state: P::State) {
        self.ledger.release(self.problem.heap_bytes(&state));
    }

    /// Appends the successors of `state`, which the method knows as `parent`.
    #[inline]
    pub fn expand(
        &mut self,
        state: &P::State,
        parent: usize,
        out: &mut Vec<Child<P::State>>,
    ) -> Result<(), Halt> {
        self.generate(Direction::Forward, std::slice::from_ref(state), |_| parent, out)
    }

    /// Appends the neighbours of all of `states`, which the method knows as `id_of` their places.
    #[inline]
    pub fn expand_all(
        &mut self,
        direction: Direction,
        states: &[P::State],
        id_of: impl Fn(usize) -> usize,
        out: &mut Vec<Child<P::State>>,
    ) -> Result<(), Halt> {
        let mut groups = states.chunks(P::LANES).zip((0..).step_by(P::LANES));
        groups.try_for_each(|(states, first)| {
            self.generate(direction, states, |at| id_of(first + at), out)
        })
    }

    /// Expands the first few of `states`, and gives their number. The children have their hashes,
    /// and the places of their parents. They are left in `out`, or by threads in [`Self::parts`].
    #[inline]
    pub fn expand_some(
        &mut self,
        direction: Direction,
        states: &[P::State],
        wanted: Wanted<'_, P::State>,
        out: &mut Vec<Child<P::State>>,
    ) -> Result<usize, Halt> {
        let (batch, before) = (self.batch_size(), self.nodes);
        if let Some(threads) = self.threads.filter(|_| batch > 1 && states.len() > 2 * batch)
            && let taken @ 1.. = threads.expand(self, direction, states, &wanted)
        {
            self.meter.tick(self.nodes - before)?;
            return Ok(taken);
        }
        let states = &states[..batch.min(states.len())];
        self.expand_all(direction, states, |place| place, out)?;
        wanted.prepare(out);
        Ok(states.len())
    }

    /// Only a problem with lanes may be given more than one state.
    #[inline]
    fn generate(
        &mut self,
        direction: Direction,
        states: &[P::State],
        id_of: impl Fn(usize) -> usize,
        out: &mut Vec<Child<P::State>>,
    ) -> Result<(), Halt> {
        if self.nodes >= self.max_nodes {
            return Err(Limit::Time.into());
        }
        let (problem, ledger, before) = (self.problem, &mut self.ledger, out.len());
        let (mut free_move, mut full) = (false, false);
        let mut visit = |place: usize, state: P::State, cost: u64| {
            let parent = id_of(place);
            free_move |= cost == 0;
            full = full
                || ledger.hold(problem.heap_bytes(&state)).is_err()
                || ledger.push(out, Child { state, parent, cost, hash: 0 }).is_err();
        };
        if direction == Direction::Backward {
            if !problem.predecessors_of_all(states, visit)? {
                return Err(no_predecessors());
            }
        } else if P::LANES > 1 {
            problem.successors_of_all(states, visit)?;
        } else {
            problem.successors(&states[0], |next, cost| visit(0, next, cost));
        }
        if free_move && !problem.has_free_moves() {
            return Err(invalid(FREE_MOVE));
        }
        if full {
            return Err(Limit::Memory.into());
        }
        let generated = (out.len() - before) as u64;
        self.nodes += generated;
        self.expanded += states.len() as u64;
        Ok(self.meter.tick(generated.max(1))?)
    }

    #[inline]
    pub fn recording(&self) -> bool {
        self.visits.len() < self.max_visits
    }

    /// Records a visit to the node that the method knows as `id`. A root is its own parent.
    #[inline]
    pub fn visit(&mut self, state: &P::State, id: usize, parent: usize) -> Result<(), Halt> {
        if self.recording() { self.record(Direction::Forward, state, id, parent) } else { Ok(()) }
    }

    #[cold]
    pub fn record(
        &mut self,
        direction: Direction,
        state: &P::State,
        id: usize,
        parent: usize,
    ) -> Result<(), Halt> {
        let parent = self.visit_of.get(&parent).copied().filter(|_| parent != id);
        let cost = match parent.map(|parent| &self.visits[parent]) {
            None => 0,
            Some(above) => above.cost.saturating_add(match direction {
                Direction::Forward => self.cheapest_move(&above.state, state)?,
                Direction::Backward => self.cheapest_move(state, &above.state)?,
            }),
        };
        if self.visit_of.insert(id, self.visits.len()).is_none() {
            // An entry, in a tree node that may be half empty.
            self.ledger.hold(4 * size_of::<usize>())?;
        }
        let (lower_bound, state) = (self.estimate(state), self.keep(state.clone())?);
        self.ledger.push(&mut self.visits, Visit { state, parent, cost, lower_bound })?;
        Ok(self.meter.tick(1)?)
    }

    fn cheapest_move(&self, from: &P::State, to: &P::State) -> Result<u64, Halt> {
        let mut least = None;
        self.problem.successors_of_all(std::slice::from_ref(from), |_, next, cost| {
            if next == *to && least.is_none_or(|least| cost < least) {
                least = Some(cost);
            }
        })?;
        match least {
            Some(0) if !self.problem.has_free_moves() => Err(invalid(FREE_MOVE)),
            Some(cost) => Ok(cost),
            None => Err(failed("the search used a move that `successors` does not give")),
        }
    }

    /// Checks a solution against the problem alone, and returns its cost.
    pub fn replay(&mut self, states: &[P::State]) -> Result<u64, Halt> {
        let ends_well = states.last().is_some_and(|last| self.problem.is_goal(last));
        if !ends_well || states[0] != self.problem.start() {
            return Err(failed("the solution does not lead from the start to a goal"));
        }
        let mut cost = 0;
        for pair in states.windows(2) {
            cost = add_cost(cost, self.cheapest_move(&pair[0], &pair[1])?)?;
            self.meter.tick(1)?;
        }
        if cost < self.lower_bound {
            return Err(invalid(&format!(
                "the lower bound overestimates: it claims {}, but a solution costs {cost}",
                self.lower_bound
            )));
        }
        Ok(cost)
    }
}

#[inline]
pub(super) fn add_cost(total: u64, cost: u64) -> Result<u64, Halt> {
    total.checked_add(cost).ok_or_else(|| invalid("the cost of a path does not fit in 64 bits"))
}

pub(super) fn no_predecessors() -> Halt {
    invalid("bidirectional search needs a problem that is reversible or gives its predecessors")
}

#[cold]
pub(super) fn invalid(message: &str) -> Halt {
    Error::Invalid(message.into()).into()
}

#[cold]
pub(super) fn failed(message: &str) -> Halt {
    Error::Failed(message.into()).into()
}
