//! The rules of movement, in plain code. Every kernel is tested against them.

use unriddle_engines::game::Game;
use unriddle_runtime::Error;

use super::position::{Piece, Position, jumped, place, square_at};

/// A step, or a whole route of jumps. It displays as `11-15` or `2x9x18`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    route: Vec<u8>,
}

impl Move {
    /// The square that the piece leaves, and then each that it lands on.
    pub fn route(&self) -> &[u8] {
        &self.route
    }

    /// The squares of the pieces that it takes, in order.
    pub fn captured(&self) -> impl Iterator<Item = u8> {
        self.route.windows(2).filter_map(|pair| jumped(pair[0], pair[1]))
    }

    pub(super) fn is_capture(&self) -> bool {
        self.captured().next().is_some()
    }

    pub(super) fn start(&self) -> u8 {
        self.route[0]
    }

    pub(super) fn end(&self) -> u8 {
        self.route[self.route.len() - 1]
    }
}

impl std::fmt::Display for Move {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let separator = if self.is_capture() { 'x' } else { '-' };
        write!(f, "{}", self.start())?;
        self.route[1..].iter().try_for_each(|square| write!(f, "{separator}{square}"))
    }
}

impl serde::Serialize for Move {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Position {
    /// Every legal move, in the order of their squares. Each route of a capture is a move, even
    /// where two take the same pieces. With none, the player to move has lost.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for (square, piece) in self.pieces(self.to_move) {
            let mut lifted = *self;
            lifted.set(square, None);
            lifted.add_jumps(piece, &mut vec![square], &mut moves);
        }
        if moves.is_empty() {
            for (from, piece) in self.pieces(self.to_move) {
                let free = diagonal(piece, from, 1).filter(|&to| self.piece(to).is_none());
                moves.extend(free.map(|to| Move { route: vec![from, to] }));
            }
        }
        moves
    }

    /// The position after a move, which must be legal here.
    pub fn play(&self, step: &Move) -> Result<Self, Error> {
        match self.legal_moves().contains(step) {
            true => Ok(self.after(step)),
            false => Err(Error::Invalid(format!("{step} is not a legal move in {self}"))),
        }
    }

    /// Adds every way to finish `route`. A man jumps on as a man, so its crowning row stops it.
    fn add_jumps(&self, piece: Piece, route: &mut Vec<u8>, moves: &mut Vec<Move>) {
        let (from, found) = (route[route.len() - 1], moves.len());
        let is_foe = |&over: &u8| self.piece(over).is_some_and(|it| it.side != piece.side);
        for to in diagonal(piece, from, 2).filter(|&to| self.piece(to).is_none()) {
            if let Some(over) = jumped(from, to).filter(is_foe) {
                let mut rest = *self;
                rest.set(over, None);
                route.push(to);
                rest.add_jumps(piece, route, moves);
                route.pop();
            }
        }
        if moves.len() == found && route.len() > 1 {
            moves.push(Move { route: route.clone() });
        }
    }

    /// The move must be one of [`moves`](Self::moves).
    #[doc(hidden)]
    pub fn after(&self, step: &Move) -> Self {
        let mut next = *self;
        for square in step.captured().chain([step.start()]) {
            next.set(square, None);
        }
        let landed = |it: Piece| Piece { king: it.king || it.side.crowns_on(step.end()), ..it };
        next.set(step.end(), self.piece(step.start()).map(landed));
        next.to_move = self.to_move.other();
        next
    }
}

/// The game from this position, without the draw rules: only endless play is a draw.
impl Game for Position {
    type Position = Self;

    fn start(&self) -> Self {
        *self
    }

    fn successors(&self, position: &Self, visit: impl FnMut(Self)) {
        position.legal_moves().iter().map(|step| position.after(step)).for_each(visit);
    }
}

/// The squares at this distance from `from`, in the directions that the piece may take.
fn diagonal(piece: Piece, from: u8, distance: i8) -> impl Iterator<Item = u8> {
    let (row, col) = place(from);
    [(-1, -1), (-1, 1), (1, -1), (1, 1)]
        .into_iter()
        .filter(move |&(down, _)| piece.king || down == piece.side.forward())
        .filter_map(move |(down, right)| square_at(row + down * distance, col + right * distance))
}
