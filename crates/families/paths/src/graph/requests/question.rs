//! From the options to a rule, and from a claimed subgraph to its edges.

use foldhash::HashMap;
use itertools::Itertools;
use unriddle_graphs::graph::Edge;
use unriddle_graphs::input::Network;
use unriddle_input::Fault;
use unriddle_input::text::{counted, quoted};
use unriddle_request::{Named, Options, find_named};

use super::answers::NO_EDGES;
use super::spec::{KIND, Kind, MAX_WEIGHT, MIN_WEIGHT, PARTS, VERTEX_WEIGHTS};
use crate::graph::check::components;
use crate::graph::sets::{Rule, Shape, Weights};
use crate::graph::{edge_words, vertex_weights};
use crate::paths::requests::spec::{AVOID_EDGE, MAX_LENGTH, MIN_LENGTH, THROUGH_EDGE};
use crate::paths::requests::verify::without_note;

pub struct Question {
    pub kind: Kind,
    pub rule: Rule,
    /// What follows the kind's noun. With the graph, it tells one count from another.
    pub qualifiers: String,
}

impl Kind {
    pub(crate) fn of(options: &Options) -> Result<Self, Fault> {
        let names = KIND.values.iter().map(|kind| kind.name()).collect_vec();
        options.choice(&KIND).ok_or_else(|| {
            Fault::malformed("the kind of subgraph is missing").settled_by(KIND.spec.name, &names)
        })
    }

    #[doc(hidden)]
    pub fn named(name: &str) -> Result<Self, Fault> {
        find_named("kind", name, KIND.values, |kind| kind.name()).copied()
    }

    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::SpanningTrees => "spanning tree",
            Self::Forests => "forest",
            Self::Matchings => "matching",
            Self::PerfectMatchings => "perfect matching",
            Self::Connected => "connected spanning subgraph",
            Self::Partitions => "partition",
        }
    }

    /// A partition takes more than its kind.
    pub(crate) fn shape(self) -> Option<Shape> {
        let subgraph =
            |is_connected, is_acyclic| Some(Shape::Subgraph { is_connected, is_acyclic });
        match self {
            Self::SpanningTrees => subgraph(true, true),
            Self::Forests => subgraph(false, true),
            Self::Connected => subgraph(true, false),
            Self::Matchings | Self::PerfectMatchings => {
                Some(Shape::Matching { is_perfect: self != Self::Matchings })
            }
            Self::Partitions => None,
        }
    }
}

fn partition(network: &Network, options: &Options) -> Result<(Shape, String), Fault> {
    let parts = options
        .number(&PARTS)
        .ok_or_else(|| Fault::needs(KIND.spec.set_to("partitions"), &PARTS))?;
    let (least, most, given) =
        (options.number(&MIN_WEIGHT), options.number(&MAX_WEIGHT), options.text(&VERTEX_WEIGHTS));
    if given.is_some() && least.or(most).is_none() {
        return Err(Fault::needs(&VERTEX_WEIGHTS, &MAX_WEIGHT).or_by(MIN_WEIGHT.name, &[]));
    }
    let of_vertex = given.map(|text| {
        vertex_weights::read(network, text).map_err(|it| it.in_option(VERTEX_WEIGHTS.name))
    });
    let of_vertex = of_vertex.transpose()?.unwrap_or_else(|| vec![1; network.graph.vertices]);
    let bounds = [("at least", least), ("at most", most)]
        .into_iter()
        .filter_map(|(words, bound)| Some(format!("{words} {}", bound?)))
        .join(" and ");
    let bounds = if bounds.is_empty() { bounds } else { format!(" that each weigh {bounds}") };
    let weights = least.or(most).map(|_| Weights {
        of_vertex,
        least: least.unwrap_or(0),
        most: most.unwrap_or(u64::MAX),
    });
    let shape = Shape::Partition { parts: parts.try_into().unwrap_or(u32::MAX), weights };
    Ok((shape, format!(" into {}{bounds}", counted(parts, "connected part"))))
}

impl Question {
    pub fn new(network: &Network, options: &Options) -> Result<Self, Fault> {
        let kind = Kind::of(options)?;
        let (shape, mut qualifiers) = match kind.shape() {
            None => partition(network, options)?,
            Some(shape) => {
                options.refuse(
                    &[PARTS, MIN_WEIGHT, MAX_WEIGHT, VERTEX_WEIGHTS],
                    "it applies only to partitions",
                )?;
                (shape, String::new())
            }
        };
        let [required, forbidden] = [THROUGH_EDGE, AVOID_EDGE]
            .map(|it| options.texts(&it).into_iter().map(String::from).collect_vec());
        let fixed = edge_words::fixed(network, &required, &forbidden)?;
        let (min_size, max_size) =
            (options.number(&MIN_LENGTH).unwrap_or(0), options.number(&MAX_LENGTH));
        qualifiers
            .extend((min_size > 0).then(|| format!(", of at least {}", counted(min_size, "edge"))));
        qualifiers.extend(max_size.map(|most| format!(", of at most {}", counted(most, "edge"))));
        qualifiers += &edge_words::qualifiers(network, &fixed);
        Ok(Self { kind, rule: Rule { shape, fixed, min_size, max_size }, qualifiers })
    }

    /// The edges that a text claims, by the lightest of any parallel ones.
    pub fn claimed(&self, network: &Network, text: &str) -> Result<Vec<u32>, String> {
        let (Network { graph, names, .. }, text) = (network, without_note(text).trim());
        if self.kind == Kind::Partitions {
            return claimed_parts(network, text);
        }
        let mut unused: HashMap<[u32; 2], Vec<u32>> = HashMap::default();
        for (number, edge) in
            (0..).zip(&graph.edges).sorted_by_key(|it| std::cmp::Reverse(it.1.weight))
        {
            unused.entry(graph.pair(edge)).or_default().push(number);
        }
        let words = text
            .split(|it: char| it.is_whitespace() || ";/".contains(it))
            .map(|it| it.trim_end_matches(','));
        let edge = |word: &str| {
            let [from, to] = edge_words::pair(names, word)?;
            let edges = unused.get_mut(&graph.pair(&Edge { from, to, weight: 0 }));
            let edges = edges.ok_or_else(|| format!("{} is no edge", quoted(word)))?;
            edges.pop().ok_or_else(|| format!("the edge {} is used twice", quoted(word)))
        };
        words.filter(|word| !word.is_empty() && text != NO_EDGES).map(edge).collect()
    }
}

fn claimed_parts(network: &Network, text: &str) -> Result<Vec<u32>, String> {
    let (Network { graph, names, .. }, mut part_of) = (network, vec![None; network.graph.vertices]);
    let name = |vertex| quoted(&names.name(vertex));
    let mut part = 0;
    for line in text.lines() {
        for word in line.split_whitespace().chain(["/"]) {
            if ["/", "|"].contains(&word) && !names.has_word(word) {
                part += 1;
            } else if part_of[names.find_word(word)? as usize].replace(part).is_some() {
                return Err(format!("{} is named twice", quoted(word)));
            }
        }
    }
    if let Some(vertex) = part_of.iter().position(Option::is_none) {
        return Err(format!("{} is in no part", name(vertex as u32)));
    }
    let inner =
        graph.edges.iter().positions(|it| part_of[it.from as usize] == part_of[it.to as usize]);
    let edges = inner.map(|edge| edge as u32).collect_vec();
    let split =
        components(graph, &edges).into_iter().duplicates_by(|it| part_of[it[0] as usize]).next();
    split.map_or(Ok(edges), |it| Err(format!("the part of {} is not connected", name(it[0]))))
}
