//! The verbs of `lab`. Each has a folder of its own, with its options and its answers.

use unriddle_runtime::{Error, Family, FamilySpec, Halt, Job, Sink};

static SPEC: FamilySpec =
    FamilySpec { name: "lab", about: "The classic algorithms, to run, count and see", verbs: &[] };

/// The family `lab`.
#[derive(Debug)]
pub struct Lab;

impl Family for Lab {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn answer(&self, job: &Job<'_>, _sink: &mut Sink<'_>) -> Result<(), Halt> {
        Err(Error::Invalid(format!("lab has no verb {}", job.verb)).into())
    }
}
