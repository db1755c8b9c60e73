//! Positions as lists of live lines, on a stack that follows the search.

use unriddle_math::bits::Bits;
use unriddle_runtime::{Control, Limit, Reservation};

use super::lines::Line;
use super::question::Reach;
use crate::mnk::position::{Player, Position};

/// What a line adds to the score of a move on it, by the marks that it needs: first for the
/// attacker's lines, then for the defender's. They are tuned, and only order the moves.
type Weights = [[u32; 8]; 2];
const ATTACKER_WEIGHTS: Weights = [[0, 0, 320, 128, 64, 32, 16, 8], [0, 0, 160, 32, 16, 4, 2, 1]];
/// A defence that makes threats of its own has the shortest proof.
const DEFENDER_WEIGHTS: Weights = [[0, 0, 160, 128, 64, 32, 16, 8], [0, 0, 400, 128, 40, 4, 2, 1]];

/// More than any distance from the centre.
const TIES: u32 = 1024;

/// The attacker's lines lie on the stack from `start` to `middle`, and the defender's up to `end`.
#[derive(Clone, Copy)]
pub struct Node<const W: usize> {
    start: usize,
    middle: usize,
    end: usize,
    pub empty: Bits<W>,
    pub reach: Reach,
    /// Moves since the root.
    pub ply: usize,
}

pub struct Stack<const W: usize> {
    board_lines: Vec<Bits<W>>,
    lines: Vec<Line<W>>,
    /// For each ply, a score for each cell.
    scores: Vec<u32>,
    /// Each cell's score before any line counts. It settles ties in favour of the centre.
    centrality: Vec<u32>,
    cells: usize,
    pub reservation: Reservation,
}

impl<const W: usize> Stack<W> {
    pub fn new(board: &Position, control: &Control) -> Result<Self, Limit> {
        let cells = board.cells.len();
        let scores = cells * (cells + 1);
        Ok(Self {
            reservation: control.reserve((scores * size_of::<u32>()) as u64)?,
            board_lines: board.lines().map(Iterator::collect).collect(),
            lines: Vec::new(),
            scores: vec![0; scores],
            centrality: (0..cells).map(|cell| TIES - 1 - board.off_centre(cell) as u32).collect(),
            cells,
        })
    }

    pub fn attacker(&self, node: &Node<W>) -> &[Line<W>] {
        &self.lines[node.start..node.middle]
    }

    pub fn defender(&self, node: &Node<W>) -> &[Line<W>] {
        &self.lines[node.middle..node.end]
    }

    pub fn both(&self, node: &Node<W>) -> &[Line<W>] {
        &self.lines[node.start..node.end]
    }

    fn make_room(&mut self, length: usize) -> Result<(), Limit> {
        if length > self.lines.len() {
            self.reservation.grow(((length - self.lines.len()) * size_of::<Line<W>>()) as u64)?;
            self.lines.resize(length, Line { cells: Bits::EMPTY, need: 0 });
        }
        Ok(())
    }

    pub fn root(
        &mut self,
        position: &Position,
        attacker: Player,
        reach: Reach,
    ) -> Result<Node<W>, Limit> {
        self.make_room(2 * self.board_lines.len())?;
        let empty: Bits<W> = position.empty_cells().collect();
        let mut end = 0;
        let [middle, end] = [attacker.other(), attacker].map(|blocker| {
            let marks: Bits<W> =
                (0..self.cells).filter(|&cell| position.cells[cell] == Some(blocker)).collect();
            for &cells in self.board_lines.iter().filter(|&&cells| !(cells & marks).any()) {
                self.lines[end] = Line { cells, need: (cells & empty).members().count() as u32 };
                end += 1;
            }
            end
        });
        Ok(Node { start: 0, middle, end, empty, reach, ply: 0 })
    }

    /// The node after a move by either player.
    pub fn child(&mut self, node: &Node<W>, cell: usize, attacks: bool) -> Result<Node<W>, Limit> {
        self.make_room(2 * node.end - node.start)?;
        let (old, new) = self.lines.split_at_mut(node.end);
        let mut length = 0;
        let sides = [(node.start..node.middle, attacks), (node.middle..node.end, !attacks)];
        let [middle, end] = sides.map(|(lines, own)| {
            for line in &old[lines] {
                let hit = line.cells.has(cell);
                new[length] = Line { cells: line.cells, need: line.need - u32::from(hit) };
                length += usize::from(own || !hit);
            }
            node.end + length
        });
        let empty = node.empty - Bits::only(cell);
        Ok(Node { start: node.end, middle, end, empty, reach: node.reach, ply: node.ply + 1 })
    }

    /// Drops the attacker's lines that cannot be completed within the reach. Returns their empty
    /// cells, which a defence then relies on.
    pub fn drop_slow_lines(&mut self, node: &mut Node<W>) -> Bits<W> {
        let (mut dropped, lines) = (Bits::EMPTY, node.start..node.middle);
        if node.reach.moves != Reach::UNLIMITED {
            for index in lines {
                if self.lines[index].need > node.reach.moves.into() {
                    dropped |= self.lines[index].cells;
                    self.lines[index] = self.lines[node.start];
                    node.start += 1;
                }
            }
        }
        dropped & node.empty
    }

    /// Scores each of `moves` by the lines through it.
    pub fn score(&mut self, node: &Node<W>, moves: Bits<W>, attacks: bool) {
        let scores = &mut self.scores[node.ply * self.cells..][..self.cells];
        scores.copy_from_slice(&self.centrality);
        let [attacking, defending] = if attacks { ATTACKER_WEIGHTS } else { DEFENDER_WEIGHTS };
        let sides = [(node.start..node.middle, attacking), (node.middle..node.end, defending)];
        for (lines, weights) in sides {
            for line in &self.lines[lines] {
                let weight = weights[line.need.min(7) as usize] * TIES;
                (line.cells & moves).members().for_each(|cell| scores[cell] += weight);
            }
        }
    }

    /// The best of some moves that have been scored.
    pub fn best(&self, node: &Node<W>, moves: Bits<W>) -> Option<usize> {
        let scores = &self.scores[node.ply * self.cells..][..self.cells];
        moves.members().max_by_key(|&cell| scores[cell])
    }
}
