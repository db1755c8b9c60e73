//! Variables, operators and a goal.

use foldhash::HashMap;
use itertools::Itertools;

use crate::matcher::MOST_FLAT;
use crate::{Cube, Operator, Source, Values, Variables, Work};

const MOST_VALUES_TO_SPLIT: usize = 8;
const MOST_NAMED: usize = 3;

/// The first few of some names, and how many more there are.
pub(crate) fn cut_short(names: Vec<String>) -> String {
    match names.len().saturating_sub(MOST_NAMED) {
        0 | 1 => names.join(", "),
        more => format!("{} and {more} more", names[..MOST_NAMED].join(", ")),
    }
}

/// A puzzle without its start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Task {
    pub variables: Variables,
    pub operators: Vec<Operator>,
    /// A goal lies in some cube of each of these *clauses*.
    pub goal: Vec<Vec<Cube>>,
    /// Variables that were declared together, as rows of equal length. They only suggest what to try
    /// to prove.
    pub arrays: Vec<Vec<Vec<usize>>>,
}

/// A task as its reader makes it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub task: Task,
    /// No move may lead into these.
    pub forbidden: Vec<Cube>,
    /// The task may be wrong about these states, so it serves only if none can be reached.
    pub traps: Vec<Cube>,
}

impl Task {
    /// About the steps that it takes to go through it.
    pub fn size(&self) -> u64 {
        let goal = self.goal.iter().flatten().map(|cube| cube.conditions().len());
        // Compiled, an operator has a flip for each word, and for each value that it may write over.
        let compiled = |operator: &Operator| {
            let olds =
                operator.writes.iter().map(|it| operator.guard.values(it.0, &self.variables).len());
            operator.size() + olds.sum::<usize>() / 32 + self.variables.count() / 512
        };
        let size = self.operators.iter().map(compiled).chain(goal).sum::<usize>();
        (size + self.variables.fact_count()) as u64
    }

    /// Cubes that hold every goal, and just those if there is one clause.
    pub fn goal_cubes(&self) -> Vec<Cube> {
        if let [clause] = &self.goal[..] {
            return clause.clone();
        }
        let and = |all: Cube, clause: &Vec<Cube>| {
            all.and(&Cube::hull(clause, &self.variables)?, &self.variables)
        };
        Vec::from_iter(self.goal.iter().try_fold(Cube::default(), and))
    }

    pub fn has_unit_costs(&self) -> bool {
        self.operators.iter().all(|operator| operator.cost == 1)
    }

    /// Splits the operators that write over one of a few values by that value, if they stay few. They
    /// are then quicker, and can be undone.
    pub(crate) fn pin_lone_writes(&mut self) {
        let parts = |operator: &Operator| match operator.writes[..] {
            [(target, Source::Constant(_))] if self.variables.size(target) <= 4 => {
                operator.split(target, &self.variables)
            }
            _ => vec![operator.clone()],
        };
        let split = self.operators.iter().flat_map(parts).filter(|it| !it.writes.is_empty());
        let split = split.take(MOST_FLAT + 1).collect_vec();
        if split.len() <= MOST_FLAT {
            self.operators = split;
        }
    }

    /// Drops the operators that do nothing or come twice, and joins those that do the same.
    pub(crate) fn tidy(&mut self, work: &mut Work<'_>) {
        let (mut kinds, mut numbers) = (Vec::<(&Operator, Vec<Cube>)>::new(), HashMap::default());
        for operator in self.operators.iter().filter(|it| !it.writes.is_empty()) {
            // A copy holds only for the values that its own guard allows.
            let reads = operator.writes.iter().filter_map(|write| write.1.read());
            let key = (
                &operator.writes,
                operator.cost,
                reads.map(|it| operator.guard.get(it)).collect_vec(),
            );
            let number = *numbers.entry(key).or_insert(kinds.len());
            kinds.extend((number == kinds.len()).then(|| (operator, Vec::new())));
            kinds[number].1.push(operator.guard.clone());
        }
        let mut operators = Vec::new();
        for (model, guards) in kinds {
            let guards = Cube::merged(guards.into_iter().unique().collect(), &self.variables, work);
            operators.extend(guards.into_iter().map(|guard| model.on(guard, &self.variables)));
        }
        self.operators = operators;
    }
}

/// A variable of a few values that makes the operator several moves in one, whose tokens would be hard
/// to follow: it is the only one copied, is read twice, or is rewritten from just two values.
fn worth_splitting(operator: &Operator, variables: &Variables) -> Option<usize> {
    let allowed = |variable: usize| operator.guard.values(variable, variables).len();
    let is_narrow = |&it: &usize| allowed(it) <= MOST_VALUES_TO_SPLIT.min(variables.size(it) / 2);
    let reads = operator.writes.iter().filter_map(|it| Some((it.0, it.1.read()?)));
    let only =
        reads.clone().filter(|it| it.0 != it.1).map(|it| it.1).exactly_one().ok().filter(is_narrow);
    let twice =
        reads.clone().map(|it| it.1).duplicates().exactly_one().ok().filter(|&it| allowed(it) == 2);
    let torn = reads.filter(|it| it.0 == it.1 && allowed(it.0) == 2 && variables.size(it.0) > 4);
    only.or(twice).or(torn.map(|it| it.0).exactly_one().ok())
}

impl Draft {
    /// The task, with guards that keep out of the forbidden states.
    pub(crate) fn guarded(&self, work: &mut Work<'_>) -> Option<Task> {
        let Task { variables, operators, goal, arrays } = &self.task;
        let mut guarded = Vec::new();
        for operator in operators {
            work.spend(self.forbidden.len())?;
            let is_written = |condition: &(usize, Values)| operator.source(condition.0).is_some();
            let entered = self.forbidden.iter().filter(|it| it.conditions().iter().any(is_written));
            let bad = entered.filter_map(|cube| operator.before(cube, variables)).collect_vec();
            let guards = operator.guard.clone().without_all(&bad, variables, work)?;
            let mut parts =
                guards.into_iter().rev().map(|it| operator.on(it, variables)).collect_vec();
            while let Some(part) = parts.pop() {
                work.spend(8 * part.size())?;
                match worth_splitting(&part, variables) {
                    Some(variable) => {
                        parts.extend(part.split(variable, variables).into_iter().rev())
                    }
                    None => guarded.push(part),
                }
            }
        }
        let (variables, goal, arrays) = (variables.clone(), goal.clone(), arrays.clone());
        let mut task = Task { variables, operators: guarded, goal, arrays };
        task.tidy(work);
        Some(task)
    }
}
