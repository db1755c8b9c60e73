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
