//! A parallel census at two bits a state, for states that can be numbered.
//!
//! A state is 00 when unseen and 11 when done. The labels 01 and 10 mean "this layer" and "the
//! next" by turns. Every change only sets bits, so threads can race on a word without harm.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use unriddle_runtime::platform::Instant;

use unriddle_runtime::platform::prefetch;
use unriddle_runtime::{Census, Control, Error, Halt, Limit, Meter, Verdict};

use super::SearchReport;
use super::run::invalid;
use crate::ledger::Ledger;

const STATES_PER_WORD: u64 = 32;
const WORDS_PER_CHUNK: usize = 1024;
const LOW_BITS: u64 = 0x5555_5555_5555_5555;
/// Enough neighbours that the first have arrived in the cache when the last are asked for.
const BATCH: usize = 256;

/// A space whose states are numbered from 0. Numbers may go unused.
pub trait Ranked: Sync {
    /// One more than the greatest rank.
    fn ranks(&self) -> u64;

    /// Where the census begins.
    fn start_rank(&self) -> u64;

    /// Appends the ranks that are one move from `rank`, leaving what `out` already holds.
    fn neighbours(&self, rank: u64, out: &mut Vec<u64>);

    /// How many ranks the space would rather expand in one call.
    #[doc(hidden)]
    const LANES: usize = 1;

    /// Appends the neighbours of all of `ranks`, in any order. Used with more than one lane.
    #[doc(hidden)]
    fn neighbours_of_all(&self, ranks: &[u64], out: &mut Vec<u64>) -> Result<(), Halt> {
        ranks.iter().for_each(|&rank| self.neighbours(rank, out));
        Ok(())
    }
}

/// As [`Search::census`](super::Search::census), on all of the control's threads, in two bits for
/// each rank. The farthest state is the least rank in the last layer.
///
/// # Errors
///
/// [`Error::Invalid`] if a rank is out of range.
///
/// ```
/// # use unriddle_engines as unriddle;
/// use unriddle::Control;
/// use unriddle::search::{Ranked, ranked_census};
///
/// struct Switches(u32);
///
/// impl Ranked for Switches {
///     fn ranks(&self) -> u64 {
///         1 << self.0
///     }
///     fn start_rank(&self) -> u64 {
///         0
///     }
///     fn neighbours(&self, rank: u64, out: &mut Vec<u64>) {
///         out.extend((0..self.0).map(|switch| rank ^ (1 << switch)));
///     }
/// }
///
/// let census = ranked_census(&Switches(4), None, &Control::new())?.solved().unwrap();
/// assert_eq!(census.depths, [1, 4, 6, 4, 1]);
/// # Ok::<(), unriddle::Error>(())
/// ```
pub fn ranked_census(
    space: &impl Ranked,
    max_length: Option<u64>,
    control: &Control,
) -> Result<SearchReport<Census<u64>, u64>, Error> {
    let (control, began) = (control.started(), Instant::now());
    let mut ledger = Ledger::new(&control);
    let (mut census, mut nodes) = (Census::new(vec![1], space.start_rank()), 0);
    let verdict = match take(space, max_length, &control, &mut ledger, &mut census, &mut nodes) {
        Ok(()) => Verdict::Solved(census),
        Err(halt) => {
            let limit = halt.into_limit()?;
            let lower_bound = census.depths.len() as u64 - u64::from(limit != Limit::Length);
            Verdict::Stopped { limit, lower_bound, best: Some(census) }
        }
    };
    Ok(SearchReport {
        verdict,
        stats: super::stats(nodes, began, ledger.peak()),
        visits: Vec::new(),
    })
}

fn take(
    space: &impl Ranked,
    max_length: Option<u64>,
    control: &Control,
    ledger: &mut Ledger<'_>,
    census: &mut Census<u64>,
    nodes: &mut u64,
) -> Result<(), Halt> {
    let (ranks, start) = (space.ranks(), space.start_rank());
    if start >= ranks {
        return Err(out_of_range(start, ranks));
    }
    let len = usize::try_from(ranks.div_ceil(STATES_PER_WORD)).map_err(|_| Limit::Memory)?;
    let words: Vec<AtomicU64> = zeroed(len, control, ledger)?;
    let touched: Vec<AtomicBool> = zeroed(len.div_ceil(WORDS_PER_CHUNK), control, ledger)?;
    let mut chunks = Vec::new();
    ledger.make_room(&mut chunks, touched.len())?;
    let mut layer = Layer { ranks, words: &words, touched: &touched, next_bit: 0 };
    layer.mark(start);

    let seen = AtomicU64::new(1);
    loop {
        layer.next_bit ^= 1;
        chunks.clear();
        for (chunk, flag) in touched.iter().enumerate().filter(|(_, flag)| flag.load(Relaxed)) {
            flag.store(false, Relaxed);
            chunks.push(chunk);
        }
        let depth = census.depths.len() as u64;
        let (workers, result) = control.for_each_unit(
            chunks.iter(),
            || Worker::new(control),
            |worker, &chunk| {
                let before = worker.found;
                layer.expand(space, chunk, worker)?;
                let found = worker.found - before;
                let done = seen.fetch_add(found, Relaxed) + found;
                control.progress(format_args!("counting depth {depth}"), done, Some(ranks));
                Ok::<_, Halt>(())
            },
        );
        *nodes += workers.iter().map(|worker| worker.nodes).sum::<u64>();
        result?;
        let found = workers.iter().map(|worker| worker.found).sum();
        if found == 0 {
            return Ok(());
        }
        if max_length.is_some_and(|most| depth > most) {
            return Err(Limit::Length.into());
        }
        ledger.push(&mut census.depths, found)?;
        census.farthest = workers.iter().fold(u64::MAX, |least, worker| least.min(worker.least));
    }
}

/// Filling gigabytes takes long enough that the job must be able to stop meanwhile.
fn zeroed<T: Default>(
    len: usize,
    control: &Control,
    ledger: &mut Ledger<'_>,
) -> Result<Vec<T>, Limit> {
    let mut items = Vec::new();
    ledger.make_room(&mut items, len)?;
    while items.len() < len {
        control.check()?;
        items.resize_with(len.min(items.len() + (1 << 18)), T::default);
    }
    Ok(items)
}

struct Worker<'a> {
    meter: Meter<'a>,
    gathered: Vec<u64>,
    neighbours: Vec<u64>,
    nodes: u64,
    found: u64,
    least: u64,
}

impl<'a> Worker<'a> {
    fn new(control: &'a Control) -> Self {
        Self {
            meter: control.meter(),
            gathered: Vec::new(),
            neighbours: Vec::new(),
            nodes: 0,
            found: 0,
            least: u64::MAX,
        }
    }
}

struct Layer<'a> {
    ranks: u64,
    words: &'a [AtomicU64],
    /// The chunks that hold some of the next layer, so that thin layers do not scan everything.
    touched: &'a [AtomicBool],
    /// Which of a state's two bits means "the next layer".
    next_bit: u32,
}

impl Layer<'_> {
    fn expand<R: Ranked>(
        &self,
        space: &R,
        chunk: usize,
        worker: &mut Worker<'_>,
    ) -> Result<(), Halt> {
        let first = chunk * WORDS_PER_CHUNK;
        for (at, word) in (first..).zip(self.words[first..].iter().take(WORDS_PER_CHUNK)) {
            let labels = word.load(Relaxed);
            let mut current =
                (labels >> (self.next_bit ^ 1)) & !(labels >> self.next_bit) & LOW_BITS;
            if current == 0 {
                continue;
            }
            word.fetch_or(current << self.next_bit, Relaxed);
            while current != 0 {
                let rank = at as u64 * STATES_PER_WORD + u64::from(current.trailing_zeros() / 2);
                current &= current - 1;
                if R::LANES > 1 {
                    worker.gathered.push(rank);
                    if worker.gathered.len() == R::LANES {
                        self.expand_gathered(space, worker)?;
                    }
                    continue;
                }
                let known = worker.neighbours.len();
                space.neighbours(rank, &mut worker.neighbours);
                let Some(added) = worker.neighbours.get(known..) else {
                    return Err(invalid("`neighbours` must append to its output, not clear it"));
                };
                for &neighbour in added {
                    prefetch(self.words, (neighbour / STATES_PER_WORD) as usize);
                }
                worker.meter.tick(1)?;
                if worker.neighbours.len() >= BATCH {
                    self.flush(worker)?;
                }
            }
        }
        if !worker.gathered.is_empty() {
            self.expand_gathered(space, worker)?;
        }
        self.flush(worker)
    }

    fn expand_gathered(&self, space: &impl Ranked, worker: &mut Worker<'_>) -> Result<(), Halt> {
        space.neighbours_of_all(&worker.gathered, &mut worker.neighbours)?;
        for &neighbour in &worker.neighbours {
            prefetch(self.words, (neighbour / STATES_PER_WORD) as usize);
        }
        worker.meter.tick(worker.gathered.len() as u64)?;
        worker.gathered.clear();
        self.flush(worker)
    }

    fn flush(&self, worker: &mut Worker<'_>) -> Result<(), Halt> {
        worker.nodes += worker.neighbours.len() as u64;
        for rank in worker.neighbours.drain(..) {
            if rank >= self.ranks {
                return Err(out_of_range(rank, self.ranks));
            }
            if self.mark(rank) {
                worker.found += 1;
                worker.least = worker.least.min(rank);
            }
        }
        Ok(())
    }

    /// Puts an unseen state in the next layer. Of the threads that try, exactly one gets true.
    #[inline]
    fn mark(&self, rank: u64) -> bool {
        let (at, shift) = ((rank / STATES_PER_WORD) as usize, 2 * (rank % STATES_PER_WORD) as u32);
        let (word, bit) = (&self.words[at], 1 << (shift + self.next_bit));
        // Most neighbours are seen already, and a load does not take the line from other cores.
        if (word.load(Relaxed) >> shift) & 3 != 0 || word.fetch_or(bit, Relaxed) & bit != 0 {
            return false;
        }
        let touched = &self.touched[at / WORDS_PER_CHUNK];
        if !touched.load(Relaxed) {
            touched.store(true, Relaxed);
        }
        true
    }
}

#[cold]
fn out_of_range(rank: u64, ranks: u64) -> Halt {
    invalid(&format!("the rank {rank} is out of range: there are {ranks} ranks"))
}
