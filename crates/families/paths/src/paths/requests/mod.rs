//! Turning requests into typed calls, and their results into answers.

mod compare;
pub mod counting;
mod counts;
mod drawing;
pub mod query;
mod range;
mod recurrence;
mod routes;
pub mod settings;
mod spec;
pub mod verify;
mod wording;

use unriddle_graphs::options::reading;
use unriddle_request::{Family, FamilySpec, Job, Options, Sink};
use unriddle_runtime::{Halt, Intake};

use self::settings::Settings;
use self::spec::{ALL_PAIRS, CYCLES, FROM, HAMILTONIAN, MAX_LENGTH, SPEC, TO};
use super::input;

/// The family, for a solver to register.
#[derive(Clone, Copy, Debug, Default)]
pub struct Paths;

impl Family for Paths {
    fn spec(&self) -> &'static FamilySpec {
        &SPEC
    }

    fn has_gpu_path(&self) -> bool {
        cfg!(feature = "gpu")
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        if job.old_verb == "recurrence" {
            return recurrence::answer(job, sink);
        }
        let settings = &read_settings(job.options);
        settings.check()?;
        let (mut reading, intake) = (reading(job.options), &mut Intake::new(job.control));
        (reading.needs_weights, reading.may_be_path) = (job.old_verb != "count", true);
        let input = &input::read(job.arguments[0], &reading, intake)?;
        match job.old_verb {
            "count" => counts::answer(input, settings, job, sink),
            _ => routes::answer(&*input.network(intake)?, settings, job, sink),
        }
    }
}

fn read_settings(options: &Options) -> Settings {
    let goals = options.texts(&TO);
    let others = goals.iter().filter(|&goal| *goal != goals[0]);
    Settings {
        from: options.text(&FROM).map(String::from),
        to: goals.first().map(|&goal| goal.into()),
        also_to: others.map(|&goal| goal.into()).collect(),
        all_pairs: options.flag(&ALL_PAIRS),
        cycles: options.flag(&CYCLES),
        hamiltonian: options.flag(&HAMILTONIAN),
        max_length: options.number(&MAX_LENGTH),
    }
}
