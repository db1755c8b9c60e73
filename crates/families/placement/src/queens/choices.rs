//! The choice of a method.

use serde::Serialize;
use unriddle_runtime::Fault;

use super::board::Board;
use super::{bitmask, kernel};

/// A node of an exact search takes time in proportion to the size, or to its square.
const LARGEST_SEARCHED: u32 = 10_000;
const LARGEST_FOR_TEXTBOOKS: u32 = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    #[default]
    Auto,
    Exhaustive,
    Backtrack,
    Astar,
    Constrained,
    Kernel,
}

impl Method {
    /// What `Auto` stands for in a count.
    pub fn for_count(self, board: &Board) -> Self {
        match self {
            Self::Auto if board.is_empty() || board.size <= bitmask::MOST_ROWS => Self::Kernel,
            Self::Auto => Self::Constrained,
            method => method,
        }
    }

    /// Refuses a board that is beyond the method.
    pub fn check(self, board: &Board) -> Result<(), Fault> {
        let (most, what) = match (self, board.is_empty()) {
            (Self::Auto, _) => return Ok(()),
            (Self::Kernel, false) => (bitmask::MOST_ROWS, "a board for the kernel to complete"),
            (Self::Kernel, true) => (kernel::MOST_QUEENS, "an empty board to count on"),
            (Self::Constrained, _) => (LARGEST_SEARCHED, "a board to search in full"),
            _ => (LARGEST_FOR_TEXTBOOKS, "a board for a textbook method"),
        };
        board.require_at_most(most, what)
    }
}
