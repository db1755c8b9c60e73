//! The sizes of table that a frame can have, and a loaded set of one size.

use std::sync::Arc;

use itertools::Itertools;
use unriddle_engines::tables;
use unriddle_math::ranking::{binomial, members};
use unriddle_runtime::{Control, Limit, TableCache};

use super::build::{self, Edges};
use super::layout::Layout;
use super::orders::{MOST_TILES, Orders};
use super::partition::{partition, second_opinion};
use super::table::PatternTable;
use super::views::{Look, Patterns};
use super::{Frame, automaton, catalogue};
use crate::slide::Shape;

/// Part of every cached table's name. Raise it when the contents or the layout change.
const VERSION: u32 = 2;
const MOST_SETS: u64 = 4_000_000;
/// This leaves out 7-7-7-3 on 5x5, where the splits that were tried search more than 6-6-6-6.
const MOST_WORDS: u64 = 100_000_000;
/// The spreads of the catalogues, and their gains over the tier before. They have 48 splits from 30
/// tables, and 522 from 134.
const CATALOGUES: [(usize, f64); 2] = [(29, 6.0), (31, 1.3)];
/// About how many times fewer nodes a search takes with the next tier.
const GAIN_PER_LEVEL: f64 = 3.0;
const SECONDS_PER_NODE: f64 = 3.3e-8;

pub type Library = tables::Library<Frame, Tier>;

/// The tables for groups of up to `size` tiles, as a plan.
#[derive(Clone, Debug)]
pub struct Tier {
    frame: Frame,
    size: usize,
    gain: f64,
    /// Two or four splits, which serve any search.
    views: Vec<Vec<u64>>,
    catalogue: Vec<Vec<u64>>,
    /// The groups that have tables. Any other is the mirror image of one of them.
    groups: Vec<u64>,
}

impl Tier {
    /// Every tier of the frame, smallest first.
    pub fn all(frame: Frame) -> Vec<Self> {
        let cells = frame.shape.cells();
        // The smallest size keeps the number of groups within what the kernel's nodes hold.
        let smallest = if cells > 32 { 3 } else { 4.min(cells - 1) };
        let affordable = |&size: &usize| {
            let sets = binomial(cells, size);
            sets <= MOST_SETS && sets * Orders::words(size) as u64 <= MOST_WORDS
        };
        let sizes = (smallest..=MOST_TILES.min(cells - 1)).take_while(affordable);
        let mut tiers = Vec::new();
        for size in sizes {
            let (first, mirror) = (partition(frame, size, false), frame.mirror());
            let second = mirror.is_none().then(|| partition(frame, size, true));
            let usual = [first.clone()].into_iter().chain(second).collect();
            // Where groups cannot grow, another partition is the way to spend more memory.
            let doubled = second_opinion(frame, size).map(|second| vec![first, second]);
            for partitions in [usual].into_iter().chain(doubled) {
                tiers.push(Self::new(frame, size, tiers.len(), partitions));
            }
        }
        if frame == (Frame { shape: Shape { rows: 5, cols: 5 }, blank: 0 }) {
            let groups = catalogue::Groups::new(frame, 6, CATALOGUES[1].0);
            for (spread, gain) in CATALOGUES {
                tiers.extend(tiers.last().map(|it| it.with_catalogue(groups.splits(spread), gain)));
            }
        }
        tiers
    }

    /// The next tier, which adds these splits into four groups.
    #[must_use]
    pub fn with_catalogue(&self, catalogue: Vec<Vec<u64>>, gain: f64) -> Self {
        let (mut groups, mirror) = (self.groups.clone(), self.frame.mirror());
        for group in catalogue.concat() {
            let twin = mirror.as_ref().map_or(group, |cells| image(group, cells));
            if !groups.contains(&group) && !groups.contains(&twin) {
                groups.push(group.min(twin));
            }
        }
        Self { gain: self.gain * gain, catalogue, groups, ..self.clone() }
    }

    /// The views are these splits and their mirror images.
    pub fn new(frame: Frame, size: usize, level: usize, splits: Vec<Vec<u64>>) -> Self {
        let mirror = frame.mirror();
        let images = mirror.iter().flat_map(|cells| {
            splits.iter().map(|split| split.iter().map(|&group| image(group, cells)).collect())
        });
        let views = splits.iter().cloned().chain(images).collect();
        let mut groups: Vec<u64> = splits.concat().into_iter().unique().collect();
        groups.sort_by_key(|&group| std::cmp::Reverse((group.count_ones(), group)));
        let gain = GAIN_PER_LEVEL.powi(level as i32);
        Self { frame, size, gain, views, catalogue: Vec::new(), groups }
    }

    fn look(&self, tiles: u64, tables: &[Arc<PatternTable>]) -> Look {
        let identity = Vec::from_iter(0..self.frame.shape.cells() as u8);
        let through = |cells: Vec<u8>| {
            let table = tables.iter().find(|table| table.group == image(tiles, &cells))?.clone();
            let cells = std::array::from_fn(|cell| cells.get(cell).copied().unwrap_or_default());
            Some(Look { tiles, table, cells })
        };
        let look = through(identity).or_else(|| through(self.frame.mirror()?));
        look.expect("each group or its image has a table")
    }

    /// The groups by size, since those of one size share a layout.
    fn sizes(&self) -> impl Iterator<Item = (usize, &[u64])> {
        let runs = self.groups.chunk_by(|a, b| a.count_ones() == b.count_ones());
        runs.map(|groups| (groups[0].count_ones() as usize, groups))
    }

    fn table_name(&self, group: u64) -> String {
        let cells: Vec<_> = members(group).map(|cell| cell.to_string()).collect();
        let Frame { shape, blank } = self.frame;
        format!("slide-v{VERSION}-{shape}-blank{blank}-tiles{}", cells.join("_"))
    }

    fn automaton_name(&self) -> String {
        format!("slide-v{VERSION}-{}-twins{}", self.frame.shape, self.automaton_depth())
    }

    /// Deep enough to take about as long to build as one of the tables.
    fn automaton_depth(&self) -> usize {
        let narrow = self.frame.shape.cols == 2;
        match self.words(self.size) {
            _ if self.groups.len() == 1 => 2,
            ..200_000 => 6,
            200_000..2_000_000 => 10,
            _ if narrow => 20,
            _ if self.frame.shape.cells() > 32 => 10,
            2_000_000..6_000_000 => 12,
            _ => 14,
        }
    }

    /// The words of one table, were there one region to a set.
    fn words(&self, tiles: usize) -> u64 {
        binomial(self.frame.shape.cells(), tiles) * Orders::words(tiles) as u64
    }

    /// The memory for the tables, and that needed besides while missing ones are built, from the
    /// number of blocks for a group size.
    fn memory_given(&self, blocks: impl Fn(usize) -> u64) -> (u64, u64) {
        let (mut tables, mut scratch) = (0, 0);
        for (tiles, groups) in self.sizes() {
            let (sets, blocks) = (binomial(self.frame.shape.cells(), tiles), blocks(tiles));
            let bytes = blocks * Orders::words(tiles) as u64 * 2;
            tables += Layout::bytes(self.frame.shape, tiles) + bytes * groups.len() as u64;
            scratch = scratch.max(bytes + blocks + Edges::bytes(sets, blocks, tiles));
        }
        (tables + self.most_automaton_bytes(), scratch)
    }

    fn most_automaton_bytes(&self) -> u64 {
        let per_cell = match self.automaton_depth() {
            ..=6 => 1 << 10,
            7..=10 => 1 << 14,
            11..=12 => 1 << 16,
            _ => 1 << 18,
        };
        per_cell * self.frame.shape.cells() as u64
    }
}

impl tables::Tier for Tier {
    type Tables = Patterns;

    fn seconds_per_node(&self) -> f64 {
        SECONDS_PER_NODE
    }

    fn bytes(&self) -> u64 {
        self.memory_given(|tiles| binomial(self.frame.shape.cells(), tiles)).0
    }

    fn memory(&self) -> (u64, u64) {
        let blocks = |tiles| Layout::count_blocks(self.frame.shape, tiles).iter().sum::<usize>();
        self.memory_given(|tiles| blocks(tiles) as u64)
    }

    fn gain(&self) -> f64 {
        self.gain
    }

    fn files(&self) -> Vec<(String, f64)> {
        let file = |&group: &u64| {
            let tiles = group.count_ones() as usize;
            let nodes = 3 * self.words(tiles) + 30 * binomial(self.frame.shape.cells(), tiles);
            (self.table_name(group), nodes as f64 * SECONDS_PER_NODE)
        };
        self.groups.iter().map(file).chain([(self.automaton_name(), 0.0)]).collect()
    }

    fn load(&self, cache: &TableCache, control: &Control) -> Result<(Patterns, u64), Limit> {
        let Frame { shape, blank } = self.frame;
        let automaton = cache.load_or_build(&self.automaton_name(), control, || {
            automaton::build(shape, self.automaton_depth(), control)
        })?;
        assert!(!unriddle_runtime::CHECKS || automaton.bytes() <= self.most_automaton_bytes());
        let (mut tables, mut bytes) = (Vec::new(), automaton.bytes());
        for (tiles, groups) in self.sizes() {
            let layout = Arc::new(Layout::new(shape, tiles, control)?);
            bytes += Layout::bytes(shape, tiles);
            let mut edges = None;
            for &group in groups {
                let bits = cache.load_or_build(&self.table_name(group), control, || {
                    let known = edges.take().map_or_else(|| Edges::new(&layout, control), Ok)?;
                    build::build(&layout, edges.insert(known), group, blank, control)
                })?;
                bytes += bits.bytes();
                tables.push(Arc::new(PatternTable { layout: Arc::clone(&layout), group, bits }));
            }
        }
        let groups =
            self.views.iter().chain(&self.catalogue).flatten().copied().unique().collect_vec();
        let place = |group: &u64| groups.iter().take_while(|&it| it != group).count() as u16;
        let views = self.views.iter().map(|split| split.iter().map(place).collect()).collect();
        let entry = |split: &Vec<u64>| std::array::from_fn(|group| place(&split[group]));
        let catalogue = self.catalogue.iter().map(entry).collect();
        let looks = groups.iter().map(|&group| self.look(group, &tables)).collect();
        Ok((Patterns { frame: self.frame, looks, views, catalogue, automaton }, bytes))
    }
}

fn image(group: u64, cells: &[u8]) -> u64 {
    members(group).map(|cell| 1 << cells[cell]).sum()
}
