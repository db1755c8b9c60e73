//! Counting the states at each depth, breadth first.

use unriddle_runtime::{Census, Halt, Limit};

use super::Problem;
use super::run::Run;
use super::store::{Entry, Store};

/// Dropping fewer states than this is not worth a new index.
const FEWEST_TO_FORGET: usize = 512;

/// Adds each layer to `census` as it is completed.
pub(super) fn take<P: Problem>(
    run: &mut Run<'_, P>,
    census: &mut Census<P::State>,
) -> Result<(), Halt> {
    let mut store = Store::new(run)?;
    let reversible = run.problem.is_reversible();
    // Visits are numbered by order of discovery, which is the id plus this.
    let mut forgotten = 0;
    let (mut layer, mut children) = (0..1, Vec::new());
    run.visit(&store.states[0], 0, 0)?;
    loop {
        let depth = census.depths.len() as u64;
        let (layer_start, layer_end) = (layer.start, layer.end);
        while !layer.is_empty() {
            let first = layer.start;
            layer.start = layer_end.min(first + run.batch_size());
            run.expand_all(&store.states[first..layer.start], |at| first + at, &mut children)?;
            store.prepare(&mut children);
            store.prefetch_matches(&children, |_| ());
            for child in children.drain(..) {
                let Entry::New(id) = store.insert(child.state, child.hash, run)? else { continue };
                run.lower_bound = depth;
                if run.too_long(depth) {
                    return Err(Limit::Length.into());
                }
                run.visit(&store.states[id], forgotten + id, forgotten + child.parent)?;
            }
        }
        layer = layer_end..store.len();
        if layer.is_empty() {
            return Ok(());
        }
        run.ledger.push(&mut census.depths, layer.len() as u64)?;
        census.farthest.clone_from(&store.states[layer.start]);
        // A move that can be undone leads back by one layer at most.
        if reversible && layer_start >= FEWEST_TO_FORGET.max(store.len() / 3) {
            store.forget(layer_start, run)?;
            forgotten += layer_start;
            layer = layer.start - layer_start..store.len();
        }
    }
}
