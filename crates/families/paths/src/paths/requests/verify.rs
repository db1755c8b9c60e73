//! Checking a claimed route, with none of the counters' code.

use foldhash::HashMap;
use itertools::Itertools;
use unriddle_runtime::Error;
use unriddle_runtime::text::{counted, quoted};

use crate::paths::graph::{Edge, Graph};
use crate::paths::input::Network;
use crate::paths::question::{Ends, Question, Route};

/// Starts the remark that may follow a printed route.
pub const NOTE: &str = "  (";

/// What [`check`] keeps of an edge, in a table that grows by doubling.
pub const BYTES_PER_EDGE: usize = 144;

/// The route, by the lightest of any parallel edges, or its first fault.
pub fn check(
    network: &Network,
    question: &Question,
    goals: &[u32],
    text: &str,
) -> Result<Route, String> {
    let Network { graph, names, .. } = network;
    let shown = |vertex| quoted(&names.name(vertex));
    let pair = |from, to| graph.pair(&Edge { from, to, weight: 0 });
    let mut unused: HashMap<[u32; 2], Vec<u32>> = HashMap::default();
    for (number, edge) in (0..).zip(&graph.edges) {
        unused.entry(pair(edge.from, edge.to)).or_default().push(number);
    }

    let (is_cycle, words) = (question.ends == Ends::Cycles, words(text, network));
    let mut route = Route { vertices: Vec::new(), edges: Vec::new() };
    let mut visited = vec![false; graph.vertices];
    for (step, word) in words.iter().enumerate() {
        let at = |cause: String| if step == 0 { cause } else { format!("step {step}: {cause}") };
        let vertex = names.find_word(word).map_err(at)?;
        if let Some(&previous) = route.vertices.last() {
            let (from, to) = (shown(previous), shown(vertex));
            let edges = unused.get_mut(&pair(previous, vertex));
            let edges = edges.ok_or_else(|| at(format!("no edge leads from {from} to {to}")))?;
            let closes = is_cycle && step + 1 == words.len() && vertex == route.vertices[0];
            if visited[vertex as usize] && !closes {
                return Err(at(format!("{to} is visited twice")));
            }
            let lightest =
                (0..edges.len()).min_by_key(|&it| graph.edges[edges[it] as usize].weight);
            let twice = || at(format!("the edge from {from} to {to} is used twice"));
            route.edges.push(edges.remove(lightest.ok_or_else(twice)?));
            if let Some(most) = question.max_length.filter(|&most| step as u64 > most) {
                return Err(at(format!("this passes the limit of {}", counted(most, "edge"))));
            }
        } else if let Ends::Between(from, _) = question.ends
            && vertex != from
        {
            return Err(format!("it starts at {}, not at {}", shown(vertex), shown(from)));
        }
        visited[vertex as usize] = true;
        route.vertices.push(vertex);
    }

    let (&first, &last) =
        route.vertices.first().zip(route.vertices.last()).ok_or("it has no vertices")?;
    let missed = visited.iter().position(|visited| !visited).filter(|_| question.hamiltonian);
    Err(match (question.ends, missed) {
        (Ends::Between(..), _) if !goals.contains(&last) => {
            let goals = goals.iter().map(|&goal| shown(goal)).join(" or ");
            format!("it ends at {}, not at {goals}", shown(last))
        }
        (Ends::AllPairs | Ends::Cycles, _) if route.edges.is_empty() => "it has no edges".into(),
        (Ends::Cycles, _) if last != first => {
            format!("it ends at {}, and does not return to {}", shown(last), shown(first))
        }
        (_, Some(missed)) => format!("it never visits {}", shown(missed as u32)),
        (_, None) => return Ok(route),
    })
}

/// Checks a route that a solver found, in time that depends on the route alone.
pub fn replay(graph: &Graph, question: &Question, route: &Route) -> Result<(), Error> {
    let Route { vertices, edges } = route;
    let joined = vertices.len() == edges.len() + 1
        && vertices.windows(2).zip(edges).all(|(step, &edge)| {
            let edge = graph.edges[edge as usize];
            step == [edge.from, edge.to] || !graph.directed && step == [edge.to, edge.from]
        });
    let (first, last) = (vertices.first(), vertices.last());
    let ends_well = match question.ends {
        Ends::Between(from, to) => (first, last) == (Some(&from), Some(&to)),
        Ends::AllPairs => !edges.is_empty(),
        // Only a cycle of two edges could repeat one without repeating a vertex.
        Ends::Cycles => first == last && edges.first() != edges.get(1),
    };
    let mut visited = vertices.clone();
    visited.truncate(edges.len() + usize::from(question.ends != Ends::Cycles));
    visited.sort_unstable();
    let simple = visited.is_sorted_by(|a, b| a < b);
    let fits = question.max_length.is_none_or(|most| edges.len() as u64 <= most)
        && (!question.hamiltonian || visited.len() == graph.vertices);
    (joined && ends_well && simple && fits)
        .then_some(())
        .ok_or_else(|| Error::Failed("a route failed its own check".into()))
}

pub fn without_note(text: &str) -> &str {
    let is_remark = |rest: &str| rest.starts_with("cost ") || rest.starts_with("edges ");
    text.split_once(NOTE).filter(|it| is_remark(it.1)).map_or(text, |it| it.0)
}

/// The vertices' words, without arrows between them or a remark after them.
fn words<'a>(text: &'a str, network: &Network) -> Vec<&'a str> {
    let route = without_note(text);
    let is_arrow = |word| ["->", "→", "-"].contains(&word) && !network.names.has_word(word);
    // Any more would repeat a vertex.
    let most = network.graph.vertices + 2;
    route.split_whitespace().filter(|&word| !is_arrow(word)).take(most).collect()
}
