//! Making a puzzle with one solution and no needless clue.
//!
//! Each step asks only whether a solution exists. So a seed keeps its puzzle, whatever order the
//! search takes, unless the search is cut short.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use rand::Rng;
use unriddle_math::arrange::shuffle;
use unriddle_runtime::{Control, Halt, Limit, Meter, Verdict};

use super::grid::{BLANK, Grid};
use super::posing::Prepared;
use super::solving::{checked, impossible};
use crate::cover::kernel::narrow::Question;

/// Beyond this, clues that go in any order leave a puzzle that can take hours to solve. They then go from one
/// corner outwards, which makes each proof short, since all that lies further out is still given.
const MOST_SHUFFLED_ROWS: usize = 16;
/// In such a grid, a value for a blank is passed over if so many forks find no solution with it.
const MOST_FORKS: u64 = 5000;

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
    let _memory = control.reserve(prepared.narrow.search_bytes())?;
    let meter = &mut control.meter();
    let Some(mut given) = fill(prepared, start, random, meter)? else {
        return Ok(impossible(&prepared.layout, start));
    };
    let solution = checked(&prepared.layout, start, prepared.written(start, &given))?;
    given.sort_unstable();
    shuffle(&mut given, random, meter)?;
    if start.size > MOST_SHUFFLED_ROWS {
        let ring = |cell: usize| (cell / start.size).max(cell % start.size);
        given.sort_by_key(|&clue| Reverse(ring(prepared.cell(clue))));
    }
    // A clue that is needed now stays needed as others go, so one pass is enough.
    for place in (0..given.len()).rev() {
        let clue = given.swap_remove(place);
        let question = Question { given: &given, banned: &[clue], most_forks: None };
        if any_cover(prepared, question, meter)?.is_some() {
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
    let cover = |given: &[u32], most_forks, meter: &mut Meter<'_>| {
        match any_cover(prepared, Question { given, banned: &[], most_forks }, meter) {
            // The witness's own value will do.
            Err(Limit::Heuristic) => Ok(None),
            other => other,
        }
    };
    let Some(mut witness) = cover(&given, None, meter)? else { return Ok(None) };
    let most_forks = (start.size > MOST_SHUFFLED_ROWS).then_some(MOST_FORKS);
    let mut values = Vec::from_iter(1..=start.size as u8);
    for cell in (0..start.cells.len()).filter(|&cell| start.cells[cell] == BLANK) {
        shuffle(&mut values, random, meter)?;
        for option in values.iter().map(|&value| prepared.option((cell, value))) {
            given.push(option);
            if witness.contains(&option) {
                break;
            } else if let Some(other) = cover(&given, most_forks, meter)? {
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
