//! A space as a problem for the search engine.

use std::cell::Cell;
use std::hash::Hash;
use std::marker::PhantomData;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};

use unriddle_engines::search::{Direction, Problem, Ranking, Search, SearchReport};
use unriddle_runtime::{Error, Fault, Halt, Report, Verdict};

use super::space::{Successors, Worker};
use super::{Searcher, UNREACHABLE};
use crate::layout::State;

/// A thread charges the budget once it owes this much.
const MOST_OWED: u64 = 1 << 12;

/// A type that holds the words of a state, and zeros after them.
pub trait Words: Clone + Eq + Hash + Send + Sync + 'static {
    /// The words of every state that takes this type, or 0 if that varies.
    const EXACT: usize;

    fn of(words: &[u64]) -> Self;
    fn words(&self) -> &[u64];

    #[inline]
    fn heap_bytes(&self) -> usize {
        0
    }
}

impl<const W: usize> Words for [u64; W] {
    const EXACT: usize = if W <= 2 { W } else { 0 };

    #[inline]
    fn of(words: &[u64]) -> Self {
        std::array::from_fn(|at| words.get(at).copied().unwrap_or(0))
    }

    #[inline]
    fn words(&self) -> &[u64] {
        self
    }
}

impl Words for Box<[u64]> {
    const EXACT: usize = 0;

    fn of(words: &[u64]) -> Self {
        words.into()
    }

    fn words(&self) -> &[u64] {
        self
    }

    /// An allocator adds a header, and rounds up.
    fn heap_bytes(&self) -> usize {
        8 * self.len() + 16
    }
}

/// Runs `$body` with `$state` as a type that holds so many words. There are few of them, since each
/// is a copy of the engine.
#[macro_export]
macro_rules! with_state_type {
    ($words:expr, $state:ident => $body:expr) => {
        $crate::with_state_type!($words, $state => $body,
            1 => [u64; 1], 2 => [u64; 2], 3 | 4 => [u64; 4], _ => Box<[u64]>)
    };
    ($words:expr, $state:ident => $body:expr, $($needed:pat => $type:ty),*) => {
        match $words {
            $($needed => {
                type $state = $type;
                $body
            })*
        }
    };
}

pub struct Model<'a, S> {
    searcher: Searcher<'a>,
    words: usize,
    /// Depth-first methods ask about one state at a time, and a space may be fast only on many. So
    /// for them, successors are tested as they are made, and each goal sets its [`mark`] here.
    goal_marks: AtomicU64,
    /// A thread takes one for the length of a call.
    desks: Vec<Desk<'a>>,
    /// From a call that could not return it. The next expansion does, or else `checked`.
    halt: OnceLock<Halt>,
    /// Those that were returned. The engine keeps only the words of a fault, and not its place.
    faults: Mutex<Vec<Fault>>,
    state: PhantomData<S>,
}

/// Depth-first threads make a call for each state, so they must not meet at a lock or a cache line.
#[derive(Default)]
#[repr(align(128))]
struct Desk<'a>(Mutex<Option<Tools<'a>>>);

thread_local!(static USUAL_DESK: Cell<usize> = const { Cell::new(0) });

struct Tools<'a> {
    worker: Box<dyn Worker + 'a>,
    input: Vec<u64>,
    output: Successors,
    owed: u64,
}

/// One of 64 bits, by a hash of the state.
#[inline]
fn mark(words: &[u64]) -> u64 {
    1 << (words.iter().fold(0u64, |hash, word| (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15))
        >> 58)
}

impl<'a, S: Words> Model<'a, S> {
    pub fn new(searcher: Searcher<'a>) -> Self {
        Self {
            searcher,
            words: searcher.space.start().len(),
            goal_marks: u64::MAX.into(),
            desks: Vec::from_iter(
                (0..2 * searcher.control.thread_count()).map(|_| Desk::default()),
            ),
            halt: OnceLock::new(),
            faults: Mutex::default(),
            state: PhantomData,
        }
    }

    pub(super) fn going_deep(self, is_depth_first: bool) -> Self {
        Self { goal_marks: if is_depth_first { 0 } else { u64::MAX }.into(), ..self }
    }

    pub(super) fn search(&self) -> Search<'_, Self> {
        Search::new(self, self.searcher.control).max_length(self.searcher.max_length).parallel()
    }

    #[inline]
    fn words(&self) -> usize {
        if S::EXACT > 0 { S::EXACT } else { self.words }
    }

    pub fn trimmed(&self, state: &S) -> State {
        state.words()[..self.words()].to_vec()
    }

    /// What the engine found, unless the space had a fault on the way.
    pub fn checked<T>(&self, found: Result<T, Error>) -> Result<T, Halt> {
        self.halt.get().cloned().map_or(Ok(()), Err)?;
        found.map_err(|error| {
            let mut faults = self.faults.lock().unwrap_or_else(PoisonError::into_inner);
            let fault = faults.drain(..).find(|it| Error::from(it.clone()) == error);
            fault.map_or(Halt::Error(error), Halt::Fault)
        })
    }

    pub(super) fn reported<T>(
        &self,
        found: Result<SearchReport<T, S>, Error>,
    ) -> Result<Report<T>, Halt> {
        let SearchReport { mut verdict, stats, .. } = self.checked(found)?;
        if let Verdict::Impossible { reason } = &mut verdict {
            *reason = UNREACHABLE.into();
        }
        Ok(Report::new(verdict, stats))
    }

    fn noted<T: Default>(&self, result: Result<T, Halt>) -> T {
        result.map_err(|halt| self.halt.set(halt)).unwrap_or_default()
    }

    /// Runs `job` with the words of these states as its input.
    #[inline]
    fn working<T>(
        &self,
        states: &[S],
        job: impl FnOnce(&mut Tools<'a>) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        self.halt.get().cloned().map_or(Ok(()), Err)?;
        let (usual, mut spare) = (USUAL_DESK.get(), None);
        let mut desk = (usual..self.desks.len())
            .chain(0..usual)
            .find_map(|at| self.desks.get(at)?.0.try_lock().ok().inspect(|_| USUAL_DESK.set(at)));
        let tools = desk.as_deref_mut().unwrap_or(&mut spare).get_or_insert_with(|| {
            let worker = self.searcher.space.worker(self.searcher.control);
            Tools { worker, input: Vec::new(), output: Successors::default(), owed: 0 }
        });
        tools.input.clear();
        states.iter().for_each(|it| tools.input.extend_from_slice(&it.words()[..self.words()]));
        job(tools).inspect_err(|halt| {
            if let Halt::Fault(fault) = halt {
                self.faults.lock().unwrap_or_else(PoisonError::into_inner).push(fault.clone());
            }
        })
    }

    #[inline]
    fn pay(&self, owed: &mut u64, states: &[u64]) -> Result<(), Halt> {
        if *owed < MOST_OWED {
            Ok(())
        } else {
            Ok(self
                .searcher
                .budget
                .spend(std::mem::take(owed), states.get(..self.words()).unwrap_or_default())?)
        }
    }

    /// Only a call that can fail may find the budget spent.
    #[inline]
    fn moves(
        &self,
        states: &[S],
        (direction, can_fail): (Direction, bool),
        mut visit: impl FnMut(usize, S, u64),
    ) -> Result<(), Halt> {
        self.working(states, |Tools { worker, input, output, owed }| {
            *owed += worker.step(input, direction, output)?;
            if can_fail {
                self.pay(owed, input)?;
            }
            if self.goal_marks.load(Relaxed) != u64::MAX {
                for goal in worker.goals(&output.states)? {
                    let goal = &output.states[goal * self.words()..][..self.words()];
                    self.goal_marks.fetch_or(mark(goal), Relaxed);
                }
            }
            let moves =
                output.states.chunks_exact(self.words()).zip(&output.parents).zip(&output.costs);
            moves.for_each(|((next, &parent), &cost)| visit(parent as usize, S::of(next), cost));
            Ok(())
        })
    }
}

impl<S: Words> Problem for Model<'_, S> {
    type State = S;

    const LANES: usize = 64;

    fn start(&self) -> S {
        S::of(self.searcher.space.start())
    }

    fn successors(&self, state: &S, mut visit: impl FnMut(S, u64)) {
        let visit = |_, next, cost| visit(next, cost);
        self.noted(self.moves(std::slice::from_ref(state), (Direction::Forward, false), visit));
    }

    #[inline]
    fn successors_of_all(
        &self,
        states: &[S],
        visit: impl FnMut(usize, S, u64),
    ) -> Result<(), Halt> {
        self.moves(states, (Direction::Forward, true), visit)
    }

    fn predecessors(&self, state: &S, mut visit: impl FnMut(S, u64)) -> bool {
        let (are_known, visit) =
            (self.searcher.space.has_predecessors(), |_, it, cost| visit(it, cost));
        if are_known {
            self.noted(self.moves(
                std::slice::from_ref(state),
                (Direction::Backward, false),
                visit,
            ));
        }
        are_known
    }

    fn predecessors_of_all(
        &self,
        states: &[S],
        visit: impl FnMut(usize, S, u64),
    ) -> Result<bool, Halt> {
        let are_known = self.searcher.space.has_predecessors();
        if are_known {
            self.moves(states, (Direction::Backward, true), visit)?;
        }
        Ok(are_known)
    }

    fn is_goal(&self, state: &S) -> bool {
        let words = &state.words()[..self.words()];
        let may_be = self.goal_marks.load(Relaxed) & mark(words) != 0
            || words == self.searcher.space.start();
        may_be && !self.noted(self.goals_among(std::slice::from_ref(state))).is_empty()
    }

    fn goals_among(&self, states: &[S]) -> Result<Vec<usize>, Halt> {
        self.working(states, |tools| tools.worker.goals(&tools.input))
    }

    fn goals(&self) -> Option<Vec<S>> {
        Some(self.searcher.space.goals()?.iter().map(|goal| S::of(goal)).collect())
    }

    fn lower_bound(&self, state: &S) -> u64 {
        let (states, mut bound) = (std::slice::from_ref(state), [0]);
        self.noted(self.working(states, |tools| tools.worker.bounds(&tools.input, &mut bound)));
        bound[0]
    }

    fn lower_bounds(&self, states: &[S], out: &mut Vec<u64>) -> Result<(), Halt> {
        let first = out.len();
        out.resize(first + states.len(), 0);
        self.working(states, |tools| tools.worker.bounds(&tools.input, &mut out[first..]))
    }

    fn is_reversible(&self) -> bool {
        self.searcher.space.is_reversible()
    }

    fn has_free_moves(&self) -> bool {
        self.searcher.space.has_free_moves()
    }

    #[inline]
    fn heap_bytes(&self, state: &S) -> usize {
        state.heap_bytes()
    }

    fn ranking(&self) -> Option<&dyn Ranking<S>> {
        self.searcher.space.ranks().map(|_| self as _)
    }
}

impl<S: Words> Ranking<S> for Model<'_, S> {
    fn ranks(&self) -> u64 {
        self.searcher.space.ranks().unwrap_or(0)
    }

    fn rank(&self, state: &S) -> u64 {
        self.searcher.space.rank(&state.words()[..self.words()])
    }

    fn state(&self, rank: u64) -> S {
        let mut state = smallvec::SmallVec::<[u64; 4]>::from_elem(0, self.words());
        self.searcher.space.unrank(rank, &mut state);
        S::of(&state)
    }

    fn neighbours(
        &self,
        ranks: &[u64],
        direction: Direction,
        out: &mut Vec<u64>,
    ) -> Result<(), Halt> {
        self.working(&[], |Tools { worker, output, owed, .. }| {
            *owed += worker.neighbours(ranks, direction, output, out)?;
            self.pay(owed, &[])
        })
    }
}
