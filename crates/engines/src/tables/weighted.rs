//! Distance tables for moves of several costs, 0 among them: Dijkstra's method, a distance at a time.

use std::iter::successors;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64, Ordering::Relaxed};

use unriddle_runtime::platform::{prefetch, shared_bytes};
use unriddle_runtime::{Control, Limit, Table};

use super::filling::stage;

/// An entry that is farther has this distance.
pub const FARTHEST: u8 = 254;
const WORDS_PER_UNIT: usize = 512;
/// The entries that are expanded together, so that their lookups overlap.
const LANES: usize = 32;
/// With more entries than this waiting, free moves are left to a later pass, which goes in order.
const MOST_WAITING: usize = 1024;

/// The distance that a byte of the table stands for. It is 255 if no goal can be reached.
#[inline(always)]
pub fn distance(byte: u8) -> u8 {
    !byte
}

/// Appends the source and the cost of each move that leads to one of some entries.
pub type Predecessors<'a> = &'a (dyn Fn(&[u32], &mut Vec<(u32, u8)>) + Sync);

struct Filler<'a> {
    bytes: &'a [AtomicU8],
    /// For even distances and for odd ones, a bit for each entry that is still to be expanded.
    pending: [Vec<AtomicU64>; 2],
    /// The same for each unit of words, so that a sweep skips the empty ones.
    is_pending: [Vec<AtomicBool>; 2],
    /// One thread need not lock what it changes.
    is_alone: bool,
    /// Whether some entry is pending at each distance.
    is_due: [AtomicBool; 256],
    predecessors: Predecessors<'a>,
}

#[derive(Default)]
struct Worker {
    due: Vec<u32>,
    waiting: Vec<u32>,
    moves: Vec<(u32, u8)>,
    later: Vec<(u32, u8)>,
    followed: u64,
}

/// A byte for each entry, and the number of moves that were followed. It takes two more bits for each
/// entry while it runs.
pub fn build(
    entries: u32,
    goals: &mut dyn Iterator<Item = u32>,
    predecessors: Predecessors<'_>,
    control: &Control,
) -> Result<(Table, u64), Limit> {
    let mut table = Table::zeroed(entries.into(), control)?;
    let _memory = control.reserve(u64::from(entries) / 4)?;
    let units = (entries as usize).div_ceil(64 * WORDS_PER_UNIT);
    let filler = Filler {
        bytes: shared_bytes(table.as_mut_slice()),
        pending: [0; 2].map(|_| (0..entries.div_ceil(64)).map(|_| AtomicU64::new(0)).collect()),
        is_pending: [0; 2].map(|_| (0..units).map(|_| AtomicBool::new(false)).collect()),
        is_alone: control.thread_count() == 1,
        is_due: [const { AtomicBool::new(false) }; 256],
        predecessors,
    };
    let (mut meter, mut followed) = (control.meter(), 0);
    // The system is slow to hand out fresh pages, and the first layers are too thin to share.
    let touch = |(): &mut (), bytes: &[AtomicU8]| {
        bytes.iter().step_by(4096).for_each(|byte| byte.store(0, Relaxed));
        control.check()
    };
    control.for_each_unit(filler.bytes.chunks(4 << 20), || (), touch).1?;
    for goal in goals {
        filler.bytes[goal as usize].store(!0, Relaxed);
        filler.put_off(goal, 0);
        meter.tick(1)?;
    }
    for now in 0..=FARTHEST {
        while filler.is_due[usize::from(now)].swap(false, Relaxed) {
            let (stage, flags) = (&stage(now.into()), &filler.is_pending[usize::from(now % 2)]);
            let due = Vec::from_iter((0..units).filter(|&unit| flags[unit].swap(false, Relaxed)));
            let work = |worker: &mut Worker, &unit: &usize| {
                filler.sweep(unit, now, worker, control)?;
                control.progress(stage, unit as u64, Some(units as u64));
                control.check()
            };
            let (workers, ended) = control.for_each_unit(due.iter(), Worker::default, work);
            ended?;
            followed += workers.iter().map(|worker| worker.followed).sum::<u64>();
        }
    }
    Ok((table, followed))
}

impl Filler<'_> {
    #[inline(always)]
    fn put_off(&self, entry: u32, distance: u8) {
        let word = &self.pending[usize::from(distance % 2)][entry as usize / 64];
        match self.is_alone {
            true => word.store(word.load(Relaxed) | 1 << (entry % 64), Relaxed),
            false => _ = word.fetch_or(1 << (entry % 64), Relaxed),
        }
        let unit =
            &self.is_pending[usize::from(distance % 2)][entry as usize / 64 / WORDS_PER_UNIT];
        for flag in [unit, &self.is_due[usize::from(distance)]] {
            if !flag.load(Relaxed) {
                flag.store(true, Relaxed);
            }
        }
    }

    /// Whether this thread was the one to raise it.
    #[inline(always)]
    fn raise(&self, byte: &AtomicU8, code: u8) -> bool {
        if self.is_alone {
            byte.store(code, Relaxed);
        }
        self.is_alone || byte.fetch_max(code, Relaxed) < code
    }

    /// Expands a unit's pending entries at the distance `now`.
    fn sweep(
        &self,
        unit: usize,
        now: u8,
        worker: &mut Worker,
        control: &Control,
    ) -> Result<(), Limit> {
        let first = unit * WORDS_PER_UNIT;
        let words = &self.pending[usize::from(now % 2)][first..];
        let mut due = std::mem::take(&mut worker.due);
        due.clear();
        let rest = |bits: &u64| Some(bits & (bits - 1)).filter(|&rest| rest != 0);
        for (at, word) in (first as u32..).zip(words.iter().take(WORDS_PER_UNIT)) {
            if word.load(Relaxed) != 0 {
                due.extend(
                    successors(Some(word.swap(0, Relaxed)), rest)
                        .map(|it| at * 64 + it.trailing_zeros()),
                );
            }
        }
        for (at, &entry) in due.iter().enumerate() {
            prefetch(self.bytes, due.get(at + LANES).map_or(0, |&later| later as usize));
            match distance(self.bytes[entry as usize].load(Relaxed)) {
                known if known == now => worker.waiting.push(entry),
                known if known > now => self.put_off(entry, known),
                _ => {}
            }
            self.expand(now, LANES, worker, control)?;
        }
        self.expand(now, 1, worker, control)?;
        worker.due = due;
        Ok(())
    }

    /// Goes on while `fewest` entries are waiting.
    #[inline]
    fn expand(
        &self,
        now: u8,
        fewest: usize,
        worker: &mut Worker,
        control: &Control,
    ) -> Result<(), Limit> {
        let Worker { waiting, moves, later, followed, .. } = worker;
        while waiting.len() >= fewest {
            let rest = waiting.len().saturating_sub(LANES);
            moves.clear();
            (self.predecessors)(&waiting[rest..], moves);
            waiting.truncate(rest);
            moves.iter().for_each(|&(source, _)| prefetch(self.bytes, source as usize));
            for &(source, cost) in &*moves {
                let (byte, total) = (&self.bytes[source as usize], now.saturating_add(cost));
                let code = !total.min(FARTHEST);
                if byte.load(Relaxed) < code && self.raise(byte, code) {
                    match distance(code) == now && waiting.len() < MOST_WAITING {
                        true => waiting.push(source),
                        false => {
                            prefetch(
                                &self.pending[usize::from(distance(code) % 2)],
                                source as usize / 64,
                            );
                            later.push((source, distance(code)));
                        }
                    }
                }
            }
            later.drain(..).for_each(|(entry, distance)| self.put_off(entry, distance));
            let before = std::mem::replace(followed, *followed + 1 + moves.len() as u64);
            // Free moves can keep one unit going for long.
            if before >> 18 != *followed >> 18 {
                control.check()?;
            }
        }
        Ok(())
    }
}
