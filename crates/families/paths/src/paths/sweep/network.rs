//! A connected piece of a graph as the choice of order sees it, and the model of a sweep's cost.

use itertools::Itertools;

use crate::paths::links::{FAR, spread};

/// The logarithms of the factors by which a frontier vertex multiplies the states.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// With one edge behind it or one ahead.
    pub narrow: f64,
    pub wide: f64,
    /// Turns the states that these give into work, in steps of a sweep of routes.
    pub scale: f64,
}

impl Weights {
    pub fn of(self, behind: usize, ahead: usize) -> f64 {
        match behind.min(ahead) {
            0 => 0.0,
            1 => self.narrow,
            _ => self.wide,
        }
    }
}

/// What an order is chosen to keep small.
#[derive(Clone, Copy)]
pub struct Model<'a> {
    pub weights: Weights,
    /// Vertices that weigh `relief` less, each while it has so many edges to come.
    pub eased: &'a [(u32, usize)],
    pub relief: f64,
}

impl From<Weights> for Model<'_> {
    fn from(weights: Weights) -> Self {
        Self { weights, eased: &[], relief: 0.0 }
    }
}

/// Kept finite, so that costs can always be compared.
pub fn states(weight: f64) -> f64 {
    if weight < 500.0 { weight.exp() } else { 500f64.exp() * (weight - 499.0) }
}

/// Without directions, loops or parallel edges.
pub struct Network {
    pub next: Vec<Vec<u32>>,
    /// Twice the number of edges.
    pub size: usize,
    pub weights: Weights,
    /// For each vertex, the edges behind it while it weighs `relief` less, or else 0.
    pub eased: Vec<usize>,
    pub relief: f64,
}

/// An order of vertices, in which each brings its edges to the earlier ones.
#[derive(Clone)]
pub struct Ranking {
    pub vertices: Vec<u32>,
    pub cost: f64,
}

impl Ranking {
    pub fn improve(&mut self, rival: &Self) {
        if rival.cost < self.cost {
            self.clone_from(rival);
        }
    }
}

impl Network {
    pub fn degree(&self, vertex: u32) -> usize {
        self.next[vertex as usize].len()
    }

    pub fn weight(&self, vertex: u32, behind: usize) -> f64 {
        let (weight, eased) =
            (self.weights.of(behind, self.degree(vertex) - behind), self.eased[vertex as usize]);
        if behind == eased && weight > 0.0 { weight - self.relief } else { weight }
    }

    pub fn distances(&self, source: u32) -> Vec<u32> {
        let mut distance = vec![FAR; self.next.len()];
        spread(source, &mut distance, |vertex| self.next[vertex as usize].iter().copied());
        distance
    }

    /// Edges to vertices that then leave the frontier come first.
    pub fn edges(&self, vertices: &[u32]) -> Vec<[u32; 2]> {
        let mut place = vec![u32::MAX; self.next.len()];
        let mut ahead: Vec<usize> = self.next.iter().map(Vec::len).collect();
        let mut edges = Vec::with_capacity(self.size / 2);
        for (at, &vertex) in vertices.iter().enumerate() {
            let first = edges.len();
            for &other in &self.next[vertex as usize] {
                if place[other as usize] != u32::MAX {
                    edges.push([other, vertex]);
                    ahead[other as usize] -= 1;
                    ahead[vertex as usize] -= 1;
                }
            }
            edges[first..]
                .sort_unstable_by_key(|&[other, _]| (ahead[other as usize], place[other as usize]));
            place[vertex as usize] = at as u32;
        }
        edges
    }

    pub fn rank(&self, vertices: Vec<u32>) -> Ranking {
        let (mut behind, mut sum, mut cost) = (vec![0; self.next.len()], 0.0, 0.0);
        for edge in self.edges(&vertices) {
            for vertex in edge {
                let done = behind[vertex as usize];
                sum += self.weight(vertex, done + 1) - self.weight(vertex, done);
                behind[vertex as usize] += 1;
            }
            cost += states(sum);
        }
        Ranking { vertices, cost }
    }

    pub fn rank_by(&self, key: impl Fn(usize) -> (i64, i64)) -> Ranking {
        self.rank((0..self.next.len() as u32).sorted_by_key(|&it| key(it as usize)).collect())
    }

    /// Depth first, which suits trees and graphs that are nearly trees.
    pub fn depth_first(&self, start: u32) -> Vec<u32> {
        let (mut seen, mut order, mut stack) = (vec![false; self.next.len()], vec![], vec![start]);
        while let Some(vertex) = stack.pop() {
            if !std::mem::replace(&mut seen[vertex as usize], true) {
                order.push(vertex);
                let first = stack.len();
                stack.extend(self.next[vertex as usize].iter().filter(|&&v| !seen[v as usize]));
                stack[first..].sort_by_key(|&other| std::cmp::Reverse(self.degree(other)));
            }
        }
        order
    }
}
