//! Compiling a puzzle to register code that runs on 64 states at a time.

pub mod circuit;
mod collections;
mod expressions;
mod grids;
mod lanes;
mod lists;
mod mirrors;
mod moves;
mod operations;
mod symbol;
mod tape;

use std::sync::Arc;

use unriddle_math::ranking::members;
use unriddle_runtime::{Control, Limit, Meter, Outcome};
use unriddle_task::search::Successors;

use self::circuit::{Bit, Circuit, Num};
pub(super) use self::lanes::LANES;
use self::lanes::{Ran, Registers};
pub use self::mirrors::mirrors;
pub use self::moves::Instance;
use self::moves::OUTCOMES;
use self::symbol::{Compiler, Made};
use self::tape::{Instruction, Tape};
use super::language::Fault;
use super::language::syntax::Aim;
use super::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    Fault(Fault),
    Limit(Limit),
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

pub struct Program {
    pub puzzle: Arc<Puzzle>,
    moves: Tape,
    always: Tape,
    goal: Tape,
    bound: Tape,
}

type Parts = (Vec<Instance>, Bit, Option<Num>);

/// What cannot be compiled becomes a tape that doubts every state.
fn compile<'a>(
    puzzle: &'a Puzzle,
    control: &'a Control,
    parts: impl FnOnce(&mut Compiler<'a>) -> Made<Parts>,
) -> Result<Tape, Limit> {
    let mut compiler = Compiler::new(puzzle, control.meter());
    let made = compiler.read_state().and_then(|()| parts(&mut compiler));
    control.check()?;
    let doubtful = if made.is_ok() { compiler.doubtful } else { Bit::TRUE };
    let (instances, truth, number) = made.unwrap_or((Vec::new(), Bit::FALSE, None));
    let number = number.unwrap_or_else(|| compiler.circuit.number(0));
    Ok(Tape::new(compiler.circuit, instances, puzzle.layout.words(), [doubtful, truth], number))
}

/// All of a puzzle in one circuit, from which its task is made.
pub struct Whole {
    pub circuit: Circuit,
    pub instances: Vec<Instance>,
    pub goal: Bit,
    pub always: Bit,
    /// How a game ends for a player with no move.
    pub ending: Num,
    /// The states that are left to the plain model: for the `always` rules, and for the rest.
    pub doubts: [Bit; 2],
}

impl Whole {
    pub fn new(puzzle: &Puzzle, control: &Control) -> Option<Self> {
        let mut compiler = Compiler::new(puzzle, control.meter());
        let always = compiler.read_state().and_then(|()| compiler.always()).ok()?;
        let of_always = std::mem::replace(&mut compiler.doubtful, Bit::FALSE);
        let (is_over, ending) = compiler.ending().ok()?;
        let (goal, instances) = (compiler.goal().ok()?, compiler.instances(is_over).ok()?);
        let doubts = [of_always, compiler.doubtful];
        Some(Self { circuit: compiler.circuit, instances, goal, always, ending, doubts })
    }
}

impl Program {
    pub fn new(puzzle: Arc<Puzzle>, control: &Control) -> Result<Self, Limit> {
        let moves = compile(&puzzle, control, |compiler| {
            let (is_over, ending) = compiler.ending()?;
            let mut instances = compiler.instances(is_over)?;
            if let Some(Aim::Game { .. }) = puzzle.file.aim {
                instances
                    .iter_mut()
                    .zip(0..)
                    .for_each(|(it, number)| it.cost = compiler.circuit.number(number));
            }
            Ok((instances, Bit::FALSE, Some(ending)))
        })?;
        let always =
            compile(&puzzle, control, |compiler| Ok((Vec::new(), compiler.always()?, None)))?;
        let goal = compile(&puzzle, control, |compiler| Ok((Vec::new(), compiler.goal()?, None)))?;
        let bound = compile(&puzzle, control, |compiler| {
            let bound = puzzle.file.bound.as_ref().map(|it| compiler.symbol(it)).transpose()?;
            let number = bound.map(|bound| compiler.int(&bound));
            Ok((Vec::new(), Bit::FALSE, number.transpose()?))
        })?;
        Ok(Self { puzzle, moves, always, goal, bound })
    }

    /// The instructions that find the moves of some states.
    pub fn length(&self) -> usize {
        self.moves.length
    }

    /// In a game, each move has a number below this in place of its cost.
    pub fn move_numbers(&self) -> usize {
        let emissions = self.moves.code.iter().filter(|it| matches!(it, Instruction::Emit(_)));
        emissions.count().max(self.puzzle.file.moves.len())
    }

    /// False if some part is left to the plain model in every state, which is much slower.
    pub fn is_compiled(&self) -> bool {
        [&self.moves, &self.always, &self.goal, &self.bound]
            .iter()
            .all(|tape| tape.doubtful != Bit::TRUE)
    }

    pub fn machine(&self) -> Machine<'_> {
        Machine {
            program: self,
            registers: Registers::default(),
            passed: Vec::new(),
            endings: Vec::new(),
            doubted: 0,
        }
    }
}

/// One thread's means to run a program. Its results are those of the plain model.
pub struct Machine<'a> {
    program: &'a Program,
    registers: Registers,
    passed: Vec<bool>,
    /// For each state of the last step, if the compiled code knows.
    endings: Vec<Option<Outcome>>,
    /// How often the plain model had to take over.
    pub doubted: u64,
}

impl Machine<'_> {
    /// The states in runs of full lanes, each with the number of its first.
    fn runs<'s>(&self, states: &'s [u64]) -> impl Iterator<Item = (&'s [u64], u32)> + use<'s> {
        let words = self.program.puzzle.layout.words();
        states.chunks(LANES * words).zip((0..).step_by(LANES))
    }

    fn run(&mut self, tape: &Tape, states: &[u64], first: u32, out: &mut Successors) -> Ran {
        let words = self.program.puzzle.layout.words();
        let run = match states.len() {
            len if len == words => lanes::run::<1>,
            len if len <= 8 * words => lanes::run::<8>,
            len if len <= 16 * words => lanes::run::<16>,
            _ => lanes::run::<LANES>,
        };
        let ran = run(tape, &mut self.registers, (states, words, first), out);
        self.doubted += u64::from(ran.doubtful.count_ones());
        ran
    }

    /// Replaces `out` with the legal moves from all these states. In a game, each costs 1.
    pub fn step(
        &mut self,
        states: &[u64],
        out: &mut Successors,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        self.moves(states, out, false, meter)?;
        if let Some(Aim::Game { .. }) = self.program.puzzle.file.aim {
            out.costs.fill(1);
        }
        Ok(())
    }

    /// As [`Umpire::play`](unriddle_task::game::Umpire::play).
    pub fn play(
        &mut self,
        states: &[u64],
        out: &mut Successors,
        ends: &mut Vec<Outcome>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        self.endings.clear();
        self.moves(states, out, true, meter)?;
        let puzzle = &self.program.puzzle;
        if self.endings.contains(&None) {
            out.parents
                .iter()
                .for_each(|&parent| self.endings[parent as usize] = Some(Outcome::Draw));
        }
        ends.clear();
        for (ending, state) in self.endings.iter().zip(states.chunks(puzzle.layout.words())) {
            ends.push(ending.map_or_else(|| puzzle.last_outcome(state), Ok)?);
        }
        Ok(())
    }

    fn moves(
        &mut self,
        states: &[u64],
        out: &mut Successors,
        is_played: bool,
        meter: &mut Meter<'_>,
    ) -> Result<(), Stop> {
        let Program { puzzle, moves, always, .. } = self.program;
        let words = puzzle.layout.words();
        out.clear();
        for (states, first) in self.runs(states) {
            let start = out.parents.len();
            let doubtful = self.run(moves, states, first, out).doubtful;
            meter.tick(moves.length as u64)?;
            if is_played {
                let ending = |lane: usize| {
                    OUTCOMES
                        .get(self.registers.numbers[lane] as usize)
                        .filter(|_| doubtful >> lane & 1 == 0)
                };
                self.endings.extend((0..states.len() / words).map(|lane| ending(lane).copied()));
            }
            if doubtful != 0 {
                out.retain(start, words, |_, parent, _| doubtful >> (parent - first) & 1 == 0);
            }
            for lane in members(doubtful) {
                meter.tick(u16::MAX.into())?;
                for attempt in puzzle.attempts(&states[lane * words..][..words])? {
                    out.states.extend(attempt.state);
                    out.parents.push(first + lane as u32);
                    out.costs.push(if is_played { attempt.rule as u64 } else { attempt.cost });
                }
            }
        }
        if !puzzle.file.always.is_empty() {
            self.ask(always, &out.states, meter, |state| Ok(puzzle.broken_rule(state)?.is_none()))?;
            out.retain(0, words, |index, _, _| self.passed[index]);
        }
        Ok(())
    }

    /// Whether each state is a goal.
    pub fn goals(&mut self, states: &[u64], meter: &mut Meter<'_>) -> Result<&[bool], Stop> {
        let Program { puzzle, goal, .. } = self.program;
        self.ask(goal, states, meter, |state| puzzle.is_goal(state))?;
        Ok(&self.passed)
    }

    /// Leaves the answer for each state in `passed`.
    fn ask(
        &mut self,
        tape: &Tape,
        states: &[u64],
        meter: &mut Meter<'_>,
        plain: impl Fn(&[u64]) -> Result<bool, Fault>,
    ) -> Result<(), Stop> {
        let words = self.program.puzzle.layout.words();
        self.passed.clear();
        for (states, first) in self.runs(states) {
            let Ran { doubtful, truth } = self.run(tape, states, first, &mut Successors::default());
            meter.tick(tape.length as u64)?;
            self.passed.extend((0..states.len() / words).map(|lane| truth >> lane & 1 == 1));
            for lane in members(doubtful) {
                meter.tick(u16::MAX.into())?;
                self.passed[first as usize + lane] = plain(&states[lane * words..][..words])?;
            }
        }
        Ok(())
    }

    pub fn bound(&mut self, state: &[u64]) -> Result<u64, Fault> {
        match self.run(&self.program.bound, state, 0, &mut Successors::default()).doubtful {
            0 => Ok(self.registers.numbers[0].max(0) as u64),
            _ => self.program.puzzle.bound(state),
        }
    }
}
