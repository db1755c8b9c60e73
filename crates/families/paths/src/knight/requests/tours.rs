//! The verbs whose answers hold a tour: `solve`, `list` and `verify`.

use std::fmt::Write;

use unriddle_draw::board::{Cell, draw_route};
use unriddle_request::shared_options::{COMPARE, SVG};
use unriddle_request::{Answer, Job, Quota, Sink, compare, refuse_pairs};
use unriddle_runtime::text::grouped;
use unriddle_runtime::{Control, Error, Halt, Intake, Limit, Reservation, Stats, Verdict};

use crate::knight::question::Question;
use crate::knight::solve::{self, Algorithm};
use crate::knight::{Settings, Tour, notation};

const METHODS: [(&str, Algorithm); 4] = [
    ("backtrack", Algorithm::Backtrack),
    ("warnsdorff", Algorithm::Warnsdorff),
    ("posa", Algorithm::Posa),
    ("divide", Algorithm::Divide),
];
/// For the text and the fields of an answer.
const BYTES_PER_SQUARE: u64 = 32;
const MOST_DRAWN: u32 = 1_000_000;
/// Larger pictures show the route without its numbers.
const MOST_NUMBERED: usize = 2500;

pub fn solve(
    question: &Question,
    settings: &Settings,
    job: &Job<'_>,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    let (compares, draws) = (job.options.flag(&COMPARE), wants_picture(question, job)?);
    refuse_pairs(&[
        (("--compare", compares), ("--algorithm", settings.algorithm != Algorithm::Auto)),
        (("--compare", compares), ("--svg", draws)),
    ])?;
    if let Some(reason) = question.obstacle() {
        let _ = sink(Answer::impossible(&reason).with("input", question.board.to_string()));
        return Ok(());
    }
    let _memory = reserve(question, job.control)?;
    let run = |algorithm, control: &Control| {
        let mut stats = Stats::default();
        let (answer, result) =
            match solve::solve(question, algorithm, settings.seed, control, &mut stats)? {
                Verdict::Solved(tour) => {
                    let (kind, board) = (kind(&tour), question.board);
                    let text = format!("Found {kind} of {board}, numbered in order:\n{tour}");
                    (describe(&tour, text, draws), kind.to_string())
                }
                Verdict::Impossible { reason } => (Answer::impossible(&reason), "none".into()),
                Verdict::Stopped { limit, .. } => (stopped(limit), format!("stopped by {limit}")),
            };
        let answer = answer.with("input", question.board.to_string()).with("algorithm", algorithm);
        Ok::<_, Error>((answer.with("stats", &stats), stats, result))
    };
    if compares {
        let row = |(name, algorithm), control: &Control| {
            let (answer, stats, result) = run(algorithm, control)?;
            Ok(Some(answer.with_text(compare::row(name, &stats, &result))))
        };
        return compare::run(compare::heading("result"), METHODS, job.control, sink, row);
    }
    let algorithm = Some(settings.algorithm).filter(|&it| it != Algorithm::Auto);
    let _ = sink(run(algorithm.unwrap_or(Algorithm::Divide), job.control)?.0);
    Ok(())
}

pub fn list(question: &Question, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let mut quota = Quota::of(job.options);
    let draws = wants_picture(question, job)?;
    let _memory = reserve(question, job.control)?;
    let verdict = solve::list(question, job.control, |tour| {
        let mut text = String::new();
        for (row, col) in tour.squares() {
            let _ = write!(text, "{}{row},{col}", if text.is_empty() { "" } else { " " });
        }
        quota.spend(|| sink(describe(&tour, text, draws)))
    })?;
    let last = match verdict {
        Verdict::Solved(_) => return Ok(()),
        Verdict::Impossible { reason } => Answer::impossible(&reason),
        Verdict::Stopped { limit, .. } => Answer::stopped(limit),
    };
    let _ = sink(last.with("input", question.board.to_string()));
    Ok(())
}

pub fn verify(question: &Question, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let draws = wants_picture(question, job)?;
    let _memory = reserve(question, job.control)?;
    let intake = &mut Intake::new(job.control);
    let claim = notation::read_tour(job.arguments[1], question.board, intake)?;
    let answer = match claim.and_then(|places| Tour::replay(question, places.into_iter())) {
        Ok(tour) => describe(&tour, format!("Valid: {} of {}.", kind(&tour), tour.board), draws),
        Err(fault) => Answer::impossible(&fault)
            .with_text(format!("Not a {}: {fault}.", question.noun()))
            .with("input", question.board.to_string()),
    };
    let _ = sink(answer);
    Ok(())
}

fn reserve(question: &Question, control: &Control) -> Result<Reservation, Limit> {
    control.reserve(BYTES_PER_SQUARE * u64::from(question.board.squares()))
}

fn wants_picture(question: &Question, job: &Job<'_>) -> Result<bool, Error> {
    let draws = job.options.flag(&SVG);
    if draws && question.board.squares() > MOST_DRAWN {
        return Err(Error::Invalid(format!("--svg draws {} squares at most", grouped(MOST_DRAWN))));
    }
    Ok(draws)
}

fn stopped(limit: Limit) -> Answer {
    let gave_up = "That proves nothing; --algorithm auto always decides.";
    Answer::stopped(limit).with_line(if limit == Limit::Heuristic { gave_up } else { "" })
}

fn kind(tour: &Tour) -> &'static str {
    if tour.is_closed() { "a closed tour" } else { "an open tour" }
}

fn describe(tour: &Tour, text: String, draws: bool) -> Answer {
    let answer = Answer::old_solved(text)
        .with_pairs("tour", tour.squares().collect())
        .with("closed", tour.is_closed())
        .with("input", tour.board.to_string());
    if draws { answer.with_svg(picture(tour)) } else { answer }
}

fn picture(tour: &Tour) -> String {
    let mut route: Vec<_> =
        tour.squares().map(|(row, col)| (row as usize - 1, col as usize - 1)).collect();
    let numbered = if route.len() > MOST_NUMBERED { 1 } else { route.len() };
    let cell = |(turn, &(row, col)): (usize, _)| {
        let text = (turn + 1).to_string();
        Cell { row, col, text, marked: turn == 0, blocked: false }
    };
    let cells: Vec<_> = route[..numbered].iter().enumerate().map(cell).collect();
    if tour.is_closed() {
        route.push(route[0]);
    }
    draw_route(tour.board.rows as usize, tour.board.cols as usize, &cells, &route)
}
