//! All that is derived from one task. Each part is derived when it is first asked for.

use std::sync::{Mutex, OnceLock};

use itertools::Itertools;
use unriddle_runtime::{Control, Limit, Reservation};

use super::{Method, Uses};
use crate::invariants::Invariants;
use crate::invariants::parity::{self, Span};
use crate::layout::State;
use crate::moves::{Compiled, Moves};
use crate::pruning::Pruning;
use crate::ranks::Ranks;
use crate::reach::Narrowing;
use crate::recode::Recoding;
use crate::symmetry::Symmetries;
use crate::tables::Tables;
use crate::{Cube, Draft, Operator, Task, Work, commuting};

/// A derivation takes so many steps, and so many more for each unit of the task's size.
const STEPS: (u64, u64) = (1 << 25, 256);
const MOST_STEPS: u64 = 1 << 29;
/// What the task and the things that are made from it take, for each unit of its size.
const BYTES_PER_UNIT: u64 = 160;
const MOST_VARIABLES: usize = 4096;

/// Why a puzzle cannot be analysed, in words that follow "because".
pub type Tangle = &'static str;

pub const MAY_FAIL: Tangle =
    "nothing shows that the rules are free of faults in every state that can be reached";
const MOST_GOALS: usize = 1 << 16;

pub struct Backward {
    pub moves: Moves,
    /// Whether each move can be undone by one of the same cost.
    pub is_reversible: bool,
}

/// What the jobs on one task have learnt.
#[derive(Default)]
pub struct Standings {
    /// The inner `None` says that there can be none.
    pub tables: Option<Option<Tables>>,
    pub earned: u64,
    pub jobs: u64,
    /// Of the last two jobs that were solved.
    pub winners: [Option<Method>; 2],
}

pub struct Analysis {
    /// What it was made from, to tell whether it serves another line of a batch.
    pub draft: Draft,
    pub uses: Uses,
    narrowing: Option<Narrowing>,
    recoding: Option<Recoding>,
    pub compiled: Compiled,
    pub invariants: Invariants,
    pub ranks: Option<Ranks>,
    pub standings: Mutex<Standings>,
    backward: OnceLock<Option<Backward>>,
    goals: OnceLock<Option<Vec<State>>>,
    symmetries: OnceLock<Symmetries>,
    pruning: OnceLock<Pruning>,
    spans: OnceLock<Vec<Span>>,
    _memory: Reservation,
}

fn work<'a>(task: &Task, control: &'a Control) -> Work<'a> {
    Work::new((STEPS.0 + STEPS.1 * task.size()).min(MOST_STEPS), control)
}

impl Analysis {
    /// `None` if the task is too tangled, or a trap might be reached.
    pub fn new(
        draft: Draft,
        start: &[usize],
        uses: Uses,
        control: &Control,
    ) -> Result<Result<Self, Tangle>, Limit> {
        if start.len() > MOST_VARIABLES {
            return Ok(Err("a state has too many variables"));
        }
        let work = || work(&draft.task, control);
        let mut memory = control.reserve(BYTES_PER_UNIT * draft.task.size())?;
        let narrowed = uses.invariants.then(|| Narrowing::of(&draft, start, &mut work())).flatten();
        let (narrowing, narrowed) = narrowed.unzip();
        let start = &narrowing.as_ref().and_then(|it| it.encode(start)).unwrap_or(start.to_vec());
        let own = narrowed.as_ref().unwrap_or(&draft);
        let Some(mut task) = own.guarded(&mut work()) else {
            return control.check().map(|()| Err("the forbidden states have too many cases"));
        };
        memory.resize(BYTES_PER_UNIT * task.size())?;
        let derive = |task: &mut Task, start: &[usize]| match uses.invariants {
            true => Invariants::derive(task, start, &mut work()),
            false => Invariants::none(&task.variables),
        };
        let (invariants, variables, mut spare) =
            (derive(&mut task, start), &task.variables, work());
        let mut is_harmless = |trap: &Cube| {
            let is_out = |part: &Cube| invariants.rule_out(part, variables);
            spare.spend(variables.fact_count())?;
            trap.clone()
                .without_all(&own.forbidden, variables, &mut spare)?
                .iter()
                .all(is_out)
                .then_some(())
        };
        if !own.traps.iter().all(|trap| is_harmless(trap).is_some()) {
            return control.check().map(|()| Err(MAY_FAIL));
        }
        let (recoding, invariants) = match Recoding::of(&task, invariants, &mut work()) {
            Err(invariants) => (None, invariants),
            Ok((recoding, recoded)) => {
                task = recoded;
                let start = recoding.encode(start).expect("the invariants are those of the start");
                (Some(recoding), derive(&mut task, &start))
            }
        };
        control.check()?;
        task.pin_lone_writes();
        let compiled = Compiled::new(task);
        let ranks = Ranks::new(&compiled.task.variables, &invariants, &compiled.layout);
        let (standings, backward, goals, symmetries, pruning, spans) = Default::default();
        Ok(Ok(Self {
            draft,
            uses,
            narrowing,
            recoding,
            compiled,
            invariants,
            ranks,
            standings,
            backward,
            goals,
            symmetries,
            pruning,
            spans,
            _memory: memory,
        }))
    }

    /// `None` if the state breaks an invariant.
    pub fn pack(&self, values: &[usize]) -> Option<State> {
        let values =
            self.narrowing.as_ref().map_or(Some(values.to_vec()), |it| it.encode(values))?;
        let values =
            self.recoding.as_ref().map_or(Some(values.clone()), |it| it.encode(&values))?;
        let holds = self.invariants.hold(&values, &self.compiled.task.variables);
        holds.then(|| self.compiled.layout.pack(&values))
    }

    pub fn unpack(&self, state: &[u64]) -> Vec<usize> {
        let values = self.compiled.layout.unpack(state);
        let values = self.recoding.as_ref().map(|it| it.decode(&values)).unwrap_or(values);
        self.narrowing.as_ref().map(|it| it.decode(&values)).unwrap_or(values)
    }

    pub fn work<'a>(&self, control: &'a Control) -> Work<'a> {
        work(&self.compiled.task, control)
    }

    pub fn backward(&self, control: &Control) -> Option<&Backward> {
        let derive = || {
            let (Compiled { task, layout, .. }, work) = (&self.compiled, &mut self.work(control));
            let mut inverses = Vec::<Operator>::new();
            for operator in &task.operators {
                inverses.extend(
                    work.limited(1 << 18, |work| operator.inverses(&task.variables, work))?,
                );
                (inverses.len() <= 8 * task.operators.len() + 4096).then_some(())?;
            }
            let is_reversible =
                inverses.iter().all(|it| self.compiled.covers(it, work) == Some(true));
            Some(Backward { moves: Moves::new(&inverses, &task.variables, layout), is_reversible })
        };
        self.backward.get_or_init(|| self.uses.backward.then(derive)?).as_ref()
    }

    /// Those that keep the invariants, if they are few.
    pub fn goals(&self, control: &Control) -> Option<&Vec<State>> {
        let list = || {
            let (Compiled { task, layout, .. }, mut work) =
                (&self.compiled, Work::new(STEPS.0, control));
            let (variables, mut goals) = (&task.variables, Vec::new());
            let mut open = vec![(Cube::default(), 0)];
            while let Some((cube, clauses)) = open.pop() {
                work.spend(4 * variables.fact_count())?;
                let Ok(cube) = self.invariants.tightest(&cube, variables) else { continue };
                if let Some(clause) = task.goal.get(clauses) {
                    work.spend(clause.len() * variables.count())?;
                    open.extend(
                        clause
                            .iter()
                            .filter_map(|it| Some((cube.and(it, variables)?, clauses + 1))),
                    );
                } else if let Some(free) =
                    (0..variables.count()).find(|&it| cube.pinned(it).is_none())
                {
                    work.spend(variables.size(free) * variables.count())?;
                    for value in cube.values(free, variables).iter() {
                        let mut part = cube.clone();
                        open.extend(part.pin((free, value), variables).map(|()| (part, clauses)));
                    }
                } else {
                    let values = cube.conditions().iter().map(|it| it.1.first()).collect_vec();
                    goals.extend(
                        self.invariants.hold(&values, variables).then(|| layout.pack(&values)),
                    );
                    (goals.len() <= MOST_GOALS).then_some(())?;
                }
            }
            Some(goals.into_iter().sorted().dedup().collect())
        };
        self.goals.get_or_init(|| self.backward(control).and_then(|_| list())).as_ref()
    }

    pub fn symmetries(&self, control: &Control) -> &Symmetries {
        let find = || Symmetries::find(&self.compiled, &self.invariants, &mut self.work(control));
        self.symmetries.get_or_init(|| self.uses.symmetries.then(find).unwrap_or_default())
    }

    pub fn pruning(&self, control: &Control) -> &Pruning {
        let find = || Pruning::new(&self.compiled.task, &mut self.work(control));
        self.pruning.get_or_init(|| self.uses.commuting.then(find).unwrap_or_default())
    }

    pub fn all_commute(&self, control: &Control) -> bool {
        self.uses.commuting
            && commuting::all_commute(&self.compiled, &mut self.work(control)).is_some()
    }

    pub fn spans(&self, control: &Control) -> &[Span] {
        let find = || {
            parity::spans(
                &self.compiled.task,
                &self.invariants,
                &mut Work::new(STEPS.0 / 4, control),
            )
        };
        self.spans.get_or_init(|| self.uses.invariants.then(find).unwrap_or_default())
    }
}
