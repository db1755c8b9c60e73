//! The sizes of heaps and piles, which may have any number of digits.

use std::fmt;

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_input::whole;
use unriddle_request::parts::Input;
use unriddle_request::{Answer, Job, OptionKind, OptionSpec, Whole, values};
use unriddle_runtime::text::{joined, lines, strings, wrapped};
use unriddle_runtime::{Fault, Halt, Intake};

/// The largest heap or pile of a table.
pub const LARGEST: u64 = 4_000_000_000;
/// Text shows this many entries of a table.
const MOST_SHOWN: usize = 1000;
const LINE_LENGTH: usize = 80;
/// What a small heap takes while it is read, solved and repeated in the answer.
const BYTES_PER_HEAP: usize = 128;

pub const UPTO: OptionSpec =
    OptionSpec::new("upto", OptionKind::Number, "The largest size in the table [default: 100]");

pub fn parse(text: &str) -> Option<BigUint> {
    whole::parse(text, whole::MOST_POWER_BITS)
}

/// What `answer` makes of the sizes that the job gives, with those as its input.
pub fn with_sizes(
    job: &Job<'_>,
    answer: impl FnOnce(Vec<BigUint>) -> Result<Answer, Halt>,
) -> Result<Answer, Halt> {
    let cause = "is not a whole number such as 12 or 10^100, of 2^20 bits at most";
    let intake = &mut Intake::new(job.control);
    let sizes = values::read(job.arguments, job.options, intake, |value, intake| {
        let size = parse(value.text).ok_or_else(|| value.fault(cause))?;
        // An answer holds its digits too.
        intake.keep(BYTES_PER_HEAP + size.bits() as usize)?;
        Ok(size)
    })?;
    let input = Input { input: joined(&sizes) };
    Ok(answer(sizes)?.and(input))
}

pub fn checked_upto(upto: u64) -> Result<u32, Fault> {
    let fault = || Fault::too_large(format!("a table goes up to {LARGEST} at most"));
    (upto <= LARGEST).then_some(upto as u32).ok_or_else(|| fault().in_option(UPTO.name))
}

/// A JSON number, or a decimal string where many readers would round it.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Amount {
    Small(u64),
    Large(Whole),
}

impl Amount {
    pub fn of(amount: &BigUint) -> Self {
        let exact = amount.to_u64().filter(|&small| small < 1 << 53);
        exact.map_or_else(|| Self::Large(Whole::of(amount)), Self::Small)
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Small(amount) => amount.fmt(f),
            Self::Large(amount) => amount.fmt(f),
        }
    }
}

/// A heading and the start of a list, in lines that fit a terminal.
pub fn paragraph(heading: &str, items: impl ExactSizeIterator<Item: ToString>) -> String {
    let more = items.len().checked_sub(MOST_SHOWN).filter(|&more| more > 0);
    let more = more.map(|more| format!("and {more} more, which the JSON lists."));
    let shown = wrapped(strings(items.take(MOST_SHOWN)), LINE_LENGTH);
    lines([heading.into(), shown, more.unwrap_or_default()])
}
