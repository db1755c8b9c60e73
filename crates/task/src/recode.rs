//! Fewer variables for the same puzzle.
//!
//! A token that lives on variables of two values becomes one variable. A variable of two values that
//! only says whether a token is on none of some wider variables is dropped.

use itertools::Itertools;

use crate::invariants::{BLOCKED, Group, Invariants, Places};
use crate::{Cube, Operator, Source, Task, Values, Variable, Variables, Work};

/// Two flags gain nothing from being joined.
const FEWEST_TO_JOIN: usize = 3;

#[derive(Clone, Copy)]
enum Fate {
    Kept(usize),
    /// Its fact is this value of a new variable.
    Joined(usize, usize),
    /// Its fact holds if no other of this group does.
    Dropped(usize),
}

pub struct Recoding {
    old: Variables,
    invariants: Invariants,
    /// For each old variable, with the value of its fact.
    fates: Vec<(Fate, usize)>,
    /// The group of each new variable that is not an old one.
    joined: Vec<usize>,
    new: Variables,
}

impl Recoding {
    /// Gives the invariants back if there is nothing to gain.
    pub fn of(
        task: &Task,
        invariants: Invariants,
        work: &mut Work<'_>,
    ) -> Result<(Self, Task), Invariants> {
        let old = task.variables.clone();
        let mut recoding =
            Self { old, invariants, fates: vec![], joined: vec![], new: Variables::default() };
        match recoding.choose(task).and_then(|()| recoding.task(task, work)) {
            Some(task) => Ok((recoding, task)),
            None => Err(recoding.invariants),
        }
    }

    fn choose(&mut self, task: &Task) -> Option<()> {
        let old = &self.old;
        let mut fates = vec![None; old.count()];
        let tokens =
            self.invariants.groups.iter().enumerate().filter(|it| it.1.is_exact && it.1.count == 1);
        let is_flag = |fact: &&usize| old.size(old.parts(**fact).0) == 2;
        let mut is_copied = vec![false; old.count()];
        for (target, source) in task.operators.iter().flat_map(|operator| &operator.writes) {
            source
                .read()
                .into_iter()
                .for_each(|from| (is_copied[from], is_copied[*target]) = (true, true));
        }
        for (number, Group { facts, .. }) in tokens {
            let flags = facts.iter().filter(is_flag).map(|&fact| old.parts(fact)).collect_vec();
            if flags.iter().any(|flag| fates[flag.0].is_some()) {
                continue;
            }
            if flags.len() == facts.len() && flags.len() >= FEWEST_TO_JOIN {
                let variable = self.joined.len();
                self.joined.push(number);
                for (place, &(flag, value)) in flags.iter().enumerate() {
                    fates[flag] = Some((Fate::Joined(variable, place), value));
                }
                let values = facts.iter().map(|&fact| old.fact_name(fact)).collect();
                self.new.add(Variable { name: String::new(), values });
            } else if let [(flag, value)] = flags[..]
                && !is_copied[flag]
            {
                fates[flag] = Some((Fate::Dropped(number), value));
            }
        }
        fates.iter().any(Option::is_some).then_some(())?;
        let mut kept = |variable| (Fate::Kept(self.new.add(old.get(variable).clone())), 0);
        self.fates =
            fates.iter().zip(0..).map(|(fate, it)| fate.unwrap_or_else(|| kept(it))).collect();
        Some(())
    }

    fn kept(&self, variable: usize) -> Option<usize> {
        if let Fate::Kept(new) = self.fates[variable].0 { Some(new) } else { None }
    }

    fn task(&self, task: &Task, work: &mut Work<'_>) -> Option<Task> {
        let places = |&group: &usize| {
            let mut places = Places::new(&self.old);
            places.reset(&self.invariants.groups[group].facts);
            places
        };
        let (tokens, mut operators) = (self.joined.iter().map(places).collect_vec(), Vec::new());
        for operator in &task.operators {
            work.spend(8 * operator.size() + tokens.len())?;
            let (mut writes, mut passage) = (Vec::new(), Vec::new());
            for (target, source) in &operator.writes {
                let Some(target) = self.kept(*target) else { continue };
                writes.push((
                    target,
                    match source {
                        Source::Copy(from, map) => Source::Copy(self.kept(*from)?, map.clone()),
                        constant => constant.clone(),
                    },
                ));
            }
            for (variable, token) in tokens.iter().enumerate().filter(|it| it.1.concern(operator)) {
                token.of_one(operator, &mut passage).ok()?;
                let map = passage.iter().map(|&place| if place == BLOCKED { 0 } else { place });
                writes.push((variable, Source::Copy(variable, map.collect())));
            }
            let guards = self.cubes(&operator.guard, work)?.into_iter();
            operators.extend(
                guards.map(|it| Operator::new(it, writes.clone(), operator.cost, &self.new)),
            );
        }
        let mut goal = Vec::new();
        for clause in &task.goal {
            let cubes = clause.iter().map(|cube| self.cubes(cube, work));
            goal.push(cubes.collect::<Option<Vec<_>>>()?.concat());
        }
        let row = |row: &Vec<usize>| row.iter().map(|&it| self.kept(it)).collect();
        let arrays = task.arrays.iter().filter_map(|rows| rows.iter().map(row).collect()).collect();
        let mut task = Task { variables: self.new.clone(), operators, goal, arrays };
        task.tidy(work);
        Some(task)
    }

    /// New cubes that together hold the same states, of those that keep the invariants.
    fn cubes(&self, old: &Cube, work: &mut Work<'_>) -> Option<Vec<Cube>> {
        let (new, mut cubes) = (&self.new, vec![Cube::default()]);
        // The kept variables come first, since they may leave a dropped one nothing to say.
        for (variable, values) in
            old.conditions().iter().sorted_by_key(|it| self.kept(it.0).is_none())
        {
            let (fate, value) = self.fates[*variable];
            work.spend(4 * cubes.len())?;
            match fate {
                Fate::Kept(kept) => cubes.retain_mut(|it| it.restrict(kept, values, new).is_some()),
                Fate::Joined(joined, place) => {
                    let narrow = if values.has(value) { Cube::pin } else { Cube::exclude };
                    cubes.retain_mut(|cube| narrow(cube, (joined, place), new).is_some());
                }
                Fate::Dropped(group) => {
                    let others = self.invariants.groups[group].by_variable(&self.old);
                    let inside = others.filter_map(|(other, facts)| {
                        let values = facts.iter().map(|&fact| self.old.parts(fact).1);
                        Some((self.kept(other)?, Values::of(self.old.size(other), values)))
                    });
                    let inside = inside.collect_vec();
                    let outside = inside.iter().map(|it| (it.0, new.all(it.0).without(&it.1)));
                    let parts = match values.has(value) {
                        true => Vec::from_iter(Cube::of(outside, new)),
                        false => inside.into_iter().filter_map(|it| Cube::of([it], new)).collect(),
                    };
                    let split = |cube: &Cube| match parts.iter().any(|part| cube.is_within(part)) {
                        true => vec![cube.clone()],
                        false => parts.iter().filter_map(|part| cube.and(part, new)).collect(),
                    };
                    cubes = cubes.iter().flat_map(split).collect();
                }
            }
        }
        Some(cubes)
    }

    /// `None` if the state breaks an invariant.
    pub fn encode(&self, old: &[usize]) -> Option<Vec<usize>> {
        let mut new = self.invariants.hold(old, &self.old).then(|| vec![0; self.new.count()])?;
        for (&(fate, own), &value) in self.fates.iter().zip(old) {
            match fate {
                Fate::Kept(kept) => new[kept] = value,
                Fate::Joined(joined, place) if value == own => new[joined] = place,
                _ => {}
            }
        }
        Some(new)
    }

    pub fn decode(&self, new: &[usize]) -> Vec<usize> {
        let is_true = |&fact: &usize| {
            let (variable, value) = self.old.parts(fact);
            self.kept(variable).is_some_and(|kept| new[kept] == value)
        };
        let value = |&(fate, own): &(Fate, usize)| match fate {
            Fate::Kept(kept) => new[kept],
            Fate::Joined(joined, place) => own ^ usize::from(new[joined] != place),
            Fate::Dropped(group) => {
                own ^ usize::from(self.invariants.groups[group].facts.iter().any(is_true))
            }
        };
        self.fates.iter().map(value).collect()
    }
}
