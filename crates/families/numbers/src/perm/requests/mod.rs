//! Turning requests into typed calls.

mod chance;
mod circles;
mod dictionary;
mod groups;

use num_bigint::BigUint;
use unriddle_input::decimal::is_grouped;
use unriddle_request::{Answer, Family, FamilySpec, Job, Sink};
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Control, Error, Fault, Halt, Reservation, invalid};

use super::permutation::spaced;
use super::spec::SPEC;
use crate::asking::{at_most, whole};

#[derive(Debug)]
pub struct Perm;

impl Family for Perm {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let answer = match job.verb {
            "list" => return dictionary::list(job, sink),
            "count" => return dictionary::count(job, sink),
            "random" if is_size(job.arguments) => return dictionary::random(job, sink),
            "next" => dictionary::next(job),
            "rank" => dictionary::rank(job),
            "unrank" => dictionary::unrank(job),
            "josephus" => circles::josephus(job),
            "golden" => circles::golden(job),
            "cycle-count" => chance::cycles(job),
            "boxes" => chance::boxes(job),
            _ => return groups::answer(job, sink),
        };
        let _ = sink(answer?);
        Ok(())
    }
}

/// Elsewhere `21` is a permutation, but after `random` it is a size.
fn is_size(arguments: &[&str]) -> bool {
    matches!(arguments, [word] if whole("N", word).is_ok())
}

/// The numbers of a job, which a file or the line of a batch gives in one text.
fn numbers<const N: usize>(job: &Job<'_>, names: [&'static str; N]) -> Result<[BigUint; N], Error> {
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

fn missing(name: &str, job: &Job<'_>) -> Error {
    let example = SPEC.verbs.iter().find(|verb| verb.name == job.verb).map(|verb| verb.example);
    invalid(format!("{name} is missing, as in: {}", example.unwrap_or_default()))
}

fn size(name: &'static str, number: &BigUint, most: u64) -> Result<u32, Fault> {
    at_most(name, number, most).map(|size| size as u32)
}

/// For `n` points: their list, its copy in an answer, and their text.
fn reserve_for_line(n: u32, control: &Control) -> Result<Reservation, Halt> {
    Ok(control.reserve(u64::from(n) * (10 + u64::from(n.max(1).ilog10())))?)
}

fn in_one_line(images: Vec<u32>) -> Answer {
    let text = if images.is_empty() { "()".into() } else { spaced(&images) };
    Answer::solved(text).with_numbers("permutation", images)
}
