//! The plain model of sliding blocks.

use unriddle_engines::search::Problem;

use super::Metric;
use super::puzzle::{Class, Puzzle};

/// A state is each piece's position, sorted within each class, in `N` bytes.
pub struct Model<'a, const N: usize> {
    pub puzzle: &'a Puzzle,
    pub start: [u8; N],
    /// All the goals, where a search needs them.
    pub goals: Option<Vec<[u8; N]>>,
}

impl<'a, const N: usize> Model<'a, N> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let positions = puzzle.positions();
        let start = std::array::from_fn(|piece| positions.get(piece).copied().unwrap_or(0));
        Self { puzzle, start, goals: None }
    }

    pub fn from(&self, start: [u8; N]) -> Self {
        Self { puzzle: self.puzzle, start, goals: None }
    }

    /// Gives each move's result, and the positions that its piece leaves and takes.
    #[inline]
    fn moves(&self, state: &[u8; N], mut visit: impl FnMut([u8; N], [u8; 2])) {
        let occupied = self.puzzle.occupied(state);
        for class in &self.puzzle.classes {
            for piece in class.pieces.clone() {
                let others = occupied ^ class.covers[state[piece] as usize];
                class.reach(state[piece], others, self.puzzle.metric, |to| {
                    let mut next = *state;
                    next[piece] = to;
                    next[class.pieces.clone()].sort_unstable();
                    visit(next, [state[piece], to]);
                });
            }
        }
    }

    /// The moves as the engine's `Names` gives them.
    pub fn named(&self, state: &[u8; N]) -> Vec<([u8; N], u64, u64)> {
        let mut named = Vec::new();
        self.moves(state, |next, ends| named.push((next, 1, u16::from_le_bytes(ends).into())));
        named
    }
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
        self.start
    }

    fn successors(&self, state: &[u8; N], mut visit: impl FnMut([u8; N], u64)) {
        self.moves(state, |next, _| visit(next, 1));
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
