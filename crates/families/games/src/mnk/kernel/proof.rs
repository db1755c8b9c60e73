//! The two ends of a search, each with the part of the board that it relies on.

use std::array::from_fn;

use unriddle_math::bits::Bits;

use super::lines::Line;

#[derive(Clone, Copy)]
pub enum Proof<const W: usize> {
    Won(Rings<W>),
    /// The defender holds, even if the attacker is given every empty cell outside this zone.
    Held(Bits<W>),
}

impl<const W: usize> Proof<W> {
    pub fn map(self, change: impl Fn(Bits<W>) -> Bits<W>) -> Self {
        match self {
            Self::Won(rings) => Self::Won(Rings(rings.0.map(change))),
            Self::Held(zone) => Self::Held(change(zone)),
        }
    }
}

/// Three sets of cells, each within the next. The attacker wins as fast even if the defender is
/// given up to three more marks: none in the first set, at most one in the second, and at most two
/// in the third. (These are the relevance zones of Wu and Lin.)
#[derive(Clone, Copy)]
pub struct Rings<const W: usize>(pub [Bits<W>; 3]);

impl<const W: usize> Rings<W> {
    /// Keeps the defender off `cells`, and from bringing any of these lines within one mark.
    pub fn guarding(cells: Bits<W>, defender: &[Line<W>]) -> Self {
        let mut by_need = [Bits::EMPTY; 4];
        for line in defender {
            by_need[line.need.clamp(2, 5) as usize - 2] |= line.cells;
        }
        let [first, second, third, _] = by_need;
        Self([first, first | second, first | second | third]).with(cells)
    }

    pub fn with(self, cells: Bits<W>) -> Self {
        Self(self.0.map(|ring| ring | cells))
    }

    pub fn joined(self, other: Self) -> Self {
        Self(from_fn(|ring| self.0[ring] | other.0[ring]))
    }

    /// Takes the moves that this win refutes out of `moves`. Such a move is one of the extra marks,
    /// so the rings that are left are each a step wider.
    pub fn refute(self, moves: &mut Bits<W>, empty: Bits<W>) -> Self {
        let [first, second, third] = self.0;
        let refutes_any = (*moves - first).any();
        *moves &= first;
        if refutes_any { Self([second, third, third | empty]) } else { self }
    }
}
