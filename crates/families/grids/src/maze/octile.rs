//! The kernel for eight directions: A* with a queue for each amount that the estimate can rise by.
//!
//! Estimates are taken in rising order, so each queue stays sorted by itself, and no heap is needed.

use std::collections::VecDeque;

use unriddle_runtime::Limit;

use super::effort::{Effort, Found};
use super::grid::{Grid, Place, STEPS, bit, moved};
use super::model::{DIAGONAL, STRAIGHT, octile};

/// All that a move's cost and its change to the octile distance can add up to, besides 0.
const RISES: [u64; 5] =
    [2 * STRAIGHT - DIAGONAL, 2 * DIAGONAL - 2 * STRAIGHT, DIAGONAL, 2 * STRAIGHT, 2 * DIAGONAL];
/// The direction of the start, which no move enters.
const NOWHERE: u8 = 8;
/// Tiles expanded between checks of the memory.
const BURST: u64 = 1024;

#[derive(Clone, Copy)]
struct Entry {
    estimate: u64,
    row: u32,
    /// The column, above four bits for the direction.
    rest: u32,
}

/// By the direction of entry and the open neighbours, the moves worth making: those whose end the
/// tile before cannot reach more cheaply without this one.
static USEFUL: [[u8; 256]; 9] = {
    const fn is_open(around: usize, down: isize, across: isize) -> bool {
        let mut direction = 0;
        while STEPS[direction].1 != down || STEPS[direction].2 != across {
            direction += 1;
        }
        around >> direction & 1 == 1
    }
    let (mut table, mut case) = ([[0; 256]; 9], 0);
    while case < 9 * 256 * 8 {
        let (entry, around, direction) = (case / 2048, case / 8 % 256, case % 8);
        let (_, down, across) = STEPS[direction];
        let mut useful = is_open(around, down, across)
            && (direction < 4 || is_open(around, down, 0) && is_open(around, 0, across));
        if entry < 8 {
            let (_, came_down, came_across) = STEPS[entry];
            let onward = down * came_down + across * came_across;
            useful &= onward > 0
                || onward == 0
                    && entry < 4
                    && !is_open(around, down - came_down, across - came_across);
        }
        table[entry][around] |= (useful as u8) << direction;
        case += 1;
    }
    table
};

/// The directions of a cheapest route, if there is one.
pub fn search(grid: &Grid, [from, to]: [Place; 2], effort: &mut Effort<'_>) -> Found {
    let fixed_bytes = 40 * grid.bits.len() as u64;
    effort.memory.resize(fixed_bytes)?;
    let mut unseen = grid.bits.clone();
    let mut entered = vec![0u8; 32 * grid.bits.len()];
    let offsets: [isize; 8] = std::array::from_fn(|direction| grid.offset(direction));
    let distance = |(row, col): Place| octile(row.abs_diff(to.0), col.abs_diff(to.1));
    let entry = |estimate, (row, col): Place, direction: u8| Entry {
        estimate,
        row: row as u32,
        rest: (col as u32) << 4 | u32::from(direction),
    };
    let mut level = vec![entry(distance(from), from, NOWHERE)];
    let mut queues: [VecDeque<Entry>; 5] = Default::default();
    let mut expanded = 0;
    loop {
        let Some(Entry { estimate, row, rest }) = level.pop().or_else(|| {
            let queues = queues.iter_mut().filter(|queue| !queue.is_empty());
            queues.min_by_key(|queue| queue[0].estimate)?.pop_front()
        }) else {
            return Ok(None);
        };
        effort.meter.tick(1)?;
        let (place, came) = ((row as usize, rest as usize >> 4), rest as u8 & 15);
        let index = grid.index(place);
        if !bit(&unseen, index) {
            continue;
        }
        effort.bound = estimate;
        if estimate > effort.most_cost {
            return Err(Limit::Length);
        }
        unseen[index / 64] ^= 1 << (index % 64);
        entered[index / 2] |= came << (index % 2 * 4);
        if effort.visited.len() < effort.most_visits {
            effort.visited.push(place);
        }
        if place == to {
            let entered = |index: usize| entered[index / 2] >> (index % 2 * 4) & 15;
            return effort.way_back(grid, grid.index(from), index, entered);
        }
        let around = |bits: &[u64]| {
            let at = |direction: usize| bit(bits, index.wrapping_add_signed(offsets[direction]));
            (0..8).fold(0, |set, direction| set | u8::from(at(direction)) << direction)
        };
        let mut moves = USEFUL[came as usize][around(&grid.bits) as usize] & around(&unseen);
        effort.nodes += u64::from(moves.count_ones());
        let here = distance(place);
        while moves != 0 {
            let direction = moves.trailing_zeros() as u8;
            moves &= moves - 1;
            let next = moved(place, direction);
            let rise = if direction < 4 { STRAIGHT } else { DIAGONAL } + distance(next) - here;
            let next = entry(estimate + rise, next, direction);
            match RISES.iter().filter(|&&known| known <= rise).count() {
                0 => level.push(next),
                rank => queues[rank - 1].push_back(next),
            }
        }
        expanded += 1;
        if expanded % BURST == 0 {
            // A queue may double before the next check.
            let room = level.capacity() + queues.iter().map(VecDeque::capacity).sum::<usize>();
            effort.memory.resize(fixed_bytes + (2 * room * size_of::<Entry>()) as u64)?;
        }
    }
}
