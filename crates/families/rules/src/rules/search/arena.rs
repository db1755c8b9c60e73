//! The compiled rules as a game, for the prover and for the game engine.

use std::cell::{Cell, RefCell};
use std::marker::PhantomData;

use unriddle_engines::game::{Game, Outcome};
use unriddle_runtime::{Control, Halt, Limit, Meter};
use unriddle_task::game::{Arena, Umpire};
use unriddle_task::search::{Successors, Words};

use super::Searchable;
use crate::rules::compile::{LANES, Machine};

/// The effort of one state that the plain model must take.
pub const EFFORT_OF_A_DOUBT: u64 = 1 << 11;

#[derive(Clone, Copy)]
pub struct Court<'a> {
    pub task: &'a Searchable<'a>,
    /// Symmetries are proved only of the compiled code, so a state that it cannot take ends the search.
    pub is_mirrored: bool,
}

pub struct Judge<'a> {
    court: Court<'a>,
    machine: Machine<'a>,
    meter: Meter<'a>,
}

impl<'a> Court<'a> {
    fn judge(self, control: &'a Control) -> Judge<'a> {
        Judge { court: self, machine: self.task.program.machine(), meter: control.meter() }
    }
}

impl Arena for Court<'_> {
    fn words(&self) -> usize {
        self.task.start.len()
    }

    fn move_numbers(&self) -> usize {
        self.task.program.move_numbers()
    }

    fn umpire<'a>(&'a self, control: &'a Control) -> Box<dyn Umpire + 'a> {
        Box::new(self.judge(control))
    }
}

impl Umpire for Judge<'_> {
    fn play(
        &mut self,
        states: &[u64],
        out: &mut Successors,
        ends: &mut Vec<Outcome>,
    ) -> Result<(), Halt> {
        let played = self.machine.play(states, out, ends, &mut self.meter);
        played.map_err(|stop| self.court.task.rules.halt(stop))?;
        if self.court.is_mirrored && self.machine.doubted > 0 {
            Err(Limit::Heuristic.into())
        } else {
            Ok(())
        }
    }
}

/// When its effort is spent, it stops as at the length limit.
pub struct Played<'a, S> {
    task: &'a Searchable<'a>,
    tools: RefCell<(Judge<'a>, Vec<u64>, Successors, Vec<Outcome>)>,
    effort_left: Cell<u64>,
    /// The engine keeps only the words of a fault, and not its place.
    pub fault: RefCell<Option<Halt>>,
    state: PhantomData<S>,
}

impl<'a, S: Words> Played<'a, S> {
    pub fn new(task: &'a Searchable<'a>, effort: u64, control: &'a Control) -> Self {
        let judge = Court { task, is_mirrored: false }.judge(control);
        let tools = (judge, Vec::new(), Successors::default(), Vec::new()).into();
        Self { task, tools, effort_left: effort.into(), fault: None.into(), state: PhantomData }
    }
}

impl<S: Words> Game for Played<'_, S> {
    type Position = S;

    const LANES: usize = LANES;

    fn start(&self) -> S {
        S::of(&self.task.start)
    }

    fn successors(&self, state: &S, mut visit: impl FnMut(S)) {
        let _ = self.successors_of_all(std::slice::from_ref(state), |_, next| visit(next));
    }

    fn successors_of_all(&self, states: &[S], mut visit: impl FnMut(usize, S)) -> Result<(), Halt> {
        let ((judge, input, out, ends), words) =
            (&mut *self.tools.borrow_mut(), self.task.start.len());
        input.clear();
        states.iter().for_each(|state| input.extend_from_slice(&state.words()[..words]));
        let doubted = judge.machine.doubted;
        judge.play(input, out, ends).inspect_err(|halt| {
            self.fault.replace(matches!(halt, Halt::Fault(_)).then(|| halt.clone()));
        })?;
        let running = self.task.program.length() * (4 + states.len()) / 48;
        let effort = (running + 2 * out.parents.len()) as u64
            + EFFORT_OF_A_DOUBT * (judge.machine.doubted - doubted);
        self.effort_left.set(self.effort_left.get().checked_sub(effort).ok_or(Limit::Length)?);
        out.states
            .chunks_exact(words)
            .zip(&out.parents)
            .for_each(|(next, &parent)| visit(parent as usize, S::of(next)));
        Ok(())
    }

    /// The engine asks this just after it has asked for the moves, which said how the game ends.
    fn without_moves(&self, state: &S) -> Outcome {
        let (_, input, _, ends) = &*self.tools.borrow();
        let words = self.task.start.len();
        ends[input
            .chunks_exact(words)
            .position(|it| *it == state.words()[..words])
            .expect("it was in the last call")]
    }

    fn heap_bytes(&self, state: &S) -> usize {
        state.heap_bytes()
    }
}
