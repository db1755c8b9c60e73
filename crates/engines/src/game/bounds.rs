//! What the part of a game that has been seen proves, whatever lies beyond it.
//!
//! Wins and losses are spread back from the ends twice: once with nothing assumed of the frontier,
//! and once with each of its positions taken as both won and lost. The truth lies between the two.
//! Neither pass knows how a position was reached, so cycles cannot mislead it.

use unriddle_runtime::Limit;

use super::Outcome;
use super::explorer::{Id, Moves};
use super::graph::{Graph, Node};

const NEVER: u32 = u32::MAX;

/// A statement about the player to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    Wins,
    Loses,
}

impl Claim {
    pub const BOTH: [Self; 2] = [Self::Wins, Self::Loses];

    /// What the claim needs of the positions a move away: of one for a win, and of all for a loss.
    pub fn other(self) -> Self {
        if self == Self::Wins { Self::Loses } else { Self::Wins }
    }

    pub fn outcome(self) -> Outcome {
        if self == Self::Wins { Outcome::Win } else { Outcome::Loss }
    }
}

/// For each position and claim, the plies within which it comes true, or [`NEVER`].
type Plies = Vec<[u32; 2]>;

#[derive(Default)]
pub(super) struct Bounds {
    certain: Plies,
    possible: Plies,
}

impl Bounds {
    /// Takes time in proportion to the size of the graph.
    pub fn update(&mut self, graph: &mut Graph<'_, '_>) -> Result<(), Limit> {
        let Self { certain, possible } = std::mem::take(self);
        graph.account.ledger.free(certain);
        graph.account.ledger.free(possible);
        let Graph { nodes, targets, account, .. } = graph;
        let moves_from = |id: Id| &targets[nodes[id as usize].span()];
        let unmoves = Moves::reversing(nodes.len(), moves_from, account)?;
        *self = Self {
            certain: spread(graph, &unmoves, false)?,
            possible: spread(graph, &unmoves, true)?,
        };
        unmoves.free(graph.account);
        Ok(())
    }

    /// Whether the claim is true, where that is proved.
    pub fn holds(&self, id: Id, claim: Claim) -> Option<bool> {
        let found = |plies: &Plies| Some(plies.get(id as usize)?[claim as usize] != NEVER);
        found(&self.certain).filter(|&certain| found(&self.possible) == Some(certain))
    }

    pub fn outcome(&self, id: Id) -> Option<Outcome> {
        match Claim::BOTH.map(|claim| self.holds(id, claim)) {
            [Some(true), _] => Some(Outcome::Win),
            [_, Some(true)] => Some(Outcome::Loss),
            [Some(false), Some(false)] => Some(Outcome::Draw),
            _ => None,
        }
    }

    /// A move that keeps a proved outcome. The winner's moves come ever nearer to the end.
    pub fn best_move(&self, graph: &Graph<'_, '_>, id: Id, outcome: Outcome) -> Option<Id> {
        let plies = |claim: Claim| move |&next: &Id| self.certain[next as usize][claim as usize];
        let mut moves = graph.moves(id).iter().copied();
        match outcome {
            Outcome::Win => moves.min_by_key(plies(Claim::Loses)),
            Outcome::Loss => moves.rev().max_by_key(plies(Claim::Wins)),
            Outcome::Draw => moves.find(|&next| self.outcome(next) == Some(Outcome::Draw)),
        }
    }
}

fn spread(graph: &mut Graph<'_, '_>, unmoves: &Moves, at_frontier: bool) -> Result<Plies, Limit> {
    let (nodes, account) = (&graph.nodes, &mut *graph.account);
    let mut plies = account.ledger.filled([NEVER; 2], nodes.len())?;
    // How many moves do not yet lead to a win for the other player.
    let mut hopes = account.ledger.filled(0, nodes.len())?;
    let mut found = Vec::new();
    for (id, &node) in nodes.iter().enumerate() {
        hopes[id] = node.span().len() as u32;
        for claim in Claim::BOTH {
            if match node {
                Node::Frontier => at_frontier,
                Node::Ended(outcome) => outcome == claim.outcome(),
                Node::Expanded { .. } => false,
            } {
                plies[id][claim as usize] = 0;
                account.ledger.push(&mut found, (id as Id, claim))?;
            }
        }
        account.meter.tick(1)?;
    }
    let mut done = 0;
    while let Some(&(id, later)) = found.get(done) {
        let (claim, length) = (later.other(), plies[id as usize][later as usize] + 1);
        for &source in unmoves.from(id) {
            let (known, left) =
                (&mut plies[source as usize][claim as usize], &mut hopes[source as usize]);
            *left -= u32::from(claim == Claim::Loses);
            if *known == NEVER && (claim == Claim::Wins || *left == 0) {
                *known = length;
                account.ledger.push(&mut found, (source, claim))?;
            }
        }
        account.meter.tick(1 + unmoves.from(id).len() as u64)?;
        done += 1;
    }
    account.ledger.free(hopes);
    account.ledger.free(found);
    Ok(plies)
}
