//! The KPuzzle JSON format of cubing.js and twips.

use serde::Deserialize;
use serde_json::Value;
use unriddle_input::Fault;
use unriddle_input::text::quoted;
use unriddle_runtime::{Halt, Intake};

use super::builder::{Derived, Shift, within};
use super::json::{self, Object, Record};
use crate::twisty::puzzle::{Puzzle, Set, State};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Orbit {
    orbit_name: String,
    num_pieces: u32,
    num_orientations: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pattern {
    pieces: Vec<u32>,
    orientation: Option<Vec<i32>>,
    orientation_mod: Option<Vec<u32>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Transformation {
    permutation: Vec<u32>,
    orientation_delta: Option<Vec<i32>>,
}

impl Record for Orbit {
    const FIELDS: &[&str] = &["orbitName", "numPieces", "numOrientations"];
}

impl Record for Pattern {
    const FIELDS: &[&str] = &["pieces", "orientation", "orientationMod"];
}

impl Record for Transformation {
    const FIELDS: &[&str] = &["permutation", "orientationDelta"];
}

/// As in cubing.js, they count modulo the set's number.
fn twists(set: &Set, given: Option<Vec<i32>>) -> Vec<u32> {
    let given = given.unwrap_or_else(|| vec![0; set.slots.len()]);
    given.into_iter().map(|twist| twist.rem_euclid(set.twists.into()).unsigned_abs()).collect()
}

impl Pattern {
    fn rows(self, set: &Set) -> [Vec<u32>; 3] {
        let visible = self.orientation_mod.unwrap_or_else(|| vec![0; set.slots.len()]);
        [self.pieces, twists(set, self.orientation), visible]
    }
}

/// The entries of an object whose keys name sets. A definition drops a set by leaving it out of
/// `orbits`, so once every set is given, further ones are no slips.
fn by_set<T: Record>(puzzle: &Puzzle, sets: &Value) -> Result<Vec<(usize, T)>, Fault> {
    let sets = json::object(sets)?;
    let is_whole = puzzle.sets.iter().all(|set| sets.contains_key(&set.name));
    let mut entries: Vec<(usize, T)> = Vec::new();
    for (name, value) in sets {
        let read = || T::read(value).map_err(|fault| within(&quoted(name), &fault));
        match puzzle.find_set(name) {
            Ok(set) if entries.iter().any(|entry| entry.0 == set) => {
                return Err(Fault::malformed(format!("the set {} is given twice", quoted(name))));
            }
            Ok(set) => entries.push((set, read()?)),
            Err(_) if json::is_description(name, value) || is_whole && read().is_ok() => {}
            Err(fault) => return Err(fault),
        }
    }
    Ok(entries)
}

fn set_solved(puzzle: &mut Puzzle, sets: &Value) -> Result<(), Fault> {
    by_set::<Pattern>(puzzle, sets)?.into_iter().try_for_each(|(set, pattern)| {
        let rows = pattern.rows(&puzzle.sets[set]);
        puzzle.set_solved(set, rows.each_ref().map(Vec::as_slice))
    })
}

fn add_move(puzzle: &mut Puzzle, name: &str, sets: &Value) -> Result<(), Fault> {
    let shift = |(set, read): (usize, Transformation)| {
        let twists = twists(&puzzle.sets[set], read.orientation_delta);
        Shift { set, sources: read.permutation, twists }
    };
    let shifts: Vec<_> = by_set(puzzle, sets)?.into_iter().map(shift).collect();
    puzzle.add_move(name, &shifts, 0)
}

/// The moves of a table, without the remarks among them.
fn moves<'a>(
    table: &'a Value,
    part: &str,
) -> Result<impl Iterator<Item = (&'a String, &'a Value)> + use<'a>, Fault> {
    let table: &Object = json::object(table).map_err(|fault| within(part, &fault))?;
    Ok(table.iter().filter(|(name, value)| !(value.is_string() && json::is_remark(name))))
}

pub fn definition(text: &str, intake: &mut Intake) -> Result<Puzzle, Halt> {
    let read = json::parsed(text, intake)?;
    json::check_fields(&read, &["name", "orbits", "defaultPattern", "moves", "derivedMoves"])?;
    let field = |name: &str| {
        let missing = || Fault::malformed(format!("this is not KPuzzle JSON: it lacks `{name}`"));
        read.get(name).ok_or_else(missing)
    };
    let mut puzzle = Puzzle::unnamed();
    read["name"].as_str().map_or(Ok(()), |name| puzzle.rename(name))?;
    let orbits = field("orbits")?.as_array();
    for orbit in orbits.ok_or_else(|| Fault::malformed("`orbits` must be a list"))? {
        let orbit = Orbit::read(orbit).map_err(|fault| within("`orbits`", &fault))?;
        puzzle.add_set(&orbit.orbit_name, [orbit.num_pieces, orbit.num_orientations, 0])?;
        intake.tick()?;
    }
    let solved = set_solved(&mut puzzle, field("defaultPattern")?);
    solved.map_err(|fault| within("`defaultPattern`", &fault))?;
    for (name, sets) in moves(field("moves")?, "`moves`")? {
        intake.keep(puzzle.move_bytes())?;
        let added = add_move(&mut puzzle, name, sets);
        added.map_err(|fault| within(&format!("the move {}", quoted(name)), &fault))?;
    }
    let mut derived = Vec::new();
    if !read["derivedMoves"].is_null() {
        // As in cubing.js, a move's own table comes first.
        let all = moves(&read["derivedMoves"], "`derivedMoves`")?;
        for (name, value) in all.filter(|(name, _)| read["moves"].get(name).is_none()) {
            let cause = || format!("the derived move {} must be text", quoted(name));
            let algorithm = value.as_str().ok_or_else(|| Fault::malformed(cause()))?.into();
            intake.push(&mut derived, Derived { name, algorithm, is_alias: false })?;
        }
    }
    puzzle.finish(&derived, intake)
}

/// A KPattern.
pub fn state(puzzle: &Puzzle, text: &str, intake: &mut Intake) -> Result<State, Halt> {
    let mut state = puzzle.solved.clone();
    let patterns = by_set::<Pattern>(puzzle, &json::parsed(text, intake)?)?;
    if patterns.is_empty() {
        return Err(Fault::malformed("this JSON gives the pieces of no set").into());
    }
    for (set, pattern) in patterns {
        let set = &puzzle.sets[set];
        set.fill(&mut state, pattern.rows(set).each_ref().map(Vec::as_slice))?;
    }
    Ok(state)
}
