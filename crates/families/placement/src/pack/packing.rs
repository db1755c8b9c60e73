//! A packing, with a letter for each piece in it.

use std::fmt;

use foldhash::HashSet;
use schemars::JsonSchema;
use serde::Serialize;

use super::board::{Grid, Spot};
use super::pieces::spare_letters;
use super::puzzle::{Placed, Puzzle};
use super::shape::{Point, neighbours};

/// One piece of a packing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlacedPiece {
    /// Which piece it is.
    pub name: String,
    /// What stands for it in the picture.
    pub letter: char,
    /// The row and column of each of its cells, and on a solid board its layer, all from 1.
    pub cells: Vec<Vec<u32>>,
}

/// A way to fill the board. It displays as a picture of letters, with the layers side by side.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Packing {
    /// In the order of their first cells.
    pub pieces: Vec<PlacedPiece>,
    pub(super) signs: Grid<char>,
}

impl Packing {
    /// A piece has its own letter. Further copies take spare ones, and when those of ASCII have run
    /// out, any that no neighbour has.
    pub(super) fn new(puzzle: &Puzzle, mut placed: Vec<Placed>) -> Self {
        placed.sort_unstable();
        let mut signs = puzzle.signs();
        signs.values.iter_mut().filter(|sign| **sign == '?').for_each(|sign| *sign = '.');
        let given: HashSet<char> = puzzle.given.iter().map(|given| given.0).collect();
        let mut own = Vec::from_iter(puzzle.pieces.iter().map(|piece| piece.letters.iter()));
        let is_spare = |letter: &char| !given.contains(letter) && !puzzle.letters.contains(letter);
        let mut fresh = spare_letters()
            .take_while(|it| it.is_ascii() || puzzle.has_split_piece)
            .filter(is_spare)
            .fuse();
        let mut pieces = Vec::with_capacity(placed.len());
        for Placed { cells, piece } in placed {
            let letter = Some(signs[cells[0]])
                .filter(|&sign| sign != Spot::PLAIN.sign())
                .or_else(|| own[piece].find(|letter| !given.contains(letter)).copied())
                .or_else(|| fresh.next())
                .unwrap_or_else(|| unlike_neighbours(&signs, &cells, is_spare));
            cells.iter().for_each(|&cell| signs[cell] = letter);
            let place = |&[layer, row, col]: &Point| {
                let numbers = [row, col].into_iter().chain((signs.sides[0] > 1).then_some(layer));
                numbers.map(|number| number as u32 + 1).collect()
            };
            let (name, cells) =
                (puzzle.pieces[piece].name.clone(), cells.iter().map(place).collect());
            pieces.push(PlacedPiece { name, letter, cells });
        }
        Self { pieces, signs }
    }
}

fn unlike_neighbours(
    signs: &Grid<char>,
    cells: &[Point],
    is_spare: impl Fn(&char) -> bool,
) -> char {
    let around = cells.iter().flat_map(|&cell| neighbours(cell));
    let near: HashSet<char> = around.filter_map(|point| signs.get(point)).collect();
    let mut letters = spare_letters().filter(|letter| !near.contains(letter));
    letters.find(is_spare).expect("letters outnumber the pieces and their neighbours")
}

impl fmt::Display for Packing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.signs.in_lines())
    }
}
