//! What a family tells the library: the sizes that its tables can have, and the work ahead.
//!
//! *Work* is measured in seconds of search on one thread, with tables whose gain is 1.

use std::ops::Deref;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use unriddle_runtime::{Control, Limit, TableCache};

/// One size of a puzzle's tables. Its times are rough, and only steer the choice.
pub trait Tier: Clone {
    type Tables;

    /// At least what the tables take. A tier of no bytes is always allowed, and never unloaded.
    fn bytes(&self) -> u64;

    /// At most what the tables take, and what building them takes besides. It may be slow.
    /// With zeros, a load is tried in any case.
    fn memory(&self) -> (u64, u64);

    fn seconds_per_node(&self) -> f64;

    /// How many times faster it makes a search.
    fn gain(&self) -> f64;

    /// The name of each table in the cache, and the seconds that it takes to build.
    fn files(&self) -> Vec<(String, f64)>;

    /// Reads or builds the tables, and gives their bytes too.
    fn load(&self, cache: &TableCache, control: &Control) -> Result<(Self::Tables, u64), Limit>;
}

/// What a job may spend on tables, and what it knows of the work ahead.
#[derive(Clone, Copy, Debug, Default)]
pub struct Need {
    /// Asks for the largest tier within so many bytes, whatever the work.
    pub budget: Option<u64>,
    /// The work of this job's next step.
    pub next: f64,
    pub jobs_to_come: u64,
    /// The work of each job to come. Without it, they are taken to be like those so far.
    pub each: Option<f64>,
}

impl Need {
    pub fn new(budget: Option<u64>, jobs_to_come: u64) -> Self {
        Self { budget, jobs_to_come, ..Self::default() }
    }

    /// Work done counts as work to come: what has run long is likely to run long yet.
    pub(super) fn work<T>(&self, in_use: Option<&Loaded<T>>) -> f64 {
        let (done, jobs) =
            in_use.map_or((0.0, 0), |it| (it.work(it.nodes.load(Relaxed)), it.jobs.load(Relaxed)));
        // A few imagined easy jobs keep one hard job from speaking for a whole batch.
        let each = self.each.unwrap_or(done / (jobs + 3) as f64);
        done + self.next + each * self.jobs_to_come as f64
    }
}

/// The tables of one tier, and the work that was done with them.
#[derive(Debug)]
pub struct Loaded<T> {
    tables: T,
    pub bytes: u64,
    /// The tier's place in its list.
    pub level: usize,
    work_per_node: f64,
    nodes: AtomicU64,
    jobs: AtomicU64,
}

impl<T> Loaded<T> {
    pub(super) fn new<S: Tier<Tables = T>>(
        tier: &S,
        level: usize,
        cache: &TableCache,
        control: &Control,
    ) -> Result<Self, Limit> {
        let ((tables, bytes), (nodes, jobs)) = (tier.load(cache, control)?, Default::default());
        let work_per_node = tier.seconds_per_node() * tier.gain();
        Ok(Self { tables, bytes, level, work_per_node, nodes, jobs })
    }

    fn work(&self, nodes: u64) -> f64 {
        nodes as f64 * self.work_per_node
    }

    /// Notes nodes that were searched with these tables, and gives their work.
    pub fn record(&self, nodes: u64) -> f64 {
        self.nodes.fetch_add(nodes, Relaxed);
        self.work(nodes)
    }

    pub fn record_end_of_job(&self) {
        self.jobs.fetch_add(1, Relaxed);
    }
}

impl<T> Deref for Loaded<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.tables
    }
}
