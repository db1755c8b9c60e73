//! Proving a win by building the winner's strategy, until every line ends in the databases.
//!
//! Each position has a guess at the size of its proof, from the evaluation and the pieces that are
//! left. The winner follows the least guess, and turns to the next when that has grown past it. The
//! guesses only steer: a position is proved by one proved move of the winner, or by all the loser's.

use foldhash::HashMap;
use multiversion::multiversion;
use unriddle_engines::game::Outcome;
use unriddle_runtime::{Control, Limit, Meter, Reservation};

use super::super::board::Board;
use super::super::endgames::Oracle;
use super::super::player::Network;

/// For an entry of the map, and the room that it grows by.
const BYTES_PER_POSITION: u64 = 112;
/// How far the winner's move may grow past the next best, so that it seldom has to turn back.
const PATIENCE: f32 = 2.0;
const MOST_PLIES: usize = 150;
const HOPELESS: f32 = 1e30;

#[derive(Clone, Copy)]
enum Prospect {
    /// The game ends within these plies.
    Proved(u32),
    Open(f32),
}

impl Prospect {
    fn size(self) -> f32 {
        if let Self::Open(size) = self { size } else { 0.0 }
    }

    fn plies(self) -> Option<u32> {
        if let Self::Proved(plies) = self { Some(plies) } else { None }
    }
}

/// A board, and whether the would-be winner is to move.
type Turn = (Board, bool);

pub struct Strategy<'a> {
    oracle: &'a Oracle,
    prospects: HashMap<Turn, Prospect>,
    path: Vec<Turn>,
    memory: Reservation,
    pub meter: Meter<'a>,
}

impl<'a> Strategy<'a> {
    pub fn new(oracle: &'a Oracle, control: &'a Control) -> Result<Self, Limit> {
        let (memory, meter) = (control.reserve(0)?, control.meter());
        Ok(Self { oracle, prospects: HashMap::default(), path: Vec::new(), memory, meter })
    }

    /// Plies within which the mover wins, or else loses, and the play as far as the databases.
    pub fn prove(&mut self, board: Board, wins: bool) -> Result<Option<(u32, Vec<Board>)>, Limit> {
        let Some(plies) = self.pursue((board, wins), HOPELESS)?.plies() else { return Ok(None) };
        let (mut line, mut turn) = (Vec::new(), (board, wins));
        while self.oracle.probe(turn.0).is_none() {
            let proved = |next| Some((self.prospect((next, !turn.1)).plies()?, next));
            let moves = turn.0.distinct_successors().into_iter().filter_map(proved);
            let delay = |&(plies, _): &(u32, Board)| if turn.1 { !plies } else { plies };
            let Some((_, next)) = moves.max_by_key(delay) else { break };
            line.push(next);
            turn = (next, !turn.1);
        }
        Ok(Some((plies, line)))
    }

    fn prospect(&self, turn @ (board, wins): Turn) -> Prospect {
        match self.oracle.probe(board).map(|entry| (entry.plies(), entry.outcome() == Outcome::Win))
        {
            Some((Some(plies), is_won)) if is_won == wins => Prospect::Proved(plies.into()),
            Some(_) => Prospect::Open(HOPELESS),
            None => (self.prospects.get(&turn).copied())
                .unwrap_or_else(|| Prospect::Open(guess(turn, self.oracle))),
        }
    }

    /// Works on a position until it is proved, or its guess reaches `bound`.
    fn pursue(&mut self, turn @ (board, wins): Turn, bound: f32) -> Result<Prospect, Limit> {
        // It may have been proved by another path. A proof must stay, or a line could go round.
        if let Some(&proved @ Prospect::Proved(_)) = self.prospects.get(&turn) {
            return Ok(proved);
        }
        let is_barred =
            |path: &[Turn], next| path.contains(&(next, !wins)) || path.len() > MOST_PLIES;
        let look = |next| match is_barred(&self.path, next) {
            true => (next, Prospect::Open(HOPELESS / 1e20)),
            false => (next, self.prospect((next, !wins))),
        };
        let mut moves: Vec<(Board, Prospect)> =
            board.distinct_successors().into_iter().map(look).collect();
        self.meter.tick(moves.len() as u64 + 1)?;
        self.path.push(turn);
        let prospect = loop {
            moves.sort_by(|a, b| a.1.size().total_cmp(&b.1.size()));
            let (sizes, plies) =
                (moves.iter().map(|it| it.1.size()), moves.iter().filter_map(|it| it.1.plies()));
            let size = if wins { sizes.fold(HOPELESS, f32::min) } else { sizes.sum() };
            if size == 0.0 {
                let plies = if wins { plies.min() } else { plies.max() };
                break Prospect::Proved(plies.map_or(0, |plies| plies + 1));
            }
            let (at, rival) =
                (if wins { 0 } else { moves.len() - 1 }, moves.get(1).filter(|_| wins));
            if size >= bound || is_barred(&self.path, moves[at].0) {
                break Prospect::Open(size * 1.01);
            }
            let own = moves[at].1.size();
            let room =
                rival.map_or(HOPELESS, |rival| rival.1.size() * PATIENCE).min(bound - size + own);
            moves[at].1 = self.pursue((moves[at].0, !wins), room.max(own * 1.1))?;
        };
        self.path.pop();
        self.memory.resize(self.prospects.len() as u64 * BYTES_PER_POSITION)?;
        self.prospects.insert(turn, prospect);
        Ok(prospect)
    }
}

/// The size of a proof grows with the pieces still to be traded, and shrinks with the lead.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn guess(turn: Turn, oracle: &Oracle) -> f32 {
    let (board, wins) = turn;
    if let Some(entry) = oracle.probe(board) {
        let is_won = entry.outcome() == if wins { Outcome::Win } else { Outcome::Loss };
        return if is_won { 1.0 } else { HOPELESS };
    }
    if board.must_capture() {
        let sizes =
            board.distinct_successors().into_iter().map(|next| guess((next, !wins), oracle));
        return if wins { sizes.fold(HOPELESS, f32::min) } else { sizes.sum() };
    }
    let lead = Network::trained().evaluate(board) as f32 * if wins { 1.0 } else { -1.0 };
    let losers = if wins { board.other } else { board.own };
    // The constants are those that proved most of a sample of won endings.
    let doubt = ((400.0 - lead) / 50.0).clamp(0.0, 30.0);
    (doubt + 0.7 * board.pieces() as f32 + 1.5 * losers.count_ones() as f32).exp2()
}
