//! Retrograde analysis of the positions that have the same men.
//!
//! Captures and men's moves leave the block for good, and their values are looked up. Kings' moves
//! are taken back from each decided position, in the order of the plies to the end.

use multiversion::multiversion;
use unriddle_runtime::{Limit, Meter};

use super::super::board::{BACK_ROW, Board, each, pad, unpad};
use super::layout::Layout;
use super::oracle::{Entry, Oracle};

/// More than the kings can have moves, so `unrefuted` never runs out.
const NEVER_LOST: u8 = 128;

#[derive(Clone, Copy)]
struct Cell {
    /// A win by a move out of the block may yet give way to a quicker one within it.
    entry: u8,
    /// The kings' moves that are not known to lose. 0 where no king may step.
    unrefuted: u8,
    /// The entry of the slowest loss by a move out of the block.
    slowest: u8,
}

/// The blocks of the same slices that are further advanced, and the slices that those can reach.
pub struct Known<'a> {
    pub oracle: &'a Oracle,
    pub layouts: &'a [Layout],
    pub slices: &'a [&'a [u8]],
}

/// A block and its twin with the other player to move. Its buffers serve one block after another.
pub struct Workspace {
    cells: [Vec<Cell>; 2],
    /// For each entry and side, the kings of the positions that were given it.
    queues: Vec<[Vec<[u32; 2]>; 2]>,
    last_entry: usize,
    successors: Vec<Board>,
}

impl Workspace {
    /// For a cell, and for its place in a queue that may have grown to twice its length.
    pub const BYTES_PER_POSITION: u64 = 3 + 16;

    pub fn new() -> Self {
        let queues = vec![Default::default(); 257];
        Self { cells: Default::default(), queues, last_entry: 0, successors: Vec::new() }
    }

    pub fn entries(&self, side: usize) -> impl Iterator<Item = u8> {
        self.cells[side].iter().map(|cell| cell.entry)
    }

    #[inline(always)]
    fn enqueue(&mut self, side: usize, board: Board, entry: u8) {
        let kings = [unpad(board.own & board.kings), unpad(board.other & board.kings)];
        self.queues[usize::from(entry)][side].push(kings);
        self.last_entry = self.last_entry.max(entry.into());
    }

    /// The cell of a position from its moves that leave the block.
    #[inline(always)]
    fn first_look(&mut self, board: Board, twin: (&Layout, &[u8]), oracle: &Oracle) -> Cell {
        let (mut quickest, mut slowest, mut can_draw) = (u8::MAX, Entry::NO_MOVE.0, false);
        let mut note = |entry: u8| {
            can_draw |= entry == 0;
            quickest = quickest.min(if entry % 2 == 1 { entry + 1 } else { u8::MAX });
            slowest = slowest.max(entry + 1);
        };
        let look_up = |next| oracle.probe(next).expect("the slices ahead are built first").0;
        let (passed, mut steps) = (board.passed(), 0);
        if board.must_capture() {
            self.successors.clear();
            passed.after_opponent(&mut self.successors);
            for &next in &self.successors {
                note(look_up(next));
            }
        } else {
            let (empty, kings) = (passed.empty(), passed.other & passed.kings);
            for by in [4, 5] {
                steps += (kings << by & empty).count_ones() + (kings >> by & empty).count_ones();
                for to in each((passed.other ^ kings) >> by & empty) {
                    let next = Board { other: passed.other ^ to ^ to << by, ..passed };
                    note(match to & BACK_ROW {
                        0 => twin.1[twin.0.place(next)],
                        _ => look_up(Board { kings: next.kings | to, ..next }),
                    });
                }
            }
        }
        let (entry, unrefuted) = match (quickest, steps as u8) {
            (u8::MAX, 0) => (if can_draw { 0 } else { slowest }, 0),
            (u8::MAX, steps) => (0, if can_draw { NEVER_LOST } else { steps }),
            (quickest, steps) => (quickest, if steps == 0 { 0 } else { NEVER_LOST }),
        };
        Cell { entry, unrefuted, slowest }
    }

    /// Tells each position from which a king steps to `board` that `board` has `entry`.
    #[inline(always)]
    fn take_back(&mut self, board: Board, entry: u8, side: usize, layout: &Layout) {
        let passed = board.passed();
        for king in each(passed.own & passed.kings) {
            for from in each((king << 4 | king << 5 | king >> 4 | king >> 5) & passed.empty()) {
                let step = king | from;
                let before = Board { own: passed.own ^ step, kings: passed.kings ^ step, ..passed };
                let cell = &mut self.cells[side][layout.place_in_block(before)];
                if cell.unrefuted == 0 {
                    continue;
                }
                if entry % 2 == 1 {
                    cell.unrefuted = 0;
                    if cell.entry != 0 && cell.entry <= entry + 1 {
                        continue;
                    }
                    cell.entry = entry + 1;
                } else {
                    cell.unrefuted -= 1;
                    if cell.unrefuted != 0 {
                        continue;
                    }
                    cell.entry = cell.slowest.max(entry + 1);
                }
                let decided = cell.entry;
                self.enqueue(side, before, decided);
            }
        }
    }
}

/// Solves the blocks of `men`, which is one board if it is its own twin, and else two.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn solve(
    work: &mut Workspace,
    men: &[Board],
    known: &Known<'_>,
    meter: &mut Meter<'_>,
) -> Result<(), Limit> {
    let slice_of = |side: usize| side % known.layouts.len();
    for (side, &own_men) in men.iter().enumerate() {
        let (layout, twin) = (known.layouts[slice_of(side)], slice_of(side + 1));
        let twin = (&known.layouts[twin], known.slices[twin]);
        work.cells[side].clear();
        for kings in layout.own_kings(own_men) {
            for board in layout.other_kings(kings) {
                let cell = work.first_look(board, twin, known.oracle);
                work.cells[side].push(cell);
                if cell.entry != 0 && board.other & board.kings != 0 {
                    work.enqueue(side, board, cell.entry);
                }
            }
            meter.tick(layout.other_kings_ways as u64)?;
        }
    }
    let mut entry = 1;
    while entry <= work.last_entry {
        for (side, own_men) in men.iter().enumerate() {
            let (layout, twin) = (&known.layouts[slice_of(side)], (side + 1) % men.len());
            let mut queue = std::mem::take(&mut work.queues[entry][side]);
            meter.tick(queue.len() as u64)?;
            for [own, other] in queue.drain(..).map(|kings| kings.map(pad)) {
                let kings = own | other;
                let board = Board { own: own_men.own | own, other: own_men.other | other, kings };
                // A win that was bettered is in a later queue too.
                if entry % 2 == 1
                    || usize::from(work.cells[side][layout.place_in_block(board)].entry) == entry
                {
                    work.take_back(board, entry as u8, twin, &known.layouts[slice_of(twin)]);
                }
            }
            // Long queues are let go, or each would stay as long as it ever was.
            if queue.capacity() <= 4096 {
                work.queues[entry][side] = queue;
            }
        }
        entry += 1;
    }
    work.last_entry = 0;
    Ok(())
}
