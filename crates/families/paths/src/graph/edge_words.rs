//! Pairs of vertices and edges, as users write them.

use itertools::Itertools;
use unriddle_graphs::graph::Edge;
use unriddle_graphs::input::{Names, Network};
use unriddle_input::Fault;
use unriddle_input::text::quoted;

const JOINERS: [&str; 6] = [":", "->", "--", "-", " ", ","];

/// Such as `a:b` or `a-b`. A name may hold the same signs, so every place is tried.
pub fn pair(names: &Names, text: &str) -> Result<[u32; 2], String> {
    let (text, mut unknown) = (text.trim(), None);
    for joiner in JOINERS {
        let halves =
            text.match_indices(joiner).map(|(at, _)| [&text[..at], &text[at + joiner.len()..]]);
        let found = halves.map(|[first, second]| {
            Ok([names.find_word(first.trim())?, names.find_word(second.trim())?])
        });
        let (pairs, faults): (Vec<_>, Vec<String>) = found.partition_result();
        match pairs[..] {
            [] => unknown = unknown.or(faults.into_iter().next()),
            [pair] => return Ok(pair),
            _ => {
                return Err(format!(
                    "{} can be parted into two vertices in several ways",
                    quoted(text)
                ));
            }
        }
    }
    Err(unknown.unwrap_or_else(|| format!("{} is not two vertices, such as a:b", quoted(text))))
}

/// The edges between two vertices, by their numbers.
pub fn between(network: &Network, [from, to]: [u32; 2]) -> Result<Vec<u32>, String> {
    let (graph, name) = (&network.graph, |vertex| quoted(&network.names.name(vertex)));
    let wanted = graph.pair(&Edge { from, to, weight: 0 });
    let edges = graph
        .edges
        .iter()
        .positions(|edge| graph.pair(edge) == wanted)
        .map(|it| it as u32)
        .collect_vec();
    if edges.is_empty() {
        Err(format!("no edge leads from {} to {}", name(from), name(to)))
    } else {
        Ok(edges)
    }
}

/// The edges that two options require and forbid.
pub fn fixed(
    network: &Network,
    required: &[String],
    forbidden: &[String],
) -> Result<Vec<(u32, bool)>, Fault> {
    let mut fixed = Vec::new();
    for (option, texts, is_required) in
        [("through_edge", required, true), ("avoid_edge", forbidden, false)]
    {
        for text in texts {
            let refusal = |cause: String| Fault::malformed(cause).in_option(option);
            let edges = pair(&network.names, text)
                .and_then(|ends| between(network, ends))
                .map_err(refusal)?;
            if is_required && edges.len() > 1 {
                return Err(refusal(format!(
                    "{} is one of {} parallel edges",
                    quoted(text),
                    edges.len()
                )));
            }
            fixed.extend(edges.into_iter().map(|edge| (edge, is_required)));
        }
    }
    Ok(fixed.into_iter().sorted().dedup().collect())
}

pub fn word(network: &Network, edge: u32) -> String {
    let Edge { from, to, .. } = network.graph.edges[edge as usize];
    format!("{}-{}", network.names.word(from), network.names.word(to))
}

/// The fixed edges of a rule, as words that follow a noun.
pub fn qualifiers(network: &Network, fixed: &[(u32, bool)]) -> String {
    let words = [(true, "using"), (false, "not using")].map(|(wanted, verb)| {
        let mut edges = fixed
            .iter()
            .filter(|it| it.1 == wanted)
            .map(|it| word(network, it.0))
            .dedup()
            .peekable();
        if edges.peek().is_some() {
            format!(", {verb} {}", edges.join(" and "))
        } else {
            String::new()
        }
    });
    words.concat()
}
