//! Leaving out the values that no moves can give, and the variables that are then left with one.
//!
//! A fact counts as possible if some operator can make it from possible facts, whether or not those
//! can hold together.

use itertools::Itertools;

use crate::{Cube, Draft, Operator, Source, Task, Values, Variable, Variables, Work};

pub struct Narrowing {
    /// For each old variable: the values that are left, and its new number if those are several.
    left: Vec<(Vec<usize>, Option<usize>)>,
    new: Variables,
}

fn possible(task: &Task, start: &[usize], work: &mut Work<'_>) -> Option<Vec<Values>> {
    let variables = &task.variables;
    // The rows of an array keep the same values, so that they may still trade them.
    let mut columns = (0..start.len()).map(|it| vec![it]).collect_vec();
    for rows in &task.arrays {
        for at in (0..rows[0].len()).filter(|&at| variables.size(rows[0][at]) > 2) {
            rows.iter().for_each(|row| columns[row[at]] = rows.iter().map(|it| it[at]).collect());
        }
    }
    let mut possible = (0..start.len()).map(|it| Values::of(variables.size(it), [])).collect_vec();
    let add = |possible: &mut Vec<Values>, variable: usize, value: usize| {
        let is_new = !possible[variable].has(value);
        columns[variable].iter().filter(|_| is_new).for_each(|&it| possible[it].insert(value));
        is_new
    };
    start.iter().enumerate().for_each(|(variable, &value)| _ = add(&mut possible, variable, value));
    let (mut waiting, mut has_grown) = (task.operators.iter().collect_vec(), true);
    while std::mem::take(&mut has_grown) {
        work.spend(waiting.len() * 2)?;
        waiting.retain(|Operator { guard, writes, .. }| {
            if guard.conditions().iter().any(|it| !it.1.meets(&possible[it.0])) {
                return true;
            }
            // A copy may have more to pass on later.
            let is_open = |from: usize| !guard.values(from, variables).is_within(&possible[from]);
            let may_give_more = writes.iter().filter_map(|write| write.1.read()).any(is_open);
            for (target, source) in writes {
                let olds = source.read().map(|it| guard.values(it, variables).and(&possible[it]));
                for old in olds.unwrap_or_else(|| Values::all(1)).iter() {
                    has_grown |= add(&mut possible, *target, source.given(old));
                }
            }
            may_give_more
        });
    }
    Some(possible)
}

impl Narrowing {
    /// `None` if every fact is possible.
    pub fn of(draft: &Draft, start: &[usize], work: &mut Work<'_>) -> Option<(Self, Draft)> {
        let (task, mut new) = (&draft.task, Variables::default());
        let narrowed = |(old, values): (usize, &Values)| {
            let (Variable { name, values: names }, left) =
                (task.variables.get(old), values.iter().collect_vec());
            let variable = || Variable {
                name: name.clone(),
                values: left.iter().map(|&it| names[it].clone()).collect(),
            };
            let number = (left.len() > 1).then(|| new.add(variable()));
            (left, number)
        };
        let left = possible(task, start, work)?.iter().enumerate().map(narrowed).collect();
        (new.fact_count() < task.variables.fact_count()).then_some(())?;
        let this = Self { left, new };
        let cubes =
            |cubes: &Vec<Cube>| cubes.iter().filter_map(|cube| this.cube(cube)).collect_vec();
        let row = |row: &Vec<usize>| row.iter().filter_map(|&it| this.left[it].1).collect_vec();
        let rows = |rows: &Vec<Vec<usize>>| rows.iter().map(row).max_set_by_key(Vec::len);
        let task = Task {
            variables: this.new.clone(),
            operators: task.operators.iter().filter_map(|it| this.operator(it)).collect(),
            goal: task.goal.iter().map(cubes).collect(),
            arrays: task.arrays.iter().map(rows).filter(|rows| !rows[0].is_empty()).collect(),
        };
        let draft = Draft { task, forbidden: cubes(&draft.forbidden), traps: cubes(&draft.traps) };
        Some((this, draft))
    }

    fn cube(&self, old: &Cube) -> Option<Cube> {
        let mut cube = Cube::default();
        for (variable, allowed) in old.conditions() {
            let (left, number) = &self.left[*variable];
            let values = Values::of(left.len(), left.iter().positions(|&it| allowed.has(it)));
            match number {
                Some(number) => cube.restrict(*number, &values, &self.new)?,
                None => values.has(0).then_some(())?,
            }
        }
        Some(cube)
    }

    fn operator(&self, old: &Operator) -> Option<Operator> {
        let write = |(target, source): &(usize, Source)| {
            let (left, number) = &self.left[*target];
            // A value that is not left comes only from one that the guard refuses.
            let new = |old: usize| left.binary_search(&source.given(old)).unwrap_or(0);
            Some((
                (*number)?,
                match source.read().map(|from| &self.left[from]) {
                    None => Source::Constant(new(0)),
                    Some((olds, None)) => Source::Constant(new(olds[0])),
                    Some((olds, Some(from))) => Source::copy(*from, olds.len(), |it| new(olds[it])),
                },
            ))
        };
        let guard = self.cube(&old.guard)?;
        Some(Operator::new(
            guard,
            old.writes.iter().filter_map(write).collect(),
            old.cost,
            &self.new,
        ))
    }

    /// `None` if the state has a value that was left out.
    pub fn encode(&self, old: &[usize]) -> Option<Vec<usize>> {
        let mut new = Vec::new();
        for ((left, number), value) in self.left.iter().zip(old) {
            let place = left.binary_search(value).ok()?;
            new.extend(number.map(|_| place));
        }
        Some(new)
    }

    pub fn decode(&self, new: &[usize]) -> Vec<usize> {
        self.left.iter().map(|(left, number)| left[number.map_or(0, |it| new[it])]).collect()
    }
}
