//! A permutation of the facts, and the proof that it is a symmetry.

use itertools::Itertools;

use crate::invariants::Invariants;
use crate::moves::Compiled;
use crate::{Cube, Operator, Source, Values, Variables, Work};

/// The image of each fact. The facts of one variable go to those of one variable.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Renaming(pub Vec<usize>);

impl Renaming {
    pub fn identity(variables: &Variables) -> Self {
        Self((0..variables.fact_count()).collect())
    }

    /// `None` unless the rows have the same shape.
    pub fn trade(first: &[usize], second: &[usize], variables: &Variables) -> Option<Self> {
        let sizes = |row: &[usize]| row.iter().map(|&it| variables.size(it)).collect_vec();
        let (from, to) = ([first, second].concat(), [second, first].concat());
        (sizes(first) == sizes(second)).then(|| Self::moving(&from, &to, variables))
    }

    /// Takes the values of each variable to its place in another order of the same.
    pub fn moving(from: &[usize], to: &[usize], variables: &Variables) -> Self {
        let mut renaming = Self::identity(variables);
        for (&from, &to) in from.iter().zip(to) {
            variables.facts(from).zip(variables.facts(to)).for_each(|(a, b)| renaming.0[a] = b);
        }
        renaming
    }

    pub fn then(&self, next: &Self) -> Self {
        Self(self.0.iter().map(|&fact| next.0[fact]).collect())
    }

    pub fn inverse(&self) -> Self {
        let mut inverse = self.clone();
        self.0.iter().enumerate().for_each(|(fact, &image)| inverse.0[image] = fact);
        inverse
    }

    /// The variable and the value.
    fn image(&self, variable: usize, value: usize, variables: &Variables) -> (usize, usize) {
        variables.parts(self.0[variables.fact(variable, value)])
    }

    pub fn of_state(&self, values: &[usize], variables: &Variables) -> Vec<usize> {
        let mut renamed = values.to_vec();
        for (variable, &value) in values.iter().enumerate() {
            let (variable, value) = self.image(variable, value, variables);
            renamed[variable] = value;
        }
        renamed
    }

    pub fn of_facts(&self, facts: &[usize]) -> Vec<usize> {
        facts.iter().map(|&fact| self.0[fact]).sorted().collect()
    }

    /// The move that renames any state.
    pub fn as_operator(&self, variables: &Variables) -> Operator {
        let write = |from: usize| {
            let map = |value| self.image(from, value, variables).1;
            (self.image(from, 0, variables).0, Source::copy(from, variables.size(from), map))
        };
        Operator::new(Cube::default(), (0..variables.count()).map(write).collect(), 0, variables)
    }

    fn of_cube(&self, cube: &Cube, variables: &Variables) -> Cube {
        let condition = |(variable, values): &(usize, Values)| {
            let images = values.iter().map(|value| self.image(*variable, value, variables).1);
            (self.image(*variable, 0, variables).0, Values::of(variables.size(*variable), images))
        };
        Cube::of(cube.conditions().iter().map(condition), variables).expect("no set becomes empty")
    }

    fn of_operator(&self, operator: &Operator, variables: &Variables) -> Operator {
        let write = |(target, source): &(usize, Source)| {
            let new = |old| self.image(*target, source.given(old), variables).1;
            let source = source.read().map_or(Source::Constant(new(0)), |from| {
                let mut map = vec![0; variables.size(from)];
                (0..map.len())
                    .for_each(|old| map[self.image(from, old, variables).1] = new(old) as u16);
                Source::Copy(self.image(from, 0, variables).0, map.into())
            });
            (self.image(*target, 0, variables).0, source)
        };
        let writes = operator.writes.iter().map(write).collect();
        Operator::new(self.of_cube(&operator.guard, variables), writes, operator.cost, variables)
    }

    /// `Some` if it takes each move to a move, each goal to a goal, and each group to a group. As it
    /// has finite order, the converses follow.
    pub fn check(
        &self,
        compiled: &Compiled,
        invariants: &Invariants,
        work: &mut Work<'_>,
    ) -> Option<()> {
        let (task, variables) = (&compiled.task, &compiled.task.variables);
        let owners = |it| variables.facts(it).map(|fact| variables.parts(self.0[fact]).0);
        (0..variables.count()).all(|it| owners(it).all_equal()).then_some(())?;
        let is_moved = |it: usize| variables.facts(it).any(|fact| self.0[fact] != fact);
        let is_moved = (0..variables.count()).map(is_moved).collect_vec();
        let concerns = |cube: &Cube| cube.conditions().iter().any(|it| is_moved[it.0]);
        for clause in task.goal.iter().filter(|clause| clause.iter().any(concerns)) {
            work.spend(clause.iter().map(|cube| 4 * cube.conditions().len()).sum())?;
            let images =
                clause.iter().map(|cube| self.of_cube(cube, variables)).sorted().collect_vec();
            let mut is_covered = |cube: &Cube| {
                images.binary_search(cube).is_ok()
                    || cube
                        .clone()
                        .without_all(&images, variables, work)
                        .is_some_and(|it| it.is_empty())
            };
            task.goal.iter().any(|other| other.iter().all(&mut is_covered)).then_some(())?;
        }
        for group in &invariants.groups {
            work.spend(group.facts.len())?;
            let facts = self.of_facts(&group.facts);
            let mut others =
                invariants.groups_of(facts[0]).iter().map(|&it| &invariants.groups[it]);
            let alike = (&facts, group.count, group.is_exact);
            others.any(|it| (&it.facts, it.count, it.is_exact) == alike).then_some(())?;
        }
        for operator in &task.operators {
            let mut touched =
                operator.writes.iter().flat_map(|it| it.1.read().into_iter().chain([it.0]));
            work.spend(0)?;
            if touched.any(|it| is_moved[it]) || concerns(&operator.guard) {
                work.spend(4 * operator.size())?;
                compiled.covers(&self.of_operator(operator, variables), work)?.then_some(())?;
            }
        }
        Some(())
    }
}
