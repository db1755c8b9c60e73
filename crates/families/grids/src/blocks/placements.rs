//! Every way to put the pieces on the board, whether moves can reach it or not.

use unriddle_engines::states::Ledger;
use unriddle_runtime::{Limit, Meter};

use super::board::{EMPTY, WALL};
use super::puzzle::Puzzle;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placing {
    All,
    Goals,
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

/// Gives up after `most_steps`.
pub fn placements<const N: usize>(
    puzzle: &Puzzle,
    placing: Placing,
    most_steps: u64,
    ledger: &mut Ledger<'_>,
) -> Result<Vec<[u8; N]>, Limit> {
    let next = puzzle.classes.iter().map(|class| class.pieces.start).collect();
    let (found, meter) = (Vec::new(), ledger.control.meter());
    let mut packing = Packing { puzzle, state: [0; N], next, found, meter, most_steps, ledger };
    let cells = puzzle.board.cells.iter().enumerate();
    let mut free = cells.fold(0, |free, (cell, &sign)| free | u128::from(sign != WALL) << cell);
    for (class, next) in puzzle.classes.iter().zip(&mut packing.next) {
        let Some(target) = class.target.filter(|_| placing == Placing::Goals) else { continue };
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
