//! How the path's pieces pair up where they cross a line, as ranked words of brackets.
//!
//! An odd number of *plugs* cross the line. Each is joined to another above the line, but for one
//! that leads to the start. That one closes an imagined bracket at the far left, so `plugs` plugs
//! make a balanced word of `plugs + 1` brackets. Bit i of a word is set where bracket i opens, and
//! words are ranked by their value.

use unriddle_math::ranking::binomial;
use unriddle_runtime::{Control, Limit};

/// `source` and `target` are places in two chunks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub source: u32,
    pub target: u32,
}

/// The number of words for an odd number of plugs: a Catalan number.
pub fn word_count(plugs: usize) -> u64 {
    let pairs = plugs.div_ceil(2);
    binomial(2 * pairs, pairs) / (pairs as u64 + 1)
}

/// What happens to two more plugs that stand side by side at one place among the others.
pub struct Pairing {
    /// For each short word, the long word in which the two are a new piece of their own.
    pub opened: Vec<u32>,
    /// From each long word to the short word left when the two are joined, unless that closes a loop.
    pub joined: Vec<Link>,
}

pub struct Brackets {
    /// By half the number of plugs, rounded down.
    words: Vec<Vec<u64>>,
    /// The same for the short word, then by the number of its plugs that come before the two.
    pairings: Vec<Vec<Pairing>>,
}

/// The place of the bracket that matches the one at `place`.
pub fn partner(word: u64, place: usize) -> usize {
    let opens = word >> place & 1;
    let (mut other, mut depth) = (place, 1);
    while depth > 0 {
        other = if opens == 1 { other + 1 } else { other - 1 };
        depth += if word >> other & 1 == opens { 1 } else { -1 };
    }
    other
}

impl Brackets {
    /// At least the memory for these tables and for those of the join.
    pub fn bytes(width: usize) -> u64 {
        (1..=width).step_by(2).map(|plugs| word_count(plugs) * (7 * plugs as u64 + 160)).sum()
    }

    pub fn new(width: usize, control: &Control) -> Result<Self, Limit> {
        let mut words = vec![vec![0b01u64]];
        let mut pairings = Vec::new();
        for plugs in (1..width.saturating_sub(1)).step_by(2) {
            let short = &words[plugs / 2];
            let below = |word: u64, place: usize| word & ((1 << place) - 1);
            let open = |word: u64, place: usize| {
                below(word, place) | 1 << place | (word >> place) << (place + 2)
            };
            let mut long: Vec<u64> = Vec::new();
            for place in 1..=plugs + 1 {
                long.extend(short.iter().map(|&word| open(word, place)));
            }
            long.sort_unstable();
            long.dedup();
            long.shrink_to_fit();

            let rank =
                |words: &[u64], word: u64| words.partition_point(|&other| other < word) as u32;
            let join = |word: u64, place: usize| {
                let rejoined = match word >> place & 3 {
                    0b01 => return None,
                    0b10 => word,
                    0b11 => word ^ 1 << partner(word, place + 1),
                    _ => word ^ 1 << partner(word, place),
                };
                Some(below(rejoined, place) | (rejoined >> (place + 2)) << place)
            };
            let pairing = |place: usize| {
                control.check()?;
                let link = |(&word, source)| {
                    Some(Link { source, target: rank(short, join(word, place)?) })
                };
                let mut joined = Vec::with_capacity(long.len() - short.len());
                joined.extend(long.iter().zip(0..).filter_map(link));
                Ok(Pairing {
                    opened: short.iter().map(|&word| rank(&long, open(word, place))).collect(),
                    joined,
                })
            };
            pairings.push((1..=plugs + 1).map(pairing).collect::<Result<_, Limit>>()?);
            words.push(long);
        }
        Ok(Self { words, pairings })
    }

    pub fn words(&self, plugs: usize) -> &[u64] {
        &self.words[plugs / 2]
    }

    /// For two plugs that have `before` of `others` other plugs on their left.
    #[inline(always)]
    pub fn pairing(&self, others: usize, before: usize) -> &Pairing {
        &self.pairings[others / 2][before]
    }
}
