//! Edges that are written twice.

use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;
use unriddle_input::Fault;
use unriddle_input::text::quoted;
use unriddle_runtime::{Halt, Intake};

use super::{Names, Reading, Repeats};
use crate::graph::{Edge, Graph};

/// What the form of the text says about repeated edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// Nothing.
    Edges,
    /// It declares a multigraph, or a simple graph.
    Declared(Repeats),
    /// Each vertex lists its neighbours, so an edge with no way back may be an arc.
    Neighbours,
    /// It is undirected if it is symmetric.
    Matrix,
}

/// An edge's ends, and its place in the list.
type Mention = ([u32; 2], u32);

const DROPPED: u32 = u32::MAX;

/// Merges or keeps them, and returns the places of those kept that run against their first mention.
pub fn settle(
    graph: &mut Graph,
    lines: &[u32],
    names: &Names,
    listing: Listing,
    reading: &Reading,
    intake: &mut Intake,
) -> Result<Vec<u32>, Halt> {
    let declared = if let Listing::Declared(rule) = listing { Some(rule) } else { None };
    let rule = reading.repeats.or(declared);
    if graph.directed && rule != Some(Repeats::Merge) {
        return Ok(Vec::new());
    }
    let bytes = size_of::<Mention>() * graph.edges.len();
    intake.keep(bytes)?;
    let mut mentions: Vec<Mention> =
        graph.edges.iter().map(|edge| graph.pair(edge)).zip(0..).collect();
    mentions.sort_unstable();
    let survey = Survey { edges: &graph.edges, lines, names, mentions: &mentions };
    let rule = match (listing, rule) {
        (Listing::Matrix, _) if !graph.directed => survey.matrix_rule(rule)?,
        (Listing::Edges, None) if reading.hides_parallels => Some(Repeats::Keep),
        (_, None) => Some(survey.list_rule(listing)?),
        _ => rule,
    };
    if rule == Some(Repeats::Merge) {
        survey.check_weights()?;
    }
    graph.directed |= rule.is_none();
    let mut turned = Vec::new();
    for group in groups(&mentions).filter(|_| rule.is_some()) {
        let first = graph.edges[group[0].1 as usize];
        for &(_, place) in &group[1..] {
            let edge = &mut graph.edges[place as usize];
            if rule == Some(Repeats::Merge) {
                edge.from = DROPPED;
            } else if edge.from != first.from {
                intake.push(&mut turned, place)?;
            }
        }
    }
    graph.edges.retain(|edge| edge.from != DROPPED);
    intake.release(bytes);
    turned.sort_unstable();
    Ok(turned)
}

/// These sum to 0 over edges of which each is written in both directions.
pub fn imbalance<T: Hash + Copy>(from: T, to: T) -> u64 {
    let hash = |pair| FixedState::default().hash_one(pair);
    hash((from, to)).wrapping_sub(hash((to, from)))
}

fn groups(mentions: &[Mention]) -> impl Iterator<Item = &[Mention]> + Clone {
    mentions.chunk_by(|a, b| a.0 == b.0)
}

struct Survey<'a> {
    edges: &'a [Edge],
    lines: &'a [u32],
    names: &'a Names,
    mentions: &'a [Mention],
}

impl Survey<'_> {
    fn edge(&self, mention: &Mention) -> Edge {
        self.edges[mention.1 as usize]
    }

    /// The mentions of each edge that is no loop.
    fn links(&self) -> impl Iterator<Item = &[Mention]> + Clone {
        groups(self.mentions).filter(|group| group[0].0[0] != group[0].0[1])
    }

    fn reversed<'g>(&self, group: &'g [Mention]) -> Option<&'g Mention> {
        group.iter().find(|mention| self.edge(mention).from != self.edge(&group[0]).from)
    }

    fn is_mirrored(&self, group: &[Mention]) -> bool {
        group.len() == 2 && self.reversed(group).is_some()
    }

    fn other_weight(&self) -> Option<(&Mention, &Mention)> {
        groups(self.mentions).find_map(|group| {
            let weight = self.edge(&group[0]).weight;
            Some((&group[0], group.iter().find(|mention| self.edge(mention).weight != weight)?))
        })
    }

    fn doubt(&self, mention: &Mention, remark: &str, first: &str, second: &str) -> Fault {
        let Edge { from, to, .. } = self.edge(mention);
        let [from, to] = [from, to].map(|vertex| quoted(&self.names.name(vertex)));
        Fault::ambiguous(format!("{from} to {to}, {remark},"), first, second)
            .at_line(self.lines[mention.1 as usize] as usize)
    }

    fn no_way_back(&self, mention: &Mention) -> Fault {
        let once = "an undirected edge that is written once";
        let doubt = self.doubt(mention, "with no way back", "directed", once);
        doubt.settled_by("repeats", &["merge"]).or_by("directed", &[])
    }

    /// `None` if the graph is directed. One triangle alone may stand for the whole.
    fn matrix_rule(&self, given: Option<Repeats>) -> Result<Option<Repeats>, Fault> {
        if self.links().all(|group| self.is_mirrored(group)) && self.other_weight().is_none() {
            return Ok(Some(Repeats::Merge));
        }
        let has = |side: fn(&Edge) -> bool| self.edges.iter().any(side);
        match (has(|edge| edge.from < edge.to) && has(|edge| edge.from > edge.to), given) {
            (true, _) => Ok(None),
            (false, None) if let Some(group) = self.links().next() => {
                Err(self.no_way_back(&group[0]))
            }
            (false, _) => Ok(Some(given.unwrap_or(Repeats::Keep))),
        }
    }

    fn list_rule(&self, listing: Listing) -> Result<Repeats, Fault> {
        let Some(back) = self.links().find_map(|group| self.reversed(group)) else {
            return match self.links().next().filter(|_| listing == Listing::Neighbours) {
                Some(group) => Err(self.no_way_back(&group[0])),
                None => Ok(Repeats::Keep),
            };
        };
        let odd = self.links().find(|group| !self.is_mirrored(group));
        let Some(odd) = odd.or(groups(self.mentions).find(|group| group.len() > 2)) else {
            return Ok(Repeats::Merge);
        };
        let line = self.lines[odd[0].1 as usize];
        let remark =
            format!("in a list where the edge on line {line} is not once in each direction");
        Err(self
            .doubt(back, &remark, "its reverse written again", "a second edge")
            .settled_by("repeats", &["merge", "keep"])
            .or_by("directed", &[]))
    }

    fn check_weights(&self) -> Result<(), Fault> {
        let Some((first, other)) = self.other_weight() else { return Ok(()) };
        let remark = format!("with another weight than on line {}", self.lines[first.1 as usize]);
        Err(self
            .doubt(other, &remark, "the same edge", "a second edge")
            .advising("make the weights equal")
            .settled_by("repeats", &["keep"])
            .or_by("directed", &[]))
    }
}
