//! Numbering the states that keep the invariants, for the dense store of breadth-first search.

use unriddle_math::ranking::{binomial, rank, unrank};

use crate::Variables;
use crate::invariants::Invariants;
use crate::layout::{Field, Layout};

/// Two bits for each of so many ranks are 16 GiB.
pub const MOST_RANK_BITS: u32 = 36;
/// A state that is its own rank needs no work, so a numbering must save this much.
const LEAST_SAVING: u64 = 8;
const MOST_ITEMS: usize = 64;

enum Digit {
    Plain(Field),
    /// Distinct values below a size.
    Arrangement(Vec<Field>, usize),
    /// Bits, of which so many have the value that is given with them.
    Subset(Vec<(Field, u64)>, usize),
}

pub struct Ranks {
    pub count: u64,
    /// Each with its number of values. With none, a state of one word is its own rank.
    digits: Vec<(Digit, u64)>,
    /// `[n][k]` is the number of ways to take k of n.
    binomials: Vec<[u64; MOST_ITEMS + 1]>,
}

impl Ranks {
    pub fn new(variables: &Variables, invariants: &Invariants, layout: &Layout) -> Option<Self> {
        let (mut digits, mut is_taken) = (Vec::new(), vec![false; variables.count()]);
        let mut take = |set: &[usize]| {
            let is_free = set.len() <= MOST_ITEMS && set.iter().all(|&it| !is_taken[it]);
            set.iter().for_each(|&it| is_taken[it] |= is_free);
            is_free
        };
        for set in &invariants.distinct {
            let size = variables.size(set[0]);
            if size <= MOST_ITEMS && take(set) {
                let ways = (0..set.len()).map(|it| (size - it) as u64).fold(1, u64::saturating_mul);
                let fields = set.iter().map(|&it| layout.fields[it]).collect();
                digits.push((Digit::Arrangement(fields, size), ways));
            }
        }
        for group in invariants.groups.iter().filter(|group| group.is_exact) {
            let (set, values): (Vec<_>, Vec<_>) =
                group.facts.iter().map(|&it| variables.parts(it)).unzip();
            if set.iter().all(|&it| variables.size(it) == 2) && take(&set) {
                let bits =
                    set.iter().zip(values).map(|(&it, value)| (layout.fields[it], value as u64));
                digits.push((
                    Digit::Subset(bits.collect(), group.count),
                    binomial(set.len(), group.count),
                ));
            }
        }
        let plain = (0..variables.count()).filter(|&it| !is_taken[it]);
        digits.extend(plain.map(|it| (Digit::Plain(layout.fields[it]), variables.size(it) as u64)));
        let mut count = digits.iter().map(|digit| digit.1).fold(1, u64::saturating_mul);
        if layout.bits() <= MOST_RANK_BITS && count > (1 << layout.bits()) / LEAST_SAVING {
            (count, digits) = (1 << layout.bits(), Vec::new());
        }
        let binomials = (0..MOST_ITEMS).map(|n| std::array::from_fn(|k| binomial(n, k))).collect();
        (count <= 1 << MOST_RANK_BITS).then_some(Self { count, digits, binomials })
    }

    pub fn are_states(&self) -> bool {
        self.digits.is_empty()
    }

    /// `None` for a state that breaks an invariant, as one that is met backwards may.
    #[inline]
    pub fn rank(&self, state: &[u64]) -> Option<u64> {
        let digit = |digit: &Digit| match digit {
            Digit::Plain(field) => Some(field.read(state)),
            Digit::Arrangement(fields, size) => {
                let (mut items, mut used) = ([0; MOST_ITEMS], 0u64);
                for (item, field) in items.iter_mut().zip(fields) {
                    *item = field.read(state) as u8;
                    used |= 1 << *item;
                }
                (used.count_ones() as usize == fields.len())
                    .then(|| rank(&items[..fields.len()], *size))
            }
            Digit::Subset(bits, count) => {
                let (mut place, mut seen) = (0, 0);
                for (&(field, value), binomials) in bits.iter().zip(&self.binomials) {
                    let is_there = field.read(state) == value;
                    seen += usize::from(is_there);
                    place += if is_there { binomials[seen] } else { 0 };
                }
                (seen == *count).then_some(place)
            }
        };
        let first = if self.are_states() { state[0] } else { 0 };
        self.digits.iter().try_fold(first, |rank, (it, ways)| Some(rank * ways + digit(it)?))
    }

    #[inline]
    pub fn unrank(&self, mut rank: u64, state: &mut [u64]) {
        state.fill(0);
        if self.are_states() {
            state[0] = rank;
        }
        for (digit, ways) in self.digits.iter().rev() {
            let mut place = rank % ways;
            rank /= ways;
            match digit {
                Digit::Plain(field) => field.write(state, place),
                Digit::Arrangement(fields, size) => {
                    let mut items = [0; MOST_ITEMS];
                    unrank(place, *size, &mut items[..fields.len()]);
                    fields
                        .iter()
                        .zip(items)
                        .for_each(|(field, item)| field.write(state, item.into()));
                }
                Digit::Subset(bits, count) => {
                    let mut left = *count;
                    for (&(field, value), binomials) in bits.iter().zip(&self.binomials).rev() {
                        let is_there = left > 0 && binomials[left] <= place;
                        field.write(state, value ^ u64::from(!is_there));
                        place -= if is_there { binomials[left] } else { 0 };
                        left -= usize::from(is_there);
                    }
                }
            }
        }
    }
}
