//! The options that say how a list of numbers is written, and reading one within the limits.

use std::borrow::Cow;

use unriddle_input::decimal::Mark;
use unriddle_input::list::{self, Reading, Value};

use crate::OptionKind::{Choice, Text};
use crate::{OptionSpec, Options};
use unriddle_runtime::{Halt, Intake};

pub const COLUMN: OptionSpec = OptionSpec::new(
    "column",
    Text("NAME|N"),
    "Read this column of a table, by its header or its number from 1; `all` for every column",
);
pub const HEADER: OptionSpec = OptionSpec::new(
    "header",
    Choice(&["yes", "no"]),
    "Whether the first row is a header, where the text leaves a doubt",
);
pub const DECIMAL: OptionSpec = OptionSpec::new(
    "decimal",
    Choice(&["point", "comma"]),
    "The mark before decimals, where the text leaves a doubt; the other may part thousands",
);
pub const TOTALS: OptionSpec = OptionSpec::new(
    "totals",
    Choice(&["skip", "keep"]),
    "What to do with a row that looks like a total",
);

/// The value of [`HEADER`].
pub fn header(options: &Options) -> Option<bool> {
    options.text(&HEADER).map(|choice| choice == "yes")
}

fn reading(options: &Options) -> Reading<'_> {
    Reading {
        column: options.text(&COLUMN),
        header: header(options),
        decimal: options.choice(&DECIMAL),
        skips_totals: options.text(&TOTALS).map(|choice| choice == "skip"),
    }
}

/// An option's number, read with the decimal mark of the list that it is compared with.
pub fn number<'a>(option: &OptionSpec, options: &'a Options) -> Option<Cow<'a, str>> {
    let text = options.text(option)?.trim();
    let plain = options.choice::<Mark>(&DECIMAL).and_then(|mark| mark.plain(text));
    Some(plain.map_or(text.into(), Cow::Owned))
}

/// The first of these options that is given, for a job whose values are not read.
pub fn given(options: &Options) -> (&'static str, bool) {
    let flags =
        [(COLUMN, "--column"), (HEADER, "--header"), (DECIMAL, "--decimal"), (TOTALS, "--totals")];
    let given = flags.iter().find(|(option, _)| options.text(option).is_some());
    given.map_or(("", false), |(_, flag)| (flag, true))
}

/// What `convert` makes of each value of the arguments. It counts what an item holds elsewhere.
pub fn read<T>(
    arguments: &[&str],
    options: &Options,
    intake: &mut Intake,
    mut convert: impl FnMut(Value<'_>, &mut Intake) -> Result<T, Halt>,
) -> Result<Vec<T>, Halt> {
    let mut items = Vec::new();
    let mut survey = intake.fresh();
    list::each::<Halt>(arguments, reading(options), &mut || Ok(survey.tick()?), &mut |value| {
        let item = convert(value, intake)?;
        Ok(intake.push(&mut items, item)?)
    })?;
    Ok(items)
}
