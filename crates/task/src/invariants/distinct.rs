//! Variables whose values always differ, as the cells of a sliding puzzle do.

use itertools::Itertools;

use super::{Group, Invariants};
use crate::{Operator, Source, Task, Variables, Work};

pub fn find(task: &Task, start: &[usize], found: &mut Invariants, work: &mut Work<'_>) {
    let variables = &task.variables;
    let by_size = (0..variables.count()).into_group_map_by(|&it| variables.size(it));
    let arrays = task.arrays.iter().map(|rows| rows.concat());
    for set in by_size.into_values().sorted().chain(arrays) {
        let size = set.first().map_or(0, |&first| variables.size(first));
        let is_candidate = set.len() > 1
            && size > 2
            && set.iter().all(|&it| variables.size(it) == size)
            && set.iter().map(|&it| start[it]).all_unique()
            && !found.distinct.iter().any(|known| known.contains(&set[0]));
        let keeps = |operator: &Operator| {
            let is_touched = set.iter().any(|&it| operator.source(it).is_some());
            !is_touched
                || work.spend(set.len() * size / 4).is_some() && keeps(operator, &set, variables)
        };
        if is_candidate && task.operators.iter().all(keeps) {
            for value in 0..size {
                let facts = set.iter().map(|&it| variables.fact(it, value)).sorted().collect();
                found.add(Group { facts, count: 1, is_exact: set.len() == size });
            }
            found.distinct.push(set);
        }
    }
}

/// Why two variables cannot both be given some value.
#[derive(Clone, Copy, PartialEq)]
enum Maker {
    Nobody,
    /// It is made whatever the state.
    Constant,
    /// It is made only from this value, which one variable has at most.
    Value(usize),
}

fn keeps(operator: &Operator, set: &[usize], variables: &Variables) -> bool {
    let (guard, size) = (&operator.guard, variables.size(set[0]));
    let mut is_taken = vec![false; size];
    set.iter().filter_map(|&it| guard.pinned(it)).for_each(|value| is_taken[value] = true);
    let (mut makers, mut read) = (vec![Maker::Nobody; size], Vec::new());
    set.iter().all(|&target| {
        let source = operator.source(target);
        if let Some(Source::Constant(value)) = source {
            return std::mem::replace(&mut makers[*value], Maker::Constant) == Maker::Nobody;
        }
        let from = source.and_then(Source::read).unwrap_or(target);
        let (olds, is_pinned) = (guard.values(from, variables), guard.pinned(from).is_some());
        if !set.contains(&from) || read.contains(&from) {
            return false;
        }
        read.push(from);
        olds.iter().filter(|&old| is_pinned || !is_taken[old]).all(|old| {
            let new = source.map_or(old, |source| source.given(old));
            let before = std::mem::replace(&mut makers[new], Maker::Value(old));
            before == Maker::Nobody || before == Maker::Value(old)
        })
    })
}
