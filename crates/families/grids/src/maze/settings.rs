//! What a user chooses: the ends, the moves and the method.

use unriddle_engines::search::Algorithm;

/// The moves that a route may make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Directions {
    /// Up, down, left and right.
    Four,
    /// Also diagonals, which cost √2 and may not cut the corner of a wall.
    Eight,
}

/// Which digit is a wall in a matrix of 0 and 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wall {
    /// 0 is a wall, and 1 is open.
    Zero,
    /// 1 is a wall, and 0 is open.
    One,
}

/// What to find. Start from `Settings::default()` and set the fields that matter.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// The start's row and column, from 1. By default the marked cell, or else the first open one.
    pub from: Option<(usize, usize)>,
    /// The end. By default the marked cell, or else the last open one. If only one end is known,
    /// and it is the other's default, the other takes the opposite corner.
    pub to: Option<(usize, usize)>,
    /// Further ends. A route goes to any of these, or to `to` if that is given.
    pub to_any: Vec<(usize, usize)>,
    /// By default, eight for a MovingAI map and otherwise four.
    pub directions: Option<Directions>,
    /// For [`solve`](super::solve), a method of the search engine in place of the fastest one.
    pub algorithm: Option<Algorithm>,
    /// Considers no longer route.
    pub max_length: Option<u64>,
    /// For [`count`](super::count): also routes that are longer by up to so many straight moves.
    pub slack: u64,
}
