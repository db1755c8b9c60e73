//! The verb `recurrence`.

use unriddle_request::{Answer, Job, parts, solutions};
use unriddle_runtime::Halt;

use super::spec::{ALL_PAIRS, CYCLES, HAMILTONIAN};
use crate::graph::sets::strip::{most_rows, most_states, read_rows, recurrence};
use crate::graph::sets::{RouteEnds, Shape};
use crate::paths::methods::Method;
use crate::paths::strip::{self, Strip};

pub fn answer(job: &Job<'_>) -> Result<Answer, Halt> {
    let (options, control) = (job.options, job.control);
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
    let most = if is_plain { strip::MOST_ROWS } else { most_rows(&shape(1)) };
    let rows = read_rows(job.arguments[0], if cycles { 2 } else { 1 }..=most)?;
    let (strip, stats) = solutions::timed(|stats| match is_plain {
        true => strip::recurrence(rows, control),
        false => {
            let states = most_states(&shape(1), rows as usize);
            Ok(Strip { states, sequence: recurrence(shape, rows, states, control, stats)? })
        }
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
