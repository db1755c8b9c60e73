//! The specification: each open end of a fragment of path knows the slot of the other end.

use unriddle_engines::frontier::{Spec, Step};

use super::distances::Distances;
use super::layout::{ARRIVES, CLOSED, Idle, LEAVES, Layout, Side, UNTOUCHED};
use super::share::Marks;
use crate::paths::question::Ends;

/// Evaluates `$body` with `$spec` bound to the specification with the narrowest keys that fit.
macro_rules! with_spec {
    ($layout:expr, $distances:expr, |$spec:ident| $body:expr) => {
        match ($layout.slots * $layout.bits_per_slot(), $layout.slots) {
            (0..=64, _) => with_spec!(1, $layout, $distances, $spec, $body),
            (0..=128, _) => with_spec!(2, $layout, $distances, $spec, $body),
            (_, 0..=32) => with_spec!(4, $layout, $distances, $spec, $body),
            (_, 0..=64) => with_spec!(8, $layout, $distances, $spec, $body),
            _ => with_spec!(32, $layout, $distances, $spec, $body),
        }
    };
    ($words:literal, $layout:expr, $distances:expr, $spec:ident, $body:expr) => {{
        let $spec = &$crate::paths::sweep::mates::Mates::<$words>::new($layout, $distances);
        $body
    }};
}
pub(super) use with_spec;

/// Keys of one or two words are packed tightly, and wider ones give each slot a byte.
pub struct Mates<'a, const W: usize> {
    layout: &'a Layout,
    distances: Option<&'a Distances>,
    bits: usize,
}

impl<'a, const W: usize> Mates<'a, W> {
    pub fn new(layout: &'a Layout, distances: Option<&'a Distances>) -> Self {
        Self { layout, distances, bits: layout.bits_per_slot() }
    }

    #[inline(always)]
    fn get(&self, key: &[u64; W], slot: usize) -> u32 {
        let mask = (1 << self.bits) - 1;
        match key[..] {
            [word] => (word >> (slot * self.bits)) as u32 & mask,
            [low, high] => {
                ((u128::from(high) << 64 | u128::from(low)) >> (slot * self.bits)) as u32 & mask
            }
            _ => (key[slot / 8] >> (slot % 8 * 8)) as u8 as u32,
        }
    }

    /// Exclusive or, which both fills a closed slot and closes one whose code is known.
    #[inline(always)]
    fn toggle(&self, key: &mut [u64; W], slot: usize, code: u32) {
        match &mut key[..] {
            [word] => *word ^= u64::from(code) << (slot * self.bits),
            [low, high] => {
                let change = u128::from(code) << (slot * self.bits);
                *low ^= change as u64;
                *high ^= (change >> 64) as u64;
            }
            words => words[slot / 8] ^= u64::from(code) << (slot % 8 * 8),
        }
    }

    #[inline(always)]
    fn set(&self, key: &mut [u64; W], slot: usize, code: u32) {
        self.toggle(key, slot, self.get(key, slot) ^ code);
    }

    #[inline(always)]
    fn codes(&self, key: &[u64; W]) -> impl Iterator<Item = (usize, u32)> {
        (0..self.layout.slots).map(move |slot| (slot, self.get(key, slot)))
    }

    /// A path or cycle is whole, so it must be all that there is.
    #[inline]
    fn finish(&self, level: usize, key: [u64; W]) -> Step<W> {
        let alone = if self.layout.hamiltonian {
            key == [0; W] && level >= self.layout.all_entered
        } else {
            self.codes(&key).all(|(_, code)| code <= UNTOUCHED)
        };
        if alone { Step::Accept } else { Step::Reject }
    }

    #[inline(always)]
    fn take(&self, level: usize, mut key: [u64; W], from: usize, to: usize) -> Step<W> {
        let layout = self.layout;
        let (tail, head) = (self.get(&key, from), self.get(&key, to));
        if tail == CLOSED || head == CLOSED {
            return Step::Reject;
        }
        // The slot of the fragment's far end, unless that end is anchored.
        let far_end = |slot: usize, code: u32, needs: u32| {
            if code == UNTOUCHED {
                return Ok(Some(slot));
            }
            let (mate, need) = layout.mate_and_need(code);
            let fits = need == needs & layout.direction_bit;
            if fits { Ok((mate != slot).then_some(mate)) } else { Err(()) }
        };
        let (Ok(first), Ok(last)) = (far_end(from, tail, LEAVES), far_end(to, head, ARRIVES))
        else {
            return Step::Reject;
        };
        self.toggle(&mut key, from, tail);
        self.toggle(&mut key, to, head);
        match (first, last) {
            (Some(first), _) if first == to && layout.ends != Ends::Cycles => return Step::Reject,
            (Some(first), _) if first == to => return self.finish(level, key),
            (None, None) => return self.finish(level, key),
            (Some(first), None) => self.set(&mut key, first, layout.open(first, ARRIVES)),
            (None, Some(last)) => self.set(&mut key, last, layout.open(last, LEAVES)),
            (Some(first), Some(last)) => {
                self.set(&mut key, first, layout.open(last, ARRIVES));
                self.set(&mut key, last, layout.open(first, LEAVES));
            }
        }
        Step::Next(key)
    }

    /// Applies what the remaining edges of a vertex imply.
    #[inline(always)]
    fn look_ahead(&self, level: usize, mut key: [u64; W], side: Side) -> Step<W> {
        if side.idle == Idle::Waits && side.continues == [true; 2] {
            return Step::Next(key);
        }
        let slot = usize::from(side.slot);
        match self.get(&key, slot) {
            CLOSED => {}
            UNTOUCHED => match side.idle {
                Idle::Waits => {}
                Idle::Closes => self.toggle(&mut key, slot, UNTOUCHED),
                Idle::Fails => return Step::Reject,
            },
            code => {
                let (mate, needs) = self.layout.mate_and_need(code);
                if side.continues[needs as usize] {
                    return Step::Next(key);
                }
                if self.layout.ends != Ends::AllPairs {
                    return Step::Reject;
                }
                // The whole path ends here.
                self.toggle(&mut key, slot, code);
                if mate == slot {
                    return self.finish(level, key);
                }
                let room = 2 >> self.layout.direction_bit;
                let other_need = (needs ^ 1) & self.layout.direction_bit;
                let alike = |&(slot, code): &_| code == self.layout.open(slot, other_need);
                if self.codes(&key).filter(alike).count() >= room {
                    return Step::Reject;
                }
                self.set(&mut key, mate, self.layout.open(mate, other_need));
            }
        }
        Step::Next(key)
    }
}

impl<const W: usize> Spec<W> for Mates<'_, W> {
    fn levels(&self) -> usize {
        self.layout.levels.len()
    }

    fn root(&self) -> Step<W> {
        match self.layout.settled {
            Some(true) => Step::Accept,
            Some(false) => Step::Reject,
            None => Step::Next([0; W]),
        }
    }

    #[inline(always)]
    fn step(&self, level: usize, mut key: [u64; W], take: bool) -> Step<W> {
        let Some([from, to]) = self.layout.levels[level].sides else {
            return if take { Step::Accept } else { Step::Next(key) };
        };
        self.toggle(&mut key, from.slot.into(), from.enters_as.into());
        self.toggle(&mut key, to.slot.into(), to.enters_as.into());
        if take {
            match self.take(level, key, from.slot.into(), to.slot.into()) {
                Step::Next(joined) => key = joined,
                verdict => return verdict,
            }
        }
        match self.look_ahead(level, key, from) {
            Step::Next(key) => self.look_ahead(level, key, to),
            verdict => verdict,
        }
    }

    fn still_needed(&self, level: usize, key: &[u64; W]) -> u32 {
        let Some(distances) = self.distances else { return 0 };
        distances.still_needed(self.layout, level, |slot| self.get(key, slot))
    }

    fn foresees_length(&self) -> bool {
        true
    }

    fn fixes_parity(&self) -> bool {
        self.layout.fixes_parity
    }

    fn changes(&self, level: usize) -> [usize; 2] {
        let sides = || self.layout.levels[level].sides.iter().flatten();
        let leaving = sides().filter(|side| side.continues == [false; 2]);
        [sides().filter(|side| u32::from(side.enters_as) != CLOSED).count(), leaving.count()]
    }
}

impl<const W: usize> Marks<W> for Mates<'_, W> {
    fn place(&self, edge: u32, end: usize) -> Option<(usize, usize)> {
        let level = self.layout.levels.iter().position(|level| level.edge == edge)?;
        Some((level, self.layout.levels[level].sides?[end].slot.into()))
    }

    fn reader(
        &self,
        _: usize,
        _: usize,
    ) -> impl Fn(&[u64; W], usize, Option<usize>) -> Option<bool> {
        |key, slot, _| Some(self.get(key, slot) > UNTOUCHED)
    }
}
