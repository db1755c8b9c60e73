//! The three sizes of tables, and which of them a job repays.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use unriddle_runtime::{Control, Limit, Table, TableCache};

use super::ask::Ask;
use super::ball::{self, Ball, BallSize};
use super::coset::{COSETS, Cosets};
use super::domino::{DOMINOES, Dominoes};

const TRIFLING_NODES: u64 = 1000;

pub struct Tier {
    first: BallSize,
    second: BallSize,
    /// Building is repaid by this many cubes, or by one search of this length in phase 1.
    cubes: u64,
    length: u8,
    /// With less time left than this, the building itself might be what stops the job.
    time: Duration,
}

/// The tables of the first tier, which all solvers share.
static BUILT_IN: OnceLock<Tables> = OnceLock::new();

/// The first is so small that it counts as a part of the program, and is never cached.
pub static TIERS: [Tier; 3] = [
    Tier {
        first: BallSize { radius: 6, buckets: 10_000 },
        second: BallSize { radius: 7, buckets: 8_000 },
        cubes: 0,
        length: 0,
        time: Duration::ZERO,
    },
    Tier {
        first: BallSize { radius: 7, buckets: 112_000 },
        second: BallSize { radius: 8, buckets: 40_000 },
        cubes: 8,
        length: 12,
        time: Duration::from_millis(200),
    },
    Tier {
        first: BallSize { radius: 8, buckets: 1_150_000 },
        second: BallSize { radius: 9, buckets: 200_000 },
        cubes: 1500,
        length: 14,
        time: Duration::from_secs(3),
    },
];

impl Tier {
    pub fn bytes(&self) -> u64 {
        self.first.bytes::<Cosets>() + self.second.bytes::<Dominoes>()
    }

    pub fn names(&self) -> [String; 2] {
        [(1, self.first), (2, self.second)]
            .map(|(phase, size)| format!("cube-phase{phase}-within{}-v1", size.radius))
    }

    /// An eighth more covers the frontier of the search that builds the tables.
    fn fits_memory(&self, control: &Control) -> bool {
        self.bytes() + self.bytes() / 8 <= control.memory_available()
    }

    pub fn load(&'static self, cache: &TableCache, control: &Control) -> Result<Tables, Limit> {
        let _frontier = control.reserve(self.bytes() / 8)?;
        let [first, second] = self.names();
        let first =
            cache.load_or_build(&first, control, || ball::build(&*COSETS, self.first, control))?;
        let second = cache
            .load_or_build(&second, control, || ball::build(&*DOMINOES, self.second, control))?;
        Ok(Tables { tier: self, first, second })
    }
}

pub struct Tables {
    pub tier: &'static Tier,
    first: Table,
    second: Table,
}

impl Tables {
    pub fn first(&self) -> Ball<'_> {
        Ball::new(&self.first, self.tier.first)
    }

    pub fn second(&self) -> Ball<'_> {
        Ball::new(&self.second, self.tier.second)
    }
}

pub struct Library {
    pub cache: Arc<TableCache>,
    /// The tiers after the first.
    loaded: [OnceLock<Tables>; TIERS.len() - 1],
    loading: Mutex<()>,
    cubes_seen: AtomicU64,
}

impl Library {
    pub fn new(cache: Arc<TableCache>) -> Self {
        Self { cache, loaded: Default::default(), loading: Mutex::new(()), cubes_seen: 0.into() }
    }

    /// A cube that is solved at once would gain nothing from larger tables.
    pub fn count_search(&self, nodes: u64) {
        self.cubes_seen.fetch_add(u64::from(nodes > TRIFLING_NODES), Relaxed);
    }

    /// The tables for a search that has come to this length in phase 1.
    pub fn tables(&self, ask: &Ask, length: u8, control: &Control) -> Result<&Tables, Limit> {
        for (tier, loaded) in TIERS[1..].iter().zip(&self.loaded).rev() {
            if ask.tables.is_some_and(|budget| tier.bytes() > budget) {
                continue;
            }
            if let Some(tables) = loaded.get() {
                return Ok(tables);
            }
            if ask.tables.is_some() || self.repays(tier, ask, length, control) {
                let load = || match tier.fits_memory(control) {
                    true => tier.load(&self.cache, control),
                    false => Err(Limit::Memory),
                };
                match self.load_once(loaded, load) {
                    Err(Limit::Memory) => {}
                    result => return result,
                }
            }
        }
        BUILT_IN.get().map(Ok).unwrap_or_else(|| {
            let unlimited = control.overtime().memory_limit(u64::MAX);
            self.load_once(&BUILT_IN, || TIERS[0].load(&TableCache::new(None), &unlimited))
        })
    }

    fn load_once<'a>(
        &self,
        loaded: &'a OnceLock<Tables>,
        load: impl FnOnce() -> Result<Tables, Limit>,
    ) -> Result<&'a Tables, Limit> {
        let _one_at_a_time = self.loading.lock().unwrap_or_else(PoisonError::into_inner);
        match loaded.get() {
            Some(tables) => Ok(tables),
            None => load().map(|tables| loaded.get_or_init(|| tables)),
        }
    }

    /// Reading takes about a quarter of the time of building.
    fn repays(&self, tier: &Tier, ask: &Ask, length: u8, control: &Control) -> bool {
        let cubes = ask.jobs_to_come.saturating_add(self.cubes_seen.load(Relaxed) + 1);
        let repays = |share: u32, sooner: u8| {
            (cubes >= tier.cubes / u64::from(share) || length + sooner >= tier.length)
                && control.time_left().is_none_or(|left| left >= tier.time / share)
        };
        repays(1, 0) || repays(4, 1) && tier.names().iter().all(|name| self.cache.contains(name))
    }
}
