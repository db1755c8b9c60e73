//! The KPuzzle JSON format of cubing.js and twips.

use serde::Deserialize;
use serde_json::Value;
use unriddle_input::Fault;
use unriddle_input::text::quoted;
use unriddle_runtime::{Halt, Intake};

use super::builder::{Derived, Rows, within};
use super::{json, refuse};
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

/// As in cubing.js, they count modulo the set's number.
fn twists(set: &Set, given: Option<Vec<i32>>) -> Vec<u32> {
    let reduced = |twist: i32| twist.rem_euclid(set.twists.into()).unsigned_abs();
    given.map_or_else(|| set.zeros(), |given| given.into_iter().map(reduced).collect())
}

/// The entries of an object whose keys name sets. A definition drops a set by leaving it out of
/// `orbits`, so once every set is given, further ones are no slips.
fn by_set<T>(
    puzzle: &Puzzle,
    sets: &Value,
    read: fn(&Value) -> Result<T, Fault>,
) -> Result<Vec<(usize, T)>, Fault> {
    let sets = json::object(sets)?;
    let is_whole = puzzle.sets.iter().all(|set| sets.contains_key(&set.name));
    let mut entries: Vec<(usize, T)> = Vec::new();
    for (name, value) in sets {
        let read = || read(value).map_err(|fault| within(&quoted(name), &fault));
        match puzzle.find_set(name) {
            Ok(set) if entries.iter().any(|entry| entry.0 == set) => {
                return refuse(format!("the set {} is given twice", quoted(name)));
            }
            Ok(set) => entries.push((set, read()?)),
            Err(_) if json::is_description(name, value) || is_whole && read().is_ok() => {}
            Err(fault) => return Err(fault),
        }
    }
    Ok(entries)
}

fn patterns(puzzle: &Puzzle, sets: &Value) -> Result<Vec<(usize, Rows)>, Fault> {
    let read = |it: &Value| json::record(it, &["pieces", "orientation", "orientationMod"]);
    let rows = |(set, read): (usize, Pattern)| {
        let visible = read.orientation_mod.unwrap_or_else(|| puzzle.sets[set].zeros());
        (set, [read.pieces, twists(&puzzle.sets[set], read.orientation), visible])
    };
    Ok(by_set(puzzle, sets, read)?.into_iter().map(rows).collect())
}

fn add_move(puzzle: &mut Puzzle, name: &str, sets: &Value) -> Result<(), Fault> {
    let read = |it: &Value| json::record(it, &["permutation", "orientationDelta"]);
    let mut images = puzzle.unmoved();
    for (set, Transformation { permutation, orientation_delta }) in by_set(puzzle, sets, read)? {
        let twists = twists(&puzzle.sets[set], orientation_delta);
        puzzle.shift(&mut images, set, [&permutation, &twists], false)?;
    }
    puzzle.add_move(name, images)
}

/// The moves of a table, without the remarks among them.
fn moves<'a>(
    table: &'a Value,
    part: &str,
) -> Result<impl Iterator<Item = (&'a String, &'a Value)> + use<'a>, Fault> {
    let table = json::object(table).map_err(|fault| within(part, &fault))?;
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
        let orbit = json::record(orbit, &["orbitName", "numPieces", "numOrientations"]);
        let orbit: Orbit = orbit.map_err(|fault| within("`orbits`", &fault))?;
        puzzle.add_set(&orbit.orbit_name, [orbit.num_pieces, orbit.num_orientations, 0])?;
        intake.tick()?;
    }
    let placed = |fault| within("`defaultPattern`", &fault);
    for (set, rows) in patterns(&puzzle, field("defaultPattern")?).map_err(placed)? {
        puzzle.set_solved(set, &rows).map_err(placed)?;
    }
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
    let patterns = patterns(puzzle, &json::parsed(text, intake)?)?;
    if patterns.is_empty() {
        return refuse("this JSON gives the pieces of no set");
    }
    patterns.iter().try_for_each(|(set, rows)| puzzle.sets[*set].fill(&mut state, rows))?;
    Ok(state)
}
