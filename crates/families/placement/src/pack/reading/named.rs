//! The pieces and the sets of pieces that have names.

use std::collections::BTreeSet;

use unriddle_input::text::quoted;
use unriddle_runtime::{Fault, Halt, Intake};

use crate::pack::shape::{Motion, Shape, neighbours};

const LARGEST_POLYOMINO: usize = 10;
const LARGEST_POLYCUBE: usize = 7;

/// A polyomino goes by the first name here that fits it.
const POLYOMINOES: [(&str, &str); 24] = [
    ("monomino", "#"),
    ("domino", "##"),
    ("I3", "###"),
    ("L3", "#./##"),
    ("V3", "#./##"),
    ("I4", "####"),
    ("O4", "##/##"),
    ("T4", "###/.#."),
    ("L4", "#./#./##"),
    ("J4", ".#/.#/##"),
    ("S4", ".##/##."),
    ("Z4", "##./.##"),
    ("F", ".##/##./.#."),
    ("I", "#####"),
    ("L", "#./#./#./##"),
    ("N", ".#/.#/##/#."),
    ("P", "##/##/#."),
    ("T", "###/.#./.#."),
    ("U", "#.#/###"),
    ("V", "#../#../###"),
    ("W", "#../##./.##"),
    ("X", ".#./###/.#."),
    ("Y", ".#/##/.#/.#"),
    ("Z", "##./.#./.##"),
];
const SOMA: [(&str, &str); 7] = [
    ("V", "#./##"),
    ("L", "#./#./##"),
    ("T", "###/.#."),
    ("Z", "##./.##"),
    ("A", "#.|../##|.#"),
    ("B", "#.|#./##|.."),
    ("P", "#.|../##|#."),
];
/// What comes before `omino` and before `cube`, for 1, 2, 3, … cells.
const PREFIXES: [(&str, &str); 10] = [
    ("mon", "mono"),
    ("d", "di"),
    ("tr", "tri"),
    ("tetr", "tetra"),
    ("pent", "penta"),
    ("hex", "hexa"),
    ("hept", "hepta"),
    ("oct", "octa"),
    ("non", "ennea"),
    ("dec", "deca"),
];

fn shape(picture: &str) -> Shape {
    let mut points = Vec::new();
    for (text, row) in picture.split('/').zip(0..) {
        for (part, layer) in text.split('|').zip(0..) {
            points.extend(part.match_indices('#').map(|(col, _)| [layer, row, col as i32]));
        }
    }
    Shape::new(points)
}

pub enum Named {
    One(String, Shape),
    Soma,
    /// All those of this many cells, flat or solid.
    Order {
        cells: usize,
        is_solid: bool,
    },
}

/// The number of cells in a `pentomino`, `5-omino` or `pentacube`, and whether it is solid.
fn order(word: &str) -> Option<(usize, bool)> {
    let flat = word.strip_suffix("omino").map(|prefix| (prefix, false));
    let (prefix, is_solid) = flat.or(word.strip_suffix("cube").map(|prefix| (prefix, true)))?;
    let is_named = |names: &(&str, &str)| prefix == names.0 && !is_solid || prefix == names.1;
    let cells = PREFIXES.iter().position(is_named).map(|at| at + 1);
    let cells = cells.or_else(|| prefix.strip_suffix('-')?.parse().ok().filter(|&it| it > 0));
    Some((cells?, is_solid))
}

impl Named {
    /// Letter case does not matter.
    pub fn find(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        if let Some(name) = name.strip_suffix(['\'', '’']).filter(|it| !it.ends_with(['\'', '’']))
        {
            let Self::One(name, shape) = Self::find(name)? else { return None };
            return Some(Self::One(name + "'", shape.moved(Motion::MIRROR)));
        }
        if name == "soma" {
            return Some(Self::Soma);
        }
        if let Some((cells, is_solid)) =
            ["es", "s"].iter().find_map(|it| order(name.strip_suffix(it)?))
        {
            return Some(Self::Order { cells, is_solid });
        }
        let lettered =
            name.split_once('-').and_then(|(letter, kind)| Some((letter, order(kind)?.0)));
        let short = match (lettered, order(&name)) {
            (Some((letter, cells)), _) => format!("{letter}{cells}"),
            (_, Some((cells @ 1..=2, _))) => POLYOMINOES[cells - 1].0.into(),
            _ => name,
        };
        let short = short.strip_suffix('5').filter(|it| it.len() == 1).unwrap_or(&short);
        let (name, picture) = POLYOMINOES.iter().find(|it| it.0.eq_ignore_ascii_case(short))?;
        Some(Self::One((*name).into(), shape(picture)))
    }

    /// With `one_sided`, a set of polyominoes has both of two mirror images.
    pub fn pieces(
        self,
        one_sided: bool,
        intake: &mut Intake,
    ) -> Result<Vec<(String, Shape)>, Halt> {
        let (cells, is_solid) = match self {
            Self::One(name, shape) => return Ok(vec![(name, shape)]),
            Self::Soma => return Ok(SOMA.map(|(name, it)| (name.into(), shape(it))).into()),
            Self::Order { cells, is_solid } => (cells, is_solid),
        };
        if cells > if is_solid { LARGEST_POLYCUBE } else { LARGEST_POLYOMINO } {
            let limits = format!("{LARGEST_POLYOMINO} cells, and polycubes {LARGEST_POLYCUBE}");
            Err(Fault::too_large(format!("a whole set of polyominoes may have {limits}")))?;
        }
        let mut unnamed = every_shape(cells, is_solid, one_sided && !is_solid, intake)?;
        let plain = POLYOMINOES.iter().map(|&(name, it)| (name.to_owned(), shape(it)));
        let mirrored = plain.clone().map(|(name, it)| (name + "'", it.moved(Motion::MIRROR)));
        let mut pieces = Vec::from_iter(plain.chain(mirrored).filter(|(_, shape)| {
            shape.size() == cells && unnamed.remove(&shape.canonical(one_sided && !is_solid))
        }));
        let numbers = pieces.len() + 1..;
        pieces.extend(numbers.map(|number| format!("{cells}.{number}")).zip(unnamed));
        Ok(pieces)
    }
}

/// Each grows from a smaller one.
fn every_shape(
    cells: usize,
    is_solid: bool,
    one_sided: bool,
    intake: &mut Intake,
) -> Result<BTreeSet<Shape>, Halt> {
    let mut shapes = BTreeSet::from([shape("#")]);
    for _ in 1..cells {
        let mut grown = BTreeSet::new();
        for shape in &shapes {
            // Its canonical form may stand on edge.
            let flat = shape.sides().iter().position(|&side| side == 1).filter(|_| !is_solid);
            let around = shape.points().flat_map(neighbours);
            let around: BTreeSet<_> =
                around.filter(|it| flat.is_none_or(|axis| it[axis] == 0)).collect();
            for point in around.into_iter().filter(|&it| shape.points().all(|own| own != it)) {
                intake.tick()?;
                grown.insert(Shape::new(shape.points().chain([point])).canonical(one_sided));
            }
        }
        shapes = grown;
    }
    Ok(shapes)
}

pub fn unknown(name: &str) -> Fault {
    let advice = match name.starts_with(|it: char| it.is_ascii_digit()) {
        true => "write copies as in 25*Y",
        false => {
            "name a set such as pentominoes or soma, a piece such as Y, T4 or domino, or a file"
        }
    };
    Fault::malformed(format!("there is no piece {}", quoted(name))).advising(advice)
}
