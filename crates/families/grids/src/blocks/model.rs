//! The plain model of sliding blocks, and its goals for a search from both ends.

use unriddle_engines::search::Problem;
use unriddle_engines::states::Ledger;
use unriddle_runtime::{Limit, Meter};

use super::Metric;
use super::board::{EMPTY, WALL};
use super::puzzle::{Class, Puzzle};

/// A state is each piece's position, sorted within each class, in `N` bytes.
pub struct Model<'a, const N: usize> {
    pub puzzle: &'a Puzzle,
    /// All the goals, where a search needs them.
    pub goals: Option<Vec<[u8; N]>>,
}

impl Class {
    /// Calls `visit` with each position that one move reaches, among the cells of `others`.
    #[inline]
    fn reach(&self, from: u8, others: u128, metric: Metric, mut visit: impl FnMut(u8)) {
        let step = |at: u8, direction: usize| {
            let to = self.steps[at as usize][direction];
            (to != at && self.covers[to as usize] & others == 0).then_some(to)
        };
        match metric {
            Metric::Step => (0..4).filter_map(|direction| step(from, direction)).for_each(visit),
            Metric::Slide => {
                for direction in 0..4 {
                    let line = std::iter::successors(Some(from), |&at| step(at, direction));
                    line.skip(1).for_each(&mut visit);
                }
            }
            Metric::Piece => {
                let (mut seen, mut waiting) = (1u128 << from, 1u128 << from);
                while waiting != 0 {
                    let at = waiting.trailing_zeros() as u8;
                    waiting &= waiting - 1;
                    for to in (0..4).filter_map(|direction| step(at, direction)) {
                        if seen >> to & 1 == 0 {
                            (seen, waiting) = (seen | 1 << to, waiting | 1 << to);
                            visit(to);
                        }
                    }
                }
            }
        }
    }
}

impl<const N: usize> Problem for Model<'_, N> {
    type State = [u8; N];

    fn start(&self) -> [u8; N] {
        let positions = self.puzzle.positions();
        std::array::from_fn(|piece| positions.get(piece).copied().unwrap_or(0))
    }

    fn successors(&self, state: &[u8; N], mut visit: impl FnMut([u8; N], u64)) {
        let occupied = self.puzzle.occupied(state);
        for class in &self.puzzle.classes {
            for piece in class.pieces.clone() {
                let others = occupied ^ class.covers[state[piece] as usize];
                class.reach(state[piece], others, self.puzzle.metric, |to| {
                    let mut next = *state;
                    next[piece] = to;
                    next[class.pieces.clone()].sort_unstable();
                    visit(next, 1);
                });
            }
        }
    }

    fn is_goal(&self, state: &[u8; N]) -> bool {
        let is_home = |class: &Class| class.target.is_none_or(|to| state[class.pieces.start] == to);
        self.puzzle.classes.iter().all(is_home)
    }

    /// The moves that the goal's pieces would need on an empty board.
    fn lower_bound(&self, state: &[u8; N]) -> u64 {
        let place = |cell: u8| self.puzzle.board.place(cell as usize);
        let moves = |class: &Class| {
            let (to, at) = (place(class.target?), place(state[class.pieces.start]));
            let (down, across) = (at.0.abs_diff(to.0), at.1.abs_diff(to.1));
            Some(match self.puzzle.metric {
                Metric::Step => down + across,
                Metric::Slide => down.min(1) + across.min(1),
                Metric::Piece => (down + across).min(1),
            })
        };
        self.puzzle.classes.iter().filter_map(moves).sum::<usize>() as u64
    }

    fn is_reversible(&self) -> bool {
        true
    }

    fn goals(&self) -> Option<Vec<[u8; N]>> {
        self.goals.clone()
    }
}

struct Packing<'a, 'c, const N: usize> {
    puzzle: &'a Puzzle,
    state: [u8; N],
    /// By class, the next piece to place.
    next: Vec<usize>,
    found: Vec<[u8; N]>,
    meter: Meter<'c>,
    most_steps: u64,
    ledger: &'a mut Ledger<'c>,
}

/// Every board that meets the goal, reachable or not. Gives up after `most_steps`.
pub fn all_goals<const N: usize>(
    puzzle: &Puzzle,
    most_steps: u64,
    ledger: &mut Ledger<'_>,
) -> Result<Vec<[u8; N]>, Limit> {
    let next = puzzle.classes.iter().map(|class| class.pieces.start).collect();
    let (found, meter) = (Vec::new(), ledger.control.meter());
    let mut packing = Packing { puzzle, state: [0; N], next, found, meter, most_steps, ledger };
    let cells = puzzle.board.cells.iter().enumerate();
    let mut free = cells.fold(0, |free, (cell, &sign)| free | u128::from(sign != WALL) << cell);
    for (class, next) in puzzle.classes.iter().zip(&mut packing.next) {
        let Some(target) = class.target else { continue };
        if class.covers[target as usize] == 0 {
            return Ok(Vec::new());
        }
        free &= !class.covers[target as usize];
        packing.state[*next] = target;
        *next += 1;
    }
    packing.fill(free, puzzle.board.cells_of(EMPTY).len())?;
    Ok(packing.found)
}

impl<const N: usize> Packing<'_, '_, N> {
    /// Leaves the first free cell empty, or anchors a piece there. The depth is at most the cells.
    fn fill(&mut self, free: u128, holes: usize) -> Result<(), Limit> {
        self.meter.tick(1)?;
        self.most_steps = self.most_steps.checked_sub(1).ok_or(Limit::Heuristic)?;
        if free == 0 {
            // The engine takes a copy.
            self.ledger.hold(N)?;
            return self.ledger.push(&mut self.found, self.state);
        }
        let cell = free.trailing_zeros() as usize;
        if holes > 0 {
            self.fill(free & (free - 1), holes - 1)?;
        }
        for (number, class) in self.puzzle.classes.iter().enumerate() {
            let (piece, cover) = (self.next[number], class.covers[cell]);
            if piece < class.pieces.end && cover != 0 && cover & !free == 0 {
                (self.state[piece], self.next[number]) = (cell as u8, piece + 1);
                self.fill(free ^ cover, holes)?;
                self.next[number] = piece;
            }
        }
        Ok(())
    }
}
