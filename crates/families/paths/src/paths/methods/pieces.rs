//! Counting a graph piece by piece.

use hashbrown::HashMap;
use num_bigint::BigUint;
use unriddle_request::Named;
use unriddle_runtime::{Control, Halt, Stats};

use super::blocks::{blocks, chain, components};
use super::method::{self, Method};
use super::reduce::Piece;
use super::{auto, totals};
use crate::paths::links::Links;
use crate::paths::question::{Counts, Ends, Question};

pub struct Counter<'a> {
    pub method: Method,
    pub control: &'a Control,
    pub stats: &'a mut Stats,
    /// The most edges in a piece so far, and the method that counted it.
    pub largest: (usize, &'static str),
}

impl Counter<'_> {
    /// `whole` has been pruned.
    pub fn count(&mut self, whole: &Piece, by_length: bool) -> Result<Counts, Halt> {
        let Piece { graph, question, .. } = whole;
        if question.hamiltonian && by_length {
            let total = self.count(whole, false)?.total;
            return Ok(totals::of_length(total, question.longest(graph.vertices), true));
        }
        let parts = match question.ends {
            Ends::Between(..) => return self.along_chain(whole, by_length),
            Ends::AllPairs => components(graph),
            Ends::Cycles => blocks(graph),
        };
        let loops = graph.edges.iter().filter(|edge| edge.from == edge.to).count();
        let mut sum = totals::of_length(loops.into(), 1, by_length);
        for edges in parts.iter().filter(|edges| edges.len() > 1 || question.ends != Ends::Cycles) {
            let piece = Piece::part_of(graph, edges, *question);
            if !question.hamiltonian || piece.graph.vertices == graph.vertices {
                totals::add(&mut sum, &self.piece(piece, by_length)?);
            }
        }
        Ok(sum)
    }

    /// A path is one path through each block of the chain. Each block's counts are indexed by the
    /// edges beyond its shortest way, and those extra edges share what the bound leaves.
    fn along_chain(&mut self, whole: &Piece, by_length: bool) -> Result<Counts, Halt> {
        let (Piece { graph, question, .. }, none) = (whole, Ok(totals::zero(by_length)));
        let Ends::Between(from, to) = question.ends else { return none };
        let Some(chain) = chain(graph, from, to) else { return none };
        let shortest: usize = chain.iter().map(|block| block.shortest).sum();
        let Some(slack) = whole.bound().checked_sub(shortest) else { return none };
        let flexible = chain.iter().filter(|block| block.edges.len() > block.shortest).count();
        let convolve = by_length || (question.max_length.is_some() && flexible > 1);
        let (mut factors, mut covered) = (Vec::new(), 1);
        for block in chain {
            if block.edges.len() == 1 {
                covered += 1;
                continue;
            }
            let ends = Ends::Between(block.entry, block.exit);
            let max_length = Some((block.shortest + slack) as u64);
            let piece =
                Piece::part_of(graph, &block.edges, Question { ends, max_length, ..*question });
            covered += piece.graph.vertices - 1;
            if slack == 0 && self.method == Method::Auto && !question.hamiltonian {
                factors.push(vec![shortest_paths(&piece, self.control)?]);
                continue;
            }
            let counts = self.piece(piece, convolve)?;
            factors.push(match counts.by_length {
                Some(lengths) => lengths.into_iter().skip(block.shortest).collect(),
                None => vec![counts.total],
            });
        }
        if question.hamiltonian && covered < graph.vertices {
            return none;
        }
        let mut lengths = vec![BigUint::ZERO; if by_length { shortest } else { 0 }];
        lengths.extend(totals::product(factors, slack, self.control)?);
        Ok(totals::from_lengths(lengths, by_length))
    }

    fn piece(&mut self, piece: Piece, by_length: bool) -> Result<Counts, Halt> {
        self.control.check()?;
        let edges = piece.graph.edges.len();
        if piece.question.ends == Ends::Cycles && edges == piece.graph.vertices {
            return Ok(ring(&piece, by_length));
        }
        let piece = Piece { by_length, ..piece }.shortened();
        let (counts, method) = match self.method {
            Method::Auto => auto::count(&piece, self.control, self.stats)?,
            chosen => method::run(chosen, &piece, self.control, self.stats)?,
        };
        self.largest = self.largest.max((edges, method.name()));
        Ok(counts)
    }
}

/// Where the bound allows no detour, no walk can meet itself, so walks are counted layer by layer.
fn shortest_paths(piece: &Piece, control: &Control) -> Result<BigUint, Halt> {
    let Ends::Between(from, to) = piece.question.ends else { return Ok(BigUint::ZERO) };
    let (links, mut meter) = (Links::forward(&piece.graph), control.meter());
    let distances = links.distances(from, Some(to));
    let (mut layer, mut memory) =
        (HashMap::from([(from, BigUint::from(1u8))]), control.reserve(0)?);
    for distance in 1..=distances[to as usize].min(piece.graph.vertices as u32) {
        let mut next = HashMap::<u32, BigUint>::new();
        for (vertex, ways) in &layer {
            for link in links.of(*vertex).iter().filter(|l| distances[l.to as usize] == distance) {
                meter.tick(1)?;
                *next.entry(link.to).or_default() += ways;
            }
        }
        memory.resize(next.values().map(|ways| 128 + ways.bits() / 2).sum())?;
        layer = next;
    }
    Ok(layer.remove(&to).unwrap_or_default())
}

/// A block with as many edges as vertices is one cycle, if its directions agree.
fn ring(piece: &Piece, by_length: bool) -> Counts {
    let graph = &piece.graph;
    let mut left = vec![false; graph.vertices];
    graph.edges.iter().for_each(|edge| left[edge.from as usize] = true);
    let counts = piece.bound() == graph.vertices && !(graph.directed && left.contains(&false));
    totals::of_length(u8::from(counts).into(), graph.vertices, by_length)
}
