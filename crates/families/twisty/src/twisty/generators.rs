//! The moves that may be used, and the steps that a metric makes of them.

use std::collections::HashSet;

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

#[derive(Debug)]
pub struct Generator {
    pub turn: Turn,
    pub stickers: Permutation,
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
    let generators =
        turns.into_iter().map(|turn| Generator { turn, stickers: turn.stickers(puzzle) });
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
    _memory: Reservation,
}

impl Steps {
    pub fn new(generators: &[Generator], metric: Metric, control: &Control) -> Result<Self, Halt> {
        let too_many = || {
            let cause = format!(
                "a search takes {MOST_GENERATORS} moves at most, with {MOST_STEPS} powers in all"
            );
            Fault::too_large(cause).advising("choose fewer").in_option("moves")
        };
        if generators.len() > MOST_GENERATORS {
            return Err(too_many().into());
        }
        let (mut list, mut known, mut memory) = (Vec::new(), HashSet::new(), control.reserve(0)?);
        for (at, Generator { turn, stickers }) in generators.iter().enumerate() {
            let commutes = |other: &Permutation| other.then(stickers) == stickers.then(other);
            let commuting = (generators.iter().enumerate())
                .fold(0, |set, (at, other)| set | u128::from(commutes(&other.stickers)) << at);
            let order = stickers.order().min(BigUint::from(2 * u32::from(u16::MAX)));
            let order = i64::try_from(order).unwrap_or_default();
            let amounts = match metric {
                Metric::Htm => (1..=order / 2).chain(-(order - 1) / 2..=-1),
                Metric::Qtm => (1..=1).chain(-1..=-1),
            };
            for amount in amounts {
                control.check()?;
                let power = stickers.power(&amount.into());
                if !known.insert(power.clone()) {
                    continue;
                }
                if list.len() == MOST_STEPS {
                    return Err(too_many().into());
                }
                memory.grow(8 * power.degree() as u64)?;
                // Half a revolution goes forwards only, so that it is counted once.
                let longest_run = match metric {
                    Metric::Htm => 1,
                    Metric::Qtm => ((order - i64::from(amount < 0)) / 2) as u16,
                };
                let turn = Turn { amount: turn.amount.saturating_mul(amount), ..*turn };
                let generator = 1 << at;
                list.push(Step { turn, stickers: power, generator, commuting, longest_run });
            }
        }
        Ok(Self { list, _memory: memory })
    }

    /// What a turn costs, unless it is no power of an allowed move.
    pub fn cost(&self, stickers: &Permutation) -> Option<u64> {
        if stickers.is_identity() {
            return Some(0);
        }
        let cost = |step: &Step| {
            let next = |power: &Permutation| Some(power.then(&step.stickers));
            let powers = std::iter::successors(Some(step.stickers.clone()), next);
            powers.take(step.longest_run.into()).position(|power| power == *stickers)
        };
        self.list.iter().filter_map(cost).min().map(|repeats| repeats as u64 + 1)
    }
}
