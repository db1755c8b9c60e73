//! A puzzle's pieces and moves, from a solid and the planes that cut it.

use std::array::from_fn;
use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};
use unriddle_input::Fault;

use super::solid::{Solid, Vector, cross, dot, turned, unit};
use crate::twisty::puzzle::Puzzle;

/// Points along a face's side: enough for one to fall on every sticker.
const SAMPLES: u32 = 16;
/// The depth of a move that turns everything.
pub const WHOLE: f64 = f64::NEG_INFINITY;

/// Turns what lies further along `axis` than `depth`. The faces are at 1.
pub struct Cut {
    pub name: String,
    pub axis: Vector,
    pub depth: f64,
    pub order: usize,
}

impl Cut {
    fn takes(&self, point: Vector) -> bool {
        dot(self.axis, point) > self.depth
    }
}

/// A face, and a point of a sticker on it.
type Spot = (usize, Vector);

pub struct Shape<'a> {
    pub solid: &'a Solid,
    /// Every plane that parts pieces.
    pub planes: &'a [Cut],
    /// 1 where an edge cannot be flipped in its slot.
    pub edge_twists: u32,
}

impl Shape<'_> {
    /// Its sides of the planes, which tell a piece from every other.
    fn sides(&self, point: Vector) -> Vec<bool> {
        self.planes.iter().map(|plane| !plane.takes(point)).collect()
    }

    /// Each piece's stickers, clockwise from its first face: corners, then edges, then centres.
    fn pieces(&self) -> Vec<Vec<Spot>> {
        let normals = &self.solid.normals;
        let mut pieces = BTreeMap::<_, BTreeMap<usize, Vector>>::new();
        for (face, &normal) in normals.iter().enumerate() {
            // A slanted grid keeps its points off the planes.
            let across = unit(cross(normal, [0.31, 0.57, 0.83]));
            let along = cross(normal, across);
            let steps =
                (0..2 * SAMPLES).map(|it| 2.0 * (f64::from(it) + 0.37) / f64::from(SAMPLES));
            for (a, b) in iproduct!(steps.clone(), steps) {
                let point =
                    from_fn(|at| normal[at] + (a - 2.0) * across[at] + (b - 2.0) * along[at]);
                if self.solid.face_towards(point) == face {
                    pieces.entry(self.sides(point)).or_default().insert(face, point);
                }
            }
        }
        let clockwise = |mut spots: Vec<Spot>| {
            if let [a, b, c] = spots[..]
                && dot(normals[a.0], cross(normals[b.0], normals[c.0])) > 0.0
            {
                spots.swap(1, 2);
            }
            spots
        };
        let pieces = pieces.into_values().map(|spots| clockwise(spots.into_iter().collect()));
        pieces.sorted_by_key(|spots| 3 - spots.len()).collect()
    }

    /// A centre is known by its colour alone.
    pub fn build(&self, moves: &[Cut]) -> Result<Puzzle, Fault> {
        let (mut puzzle, pieces) = (Puzzle::unnamed(), self.pieces());
        for set in pieces.chunk_by(|a, b| a.len() == b.len()) {
            let sets = [("CENTERS", 1), ("EDGES", self.edge_twists), ("CORNERS", 3)];
            let (name, twists) = sets[set[0].len() - 1];
            puzzle.add_set(name, [set.len() as u32, twists, 1])?;
            if set[0].len() == 1 {
                let colours = set.iter().map(|spots| spots[0].0 as u32 + 1).collect();
                let rows = [colours, vec![0; set.len()], vec![0; set.len()]];
                puzzle.set_solved(puzzle.sets.len() - 1, &rows)?;
            }
        }
        let slots: BTreeMap<_, usize> =
            pieces.iter().map(|it| self.sides(it[0].1)).zip(0..).collect();
        for cut in moves {
            let mut images = puzzle.unmoved();
            for (from, spots) in pieces.iter().enumerate().filter(|(_, it)| cut.takes(it[0].1)) {
                let point = turned(spots[0].1, cut.axis, cut.order);
                let (to, face) = (slots[&self.sides(point)], self.solid.face_towards(point));
                let twist = pieces[to].iter().take_while(|spot| spot.0 != face).count();
                puzzle.carry(&mut images, (from, 0), (to, twist as u32));
            }
            puzzle.add_move(&cut.name, images)?;
        }
        Ok(puzzle)
    }
}
