//! Choosing how parts [share](super::share) a sweep: an order in which some vertices rest through most
//! of the work, and the unit of each of their patterns.

use std::ops::Range;

use itertools::Itertools;
use unriddle_runtime::{Control, Limit};

use super::choosing::choose_by;
use super::layout::{Order, binding_bound, useful_edges};
use super::mark::Mark;
use super::network::{Model, states};
use super::plans::{EVERY_EDGE, Swept};
use super::share::{Rest, Share};
use crate::paths::graph::{Edge, Graph};
use crate::paths::links::Links;

pub const UNITS: u64 = 256;
const MOST_RESTS: usize = 14;
/// An order is judged by one of eight parts.
const JUDGED_SHARE: f64 = 1.0 / 8.0;
/// The levels, evenly spread over the work, at which resting vertices are looked for.
const PIVOTS: usize = 16;
/// What a mark that rests takes off the weight of its vertex, in one of those parts.
const RELIEF: f64 = 0.5;

pub struct Split {
    pub edges: Vec<u32>,
    /// The longest first.
    pub rests: Vec<Rest>,
    pub horizon: Option<u32>,
    /// The expected share of the states in which each has its mark.
    chances: Vec<f64>,
    /// The expected work of one of eight parts, over that of the whole count.
    pub part_of_work: f64,
}

impl Split {
    /// `whole` is the order of a count in one piece.
    pub fn choose(
        Swept { graph, question, mark }: Swept<'_>,
        whole: &Order,
        control: &Control,
    ) -> Result<Self, Limit> {
        let useful = useful_edges(graph, question);
        let plain = Profile::of(graph, &useful, &whole.edges, mark);
        let mut best = plain.split(&whole.edges, plain.work());
        // The model knows nothing of what a bound prunes, so it cannot judge another order.
        if binding_bound(graph, question).is_some() || best.part_of_work < 1.1 * JUDGED_SHARE {
            return Ok(best);
        }
        let peak = plain.pivots()[PIVOTS / 2];
        let Some([longest, near, mut far]) = plain.seams(graph, peak) else { return Ok(best) };
        let (weights, mut rivals) = (mark.weights(), Vec::new());
        // Marks in doubt sift too little to repay the longer way round of a cut graph.
        for seam in [&longest, &near, &far].into_iter().filter(|_| mark != Mark::Attached) {
            rivals.push(choose_by(weights.into(), &plain.cut(graph, seam), &EVERY_EDGE, control)?);
        }
        // Where the work lies in a few long fronts, to go round like a clock would multiply it. So the
        // order is only drawn towards letting an end of the frontier rest.
        far.reverse();
        for seam in [&longest, &near, &far].into_iter().filter(|_| mark != Mark::Open) {
            let eased = seam.iter().take(longest.len()).map(|it| (it.vertex, it.ahead));
            let model = Model { weights, eased: &eased.collect_vec(), relief: RELIEF };
            rivals.push(choose_by(model, graph, question, control)?);
        }
        for Order { edges, .. } in rivals {
            let rival = Profile::of(graph, &useful, &edges, mark).split(&edges, plain.work());
            if rival.part_of_work < best.part_of_work {
                best = rival;
            }
        }
        Ok(best)
    }

    /// Patterns are laid along a line in dictionary order, each as long as it is likely, and the
    /// line is cut into equal units. So neighbouring units agree on the vertices that rest longest.
    pub fn order(&self, units: Range<u64>) -> Order {
        let is_owned = (0..1usize << self.rests.len()).map(|pattern| {
            let (mut start, mut length) = (0.0, 1.0);
            for (bit, &chance) in (0..self.rests.len()).rev().zip(&self.chances) {
                let is_marked = pattern >> bit & 1 == 1;
                start += if is_marked { length * (1.0 - chance) } else { 0.0 };
                length *= if is_marked { chance } else { 1.0 - chance };
            }
            units.contains(&(((start + length / 2.0) * UNITS as f64) as u64))
        });
        let (rests, horizon) = (self.rests.clone(), self.horizon);
        let share = Share { rests, horizon, is_owned: is_owned.collect() };
        Order { edges: self.edges.clone(), estimated_work: 0.0, share: Some(share) }
    }
}

/// The time between two edges of a vertex.
#[derive(Clone)]
struct Pause {
    rest: Rest,
    vertex: u32,
    /// It rests in the states after these levels.
    levels: Range<usize>,
    /// Its edges that are still to come.
    ahead: usize,
    /// Whether it can be both untouched and closed.
    is_wide: bool,
}

/// Where the work of an order lies, by the model.
struct Profile {
    mark: Mark,
    edges: Vec<u32>,
    /// The work before each level, and in all.
    sums: Vec<f64>,
    pauses: Vec<Pause>,
}

impl Profile {
    fn of(graph: &Graph, useful: &[bool], order: &[u32], mark: Mark) -> Self {
        let ends = |edge: u32| [graph.edges[edge as usize].from, graph.edges[edge as usize].to];
        let is_swept = |&edge: &u32| useful[edge as usize] && ends(edge)[0] != ends(edge)[1];
        let edges = order.iter().copied().filter(is_swept).collect_vec();
        let mut ahead = vec![0; graph.vertices];
        edges.iter().flat_map(|&edge| ends(edge)).for_each(|vertex| ahead[vertex as usize] += 1);
        let (mut behind, mut latest) = (vec![0; graph.vertices], vec![None; graph.vertices]);
        let (mut sums, mut pauses, mut width) = (vec![0.0], Vec::new(), 0.0);
        let weights = mark.weights();
        for (level, &edge) in edges.iter().enumerate() {
            for (end, vertex) in ends(edge).into_iter().enumerate() {
                let (behind, ahead) = (&mut behind[vertex as usize], &mut ahead[vertex as usize]);
                if let Some((rest, since)) =
                    latest[vertex as usize].replace((Rest { edge, end }, level))
                {
                    let is_wide = *behind > 1 && *ahead > 1;
                    pauses.push(Pause {
                        rest,
                        vertex,
                        levels: since..level,
                        ahead: *ahead,
                        is_wide,
                    });
                }
                width += weights.of(*behind + 1, *ahead - 1) - weights.of(*behind, *ahead);
                (*behind, *ahead) = (*behind + 1, *ahead - 1);
            }
            sums.push(sums[level] + states(width));
        }
        Self { mark, edges, sums, pauses }
    }

    fn work(&self) -> f64 {
        self.sums[self.edges.len()].max(1.0)
    }

    fn work_in(&self, levels: &Range<usize>) -> f64 {
        self.sums[levels.end] - self.sums[levels.start]
    }

    fn pivots(&self) -> [usize; PIVOTS] {
        std::array::from_fn(|step| {
            let work = self.work() * (step as f64 + 0.5) / PIVOTS as f64;
            self.sums[1..].partition_point(|&sum| sum < work)
        })
    }

    /// The levels in which a mark sifts the states, if its pattern is seen at `pivot`.
    fn sifted(&self, pause: &Pause, pivot: usize) -> Range<usize> {
        pause.levels.start..if self.mark == Mark::Attached { pivot + 1 } else { pause.levels.end }
    }

    /// The whole frontier after a level, with those first whose marks sift the most work.
    fn frontier(&self, pivot: usize) -> Vec<&Pause> {
        let resting = self.pauses.iter().filter(|pause| pause.levels.contains(&pivot));
        let work = |pause: &Pause| self.work_in(&self.sifted(pause, pivot));
        resting.sorted_by(|a, b| work(b).total_cmp(&work(a))).collect()
    }

    fn work_of_part(&self, pivot: usize) -> f64 {
        let judged = self.frontier(pivot).into_iter().take(self.mark.rests_for_eight());
        let judged = judged.map(|pause| self.sifted(pause, pivot)).collect_vec();
        let changes = judged.iter().flat_map(|levels| [levels.start, levels.end]);
        let spans = changes.chain([0, self.edges.len()]).sorted().tuple_windows();
        let each = JUDGED_SHARE.powf(1.0 / self.mark.rests_for_eight() as f64);
        let work = spans.map(|(start, end)| {
            let resting = judged.iter().filter(|levels| levels.contains(&start)).count();
            self.work_in(&(start..end)) * each.powi(resting as i32)
        });
        work.sum()
    }

    fn split(&self, order: &[u32], whole_work: f64) -> Split {
        let judged = self.pivots().map(|pivot| (self.work_of_part(pivot), pivot));
        let (work, pivot) =
            judged.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        let resting = self.frontier(pivot).into_iter().take(MOST_RESTS).enumerate();
        let (rests, chances) =
            resting.map(|(bit, it)| (it.rest, self.mark.chance(bit == 0, it.is_wide))).unzip();
        let horizon = self.edges.get(pivot).copied().filter(|_| self.mark == Mark::Attached);
        Split { edges: order.to_vec(), rests, horizon, chances, part_of_work: work / whole_work }
    }

    /// Pieces of a frontier that a better order might leave at rest. On a mesh, a half of it stands
    /// still while the other half goes round like the hand of a clock.
    fn seams(&self, graph: &Graph, pivot: usize) -> Option<[Vec<&Pause>; 3]> {
        let (links, mut frontier) = (Links::both_ways(graph), self.frontier(pivot));
        let longest = frontier.iter().copied().take(self.mark.rests_for_eight() + 1).collect();
        // From the far end of it, and so along it.
        for _ in 0..2 {
            let distances = links.distances(frontier.last()?.vertex, None);
            frontier.sort_by_key(|pause| distances[pause.vertex as usize]);
        }
        let (near, far) = frontier.split_at(frontier.len() / 2);
        Some([longest, near.to_vec(), far.to_vec()])
    }

    /// The graph with each vertex of the seam in two: one for its earlier edges, one for its later.
    fn cut(&self, graph: &Graph, seam: &[&Pause]) -> Graph {
        let mut edges = graph.edges.clone();
        for (copy, pause) in (graph.vertices as u32..).zip(seam) {
            for &edge in &self.edges[pause.levels.end..] {
                let Edge { from, to, .. } = &mut edges[edge as usize];
                [from, to]
                    .into_iter()
                    .filter(|end| **end == pause.vertex)
                    .for_each(|end| *end = copy);
            }
        }
        Graph { vertices: graph.vertices + seam.len(), edges, ..*graph }
    }
}
