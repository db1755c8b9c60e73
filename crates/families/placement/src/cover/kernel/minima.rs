//! Finding the item with the least degree, among many, of which few change between one time and the next.

const FAN: usize = 32;

/// A tree of minima over the degrees of items that the caller holds. It is repaired only when asked.
#[derive(Debug)]
pub struct Minima {
    /// Each level holds the least of every `FAN` values below it. Few numbers need no level.
    levels: Vec<Vec<u32>>,
    is_stale: Vec<bool>,
    stale: Vec<usize>,
}

impl Minima {
    pub fn new(len: usize) -> Self {
        let (mut levels, mut width) = (Vec::new(), len);
        while width > 4 * FAN {
            width = width.div_ceil(FAN);
            levels.push(vec![0; width]);
        }
        let groups = levels.first().map_or(0, Vec::len);
        Self { levels, is_stale: vec![true; groups], stale: (0..groups).collect() }
    }

    /// Notes that an item has changed. An index past the end is harmless.
    #[inline]
    pub fn touch(&mut self, index: usize) {
        if let Some(is_stale @ false) = self.is_stale.get_mut(index / FAN) {
            *is_stale = true;
            self.stale.push(index / FAN);
        }
    }

    /// The first index whose degree is least, with that degree. All from `cap` up count alike, and one
    /// that needs nothing is never chosen.
    pub fn first_least(&mut self, sizes: &[u32], needs: &[u32], cap: u32) -> Option<(usize, u32)> {
        let degrees = |start: usize, end: usize| {
            sizes[start..end]
                .iter()
                .zip(&needs[start..end])
                .map(|(&size, &need)| degree(size, need))
        };
        for mut group in self.stale.drain(..) {
            self.is_stale[group] = false;
            let members = |group: usize, len: usize| (group * FAN, len.min((group + 1) * FAN));
            let (start, end) = members(group, needs.len());
            let mut least = degrees(start, end).fold(u32::MAX, u32::min);
            for level in &mut self.levels {
                if std::mem::replace(&mut level[group], least) == least {
                    break;
                }
                group /= FAN;
                let (start, end) = members(group, level.len());
                least = level[start..end].iter().copied().fold(u32::MAX, u32::min);
            }
        }
        let least = match self.levels.last() {
            Some(top) => top.iter().copied().fold(u32::MAX, u32::min),
            None => degrees(0, needs.len()).fold(u32::MAX, u32::min),
        };
        let most = if least < cap { least } else { u32::MAX - 1 };
        let group = self.levels.iter().rev().try_fold(0, |group, level| {
            Some(group * FAN + level[group * FAN..].iter().position(|&number| number <= most)?)
        })?;
        (group * FAN..).zip(degrees(group * FAN, needs.len())).find(|&(_, degree)| degree <= most)
    }
}

/// The ways for an item to take the first of the options that it needs, out of `size`.
#[inline]
pub fn degree(size: u32, need: u32) -> u32 {
    if need == 0 { u32::MAX } else { (size + 1).saturating_sub(need) }
}
