//! Which paths the user means, and the question that this puts to a graph.

use unriddle_input::Fault;
use unriddle_runtime::text::counted;

use crate::paths::input::{Network, Size, parse_cell};
use crate::paths::question::{Ends, Question};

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
}

impl Settings {
    pub(crate) fn check(&self) -> Result<(), Fault> {
        let kinds = [("cycles", self.cycles), ("all_pairs", self.all_pairs)];
        let ends = [("from", self.from.is_some()), ("to", self.goals().next().is_some())];
        let mut given = kinds.into_iter().chain(ends).filter(|it| it.1).map(|it| it.0);
        match (given.next(), given.next()) {
            (Some(kind), Some(other)) if kind != "from" => Err(Fault::conflict(kind, other)),
            _ => Ok(()),
        }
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
        let mut goals = self.goals().map(|name| find("to", name)).collect::<Result<Vec<_>, _>>()?;
        goals.extend(network.to.filter(|_| goals.is_empty()));
        goals.sort_unstable();
        goals.dedup();
        let on_grid = network.names.grid().is_some();
        let ends = match (from.or(network.from), goals.first().copied()) {
            _ if self.cycles => Ends::Cycles,
            _ if self.all_pairs => Ends::AllPairs,
            (Some(from), Some(to)) => Ends::Between(from, to),
            (None, None) if !on_grid => Ends::AllPairs,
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
        (opposite && unbounded && is_plain).then_some([from, to])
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

    pub fn between_corners(ends: [(u64, u64); 2]) -> Self {
        let [from, to] = ends.map(|(row, col)| format!("{},{}", row + 1, col + 1));
        Self { noun: "path", qualifiers: format!(" from {from} to {to}") }
    }
}
