//! DIMACS, with the `l` (length) and `t` (ends) lines of the graph counting contests.

use std::fmt::Write;

use unriddle_runtime::Error;
use unriddle_runtime::text::{counted, quoted};

use super::weight::{self, Decimal, decimal_text};
use super::{Names, Network, at_line, check_limits, invalid, is_digits, lines};
use crate::graph::Graph;

fn words(line: &str) -> Vec<&str> {
    let words = line.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
    words.filter(|word| !word.is_empty()).take(6).collect()
}

/// No edge has four cells like these.
fn is_problem(line: &str) -> bool {
    matches!(words(line)[..], ["p" | "P", kind, n, _] if !is_digits(kind) && is_digits(n))
}

pub fn resembles(text: &str) -> bool {
    lines(text).any(|(_, line)| line.trim_start().starts_with(['p', 'P']) && is_problem(line))
}

#[derive(Default)]
struct Reader {
    /// The vertices and edges that the `p` line announces.
    announced: Option<(u32, u64)>,
    edges: Vec<(u32, u32)>,
    weights: Vec<(usize, Decimal)>,
    /// Whether the edges are `a` lines.
    arcs: Option<bool>,
    ends: Option<(u32, u32)>,
    max_length: Option<u64>,
}

fn number(word: &str) -> Result<u64, String> {
    word.parse().map_err(|_| format!("{} is not a whole number", quoted(word)))
}

impl Reader {
    fn vertex(&self, word: &str) -> Result<u32, String> {
        let (vertices, _) = self.announced.ok_or("the line `p edge N M` must come first")?;
        Names::Numbers(vertices).find(word)
    }

    fn line(&mut self, line: usize, text: &str) -> Result<(), String> {
        let words = words(text);
        let Some((kind, rest)) = words.split_first() else { return Ok(()) };
        let once =
            |repeated| if repeated { Err(format!("a second `{kind}` line")) } else { Ok(()) };
        match (kind.to_ascii_lowercase().as_str(), rest) {
            ("c", _) => Ok(()),
            _ if kind.starts_with(['#', '%']) => Ok(()),
            ("p", [_, vertices, edges]) => {
                let (vertices, edges) = (number(vertices)?, number(edges)?);
                check_limits(vertices, edges).map_err(|error| error.to_string())?;
                once(self.announced.replace((vertices as u32, edges)).is_some())
            }
            (kind @ ("e" | "a"), [from, to, weight @ ..]) if weight.len() < 2 => {
                if *self.arcs.get_or_insert(kind == "a") != (kind == "a") {
                    return Err("edges (`e`) and arcs (`a`) cannot be mixed".into());
                }
                self.edges.push((self.vertex(from)?, self.vertex(to)?));
                let weight = weight.first().map_or(Ok(Decimal::ONE), |it| weight::parse(it))?;
                self.weights.push((line, weight));
                check_limits(0, self.edges.len() as u64).map_err(|error| error.to_string())
            }
            ("l", [length]) => once(self.max_length.replace(number(length)?).is_some()),
            ("t", [from, to]) => {
                let ends = (self.vertex(from)?, self.vertex(to)?);
                once(self.ends.replace(ends).is_some())
            }
            // A title.
            (kind, _) if self.announced.is_none() && kind.len() > 1 => Ok(()),
            _ => Err(format!(
                "{} is not `p edge N M`, `e U V`, `l LENGTH`, `t FROM TO` or a comment `c ...`",
                quoted(text.trim())
            )),
        }
    }
}

pub fn read(text: &str, directed: bool) -> Result<Network, Error> {
    let mut reader = Reader::default();
    for (line, text) in lines(text) {
        reader.line(line, text).map_err(|cause| at_line(line, cause))?;
    }
    let Reader { announced, edges, weights, arcs, ends, max_length } = reader;
    let (vertices, count) = announced.ok_or_else(|| invalid("the line `p edge N M` is missing"))?;
    if count != edges.len() as u64 {
        let (count, found) = (counted(count, "edge"), edges.len());
        return Err(invalid(format!("the `p` line announces {count}, but there are {found}")));
    }
    let mut graph = Graph::unweighted(vertices as usize, directed || arcs == Some(true), edges);
    let weighted = weight::assign(&mut graph, &weights)?;

    let mut text = format!("p edge {vertices} {count}");
    let kind = if graph.directed { 'a' } else { 'e' };
    for edge in &graph.edges {
        let _ = write!(text, "/{kind} {} {}", edge.from + 1, edge.to + 1);
        if weighted {
            let _ = write!(text, " {}", decimal_text(edge.weight.into(), graph.weight_decimals));
        }
    }
    text.extend(max_length.map(|length| format!("/l {length}")));
    text.extend(ends.map(|(from, to)| format!("/t {} {}", from + 1, to + 1)));
    let (from, to) = ends.unzip();
    Ok(Network { from, to, max_length, ..Network::new(graph, Names::Numbers(vertices), text) })
}
