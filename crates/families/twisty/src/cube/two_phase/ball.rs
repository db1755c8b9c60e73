//! Every state within a few turns of a phase's goal, with its distance, in a hash table.
//!
//! An entry is the complement of `key << 4 | distance`, so 0 is an empty slot. A bucket is one
//! cache line, filled from its start, and spills into the next. In a guided ball the buckets are
//! followed by a word for each slot: the turns that lead from its state nearer to the goal.

use std::array::from_fn;

use multiversion::multiversion;
use unriddle_math::ranking::members;
use unriddle_runtime::platform::prefetch;
use unriddle_runtime::{Control, Limit, Meter, Table};

use crate::cube::coordinates::{Class, SYMMETRIES};
use crate::cube::symmetry::Symmetry;
use crate::cube::turn::{Turn, Turns, each_turn};

/// A ball is this many times as large as the frontier of the search that builds it, at least.
pub const BYTES_PER_FRONTIER_BYTE: u64 = 8;
const SLOTS: usize = 16;
type Bucket = [u32; SLOTS];

/// What the two phases have in common: a small state, turns, and 16 symmetries.
pub trait Space {
    type State: Copy;
    const TURNS: Turns;
    /// Whether a ball also holds, for each state, the turns that lead nearer to the goal.
    const GUIDED: bool;

    fn goal(&self) -> Self::State;
    fn step(&self, state: Self::State, turn: Turn) -> Self::State;
    fn class(&self, state: Self::State) -> Class;
    /// The state's image under one of its class's symmetries, in under 28 bits.
    fn key(&self, state: Self::State, class: Class, symmetry: usize) -> u32;
    fn state(&self, key: u32) -> Self::State;
}

#[derive(Clone, Copy)]
pub struct BallSize {
    pub radius: u8,
    /// Enough for the table to be a little over half full.
    pub buckets: usize,
}

impl BallSize {
    pub const fn bytes<S: Space>(self) -> u64 {
        (self.buckets * size_of::<Bucket>() * (1 + S::GUIDED as usize)) as u64
    }
}

#[derive(Clone, Copy)]
pub struct Ball<'a> {
    pub radius: u8,
    buckets: &'a [Bucket],
    guides: &'a [Turns],
}

/// A lookup whose bucket is on its way into the processor's cache.
#[derive(Clone, Copy, Default)]
pub struct Probe {
    entry: u32,
    bucket: u32,
}

impl Probe {
    #[inline(always)]
    fn new(key: u32, buckets: &[Bucket]) -> Self {
        let hash = u64::from(key).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let bucket = (hash * buckets.len() as u64) >> 32;
        prefetch(buckets, bucket as usize);
        Self { entry: !(key << 4), bucket: bucket as u32 }
    }

    /// Moves on to the bucket that holds the key, or else has room for it, and gives the distance.
    #[inline(always)]
    fn settle(&mut self, buckets: &[Bucket]) -> Option<u8> {
        loop {
            let bucket = &buckets[self.bucket as usize];
            let least = least_difference(bucket, self.entry);
            if least < 16 {
                return Some(least as u8);
            }
            if bucket[SLOTS - 1] == 0 {
                return None;
            }
            self.bucket = (self.bucket + 1) % buckets.len() as u32;
        }
    }

    /// The slot of a settled probe: the one that holds its key, or else the first empty one.
    #[inline(always)]
    fn slot(self, buckets: &[Bucket]) -> usize {
        let ends = |entry: u32| (entry ^ self.entry < 16) | (entry == 0);
        let bucket = &buckets[self.bucket as usize];
        let slots: Bucket = from_fn(|slot| if ends(bucket[slot]) { slot } else { SLOTS } as u32);
        self.bucket as usize * SLOTS + slots.into_iter().fold(u32::MAX, u32::min) as usize
    }
}

#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
fn least_difference(bucket: &Bucket, sought: u32) -> u32 {
    bucket.iter().fold(u32::MAX, |least, entry| least.min(entry ^ sought))
}

/// For WebAssembly, the compiler makes no vectors of the plain loop.
#[cfg(target_feature = "simd128")]
#[inline(always)]
fn least_difference(bucket: &Bucket, sought: u32) -> u32 {
    use std::arch::wasm32::*;
    let [a, b, c, d] = bytemuck::cast::<_, [v128; 4]>(*bucket);
    let differs = |four| v128_xor(four, u32x4_splat(sought));
    let four = u32x4_min(u32x4_min(differs(a), differs(b)), u32x4_min(differs(c), differs(d)));
    let two = u32x4_min(four, u32x4_shuffle::<2, 3, 0, 1>(four, four));
    u32x4_extract_lane::<0>(two).min(u32x4_extract_lane::<1>(two))
}

/// WebAssembly has no prefetch. But loads overlap as well, if no branch waits for them.
#[inline(always)]
fn load_together(words: impl Iterator<Item = u32>) {
    if cfg!(target_family = "wasm") {
        std::hint::black_box(words.fold(0, |all, word| all | word));
    }
}

impl<'a> Ball<'a> {
    pub fn new(table: &'a Table, size: BallSize) -> Self {
        let (buckets, guides) = table.as_slice().split_at(size.buckets);
        Self { radius: size.radius, buckets, guides: <[Bucket]>::as_flattened(guides) }
    }

    #[inline(always)]
    pub fn probe<S: Space>(&self, space: &S, state: S::State) -> Probe {
        let class = space.class(state);
        Probe::new(space.key(state, class, class.first_symmetry()), self.buckets)
    }

    #[inline(always)]
    pub fn load_buckets(&self, probes: impl Iterator<Item = Probe>) {
        load_together(probes.map(|probe| self.buckets[probe.bucket as usize][0]));
    }

    #[inline(always)]
    pub fn load_guides(&self, slots: impl Iterator<Item = u32>) {
        load_together(slots.filter_map(|slot| self.guides.get(slot as usize).copied()));
    }

    /// None beyond the radius.
    #[inline(always)]
    pub fn distance(&self, probe: &mut Probe) -> Option<u8> {
        probe.settle(self.buckets)
    }

    /// Where the guide is of a state whose distance was found. It starts to load.
    #[inline(always)]
    pub fn locate_guide(&self, probe: Probe) -> u32 {
        let slot = probe.slot(self.buckets);
        prefetch(self.guides, slot);
        slot as u32
    }

    /// The turns that lead nearer, from the state's image under its class's first symmetry.
    #[inline(always)]
    pub fn guide(&self, slot: u32) -> Turns {
        self.guides[slot as usize]
    }
}

/// A breadth-first search from the goal.
pub fn build<S: Space>(space: &S, size: BallSize, control: &Control) -> Result<Table, Limit> {
    let mut table = Table::zeroed(size.bytes::<S>(), control)?;
    let _frontier = control.reserve(table.bytes() / BYTES_PER_FRONTIER_BYTE)?;
    let (buckets, guides) = table.as_mut_slice().split_at_mut(size.buckets);
    let mut meter = control.meter();
    meter.set_stage("building the two-phase tables");
    fill(space, size.radius, buckets, <[Bucket]>::as_flattened_mut(guides), &mut meter)?;
    Ok(table)
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn fill<S: Space>(
    space: &S,
    radius: u8,
    buckets: &mut [Bucket],
    guides: &mut [Turns],
    meter: &mut Meter<'_>,
) -> Result<(), Limit> {
    const STATES_AT_ONCE: usize = 8;
    let ways_back: [[Turns; Turn::COUNT]; SYMMETRIES] = from_fn(|symmetry| {
        Turn::table(|turn| 1 << Symmetry::all()[symmetry].turn(turn.inverse()).0)
    });
    let goal = space.key(space.goal(), space.class(space.goal()), 0);
    let probe = Probe::new(goal, buckets);
    buckets[probe.bucket as usize][0] = probe.entry;

    let (mut frontier, mut children) = (vec![goal], Vec::new());
    for distance in 1..=radius {
        for keys in std::mem::take(&mut frontier).chunks(STATES_AT_ONCE) {
            for state in keys.iter().map(|&key| space.state(key)) {
                for turn in each_turn(S::TURNS) {
                    let child = space.step(state, turn);
                    let class = space.class(child);
                    // A lookup tries one symmetry only, so every image must be there.
                    for symmetry in members(class.symmetries.into()) {
                        let probe = Probe::new(space.key(child, class, symmetry), buckets);
                        if S::GUIDED {
                            prefetch(guides, probe.bucket as usize * SLOTS);
                        }
                        children.push((probe, ways_back[symmetry][turn.index()]));
                    }
                }
            }
            meter.tick(children.len() as u64)?;
            let ball = Ball { radius, buckets, guides };
            ball.load_buckets(children.iter().map(|child| child.0));
            ball.load_guides(children.iter().map(|child| child.0.bucket * SLOTS as u32));
            for (mut probe, way_back) in children.drain(..) {
                let known = probe.settle(buckets);
                if known.is_some_and(|known| known < distance) {
                    continue;
                }
                let slot = probe.slot(buckets);
                buckets.as_flattened_mut()[slot] = probe.entry ^ u32::from(distance);
                if S::GUIDED {
                    guides[slot] |= way_back;
                }
                if distance < radius && known.is_none() {
                    frontier.push(!probe.entry >> 4);
                }
            }
        }
    }
    Ok(())
}
