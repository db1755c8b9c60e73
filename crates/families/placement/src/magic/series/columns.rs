//! All the sets of columns that go with one set of rows: an exact cover, on bit sets.

use multiversion::multiversion;

use super::diagonals::Diagonals;
use super::sets::{MOST_NUMBERS, MOST_ORDER, Pivot, Set};

/// Enough for every series of order 5.
const MOST_WORDS: usize = 22;

pub struct Rows<'a> {
    pub pivot: Pivot,
    pub weights: &'a Diagonals,
    pub rows: &'a [Set],
    /// The series that meet each row once.
    pub across: &'a [Set],
}

#[derive(Default)]
pub struct Found {
    pub weight: u64,
    pub semi_magic: u64,
}

impl Rows<'_> {
    pub fn count(&self) -> Found {
        count(self)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn count(rows: &Rows<'_>) -> Found {
    match (rows.rows.len(), rows.across.len().div_ceil(64)) {
        (3, _) => cover::<3, 1>(rows),
        (4, _) => cover::<4, 2>(rows),
        (_, ..=1) => cover::<5, 1>(rows),
        (_, 2) => cover::<5, 2>(rows),
        (_, 3..=4) => cover::<5, 4>(rows),
        _ => cover::<5, MOST_WORDS>(rows),
    }
}

/// A set of series, by their places in `across`.
#[derive(Clone, Copy)]
struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    #[inline(always)]
    fn with(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.with(other, |a, b| a & b)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self.with(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }
}

impl<const WORDS: usize> Iterator for Bits<WORDS> {
    type Item = usize;

    /// Written so that the one branch is on whether any bit is left.
    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0.iter().fold(0, |any, word| any | word) == 0 {
            return None;
        }
        let (mut place, mut before) = (0, true);
        for word in &mut self.0 {
            place += word.trailing_zeros() as usize * usize::from(before);
            let rest = *word & word.wrapping_sub(u64::from(before));
            before &= *word == 0;
            *word = rest;
        }
        Some(place)
    }
}

#[inline(always)]
fn cover<const ORDER: usize, const WORDS: usize>(rows: &Rows<'_>) -> Found {
    let &Rows { pivot: centre, weights, rows, across } = rows;
    let mut holding = [Bits([0; WORDS]); Set::BITS as usize];
    for (word, chunk) in across.chunks(64).enumerate() {
        for (bit, &series) in chunk.iter().enumerate() {
            for number in members::<ORDER>(series) {
                holding[number].0[word] |= 1 << bit;
            }
        }
    }
    let mut meeting = [[Bits([0; WORDS]); 64]; WORDS];
    let meeting = meeting.as_flattened_mut();
    for (meeting, &series) in meeting.iter_mut().zip(across) {
        for number in members::<ORDER>(series) {
            *meeting = meeting.with(holding[number], |a, b| a | b);
        }
    }
    let mut row_of = [0; MOST_NUMBERS.next_power_of_two()];
    for (row, &series) in (0..).zip(rows) {
        members::<ORDER>(series).into_iter().for_each(|number| row_of[number] = row);
    }
    // Each column holds one number of the first row. Those with few series to choose from go first.
    let [pivot, others @ ..] = &mut [0; MOST_ORDER];
    *pivot = centre.set.trailing_zeros() as usize;
    let rest = members::<ORDER>(rows[0]).into_iter().filter(|number| number != pivot);
    others.iter_mut().zip(rest).for_each(|(slot, number)| *slot = number);
    others[..ORDER - 1].sort_unstable_by_key(|&number| holding[number].len());
    let slots = others.map(|number| holding[number]);

    let mut found = Found::default();
    for first in holding[*pivot] {
        let weight = match centre.class(across[first]).cmp(&rows[0]) {
            std::cmp::Ordering::Less => continue,
            std::cmp::Ordering::Equal => 1,
            std::cmp::Ordering::Greater => 2,
        };
        // A macro, because a closure would be built without the caller's instruction set.
        macro_rules! finish {
            ($($column:ident),*) => {{
                // What is left is a series across the rows, so there is just one last column.
                let taken = Bits([0; WORDS])$(.with(meeting[$column], |a, b| a | b))*;
                let last = slots[ORDER - 2].without(taken).next().unwrap_or_default();
                let diagonals = meeting[last]$(.and(meeting[$column]))*;
                found.semi_magic += 1;
                if diagonals.len() >= 2 {
                    let columns = [$(across[$column],)* across[last]];
                    let diagonals = diagonals.map(|place| across[place]);
                    found.weight += weight * weights.weigh(&row_of, columns, diagonals);
                }
            }};
        }
        for second in slots[0].without(meeting[first]) {
            if ORDER == 3 {
                finish!(first, second);
                continue;
            }
            let taken = meeting[first].with(meeting[second], |a, b| a | b);
            for third in slots[1].without(taken) {
                if ORDER == 4 {
                    finish!(first, second, third);
                    continue;
                }
                for fourth in slots[2].without(taken).without(meeting[third]) {
                    finish!(first, second, third, fourth);
                }
            }
        }
    }
    found
}

#[inline(always)]
fn members<const ORDER: usize>(mut series: Set) -> [usize; ORDER] {
    std::array::from_fn(|_| {
        let number = series.trailing_zeros() % Set::BITS;
        series &= series.wrapping_sub(1);
        number as usize
    })
}
