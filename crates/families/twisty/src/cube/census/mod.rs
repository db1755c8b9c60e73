//! How many cubes lie at each distance, by a breadth-first search over classes of symmetric cubes.

mod classes;

use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, PoisonError};
use unriddle_runtime::platform::Instant;

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use unriddle_runtime::{Census, Control, Limit, Report, Reservation, Stats, Verdict};

use self::classes::{CLASSES, Codes, KEY_BITS, add_neighbours};
use super::cubies::Cubies;
use super::turn::Turn;
use super::{Metric, State};

const SHARDS: usize = 256;
/// So many classes are expanded together, and each shard is then locked once.
const UNIT: usize = 1024;
const KEY: u128 = (1 << KEY_BITS) - 1;
const ENTRY_BYTES: u64 = size_of::<u128>() as u64;

/// An entry is a class's whole key, with its distance above.
struct Shard {
    entries: HashTable<u128>,
    memory: Reservation,
}

/// What one thread has added to a layer.
struct Tally {
    cubes: u64,
    least_key: u128,
}

pub fn census(depth: u64, metric: Metric, control: &Control) -> Report<Census<State>> {
    let (start, mut stats) = (Instant::now(), Stats::default());
    let mut census = Census::new(vec![1], State::default());
    let verdict = match search(depth, metric, control, &mut census, &mut stats) {
        Ok(()) => Verdict::Solved(census),
        Err(limit) => Verdict::Stopped { limit, lower_bound: 0, best: Some(census) },
    };
    stats.seconds = start.elapsed().as_secs_f64();
    Report::new(verdict, stats)
}

fn search(
    depth: u64,
    metric: Metric,
    control: &Control,
    census: &mut Census<State>,
    stats: &mut Stats,
) -> Result<(), Limit> {
    let turns: Vec<Turn> = Turn::all().filter(|turn| turn.cost(metric) == 1).collect();
    let shard =
        |_| Ok(Mutex::new(Shard { entries: HashTable::new(), memory: control.reserve(0)? }));
    let shards: Vec<Mutex<Shard>> = (0..SHARDS).map(shard).collect::<Result<_, Limit>>()?;
    let solved = Codes::of(&Cubies::SOLVED).key();
    lock(&shards[shard_of(solved)]).insert(solved)?;
    for distance in (1..=depth).map(u128::from) {
        let (mut layer, mut memory) = (Vec::new(), control.reserve(0)?);
        for shard in &shards {
            control.check()?;
            let shard = lock(shard);
            memory.grow(ENTRY_BYTES * shard.entries.len() as u64)?;
            layer.extend(shard.entries.iter().filter(|&entry| entry >> KEY_BITS == distance - 1));
        }
        // A layer is over eight times the last, so a hopeless one need not be started.
        if 8 * ENTRY_BYTES * layer.len() as u64 > control.memory_available() {
            return Err(Limit::Memory);
        }
        let work = |tally: &mut Tally, (index, unit): (usize, &[u128])| {
            control.check()?;
            let stage = format_args!("counting the cubes at distance {distance}");
            control.progress(stage, (index * UNIT) as u64, Some(layer.len() as u64));
            expand(unit, &turns, distance, &shards, tally)
        };
        let new_tally = || Tally { cubes: 0, least_key: KEY };
        let (tallies, ended) =
            control.for_each_unit(layer.chunks(UNIT).enumerate(), new_tally, work);
        let held: u64 = shards.iter().map(|shard| lock(shard).memory.bytes()).sum();
        stats.memory_bytes = held + memory.bytes();
        ended?;
        stats.nodes += (2 * turns.len() * layer.len()) as u64;
        census.depths.push(tallies.iter().map(|tally| tally.cubes).sum());
        let least_key = tallies.iter().map(|tally| tally.least_key).fold(KEY, u128::min);
        census.farthest = State::from_pieces(Codes::from_key(least_key).cubies());
    }
    Ok(())
}

fn expand(
    unit: &[u128],
    turns: &[Turn],
    distance: u128,
    shards: &[Mutex<Shard>],
    tally: &mut Tally,
) -> Result<(), Limit> {
    let share = 3 * turns.len() * unit.len() / SHARDS;
    let mut sorted: Vec<Vec<u128>> = shards.iter().map(|_| Vec::with_capacity(share)).collect();
    let mut found = Vec::new();
    for entry in unit {
        add_neighbours(&CLASSES, entry & KEY, turns, &mut found);
        found.drain(..).for_each(|class| sorted[shard_of(class)].push(class));
    }
    for (shard, classes) in shards.iter().zip(sorted) {
        let mut shard = lock(shard);
        for class in classes {
            if shard.insert(distance << KEY_BITS | class & KEY)? {
                tally.cubes += (class >> KEY_BITS) as u64;
                tally.least_key = tally.least_key.min(class & KEY);
            }
        }
    }
    Ok(())
}

fn hash(entry: &u128) -> u64 {
    FixedState::default().hash_one(entry & KEY)
}

/// From the middle of the hash, since a table uses both ends.
fn shard_of(entry: u128) -> usize {
    (hash(&entry) >> 40) as usize % SHARDS
}

fn lock(shard: &Mutex<Shard>) -> MutexGuard<'_, Shard> {
    shard.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shard {
    /// Whether the class is new.
    fn insert(&mut self, entry: u128) -> Result<bool, Limit> {
        let own_hash = hash(&entry);
        if self.entries.find(own_hash, |other| (other ^ entry) & KEY == 0).is_some() {
            return Ok(false);
        }
        if self.entries.len() == self.entries.capacity() {
            // While the table doubles, both copies exist.
            self.memory.resize(3 * self.entries.allocation_size() as u64)?;
            self.entries.reserve(1, hash);
            self.memory.resize(self.entries.allocation_size() as u64)?;
        }
        self.entries.insert_unique(own_hash, entry, hash);
        Ok(true)
    }
}
