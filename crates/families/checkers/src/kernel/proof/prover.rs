//! Proving a position that the databases do not hold.
//!
//! Three searches take turns. The playing search proves short wins, and tells who seems ahead. A
//! [`Strategy`] proves long wins of that side. Only the game engine's proof numbers prove draws.

use std::time::Duration;

use unriddle_engines::game::{Algorithm, Analysis, Outcome, Value, game};
use unriddle_runtime::{Control, Limit};

use super::super::board::Board;
use super::super::endgames::{Entry, Oracle};
use super::super::player::{Network, Player, Question, Thought, table_bytes};
use super::strategy::Strategy;

/// Beyond this score, a draw is not worth trying to prove.
const LEVEL: i32 = 80;

pub struct Proof {
    /// Its plies are enough, and may not be the least.
    pub value: Value,
    /// The play as far as the databases. If it is empty, [`Prover::line`] finds it.
    pub line: Vec<Board>,
}

#[derive(Default)]
pub struct Prover {
    pub oracle: Oracle,
    pub nodes: u64,
    player: Option<(Player<'static>, u64)>,
}

impl Prover {
    /// Tries each search for about `time`.
    pub fn attempt(
        &mut self,
        board: Board,
        time: Duration,
        control: &Control,
    ) -> Result<Option<Proof>, Limit> {
        let no_move = || board.distinct_successors().is_empty().then_some(Entry::NO_MOVE);
        if let Some(entry) = self.oracle.probe(board).or_else(no_move) {
            return Ok(Some(Proof { value: entry.value(), line: Vec::new() }));
        }
        let bytes = table_bytes(time * 4, control);
        if self.player.as_ref().is_none_or(|&(_, held)| bytes >= 4 * held) {
            self.player = Some((Player::new(Network::trained(), bytes, control)?, bytes));
        }
        let thought = self.think(board, i32::MAX, &control.shortened(time))?;
        if let Some(value) = thought.value() {
            return Ok(Some(Proof { value, line: Vec::new() }));
        }
        if thought.score.abs() > LEVEL / 2
            && let Some(proof) =
                self.by_strategy(board, thought.score > 0, &control.shortened(time * 3))
        {
            return Ok(Some(proof));
        }
        let time = if thought.score.abs() <= LEVEL { time } else { time / 8 };
        let proof = self.by_proof_numbers(board, &control.shortened(time));
        proof.map_or_else(|| control.check().map(|()| None), |proof| Ok(Some(proof)))
    }

    fn think(&mut self, board: Board, enough: i32, control: &Control) -> Result<Thought, Limit> {
        let (player, _) = self.player.as_mut().ok_or(Limit::Memory)?;
        let question = Question {
            boards: &[board],
            quiet_plies: 0,
            oracle: &self.oracle,
            candidates: &board.distinct_successors(),
            most_nodes: u64::MAX,
            enough_plies: enough,
        };
        let thought = player.think(question, control);
        self.nodes += thought.nodes;
        Ok(thought)
    }

    fn by_strategy(&mut self, board: Board, wins: bool, control: &Control) -> Option<Proof> {
        let mut strategy = Strategy::new(&self.oracle, control).ok()?;
        let proved = strategy.prove(board, wins);
        self.nodes += strategy.meter.steps();
        let (plies, line) = proved.ok()??;
        let outcome = if wins { Outcome::Win } else { Outcome::Loss };
        Some(Proof { value: Value::new(outcome, Some(plies.into())), line })
    }

    fn by_proof_numbers(&mut self, board: Board, control: &Control) -> Option<Proof> {
        let checkers = game(board, |board: &Board| board.distinct_successors())
            .with_ending(|&board| self.oracle.probe(board).map(Entry::outcome));
        let report = Analysis::new(&checkers, control).solve(Algorithm::ProofNumber).ok()?;
        self.nodes += report.stats.nodes;
        let solution = report.solved()?;
        // The engine's plies would end where the databases begin.
        let value = Value::new(solution.finding.proved()?.outcome, None);
        Some(Proof { value, line: solution.line[1..].to_vec() })
    }

    /// Play in which no move gives the outcome away. If a limit ends it, it is only a beginning.
    pub fn line(&mut self, start: Board, proof: Proof, control: &Control) -> Vec<Board> {
        let Proof { value, mut line } = proof;
        let mut board = line.last().copied().unwrap_or(start);
        let mut left = value.plies.filter(|_| line.is_empty()).unwrap_or(0) as i32;
        while left > 0
            && self.oracle.probe(board).is_none()
            && !board.distinct_successors().is_empty()
        {
            let Ok(thought) = self.think(board, left, control) else { break };
            let Some(plies) = thought.proved_plies().filter(|&plies| plies <= left) else { break };
            (board, left) = (thought.best, plies - 1);
            line.push(board);
        }
        self.oracle.extend_line(board, &mut line);
        line
    }
}
