//! Unlike pieces of work on all threads, with one copy of the code that starts them.

use unriddle_runtime::Control;

pub type Job<'a, E> = Box<dyn FnOnce() -> Result<(), E> + Send + 'a>;

/// They start in order, and none starts after an error.
pub fn run_all<E: Send>(control: &Control, jobs: Vec<Job<'_, E>>) -> Result<(), E> {
    control.for_each_unit(jobs.into_iter(), || (), |(), job| job()).1
}
