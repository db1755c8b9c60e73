//! Recognising a cube or a megaminx by what its moves do, and working out its other layers.

use std::collections::BTreeSet;

use itertools::iproduct;
use unriddle_math::permutation::Permutation;

use super::names::{self, Span};
use crate::twisty::input::solid::Solid;
use crate::twisty::puzzle::Puzzle;

/// The most layers that are followed from one face.
const MOST_DEPTH: usize = 32;
/// Stands for a size that the moves do not show. It is even, so there is no middle layer.
const UNKNOWN_SIZE: usize = 2 * MOST_DEPTH + 2;
const TWSEARCH_MEGAMINX: [&str; 12] =
    ["U", "D", "F", "BF", "L", "E", "BL", "C", "BR", "A", "R", "I"];

pub struct Layers {
    pub solid: Solid,
    /// For a rotation about each face, where each face goes.
    pub rotations: Vec<Vec<usize>>,
    /// For each face, the turn of its first 0, 1, 2, … layers. The last is the rotation.
    wide: Vec<Vec<Option<Permutation>>>,
}

/// The slots whose pieces go elsewhere.
fn displaced(puzzle: &Puzzle, turn: &Permutation) -> BTreeSet<u16> {
    let slot = |sticker: u32| puzzle.stickers[sticker as usize].slot;
    turn.moved().filter(|&it| slot(turn.image(it)) != slot(it)).map(slot).collect()
}

fn named<'a>(puzzle: &'a Puzzle, name: &str) -> Option<&'a Permutation> {
    Some(&puzzle.moves[puzzle.find_move(name)?].stickers)
}

impl Layers {
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let older = Solid { names: &TWSEARCH_MEGAMINX, ..Solid::dodecahedron() };
        let solids = [Solid::cube(), Solid::dodecahedron(), older];
        let mut layers = solids.into_iter().find_map(|solid| Self::of_faces(puzzle, solid))?;
        let size = if layers.is_cube() {
            layers.add_own_layers(puzzle);
            layers.cube_size(puzzle)
        } else {
            // A face has five corners, perhaps five edges, and nothing else.
            [5, 10].contains(&displaced(puzzle, layers.face(0)).len()).then_some(3)?
        };
        layers.wide.iter_mut().for_each(|turns| turns.resize(size + 1, None));
        layers.add_rotations(puzzle);
        for (face, depth) in iproduct!(0..layers.wide.len(), 2..size) {
            if let (None, Some(whole), Some(rest)) = (
                &layers.wide[face][depth],
                &layers.wide[face][size],
                &layers.wide[face ^ 1][size - depth],
            ) {
                layers.wide[face][depth] = Some(whole.then(rest));
            }
        }
        Some(layers)
    }

    pub fn is_cube(&self) -> bool {
        self.solid.order == 4
    }

    pub fn size(&self) -> usize {
        self.wide[0].len() - 1
    }

    pub fn stickers(&self, span: &Span) -> Option<Permutation> {
        let turn = |depth: usize| self.wide[span.face][depth].as_ref();
        let layers = turn(span.layers.end)?.then(&turn(span.layers.start)?.inverse());
        Some(layers.power(&span.amount.into()))
    }

    fn face(&self, face: usize) -> &Permutation {
        self.wide[face][1].as_ref().expect("every face has its move")
    }

    /// Each face must take what it shares with a neighbour to the next neighbour, clockwise.
    fn of_faces(puzzle: &Puzzle, solid: Solid) -> Option<Self> {
        let faces: Vec<_> =
            solid.names.iter().map(|it| named(puzzle, it)).collect::<Option<_>>()?;
        let slots: Vec<_> = faces.iter().map(|turn| displaced(puzzle, turn)).collect();
        let rotations = solid.rotations();
        let carries = |(face, other): (usize, usize)| {
            let first_sticker = |slot: u16| puzzle.slots[usize::from(slot)].first_sticker.into();
            let image =
                |&slot| puzzle.stickers[faces[face].image(first_sticker(slot)) as usize].slot;
            let images: BTreeSet<_> = slots[face].intersection(&slots[other]).map(image).collect();
            images == &slots[face] & &slots[rotations[face][other]]
        };
        let fits = |face: usize| {
            let touching = slots.iter().filter(|other| !other.is_disjoint(&slots[face])).count();
            touching == solid.order + 1 && faces[face].order() == solid.order.into()
        };
        let all = 0..faces.len();
        let is_solid = all.clone().all(fits) && iproduct!(all.clone(), all).all(carries);
        let wide =
            faces.iter().map(|&it| vec![Some(puzzle.identity()), Some(it.clone())]).collect();
        is_solid.then_some(Self { solid, rotations, wide })
    }

    /// A name such as `r` is a wide turn to some and one layer to others, so its pieces decide.
    fn add_own_layers(&mut self, puzzle: &Puzzle) {
        for (face, turns) in self.solid.names.iter().zip(&mut self.wide) {
            for depth in 2..=MOST_DEPTH {
                let Some(outer) = &turns[depth - 1] else { break };
                let widened = |own: &Permutation| {
                    let is_alone = outer.moved().all(|it| own.image(it) == it);
                    let wide = if is_alone { outer.then(own) } else { own.clone() };
                    let holds_outer = outer.moved().all(|it| wide.image(it) == outer.image(it));
                    (holds_outer && wide != *outer && wide.order() == 4u8.into()).then_some(wide)
                };
                let names = names::at_depth(face, depth);
                let wide = names.iter().find_map(|name| widened(named(puzzle, name)?));
                turns.push(wide);
            }
        }
    }

    /// The rotation about a face, if the layers from it and from its opposite make one.
    fn joined(&self, puzzle: &Puzzle, face: usize, [near, far]: [usize; 2]) -> Option<Permutation> {
        let turn = |face: usize, depth: usize| self.wide[face].get(depth)?.as_ref();
        let far = turn(face ^ 1, far)?;
        let whole = turn(face, near)?.then(&far.inverse());
        // Only the two centres on the axis may stay.
        let is_whole = displaced(puzzle, &whole).len() + 2 >= puzzle.slots.len();
        (is_whole && self.is_rotation(face, &whole)).then_some(whole)
    }

    fn is_rotation(&self, about: usize, turn: &Permutation) -> bool {
        let mut images = self.rotations[about].iter().enumerate();
        images.all(|(from, &to)| self.face(from).then(turn) == turn.then(self.face(to)))
    }

    fn cube_size(&self, puzzle: &Puzzle) -> usize {
        let mut depths = iproduct!(1..=MOST_DEPTH, 1..=MOST_DEPTH);
        if let Some((near, far)) = depths.find(|&(a, b)| self.joined(puzzle, 0, [a, b]).is_some()) {
            return near + far;
        }
        // The middle layer is missing, so the pieces along an edge and on a face must tell.
        let [up, front] = [0, 2].map(|face| displaced(puzzle, self.face(face)));
        let size = (&up & &front).len();
        if size % 2 == 1 && up.len() + 1 == size * size { size } else { UNKNOWN_SIZE }
    }

    fn add_rotations(&mut self, puzzle: &Puzzle) {
        let (size, faces) = (self.size(), self.wide.len());
        for (face, name) in self.solid.names.iter().enumerate() {
            let letter = [("R", "x"), ("U", "y"), ("F", "z")].into_iter().find(|it| it.0 == *name);
            let own =
                [named(puzzle, &format!("{name}v")), letter.and_then(|it| named(puzzle, it.1))];
            let own = own.into_iter().flatten().find(|turn| self.is_rotation(face, turn)).cloned();
            let joined =
                || (1..size).find_map(|near| self.joined(puzzle, face, [near, size - near]));
            self.wide[face][size] = own.or_else(joined);
        }
        // One rotation carries the axis of another to a third.
        for (_, about, face) in iproduct!(0..faces, 0..faces, 0..faces) {
            let (Some(by), Some(turn)) = (&self.wide[about][size], &self.wide[face][size]) else {
                continue;
            };
            let to = self.rotations[about][face];
            if self.wide[to][size].is_none() {
                self.wide[to][size] = Some(by.inverse().then(turn).then(by));
            } else if self.wide[face ^ 1][size].is_none() {
                self.wide[face ^ 1][size] = Some(turn.inverse());
            }
        }
    }
}
