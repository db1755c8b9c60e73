//! What the requests of `words` and `perm` share: whole numbers, ranges of them, and streams.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_input::{Fault, range, whole};
use unriddle_request::shared_options::BFILE;
use unriddle_request::{Answer, Job, Sink};
use unriddle_runtime::text::modulo;
use unriddle_runtime::{Halt, Limit};

/// More than the factorial of a million has.
const MOST_BITS: u64 = 20_000_000;

/// `name` is that of an argument, or of an option with its dashes.
fn named(name: &'static str, fault: Fault) -> Fault {
    match name.strip_prefix("--") {
        Some(option) => fault.in_option(option),
        None => fault.in_argument(name),
    }
}

pub fn whole(name: &'static str, text: &str) -> Result<BigUint, Fault> {
    whole::read(text, MOST_BITS).map_err(|fault| named(name, fault))
}

pub fn at_most(name: &'static str, number: &BigUint, most: u64) -> Result<u64, Fault> {
    whole::at_most(number, most).map_err(|fault| named(name, fault))
}

/// One size, or a range such as `0..20`.
#[derive(Clone, Debug)]
pub struct Span {
    pub first: BigUint,
    /// How many follow the first.
    pub more: u64,
    is_range: bool,
    bfile: bool,
    width: usize,
}

impl Span {
    pub fn read(job: &Job<'_>) -> Result<Self, Fault> {
        let text = job.arguments[0];
        let ends = range::read(text, |end| whole::read(end, MOST_BITS));
        let (first, last) = ends.map_err(|fault| fault.in_argument("N"))?.into_inner();
        let more = at_most("the length of the range", &(&last - &first), u64::MAX)?;
        let (is_range, bfile) = (range::ends(text).is_some(), job.options.flag(&BFILE));
        Ok(Self { first, more, is_range, bfile, width: last.to_string().len().min(100) })
    }

    /// The answer for the size `n`: a row of a b-file or a table, or else what `sentence` makes of
    /// the digits.
    pub fn counted(
        &self,
        n: &BigUint,
        count: &BigUint,
        modulus: Option<&BigUint>,
        sentence: impl FnOnce(&str) -> String,
    ) -> Answer {
        let (digits, width) = (count.to_string(), self.width);
        let residue = modulo(modulus);
        let text = match (self.bfile, self.is_range) {
            (true, _) => format!("{n} {digits}"),
            (_, true) if *n == self.first => {
                format!("{:>width$}  count{residue}\n{n:>width$}  {digits}", "n")
            }
            (_, true) => format!("{n:>width$}  {digits}"),
            _ => format!("{}{residue}.", sentence(&digits)),
        };
        Answer::old_solved(text)
            .with("count", digits)
            .with("input", n.to_string())
            .with_modulus(modulus)
    }

    pub fn stopped(&self, n: &BigUint, limit: Limit) -> Answer {
        let answer = Answer::stopped(limit).with("input", n.to_string());
        let text = match (self.bfile, self.is_range) {
            (true, _) => format!("# {n}: {answer}"),
            (_, true) => format!("{n:>0$}  {answer}", self.width),
            _ => return answer,
        };
        answer.with_text(text)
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
        if next()?.is_none_or(|answer| sink(answer) == ControlFlow::Break(())) {
            break;
        }
    }
    Ok(())
}

/// The answers to a command line, each with its `text` and `svg` beside its fields.
#[cfg(test)]
pub fn ask(family: &dyn unriddle_request::Family, line: &str) -> Vec<serde_json::Value> {
    use unriddle_request::{Request, testing};
    use unriddle_runtime::Control;
    let mut parts = line.split(" --");
    let (verb, arguments) = parts.next().and_then(|it| it.split_once(' ')).unwrap();
    let mut request = Request::new(family.spec().name, verb);
    request = arguments.split(' ').filter(|it| !it.is_empty()).fold(request, Request::argument);
    for option in parts {
        request = match option.split_once(' ') {
            Some((name, value)) => request.option(name, value),
            None => request.option(option, true),
        };
    }
    let with_text = |answer: Answer| {
        let mut fields = serde_json::json!(answer);
        (fields["text"], fields["svg"]) = (answer.to_string().into(), answer.svg().into());
        fields
    };
    let control = Control::new().memory_limit(1 << 30);
    testing::answers(&[family], &request, &control).into_iter().map(with_text).collect()
}
