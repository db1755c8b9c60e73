//! The kernel of long rounds: eight views side by side, in the lanes of a vector.
//!
//! A node carries the [slopes](super::slopes) of its groups, so a move is judged with no lookup.

use std::array::from_fn;

use multiversion::multiversion;
use unriddle_engines::deepen::{Stack, Step, Tree};
use unriddle_math::ranking::members;
use unriddle_runtime::Halt;
use unriddle_runtime::platform::prefetch;

use super::automaton::{Moves, start_state, unpack};
use super::horizon::Horizon;
use super::slopes::{MOST_CELLS, Memory, Slopes};
use super::views::{Patterns, SPLIT_GROUPS, Split};

pub const VIEWS: usize = 8;
const MOST_BATCH: usize = 32;
/// Each parent has four moves at most. Indices are taken modulo this, which spares bounds checks.
const SLOTS: usize = 4 * MOST_BATCH;

/// One number for each view.
type Lanes = [u32; VIEWS];
/// One number for each group of each view.
type ByGroup = [Lanes; SPLIT_GROUPS];

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Node {
    keys: ByGroup,
    slopes: ByGroup,
    /// The moves so far, plus each view's bound.
    totals: Lanes,
    /// The blank's own cell holds a stale tile.
    tiles: [u8; MOST_CELLS],
    blank: u8,
    depth: u16,
    /// That of the automaton.
    state: u32,
}

impl Node {
    #[inline(always)]
    fn tile(&self, cell: u8) -> u8 {
        self.tiles[usize::from(cell).min(MOST_CELLS - 1)]
    }
}

/// Where each view has one tile.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Tile {
    /// All ones for the group that it is in.
    is_in: ByGroup,
    /// That group's number among the slopes.
    group: Lanes,
    /// The first of its bits in the slopes, and its weight in the key.
    first_slope: Lanes,
    weight: Lanes,
}

impl Tile {
    #[inline(always)]
    fn pick(&self, all: &ByGroup) -> Lanes {
        let mut picked = [0; VIEWS];
        for (lanes, is_in) in all.iter().zip(&self.is_in) {
            (0..VIEWS).for_each(|view| picked[view] |= lanes[view] & is_in[view]);
        }
        picked
    }

    #[inline(always)]
    fn put(&self, mut all: ByGroup, new: Lanes) -> ByGroup {
        for (lanes, is_in) in all.iter_mut().zip(&self.is_in) {
            *lanes = from_fn(|view| lanes[view] & !is_in[view] | new[view] & is_in[view]);
        }
        all
    }
}

/// The views of one round, which its threads share.
pub struct Panel<'a> {
    pub root: Node,
    slopes: Slopes<'a>,
    tiles: [Tile; MOST_CELLS.next_power_of_two()],
}

impl<'a> Panel<'a> {
    /// For a solvable board of the frame.
    pub fn new(
        patterns: &'a Patterns,
        views: [Split; VIEWS],
        board: &[u8],
        memory: &'a mut Memory,
    ) -> Self {
        let views = views.map(|split| split.map(|look| &patterns.looks[usize::from(look)]));
        let (slopes, mut cells) =
            (memory.slopes(patterns.frame, views.as_flattened()), [0; MOST_CELLS]);
        let (mut root, mut tiles) = (Node::default(), [Tile::default(); _]);
        (0..).zip(board).for_each(|(cell, &tile)| cells[usize::from(tile)] = cell);
        root.tiles[..board.len()].copy_from_slice(board);
        root.blank = cells[patterns.frame.blank] as u8;
        root.state = start_state(root.blank.into());
        for (view, split) in views.into_iter().enumerate() {
            for (at, look) in split.into_iter().enumerate() {
                let (group, key) = slopes.find(look, &cells);
                (root.keys[at][view], root.slopes[at][view]) = (key, slopes.of(group, key));
                root.totals[view] += u32::from(look.at(patterns.frame, board).1);
                for (tile, number) in members(look.tiles).zip(0..) {
                    let tile: &mut Tile = &mut tiles[tile];
                    (tile.is_in[at][view], tile.group[view]) = (u32::MAX, group);
                    tile.first_slope[view] = 1 << (4 * number);
                    tile.weight[view] = Slopes::weight(number);
                }
            }
        }
        Self { root, slopes, tiles }
    }

    #[inline(always)]
    fn tile(&self, tile: u8) -> &Tile {
        &self.tiles[usize::from(tile) % self.tiles.len()]
    }

    /// Mends what was found in the slots of the keys, if any of it is for other placements.
    #[inline(always)]
    fn mend(&self, tile: &Tile, keys: &Lanes, found: &mut Lanes) {
        let mismatch = |view: usize| Slopes::mismatch(found[view], tile.group[view], keys[view]);
        if (0..VIEWS).fold(0, |any, view| any | mismatch(view)) != 0 {
            self.read(tile, keys, found);
        }
    }

    #[cold]
    #[inline(never)]
    fn read(&self, tile: &Tile, keys: &Lanes, slopes: &mut Lanes) {
        *slopes = from_fn(|view| self.slopes.of(tile.group[view], keys[view]));
    }
}

/// A move to try.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Candidate {
    /// The automaton's.
    entry: u32,
    parent: u8,
    tile: u8,
    /// The most that the child's totals may be.
    length: u16,
}

#[repr(align(32))]
struct Scratch {
    totals: [Lanes; SLOTS],
    keys: [Lanes; SLOTS],
    slopes: [Lanes; SLOTS],
    candidates: [Candidate; SLOTS],
    passes: [bool; SLOTS],
    /// The candidates that pass.
    alive: [u8; SLOTS],
}

/// A step is the cell that the blank moves to.
pub struct LaneKernel<'a> {
    pub horizon: Horizon<'a>,
    panel: &'a Panel<'a>,
    automaton: &'a [Moves],
    scratch: Box<Scratch>,
}

impl<'a> LaneKernel<'a> {
    pub fn new(panel: &'a Panel<'a>, automaton: &'a [Moves], horizon: Horizon<'a>) -> Self {
        let scratch = Box::new(Scratch {
            totals: [[0; VIEWS]; SLOTS],
            keys: [[0; VIEWS]; SLOTS],
            slopes: [[0; VIEWS]; SLOTS],
            candidates: [Candidate::default(); SLOTS],
            passes: [false; SLOTS],
            alive: [0; SLOTS],
        });
        Self { horizon, panel, automaton, scratch }
    }
}

impl Tree for LaneKernel<'_> {
    type Node = Node;

    const WIDTH: usize = MOST_BATCH;
    const SUBTREE_NODES: u64 = 50_000;

    fn expand(&mut self, parents: &mut Vec<Node>, children: &mut Stack<Node>) -> Result<u64, Halt> {
        Ok(expand(self, parents, children))
    }

    #[inline]
    fn is_leaf(&self, node: &Node) -> bool {
        node.totals[0] == u32::from(node.depth)
    }

    fn accepts(&mut self, _: &Node, path: &[Step]) -> Result<bool, Halt> {
        Ok(self.horizon.accepts(path))
    }

    fn next_length(&self) -> Option<u64> {
        Some(self.horizon.next_length())
    }

    fn rank(root: &Node) -> u64 {
        u64::from(root.totals.iter().sum::<u32>()) - VIEWS as u64 * u64::from(root.depth)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn expand(kernel: &mut LaneKernel<'_>, parents: &[Node], children: &mut Stack<Node>) -> u64 {
    let LaneKernel { horizon, panel, automaton, scratch } = kernel;
    let (panel, Scratch { totals, keys, slopes, candidates, passes, alive }) =
        (*panel, &mut **scratch);
    let (length_at, mut tried) = (horizon.lengths(), 0);
    for (index, parent) in (0..).zip(parents) {
        horizon.count(parent.depth, parent.totals.into_iter().fold(0, u32::max) as u16);
        let length = length_at(parent.depth + 1);
        for entry in automaton[parent.state as usize] {
            let tile = parent.tile(unpack(entry).2);
            candidates[tried % SLOTS] = Candidate { entry, parent: index, tile, length };
            tried += usize::from(entry != 0);
        }
    }

    for ((candidate, totals), passes) in
        candidates[..tried].iter().zip(&mut *totals).zip(&mut *passes)
    {
        let (parent, tile) = (&parents[usize::from(candidate.parent)], panel.tile(candidate.tile));
        let (slopes, direction) = (tile.pick(&parent.slopes), unpack(candidate.entry).1);
        let rises = |view: usize| slopes[view] >> direction & tile.first_slope[view] != 0;
        *totals = from_fn(|view| parent.totals[view] + 2 * u32::from(rises(view)));
        let spare = |total: &u32| u32::from(candidate.length).wrapping_sub(*total);
        *passes = totals.iter().fold(0, |any, total| any | spare(total)) >> 31 == 0;
    }
    let mut kept = 0;
    for (slot, &passes) in (0..).zip(&passes[..tried]) {
        alive[kept % SLOTS] = slot;
        kept += usize::from(passes);
    }

    let slots = alive[..kept].iter().map(|&slot| usize::from(slot) % SLOTS);
    for (slot, keys) in slots.clone().zip(&mut *keys) {
        let Candidate { entry, parent, tile, .. } = candidates[slot];
        let (parent, tile) = (&parents[usize::from(parent)], panel.tile(tile));
        let (state, _, cell) = unpack(entry);
        let (old, stride) =
            (tile.pick(&parent.keys), u32::from(parent.blank).wrapping_sub(cell.into()));
        *keys = from_fn(|view| old[view].wrapping_add(tile.weight[view].wrapping_mul(stride)));
        prefetch(automaton, state as usize);
    }
    panel.slopes.peek(keys[..kept].as_flattened(), slopes.as_flattened_mut());

    for ((slot, keys), slopes) in slots.zip(&*keys).zip(slopes) {
        let Candidate { entry, parent: index, tile: moved, .. } = candidates[slot];
        let (parent, tile) = (&parents[usize::from(index)], panel.tile(moved));
        let (state, _, blank) = unpack(entry);
        panel.mend(tile, keys, slopes);
        let child = children.push(
            index.into(),
            blank.into(),
            Node {
                keys: tile.put(parent.keys, *keys),
                slopes: tile.put(parent.slopes, *slopes),
                totals: totals[slot],
                tiles: parent.tiles,
                blank,
                depth: parent.depth + 1,
                state,
            },
        );
        child.tiles[usize::from(parent.blank)] = moved;
    }
    tried as u64
}
