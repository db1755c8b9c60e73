//! Counting and sampling the sets of a decision diagram.

use std::ops::Deref;

use num_bigint::BigUint;
use rand::Rng;
use unriddle_runtime::{Control, Limit, Reservation};

use super::index::make_room;
use super::zdd::{ACCEPT, FIRST, Node, Zdd};
use super::{Spec, limbs};

/// A family with its counts.
pub struct Diagram {
    zdd: Zdd,
    counts: NodeCounts,
}

impl Deref for Diagram {
    type Target = Zdd;

    fn deref(&self) -> &Zdd {
        &self.zdd
    }
}

impl Diagram {
    /// The sets of `spec`, or those with `max_length` edges at most.
    pub fn build<const W: usize>(
        spec: &impl Spec<W>,
        max_length: Option<u32>,
        control: &Control,
    ) -> Result<Self, Limit> {
        let zdd = Zdd::build(spec, max_length, control)?;
        Ok(Self { counts: NodeCounts::new(&zdd, control)?, zdd })
    }

    /// The most memory that building took.
    pub fn peak_bytes(&self) -> u64 {
        self.zdd.memory.peak().max(self.zdd.memory.bytes() + self.counts.memory.peak())
    }

    /// The number of sets.
    pub fn count(&self) -> BigUint {
        self.counts.total(&self.zdd)
    }

    /// One set, each with exactly the same chance, unless there is none.
    pub fn sample(&self, rng: &mut impl Rng) -> Option<Vec<u32>> {
        self.counts.sample(&self.zdd, rng)
    }
}

/// The sets below node `i` of one diagram number `counts[bounds[i]..bounds[i + 1]]`.
pub struct NodeCounts {
    counts: Vec<u64>,
    bounds: Vec<usize>,
    memory: Reservation,
}

impl NodeCounts {
    pub fn new(zdd: &Zdd, control: &Control) -> Result<Self, Limit> {
        let mut all = Self { counts: vec![1], bounds: vec![0, 0, 1], memory: control.reserve(32)? };
        make_room(&mut all.bounds, zdd.nodes.len(), &mut all.memory)?;
        let (mut sum, mut meter) = (vec![], control.meter());
        for node in &zdd.nodes[FIRST..] {
            sum.clear();
            for next in node.next {
                limbs::add_growing(&mut sum, all.limbs(next));
            }
            meter.tick(sum.len() as u64)?;
            make_room(&mut all.counts, sum.len(), &mut all.memory)?;
            all.counts.extend(&sum);
            all.bounds.push(all.counts.len());
        }
        Ok(all)
    }

    fn limbs(&self, node: u32) -> &[u64] {
        &self.counts[self.bounds[node as usize]..self.bounds[node as usize + 1]]
    }

    pub fn total(&self, zdd: &Zdd) -> BigUint {
        limbs::to_big(self.limbs(zdd.root))
    }

    /// One set, each with exactly the same chance, unless there is none.
    pub fn sample(&self, zdd: &Zdd, rng: &mut impl Rng) -> Option<Vec<u32>> {
        let (total, count) = (self.total(zdd), self.limbs(zdd.root));
        let spare_bits = count.last()?.leading_zeros();
        // Drawing again, where a remainder would be biased, succeeds half of the time at least.
        let mut rank = loop {
            let mut draw: Vec<u64> = count.iter().map(|_| rng.next_u64()).collect();
            draw[count.len() - 1] >>= spare_bits;
            let rank = limbs::to_big(&draw);
            if rank < total {
                break rank;
            }
        };
        let (mut at, mut set) = (zdd.root, vec![]);
        while at > ACCEPT {
            let Node { level, next: [skip, take] } = zdd.nodes[at as usize];
            let skipping = limbs::to_big(self.limbs(skip));
            if rank < skipping {
                at = skip;
            } else {
                rank -= skipping;
                set.push(level);
                at = take;
            }
        }
        Some(set)
    }
}
