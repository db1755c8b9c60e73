//! What the two phases have in common: a small state, turns, and 16 symmetries.

use crate::cube::coordinates::Class;
use crate::cube::turn::{Turn, Turns};

pub trait Space {
    type State: Copy;
    const TURNS: Turns;
    /// Whether a ball also holds, for each state, the turns that lead nearer to the goal.
    const GUIDED: bool;

    fn goal(&self) -> Self::State;
    fn step(&self, state: Self::State, turn: Turn) -> Self::State;
    fn class(&self, state: Self::State) -> Class;
    /// The state's image under one of its class's symmetries, in under 28 bits.
    fn key(&self, state: Self::State, class: Class, symmetry: usize) -> u32;
    fn state(&self, key: u32) -> Self::State;
}
