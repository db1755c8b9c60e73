//! Sums that every move keeps, modulo a small prime.
//!
//! A state is a vector with a 1 for each fact that holds. Modulo 2, it also has the sign of each set
//! of distinct variables, taken as a permutation. A goal can be reached only if it differs from the
//! start by a sum of the changes that the operators can make.

use foldhash::HashSet;
use itertools::Itertools;

use super::Invariants;
use crate::{Cube, Operator, Source, Task, Variables, Work};

const MOST_FACTS: usize = 4096;
const PRIMES: [u8; 3] = [2, 3, 5];

/// Sparse, with repeats.
type Change = Vec<(usize, i8)>;

/// The changes that sequences of moves can make, modulo a prime.
#[derive(Clone)]
pub struct Span {
    pub prime: u8,
    /// By the place of its first entry, which is 1.
    rows: Vec<Option<Vec<u8>>>,
    /// The sets whose signs follow the facts.
    signed: Vec<Vec<usize>>,
}

/// What the start and every goal differ in.
pub struct Obstacle {
    pub prime: u8,
    /// The variables whose sign is a part of it.
    pub signed: Option<Vec<usize>>,
}

pub fn spans(task: &Task, invariants: &Invariants, work: &mut Work<'_>) -> Vec<Span> {
    let mut spans = || {
        let variables = &task.variables;
        (variables.fact_count() <= MOST_FACTS).then_some(())?;
        let tight = |it: &Operator| Some(it.on(invariants.tight(&it.guard, variables)?, variables));
        let operators = task.operators.iter().filter_map(tight).collect_vec();
        let signs = |set: &Vec<usize>| {
            (set.len() + 1 >= variables.size(set[0])).then_some(())?;
            let signs = operators.iter().map(|it| is_odd_move(it, set, variables));
            Some((set.clone(), signs.collect::<Option<Vec<_>>>()?))
        };
        let (signed, signs): (Vec<_>, Vec<_>) =
            invariants.distinct.iter().filter_map(signs).unzip();
        let mut changes = HashSet::default();
        for (number, operator) in operators.iter().enumerate() {
            let mut own = changes_of(operator, variables);
            work.spend(own.iter().map(|change| 8 + change.len()).sum())?;
            let odd = signs.iter().positions(|signs| signs[number]);
            own[0].extend(odd.map(|set| (variables.fact_count() + set, 1)));
            changes.extend(own);
        }
        let changes = changes.into_iter().sorted().collect_vec();
        let span = |prime| {
            let signed = if prime == 2 { signed.clone() } else { Vec::new() };
            let rows = vec![None; variables.fact_count() + signed.len()];
            let mut span = Span { prime, rows, signed };
            changes.iter().try_for_each(|change| span.add(change, work))?;
            Some(span)
        };
        Some(PRIMES.into_iter().map_while(span).collect())
    };
    spans().unwrap_or_default()
}

/// What it changes in one state, and how that varies with the value of each variable.
fn changes_of(operator: &Operator, variables: &Variables) -> Vec<Change> {
    let due_to = |variable: usize, value: usize, sign: i8| {
        let copies = operator.writes.iter().filter(move |it| it.1.read() == Some(variable));
        let copies = copies.map(move |it| (variables.fact(it.0, it.1.given(value)), sign));
        copies.chain(operator.source(variable).map(|_| (variables.fact(variable, value), -sign)))
    };
    let constants = operator.writes.iter().filter(|write| write.1.read().is_none());
    let mut changes =
        vec![constants.map(|it| (variables.fact(it.0, it.1.given(0)), 1)).collect_vec()];
    let involved = operator.writes.iter().flat_map(|it| it.1.read().into_iter().chain([it.0]));
    for variable in involved.sorted().dedup() {
        let allowed = operator.guard.values(variable, variables);
        let first = allowed.first();
        changes[0].extend(due_to(variable, first, 1));
        let versus_first =
            |it| due_to(variable, it, 1).chain(due_to(variable, first, -1)).collect();
        changes.extend(allowed.iter().skip(1).map(versus_first));
    }
    changes
}

/// `None` unless it is a permutation, in which one image may be left out.
fn is_odd(images: &[Option<usize>]) -> Option<bool> {
    let mut spare =
        (0..images.len()).filter(|&it| !images.contains(&Some(it))).at_most_one().ok()?;
    let mut images =
        images.iter().map(|it| it.or_else(|| spare.take())).collect::<Option<Vec<_>>>()?;
    spare.is_none().then_some(())?;
    let mut is_odd = false;
    for place in 0..images.len() {
        while images[place] != place {
            let image = images[place];
            images.swap(place, image);
            is_odd = !is_odd;
        }
    }
    Some(is_odd)
}

/// The sign of a move that permutes the variables in one fixed way, or else their values.
fn is_odd_move(operator: &Operator, set: &[usize], variables: &Variables) -> Option<bool> {
    let allowed = |variable| operator.guard.values(variable, variables).iter();
    let origin = |&target: &usize| {
        let from = match operator.source(target) {
            None => target,
            Some(Source::Constant(value)) => {
                *set.iter().find(|&&it| operator.guard.pinned(it) == Some(*value))?
            }
            Some(copy @ Source::Copy(from, _)) => {
                allowed(*from).all(|old| copy.given(old) == old).then_some(*from)?
            }
        };
        set.iter().position(|&it| it == from).map(Some)
    };
    if let Some(sign) =
        set.iter().map(origin).collect::<Option<Vec<_>>>().and_then(|it| is_odd(&it))
    {
        return Some(sign);
    }
    let mut images = vec![None; variables.size(set[0])];
    for &variable in set {
        let source = operator.source(variable);
        source.and_then(Source::read).is_none_or(|from| from == variable).then_some(())?;
        for old in allowed(variable) {
            let new = source.map_or(old, |source| source.given(old));
            (*images[old].get_or_insert(new) == new).then_some(())?;
        }
    }
    is_odd(&images)
}

impl Span {
    /// What is left of a change after taking out all that the span holds.
    fn reduced(&self, change: &Change, work: &mut Work<'_>) -> Option<Vec<u8>> {
        let (prime, mut row) = (self.prime, vec![0; self.rows.len()]);
        for &(place, amount) in change.iter().filter(|it| it.0 < self.rows.len()) {
            row[place] = (row[place] as i8 + amount).rem_euclid(prime as i8) as u8;
        }
        work.spend(row.len() / 8)?;
        for place in 0..row.len() {
            let (1.., Some(known)) = (row[place], &self.rows[place]) else { continue };
            for _ in row[place]..prime {
                work.spend(known.len() / 64)?;
                for (own, known) in row[place..].iter_mut().zip(known) {
                    *own = (*own + known).min((*own + known).wrapping_sub(prime));
                }
            }
        }
        Some(row)
    }

    fn add(&mut self, change: &Change, work: &mut Work<'_>) -> Option<()> {
        let row = self.reduced(change, work)?;
        if let Some(first) = row.iter().position(|&entry| entry != 0) {
            let inverse = (1..self.prime).find(|it| it * row[first] % self.prime == 1)?;
            self.rows[first] =
                Some(row[first..].iter().map(|it| it * inverse % self.prime).collect());
        }
        Some(())
    }

    /// What keeps the start from every state of a cube, if this span shows anything to.
    pub fn obstacle(
        &self,
        start: &[usize],
        cube: &Cube,
        variables: &Variables,
        work: &mut Work<'_>,
    ) -> Option<Obstacle> {
        let (mut span, mut change) = (std::borrow::Cow::Borrowed(self), Change::new());
        for (variable, &value) in start.iter().enumerate() {
            let mut facts =
                cube.values(variable, variables).iter().map(|it| variables.fact(variable, it));
            let first = facts.next()?;
            change.extend([(first, 1), (variables.fact(variable, value), -1)]);
            facts.try_for_each(|other| span.to_mut().add(&vec![(other, 1), (first, -1)], work))?;
        }
        for (set, place) in self.signed.iter().zip(variables.fact_count()..) {
            let sign = |value: &dyn Fn(usize) -> Option<usize>| {
                let mut images =
                    set.iter().map(|&it| value(it).map(Some)).collect::<Option<Vec<_>>>()?;
                images.resize(variables.size(set[0]), None);
                is_odd(&images)
            };
            match sign(&|it| cube.pinned(it)).zip(sign(&|it| Some(start[it]))) {
                Some((goal, start)) => change.push((place, (goal != start).into())),
                None => span.to_mut().add(&vec![(place, 1)], work)?,
            }
        }
        let first = span.reduced(&change, work)?.iter().position(|&entry| entry != 0)?;
        let signed = first.checked_sub(variables.fact_count()).map(|set| self.signed[set].clone());
        Some(Obstacle { prime: self.prime, signed })
    }
}
