//! What the requests of `words` and `perm` share: whole numbers, ranges of them, and streams.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_runtime::shared_options::{BFILE, SEED};
use unriddle_runtime::text::{grouped, modulo, quoted};
use unriddle_runtime::{Answer, Error, Halt, Job, Limit, Sink, invalid, parse_whole};

/// Longer numbers are read by halves.
const SHORT_DIGITS: usize = 2000;
/// More than the factorial of a million has.
const MOST_DIGITS: usize = 6_000_000;

/// Whether commas part the digits in threes, as in `1,000,000`.
pub fn is_grouped(text: &str) -> bool {
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    text.split_once(',').is_some_and(|(head, rest)| {
        (1..=3).contains(&head.len())
            && is_digits(head)
            && rest.split(',').all(|group| group.len() == 3 && is_digits(group))
    })
}

/// Reads `1000000`, `1,000,000`, `1e6` or `10^6`.
pub fn whole(name: &str, text: &str) -> Result<BigUint, Error> {
    let text = text.trim().trim_matches('"');
    let plain = if is_grouped(text) { text.replace(',', "") } else { text.into() };
    let plain = plain.strip_suffix(".0").unwrap_or(&plain);
    let is_digits = plain.bytes().all(|byte| byte.is_ascii_digit());
    let number = match plain.len() {
        1..=MOST_DIGITS if is_digits => from_digits(plain),
        // `5-10` is more likely a range than a difference.
        _ if plain.contains('-') && !plain.contains(['^', '*', 'e', 'E']) => None,
        _ => parse_whole(plain),
    };
    number.ok_or_else(|| {
        let form = "is not a whole number such as 12 or 10^18, or is too long";
        invalid(format!("{name}: {} {form}", quoted(text)))
    })
}

fn from_digits(digits: &str) -> Option<BigUint> {
    if digits.len() <= SHORT_DIGITS {
        return digits.parse().ok();
    }
    let (high, low) = digits.split_at(digits.len() / 2);
    let fives = BigUint::from(5u8).pow(low.len() as u32);
    Some(((from_digits(high)? * fives) << low.len()) + from_digits(low)?)
}

pub fn at_most(name: &str, number: &BigUint, most: u64) -> Result<u64, Error> {
    u64::try_from(number).ok().filter(|&number| number <= most).ok_or_else(|| {
        let (number, most) = (quoted(&number.to_string()), grouped(most));
        invalid(format!("{name}: {number} is over the limit of {most}"))
    })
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
    pub fn read(job: &Job<'_>) -> Result<Self, Error> {
        let text = job.arguments[0];
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let (first, last) = (whole("N", first)?, whole("N", last)?);
        if first > last {
            return Err(invalid(format!("N: the range {} must run upwards", quoted(text.trim()))));
        }
        let more = at_most("the length of the range", &(&last - &first), u64::MAX)?;
        let (is_range, bfile) = (text.contains(".."), job.options.flag(&BFILE));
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
        Answer::solved(text)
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

pub fn seed(job: &Job<'_>) -> u64 {
    job.options.number(&SEED).unwrap_or_else(rand::random)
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
pub fn ask(family: &dyn unriddle_runtime::Family, line: &str) -> Vec<serde_json::Value> {
    use unriddle_runtime::{Control, Request, testing};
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
