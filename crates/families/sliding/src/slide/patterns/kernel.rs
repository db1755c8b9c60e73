//! Expanding nodes in batches.
//!
//! Each stage runs over the whole batch before the next begins. So many table lookups are in flight
//! at once, and children are kept or dropped by arithmetic, not by branches that cannot be foreseen.

use multiversion::multiversion;
use unriddle_engines::deepen::{Stack, Step, Tree};
use unriddle_math::ranking::members;
use unriddle_runtime::Halt;
use unriddle_runtime::platform::prefetch;

use super::MOST_CELLS;
use super::automaton::{Moves, start_state, unpack};
use super::horizon::Horizon;
use super::layout::{Blocks, slide};
use super::orders::OrderMoves;
use super::table::{PatternTable, Position, is_farther};
use super::views::{Look, Patterns};

const MOST_BATCH: usize = 128;

/// A set of cells, in the narrowest word that holds it.
pub trait Set: Copy + Default + Send + Sync + Into<u64> + 'static {
    const NARROW: bool = size_of::<Self>() == 4;
    fn from_bits(bits: u64) -> Self;
}

impl Set for u32 {
    #[inline(always)]
    fn from_bits(bits: u64) -> Self {
        bits as u32
    }
}

impl Set for u64 {
    #[inline(always)]
    fn from_bits(bits: u64) -> Self {
        bits
    }
}

/// One group in one view.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub struct Part<S> {
    pub set: S,
    pub order: u16,
    pub distance: u16,
}

impl<S: Set> Part<S> {
    pub fn of(look: &Look, patterns: &Patterns, tiles: &[u8]) -> Self {
        let (position, distance) = look.at(patterns.frame, tiles);
        Self { set: S::from_bits(position.set), order: position.order, distance }
    }

    /// When one of its tiles has moved.
    pub fn after(self, look: &Look, from: u8, to: u8) -> Self {
        let [from, to] = [from, to].map(|cell| look.cells[usize::from(cell)].into());
        let (set, passing) = slide(self.set.into(), from, to);
        let order = look.table.layout.orders.moves().after(self.order, passing);
        let farther = is_farther(self.distance, look.table.bit(Position { set, order }, from));
        Self { set: S::from_bits(set), order, distance: self.distance + 2 * u16::from(farther) - 1 }
    }
}

#[derive(Clone, Copy)]
pub struct Node<S, const CELLS: usize, const GROUPS: usize, const VIEWS: usize> {
    parts: [[Part<S>; GROUPS]; VIEWS],
    /// The blank's own cell holds a stale tile.
    tiles: [u8; CELLS],
    /// That of the automaton.
    state: u32,
    /// Each view's sum of distances.
    bounds: [u16; VIEWS],
    depth: u16,
    blank: u8,
}

impl<S: Set, const CELLS: usize, const GROUPS: usize, const VIEWS: usize>
    Node<S, CELLS, GROUPS, VIEWS>
{
    /// The node for a solvable board of the frame.
    pub fn root(patterns: &Patterns, tiles: &[u8]) -> Self {
        let part = |&look: &u16| Part::of(&patterns.looks[usize::from(look)], patterns, tiles);
        let parts = patterns
            .usual_views()
            .map(|view| std::array::from_fn(|group| view.get(group).map_or(Part::default(), part)));
        let bounds = parts.map(|parts: [_; GROUPS]| parts.iter().map(|part| part.distance).sum());
        let blank = patterns.frame.blank_in(tiles);
        let tiles = std::array::from_fn(|cell| tiles.get(cell).copied().unwrap_or_default());
        Self { parts, tiles, state: start_state(blank), bounds, depth: 0, blank: blank as u8 }
    }

    #[inline(always)]
    pub fn bound(&self) -> u16 {
        self.bounds.into_iter().fold(0, u16::max)
    }

    /// Lower is nearer the goal, by a guess that heeds every view.
    pub fn promise(&self) -> u32 {
        self.bounds.into_iter().map(u32::from).sum::<u32>() + u32::from(self.bound())
    }
}

/// What one view needs to know of the tile that moves, with no pointer left to follow.
#[derive(Clone, Copy)]
#[repr(align(128))]
struct Lookup<'a> {
    blocks: Blocks<'a>,
    orders: OrderMoves<'a>,
    bits: &'a [u16],
    cells: &'a [u8; MOST_CELLS],
}

impl<'a> Lookup<'a> {
    fn of(look: &'a Look) -> Self {
        let PatternTable { layout, bits, .. } = &*look.table;
        let (blocks, orders) = (layout.block_index(), layout.orders.moves());
        Self { blocks, orders, bits: bits.as_slice(), cells: &look.cells }
    }
}

/// A move to try, in one word:
///
/// ```text
/// bits 0-31   the automaton's entry
/// bits 32-39  the parent in the batch
/// bits 40-55  by view, four bits: its bound may rise (2), must fall (1), or is too high anyway (0)
/// bits 56-63  the view to try next, modulo the number of views
/// ```
#[derive(Clone, Copy, Default)]
struct Candidate(u64);

impl Candidate {
    #[inline(always)]
    fn entry(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    fn parent(self) -> usize {
        usize::from((self.0 >> 32) as u8)
    }

    #[inline(always)]
    fn view(self, views: usize) -> usize {
        (self.0 >> 56) as usize % views
    }

    #[inline(always)]
    fn room(self, view: usize) -> u8 {
        (self.0 >> (40 + 4 * view)) as u8 & 3
    }
}

/// Each parent has four moves at most. Indices are taken modulo this, which spares bounds checks.
const SLOTS: usize = 4 * MOST_BATCH;

#[derive(Clone, Copy, Default)]
struct Pending {
    record: u32,
    word: u16,
    blank: u8,
    lookup: u8,
}

struct Scratch<'a, S, const VIEWS: usize> {
    candidates: [Candidate; SLOTS],
    /// By slot and view, the moved group in the child.
    parts: [[Part<S>; VIEWS]; SLOTS],
    /// The slots that are still in the running, and the record and the word that each waits for.
    alive: [u16; SLOTS],
    pending: [Pending; SLOTS],
    words: [&'a u16; SLOTS],
}

/// A step is the cell that the blank moves to.
pub struct Kernel<'a, S, const CELLS: usize, const GROUPS: usize, const VIEWS: usize> {
    pub horizon: Horizon<'a>,
    automaton: &'a [Moves],
    /// By view and tile.
    lookups: Box<[[Lookup<'a>; CELLS]; VIEWS]>,
    groups: [[u8; CELLS]; VIEWS],
    scratch: Box<Scratch<'a, S, VIEWS>>,
}

impl<'a, S: Set, const CELLS: usize, const GROUPS: usize, const VIEWS: usize>
    Kernel<'a, S, CELLS, GROUPS, VIEWS>
{
    pub fn new(patterns: &'a Patterns, automaton: &'a [Moves], horizon: Horizon<'a>) -> Self {
        let scratch = Box::new(Scratch {
            candidates: [Candidate::default(); SLOTS],
            parts: [[Part::default(); VIEWS]; SLOTS],
            alive: [0; SLOTS],
            pending: [Pending::default(); SLOTS],
            words: [&0; SLOTS],
        });
        let mut lookups = Box::new([[Lookup::of(&patterns.looks[0]); CELLS]; VIEWS]);
        let mut groups = [[0; CELLS]; VIEWS];
        for (view, looks) in patterns.usual_views::<VIEWS>().into_iter().enumerate() {
            for (group, &look) in (0..).zip(looks) {
                let look = &patterns.looks[usize::from(look)];
                for tile in members(look.tiles) {
                    (lookups[view][tile], groups[view][tile]) = (Lookup::of(look), group);
                }
            }
        }
        Self { horizon, automaton, lookups, groups, scratch }
    }

    #[inline(always)]
    fn generate(&mut self, parents: &[Node<S, CELLS, GROUPS, VIEWS>]) -> usize {
        let (length_at, mut count) = (self.horizon.lengths(), 0);
        for (index, parent) in (0u64..).zip(parents) {
            let depth = parent.depth + 1;
            let length = length_at(depth);
            let (mut shared, mut highest) = (index << 32, 0);
            for (view, bound) in (0..).zip(parent.bounds) {
                let room =
                    u64::from(depth + bound <= length + 1) + u64::from(depth + bound < length);
                shared |= room << (40 + 4 * view);
                highest = highest.max(u64::from(bound) << 8 | view);
            }
            self.horizon.count(parent.depth, parent.depth + (highest >> 8) as u16);
            // The view with the highest bound is the likeliest to drop the child, so it goes first.
            shared |= highest << 56;
            for entry in self.automaton[parent.state as usize] {
                self.scratch.candidates[count % SLOTS] = Candidate(shared | u64::from(entry));
                count += usize::from(entry != 0);
            }
        }
        self.scratch.alive[..count].iter_mut().zip(0..).for_each(|(slot, number)| *slot = number);
        count
    }

    /// Looks the first `count` live candidates up in their next view, and keeps those that pass.
    #[inline(always)]
    fn sift(&mut self, parents: &[Node<S, CELLS, GROUPS, VIEWS>], count: usize) -> usize {
        let Scratch { candidates, parts, alive, pending, words } = &mut *self.scratch;
        for (&slot, pending) in alive[..count].iter().zip(pending.iter_mut()) {
            let candidate = candidates[usize::from(slot) % SLOTS];
            let (parent, view) = (&parents[candidate.parent()], candidate.view(VIEWS));
            let cell = candidate.entry() as usize % CELLS;
            let tile = usize::from(parent.tiles[cell]) % CELLS;
            let lookup = &self.lookups[view][tile];
            let from = usize::from(lookup.cells[cell]);
            let to = usize::from(lookup.cells[usize::from(parent.blank) % CELLS]);
            let part = parent.parts[view][usize::from(self.groups[view][tile]) % GROUPS];
            let (set, passing) = slide(part.set.into(), from, to);
            let order = lookup.orders.after(part.order, passing);
            parts[usize::from(slot) % SLOTS][view] = Part { set: S::from_bits(set), order, ..part };
            let record = lookup.blocks.record(set, S::NARROW);
            lookup.blocks.prefetch(record, from);
            *pending = Pending {
                record: record as u32,
                word: order >> 4,
                blank: from as u8,
                lookup: (view * CELLS + tile) as u8,
            };
        }
        for (pending, word) in pending[..count].iter().zip(words.iter_mut()) {
            let lookup =
                &self.lookups.as_flattened()[usize::from(pending.lookup) % (VIEWS * CELLS)];
            let block = lookup.blocks.block(pending.record as usize, pending.blank.into());
            *word = &lookup.bits[block * lookup.orders.words + usize::from(pending.word)];
            prefetch(std::slice::from_ref(*word), 0);
        }
        let mut kept = 0;
        for index in 0..count {
            let slot = alive[index % SLOTS];
            let candidate = candidates[usize::from(slot) % SLOTS];
            let part = &mut parts[usize::from(slot) % SLOTS][candidate.view(VIEWS)];
            let farther = is_farther(part.distance, *words[index % SLOTS] >> (part.order & 15));
            part.distance = part.distance + 2 * u16::from(farther) - 1;
            candidates[usize::from(slot) % SLOTS].0 = candidate.0 + (1 << 56);
            alive[kept % SLOTS] = slot;
            kept += usize::from(u8::from(farther) < candidate.room(candidate.view(VIEWS)));
        }
        kept
    }

    #[inline(always)]
    fn finish(
        &self,
        parents: &[Node<S, CELLS, GROUPS, VIEWS>],
        count: usize,
        children: &mut Stack<Node<S, CELLS, GROUPS, VIEWS>>,
    ) {
        let Scratch { candidates, parts, alive, .. } = &*self.scratch;
        let slots = alive[..count].iter().map(|&slot| usize::from(slot) % SLOTS);
        let step = |candidate: Candidate| (candidate.parent(), unpack(candidate.entry()).2.into());
        let children =
            children.push_copies(parents, slots.clone().map(|slot| step(candidates[slot])));
        for (child, slot) in children.iter_mut().zip(slots) {
            let (state, _, cell) = unpack(candidates[slot].entry());
            let tile = child.tiles[usize::from(cell) % CELLS];
            for (view, new) in parts[slot].into_iter().enumerate() {
                let group = usize::from(self.groups[view][usize::from(tile) % CELLS]);
                let old = std::mem::replace(&mut child.parts[view][group % GROUPS], new);
                child.bounds[view] = child.bounds[view] + new.distance - old.distance;
            }
            child.tiles[usize::from(child.blank) % CELLS] = tile;
            (child.state, child.blank) = (state, cell);
            child.depth += 1;
            prefetch(self.automaton, state as usize);
        }
    }
}

impl<S: Set, const CELLS: usize, const GROUPS: usize, const VIEWS: usize> Tree
    for Kernel<'_, S, CELLS, GROUPS, VIEWS>
{
    type Node = Node<S, CELLS, GROUPS, VIEWS>;

    const WIDTH: usize = MOST_BATCH;
    const SUBTREE_NODES: u64 = 50_000;

    fn expand(
        &mut self,
        parents: &mut Vec<Self::Node>,
        children: &mut Stack<Self::Node>,
    ) -> Result<u64, Halt> {
        Ok(expand(self, parents, children))
    }

    #[inline]
    fn is_leaf(&self, node: &Self::Node) -> bool {
        node.bound() == 0
    }

    fn accepts(&mut self, _: &Self::Node, path: &[Step]) -> Result<bool, Halt> {
        Ok(self.horizon.accepts(path))
    }

    fn next_length(&self) -> Option<u64> {
        Some(self.horizon.next_length())
    }

    fn rank(root: &Self::Node) -> u64 {
        root.bound().into()
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn expand<S: Set, const CELLS: usize, const GROUPS: usize, const VIEWS: usize>(
    kernel: &mut Kernel<'_, S, CELLS, GROUPS, VIEWS>,
    parents: &[Node<S, CELLS, GROUPS, VIEWS>],
    children: &mut Stack<Node<S, CELLS, GROUPS, VIEWS>>,
) -> u64 {
    let generated = kernel.generate(parents);
    let mut passed = generated;
    for _ in 0..VIEWS {
        passed = kernel.sift(parents, passed);
    }
    kernel.finish(parents, passed, children);
    generated as u64
}
