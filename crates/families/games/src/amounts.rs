//! The sizes of heaps and piles, which may have any number of digits.

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use serde_json::Value;
use unriddle_input::whole;
use unriddle_request::{Job, OptionKind, OptionSpec, values};
use unriddle_runtime::{Error, Halt, Intake};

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

pub fn read(job: &Job<'_>, intake: &mut Intake) -> Result<Vec<BigUint>, Halt> {
    let cause = "is not a whole number such as 12 or 10^100, of 2^20 bits at most";
    values::read(job.arguments, job.options, intake, |value, intake| {
        let size = parse(value.text).ok_or_else(|| value.fault(cause))?;
        // An answer holds its digits too.
        intake.keep(BYTES_PER_HEAP + size.bits() as usize)?;
        Ok(size)
    })
}

pub fn checked_upto(upto: u64) -> Result<u32, Error> {
    match upto {
        0..=LARGEST => Ok(upto as u32),
        _ => Err(Error::Invalid(format!("--upto: a table goes up to {LARGEST} at most"))),
    }
}

/// A JSON number, or a decimal string where many readers would round it.
pub fn json(amount: &BigUint) -> Value {
    let exact = amount.to_u64().filter(|&small| small < 1 << 53);
    exact.map_or_else(|| amount.to_string().into(), Value::from)
}

/// The start of a list, in lines that fit a terminal.
pub fn paragraph(items: &mut dyn ExactSizeIterator<Item = String>) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    for item in (&mut *items).take(MOST_SHOWN) {
        if text.len() > line_start && text.len() + item.len() >= line_start + LINE_LENGTH {
            text.push('\n');
            line_start = text.len();
        } else if !text.is_empty() {
            text.push(' ');
        }
        text.push_str(&item);
    }
    match items.len() {
        0 => text,
        more => format!("{text}\nand {more} more, which --json lists."),
    }
}
