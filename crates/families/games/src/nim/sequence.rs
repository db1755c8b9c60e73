//! The values of the heaps 0, 1, 2 and so on, and the period that they fall into.

use unriddle_runtime::{Control, Limit, Meter};

/// From heap `start` on, the values repeat every `length`. Both are the least such numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    pub start: usize,
    pub length: usize,
}

/// In normal play the values are Grundy values. In misère play they are 0 for a losing heap and 1
/// for a winning one.
pub trait Sequence {
    /// How many values are known.
    fn known(&self) -> usize;

    fn value(&self, heap: usize) -> u32;

    fn extend_to(&mut self, length: usize, meter: &mut Meter<'_>) -> Result<(), Limit>;

    /// A period that the known values prove.
    fn cycle(&self, control: &Control) -> Result<Option<Cycle>, Limit>;
}

/// When to give up looking for a period.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub last_heap: usize,
    pub steps: u64,
}

impl Effort {
    pub fn upto(last_heap: usize) -> Self {
        Self { last_heap, steps: u64::MAX }
    }
}

/// The nearest earlier occurrence of the last `window` values, found by Knuth, Morris and Pratt's
/// search run backwards. The caller knows why such a repeat goes on for ever.
pub fn repeat<T: Copy + Eq>(
    values: &[T],
    window: usize,
    control: &Control,
) -> Result<Option<Cycle>, Limit> {
    if window >= values.len() {
        return Ok(None);
    }
    let _reservation = control.reserve(4 * window as u64)?;
    let last = values.len() - 1;
    let (mut borders, mut matched) = (vec![0u32; window], 0);
    for (back, &value) in values.iter().rev().enumerate().skip(1) {
        if back % (1 << 20) == 0 {
            control.check()?;
        }
        while matched > 0 && value != values[last - matched] {
            matched = borders[matched - 1] as usize;
        }
        matched += usize::from(value == values[last - matched]);
        if back < window {
            borders[back] = matched as u32;
        } else if matched == window {
            let length = back + 1 - window;
            let differs =
                values.iter().zip(&values[length..]).rposition(|(one, later)| one != later);
            return Ok(Some(Cycle { start: differs.map_or(0, |heap| heap + 1), length }));
        }
    }
    Ok(None)
}
