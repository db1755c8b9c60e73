//! Which vertices of the frontier are connected. Each slot holds one more than that of its *leader*, the
//! one of its component that stays longest. So a component is finished just when its leader leaves, and
//! equal states are equal bytes.

use super::Shape;
use super::layout::Layout;
use super::spec::Fate;

/// Set in each slot of a component that holds a marked vertex.
const MARKED: u8 = 128;

/// Gives two components one name. The whole state is passed over, so that this is a few vector steps.
#[inline(always)]
pub fn rename(slots: &mut [u8], first: u8, second: u8, name: u8) {
    slots.iter_mut().for_each(|it| *it = if (*it == first) | (*it == second) { name } else { *it });
}

#[inline(always)]
pub fn step(layout: &Layout<'_>, number: usize, state: &mut [u8], take: bool) -> Fate {
    let level = &layout.levels[number];
    let (is_connected, is_acyclic, marked) = match &layout.rule.shape {
        Shape::Subgraph { is_connected, is_acyclic } => (*is_connected, *is_acyclic, &[][..]),
        Shape::Joining(marked) => (false, false, &marked[..]),
        _ => return Fate::Fails,
    };
    for end in level.ends.iter().filter(|end| end.enters) {
        let flag = if marked.get(end.vertex as usize) == Some(&true) { MARKED } else { 0 };
        state[end.slot] = (end.slot as u8 + 1) | flag;
    }
    let [first, second] = level.ends.map(|end| state[end.slot]);
    let leader = |name: u8| usize::from(name & !MARKED) - 1;
    if take && first == second && is_acyclic {
        return Fate::Fails;
    } else if take {
        let name = (layout.later(level, leader(first), leader(second)) as u8 + 1)
            | (first | second) & MARKED;
        rename(state, first, second, name);
        if name >= MARKED
            && number >= layout.all_entered
            && state.iter().all(|&it| it < MARKED || it == name)
        {
            return Fate::Succeeds;
        }
    }
    for (side, end) in level.ends.iter().enumerate().filter(|(_, end)| end.left == 0) {
        let name = std::mem::take(&mut state[end.slot]);
        let is_last = side == 1 && number + 1 == layout.levels.len();
        if leader(name) == end.slot && (name >= MARKED || is_connected && !is_last) {
            return Fate::Fails;
        }
    }
    Fate::GoesOn
}

/// A mask of the slots that no vertex leaves from after `level` until after `horizon`.
pub fn staying<const W: usize>(layout: &Layout<'_>, level: usize, horizon: usize) -> [u64; W] {
    let mut slots = [u64::MAX; W];
    let ends = layout.levels[level + 1..=horizon].iter().flat_map(|level| level.ends);
    for end in ends.filter(|end| end.left == 0) {
        bytemuck::cast_slice_mut::<_, u8>(&mut slots)[end.slot] = 0;
    }
    slots
}

/// Whether the component of a resting vertex will have another vertex on the frontier, when only the
/// `staying` slots are left of those now. It is in doubt if it has others, but none that stays.
#[inline(always)]
pub fn is_attached<const W: usize>(
    key: &[u64; W],
    slot: usize,
    staying: &[u64; W],
) -> Option<bool> {
    const ONES: u64 = u64::MAX / 255;
    let (mut others, mut lasting) = (0, 0);
    let name = u64::from(bytemuck::cast_slice::<_, u8>(key)[slot]);
    let own = u64::from_le(0x80 << (slot % 8 * 8));
    for (at, (word, staying)) in key.iter().zip(staying).enumerate() {
        // Names have seven bits, so the sum carries into the top bit of each byte that differs.
        let alike = !((word ^ (name * ONES)) + 0x7f * ONES) & (0x80 * ONES);
        let alike = if at == slot / 8 { alike & !own } else { alike };
        (others, lasting) = (others | alike, lasting | alike & staying);
    }
    (others == 0 || lasting != 0).then_some(lasting != 0)
}
