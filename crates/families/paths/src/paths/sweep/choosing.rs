//! Choosing the order of the edges, with effort in proportion to the sweep that follows.

use std::cmp::Reverse;

use unriddle_runtime::{Control, Limit, Meter};

use super::beam::{self, Settings};
use super::layout::{Order, binding_bound, useful_edges};
use super::mark::Mark;
use super::network::{Model, Network, Ranking};
use super::pilot;
use crate::paths::graph::{Edge, Graph};
use crate::paths::question::{Ends, Question};

/// Steps of choosing for each expected step of the sweep, which takes about ten times as long.
const EFFORT: f64 = 0.5;
/// About a second.
const MOST_STEPS: f64 = 2e8;
/// No better order will rescue a sweep of this much work.
const HOPELESS: f64 = 1e14;
const LANDMARKS: usize = 6;

pub fn choose_order(graph: &Graph, question: &Question, control: &Control) -> Result<Order, Limit> {
    choose_by(Mark::Open.weights().into(), graph, question, control)
}

pub fn choose_by(
    model: Model<'_>,
    graph: &Graph,
    question: &Question,
    control: &Control,
) -> Result<Order, Limit> {
    let _memory = control.reserve(160 * (graph.vertices + graph.edges.len()) as u64)?;
    let useful = useful_edges(graph, question);
    control.check()?;
    let mut pieces = Piece::split(graph, &useful, model);
    let mut meter = control.meter();
    for piece in &mut pieces {
        piece.try_landmarks(&mut meter)?;
    }
    let mut improve = |pieces: &mut [Piece], scale: f64, most_steps: f64| {
        let total: f64 = pieces.iter().map(|piece| piece.best.cost).sum();
        pieces.iter_mut().try_for_each(|piece| {
            let share = most_steps * piece.best.cost / total;
            piece.try_beams(scale, share, &mut meter, control)
        })
    };
    let assemble = |pieces: &[Piece], choose: fn(&Piece) -> &Ranking, reversed: bool| {
        assemble(graph, question, &useful, pieces, choose, reversed)
    };
    let best: fn(&Piece) -> &Ranking = |piece| &piece.best;
    improve(&mut pieces, 1.0, MOST_STEPS / 100.0)?;
    // With few edges behind each frontier vertex, as in reverse, fewer of its states are reached.
    let order = assemble(&pieces, best, true);
    let modelled: f64 = pieces.iter().map(|piece| piece.best.cost).sum();
    let Some(bound) = binding_bound(graph, question).filter(|_| !question.hamiltonian) else {
        if order.estimated_work * EFFORT < MOST_STEPS / 100.0 {
            return Ok(order);
        }
        improve(&mut pieces, order.estimated_work / modelled, MOST_STEPS)?;
        return Ok(assemble(&pieces, best, true));
    };
    // The model knows nothing of what a bound prunes, so trial sweeps judge.
    if order.estimated_work < pilot::SMALL_WORK {
        return Ok(order);
    }
    if let Ends::Between(start, goal) = question.ends {
        pieces.iter_mut().try_for_each(|piece| piece.aim(start, goal, &mut control.meter()))?;
    }
    let rivals = |pieces: &[Piece]| {
        let kinds = [best, |piece| &piece.radial, |piece| &piece.straight];
        kinds.map(|kind| [true, false].map(|reversed| assemble(pieces, kind, reversed))).concat()
    };
    let order = pilot::race(graph, question, bound, rivals(&pieces), pilot::GLANCE, control)?;
    if order.estimated_work < 10.0 * pilot::SMALL_WORK {
        return Ok(order);
    }
    improve(&mut pieces, order.estimated_work / modelled, MOST_STEPS / 4.0)?;
    let longest = if order.estimated_work > HOPELESS { pilot::GLANCE } else { pilot::LONGEST };
    pilot::race(graph, question, bound, rivals(&pieces), longest, control)
}

/// A connected piece, with the best orders found for it.
struct Piece {
    /// The graph's numbers for the network's vertices.
    names: Vec<u32>,
    network: Network,
    landmarks: Vec<u32>,
    best: Ranking,
    /// The best sweep from one landmark towards another.
    straight: Ranking,
    /// The best sweep outwards from one landmark, or from the start to the goal.
    radial: Ranking,
    rounds: u64,
    spent: u64,
}

impl Piece {
    fn split(graph: &Graph, useful: &[bool], model: Model<'_>) -> Vec<Self> {
        let mut next = vec![vec![]; graph.vertices];
        for (&Edge { from, to, .. }, &useful) in graph.edges.iter().zip(useful) {
            if useful && from != to {
                next[from as usize].push(to);
                next[to as usize].push(from);
            }
        }
        let (mut number, mut pieces) = (vec![u32::MAX; graph.vertices], vec![]);
        for first in 0..graph.vertices {
            if next[first].is_empty() {
                continue;
            }
            number[first] = 0;
            let (mut names, mut lists) = (vec![first as u32], vec![]);
            while let Some(&name) = names.get(lists.len()) {
                let mut list = std::mem::take(&mut next[name as usize]);
                for other in &mut list {
                    if number[*other as usize] == u32::MAX {
                        number[*other as usize] = names.len() as u32;
                        names.push(*other);
                    }
                    *other = number[*other as usize];
                }
                list.sort_unstable();
                list.dedup();
                lists.push(list);
            }
            // The sweep runs against the ranking, so its edges to come are the ranking's behind.
            let eased = |name| model.eased.iter().find(|it| it.0 == name).map_or(0, |it| it.1);
            let (Model { weights, relief, .. }, size) = (model, lists.iter().map(Vec::len).sum());
            let eased = names.iter().copied().map(eased).collect();
            let network = Network { next: lists, size, weights, eased, relief };
            let best = network.rank((0..names.len() as u32).collect());
            let (straight, radial) = (best.clone(), best.clone());
            let (landmarks, rounds, spent) = (vec![], 0, 0);
            pieces.push(Self { names, network, landmarks, best, straight, radial, rounds, spent });
        }
        pieces
    }

    /// Landmarks are far from each other, like corners. Sorting by the difference of the distances
    /// to two of them sweeps a mesh with a straight front, which no greedy search would begin.
    fn try_landmarks(&mut self, meter: &mut Meter) -> Result<(), Limit> {
        let (vertices, size) = (self.names.len() as u32, self.network.size as u64);
        let mut nearest = self.network.distances(0);
        let mut tables: Vec<Vec<u32>> = vec![];
        while tables.len() < LANDMARKS && self.best.cost * EFFORT > self.spent as f64 {
            meter.tick(size)?;
            let remote = |&v: &u32| (nearest[v as usize], Reverse(self.network.degree(v)));
            // Corners of a long mesh are near each other, and stand out only by their degree.
            let fresh = (0..vertices).filter(|vertex| !self.landmarks.contains(vertex));
            let landmark = match tables.len() {
                2 | 3 => fresh.max_by_key(|v| (remote(v).1, remote(v).0)),
                _ => fresh.max_by_key(remote),
            };
            let Some(landmark) = landmark else { break };
            let table = self.network.distances(landmark);
            for (near, &distance) in nearest.iter_mut().zip(&table) {
                *near = if tables.is_empty() { distance } else { distance.min(*near) };
            }
            self.landmarks.push(landmark);
            self.best.improve(&self.network.rank(self.network.depth_first(landmark)));
            for other in &tables {
                for (a, b) in [(&table, other), (other, &table)] {
                    for radial in [false, true] {
                        meter.tick(size)?;
                        self.spent += 4 * size;
                        let ranking = self.network.rank_by(|v| {
                            let (a, b) = (i64::from(a[v]), i64::from(b[v]));
                            if radial { (a, b) } else { (a - b, a) }
                        });
                        self.best.improve(&ranking);
                        let kept = if radial { &mut self.radial } else { &mut self.straight };
                        kept.improve(&ranking);
                    }
                }
            }
            tables.push(table);
        }
        Ok(())
    }

    /// Under a tight bound, a front that lies across all shortest paths has the fewest states,
    /// even if it is long, because each step along it spends slack.
    fn aim(&mut self, start: u32, goal: u32, meter: &mut Meter) -> Result<(), Limit> {
        let distances = |name: u32| {
            let vertex = self.names.iter().position(|&other| other == name)?;
            Some(self.network.distances(vertex as u32))
        };
        let (Some(before), Some(after)) = (distances(start), distances(goal)) else {
            return Ok(());
        };
        self.radial.cost = f64::INFINITY;
        for &landmark in self.landmarks.iter().chain(&[0]) {
            meter.tick(self.network.size as u64)?;
            let across = self.network.distances(landmark);
            let key = |v: usize| (i64::from(before[v]) - i64::from(after[v]), across[v].into());
            self.radial.improve(&self.network.rank_by(key));
        }
        Ok(())
    }

    /// Runs ever wider beams, from landmarks and from both ends of the best order so far. `scale`
    /// turns the model's cost into expected work.
    fn try_beams(
        &mut self,
        scale: f64,
        most_steps: f64,
        meter: &mut Meter,
        control: &Control,
    ) -> Result<(), Limit> {
        // Even a huge graph gets one greedy pass.
        let most_steps = most_steps.max(64.0 * self.network.size as f64);
        loop {
            let work = self.best.cost * scale;
            let cap = if work > HOPELESS { most_steps.min(MOST_STEPS / 20.0) } else { most_steps };
            let floor = if self.rounds == 0 { self.spent as f64 } else { 0.0 };
            let left = (work * EFFORT).min(cap + floor) - self.spent as f64;
            if left <= 0.0 {
                return Ok(());
            }
            let (round, order) = (self.rounds as usize, &self.best.vertices);
            let part = 1 + (order.len() - 1) * (round / 4 % 5) / 8;
            let prefix = match round % 4 {
                0 => vec![*self.landmarks.get(round / 4 % LANDMARKS).unwrap_or(&0)],
                1 => order.iter().rev().take(part).copied().collect(),
                2 => order[..part].to_vec(),
                _ => vec![(round * 7919 % order.len()) as u32],
            };
            let settings = Settings {
                width: 1 << (round / 6).min(14),
                foresight: [0.01, 0.1, 0.3][round % 3],
                seed: self.rounds,
            };
            let before = meter.steps();
            let last_step = before + left as u64;
            let found =
                beam::complete(&self.network, &prefix, settings, last_step, meter, control)?;
            self.spent += meter.steps() - before;
            self.rounds += 1;
            let Some(found) = found else { return Ok(()) };
            self.best.improve(&self.network.rank(found));
        }
    }
}

fn assemble(
    graph: &Graph,
    question: &Question,
    useful: &[bool],
    pieces: &[Piece],
    choose: fn(&Piece) -> &Ranking,
    reversed: bool,
) -> Order {
    let mut places = foldhash::HashMap::default();
    for piece in pieces {
        for edge in piece.network.edges(&choose(piece).vertices) {
            let [from, to] = edge.map(|vertex| piece.names[vertex as usize]);
            places.insert((from.min(to), from.max(to)), places.len());
        }
    }
    let mut edges: Vec<u32> = (0..graph.edges.len() as u32).collect();
    edges.sort_by_cached_key(|&edge| {
        let Edge { from, to, .. } = graph.edges[edge as usize];
        places.get(&(from.min(to), from.max(to))).copied()
    });
    if reversed {
        edges.reverse();
    }
    let swept = edges.iter().filter(|&&edge| useful[edge as usize]);
    let swept: Vec<_> = swept.map(|&edge| graph.edges[edge as usize]).collect();
    let width = width(graph.vertices, &swept);
    let mut work: f64 =
        pieces.iter().map(|piece| choose(piece).cost * piece.network.weights.scale).sum();
    work *= swept.len() as f64 / places.len().max(1) as f64;
    if graph.directed {
        work *= 1.25f64.powi(width.min(200) as i32);
    }
    if question.ends == Ends::AllPairs {
        work *= 1.0 + width as f64;
    }
    if question.hamiltonian {
        work /= 1.1f64.powi(width.min(200) as i32);
    }
    Order { edges, estimated_work: work, share: None }
}

fn width(vertices: usize, edges: &[Edge]) -> usize {
    let ends = || edges.iter().filter(|e| e.from != e.to).map(|e| [e.from as usize, e.to as usize]);
    let (mut ahead, mut entered) = (vec![0u32; vertices], vec![false; vertices]);
    ends().flatten().for_each(|vertex| ahead[vertex] += 1);
    let (mut open, mut most) = (0, 0);
    for edge in ends() {
        for vertex in edge {
            open += usize::from(!std::mem::replace(&mut entered[vertex], true));
            ahead[vertex] -= 1;
            open -= usize::from(ahead[vertex] == 0);
        }
        most = most.max(open);
    }
    most
}
