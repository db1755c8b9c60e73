//! The three sizes of tables, and the work that a cube is expected to take.

use std::sync::{Arc, LazyLock};

use unriddle_engines::tables::{self, Need};
use unriddle_runtime::{Control, Limit, Table, TableCache};

use super::ball::{self, Ball, BallSize};
use super::coset::{COSETS, Cosets};
use super::domino::{DOMINOES, Dominoes};

pub type Library = tables::Library<(), Tier>;

#[derive(Clone, Copy)]
pub struct Tier {
    first: BallSize,
    second: BallSize,
    gain: f64,
    seconds_to_build: f64,
}

pub const TIERS: [Tier; 3] = [
    Tier::new([(6, 10_000), (7, 8_000)], 1.0, 0.0),
    Tier::new([(7, 112_000), (8, 40_000)], 12.0, 0.14),
    Tier::new([(8, 1_150_000), (9, 200_000)], 50.0, 2.1),
];

/// The first tier is so small that it counts as a part of the program. All solvers share it.
static BUILT_IN: LazyLock<Result<Arc<Tables>, Limit>> = LazyLock::new(|| {
    TIERS[0].tables(&TableCache::new(None), &Control::new().memory_limit(u64::MAX))
});

/// A search ends at its first good solution, so its nodes so far say little. This goes by the
/// seconds of a random cube, and of a phase 1 of this length.
pub fn need(budget: Option<u64>, jobs_to_come: u64, length: u8) -> Need {
    let next = 0.25 * 13f64.powi(i32::from(length) - 12);
    Need { budget, next, jobs_to_come, each: Some(0.022) }
}

impl Tier {
    /// From each ball's radius and buckets.
    const fn new([one, two]: [(u8, usize); 2], gain: f64, seconds_to_build: f64) -> Self {
        let first = BallSize { radius: one.0, buckets: one.1 };
        Self { first, second: BallSize { radius: two.0, buckets: two.1 }, gain, seconds_to_build }
    }

    fn names(&self) -> [String; 2] {
        [(1, self.first), (2, self.second)]
            .map(|(phase, size)| format!("cube-phase{phase}-within{}-v1", size.radius))
    }

    pub fn table_bytes(&self) -> u64 {
        self.first.bytes::<Cosets>() + self.second.bytes::<Dominoes>()
    }

    fn is_built_in(&self) -> bool {
        self.first.radius == TIERS[0].first.radius
    }

    fn tables(&self, cache: &TableCache, control: &Control) -> Result<Arc<Tables>, Limit> {
        let [first, second] = self.names();
        let first =
            cache.load_or_build(&first, control, || ball::build(&*COSETS, self.first, control))?;
        let second = cache
            .load_or_build(&second, control, || ball::build(&*DOMINOES, self.second, control))?;
        Ok(Arc::new(Tables { tier: *self, first, second }))
    }
}

impl tables::Tier for Tier {
    type Tables = Arc<Tables>;

    fn seconds_per_node(&self) -> f64 {
        1.2e-8
    }

    fn bytes(&self) -> u64 {
        if self.is_built_in() { 0 } else { self.table_bytes() }
    }

    fn memory(&self) -> (u64, u64) {
        (self.bytes(), self.bytes() / ball::BYTES_PER_FRONTIER_BYTE)
    }

    fn gain(&self) -> f64 {
        self.gain
    }

    fn files(&self) -> Vec<(String, f64)> {
        let names = self.names().into_iter().filter(|_| !self.is_built_in());
        names.map(|name| (name, self.seconds_to_build / 2.0)).collect()
    }

    fn load(&self, cache: &TableCache, control: &Control) -> Result<(Arc<Tables>, u64), Limit> {
        let tables =
            if self.is_built_in() { BUILT_IN.clone() } else { self.tables(cache, control) };
        Ok((tables?, self.table_bytes()))
    }
}

pub struct Tables {
    tier: Tier,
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
