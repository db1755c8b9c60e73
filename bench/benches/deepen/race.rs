//! Timing the rounds of one search.

use std::ops::RangeInclusive;

use multiversion::multiversion;
use unriddle_engines::deepen::{Deepening, Model, Stack, Staged, Step, Subtree, Tree, Want};
use unriddle_runtime::{Control, Halt};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

pub struct Lap {
    pub nodes: u64,
    pub seconds: f64,
}

impl std::fmt::Display for Lap {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:.3} s, {} nodes", self.seconds, self.nodes)
    }
}

/// The quickest of some runs on one thread. Each searches all of its rounds whole, so that no
/// luck of order matters. `root` and `tree` are given the length.
pub fn lap<T: Tree<Node: Send + Sync> + Send>(
    runs: u32,
    lengths: RangeInclusive<u64>,
    root: impl Fn(u64) -> T::Node,
    tree: impl Fn(u64) -> T + Sync,
) -> Result<Lap> {
    let control = Control::new().threads(1);
    let mut best = Lap { nodes: 0, seconds: f64::MAX };
    for _ in 0..runs {
        let mut deepening = Deepening::new(Some(*lengths.end()), &control);
        while let Ok(length) = deepening.length(*lengths.start()) {
            let whole = vec![Subtree::whole(root(length))];
            let round = deepening.round(whole, || tree(length), &mut Want::Count);
            if round.map_err(|halt| format!("{halt:?}"))?.solutions > 0 {
                break;
            }
        }
        let stats = deepening.stats;
        best = Lap { nodes: stats.nodes, seconds: stats.seconds.min(best.seconds) };
    }
    Ok(best)
}

/// The default, compiled for the same instructions as the kernels.
pub struct Vectorised<M: Model>(pub Staged<M>);

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn expand<M: Model>(
    tree: &mut Staged<M>,
    parents: &mut Vec<(M::State, u64)>,
    children: &mut Stack<(M::State, u64)>,
) -> std::result::Result<u64, Halt> {
    tree.expand(parents, children)
}

impl<M: Model> Tree for Vectorised<M> {
    type Node = (M::State, u64);

    const WIDTH: usize = Staged::<M>::WIDTH;

    fn expand(
        &mut self,
        parents: &mut Vec<Self::Node>,
        children: &mut Stack<Self::Node>,
    ) -> std::result::Result<u64, Halt> {
        expand(&mut self.0, parents, children)
    }

    fn is_leaf(&self, node: &Self::Node) -> bool {
        self.0.is_leaf(node)
    }

    fn accepts(&mut self, leaf: &Self::Node, path: &[Step]) -> std::result::Result<bool, Halt> {
        self.0.accepts(leaf, path)
    }

    fn next_length(&self) -> Option<u64> {
        self.0.next_length()
    }
}
