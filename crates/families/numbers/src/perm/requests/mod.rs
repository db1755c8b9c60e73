//! Turning requests into typed calls.

mod arguments;
mod chance;
mod circles;
mod dictionary;
mod groups;
mod lines;

use unriddle_request::{Family, FamilySpec, Job, Sink};
use unriddle_runtime::Halt;

use super::spec::SPEC;
use crate::asking::whole;

#[derive(Debug)]
pub struct Perm;

impl Family for Perm {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let answer = match job.old_verb {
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
