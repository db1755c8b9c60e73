//! Sets of states in which each variable is restricted on its own.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::{Values, Variables, Work};

/// The states in which each listed variable has one of its listed values. Variables are in rising
/// order, and no set of values is empty or whole. So equal sets of states are equal cubes.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cube(Vec<(usize, Values)>);

impl Cube {
    /// `None` if the conditions contradict each other.
    pub fn of(
        conditions: impl IntoIterator<Item = (usize, Values)>,
        variables: &Variables,
    ) -> Option<Self> {
        let mut cube = Self::default();
        for (variable, values) in conditions {
            cube.restrict(variable, &values, variables)?;
        }
        Some(cube)
    }

    pub fn conditions(&self) -> &[(usize, Values)] {
        &self.0
    }

    #[inline]
    pub fn get(&self, variable: usize) -> Option<&Values> {
        self.0.binary_search_by_key(&variable, |it| it.0).ok().map(|at| &self.0[at].1)
    }

    #[inline]
    pub fn values<'a>(&'a self, variable: usize, variables: &'a Variables) -> &'a Values {
        self.get(variable).unwrap_or_else(|| variables.all(variable))
    }

    #[inline]
    pub fn allows(&self, (variable, value): (usize, usize)) -> bool {
        self.get(variable).is_none_or(|values| values.has(value))
    }

    /// The value of a variable that has only one.
    pub fn pinned(&self, variable: usize) -> Option<usize> {
        self.get(variable)?.only()
    }

    pub fn holds(&self, values: &[usize]) -> bool {
        self.0.iter().all(|(variable, allowed)| allowed.has(values[*variable]))
    }

    /// `None` if no state is left. The cube must then be dropped.
    pub fn restrict(&mut self, variable: usize, to: &Values, variables: &Variables) -> Option<()> {
        match self.0.binary_search_by_key(&variable, |it| it.0) {
            Ok(at) => {
                self.0[at].1 = self.0[at].1.and(to);
                (!self.0[at].1.is_empty()).then_some(())
            }
            Err(_) if to == variables.all(variable) => Some(()),
            Err(at) => (!to.is_empty()).then(|| self.0.insert(at, (variable, to.clone()))),
        }
    }

    pub fn exclude(&mut self, (variable, value): (usize, usize), all: &Variables) -> Option<()> {
        let mut rest = all.all(variable).clone();
        rest.remove(value);
        self.restrict(variable, &rest, all)
    }

    pub fn pin(&mut self, (variable, value): (usize, usize), all: &Variables) -> Option<()> {
        self.restrict(variable, &Values::of(all.size(variable), [value]), all)
    }

    pub fn retain(&mut self, mut keep: impl FnMut(usize, &Values) -> bool) {
        self.0.retain(|(variable, values)| keep(*variable, values));
    }

    pub fn and(&self, other: &Self, variables: &Variables) -> Option<Self> {
        let mut both = self.clone();
        other.0.iter().try_for_each(|it| both.restrict(it.0, &it.1, variables))?;
        Some(both)
    }

    pub fn meets(&self, other: &Self) -> bool {
        other.0.iter().all(|it| self.get(it.0).is_none_or(|own| own.meets(&it.1)))
    }

    pub fn is_within(&self, other: &Self) -> bool {
        other.0.iter().all(|it| self.get(it.0).is_some_and(|own| own.is_within(&it.1)))
    }

    /// Appends cubes that share no state, and together are this one without `other`.
    pub fn subtract(mut self, other: &Self, variables: &Variables, out: &mut Vec<Self>) {
        if !self.meets(other) {
            return out.push(self);
        }
        for (variable, values) in &other.0 {
            let outside = self.values(*variable, variables).without(values);
            if !outside.is_empty() {
                let mut part = self.clone();
                part.restrict(*variable, &outside, variables);
                out.push(part);
                self.restrict(*variable, values, variables);
            }
        }
    }

    /// What is left of this without all the others.
    pub fn without_all<'a>(
        self,
        others: impl IntoIterator<Item = &'a Self>,
        variables: &Variables,
        work: &mut Work<'_>,
    ) -> Option<Vec<Self>> {
        let mut parts = vec![self];
        for other in others {
            for part in std::mem::take(&mut parts) {
                let before = parts.len();
                part.subtract(other, variables, &mut parts);
                work.spend((parts.len() - before) * (other.0.len() + 4))?;
            }
        }
        Some(parts)
    }

    /// Joins cubes that differ in one variable, for as long as there are any.
    pub fn merged(mut cubes: Vec<Self>, variables: &Variables, work: &mut Work<'_>) -> Vec<Self> {
        let tested =
            cubes.iter().flat_map(|cube| &cube.0).map(|it| it.0).sorted().dedup().collect_vec();
        let (mut unchanged, size) = (0, 8 + tested.len());
        for &variable in tested.iter().rev().cycle() {
            if unchanged == tested.len()
                || cubes.len() < 2
                || work.spend(cubes.len() * size).is_none()
            {
                break;
            }
            let (count, mut joined) = (cubes.len(), BTreeMap::<Self, Values>::new());
            for mut cube in cubes {
                let values = cube.values(variable, variables).clone();
                cube.retain(|it, _| it != variable);
                joined.entry(cube).and_modify(|it| *it = it.or(&values)).or_insert(values);
            }
            let whole = |(mut cube, values): (Self, _)| {
                cube.restrict(variable, &values, variables).map(|()| cube)
            };
            cubes = joined.into_iter().filter_map(whole).collect();
            unchanged = if cubes.len() == count { unchanged + 1 } else { 0 };
        }
        cubes
    }

    /// The least cube that holds all of these.
    pub fn hull(cubes: &[Self], variables: &Variables) -> Option<Self> {
        let (first, rest) = cubes.split_first()?;
        let joined = |(variable, values): &(usize, Values)| {
            let join = |all: Values, cube: &Self| Some(all.or(cube.get(*variable)?));
            Some((*variable, rest.iter().try_fold(values.clone(), join)?))
        };
        Self::of(first.0.iter().filter_map(joined), variables)
    }
}
