//! Selective alpha-beta. Its guesses never make a score of the proved range: a loss needs every
//! move to be refuted, and what is pruned or repeats counts as no loss.

use multiversion::multiversion;
use unriddle_engines::game::Outcome;
use unriddle_runtime::{Limit, Meter};

use super::super::board::Board;
use super::super::endgames::Oracle;
use super::network::{Network, Sums};
use super::transpositions::{AT_LEAST, AT_MOST, Transpositions};

/// A win in n plies scores this less n.
pub const WIN: i32 = 30_000;
pub const PROVED: i32 = WIN - 1000;
pub const MOST_PLIES: i32 = 120;
/// Forty moves each.
pub const MOST_QUIET_PLIES: u32 = 80;
const MOST_HISTORY: i32 = 1 << 14;
/// Twelve kings have 48 steps, and the routes of their captures are not many more.
const PLACE_BITS: u32 = 12;
/// Up to this depth a quiet board may be judged as it stands, and beyond it by a shallower search.
const SHALLOW: i32 = 3;

pub struct Search<'a> {
    pub network: &'a Network,
    /// For each player.
    pub sums: [Sums; 2],
    pub oracle: &'a Oracle,
    pub transpositions: &'a mut Transpositions,
    /// How often each step has refuted a move, by player and squares.
    pub history: &'a mut [[i16; 4096]; 2],
    /// The boards of the game and the search so far, before the present one.
    pub path: Vec<Board>,
    /// The successors of each board of the search, and beside each its rank above its first place.
    pub moves: Vec<Board>,
    pub ranks: Vec<i32>,
    pub meter: Meter<'a>,
    pub most_nodes: u64,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub board: Board,
    pub ply: i32,
    /// The plies since a capture or a man's move.
    pub quiet: u32,
}

impl Node {
    #[inline(always)]
    pub fn after(self, board: Board) -> Self {
        let quiet = if self.board.makes_progress(board) { 0 } else { self.quiet + 1 };
        Self { board, ply: self.ply + 1, quiet }
    }
}

/// The score of a game that ends after `end` plies.
pub fn score_of(outcome: Outcome, end: i32) -> i32 {
    match outcome {
        Outcome::Win => WIN - end,
        Outcome::Draw => 0,
        Outcome::Loss => end - WIN,
    }
}

/// A proved score counted from `plies` further on.
#[inline(always)]
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() >= PROVED { score + score.signum() * plies } else { score }
}

/// The place of a move in the history, by its two squares and its direction.
#[inline(always)]
fn step_of(passed: Board, next: Board) -> usize {
    let (from, to) = (passed.other & !next.other, next.other & !passed.other);
    (from.trailing_zeros() as usize * 64 + to.trailing_zeros() as usize) % 4096
}

fn place_of(rank: i32) -> usize {
    rank as usize % (1 << PLACE_BITS)
}

impl Search<'_> {
    #[inline(always)]
    fn evaluate(&mut self, Node { board, ply, .. }: Node) -> i32 {
        self.sums[ply as usize % 2].evaluate(self.network, board)
    }

    /// A position that comes again could be forced to come a third time.
    #[inline(always)]
    fn is_drawn(&self, Node { board, quiet, .. }: Node) -> bool {
        let mut earlier = self.path.iter().rev().take(quiet as usize).skip(3).step_by(2);
        quiet >= MOST_QUIET_PLIES || earlier.any(|&earlier| earlier == board)
    }

    #[inline(always)]
    fn reward(&mut self, ply: i32, step: usize, bonus: i32) {
        let history = &mut self.history[ply as usize % 2][step];
        *history += (bonus - i32::from(*history) * bonus.abs() / MOST_HISTORY) as i16;
    }
}

/// The score of `node`, exact if it lies between `alpha` and `beta`, and else a bound.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn search(
    state: &mut Search<'_>,
    node: Node,
    mut depth: i32,
    mut alpha: i32,
    beta: i32,
) -> Result<i32, Limit> {
    let Node { board, ply, .. } = node;
    state.meter.tick(1)?;
    if node.quiet >= 4 && state.is_drawn(node) {
        return Ok(0);
    }
    if let Some(entry) = state.oracle.probe(board) {
        return Ok(score_of(entry.outcome(), ply + i32::from(entry.plies().unwrap_or(0))));
    }
    let must_capture = board.must_capture();
    if ply >= MOST_PLIES || depth <= 0 && !must_capture {
        return Ok(state.evaluate(node));
    }
    if alpha >= WIN - ply || beta <= ply - WIN {
        return Ok(if alpha > 0 { WIN - ply } else { ply - WIN });
    }
    if state.meter.steps() > state.most_nodes {
        return Err(Limit::Time);
    }

    let (is_narrow, first_alpha) = (beta - alpha == 1, alpha);
    let note = if depth > 0 { state.transpositions.get(board) } else { None };
    if let Some(note) = note.filter(|_| is_narrow) {
        let score = shifted(note.score.into(), -ply);
        let holds = |bound: u8, is_proved: bool| {
            note.bounds() & bound != 0 && (note.depth() >= depth || is_proved)
        };
        if score >= beta && holds(AT_LEAST, score >= PROVED)
            || score <= alpha && holds(AT_MOST, score <= -PROVED)
        {
            return Ok(score);
        }
    }
    if is_narrow && !must_capture && beta.abs() < PROVED {
        // The margins were chosen by games between versions of this search.
        if depth <= SHALLOW && board.threatening() == 0 {
            let score = state.evaluate(node);
            if score - 8 * depth >= beta || score + 15 * (depth + 1) <= alpha {
                return Ok(score);
            }
        } else if depth > SHALLOW {
            // A shallow search that ends well outside the window stands for the deep one.
            let (low, high, shallow) =
                (alpha - 20 - 2 * depth, beta + 10 + 2 * depth, depth * 2 / 5);
            if note.map_or_else(
                #[inline(always)]
                || state.evaluate(node),
                |it| it.score.into(),
            ) < alpha
            {
                let score = search(state, node, shallow, low, low + 1)?;
                if score <= low {
                    return Ok(if score <= -PROVED { score } else { score + (alpha - low) });
                }
            }
            let score = search(state, node, shallow, high - 1, high)?;
            if score >= high {
                return Ok(if score >= PROVED { score } else { score - (high - beta) });
            }
        }
    }
    // A board that no earlier search has met is seldom important, and has no good move to try first.
    depth -= i32::from(note.is_none() && depth >= 5);

    let (passed, first) = (board.passed(), state.moves.len());
    passed.after_opponent(&mut state.moves);
    let count = state.moves.len() - first;
    for place in 0..count {
        let step = step_of(passed, state.moves[first + place]);
        let is_best = note.is_some_and(|note| note.best() == place);
        let rank =
            if is_best { 2 * MOST_HISTORY } else { state.history[ply as usize % 2][step].into() };
        state.ranks.push(rank << PLACE_BITS | place as i32);
    }
    state.path.push(board);
    let (mut best, mut best_place) = (ply - WIN, note.map_or(31, |note| note.best()));
    let next_depth = if count == 1 { depth } else { depth - 1 };
    for turn in 0..count {
        let ranks = &mut state.ranks[first + turn..];
        let mut highest = ranks[0];
        for rank in &mut ranks[1..] {
            (highest, *rank) = (highest.max(*rank), highest.min(*rank));
        }
        ranks[0] = highest;
        let place = place_of(highest);
        let next = node.after(state.moves[first + place]);
        if next_depth > 0 {
            state.transpositions.prefetch(next.board);
        }
        let mut score = beta;
        if turn > 0 {
            let is_late = !must_capture && depth >= 3 && turn >= if is_narrow { 1 } else { 3 };
            let cut = if is_late {
                let is_sacrifice = next.board.must_capture();
                let doubts = [is_narrow && turn >= 2, turn >= 5 && depth >= 8, is_sacrifice];
                next_depth.min(1 + doubts.into_iter().map(i32::from).sum::<i32>())
            } else {
                0
            };
            score = -search(state, next, next_depth - cut, -alpha - 1, -alpha)?;
            if score > alpha && cut > 0 {
                score = -search(state, next, next_depth, -alpha - 1, -alpha)?;
            }
        }
        if turn == 0 || score > alpha && score < beta {
            score = -search(state, next, next_depth, -beta, -alpha)?;
        }
        best = best.max(score);
        if score > alpha {
            (alpha, best_place) = (score, place);
        }
        if score >= beta {
            if !must_capture {
                let bonus = (32 * depth * depth).min(2000);
                state.reward(ply, step_of(passed, next.board), bonus);
                for earlier in 0..turn {
                    let failed = state.moves[first + place_of(state.ranks[first + earlier])];
                    state.reward(ply, step_of(passed, failed), -bonus);
                }
            }
            break;
        }
    }
    state.path.pop();
    state.moves.truncate(first);
    state.ranks.truncate(first);
    if depth > 0 {
        let bounds =
            if best > first_alpha { AT_LEAST } else { 0 } | if best < beta { AT_MOST } else { 0 };
        state.transpositions.insert(board, depth, shifted(best, ply), bounds, best_place);
    }
    Ok(best)
}
