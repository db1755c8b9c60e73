//! A question as the methods take it, which know of one goal only.

use std::borrow::Cow;
use std::ops::ControlFlow;

use unriddle_runtime::{Halt, Intake, Verdict};

use super::conditions::Conditions;
use super::settings::{Settings, Subject};
use super::verify;
use crate::paths::graph::{Edge, Graph};
use crate::paths::input::Network;
use crate::paths::question::{Each, Ends, Question};

/// Paths to any of several goals are the paths to a new vertex, which each goal joins by a new edge.
pub struct Query<'a> {
    pub network: &'a Network,
    pub graph: Cow<'a, Graph>,
    pub question: Question,
    pub subject: Subject,
    /// 1 if every route has such an edge at its end, and otherwise 0.
    pub added_edges: usize,
    pub conditions: Option<Conditions>,
}

impl<'a> Query<'a> {
    pub fn new(
        network: &'a Network,
        settings: &Settings,
        intake: &mut Intake,
    ) -> Result<Self, Halt> {
        let (mut question, goals) = settings.question(network)?;
        let conditions = Conditions::new(network, settings)?;
        let subject =
            Subject::of(&question, &goals, network).with(conditions.as_ref(), &question, network);
        let mut graph = Cow::Borrowed(&network.graph);
        if let (Ends::Between(from, _), 2..) = (question.ends, goals.len()) {
            intake.keep(size_of::<Edge>() * (graph.edges.len() + goals.len()))?;
            let to = graph.vertices as u32;
            let added = Vec::from_iter(goals.iter().map(|&from| Edge { from, to, weight: 0 }));
            let edges = [&graph.edges[..], &added].concat();
            graph = Cow::Owned(Graph { vertices: graph.vertices + 1, edges, ..network.graph });
            question.ends = Ends::Between(from, to);
            question.max_length = question.max_length.map(|most| most.saturating_add(1));
        }
        let added_edges = graph.vertices - network.graph.vertices;
        Ok(Self { network, graph, question, subject, added_edges, conditions })
    }

    /// Replays each route that `find` gives, and sends it as a route of the network.
    pub fn send(
        &self,
        find: impl FnOnce(&mut Each<'_>) -> Result<(), Halt>,
        each: &mut Each<'_>,
    ) -> Result<Verdict<u64>, Halt> {
        let (mut sent, mut replayed) = (0, Ok(()));
        let ended = find(&mut |mut route| {
            replayed = verify::replay(&self.graph, &self.question, &route);
            if replayed.is_err() {
                return ControlFlow::Break(());
            }
            route.vertices.truncate(route.vertices.len() - self.added_edges);
            route.edges.truncate(route.edges.len() - self.added_edges);
            sent += 1;
            each(route)
        });
        replayed?;
        ended.map(|()| self.verdict(sent))
    }

    pub fn verdict(&self, sent: u64) -> Verdict<u64> {
        let Subject { noun, qualifiers } = &self.subject;
        match sent {
            0 => Verdict::Impossible { reason: format!("there is no {noun}{qualifiers}") },
            _ => Verdict::Solved(sent),
        }
    }
}
