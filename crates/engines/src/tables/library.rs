//! Keeping tables loaded between jobs, within their budget and the memory limit.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};
use std::time::Duration;

use unriddle_runtime::text::size;
use unriddle_runtime::{Control, Limit, TableCache};

use super::shelf::Shelf;
use super::{Loaded, Need, Tier};

/// A build that was not asked for is announced if it takes one thread longer.
const NOTABLE_SECONDS: f64 = 20.0;

/// The tables of a family. Each puzzle `K` has a list of tiers, of which one is loaded.
pub struct Library<K, T: Tier> {
    cache: Arc<TableCache>,
    shelves: Mutex<Shelves<K, T>>,
    /// Held for a whole build, during which other jobs may still take what is loaded.
    loading: Mutex<()>,
}

struct Shelves<K, T: Tier> {
    tiers: Box<dyn Fn(K) -> Vec<T> + Send>,
    /// The first is the one unused for longest.
    list: Vec<(K, Shelf<T>)>,
}

impl<K: Copy + PartialEq, T: Tier> Shelves<K, T> {
    /// The puzzle's shelf, and all the others.
    fn open(&mut self, puzzle: K) -> (&mut Shelf<T>, &mut [(K, Shelf<T>)]) {
        match self.list.iter().position(|(known, _)| *known == puzzle) {
            Some(index) => self.list[index..].rotate_left(1),
            None => self.list.push((puzzle, Shelf::new((self.tiers)(puzzle)))),
        }
        let ((_, shelf), others) = self.list.split_last_mut().expect("it was just put there");
        (shelf, others)
    }
}

impl<K: Copy + PartialEq, T: Tier> Library<K, T> {
    /// `tiers` lists those of a puzzle, smallest first.
    pub fn new(cache: Arc<TableCache>, tiers: impl Fn(K) -> Vec<T> + Send + 'static) -> Self {
        let shelves = Mutex::new(Shelves { tiers: Box::new(tiers), list: Vec::new() });
        Self { cache, shelves, loading: Mutex::default() }
    }

    fn shelves(&self) -> MutexGuard<'_, Shelves<K, T>> {
        self.shelves.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The tables to search with next, or [`Limit::Memory`] if even the smallest do not fit. The
    /// caller lets go of its last ones first, so that larger ones can have their memory.
    pub fn tables(
        &self,
        puzzle: K,
        need: Need,
        control: &Control,
    ) -> Result<Arc<Loaded<T::Tables>>, Limit> {
        loop {
            let mut shelves = self.shelves();
            let turn = match self.loading.try_lock() {
                Err(TryLockError::WouldBlock) => None,
                turn => Some(turn),
            };
            // During a build, the memory that is free says nothing of what will be.
            let idle: u64 = shelves.list.iter().map(|(_, shelf)| shelf.idle_bytes()).sum();
            let room = turn.as_ref().map_or(u64::MAX, |_| control.memory_available());
            let (room, (shelf, others)) = (room.saturating_add(idle), shelves.open(puzzle));
            let level = shelf.choose(need, room, &self.cache, control).ok_or(Limit::Memory)?;
            let slot = &mut shelf.0[level];
            if let Some(tables) = &slot.loaded {
                return Ok(Arc::clone(tables));
            }
            let (tier, is_free) = (slot.tier.clone(), slot.is_free());
            if !is_free && turn.is_none() {
                drop(shelves);
                control.check()?;
                control.while_waiting(|| std::thread::sleep(Duration::from_micros(200)));
                continue;
            }
            let mut long_build = None;
            if !is_free {
                let (bytes, peak) = slot.memory(&self.cache);
                long_build =
                    (slot.seconds_to_build(&self.cache) > NOTABLE_SECONDS).then_some(bytes);
                shelf.unload();
                make_room(others, peak, need.budget.map_or(u64::MAX, |it| it - bytes), control);
            }
            drop(shelves);
            if let Some(bytes) = long_build.filter(|_| need.budget.is_none()) {
                let bytes = size(bytes);
                control.notice(&format!(
                    "building up to {bytes} of tables, which this search should repay"
                ));
            }
            let loaded = Loaded::new(&tier, level, &self.cache, control).map(Arc::new);
            let mut shelves = self.shelves();
            drop(turn);
            let (shelf, _) = shelves.open(puzzle);
            shelf.forget_cache();
            match loaded {
                Err(Limit::Memory) if !is_free => {
                    shelf.0[level].too_little = Some(room.saturating_add(room / 4));
                }
                loaded => return Ok(Arc::clone(shelf.0[level].loaded.insert(loaded?))),
            }
        }
    }

    /// The memory is free once the jobs that have these tables let go of them.
    pub fn unload(&self, puzzle: K) {
        self.shelves().open(puzzle).0.unload();
    }

    /// Puts the largest tier within `budget` in the cache, and names its tables.
    pub fn prepare(&self, puzzle: K, budget: u64, control: &Control) -> Result<Vec<String>, Limit> {
        // What is loaded may have left the cache.
        self.unload(puzzle);
        let files = match self.tables(puzzle, Need::new(Some(budget), 0), control) {
            Err(Limit::Memory) => Vec::new(),
            tables => tables.map(|it| self.shelves().open(puzzle).0.0[it.level].tier.files())?,
        };
        Ok(files.into_iter().map(|(name, _)| name).collect())
    }
}

/// Unloads the oldest shelves, until `needed` bytes are free and the rest hold `most` at most.
fn make_room<K, T: Tier>(shelves: &mut [(K, Shelf<T>)], needed: u64, most: u64, control: &Control) {
    for oldest in 0..shelves.len() {
        let held: u64 = shelves.iter().flat_map(|it| it.1.loaded()).map(|it| it.bytes).sum();
        if needed > control.memory_available() || held > most {
            shelves[oldest].1.unload();
        }
    }
}

impl<K, T: Tier> std::fmt::Debug for Library<K, T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Library").finish_non_exhaustive()
    }
}
