//! The chance that a random set of edges meets a rule, with snapshots between levels.

use unriddle_engines::frontier::{Chances, Spec};
use unriddle_graphs::graph::Graph;
use unriddle_runtime::{Control, Halt, Journal, Snapshot, Stats};

use super::Rule;
use super::spec::with_spec;
use crate::paths::sweep::Keeper;

impl Rule {
    /// Those of breaking it and of meeting it. Each edge has its own of being out and in.
    pub fn chances(
        &self,
        graph: &Graph,
        of_edge: &[[f64; 2]],
        journal: &mut Journal,
        control: &Control,
        stats: &mut Stats,
    ) -> Result<[f64; 2], Halt> {
        let order = self.order(graph, control)?;
        let (layout, keeper, snapshot) = self.resume(graph, &order, Some(journal), control)?;
        let of_level = layout.levels.iter().filter_map(|level| Some(of_edge[level.edge? as usize]));
        let of_level = &Vec::from_iter(of_level);
        with_spec!(&layout, |spec| sweep(spec, of_level, keeper, snapshot, control, stats))
    }
}

/// The journal's one unit stays pending, for its value is no count. The last snapshot holds the result.
fn sweep<const W: usize>(
    spec: &impl Spec<W>,
    of_level: &[[f64; 2]],
    mut keeper: Option<Keeper>,
    snapshot: Option<Snapshot>,
    control: &Control,
    stats: &mut Stats,
) -> Result<[f64; 2], Halt> {
    let mut chances = Chances::new(spec, control)?;
    if let Some(mut snapshot) = snapshot {
        let sizes = snapshot.blob_lengths().to_vec();
        chances.restore(&sizes, &mut |into| snapshot.read_blob(into))?;
    }
    while let Some(&of_edge) = of_level.get(chances.level()) {
        let outcome = chances.advance(of_edge, stats);
        let is_last = outcome.is_err() || chances.level() == of_level.len();
        if let Some(keeper) = &mut keeper
            && (is_last || keeper.journal.snapshot_due(chances.bytes()))
        {
            chances.save(|blobs| keeper.save(blobs))?;
        }
        outcome?;
    }
    Ok(chances.ends())
}
