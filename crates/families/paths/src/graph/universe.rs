//! One graph with one order of its edges, and the families that it starts with.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;
use serde_json::{Map, Value};
use unriddle_engines::frontier::Zdd;
use unriddle_graphs::graph;
use unriddle_graphs::input::Network;
use unriddle_request::{Options, Stateless, find_named};
use unriddle_runtime::{Control, Error, Fault, Halt, Intake, Verdict, verdict};

use super::requests::question::Question;
use super::sets::Rule;
use super::{EdgeSets, GRAPH, Kind, Settings};
use crate::paths::requests::conditions::Conditions;
use crate::paths::requests::query::Query;
use crate::paths::requests::read_settings;
use crate::paths::sweep::{EVERY_EDGE, Mark, Swept};
use crate::paths::{self, Graph, PATHS};

/// A graph whose families of edge sets combine, since they share one order of the edges. An edge is
/// its place in the graph's list, from 0. A clone is the same universe, and a second `new` is not.
#[derive(Clone)]
pub struct Universe(pub(super) Arc<Ordered>);

pub(super) struct Ordered {
    pub network: Network,
    /// The edge of each level. Loops come first, as in every sweep.
    pub order: Vec<u32>,
    /// The level of each edge.
    pub levels: Vec<u32>,
}

impl Universe {
    /// Chooses an order of the edges that suits paths and cycles.
    pub fn new(graph: &Graph, control: &Control) -> Result<Verdict<Self>, Error> {
        Self::ordered(graph, Mark::Open, control)
    }

    /// Chooses the order that [`count`](super::count) has for one kind, whose families may then be
    /// several times smaller. Partitions are taken to have three parts or more.
    pub fn ordered_for(
        graph: &Graph,
        kind: Kind,
        control: &Control,
    ) -> Result<Verdict<Self>, Error> {
        Self::ordered(graph, kind.shape().map_or(Mark::SamePart(3), |it| it.mark()), control)
    }

    fn ordered(graph: &Graph, mark: Mark, control: &Control) -> Result<Verdict<Self>, Error> {
        let control = &control.started();
        verdict(graph.0.network(&mut Intake::new(control)).and_then(|network| {
            let mut order =
                Swept { graph: &network.graph, question: &EVERY_EDGE, mark }.order(control)?.edges;
            let network = network.into_owned();
            let edges = &network.graph.edges;
            order.sort_by_key(|&it| edges[it as usize].from != edges[it as usize].to);
            let levels = (0..order.len() as u32).sorted_by_key(|&it| order[it as usize]).collect();
            Ok(Self(Arc::new(Ordered { network, order, levels })))
        }))
    }

    /// The names of the two ends of each edge.
    pub fn edges(&self) -> Vec<[String; 2]> {
        let Network { graph, names, .. } = &self.0.network;
        graph.edges.iter().map(|edge| [edge.from, edge.to].map(|end| names.name(end))).collect()
    }

    /// The weight of each edge, in units of the last decimal place that any of them has.
    pub fn weights(&self) -> Vec<i64> {
        self.0.network.graph.edges.iter().map(|edge| edge.weight).collect()
    }

    /// The edges that touch the vertex of this name.
    pub fn edges_at(&self, name: &str) -> Result<Vec<usize>, Error> {
        let Network { graph, names, .. } = &self.0.network;
        let vertex = names.find(name).map_err(Error::Invalid)?;
        Ok(graph.edges.iter().positions(|it| it.from == vertex || it.to == vertex).collect())
    }

    /// The edges in the order in which they are decided.
    pub fn order(&self) -> Vec<usize> {
        self.0.order.iter().map(|&edge| edge as usize).collect()
    }

    /// The subgraphs that [`count`](super::count) counts.
    pub fn subgraphs(
        &self,
        settings: &Settings,
        control: &Control,
    ) -> Result<Verdict<EdgeSets>, Error> {
        verdict(self.listed_by("graph", &settings.options(), &control.started()))
    }

    /// The paths or cycles that [`paths::count`] counts.
    pub fn paths(
        &self,
        settings: &paths::Settings,
        control: &Control,
    ) -> Result<Verdict<EdgeSets>, Error> {
        verdict(self.routes(settings, &control.started()))
    }

    /// The family of just these sets.
    pub fn sets(
        &self,
        sets: impl IntoIterator<Item = impl AsRef<[usize]>>,
        control: &Control,
    ) -> Result<Verdict<EdgeSets>, Error> {
        let control = &control.started();
        let (mut intake, mut all) = (Intake::new(control), Vec::new());
        let read = sets.into_iter().try_for_each(|set| {
            let levels = self.levels_of(set.as_ref())?;
            intake.tick()?;
            intake.keep(2 * size_of_val(&levels[..]))?;
            Ok::<_, Halt>(intake.push(&mut all, levels)?)
        });
        verdict(read.and_then(|()| Ok(EdgeSets::new(self, Zdd::of_sets(all, control)?))))
    }

    /// What the verb `list` of `graph` or `paths` gives, with these options of a request.
    #[doc(hidden)]
    pub fn listed_by(
        &self,
        family: &str,
        options: &Map<String, Value>,
        control: &Control,
    ) -> Result<EdgeSets, Halt> {
        let Stateless { spec, .. } = if family == "paths" { PATHS } else { GRAPH };
        let verb = find_named("verb", "list", spec.verbs, |verb| verb.name())?;
        let (options, network) = (&Options::checked(options, verb, control)?, &self.0.network);
        if family == "paths" {
            return self.routes(&read_settings(options), control);
        } else if network.graph.directed {
            Err(Fault::malformed("this graph is directed, and only `paths` takes such a one"))?;
        }
        self.sweep(&network.graph, &Question::new(network, options)?.rule, control)
    }

    fn routes(&self, settings: &paths::Settings, control: &Control) -> Result<EdgeSets, Halt> {
        settings.check()?;
        let network = &self.0.network;
        let Query { graph, question, added_edges, .. } =
            &Query::new(network, settings, &mut Intake::new(control))?;
        let rule = Conditions::of(network, settings)?.rule(graph, question, *added_edges);
        self.sweep(graph, &rule, control)
    }

    /// `graph` may have more edges than the universe, from goals to one more vertex. Each follows the
    /// last edge of its goal, so that the goal stays on the frontier no longer than before.
    fn sweep(
        &self,
        graph: &graph::Graph,
        rule: &Rule,
        control: &Control,
    ) -> Result<EdgeSets, Halt> {
        let (Ordered { order, levels, .. }, mut last) = (&*self.0, vec![0; graph.vertices]);
        for (level, edge) in (0..).zip(order.iter().map(|&it| graph.edges[it as usize])) {
            (last[edge.from as usize], last[edge.to as usize]) = (level, level);
        }
        let level = |edge: u32| levels.get(edge as usize).copied();
        let place =
            |&edge: &u32| level(edge).unwrap_or(last[graph.edges[edge as usize].from as usize]);
        let order = (0..graph.edges.len() as u32).sorted_by_key(place).collect_vec();
        let (zdd, edges) = rule.zdd(graph, &order, control)?;
        let numbers = edges.into_iter().map(|edge| level(edge?)).collect_vec();
        Ok(EdgeSets::new(self, zdd.renumbered(&numbers, control)?))
    }

    /// In rising order, with no repeats.
    pub(super) fn levels_of(&self, edges: &[usize]) -> Result<Vec<u32>, Error> {
        let levels = &self.0.levels;
        let unknown = |edge| {
            Error::Invalid(format!(
                "there is no edge {edge} among {}, which count from 0",
                levels.len()
            ))
        };
        let found =
            edges.iter().map(|&edge| levels.get(edge).copied().ok_or_else(|| unknown(edge)));
        found.process_results(|all| all.sorted_unstable().dedup().collect())
    }

    pub(super) fn edges_of(&self, levels: &[u32]) -> Vec<usize> {
        levels
            .iter()
            .map(|&level| self.0.order[level as usize] as usize)
            .sorted_unstable()
            .collect()
    }
}

impl fmt::Debug for Universe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Universe").field(&self.0.network.text).finish()
    }
}
