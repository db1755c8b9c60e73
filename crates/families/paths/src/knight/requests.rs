//! Turning requests into calls, and their results into answers.

use unriddle_request::parts::{Input, Method, Stopped, Tip};
use unriddle_request::shared_options::{BFILE, SEED, SVG};
use unriddle_request::solutions::{self, Verb};
use unriddle_request::{Answer, Job, Named, Options, RangeTable, Sink, Stateless, compare, finish};
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Control, Fault, Halt, Intake, Limit, Reservation, Size, Sizes};

use super::answers::{KnightsTour, Tours, check_drawn};
use super::board::Board;
use super::question::Question;
use super::solve::Algorithm;
use super::spec::{ALGORITHM, CLOSED, FROM, SPEC};
use super::tour::Tour;
use super::{count, notation, solve};
use crate::paths::sweep::Parting;

/// For the text and the fields of an answer.
const BYTES_PER_SQUARE: u64 = 32;

pub const KNIGHT: Stateless = Stateless::new(&SPEC, answer);

fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let sizes: Sizes = job.arguments[0].parse()?;
    let answer = match (job.verb(), sizes.is_range()) {
        (Verb::Count, _) => return tally(&sizes, job, sink),
        (_, true) => Err(Fault::malformed("only `count` takes a range of sizes"))?,
        (Verb::Solve, _) => find,
        (Verb::List, _) => list,
        (Verb::Verify, _) => verify,
    };
    let question = &read(sizes.at(0), job.options)?;
    if let Err(cause) = check_drawn(question.board) {
        job.options.refuse(&[SVG], &cause)?;
    }
    answer(question, job, &mut |answer| sink(answer.and(Input::of(question.board))))
}

fn read(size: Size, options: &Options) -> Result<Question, Fault> {
    let board = Board::checked(size.rows, size.cols)?;
    let from = options.parsed(&FROM, |text| {
        let refusal = || format!("{} is not a square of {board}, such as 1,1 or a1", quoted(text));
        notation::read_square(text, board).ok_or_else(refusal)
    })?;
    Question::new(board, options.flag(&CLOSED), from)
}

fn reserve(question: &Question, control: &Control) -> Result<Reservation, Limit> {
    control.reserve(BYTES_PER_SQUARE * u64::from(question.board.squares()))
}

fn find(question: &Question, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let compares = solutions::compares(job.options, &ALGORITHM.spec)?;
    if let Some(reason) = question.obstacle() {
        return finish(sink, Answer::impossible(reason));
    }
    let (_memory, seed) = (reserve(question, job.control)?, job.options.number(&SEED).unwrap_or(0));
    let run = |algorithm, control: &Control| {
        let answer = solutions::solve(
            |stats| solve::solve(question, algorithm, seed, control, stats),
            |tour| KnightsTour::new(tour, Verb::Solve),
        )?;
        let gave_up = answer.part::<Stopped>().filter(|it| it.limit == Limit::Heuristic);
        let gain = "to be sure, since that proves nothing";
        let tip = gave_up.map(|_| Tip::new(&ALGORITHM.spec, &["auto"], gain));
        Ok(answer.and_some(tip).and(Method::of(algorithm)))
    };
    if compares {
        let methods = ALGORITHM.values[1..].iter().map(|&method| (method.name(), method));
        let row = |method, control: &Control| run(method, control).map(Some);
        return compare::table("result", methods, job.control, sink, row);
    }
    let chosen = job.options.choice(&ALGORITHM).filter(|&it| it != Algorithm::Auto);
    finish(sink, run(chosen.unwrap_or(Algorithm::Divide), job.control)?)
}

fn tally(sizes: &Sizes, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (options, parting) = (job.options, Parting::read(job.options)?);
    solutions::check_count(options, Some(sizes))?;
    count::check_size(&read(sizes.at(*sizes.indices().end()), options)?)?;
    RangeTable { sizes, bfile: options.flag(&BFILE) }.answer_each(job.control, sink, |size| {
        let question = &read(size, options)?;
        let (closed, directed) = (question.closed, question.from.is_some() && !question.closed);
        let how =
            if directed { &question.origin() } else { ", counting a tour and its reverse once" };
        let ended = solutions::timed(|stats| {
            count::count(question, job.modulus, parting, job.control, stats)
        });
        let answer = solutions::tally(ended, (question.noun(), how), job.modulus)?;
        Ok(answer.and(Tours { closed, directed }).and(Input::of(size)))
    })
}

fn list(question: &Question, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let _memory = reserve(question, job.control)?;
    solutions::list(job, sink, |sink| {
        let send = &mut |tour| sink(Answer::solved(KnightsTour::new(tour, Verb::List)));
        solve::list(question, job.control, send)
    })
}

fn verify(question: &Question, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (_memory, intake) = (reserve(question, job.control)?, &mut Intake::new(job.control));
    let claim = notation::read_tour(job.arguments[1], question.board, intake)?;
    let answer = match claim.and_then(|places| Tour::replay(question, places.into_iter())) {
        Ok(tour) => Answer::solved(KnightsTour::new(tour, Verb::Verify)),
        Err(fault) if question.closed => Answer::rejected("Not a closed tour", fault),
        Err(fault) => Answer::rejected("Not a tour", fault),
    };
    finish(sink, answer)
}
