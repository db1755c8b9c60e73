//! Warnsdorff's rule and Pósa's rotations. When they give up, nothing is proved.

use std::cmp::Reverse;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use unriddle_runtime::{Halt, Limit, Meter};

use super::board::{Board, Square};
use super::question::Question;

const UNVISITED: u32 = u32::MAX;
const MOST_WALKS: u32 = 100;
/// Rotations in a row that gain no square, for each row and column of the board.
const PATIENCE: u32 = 1000;
/// The share of rotations that are drawn blindly, so that the end cannot circle for ever.
const WANDERING: f64 = 0.5;

/// A path that grows at its end.
struct Trail {
    board: Board,
    path: Vec<Square>,
    /// Each square's place in the path.
    turns: Vec<u32>,
    exits: Vec<u8>,
}

impl Trail {
    fn new(question: &Question) -> Self {
        let (board, start) = (question.board, question.from.unwrap_or(0));
        let (turns, exits) = (vec![UNVISITED; board.squares() as usize], board.degrees());
        let mut trail = Self { board, path: Vec::with_capacity(turns.len()), turns, exits };
        trail.visit(start);
        if question.closed {
            // The way back is an exit too.
            board.neighbours(start).for_each(|square| trail.exits[square as usize] += 1);
        }
        trail
    }

    fn end(&self) -> Square {
        self.path[self.path.len() - 1]
    }

    fn is_unvisited(&self, square: Square) -> bool {
        self.turns[square as usize] == UNVISITED
    }

    fn visit(&mut self, square: Square) {
        self.turns[square as usize] = self.path.len() as u32;
        self.path.push(square);
        self.board.neighbours(square).for_each(|other| self.exits[other as usize] -= 1);
    }

    /// Moves to the square with the fewest exits, and of those the farthest from the centre, for
    /// as long as there is a move. `noise` blurs the distances.
    fn extend(&mut self, noise: u64, rng: &mut ChaCha8Rng, meter: &mut Meter) -> Result<(), Limit> {
        loop {
            let moves = self.board.neighbours(self.end()).filter(|&it| self.is_unvisited(it));
            let Some(next) = moves.min_by_key(|&square| {
                let remoteness = self.board.remoteness(square) + rng.random_range(0..=noise);
                (self.exits[square as usize], Reverse(remoteness))
            }) else {
                return Ok(());
            };
            meter.tick(1)?;
            self.visit(next);
        }
    }

    fn is_tour(&self, closed: bool) -> bool {
        self.path.len() == self.turns.len()
            && (!closed || self.board.joins(self.end(), self.path[0]))
    }

    /// Joins the end to an earlier neighbour, and reverses what follows that one. Mostly it picks
    /// the new end that is nearest to `target`.
    fn rotate(&mut self, target: Square, rng: &mut ChaCha8Rng) {
        let (board, wanders) = (self.board, rng.random_bool(WANDERING));
        let tails = board.neighbours(self.end()).map(|it| self.turns[it as usize] as usize + 1);
        let tail = tails.filter(|&tail| tail + 1 < self.path.len()).min_by_key(|&tail| {
            let (end, target) = (board.point(self.path[tail]), board.point(target));
            let distance = end.0.abs_diff(target.0) + end.1.abs_diff(target.1);
            (if wanders { 0 } else { distance }, rng.random::<u32>())
        });
        let Some(tail) = tail else { return };
        self.path[tail..].reverse();
        for (turn, &square) in (tail as u32..).zip(&self.path[tail..]) {
            self.turns[square as usize] = turn;
        }
    }
}

/// Walks by the rule, and after a dead end walks again with ties broken ever more at random.
pub fn warnsdorff(
    question: &Question,
    rng: &mut ChaCha8Rng,
    meter: &mut Meter,
) -> Result<Vec<Square>, Halt> {
    for walk in 0..MOST_WALKS {
        let mut trail = Trail::new(question);
        trail.extend(u64::from(walk * walk), rng, meter)?;
        if trail.is_tour(question.closed) {
            return Ok(trail.path);
        }
    }
    Err(Limit::Heuristic.into())
}

/// Walks by Warnsdorff's rule, and rotates out of each dead end.
pub fn posa(
    question: &Question,
    rng: &mut ChaCha8Rng,
    meter: &mut Meter,
) -> Result<Vec<Square>, Halt> {
    let (board, mut trail) = (question.board, Trail::new(question));
    // For each colour, no earlier square is unvisited.
    let mut cursors = [0; 2];
    let (mut longest, mut idle) = (0, 0);
    while idle / PATIENCE < board.rows + board.cols {
        trail.extend(0, rng, meter)?;
        if trail.is_tour(question.closed) {
            return Ok(trail.path);
        }
        idle = if trail.path.len() > longest { 0 } else { idle.saturating_add(1) };
        longest = trail.path.len();
        // A rotation keeps the colour of the end, so the next square has the other.
        let colour = 1 - board.colour(trail.end());
        let wanted =
            |&square: &Square| trail.is_unvisited(square) && board.colour(square) == colour;
        let target = (cursors[colour]..board.squares()).find(wanted);
        cursors[colour] = target.unwrap_or(board.squares());
        trail.rotate(target.unwrap_or(trail.path[0]), rng);
        meter.tick(1)?;
    }
    Err(Limit::Heuristic.into())
}
