//! The steps of a frame that keeps *notes* beside each node.
//!
//! A *counter* is an item that may or must be covered again. Their columns come first, and the note of each
//! is what it still needs, which falls below zero once it has had enough. If the covers themselves are
//! wanted, one more note is the node's place in the [`Trail`].

use super::frame::{Frame, MOST_TRUSTED, Node, Shared};
use super::table::{Glance, MOST_COLUMNS, PLACE_BITS, Row, Table};

/// The stacks of the seven frames take no more than this together.
pub const MOST_COUNTED_BYTES: usize = 28 << 20;
/// From here up, a key says that no item needs an option.
const NO_NEED: u32 = u32::MAX << PLACE_BITS;

/// The moves that led to each stacked node and each cover.
#[derive(Debug, Default)]
pub struct Trail {
    /// The place of the move before, or -1, and the option.
    pub moves: Vec<(i16, Row)>,
    /// The place of each cover's last move.
    pub ends: Vec<i16>,
}

#[derive(Debug, Default)]
pub struct Notes {
    /// For each node of the frame's stack, and of its batch.
    pub stack: Vec<i16>,
    pub batch: Vec<i16>,
    /// The counters that need an option at the frame's root.
    pub needy: Vec<u16>,
}

/// As [`Glance::scarcest`], by the options that a counter can spare, and with its place after the
/// other items'. None if one has too few.
#[inline(always)]
fn scarcest<const W: usize>(
    table: &Table<W>,
    needy: &[u16],
    live: &[u64; W],
    needs: &[i16],
) -> Option<u32> {
    let (mut least, mut all_spare) = (u32::MAX, 0);
    for &counter in needy {
        let (column, need) = (&table.columns[counter as usize], needs[counter as usize]);
        let count: u32 = (0..W).map(|word| (column[word] & live[word]).count_ones()).sum();
        let spare = count as i32 - i32::from(need);
        let key = (spare as u32) << PLACE_BITS | (table.items.len() as u32 + u32::from(counter));
        least = least.min(key | ((i32::from(need) - 1) >> 31) as u32);
        all_spare |= spare;
    }
    (all_spare >= 0).then_some(least)
}

impl<const W: usize> Frame<W> {
    /// Lists the moves of each node, and gives how many there are. A move takes one option of the
    /// scarcest item, and forgoes those before it. A node that needs nothing is a cover, and then any
    /// option is a move.
    #[inline(always)]
    pub(super) fn list_counted_moves(
        &mut self,
        shared: &mut Shared<'_, '_>,
        fewest: &impl Fn(&Table<W>, &[u64; W]) -> u32,
    ) -> usize {
        let (table, width, mut count) = (&self.table, shared.notes(), 0);
        for (place, (node, needs)) in
            self.batch.iter().zip(self.notes.batch.chunks(width)).enumerate()
        {
            let mut key = node.scarcest;
            let is_counter = key as usize % MOST_COLUMNS >= table.items.len() && key < NO_NEED;
            if key >> PLACE_BITS >= MOST_TRUSTED && !is_counter {
                let counted = scarcest(table, &self.notes.needy, &node.live, needs);
                key = fewest(table, &node.live).min(counted.unwrap_or(u32::MAX));
            }
            let (mut options, mut most) = (node.live, usize::MAX);
            if key >= NO_NEED {
                shared.effort.covers += 1;
                shared.effort.trail.iter_mut().for_each(|trail| trail.ends.push(needs[width - 1]));
            } else {
                let place = key as usize % MOST_COLUMNS;
                let column = table.items.get(place).map_or_else(
                    || {
                        most = (key >> PLACE_BITS) as usize + 1;
                        place - table.items.len()
                    },
                    |&column| column.into(),
                );
                (0..W).for_each(|word| options[word] &= table.columns[column][word]);
            }
            let first = count;
            for (word, mut rest) in options.into_iter().enumerate() {
                while rest != 0 {
                    self.moves[count] = (place << 16 | word << 6) as u32 + rest.trailing_zeros();
                    (count, rest) = (count + 1, rest & (rest - 1));
                }
            }
            count = first + most.min(count - first);
        }
        count
    }

    /// As `make_moves`, but a cover that can be extended is stacked, and counted when its turn comes.
    #[inline(always)]
    pub(super) fn make_counted_moves(
        &mut self,
        count: usize,
        height: usize,
        shared: &mut Shared<'_, '_>,
        glance: &impl Fn(&Table<W>, &[u64; W]) -> Glance,
    ) -> usize {
        let (table, residue) = (&self.table, shared.residue);
        let (width, counters, mut top) = (shared.notes(), residue.slacks.len(), height);
        let Notes { stack, batch, needy } = &mut self.notes;
        stack.resize(stack.len().max((height + count) * width), 0);
        for &made in &self.moves[..count] {
            let (place, option) = ((made >> 16) as usize, made as u16 as usize);
            // The later moves of this node go without it too.
            self.batch[place].live[option / 64] &= !(1 << (option % 64));
            let (Node { mut live, uncovered, .. }, row) = (self.batch[place], table.rows[option]);
            let before = &batch[place * width..][..width];
            for &column in residue.columns_of(row) {
                let column = column as usize;
                let stays = column < counters && before[column] + residue.slacks[column] > 1;
                let (column, mask) = (&table.columns[column], u64::from(stays).wrapping_sub(1));
                (0..W).for_each(|word| live[word] &= !(column[word] & mask));
            }
            let (seen, uncovered) = (glance(table, &live), uncovered - u32::from(row.primaries));
            if seen.supported != uncovered {
                continue;
            }
            let needs = &mut stack[top * width..][..width];
            needs.copy_from_slice(before);
            for &column in residue.columns_of(row) {
                if let Some(need) = needs[..counters].get_mut(column as usize) {
                    *need -= 1;
                }
            }
            let Some(counted) = scarcest(table, needy, &live, needs) else { continue };
            let is_last = live == [0; W];
            if let Some(Trail { moves, ends }) = &mut shared.effort.trail {
                let place = moves.len() as i16;
                moves.push((std::mem::replace(&mut needs[counters], place), row));
                ends.extend(is_last.then_some(place));
            }
            self.stack[top] = Node { live, uncovered, scarcest: seen.scarcest.min(counted) };
            top += usize::from(!is_last);
            shared.effort.covers += u64::from(is_last);
        }
        top - height
    }
}
