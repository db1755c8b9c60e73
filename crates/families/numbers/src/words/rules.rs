//! The plain model: which words are allowed.

use unriddle_graphs::input::{self, Input, Network, Reading, Sizes};
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Control, Error, Halt, Reservation, invalid};

use super::notation::{self, Alphabet};

/// What the alphabet takes for a letter.
const LETTER_BYTES: u64 = 160;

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
}

#[derive(Debug)]
pub struct Rules {
    pub alphabet: Alphabet,
    /// For each letter, those that may come next, in rising order. `None` allows all.
    pub followers: Option<Vec<Vec<u32>>>,
    pub forbidden: Vec<Vec<u32>>,
    _memory: Reservation,
}

impl Rules {
    pub fn read(settings: &Settings, reading: Reading, control: &Control) -> Result<Self, Halt> {
        let fault = |flag: &'static str| move |cause| invalid(format!("{flag}: {cause}"));
        let reading = Reading { directed: settings.directed, ..reading };
        let network = settings.graph.as_ref().map(|text| read_graph(text, reading, control));
        let network = network.transpose()?;
        if network.is_none()
            && (reading.directed || reading.header.is_some() || reading.format.is_some())
        {
            return Err(invalid("--directed, --format and --header need a graph").into());
        }
        let alphabet = match (&settings.alphabet, &network) {
            (Some(text), _) => Alphabet::parse(text).map_err(fault("--alphabet"))?,
            (None, Some(network)) => vertex_alphabet(network).map_err(fault("the graph"))?,
            _ => Err(invalid("the letters are missing: give --alphabet, such as 01, or a graph"))?,
        };
        if let [letter] = &alphabet.letters[..]
            && let Ok(size @ 2..) = letter.parse::<u8>()
        {
            control.notice(&format!(
                "the alphabet is one letter; for {size} letters, write 1..{size}"
            ));
        }
        let forbidden = alphabet.factors(settings.forbid.as_deref().unwrap_or_default());
        let forbidden = forbidden.map_err(fault("--forbid"))?;
        let mut followers = network.map(|network| joined(&network, &alphabet)).transpose()?;
        let (mut memory, mut meter) =
            (control.reserve(LETTER_BYTES * alphabet.letters.len() as u64)?, control.meter());
        if let Some(text) = &settings.steps {
            let (steps, heights) =
                (notation::steps(text).map_err(fault("--steps"))?, alphabet.heights());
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
        Ok(Self { alphabet, followers, forbidden, _memory: memory })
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

fn read_graph(text: &str, reading: Reading, control: &Control) -> Result<Network, Error> {
    let network = match input::read(text, reading) {
        Ok(Input::Sizes(Sizes::Range { .. })) => Err(invalid("a range of sizes is not one graph")),
        Ok(Input::Network(network)) => Ok(network),
        other => other.and_then(|input| Ok(input.network()?.into_owned())),
    };
    let network = network.map_err(|cause| invalid(format!("the graph: {cause}")))?;
    // The other notices are about weights and parallel edges, which no word shows.
    let matters = |notice: &&String| !notice.contains("parallel") && !notice.contains("weighs");
    network.notices.iter().filter(matters).for_each(|notice| control.notice(notice));
    Ok(network)
}

/// A cell of a grid is `ROW:COL`, since commas part factors.
fn vertex_letter(network: &Network, vertex: u32) -> String {
    let word = network.names.word(vertex);
    if network.names.grid().is_some() { word.replace(',', ":") } else { word }
}

/// In the order of their first mention, unless all are integers.
fn vertex_alphabet(network: &Network) -> Result<Alphabet, String> {
    let vertices = 0..network.graph.vertices as u32;
    let mut letters: Vec<String> = vertices.map(|vertex| vertex_letter(network, vertex)).collect();
    if letters.iter().all(|letter| letter.parse::<i64>().is_ok()) {
        letters.sort_by_cached_key(|letter| letter.parse::<i64>().ok());
    }
    Alphabet::new(letters)
}

fn joined(network: &Network, alphabet: &Alphabet) -> Result<Vec<Vec<u32>>, Error> {
    let letter = |vertex| {
        let name = vertex_letter(network, vertex);
        let unknown = || invalid(format!("the vertex {} is not in the alphabet", quoted(&name)));
        alphabet.find(&name).ok_or_else(unknown)
    };
    let letters: Vec<u32> =
        (0..network.graph.vertices as u32).map(letter).collect::<Result<_, _>>()?;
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
