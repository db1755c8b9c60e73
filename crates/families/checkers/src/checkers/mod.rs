//! English draughts, or checkers.

#[doc(hidden)]
pub mod kernel;
