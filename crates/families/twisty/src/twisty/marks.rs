//! Following some of the pieces, and forgetting the rest.

use itertools::Itertools;
use unriddle_math::group::orbits;
use unriddle_math::permutation::Permutation;

use super::Puzzle;
use super::generators::Generator;
use super::puzzle::Piece;

/// Slots that exchange pieces only with each other.
#[derive(Debug)]
pub struct Orbit {
    pub slots: Vec<usize>,
    /// One for each kind of piece that it holds, with all the twists that the kind shows.
    pub kinds: Vec<Focus>,
}

pub fn slot_orbits(puzzle: &Puzzle, generators: &[Generator]) -> Vec<Orbit> {
    let on_slots = |generator: &Generator| {
        let images =
            puzzle.slots.iter().map(|it| generator.stickers.image(it.first_sticker.into()));
        let slots = images.map(|sticker| puzzle.stickers[sticker as usize].slot.into());
        Permutation::from_images(slots.collect())
    };
    let generators: Vec<_> = generators.iter().filter_map(on_slots).collect();
    let orbit = |slots: Vec<u32>| {
        let slots: Vec<usize> = slots.into_iter().map(|slot| slot as usize).collect();
        let kinds = slots.iter().map(|&slot| puzzle.solved[slot].kind).sorted().dedup();
        let twists = |kind| puzzle.kind_of(slots[0], Piece { kind, twist: 0 }).twists;
        let focus = |kind| Focus { slots: slots.clone(), kind: Some(kind), twists: twists(kind) };
        Orbit { kinds: kinds.map(focus).collect(), slots }
    };
    orbits(puzzle.slots.len(), &generators).into_iter().map(orbit).collect()
}

/// Pieces that are followed as if they were identical. Their placement is their *marks*: the first
/// sticker of each, with its twist reduced, in rising order.
#[derive(Clone, Debug)]
pub struct Focus {
    pub slots: Vec<usize>,
    /// `None` for every piece in the slots.
    pub kind: Option<u8>,
    pub twists: u8,
}

impl Focus {
    pub fn marks(&self, puzzle: &Puzzle, state: &[Piece]) -> Vec<u16> {
        let slots =
            self.slots.iter().filter(|&&at| self.kind.is_none_or(|it| it == state[at].kind));
        let mark = |&slot: &usize| self.reduced(puzzle, puzzle.sticker_of(slot, state[slot]));
        slots.map(mark).collect()
    }

    fn reduced(&self, puzzle: &Puzzle, sticker: u16) -> u16 {
        let twist = puzzle.stickers[usize::from(sticker)].twist;
        if twist < self.twists { sticker } else { sticker - u16::from(twist - twist % self.twists) }
    }

    pub fn move_marks(&self, puzzle: &Puzzle, marks: &[u16], by: &Permutation, out: &mut Vec<u16>) {
        out.clear();
        out.extend(marks.iter().map(|&mark| self.reduced(puzzle, by.image(mark.into()) as u16)));
        out.sort_unstable();
    }
}
