//! Reading weights and splits.

use unriddle_request::{Job, values};
use unriddle_runtime::text::{grouped, quoted};
use unriddle_runtime::{Fault, Halt, Intake};

use super::spec::SQRT;
use super::weight::Weight;

const MOST_ROOTS: u64 = 100_000;

pub fn weights(
    arguments: &[&str],
    job: &Job<'_>,
    intake: &mut Intake,
) -> Result<Vec<Weight>, Halt> {
    let Some(last) = job.options.number(&SQRT) else {
        return values::read(arguments, job.options, intake, |value, intake| {
            let weight = Weight::read(value.text).map_err(|cause| value.fault(cause))?;
            // An answer holds its digits too.
            intake.keep_block(weight.digits.bits() as usize / 2)?;
            Ok(weight)
        });
    };
    job.options.refuse_with(&SQRT, values::READING)?;
    if arguments.iter().any(|text| !text.is_empty()) {
        job.options.refuse(&[SQRT], "it cannot be combined with a list of weights")?;
    } else if !(1..=MOST_ROOTS).contains(&last) {
        job.options.refuse(&[SQRT], &format!("give a number from 1 to {}", grouped(MOST_ROOTS)))?;
    }
    Ok((1..=last as u32).map(Weight::sqrt).collect())
}

/// Reads `1 2/3 4 5`, or `[[1,2],[3,4,5]]`, or a heap on each line.
pub fn heaps(text: &str) -> Result<Vec<Vec<usize>>, Fault> {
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
            word.parse().map_err(|_| Fault::malformed(fault()))
        };
        words.filter(|word| !word.is_empty()).map(item).collect()
    };
    heaps.into_iter().zip(1..).map(heap).collect()
}
