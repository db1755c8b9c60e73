//! A compiled puzzle as a problem for the search engine, or a game for the game engine.

use std::cell::RefCell;

use foldhash::HashSet;
use unriddle_engines::game::{self, Outcome};
use unriddle_engines::search::Problem;
use unriddle_runtime::{Control, Error, Halt, Meter, Reservation};

use super::graph::Graph;
use super::task::Task;
use crate::rules::Rules;
use crate::rules::compile::{LANES, Machine, Successors};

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

/// What the search will ask of the model beyond its moves.
#[derive(Clone, Copy)]
pub enum Needs<'a> {
    Nothing,
    Goals,
    GoalsAndBound,
    /// The list of goals, and predecessors.
    Backward(&'a Graph),
}

pub struct Model<'a, const W: usize> {
    rules: &'a Rules,
    words: usize,
    needs: Needs<'a>,
    work: RefCell<Work<'a, W>>,
}

struct Work<'a, const W: usize> {
    machine: Machine<'a>,
    meter: Meter<'a>,
    input: Vec<u64>,
    output: Successors,
    /// The goals among the start and all the successors so far. The engine asks about one state
    /// at a time, and the machine is only fast on many.
    goals: HashSet<[u64; W]>,
    memory: Reservation,
    /// From a call that could not return it. The next expansion does, or else `checked`.
    halt: Option<Halt>,
}

#[inline]
fn padded<const W: usize>(words: &[u64]) -> [u64; W] {
    std::array::from_fn(|at| words.get(at).copied().unwrap_or(0))
}

impl<'a, const W: usize> Model<'a, W> {
    pub fn new(task: &'a Task<'_>, needs: Needs<'a>, control: &'a Control) -> Result<Self, Halt> {
        let (rules, mut goals) = (task.rules, HashSet::default());
        let start = &rules.puzzle.start;
        if !matches!(needs, Needs::Nothing)
            && rules.puzzle.is_goal(start).map_err(|fault| rules.error(fault))?
        {
            goals.insert(padded(start));
        }
        let work = Work {
            machine: task.program.machine(),
            meter: control.meter(),
            input: Vec::new(),
            output: Successors::default(),
            goals,
            memory: control.reserve(0)?,
            halt: None,
        };
        Ok(Self { rules, words: task.words(), needs, work: RefCell::new(work) })
    }

    pub fn trimmed(&self, state: &[u64; W]) -> Vec<u64> {
        state[..self.words].to_vec()
    }

    /// What the engine found, unless the rules had a fault on the way.
    pub fn checked<T>(&self, found: Result<T, Error>) -> Result<T, Halt> {
        self.work.borrow_mut().halt.take().map_or_else(|| Ok(found?), Err)
    }
}

impl<const W: usize> Problem for Model<'_, W> {
    type State = [u64; W];

    const LANES: usize = LANES;

    fn start(&self) -> [u64; W] {
        padded(&self.rules.puzzle.start)
    }

    fn successors(&self, state: &[u64; W], mut visit: impl FnMut([u64; W], u64)) {
        if let Err(halt) =
            Problem::successors_of_all(self, &[*state], |_, next, cost| visit(next, cost))
        {
            self.work.borrow_mut().halt = Some(halt);
        }
    }

    #[inline]
    fn successors_of_all(
        &self,
        states: &[[u64; W]],
        mut visit: impl FnMut(usize, [u64; W], u64),
    ) -> Result<(), Halt> {
        let work = &mut *self.work.borrow_mut();
        work.halt.clone().map_or(Ok(()), Err)?;
        let words = if W <= 2 { W } else { self.words };
        work.input.clear();
        work.input.extend(states.iter().flat_map(|state| &state[..words]));
        let wants_goals = matches!(self.needs, Needs::Goals | Needs::GoalsAndBound);
        let expanded =
            work.machine.expand(&work.input, wants_goals, &mut work.output, &mut work.meter);
        // The engine keeps only the words of a fault, so its place is kept here.
        expanded.map_err(|stop| match self.rules.halt(stop) {
            fault @ Halt::Fault(_) => work.halt.insert(fault).clone(),
            limit => limit,
        })?;
        let Successors { states, parents, costs, goals } = &work.output;
        for ((next, &parent), &cost) in states.chunks_exact(words).zip(parents).zip(costs) {
            visit(parent as usize, padded(next), cost);
        }
        if wants_goals && goals.contains(&true) {
            // A table that grows holds its old room and twice as much again, not all of it in use.
            work.memory.resize(((work.goals.len() + goals.len()) * 4 * (8 * W + 1)) as u64)?;
            let found = states.chunks_exact(words).zip(goals).filter(|(_, is_goal)| **is_goal);
            work.goals.extend(found.map(|(state, _)| padded::<W>(state)));
        }
        Ok(())
    }

    #[inline]
    fn is_goal(&self, state: &[u64; W]) -> bool {
        match self.needs {
            Needs::Backward(graph) => {
                graph.find(&state[..self.words]).is_some_and(|id| graph.goals[id])
            }
            _ => self.work.borrow().goals.contains(state),
        }
    }

    fn lower_bound(&self, state: &[u64; W]) -> u64 {
        let Needs::GoalsAndBound = self.needs else { return 0 };
        let work = &mut *self.work.borrow_mut();
        if work.halt.is_some() {
            return 0;
        }
        let doubted = work.machine.doubted;
        let bound = work.machine.bound(&state[..self.words]);
        let steps = if work.machine.doubted > doubted { u16::MAX.into() } else { 1 };
        let ticked = work.meter.tick(steps).map_err(Halt::from);
        ticked.and(bound.map_err(|fault| self.rules.error(fault).into())).unwrap_or_else(|halt| {
            work.halt = Some(halt);
            0
        })
    }

    fn goals(&self) -> Option<Vec<[u64; W]>> {
        let Needs::Backward(graph) = self.needs else { return None };
        Some(graph.goal_ids().map(|id| padded(graph.state(id))).collect())
    }

    fn predecessors(&self, state: &[u64; W], mut visit: impl FnMut([u64; W], u64)) -> bool {
        let Needs::Backward(graph) = self.needs else { return false };
        for (source, cost) in
            graph.find(&state[..self.words]).into_iter().flat_map(|id| graph.backward.of(id))
        {
            visit(padded(graph.state(source)), cost);
        }
        true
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
        Problem::successors_of_all(self, states, |place, next, _| visit(place, next))
    }

    fn without_moves(&self, _: &[u64; W]) -> Outcome {
        self.rules.outcome_after(0).unwrap_or(Outcome::Draw)
    }
}
