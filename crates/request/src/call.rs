//! Putting one instance to a family.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Control, Fault, Halt};

use crate::shared_options::SVG;
use crate::{Answer, Family, Job, Options, Sink, Status, VerbSpec, declared};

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
    /// In a batch, `to_come` is the number of later lines.
    pub fn answer(
        &self,
        arguments: &[&str],
        to_come: Option<u64>,
        control: &Control,
        sink: &mut Sink<'_>,
    ) {
        let mut arguments: Vec<&str> =
            arguments.iter().map(|text| text.trim_start_matches('\u{feff}')).collect();
        if self.verb.arguments.get(arguments.len()).is_some_and(|next| next.is_optional) {
            arguments.push("");
        }
        let job = Job {
            spec: self.verb,
            modulus: self.modulus.as_ref(),
            arguments: &arguments,
            options: &self.options,
            jobs_to_come: to_come.unwrap_or(0),
            is_in_batch: to_come.is_some(),
            control: &control.started().keeping_notes(),
        };
        let draws = self.options.flag(&SVG);
        let sink = &mut |answer: Answer| {
            if self.wants_none && answer.status() == Status::Solved {
                return ControlFlow::Continue(());
            }
            sink(self.finished(answer, draws, job.control))
        };
        let answer = |()| match self.verb.lists() {
            true => self.list(&job, sink),
            false => self.family.answer(&job, sink),
        };
        if let Err(halt) = self.check_count(&arguments).and_then(answer) {
            let _ = sink(halt.into());
        }
    }

    /// Adds the picture if one is wanted, and the notes. An answer too large to draw is still one.
    fn finished(&self, mut answer: Answer, draws: bool, control: &Control) -> Answer {
        if cfg!(debug_assertions) {
            declared::check(&answer, self.verb);
        }
        match draws.then(|| answer.draw(control)).flatten() {
            Some(Ok(svg)) => answer.picture = Some(svg),
            Some(Err(cause)) => control.notice(&cause),
            None => {}
        }
        answer.with_notes(control.take_notes())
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
        let missing = declared.iter().filter(|it| !it.is_optional).nth(arguments.len());
        let message = match (missing, arguments.get(declared.len())) {
            (Some(missing), _) => {
                format!("{} is missing, as in: {}", missing.name, self.verb.example)
            }
            (_, Some(extra)) if !self.verb.repeats() => {
                format!("{} is one argument too many", quoted(extra))
            }
            _ => return Ok(()),
        };
        Err(Fault::malformed(message).into())
    }
}
