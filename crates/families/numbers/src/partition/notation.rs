//! Reading weights and splits.

use unriddle_runtime::text::{grouped, quoted};
use unriddle_runtime::values::{self, COLUMN};
use unriddle_runtime::{Error, Job, refuse_pairs};

use super::spec::SQRT;
use super::weight::Weight;

const MOST_ROOTS: u64 = 100_000;

pub fn weights(arguments: &[&str], job: &Job<'_>) -> Result<Vec<Weight>, Error> {
    let column = job.options.text(&COLUMN);
    let Some(last) = job.options.number(&SQRT) else {
        let values = values::split(arguments, column, job.control)?;
        let read = |value: values::Value| Weight::read(&value.text).map_err(|it| value.fault(it));
        return values.into_iter().map(read).collect();
    };
    let listed = ("a list of weights", arguments.iter().any(|text| !text.is_empty()));
    refuse_pairs(&[listed, ("--column", column.is_some())].map(|other| (("--sqrt", true), other)))?;
    if !(1..=MOST_ROOTS).contains(&last) {
        return Err(Error::Invalid(format!(
            "--sqrt: give a number from 1 to {}",
            grouped(MOST_ROOTS)
        )));
    }
    Ok((1..=last as u32).map(Weight::sqrt).collect())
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
