//! Turning requests into calls, and their results into answers.

use unriddle_runtime::platform::Instant;

use serde_json::{Value, json};
use unriddle_request::shared_options::{BFILE, COMPARE, DISTINCT, SVG};
use unriddle_request::{
    Answer, Family, FamilySpec, Job, Options, Quota, RangeTable, Sink, compare, refuse_pairs,
};
use unriddle_runtime::{Control, Error, Halt, Intake, Stats};

use super::counting::{Algorithm, Counting, check_reach};
use super::notation::{Input, read_square};
use super::spec::{ALGORITHM, SPEC};
use super::square::{Square, magic_sum};
use super::{completing, listing, picture, verify};

/// A cell as a JSON value and as text.
const BYTES_PER_CELL: u64 = size_of::<Value>() as u64 + 24;

/// The family, for a solver to register.
#[derive(Clone, Copy, Debug, Default)]
pub struct Magic;

impl Family for Magic {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let intake = &mut Intake::new(job.control);
        let input = match job.old_verb {
            "verify" => Input::Square(read_square(job.arguments[0], intake)?),
            _ => Input::read(job.arguments[0], intake)?,
        };
        if job.old_verb == "count" {
            return count(input, job, sink);
        }
        let square = &input.square()?;
        if job.options.flag(&SVG) {
            picture::check_size(square)?;
        }
        let answer = match job.old_verb {
            "list" => return list(square, job, sink),
            "verify" => check(square, job),
            _ => solve(square, job)?,
        };
        let _ = sink(answer.with("input", square.input()));
        Ok(())
    }

    fn runs_side_by_side(&self, verb: &unriddle_request::VerbSpec, _: &Options) -> bool {
        let verb = verb.name();
        verb == "verify"
    }
}

impl Input {
    fn square(self) -> Result<Square, Error> {
        match self {
            Self::Square(square) => Ok(square),
            Self::Orders(sizes) if !sizes.is_range() => Square::blank(sizes.at(0).rows as usize),
            Self::Orders(_) => Err(Error::Invalid("only `count` takes a range".into())),
        }
    }
}

/// Adds what every answer about one magic square has.
fn about(answer: Answer, found: &Square, given: &Square, job: &Job<'_>) -> Answer {
    let answer = answer.with("sum", magic_sum(found.order));
    if job.options.flag(&SVG) { answer.with_svg(picture::square(found, given)) } else { answer }
}

fn showing(text: String, found: &Square, given: &Square, job: &Job<'_>) -> Answer {
    about(
        Answer::old_solved(text).with("square", found.rows().collect::<Vec<_>>()),
        found,
        given,
        job,
    )
}

fn solve(square: &Square, job: &Job<'_>) -> Result<Answer, Halt> {
    let _memory = job.control.reserve(BYTES_PER_CELL * square.cells.len() as u64)?;
    let (began, mut stats) = (Instant::now(), Stats::default());
    let ended = completing::complete(square, job.control, &mut stats);
    stats.seconds = began.elapsed().as_secs_f64();
    let answer = match ended {
        Ok(Ok(found)) => showing(found.grid(), &found, square, job),
        Ok(Err(reason)) => Answer::impossible(&reason),
        Err(Halt::Limit(limit)) => Answer::stopped(limit),
        Err(error) => return Err(error),
    };
    Ok(answer.with("stats", stats))
}

fn check(square: &Square, job: &Job<'_>) -> Answer {
    match verify::fault(square) {
        Some(reason) => Answer::impossible(&reason).with_text(format!("Not magic: {reason}.")),
        None => {
            let text = format!("Magic: every line sums to {}.", magic_sum(square.order));
            about(Answer::old_solved(text), square, square, job)
        }
    }
}

fn list(square: &Square, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (mut quota, input) = (Quota::of(job.options), &square.input());
    let _memory = job.control.reserve(BYTES_PER_CELL * square.cells.len() as u64)?;
    let ended = listing::list(square, job.options.flag(&DISTINCT), job.control, &mut |found| {
        quota.spend(|| sink(showing(found.to_string(), &found, square, job).with("input", input)))
    });
    if let Err(reason) = ended? {
        let _ = sink(Answer::impossible(&reason).with("input", input));
    }
    Ok(())
}

fn count(input: Input, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let (options, control) = (job.options, job.control);
    let counting = &read_counting(&input, job)?;
    let bfile = options.flag(&BFILE);
    if let Input::Orders(sizes) = &input
        && (bfile || sizes.is_range())
    {
        check_reach(*sizes.indices().end() as usize)?;
        return RangeTable { sizes, bfile }.answer_each(control, sink, |size| {
            Ok(counted(&Square::blank(size.rows as usize)?, counting, control)?.0)
        });
    }
    let square = &input.square()?;
    if options.flag(&COMPARE) {
        let methods = [Algorithm::Backtrack, Algorithm::Propagate, Algorithm::Series];
        let methods = methods.into_iter().filter(|method| method.applies(square.order));
        let row = |algorithm, control: &Control| {
            let (answer, stats) =
                counted(square, &Counting { algorithm, ..counting.clone() }, control)?;
            let name = json!(algorithm);
            let text = compare::row(name.as_str().unwrap_or_default(), &stats, &answer.to_string());
            Ok(Some(answer.with_text(text)))
        };
        return compare::run(compare::heading("count"), methods, control, sink, row);
    }
    let tree = options.flag(&SVG).then(|| picture::search_tree(square, counting.distinct, control));
    let (tree, (answer, _)) = (tree.transpose()?, counted(square, counting, control)?);
    let _ = sink(tree.into_iter().fold(answer, Answer::with_svg));
    Ok(())
}

fn read_counting(input: &Input, job: &Job<'_>) -> Result<Counting, Error> {
    let options = job.options;
    let counting = Counting {
        algorithm: options.old_choice(&ALGORITHM).unwrap_or_default(),
        distinct: options.flag(&DISTINCT),
        modulus: options.modulus()?,
        part: options.part()?,
    };
    let range = ("a range", matches!(input, Input::Orders(sizes) if sizes.is_range()));
    let checkpoint = ("--checkpoint", job.control.checkpoint_path().is_some());
    let (part, svg) = (("--part", counting.part.is_some()), ("--svg", options.flag(&SVG)));
    let (bfile, compare) =
        (("--bfile", options.flag(&BFILE)), ("--compare", options.flag(&COMPARE)));
    let algorithm = ("--algorithm", counting.algorithm != Algorithm::Auto);
    refuse_pairs(&[algorithm, part, checkpoint, bfile, range, svg].map(|other| (compare, other)))?;
    refuse_pairs(&[
        (checkpoint, range),
        (svg, range),
        (svg, bfile),
        (bfile, part),
        (bfile, ("a partly filled square", matches!(input, Input::Square(_)))),
    ])?;
    Ok(counting)
}

fn counted(
    square: &Square,
    counting: &Counting,
    control: &Control,
) -> Result<(Answer, Stats), Error> {
    let mut stats = Stats::default();
    let noun = if square.is_blank() { "magic square" } else { "completion" };
    let distinct = if counting.distinct { ", up to rotation and reflection" } else { "" };
    let modulus = counting.modulus.as_ref();
    let answer = match counting.run(square, control, &mut stats) {
        Ok(tally) => Answer::old_tally(&tally, noun, distinct, modulus),
        Err(halt) => Answer::stopped(halt.into_limit()?),
    };
    let answer = answer
        .with_modulus(modulus)
        .with("input", square.input())
        .with("distinct", counting.distinct);
    let algorithm = counting.algorithm.resolved(square);
    Ok((answer.with("algorithm", algorithm).with("stats", &stats), stats))
}
