//! Turning requests into calls, and their results into answers.

use std::sync::Arc;

use unriddle_request::parts::{self, Drawing, Method};
use unriddle_request::shared_options::{BFILE, DISTINCT, SVG};
use unriddle_request::solutions::{self, NO_RANGE, Verb};
use unriddle_request::{Answer, Job, Named, RangeTable, Sink, Stateless, compare, finish};
use unriddle_runtime::{Control, Fault, Halt, Intake, Sizes};

use super::answers::{MagicSquare, MagicSum, picture, search_tree};
use super::counting::{self, Algorithm, check_reach};
use super::notation::{Input, read_square};
use super::spec::{ALGORITHM, SPEC};
use super::square::{Square, magic_sum};
use super::{completing, verify};
use crate::counting::Counting;
use crate::least::Distinct;

/// A cell in a square, and in copies of its text.
const BYTES_PER_CELL: u64 = 32;

pub const MAGIC: Stateless = Stateless {
    is_light: |verb| verb.get::<Verb>() == Verb::Verify,
    ..Stateless::new(&SPEC, answer)
};

fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (text, intake, verb) = (job.arguments[0], &mut Intake::new(job.control), job.verb());
    let given = &Arc::new(match verb {
        Verb::Count => return count(Input::read(text, intake)?, job, sink),
        Verb::Solve | Verb::List => Input::read(text, intake)?.square()?,
        Verb::Verify => read_square(text, intake)?,
    });
    let input = parts::Input::of(given.input());
    let sink = &mut |answer: Answer| sink(answer.and(input.clone()));
    if verb == Verb::Verify {
        return finish(sink, check(given.clone()));
    }
    let _memory = job.control.reserve(BYTES_PER_CELL * given.cells.len() as u64)?;
    let found = |square| MagicSquare::new(square, given, verb == Verb::List);
    if verb == Verb::List {
        return solutions::list(job, sink, |sink| {
            let each = &mut |square| sink(Answer::solved(found(square)));
            completing::list(given, job.options.flag(&DISTINCT), job.control, each)
        });
    }
    finish(sink, solutions::solve(|stats| completing::complete(given, job.control, stats), found)?)
}

impl Input {
    fn square(self) -> Result<Square, Halt> {
        match self {
            Self::Square(square) => Ok(square),
            Self::Orders(Sizes::One(size)) => Ok(Square::blank(size.rows as usize)?),
            Self::Orders(_) => Err(Fault::malformed("only `count` takes a range").into()),
        }
    }
}

fn check(square: Arc<Square>) -> Answer {
    let sum = MagicSum { sum: magic_sum(square.order) };
    match verify::fault(&square) {
        Some(fault) => Answer::rejected("Not magic", fault),
        None => Answer::solved(sum).and(Drawing::by(move |_| picture(&square, &square))),
    }
}

fn count(input: Input, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (options, control) = (job.options, job.control);
    let (counting, method) =
        (&Counting::read(job)?, options.choice(&ALGORITHM).unwrap_or_default());
    let (compares, bfile) = (solutions::compares(options, &ALGORITHM.spec)?, options.flag(&BFILE));
    let sizes = if let Input::Orders(sizes) = &input { Some(sizes) } else { None };
    solutions::check_count(options, sizes)?;
    if let Some(sizes) = sizes.filter(|sizes| bfile || sizes.is_range()) {
        options.refuse_with(&SVG, &[BFILE])?;
        options.refuse(&[SVG], NO_RANGE)?;
        check_reach(*sizes.indices().end() as usize)?;
        return RangeTable { sizes, bfile }.answer_each(control, sink, |size| {
            counted(&Square::blank(size.rows as usize)?, method, counting, control)
        });
    }
    let square = input.square()?;
    if compares {
        let methods = [Algorithm::Backtrack, Algorithm::Propagate, Algorithm::Series].into_iter();
        let methods = methods.filter(|it| it.applies(square.order)).map(|it| (it.name(), it));
        return compare::table("count", methods, control, sink, |method, control| {
            counted(&square, method, counting, control).map(Some)
        });
    }
    let answer = counted(&square, method, counting, control)?;
    finish(sink, answer.and(search_tree(square, counting.distinct)))
}

fn counted(
    square: &Square,
    by: Algorithm,
    how: &Counting,
    control: &Control,
) -> Result<Answer, Halt> {
    let noun = if square.is_blank() { "magic square" } else { "completion" };
    let classes = if how.distinct { ", up to rotation and reflection" } else { "" };
    let ended = solutions::timed(|stats| counting::count(square, by, how, control, stats));
    let answer = solutions::tally(ended, (noun, classes), how.modulus.as_ref())?;
    let answer = answer.and(parts::Input::of(square.input()));
    Ok(answer.and(Distinct { distinct: how.distinct }).and(Method::of(by.resolved(square))))
}
