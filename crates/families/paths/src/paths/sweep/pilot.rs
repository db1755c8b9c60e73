//! Judging orders under a bound on length, by sweeping with tighter bounds.

use unriddle_engines::frontier::{Counter, Lengths, Spec};
use unriddle_runtime::{Control, Limit};

use super::distances::Distances;
use super::layout::{Layout, Order};
use super::mates::with_spec;
use crate::paths::graph::Graph;
use crate::paths::links::Links;
use crate::paths::question::{Ends, Question};

/// Sweeps of less work than this are not worth another trial.
pub const SMALL_WORK: f64 = 3e5;
/// The share of the expected work that one trial may take.
const SHARE: f64 = 0.01;
/// The steps of a trial after which no further one is made, in a first race and in a final one.
pub const GLANCE: f64 = 1.5e4;
pub const LONGEST: f64 = 4e5;

/// The best of `rivals`, of which there must be one, with its estimate corrected.
pub fn race(
    graph: &Graph,
    question: &Question,
    bound: u32,
    rivals: Vec<Order>,
    most_trial: f64,
    control: &Control,
) -> Result<Order, Limit> {
    let shortest = match question.ends {
        Ends::Between(start, goal) => {
            Links::forward(graph).distances(start, None)[goal as usize].min(bound)
        }
        _ => 0,
    };
    // Each rival, with its latest trial's steps and the estimate that follows.
    let mut field: Vec<(Order, f64, f64)> = vec![];
    for order in rivals {
        if field.iter().all(|(other, ..)| other.edges != order.edges) {
            let estimate = order.estimated_work;
            field.push((order, 0.0, estimate));
        }
    }
    field.sort_by(|a, b| a.2.total_cmp(&b.2));
    let plainest = field[0].0.clone();
    let (whole, mut slack, mut previous) = (bound - shortest, 0, 0);
    loop {
        let (mut least, mut survivors) = (f64::INFINITY, vec![]);
        let trial = Question { max_length: Some((shortest + slack).into()), ..*question };
        for (order, before, _) in &field {
            let allowance = (3.0 * least).clamp(GLANCE, 16.0 * most_trial);
            let Some(steps) = sweep(graph, &trial, order, allowance, control)? else { continue };
            least = least.min(steps);
            // Growth slows as the bound loosens, so far lengths count for less.
            let growth =
                (steps / before.max(1.0)).max(1.0).ln() / f64::from(slack - previous).max(1.0);
            let estimate = steps * (growth * f64::from(whole - slack).powf(0.9)).exp();
            survivors.push((order.clone(), steps, estimate.min(order.estimated_work).max(steps)));
        }
        if survivors.is_empty() {
            break;
        }
        survivors.sort_by(|a, b| a.1.total_cmp(&b.1));
        survivors.retain(|rival| rival.1 <= GLANCE.max(3.0 * least));
        field = survivors;
        if slack == whole || previous > 0 && least > (SHARE * field[0].2).clamp(GLANCE, most_trial)
        {
            break;
        }
        // Steps of two, because in a bipartite graph every other length adds nothing.
        let stride = if question.ends == Ends::AllPairs { 1 } else { 2 };
        (previous, slack) = (slack, whole.min(slack + stride * (1 + slack / (6 * stride))));
    }
    // A lead under tight bounds says little once the bound is too loose to prune.
    let (order, _, estimated_work) = field.swap_remove(0);
    if estimated_work > plainest.estimated_work {
        return Ok(plainest);
    }
    Ok(Order { estimated_work, ..order })
}

/// The steps of a whole sweep, unless they exceed the allowance or the memory.
fn sweep(
    graph: &Graph,
    question: &Question,
    order: &Order,
    allowance: f64,
    control: &Control,
) -> Result<Option<f64>, Limit> {
    fn run<const W: usize>(
        spec: &impl Spec<W>,
        lengths: Lengths,
        allowance: f64,
        control: &Control,
    ) -> Result<Option<f64>, Limit> {
        let mut counter = Counter::new(spec, lengths, control)?;
        while !counter.finished() {
            if counter.steps as f64 > allowance {
                return Ok(None);
            }
            counter.advance(false)?;
        }
        Ok(Some(counter.steps as f64))
    }
    let outcome = Layout::new(graph, question, &order.edges, control).and_then(|layout| {
        let distances = Distances::of(&layout, control)?;
        let lengths = layout.bound.map_or(Lengths::Ignored, Lengths::UpTo);
        with_spec!(&layout, distances.as_ref(), |spec| run(spec, lengths, allowance, control))
    });
    if outcome == Err(Limit::Memory) { Ok(None) } else { outcome }
}
