//! All the sets of columns that go with one set of rows: an exact cover, on bit sets.

use multiversion::multiversion;
use unriddle_math::bits::Bits;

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

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn count(rows: &Rows<'_>) -> Found {
    match (rows.rows.len(), rows.across.len().div_ceil(64)) {
        (3, _) => cover::<3, 1>(rows),
        (4, _) => cover::<4, 2>(rows),
        (_, ..=1) => cover::<5, 1>(rows),
        (_, 2) => cover::<5, 2>(rows),
        (_, 3..=4) => cover::<5, 4>(rows),
        _ => cover::<5, MOST_WORDS>(rows),
    }
}

#[inline(always)]
fn cover<const ORDER: usize, const WORDS: usize>(rows: &Rows<'_>) -> Found {
    let &Rows { pivot: centre, weights, rows, across } = rows;
    // Sets of series, by their places in `across`.
    let mut holding = [Bits::<WORDS>::EMPTY; Set::BITS as usize];
    for (word, chunk) in across.chunks(64).enumerate() {
        for (bit, &series) in chunk.iter().enumerate() {
            for number in members::<ORDER>(series) {
                holding[number].0[word] |= 1 << bit;
            }
        }
    }
    let mut meeting = [[Bits::EMPTY; 64]; WORDS];
    let meeting = meeting.as_flattened_mut();
    for (meeting, &series) in meeting.iter_mut().zip(across) {
        for number in members::<ORDER>(series) {
            *meeting |= holding[number];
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
    let mut firsts = holding[*pivot];
    while let Some(first) = firsts.pop_first() {
        let weight = match centre.class(across[first]).cmp(&rows[0]) {
            std::cmp::Ordering::Less => continue,
            std::cmp::Ordering::Equal => 1,
            std::cmp::Ordering::Greater => 2,
        };
        // A macro, because a closure would be built without the caller's instruction set.
        macro_rules! finish {
            ($($column:ident),*) => {{
                // What is left is a series across the rows, so there is just one last column.
                let taken = Bits::EMPTY $(| meeting[$column])*;
                let last = (slots[ORDER - 2] - taken).pop_first().unwrap_or_default();
                let mut diagonals = meeting[last] $(& meeting[$column])*;
                found.semi_magic += 1;
                if diagonals.len() >= 2 {
                    let columns = [$(across[$column],)* across[last]];
                    let diagonals = std::iter::from_fn(|| Some(across[diagonals.pop_first()?]));
                    found.weight += weight * weights.weigh(&row_of, columns, diagonals);
                }
            }};
        }
        let mut seconds = slots[0] - meeting[first];
        while let Some(second) = seconds.pop_first() {
            if ORDER == 3 {
                finish!(first, second);
                continue;
            }
            let taken = meeting[first] | meeting[second];
            let mut thirds = slots[1] - taken;
            while let Some(third) = thirds.pop_first() {
                if ORDER == 4 {
                    finish!(first, second, third);
                    continue;
                }
                let mut fourths = slots[2] - taken - meeting[third];
                while let Some(fourth) = fourths.pop_first() {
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
