//! Partitions. A vertex that enters joins a part on the frontier, or opens a new one, and its edges
//! then follow. A state has the leader of each slot's component, that of its part, the weight of the part
//! that each slot leads, and the number of parts so far.

use super::components::rename;
use super::layout::{End, Layout, Level, Task};
use super::spec::Fate;
use super::{Shape, Weights};

fn wanted<'a>(layout: &Layout<'a>) -> (u32, Option<&'a Weights>) {
    match &layout.rule.shape {
        Shape::Partition { parts, weights } => (*parts, weights.as_ref()),
        _ => (0, None),
    }
}

fn read(bytes: &[u8]) -> u64 {
    bytes.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte))
}

fn write(bytes: &mut [u8], number: u64) {
    bytes.iter_mut().zip(number.to_le_bytes()).for_each(|(byte, own)| *byte = own);
}

fn count_bytes(layout: &Layout<'_>) -> std::ops::Range<usize> {
    let start = (2 + layout.weight_bytes) * layout.slots;
    start..start + size_of::<u32>()
}

fn weight_bytes(layout: &Layout<'_>, slot: usize) -> std::ops::Range<usize> {
    let start = 2 * layout.slots + slot * layout.weight_bytes;
    start..start + layout.weight_bytes
}

pub fn opened(layout: &Layout<'_>, state: &[u8]) -> u32 {
    read(&state[count_bytes(layout)]) as u32
}

#[inline(always)]
pub fn are_together(layout: &Layout<'_>, state: &[u8], first: usize, second: usize) -> bool {
    state[layout.slots + first] == state[layout.slots + second]
}

/// Makes a part of each isolated vertex, unless one is too light or too heavy.
pub fn begin(layout: &Layout<'_>, state: &mut [u8]) -> bool {
    write(&mut state[count_bytes(layout)], layout.isolated.len() as u64);
    let suits = |weights: &Weights, vertex: u32| {
        (weights.least..=weights.most).contains(&weights.of_vertex[vertex as usize])
    };
    wanted(layout).1.is_none_or(|weights| layout.isolated.iter().all(|&it| suits(weights, it)))
}

/// The parts on the frontier are numbered in the order of their leaders' slots, and a new one is next.
#[inline(always)]
fn join(layout: &Layout<'_>, level: &Level, state: &mut [u8], part: usize) -> Fate {
    let ((parts, weights), slots, End { slot, vertex, .. }) =
        (wanted(layout), layout.slots, level.ends[0]);
    let mut leaders = (0..slots).filter(|&at| usize::from(state[slots + at]) == at + 1);
    let (before, old) = (leaders.by_ref().take(part).count(), leaders.next());
    if old.is_none() {
        let opened = opened(layout, state);
        if before < part || opened >= parts {
            return Fate::Fails;
        }
        write(&mut state[count_bytes(layout)], u64::from(opened) + 1);
    }
    let (old, name) = (old.unwrap_or(slot), slot as u8 + 1);
    let leader = layout.later(level, old, slot);
    (state[slot], state[slots + slot]) = (name, name);
    rename(&mut state[slots..2 * slots], old as u8 + 1, name, leader as u8 + 1);
    if let Some(Weights { of_vertex, least, most }) = weights {
        let weight =
            read(&state[weight_bytes(layout, old)]).saturating_add(of_vertex[vertex as usize]);
        if weight > *most {
            return Fate::Fails;
        }
        write(&mut state[weight_bytes(layout, old)], 0);
        // With no upper bound, all weights that are enough are alike.
        write(
            &mut state[weight_bytes(layout, leader)],
            if layout.has_heaviest { weight } else { weight.min(*least) },
        );
    }
    Fate::GoesOn
}

#[inline(always)]
pub fn step(layout: &Layout<'_>, level: &Level, state: &mut [u8], take: bool) -> Fate {
    let slots = layout.slots;
    if let Task::Choice { part, is_last } = level.task {
        return match state[level.ends[0].slot] {
            0 if take || is_last => join(layout, level, state, part + usize::from(!take)),
            _ if take => Fate::Fails,
            _ => Fate::GoesOn,
        };
    }
    let [first, second] = level.ends.map(|end| end.slot);
    if take != are_together(layout, state, first, second) {
        return Fate::Fails;
    } else if take {
        let (first, second) = (state[first], state[second]);
        let leader = layout.later(level, usize::from(first) - 1, usize::from(second) - 1);
        rename(&mut state[..slots], first, second, leader as u8 + 1);
    }
    for slot in level.ends.iter().filter(|end| end.left == 0).map(|end| end.slot) {
        let [component, part] =
            [slot, slots + slot].map(|at| usize::from(std::mem::take(&mut state[at])) - 1);
        // A component that is finished must be its whole part.
        if component == slot {
            let weight = read(&state[weight_bytes(layout, slot)]);
            if part != slot || wanted(layout).1.is_some_and(|it| weight < it.least) {
                return Fate::Fails;
            }
            write(&mut state[weight_bytes(layout, slot)], 0);
        }
    }
    Fate::GoesOn
}
