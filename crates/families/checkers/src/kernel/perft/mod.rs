//! How many games there are of a given number of plies.

mod batches;
mod memory;

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use unriddle_runtime::platform::Instant;

use num_bigint::BigUint;
use unriddle_runtime::{
    Control, Fault, Halt, Journal, Limit, Meter, Part, Plan, Stats, Table, Tally,
};

use super::board::Board;
use memory::Memory;

const STAGE: &str = "counting games";
/// The tree is opened until it has this many boards to share among the threads. The plans depend
/// on this and on the next.
const UNITS: usize = 4000;
/// A smaller subtree is counted faster than it is looked up.
const LEAST_HASHED_DEPTH: u32 = 4;

/// What makes the plan of a part or a checkpoint, beside its tree. A unit is one of the opened
/// boards, in the order of their keys, so that the order of the moves is free to change.
pub struct Sharing {
    /// The position, as canonical text.
    pub position: String,
    pub modulus: Option<BigUint>,
    pub part: Option<Part>,
}

/// A count of 2^128 or more, which only hashing can reach, is refused. `tables` bounds the hash
/// table. It recurses `depth` deep.
pub fn perft(
    start: Board,
    depth: u32,
    hashed: bool,
    tables: Option<u64>,
    sharing: Option<Sharing>,
    control: &Control,
) -> Result<(Tally, Stats), Halt> {
    let began = Instant::now();
    let (mut units, left) = open(start, depth, hashed);
    let journal = sharing.map(|Sharing { position, modulus, part }| {
        units.sort_by_key(|(board, _)| board.key());
        let name = if hashed { "checkers-merged" } else { "checkers-tree" };
        let problem = format!("checkers perft {depth} {position}");
        Journal::open(Plan::sum(name, problem, units.len() as u64, modulus), part, control)
    });
    let journal = journal.transpose()?;
    let wanted = if hashed && left >= LEAST_HASHED_DEPTH { table_bytes(depth) } else { 0 };
    let bytes = wanted.min(tables.unwrap_or(u64::MAX)).min(control.memory_available() / 2);
    let mut table =
        (bytes >= Memory::BUCKET_BYTES).then(|| Table::zeroed(bytes, control)).transpose()?;
    let mut stats = Stats::default();
    stats.table_bytes = table.as_ref().map_or(0, Table::bytes);
    let memory = table.as_mut().map(Memory::new);

    let (memory, buffers) = (memory.as_ref(), vec![Vec::new(); left as usize]);
    let new_counter =
        || Counter { memory, buffers: buffers.clone(), meter: control.meter(), total: 0 };
    let count = |counter: &mut Counter<'_>, (board, routes): (Board, u128)| {
        counter.count(board, left).map(|count| count.saturating_mul(routes))
    };
    let (tally, counters) = if let Some(journal) = journal {
        journal.sum_units(control, STAGE, new_counter, |counter, unit| {
            unsaturated(count(counter, units[unit as usize])?)
        })?
    } else {
        let done = AtomicU64::new(0);
        let (counters, ended) =
            control.for_each_unit(units.iter(), new_counter, |counter, &unit| {
                counter.total = count(counter, unit)?.saturating_add(counter.total);
                control.progress(STAGE, done.fetch_add(1, Relaxed), Some(units.len() as u64));
                Ok::<_, Limit>(())
            });
        ended?;
        let total = counters.iter().map(|counter| counter.total).fold(0, u128::saturating_add);
        (Tally::Count(unsaturated(total)?), counters)
    };
    stats.nodes = counters.iter().map(|counter| counter.meter.steps()).sum();
    stats.seconds = began.elapsed().as_secs_f64();
    Ok((tally, stats))
}

fn unsaturated(count: u128) -> Result<BigUint, Halt> {
    let fault = || Fault::too_large("there are over 2^128 games; give a lesser depth").into();
    (count < u128::MAX).then(|| count.into()).ok_or_else(fault)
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
