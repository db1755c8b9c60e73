//! The options and the answers of `random`, where it makes starts to order.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::Serialize;
use unriddle_input::{Fault, range, whole};
use unriddle_runtime::Control;
use unriddle_runtime::text::{counted, grouped};

use crate::OptionKind::{Flag, Text};
use crate::shared_options::{COUNT, SEED};
use crate::{Answer, OptionSpec, Options, Part, Shape};

const LENGTH: OptionSpec = OptionSpec::new(
    "length",
    Text("A..B"),
    "The length of the shortest solution, such as 30 or 30..40 [default: any but 0]",
)
.shaped(Shape::Joined(".."));
const UNIQUE: OptionSpec = OptionSpec::new(
    "unique",
    Flag,
    "Just one shortest solution, up to the order of moves that commute",
);
const UNSOLVABLE: OptionSpec = OptionSpec::new("unsolvable", Flag, "No solution at all");
pub const WISHING: &[OptionSpec] = &[LENGTH, UNIQUE, UNSOLVABLE, COUNT, SEED];

pub const NOT_UNIFORM: &str =
    "the starts are too many to list, so these are found by a search, and are not uniform";

/// The lengths, and whether levels are to be unique, or unsolvable.
pub fn wish(options: &Options) -> Result<(RangeInclusive<u64>, bool, bool), Fault> {
    options.refuse_with(&UNSOLVABLE, &[LENGTH, UNIQUE])?;
    let end = |text: &str| whole::at_most(&whole::read(text, 128)?, u64::MAX);
    let lengths = options.parsed(&LENGTH, |text| match range::ends(text) {
        Some((least, "")) => Ok(end(least)?..=u64::MAX),
        Some(("", most)) => Ok(1..=end(most)?),
        _ => range::read(text, end),
    })?;
    Ok((lengths.unwrap_or(1..=u64::MAX), options.flag(&UNIQUE), options.flag(&UNSOLVABLE)))
}

pub fn tell_of_repeats(levels: Option<usize>, control: &Control) {
    if let Some(levels) = levels {
        control.notice(&format!(
            "there {} just {}, so they now come again",
            if levels == 1 { "is" } else { "are" },
            counted(grouped(levels), "such start")
        ));
    }
}

/// `longest` is the length of the hardest start, where that is known.
pub fn none_suits(options: &Options, longest: Option<u64>) -> Answer {
    let length = options.text(&LENGTH).map(|range| format!(" of length {}", range.trim()));
    let which = if options.flag(&UNIQUE) { "just one" } else { "a" };
    let hardest = longest.map(|it| format!("; the hardest has length {}", grouped(it)));
    Answer::impossible(match options.flag(&UNSOLVABLE) {
        true => "every start has a solution".into(),
        false => format!(
            "no start has {which} shortest solution{}{}",
            length.unwrap_or_default(),
            hardest.unwrap_or_default()
        ),
    })
}

#[derive(Serialize, JsonSchema, Part)]
pub struct Drawn {
    /// Whether every start that suits was as likely.
    pub uniform: bool,
    pub solvable: bool,
}
