//! A graph as cliques, and the edges by which it differs from them.

use std::collections::BTreeMap;

use itertools::Itertools;
use unriddle_math::group::Groups;

use crate::paths::graph::Graph;

/// An edge between two cliques, or a parallel one. Where a clique lacks an edge, its weight is -1.
#[derive(Clone, Copy)]
pub struct Correction {
    pub ends: [usize; 2],
    pub weight: i64,
}

#[derive(Clone, Copy)]
pub enum Task {
    Decide(Correction),
    /// This vertex has no further correction.
    Release(usize),
    /// Nor has any of this clique, in which so many vertices never had one.
    Close {
        clique: usize,
        plain: usize,
    },
}

pub struct Cover {
    /// For each vertex, numbered from 0.
    pub clique: Vec<usize>,
    pub corrections: Vec<Correction>,
}

impl Cover {
    /// Neighbours share a clique if they share most of their neighbours. Any choice would be right.
    pub fn of(graph: &Graph) -> Self {
        let (vertices, mut weights) = (graph.vertices, BTreeMap::<[usize; 2], i64>::new());
        let mut near = Vec::from_iter(
            (0..vertices).map(|own| Vec::from_iter((0..vertices).map(|it| it == own))),
        );
        for edge in &graph.edges {
            let [from, to] = [edge.from.min(edge.to), edge.from.max(edge.to)].map(|it| it as usize);
            *weights.entry([from, to]).or_default() += 1;
            (near[from][to], near[to][from]) = (true, true);
        }
        let mut groups = Groups::new(vertices);
        for &[from, to] in weights.keys() {
            let pairs = || near[from].iter().zip(&near[to]);
            if pairs().filter(|(a, b)| **a && **b).count() > pairs().filter(|(a, b)| a != b).count()
            {
                groups.join(from as u32, to as u32);
            }
        }
        let leaders = Vec::from_iter((0..vertices as u32).map(|vertex| groups.leader(vertex)));
        let distinct = leaders.iter().unique().collect_vec();
        let clique = Vec::from_iter(
            leaders.iter().filter_map(|own| distinct.iter().position(|it| *it == own)),
        );
        for (from, to) in
            (0..vertices).tuple_combinations().filter(|&(a, b)| clique[a] == clique[b])
        {
            *weights.entry([from, to]).or_default() -= 1;
        }
        let corrections = weights.into_iter().filter(|it| it.1 != 0);
        Self {
            clique,
            corrections: corrections.map(|(ends, weight)| Correction { ends, weight }).collect(),
        }
    }

    /// The cliques are closed one by one, each time that which leaves the fewest corrections on the way to
    /// the others. `terminals` are released like the ends of corrections.
    pub fn tasks(&self, terminals: &[usize]) -> Vec<Task> {
        let mut left = vec![0; self.clique.len()];
        self.corrections.iter().flat_map(|it| it.ends).for_each(|vertex| left[vertex] += 1);
        let is_plain =
            Vec::from_iter((0..left.len()).map(|it| left[it] == 0 && !terminals.contains(&it)));
        let mut tasks = Vec::from_iter(
            terminals.iter().filter(|&&it| left[it] == 0).map(|&it| Task::Release(it)),
        );
        let (mut waiting, mut is_named) = (self.corrections.clone(), vec![false; left.len()]);
        let mut is_closed = vec![false; self.clique.iter().max().map_or(0, |last| last + 1)];
        loop {
            let cut = |&next: &usize| {
                let is_inside =
                    |vertex: usize| is_closed[self.clique[vertex]] || self.clique[vertex] == next;
                self.corrections
                    .iter()
                    .filter(|it| is_inside(it.ends[0]) != is_inside(it.ends[1]))
                    .count()
            };
            let Some(clique) = is_closed.iter().positions(|&it| !it).min_by_key(cut) else {
                return tasks;
            };
            loop {
                // A vertex between two of its corrections multiplies the states most.
                let growth = |it: &Correction| -> i32 {
                    it.ends
                        .iter()
                        .map(|&end| i32::from(left[end] > 1) - i32::from(is_named[end]))
                        .sum()
                };
                let is_due =
                    |it: &Correction| it.ends.iter().any(|&end| self.clique[end] == clique);
                let due = waiting.iter().enumerate().filter(|it| is_due(it.1));
                let rank =
                    |it: &Correction| (!it.ends.iter().any(|&end| is_named[end]), growth(it));
                let Some((at, _)) = due.min_by_key(|it| rank(it.1)) else { break };
                let correction = waiting.remove(at);
                tasks.push(Task::Decide(correction));
                for end in correction.ends {
                    left[end] -= 1;
                    is_named[end] = left[end] > 0;
                    tasks.extend((left[end] == 0).then_some(Task::Release(end)));
                }
            }
            let plain = self
                .clique
                .iter()
                .zip(&is_plain)
                .filter(|&(&own, &it)| it && own == clique)
                .count();
            tasks.push(Task::Close { clique, plain });
            is_closed[clique] = true;
        }
    }
}
