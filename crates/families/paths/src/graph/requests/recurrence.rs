//! The verb `recurrence`.

use unriddle_request::{Answer, Job, parts, solutions};
use unriddle_runtime::text::{counted, quoted};
use unriddle_runtime::{Fault, Halt};

use super::spec::{KIND, Kind, PARTS};
use crate::graph::sets::Shape;
use crate::graph::sets::strip::{MOST_STATES, most_states, recurrence};

const MOST_ROWS: u32 = 6;

pub fn answer(job: &Job<'_>) -> Result<Answer, Halt> {
    let (text, kind, control) = (job.arguments[0].trim(), Kind::of(job.options)?, job.control);
    let rows = text.parse().ok().filter(|rows| (1..=MOST_ROWS).contains(rows));
    let rows: u32 = rows.ok_or_else(|| {
        Fault::malformed(format!("{} is not a number of rows from 1 to {MOST_ROWS}", quoted(text)))
    })?;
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
