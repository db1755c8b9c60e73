//! The plan `queens-halves` on one device. `joining.cu` and `matching.cu` have the kernels.
#![allow(unsafe_code)]

use bytemuck::{Pod, Zeroable};
use unriddle_gpu::{Buffer, Device, Kernel, Source};
use unriddle_runtime::{Control, Error, Halt, Stats};

use super::dealing::Counter;
use super::shelves::Shelves;
use crate::queens::kernel::cases::{self, Case, Cases};
use crate::queens::kernel::halves::{Board, column_sets};
use crate::queens::kernel::quadrant::Quadrant;
use crate::queens::kernel::vectors::Portable;
use crate::queens::kernel::worker::{Worker, idle_bits, shared_diagonals};
use crate::queens::kernel::{case_units, cases_of};

const JOIN_THREADS: u32 = 256;
const MATCH_THREADS: u32 = 512;
const MOST_KEY_BITS: u32 = 12;
/// The eastern words that a block matches.
const TILE: u64 = 1024;
/// The western words that a block matches: they stay in the cache, and no block holds up a launch.
const STRIP: u64 = 1 << 18;
/// Lets two blocks share a multiprocessor of an H100, so one matches while the other makes tables.
const MOST_SHARED_BYTES: u32 = 112 << 10;
const MOST_CHUNKS: u32 = 12;
/// Small boards share one compiled kernel.
const LEAST_BITS: u32 = 28;
const CASES_PER_MULTIPROCESSOR: usize = 64;
/// For each multiprocessor. That is about a tenth of a second, if none is skipped.
const PAIRS_PER_LAUNCH: u64 = 1 << 35;
/// Past this, recounting one case would keep the device waiting too long.
const LARGEST_AUDITED: u32 = 25;

/// See `joining.cu` for these three.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Layout {
    side: u32,
    idle_bits: u32,
    pub shared_bits: u32,
    key_bits: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Half {
    north: u64,
    south: u64,
    column_sets: u64,
    blocked: u64,
    set_count: u32,
    middle_reach: u32,
    weights: u64,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Tile {
    pub east: u64,
    pub west: u64,
    pub eastern: u32,
    pub western: u32,
    pub count: u64,
}

pub fn source(chunks: u32, bits: u32) -> Source {
    Source::new([include_str!("joining.cu"), include_str!("matching.cu")].concat())
        .define("JOIN_THREADS", JOIN_THREADS)
        .define("MATCH_THREADS", MATCH_THREADS)
        .define("MOST_KEY_BITS", MOST_KEY_BITS)
        .define("CHUNKS", chunks)
        .define("BITS", bits)
}

/// The fewest chunks whose tables fit, the bits that they cover, and a block's shared memory.
pub fn chunking(n: u32, most_shared_bytes: u32) -> (u32, u32, u32) {
    let with = |chunks: u32| {
        let bits = shared_diagonals(n).max(3 * chunks).max(LEAST_BITS);
        let rows = (chunks + bits % chunks) << (bits / chunks);
        (chunks, bits, 128 * rows + 16 * MATCH_THREADS + 4 * 33 * (bits + 1))
    };
    let fits = |&(_, _, bytes): &_| bytes <= most_shared_bytes.min(MOST_SHARED_BYTES);
    (4..MOST_CHUNKS).map(with).find(fits).unwrap_or(with(MOST_CHUNKS))
}

/// Cuts the words at an address into runs, each an address and a length.
fn runs(address: u64, words: u64, longest: u64) -> impl Iterator<Item = (u64, u32)> {
    let run = move |start: u64| (address + 8 * start, longest.min(words - start) as u32);
    (0..words).step_by(longest as usize).map(run)
}

pub struct Joiner {
    device: Device,
    n: u32,
    pub layout: Layout,
    /// They measure halves, write them, and match them.
    kernels: [Kernel; 3],
    shelves: Shelves,
    batches: u64,
    /// The sets of each size, here and on the device.
    column_sets: Vec<(Vec<u32>, Buffer<u32>)>,
    /// Two for each case, the eastern first.
    halves: Buffer<Half>,
    /// For each half, its length, and then the address of its words.
    places: Buffer<u64>,
    buckets: Buffer<u32>,
    counts: Buffer<u64>,
    tiles: Buffer<Tile>,
    words: Buffer<u64>,
    pub most_words: u64,
    pub strip: u64,
}

impl Joiner {
    pub fn new(device: &Device, n: u32, control: &Control) -> Result<Self, Halt> {
        let (side, (chunks, bits, bytes)) = (n / 2, chunking(n, device.most_shared_bytes()));
        // About a bucket for each tile of a large case. More would scatter the writes for no gain.
        let key_bits = (3 * side).saturating_sub(24).clamp(5, MOST_KEY_BITS);
        let shared_bits = shared_diagonals(n);
        let module = device.load(&source(chunks, bits))?;
        let join = |name| module.kernel(name, JOIN_THREADS, 0);
        let matcher = module.kernel("match_tiles", MATCH_THREADS, bytes)?;
        let upload = |sets: Vec<u32>| device.upload(&sets).map(|copy| (sets, copy));
        let (free, processors) = (device.free_bytes()?, device.multiprocessors() as usize);
        let cases = CASES_PER_MULTIPROCESSOR * processors;
        Ok(Self {
            device: device.clone(),
            n,
            layout: Layout { side, idle_bits: idle_bits(n), shared_bits, key_bits },
            kernels: [join("measure_halves")?, join("write_halves")?, matcher],
            shelves: Shelves::new(device, n, free / 3, control)?,
            batches: 0,
            column_sets: column_sets(side).into_iter().map(upload).collect::<Result<_, _>>()?,
            halves: device.allocate(2 * cases)?,
            places: device.allocate(2 * cases)?,
            buckets: device.allocate(cases << key_bits)?,
            counts: device.allocate(cases)?,
            tiles: device.allocate(8 * cases)?,
            words: device.allocate(0)?,
            most_words: free / 2 / 8,
            strip: STRIP,
        })
    }

    fn describe(&self, half: cases::Half, weights: [u64; 3]) -> Half {
        let (sets, copy) = &self.column_sets[half.north.count_ones() as usize];
        // The middle row's queen takes a column.
        let columns = self.layout.side - half.middle_reach.min(1);
        Half {
            north: self.shelves.address(half.north),
            south: self.shelves.address(half.south),
            column_sets: copy.address(0),
            blocked: half.blocked,
            set_count: sets.partition_point(|set| set >> columns == 0) as u32,
            middle_reach: half.middle_reach,
            weights: weights[0] | weights[1] << 4 | weights[2] << 8,
        }
    }

    /// Runs a kernel of `joining.cu` on some of the cases that were described.
    fn join(&self, kernel: &Kernel, first: usize, cases: usize) -> Result<(), Error> {
        let (halves, places) = (self.halves.address(2 * first), self.places.address(2 * first));
        let buckets = self.buckets.address(first << self.layout.key_bits);
        // SAFETY: each buffer has room for these cases. A half writes as many words as were
        // measured, at the place that `count_measured` gave it.
        unsafe { kernel.launch(2 * cases as u32, &[&self.layout, &halves, &places, &buckets]) }
    }

    /// The solutions that each of some first cases stands for, and the halves that were made.
    fn count_some(&mut self, cases: &[Case], control: &Control) -> Result<(Vec<u64>, u64), Halt> {
        let cases = &cases[..cases.len().min(self.counts.len())];
        let cases = &cases[..self.shelves.stock(cases, control)?];
        let both = |case: &Case| [case.east, case.west].map(|it| self.describe(it, case.weights));
        self.halves.write(0, &Vec::from_iter(cases.iter().flat_map(both)))?;
        self.counts.zero(0..cases.len())?;
        self.join(&self.kernels[0], 0, cases.len())?;
        let (mut lengths, mut first) = (vec![[0; 2]; cases.len()], 0);
        self.places.read(0, lengths.as_flattened_mut())?;
        while first < cases.len() {
            control.check()?;
            first += self.count_measured(first, &lengths[first..], control)?;
        }
        let mut counts = vec![0; cases.len()];
        self.counts.read(0, &mut counts)?;
        self.audit(cases, &counts, control)?;
        Ok((counts, lengths.as_flattened().iter().sum()))
    }

    /// Recounts on the processor the case with the largest count in batches 1, 2, 4, 8 and so on.
    /// A sum has no check of its own. This shows a kernel that is miscompiled or races, at the size
    /// that is asked for. It does not show a rare fault.
    fn audit(&mut self, cases: &[Case], counts: &[u64], control: &Control) -> Result<(), Halt> {
        self.batches += 1;
        let due = self.n <= LARGEST_AUDITED && self.batches.is_power_of_two();
        let largest = cases.iter().zip(counts).max_by_key(|&(_, count)| count);
        let Some((case, &count)) = largest.filter(|_| due) else { return Ok(()) };
        let board = Board::new(self.n, Quadrant::new(self.n, 0, control)?, control);
        // Nine chunks hold the words of any board.
        let expected = Worker::<_, 7>::new(Portable, &board, control)?.count(case)?;
        if expected != u128::from(count) {
            Err(Error::Failed(format!(
                "{} failed a check: it gave {count} for a case where the processor gives \
                 {expected}. Distrust what it has saved, and count on the processor",
                self.device
            )))?;
        }
        Ok(())
    }

    /// Writes and matches the halves of as many cases as fit, from `first` on, and says how many.
    fn count_measured(
        &mut self,
        first: usize,
        lengths: &[[u64; 2]],
        control: &Control,
    ) -> Result<usize, Halt> {
        let (mut cases, mut words) = (0, 0);
        for &[east, west] in lengths {
            if words + east + west > self.most_words || east.max(west) > i32::MAX as u64 {
                break;
            }
            (cases, words) = (cases + 1, words + east + west);
        }
        if cases == 0 {
            // The words may take half of the memory.
            return Err(self.device.too_little_memory(16 * (lengths[0][0] + lengths[0][1])).into());
        }
        if words > self.words.len() as u64 {
            self.words = self.device.allocate(0)?;
            self.words = self.device.allocate(self.most_words.min(2 * words) as usize)?;
        }
        let mut end = 0;
        let places = Vec::from_iter(lengths[..cases].iter().map(|lengths| {
            lengths.map(|length| {
                end += length;
                self.words.address((end - length) as usize)
            })
        }));
        self.places.write(2 * first, places.as_flattened())?;
        self.join(&self.kernels[1], first, cases)?;
        let most_pairs = PAIRS_PER_LAUNCH * u64::from(self.device.multiprocessors());
        let (mut tiles, mut pairs) = (Vec::new(), 0);
        for (case, (&[eastern, western], [east, west])) in lengths.iter().zip(places).enumerate() {
            let count = self.counts.address(first + case);
            for (west, western) in runs(west, western, self.strip) {
                for (east, eastern) in runs(east, eastern, TILE) {
                    tiles.push(Tile { east, west, eastern, western, count });
                    pairs += TILE * u64::from(western);
                    if tiles.len() == self.tiles.len() || pairs >= most_pairs {
                        self.match_tiles(&tiles, control)?;
                        tiles.clear();
                        pairs = 0;
                    }
                }
            }
        }
        self.match_tiles(&tiles, control).map(|()| cases)
    }

    pub fn match_tiles(&self, tiles: &[Tile], control: &Control) -> Result<(), Halt> {
        self.device.wait()?;
        control.check()?;
        self.tiles.write(0, tiles)?;
        let (blocks, tiles) = (tiles.len() as u32, self.tiles.address(0));
        // SAFETY: each tile lies within words that were written, and names a count.
        Ok(unsafe { self.kernels[2].launch(blocks, &[&tiles]) }?)
    }
}

impl Counter for Joiner {
    fn least_batch(&self) -> usize {
        // On a larger board, matching a single case fills the device, and dwarfs joining it.
        let cases = if self.n <= 25 { 4 * u64::from(self.device.multiprocessors()) } else { 1 };
        (cases * case_units(self.n)).div_ceil(Cases::new(self.n).count) as usize
    }

    fn count(
        &mut self,
        units: &[u64],
        control: &Control,
        stats: &mut Stats,
    ) -> Result<Vec<u128>, Halt> {
        let (all, unit_count) = (Cases::new(self.n), case_units(self.n));
        let (mut cases, mut owners) = (Vec::new(), Vec::new());
        for (owner, &unit) in units.iter().enumerate() {
            cases.extend(cases_of(unit, unit_count, all));
            owners.resize(cases.len(), owner);
        }
        let (mut values, mut done) = (vec![0; units.len()], 0);
        while done < cases.len() {
            let (counts, halves) = self.count_some(&cases[done..], control)?;
            for count in counts {
                values[owners[done]] += u128::from(count);
                done += 1;
            }
            stats.nodes += halves;
            stats.table_bytes = stats.table_bytes.max(self.shelves.bytes);
            stats.memory_bytes = self.words.bytes() + self.buckets.bytes();
        }
        Ok(values)
    }
}
