//! The kernel for four directions: A* with no priority queue, which is Hadlock's algorithm.
//!
//! A step towards the end keeps the estimate, and any other adds 2. So two stacks hold the whole
//! open list, and no cost is stored: only a bit for each tile, and the direction that entered it.

use unriddle_runtime::Limit;

use super::effort::{Effort, Found};
use super::grid::{Grid, Place, STEPS, bit};

/// Entries taken between checks of the limits and of the room on the stacks.
const BURST: usize = 1024;

/// The directions of a shortest route, if there is one.
pub fn search(grid: &Grid, [from, to]: [Place; 2], effort: &mut Effort<'_>) -> Found {
    effort.memory.grow(24 * grid.bits.len() as u64)?;
    let mut unseen = grid.bits.clone();
    let mut entered = vec![0u8; 16 * grid.bits.len()];
    // An entry is an index, a column and a direction, in 32, 30 and 2 bits. The column counts
    // from 1, so that a step left never borrows from the index.
    let changes: [u64; 4] = std::array::from_fn(|direction| {
        let (offset, across) = (grid.offset(direction) as i64, STEPS[direction].2 as i64);
        ((offset << 32) + (across << 2) + direction as i64) as u64
    });
    let (start, end) = (grid.index(from), grid.index(to));
    let end_row = grid.index((to.0, 0))..grid.index((to.0 + 1, 0));
    let (mut now, mut later) = (vec![(start as u64) << 32 | (from.1 as u64 + 1) << 2], Vec::new());
    let (mut now_len, mut later_len) = (1, 0);
    effort.bound = (from.0.abs_diff(to.0) + from.1.abs_diff(to.1)) as u64;

    'search: loop {
        if now_len == 0 {
            if later_len == 0 {
                return Ok(None);
            }
            std::mem::swap(&mut now, &mut later);
            (now_len, later_len) = (later_len, 0);
            effort.bound += 2;
        }
        if effort.bound > effort.most_cost {
            let waiting = |&entry: &u64| bit(&unseen, (entry >> 32) as usize);
            return if now[..now_len].iter().any(waiting) { Err(Limit::Length) } else { Ok(None) };
        }
        for (stack, len) in [(&mut now, now_len), (&mut later, later_len)] {
            if stack.len() <= len + 4 * BURST {
                let room = 2 * len + 8 * BURST;
                effort.memory.grow(8 * (room - stack.len()) as u64)?;
                stack.resize(room, 0);
            }
        }
        let (now, later, unseen) = (&mut now[..], &mut later[..], &mut unseen[..]);
        let is_recording = effort.visited.len() < effort.most_visits;
        let (mut taken, mut generated) = (0, 0);
        while now_len > 0 && taken < BURST {
            (now_len, taken) = (now_len - 1, taken + 1);
            let entry = now[now_len];
            let (index, col) = ((entry >> 32) as usize, (entry as u32 >> 2) as usize - 1);
            if !bit(unseen, index) {
                continue;
            }
            unseen[index / 64] ^= 1 << (index % 64);
            entered[index / 4] |= (entry as u8 & 3) << (index % 4 * 2);
            if is_recording && effort.visited.len() < effort.most_visits {
                effort.visited.push(grid.place(index));
            }
            if index == end {
                effort.nodes += generated;
                break 'search;
            }
            let nears = [index >= end_row.end, index < end_row.start, col > to.1, col < to.1];
            // Writing to both stacks and keeping one or neither spares unpredictable branches.
            for (change, nears) in changes.into_iter().zip(nears) {
                let next = (entry & !3).wrapping_add(change);
                let is_new = bit(unseen, (next >> 32) as usize);
                (now[now_len], later[later_len]) = (next, next);
                now_len += usize::from(is_new & nears);
                later_len += usize::from(is_new & !nears);
                generated += u64::from(is_new);
            }
        }
        effort.nodes += generated;
        effort.meter.tick(taken as u64)?;
    }
    effort.way_back(grid, start, end, |index| entered[index / 4] >> (index % 4 * 2) & 3)
}
