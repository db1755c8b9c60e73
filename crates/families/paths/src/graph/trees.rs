//! The lightest spanning trees and random ones, which need no sweep.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use itertools::Itertools;
use rand::seq::IndexedRandom;
use unriddle_graphs::graph::Graph;
use unriddle_math::group::Groups;
use unriddle_runtime::{Control, Limit};

use crate::paths::links::{Link, Links, working_bytes};

type Each<'a> = dyn FnMut(Vec<u32>) -> ControlFlow<()> + 'a;
/// Edges, each with whether it is required or forbidden.
type Fixed = Vec<(u32, bool)>;

/// Kruskal's tree, with the required edges first.
fn first_tree(graph: &Graph, by_weight: &[u32], fixed: &Fixed) -> Option<Vec<u32>> {
    let (mut groups, mut is_forbidden) =
        (Groups::new(graph.vertices), vec![false; by_weight.len()]);
    fixed.iter().for_each(|&(edge, is_required)| is_forbidden[edge as usize] |= !is_required);
    let mut joins = |&edge: &u32| {
        let ends = graph.edges[edge as usize];
        !is_forbidden[edge as usize] && groups.join(ends.from, ends.to)
    };
    let mut tree = fixed.iter().filter(|it| it.1).map(|it| it.0).unique().collect_vec();
    tree.iter().all(&mut joins).then_some(())?;
    tree.extend(by_weight.iter().copied().filter(joins));
    (tree.len() + 1 >= graph.vertices).then_some(tree)
}

/// Sends them in order of their weight times `sign`. By Lawler's method, the others differ from each tree
/// that is sent first in one of its edges, and each such class waits with the weight of its best.
pub fn lightest(
    graph: &Graph,
    fixed: &Fixed,
    sign: i128,
    control: &Control,
    each: &mut Each<'_>,
) -> Result<(), Limit> {
    let (mut memory, mut meter) = (control.reserve(working_bytes(graph))?, control.meter());
    let weight = |edge: &u32| sign * i128::from(graph.edges[*edge as usize].weight);
    let by_weight = &(0..graph.edges.len() as u32).sorted_by_key(weight).collect_vec();
    let mut classes = BinaryHeap::from([(Reverse(0), fixed.clone())]);
    while let Some((_, mut fixed)) = classes.pop() {
        let Some(tree) = first_tree(graph, by_weight, &fixed) else { continue };
        if each(tree.clone()).is_break() {
            break;
        }
        let required = fixed.iter().filter(|it| it.1).unique().count();
        for &edge in &tree[required..] {
            meter.tick(by_weight.len() as u64)?;
            let without = [&fixed[..], &[(edge, false)]].concat();
            if let Some(best) = first_tree(graph, by_weight, &without) {
                memory.grow((128 + size_of_val(&without[..])) as u64)?;
                classes.push((Reverse(best.iter().map(weight).sum::<i128>()), without));
            }
            fixed.push((edge, true));
        }
    }
    Ok(())
}

/// Sends exactly uniform picks, by Wilson's method: walk at random until the tree is met, and keep the last
/// way out of each vertex.
pub fn sample(
    graph: &Graph,
    random: &mut impl rand::Rng,
    control: &Control,
    each: &mut Each<'_>,
) -> Result<(), Limit> {
    let (_memory, mut meter) = (control.reserve(working_bytes(graph))?, control.meter());
    if first_tree(graph, &Vec::from_iter(0..graph.edges.len() as u32), &Vec::new()).is_none() {
        return Ok(());
    }
    let (links, mut ways) = (Links::both_ways(graph), vec![Link::default(); graph.vertices]);
    loop {
        let (mut is_in_tree, mut tree) =
            (Vec::from_iter((0..graph.vertices).map(|it| it == 0)), Vec::new());
        meter.tick(1)?;
        for start in 0..graph.vertices {
            let mut at = start;
            while !is_in_tree[at] {
                meter.tick(1)?;
                ways[at] = links.of(at as u32).choose(random).copied().unwrap_or_default();
                at = ways[at].to as usize;
            }
            at = start;
            while !std::mem::replace(&mut is_in_tree[at], true) {
                tree.push(ways[at].edge);
                at = ways[at].to as usize;
            }
        }
        if each(tree).is_break() {
            return Ok(());
        }
    }
}
