//! The dense store: two bits for each state, where states can be numbered.
//!
//! A state is 00 when unseen and 11 when done. The labels 01 and 10 mean "this layer" and "the
//! next" by turns. Every change only sets bits, so threads can race on a word without harm.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use unriddle_runtime::platform::{SharedWords, prefetch};
use unriddle_runtime::{Control, Halt, Limit, Meter};

use crate::ledger::Ledger;
use crate::search::run::invalid;

const STATES_PER_WORD: u64 = 32;
const WORDS_PER_CHUNK: usize = 1024;
pub const STATES_PER_CHUNK: u64 = STATES_PER_WORD * WORDS_PER_CHUNK as u64;
const CHUNKS_PER_PACKING: usize = 64;
const LOW_BITS: u64 = 0x5555_5555_5555_5555;
/// Enough neighbours that the first have arrived in the cache when the last are asked for.
const BATCH: usize = 256;

/// Appends the ranks that are one move from some ranks.
pub type Neighbours<'a> = &'a (dyn Fn(&[u64], &mut Vec<u64>) -> Result<(), Halt> + Sync);

/// A layer that is kept, at two bytes a state.
pub struct Packed {
    pub chunks: Vec<Chunk>,
    bytes: usize,
}

/// A chunk's number, and the places in it of a layer's members.
pub struct Chunk(usize, Box<[u16]>);

impl Chunk {
    pub fn ranks(&self) -> impl ExactSizeIterator<Item = u64> {
        self.1.iter().map(|&place| self.0 as u64 * STATES_PER_CHUNK + u64::from(place))
    }
}

impl Packed {
    pub fn contains(&self, rank: u64) -> bool {
        let (chunk, place) = ((rank / STATES_PER_CHUNK) as usize, (rank % STATES_PER_CHUNK) as u16);
        let found = self.chunks.binary_search_by_key(&chunk, |entry| entry.0);
        found.is_ok_and(|at| self.chunks[at].1.binary_search(&place).is_ok())
    }

    pub fn free(self, ledger: &mut Ledger<'_>) {
        ledger.release(self.bytes);
    }
}

pub struct Dense {
    ranks: u64,
    words: SharedWords,
    /// The chunks that hold some of the next layer, so that thin layers do not scan everything.
    touched: Vec<AtomicBool>,
    /// Those that hold some of this layer.
    pub chunks: Vec<usize>,
    /// Which of a state's two bits means "the next layer".
    next_bit: u32,
    seen: AtomicU64,
}

struct Worker<'a> {
    meter: Meter<'a>,
    members: Vec<u64>,
    neighbours: Vec<u64>,
    nodes: u64,
}

impl Dense {
    pub fn new(ranks: u64, ledger: &mut Ledger<'_>) -> Result<Self, Limit> {
        let len = usize::try_from(ranks.div_ceil(STATES_PER_WORD)).map_err(|_| Limit::Memory)?;
        ledger.hold(len.saturating_mul(8))?;
        let words = SharedWords::zeroed(len).ok_or(Limit::Memory)?;
        let (mut touched, mut chunks) = (Vec::new(), Vec::new());
        ledger.make_room(&mut touched, len.div_ceil(WORDS_PER_CHUNK))?;
        touched.resize_with(len.div_ceil(WORDS_PER_CHUNK), AtomicBool::default);
        ledger.make_room(&mut chunks, touched.len())?;
        Ok(Self { ranks, words, touched, chunks, next_bit: 0, seen: AtomicU64::new(0) })
    }

    pub fn free(self, ledger: &mut Ledger<'_>) {
        ledger.release(8 * self.words.len());
        ledger.free(self.touched);
        ledger.free(self.chunks);
    }

    /// After a whole search, makes its states the unseen ones, so that the next keeps to them.
    pub fn inverted(self) -> Self {
        self.words.iter().for_each(|word| word.store(!word.load(Relaxed), Relaxed));
        self
    }

    /// Makes these ranks the first layer.
    pub fn begin(&mut self, ranks: &[u64]) -> Result<(), Halt> {
        self.take_over(ranks, true).map(|()| self.turn())
    }

    /// Takes over states of another search: of its newest layer, or ones that it is done with.
    /// Threads may do this side by side, and [`Self::turn`] follows.
    pub fn take_over(&self, ranks: &[u64], are_newest: bool) -> Result<(), Halt> {
        for ranks in ranks.chunks(BATCH) {
            ranks.iter().for_each(|&rank| self.prefetch(rank));
            if are_newest {
                self.seen.fetch_add(self.mark(ranks.iter().copied())?, Relaxed);
            } else {
                let places = ranks.iter().map(|&rank| place(rank));
                places.for_each(|(at, shift)| _ = self.words[at].fetch_or(3 << shift, Relaxed));
            }
        }
        Ok(())
    }

    pub fn prefetch(&self, rank: u64) {
        prefetch(&self.words, place(rank).0);
    }

    pub fn is_seen(&self, rank: u64) -> bool {
        let (at, shift) = place(rank);
        self.words[at].load(Relaxed) >> shift & 3 != 0
    }

    /// The least rank in this layer.
    pub fn first(&self) -> Option<u64> {
        let mut members = Vec::new();
        self.members(*self.chunks.first()?, false, &mut members);
        members.first().copied()
    }

    /// This layer, which has `width` states.
    pub fn pack(&self, width: u64, ledger: &mut Ledger<'_>) -> Result<Packed, Limit> {
        let bytes = usize::try_from(2 * width).map_err(|_| Limit::Memory)?;
        let (bytes, control) = (bytes + size_of::<Chunk>() * self.chunks.len(), ledger.control);
        ledger.hold(bytes)?;
        let mut chunks = Vec::from_iter(self.chunks.iter().map(|&it| Chunk(it, Box::default())));
        let fill = |members: &mut Vec<u64>, chunks: &mut [Chunk]| {
            for Chunk(chunk, places) in chunks {
                self.members(*chunk, false, members);
                *places = members.iter().map(|rank| (rank % STATES_PER_CHUNK) as u16).collect();
            }
            control.check()
        };
        control.for_each_unit(chunks.chunks_mut(CHUNKS_PER_PACKING), Vec::new, fill).1?;
        Ok(Packed { chunks, bytes })
    }

    /// Finds the next layer on all threads, expanding `lanes` ranks in a call, and gives its
    /// size.
    pub fn advance(
        &mut self,
        (neighbours, lanes): (Neighbours<'_>, usize),
        stage: &str,
        nodes: &mut u64,
        control: &Control,
    ) -> Result<u64, Halt> {
        let before = *self.seen.get_mut();
        let worker =
            || Worker { meter: control.meter(), members: vec![], neighbours: vec![], nodes: 0 };
        let (workers, ended) =
            control.for_each_unit(self.chunks.iter(), worker, |worker, &chunk| {
                let found = self.expand(chunk, (neighbours, lanes), worker)?;
                let done = self.seen.fetch_add(found, Relaxed) + found;
                control.progress(stage, done, Some(self.ranks));
                Ok::<_, Halt>(())
            });
        *nodes += workers.iter().map(|worker| worker.nodes).sum::<u64>();
        ended?;
        self.turn();
        Ok(*self.seen.get_mut() - before)
    }

    /// The other way to the next layer: `pick` is shown all the ranks, a chunk at a time, and
    /// gives those that belong to it.
    pub fn advance_to(
        &mut self,
        pick: impl Fn(Range<u64>) -> Vec<u64> + Sync,
        stage: &str,
        control: &Control,
    ) -> Result<(), Halt> {
        let work = |members: &mut Vec<u64>, chunk: usize| {
            self.members(chunk, true, members);
            let first = chunk as u64 * STATES_PER_CHUNK;
            let found =
                self.mark(pick(first..self.ranks.min(first + STATES_PER_CHUNK)).into_iter())?;
            control.progress(stage, self.seen.fetch_add(found, Relaxed), Some(self.ranks));
            Ok(control.check()?)
        };
        let (_, ended) = control.for_each_unit(0..self.touched.len(), Vec::new, work);
        self.turn();
        ended
    }

    /// Makes the next layer this one.
    pub fn turn(&mut self) {
        self.next_bit ^= 1;
        self.chunks.clear();
        let flags = self.touched.iter_mut().map(|flag| std::mem::take(flag.get_mut()));
        self.chunks.extend(flags.enumerate().filter_map(|(chunk, flag)| flag.then_some(chunk)));
    }

    /// Replaces `out` with a chunk's part of this layer, which `closes` marks as done.
    pub fn members(&self, chunk: usize, closes: bool, out: &mut Vec<u64>) {
        out.clear();
        let first = chunk * WORDS_PER_CHUNK;
        for (at, word) in (first..).zip(self.words[first..].iter().take(WORDS_PER_CHUNK)) {
            let labels = word.load(Relaxed);
            let mut left = (labels >> (self.next_bit ^ 1)) & !(labels >> self.next_bit) & LOW_BITS;
            if left != 0 && closes {
                word.fetch_or(left << self.next_bit, Relaxed);
            }
            while left != 0 {
                out.push(at as u64 * STATES_PER_WORD + u64::from(left.trailing_zeros() / 2));
                left &= left - 1;
            }
        }
    }

    fn expand(
        &self,
        chunk: usize,
        (neighbours, lanes): (Neighbours<'_>, usize),
        worker: &mut Worker<'_>,
    ) -> Result<u64, Halt> {
        let Worker { meter, members, neighbours: waiting, nodes } = worker;
        self.members(chunk, true, members);
        let mut found = 0;
        for ranks in members.chunks(lanes) {
            let known = waiting.len();
            neighbours(ranks, waiting)?;
            waiting[known..].iter().for_each(|&rank| self.prefetch(rank));
            *nodes += (waiting.len() - known) as u64;
            meter.tick(ranks.len() as u64)?;
            if waiting.len() >= BATCH {
                found += self.mark(waiting.drain(..))?;
            }
        }
        Ok(found + self.mark(waiting.drain(..))?)
    }

    /// Puts the unseen ones in the next layer. Of the threads that try one, exactly one counts it.
    #[inline]
    fn mark(&self, ranks: impl Iterator<Item = u64>) -> Result<u64, Halt> {
        let (words, most, next_bit, mut found) = (&self.words[..], self.ranks, self.next_bit, 0);
        for rank in ranks {
            if rank >= most {
                return Err(invalid(&format!(
                    "the rank {rank} is out of range: there are {most} ranks"
                )));
            }
            let (at, shift) = place(rank);
            let (word, bit) = (&words[at], 1 << (shift + next_bit));
            // Most neighbours are seen already, and a load does not take the line from other cores.
            if word.load(Relaxed) >> shift & 3 == 0 && word.fetch_or(bit, Relaxed) & bit == 0 {
                found += 1;
                let touched = &self.touched[at / WORDS_PER_CHUNK];
                if !touched.load(Relaxed) {
                    touched.store(true, Relaxed);
                }
            }
        }
        Ok(found)
    }
}

/// A rank's word, and its shift in that.
#[inline]
fn place(rank: u64) -> (usize, u32) {
    ((rank / STATES_PER_WORD) as usize, 2 * (rank % STATES_PER_WORD) as u32)
}
