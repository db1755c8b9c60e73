//! The numbers that a job is given.

use num_bigint::BigUint;
use unriddle_input::decimal::is_grouped;
use unriddle_request::Job;
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Error, Fault, invalid};

use crate::asking::{at_most, whole};
use crate::perm::spec::SPEC;

/// The numbers of a job, which a file or the line of a batch gives in one text.
pub fn numbers<const N: usize>(
    job: &Job<'_>,
    names: [&'static str; N],
) -> Result<[BigUint; N], Error> {
    let texts = job
        .arguments
        .iter()
        .flat_map(|text| text.split(|c: char| c.is_whitespace() || c == ';' || c == '"'));
    let mut words = Vec::from_iter(
        texts.map(|word| word.trim_matches(',')).filter(|it| !it.is_empty()).take(N + 1),
    );
    if words.len() < N {
        let parts =
            words.iter().flat_map(|word| word.split(|c| c == ',' && !is_grouped(word, ',')));
        words = parts.take(N + 1).collect();
    }
    if let Some(extra) = words.get(N) {
        return Err(invalid(format!("{} is one argument too many", quoted(extra))));
    }
    let mut numbers = [BigUint::ZERO; N];
    for (at, name) in names.into_iter().enumerate() {
        numbers[at] = whole(name, words.get(at).ok_or_else(|| missing(name, job))?)?;
    }
    Ok(numbers)
}

pub fn missing(name: &str, job: &Job<'_>) -> Error {
    let example =
        SPEC.verbs.iter().find(|verb| verb.name() == job.old_verb).map(|verb| verb.example);
    invalid(format!("{name} is missing, as in: {}", example.unwrap_or_default()))
}

pub fn size(name: &'static str, number: &BigUint, most: u64) -> Result<u32, Fault> {
    at_most(name, number, most).map(|size| size as u32)
}
