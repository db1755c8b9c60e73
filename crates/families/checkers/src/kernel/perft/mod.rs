//! How many games there are of a given number of plies.

mod batches;
mod memory;

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use unriddle_runtime::{Control, Error, Halt, Limit, Meter, Stats, Table};

use super::board::{Board, Placement};
use memory::Memory;

/// The tree is opened until it has this many boards to share among the threads.
const UNITS: usize = 4000;
/// A smaller subtree is counted faster than it is looked up.
const LEAST_HASHED_DEPTH: u32 = 4;

pub struct Perft {
    pub count: u128,
    pub stats: Stats,
}

/// A count of 2^128 or more, which only hashing can reach, is refused. `tables` bounds the hash
/// table. It recurses `depth` deep.
pub fn perft(
    start: Placement,
    depth: u32,
    hashed: bool,
    tables: Option<u64>,
    control: &Control,
) -> Result<Perft, Halt> {
    let began = Instant::now();
    let (units, left) = open(start.into(), depth, hashed);
    let wanted = if hashed && left >= LEAST_HASHED_DEPTH { table_bytes(depth) } else { 0 };
    let bytes = wanted.min(tables.unwrap_or(u64::MAX)).min(control.memory_available() / 2);
    let table = (bytes >= Memory::BUCKET_BYTES).then(|| Table::zeroed(bytes, control));
    let mut table = table.transpose()?;
    let memory = table.as_mut().map(Memory::new);

    let done = AtomicU64::new(0);
    let new_counter = || Counter {
        memory: memory.as_ref(),
        buffers: vec![Vec::new(); left as usize],
        meter: control.meter(),
        total: 0,
    };
    let (counters, ended) = control.for_each_unit(units.iter(), new_counter, |counter, unit| {
        let &(board, routes) = unit;
        let count = counter.count(board, left)?.saturating_mul(routes);
        counter.total = counter.total.saturating_add(count);
        control.progress("counting games", done.fetch_add(1, Relaxed), Some(units.len() as u64));
        Ok::<_, Limit>(())
    });
    ended?;
    let count = counters.iter().map(|counter| counter.total).fold(0, u128::saturating_add);
    if count == u128::MAX {
        return Err(Error::Invalid("there are over 2^128 games; give a lesser depth".into()).into());
    }
    let mut stats = Stats::default();
    stats.nodes = counters.iter().map(|counter| counter.meter.steps()).sum();
    stats.seconds = began.elapsed().as_secs_f64();
    stats.table_bytes = if memory.is_some() { bytes } else { 0 };
    Ok(Perft { count, stats })
}

/// From the start, the distinct positions about treble with each ply.
fn table_bytes(depth: u32) -> u64 {
    3u64.pow(depth.clamp(9, 18)) * 10
}

/// The boards after the first plies, each with the number of routes to it, and the plies left.
fn open(start: Board, depth: u32, merged: bool) -> (Vec<(Board, u128)>, u32) {
    let (mut level, mut left, mut next) = (vec![(start, 1u128)], depth, Vec::new());
    while level.len() < UNITS && left > LEAST_HASHED_DEPTH {
        let mut places: HashMap<Board, usize> = HashMap::new();
        for (board, routes) in std::mem::take(&mut level) {
            board.successors(&mut next);
            for board in next.drain(..) {
                let place =
                    if merged { *places.entry(board).or_insert(level.len()) } else { level.len() };
                match level.get_mut(place) {
                    Some((_, known)) => *known = known.saturating_add(routes),
                    None => level.push((board, routes)),
                }
            }
        }
        left -= 1;
    }
    (level, left)
}

struct Counter<'a> {
    memory: Option<&'a Memory<'a>>,
    /// One for each ply that is left.
    buffers: Vec<Vec<Board>>,
    meter: Meter<'a>,
    total: u128,
}

impl Counter<'_> {
    fn count(&mut self, board: Board, depth: u32) -> Result<u128, Limit> {
        let Some(memory) = self.memory.filter(|_| depth >= LEAST_HASHED_DEPTH) else {
            return self.count_plainly(board, depth);
        };
        if let Some(count) = memory.get(board, depth) {
            return Ok(count);
        }
        self.meter.tick(1)?;
        let count = if depth == LEAST_HASHED_DEPTH {
            self.count_plainly(board, depth)?
        } else {
            let mut next = std::mem::take(&mut self.buffers[depth as usize - 1]);
            next.clear();
            board.successors(&mut next);
            let mut add = |sum: u128, &board| Ok(sum.saturating_add(self.count(board, depth - 1)?));
            let count: Result<_, Limit> = next.iter().try_fold(0, &mut add);
            self.buffers[depth as usize - 1] = next;
            count?
        };
        memory.insert(board, depth, count);
        Ok(count)
    }

    fn count_plainly(&mut self, board: Board, depth: u32) -> Result<u128, Limit> {
        match &mut self.buffers[..depth as usize] {
            [] => Ok(1),
            buffers => batches::count(&[board], buffers, &mut self.meter),
        }
    }
}
