//! The KPuzzle JSON format of cubing.js and twips.

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Map, Value};
use unriddle_runtime::text::{quoted, relayed};

use super::builder::{Derived, Shift};
use crate::twisty::puzzle::{Puzzle, State};

type Object = Map<String, Value>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Definition {
    #[serde(default, rename = "$schema")]
    _schema: IgnoredAny,
    name: Option<String>,
    orbits: Vec<Orbit>,
    default_pattern: Object,
    moves: Object,
    derived_moves: Option<Object>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Orbit {
    orbit_name: String,
    num_pieces: u32,
    num_orientations: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Pattern {
    pieces: Vec<u32>,
    orientation: Option<Vec<u32>>,
    orientation_mod: Option<Vec<u32>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Transformation {
    permutation: Vec<u32>,
    orientation_delta: Option<Vec<u32>>,
}

impl Pattern {
    fn rows(self) -> [Vec<u32>; 3] {
        let or_zeros = |row: Option<_>| row.unwrap_or_else(|| vec![0; self.pieces.len()]);
        let (twists, visible) = (or_zeros(self.orientation), or_zeros(self.orientation_mod));
        [self.pieces, twists, visible]
    }
}

/// The entries of an object whose keys name sets.
fn by_set<T: DeserializeOwned>(puzzle: &Puzzle, sets: Object) -> Result<Vec<(usize, T)>, String> {
    let entry = |(name, value): (String, Value)| {
        let read = T::deserialize(value)
            .map_err(|cause| format!("in {}, {}", quoted(&name), relayed(cause)));
        Ok((puzzle.find_set(&name)?, read?))
    };
    sets.into_iter().filter(|(name, _)| name != "$schema").map(entry).collect()
}

fn parsed<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_json::from_str(text)
        .map_err(|cause| format!("this is not KPuzzle JSON: {}", relayed(cause)))
}

fn add_move(puzzle: &mut Puzzle, name: &str, sets: Value) -> Result<(), String> {
    let sets = Object::deserialize(sets).map_err(relayed)?;
    let shift = |(set, read): (usize, Transformation)| {
        let twists = read.orientation_delta.unwrap_or_else(|| vec![0; read.permutation.len()]);
        Shift { set, sources: read.permutation, twists }
    };
    let shifts: Vec<_> = by_set(puzzle, sets)?.into_iter().map(shift).collect();
    puzzle.add_move(name, &shifts, 0)
}

pub fn definition(text: &str) -> Result<Puzzle, String> {
    let read: Definition = parsed(text)?;
    let mut puzzle = Puzzle::named(read.name.unwrap_or("unnamed".into()));
    for orbit in read.orbits {
        puzzle.add_set(&orbit.orbit_name, [orbit.num_pieces, orbit.num_orientations, 0])?;
    }
    let placed = |cause| format!("in defaultPattern: {cause}");
    for (set, pattern) in by_set::<Pattern>(&puzzle, read.default_pattern).map_err(placed)? {
        puzzle.set_solved(set, pattern.rows().each_ref().map(Vec::as_slice)).map_err(placed)?;
    }
    for (name, sets) in read.moves {
        let added = add_move(&mut puzzle, &name, sets);
        added.map_err(|cause| format!("in the move {}: {cause}", quoted(&name)))?;
    }
    let derived = read.derived_moves.into_iter().flatten().map(|(name, value)| match value {
        Value::String(algorithm) => Ok(Derived { name, algorithm, is_alias: false }),
        _ => Err(format!("the derived move {} must be text", quoted(&name))),
    });
    puzzle.finish(&derived.collect::<Result<Vec<_>, _>>()?)
}

/// A KPattern.
pub fn state(puzzle: &Puzzle, text: &str) -> Result<State, String> {
    let mut state = puzzle.solved.clone();
    for (set, pattern) in by_set::<Pattern>(puzzle, parsed(text)?)? {
        puzzle.sets[set].fill(&mut state, pattern.rows().each_ref().map(Vec::as_slice))?;
    }
    Ok(state)
}
