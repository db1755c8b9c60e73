//! Turning requests into searches, and their ends into answers.

use std::sync::Arc;

use unriddle_engines::levels::{Dice, Wish};
use unriddle_engines::search::Algorithm;
use unriddle_input::Fault;
use unriddle_request::parts::Method;
use unriddle_request::shared_options::{MAX_LENGTH, TRACE};
use unriddle_request::shortest::levels::{self, Drawn};
use unriddle_request::shortest::{self, Depths, Layout, Terms, not_a_solution};
use unriddle_request::{Answer, Job, Quota, Sink, Stateless, finish};
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Census, Halt, Intake, Report, Verdict};

use super::answers::{Boards, HardestBoard, Posed, RandomBoard, drawing, written};
use super::levels::Made;
use super::puzzle::Puzzle;
use super::spec::{ALL_STARTS, GOAL, LENGTHWISE, METRIC, SPEC, TARGET, Verb};
use super::{Board, Settings, moves, notation};
use crate::searching::ALGORITHM;

const TERMS: Terms = Terms::PLAIN;

pub const BLOCKS: Stateless = Stateless::new(&SPEC, answer);

fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (board, verb) = (notation::read(job.arguments[0])?, job.verb());
    let terms @ Terms { slack, distinct, .. } = TERMS.asked(job.options);
    let settings = Settings {
        target: job.options.parsed(&TARGET, |text| car(text.trim()))?,
        goal: job.options.parsed(&GOAL, notation::read)?,
        metric: job.options.choice(&METRIC).unwrap_or_default(),
        lengthwise: job.options.flag(&LENGTHWISE),
        algorithm: job.options.choice(&ALGORITHM).flatten(),
        max_length: job.options.number(&MAX_LENGTH),
        slack,
        distinct,
        all_starts: job.options.flag(&ALL_STARTS) || verb == Verb::Random,
    };
    let puzzle = &Arc::new(Puzzle::new(&board, &settings, verb != Verb::Census)?);
    let posed = Posed::of(puzzle, settings.goal.is_some());
    let model = puzzle.model();
    let answer = match verb {
        Verb::Solve => {
            let methods = (settings.algorithm, shortest::then_auto(Algorithm::ALL));
            return shortest::solve_or_compare(job, sink, methods, &mut |method, control| {
                let Report { verdict, stats, .. } = model.solve(method, control)?;
                let moves = verdict.found().map(|found| found.moves.clone());
                let traced = moves.as_ref().filter(|_| job.options.flag(&TRACE));
                let answer = (TERMS.solve(verdict.map(|found| written(&found))))
                    .and_some(traced.map(|moves| Boards::along(puzzle, moves)))
                    .and_some(moves.map(|moves| drawing(puzzle, moves)));
                Ok(answer.and(posed.clone()).and(Method::of(method)).with_stats(stats))
            });
        }
        Verb::Count => terms.count(model.count(job.control)?, job.modulus),
        Verb::List => {
            let mut quota = Quota::of(job.options);
            let verdict = model.list(job.control, &mut |found| {
                let answer = Answer::solved(written(&found)).quietly(posed.clone());
                quota.spend(|| sink(answer.and(drawing(puzzle, found.moves))))
            })?;
            let Err(answer) = TERMS.settled(verdict) else { return Ok(()) };
            answer
        }
        Verb::Census => TERMS.census(model.census(job.control)?, "board", Layout::FromStart),
        Verb::Hardest => hardest(model.hardest(job.control)?, settings.all_starts),
        Verb::Random => {
            let (wish, mut quota) =
                (Wish::new(levels::wish(job.options)?), Quota::counted(job.options));
            let send = &mut |((board, length), uniform): Made| {
                let answer = Answer::solved(RandomBoard { board: board.to_string(), length });
                let answer = answer.and(Drawn { uniform, solvable: length.is_some() });
                quota.spend(|| sink(answer.quietly(posed.clone())))
            };
            if model.random((&wish, &mut Dice::new(job.options.seed())), job.control, send)? {
                return Ok(());
            }
            levels::none_suits(job.options, None)
        }
        Verb::Verify => verify(puzzle, job)?,
    };
    finish(sink, answer.and(posed))
}

/// A car's letter, which may be repeated as it is on the board.
fn car(text: &str) -> Result<char, Fault> {
    let name = text.chars().next().filter(|&name| text.chars().all(|it| it == name));
    name.ok_or_else(|| Fault::malformed(format!("{} is not a car's letter", quoted(text))))
}

fn hardest(Report { verdict, stats, .. }: Report<Census<Board>>, is_of_all: bool) -> Answer {
    let answer = match verdict {
        Verdict::Stopped { limit, .. } => Answer::stopped(limit),
        _ => TERMS.answer(verdict, |Census { depths, farthest, .. }| {
            let (board, length) = (farthest.to_string(), depths.len() - 1);
            Answer::solved(HardestBoard { board, length, depths: Depths(depths), is_of_all })
        }),
    };
    answer.with_stats(stats)
}

fn verify(puzzle: &Arc<Puzzle>, job: &Job<'_>) -> Result<Answer, Halt> {
    let intake = &mut Intake::new(job.control);
    let moves = moves::read(job.arguments[1], &puzzle.board, intake)?;
    // Counted afresh, so that a short list is judged whatever the limits.
    let (mut intake, mut in_time) = (intake.fresh(), Ok(()));
    let until_stopped = moves.iter().take_while(|_| {
        in_time = intake.tick();
        in_time.is_ok()
    });
    let replayed = puzzle.replay(until_stopped, |_| ());
    in_time?;
    let valid = |()| TERMS.valid(moves.len() as u64, "").and(drawing(puzzle, moves));
    Ok(replayed.map_or_else(not_a_solution, valid))
}
