//! Paths as the letters of a Numberlink picture that is filled in.

use std::ops::ControlFlow;

use itertools::Itertools;
use unriddle_input::text::{counted, is_separator, quoted};
use unriddle_runtime::{Control, Limit, Stats};

use super::conditions::Conditions;
use crate::graph::sets::{RouteEnds, Rule, Shape};
use crate::paths::graph::{Edge, Graph};
use crate::paths::input::Network;
use crate::paths::question::{Ends, Route};
use crate::paths::sweep::walk;

/// What may stand for a hole, or for a cell that no path uses.
const BLANKS: &str = ".-_0#xX";

pub struct Lettering<'a> {
    network: &'a Network,
    cols: usize,
    /// Of each vertex.
    cells: &'a [u32],
    /// Of each cell, in the puzzle.
    signs: Vec<char>,
    /// Of each pair.
    letters: Vec<char>,
}

fn signs(picture: &str) -> Vec<char> {
    picture.chars().filter(|&it| it != '/' && !is_separator(it)).collect()
}

impl<'a> Lettering<'a> {
    /// `None` unless the network's own picture has a letter at both ends of each pair.
    pub fn of(network: &'a Network, pairs: &[[u32; 2]]) -> Option<Self> {
        let (size, cells) = network.names.grid().filter(|_| network.text.contains('/'))?;
        let signs = signs(&network.text);
        let letter = |pair: &[u32; 2]| {
            let [first, last] = pair.map(|it| signs.get(cells[it as usize] as usize).copied());
            first.filter(|it| first == last && it.is_alphanumeric())
        };
        let letters = pairs.iter().map(letter).collect::<Option<Vec<_>>>()?;
        let cols = size.cols as usize;
        (!letters.is_empty()).then_some(Self { network, cols, cells, signs, letters })
    }

    /// There is a route for each pair.
    pub fn filled(&self, routes: &[Route]) -> String {
        let mut signs = self.signs.clone();
        for (route, &letter) in routes.iter().zip(&self.letters) {
            route.vertices.iter().for_each(|&it| signs[self.cells[it as usize] as usize] = letter);
        }
        signs.chunks(self.cols).map(String::from_iter).join("\n")
    }

    /// For each pair, whether each vertex has its letter in a picture; or the picture's first fault.
    pub fn regions(&self, picture: &str) -> Result<Vec<Vec<bool>>, String> {
        let given = signs(picture);
        if given.len() != self.signs.len() {
            let cells = counted(given.len(), "cell");
            return Err(format!("it has {cells}, and the puzzle has {}", self.signs.len()));
        }
        for (cell, (&sign, &own)) in given.iter().zip(&self.signs).enumerate() {
            let is_letter = self.letters.contains(&sign);
            let fault = match own {
                '#' if is_letter => "is a hole".into(),
                _ if own != sign && self.letters.contains(&own) => format!("is an end of {own}"),
                _ if !is_letter && !BLANKS.contains(sign) => "the puzzle has no such letter".into(),
                _ => continue,
            };
            let (row, col) = (cell / self.cols + 1, cell % self.cols + 1);
            return Err(format!("{row},{col} has {}, but {fault}", quoted(&sign.to_string())));
        }
        let region = |letter| self.cells.iter().map(|&it| given[it as usize] == letter).collect();
        Ok(self.letters.iter().copied().map(region).collect())
    }

    /// A path through all of each region, or the first that has none. Letters do not say how a path runs
    /// where it touches itself, so that takes a search.
    pub fn trace(
        &self,
        regions: Vec<Vec<bool>>,
        conditions: &Conditions,
        control: &Control,
    ) -> Result<Result<Vec<Route>, String>, Limit> {
        let (whole, mut routes) = (&self.network.graph, Vec::new());
        for ((visits, &pair), letter) in
            regions.into_iter().zip(&conditions.pairs).zip(&self.letters)
        {
            let is_inner = |edge: &Edge| visits[edge.from as usize] && visits[edge.to as usize];
            // As loops, the other edges keep their numbers, and lie on no path.
            let edges = whole
                .edges
                .iter()
                .map(|it| if is_inner(it) { *it } else { Edge { to: it.from, ..*it } });
            let graph = &Graph { edges: edges.collect(), ..*whole };
            let fixed = conditions.fixed.iter().filter(|it| is_inner(&whole.edges[it.0 as usize]));
            let fixed = fixed.copied().collect();
            let shape = Shape::Routes { ends: RouteEnds::Pairs(vec![pair]), visits };
            let sets =
                Rule { fixed, ..Rule::of(shape) }.sets(graph, control, &mut Stats::default())?;
            if sets.diagram.is_empty() {
                return Ok(Err(format!(
                    "no path joins the ends of {letter} through all of its cells"
                )));
            }
            sets.diagram.list(control, &mut |levels| {
                let edges =
                    sets.edges_of(levels).into_iter().map(|it| (it, whole.edges[it as usize]));
                routes.push(walk(
                    &edges.collect_vec(),
                    Ends::Between(pair[0], pair[1]),
                    whole.directed,
                ));
                ControlFlow::Break(())
            })?;
        }
        Ok(Ok(routes))
    }
}
