//! Remembering which moves take a group farther from home.
//!
//! A long round meets each placement of a group many times. So the tables are read once for all the
//! moves of a placement, and the result is kept under a key that a move changes by one addition.

use std::array::from_fn;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use itertools::Itertools;
use multiversion::multiversion;
use unriddle_math::ranking::members;
use unriddle_runtime::platform::{prefetch, shared_quads};
use unriddle_runtime::{Control, Table};

use super::Frame;
use super::layout::slide;
use super::table::is_farther;
use super::views::Look;

pub const MOST_CELLS: usize = 25;
const MOST_TILES: usize = 6;
/// A slot has the slopes in its low bits. Its tag is the group's number and the rest of the key.
const TAG_SHIFT: u32 = 4 * MOST_TILES as u32;
const LEAST_SLOT_BITS: u32 = 26;
const KEY_BITS: u32 = 28;
/// The numbers that a tag can hold, besides that of an empty slot.
const MOST_GROUPS: usize = (1 << (32 - TAG_SHIFT - (KEY_BITS - LEAST_SLOT_BITS))) - 1;
/// Each group's keys start so much after the last one's, so that like placements do not collide.
const KEY_STAGGER: u32 = 349_963;
const _: () = assert!(MOST_GROUPS as u32 * KEY_STAGGER + Slopes::weight(6) <= 1 << KEY_BITS);
/// More slots than the least are taken only for a round with so many nodes for each.
const NODES_PER_SLOT: u64 = 16;
/// A search can do without slopes, so they leave this much to work that cannot do without memory.
const SPARE_BYTES: u64 = 64 << 20;

/// What one search remembers from round to round.
pub struct Memory {
    slots: Table,
    /// The tiles of each group that has a number in the tags.
    groups: Vec<u64>,
}

impl Memory {
    /// None if it does not fit.
    pub fn new(control: &Control) -> Option<Self> {
        Self::of_size(4 << LEAST_SLOT_BITS, control)
    }

    fn of_size(bytes: u64, control: &Control) -> Option<Self> {
        let _spare = control.reserve(SPARE_BYTES).ok()?;
        Some(Self { slots: Table::zeroed(bytes, control).ok()?, groups: Vec::new() })
    }

    pub fn bytes(&self) -> u64 {
        self.slots.bytes()
    }

    /// Starts again with more slots, if a round of so many nodes repays them and they fit.
    pub fn grow_for(&mut self, nodes: u64, control: &Control) {
        let bytes = 4 << (nodes / NODES_PER_SLOT).max(1).ilog2().min(KEY_BITS);
        if bytes > self.bytes()
            && let Some(larger) = Self::of_size(bytes, control)
        {
            *self = larger;
        }
    }

    /// For these groups of a frame. If they leave too few numbers for the others, all is forgotten.
    pub fn slopes<'a>(&'a mut self, frame: Frame, looks: &[&'a Look]) -> Slopes<'a> {
        assert!(frame.shape.cells() <= MOST_CELLS);
        assert!(looks.iter().all(|look| look.table.layout.tiles <= MOST_TILES));
        let wanted = || looks.iter().map(|look| look.tiles);
        self.groups = self.groups.iter().copied().chain(wanted()).unique().collect();
        if self.groups.len() > MOST_GROUPS {
            self.slots.as_mut_slice::<u32>().fill(0);
            self.groups = wanted().unique().collect();
        }
        let look = |&tiles: &u64| looks.iter().copied().find(|look| look.tiles == tiles);
        let source = |cell, direction| Some(Frame::step(frame.shape, cell, 3 - direction)? as u8);
        Slopes {
            looks: self.groups.iter().map(look).collect(),
            sources: from_fn(|cell| from_fn(|direction| source(cell, direction))),
            slots: shared_quads(self.slots.as_mut_slice()),
        }
    }
}

/// The *slopes* of a placement have bit `4 * tile + direction` set if the blank takes the group
/// farther by moving in that direction onto the group's tile of that number.
pub struct Slopes<'a> {
    /// By number, the groups that are in use.
    looks: Vec<Option<&'a Look>>,
    /// The cell from which the blank comes onto each cell, by direction.
    sources: [[Option<u8>; 4]; MOST_CELLS],
    slots: &'a [AtomicU32],
}

impl<'a> Slopes<'a> {
    /// What a key gains when the group's tile of this number moves to the next cell.
    pub const fn weight(tile: u32) -> u32 {
        (MOST_CELLS as u32).pow(tile)
    }

    /// A group's number, and the key of its placement, from the cell of each tile of the board.
    pub fn find(&self, look: &Look, cells: &[u32]) -> (u32, u32) {
        let is_other = |it: &&Option<&Look>| it.is_none_or(|it| it.tiles != look.tiles);
        let group = self.looks.iter().take_while(is_other).count() as u32;
        let digits = members(look.tiles).zip(0..).map(|(tile, at)| cells[tile] * Self::weight(at));
        (group, group * KEY_STAGGER + digits.sum::<u32>())
    }

    /// The contents of the keys' slots, which may be for other placements.
    #[inline(always)]
    pub fn peek(&self, keys: &[u32], found: &mut [u32]) {
        let Some(last) = self.slots.len().checked_sub(1) else { return };
        for (&key, found) in keys.iter().zip(found) {
            *found = self.slots[key as usize & last].load(Relaxed);
        }
    }

    /// Zero if the slot's contents are for this placement. With the place, a tag fixes the whole key.
    #[inline(always)]
    pub fn mismatch(contents: u32, group: u32, key: u32) -> u32 {
        contents >> TAG_SHIFT ^ Self::tag(group, key)
    }

    #[inline(always)]
    fn tag(group: u32, key: u32) -> u32 {
        (group + 1) << (KEY_BITS - LEAST_SLOT_BITS) | key >> LEAST_SLOT_BITS
    }

    /// The slopes, below their tag. Threads that race for a slot each write a whole, true entry.
    pub fn of(&self, group: u32, key: u32) -> u32 {
        let slot = &self.slots[key as usize & (self.slots.len() - 1)];
        let mut contents = slot.load(Relaxed);
        if Self::mismatch(contents, group, key) != 0 {
            let look = self.looks[group as usize].expect("its number came from `find`");
            let slopes = read_tables(look, &self.sources, key - group * KEY_STAGGER);
            contents = Self::tag(group, key) << TAG_SHIFT | slopes;
            slot.store(contents, Relaxed);
        }
        contents
    }
}

/// A move of one of the group's tiles, in the table's cells.
#[derive(Clone, Copy, Default)]
struct Edge {
    /// Its bit in the slopes.
    number: u8,
    from: u8,
    to: u8,
    order: u16,
    record: u32,
}

/// In stages, so that the reads of each are in flight together.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn read_tables(look: &Look, sources: &[[Option<u8>; 4]; MOST_CELLS], placement: u32) -> u32 {
    let (layout, bits) = (&*look.table.layout, look.table.bits.as_slice::<u16>());
    let (blocks, orders) = (layout.block_index(), layout.orders.moves());
    let cell = |tile: usize| (placement / Slopes::weight(tile as u32)) as usize % MOST_CELLS;
    let cells: [usize; MOST_TILES] = from_fn(cell);
    let tiles = members(look.tiles).zip(cells);
    let here = look.table.position(tiles.map(|(tile, cell)| (look.cells[cell], look.cells[tile])));

    let (mut edges, mut count) = ([Edge::default(); 4 * MOST_TILES + 1], 0);
    for (tile, &cell) in cells[..layout.tiles].iter().enumerate() {
        for (direction, source) in sources[cell].into_iter().enumerate() {
            let (from, to) = (look.cells[cell], look.cells[source.map_or(cell, usize::from)]);
            // A move off the board becomes one to the tile's own cell, which is not free.
            edges[count] = Edge { number: (4 * tile + direction) as u8, from, to, ..edges[count] };
            count += usize::from(here.set >> to & 1 == 0);
        }
    }
    for edge in &mut edges[..count] {
        let (set, passing) = slide(here.set, edge.from.into(), edge.to.into());
        edge.record = blocks.record(set, true) as u32;
        blocks.prefetch(edge.record as usize, edge.from.into());
        edge.order = orders.after(here.order, passing);
    }
    let word = |record, blank: u8, order: u16| {
        blocks.block(record, blank.into()) * orders.words + usize::from(order >> 4)
    };
    let (own_record, mut words) = (blocks.record(here.set, true), [[0; 2]; 4 * MOST_TILES]);
    for (edge, words) in edges[..count].iter().zip(&mut words) {
        let after = word(edge.record as usize, edge.from, edge.order);
        *words = [word(own_record, edge.to, here.order), after];
        words.iter().for_each(|&word| prefetch(bits, word));
    }
    let parity = look.table.parity(here.set);
    let slope = |(edge, [before, after]): (&Edge, [usize; 2])| {
        let low_bits = (bits[before] >> (here.order & 15) & 1) << 1 | parity;
        u32::from(is_farther(low_bits, bits[after] >> (edge.order & 15))) << edge.number
    };
    edges[..count].iter().zip(words).map(slope).sum()
}
