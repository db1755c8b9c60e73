//! What the families that find, count, list and check solutions do alike.

use std::convert::identity;

use num_bigint::BigUint;
use schemars::JsonSchema;
use serde::Serialize;
use unriddle_runtime::platform::Instant;
use unriddle_runtime::{Fault, Halt, Sizes, Stats, Tally, Verdict};

use crate::parts::Count;
use crate::shared_options::{BFILE, CHECKPOINT, COMPARE, COUNT, DEVICE, PART, SVG};
use crate::{Answer, Device, Job, OptionSpec, Options, Part, Quota, Sink, Whole};

/// The verbs of a family that has just these four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    Solve,
    Count,
    List,
    Verify,
}

/// Of a count that was stopped, or of one share of it.
#[derive(Debug, Serialize, JsonSchema, Part)]
pub struct Modulus {
    modulus: Whole,
}

/// The parts of a verb's answers: those of a [`tally`] with its input and stats, then these, as in
/// [`answers!`](crate::answers).
#[macro_export]
macro_rules! tally_and {
    ($($always:ty),* $(; $($maybe:ty),*)?) => {
        $crate::answers![
            $crate::parts::Input, $crate::parts::Effort $(, $always)*;
            $crate::parts::Count, $crate::parts::Partial, $crate::solutions::Modulus
            $($(, $maybe)*)?
        ]
    };
}

/// What `work` gives, and its stats with its time.
pub fn timed<T>(work: impl FnOnce(&mut Stats) -> T) -> (T, Stats) {
    let (began, mut stats) = (Instant::now(), Stats::default());
    let ended = work(&mut stats);
    stats.seconds = began.elapsed().as_secs_f64();
    (ended, stats)
}

/// What was found, or else the answer that says why nothing was.
fn settled<T>(ended: Result<Verdict<T>, Halt>) -> Result<Result<T, Answer>, Halt> {
    Ok(match ended {
        Ok(Verdict::Solved(found)) => Ok(found),
        Ok(Verdict::Impossible { reason }) => Err(Answer::impossible(reason)),
        Ok(Verdict::Stopped { limit, .. }) | Err(Halt::Limit(limit)) => Err(Answer::stopped(limit)),
        Err(halt) => return Err(halt),
    })
}

/// The solution that `find` gives, or why it gives none, with its stats.
pub fn solve<T, P: Part>(
    find: impl FnOnce(&mut Stats) -> Result<Verdict<T>, Halt>,
    solved: impl FnOnce(T) -> P,
) -> Result<Answer, Halt> {
    let (ended, stats) = timed(find);
    Ok(settled(ended)?.map(solved).map_or_else(identity, Answer::solved).with_stats(stats))
}

/// A count, a share of one or a stop, with its stats. `qualifiers` follow the noun in the sentence.
pub fn tally(
    (ended, stats): (Result<Tally, Halt>, Stats),
    (noun, qualifiers): (&str, &str),
    modulus: Option<&BigUint>,
) -> Result<Answer, Halt> {
    let is_whole = matches!(ended, Ok(Tally::Count(_)));
    let apart = modulus.filter(|_| !is_whole).map(|it| Modulus { modulus: Whole::of(it) });
    let count = |count: &BigUint| Count::new(count, noun, modulus).qualified(qualifiers);
    let answer = settled(ended.map(Verdict::Solved))?.map(|tally| Answer::tally(tally, count));
    Ok(answer.unwrap_or_else(identity).and_some(apart).with_stats(stats))
}

/// Sends as many of the solutions that `find` gives as the job asks for. If there are none, or it
/// stops, one more answer says so.
pub fn list(
    job: &Job<'_>,
    sink: &mut Sink<'_>,
    find: impl FnOnce(&mut Sink<'_>) -> Result<Verdict<u64>, Halt>,
) -> Result<(), Halt> {
    let mut quota = match job.spec.lists() {
        true => Quota::of(job.options),
        false => Quota(job.options.number(&COUNT).unwrap_or(1)),
    };
    let _ = settled(find(&mut |answer| quota.spend(|| sink(answer))))?.map_err(sink);
    Ok(())
}

/// Whether every method is to run. That leaves no choice of one, and no single result to keep.
pub fn compares(options: &Options, algorithm: &OptionSpec) -> Result<bool, Fault> {
    options.refuse_with(&COMPARE, &[*algorithm, PART, CHECKPOINT, BFILE, SVG])?;
    Ok(options.flag(&COMPARE))
}

pub fn device(options: &Options) -> Device {
    options.choice(&DEVICE).unwrap_or_default()
}

/// Refuses the options of a count that do not suit its input, which may be sizes.
pub fn check_count(options: &Options, sizes: Option<&Sizes>) -> Result<(), Fault> {
    options.refuse_with(&BFILE, &[PART])?;
    match sizes {
        None => options.refuse(&[BFILE], "it is for sizes, such as 1..12"),
        Some(Sizes::One(_)) => Ok(()),
        // The devices may be compared on each size.
        Some(_) if device(options) == Device::Gpu => options.refuse(&[CHECKPOINT], NO_RANGE),
        Some(_) => options.refuse(&[COMPARE, CHECKPOINT], NO_RANGE),
    }
}

pub const NO_RANGE: &str = "it cannot be combined with a range";
