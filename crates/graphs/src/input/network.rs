//! What reading a graph gives, and the one line that spells it in answers, checkpoints and parts.

use std::fmt::{self, Write};

use unriddle_input::decimal::decimal_text;
use unriddle_runtime::{Halt, Intake, Limit};

use super::Names;
use super::file_name::may_be_path;
use super::look_alikes::{self, Spelling};
use crate::graph::{Edge, Graph};

/// The text itself, and its copies in a plan, an answer and the output.
pub const COPIES: usize = 4;

/// A graph, with all else that its text says.
#[derive(Clone, Debug)]
pub struct Network {
    pub graph: Graph,
    pub names: Names,
    /// One line that reads back as the same network, with no options.
    pub text: String,
    /// The [name](Self::name), if it is not the text.
    pub(super) name: Option<String>,
    /// The parallel edges that the text reverses, lest they read back as one. In rising order.
    pub(super) turned: Vec<u32>,
    pub from: Option<u32>,
    pub to: Option<u32>,
    pub max_length: Option<u64>,
}

impl Network {
    pub(super) fn new(graph: Graph, names: Names, text: String) -> Self {
        let (name, turned, from, to, max_length) = Default::default();
        Self { graph, names, text, name, turned, from, to, max_length }
    }

    /// The graph as it was written, without what only guides the reader. Checkpoints and parts hold
    /// it, so it never changes.
    pub fn name(&self) -> &str {
        self.name.as_ref().unwrap_or(&self.text)
    }

    /// With its text and its name.
    pub(super) fn spelled(self, intake: &mut Intake) -> Result<Self, Halt> {
        let name = self.spell(false, &[], intake)?;
        // Quotes around every name tell the reader that they are meant exactly.
        let quotes = match &self.names {
            Names::Listed(listed) => {
                may_be_path(&name)
                    || look_alikes::doubt(&listed.table, Spelling::Linked, intake)?.is_some()
            }
            _ => false,
        };
        if !quotes && self.turned.is_empty() {
            return Ok(Self { text: name, ..self });
        }
        Ok(Self { text: self.spell(quotes, &self.turned, intake)?, name: Some(name), ..self })
    }

    /// A list of edges if the vertices have names, and otherwise DIMACS.
    fn spell(&self, quotes: bool, turned: &[u32], intake: &mut Intake) -> Result<String, Limit> {
        let (graph, mut text) = (&self.graph, String::new());
        let mut write = |piece: fmt::Arguments<'_>| {
            let before = text.len();
            text.write_fmt(piece).map_err(|_| Limit::Memory)?;
            intake.keep(COPIES * (text.len() - before))
        };
        let names =
            if let Names::Listed(listed) = &self.names { Some(&listed.table) } else { None };
        let name = |vertex: u32, quotes: bool| {
            let is_plain =
                move |name: &str| !quotes && name.chars().all(|c| c.is_alphanumeric() || c == '_');
            fmt::from_fn(move |f| match names.map(|names| names.name(vertex)) {
                None => write!(f, "{}", vertex + 1),
                Some(name) if is_plain(name) => f.write_str(name),
                Some(name) => write!(f, "\"{}\"", name.replace('"', "\"\"")),
            })
        };
        let (gap, link) = match (names, graph.directed) {
            (None, directed) => (if directed { "/a " } else { "/e " }, " "),
            (Some(_), directed) => ("/", if directed { "->" } else { "-" }),
        };
        if names.is_none() {
            write(format_args!("p edge {} {}", graph.vertices, graph.edges.len()))?;
        }
        let (is_weighted, mut joined) = (graph.is_weighted(), 0);
        for (&Edge { from, to, weight }, place) in graph.edges.iter().zip(0..) {
            let ends = if turned.binary_search(&place).is_ok() { [to, from] } else { [from, to] };
            let gap = if place > 0 || names.is_none() { gap } else { "" };
            write(format_args!("{gap}{}{link}{}", name(ends[0], quotes), name(ends[1], quotes)))?;
            if is_weighted {
                write(format_args!(" {}", decimal_text(weight, graph.weight_decimals)))?;
            }
            joined = joined.max(from.max(to) + 1);
        }
        for lone in (joined..graph.vertices as u32).filter(|_| names.is_some()) {
            // With no edge at all, the text is an adjacency list.
            let (gap, end) = (if lone > 0 { gap } else { "" }, if joined == 0 { ":" } else { "" });
            write(format_args!("{gap}{}{end}", name(lone, true)))?;
        }
        if let Some(length) = self.max_length {
            write(format_args!("/l {length}"))?;
        }
        if let (Some(from), Some(to)) = (self.from, self.to) {
            write(format_args!("/t {} {}", from + 1, to + 1))?;
        }
        text.shrink_to_fit();
        Ok(text)
    }
}
