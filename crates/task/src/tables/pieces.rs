//! The things that a table can keep track of, and what each operator does to each.
//!
//! A *piece* is a variable or a group: some places, and a fixed number of tokens on them. A *passage*
//! says where one operator takes a token from each place, or that it is blocked by one there.

use foldhash::HashMap;
use itertools::Itertools;

use crate::invariants::{BLOCKED, Invariants, Places};
use crate::symmetry::Renaming;
use crate::{Operator, Task, Values, Variables, Work};

const MOST_TOKENS: usize = 32;
/// Costs are rounded down to a unit of which the greatest is at most so many.
const MOST_UNITS: u64 = 32;

#[derive(Default)]
pub struct Piece {
    /// Its places, in rising order.
    pub facts: Vec<usize>,
    pub count: usize,
    /// Whether each operator moves its tokens in a way that their places alone decide.
    pub is_usable: bool,
    /// The operators that move or mind it, in rising order, each with a place in `passages`.
    pub operators: Vec<(u32, u32)>,
    pub passages: Vec<Vec<u16>>,
    /// For each goal cube, the places that it allows.
    pub goals: Vec<Values>,
}

/// One token of a piece. Like tokens are numbered in the order of their places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Token {
    pub piece: usize,
    pub ordinal: usize,
}

pub struct Pieces {
    /// The variables, and then the groups.
    pub all: Vec<Piece>,
    /// What a distance of 1 in a table costs.
    pub unit: u64,
    /// Of each operator, in that unit.
    pub costs: Vec<u8>,
    by_facts: HashMap<Vec<usize>, usize>,
}

impl Piece {
    fn note(&mut self, operator: usize, passage: &[u16], known: &mut HashMap<Vec<u16>, u32>) {
        if passage.iter().zip(0..).all(|(&after, before)| after == before) {
            return;
        }
        let number = known.get(passage).copied().unwrap_or_else(|| {
            known.insert(passage.to_vec(), self.passages.len() as u32);
            self.passages.push(passage.to_vec());
            self.passages.len() as u32 - 1
        });
        self.operators.push((operator as u32, number));
    }

    pub fn has_goal(&self) -> bool {
        self.goals.iter().any(|places| places.len() < self.facts.len())
    }

    /// Where its tokens are.
    pub fn places<'a>(
        &'a self,
        values: &'a [usize],
        variables: &'a Variables,
    ) -> impl Iterator<Item = usize> {
        self.facts.iter().positions(|&fact| variables.is_true(fact, values))
    }
}

/// The places from which a passage takes a token elsewhere.
pub fn moving(passage: &[u16]) -> impl Iterator<Item = usize> {
    (0..passage.len())
        .filter(|&place| passage[place] != BLOCKED && usize::from(passage[place]) != place)
}

impl Pieces {
    pub fn new(task: &Task, invariants: &Invariants, work: &mut Work<'_>) -> Option<Self> {
        let variables = &task.variables;
        let piece = |facts, count, is_usable| Piece { facts, count, is_usable, ..Piece::default() };
        let own = (0..variables.count()).map(|it| piece(variables.facts(it).collect(), 1, true));
        let groups = invariants.groups.iter();
        let groups = groups
            .map(|it| piece(it.facts.clone(), it.count, it.is_exact && it.count <= MOST_TOKENS));
        let mut all = own.chain(groups).collect_vec();
        let tight = |it: &Operator| Some(it.on(invariants.tight(&it.guard, variables)?, variables));
        let operators = task.operators.iter().map(tight).collect_vec();
        let mut concerning = vec![Vec::new(); variables.count()];
        for (number, operator) in operators.iter().enumerate() {
            let Some(Operator { guard, writes, .. }) = operator else { continue };
            let touched =
                guard.conditions().iter().map(|it| it.0).merge(writes.iter().map(|it| it.0));
            touched.dedup().for_each(|variable| concerning[variable].push(number));
            for (target, source) in writes {
                all[*target].is_usable &= source.read().is_none_or(|from| from == *target);
            }
        }
        let goals =
            task.goal_cubes().into_iter().filter_map(|it| invariants.tightest(&it, variables).ok());
        let (goals, mut places, mut passage) =
            (goals.collect_vec(), Places::new(variables), Vec::new());
        for (number, piece) in all.iter_mut().enumerate() {
            let (size, mut known) = (piece.facts.len(), HashMap::default());
            work.spend(size * goals.len())?;
            let allowed = |goal: &crate::Cube| {
                Values::of(
                    size,
                    piece.facts.iter().positions(|&it| goal.allows(variables.parts(it))),
                )
            };
            piece.goals = goals.iter().map(allowed).collect();
            places.reset(&piece.facts);
            let owners = piece.facts.iter().map(|&fact| variables.parts(fact).0).dedup();
            let numbers =
                owners.map(|variable| concerning[variable].iter().copied()).kmerge().dedup();
            for at in numbers.collect_vec() {
                let Some(operator) = operators[at].as_ref().filter(|_| piece.is_usable) else {
                    break;
                };
                work.spend(size / 2 + operator.size())?;
                if number < variables.count() {
                    let after = |old| match operator.guard.allows((number, old)) {
                        true => operator.source(number).map_or(old, |it| it.given(old)) as u16,
                        false => BLOCKED,
                    };
                    passage = (0..size).map(after).collect();
                } else {
                    let find = if piece.count == 1 { Places::of_one } else { Places::of_many };
                    piece.is_usable = find(&places, operator, &mut passage).is_ok();
                }
                let before = known.len();
                piece.note(at, &passage, &mut known);
                // What is kept is charged for its memory too.
                work.spend(8 * size * (known.len() - before))?;
            }
        }
        let costs = || task.operators.iter().map(|operator| operator.cost);
        let common = costs().fold(0, num_integer::gcd).max(1);
        let unit = common.max(costs().max().unwrap_or(0).div_ceil(MOST_UNITS));
        let by_facts = all.iter().zip(0..).map(|(piece, it)| (piece.facts.clone(), it)).collect();
        Some(Self { all, unit, costs: costs().map(|cost| (cost / unit) as u8).collect(), by_facts })
    }

    /// For each piece, the one that a symmetry takes it to, and the place there for each of its own.
    pub fn images(&self, renaming: &Renaming) -> Option<Vec<(usize, Vec<usize>)>> {
        let image = |piece: &Piece| {
            let facts = renaming.of_facts(&piece.facts);
            let places =
                piece.facts.iter().map(|&fact| facts.binary_search(&renaming.0[fact]).ok());
            Some((*self.by_facts.get(&facts)?, places.collect::<Option<_>>()?))
        };
        self.all.iter().map(image).collect()
    }
}
