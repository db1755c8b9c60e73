//! The words of one length in dictionary order.

use num_bigint::BigUint;
use unriddle_runtime::{Control, Limit, Meter, Reservation};

use super::automaton::Automaton;
use super::transfer::Transfer;

/// What a word takes for each letter while it is listed or drawn, beside its text.
pub const LETTER_BYTES: u64 = 24;
/// While the ways for all lengths take less than this, all are kept.
const ROOMY_BYTES: u64 = 64 << 20;

/// Goes through them all, without entering a dead end.
pub struct Listing<'a> {
    automaton: &'a Automaton,
    /// The most letters that can follow each state.
    longest: Vec<usize>,
    length: usize,
    /// For each letter of the word, the state before it, and the place of its arrow there.
    path: Vec<(u32, u32)>,
    word: Vec<u32>,
    is_started: bool,
}

impl<'a> Listing<'a> {
    pub fn new(automaton: &'a Automaton, length: usize) -> Self {
        let (longest, path, word) = (longest(automaton), Vec::new(), Vec::new());
        Self { automaton, longest, length, path, word, is_started: false }
    }

    pub fn is_empty(&self) -> bool {
        self.longest[0] < self.length
    }

    pub fn advance(&mut self) -> Option<&[u32]> {
        let is_first = !std::mem::replace(&mut self.is_started, true) && !self.is_empty();
        let (mut state, mut skipped) = if is_first { (0, 0) } else { self.retreat()? };
        while self.word.len() < self.length {
            let (arrows, left) =
                (&self.automaton.arrows[state as usize], self.length - self.word.len());
            let goes_on = |&place: &usize| self.longest[arrows[place].to as usize] >= left - 1;
            (state, skipped) = match (skipped as usize..arrows.len()).find(goes_on) {
                Some(place) => {
                    self.path.push((state, place as u32));
                    self.word.push(arrows[place].letter);
                    (arrows[place].to, 0)
                }
                None => self.retreat()?,
            };
        }
        Some(&self.word)
    }

    fn retreat(&mut self) -> Option<(u32, u32)> {
        self.word.pop();
        self.path.pop().map(|(state, place)| (state, place + 1))
    }
}

/// Peels off the states that reach no cycle, nearest to their end first.
fn longest(automaton: &Automaton) -> Vec<usize> {
    let mut open: Vec<usize> = automaton.arrows.iter().map(Vec::len).collect();
    let mut sources = vec![Vec::new(); open.len()];
    for (state, arrows) in automaton.arrows.iter().enumerate() {
        arrows.iter().for_each(|arrow| sources[arrow.to as usize].push(state));
    }
    let mut longest = vec![usize::MAX; open.len()];
    let (mut ended, mut letters) = (Vec::from_iter((0..open.len()).filter(|&it| open[it] == 0)), 0);
    while !ended.is_empty() {
        for state in std::mem::take(&mut ended) {
            longest[state] = letters;
            for &source in &sources[state] {
                open[source] -= 1;
                ended.extend((open[source] == 0).then_some(source));
            }
        }
        letters += 1;
    }
    longest
}

/// For each state, the ways to go on by some number of letters.
type Ways = Vec<BigUint>;

/// Gives the word at a place. A uniform place gives a uniform word.
///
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
            match &mut rows[..=at] {
                [.., shorter, ways] => self.transfer.step(shorter, ways, &mut self.meter)?,
                only => only[0].clone_from(&self.firsts[block]),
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
