//! Reading weights and splits.

use unriddle_runtime::text::{grouped, is_separator, quoted};
use unriddle_runtime::values::{self, COLUMN};
use unriddle_runtime::{Control, Error, Halt, Job, refuse_pairs};

use super::spec::SQRT;
use super::weight::Weight;

const MOST_ROOTS: u64 = 100_000;
/// For a word's text, place and weight, while the list is read.
const BYTES_PER_WORD: usize = 200;

pub fn weights(arguments: &[&str], job: &Job<'_>) -> Result<Vec<Weight>, Halt> {
    let column = job.options.text(&COLUMN);
    let Some(last) = job.options.number(&SQRT) else {
        return read_list(arguments, column, job.control);
    };
    let listed = ("a list of weights", arguments.iter().any(|text| !text.is_empty()));
    refuse_pairs(&[listed, ("--column", column.is_some())].map(|other| (("--sqrt", true), other)))?;
    if !(1..=MOST_ROOTS).contains(&last) {
        let message = format!("--sqrt: give a number from 1 to {}", grouped(MOST_ROOTS));
        return Err(Error::Invalid(message).into());
    }
    Ok((1..=last as u32).map(Weight::sqrt).collect())
}

fn read_list(
    arguments: &[&str],
    column: Option<&str>,
    control: &Control,
) -> Result<Vec<Weight>, Halt> {
    let words = arguments.iter().flat_map(|text| text.split(is_separator));
    let words = words.filter(|word| !word.is_empty()).count();
    let _memory = control.reserve((BYTES_PER_WORD * words) as u64)?;
    let values = values::split(arguments, column, control)?;
    values::numbers(&values, control, Weight::read, |weight| weight.digits.bits())
}

/// Reads `1 2/3 4 5`, or `[[1,2],[3,4,5]]`, or a heap on each line.
pub fn heaps(text: &str) -> Result<Vec<Vec<usize>>, Error> {
    let text = text.trim();
    if let Ok(heaps) = serde_json::from_str::<Vec<Vec<usize>>>(text)
        && !heaps.is_empty()
    {
        return Ok(heaps);
    }
    let heaps: Vec<&str> = if text.contains(['/', '|', ';']) || text.is_empty() {
        text.split(['/', '|', ';']).collect()
    } else {
        text.split_inclusive(['\n', ']', '}'])
            .filter(|it| it.contains(char::is_alphanumeric))
            .collect()
    };
    let heap = |(heap, name): (&str, usize)| {
        let words = heap.split(|c: char| c.is_whitespace() || ",[]{}".contains(c));
        let item = |word: &str| {
            let fault = || format!("heap {name}: {} is not an item number", quoted(word));
            word.parse().map_err(|_| Error::Invalid(fault()))
        };
        words.filter(|word| !word.is_empty()).map(item).collect()
    };
    heaps.into_iter().zip(1..).map(heap).collect()
}
