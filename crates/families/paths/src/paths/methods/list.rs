//! Listing routes lazily.

use std::ops::ControlFlow;

use hashbrown::HashSet;
use itertools::Itertools;
use unriddle_runtime::{Control, Halt, Limit, Stats};

use super::reduce::prune;
use super::walker::{Step, Walker};
use super::{auto, standing_still};
use crate::paths::graph::Graph;
use crate::paths::links::working_bytes;
use crate::paths::question::{Each, Question, Route};
use crate::paths::sweep::{Diagram, choose_order};

/// Steps without a route before a diagram is tried: some tens of milliseconds.
pub const PATIENCE: u64 = 1 << 21;

/// Gives each route once, until `each` breaks. Only a Hamiltonian search can stall. It then takes
/// turns with attempts to build a diagram, since either may be the hopeless one.
pub fn list(
    graph: &Graph,
    question: &Question,
    mut patience: u64,
    control: &Control,
    each: &mut Each<'_>,
) -> Result<(), Halt> {
    if let Some(route) = standing_still(graph, question) {
        let _ = each(route);
        return Ok(());
    }
    let _working = control.reserve(3 * working_bytes(graph))?;
    if prune(graph, question, false).is_none() {
        return Ok(());
    }
    let (mut walker, mut meter) = (Walker::new(graph, question), control.meter());
    // What a diagram must not repeat. `None` once the search is on its own.
    let mut listed = question.hamiltonian.then(HashSet::new);
    let mut memory = control.reserve(0)?;
    loop {
        match walker.next(&mut meter, patience)? {
            Step::Done => return Ok(()),
            Step::Found(route) => {
                if let Some(routes) = &mut listed {
                    routes.insert(edge_set(&route));
                    let bytes = 96 + 4 * route.edges.len() as u64;
                    let has_room = memory.bytes() <= control.memory_available() / 4;
                    if !has_room || memory.grow(bytes).is_err() {
                        listed = None;
                        memory.resize(0)?;
                    }
                }
                if each(route).is_break() {
                    return Ok(());
                }
            }
            Step::Stalled => {
                let Some(routes) = &listed else { continue };
                let turn = auto::within(control, 0.01 + patience as f64 * 5e-8);
                let build =
                    |order| Diagram::build(graph, question, &order, &turn, &mut Stats::default());
                match choose_order(graph, question, &turn).map_err(Halt::from).and_then(build) {
                    Ok(diagram) => {
                        return diagram.list(control, &mut |route| {
                            let repeated = routes.contains(&edge_set(&route));
                            if repeated { ControlFlow::Continue(()) } else { each(route) }
                        });
                    }
                    Err(Halt::Limit(Limit::Memory)) => listed = None,
                    Err(Halt::Limit(_)) => patience = patience.saturating_mul(3),
                    Err(error) => return Err(error),
                }
            }
        }
    }
}

fn edge_set(route: &Route) -> Vec<u32> {
    route.edges.iter().copied().sorted_unstable().collect()
}
