//! Groups of facts, and what follows from them for a cube or an operator.

use itertools::Itertools;

use crate::{Cube, Task, Values, Variables, Work};

/// Operators times facts.
const MOST_TO_TIGHTEN_FULLY: usize = 1 << 19;

/// Facts of which the same number always hold. Those that hold are the places of its *tokens*.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    /// In rising order, and of several variables.
    pub facts: Vec<usize>,
    pub count: usize,
    /// If not, the count is only an upper bound, and is 1.
    pub is_exact: bool,
}

#[derive(Default)]
pub struct Invariants {
    pub groups: Vec<Group>,
    /// Sets of variables whose values all differ. Each value has a group too.
    pub distinct: Vec<Vec<usize>>,
    /// No state of these can be reached.
    pub never: Vec<Cube>,
    /// The groups of each fact.
    of_fact: Vec<Vec<usize>>,
}

impl Group {
    pub(super) fn count_in(&self, values: &[usize], variables: &Variables) -> usize {
        self.facts.iter().filter(|&&fact| variables.is_true(fact, values)).count()
    }

    pub fn holds(&self, values: &[usize], variables: &Variables) -> bool {
        let count = self.count_in(values, variables);
        count == self.count || !self.is_exact && count == 0
    }

    /// Each of its variables, with the facts of that.
    pub fn by_variable<'a>(
        &'a self,
        variables: &'a Variables,
    ) -> impl Iterator<Item = (usize, &'a [usize])> + Clone {
        let runs = self.facts.chunk_by(|&a, &b| variables.parts(a).0 == variables.parts(b).0);
        runs.map(|facts| (variables.parts(facts[0]).0, facts))
    }

    /// Rules out of a cube what contradicts this group.
    fn tighten(&self, cube: &mut Cube, variables: &Variables) -> Option<()> {
        let (mut forced, mut open) = (0, Vec::new());
        for (variable, facts) in self.by_variable(variables) {
            let allowed = cube.values(variable, variables);
            let own = facts.iter().map(|&fact| variables.parts(fact).1);
            let inside = Values::of(variables.size(variable), own).and(allowed);
            if inside == *allowed {
                forced += 1;
            } else if !inside.is_empty() {
                open.push((variable, allowed.without(&inside), inside));
            }
        }
        let missing = self.count.checked_sub(forced)?;
        if missing == 0 {
            open.iter().try_for_each(|it| cube.restrict(it.0, &it.1, variables))
        } else if self.is_exact && open.len() <= missing {
            (open.len() == missing).then_some(())?;
            open.iter().try_for_each(|it| cube.restrict(it.0, &it.2, variables))
        } else {
            Some(())
        }
    }
}

impl Invariants {
    pub fn none(variables: &Variables) -> Self {
        Self { of_fact: vec![Vec::new(); variables.fact_count()], ..Self::default() }
    }

    pub(super) fn add(&mut self, group: Group) {
        group.facts.iter().for_each(|&fact| self.of_fact[fact].push(self.groups.len()));
        self.groups.push(group);
    }

    pub fn groups_of(&self, fact: usize) -> &[usize] {
        &self.of_fact[fact]
    }

    pub fn hold(&self, values: &[usize], variables: &Variables) -> bool {
        self.groups.iter().all(|group| group.holds(values, variables))
            && !self.never.iter().any(|cube| cube.holds(values))
    }

    /// A guard, narrowed by the groups of the facts that it requires. `None` if it cannot hold.
    pub fn tight(&self, guard: &Cube, variables: &Variables) -> Option<Cube> {
        let mut cube = guard.clone();
        for (variable, values) in guard.conditions() {
            let Some(value) = values.only() else { continue };
            for &group in &self.of_fact[variables.fact(*variable, value)] {
                if self.groups[group].count == 1 {
                    self.groups[group].tighten(&mut cube, variables)?;
                }
            }
        }
        Some(cube)
    }

    /// A cube narrowed by every group, or else one that it contradicts.
    pub fn tightest(&self, cube: &Cube, variables: &Variables) -> Result<Cube, &Group> {
        let mut cube = cube.clone();
        for group in &self.groups {
            group.tighten(&mut cube, variables).ok_or(group)?;
        }
        Ok(cube)
    }

    /// Whether no state of the cube can be reached.
    pub fn rule_out(&self, cube: &Cube, variables: &Variables) -> bool {
        let Ok(cube) = self.tightest(cube, variables) else { return true };
        if self.never.iter().any(|never| cube.is_within(never)) {
            return true;
        }
        // All the tokens together may be too few or too many for it.
        let exact = |fact: usize| self.of_fact[fact].iter().filter(|&&it| self.groups[it].is_exact);
        let (mut least, mut most) = (0, 0);
        for variable in 0..variables.count() {
            let values = cube.values(variable, variables).iter();
            let tokens = values.map(|value| exact(variables.fact(variable, value)).count());
            let (low, high) = tokens.minmax().into_option().unwrap_or_default();
            (least, most) = (least + low, most + high);
        }
        let all = self.groups.iter().filter(|group| group.is_exact).map(|group| group.count).sum();
        !(least..=most).contains(&all)
    }

    /// Equal moves that were written in different ways then have equal operators.
    pub(super) fn simplify(&self, task: &mut Task, work: &mut Work<'_>) {
        if self.groups.is_empty() {
            return;
        }
        let variables = &task.variables;
        let is_small = task.operators.len() * variables.fact_count() <= MOST_TO_TIGHTEN_FULLY;
        task.operators.retain_mut(|operator| {
            // A guard may leave a token just one place, without naming it.
            if is_small && operator.guard.conditions().len() > 2 {
                let Ok(tightest) = self.tightest(&operator.guard, variables) else { return false };
                let mut guard = operator.guard.clone();
                for &(target, _) in &operator.writes {
                    tightest.pinned(target).and_then(|value| guard.pin((target, value), variables));
                }
                *operator = operator.on(guard, variables);
            }
            let Some(tight) = self.tight(&operator.guard, variables) else { return false };
            if work.spend(4 * (operator.size() + tight.conditions().len())).is_none() {
                return true;
            }
            let mut pins = operator.guard.clone();
            pins.retain(|_, values| values.only().is_some());
            let Some(implied) = self.tight(&pins, variables) else { return false };
            let needed = operator.on(tight, variables);
            // A copy keeps its whole map, since the guard stays as wide as it was.
            operator.writes.retain(|write| needed.source(write.0).is_some());
            let writes = &operator.writes;
            operator.guard.retain(|variable, values| {
                values.only().is_some()
                    || !implied.values(variable, variables).is_within(values)
                    || writes.iter().any(|write| write.1.read() == Some(variable))
            });
            true
        });
        task.tidy(work);
    }
}
