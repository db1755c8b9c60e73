//! What the requests of `words` and `perm` share: whole numbers, ranges of them, and streams.

use num_bigint::BigUint;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_input::{Fault, range, whole};
use unriddle_request::parts::Input;
use unriddle_request::shared_options::BFILE;
use unriddle_request::{Answer, Column, Job, Sink};
use unriddle_runtime::Halt;

/// More than the factorial of a million has.
const MOST_BITS: u64 = 20_000_000;

pub fn whole(name: &'static str, text: &str) -> Result<BigUint, Fault> {
    whole::read(text, MOST_BITS).map_err(|fault| fault.in_argument(name))
}

pub fn at_most(name: &'static str, number: &BigUint, most: u64) -> Result<u64, Fault> {
    whole::at_most(number, most).map_err(|fault| fault.in_argument(name))
}

/// One size, or a range such as `0..20`.
pub struct Span {
    pub first: BigUint,
    /// How many follow the first.
    pub more: u64,
    column: Column,
}

impl Span {
    pub fn read(job: &Job<'_>) -> Result<Self, Fault> {
        let text = job.arguments[0];
        let ends = range::read(text, |end| whole::read(end, MOST_BITS));
        let (first, last) = ends.map_err(|fault| fault.in_argument("N"))?.into_inner();
        let more = at_most("N", &(&last - &first), u64::MAX)?;
        let (is_range, bfile) = (range::ends(text).is_some(), job.options.flag(&BFILE));
        let width = last.to_string().len().min(100);
        Ok(Self { first, more, column: Column { name: "n", width, is_range, bfile } })
    }

    /// The answer for the size `n`, which is a row if there is a b-file or a table.
    pub fn row(&self, n: &BigUint, answer: Answer) -> Answer {
        self.column.row(n, n, *n == self.first, answer.and(Input::of(n)))
    }
}

pub fn generator(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// Sends `most` answers, or until `next` or the sink has had enough.
pub fn stream(
    most: Option<u64>,
    job: &Job<'_>,
    sink: &mut Sink<'_>,
    next: &mut dyn FnMut() -> Result<Option<Answer>, Halt>,
) -> Result<(), Halt> {
    let mut meter = job.control.meter();
    for _ in 0..most.unwrap_or(u64::MAX) {
        meter.tick(1)?;
        if next()?.is_none_or(|answer| sink(answer).is_break()) {
            break;
        }
    }
    Ok(())
}
