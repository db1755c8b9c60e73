//! Learning, as a search runs, where the memo pays and where bitsets do.
//!
//! Positions with about as many live options are taken to be alike. Costs are rough numbers of
//! processor cycles. No count depends on any of this.

/// What the widest frame of bitsets holds.
pub const MOST_OPTIONS: usize = 4096;
/// Four classes for each doubling of the live options.
pub const CLASSES: usize = 4 * 32;
const CYCLES_PER_SPARSE_CELL: f32 = 10.0;
/// Larger subtrees are split, so that the memo always gets to see some.
const MOST_DENSE_NODES: f32 = 65_536.0;
/// A subtree this large repays a look in the memo however seldom that succeeds.
const ALWAYS_MEMOISED_NODES: f32 = 1024.0;
const TRIAL_LOOKUPS: u32 = 4096;

#[inline]
pub fn class(live: usize) -> usize {
    let doublings = (live | 4).ilog2() as usize;
    4 * doublings + (live >> (doublings - 2) & 3)
}

/// The first tier that holds so many options.
#[inline]
pub fn tier(options: usize) -> usize {
    options.div_ceil(64).next_power_of_two().ilog2() as usize
}

/// Roughly the cycles that a node takes in a frame of this size.
#[inline]
pub fn node_cost(options: usize, items: usize) -> f32 {
    (20 + items.div_ceil(8) * (4 + (3 << tier(options)) / 2) + (4 << tier(options))) as f32
}

/// Roughly the cycles that it takes to fill a frame.
#[inline]
pub fn packing_cost(cells: f32) -> f32 {
    300.0 + 3.0 * cells
}

/// A mean that favours recent values.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    pub value: f32,
    samples: f32,
}

impl Mean {
    #[inline]
    pub fn add(&mut self, sample: f32) {
        self.samples = (self.samples + 1.0).min(32.0);
        self.value += (sample.min(1e9) - self.value) / self.samples;
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Class {
    nodes: Mean,
    lookups: u32,
    hits: u32,
}

pub struct Advisor {
    classes: [Class; CLASSES],
    cells_per_option: f32,
}

impl Advisor {
    pub fn new(cells_per_option: f32) -> Self {
        Self { classes: [Class::default(); CLASSES], cells_per_option }
    }

    pub fn saw_subtree(&mut self, live: usize, nodes: f32) {
        self.classes[class(live)].nodes.add(nodes);
    }

    pub fn saw_lookup(&mut self, live: usize, hit: bool) {
        let class = &mut self.classes[class(live)];
        (class.lookups, class.hits) = (class.lookups + 1, class.hits + u32::from(hit));
        if class.lookups == 4 * TRIAL_LOOKUPS {
            (class.lookups, class.hits) = (class.lookups / 2, class.hits / 2);
        }
    }

    pub fn wants_memo(&self, live: usize) -> bool {
        let Class { nodes, lookups, hits } = self.classes[class(live)];
        lookups < TRIAL_LOOKUPS || hits >= lookups / 256 || nodes.value >= ALWAYS_MEMOISED_NODES
    }

    /// If this position is best finished on bitsets, the nodes after which to think again.
    pub fn wants_dense(&self, live: usize, uncovered: usize) -> Option<u64> {
        let (class, length) = (class(live), self.cells_per_option);
        let nodes = self.classes[class].nodes.value;
        if live > MOST_OPTIONS || nodes == 0.0 || nodes > MOST_DENSE_NODES {
            return None;
        }
        let cells = live as f32 * length;
        let removed = cells.min(cells * length * length / uncovered as f32);
        let sparse_node = 200.0 + CYCLES_PER_SPARSE_CELL * removed;
        let (dense_node, packing) = (node_cost(live, uncovered), packing_cost(cells));
        // One more sparse level would let the memo save this share of the work.
        let near = &self.classes[class - 4..=class];
        let (hits, lookups) =
            near.iter().fold((4, 16), |sum, it| (sum.0 + it.hits, sum.1 + it.lookups));
        let saving = nodes * dense_node * hits as f32 / lookups as f32;
        let is_faster = nodes * (sparse_node - dense_node) > 2.0 * packing;
        (is_faster && saving < 4.0 * (sparse_node + packing)).then_some(4096 + 64 * nodes as u64)
    }
}
