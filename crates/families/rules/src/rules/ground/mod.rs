//! Turning a puzzle's circuit into a task, a part at a time.

mod cases;
mod coding;
mod partial;

use itertools::Itertools;
use unriddle_runtime::{Control, Limit, Reservation};
use unriddle_task::{Draft, MAY_FAIL, Operator, Tangle, Work};

use self::cases::{Cases, Short, conjuncts};
pub use self::coding::Coding;
use self::partial::Partial;
use super::compile::circuit::Bit;
use super::compile::{Instance, Whole};
use super::puzzle::Puzzle;

const MOST_OPERATORS: usize = 1 << 19;
const MOST_CUBES: usize = 1 << 16;
/// A goal with more cubes is kept as several clauses.
const MOST_CUBES_OF_ONE_CLAUSE: usize = 1 << 12;
const MOST_LONE_TRAPS: usize = 64;
const BYTES_PER_NODE: u64 = 160;
const BYTES_PER_UNIT: u64 = 40;

enum Part {
    Move(Instance),
    Goal(Bit),
    Clause(Bit),
    Forbidden(Bit),
    Trap(Bit),
    /// It must hold in no state at all.
    Doubt(Bit),
}

pub struct Grounding {
    pub coding: Coding,
    partial: Partial,
    /// The next is last.
    parts: Vec<Part>,
    pub draft: Draft,
    pub memory: Reservation,
}

impl Grounding {
    pub fn new(puzzle: &Puzzle, control: &Control) -> Result<Result<Self, Tangle>, Limit> {
        let Some(coding) = Coding::new(&puzzle.layout) else {
            return Ok(Err("a type has too many values"));
        };
        let whole = Whole::new(puzzle, control);
        control.check()?;
        let Some(Whole {
            mut circuit,
            instances,
            goal,
            always,
            doubts: [of_always, of_others],
            ..
        }) = whole
        else {
            return Ok(Err("the rules are too large to compile"));
        };
        let cases =
            |any: Bit| conjuncts(!any, &circuit).into_iter().map(|case| !case).collect_vec();
        let [forbidden, doubts, traps] = [!always, of_always, of_others].map(cases);
        // Very many traps of one move are best parted together, since they share most of their work.
        let mover = |trap: &Bit| instances.partition_point(|it| it.ready_at <= trap.node());
        let traps = traps.into_iter().into_group_map_by(mover).into_iter().sorted().map(|it| it.1);
        let joined = |own: Vec<Bit>| match own.len() > MOST_LONE_TRAPS {
            true => vec![own.into_iter().fold(Bit::FALSE, |any, trap| circuit.or(any, trap))],
            false => own,
        };
        let traps = traps.flat_map(joined).collect_vec();
        let mut parts = Vec::from_iter(instances.into_iter().rev().map(Part::Move));
        parts.extend(
            forbidden.into_iter().map(Part::Forbidden).chain(traps.into_iter().map(Part::Trap)),
        );
        parts.extend(doubts.into_iter().map(Part::Doubt).chain([Part::Goal(goal)]));
        let mut draft = Draft::default();
        (draft.task.variables, draft.task.arrays) =
            (coding.variables.clone(), coding.arrays.clone());
        let memory = control.reserve(BYTES_PER_NODE * circuit.nodes.len() as u64)?;
        Ok(Ok(Self { partial: Partial::new(circuit, &coding.cells), coding, parts, draft, memory }))
    }

    /// Goes on for so many steps, and says whether the draft is then whole.
    pub fn advance(
        &mut self,
        steps: u64,
        control: &Control,
    ) -> Result<Result<bool, Tangle>, Limit> {
        let work = &mut Work::new(steps, control);
        while let Some(part) = self.parts.pop() {
            match (self.take(&part, work), part) {
                (Ok(size), _) => self.memory.grow(BYTES_PER_UNIT * size as u64)?,
                (Err(Short::OfWork), part) => {
                    self.parts.push(part);
                    return control.check().map(|()| Ok(false));
                }
                (_, Part::Goal(goal)) => {
                    self.parts.extend(
                        conjuncts(goal, &self.partial.circuit).into_iter().map(Part::Clause),
                    );
                }
                (_, Part::Move(_)) => return Ok(Err("the moves have too many cases")),
                (_, Part::Clause(_)) => return Ok(Err("the goal has too many cases")),
                (_, Part::Forbidden(_)) => {
                    return Ok(Err("the `always` rules have too many cases"));
                }
                (_, Part::Trap(_) | Part::Doubt(_)) => return Ok(Err(MAY_FAIL)),
            }
        }
        Ok(Ok(true))
    }

    /// Gives the size of what it added.
    fn take(&mut self, part: &Part, work: &mut Work<'_>) -> Result<usize, Short> {
        let mut cases = Cases { partial: &mut self.partial, coding: &self.coding, work };
        let Draft { task, forbidden, traps } = &mut self.draft;
        let cubes = match *part {
            Part::Move(ref instance) => {
                let operators = cases.operators(instance, MOST_OPERATORS - task.operators.len())?;
                let size = operators.iter().map(Operator::size).sum();
                task.operators.extend(operators);
                return Ok(size);
            }
            Part::Goal(goal) => cases.cubes(goal, MOST_CUBES_OF_ONE_CLAUSE)?,
            Part::Clause(clause) => cases.cubes(clause, MOST_CUBES)?,
            Part::Forbidden(broken) => cases.cubes(broken, MOST_CUBES - forbidden.len())?,
            Part::Trap(doubt) => cases.cubes(doubt, MOST_CUBES - traps.len())?,
            Part::Doubt(doubt) => cases.cubes(doubt, 0)?,
        };
        let size = cubes.iter().map(|cube| 1 + cube.conditions().len()).sum();
        match part {
            Part::Goal(_) | Part::Clause(_) => task.goal.push(cubes),
            Part::Forbidden(_) => forbidden.extend(cubes),
            _ => traps.extend(cubes),
        }
        Ok(size)
    }
}
