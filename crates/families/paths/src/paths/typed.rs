//! The calls that a library user makes.

use std::ops::ControlFlow;
use std::str::FromStr;

use num_bigint::BigUint;
use unriddle_runtime::{Control, Error, Fault, Halt, Intake, Stats, Tally, Verdict, verdict};

use super::input::{self, Input, Reading};
use super::methods::{self, PATIENCE};
use super::requests::counting::Counting;
use super::requests::linkage;
use super::requests::query::Query;
use super::requests::settings::Settings;

/// A graph with named vertices. It parses from all that the command line reads, but for a range.
#[derive(Clone, Debug)]
pub struct Graph(pub(crate) Input);

impl Graph {
    /// The graph of these edges, each a pair of names. Repeated edges are distinct.
    pub fn from_edges<Name: ToString>(
        edges: impl IntoIterator<Item = (Name, Name)>,
        directed: bool,
    ) -> Result<Self, Error> {
        let edges = edges.into_iter().map(|(from, to)| (from.to_string(), to.to_string()));
        let network = Intake::by_default(|intake| input::from_names(edges, directed, intake))?;
        Ok(Self(Input::Network(network)))
    }

    /// Reads a graph within the control's limits, and as `reading` says where the text leaves a
    /// doubt.
    pub fn read(text: &str, reading: &Reading, control: &Control) -> Result<Verdict<Self>, Error> {
        verdict(Self::take_in(text, reading, &mut Intake::new(&control.started())))
    }

    fn take_in(text: &str, reading: &Reading, intake: &mut Intake) -> Result<Self, Halt> {
        match input::read(text, reading, intake)? {
            Input::Sizes(input::Sizes::Range { .. }) => {
                Err(Fault::malformed("a range of sizes is not one graph").into())
            }
            input => Ok(Self(input)),
        }
    }
}

impl FromStr for Graph {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Intake::by_default(|intake| Self::take_in(text, &Reading::default(), intake))
    }
}

/// One path or cycle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// The names of its vertices, in order. A cycle repeats the first at the end.
    pub vertices: Vec<String>,
    /// The place of each of its edges in the graph's list, from 0.
    pub edges: Vec<usize>,
}

/// Counts the paths or cycles exactly, by whichever method suits. A count of 0 is `Solved`.
pub fn count(
    graph: &Graph,
    settings: &Settings,
    control: &Control,
) -> Result<Verdict<BigUint>, Error> {
    settings.check()?;
    let counting = Counting { settings: settings.clone(), ..Counting::default() };
    let outcome = counting.run(&graph.0, &control.started());
    Tally::verdict(outcome.and_then(|outcome| Ok(outcome.tally?)))
}

/// Sends each path or cycle to `each` as it is found, until `each` breaks, and gives how many
/// were sent. It is `Impossible` if there is none.
pub fn list(
    graph: &Graph,
    settings: &Settings,
    control: &Control,
    mut each: impl FnMut(Route) -> ControlFlow<()>,
) -> Result<Verdict<u64>, Error> {
    settings.check()?;
    let control = &control.started();
    let intake = &mut Intake::new(control);
    let listed = graph.0.network(intake).and_then(|network| {
        let query = Query::new(&network, settings, intake)?;
        let Query { graph, question, .. } = &query;
        let send = &mut |route: super::question::Route| {
            each(Route {
                vertices: route.vertices.iter().map(|&vertex| network.names.name(vertex)).collect(),
                edges: route.edges.iter().map(|&edge| edge as usize).collect(),
            })
        };
        let Some(conditions) = &query.conditions else {
            return query
                .send(|each| methods::list(graph, question, PATIENCE, control, each), send);
        };
        if conditions.pairs.len() > 1 {
            return Err(Fault::malformed("a route is the path of one pair")
                .in_option("pair")
                .into());
        }
        let rule = conditions.rule(graph, question, query.added_edges);
        let (sets, mut sent, mut sound) =
            (rule.sets(graph, control, &mut Stats::default())?, 0, Ok(()));
        sets.diagram.list(control, &mut |levels| {
            sent += 1;
            let flow = linkage::routes(&query, conditions, &sets.edges_of(levels))
                .map(|mut it| send(it.remove(0)));
            flow.map_err(|fault| sound = Err(Error::Failed(fault)))
                .unwrap_or(ControlFlow::Break(()))
        })?;
        Ok(sound.map(|()| query.verdict(sent))?)
    });
    listed.or_else(Halt::verdict)
}
