//! Alpha-beta with a transposition table, deepened until it proves the value.
//!
//! It does not look for repetitions, whose scores would depend on the path. Draws are proved
//! between passes, by [`Bounds`].

use unriddle_runtime::{Halt, Limit};

use super::bounds::Bounds;
use super::explorer::Id;
use super::graph::{Graph, Node};
use super::solution::Method;
use super::transpositions::{Entry, Score, WON, delayed, score_at_end, value};
use super::{Finding, Outcome, Value};

/// Beyond every score, with room to delay it by any depth.
const UNBOUNDED: Score = 2 * WON;

/// A position to search. Scores are for its player to move, and count plies from it.
#[derive(Clone, Copy)]
struct Call {
    id: Id,
    depth: u32,
    alpha: Score,
    beta: Score,
}

struct Frame {
    call: Call,
    /// The place of the move that is tried before the others.
    first: u32,
    tried: u32,
    best: Score,
    best_place: u32,
}

impl Frame {
    /// The place of the move that is being tried.
    fn place(&self) -> u32 {
        match self.tried {
            0 => self.first,
            tried => tried - u32::from(tried <= self.first),
        }
    }
}

impl Call {
    /// The search of a successor, when the moves before it have reached `alpha`.
    fn after_move(self, id: Id, alpha: Score) -> Self {
        let seen_from_there = |score: Score| -delayed(score, -1);
        let (alpha, beta) = (seen_from_there(self.beta), seen_from_there(alpha));
        Self { id, depth: self.depth - 1, alpha, beta }
    }
}

#[derive(Default)]
pub(super) struct AlphaBeta {
    max_depth: u32,
    table: Vec<Entry>,
    bounds: Bounds,
    stack: Vec<Frame>,
    /// What the last whole pass made of the start, and the move that it chose.
    guess: Option<(Finding, Id)>,
}

impl Method for AlphaBeta {
    fn prove(&mut self, graph: &mut Graph<'_, '_>, roots: &[Id]) -> Result<Vec<Value>, Halt> {
        let mut values = vec![None; roots.len()];
        let (mut depth, mut step, mut last_work) = (1, 1, 0);
        loop {
            let began = graph.account.meter.steps();
            for (&id, known) in roots.iter().zip(&mut values).filter(|(_, known)| known.is_none()) {
                let score =
                    self.search(graph, Call { id, depth, alpha: -UNBOUNDED, beta: UNBOUNDED })?;
                // The table may show a win beyond the horizon, and then a quicker one may exist.
                *known = value(score).filter(|value| value.plies <= Some(depth.into()));
                if roots == [0] {
                    self.note_guess(graph, score, depth);
                }
            }
            let work = graph.account.meter.steps() - began;
            if values.contains(&None) {
                self.bounds.update(graph)?;
                for (&id, known) in roots.iter().zip(&mut values) {
                    *known = known.or(self.is_drawn(id).then(|| Value::new(Outcome::Draw, None)));
                }
            }
            if let Some(values) = values.iter().copied().collect() {
                return Ok(values);
            }
            if depth >= self.max_depth {
                return Err(Limit::Length.into());
            }
            // In a narrow game, one more ply at a time would take the square of its length.
            step = match work / last_work.max(1) {
                0..2 => depth.min(2 * step),
                2..8 => step,
                _ => step.div_ceil(2),
            };
            (depth, last_work) = (self.max_depth.min(depth + step), work);
        }
    }

    fn best_move(
        &mut self,
        graph: &mut Graph<'_, '_>,
        id: Id,
        value: Value,
    ) -> Result<Option<Id>, Halt> {
        let Some(plies) = value.plies else {
            return Ok(self.bounds.best_move(graph, id, Outcome::Draw));
        };
        let score = delayed(score_at_end(value.outcome), plies as Score);
        let test = Call { id, depth: plies as u32 + 1, alpha: score - 1, beta: score };
        for at in self.open(graph, id)?.span() {
            let next = graph.targets[at];
            if -delayed(self.search(graph, test.after_move(next, test.alpha))?, 1) >= score {
                return Ok(Some(next));
            }
        }
        Ok(None)
    }

    fn guess(&self) -> Option<(Finding, Id)> {
        self.guess
    }
}

impl AlphaBeta {
    pub fn new(max_depth: Option<u64>) -> Self {
        let most = u64::from(u32::MAX / 4);
        Self { max_depth: max_depth.unwrap_or(most).clamp(1, most) as u32, ..Self::default() }
    }

    fn is_drawn(&self, id: Id) -> bool {
        self.bounds.outcome(id) == Some(Outcome::Draw)
    }

    fn note_guess(&mut self, graph: &Graph<'_, '_>, score: Score, depth: u32) {
        let finding = match value(score) {
            Some(value) => Finding::Proved(Value::new(value.outcome, None)),
            None => Finding::Estimated { score: score as i32, depth: depth.into() },
        };
        self.guess = self.table[0].best.map(|place| (finding, graph.moves(0)[place as usize]));
    }

    /// A score of `alpha` or less is an upper bound, and one of `beta` or more a lower bound.
    fn search(&mut self, graph: &mut Graph<'_, '_>, call: Call) -> Result<Score, Halt> {
        graph.cover(&mut self.table, |_| Entry::NEW)?;
        let mut returned = self.enter(graph, call)?;
        while let Some(frame) = self.stack.last_mut() {
            if let Some(score) = returned.map(|score| -delayed(score, 1)) {
                if score > frame.best {
                    (frame.best, frame.best_place) = (score, frame.place());
                }
                frame.tried += 1;
            }
            let (call, best, moves) = (frame.call, frame.best, graph.moves(frame.call.id));
            if best < call.beta && (frame.tried as usize) < moves.len() {
                let next = call.after_move(moves[frame.place() as usize], best.max(call.alpha));
                returned = self.enter(graph, next)?;
                continue;
            }
            let entry = &mut self.table[call.id as usize];
            if best > call.alpha {
                entry.own.raise(best, call.depth);
                entry.best = Some(frame.best_place);
            }
            if best < call.beta {
                entry.other.raise(-best, call.depth);
            }
            self.stack.pop();
            returned = Some(best);
        }
        Ok(returned.unwrap_or_default())
    }

    /// Gives the score if it takes no search, and otherwise pushes a frame.
    fn enter(&mut self, graph: &mut Graph<'_, '_>, call: Call) -> Result<Option<Score>, Halt> {
        graph.account.meter.tick(1)?;
        let Call { id, depth, alpha, beta } = call;
        let entry = &self.table[id as usize];
        let (lower, upper) = (entry.own.at(depth), -entry.other.at(depth));
        if lower >= beta || lower >= upper {
            return Ok(Some(lower));
        }
        if upper <= alpha {
            return Ok(Some(upper));
        }
        if self.is_drawn(id) {
            return Ok(Some(0));
        }
        if depth == 0 || matches!(self.open(graph, id)?, Node::Ended(_)) {
            return Ok(Some(self.at_sight(graph, id)));
        }
        let first = self.table[id as usize].best.unwrap_or(0);
        let frame = Frame { call, first, tried: 0, best: -UNBOUNDED, best_place: first };
        graph.account.ledger.push(&mut self.stack, frame)?;
        Ok(None)
    }

    /// Expands a position, and the first time sorts its moves by how good they look.
    fn open(&mut self, graph: &mut Graph<'_, '_>, id: Id) -> Result<Node, Halt> {
        let node = graph.expand(id)?;
        if self.table[id as usize].best.is_none() && !node.span().is_empty() {
            graph.cover(&mut self.table, |_| Entry::NEW)?;
            for at in node.span() {
                self.at_sight(graph, graph.targets[at]);
                graph.account.meter.tick(1)?;
            }
            let mut targets = std::mem::take(&mut graph.targets);
            targets[node.span()].sort_by_key(|&next| self.at_sight(graph, next));
            graph.targets = targets;
            self.table[id as usize].best = Some(0);
        }
        Ok(node)
    }

    fn at_sight(&mut self, graph: &Graph<'_, '_>, id: Id) -> Score {
        if let Node::Ended(outcome) = graph.nodes[id as usize] {
            return score_at_end(outcome);
        }
        // The least number has no negative.
        let evaluate = || graph.game.evaluate(id).max(-i32::MAX);
        (*self.table[id as usize].evaluation.get_or_insert_with(evaluate)).into()
    }
}
