//! The verb `recurrence`.

use num_bigint::BigInt;
use unriddle_graphs::graph::Graph;
use unriddle_math::recurrence::Recurrence;
use unriddle_request::{Answer, Job, parts, solutions};
use unriddle_runtime::text::{counted, quoted};
use unriddle_runtime::{Fault, Halt};

use super::spec::{KIND, Kind, PARTS};
use crate::graph::sets::{Rule, Shape};

const MOST_ROWS: u32 = 6;
/// The time grows as the cube of this.
const MOST_STATES: usize = 256;
/// The ways to group so many things.
const BELL: [usize; MOST_ROWS as usize + 1] = [1, 1, 2, 5, 15, 52, 203];

/// A column's state is a set of its vertices, or a division of them into pieces that do not cross. For a
/// partition, it also groups the pieces into parts, and counts the parts that are finished.
fn most_states(shape: &Shape, rows: usize) -> usize {
    let choose = |chosen: usize| (0..chosen).fold(1, |ways, at| ways * (rows - at) / (at + 1));
    let divisions = (1..=rows).map(|pieces| (pieces, choose(pieces) * choose(pieces - 1) / rows));
    match *shape {
        Shape::Matching { .. } => 1 << rows,
        Shape::Partition { parts, .. } => {
            let grouped: usize = divisions.map(|(pieces, ways)| ways * BELL[pieces]).sum();
            grouped.saturating_mul(parts.max(1) as usize)
        }
        _ => divisions.map(|(_, ways)| ways).sum(),
    }
}

/// The states bound the order, so twice as many terms prove the recurrence.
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
    let rule = Rule::of(shape);
    let (sequence, stats) = solutions::timed(|stats| {
        let term = |cols: u32| {
            let graph = &Graph::grid(cols, rows);
            let order = (0..graph.edges.len() as u32).collect();
            Ok(BigInt::from(rule.count((graph, order, None), false, None, control, stats)?.total))
        };
        let terms = (1..=2 * states as u32).map(term).collect::<Result<Vec<_>, Halt>>()?;
        Recurrence::minimal(&terms, states, control)
    });
    let answer =
        sequence?.answer(&format!("the {}s of {rows}xn{qualifier}", kind.noun()), 1, states);
    Ok(answer.and(parts::Input::of(rows)).with_stats(stats))
}
