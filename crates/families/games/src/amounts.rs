//! The sizes of heaps and piles, which may have any number of digits.

use std::fmt;

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_input::whole;
use unriddle_request::{Job, OptionKind, OptionSpec, Whole, values};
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

pub fn read(job: &Job<'_>, intake: &mut Intake) -> Result<Vec<BigUint>, Halt> {
    let cause = "is not a whole number such as 12 or 10^100, of 2^20 bits at most";
    values::read(job.arguments, job.options, intake, |value, intake| {
        let size = parse(value.text).ok_or_else(|| value.fault(cause))?;
        // An answer holds its digits too.
        intake.keep(BYTES_PER_HEAP + size.bits() as usize)?;
        Ok(size)
    })
}

pub fn checked_upto(upto: u64) -> Result<u32, Fault> {
    match upto {
        0..=LARGEST => Ok(upto as u32),
        _ => {
            Err(Fault::too_large(format!("a table goes up to {LARGEST} at most"))
                .in_option(UPTO.name))
        }
    }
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
pub fn paragraph(mut text: String, items: impl ExactSizeIterator<Item: ToString>) -> String {
    let (count, mut room) = (items.len(), 0);
    for item in items.take(MOST_SHOWN).map(|item| item.to_string()) {
        let fits = item.len() < room;
        room = if fits { room - 1 } else { LINE_LENGTH }.saturating_sub(item.len());
        text.extend([if fits { " " } else { "\n" }, &item]);
    }
    match count.saturating_sub(MOST_SHOWN) {
        0 => text,
        more => format!("{text}\nand {more} more, which the JSON lists."),
    }
}
