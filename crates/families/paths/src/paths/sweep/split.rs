//! Choosing how parts [share](super::share) a sweep: an order in which some vertices rest through most
//! of the work, and the unit of each of their patterns.

use std::ops::Range;

use itertools::Itertools;
use unriddle_runtime::{Control, Limit};

use super::choosing::choose_order;
use super::layout::{Order, binding_bound, useful_edges};
use super::network::{states, weight};
use super::share::{Rest, Share};
use crate::graph::sets::EVERY_EDGE;
use crate::paths::graph::{Edge, Graph};
use crate::paths::links::Links;
use crate::paths::question::Question;

pub const UNITS: u64 = 256;
const MOST_RESTS: usize = 14;
/// An order is judged by one of eight parts, which about this many resting vertices tell apart.
const JUDGED_RESTS: usize = 4;
const JUDGED_SHARE: f64 = 1.0 / 8.0;
/// The levels, evenly spread over the work, at which resting vertices are looked for.
const PIVOTS: usize = 16;
/// States with an open end at a vertex, for each that gives it one of its other statuses.
const OPEN_ODDS: f64 = 2.2;

pub struct Split {
    pub edges: Vec<u32>,
    /// The longest first.
    pub rests: Vec<Rest>,
    /// The expected share of the states in which each is open.
    chances: Vec<f64>,
    /// The expected work of one of eight parts, over that of the whole count.
    pub part_of_work: f64,
}

impl Split {
    /// `whole` is the order of a count in one piece.
    pub fn choose(
        graph: &Graph,
        question: &Question,
        whole: &Order,
        control: &Control,
    ) -> Result<Self, Limit> {
        let useful = useful_edges(graph, question);
        let plain = Profile::of(graph, &useful, &whole.edges);
        let mut best = plain.split(&whole.edges, plain.work());
        // The model knows nothing of what a bound prunes, so it cannot judge another order.
        if binding_bound(graph, question).is_some() || best.part_of_work < 1.1 * JUDGED_SHARE {
            return Ok(best);
        }
        let peak = plain.pivots()[PIVOTS / 2];
        for seam in plain.seams(graph, peak) {
            let edges = choose_order(&plain.cut(graph, &seam), &EVERY_EDGE, control)?.edges;
            let rival = Profile::of(graph, &useful, &edges).split(&edges, plain.work());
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
            for (bit, &chance) in self.chances.iter().enumerate() {
                let is_open = pattern >> bit & 1 == 1;
                start += if is_open { length * (1.0 - chance) } else { 0.0 };
                length *= if is_open { chance } else { 1.0 - chance };
            }
            units.contains(&(((start + length / 2.0) * UNITS as f64) as u64))
        });
        let share = Share { rests: self.rests.clone(), is_owned: is_owned.collect() };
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
    /// Whether it can be both untouched and closed.
    is_wide: bool,
}

/// Where the work of an order lies, by the model.
struct Profile {
    edges: Vec<u32>,
    /// The work before each level, and in all.
    sums: Vec<f64>,
    pauses: Vec<Pause>,
}

impl Profile {
    fn of(graph: &Graph, useful: &[bool], order: &[u32]) -> Self {
        let ends = |edge: u32| [graph.edges[edge as usize].from, graph.edges[edge as usize].to];
        let is_swept = |&edge: &u32| useful[edge as usize] && ends(edge)[0] != ends(edge)[1];
        let edges = order.iter().copied().filter(is_swept).collect_vec();
        let mut ahead = vec![0; graph.vertices];
        edges.iter().flat_map(|&edge| ends(edge)).for_each(|vertex| ahead[vertex as usize] += 1);
        let (mut behind, mut latest) = (vec![0; graph.vertices], vec![None; graph.vertices]);
        let (mut sums, mut pauses, mut width) = (vec![0.0], Vec::new(), 0.0);
        for (level, &edge) in edges.iter().enumerate() {
            for (end, vertex) in ends(edge).into_iter().enumerate() {
                let (behind, ahead) = (&mut behind[vertex as usize], &mut ahead[vertex as usize]);
                if let Some((rest, since)) =
                    latest[vertex as usize].replace((Rest { edge, end }, level))
                {
                    let is_wide = *behind > 1 && *ahead > 1;
                    pauses.push(Pause { rest, vertex, levels: since..level, is_wide });
                }
                width += weight(*behind + 1, *ahead - 1) - weight(*behind, *ahead);
                (*behind, *ahead) = (*behind + 1, *ahead - 1);
            }
            sums.push(sums[level] + states(width));
        }
        Self { edges, sums, pauses }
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

    /// The whole frontier after a level, with those first that rest through the most work.
    fn frontier(&self, pivot: usize) -> Vec<&Pause> {
        let resting = self.pauses.iter().filter(|pause| pause.levels.contains(&pivot));
        let work = |pause: &Pause| self.work_in(&pause.levels);
        resting.sorted_by(|a, b| work(b).total_cmp(&work(a))).collect()
    }

    fn work_of_part(&self, frontier: &[&Pause]) -> f64 {
        let judged = &frontier[..frontier.len().min(JUDGED_RESTS)];
        let changes = judged.iter().flat_map(|pause| [pause.levels.start, pause.levels.end]);
        let spans = changes.chain([0, self.edges.len()]).sorted().tuple_windows();
        let each = JUDGED_SHARE.powf(1.0 / JUDGED_RESTS as f64);
        let work = spans.map(|(start, end)| {
            let resting = judged.iter().filter(|pause| pause.levels.contains(&start)).count();
            self.work_in(&(start..end)) * each.powi(resting as i32)
        });
        work.sum()
    }

    fn split(&self, order: &[u32], whole_work: f64) -> Split {
        let frontiers = self.pivots().map(|pivot| self.frontier(pivot));
        let judged = frontiers.iter().map(|frontier| (self.work_of_part(frontier), &frontier[..]));
        let (work, frontier) = judged.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        let chance =
            |pause: &Pause| OPEN_ODDS / (OPEN_ODDS + if pause.is_wide { 2.0 } else { 1.0 });
        let (rests, chances) =
            frontier.iter().take(MOST_RESTS).map(|it| (it.rest, chance(it))).unzip();
        Split { edges: order.to_vec(), rests, chances, part_of_work: work / whole_work }
    }

    /// Pieces of a frontier that a better order might leave at rest. On a mesh, a half of it stands
    /// still while the other half goes round like the hand of a clock.
    fn seams(&self, graph: &Graph, pivot: usize) -> Vec<Vec<&Pause>> {
        let (links, mut frontier) = (Links::both_ways(graph), self.frontier(pivot));
        let longest = frontier.iter().copied().take(JUDGED_RESTS + 1).collect();
        // From the far end of it, and so along it.
        for _ in 0..2 {
            let Some(last) = frontier.last() else { return Vec::new() };
            let distances = links.distances(last.vertex, None);
            frontier.sort_by_key(|pause| distances[pause.vertex as usize]);
        }
        let (near, far) = frontier.split_at(frontier.len() / 2);
        vec![longest, near.to_vec(), far.to_vec()]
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
