//! The one call behind every front end.

use unriddle_runtime::text::quoted;
use unriddle_runtime::{Control, Error, Fault, Halt, Intake};

use crate::call::Call;
use crate::shared_options::{CHECKPOINT, COUNT, DEVICE, LIMIT};
use crate::{Device, Family, Options, Request, Sink, batch, merge};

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
        let family = *find_named("family", &request.family, families, |family| family.spec().name)?;
        let verb = find_named("verb", &request.verb, family.spec().verbs, |verb| verb.name())?;
        // The options are copied, and one may hold a whole file.
        let mut intake = Intake::new(control);
        intake.keep(request.options.values().filter_map(|it| it.as_str()).map(str::len).sum())?;
        let mut options = Options::checked(&request.options, verb, control)?;
        let wants_none = options.raise_zero(&COUNT) || verb.lists() && options.raise_zero(&LIMIT);
        if request.batch.is_some() && options.flag(&CHECKPOINT) {
            let cause = "a checkpoint holds one problem, so it cannot serve a batch";
            return Err(Fault::malformed(cause).in_option(CHECKPOINT.name).into());
        }
        let modulus = options.modulus()?;
        if options.choice(&DEVICE) == Some(Device::Gpu) && !family.has_gpu_path() {
            return Err(Error::Failed("this count has no GPU path".into()).into());
        }
        let call = Call { family, verb, options, modulus, wants_none };
        let arguments: Vec<&str> = request.arguments.iter().map(String::as_str).collect();
        match &request.batch {
            Some(lines) => batch::run(&call, lines, &arguments, control, sink)?,
            None => call.answer(&arguments, None, control, sink),
        }
        Ok(())
    };
    if let Err::<_, Halt>(halt) = run() {
        let _ = sink(halt.into());
    }
}

/// The family or the verb of this name.
pub fn find_named<'a, T>(
    kind: &str,
    name: &str,
    items: &'a [T],
    name_of: impl Fn(&T) -> &'static str,
) -> Result<&'a T, Fault> {
    items.iter().find(|item| name_of(item) == name).ok_or_else(|| {
        let names = items.iter().map(&name_of).collect::<Vec<_>>().join(", ");
        Fault::malformed(format!("there is no {kind} {}; choose from {names}", quoted(name)))
    })
}
