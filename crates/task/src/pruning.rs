//! Pairs of moves that a shortest solution can do without (after Burch and Holte).
//!
//! Sequences are ordered by cost, then length, then their operators' numbers. A pair is redundant if
//! an earlier sequence applies wherever it does, and does the same. Replacing it makes a solution
//! earlier, so the earliest of the cheapest solutions has no redundant pair.

use foldhash::HashMap;

use crate::matcher::MOST_FLAT;
use crate::{Cube, Operator, Source, Task, Work};

#[derive(Default)]
pub struct Pruning {
    /// For each operator, a bit for each that may follow it. It is empty if there are too many.
    pub follows: Vec<[u64; MOST_FLAT / 64]>,
    /// For each operator, one that just takes it back.
    pub undoes: Vec<Option<u32>>,
    /// How many pairs do nothing, do what one move does, and do what an earlier pair does.
    pub counts: [usize; 3],
}

impl Pruning {
    pub fn new(task: &Task, work: &mut Work<'_>) -> Self {
        let pairs = (task.operators.len() <= MOST_FLAT).then(|| Self::of_pairs(task, work));
        let inverses = Self::of_inverses(task);
        match pairs.flatten() {
            Some(pairs) => Self { undoes: inverses.undoes, ..pairs },
            None => inverses,
        }
    }

    fn of_pairs(Task { operators, variables, .. }: &Task, work: &mut Work<'_>) -> Option<Self> {
        let follows = vec![[u64::MAX; MOST_FLAT / 64]; operators.len()];
        let mut pruning = Self { follows, ..Self::default() };
        // By their writes: the guard, the cost and the length of the sequences so far.
        let mut earlier = HashMap::<Vec<(usize, Source)>, Vec<(Cube, u64, usize)>>::default();
        earlier.insert(Vec::new(), vec![(Cube::default(), 0, 0)]);
        for Operator { guard, writes, cost } in operators {
            earlier.entry(writes.clone()).or_default().push((guard.clone(), *cost, 1));
        }
        for (first, follows) in operators.iter().zip(&mut pruning.follows) {
            for (number, second) in operators.iter().enumerate() {
                work.spend(first.size() + second.size())?;
                let Some(Operator { guard, writes, cost }) = first.then(second, variables) else {
                    continue;
                };
                let alike = earlier.entry(writes).or_default();
                match alike.iter().find(|other| other.1 <= cost && guard.is_within(&other.0)) {
                    Some(&(.., length)) => {
                        follows[number / 64] &= !(1 << (number % 64));
                        pruning.counts[length] += 1;
                    }
                    None => alike.push((guard, cost, 2)),
                }
            }
        }
        Some(pruning)
    }

    fn of_inverses(Task { operators, variables, .. }: &Task) -> Self {
        let numbers: HashMap<_, _> = operators.iter().map(|it| &it.writes).zip(0..).collect();
        let undoing = |operator: &Operator| {
            let number = *numbers.get(&operator.inverse(variables).ok()?.writes)?;
            let both = operator.then(&operators[number as usize], variables)?;
            both.writes.is_empty().then_some(number)
        };
        let undoes: Vec<_> = operators.iter().map(undoing).collect();
        Self { counts: [undoes.iter().flatten().count(), 0, 0], undoes, follows: Vec::new() }
    }
}
