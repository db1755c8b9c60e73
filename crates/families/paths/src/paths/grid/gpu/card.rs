//! One device's share of a pass: its arrays and tables, and the launches on them.
#![allow(unsafe_code)]

use std::ops::Range;

use bytemuck::{Pod, Zeroable, cast_slice};
use unriddle_gpu::{Buffer, Device};
use unriddle_runtime::Error;

use super::gather::first_row;
use super::kernels::Kernels;
use super::layout::Layout;
use super::schedule::{Kind, Step};
use super::tables::Tables;
use super::trees::areas;
use crate::paths::grid::brackets::word_count;

/// `Tables` in `common.cuh`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Addresses {
    offsets: u64,
    records: u64,
    targets: u64,
    sources: u64,
    phases: u64,
    pieces: u64,
    levels: u64,
    nodes: u64,
    leaves: u64,
    moduli: u64,
    lane_stride: u64,
    opened: u64,
}

/// `Job` in `join.cu`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Job {
    top: u64,
    bottom: u64,
    sets: u64,
    sum: u64,
    scratch: u64,
    areas: [u32; 2],
    set_count: u32,
    width: u32,
    modulus: u32,
    first_level: u32,
    levels: u32,
    first_leaf: u32,
    leaves: u32,
    mirrored: u32,
}

pub struct Card<'a> {
    pub device: Device,
    layout: &'a Layout,
    tables: &'a Tables,
    kernels: Kernels,
    addresses: Addresses,
    _addressed: Vec<Buffer<u32>>,
    tiles: Buffer<u64>,
    sets: Buffer<u32>,
    scratch: Buffer<u32>,
    /// The three arrays of one modulus, then those of the next.
    pub arrays: Buffer<u32>,
    sums: Buffer<u64>,
    moduli_there: Buffer<u32>,
    /// Those of this pass. The buffers have room for them.
    moduli: Vec<u32>,
}

impl<'a> Card<'a> {
    pub fn new(
        device: &Device,
        lanes: usize,
        layout: &'a Layout,
        tables: &'a Tables,
    ) -> Result<Self, Error> {
        let Tables { offsets, gather, schedule, trees, .. } = tables;
        let kernels = Kernels::load(device, &layout.tuning)?;
        let [_, opened, _, lane_stride] = layout.array_starts();
        let moduli_there = device.allocate(lanes)?;
        let mut addressed = Vec::new();
        let mut upload = |table: &[u32]| {
            let buffer = device.upload(table)?;
            let address = buffer.address(0);
            addressed.push(buffer);
            Ok::<_, Error>(address)
        };
        let addresses = Addresses {
            offsets: upload(cast_slice(offsets.starts()))?,
            records: upload(&gather.records)?,
            targets: upload(&gather.targets)?,
            sources: upload(&gather.sources)?,
            phases: upload(&schedule.programs.phases)?,
            pieces: upload(&schedule.programs.pieces)?,
            levels: upload(&trees.levels)?,
            nodes: upload(cast_slice(&trees.nodes))?,
            leaves: upload(&trees.leaves)?,
            moduli: moduli_there.address(0),
            lane_stride,
            opened,
        };
        Ok(Self {
            device: device.clone(),
            layout,
            tables,
            kernels,
            addresses,
            _addressed: addressed,
            tiles: device.upload(&schedule.tiles)?,
            sets: device.upload(&trees.sets)?,
            scratch: device.allocate(layout.scratch_words() as usize)?,
            arrays: device.allocate(lanes * lane_stride as usize)?,
            sums: device.allocate(lanes)?,
            moduli_there,
            moduli: Vec::new(),
        })
    }

    /// Where a lane's plain array (0), opened array (1) or copy (2) starts in `arrays`.
    pub fn start(&self, lane: usize, array: usize) -> usize {
        let starts = self.layout.array_starts();
        lane * starts[3] as usize + starts[array] as usize
    }

    /// Sets up the start of a pass, with a lane for each modulus.
    pub fn begin(&mut self, moduli: Vec<u32>) -> Result<(), Error> {
        self.moduli_there.write(0, &moduli)?;
        self.arrays.zero(0..self.start(moduli.len(), 0))?;
        for (lane, modulus) in moduli.iter().enumerate() {
            // The path comes down into the first cell.
            self.arrays.write(self.start(lane, 0), &[1 % modulus])?;
        }
        self.moduli = moduli;
        Ok(())
    }

    pub fn advance(&self, step: &Step) -> Result<(), Error> {
        let (tables, arrays) = (&self.addresses, &self.arrays.address(0));
        let lanes = self.moduli.len() as u32;
        for launch in &step.launches {
            let tiles = &self.tiles.address(launch.tiles.start);
            let jobs = launch.tiles.len() as u32 * lanes;
            match launch.kind {
                // SAFETY: the tiles and their programs are made for this layout's arrays, and for
                // the shared memory of this size of block.
                Kind::Tiles { size } => unsafe {
                    self.kernels.tiles[size].launch(jobs, &[tables, arrays, tiles, &lanes])?;
                },
                Kind::Cells { outside } => {
                    let (words, row) = (word_count(outside | 1) as u32, first_row(outside, 0));
                    let segments = words.div_ceil(self.kernels.segment_words);
                    // SAFETY: likewise, and each of these tiles has that many plugs outside.
                    unsafe {
                        self.kernels.cells.launch(
                            jobs * segments,
                            &[tables, arrays, tiles, &lanes, &segments, &words, &row],
                        )?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Copies each plain array, if the layout keeps a copy.
    pub fn keep_bottom(&self) -> Result<(), Error> {
        let ([.., copy, end], kernel) = (self.layout.array_starts(), &self.kernels.copy);
        let items = (end - copy) / 4;
        for lane in (0..self.moduli.len()).filter(|_| items > 0) {
            let [from, to] = [0, 2].map(|array| self.arrays.address(self.start(lane, array)));
            // SAFETY: both arrays are aligned, and have that many items of four counts.
            unsafe { kernel.launch(kernel.resident_blocks(), &[&from, &to, &items]) }?;
        }
        Ok(())
    }

    /// Starts these units of the join.
    pub fn join(&self, units: &Range<u64>) -> Result<(), Error> {
        let Layout { board, tuning, .. } = self.layout;
        let mirrored = board.rows % 2 == 0;
        self.sums.zero(0..self.sums.len())?;
        for tree in &self.tables.trees.trees {
            let (sets, areas) = (self.tables.trees.sets_in(tree, units), areas(tree.plugs));
            let words = areas[0] + areas[1];
            let (kernel, scratch, room) = match tuning.size_for(words) {
                Some(size) => (&self.kernels.joins[size], 0, usize::MAX),
                None => {
                    let room = self.scratch.len() / words as usize;
                    (&self.kernels.join_in_scratch, self.scratch.address(0), room)
                }
            };
            let blocks = sets.len().min(room).min(kernel.resident_blocks() as usize) as u32;
            for (lane, &modulus) in self.moduli.iter().enumerate() {
                let job = Job {
                    top: self.arrays.address(self.start(lane, 0)),
                    bottom: self.arrays.address(self.start(lane, if mirrored { 0 } else { 2 })),
                    sets: self.sets.address(sets.start),
                    sum: self.sums.address(lane),
                    scratch,
                    areas: areas.map(|words| words as u32),
                    set_count: sets.len() as u32,
                    width: board.width as u32,
                    modulus,
                    first_level: tree.first_level,
                    levels: tree.plugs as u32 / 2,
                    first_leaf: tree.first_leaf,
                    leaves: word_count(tree.plugs) as u32,
                    mirrored: mirrored.into(),
                };
                // SAFETY: the sets have the tree's number of plugs, and each block has room for
                // the tree's areas.
                unsafe { kernel.launch(blocks, &[&self.addresses, &job]) }?;
            }
        }
        Ok(())
    }

    /// Waits for the join's units, and gives their sum in a lane, not yet reduced.
    pub fn joined(&self, lane: usize) -> Result<u64, Error> {
        let mut sum = [0];
        self.sums.read(lane, &mut sum).map(|()| sum[0])
    }
}

/// Where the stage's unit of this number is.
pub fn card_and_lane<'a, 'b>(cards: &'a [Card<'b>], unit: usize) -> (&'a Card<'b>, usize) {
    (&cards[unit % cards.len()], unit / cards.len())
}
