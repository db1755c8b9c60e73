//! The one call behind every front end, and what a family supplies to it.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use crate::merge;
use crate::shared_options::{CHECKPOINT, COUNT, DEVICE, LIMIT};
use crate::{Answer, Argument, FamilySpec, Options, Request, Status, VerbSpec, batch};
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Control, Error, Halt, Intake};

/// Takes a stream of answers, and breaks when it wants no more.
pub type Sink<'a> = dyn FnMut(Answer) -> ControlFlow<()> + 'a;

/// One instance to answer.
#[derive(Debug)]
pub struct Job<'a> {
    pub verb: &'static str,
    /// As many as the verb declares, more if it repeats one, or fewer by an optional inner one.
    pub arguments: &'a [&'a str],
    pub options: &'a Options,
    /// How many more lines the batch holds: they help to repay a table.
    pub jobs_to_come: u64,
    /// Its clock is started.
    pub control: &'a Control,
}

pub trait Family: Send + Sync {
    fn spec(&self) -> &'static FamilySpec;

    /// Sends the job's answers to `sink`. An early end becomes one more answer.
    fn answer(&self, job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt>;

    /// Whether the lines of a batch may run side by side. That suits jobs which give one answer
    /// and need little memory of their own, so that no line's verdict depends on its neighbours.
    fn runs_side_by_side(&self, _verb: &str, _options: &Options) -> bool {
        false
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

/// Answers a request. Every fault, in the request too, arrives as an answer.
pub fn run_request(
    families: &[&dyn Family],
    request: &Request,
    control: &Control,
    sink: &mut Sink<'_>,
) {
    if request.family == merge::FAMILY {
        return merge::run(request, control, sink);
    }
    let mut run = || {
        let family = *find("family", &request.family, families, |family| family.spec().name)?;
        let verb = find("verb", &request.verb, family.spec().verbs, |verb| verb.name)?;
        // The options are copied, and one may hold a whole file.
        let mut intake = Intake::new(control);
        intake.keep(request.options.values().filter_map(|it| it.as_str()).map(str::len).sum())?;
        let mut options = Options::checked(&request.options, verb, control)?;
        let wants_none =
            options.raise_zero(&COUNT) || verb.name == "list" && options.raise_zero(&LIMIT);
        if request.batch.is_some() && options.flag(&CHECKPOINT) {
            let cause = "a checkpoint holds one problem, so give either --checkpoint or --batch";
            return Err(Error::Invalid(cause.into()).into());
        }
        let modulus = options.modulus()?;
        if options.text(&DEVICE) == Some("gpu") && !family.has_gpu_path() {
            return Err(
                Error::Failed("this count has no GPU path; give --device cpu".into()).into()
            );
        }
        let call = Call { family, verb, options, modulus, wants_none };
        let arguments: Vec<&str> = request.arguments.iter().map(String::as_str).collect();
        match &request.batch {
            Some(lines) => batch::run(&call, lines, &arguments, control, sink)?,
            None => call.answer(&arguments, 0, control, sink),
        }
        Ok(())
    };
    if let Err::<_, Halt>(halt) = run() {
        let _ = sink(halt.into());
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

fn find<'a, T>(
    kind: &str,
    name: &str,
    items: &'a [T],
    name_of: impl Fn(&T) -> &'static str,
) -> Result<&'a T, Error> {
    items.iter().find(|item| name_of(item) == name).ok_or_else(|| {
        let names = items.iter().map(&name_of).collect::<Vec<_>>().join(", ");
        Error::Invalid(format!("there is no {kind} {}; choose from {names}", quoted(name)))
    })
}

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
