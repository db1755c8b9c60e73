//! Beam search for an order of vertices with small frontiers.
//!
//! A partial order is held as its frontier and fringe alone, so a step costs the same however
//! large the graph is.

use std::collections::HashSet;

use unriddle_runtime::{Control, Limit, Meter};

use super::network::{Network, states};

#[derive(Clone, Copy)]
pub struct Settings {
    pub width: usize,
    /// The weight of each vertex of the fringe, which tells what the frontier may become.
    pub foresight: f64,
    /// Varies how ties are broken.
    pub seed: u64,
}

#[derive(Clone, Default)]
struct Partial {
    /// Placed vertices, each with its number of unplaced neighbours, which is not 0.
    frontier: Vec<(u32, u32)>,
    /// Their unplaced neighbours.
    fringe: Vec<u32>,
    weight: f64,
    cost: f64,
    /// Of the placed set. A collision only loses a candidate.
    hash: u64,
    /// Where its last vertex is in the history.
    last: usize,
}

struct Move {
    score: f64,
    weight: f64,
    cost: f64,
    hash: u64,
    parent: u32,
    vertex: u32,
}

const IN_FRINGE: u32 = u32::MAX;

struct Search<'a> {
    network: &'a Network,
    settings: Settings,
    /// For the partial order in hand: a frontier vertex's number, `IN_FRINGE`, or else 0.
    marks: Vec<u32>,
}

/// Completes `prefix`, which must not be empty. Gives up once the meter passes `last_step`.
pub fn complete(
    network: &Network,
    prefix: &[u32],
    settings: Settings,
    last_step: u64,
    meter: &mut Meter,
    control: &Control,
) -> Result<Option<Vec<u32>>, Limit> {
    let mut search = Search { network, settings, marks: vec![0; network.next.len()] };
    let (mut beam, mut history) = (vec![Partial::default()], vec![(0, 0)]);
    let (mut moves, mut seen) = (vec![], HashSet::<u64, foldhash::fast::FixedState>::default());
    let mut memory = control.reserve(0)?;
    for placed in 0..network.next.len() {
        let held: usize = beam.iter().map(|p| 4 + p.frontier.len() + p.fringe.len()).sum();
        let bytes = (32 * history.len() + 128 * held) as u64;
        if meter.steps() > last_step || memory.resize(bytes).is_err() {
            return Ok(None);
        }
        moves.clear();
        for (parent, partial) in beam.iter().enumerate() {
            search.mark(partial, true);
            let mut steps = 16 + partial.frontier.len();
            for &vertex in prefix.get(placed..=placed).unwrap_or(&partial.fringe) {
                moves.push(search.try_move(partial, parent, vertex));
                steps += 8 + network.degree(vertex);
            }
            search.mark(partial, false);
            meter.tick(steps as u64)?;
        }
        let by_score = |a: &Move, b: &Move| a.score.total_cmp(&b.score).then(a.hash.cmp(&b.hash));
        // Some of the best are the same set in another order.
        let kept = 4 * settings.width;
        if moves.len() > kept {
            moves.select_nth_unstable_by(kept, by_score);
            moves.truncate(kept);
        }
        moves.sort_unstable_by(by_score);
        seen.clear();
        let chosen = moves.iter().filter(|step| seen.insert(step.hash)).take(settings.width);
        let next = chosen.map(|step| {
            let parent = &beam[step.parent as usize];
            history.push((parent.last, step.vertex));
            search.apply(parent, step, history.len() - 1)
        });
        beam = next.collect();
    }
    let Some(best) = beam.first() else { return Ok(None) };
    let links = std::iter::successors(Some(best.last), |&at| Some(history[at].0));
    let mut order: Vec<u32> = links.take_while(|&at| at != 0).map(|at| history[at].1).collect();
    order.reverse();
    Ok(Some(order))
}

impl Search<'_> {
    fn mark(&mut self, partial: &Partial, on: bool) {
        let fringe = partial.fringe.iter().map(|&vertex| (vertex, IN_FRINGE));
        for (vertex, mark) in partial.frontier.iter().copied().chain(fringe) {
            self.marks[vertex as usize] = if on { mark } else { 0 };
        }
    }

    fn try_move(&self, partial: &Partial, parent: usize, vertex: u32) -> Move {
        let network = self.network;
        let (mut sum, mut behind, mut fringe) = (partial.weight, 0, partial.fringe.len());
        for &other in &network.next[vertex as usize] {
            match self.marks[other as usize] {
                0 => fringe += 1,
                IN_FRINGE => {}
                ahead => {
                    let done = network.degree(other) - ahead as usize;
                    sum += network.weight(other, done + 1) - network.weight(other, done);
                    behind += 1;
                }
            }
        }
        sum += network.weight(vertex, behind);
        // What lies ahead is taken to be a few steps like this one.
        let score = partial.cost + 8.0 * states(sum + self.settings.foresight * fringe as f64);
        let cost = partial.cost + states(sum) * behind as f64;
        let mixed = (u64::from(vertex) + 1 + (self.settings.seed << 32))
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = partial.hash ^ (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        Move { score, weight: sum, cost, hash, parent: parent as u32, vertex }
    }

    fn apply(&mut self, parent: &Partial, step: &Move, last: usize) -> Partial {
        let neighbours = &self.network.next[step.vertex as usize];
        self.mark(parent, true);
        let mut fringe = Vec::with_capacity(parent.fringe.len() + neighbours.len());
        fringe.extend(parent.fringe.iter().filter(|&&other| other != step.vertex));
        let mut ahead = neighbours.len() as u32;
        for &other in neighbours {
            match &mut self.marks[other as usize] {
                0 => fringe.push(other),
                &mut IN_FRINGE => {}
                mark => {
                    *mark -= 1;
                    ahead -= 1;
                }
            }
        }
        let older = parent.frontier.iter().map(|&(other, _)| (other, self.marks[other as usize]));
        let mut frontier = Vec::with_capacity(parent.frontier.len() + 1);
        frontier.extend(older.chain([(step.vertex, ahead)]).filter(|&(_, ahead)| ahead > 0));
        self.mark(parent, false);
        Partial { frontier, fringe, weight: step.weight, cost: step.cost, hash: step.hash, last }
    }
}
