//! Which paths the user means, and the question that this puts to a graph.

use unriddle_input::Fault;
use unriddle_runtime::text::counted;

use super::conditions::Conditions;
use crate::paths::input::{Network, Size, parse_cell};
use crate::paths::question::{Ends, Question};

const MOST_NAMED_GOALS: usize = 3;

/// Which paths are meant. By default, those between the ends that the graph names (a grid's are
/// opposite corners), or else between all pairs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The name of the first vertex. A grid's are `ROW,COL`, from 1.
    pub from: Option<String>,
    /// The name of the last vertex.
    pub to: Option<String>,
    /// More vertices at which a path may end. It may pass one to end at another.
    pub also_to: Vec<String>,
    /// Paths between any two vertices.
    pub all_pairs: bool,
    /// Cycles in place of paths.
    pub cycles: bool,
    /// Only those that visit every vertex.
    pub hamiltonian: bool,
    /// Only those of this many edges at most.
    pub max_length: Option<u64>,
    /// Only those of this many edges at least.
    pub min_length: u64,
    /// Vertices that must be visited.
    pub through: Vec<String>,
    /// Vertices that must not be. A Hamiltonian route visits all the others.
    pub avoid: Vec<String>,
    /// Edges that must be used, each as `A:B`.
    pub through_edges: Vec<String>,
    /// Edges that must not be.
    pub avoid_edges: Vec<String>,
    /// In place of one path: a path for each `A:B`, with no vertex in common. Only `count` takes several.
    pub pairs: Vec<String>,
}

impl Settings {
    pub(crate) fn check(&self) -> Result<(), Fault> {
        let kinds = [
            ("cycles", self.cycles),
            ("all_pairs", self.all_pairs),
            ("pair", !self.pairs.is_empty()),
        ];
        let ends = [("from", self.from.is_some()), ("to", self.goals().next().is_some())];
        let mut given = kinds.into_iter().chain(ends).filter(|it| it.1).map(|it| it.0);
        match (given.next(), given.next()) {
            (Some(kind), Some(other)) if kind != "from" => Err(Fault::conflict(kind, other)),
            _ => Ok(()),
        }
    }

    pub(crate) fn has_conditions(&self) -> bool {
        let lists =
            [&self.through, &self.avoid, &self.through_edges, &self.avoid_edges, &self.pairs];
        self.min_length > 0 || lists.iter().any(|list| !list.is_empty())
    }

    fn goals(&self) -> impl Iterator<Item = &String> {
        self.to.iter().chain(&self.also_to)
    }

    /// With the distinct goals in rising order, of which the question names the first.
    pub(crate) fn question(&self, network: &Network) -> Result<(Question, Vec<u32>), Fault> {
        let find = |option, name: &String| {
            network.names.find(name).map_err(|cause| Fault::malformed(cause).in_option(option))
        };
        let from = self.from.as_ref().map(|name| find("from", name)).transpose()?;
        let (from, on_grid) = (from.or(network.from), network.names.grid().is_some());
        let is_any = |name: &&String| name.eq_ignore_ascii_case("any") && find("to", name).is_err();
        let named = self.goals().filter(|name| !is_any(name)).map(|name| find("to", name));
        let mut goals = named.collect::<Result<Vec<_>, _>>()?;
        let is_open = self.goals().any(|name| is_any(&name));
        goals.extend(network.to.filter(|_| goals.is_empty() && !is_open));
        if from.is_some() && (is_open || goals.is_empty() && !on_grid) {
            goals.extend((0..network.graph.vertices as u32).filter(|&it| Some(it) != from));
        }
        goals.sort_unstable();
        goals.dedup();
        let ends = match (from, goals.first().copied()) {
            _ if self.cycles => Ends::Cycles,
            _ if self.all_pairs || !self.pairs.is_empty() => Ends::AllPairs,
            (Some(from), Some(to)) => Ends::Between(from, to),
            (None, None) if !on_grid && !is_open => Ends::AllPairs,
            (from, _) => {
                let (option, mark) = if from.is_none() { ("from", 'S') } else { ("to", 'T') };
                let (cause, advice) = match on_grid {
                    true => ("a corner is a hole", format!("mark a cell {mark}")),
                    false => ("one end is missing", "name neither for all pairs".into()),
                };
                return Err(Fault::malformed(cause).advising(advice).settled_by(option, &[]));
            }
        };
        let max_length = self.max_length.or(network.max_length);
        Ok((Question { ends, hamiltonian: self.hamiltonian, max_length }, goals))
    }

    /// The ends, from 0, if the question is just the paths between opposite corners.
    pub(crate) fn corners(&self, size: Size) -> Option<[(u64, u64); 2]> {
        let last = (size.rows - 1, size.cols - 1);
        let end = |name: &Option<String>, default| {
            name.as_ref().map_or(Some(default), |name| parse_cell(name, size).ok())
        };
        let (from, to) = (end(&self.from, (0, 0))?, end(&self.to, last)?);
        let opposite = (from.0.abs_diff(to.0), from.1.abs_diff(to.1)) == last;
        let longest = size.rows.saturating_mul(size.cols) - 1;
        let unbounded = self.max_length.is_none_or(|most| most >= longest);
        let is_plain =
            self.also_to.is_empty() && !(self.all_pairs || self.cycles || self.hamiltonian);
        (opposite && unbounded && is_plain && !self.has_conditions()).then_some([from, to])
    }
}

/// What is counted, in words: `Hamiltonian path`, and ` from a to b`.
#[derive(Clone, Debug)]
pub struct Subject {
    pub noun: &'static str,
    pub qualifiers: String,
}

impl Subject {
    pub fn of(question: &Question, goals: &[u32], network: &Network) -> Self {
        let noun = match (question.hamiltonian, question.ends == Ends::Cycles) {
            (false, false) => "path",
            (false, true) => "cycle",
            (true, false) => "Hamiltonian path",
            (true, true) => "Hamiltonian cycle",
        };
        let mut qualifiers = match question.ends {
            Ends::Between(from, _)
                if goals.len() > MOST_NAMED_GOALS
                    && goals.len() + 1 == network.graph.vertices
                    && !goals.contains(&from) =>
            {
                format!(" from {} to any other vertex", network.names.name(from))
            }
            Ends::Between(from, _) => {
                let goals = Vec::from_iter(goals.iter().map(|&goal| network.names.name(goal)));
                format!(" from {} to {}", network.names.name(from), goals.join(" or "))
            }
            Ends::AllPairs => " over all pairs of vertices".into(),
            Ends::Cycles => String::new(),
        };
        let bound = |most| format!(" with at most {}", counted(most, "edge"));
        qualifiers.extend(question.max_length.map(bound));
        Self { noun, qualifiers }
    }

    #[must_use]
    pub fn with(
        self,
        conditions: Option<&Conditions>,
        question: &Question,
        network: &Network,
    ) -> Self {
        let Some(conditions) = conditions else { return self };
        let Self { mut noun, mut qualifiers } = self;
        if !conditions.pairs.is_empty() {
            let pairs = conditions
                .pairs
                .iter()
                .map(|pair| pair.map(|it| network.names.name(it)).join(" to "));
            noun = if question.hamiltonian { "full linkage" } else { "linkage" };
            qualifiers = format!(" of {}", Vec::from_iter(pairs).join(" and "));
            qualifiers.extend(
                question.max_length.map(|most| format!(" with at most {}", counted(most, "edge"))),
            );
        }
        Self { noun, qualifiers: qualifiers + &conditions.qualifiers(network) }
    }

    pub fn between_corners(ends: [(u64, u64); 2]) -> Self {
        let [from, to] = ends.map(|(row, col)| format!("{},{}", row + 1, col + 1));
        Self { noun: "path", qualifiers: format!(" from {from} to {to}") }
    }
}
