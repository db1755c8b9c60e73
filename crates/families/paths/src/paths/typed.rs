//! The calls that a library user makes.

use std::ops::ControlFlow;
use std::str::FromStr;

use num_bigint::BigUint;
use unriddle_runtime::{Control, Error, Halt, Tally, Verdict};

use super::input::{self, Input, Reading};
use super::requests::counting::Counting;
use super::requests::settings::{Settings, Subject};

/// A graph with named vertices. It parses from all that the command line reads, but for a range.
#[derive(Clone, Debug)]
pub struct Graph(Input);

impl Graph {
    /// The graph of these edges, each a pair of names. Repeated edges are distinct.
    pub fn from_edges<Name: ToString>(
        edges: impl IntoIterator<Item = (Name, Name)>,
        directed: bool,
    ) -> Result<Self, Error> {
        let edges = edges.into_iter().map(|(from, to)| (from.to_string(), to.to_string()));
        input::from_names(edges, directed).map(|network| Self(Input::Network(network)))
    }

    /// Checks the settings, starts the clock, and passes on the reader's notices.
    fn start(&self, settings: &Settings, control: &Control) -> Result<Control, Error> {
        settings.check()?;
        if let Input::Network(network) = &self.0 {
            network.notices.iter().for_each(|notice| control.notice(notice));
        }
        Ok(control.started())
    }
}

impl FromStr for Graph {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match input::read(text, Reading::default())? {
            Input::Sizes(input::Sizes::Range { .. }) => {
                Err(Error::Invalid("a range of sizes is not one graph".into()))
            }
            input => Ok(Self(input)),
        }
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
    let control = graph.start(settings, control)?;
    Tally::verdict(Counting::default().run(&graph.0, settings, &control)?.tally.map_err(Halt::from))
}

/// Sends each path or cycle to `each` as it is found, until `each` breaks, and gives how many
/// were sent. It is `Impossible` if there is none.
pub fn list(
    graph: &Graph,
    settings: &Settings,
    control: &Control,
    mut each: impl FnMut(Route) -> ControlFlow<()>,
) -> Result<Verdict<u64>, Error> {
    let control = graph.start(settings, control)?;
    let network = &*graph.0.network()?;
    let (question, mut sent) = (settings.question(network)?, 0);
    let mut replayed = Ok(());
    let ended = super::count::list(&network.graph, &question, &control, &mut |route| {
        replayed = super::requests::verify::replay(&network.graph, &question, &route);
        if replayed.is_err() {
            return ControlFlow::Break(());
        }
        sent += 1;
        each(Route {
            vertices: route.vertices.iter().map(|&vertex| network.names.name(vertex)).collect(),
            edges: route.edges.iter().map(|&edge| edge as usize).collect(),
        })
    });
    replayed?;
    match ended {
        Ok(()) if sent > 0 => Ok(Verdict::Solved(sent)),
        Ok(()) => Ok(Verdict::Impossible { reason: Subject::of(&question, network).absence() }),
        Err(halt) => halt.verdict(),
    }
}
