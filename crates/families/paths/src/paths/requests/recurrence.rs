//! The verb `recurrence`.

use unriddle_runtime::platform::Instant;

use unriddle_request::{Job, Sink};
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Error, Halt, Stats};

use crate::paths::strip;

pub fn answer(job: &Job<'_>, sink: &mut Sink<'_>) -> Result<(), Halt> {
    let text = job.arguments[0].trim();
    let rows: u32 = text.parse().map_err(|_| {
        let most = strip::MOST_ROWS;
        Error::Invalid(format!("{} is not a number of rows from 1 to {most}", quoted(text)))
    })?;
    let (start, mut stats) = (Instant::now(), Stats::default());
    let strip = strip::recurrence(rows, job.control)?;
    stats.seconds = start.elapsed().as_secs_f64();

    let subject = format!("the corner-to-corner paths on {rows}xn");
    let answer = strip.sequence.answer(&subject, 1, strip.states).with("input", rows.to_string());
    let _ = sink(answer.with("algorithm", "recurrence").with("stats", stats));
    Ok(())
}
