//! A move of an automaton.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Arrow {
    pub letter: u32,
    pub to: u32,
}
