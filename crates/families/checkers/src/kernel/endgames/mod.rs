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

/// Rough costs, which only decide whether a database repays a job.
const NANOS_TO_BUILD: u64 = 60;
const NANOS_TO_READ: u64 = 1;

/// Keeps the slices that were loaded or built.
pub struct Endgames {
    cache: Arc<TableCache>,
    loaded: Mutex<HashMap<Material, Arc<Table>>>,
}

/// The pairs of slices that a job wants, each after those that it can reach.
pub struct Selection(Vec<Material>);

impl Selection {
    pub fn up_to(pieces: u32) -> Self {
        Self(Material::pairs(pieces))
    }

    /// The slices of up to `pieces` pieces that play can reach from `board`.
    pub fn ahead_of(board: Board, pieces: u32) -> Self {
        Self(Material::of(board).reachable_pairs(pieces))
    }

    pub fn bytes(&self) -> u64 {
        self.0.iter().copied().map(build::table_bytes).sum()
    }
}

impl Endgames {
    pub fn new(cache: Arc<TableCache>) -> Self {
        Self { cache, loaded: Mutex::default() }
    }

    fn loaded(&self) -> MutexGuard<'_, HashMap<Material, Arc<Table>>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// About how long [`Self::load`] would take, or `None` if the slices would not fit.
    pub fn cost(
        &self,
        selection: &Selection,
        tables: Option<u64>,
        control: &Control,
    ) -> Option<Duration> {
        let (loaded, mut bytes, mut nanos) = (self.loaded(), 0, 0);
        for &material in selection.0.iter().filter(|material| !loaded.contains_key(material)) {
            let (size, is_cached) =
                (build::table_bytes(material), self.cache.contains(&material.table_name()));
            bytes += size;
            nanos += size * if is_cached { NANOS_TO_READ } else { NANOS_TO_BUILD };
        }
        let fits = bytes <= control.memory_available() / 2;
        (fits && tables.is_none_or(|most| selection.bytes() <= most))
            .then(|| Duration::from_nanos(nanos))
    }

    pub fn load(&self, selection: &Selection, control: &Control) -> Result<Oracle, Limit> {
        let mut oracle = Oracle::default();
        for &material in &selection.0 {
            let loaded = self.loaded().get(&material).cloned();
            let table = match loaded {
                Some(table) => table,
                None => {
                    let build = || build::build(material, &oracle, control);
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
            let selection = Selection::ahead_of(board, pieces);
            let repays = self.cost(&selection, tables, control).is_some_and(|cost| cost <= worth);
            let Some(Ok(larger)) = repays.then(|| self.load(&selection, control)) else { break };
            oracle = larger;
        }
        oracle
    }

    /// Caches every slice of up to `pieces` pieces, and names the tables.
    pub fn prepare(&self, pieces: u32, control: &Control) -> Result<Vec<String>, Limit> {
        let selection = Selection::up_to(pieces);
        // A table that is loaded may have been cleared from the cache since.
        self.loaded().retain(|material, _| self.cache.contains(&material.table_name()));
        self.load(&selection, control)?;
        Ok(selection.0.into_iter().map(Material::table_name).collect())
    }

    /// This slice, and all that play can reach from it.
    pub fn ahead_of(&self, material: Material, control: &Control) -> Result<Oracle, Limit> {
        self.load(&Selection(material.reachable_pairs(material.pieces())), control)
    }
}
