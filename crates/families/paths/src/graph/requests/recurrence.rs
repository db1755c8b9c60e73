//! The verb `recurrence`.

use unriddle_request::{Answer, Job, parts, solutions};
use unriddle_runtime::text::counted;
use unriddle_runtime::{Fault, Halt};

use super::spec::{KIND, Kind, PARTS};
use crate::graph::sets::Shape;
use crate::graph::sets::strip::{MOST_STATES, most_rows, most_states, read_rows, recurrence};

pub fn answer(job: &Job<'_>) -> Result<Answer, Halt> {
    let (kind, control) = (Kind::of(job.options)?, job.control);
    let (shape, qualifier) = match (kind.shape(), job.options.number(&PARTS)) {
        (Some(shape), _) => {
            job.options.refuse(&[PARTS], "it applies only to partitions")?;
            (shape, String::new())
        }
        (None, None) => Err(Fault::needs(KIND.spec.set_to("partitions"), &PARTS))?,
        (None, Some(parts)) => (
            Shape::Partition { parts: parts.try_into().unwrap_or(u32::MAX), weights: None },
            format!(" into {}", counted(parts, "connected part")),
        ),
    };
    let simplest = kind.shape().unwrap_or(Shape::Partition { parts: 1, weights: None });
    let rows = read_rows(job.arguments[0], 1..=most_rows(&simplest))?;
    let states = most_states(&shape, rows as usize);
    if states > MOST_STATES {
        let cause = "the limits are 4 parts of 4 rows, 21 of 3, 85 of 2 and 256 of 1";
        return Err(Fault::too_large(cause).in_option(PARTS.name).into());
    }
    let (sequence, stats) =
        solutions::timed(|stats| recurrence(|_| shape.clone(), rows, states, control, stats));
    let answer =
        sequence?.answer(&format!("the {}s of {rows}xn{qualifier}", kind.noun()), 1, states);
    Ok(answer.and(parts::Input::of(rows)).with_stats(stats))
}
