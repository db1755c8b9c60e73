//! Misère sums, which do not follow from Grundy values: a search over multisets of heaps.

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use unriddle_engines::states::{Ledger, Rows};
use unriddle_runtime::{Control, Limit, Meter};

use super::Rules;
use super::rules::{NOTHING, ONE_HEAP, TWO_HEAPS};

const LARGEST_HEAP: u32 = 10_000_000;
/// A frame of the stack, with the room to grow.
const FRAME_BYTES: usize = 3 * size_of::<Frame>();

/// The next move of a heap to try: the place of its take, and the part that it splits off.
#[derive(Clone, Copy, Default)]
struct Cursor {
    take: usize,
    part: u32,
}

#[derive(Default)]
struct Frame {
    /// Ascending, without the heaps that have no move.
    heaps: Vec<u32>,
    place: usize,
    cursor: Cursor,
    has_move: bool,
}

pub struct Search<'a> {
    start: Vec<u32>,
    /// Ascending, with their octal digits.
    takes: Vec<(u32, u8)>,
    has_move: Vec<bool>,
    /// The positions that are settled, and whether each wins.
    settled: Rows<u32>,
    wins: Vec<bool>,
    meter: Meter<'a>,
    ledger: Ledger<'a>,
}

impl<'a> Search<'a> {
    pub fn new(rules: &Rules, heaps: &[BigUint], control: &'a Control) -> Result<Self, Limit> {
        let small = |heap: &BigUint| heap.to_u32().filter(|&heap| heap <= LARGEST_HEAP);
        let start: Vec<u32> =
            heaps.iter().map(small).collect::<Option<_>>().ok_or(Limit::Length)?;
        let largest = start.iter().copied().max().unwrap_or(0);
        let (mut meter, mut ledger, mut takes) =
            (control.meter(), Ledger::new(control), Vec::new());
        ledger.hold(largest as usize)?;
        meter.set_stage("positions");
        for (take, digit) in rules.takes() {
            let Some(take) = take.to_u32().filter(|&take| take <= largest) else { break };
            meter.tick(1)?;
            ledger.push(&mut takes, (take, digit))?;
        }
        let (has_move, settled, wins) = Default::default();
        let mut search = Self { start, takes, has_move, settled, wins, meter, ledger };
        let has_move = |heap| search.next_move(heap, &mut Cursor::default()).is_some();
        search.has_move = (0..=largest).map(has_move).collect();
        Ok(search)
    }

    /// The take of each winning move on one heap of the start, and the part split off, or 0.
    pub fn winning_moves(&mut self, place: usize) -> Result<Vec<(u32, u32)>, Limit> {
        let (start, mut cursor) = (self.start.clone(), Cursor::default());
        let (mut winning, mut after) = (Vec::new(), Vec::new());
        while let Some(chosen) = self.next_move(start[place], &mut cursor) {
            self.make(&start, place, chosen, &mut after);
            if !self.wins(&after)? {
                winning.push(chosen);
            }
        }
        Ok(winning)
    }

    fn next_move(&self, heap: u32, cursor: &mut Cursor) -> Option<(u32, u32)> {
        loop {
            let &(take, digit) = self.takes.get(cursor.take)?;
            let (rest, part) = (heap.checked_sub(take)?, cursor.part);
            *cursor = match digit & TWO_HEAPS != 0 && part < rest / 2 {
                true => Cursor { take: cursor.take, part: part + 1 },
                false => Cursor { take: cursor.take + 1, part: 0 },
            };
            if part > 0 || digit & if rest == 0 { NOTHING } else { ONE_HEAP } != 0 {
                return Some((take, part));
            }
        }
    }

    fn make(&self, heaps: &[u32], place: usize, (take, part): (u32, u32), after: &mut Vec<u32>) {
        after.clear();
        after.extend_from_slice(heaps);
        after[place] -= take + part;
        after.push(part);
        after.retain(|&heap| self.has_move[heap as usize]);
        after.sort_unstable();
    }

    fn known(&self, heaps: &[u32]) -> Option<bool> {
        self.settled.find(heaps).map(|id| self.wins[id])
    }

    /// Whether the player to move wins. The heaps ascend, and each has a move.
    pub fn wins(&mut self, heaps: &[u32]) -> Result<bool, Limit> {
        if let Some(wins) = self.known(heaps) {
            return Ok(wins);
        }
        let new_frame = |heaps: &[u32]| Frame { heaps: heaps.to_vec(), ..Frame::default() };
        let (mut stack, mut after) = (vec![new_frame(heaps)], Vec::new());
        // What the position after the last move is for the player who then moves.
        let (mut last, mut deepest) = (true, 0);
        while let Some(frame) = stack.last_mut() {
            self.meter.tick(1)?;
            let heap = frame.heaps.get(frame.place).copied();
            let Some(heap) = heap.filter(|_| last) else {
                last = !last || !frame.has_move;
                self.settled.add(&frame.heaps, &mut self.ledger)?;
                self.ledger.push(&mut self.wins, last)?;
                stack.pop();
                continue;
            };
            let Some(chosen) = self.next_move(heap, &mut frame.cursor) else {
                frame.place = frame.heaps.partition_point(|&other| other <= heap);
                frame.cursor = Cursor::default();
                continue;
            };
            frame.has_move = true;
            self.make(&frame.heaps, frame.place, chosen, &mut after);
            match self.known(&after) {
                Some(wins) => last = wins,
                None => {
                    if stack.len() > deepest {
                        deepest = stack.len();
                        self.ledger.hold(FRAME_BYTES + 16 + 4 * after.len())?;
                    }
                    stack.push(new_frame(&after));
                }
            }
        }
        Ok(last)
    }

    pub fn loses_alone(&mut self, heap: u32) -> Result<bool, Limit> {
        Ok(self.has_move[heap as usize] && !self.wins(&[heap])?)
    }
}
