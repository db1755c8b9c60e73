//! What a family is given, and what it supplies.

use std::any::Any;
use std::ops::ControlFlow;

use num_bigint::BigUint;
use unriddle_runtime::{Control, Error, Halt};

use crate::{Answer, FamilySpec, Options, VerbSpec, shared_options};

/// Takes a stream of answers, and breaks when it wants no more.
pub type Sink<'a> = dyn FnMut(Answer) -> ControlFlow<()> + 'a;

/// Sends a job's last answer, after which it does not matter whether more are wanted.
pub fn finish(sink: &mut Sink<'_>, answer: Answer) -> Result<(), Halt> {
    let _ = sink(answer);
    Ok(())
}

/// One instance to answer.
#[derive(Debug)]
pub struct Job<'a> {
    pub spec: &'static VerbSpec,
    /// As many as the verb declares, more if it repeats one, or fewer by an optional inner one.
    pub arguments: &'a [&'a str],
    pub options: &'a Options,
    /// The value of `--mod`, which is positive.
    pub modulus: Option<&'a BigUint>,
    /// How many more lines the batch holds: they help to repay a table.
    pub jobs_to_come: u64,
    /// Whether the instance is a line of a batch, whose answer may then keep to one line too.
    pub is_in_batch: bool,
    /// Its clock is started.
    pub control: &'a Control,
}

impl Job<'_> {
    /// The verb, as the family's own enum.
    pub fn verb<V: Copy + 'static>(&self) -> V {
        self.spec.get()
    }

    /// Sends as many of what `make` gives as the option `count` asks for.
    pub fn send_several(
        &self,
        sink: &mut Sink<'_>,
        make: &mut dyn FnMut() -> Result<Answer, Halt>,
    ) -> Result<(), Halt> {
        for _ in 0..self.options.number(&shared_options::COUNT).unwrap_or(1) {
            self.control.check()?;
            if sink(make()?).is_break() {
                break;
            }
        }
        Ok(())
    }
}

pub trait Family: Any + Send + Sync {
    fn spec(&self) -> &'static FamilySpec;

    /// Sends the job's answers to `sink`. An early end becomes one more answer.
    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt>;

    /// Whether the lines of a batch may run side by side. That suits jobs which give one answer
    /// and need little memory of their own, so that no line's verdict depends on its neighbours.
    fn runs_side_by_side(&self, _verb: &VerbSpec, _options: &Options) -> bool {
        false
    }

    /// Rewrites a file in which an instance takes several lines, so that each has one.
    fn one_per_line(&self, _batch: &str) -> Option<String> {
        None
    }

    /// Whether the family answers `--device gpu` itself. For the others, it fails.
    fn has_gpu_path(&self) -> bool {
        false
    }

    /// Builds and caches the tables for the kind of instance that the job's one argument names,
    /// and returns their names.
    fn build_tables(&self, _job: &Job<'_>) -> Result<Vec<String>, Halt> {
        Err(Error::Invalid(format!("{} uses no tables", self.spec().name)).into())
    }
}

type Answering = fn(&Job<'_>, &mut Sink<'_>) -> Result<(), Halt>;

/// A family that keeps no tables between jobs, and so is a declaration and a function.
pub struct Stateless {
    pub spec: &'static FamilySpec,
    pub answer: Answering,
    /// Picks the verbs that [run side by side](Family::runs_side_by_side).
    pub is_light: fn(&VerbSpec) -> bool,
    pub one_per_line: fn(&str) -> Option<String>,
    pub has_gpu_path: bool,
}

impl Stateless {
    pub const fn new(spec: &'static FamilySpec, answer: Answering) -> Self {
        Self { spec, answer, is_light: |_| false, one_per_line: |_| None, has_gpu_path: false }
    }
}

impl Family for Stateless {
    fn spec(&self) -> &'static FamilySpec {
        self.spec
    }

    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        (self.answer)(job, sink)
    }

    fn runs_side_by_side(&self, verb: &VerbSpec, _: &Options) -> bool {
        (self.is_light)(verb)
    }

    fn one_per_line(&self, batch: &str) -> Option<String> {
        (self.one_per_line)(batch)
    }

    fn has_gpu_path(&self) -> bool {
        self.has_gpu_path
    }
}
