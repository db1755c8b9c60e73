//! The moves that may be used, and the steps that a metric makes of them.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use num_bigint::BigUint;
use unriddle_input::Fault;
use unriddle_math::permutation::Permutation;
use unriddle_runtime::{Control, Halt, Intake, Reservation};

use super::input::refuse;
use super::input::turns::{self, Turn};
use super::{Metric, Puzzle};

/// A set of generators is a bit set of this width.
const MOST_GENERATORS: usize = 128;
const MOST_STEPS: usize = 4096;

#[derive(Clone, Debug)]
pub struct Generator {
    pub turn: Turn,
    pub stickers: Permutation,
    /// What each power costs, from the 0th on. Without these, each costs 1. None may cost more than
    /// two others that make it.
    pub costs: Vec<u64>,
}

/// The named moves, or else the puzzle's default ones, without repeats.
pub fn chosen(
    puzzle: &Puzzle,
    names: Option<&str>,
    intake: &mut Intake,
) -> Result<Vec<Generator>, Halt> {
    let turns: Vec<Turn> = match names {
        Some(names) if names.contains(['(', '[']) => {
            return refuse("list single moves or their powers, without brackets");
        }
        Some(names) => {
            turns::written(&turns::read(puzzle, &names.replace([',', ';'], " "), intake)?).collect()
        }
        None => {
            let indices = (0..puzzle.moves.len()).filter(|&index| puzzle.moves[index].by_default);
            indices.map(|index| Turn { index, amount: 1 }).collect()
        }
    };
    if turns.is_empty() || turns.len() > MOST_STEPS {
        return refuse(format!("name from 1 to {MOST_STEPS} moves, such as U,R,F"));
    }
    intake.keep(2 * turns.len() * puzzle.move_bytes())?;
    let mut known = HashSet::from([puzzle.identity()]);
    let generators = (turns.into_iter()).map(|turn| Generator {
        turn,
        stickers: turn.stickers(puzzle),
        costs: Vec::new(),
    });
    let is_new = |new: &Generator| {
        !known.contains(&new.stickers.inverse()) && known.insert(new.stickers.clone())
    };
    Ok(generators.filter(is_new).collect())
}

/// One move of a solution.
#[derive(Debug)]
pub struct Step {
    pub turn: Turn,
    pub stickers: Permutation,
    /// The bit of its generator.
    pub generator: u128,
    /// The generators that commute with this one.
    commuting: u128,
    /// How often it may come in a row.
    pub longest_run: u16,
    pub cost: u64,
    pub inverse: u32,
    /// A bit for each step that makes, after this one, what an earlier or cheaper sequence makes.
    pub needless_next: u64,
}

impl Step {
    /// The generators that may not come next, given those that could not come here. Of the
    /// sequences that differ by swaps of commuting neighbours, this leaves just the first.
    pub fn bans(&self, banned: u128) -> u128 {
        self.commuting & (banned | self.generator | (self.generator - 1))
    }
}

/// Every step, which includes the inverse of each.
#[derive(Debug)]
pub struct Steps {
    pub list: Vec<Step>,
    pub least_cost: u64,
    /// For a bandaged puzzle, the slot of each sticker.
    slots: Option<Vec<u16>>,
    _memory: Reservation,
}

/// On a bandaged puzzle, one order may be blocked unless the two share no slot.
fn commute(first: &Permutation, second: &Permutation, slots: Option<&[u16]>) -> bool {
    match slots {
        Some(slots) if first != second => {
            let own: HashSet<u16> = first.moved().map(|it| slots[it as usize]).collect();
            !second.moved().any(|it| own.contains(&slots[it as usize]))
        }
        _ => (0..first.degree() as u32)
            .all(|it| first.image(second.image(it)) == second.image(first.image(it))),
    }
}

impl Steps {
    pub fn new(
        puzzle: &Puzzle,
        generators: &[Generator],
        metric: Metric,
        control: &Control,
    ) -> Result<Self, Halt> {
        let is_bandaged = !puzzle.illegal.is_empty();
        let slots = is_bandaged.then(|| puzzle.stickers.iter().map(|it| it.slot).collect_vec());
        let too_many = || {
            let cause = format!(
                "a search takes {MOST_GENERATORS} moves at most, with {MOST_STEPS} powers in all"
            );
            Fault::too_large(cause).advising("choose fewer").in_option("moves")
        };
        if generators.len() > MOST_GENERATORS {
            return Err(too_many().into());
        }
        let (mut list, mut known, mut memory) = (Vec::new(), HashMap::new(), control.reserve(0)?);
        for (at, Generator { turn, stickers, costs }) in generators.iter().enumerate() {
            let commutes = |other: &Permutation| commute(other, stickers, slots.as_deref());
            let commuting = (generators.iter().enumerate())
                .fold(0, |set, (at, other)| set | u128::from(commutes(&other.stickers)) << at);
            let order = stickers.order().min(BigUint::from(2 * u32::from(u16::MAX)));
            let order = i64::try_from(order).unwrap_or_default();
            let amounts = match metric {
                Metric::Qtm => (1..=1).chain(-1..=-1),
                _ => (1..=order / 2).chain(-(order - 1) / 2..=-1),
            };
            for amount in amounts {
                control.check()?;
                let power = stickers.power(&amount.into());
                if known.contains_key(&power) {
                    continue;
                }
                known.insert(power.clone(), list.len() as u32);
                if list.len() == MOST_STEPS {
                    return Err(too_many().into());
                }
                memory.grow(8 * power.degree() as u64)?;
                // Half a revolution goes forwards only, so that it is counted once.
                let longest_run = match metric {
                    Metric::Qtm if is_bandaged => (order - 1).min(u16::MAX.into()) as u16,
                    Metric::Qtm => ((order - i64::from(amount < 0)) / 2) as u16,
                    _ => 1,
                };
                let turn = Turn { amount: turn.amount.saturating_mul(amount), ..*turn };
                list.push(Step {
                    turn,
                    stickers: power,
                    generator: 1 << at,
                    commuting,
                    longest_run,
                    cost: costs.get(amount.rem_euclid(order) as usize).copied().unwrap_or(1),
                    inverse: 0,
                    needless_next: 0,
                });
            }
        }
        list.iter_mut().for_each(|step| step.inverse = known[&step.stickers.inverse()]);
        if list.len() <= u64::BITS as usize && !is_bandaged {
            mark_needless_pairs(&mut list);
        }
        let least_cost = list.iter().map(|step| step.cost).min().unwrap_or(1);
        Ok(Self { list, least_cost, slots, _memory: memory })
    }

    /// The fewest steps that make a turn, unless it is no power of an allowed move.
    pub fn spelling(&self, stickers: &Permutation) -> Option<Vec<u32>> {
        if stickers.is_identity() {
            return Some(Vec::new());
        }
        let repeated = |(number, step): (u32, &Step)| {
            let next = |power: &Permutation| Some(power.then(&step.stickers));
            let powers = std::iter::successors(Some(step.stickers.clone()), next);
            let repeats = powers.take(step.longest_run.into()).position(|it| it == *stickers)?;
            Some(vec![number; repeats + 1])
        };
        (0..).zip(&self.list).filter_map(repeated).min_by_key(Vec::len)
    }

    pub fn commute(&self, first: u32, second: u32) -> bool {
        let [first, second] = [first, second].map(|step| &self.list[step as usize]);
        first.commuting & second.generator != 0
            || commute(&first.stickers, &second.stickers, self.slots.as_deref())
    }

    /// Whether no swaps of commuting neighbours give an earlier sequence. Powers may commute where
    /// their generators do not, as the half turns of two slices do.
    pub fn is_in_order(&self, path: &[u32]) -> bool {
        path.iter().enumerate().all(|(at, &step)| {
            let passed = path[..at].iter().rev().take_while(|&&it| self.commute(it, step));
            { passed }.all(|&earlier| earlier <= step)
        })
    }

    pub fn undone(&self, path: &[u32]) -> Vec<u32> {
        path.iter().rev().map(|&step| self.list[step as usize].inverse).collect()
    }

    pub fn product(&self, puzzle: &Puzzle, path: &[u32]) -> Permutation {
        let stickers = path.iter().map(|&step| &self.list[step as usize].stickers);
        stickers.fold(puzzle.identity(), |product, next| product.then(next))
    }

    /// Joins the steps of one generator where they make one step or none, across any that commute.
    pub fn merged(&self, path: &[u32]) -> Vec<u32> {
        let mut merged: Vec<u32> = Vec::new();
        for &step in path {
            let (own, known) =
                (&self.list[step as usize], |at: usize| &self.list[merged[at] as usize]);
            let passed =
                (0..merged.len()).rev().take_while(|&at| known(at).generator & own.commuting != 0);
            let joined = { passed }
                .find(|&at| known(at).generator == own.generator)
                .and_then(|at| Some((at, self.spelling(&known(at).stickers.then(&own.stickers))?)));
            match joined.filter(|(_, steps)| steps.len() < 2) {
                Some((at, steps)) => drop(merged.splice(at..=at, steps)),
                None => merged.push(step),
            }
        }
        merged
    }
}

/// Sequences are ordered by cost, then length, then steps, so the first solution has no such pair.
fn mark_needless_pairs(list: &mut [Step]) {
    let mut least: HashMap<_, _> = list.iter().map(|it| (it.stickers.clone(), it.cost)).collect();
    for (first, second) in (0..list.len()).cartesian_product(0..list.len()) {
        let cost = list[first].cost + list[second].cost;
        let known =
            least.entry(list[first].stickers.then(&list[second].stickers)).or_insert(u64::MAX);
        list[first].needless_next |= u64::from(*known <= cost) << second;
        *known = cost.min(*known);
    }
}
