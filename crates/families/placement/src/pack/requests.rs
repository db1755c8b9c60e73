//! Turning requests into searches, and their results into answers.

use unriddle_request::parts::Input;
use unriddle_request::shared_options::{CHECKPOINT, DISTINCT, MOD, PART, SVG};
use unriddle_request::solutions::{self, Verb};
use unriddle_request::{Answer, Job, Sink, Stateless, finish};
use unriddle_runtime::{Fault, Halt, Intake, Stats, Tally, Verdict};

use super::answers::{Dlx, Packed, RuledOut};
use super::board::Spot;
use super::check::verify;
use super::packing::Packing;
use super::puzzle::Puzzle;
use super::reading::{self, burrtools};
use super::search::Search;
use super::spec::{DLX, ONE_SIDED, PACKING, PIECES, PROBLEM, SPEC};
use crate::counting::Counting;

pub const PACK: Stateless = Stateless::new(&SPEC, answer);

fn read(job: &Job<'_>, intake: &mut Intake) -> Result<(Puzzle, Input), Halt> {
    let (text, options) = (job.arguments[0], job.options);
    if burrtools::resembles(text) {
        options.refuse(&[PIECES, ONE_SIDED], "a BurrTools file has its own pieces")?;
        let puzzle = burrtools::read(text, options.number(&PROBLEM), intake)?;
        job.control.notice("these are assemblies: whether they can be taken apart is not checked");
        return Ok((puzzle, Input::of(text.trim())));
    }
    options.refuse(&[PROBLEM], "it is for a BurrTools file")?;
    let pieces = options.texts(&PIECES);
    if pieces.is_empty() {
        Err(Fault::malformed("a board needs its pieces").settled_by(PIECES.name, &[]))?;
    }
    let puzzle = reading::puzzle(text, &pieces, options.flag(&ONE_SIDED), intake)?;
    let input = Input::of(puzzle.board_text());
    Ok((puzzle, input))
}

/// Whether the board may be drawn as pieces are, with `#` for its cells.
fn may_be_inverted(text: &str, puzzle: &Puzzle) -> bool {
    let spots = &puzzle.board.values;
    let holes = spots.iter().filter(|&&spot| spot == Spot::Hole).count();
    let areas =
        puzzle.pieces.iter().map(|it| it.shape.cubes().len() as u128 * u128::from(it.copies.least));
    text.contains('#')
        && !burrtools::resembles(text)
        && (2 * holes >= spots.len() || holes > 0 && areas.sum::<u128>() == holes as u128)
}

fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (verb, control, settings) = (job.verb(), job.control, Counting::read(job)?);
    job.options.refuse_with(&DLX, &[DISTINCT, MOD, PART, CHECKPOINT, SVG])?;
    let mut intake = Intake::new(control);
    let (puzzle, input) = read(job, &mut intake)?;
    let noun = if settings.distinct { "distinct packing" } else { "packing" };
    let search = || {
        Search::new(&puzzle, settings, control).inspect(|search| {
            if search.obstacle.is_some() && may_be_inverted(job.arguments[0], &puzzle) {
                control.notice("in a board, `#` is a hole and `.` is a cell");
            }
        })
    };
    let packed = |packing| Packed::new(packing, verb);
    let answer = match verb {
        _ if job.options.flag(&DLX) => {
            let (problem, stats) = solutions::timed(|_| search()?.problem());
            Answer::solved(Dlx { dlx: crate::cover::reading::input(&problem?) }).with_stats(stats)
        }
        Verb::Solve => solutions::solve(|stats| search()?.first(stats), packed)?,
        Verb::Count => {
            let mut obstacle = None;
            let ended = solutions::timed(|stats| {
                let search = search()?;
                obstacle = search.obstacle.clone();
                search.count(stats)
            });
            let obstacle = obstacle.filter(|_| matches!(ended.0, Ok(Tally::Count(_))));
            let answer = solutions::tally(ended, (noun, ""), job.modulus)?;
            answer.and_some(obstacle.map(|reason| RuledOut { reason }))
        }
        Verb::List => {
            return solutions::list(job, sink, |sink| {
                search()?.list(&mut Stats::default(), &mut |it| sink(Answer::solved(packed(it))))
            });
        }
        Verb::Verify => {
            let claim = reading::signs(job.arguments[1], &mut intake);
            let claim = claim.map_err(|halt| halt.placed(|it| it.in_argument(PACKING.name)))?;
            match verify(&puzzle, &claim, control)? {
                Verdict::Solved(placed) => Answer::solved(packed(Packing::new(&puzzle, placed))),
                Verdict::Impossible { reason } => Answer::rejected("Not valid", reason),
                Verdict::Stopped { limit, .. } => Answer::stopped(limit),
            }
        }
    };
    finish(sink, answer.and(input))
}
