//! A route, and its replay.

use std::f64::consts::SQRT_2;

use itertools::Itertools;
use unriddle_input::Fault;
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Halt, Intake};

use super::grid::{STEPS, moved};
use super::model::Question;
use crate::searching::words;

/// A way from the start to the end. It has been replayed on the maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    from: (usize, usize),
    directions: Vec<u8>,
    /// What its cells cost beyond 1 each.
    pub(super) surcharge: usize,
    optimal: bool,
}

impl Route {
    /// The row and column of each cell, from 1, with both ends.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        let later = self.directions.iter().scan(self.from, |at, &direction| {
            *at = moved(*at, direction);
            Some(*at)
        });
        std::iter::once(self.from).chain(later)
    }

    /// The number of moves.
    pub fn length(&self) -> usize {
        self.directions.len()
    }

    /// The distance, where a diagonal move is √2.
    pub fn cost(&self) -> f64 {
        let diagonal = self.directions.iter().filter(|&&direction| direction >= 4).count();
        (self.length() - diagonal + self.surcharge) as f64 + diagonal as f64 * SQRT_2
    }

    /// Whether it is proved that no route costs less.
    pub fn is_optimal(&self) -> bool {
        self.optimal
    }

    /// The moves, joined by spaces.
    pub(super) fn moves(&self) -> String {
        let mut text = String::with_capacity(2 * self.length());
        for &direction in &self.directions {
            text.push_str(STEPS[direction as usize].0);
            text.push(' ');
        }
        text.pop();
        text
    }
}

impl Question<'_> {
    /// The route that these moves make, or their first fault.
    pub fn replay(&self, directions: Vec<u8>, optimal: bool) -> Result<Route, String> {
        let shown = |place| {
            let (row, col) = self.maze.cell(place);
            format!("{row},{col}")
        };
        let (mut at, mut surcharge) = (self.from, 0);
        for (&direction, number) in directions.iter().zip(1..) {
            at = self.step(at, direction).ok_or_else(|| {
                let cause = match self.maze.relief {
                    _ if direction >= 4 && !self.diagonals => "needs 8 directions",
                    Some(_) => "meets a wall or a cliff",
                    None => "meets a wall",
                };
                let name = STEPS[direction as usize].0;
                format!("move {number}, {name} from {}, {cause}", shown(at))
            })?;
            surcharge += usize::from(self.maze.toll(at)) - 1;
        }
        if !self.ends.contains(&at) {
            let ends = self.ends.iter().copied().map(shown).join(" or ");
            return Err(format!("the moves end at {}, and not at {ends}", shown(at)));
        }
        Ok(Route { from: self.maze.cell(self.from), directions, surcharge, optimal })
    }
}

/// Without diagonals, `RRD` can only be three moves.
pub fn read_moves(text: &str, diagonals: bool, intake: &mut Intake) -> Result<Vec<u8>, Halt> {
    let named = |name: &str| STEPS.iter().position(|step| step.0.eq_ignore_ascii_case(name));
    let is_one_word = words(text).nth(1).is_none();
    let mut directions = Vec::new();
    for word in words(text) {
        let size = if diagonals || !is_one_word { word.len() } else { 1 };
        for name in word.as_bytes().chunks(size) {
            let Some(direction) = str::from_utf8(name).ok().and_then(named) else {
                let (number, word) = (directions.len() + 1, quoted(word));
                let cause = format!("move {number}: {word} is none of U D L R UL UR DL DR");
                return Err(Fault::malformed(cause).into());
            };
            intake.push(&mut directions, direction as u8)?;
        }
    }
    Ok(directions)
}
