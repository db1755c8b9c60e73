//! How many games there are of a given number of plies.

mod batches;
mod memory;

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use unriddle_runtime::platform::Instant;

use num_bigint::BigUint;
use unriddle_runtime::{
    Control, Error, Halt, Journal, Limit, Meter, Part, Plan, Rule, Stats, Table, Tally,
};

use super::board::{Board, Placement};
use memory::Memory;

const STAGE: &str = "counting games";
/// The tree is opened until it has this many boards to share among the threads. The plans depend
/// on this and on the next.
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
    let mut table = hash_table(depth, hashed && left >= LEAST_HASHED_DEPTH, tables, control)?;
    let table_bytes = table.as_ref().map_or(0, Table::bytes);
    let memory = table.as_mut().map(Memory::new);

    let done = AtomicU64::new(0);
    let new_counter = || Counter::new(memory.as_ref(), left, control);
    let (counters, ended) = control.for_each_unit(units.iter(), new_counter, |counter, unit| {
        let &(board, routes) = unit;
        let count = counter.count(board, left)?.saturating_mul(routes);
        counter.total = counter.total.saturating_add(count);
        control.progress(STAGE, done.fetch_add(1, Relaxed), Some(units.len() as u64));
        Ok::<_, Limit>(())
    });
    ended?;
    let count = counters.iter().map(|counter| counter.total).fold(0, u128::saturating_add);
    Ok(Perft { count: unsaturated(count)?, stats: stats(&counters, began, table_bytes) })
}

/// What makes a count's plan, beside its tree.
pub struct Sharing {
    /// The position, as canonical text.
    pub position: String,
    pub modulus: Option<BigUint>,
    pub part: Option<Part>,
}

/// As [`perft`], for a part or a checkpoint. A unit is one of the opened boards, in the order of
/// their keys, so that the order of the moves is free to change.
pub fn perft_by_plan(
    start: Placement,
    depth: u32,
    hashed: bool,
    tables: Option<u64>,
    Sharing { position, modulus, part }: Sharing,
    control: &Control,
) -> Result<(Tally, Stats), Halt> {
    let began = Instant::now();
    let (mut units, left) = open(start.into(), depth, hashed);
    units.sort_by_key(|(board, _)| board.key());
    let plan = Plan {
        name: if hashed { "checkers-merged" } else { "checkers-tree" },
        version: 1,
        problem: format!("checkers perft {depth} {position}"),
        units: units.len() as u64,
        rule: Rule::Sum { modulus },
    };
    let journal = Journal::open(plan, part, control)?;
    let mut table = hash_table(depth, hashed && left >= LEAST_HASHED_DEPTH, tables, control)?;
    let table_bytes = table.as_ref().map_or(0, Table::bytes);
    let memory = table.as_mut().map(Memory::new);
    let new_counter = || Counter::new(memory.as_ref(), left, control);
    let (tally, counters) = journal.sum_units(control, STAGE, new_counter, |counter, unit| {
        let (board, routes) = units[unit as usize];
        Ok(unsaturated(counter.count(board, left)?.saturating_mul(routes))?.into())
    })?;
    Ok((tally, stats(&counters, began, table_bytes)))
}

fn unsaturated(count: u128) -> Result<u128, Error> {
    match count {
        u128::MAX => Err(Error::Invalid("there are over 2^128 games; give a lesser depth".into())),
        _ => Ok(count),
    }
}

fn hash_table(
    depth: u32,
    is_wanted: bool,
    tables: Option<u64>,
    control: &Control,
) -> Result<Option<Table>, Limit> {
    let wanted = if is_wanted { table_bytes(depth) } else { 0 };
    let bytes = wanted.min(tables.unwrap_or(u64::MAX)).min(control.memory_available() / 2);
    (bytes >= Memory::BUCKET_BYTES).then(|| Table::zeroed(bytes, control)).transpose()
}

fn stats(counters: &[Counter<'_>], began: Instant, table_bytes: u64) -> Stats {
    let mut stats = Stats::default();
    stats.nodes = counters.iter().map(|counter| counter.meter.steps()).sum();
    stats.seconds = began.elapsed().as_secs_f64();
    stats.table_bytes = table_bytes;
    stats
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

impl<'a> Counter<'a> {
    fn new(memory: Option<&'a Memory<'a>>, plies: u32, control: &'a Control) -> Self {
        Self { memory, buffers: vec![Vec::new(); plies as usize], meter: control.meter(), total: 0 }
    }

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
