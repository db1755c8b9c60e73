//! Turning requests into typed calls, and their results into answers.

mod counts;
mod spec;
mod tours;

use unriddle_request::shared_options::SEED;
use unriddle_request::{Family, FamilySpec, Job, Options, Sink};
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Error, Halt, Size, Sizes};

use self::spec::{ALGORITHM, CLOSED, FROM, SPEC};
use super::board::Board;
use super::notation;
use super::question::Question;
use super::typed::Settings;

/// The family, for a solver to register.
#[derive(Clone, Copy, Debug, Default)]
pub struct Knight;

impl Family for Knight {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let sizes: Sizes = job.arguments[0].parse()?;
        if job.old_verb == "count" {
            return counts::answer(&sizes, job, sink);
        }
        let Sizes::One(size) = sizes else {
            return Err(Error::Invalid("only `count` takes a range of sizes".into()).into());
        };
        let (question, settings) = &read(size, job.options)?;
        match job.old_verb {
            "solve" => tours::solve(question, settings, job, sink),
            "list" => tours::list(question, job, sink),
            _ => tours::verify(question, job, sink),
        }
    }
}

fn read(size: Size, options: &Options) -> Result<(Question, Settings), Error> {
    let board = Board::checked(size.rows, size.cols)?;
    let from = options.text(&FROM).map(|text| {
        notation::read_square(text, board).ok_or_else(|| {
            let text = quoted(text);
            Error::Invalid(format!("--from: {text} is not a square of {board}, such as 1,1 or a1"))
        })
    });
    let settings = Settings {
        closed: options.flag(&CLOSED),
        from: from.transpose()?,
        algorithm: options.old_choice(&ALGORITHM).unwrap_or_default(),
        seed: options.number(&SEED).unwrap_or(0),
    };
    Ok((settings.question(board)?, settings))
}
