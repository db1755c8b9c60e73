//! A planning task's actions as operators, whose writes each depend on one variable at most.

use itertools::Itertools;
use unriddle_runtime::Control;
use unriddle_task::{Cube, Draft, Operator, Source, Values, Work};

use super::task::{Effect, Fact, Planning};

/// The steps for the whole, and for each effect.
const STEPS: (u64, u64) = (1 << 24, 256);
/// The most combinations of values that are tried, to see what a write depends on.
const MOST_TRIED: usize = 1 << 12;

/// `None` if the conditional effects have too many cases.
pub fn draft(task: &Planning, control: &Control) -> Option<Draft> {
    let effects = task.actions.iter().map(|action| 1 + action.effects.len() as u64).sum::<u64>();
    let (mut work, mut draft, variables) =
        (Work::new(STEPS.0 + STEPS.1 * effects, control), Draft::default(), &task.variables);
    for action in &task.actions {
        let by_target = action.effects.iter().into_group_map_by(|effect| effect.fact.0);
        let by_target = by_target.into_iter().sorted_by_key(|it| it.0).collect_vec();
        let mut guards = Vec::from_iter(task.cube(&action.conditions));
        while let Some(mut guard) = guards.pop() {
            work.spend(64 * (1 + action.effects.len()))?;
            let write = |(target, effects): &(usize, Vec<&Effect>)| {
                Ok((*target, source(*target, effects, &guard, task)?))
            };
            match by_target.iter().map(write).collect::<Result<_, Fact>>() {
                Ok(writes) => {
                    draft.task.operators.push(Operator::new(guard, writes, action.cost, variables))
                }
                Err(fact) => {
                    let mut without = guard.clone();
                    guards.extend(without.exclude(fact, variables).map(|()| without));
                    guards.extend(guard.pin(fact, variables).map(|()| guard));
                }
            }
        }
    }
    (draft.task.variables, draft.task.goal) =
        (variables.clone(), vec![Vec::from_iter(task.cube(&task.goal))]);
    Some(draft)
}

/// Or else a condition that must be decided first.
fn source(
    target: usize,
    effects: &[&Effect],
    guard: &Cube,
    task: &Planning,
) -> Result<Source, Fact> {
    let live = effects
        .iter()
        .filter(|it| it.conditions.iter().all(|&fact| guard.allows(fact)))
        .collect_vec();
    let open = live
        .iter()
        .flat_map(|it| &it.conditions)
        .filter(|fact| guard.pinned(fact.0).is_none())
        .collect_vec();
    let Some(&&undecided) = open.first() else {
        let kept = || Source::copy(target, task.variables.size(target), |old| old);
        return Ok(live.last().map_or_else(kept, |effect| Source::Constant(effect.fact.1)));
    };
    let read = open.iter().map(|fact| fact.0).chain([target]).unique().collect_vec();
    let allowed: Vec<&Values> = read.iter().map(|&it| guard.values(it, &task.variables)).collect();
    if allowed.iter().map(|it| it.len()).fold(1, usize::saturating_mul) > MOST_TRIED {
        return Err(undecided);
    }
    let result = |values: Vec<usize>| {
        let value =
            |variable: usize| read.iter().position(|&it| it == variable).map(|at| values[at]);
        let holds = |fact: &Fact| value(fact.0).is_none_or(|value| value == fact.1);
        let new = live
            .iter()
            .rfind(|it| it.conditions.iter().all(holds))
            .map(|it| it.fact.1)
            .or(value(target));
        (values, new.unwrap_or(0))
    };
    let results = allowed
        .iter()
        .map(|it| it.iter().collect_vec())
        .multi_cartesian_product()
        .map(result)
        .collect_vec();
    let copy = |(at, &from): (usize, &usize)| {
        let mut map = vec![None; task.variables.size(from)];
        let decides =
            results.iter().all(|(values, new)| *map[values[at]].get_or_insert(*new) == *new);
        decides.then(|| Source::copy(from, map.len(), |old| map[old].unwrap_or(0)))
    };
    read.iter().enumerate().find_map(copy).ok_or(undecided)
}
