//! Meeting in the middle: a path is two half paths that share their midpoint and nothing else.

mod halves;
mod pairs;

use num_bigint::BigUint;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use unriddle_math::bits::Bits;
use unriddle_runtime::{Control, Limit, Meter, Reservation, Stats};

use self::halves::Side;
use self::pairs::Pairing;
use super::reduce::Piece;
use super::totals;
use super::width::{MOST_VERTICES, with_width};
use crate::paths::links::Links;
use crate::paths::question::{Counts, Ends};

/// The paths with exactly `before` edges up to the midpoint, and `after.0..=after.1` beyond it.
#[derive(Clone, Copy)]
struct Split {
    before: usize,
    after: (usize, usize),
}

struct Meeting {
    sides: [Side; 2],
    vertices: u32,
    bound: usize,
}

pub fn applies(piece: &Piece) -> bool {
    piece.graph.vertices < MOST_VERTICES && !piece.question.hamiltonian
}

/// About how many steps listing the half paths takes.
pub fn estimate(piece: &Piece) -> f64 {
    Meeting::new(piece).best_cut().1
}

pub fn count(piece: &Piece, control: &Control, stats: &mut Stats) -> Result<Counts, Limit> {
    let (meeting, by_length) = (Meeting::new(piece), piece.by_length);
    let splits = meeting.splits(by_length);
    let units = splits.iter().flat_map(|&split| (0..meeting.vertices).map(move |v| (split, v)));
    let total = splits.len() as u64 * u64::from(meeting.vertices);
    let (workers, result) = control.for_each_unit(
        units.zip(0..total),
        || (Vec::new(), control.meter(), 0),
        |(lengths, meter, peak), ((split, middle), done)| {
            control.progress("meeting in the middle", done, Some(total));
            let mut memory = control.reserve(0)?;
            let count = meeting.through(middle, split, meter, &mut memory);
            *peak = memory.peak().max(*peak);
            totals::add_at(lengths, split.before + split.after.1, &BigUint::from(count?));
            Ok::<_, Limit>(())
        },
    );
    stats.memory_bytes = stats.memory_bytes.max(workers.iter().map(|worker| worker.2).sum());
    let mut counts = totals::zero(by_length);
    for (lengths, meter, _) in workers {
        stats.nodes += meter.steps();
        totals::add(&mut counts, &totals::from_lengths(lengths, by_length));
    }
    result.map(|()| counts)
}

impl Meeting {
    fn new(piece: &Piece) -> Self {
        let graph = &piece.graph;
        let (forward, backward) = (Links::forward(graph), Links::backward(graph));
        let (from, to) = match piece.question.ends {
            Ends::Between(from, to) => (Some(from), Some(to)),
            _ => (None, None),
        };
        let distances = |links: &Links, end: Option<u32>, barrier| {
            end.map_or_else(|| vec![0; graph.vertices], |end| links.distances(end, barrier))
        };
        let (before, after) = (distances(&forward, from, to), distances(&backward, to, from));
        let sides = [
            Side { links: backward, end: from, barrier: to, distances: before },
            Side { links: forward, end: to, barrier: from, distances: after },
        ];
        Self { sides, vertices: graph.vertices as u32, bound: piece.bound() }
    }

    fn meet_at(&self, middle: u32, before: usize, after: usize) -> bool {
        let distance = |side: usize| self.sides[side].distances[middle as usize] as usize;
        distance(0) <= before && distance(1) <= after && self.sides[0].end != Some(middle)
    }

    /// The length of the first half that makes the least work, and that work. The two ends of a
    /// graph can differ greatly in density.
    fn best_cut(&self) -> (usize, f64) {
        let mut random = ChaCha8Rng::seed_from_u64(0);
        let half = self.bound.div_ceil(2);
        let play = if self.sides[0].end.is_some() { 3.min(self.bound / 4) } else { 0 };
        let work = |before: usize| {
            let after = self.bound - before;
            let middles =
                Vec::from_iter((0..self.vertices).filter(|&it| self.meet_at(it, before, after)));
            let rounds = (4 * self.vertices as usize).min(256).div_ceil(middles.len().max(1));
            let probes = (0..rounds).flat_map(|_| &middles).map(|&middle| {
                self.sides[0].probe(middle, before, &mut random)
                    + self.sides[1].probe(middle, after, &mut random)
            });
            (before, probes.sum::<f64>() / rounds as f64)
        };
        (half - play..=half + play).map(work).min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((1, 0.0))
    }

    /// Splits that hold each length from 1 to the bound once, the dearest first.
    fn splits(&self, by_length: bool) -> Vec<Split> {
        let cut = self.best_cut().0;
        // Paths longer than the first half can share one split when their lengths are not wanted.
        let pooled = !by_length && self.sides[0].end.is_some() && cut < self.bound;
        let exact = (1..=if pooled { cut } else { self.bound }).rev().map(|length| {
            let before = (length * cut).div_ceil(self.bound);
            Split { before, after: (length - before, length - before) }
        });
        let pool = pooled.then(|| Split { before: cut, after: (1, self.bound - cut) });
        pool.into_iter().chain(exact).collect()
    }

    fn through(
        &self,
        middle: u32,
        split: Split,
        meter: &mut Meter,
        memory: &mut Reservation,
    ) -> Result<u128, Limit> {
        if !self.meet_at(middle, split.before, split.after.1) {
            return Ok(0);
        }
        meter.tick(self.vertices.into())?;
        // Only vertices that both halves can reach need marks. The far ones, which few halves
        // hold, come first, so that the sets soon merge.
        let before = self.sides[0].reach(middle, split.before);
        let after = self.sides[1].reach(middle, split.after.1);
        let contested = |vertex: usize| Some((before[vertex]? + after[vertex]?, vertex));
        let mut contested: Vec<_> = (0..before.len()).filter_map(contested).collect();
        contested.sort_unstable_by(|a, b| b.cmp(a));
        with_width!(contested.len(), W => {
            let mut marks = vec![Bits::<W>::EMPTY; before.len()];
            for (bit, &(_, vertex)) in contested.iter().enumerate() {
                marks[vertex] = Bits::only(bit);
            }
            let exactly = (split.before, split.before);
            let first = self.sides[0].list(middle, exactly, &marks, meter, memory)?;
            if first.is_empty() {
                return Ok(0);
            }
            let second = self.sides[1].list(middle, split.after, &marks, meter, memory)?;
            Pairing { meter, memory }.disjoint(&first, &second)
        })
    }
}
