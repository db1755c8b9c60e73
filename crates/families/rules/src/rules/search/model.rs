//! A compiled puzzle as a problem for the search engine, or a game for the game engine.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};

use unriddle_engines::game::{self, Outcome};
use unriddle_engines::search::{Direction, Problem, Ranking, Search, SearchReport};
use unriddle_runtime::{Control, Error, Fault, Halt, Meter, Report, Verdict};

use super::graph::Graph;
use super::task::{Task, unreachable};
use crate::rules::compile::{LANES, Machine, Stop, Successors};
use crate::rules::puzzle::layout::State;

/// Two bits for each of so many ranks are 16 GiB.
const MOST_RANK_BITS: u32 = 36;

/// Runs `$body` with `$words` as a constant that holds any state of the task. There are few of
/// them, since each is a copy of the engine.
macro_rules! with_words {
    ($task:expr, $words:ident => $body:expr) => {
        with_words!($task, $words => $body, 1 => 1, 2 => 2, 3 | 4 => 4)
    };
    ($task:expr, $words:ident => $body:expr, $($needed:pat => $size:literal),*) => {
        match $task.words() {
            $($needed => {
                const $words: usize = $size;
                $body
            })*
            _ => {
                const $words: usize = $crate::rules::puzzle::layout::MOST_WORDS;
                $body
            }
        }
    };
}
pub(super) use with_words;

/// What the search will ask of the model beyond its moves and its goal.
#[derive(Clone, Copy)]
pub enum Needs<'a> {
    Nothing,
    Bound,
    /// The list of goals, if it can be derived.
    Goals,
    /// The goals and predecessors that this graph has.
    Listed(&'a Graph),
}

pub struct Model<'a, const W: usize> {
    task: &'a Task<'a>,
    needs: Needs<'a>,
    control: &'a Control,
    /// Depth-first methods ask about one state at a time, and the machine is only fast on many. So
    /// for them, successors are tested as they are made, and each goal sets its [`mark`] here.
    pub goal_marks: AtomicU64,
    /// A thread takes one for the length of a call.
    desks: Vec<Desk<'a>>,
    /// From a call that could not return it. The next expansion does, or else `checked`.
    halt: OnceLock<Halt>,
    /// Those that were returned. The engine keeps only the words of a fault, and not its place.
    faults: Mutex<Vec<Fault>>,
}

/// Depth-first threads make a call for each state, so they must not meet at a lock or a cache line.
#[derive(Default)]
#[repr(align(128))]
struct Desk<'a>(Mutex<Option<Work<'a>>>);

thread_local!(static USUAL_DESK: Cell<usize> = const { Cell::new(0) });

struct Work<'a> {
    machine: Machine<'a>,
    meter: Meter<'a>,
    input: Vec<u64>,
    output: Successors,
}

#[inline]
fn padded<const W: usize>(words: &[u64]) -> [u64; W] {
    std::array::from_fn(|at| words.get(at).copied().unwrap_or(0))
}

/// One of 64 bits, by a hash of the state.
#[inline]
fn mark(words: &[u64]) -> u64 {
    1 << (words.iter().fold(0u64, |hash, word| (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15))
        >> 58)
}

impl<'a, const W: usize> Model<'a, W> {
    pub fn new(task: &'a Task<'_>, needs: Needs<'a>, control: &'a Control) -> Self {
        Self {
            task,
            needs,
            control,
            goal_marks: u64::MAX.into(),
            desks: Vec::from_iter((0..2 * control.thread_count()).map(|_| Desk::default())),
            halt: OnceLock::new(),
            faults: Mutex::default(),
        }
    }

    pub fn search(&self, max_length: Option<u64>) -> Search<'_, Self> {
        Search::new(self, self.control).max_length(max_length).parallel()
    }

    #[inline]
    fn words(&self) -> usize {
        if W <= 2 { W } else { self.task.words() }
    }

    pub fn trimmed(&self, state: &[u64; W]) -> State {
        state[..self.words()].to_vec()
    }

    pub fn all_trimmed(&self, states: &[[u64; W]]) -> Vec<State> {
        states.iter().map(|state| self.trimmed(state)).collect()
    }

    /// What the engine found, unless the rules had a fault on the way.
    pub fn checked<T>(&self, found: Result<T, Error>) -> Result<T, Halt> {
        self.halt.get().cloned().map_or(Ok(()), Err)?;
        found.map_err(|error| {
            let mut faults = self.faults.lock().unwrap_or_else(PoisonError::into_inner);
            let fault = faults.drain(..).find(|it| Error::from(it.clone()) == error);
            fault.map_or(Halt::Error(error), Halt::Fault)
        })
    }

    pub fn reported<T>(
        &self,
        found: Result<SearchReport<T, [u64; W]>, Error>,
    ) -> Result<Report<T>, Halt> {
        let SearchReport { verdict, stats, .. } = self.checked(found)?;
        let is_impossible = matches!(verdict, Verdict::Impossible { .. });
        Ok(Report::new(if is_impossible { unreachable() } else { verdict }, stats))
    }

    fn noted<T: Default>(&self, result: Result<T, Halt>) -> T {
        result.map_err(|halt| self.halt.set(halt)).unwrap_or_default()
    }

    /// Runs `job` with the words of these states as its input.
    #[inline]
    fn working<T>(
        &self,
        states: &[[u64; W]],
        job: impl FnOnce(&mut Work<'a>) -> Result<T, Stop>,
    ) -> Result<T, Halt> {
        self.halt.get().cloned().map_or(Ok(()), Err)?;
        let (usual, mut spare) = (USUAL_DESK.get(), None);
        let mut desk = (usual..self.desks.len())
            .chain(0..usual)
            .find_map(|at| self.desks.get(at)?.0.try_lock().ok().inspect(|_| USUAL_DESK.set(at)));
        let work = desk.as_deref_mut().unwrap_or(&mut spare).get_or_insert_with(|| {
            let (machine, meter) = (self.task.program.machine(), self.control.meter());
            Work { machine, meter, input: Vec::new(), output: Successors::default() }
        });
        work.input.clear();
        match self.words() {
            words if words == W => work.input.extend_from_slice(states.as_flattened()),
            words => work.input.extend(states.iter().flat_map(|state| &state[..words])),
        }
        job(work).map_err(|stop| self.task.rules.halt(stop)).inspect_err(|halt| {
            if let Halt::Fault(fault) = halt {
                self.faults.lock().unwrap_or_else(PoisonError::into_inner).push(fault.clone());
            }
        })
    }

    #[inline]
    fn moves(
        &self,
        states: &[[u64; W]],
        direction: Direction,
        mut visit: impl FnMut(usize, [u64; W], u64),
    ) -> Result<(), Halt> {
        self.working(states, |Work { machine, meter, input, output }| {
            machine.step(input, direction, output, meter)?;
            if self.goal_marks.load(Relaxed) != u64::MAX {
                let made = output.states.chunks_exact(self.words());
                for (goal, _) in made.zip(machine.goals(&output.states, meter)?).filter(|it| *it.1)
                {
                    self.goal_marks.fetch_or(mark(goal), Relaxed);
                }
            }
            let moves =
                output.states.chunks_exact(self.words()).zip(&output.parents).zip(&output.costs);
            moves.for_each(|((next, &parent), &cost)| visit(parent as usize, padded(next), cost));
            Ok(())
        })
    }
}

impl<const W: usize> Problem for Model<'_, W> {
    type State = [u64; W];

    const LANES: usize = LANES;

    fn start(&self) -> [u64; W] {
        padded(&self.task.rules.puzzle.start)
    }

    fn successors(&self, state: &[u64; W], mut visit: impl FnMut([u64; W], u64)) {
        self.noted(self.moves(&[*state], Direction::Forward, |_, next, cost| visit(next, cost)));
    }

    #[inline]
    fn successors_of_all(
        &self,
        states: &[[u64; W]],
        visit: impl FnMut(usize, [u64; W], u64),
    ) -> Result<(), Halt> {
        self.moves(states, Direction::Forward, visit)
    }

    fn predecessors(&self, state: &[u64; W], mut visit: impl FnMut([u64; W], u64)) -> bool {
        self.noted(self.predecessors_of_all(&[*state], |_, source, cost| visit(source, cost)))
    }

    fn predecessors_of_all(
        &self,
        states: &[[u64; W]],
        mut visit: impl FnMut(usize, [u64; W], u64),
    ) -> Result<bool, Halt> {
        if let Needs::Listed(graph) = self.needs {
            for (place, state) in states.iter().enumerate() {
                let id = graph.states.find(&state[..self.words()]);
                for (source, cost) in id.into_iter().flat_map(|id| graph.backward.of(id)) {
                    visit(place, padded(graph.states.get(source)), cost);
                }
            }
        } else if self.task.program.backward(self.control).is_some() {
            self.moves(states, Direction::Backward, visit)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn is_goal(&self, state: &[u64; W]) -> bool {
        let is_marked = self.goal_marks.load(Relaxed) & mark(&state[..self.words()]) != 0;
        let may_be = is_marked || *state == Problem::start(self);
        may_be && !self.noted(self.goals_among(&[*state])).is_empty()
    }

    fn goals_among(&self, states: &[[u64; W]]) -> Result<Vec<usize>, Halt> {
        self.working(states, |work| {
            let answers = work.machine.goals(&work.input, &mut work.meter)?;
            Ok((0..answers.len()).filter(|&place| answers[place]).collect())
        })
    }

    fn goals(&self) -> Option<Vec<[u64; W]>> {
        match self.needs {
            Needs::Listed(graph) => {
                Some(graph.goal_ids().map(|id| padded(graph.states.get(id))).collect())
            }
            Needs::Goals => {
                let goals = self.task.program.backward(self.control)?.goals.as_ref()?;
                Some(goals.iter().map(|goal| padded(goal)).collect())
            }
            Needs::Nothing | Needs::Bound => None,
        }
    }

    fn lower_bound(&self, state: &[u64; W]) -> u64 {
        let Needs::Bound = self.needs else { return 0 };
        self.noted(self.working(&[*state], |Work { machine, meter, input, .. }| {
            let (doubted, bound) = (machine.doubted, machine.bound(input));
            meter.tick(if machine.doubted > doubted { u16::MAX.into() } else { 1 })?;
            Ok(bound?)
        }))
    }

    /// A state of one word is its own rank. Listed predecessors have no compiled code.
    fn ranking(&self) -> Option<&dyn Ranking<[u64; W]>> {
        let is_small = W == 1 && self.task.rules.puzzle.layout.bits() <= MOST_RANK_BITS;
        (is_small && !matches!(self.needs, Needs::Listed(_))).then_some(self)
    }
}

impl<const W: usize> Ranking<[u64; W]> for Model<'_, W> {
    fn ranks(&self) -> u64 {
        1 << self.task.rules.puzzle.layout.bits()
    }

    fn rank(&self, state: &[u64; W]) -> u64 {
        state[0]
    }

    fn state(&self, rank: u64) -> [u64; W] {
        padded(&[rank])
    }

    fn neighbours(
        &self,
        ranks: &[u64],
        direction: Direction,
        out: &mut Vec<u64>,
    ) -> Result<(), Halt> {
        self.working(&[], |work| {
            work.machine.step(ranks, direction, &mut work.output, &mut work.meter)?;
            out.extend_from_slice(&work.output.states);
            Ok(())
        })
    }
}

impl<const W: usize> game::Game for Model<'_, W> {
    type Position = [u64; W];

    const LANES: usize = LANES;

    fn start(&self) -> [u64; W] {
        Problem::start(self)
    }

    fn successors(&self, state: &[u64; W], mut visit: impl FnMut([u64; W])) {
        Problem::successors(self, state, |next, _| visit(next));
    }

    fn successors_of_all(
        &self,
        states: &[[u64; W]],
        mut visit: impl FnMut(usize, [u64; W]),
    ) -> Result<(), Halt> {
        self.moves(states, Direction::Forward, |place, next, _| visit(place, next))
    }

    fn without_moves(&self, _: &[u64; W]) -> Outcome {
        self.task.rules.outcome_after(0).unwrap_or(Outcome::Draw)
    }
}
