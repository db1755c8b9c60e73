//! The options that say how a list of numbers is written, and reading one within the limits.

use std::borrow::Cow;

use unriddle_input::decimal::Mark;
use unriddle_input::list::{self, Reading, Value};

use crate::OptionKind::Text;
use crate::{ChoiceSpec, OptionSpec, Options, YesNo};
use unriddle_runtime::{Halt, Intake};

pub const COLUMN: OptionSpec = OptionSpec::new(
    "column",
    Text("NAME|N"),
    "Read this column of a table, by its header or its number from 1; `all` for every column",
);
pub const HEADER: ChoiceSpec<YesNo> = ChoiceSpec::new(
    "header",
    &[YesNo::Yes, YesNo::No],
    "Whether the first row is a header, where the text leaves a doubt",
);
pub const DECIMAL: ChoiceSpec<Mark> = ChoiceSpec::new(
    "decimal",
    &[Mark::Point, Mark::Comma],
    "The mark before decimals, where the text leaves a doubt; the other may part thousands",
);
pub const TOTALS: ChoiceSpec<Totals> = ChoiceSpec::new(
    "totals",
    &[Totals::Skip, Totals::Keep],
    "What to do with a row that looks like a total",
);
pub const READING: &[OptionSpec] = &[COLUMN, HEADER.spec, DECIMAL.spec, TOTALS.spec];

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Totals {
    Skip,
    Keep,
}

/// The value of [`HEADER`].
pub fn header(options: &Options) -> Option<bool> {
    options.choice(&HEADER).map(|choice| choice == YesNo::Yes)
}

fn reading(options: &Options) -> Reading<'_> {
    Reading {
        column: options.text(&COLUMN),
        header: header(options),
        decimal: options.choice(&DECIMAL),
        skips_totals: options.choice(&TOTALS).map(|choice| choice == Totals::Skip),
    }
}

/// An option's number, read with the decimal mark of the list that it is compared with.
pub fn number<'a>(option: &OptionSpec, options: &'a Options) -> Option<Cow<'a, str>> {
    let text = options.text(option)?.trim();
    let plain = options.choice(&DECIMAL).and_then(|mark| mark.plain(text));
    Some(plain.map_or(text.into(), Cow::Owned))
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
