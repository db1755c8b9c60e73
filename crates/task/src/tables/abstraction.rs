//! The smaller puzzle that has only the tokens of one pattern, and the table of its distances.
//!
//! An entry's index is the places of the tokens, as digits. Every real move is a move here too, or
//! changes nothing, so no distance here is too long.

use std::collections::BTreeMap;

use itertools::Itertools;
use sha2::{Digest, Sha256};
use unriddle_engines::tables::weighted;
use unriddle_runtime::{Control, Limit, Table};

use super::guide::{LANES, added};
use super::pieces::{Pieces, moving};
use super::strategy::{Charge, Pattern};
use crate::invariants::BLOCKED;

/// A pattern with more numbers than this in its moves is not built.
const MOST_NUMBERS: usize = 1 << 24;
/// Each token has two places at least, and an index has 32 bits.
const MOST_TOKENS: usize = 32;
/// Marks a place in a label from which the move is paid for.
const PAID: u16 = 1 << 14;
/// The places of one digit, times the words of its masks.
const MOST_JOINED: usize = 256;

/// One move: its cost, and the passages of all the tokens, end to end.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Label {
    passages: Vec<u16>,
    cost: u8,
}

pub struct Abstraction {
    sizes: Vec<usize>,
    labels: Vec<Label>,
    /// For each goal cube, the places of each token.
    goals: Vec<Vec<Vec<usize>>>,
}

impl Abstraction {
    pub fn new(
        pattern: &Pattern,
        pieces: &Pieces,
        charge: &dyn Fn(usize) -> Charge,
    ) -> Option<Self> {
        let own = pattern.tokens().map(|token| &pieces.all[token.piece]).collect_vec();
        let sizes = own.iter().map(|piece| piece.facts.len()).collect_vec();
        let moves = own
            .iter()
            .map(|it| it.passages.iter().map(|it| moving(it).next().is_some()).collect_vec());
        let moves = moves.collect_vec();
        let concerns = own
            .iter()
            .zip(0usize..)
            .map(|(it, slot)| it.operators.iter().map(move |it| (it.0, slot, it.1)));
        let mut kinds = BTreeMap::new();
        for (operator, concerns) in &concerns.kmerge().chunk_by(|it| it.0 as usize) {
            let concerns = concerns.map(|it| (it.1, it.2 as usize)).collect_vec();
            if concerns.iter().any(|&(slot, passage)| moves[slot][passage]) {
                let cost = kinds.entry((concerns, charge(operator))).or_insert(u8::MAX);
                *cost = pieces.costs[operator].min(*cost);
            }
        }
        (kinds.len() * sizes.iter().sum::<usize>() <= MOST_NUMBERS).then_some(())?;
        let label = |((concerns, charge), cost): ((Vec<(usize, usize)>, Charge), u8)| {
            let mut passages = Vec::new();
            for (slot, piece) in own.iter().enumerate() {
                let passage =
                    concerns.iter().find(|it| it.0 == slot).map(|it| &piece.passages[it.1]);
                passages.extend(piece.facts.iter().enumerate().map(|(place, fact)| {
                    let is_paid = match charge {
                        Charge::From(spot) => {
                            slot < pattern.owned.len()
                                && pieces.all[spot].facts.binary_search(fact).is_ok()
                        }
                        _ => charge == Charge::Always,
                    };
                    passage.map_or(place as u16, |it| it[place]) | if is_paid { PAID } else { 0 }
                }));
            }
            Label { passages, cost }
        };
        let labels =
            kinds.into_iter().map(label).sorted().dedup_by(|a, b| a.passages == b.passages);
        let goal = |cube: usize| own.iter().map(|it| it.goals[cube].iter().collect()).collect();
        let goals = (0..own[0].goals.len()).map(goal).sorted().dedup().collect();
        Some(Self { labels: labels.collect(), goals, sizes })
    }

    /// About the effort that it took to make.
    pub fn effort(&self) -> u64 {
        (self.labels.len() * (8 + self.sizes.iter().sum::<usize>() / 2)) as u64
    }

    /// What each token's place is multiplied by.
    pub fn strides(&self) -> Vec<u32> {
        self.sizes
            .iter()
            .scan(1, |next, &size| Some(std::mem::replace(next, *next * size as u32)))
            .collect()
    }

    /// It names the table whatever puzzle that came from, as it is a hash of all that decides it.
    pub fn name(&self) -> String {
        let mut hash = Sha256::new();
        hash.update(format!("{:?}{:?}", self.sizes, self.goals));
        for Label { passages, cost } in &self.labels {
            hash.update(
                passages.iter().flat_map(|it| it.to_le_bytes()).chain([*cost]).collect_vec(),
            );
        }
        format!("rules-{}-v1", hash.finalize()[..16].iter().map(|it| format!("{it:02x}")).join(""))
    }

    /// Also gives the effort.
    pub fn build(&self, control: &Control) -> Result<(Table, u64), Limit> {
        let (strides, entries) = (self.strides(), self.sizes.iter().product::<usize>() as u32);
        let backward = Backward::new(self, control)?;
        let mut goals = self.goals.iter().flat_map(|places| {
            let digits = places
                .iter()
                .zip(&strides)
                .map(|(it, stride)| it.iter().map(move |&it| it as u32 * stride));
            digits.multi_cartesian_product().map(|digits| digits.into_iter().sum())
        });
        let predecessors = |entries: &[u32], out: &mut _| backward.predecessors(entries, out);
        let (table, followed) = weighted::build(entries, &mut goals, &predecessors, control)?;
        Ok((table, followed / 3 + u64::from(entries) / 10))
    }
}

/// For one token on one place, a bit for each of 64 backward moves.
#[derive(Clone, Copy, Default)]
struct Masks {
    allowed: u64,
    moving: u64,
    paid: u64,
}

impl Masks {
    #[inline(always)]
    fn and(self, other: &Self) -> Self {
        let allowed = self.allowed & other.allowed;
        Self { allowed, moving: self.moving | other.moving, paid: self.paid | other.paid }
    }
}

/// The moves turned round, each with at most one origin for each place. They are tried side by side.
struct Backward {
    /// For each token, or few: its size, a multiplier that divides by that, and its first row.
    digits: Vec<(u32, u64, usize)>,
    words: usize,
    /// For each row, which is a token on a place: `words` of these.
    masks: Vec<Masks>,
    /// For each row and move, the token's share of the index before the move.
    shares: Vec<[u32; LANES]>,
    costs: Vec<u8>,
    _memory: unriddle_runtime::Reservation,
}

impl Backward {
    fn new(abstraction: &Abstraction, control: &Control) -> Result<Self, Limit> {
        let Abstraction { sizes, labels, .. } = abstraction;
        let firsts = sizes
            .iter()
            .scan(0, |next, size| Some(std::mem::replace(next, *next + size)))
            .collect_vec();
        let rows = sizes.iter().sum::<usize>();
        // For each label and token, layers of origins and ends, in each of which the ends differ.
        let layers_of = |label: &Label| {
            let of_token = |(&first, &size): (&usize, &usize)| {
                let (mut layers, mut depths) = (Vec::<Vec<(usize, u16)>>::new(), vec![0; size]);
                for (origin, &end) in
                    label.passages[first..][..size].iter().enumerate().filter(|it| *it.1 != BLOCKED)
                {
                    let depth = &mut depths[usize::from(end & !PAID)];
                    layers.resize(layers.len().max(*depth + 1), Vec::new());
                    layers[*depth].push((origin, end));
                    *depth += 1;
                }
                layers
            };
            firsts.iter().zip(sizes).map(of_token).collect_vec()
        };
        let ways = |label| layers_of(label).iter().map(Vec::len).fold(1, usize::saturating_mul);
        let count = labels.iter().map(ways).fold(0, usize::saturating_add);
        if count.saturating_mul(rows) > MOST_NUMBERS {
            return Err(Limit::Memory);
        }
        let (words, strides) = (count.div_ceil(64).max(1), abstraction.strides());
        let digit =
            |(&size, &first): (&usize, &usize)| (size as u32, u64::MAX / size as u64 + 1, first);
        let mut backward = Self {
            _memory: control
                .reserve(((2 * rows * words + sizes.len() * MOST_JOINED) * 280) as u64)?,
            digits: sizes.iter().zip(&firsts).map(digit).collect(),
            words,
            masks: vec![Masks::default(); rows * words],
            shares: vec![[0; LANES]; rows * words * 64 / LANES],
            costs: Vec::new(),
        };
        for label in labels {
            for layers in layers_of(label).iter().map(|it| it.iter()).multi_cartesian_product() {
                let number = backward.costs.len();
                backward.costs.push(label.cost);
                for (slot, layer) in layers.into_iter().enumerate() {
                    for &(origin, end) in layer {
                        let place = usize::from(end & !PAID);
                        let (row, bit) = (firsts[slot] + place, 1 << (number % 64));
                        let masks = &mut backward.masks[row * words + number / 64];
                        masks.allowed |= bit;
                        masks.moving |= if origin == place { 0 } else { bit };
                        masks.paid |= if end & PAID == 0 { 0 } else { bit };
                        let at = row * words * 64 + number;
                        backward.shares[at / LANES][at % LANES] = origin as u32 * strides[slot];
                    }
                }
            }
        }
        Ok(backward.joined())
    }

    /// The same with neighbouring tokens as one digit, while its rows stay in the processor's cache.
    fn joined(self) -> Self {
        let (words, blocks) = (self.words, self.words * 64 / LANES);
        let mut joined = Self { digits: Vec::new(), masks: Vec::new(), shares: Vec::new(), ..self };
        for &(size, _, first) in &self.digits {
            let (masks, shares) = (&self.masks[first * words..], &self.shares[first * blocks..]);
            let fits = |low: &mut (u32, u64, usize)| (low.0 * size) as usize * words <= MOST_JOINED;
            let (low, _, at) = joined.digits.pop_if(fits).unwrap_or_else(|| {
                joined.masks.extend(vec![Masks { allowed: u64::MAX, moving: 0, paid: 0 }; words]);
                joined.shares.extend(vec![[0; LANES]; blocks]);
                (1, 0, joined.masks.len() / words - 1)
            });
            let (low_masks, low_shares) =
                (joined.masks.split_off(at * words), joined.shares.split_off(at * blocks));
            for high in 0..size as usize {
                let own = masks[high * words..][..words].iter().cycle();
                joined.masks.extend(low_masks.iter().zip(own).map(|(a, b)| a.and(b)));
                let own = shares[high * blocks..][..blocks].iter().cycle();
                joined.shares.extend(low_shares.iter().zip(own).map(|(a, b)| added(*a, *b)));
            }
            joined.digits.push((low * size, u64::MAX / u64::from(low * size) + 1, at));
        }
        joined
    }

    fn predecessors(&self, entries: &[u32], out: &mut Vec<(u32, u8)>) {
        let mut rows = [0; MOST_TOKENS];
        let rows = &mut rows[..self.digits.len()];
        for &entry in entries {
            let mut left = entry;
            for (row, &(size, multiplier, first)) in rows.iter_mut().zip(&self.digits) {
                let rest = ((u128::from(left) * u128::from(multiplier)) >> 64) as u32;
                *row = (first + (left - rest * size) as usize) * self.words;
                left = rest;
            }
            for word in 0..self.words {
                let masks = rows[1..].iter().map(|row| &self.masks[row + word]);
                let Masks { allowed, moving, paid } =
                    masks.fold(self.masks[rows[0] + word], Masks::and);
                let mut live = allowed & moving;
                while live != 0 {
                    let block = live.trailing_zeros() as usize / LANES;
                    let shares =
                        rows.iter().map(|row| self.shares[(row + word) * (64 / LANES) + block]);
                    let sources = shares.fold([0; LANES], added);
                    let mut lanes = live & 0xff << (block * LANES);
                    live ^= lanes;
                    while lanes != 0 {
                        let bit = lanes.trailing_zeros() as usize;
                        let cost = self.costs[word * 64 + bit] * (paid >> bit & 1) as u8;
                        out.push((sources[bit % LANES], cost));
                        lanes &= lanes - 1;
                    }
                }
            }
        }
    }
}
