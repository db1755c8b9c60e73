//! A maze with its ends and rules, checked.

use itertools::Itertools;
use unriddle_input::Fault;

use super::grid::Place;
use super::notation::{Form, Maze};
use super::{Directions, Settings};
use crate::searching::invalid;

const MOST_ENDS: usize = 1000;

/// Its places are tiles.
pub struct Question<'a> {
    pub maze: &'a Maze,
    pub from: Place,
    /// One at least, in the order given and without repeats. A route may end at any.
    pub ends: Vec<Place>,
    pub diagonals: bool,
    pub max_length: Option<u64>,
}

impl<'a> Question<'a> {
    pub fn new(maze: &'a Maze, settings: &Settings) -> Result<Self, Fault> {
        let diagonals = settings
            .directions
            .map_or(maze.form == Form::Map, |directions| directions == Directions::Eight);
        if diagonals && maze.form == Form::Drawn {
            return invalid("a maze drawn with +-| has a post at each corner, so no diagonals");
        }
        let Some(corners) = maze.grid.corners() else { return invalid("the maze is all walls") };
        let tile = |name: &str, (row, col): (usize, usize)| {
            let (rows, cols) = maze.size();
            if !(1..=rows).contains(&row) || !(1..=cols).contains(&col) {
                let extent = format!("which runs from 1,1 to {rows},{cols}");
                return invalid(format!("the {name} {row},{col} is outside the maze, {extent}"));
            }
            match maze.grid.is_open(maze.tile((row, col))) {
                true => Ok(maze.tile((row, col))),
                false => invalid(format!("the {name} {row},{col} is a wall")),
            }
        };
        let from = settings.from.map(|cell| tile("start", cell)).transpose()?.or(maze.marks.0[0]);
        if settings.to_any.len() > MOST_ENDS {
            return Err(Fault::too_large(format!("a route has {MOST_ENDS} ends at most")));
        }
        let cells = settings.to.iter().chain(&settings.to_any).unique();
        let mut ends: Vec<_> = cells.map(|&cell| tile("end", cell)).collect::<Result<_, _>>()?;
        ends.extend(maze.marks.0[1].filter(|_| ends.is_empty()));
        // An end that is left out does not fall on the other one.
        let corner = |end: usize, is_taken: bool| corners[end ^ usize::from(is_taken)];
        if ends.is_empty() {
            ends.push(corner(1, from == Some(corners[1])));
        }
        let from = from.unwrap_or(corner(0, ends.contains(&corners[0])));
        Ok(Self { maze, from, ends, diagonals, max_length: settings.max_length })
    }
}
