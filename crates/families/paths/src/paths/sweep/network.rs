//! A connected piece of a graph as the choice of order sees it, and the model of a sweep's cost.

use itertools::Itertools;

use crate::paths::links::{FAR, spread};

/// The logarithms of the factors by which a frontier vertex multiplies the states, fitted to grids
/// and complete graphs. A vertex with one edge behind it or one ahead has one status fewer.
const NARROW: f64 = 0.87;
const WIDE: f64 = 1.2;

pub fn weight(behind: usize, ahead: usize) -> f64 {
    match behind.min(ahead) {
        0 => 0.0,
        1 => NARROW,
        _ => WIDE,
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
                let (done, degree) = (behind[vertex as usize], self.degree(vertex));
                sum += weight(done + 1, degree - done - 1) - weight(done, degree - done);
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
