//! The verb `count`: its options, and its answers.

use unriddle_request::shared_options::{BFILE, COMPARE, DEVICE};
use unriddle_request::{Job, Sink, refuse_pairs};
use unriddle_runtime::{Error, Halt};

use super::counting::{Algorithm, Counting, no_gpu_path};
use super::settings::Settings;
use super::spec::{ALGORITHM, BY_LENGTH, TRANSPOSITIONS};
use super::wording::describe;
use super::{compare, range};
use crate::paths::count::Method;
use crate::paths::input::{Input, Sizes};

pub fn answer(
    input: &Input,
    settings: &Settings,
    job: &Job<'_>,
    sink: &mut Sink<'_>,
) -> Result<(), Halt> {
    let counting = &read_counting(job, matches!(input, Input::Sizes(Sizes::Range { .. })))?;
    let bfile = job.options.flag(&BFILE);
    if counting.on_gpu && job.options.flag(&COMPARE) {
        return compare::devices(input, settings, counting, job.control, sink);
    }
    let text = match input {
        Input::Sizes(sizes) if bfile || matches!(sizes, Sizes::Range { .. }) => {
            return range::answer(sizes, settings, counting, bfile, job.control, sink);
        }
        Input::Sizes(sizes) => &sizes.at(0).to_string(),
        Input::Network(_) if bfile => {
            return Err(Error::Invalid("--bfile is for sizes, such as 1..12".into()).into());
        }
        Input::Network(network) => &network.text,
    };
    if job.options.flag(&COMPARE) {
        return compare::answer(input, text, settings, counting, job.control, sink);
    }
    let outcome = counting.run(input, settings, job.control)?;
    let _ = sink(describe(&outcome, text, counting, job.control));
    Ok(())
}

fn read_counting(job: &Job<'_>, is_range: bool) -> Result<Counting, Error> {
    let options = job.options;
    let (name, table) = (options.text(&ALGORITHM).unwrap_or("auto"), options.flag(&TRANSPOSITIONS));
    let on_gpu = options.text(&DEVICE.spec) == Some("gpu");
    let algorithm = match name {
        "auto" if on_gpu => Algorithm::Grid,
        "grid" => Algorithm::Grid,
        "recurrence" => Algorithm::Recurrence,
        "frontier" => Algorithm::General(Method::Frontier),
        "search" => Algorithm::General(Method::Search),
        "middle" => Algorithm::General(Method::Middle),
        "backtrack" => Algorithm::General(Method::Backtrack { prune: true, table }),
        _ => Algorithm::General(Method::Auto),
    };
    let (modulus, part) = (options.modulus()?, options.part()?);
    let by_length = options.flag(&BY_LENGTH);
    let counting = Counting { algorithm, by_length, modulus, part, on_gpu };

    let (part, by_length) = (("--part", part.is_some()), ("--by-length", counting.by_length));
    let checkpoint = ("--checkpoint", job.control.checkpoint_path().is_some());
    let (bfile, compare) =
        (("--bfile", options.flag(&BFILE)), ("--compare", options.flag(&COMPARE)));
    let (range, recurrence) =
        (("a range", is_range), ("--algorithm recurrence", name == "recurrence"));
    refuse_pairs(&[
        (compare, ("--algorithm", name != "auto")),
        (compare, ("--transpositions", table)),
        (compare, part),
        (compare, checkpoint),
        (compare, bfile),
        (compare, (range.0, is_range && !on_gpu)),
        (checkpoint, range),
        (recurrence, part),
        (recurrence, checkpoint),
        (by_length, part),
        (bfile, part),
        (bfile, by_length),
    ])?;
    if table && name != "backtrack" {
        return Err(Error::Invalid("--transpositions needs --algorithm backtrack".into()));
    }
    if on_gpu && !matches!(algorithm, Algorithm::Grid) {
        return Err(no_gpu_path());
    }
    Ok(counting)
}
