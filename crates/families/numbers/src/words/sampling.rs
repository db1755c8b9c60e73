//! The word at a place in the dictionary. A uniform place gives a uniform word.

use num_bigint::BigUint;
use unriddle_runtime::{Control, Limit, Meter, Reservation};

use super::automaton::Automaton;
use super::transfer::Transfer;

/// While the ways for all lengths take less than this, all are kept.
const ROOMY_BYTES: u64 = 64 << 20;

/// For each state, the ways to go on by some number of letters.
type Ways = Vec<BigUint>;

/// A word is chosen from its start, so the ways are needed from the longest down. For long words
/// only the first of each block of √n lengths is kept, and a block is worked out when it is needed.
pub struct Dictionary<'a> {
    automaton: &'a Automaton,
    transfer: Transfer,
    length: usize,
    block_length: usize,
    firsts: Vec<Ways>,
    /// Which block is at hand, and its ways.
    block: (usize, Vec<Ways>),
    meter: Meter<'a>,
    memory: Reservation,
    pub total: BigUint,
}

impl<'a> Dictionary<'a> {
    /// Without a `block_length`, the free memory decides it.
    pub fn new(
        automaton: &'a Automaton,
        length: usize,
        block_length: Option<usize>,
        control: &'a Control,
    ) -> Result<Self, Limit> {
        let (transfer, mut meter) = (Transfer::of(&automaton.arrows), control.meter());
        let forecast = |lengths: usize, growth: f64| {
            let each = 32.0 + length as f64 * growth / 8.0;
            (lengths as f64 * transfer.states() as f64 * each) as u64
        };
        let most_growth = (automaton.arrows[0].len() as f64 + 1.0).log2();
        let mut suited = length + 1;
        if forecast(suited, most_growth) > ROOMY_BYTES.min(control.memory_available() / 2) {
            suited = length.isqrt() + 1;
            drop(control.reserve(forecast(suited, transfer.least_growth(&mut meter)?))?);
        }
        let block_length = block_length.unwrap_or(suited);
        let mut dictionary = Self {
            automaton,
            transfer,
            length,
            block_length,
            firsts: vec![vec![BigUint::ONE; automaton.arrows.len()]],
            block: (usize::MAX, Vec::new()),
            meter,
            memory: control.reserve(0)?,
            total: BigUint::ZERO,
        };
        for block in 0..length / block_length {
            dictionary.load(block)?;
            let first = dictionary.block.1[block_length].clone();
            dictionary.memory.grow(bytes(&first))?;
            dictionary.firsts.push(first);
        }
        dictionary.load(length / block_length)?;
        dictionary.total = dictionary.block.1[length % block_length][0].clone();
        Ok(dictionary)
    }

    /// Works out a block's ways, and the first of the next block.
    fn load(&mut self, block: usize) -> Result<(), Limit> {
        if std::mem::replace(&mut self.block.0, block) == block {
            return Ok(());
        }
        let (lengths, rows) =
            (self.block_length.min(self.length - block * self.block_length), &mut self.block.1);
        for at in 0..=lengths {
            let held = rows.get(at).map_or(0, bytes);
            if rows.len() == at {
                rows.push(vec![BigUint::ZERO; self.transfer.states()]);
            }
            match rows.split_at_mut(at) {
                ([.., shorter], rest) => {
                    self.transfer.step(shorter, &mut rest[0], &mut self.meter)?
                }
                (_, rest) => rest[0].clone_from(&self.firsts[block]),
            }
            self.memory.resize(self.memory.bytes() + bytes(&rows[at]) - held)?;
        }
        Ok(())
    }

    /// `place` is below the total.
    pub fn word(&mut self, mut place: BigUint) -> Result<Vec<u32>, Limit> {
        let (mut word, mut state) = (Vec::with_capacity(self.length), 0);
        for left in (0..self.length).rev() {
            self.load(left / self.block_length)?;
            let ways = &self.block.1[left % self.block_length];
            for arrow in &self.automaton.arrows[state] {
                self.meter.tick(1 + place.bits() / 512)?;
                if place < ways[arrow.to as usize] {
                    word.push(arrow.letter);
                    state = arrow.to as usize;
                    break;
                }
                place -= &ways[arrow.to as usize];
            }
        }
        Ok(word)
    }
}

fn bytes(ways: &Ways) -> u64 {
    ways.iter().map(|number| 32 + number.bits() / 6).sum()
}
