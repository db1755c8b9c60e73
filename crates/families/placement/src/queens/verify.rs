//! Checking a claimed solution, with none of the solvers' code.

use unriddle_runtime::text::counted;

use super::board::{Board, Square};

/// The first fault of these queens as a solution.
pub fn fault(board: &Board, queens: impl Iterator<Item = Square> + Clone) -> Option<String> {
    let (size, count) = (board.size, queens.clone().count());
    if count != size as usize {
        return Some(format!("it has {}, and the board needs {size}", counted(count, "queen")));
    }
    let mut kept = 0;
    for (row, col) in queens.clone() {
        if row.min(col) == 0 || row.max(col) > size {
            return Some(format!("{row},{col} is off the board, whose rows run from 1 to {size}"));
        } else if board.blocked.contains(&(row, col)) {
            return Some(format!("the queen at {row},{col} is on a blocked square"));
        }
        kept += usize::from(board.given.contains(&(row, col)));
    }
    clash(size, queens.clone()).or_else(|| {
        let mut missing = (kept < board.given.len()).then(|| board.given.clone())?;
        queens.for_each(|queen| _ = missing.remove(&queen));
        missing.iter().min().map(|(row, col)| format!("the given queen at {row},{col} is missing"))
    })
}

/// The first two queens that attack each other. All must be on the board.
pub fn clash(size: u32, queens: impl Iterator<Item = Square> + Clone) -> Option<String> {
    let lines = |(row, col): Square| [row, col, row + col, size + row - col];
    let mut taken = vec![[false; 4]; 2 * size as usize + 1];
    for (row, col) in queens.clone() {
        for (way, line) in lines((row, col)).into_iter().enumerate() {
            if std::mem::replace(&mut taken[line as usize][way], true) {
                let (r, c) = queens.clone().find(|&other| lines(other)[way] == line)?;
                let way = ["row", "column", "diagonal", "diagonal"][way];
                return Some(format!("the queens at {r},{c} and {row},{col} share a {way}"));
            }
        }
    }
    None
}
