//! Turning requests into calls, and their results into answers.

use std::sync::Arc;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_request::parts::Input;
use unriddle_request::{Answer, Job, Options, Sink, Stateless, finish, solutions};
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Fault, Halt, Size, Sizes, Verdict};

use super::answers::{Filled, Posed, RandomPuzzle, Solved, Valid};
use super::grid::Grid;
use super::layout::{Layout, Settings};
use super::posing::Prepared;
use super::random::{Made, make};
use super::reading::{Record, one_per_line, or_several, read, read_regions};
use super::solving;
use super::spec::{BOXES, CLAIM, DIAGONALS, REGIONS, SPEC, SYMBOLS, Verb};
use super::symbols::Symbols;
use crate::counting::Counting;

pub const SUDOKU: Stateless = Stateless {
    is_light: |verb| matches!(verb.get(), Verb::Solve | Verb::Verify),
    one_per_line,
    ..Stateless::new(&SPEC, answer)
};

fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (settings, control, verb) = (settings(job.options)?, job.control, job.verb());
    let symbols = job.options.parsed(&SYMBOLS, Symbols::listed)?;
    let record = match blank(job, &settings, symbols.as_ref())? {
        Some(grid) => Record { grid, key: None },
        None => read(job.arguments[0], symbols.as_ref(), "puzzle")
            .map_err(|fault| or_several(job.arguments[0], fault))?,
    };
    let (puzzle, claim) = match (verb, job.arguments.get(1).filter(|it| !it.trim().is_empty())) {
        (Verb::Verify, None) => (record.grid, record.key),
        (_, None) => (record.puzzle()?, None),
        (_, Some(text)) => {
            let claim = read(text, symbols.as_ref(), "grid");
            let Record { grid, key } = claim.map_err(|fault| fault.in_argument(CLAIM.name))?;
            (record.puzzle()?, Some(key.unwrap_or(grid)))
        }
    };
    let posed = &Arc::new(Posed { layout: Layout::of(&puzzle, &settings)?, puzzle });
    let (Posed { layout, puzzle }, input) = (&**posed, || Input { input: posed.puzzle.line() });
    let sink = &mut |answer: Answer| sink(answer.and(input()));
    match verb {
        Verb::Solve => finish(sink, solve(posed, job)?),
        Verb::Count => {
            layout.clash(puzzle).inspect(|clash| control.notice(clash));
            let counting = Counting::read(job)?;
            let ended =
                solutions::timed(|it| solving::count(layout, puzzle, counting, control, it));
            finish(sink, solutions::tally(ended, ("solution", ""), job.modulus)?)
        }
        Verb::List => solutions::list(job, sink, |sink| {
            let each = &mut |grid| sink(Answer::solved(Filled::new(grid, posed)));
            Ok(solving::list(layout, puzzle, Counting::read(job)?, control, each)?)
        }),
        Verb::Verify => {
            let filled = claim.unwrap_or_else(|| puzzle.clone());
            let answer = match solving::claim_fault(layout, puzzle, &filled) {
                Some(fault) => Answer::rejected("Not valid", fault),
                None => Answer::solved(Valid { filled: Filled::new(filled, posed) }),
            };
            finish(sink, answer)
        }
        Verb::Random => random(posed, job, sink),
    }
}

fn settings(options: &Options) -> Result<Settings, Fault> {
    let boxes = options.parsed(&BOXES, sides)?;
    let regions = options.text(&REGIONS).map(String::from);
    Ok(Settings { diagonals: options.flag(&DIAGONALS), boxes, regions })
}

fn sides(text: &str) -> Result<(usize, usize), Fault> {
    let side = |side| usize::try_from(side).unwrap_or(usize::MAX);
    match text.parse() {
        Ok(Sizes::One(Size { rows, cols })) => Ok((side(rows), side(cols))),
        _ => Err(Fault::malformed(format!("{} is not a size such as 4x4", quoted(text.trim())))),
    }
}

/// The blank grid, if the argument is a size.
fn blank(
    job: &Job<'_>,
    settings: &Settings,
    symbols: Option<&Symbols>,
) -> Result<Option<Grid>, Fault> {
    let (text, makes) = (job.arguments[0].trim(), job.verb::<Verb>() == Verb::Random);
    let size = match (&settings.regions, settings.boxes) {
        _ if !makes || !text.is_empty() => {
            if text.len() > "25 x 25".len() || !Sizes::resembles(text) {
                return Ok(None);
            }
            // A file that was cut short still starts with the count of the whole.
            if job.is_in_batch && !makes && text.parse::<u32>().is_ok() {
                let cause = "is no grid, nor the number of the lines that follow";
                return Err(Fault::malformed(format!("{} {cause}", quoted(text))));
            }
            match sides(text)? {
                (rows, cols) if rows == cols => rows,
                _ => return Err(Fault::malformed(format!("{} is not square", quoted(text)))),
            }
        }
        (Some(regions), _) => read_regions(regions)?.len().isqrt(),
        (None, Some((tall, wide))) => tall.saturating_mul(wide),
        (None, None) => 9,
    };
    let mut grid = Grid::empty(size)?;
    if let Some(symbols) = symbols {
        symbols.check_size(size)?;
        grid.symbols = symbols.clone();
    }
    Ok(Some(grid))
}

fn solve(posed: &Arc<Posed>, job: &Job<'_>) -> Result<Answer, Halt> {
    let prepared = Prepared::shared(&posed.layout)?;
    let (ended, stats) =
        solutions::timed(|stats| solving::solve(&prepared, &posed.puzzle, job.control, stats));
    let solved = |solution| Solved::new(solution, posed, job.is_in_batch);
    let answer = match ended.or_else(Halt::verdict)? {
        Verdict::Solved(solution) => Answer::solved(solved(solution)),
        Verdict::Impossible { reason } => Answer::impossible(reason),
        Verdict::Stopped { limit, best, .. } => Answer::stopped(limit).and_some(best.map(solved)),
    };
    Ok(answer.with_stats(stats))
}

fn random(posed: &Posed, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let prepared = Prepared::shared(&posed.layout)?;
    let random = &mut ChaCha8Rng::seed_from_u64(job.options.seed());
    let mut sent = 0;
    solutions::list(job, sink, |sink| {
        loop {
            sent += 1;
            let Made { puzzle, solution } =
                match make(&prepared, &posed.puzzle, random, job.control)? {
                    Verdict::Solved(made) => made,
                    other => return Ok(other.map(|_| sent)),
                };
            let made = RandomPuzzle::new(Posed { puzzle, layout: posed.layout.clone() }, solution);
            if sink(Answer::solved(made)).is_break() {
                return Ok(Verdict::Solved(sent));
            }
        }
    })
}
