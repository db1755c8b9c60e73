//! The puzzles that are known by name.

use itertools::iproduct;
use unriddle_input::Fault;
use unriddle_runtime::{Halt, Intake};

use super::cuts::{Cut, Shape, WHOLE};
use super::solid::{Solid, unit};
use super::tws;
use crate::twisty::puzzle::Puzzle;

pub const NAMES: &str = "2x2x2, 3x3x3, 4x4x4, megaminx, pyraminx, skewb, square-1";

pub fn definition(name: &str, intake: &mut Intake) -> Option<Result<Puzzle, Halt>> {
    let name = Some(name).filter(|it| it.len() < NAMES.len())?.to_ascii_lowercase();
    let (name, built) = match name.as_str() {
        "2x2x2" => return Some(tws::definition(include_str!("2x2x2.tws"), intake)),
        "pyraminx" => return Some(tws::definition(include_str!("pyraminx.tws"), intake)),
        name @ "3x3x3" => (name, cube(&[("", 1.0 / 3.0)], 2)),
        name @ "4x4x4" => (name, cube(&[("", 0.5), ("w", 0.0)], 1)),
        name @ "megaminx" => (name, megaminx()),
        name @ "skewb" => (name, skewb()),
        "square-1" | "square1" | "sq1" => ("square-1", square_one()),
        _ => return None,
    };
    let named = built.map(|puzzle| Puzzle { name: name.into(), ..puzzle });
    Some(named.map_err(Halt::from).and_then(|puzzle| puzzle.finish(&[], intake)))
}

/// A cut under each face for each suffix of its name, and the depth that goes with it.
fn face_cuts(solid: &Solid, depths: &[(&str, f64)]) -> Vec<Cut> {
    let cut = |(&(suffix, depth), face): (&(&str, f64), usize)| {
        let name = format!("{}{suffix}", solid.names[face]);
        Cut { name, axis: solid.normals[face], depth, order: solid.order }
    };
    iproduct!(depths, 0..solid.names.len()).map(cut).collect()
}

fn cube_rotations(cube: &Solid) -> [Cut; 3] {
    [("x", "R"), ("y", "U"), ("z", "F")].map(|(name, face)| {
        let axis = cube.normals[cube.face(face)];
        Cut { name: name.into(), axis, depth: WHOLE, order: cube.order }
    })
}

fn cube(depths: &[(&str, f64)], edge_twists: u32) -> Result<Puzzle, Fault> {
    let solid = &Solid::cube();
    let mut moves = face_cuts(solid, depths);
    moves.extend(cube_rotations(solid));
    Shape { solid, planes: &moves, edge_twists }.build(&moves)
}

fn megaminx() -> Result<Puzzle, Fault> {
    let solid = &Solid::dodecahedron();
    let moves = face_cuts(solid, &[("", 0.7), ("v", WHOLE)]);
    Shape { solid, planes: &moves, edge_twists: 2 }.build(&moves)
}

/// The WCA's four moves keep the corner at the top, front and right in place.
fn skewb() -> Result<Puzzle, Fault> {
    let solid = &Solid::cube();
    let corners = [("R", [1, -1, -1]), ("U", [-1, 1, -1]), ("L", [-1, -1, 1]), ("B", [-1, -1, -1])];
    let cut = |(name, corner): (&str, [i8; 3])| Cut {
        name: name.into(),
        axis: unit(corner.map(f64::from)),
        depth: 0.0,
        order: 3,
    };
    let moves: Vec<Cut> = corners.map(cut).into_iter().chain(cube_rotations(solid)).collect();
    Shape { solid, planes: &moves, edge_twists: 2 }.build(&moves)
}

/// Each layer is twelve wedges, clockwise from the cut. The corners are 1 to 8 and the edges 9 to 16.
fn square_one() -> Result<Puzzle, Fault> {
    /// The wedge that ends each corner. It must not lie just past the cut.
    const TAIL: u32 = 17;
    let mut puzzle = Puzzle::unnamed();
    puzzle.add_set("WEDGES", [24, 1, 1])?;
    puzzle.add_set("MIDDLE", [1, 2, 1])?;
    let top = (1..=4).flat_map(|corner| [corner, TAIL, corner + 8]);
    let bottom = (5..=8).flat_map(|corner| [corner + 8, corner, TAIL]);
    puzzle.set_solved(0, &[top.chain(bottom).collect(), vec![0; 24], vec![0; 24]])?;
    for (name, stickers, shift) in [("U", 0..12, 1), ("D", 12..24, 1), ("/", 6..18, 6)] {
        let mut images = puzzle.unmoved();
        images[stickers].rotate_left(shift);
        images[24..].rotate_left(usize::from(name == "/"));
        puzzle.add_move(name, images)?;
    }
    [1, 7, 13, 19].into_iter().try_for_each(|position| puzzle.forbid(0, position, TAIL))?;
    Ok(puzzle)
}
