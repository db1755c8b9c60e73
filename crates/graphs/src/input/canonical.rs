//! The one line that spells a graph in answers, and the one that names it in checkpoints and parts.

use std::fmt::{self, Write};

use unriddle_input::decimal::decimal_text;
use unriddle_runtime::{Halt, Intake, Limit};

use super::file_name::may_be_path;
use super::look_alikes::{self, Spelling};
use super::names::NameTable;
use super::{Names, Network};
use crate::graph::{Edge, Graph};

/// The text itself, and its copies in a plan, an answer and the output.
pub const COPIES: usize = 4;

/// Text that counts against the limits as it grows.
struct Counted<'a> {
    text: String,
    intake: &'a mut Intake,
    limit: Option<Limit>,
}

impl Write for Counted<'_> {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        self.limit = self.intake.keep(COPIES * piece.len()).err();
        self.limit.map_or(Ok(()), |_| Err(fmt::Error))?;
        self.text.write_str(piece)
    }
}

fn written(
    intake: &mut Intake,
    write: impl FnOnce(&mut Counted<'_>) -> fmt::Result,
) -> Result<String, Limit> {
    let mut out = Counted { text: String::new(), intake, limit: None };
    write(&mut out).map_err(|_| out.limit.unwrap_or(Limit::Memory))?;
    out.text.shrink_to_fit();
    Ok(out.text)
}

/// The network with its text and its name.
pub fn spelled(network: Network, intake: &mut Intake) -> Result<Network, Halt> {
    let spell = |quotes: bool, turned: &[u32], intake: &mut Intake| {
        let edges = network.graph.edges.iter().zip(0..).map(|(&edge, place)| {
            let is_turned = turned.binary_search(&place).is_ok();
            if is_turned { Edge { from: edge.to, to: edge.from, ..edge } } else { edge }
        });
        written(intake, |out| match &network.names {
            Names::Listed(listed) => edge_list(&network.graph, edges, &listed.table, quotes, out),
            _ => dimacs(&network, edges, out),
        })
    };
    let name = spell(false, &[], intake)?;
    // Quotes around every name tell the reader that they are meant exactly.
    let quotes = match &network.names {
        Names::Listed(listed) => {
            may_be_path(&name)
                || look_alikes::doubt(&listed.table, Spelling::Linked, intake)?.is_some()
        }
        _ => false,
    };
    Ok(match quotes || !network.turned.is_empty() {
        true => {
            Network { text: spell(quotes, &network.turned, intake)?, name: Some(name), ..network }
        }
        false => Network { text: name, ..network },
    })
}

/// Writes an edge's weight, unless all are 1.
fn weigher(graph: &Graph) -> impl Fn(&Edge, &mut Counted<'_>) -> fmt::Result {
    let is_weighted = graph.is_weighted();
    move |edge, out| match is_weighted {
        true => write!(out, " {}", decimal_text(edge.weight, graph.weight_decimals)),
        false => Ok(()),
    }
}

fn dimacs(
    network: &Network,
    edges: impl Iterator<Item = Edge>,
    out: &mut Counted<'_>,
) -> fmt::Result {
    let graph = &network.graph;
    let (kind, weigh) = (if graph.directed { 'a' } else { 'e' }, weigher(graph));
    write!(out, "p edge {} {}", graph.vertices, graph.edges.len())?;
    for edge in edges {
        write!(out, "/{kind} {} {}", edge.from + 1, edge.to + 1)?;
        weigh(&edge, out)?;
    }
    network.max_length.map_or(Ok(()), |length| write!(out, "/l {length}"))?;
    let ends = network.from.zip(network.to);
    ends.map_or(Ok(()), |(from, to)| write!(out, "/t {} {}", from + 1, to + 1))
}

fn edge_list(
    graph: &Graph,
    edges: impl Iterator<Item = Edge>,
    names: &NameTable,
    quotes: bool,
    out: &mut Counted<'_>,
) -> fmt::Result {
    let name = |before: &str, vertex: u32, quotes: bool, out: &mut Counted<'_>| {
        let name = names.name(vertex);
        match !quotes && name.chars().all(|c| c.is_alphanumeric() || c == '_') {
            true => write!(out, "{before}{name}"),
            false => write!(out, "{before}\"{}\"", name.replace('"', "\"\"")),
        }
    };
    let (link, weigh) = (if graph.directed { "->" } else { "-" }, weigher(graph));
    let (mut gap, mut joined) = ("", 0);
    for edge in edges {
        name(std::mem::replace(&mut gap, "/"), edge.from, quotes, out)?;
        name(link, edge.to, quotes, out)?;
        weigh(&edge, out)?;
        joined = joined.max(edge.from.max(edge.to) + 1);
    }
    for lone in joined..graph.vertices as u32 {
        name(std::mem::replace(&mut gap, "/"), lone, true, out)?;
        // With no edge at all, the text is an adjacency list.
        out.write_str(if joined == 0 { ":" } else { "" })?;
    }
    Ok(())
}
