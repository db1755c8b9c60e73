//! The calls that a library user makes.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use unriddle_runtime::{Control, Error, Halt, Intake, Stats, Tally, Verdict};

use super::packing::Packing;
use super::puzzle::Puzzle;
use super::reading::{self, burrtools};
use super::search::Search;
use crate::counting::Counting;
use crate::cover::Problem;

impl Puzzle {
    /// A board and its pieces, written as on the command line. Each is the text itself, and never a
    /// path.
    pub fn new(board: &str, pieces: &str) -> Result<Self, Error> {
        Intake::by_default(|intake| reading::puzzle(board, &[pieces], false, intake))
    }

    /// The same with `--one-sided`: pieces may not be turned over.
    pub fn one_sided(board: &str, pieces: &str) -> Result<Self, Error> {
        Intake::by_default(|intake| reading::puzzle(board, &[pieces], true, intake))
    }

    /// From the XML of a BurrTools file, which is gzipped on disk. `problem` counts from 1, and is
    /// needed if there are several.
    pub fn from_burrtools(xml: &str, problem: Option<u64>) -> Result<Self, Error> {
        Intake::by_default(|intake| burrtools::read(xml, problem, intake))
    }
}

/// Which packings are meant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// As `--distinct`: packings are one if a symmetry of the puzzle takes one to the other.
    pub distinct: bool,
}

fn with_search<T>(
    puzzle: &Puzzle,
    settings: &Settings,
    control: &Control,
    work: impl FnOnce(Search<'_>, &mut Stats) -> Result<T, Halt>,
) -> Result<T, Halt> {
    let counting = Counting { distinct: settings.distinct, ..Counting::default() };
    work(Search::new(puzzle, counting, &control.started())?, &mut Stats::default())
}

/// Finds the packing that [`list`] would send first.
pub fn solve(
    puzzle: &Puzzle,
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<Packing>, Error> {
    with_search(puzzle, settings, control, |search, stats| search.first(stats))
        .or_else(Halt::verdict)
}

/// Counts the packings exactly. Copies of a piece are alike, and a count of 0 is `Solved`.
pub fn count(
    puzzle: &Puzzle,
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<BigUint>, Error> {
    Tally::verdict(with_search(puzzle, settings, control, |search, stats| search.count(stats)))
}

/// Sends each packing to `each` as it is found, until `each` breaks, and gives how many were sent.
/// It is `Impossible` if there is none.
pub fn list(
    puzzle: &Puzzle,
    settings: &Settings,
    control: &Control,
    mut each: impl FnMut(Packing) -> ControlFlow<()>,
) -> Result<Verdict<u64>, Error> {
    with_search(puzzle, settings, control, |search, stats| search.list(stats, &mut each))
        .or_else(Halt::verdict)
}

/// Checks a picture of letters. If it is no packing, it is `Impossible`, and the reason names the
/// first fault.
pub fn verify(
    puzzle: &Puzzle,
    picture: &str,
    control: &Control,
) -> Result<Verdict<Packing>, Error> {
    let control = &control.started();
    let claim = reading::signs(picture, &mut Intake::new(control));
    let verdict = claim.and_then(|claim| super::check::verify(puzzle, &claim, control));
    Ok(verdict.or_else(Halt::verdict)?.map(|placed| Packing::new(puzzle, placed)))
}

/// As `--dlx`: the exact-cover problem that has one cover for each packing.
pub fn problem(puzzle: &Puzzle, control: &Control) -> Result<Verdict<Problem>, Error> {
    let posed = with_search(puzzle, &Settings::default(), control, |search, _| search.problem());
    posed.map(Verdict::Solved).or_else(Halt::verdict)
}
