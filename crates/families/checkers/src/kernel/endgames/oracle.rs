//! Looking positions up in the slices that are loaded.

use std::sync::Arc;

use unriddle_engines::game::{Outcome, Value};
use unriddle_runtime::Table;

use super::super::board::Board;
use super::layout::Layout;
use super::material::Material;

/// What a database holds of a position: 0 for a draw, or else one more than the plies to the end.
/// The player who makes the last move wins, so odd plies are a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry(pub u8);

impl Entry {
    pub const DRAW: Self = Self(0);
    pub const NO_MOVE: Self = Self(1);

    #[inline(always)]
    pub fn plies(self) -> Option<u8> {
        self.0.checked_sub(1)
    }

    #[inline(always)]
    pub fn outcome(self) -> Outcome {
        match self.plies() {
            None => Outcome::Draw,
            Some(plies) if plies % 2 == 1 => Outcome::Win,
            Some(_) => Outcome::Loss,
        }
    }

    pub fn value(self) -> Value {
        Value::new(self.outcome(), self.plies().map(u64::from))
    }
}

#[derive(Clone)]
struct Slice {
    table: Arc<Table>,
    offset: usize,
    layout: Layout,
}

/// Some slices, with every slice that play can reach from them.
#[derive(Clone, Default)]
pub struct Oracle {
    slices: Vec<Option<Slice>>,
    most_pieces: u32,
    pub bytes: u64,
}

impl Oracle {
    pub fn add(&mut self, material: Material, table: Arc<Table>) {
        self.slices.resize(Material::PLACES, None);
        let mut offset = 0;
        for layout in material.pair().into_iter().map(Layout::new) {
            self.slices[layout.material.place()] =
                Some(Slice { table: table.clone(), offset, layout });
            offset += layout.len;
        }
        self.most_pieces = self.most_pieces.max(material.pieces());
        self.bytes += table.bytes();
    }

    /// Empty if the slice is not loaded.
    pub fn entries(&self, material: Material) -> &[u8] {
        let slice = self.slices.get(material.place()).and_then(Option::as_ref);
        slice.map_or(&[], |slice| &slice.table.as_slice()[slice.offset..][..slice.layout.len])
    }

    #[inline(always)]
    pub fn probe(&self, board: Board) -> Option<Entry> {
        if board.own == 0 {
            return Some(Entry::NO_MOVE);
        }
        if board.pieces() > self.most_pieces {
            return None;
        }
        let Slice { table, offset, layout } = self.slices[Material::of(board).place()].as_ref()?;
        Some(Entry(table.as_slice()[offset + layout.place(board)]))
    }

    /// The successors that keep the value, if the position is known.
    pub fn best_moves(&self, board: Board) -> Option<Vec<Board>> {
        let (value, mut moves) = (self.probe(board)?.value(), board.distinct_successors());
        moves.retain(|&next| self.probe(next).is_some_and(|it| it.value().before_move() == value));
        Some(moves)
    }

    /// Goes on from `board` with best play, to the end or, in a draw, to a repetition.
    pub fn extend_line(&self, mut board: Board, line: &mut Vec<Board>) {
        let mut seen = vec![(board, false)];
        while let Some(moves) = self.best_moves(board) {
            let side = seen.len() % 2 == 1;
            // Of the drawing moves, one that repeats ends the line soonest, and a king's move
            // makes that possible.
            let rank = |&next: &Board| (!seen.contains(&(next, side)), board.makes_progress(next));
            let Some(next) = moves.into_iter().min_by_key(rank) else { return };
            line.push(next);
            if seen.contains(&(next, side)) {
                return;
            }
            seen.push((next, side));
            board = next;
        }
    }
}
