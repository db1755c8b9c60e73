//! Keeping tables loaded, and deciding which ones a job repays.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use unriddle_runtime::{Control, Limit, TableCache};

use super::bounds::{Bounds, Tier};
use super::build::scratch_bytes;
use crate::metric::Metric;

/// Tables above this are only built when asked for.
const MOST_UNASKED_BYTES: u64 = 512 << 20;
/// Rough speeds, on one thread, that only steer the choice.
const SECONDS_PER_NODE: f64 = 3e-8;
const SECONDS_PER_LOADED_BYTE: f64 = 5e-10;
const SECONDS_PER_BUILT_BYTE: f64 = 2.5e-8;

pub struct Library {
    cache: Arc<TableCache>,
    loaded: Mutex<Option<Arc<Bounds>>>,
}

/// How much faster a search is, which is about in proportion to the entries.
fn strength(tier: Tier) -> f64 {
    match tier {
        Tier::Corners => 1e3,
        Tier::Near => 5e5,
        Tier::Far(_) => tier.bytes() as f64,
    }
}

impl Library {
    pub fn new(cache: Arc<TableCache>) -> Self {
        Self { cache, loaded: Mutex::default() }
    }

    fn shelf(&self) -> MutexGuard<'_, Option<Arc<Bounds>>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_cached(&self, metric: Metric, tier: Tier) -> bool {
        tier.names(metric).iter().all(|name| self.cache.contains(name))
    }

    /// The tier that is loaded for this metric, and those that the memory limit has room for.
    fn choices(&self, metric: Metric, control: &Control) -> (Tier, Vec<Tier>) {
        let loaded = self.shelf().as_ref().map(|bounds| (bounds.metric, bounds.tier));
        let room =
            control.memory_available().saturating_add(loaded.map_or(0, |(_, tier)| tier.bytes()));
        let current =
            loaded.filter(|loaded| loaded.0 == metric).map_or(Tier::Corners, |loaded| loaded.1);
        let fits = |&tier: &Tier| match tier {
            _ if tier == current => true,
            Tier::Far(detail) if !self.is_cached(metric, tier) => {
                tier.bytes() + scratch_bytes(detail) <= room
            }
            _ => tier.bytes() <= room,
        };
        (current, Tier::ALL.into_iter().filter(fits).collect())
    }

    /// The strongest tier within `budget` and the memory limit.
    pub fn within(&self, metric: Metric, budget: u64, control: &Control) -> Tier {
        let (_, choices) = self.choices(metric, control);
        choices.into_iter().rfind(|tier| tier.bytes() <= budget).unwrap_or(Tier::Corners)
    }

    /// The tier that soonest ends work that would be so many nodes with the loaded one.
    pub fn repaid_by(&self, metric: Metric, nodes: f64, control: &Control) -> Tier {
        let (current, choices) = self.choices(metric, control);
        let time_left = control.time_left().map_or(f64::MAX, |left| left.as_secs_f64());
        let seconds = |tier: Tier| {
            let price = match self.is_cached(metric, tier) {
                _ if tier == current => 0.0,
                true => SECONDS_PER_LOADED_BYTE * tier.bytes() as f64,
                false if tier.bytes() > MOST_UNASKED_BYTES => f64::INFINITY,
                false => SECONDS_PER_BUILT_BYTE * tier.bytes() as f64,
            };
            let search = nodes * SECONDS_PER_NODE * strength(current) / strength(tier);
            if 2.0 * price > time_left { f64::INFINITY } else { price + search }
        };
        let no_weaker = choices.into_iter().filter(|tier| tier.bytes() >= current.bytes());
        let timed = no_weaker.map(|tier| (seconds(tier), tier));
        timed.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(current, |(_, tier)| tier)
    }

    /// No lock is held during a build: the cache sees to it that a table is built once.
    pub fn load(
        &self,
        metric: Metric,
        tier: Tier,
        control: &Control,
    ) -> Result<Arc<Bounds>, Limit> {
        {
            let mut shelf = self.shelf();
            match shelf.take() {
                Some(bounds) if (bounds.metric, bounds.tier) == (metric, tier) => {
                    return Ok(Arc::clone(shelf.insert(bounds)));
                }
                other => drop(other),
            }
        }
        let bounds = Arc::new(Bounds::load(metric, tier, &self.cache, control)?);
        Ok(Arc::clone(self.shelf().insert(bounds)))
    }
}
