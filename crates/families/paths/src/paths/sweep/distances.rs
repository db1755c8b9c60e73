//! How far apart the frontier's vertices are over the edges still to come, and from that, how many
//! edges a state still needs.

use itertools::Itertools;
use unriddle_runtime::{Control, Limit, Reservation};

use super::layout::{ARRIVES, CLOSED, LEAVES, Layout, UNTOUCHED};
use crate::paths::question::Ends;

const NO_WAY: u32 = u32::MAX / 4;
/// Tables count half edges. This stands for every longer distance too, which keeps bounds true.
const FAR: i16 = 8000;
/// Rows are padded to one of these sizes, so that loops over them become vector code.
const ROW_SIZES: [usize; 7] = [16, 24, 32, 48, 72, 136, 256];
/// A window on this is a row that is far in one place alone.
static BAR: [i16; 512] = {
    let mut bar = [0; 512];
    bar[256] = FAR;
    bar
};

/// After the slots come rows for the terminals, which count as open ends until they enter.
pub struct Distances {
    row_size: usize,
    rows: usize,
    /// By level, then by what the end needs, then by its slot: the way to or from each other slot.
    gaps: Vec<i16>,
    /// For each level, the edges that lie between the frontier and the terminals still to enter,
    /// which are left out of `gaps` so that long graphs fit.
    approach: Vec<u32>,
    _memory: Reservation,
}

impl Distances {
    /// Only a sweep under a bound needs them.
    pub fn of(layout: &Layout, control: &Control) -> Result<Option<Self>, Limit> {
        let is_needed = layout.settled.is_none() && layout.bound.is_some();
        is_needed.then(|| Self::new(layout, control)).transpose()
    }

    /// Works from the last edge back. A slot's row is cleared at its vertex's first edge, and the
    /// ways through that vertex live on in the other rows.
    fn new(layout: &Layout, control: &Control) -> Result<Self, Limit> {
        let (rows, levels, mut meter) =
            (layout.slots + layout.terminals.len(), layout.levels.len(), control.meter());
        let row_size = ROW_SIZES.into_iter().find(|&size| size >= rows).ok_or(Limit::Memory)?;
        let cells = ((levels + 1) * rows * row_size) << layout.direction_bit;
        let _memory = control.reserve((2 * cells + 4 * levels) as u64)?;
        let (gaps, approach) = (vec![FAR; cells], vec![0; levels + 1]);
        let mut distances = Self { row_size, rows, gaps, approach, _memory };
        let mut table = vec![vec![NO_WAY; rows]; rows];
        (0..rows).for_each(|slot| table[slot][slot] = 0);
        for (at, level) in layout.levels.iter().enumerate().rev() {
            meter.tick((rows * rows) as u64)?;
            if let Some(sides) = level.sides {
                let [from, to] = sides.map(|side| usize::from(side.slot));
                join(&mut table, from, to, 1);
                if layout.direction_bit == 0 {
                    join(&mut table, to, from, 1);
                }
                for entering in sides.iter().filter(|side| u32::from(side.enters_as) != CLOSED) {
                    let slot = usize::from(entering.slot);
                    if let Some(which) = layout.terminals.iter().position(|&it| it == (at, slot)) {
                        join(&mut table, slot, layout.slots + which, 0);
                        join(&mut table, layout.slots + which, slot, 0);
                    }
                    for other in (0..rows).filter(|&other| other != slot) {
                        (table[slot][other], table[other][slot]) = (NO_WAY, NO_WAY);
                    }
                }
            }
            distances.store(layout, at, &table);
        }
        Ok(distances)
    }

    fn store(&mut self, layout: &Layout, level: usize, table: &[Vec<u32>]) {
        let pair = |row: usize| row.checked_sub(layout.slots).map(|which| which / 2);
        let way = |from: usize, to: usize| match pair(from).zip(pair(to)) {
            Some((one, other)) if one != other => NO_WAY,
            _ => table[from][to],
        };
        let mut spared = vec![0; self.rows];
        for terminal in awaited(layout, level).map(|which| layout.slots + which) {
            let others = (0..self.rows).filter(|&other| other != terminal);
            let gap = |other: usize| way(terminal, other).min(way(other, terminal));
            let least = others.map(|other| gap(other) - spared[other]).min().unwrap_or(0);
            spared[terminal] = least;
            self.approach[level] = NO_WAY.min(self.approach[level] + least);
        }
        for needs in 0..=layout.direction_bit {
            for slot in 0..self.rows {
                let start = self.row(layout, level, needs, slot);
                for other in (0..self.rows).filter(|&other| other != slot) {
                    let gap = if needs == LEAVES { way(slot, other) } else { way(other, slot) };
                    let gap = 2 * (gap - spared[slot] - spared[other]);
                    self.gaps[start + other] = gap.min(FAR as u32) as i16;
                }
            }
        }
    }

    #[inline(always)]
    fn row(&self, layout: &Layout, level: usize, needs: u32, slot: usize) -> usize {
        (((level << layout.direction_bit) + needs as usize) * self.rows + slot) * self.row_size
    }

    /// `code` gives what a slot holds.
    #[inline]
    pub fn still_needed(&self, layout: &Layout, level: usize, code: impl Fn(usize) -> u32) -> u32 {
        self.approach[level]
            + match self.row_size {
                16 => self.matching::<16>(layout, level, code),
                24 => self.matching::<24>(layout, level, code),
                32 => self.matching::<32>(layout, level, code),
                48 => self.matching::<48>(layout, level, code),
                72 => self.matching::<72>(layout, level, code),
                136 => self.matching::<136>(layout, level, code),
                _ => self.matching::<256>(layout, level, code),
            }
    }

    /// A completion pairs up the open ends, but for those where the whole path may stop. Shares
    /// such that no two partners' shares exceed their distance sum to a lower bound (they solve the
    /// dual of the matching problem). Each end first gets half the way to its nearest partner, and
    /// then whatever more the others leave it.
    fn matching<const N: usize>(
        &self,
        layout: &Layout,
        level: usize,
        code: impl Fn(usize) -> u32,
    ) -> u32 {
        // Which slots hold an end is too random to branch on.
        let (mut found, mut count) = ([0u16; N], 0);
        for slot in 0..layout.slots {
            let code = code(slot);
            found[count] = (code << 8) as u16 | slot as u16;
            count += usize::from(code > UNTOUCHED);
        }
        let (mut ends, mut anchors, mut anchor_sum) = ([End::default(); N], 0, 0);
        for (end, &found) in ends.iter_mut().zip(&found[..count]) {
            let (slot, (mate, needs)) = (found as u8, layout.mate_and_need((found >> 8).into()));
            *end = End { slot, needs: needs as u8, barred: mate as u8 };
            anchors += usize::from(end.barred == slot);
            anchor_sum += usize::from(end.barred == slot) * mate;
        }
        for which in awaited(layout, level) {
            let (slot, needs) = (layout.slots + which, [LEAVES, ARRIVES][which % 2]);
            let needs = (needs & layout.direction_bit) as u8;
            ends[count] = End { slot: slot as u8, needs, barred: slot as u8 };
            (count, anchors, anchor_sum) = (count + 1, anchors + 1, anchor_sum + slot);
        }
        let stops = if layout.ends == Ends::AllPairs { 2usize.saturating_sub(anchors) } else { 0 };
        if count <= stops {
            return 0;
        }
        let ends = &mut ends[..count];
        for end in ends.iter_mut() {
            let anchored = (end.barred == end.slot) & (anchors == 2);
            let barred =
                if anchored { (anchor_sum as u8).wrapping_sub(end.slot) } else { end.barred };
            end.barred = if count == 2 { end.slot } else { barred };
        }

        // Each pass keeps, for all slots at once, the room that the ends so far leave them.
        let rooms = || Rooms { distances: self, layout, level, room: [[FAR; N]; 2] };
        let (mut nearest, mut earlier, mut later) = (rooms(), rooms(), rooms());
        ends.iter().for_each(|&end| nearest.claim(end, 0));
        let mut left_by_earlier = [0; N];
        for (&end, left) in ends.iter().zip(&mut left_by_earlier) {
            *left = earlier.left_for(end);
            earlier.claim(end, nearest.left_for(end) / 2);
        }
        let (mut sum, mut largest) = (0, [0; 2]);
        for (&end, &left) in ends.iter().zip(&left_by_earlier).rev() {
            let share = left.min(later.left_for(end));
            later.claim(end, share);
            let share = i32::from(share);
            sum += share;
            largest = [largest[0].max(share), largest[1].max(largest[0].min(share))];
        }
        ((sum - largest[..stops].iter().sum::<i32>()).max(0) as u32).div_ceil(2)
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct End {
    slot: u8,
    needs: u8,
    /// Mates, or two anchored ends, finish the path or cycle, so they can only meet last.
    barred: u8,
}

struct Rooms<'a, const N: usize> {
    distances: &'a Distances,
    layout: &'a Layout,
    level: usize,
    /// By need and slot, the largest share that an end can have.
    room: [[i16; N]; 2],
}

impl<const N: usize> Rooms<'_, N> {
    #[inline(always)]
    fn left_for(&self, end: End) -> i16 {
        self.room[usize::from(end.needs & 1)][usize::from(end.slot)]
    }

    #[inline(always)]
    fn claim(&mut self, end: End, share: i16) {
        let start = self.distances.row(self.layout, self.level, end.needs.into(), end.slot.into());
        let gaps = &self.distances.gaps[start..][..N];
        let bar = &BAR[BAR.len() / 2 - usize::from(end.barred)..][..N];
        let partners = usize::from(end.needs) ^ self.layout.direction_bit as usize;
        let mut room = self.room[partners & 1];
        for other in 0..N {
            room[other] = room[other].min(gaps[other].max(bar[other]) - share);
        }
        self.room[partners & 1] = room;
    }
}

/// Shortens the ways that gain from a new edge.
fn join(table: &mut [Vec<u32>], from: usize, to: usize, length: u32) {
    let onward = table[to].clone();
    for row in table {
        let reach = row[from] + length;
        row.iter_mut().zip(&onward).for_each(|(cell, rest)| *cell = (reach + rest).min(*cell));
    }
}

/// The numbers of the terminals that have not entered before `level`.
#[inline(always)]
fn awaited(layout: &Layout, level: usize) -> impl Iterator<Item = usize> {
    layout.terminals.iter().positions(move |&(at, _)| at >= level)
}
