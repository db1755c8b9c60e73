//! Side conditions on paths, as a rule for the sweep of edge sets.

use itertools::Itertools;
use unriddle_input::Fault;
use unriddle_input::text::{counted, quoted};

use super::settings::Settings;
use crate::graph::sets::{MOST_PAIRS, RouteEnds, Rule, Shape};
use crate::graph::{check, edge_words};
use crate::paths::input::Network;
use crate::paths::question::{Ends, Question, Route};

#[derive(Clone, Debug)]
pub struct Conditions {
    through: Vec<u32>,
    avoid: Vec<u32>,
    pub fixed: Vec<(u32, bool)>,
    min_length: u64,
    pub pairs: Vec<[u32; 2]>,
    hamiltonian: bool,
}

impl Conditions {
    /// `None` if there are none.
    pub fn new(network: &Network, settings: &Settings) -> Result<Option<Self>, Fault> {
        settings.has_conditions().then(|| Self::of(network, settings)).transpose()
    }

    pub fn of(network: &Network, settings: &Settings) -> Result<Self, Fault> {
        let vertices = |option, names: &[String]| {
            let found = names.iter().map(|name| {
                network.names.find(name).map_err(|it| Fault::malformed(it).in_option(option))
            });
            found.process_results(|all| all.sorted().dedup().collect_vec())
        };
        let refusal = |cause: String| Fault::malformed(cause).in_option("pair");
        let pairs: Vec<_> = settings
            .pairs
            .iter()
            .map(|it| edge_words::pair(&network.names, it).map_err(refusal))
            .try_collect()?;
        if let Some(&shared) = pairs.iter().flat_map(|pair| pair.iter().dedup()).duplicates().next()
        {
            return Err(refusal(format!(
                "{} is in two pairs",
                quoted(&network.names.name(shared))
            )));
        } else if pairs.len() > MOST_PAIRS {
            return Err(Fault::too_large(format!("there may be {MOST_PAIRS} pairs at most"))
                .in_option("pair"));
        }
        Ok(Self {
            through: vertices("through", &settings.through)?,
            avoid: vertices("avoid", &settings.avoid)?,
            fixed: edge_words::fixed(network, &settings.through_edges, &settings.avoid_edges)?,
            min_length: settings.min_length,
            pairs,
            hamiltonian: settings.hamiltonian,
        })
    }

    /// Words that follow the noun.
    pub fn qualifiers(&self, network: &Network) -> String {
        let vertices =
            [("through", &self.through), ("avoiding", &self.avoid)].map(|(word, all)| {
                match all.is_empty() {
                    true => String::new(),
                    false => format!(
                        ", {word} {}",
                        all.iter().map(|&it| network.names.name(it)).join(" and ")
                    ),
                }
            });
        let least = (self.min_length > 0)
            .then(|| format!(", of at least {}", counted(self.min_length, "edge")));
        vertices.concat()
            + &edge_words::qualifiers(network, &self.fixed)
            + &least.unwrap_or_default()
    }

    /// A Hamiltonian route visits all but the avoided vertices.
    fn visits(&self, vertices: usize) -> Vec<bool> {
        let mut visits = vec![self.hamiltonian; vertices];
        self.avoid.iter().for_each(|&vertex| visits[vertex as usize] = false);
        self.through.iter().for_each(|&vertex| visits[vertex as usize] = true);
        visits
    }

    /// The question is about the network's graph, with so many edges added to the end of each path.
    pub fn rule(
        &self,
        graph: &crate::paths::graph::Graph,
        question: &Question,
        added_edges: usize,
    ) -> Rule {
        let ends = match question.ends {
            _ if !self.pairs.is_empty() => RouteEnds::Pairs(self.pairs.clone()),
            Ends::Between(from, to) => RouteEnds::Pairs(vec![[from, to]]),
            Ends::AllPairs => RouteEnds::Any,
            Ends::Cycles => RouteEnds::Cycle,
        };
        let is_avoided = |vertex: &u32| self.avoid.binary_search(vertex).is_ok();
        let barred = graph.edges.iter().positions(|it| is_avoided(&it.from) || is_avoided(&it.to));
        let fixed =
            self.fixed.iter().copied().chain(barred.map(|edge| (edge as u32, false))).collect();
        // A path of no edges would not notice that its vertex is avoided.
        let is_barred =
            matches!(&ends, RouteEnds::Pairs(pairs) if pairs.as_flattened().iter().any(is_avoided));
        let min_size = if is_barred {
            u64::MAX
        } else if self.min_length > 0 {
            self.min_length.saturating_add(added_edges as u64)
        } else {
            0
        };
        let shape = Shape::Routes { ends, visits: self.visits(graph.vertices) };
        Rule { shape, fixed, min_size, max_size: question.max_length }
    }

    /// The first condition that routes of the network break. It shares no code with the sweep.
    pub fn check(
        &self,
        network: &Network,
        routes: &[Route],
        max_size: Option<u64>,
    ) -> Result<(), String> {
        let (mut visited, name) = (vec![false; network.graph.vertices], |vertex: usize| {
            quoted(&network.names.name(vertex as u32))
        });
        for route in routes {
            for &vertex in route.vertices.iter().unique() {
                if std::mem::replace(&mut visited[vertex as usize], true) {
                    return Err(format!("two paths share {}", name(vertex as usize)));
                }
            }
        }
        if let Some(&vertex) = self.avoid.iter().find(|&&it| visited[it as usize]) {
            return Err(format!("it visits {}", name(vertex as usize)));
        }
        if let Some(vertex) =
            self.visits(visited.len()).iter().zip(&visited).position(|(&must, &has)| must && !has)
        {
            return Err(format!("it never visits {}", name(vertex)));
        }
        let shape = Shape::Routes { ends: RouteEnds::Any, visits: Vec::new() };
        let rule = Rule { shape, fixed: self.fixed.clone(), min_size: self.min_length, max_size };
        check::conditions(
            network,
            &rule,
            &routes.iter().flat_map(|it| it.edges.clone()).collect_vec(),
        )
    }
}
