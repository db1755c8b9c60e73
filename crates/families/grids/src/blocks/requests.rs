//! Turning requests into searches, and their ends into answers.

use unriddle_input::Fault;
use unriddle_request::shared_options::{MAX_LENGTH, TRACE};
use unriddle_request::{Answer, Family, FamilySpec, Job, Sink};
use unriddle_runtime::text::{counted, grouped, quoted};
use unriddle_runtime::{Error, Halt, Intake, Verdict};

use super::board::Exit;
use super::moves::{self, Move};
use super::picture::animation;
use super::puzzle::Puzzle;
use super::search::{Found, Layers};
use super::spec::{GOAL, LENGTHWISE, METRIC, SPEC, TARGET};
use super::{Metric, Settings, notation};
use crate::searching::{self, drawn, method_name, not_a_solution, proof};

/// A trace repeats the board after each of this many moves at most.
const MOST_TRACED: usize = 2000;
/// Moves that are verified between checks of the limits.
const BATCH: usize = 4096;

/// The `blocks` family.
#[derive(Debug)]
pub struct Blocks;

impl Family for Blocks {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let board = notation::read(job.arguments[0])?;
        let goal = job.options.text(&GOAL).map(notation::read).transpose();
        let target = job.options.text(&TARGET).map(|text| car(text.trim())).transpose()?;
        let settings = Settings {
            goal: goal.map_err(|fault| fault.in_option(GOAL.name))?,
            target,
            metric: job.options.old_choice(&METRIC).unwrap_or_default(),
            lengthwise: job.options.flag(&LENGTHWISE),
            algorithm: None,
            max_length: job.options.number(&MAX_LENGTH),
        };
        let puzzle = &Puzzle::new(&board, &settings, job.old_verb != "census")?;
        let answer = match job.old_verb {
            "count" => count(puzzle, job)?,
            "list" => return list(puzzle, job, sink),
            "census" => census(puzzle, job)?,
            "hardest" => hardest(puzzle, job)?,
            "verify" => {
                let intake = &mut Intake::new(job.control);
                verify(puzzle, &moves::read(job.arguments[1], &puzzle.board, intake)?, job)?
            }
            _ => {
                return searching::solve_or_compare(job, sink, |algorithm, control| {
                    let (verdict, stats) = puzzle.solve(algorithm, control)?;
                    let answer = searching::answer(&verdict, |found| solved(puzzle, found, job));
                    let answer =
                        echo(answer, puzzle, job).with("algorithm", method_name(algorithm));
                    Ok((answer.with("stats", &stats), stats))
                });
            }
        };
        let _ = sink(echo(answer, puzzle, job));
        Ok(())
    }
}

/// A car's letter, which may be repeated as it is on the board.
fn car(text: &str) -> Result<char, Fault> {
    text.chars().next().filter(|&name| text.chars().all(|it| it == name)).ok_or_else(|| {
        Fault::malformed(format!("{} is not a car's letter", quoted(text))).in_option(TARGET.name)
    })
}

/// A length means nothing without its metric, and a goal that was assumed may not be the one meant.
fn terms(puzzle: &Puzzle, job: &Job<'_>) -> String {
    let way = match puzzle.metric {
        Metric::Step => "one cell",
        Metric::Piece if !puzzle.lengthwise => "along any free path",
        _ => "any distance in a straight line",
    };
    let assumed = puzzle.goal.as_ref().filter(|_| job.options.text(&GOAL).is_none());
    let edge = if matches!(puzzle.board.exit, Some(Exit::Left(_))) { "left" } else { "right" };
    let goal = assumed.map(|goal| format!(" {} must reach the {edge} edge.", goal.names()[0]));
    format!("A move takes one piece {way}.{}", goal.unwrap_or_default())
}

fn echo(answer: Answer, puzzle: &Puzzle, job: &Job<'_>) -> Answer {
    let answer = answer.with_line(terms(puzzle, job)).with("input", puzzle.board.to_string());
    let answer = puzzle.goal.iter().fold(answer, |all, goal| all.with("goal", goal.to_string()));
    answer.with("metric", puzzle.metric).with("lengthwise", puzzle.lengthwise)
}

fn solved(puzzle: &Puzzle, Found { moves, optimal }: &Found, job: &Job<'_>) -> Answer {
    let text = match moves.len() {
        0 => "0 moves: the board is already solved.".into(),
        length => format!("{}, {}:", counted(length, "move"), proof(*optimal)),
    };
    let words = written(moves);
    let mut answer = Answer::old_solved(text).with_line(&words).with_words("moves", words);
    answer = answer.with("length", moves.len()).with("optimal", optimal);
    if *optimal {
        answer = answer.with("lower_bound", moves.len());
    }
    if job.options.flag(&TRACE) {
        let mut boards = Vec::new();
        // The first moves alone need not reach the goal.
        let shown = &moves[..moves.len().min(MOST_TRACED)];
        let _ = puzzle.replay(shown, |board| boards.push(board.to_string()));
        for ((board, one), number) in boards.iter().zip(moves).zip(1..) {
            answer =
                answer.with_line(format!("\nmove {number}: {one}\n{}", board.replace('/', "\n")));
        }
        answer = answer.with("boards", boards).with("truncated", shown.len() < moves.len());
    }
    drawn(answer, job, || animation(puzzle, moves))
}

fn count(puzzle: &Puzzle, job: &Job<'_>) -> Result<Answer, Error> {
    let (verdict, stats) = puzzle.count(job.control)?;
    let answer = searching::count_answer(&verdict, |(count, length)| {
        let (solutions, moves) = (counted(count, "shortest solution"), counted(length, "move"));
        let answer = Answer::old_solved(format!("{solutions}, of {moves}."));
        answer.with("count", count.to_string()).with("length", length)
    });
    Ok(answer.with("stats", stats))
}

fn list(puzzle: &Puzzle, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let listed = |found: Found| {
        echo(solved(puzzle, &found, job), puzzle, job).with_text(written(&found.moves))
    };
    let send = |all: &mut dyn Iterator<Item = Result<Found, Error>>| {
        searching::send_each(all.map(|found| found.map(listed)), job, sink)
    };
    match puzzle.list(job.control, send)? {
        Verdict::Solved(sent) => sent?,
        other => _ = sink(echo(searching::answer(&other, |_| Answer::old_solved("")), puzzle, job)),
    }
    Ok(())
}

fn written(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

fn with_depths(answer: Answer, depths: &[u64]) -> Answer {
    answer.with("depths", depths.iter().map(u64::to_string).collect::<Vec<_>>())
}

fn census(puzzle: &Puzzle, job: &Job<'_>) -> Result<Answer, Error> {
    let (verdict, stats) = puzzle.census(job.control)?;
    let listed = |answer: Answer, depths: &[u64]| {
        let rows = depths.iter().enumerate();
        let rows = rows.map(|(depth, boards)| format!("{depth:>5}{:>16}", grouped(boards)));
        with_depths(rows.fold(answer, Answer::with_line), depths)
    };
    let answer = match &verdict {
        Verdict::Stopped { limit, best: Some(layers), .. } => {
            listed(Answer::stopped(*limit), &layers.depths)
        }
        _ => searching::answer(&verdict, |Layers { depths, farthest }| {
            let total: u64 = depths.iter().sum();
            let (boards, moves) =
                (counted(grouped(total), "board"), counted(depths.len() - 1, "move"));
            let answer =
                Answer::old_solved(format!("{boards}. A farthest is {moves} away: {farthest}"));
            let answer = answer.with("count", total.to_string());
            listed(answer.with("farthest", farthest.to_string()), depths)
        }),
    };
    Ok(answer.with("stats", stats))
}

fn hardest(puzzle: &Puzzle, job: &Job<'_>) -> Result<Answer, Error> {
    let (verdict, stats) = puzzle.hardest(job.control)?;
    let answer = match &verdict {
        Verdict::Stopped { limit, .. } => Answer::stopped(*limit),
        _ => searching::answer(&verdict, |Layers { depths, farthest }| {
            let (length, total) = (depths.len() - 1, depths.iter().sum::<u64>());
            let text = format!(
                "{farthest}\nIt takes {}, the most among {} that can be reached.",
                counted(length, "move"),
                counted(grouped(total), "board"),
            );
            let answer = Answer::old_solved(text).with("board", farthest.to_string());
            with_depths(answer.with("length", length), depths)
        }),
    };
    Ok(answer.with("stats", stats))
}

fn verify(puzzle: &Puzzle, moves: &[Move], job: &Job<'_>) -> Result<Answer, Halt> {
    let mut board = puzzle.board.clone();
    for (batch, first) in moves.chunks(BATCH).zip((1..).step_by(BATCH)) {
        if let Err(fault) = puzzle.play(batch, first, &mut board, |_| ()) {
            return Ok(not_a_solution(&fault));
        }
        if batch.len() == BATCH {
            job.control.check()?;
        }
    }
    if let Err(fault) = puzzle.check_end(&board) {
        return Ok(not_a_solution(&fault));
    }
    let text = format!("Valid: the goal is reached in {}.", counted(moves.len(), "move"));
    Ok(drawn(Answer::old_solved(text).with("length", moves.len()), job, || {
        animation(puzzle, moves)
    }))
}
