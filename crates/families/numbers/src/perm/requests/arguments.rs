//! The numbers that a job is given, and their limits.

use num_bigint::BigUint;
use unriddle_input::decimal::is_grouped;
use unriddle_request::Job;
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Control, Fault, Limit, Reservation};

use crate::asking::{at_most, whole};

/// The numbers of a job, which a file or the line of a batch gives in one text.
pub fn numbers<const N: usize>(
    job: &Job<'_>,
    names: [&'static str; N],
) -> Result<[BigUint; N], Fault> {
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
        return Err(format!("{} is one argument too many", quoted(extra)).into());
    }
    let mut numbers = [BigUint::ZERO; N];
    for (at, name) in names.into_iter().enumerate() {
        let missing = || format!("{name} is missing, as in: {}", job.spec.example);
        numbers[at] = whole(name, words.get(at).ok_or_else(missing)?)?;
    }
    Ok(numbers)
}

pub fn size(name: &'static str, number: &BigUint, most: u64) -> Result<u32, Fault> {
    at_most(name, number, most).map(|size| size as u32)
}

pub fn positive_size(number: &BigUint, most: u64) -> Result<u32, Fault> {
    let fault = || Fault::malformed("there must be 1 point or more").in_argument("N");
    Some(size("N", number, most)?).filter(|&size| size > 0).ok_or_else(fault)
}

/// For an answer of `n` points: their list, a copy, and their text.
pub fn reserve_for_line(n: u32, control: &Control) -> Result<Reservation, Limit> {
    control.reserve(u64::from(n) * (10 + u64::from(n.max(1).ilog10())))
}

/// A copy for the picture, if it has few enough points.
pub fn drawable<T: Clone>(points: usize, data: &T) -> Result<T, String> {
    (points <= 1000)
        .then(|| data.clone())
        .ok_or_else(|| "a picture shows 1,000 points at most".into())
}
