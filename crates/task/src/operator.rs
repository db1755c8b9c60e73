//! Moves with every parameter chosen, in a form that can be composed and turned round.

use itertools::Itertools;

use crate::{Cube, Values, Variables, Work};

/// Where a variable's new value comes from.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Source {
    Constant(usize),
    /// The new value for each old value of some variable, which may be the written one.
    Copy(usize, Box<[u16]>),
}

/// In a normal form: two with one guard that do the same to every state have equal writes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Operator {
    pub guard: Cube,
    /// By rising variable. All of them read the state before the move.
    pub writes: Vec<(usize, Source)>,
    pub cost: u64,
}

impl Source {
    /// The value that is written if the variable that is read has this one.
    #[inline]
    pub fn given(&self, value: usize) -> usize {
        match self {
            Self::Constant(constant) => *constant,
            Self::Copy(_, map) => map[value].into(),
        }
    }

    #[inline]
    pub fn read(&self) -> Option<usize> {
        if let Self::Copy(from, _) = self { Some(*from) } else { None }
    }

    pub fn copy(from: usize, size: usize, map: impl Fn(usize) -> usize) -> Self {
        Self::Copy(from, (0..size).map(|value| map(value) as u16).collect())
    }
}

impl Operator {
    pub fn new(
        guard: Cube,
        mut writes: Vec<(usize, Source)>,
        cost: u64,
        variables: &Variables,
    ) -> Self {
        writes.retain_mut(|(target, source)| {
            if let Source::Copy(from, map) = source {
                let allowed = guard.values(*from, variables);
                if from == target && allowed.iter().all(|it| usize::from(map[it]) == it) {
                    return false;
                }
                if let Ok(only) = allowed.iter().map(|value| map[value]).all_equal_value() {
                    *source = Source::Constant(only.into());
                } else {
                    (0..map.len()).filter(|&it| !allowed.has(it)).for_each(|it| map[it] = 0);
                }
            }
            guard.pinned(*target).is_none_or(|old| *source != Source::Constant(old))
        });
        writes.sort_unstable_by_key(|write| write.0);
        Self { guard, writes, cost }
    }

    /// About the steps that it takes to go through it.
    pub fn size(&self) -> usize {
        let copied = |write: &(usize, Source)| match &write.1 {
            Source::Constant(_) => 1,
            Source::Copy(_, map) => 2 + map.len() / 4,
        };
        1 + self.guard.conditions().len()
            + self.writes.len().pow(2) / 64
            + self.writes.iter().map(copied).sum::<usize>()
    }

    #[inline]
    pub fn source(&self, target: usize) -> Option<&Source> {
        self.writes.binary_search_by_key(&target, |it| it.0).ok().map(|at| &self.writes[at].1)
    }

    /// The same on a part of its guard.
    pub fn on(&self, part: Cube, variables: &Variables) -> Self {
        Self::new(part, self.writes.clone(), self.cost, variables)
    }

    /// One operator for each value that the guard allows this variable.
    pub fn split(&self, variable: usize, variables: &Variables) -> Vec<Self> {
        let part = |value| {
            let mut guard = self.guard.clone();
            guard.pin((variable, value), variables).map(|()| self.on(guard, variables))
        };
        self.guard.values(variable, variables).iter().filter_map(part).collect()
    }

    /// The states in which it applies, and leads into `after`.
    pub fn before(&self, after: &Cube, variables: &Variables) -> Option<Cube> {
        let mut cube = self.guard.clone();
        for (variable, values) in after.conditions() {
            match self.source(*variable) {
                None => cube.restrict(*variable, values, variables)?,
                Some(Source::Constant(value)) => values.has(*value).then_some(())?,
                Some(Source::Copy(from, map)) => {
                    let olds = (0..map.len()).filter(|&old| values.has(map[old].into()));
                    cube.restrict(*from, &Values::of(map.len(), olds), variables)?;
                }
            }
        }
        Some(cube)
    }

    /// This and then `next`, unless that can never follow.
    pub fn then(&self, next: &Self, variables: &Variables) -> Option<Self> {
        let guard = self.before(&next.guard, variables)?;
        let through = |(target, source): &(usize, Source)| {
            let source = match source.read().and_then(|from| self.source(from)) {
                None => source.clone(),
                Some(Source::Constant(value)) => Source::Constant(source.given(*value)),
                Some(Source::Copy(from, map)) => {
                    Source::copy(*from, map.len(), |old| source.given(map[old].into()))
                }
            };
            (*target, source)
        };
        let kept = self.writes.iter().filter(|write| next.source(write.0).is_none()).cloned();
        let writes = next.writes.iter().map(through).chain(kept).collect();
        Some(Self::new(guard, writes, self.cost + next.cost, variables))
    }

    /// Operators that lead from a state to just those from which this one leads there.
    pub fn inverses(&self, variables: &Variables, work: &mut Work<'_>) -> Option<Vec<Self>> {
        let (mut parts, mut inverses) = (vec![self.clone()], Vec::new());
        while let Some(part) = parts.pop() {
            work.spend(8 * part.size())?;
            match part.inverse(variables) {
                _ if part.writes.is_empty() => {}
                Ok(inverse) => inverses.push(inverse),
                Err(lost) => parts.extend(part.split(lost, variables)),
            }
        }
        Some(inverses)
    }

    /// Or else a variable whose old value cannot be read from just one place afterwards.
    pub fn inverse(&self, variables: &Variables) -> Result<Self, usize> {
        let mut after = self.guard.clone();
        after.retain(|variable, _| self.source(variable).is_none());
        let mut writes = Vec::new();
        for (target, source) in &self.writes {
            let size = variables.size(*target);
            let Source::Copy(from, map) = source else {
                after.pin((*target, source.given(0)), variables);
                continue;
            };
            let (olds, mut back) = (self.guard.values(*from, variables), vec![0; size]);
            let news = Values::of(size, olds.iter().map(|old| map[old].into()));
            let is_read_twice = writes.iter().any(|write: &(usize, _)| write.0 == *from);
            if news.len() < olds.len() || is_read_twice || self.source(*from).is_none() {
                return Err(*from);
            }
            olds.iter().for_each(|old| back[usize::from(map[old])] = old as u16);
            after.restrict(*target, &news, variables);
            writes.push((*from, Source::Copy(*target, back.into())));
        }
        for &(target, _) in &self.writes {
            if writes.iter().all(|write| write.0 != target) {
                writes.push((target, Source::Constant(self.guard.pinned(target).ok_or(target)?)));
            }
        }
        Ok(Self::new(after, writes, self.cost, variables))
    }
}
