//! The tiers of one puzzle, and the choice among them.

use std::sync::Arc;
use std::time::Duration;

use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Control, TableCache};

use super::{Loaded, Need, Tier};

const SECONDS_TO_READ_A_BYTE: f64 = 8e-10;
/// Tables this cheap are taken without waiting to see whether the job needs them.
const TRIFLING_SECONDS: f64 = 0.0016;
/// Other processes fill and clear the cache, but a look at it takes too long for every choice.
const LOOK_LASTS: Duration = Duration::from_secs(1);

pub(super) struct Slot<T: Tier> {
    pub tier: T,
    pub loaded: Option<Arc<Loaded<T::Tables>>>,
    /// A load has shown that this much memory is too little.
    pub too_little: Option<u64>,
    bytes: u64,
    memory: Option<(u64, u64)>,
    /// The seconds to build what the cache lacks, and when that was seen.
    missing: Option<(f64, Instant)>,
}

impl<T: Tier> Slot<T> {
    pub fn is_free(&self) -> bool {
        self.bytes == 0
    }

    pub fn seconds_to_build(&mut self, cache: &TableCache) -> f64 {
        self.missing.take_if(|(_, seen)| seen.elapsed() > LOOK_LASTS);
        let look = || {
            let missing = self.tier.files().into_iter().filter(|(name, _)| !cache.contains(name));
            (missing.map(|(_, seconds)| seconds).sum(), Instant::now())
        };
        self.missing.get_or_insert_with(look).0
    }

    /// The bytes that it takes once loaded, and while loading.
    pub fn memory(&mut self, cache: &TableCache) -> (u64, u64) {
        let (bytes, scratch) = *self.memory.get_or_insert_with(|| self.tier.memory());
        let peak = bytes + if self.seconds_to_build(cache) > 0.0 { scratch } else { 0 };
        (bytes.max(self.bytes), peak)
    }
}

/// Smallest first.
pub(super) struct Shelf<T: Tier>(pub Vec<Slot<T>>);

impl<T: Tier> Shelf<T> {
    pub fn new(tiers: Vec<T>) -> Self {
        let slot = |tier: T| {
            let (loaded, too_little, memory, missing) = Default::default();
            Slot { bytes: tier.bytes(), tier, loaded, too_little, memory, missing }
        };
        Self(tiers.into_iter().map(slot).collect())
    }

    /// What can be unloaded.
    pub fn loaded(&self) -> impl Iterator<Item = &Arc<Loaded<T::Tables>>> {
        self.0.iter().filter(|slot| !slot.is_free()).flat_map(|slot| &slot.loaded)
    }

    /// The bytes that unloading would give back.
    pub fn idle_bytes(&self) -> u64 {
        self.loaded().filter(|it| Arc::strong_count(it) == 1).map(|it| it.bytes).sum()
    }

    pub fn unload(&mut self) {
        self.0.iter_mut().filter(|slot| !slot.is_free()).for_each(|slot| slot.loaded = None);
    }

    pub fn forget_cache(&mut self) {
        self.0.iter_mut().for_each(|slot| slot.missing = None);
    }

    /// The best level that is loaded, or fits in `room`.
    pub fn choose(
        &mut self,
        need: Need,
        room: u64,
        cache: &TableCache,
        control: &Control,
    ) -> Option<usize> {
        let budget = need.budget.unwrap_or(u64::MAX);
        let levels = match need.budget {
            Some(_) => (0..self.0.len()).rev().collect(),
            None => self.quickest_first(need, cache, control),
        };
        levels.into_iter().find(|&level| match &mut self.0[level] {
            slot if slot.is_free() => true,
            slot if slot.bytes > budget => false,
            Slot { loaded: Some(_), memory: Some((bytes, _)), .. } => *bytes <= budget,
            slot => {
                let (bytes, peak) = slot.memory(cache);
                bytes <= budget && peak <= room && slot.too_little < Some(room)
            }
        })
    }

    /// The levels by the time to load them and then do the work. Those below the one in use come
    /// last, in case nothing else fits.
    fn quickest_first(&mut self, need: Need, cache: &TableCache, control: &Control) -> Vec<usize> {
        let in_use = self.0.iter().rev().find_map(|slot| slot.loaded.as_deref());
        let (base, work) = (in_use.map_or(0, |tables| tables.level), need.work(in_use));
        let time_left = control.time_left().map_or(f64::MAX, |left| left.as_secs_f64());
        let mut timed = Vec::new();
        for (level, slot) in self.0.iter_mut().enumerate().skip(base).rev() {
            let search = work / slot.tier.gain();
            let read = slot.bytes as f64 * SECONDS_TO_READ_A_BYTE;
            if level == base {
                timed.push((search, level));
            } else if read <= work + TRIFLING_SECONDS {
                let build = slot.seconds_to_build(cache);
                if 2.0 * (read + build) < time_left {
                    timed.push(((read + build - TRIFLING_SECONDS).max(0.0) + search, level));
                }
            }
        }
        timed.sort_by(|a, b| a.0.total_cmp(&b.0));
        timed.into_iter().map(|(_, level)| level).chain((0..base).rev()).collect()
    }
}
