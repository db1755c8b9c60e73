//! The rival of joining: backtracking with eightfold symmetry. `backtracking.cu` has the kernels.
#![allow(unsafe_code)]

use bytemuck::{Pod, Zeroable};
use unriddle_gpu::{Buffer, Device, Kernel, Source};
use unriddle_runtime::{Control, Error, Halt, Stats};

use super::dealing::Counter;

/// A thread searches this many rows at most, which takes some milliseconds.
const SEARCHED_ROWS: u32 = 15;
const THREADS: u32 = 128;
const STARTS_PER_MULTIPROCESSOR: usize = 1 << 14;
const BORDERS_PER_MULTIPROCESSOR: usize = 4;

/// The queens of the outer rows and columns, as the squares that they leave in each row.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Border {
    allowed: [u32; 31],
    /// The borders that it stands for, itself among them.
    images: u32,
}

/// One of each class of borders, under rotations and reflections.
pub fn borders(n: u32) -> Vec<Border> {
    let last = n - 1;
    let border = |number: u32| {
        // The columns of the top and the bottom queen, and the rows of the left and the right one.
        let places = [3, 2, 1, 0].map(|digit| number / n.pow(digit) % n);
        let (mut images, mut turned) = (Vec::new(), places);
        for _ in 0..4 {
            let [top, bottom, left, right] = turned;
            turned = [last - left, last - right, bottom, top];
            images.extend([turned, [left, right, top, bottom]]);
        }
        images.sort_unstable();
        images.dedup();
        let [top, bottom, left, right] = (images[0] == places).then_some(places)?;
        let queens = [(0, top), (last, bottom), (left, 0), (right, last)];
        let is_free = |row: u32, column: u32| {
            queens.iter().all(|&(at_row, at_column)| {
                let (down, across) = (row.abs_diff(at_row), column.abs_diff(at_column));
                (down, across) == (0, 0) || down != 0 && across != 0 && down != across
            })
        };
        let free_in = |row| (0..n).map(|column| u32::from(is_free(row, column)) << column).sum();
        let allowed =
            std::array::from_fn(|row| if row < n as usize { free_in(row as u32) } else { 0 });
        let stands = queens.iter().all(|&(row, column)| is_free(row, column));
        stands.then_some(Border { allowed, images: images.len() as u32 })
    };
    (0..n.pow(4)).filter_map(border).collect()
}

pub fn source() -> Source {
    let source = Source::new(include_str!("backtracking.cu"));
    source.define("THREADS", THREADS).define("SEARCHED_ROWS", SEARCHED_ROWS)
}

pub struct Backtracker<'a> {
    n: u32,
    all: &'a [Border],
    open: Kernel,
    search: Kernel,
    borders: Buffer<Border>,
    counts: Buffer<u64>,
    starts: Buffer<[u32; 4]>,
    /// How many starts are listed, and how many of them are taken.
    queue: Buffer<u32>,
}

impl<'a> Backtracker<'a> {
    pub fn new(device: &Device, n: u32, all: &'a [Border]) -> Result<Self, Error> {
        let (module, processors) = (device.load(&source())?, device.multiprocessors() as usize);
        Ok(Self {
            n,
            all,
            open: module.kernel("open_starts", THREADS, 0)?,
            search: module.kernel("search_starts", THREADS, 0)?,
            borders: device.allocate(all.len())?,
            counts: device.allocate(all.len())?,
            starts: device.allocate(2 * STARTS_PER_MULTIPROCESSOR * processors)?,
            queue: device.allocate(2)?,
        })
    }
}

impl Counter for Backtracker<'_> {
    fn least_batch(&self) -> usize {
        BORDERS_PER_MULTIPROCESSOR * self.starts.len() / (2 * STARTS_PER_MULTIPROCESSOR)
    }

    fn count(
        &mut self,
        units: &[u64],
        control: &Control,
        stats: &mut Stats,
    ) -> Result<Vec<u128>, Halt> {
        let chosen = Vec::from_iter(units.iter().map(|&unit| self.all[unit as usize]));
        self.borders.write(0, &chosen)?;
        self.counts.zero(0..chosen.len())?;
        let (n, opened_rows) = (self.n, self.n.saturating_sub(SEARCHED_ROWS).max(self.n / 4));
        let per_border = u64::from(n).pow(opened_rows.saturating_sub(1));
        let (numbers, run) = (per_border * chosen.len() as u64, self.starts.len() / 2);
        let (borders, starts) = (self.borders.address(0), self.starts.address(0));
        let (queue, counts) = (self.queue.address(0), self.counts.address(0));
        self.queue.zero(0..2)?;
        for first in (0..numbers).step_by(run) {
            control.check()?;
            let (end, mut listed) = (numbers.min(first + run as u64), [0]);
            let (range, blocks) =
                ([first, end, per_border], ((end - first) as u32).div_ceil(THREADS));
            // SAFETY: each number is of a border that was written. Under half of the list is full,
            // and a run adds half at most.
            unsafe {
                self.open.launch(blocks, &[&n, &opened_rows, &range, &borders, &starts, &queue])
            }?;
            self.queue.read(0, &mut listed)?;
            if listed[0] as usize >= run || end == numbers {
                let blocks = self.search.resident_blocks();
                // SAFETY: the starts that are listed name borders and counts that exist.
                unsafe { self.search.launch(blocks, &[&n, &borders, &starts, &queue, &counts]) }?;
                self.queue.zero(0..2)?;
                stats.nodes += u64::from(listed[0]);
            }
        }
        stats.memory_bytes = self.starts.bytes();
        let mut counts = vec![0; chosen.len()];
        self.counts.read(0, &mut counts)?;
        Ok(counts.into_iter().map(u128::from).collect())
    }
}
