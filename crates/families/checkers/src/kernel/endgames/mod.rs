//! Endgame databases: the outcome and the plies to the end, without the 40-move rule.

mod block;
mod build;
pub mod layout;
mod material;
mod oracle;
pub mod survey;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use unriddle_runtime::{Control, Limit, Table, TableCache};

use super::board::Board;
pub use material::{MOST_PIECES, Material};
pub use oracle::{Entry, Oracle};
pub use survey::Summary;

/// With this many pieces, the database is worth its time from the start.
pub const LOOKED_UP: u32 = 5;
const STAGE: &str = "preparing the endgame databases";
/// Rough costs, which only decide whether a database repays a job.
const NANOS_TO_BUILD: u64 = 60;
const NANOS_TO_READ: u64 = 1;

/// Keeps the slices that were loaded or built.
pub struct Endgames {
    cache: Arc<TableCache>,
    loaded: Mutex<HashMap<Material, Arc<Table>>>,
}

impl Endgames {
    pub fn new(cache: Arc<TableCache>) -> Self {
        Self { cache, loaded: Mutex::default() }
    }

    fn loaded(&self) -> MutexGuard<'_, HashMap<Material, Arc<Table>>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// About how long [`Self::load`] would take, or `None` if the slices would not fit.
    fn cost(&self, pairs: &[Material], tables: Option<u64>, control: &Control) -> Option<Duration> {
        let (loaded, mut bytes, mut nanos) = (self.loaded(), 0, 0);
        for pair in pairs.iter().filter(|pair| !loaded.contains_key(pair)) {
            let (size, is_cached) =
                (build::table_bytes(*pair), self.cache.contains(&pair.table_name()));
            bytes += size;
            nanos += size * if is_cached { NANOS_TO_READ } else { NANOS_TO_BUILD };
        }
        let all = build::all_bytes(pairs);
        let fits = bytes <= control.memory_available() / 2 && tables.is_none_or(|most| all <= most);
        fits.then(|| Duration::from_nanos(nanos))
    }

    /// Each of the pairs of slices must come after those that it can reach.
    pub fn load(&self, pairs: &[Material], control: &Control) -> Result<Oracle, Limit> {
        let total = build::all_bytes(pairs);
        control.in_stage(STAGE, total, || self.load_each(pairs, total, control))
    }

    fn load_each(
        &self,
        pairs: &[Material],
        total: u64,
        control: &Control,
    ) -> Result<Oracle, Limit> {
        let mut oracle = Oracle::default();
        for &material in pairs {
            let loaded = self.loaded().get(&material).cloned();
            let table = match loaded {
                Some(table) => table,
                None => {
                    let report = |bytes| control.progress(STAGE, oracle.bytes + bytes, Some(total));
                    let build = || build::build(material, &oracle, &report, control);
                    let table = self.cache.load_or_build(&material.table_name(), control, build)?;
                    self.loaded().entry(material).or_insert(Arc::new(table)).clone()
                }
            };
            oracle.add(material, table);
        }
        Ok(oracle)
    }

    /// The slices ahead of `board` with the most pieces that fit, and are `worth` their time. A
    /// limit leaves it with fewer.
    pub fn best_within(
        &self,
        board: Board,
        most_pieces: u32,
        tables: Option<u64>,
        worth: Duration,
        control: &Control,
    ) -> Oracle {
        let mut oracle = Oracle::default();
        for pieces in 2..=board.pieces().min(most_pieces) {
            let pairs = Material::of(board).reachable_pairs(pieces);
            let repays = self.cost(&pairs, tables, control).is_some_and(|cost| cost <= worth);
            let Some(Ok(larger)) = repays.then(|| self.load(&pairs, control)) else { break };
            oracle = larger;
        }
        oracle
    }

    /// Caches every slice of up to `pieces` pieces, and names the tables.
    pub fn prepare(&self, pieces: u32, control: &Control) -> Result<Vec<String>, Limit> {
        let pairs = Material::pairs(pieces);
        // A table that is loaded may have been cleared from the cache since.
        self.loaded().retain(|material, _| self.cache.contains(&material.table_name()));
        self.load(&pairs, control)?;
        Ok(pairs.into_iter().map(Material::table_name).collect())
    }

    /// This slice, and all that play can reach from it.
    pub fn ahead_of(&self, material: Material, control: &Control) -> Result<Oracle, Limit> {
        self.load(&material.reachable_pairs(material.pieces()), control)
    }
}
