//! The verb `recurrence`.

use unriddle_request::{Answer, Job, parts, solutions};
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Fault, Halt};

use super::spec::{ALL_PAIRS, CYCLES, HAMILTONIAN};
use crate::graph::sets::strip::{MOST_STATES, most_states, recurrence};
use crate::graph::sets::{RouteEnds, Shape};
use crate::paths::methods::Method;
use crate::paths::strip::{self, Strip};

pub fn answer(job: &Job<'_>) -> Result<Answer, Halt> {
    let (text, options, control) = (job.arguments[0].trim(), job.options, job.control);
    options.refuse_with(&CYCLES, &[ALL_PAIRS])?;
    let [cycles, all_pairs, hamiltonian] =
        [CYCLES, ALL_PAIRS, HAMILTONIAN].map(|it| options.flag(&it));
    let shape = |vertices: u32| {
        let ends = match (cycles, all_pairs) {
            (true, _) => RouteEnds::Cycle,
            (_, true) => RouteEnds::Any,
            _ => RouteEnds::Pairs(vec![[0, vertices - 1]]),
        };
        Shape::Routes { ends, visits: vec![hamiltonian; vertices as usize] }
    };
    // The grid kernel's transfer matrix reaches further than sweeps.
    let is_plain = !(cycles || all_pairs || hamiltonian);
    let states = |rows: u32| most_states(&shape(rows), rows as usize);
    let most = match is_plain {
        true => strip::MOST_ROWS,
        false => (1..).take_while(|&rows| states(rows) <= MOST_STATES).count() as u32,
    };
    let least = if cycles { 2 } else { 1 };
    let rows = text.parse().ok().filter(|rows| (least..=most).contains(rows)).ok_or_else(|| {
        Fault::malformed(format!("{} is not a number of rows from {least} to {most}", quoted(text)))
    })?;
    let (strip, stats) = solutions::timed(|stats| match is_plain {
        true => strip::recurrence(rows, control),
        false => recurrence(shape, rows, states(rows), control, stats)
            .map(|sequence| Strip { states: states(rows), sequence }),
    });
    let adjective = if hamiltonian { "Hamiltonian " } else { "" };
    let subject = match (cycles, all_pairs) {
        (true, _) => format!("the {adjective}cycles on {rows}xn"),
        (_, true) => format!("the {adjective}paths over all pairs of vertices on {rows}xn"),
        _ => format!("the corner-to-corner {adjective}paths on {rows}xn"),
    };
    let Strip { states, sequence } = strip?;
    let answer = sequence.answer(&subject, 1, states).and(parts::Input::of(rows));
    Ok(answer.and(parts::Method::of(Method::Recurrence)).with_stats(stats))
}
