//! What a method makes of the start of a game.

use std::collections::HashSet;

use unriddle_runtime::{Error, Halt, Limit};

use super::explorer::{Account, Explorer, Id};
use super::graph::{Graph, Node};
use super::{Game, Outcome, Value};

/// What is known of a position, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// It is certain, whatever the evaluation says.
    Proved(Value),
    /// Alpha-beta stopped short of a proof.
    #[non_exhaustive]
    Estimated {
        /// The evaluation that best play seems to reach.
        score: i32,
        /// The plies that were searched. Neither player can force a win in fewer.
        depth: u64,
    },
}

impl Finding {
    /// The value, if it is proved.
    pub fn proved(self) -> Option<Value> {
        match self {
            Self::Proved(value) => Some(value),
            Self::Estimated { .. } => None,
        }
    }
}

/// Who wins from the start, and how. As the `best` of a run that stopped, it may be an estimate,
/// its line ends after one move, and it has no `move_values`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<P> {
    /// The value of the start.
    pub finding: Finding,
    /// The positions of a game in which no move gives the outcome away, from the start to the end
    /// or, in a draw, to the first that repeats. Where the plies are known, it is that long.
    pub line: Vec<P>,
    /// The result of each first move, in the game's order, with its value for the player who makes
    /// it. Empty unless it was [asked for](super::Analysis::every_move).
    pub move_values: Vec<(P, Value)>,
    /// The Grundy value of the start, from retrograde analysis, if play must end and the last move
    /// wins. It has its usual meaning only if both players have the same moves, which the engine
    /// cannot see.
    pub grundy: Option<u32>,
    /// With a Grundy value: whether either player can get to move in some one position.
    #[doc(hidden)]
    pub has_shared_position: bool,
}

impl<P> Solution<P> {
    #[doc(hidden)]
    pub fn new(finding: Finding, line: Vec<P>) -> Self {
        Self { finding, line, move_values: Vec::new(), grundy: None, has_shared_position: false }
    }

    /// Converts each position.
    pub fn map<Q>(self, mut convert: impl FnMut(P) -> Q) -> Solution<Q> {
        let Self { finding, line, move_values, grundy, has_shared_position } = self;
        let line = line.into_iter().map(&mut convert).collect();
        let move_values =
            move_values.into_iter().map(|(next, value)| (convert(next), value)).collect();
        Solution { finding, line, move_values, grundy, has_shared_position }
    }
}

impl Solution<Id> {
    /// The finding and the first move, which take too little memory to ask for.
    pub(super) fn outline<P: Clone>(&self, positions: &[P]) -> Solution<P> {
        let line = self.line.iter().take(2).map(|&id| positions[id as usize].clone()).collect();
        Solution::new(self.finding, line)
    }

    pub(super) fn with_positions<G: Game>(
        self,
        game: &G,
        positions: &[G::Position],
        account: &mut Account<'_>,
    ) -> Result<Solution<G::Position>, Limit> {
        let at = |id: Id| &positions[id as usize];
        let ids = self.line.iter().copied().chain(self.move_values.iter().map(|&(id, _)| id));
        let bytes = ids.map(|id| size_of::<(G::Position, Value)>() + game.heap_bytes(at(id)));
        account.ledger.hold(bytes.sum())?;
        Ok(self.map(|id| at(id).clone()))
    }
}

/// A search that looks at only a part of the game.
pub(super) trait Method {
    /// The value of each of these positions.
    fn prove(&mut self, graph: &mut Graph<'_, '_>, roots: &[Id]) -> Result<Vec<Value>, Halt>;

    /// A move that keeps the value, which is proved, or follows from one that is.
    fn best_move(
        &mut self,
        graph: &mut Graph<'_, '_>,
        id: Id,
        value: Value,
    ) -> Result<Option<Id>, Halt>;

    /// What seems true of the start so far, and the move to make there.
    fn guess(&self) -> Option<(Finding, Id)> {
        None
    }
}

/// If it is stopped, it leaves what it knew in `best`.
pub(super) fn search<G: Game>(
    game: &G,
    method: &mut dyn Method,
    every_move: bool,
    account: &mut Account<'_>,
    best: &mut Option<Solution<G::Position>>,
) -> Result<Solution<G::Position>, Halt> {
    let (mut explorer, mut proved) = (Explorer::new(game, account)?, None);
    let ended = complete(&mut Graph::new(&mut explorer, account)?, method, every_move, &mut proved);
    let positions = &explorer.store.states;
    let guess = method.guess().map(|(finding, next)| Solution::new(finding, vec![0, next]));
    *best = proved.or(guess).map(|known| known.outline(positions));
    Ok(ended?.with_positions(game, positions, account)?)
}

/// Sets `proved` as soon as the value and a first move are.
fn complete(
    graph: &mut Graph<'_, '_>,
    method: &mut dyn Method,
    every_move: bool,
    proved: &mut Option<Solution<Id>>,
) -> Result<Solution<Id>, Halt> {
    graph.expand(0)?;
    // A method may put them in an order of its own.
    let first_moves = graph.moves(0).to_vec();
    let (mut id, mut value) = (0, method.prove(graph, &[0])?[0]);
    let mut solution = Solution::new(Finding::Proved(value), vec![0]);
    let mut drawn = HashSet::new();
    while !matches!(graph.expand(id)?, Node::Ended(_))
        && (value.outcome != Outcome::Draw || drawn.insert(id))
    {
        id = method.best_move(graph, id, value)?.ok_or_else(|| {
            Error::Failed("no move keeps a proved value, which is a fault in unriddle".into())
        })?;
        value = Value::new(value.outcome.opposite(), value.plies.map(|plies| plies - 1));
        graph.account.ledger.push(&mut solution.line, id)?;
        proved.get_or_insert_with(|| solution.clone());
        graph.account.meter.tick(1)?;
    }
    if every_move {
        let values = method.prove(graph, &first_moves)?.into_iter().map(Value::before_move);
        solution.move_values = first_moves.into_iter().zip(values).collect();
    }
    Ok(solution)
}
