//! Making a puzzle with one solution and no needless clue.
//!
//! Each step asks only whether a solution exists. So a seed keeps its puzzle, whatever order the
//! search takes.

use std::ops::ControlFlow;

use rand::Rng;
use unriddle_math::arrange::shuffle;
use unriddle_runtime::{Control, Fault, Halt, Limit, Meter, Verdict};

use super::grid::{BLANK, Grid};
use super::posing::Prepared;
use super::solving::{checked, impossible};
use crate::cover::kernel::narrow::Question;

/// Beyond this, to prove one clue needless can take hours.
const MOST_ROWS: usize = 20;

pub struct Made {
    pub puzzle: Grid,
    pub solution: Grid,
}

/// A puzzle whose solution keeps the clues of `start`.
pub fn make(
    prepared: &Prepared,
    start: &Grid,
    random: &mut impl Rng,
    control: &Control,
) -> Result<Verdict<Made>, Halt> {
    if start.size > MOST_ROWS {
        let cause = format!("a puzzle with no needless clue is made with {MOST_ROWS} rows at most");
        return Err(Fault::too_large(cause).into());
    }
    let _memory = control.reserve(prepared.narrow.search_bytes())?;
    let meter = &mut control.meter();
    let Some(mut given) = fill(prepared, start, random, meter)? else {
        return Ok(impossible(&prepared.layout, start));
    };
    let solution = checked(&prepared.layout, start, prepared.written(start, &given))?;
    given.sort_unstable();
    shuffle(&mut given, random, meter)?;
    // A clue that is needed now stays needed as others go, so one pass is enough.
    for place in (0..given.len()).rev() {
        let clue = given.swap_remove(place);
        if any_cover(prepared, Question { given: &given, banned: &[clue] }, meter)?.is_some() {
            given.push(clue);
        }
    }
    Ok(Verdict::Solved(Made { puzzle: prepared.written(start, &given), solution }))
}

/// Gives each blank in turn a random value among those that leave a solution.
fn fill(
    prepared: &Prepared,
    start: &Grid,
    random: &mut impl Rng,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<u32>>, Limit> {
    let mut given = Vec::from_iter(start.clues().map(|clue| prepared.option(clue)));
    let cover = |given: &[u32], meter: &mut Meter<'_>| {
        any_cover(prepared, Question { given, banned: &[] }, meter)
    };
    let Some(mut witness) = cover(&given, meter)? else { return Ok(None) };
    let mut values = Vec::from_iter(1..=start.size as u8);
    for cell in (0..start.cells.len()).filter(|&cell| start.cells[cell] == BLANK) {
        shuffle(&mut values, random, meter)?;
        for option in values.iter().map(|&value| prepared.option((cell, value))) {
            given.push(option);
            if witness.contains(&option) {
                break;
            } else if let Some(other) = cover(&given, meter)? {
                witness = other;
                break;
            }
            given.pop();
        }
    }
    Ok(Some(given))
}

fn any_cover(
    prepared: &Prepared,
    question: Question<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<u32>>, Limit> {
    let mut found = None;
    meter.tick(1)?;
    prepared.narrow.search(question, meter, &mut |cover| {
        found = Some(cover.to_vec());
        ControlFlow::Break(())
    })?;
    Ok(found)
}
