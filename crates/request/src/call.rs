//! Putting one instance to a family.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Control, Error, Halt};

use crate::{Answer, Argument, Family, Job, Options, Sink, Status, VerbSpec};

/// A checked request, less its instance.
pub(crate) struct Call<'a> {
    pub family: &'a dyn Family,
    pub verb: &'static VerbSpec,
    pub options: Options,
    pub modulus: Option<BigUint>,
    /// With `--limit 0` or `--count 0`, the family is asked for one solution, which is held back.
    /// So the status is the same as with any other number.
    pub wants_none: bool,
}

impl Call<'_> {
    pub fn answer(&self, arguments: &[&str], to_come: u64, control: &Control, sink: &mut Sink<'_>) {
        let mut arguments: Vec<&str> =
            arguments.iter().map(|text| text.trim_start_matches('\u{feff}')).collect();
        if self.verb.arguments.get(arguments.len()).is_some_and(Argument::is_optional) {
            arguments.push("");
        }
        let job = Job {
            verb: self.verb.name,
            arguments: &arguments,
            options: &self.options,
            jobs_to_come: to_come,
            control: &control.started().keeping_notes(),
        };
        let sink = &mut |answer: Answer| {
            if self.wants_none && answer.status() == Status::Solved {
                return ControlFlow::Continue(());
            }
            sink(self.modulus.iter().fold(answer, reduced).with_notes(job.control.take_notes()))
        };
        let answer = |()| match job.verb {
            "list" => self.list(&job, sink),
            _ => self.family.answer(&job, sink),
        };
        if let Err(halt) = self.check_count(&arguments).and_then(answer) {
            let _ = sink(halt.into());
        }
    }

    /// Checks the limits at each solution after the first. A meter that is paced by quick steps of
    /// search would let thousands of long solutions pass.
    fn list(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
        let (mut has_begun, mut within_limits) = (false, Ok(()));
        self.family.answer(job, &mut |answer| {
            if std::mem::replace(&mut has_begun, true) && answer.status() == Status::Solved {
                within_limits = within_limits.and_then(|()| job.control.check());
            }
            if within_limits.is_ok() { sink(answer) } else { ControlFlow::Break(()) }
        })?;
        Ok(within_limits?)
    }

    fn check_count(&self, arguments: &[&str]) -> Result<(), Halt> {
        let declared = self.verb.arguments;
        let missing = declared.iter().filter(|it| !it.is_optional()).nth(arguments.len());
        let message = match (missing, arguments.get(declared.len())) {
            (Some(missing), _) => {
                format!("{} is missing, as in: {}", missing.bare_name(), self.verb.example)
            }
            (_, Some(extra)) if !self.verb.repeats() => {
                format!("{} is one argument too many", quoted(extra))
            }
            _ => return Ok(()),
        };
        Err(Error::Invalid(message).into())
    }
}

/// Applies `--mod` for a family that gains nothing by it, and so gives its count whole and no
/// `modulus`. The text of such a count starts with its digits.
fn reduced(answer: Answer, modulus: &BigUint) -> Answer {
    let whole = answer.field("modulus").is_none().then(|| answer.field("count")).flatten();
    let Some(count) = whole.and_then(|count| count.as_str()?.parse::<BigUint>().ok()) else {
        return answer;
    };
    let (residue, text) = ((count % modulus).to_string(), answer.to_string());
    let words = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == ',');
    let answer = answer.with_text(format!("{residue} (modulo {modulus}){words}"));
    answer.with("count", residue).with("modulus", modulus.to_string())
}
