//! Counting, level by level.

use std::sync::{Mutex, PoisonError};

use num_bigint::BigUint;
use unriddle_runtime::{Control, Limit, Meter, Reservation};

use super::index::{hash, make_room};
use super::shard::{Child, Shard, Window};
use super::{Spec, Step, limbs};

/// Few shards keep similar states in a row, which makes the steps' branches predictable.
const STATES_PER_SHARD: usize = 1 << 18;
const MOST_SHARDS: usize = 256;
/// The parents whose children are sorted by shard before any is looked up.
const BATCH: usize = 1 << 14;
/// Below this many words in a level, starting a thread costs more than it saves.
const PARALLEL_WORDS: usize = 1 << 16;
/// Smaller levels are used again, which spares the page faults of fresh memory.
const RECYCLED_BYTES: u64 = 1 << 26;
/// A state with this many edges to spare is unlikely to be pruned, so it keeps its parent's bound
/// on the edges still needed, except once in so many levels.
const AMPLE_SLACK: u32 = 4;
const REFRESH_LEVELS: usize = 5;

/// Whether sets are told apart by their numbers of edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lengths {
    /// They are counted together.
    Ignored,
    /// Each length is counted.
    All,
    /// Each length up to this one is counted.
    UpTo(u32),
}

/// Whether a state is to be kept.
pub type Test<'a, const W: usize> = dyn Fn(&[u64; W]) -> bool + Sync + 'a;

/// The accepted sets, by length. If lengths are ignored, all are at 0.
pub(super) struct Totals {
    pub sums: Vec<Vec<u64>>,
    memory: Reservation,
}

impl Totals {
    fn new(control: &Control) -> Result<Self, Limit> {
        Ok(Self { sums: vec![], memory: control.reserve(0)? })
    }

    pub fn add(&mut self, length: usize, term: &[u64]) -> Result<(), Limit> {
        if length >= self.sums.len() {
            let more = length + 1 - self.sums.len();
            make_room(&mut self.sums, more, &mut self.memory)?;
            self.sums.resize(length + 1, vec![]);
        }
        let sum = &mut self.sums[length];
        let more = (term.len() + 1).saturating_sub(sum.len()).max(1);
        make_room(sum, more, &mut self.memory)?;
        limbs::add_growing(sum, term);
        Ok(())
    }

    /// Moves `other` here. On failure no sum has changed.
    fn absorb(&mut self, other: &mut Self) -> Result<(), Limit> {
        for (length, term) in other.sums.iter().enumerate().filter(|(_, term)| !term.is_empty()) {
            self.add(length, &vec![0; term.len()])?;
        }
        for (length, term) in other.sums.drain(..).enumerate().filter(|(_, term)| !term.is_empty())
        {
            limbs::add_growing(&mut self.sums[length], &term);
        }
        other.memory.resize((other.sums.capacity() * size_of::<Vec<u64>>()) as u64)
    }
}

struct Worker<'a, const W: usize> {
    /// Children, by the shard that they go to.
    outbox: Vec<Vec<Child<W>>>,
    accepted: Totals,
    meter: Meter<'a>,
    memory: Reservation,
}

impl<'a, const W: usize> Worker<'a, W> {
    fn new(control: &'a Control) -> Result<Self, Limit> {
        let (accepted, memory) = (Totals::new(control)?, control.reserve(0)?);
        Ok(Self { outbox: vec![], accepted, meter: control.meter(), memory })
    }
}

/// Counts the sets of a family exactly, holding two levels at most.
pub struct Counter<'a, S, const W: usize> {
    pub(super) spec: &'a S,
    pub(super) control: &'a Control,
    pub(super) lengths: Lengths,
    pub(super) level: usize,
    /// The words in each count of this level.
    pub(super) limbs: usize,
    pub(super) shards: Vec<Shard<W>>,
    pub(super) totals: Totals,
    spare: Vec<Shard<W>>,
    worker: Worker<'a, W>,
    /// The states that have been stepped over an edge.
    pub steps: u64,
    /// The most memory that was held at the end of a level.
    pub peak_bytes: u64,
}

impl<'a, S: Spec<W>, const W: usize> Counter<'a, S, W> {
    /// A count that stands before the first edge.
    pub fn new(spec: &'a S, lengths: Lengths, control: &'a Control) -> Result<Self, Limit> {
        let (mut totals, mut shard) = (Totals::new(control)?, Shard::new(control)?);
        match spec.root() {
            Step::Reject => {}
            Step::Accept => totals.add(0, &[1])?,
            Step::Next(key) => {
                shard.memory.grow((size_of::<Window>() + 8 * W + 8) as u64)?;
                (shard.keys, shard.counts, shard.top) = (vec![key], vec![1], 1);
                if lengths != Lengths::Ignored {
                    let allowed = u32::MAX - 1;
                    shard.windows = vec![Window { start: 0, size: 1, shortest: 0, allowed }];
                }
            }
        }
        Ok(Self {
            spec,
            control,
            lengths,
            level: 0,
            limbs: 1,
            shards: vec![shard],
            totals,
            spare: vec![],
            worker: Worker::new(control)?,
            steps: 0,
            peak_bytes: 0,
        })
    }

    /// Whether the totals are final.
    pub fn finished(&self) -> bool {
        self.level == self.spec.levels() || self.states() == 0
    }

    /// The edges that are decided.
    pub fn level(&self) -> usize {
        self.level
    }

    /// The states in this level.
    pub fn states(&self) -> usize {
        self.shards.iter().map(|shard| shard.keys.len()).sum()
    }

    /// The memory that this level holds.
    pub fn bytes(&self) -> u64 {
        bytes(&self.shards)
    }

    /// The sets accepted so far, by length and without trailing zeros. If lengths are ignored,
    /// all are at 0.
    pub fn totals(&self) -> Vec<BigUint> {
        let sums = &self.totals.sums;
        let last = sums.iter().rposition(|sum| sum.iter().any(|&limb| limb != 0));
        sums[..last.map_or(0, |last| last + 1)].iter().map(|sum| limbs::to_big(sum)).collect()
    }

    /// Starts the totals again from zero.
    #[doc(hidden)]
    pub fn forget_totals(&mut self) {
        self.totals.sums.iter_mut().for_each(|sum| sum.fill(0));
    }

    /// Decides one more edge. After a failure the counter must not advance again. With `keep` it
    /// can still be saved as it was before the call; without, its memory is freed as it is read.
    pub fn advance(&mut self, keep: bool) -> Result<(), Limit> {
        self.advance_where(keep, None)
    }

    /// The same, but new states that fail `test` are dropped.
    #[doc(hidden)]
    pub fn advance_where(&mut self, keep: bool, test: Option<&Test<'_, W>>) -> Result<(), Limit> {
        let (control, states, held) = (self.control, self.states(), self.bytes());
        let recycle = held < RECYCLED_BYTES && held < control.memory_available() / 4;
        let words: usize = self.shards.iter().map(|s| s.counts.len() + s.keys.len() * W).sum();
        let parallel = words >= PARALLEL_WORDS && control.thread_count() > 1;
        let shared = if parallel { (4 * control.thread_count()).min(states / 256) } else { 0 };
        let shards = (states / STATES_PER_SHARD).max(shared).next_power_of_two().min(MOST_SHARDS);
        let mut targets = Vec::with_capacity(shards);
        for _ in 0..shards {
            let mut shard = self.spare.pop().map_or_else(|| Shard::new(control), Ok)?;
            shard.reset(states / shards * 5 / 4)?;
            targets.push(Mutex::new(shard));
        }
        self.spare.clear();
        let pass = Pass {
            spec: self.spec,
            level: self.level,
            lengths: self.lengths,
            limbs: (self.limbs, self.next_limbs(states)),
            targets,
            test,
        };
        let expand = |worker: &mut Worker<W>, (turn, source): (usize, &mut Shard<W>)| {
            pass.expand(source, turn, worker)?;
            if !keep && !recycle {
                *source = Shard::new(control)?;
            }
            Ok(())
        };
        let mut sources = self.shards.iter_mut().enumerate();
        if !parallel || sources.len() == 1 {
            sources.try_for_each(|source| expand(&mut self.worker, source))?;
        } else {
            let (workers, result) = control.for_each_unit(
                sources,
                || Worker::new(control),
                |worker, source| expand(worker.as_mut().map_err(|limit| *limit)?, source),
            );
            result?;
            for mut worker in workers.into_iter().flatten() {
                self.worker.accepted.absorb(&mut worker.accepted)?;
            }
        }
        let open = |shard: Mutex<_>| shard.into_inner().unwrap_or_else(PoisonError::into_inner);
        let mut next: Vec<Shard<W>> = pass.targets.into_iter().map(open).collect();
        self.peak_bytes = self.peak_bytes.max(self.bytes() + bytes(&next));
        if !recycle {
            next.iter_mut().try_for_each(|shard| shard.index.release(&mut shard.memory))?;
        }
        self.totals.absorb(&mut self.worker.accepted)?;
        let used = std::mem::replace(&mut self.shards, next);
        if recycle {
            self.spare = used;
        }
        self.limbs = pass.limbs.1;
        self.level += 1;
        self.steps += states as u64;
        Ok(())
    }

    /// A count of the next level is a sum of at most two terms from each state of this one.
    fn next_limbs(&self, states: usize) -> usize {
        let top = self.shards.iter().fold(0, |top, shard| top | shard.top);
        let growth = (2 * states).next_power_of_two().ilog2();
        self.limbs + usize::from(top.leading_zeros() < growth)
    }
}

fn bytes<const W: usize>(shards: &[Shard<W>]) -> u64 {
    shards.iter().map(|shard| shard.memory.bytes()).sum()
}

/// What the threads share while they decide one edge.
struct Pass<'a, S, const W: usize> {
    spec: &'a S,
    level: usize,
    lengths: Lengths,
    /// Of the parents' counts, and of the children's.
    limbs: (usize, usize),
    targets: Vec<Mutex<Shard<W>>>,
    test: Option<&'a Test<'a, W>>,
}

impl<S: Spec<W>, const W: usize> Pass<'_, S, W> {
    fn expand(&self, source: &Shard<W>, turn: usize, worker: &mut Worker<W>) -> Result<(), Limit> {
        let mask = self.targets.len() - 1;
        if worker.outbox.len() <= mask {
            worker.outbox.resize(mask + 1, vec![]);
        }
        let words_per_state = source.counts.len() / source.keys.len().max(1);
        for (batch, keys) in source.keys.chunks(BATCH).enumerate() {
            for (id, &key) in (batch * BATCH..).zip(keys) {
                self.follow(source, id, key, false, worker)?;
                self.follow(source, id, key, true, worker)?;
            }
            // Threads begin at different shards, so that they do not queue behind each other.
            for target in (0..=mask).map(|offset| (turn * 37 + offset) & mask) {
                let children = &mut worker.outbox[target];
                worker.meter.tick((1 + children.len() * (1 + words_per_state / 16)) as u64)?;
                if let Some(test) = self.test {
                    children.retain(|child| test(&child.key));
                }
                if !children.is_empty() {
                    self.deliver(children, source, target)?;
                    children.clear();
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn follow(
        &self,
        source: &Shard<W>,
        id: usize,
        key: [u64; W],
        take: bool,
        worker: &mut Worker<W>,
    ) -> Result<(), Limit> {
        match self.spec.step(self.level, key, take) {
            Step::Reject => {}
            Step::Accept => self.accept(source, id, take, &mut worker.accepted)?,
            Step::Next(key) => {
                let hash = hash(&key, 0);
                let outbox = &mut worker.outbox[(hash >> 32) as usize & (self.targets.len() - 1)];
                make_room(outbox, 1, &mut worker.memory)?;
                let origin = 2 * id as u32 + u32::from(take);
                outbox.push(Child { key, hash: hash as u32, origin });
            }
        }
        Ok(())
    }

    #[cold]
    fn accept(
        &self,
        source: &Shard<W>,
        id: usize,
        take: bool,
        to: &mut Totals,
    ) -> Result<(), Limit> {
        let (shortest, counts) = source.counts_of(id, self.limbs.0);
        let longest = match self.lengths {
            Lengths::Ignored => return to.add(0, counts),
            Lengths::All => usize::MAX,
            Lengths::UpTo(longest) => longest as usize,
        };
        let added = usize::from(take && self.spec.lengthens(self.level));
        let lengths = (shortest as usize + added..=longest).step_by(1 << self.shift());
        lengths.zip(counts.chunks(self.limbs.0)).try_for_each(|(length, term)| to.add(length, term))
    }

    fn deliver(&self, children: &[Child<W>], source: &Shard<W>, to: usize) -> Result<(), Limit> {
        let mut target = self.targets[to].lock().unwrap_or_else(PoisonError::into_inner);
        if self.lengths == Lengths::Ignored {
            return target.merge(children, source, self.limbs.0, self.limbs.1);
        }
        let refresh = self.level.is_multiple_of(REFRESH_LEVELS);
        let allowed = |key: &[u64; W], shortest: u32, implied: u32| {
            let Lengths::UpTo(most) = self.lengths else { return Some(u32::MAX - 1) };
            let implied = implied.min(most).min(u32::MAX - 1);
            if !refresh && implied.saturating_sub(shortest) >= AMPLE_SLACK {
                return Some(implied);
            }
            Some(implied.min(most.checked_sub(self.spec.still_needed(self.level + 1, key))?))
        };
        let lengthens = self.spec.lengthens(self.level);
        target.merge_windows(children, source, self.limbs, self.shift(), lengthens, allowed)
    }

    fn shift(&self) -> u32 {
        u32::from(self.spec.fixes_parity())
    }
}
