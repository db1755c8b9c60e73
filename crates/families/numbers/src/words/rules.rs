//! The plain model: which words are allowed.

use std::sync::Arc;

use itertools::Itertools;
use unriddle_graphs::input::{self, Input, Network, Reading, Sizes};
use unriddle_input::Fault;
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Control, Halt, Intake, Reservation};

use super::notation::{self, Alphabet, LETTER_BYTES};

/// Which words are meant, in the notation of the command line. Every rule that is given applies.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The letters, such as `01234`, `0..12` or `red,green`. By default, the graph's vertices.
    pub alphabet: Option<String>,
    /// By how much neighbours may differ, such as `1`, `0..2` or `+1,-2`.
    pub steps: Option<String>,
    /// The factors that may not occur, such as `01,10`.
    pub forbid: Option<String>,
    /// Neighbours must be joined in this graph, such as `a-b/b-c`, in any format that `paths` reads.
    pub graph: Option<String>,
    /// Whether each edge leads only from its first vertex to its second.
    pub directed: bool,
    /// How the graph is written, where its text leaves a doubt.
    pub reading: Reading,
}

#[derive(Debug)]
pub struct Rules {
    pub alphabet: Arc<Alphabet>,
    /// For each letter, those that may come next, in rising order. `None` allows all.
    pub followers: Option<Vec<Vec<u32>>>,
    pub forbidden: Vec<Vec<u32>>,
    _memory: (Intake, Reservation),
}

impl Rules {
    pub fn read(settings: &Settings, control: &Control) -> Result<Self, Halt> {
        let in_option = |name| move |halt: Halt| halt.placed(|fault| fault.in_option(name));
        let mut intake = Intake::new(control);
        let network = settings.graph.as_ref().map(|text| read_graph(text, settings, &mut intake));
        let network = network.transpose()?;
        if network.is_none() && (settings.directed || settings.reading != Reading::default()) {
            Err(Fault::malformed("the options of a graph need a graph").settled_by("graph", &[]))?;
        }
        let alphabet = match (&settings.alphabet, &network) {
            (Some(text), _) => Alphabet::parse(text, &mut intake).map_err(in_option("alphabet"))?,
            (None, Some(network)) => vertex_alphabet(network, &mut intake)?,
            _ => Err(Fault::malformed("the letters are missing").settled_by("alphabet", &[]))?,
        };
        let forbid = settings.forbid.as_deref().unwrap_or_default();
        let forbidden = alphabet.factors(forbid, &mut intake).map_err(in_option("forbid"))?;
        let mut followers = network.map(|it| joined(&it, &alphabet, &mut intake)).transpose()?;
        let (mut memory, mut meter) = (control.reserve(0)?, control.meter());
        if let Some(text) = &settings.steps {
            intake.keep(32 * text.len())?;
            let steps = notation::steps(text).map_err(|it| Fault::from(it).in_option("steps"))?;
            let heights = alphabet.heights();
            let mut by_height: Vec<(i128, u32)> = heights.iter().copied().zip(0..).collect();
            by_height.sort_unstable();
            let mut lists = Vec::new();
            for (letter, height) in heights.iter().enumerate() {
                let mut next = Vec::new();
                for step in &steps {
                    let below = |rise: i128| by_height.partition_point(|it| it.0 < height + rise);
                    let reached = &by_height[below(*step.start())..below(step.end() + 1)];
                    meter.tick(1 + reached.len() as u64)?;
                    memory.grow(8 * reached.len() as u64)?;
                    next.extend(reached.iter().map(|it| it.1));
                }
                next.retain(|to| {
                    followers.as_ref().is_none_or(|it| it[letter].binary_search(to).is_ok())
                });
                lists.push(tidied(next));
            }
            followers = Some(lists);
        }
        Ok(Self { alphabet: alphabet.into(), followers, forbidden, _memory: (intake, memory) })
    }

    pub fn allows(&self, word: &[u32]) -> bool {
        let keeps = |followers: &Vec<Vec<u32>>| {
            word.windows(2).all(|pair| followers[pair[0] as usize].binary_search(&pair[1]).is_ok())
        };
        let occurs =
            |factor: &Vec<u32>| word.windows(factor.len()).any(|part| part.iter().eq(factor));
        self.followers.as_ref().is_none_or(keeps) && !self.forbidden.iter().any(occurs)
    }
}

fn tidied(mut letters: Vec<u32>) -> Vec<u32> {
    letters.sort_unstable();
    letters.dedup();
    letters
}

fn read_graph(text: &str, settings: &Settings, intake: &mut Intake) -> Result<Network, Halt> {
    let mut reading = settings.reading.clone();
    reading.directed |= settings.directed;
    reading.hides_parallels = true;
    match input::read(text, &reading, intake)? {
        Input::Sizes(Sizes::Range { .. }) => {
            Err(Fault::malformed("a range of sizes is not one graph"))?
        }
        Input::Network(network) => Ok(network),
        size => Ok(size.network(intake)?.into_owned()),
    }
}

/// A cell of a grid is `ROW:COL`, since commas part factors.
fn vertex_letter(network: &Network, vertex: u32) -> String {
    let word = network.names.word(vertex);
    if network.names.grid().is_some() { word.replace(',', ":") } else { word }
}

/// In the order of their first mention, unless all are integers.
fn vertex_alphabet(network: &Network, intake: &mut Intake) -> Result<Alphabet, Halt> {
    let mut letters = Vec::new();
    for vertex in 0..network.graph.vertices as u32 {
        let letter = vertex_letter(network, vertex);
        intake.keep(LETTER_BYTES + 2 * letter.len())?;
        letters.push(letter);
    }
    if letters.iter().all(|letter| letter.parse::<i64>().is_ok()) {
        letters.sort_by_cached_key(|letter| letter.parse::<i64>().ok());
    }
    Ok(Alphabet::new(letters)?)
}

fn joined(
    network: &Network,
    alphabet: &Alphabet,
    intake: &mut Intake,
) -> Result<Vec<Vec<u32>>, Halt> {
    intake.keep(16 * network.graph.edges.len())?;
    let letter = |vertex| {
        let name = vertex_letter(network, vertex);
        let unknown = || format!("the vertex {} is not in the alphabet", quoted(&name));
        alphabet.find(&name).ok_or_else(|| Fault::malformed(unknown()))
    };
    let letters: Vec<u32> = (0..network.graph.vertices as u32).map(letter).try_collect()?;
    let mut followers = vec![Vec::new(); alphabet.letters.len()];
    for edge in &network.graph.edges {
        let (from, to) = (letters[edge.from as usize], letters[edge.to as usize]);
        followers[from as usize].push(to);
        if !network.graph.directed {
            followers[to as usize].push(from);
        }
    }
    Ok(followers.into_iter().map(tidied).collect())
}
