//! Reading a problem in any of its forms, and telling them apart.

mod dlx;
pub mod draft;
mod margins;
mod matrix;
mod sets;
mod sudoku;

use serde::{Deserialize, Serialize};
use unriddle_input::Fault;
use unriddle_input::lines::rows;
use unriddle_input::literal::{self, Literal};
use unriddle_runtime::{Control, Error, Halt, Intake};

pub use self::draft::Draft;
use self::draft::attempt;
use self::matrix::{are_mostly_bits, pasted, table};
pub use self::sets::{item_name, options as pasted_options, set as pasted_set};
use super::Problem;

/// How a problem is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// Knuth's: a line of items, then a line for each option.
    Dlx,
    /// A row of 0 and 1 for each option, and a column for each item.
    Matrix,
    /// The options alone. Every item that occurs is primary.
    Sets,
}

/// What settles a doubt in [`Problem::read`]. By default, the text must leave none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// As `--format`.
    pub format: Option<Format>,
    /// As `--header`: whether the first row of a matrix names the items.
    pub header: Option<bool>,
}

pub fn read(text: &str, reading: Reading, control: &Control) -> Result<Draft, Halt> {
    let Reading { format, header } = reading;
    match (format, header) {
        (Some(Format::Dlx | Format::Sets), Some(_)) => {
            Err(Fault::malformed("only a matrix has a header").in_option("header").into())
        }
        (Some(Format::Dlx), _) => dlx::read(text, true, control),
        (Some(Format::Sets), _) => match literal::find(text) {
            Ok(Some(data)) => sets::from_code(data, control),
            Err(fault) if !sets::are_assigned(text) => Err(fault.into()),
            _ => sets::from_lines(text, control),
        },
        (Some(Format::Matrix), _) | (None, Some(_)) => match literal::find(text)? {
            Some(data) => matrix::read(pasted(data), header, control),
            None => matrix::read(table(text), header, control),
        },
        (None, None) if dlx::is_sealed(text) => dlx::read(text, true, control),
        (None, None) => detect(text, control),
    }
}

fn detect(text: &str, control: &Control) -> Result<Draft, Halt> {
    sudoku::refuse(text)?;
    let as_matrix = || matrix::read(table(text), None, control);
    let as_dlx = attempt(dlx::read(text, false, control))?;
    if let Ok(Draft { problem, .. }) = &as_dlx
        && !splits_brackets(problem)
    {
        let is_in_doubt = matrix::may_be(problem) && attempt(as_matrix())?.is_ok();
        return Ok(if is_in_doubt { Err(doubt("items and options", "dlx")) } else { as_dlx }?);
    }
    match (literal::find(text), as_dlx) {
        (Ok(Some(data)), _) => from_code(data, text.contains("array("), control),
        (_, Ok(draft)) => Ok(draft),
        (Err(fault), _) if sets::are_assigned(text) => Err(fault.settled_by("format", &["sets"]))?,
        (Err(fault), _) => Err(fault.into()),
        _ if are_mostly_bits(table(text)) => as_matrix(),
        (_, Err(fault)) if are_labelled(text) => Err(fault.settled_by("format", &["sets"]))?,
        (_, Err(fault)) => Err(fault.into()),
    }
}

/// Whether the first two lines start as `A: 1 2` does.
fn are_labelled(text: &str) -> bool {
    let labels = rows(text).take(2).filter_map(|line| line.text.split_whitespace().next());
    labels.filter(|label| label.ends_with(':')).count() == 2
}

/// As `[1,` does, from a list with spaces in it.
fn splits_brackets(problem: &Problem) -> bool {
    let first = problem.items(true).next().map_or("", |item| problem.item_name(item));
    first.starts_with(['[', '(', '{']) && !first.ends_with([']', ')', '}'])
}

fn from_code(data: Literal<'_>, is_array: bool, control: &Control) -> Result<Draft, Halt> {
    let in_braces =
        |option: Result<Literal<'_>, _>| option.is_ok_and(|it| it.text.starts_with('{'));
    // A row of 0 and 1 that is longer than two would repeat an item.
    match attempt(sets::from_code(data, control))? {
        Ok(draft) if !matrix::are_pairs(data) || sets::options(data).all(in_braces) => Ok(draft),
        // NumPy writes `array`, or no commas.
        Ok(_) if !is_array && data.text.contains(',') => Err(doubt("sets of items", "sets").into()),
        Err(fault) if !are_mostly_bits(pasted(data)) => Err(fault.into()),
        _ => matrix::read(pasted(data), None, control),
    }
}

fn doubt(other: &str, format: &str) -> Fault {
    Fault::ambiguous("these zeros and ones", "the rows of a matrix", other)
        .settled_by("format", &["matrix", format])
}

/// The problem in the DLX format, sealed if it could be read in another way.
pub fn input(problem: &Problem) -> String {
    let mut text = problem.to_string();
    // DLX cannot spell an empty option, which is in no cover.
    let mut last = '\n';
    text.retain(|next| std::mem::replace(&mut last, next) != '\n' || next != '\n');
    let is_in_doubt = dlx::is_in_doubt(problem)
        || text.lines().nth(1).is_none()
        || matrix::may_be(problem)
        || splits_brackets(problem)
        || sudoku::refuse(&text).is_err();
    if is_in_doubt && !dlx::is_sealed(&text) {
        text += "|\n";
    }
    text
}

impl Problem {
    /// Reads any form that the command line does: DLX, a matrix of 0 and 1, or sets.
    pub fn read(text: &str, reading: &Reading) -> Result<Self, Error> {
        Intake::by_default(|_| Ok(read(text, *reading, &Control::new())?.problem))
    }
}

impl std::str::FromStr for Problem {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text, &Reading { format: Some(Format::Dlx), header: None })
    }
}
