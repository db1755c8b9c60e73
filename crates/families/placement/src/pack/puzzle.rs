//! A board with its pieces.

use std::collections::BTreeSet;
use std::fmt;

use foldhash::fast::RandomState;
use foldhash::{HashMap, HashSet};
use indexmap::IndexMap;
use itertools::Itertools;

use super::board::{Board, Grid, Spot};
use super::pieces::{Bag, Piece};
use super::shape::{Point, Shape, components};

/// A piece where it lies. Its cells are in ascending order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Placed {
    pub cells: Vec<Point>,
    pub piece: usize,
}

/// A board, and the pieces to pack into it.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(super) board: Board,
    pub(super) pieces: Vec<Piece>,
    /// Every way to hold a piece, with the piece's number.
    pub(super) orientations: IndexMap<Shape, usize, RandomState>,
    /// The numbers of the orientations that have this shape when their colours are ignored.
    outlines: HashMap<Shape, Vec<usize>>,
    one_sided: bool,
    /// Those of all the pieces.
    pub(super) letters: HashSet<char>,
    /// Whether some piece is not connected, so that a picture cannot use a letter twice.
    pub(super) has_split_piece: bool,
    /// The pieces that lie on the board from the start, with their letters there.
    pub(super) given: Vec<(char, Placed)>,
    /// Which colour of a piece may lie on which colour of the board.
    pub(super) matches: BTreeSet<(u8, u8)>,
    /// How many optional cells may stay empty.
    pub(super) most_gaps: Option<u32>,
}

impl Puzzle {
    pub(super) fn of(board: Board, bag: Bag) -> Self {
        let (one_sided, pieces) = (bag.one_sided, bag.finish());
        let (mut orientations, mut outlines) =
            (IndexMap::default(), HashMap::<_, Vec<_>>::default());
        for (number, piece) in pieces.iter().enumerate() {
            for shape in piece.shape.orientations(one_sided) {
                outlines.entry(Shape::new(shape.points())).or_default().push(orientations.len());
                orientations.insert(shape, number);
            }
        }
        let letters = pieces.iter().flat_map(|piece| &piece.letters).copied().collect();
        let has_split_piece = pieces.iter().any(|piece| !piece.shape.is_connected());
        let (given, matches, most_gaps) = Default::default();
        Self {
            board,
            pieces,
            orientations,
            outlines,
            one_sided,
            letters,
            has_split_piece,
            given,
            matches,
            most_gaps,
        }
    }

    /// Whether a cube of this colour may lie there.
    pub(super) fn admits(&self, point: Point, own: u8) -> bool {
        matches!(self.board.get(point), Some(Spot::Cell { colour, .. })
            if own == 0 || colour == 0 || self.matches.contains(&(own, colour)))
    }

    /// The pieces that can lie on just these cells, which are in ascending order. Only colours can
    /// make them more than one.
    pub(super) fn pieces_on(&self, cells: &[Point]) -> impl Iterator<Item = usize> {
        let numbers = self.outlines.get(&Shape::new(cells.iter().copied())).into_iter().flatten();
        let fits = move |(shape, _): &(&Shape, &usize)| {
            shape.cubes().iter().zip(cells).all(|(cube, &cell)| self.admits(cell, cube.1))
        };
        let held = numbers.filter_map(|&number| self.orientations.get_index(number));
        held.filter(fits).map(|(_, &piece)| piece).dedup()
    }

    /// What each letter of a picture covers. That is one piece if it can be, and otherwise one for
    /// each connected part.
    pub(super) fn regions(
        &self,
        letters: impl Iterator<Item = (Point, char)>,
    ) -> Vec<(char, Vec<Point>)> {
        let mut regions = Vec::new();
        for (letter, cells) in letters.map(|(point, letter)| (letter, point)).into_group_map() {
            let is_piece = self.pieces_on(&cells).next().is_some();
            let parts = if is_piece { vec![cells] } else { components(&cells) };
            regions.extend(parts.into_iter().map(|part| (letter, part)));
        }
        regions.sort_unstable_by_key(|region| region.1[0]);
        regions
    }

    /// The board's signs, with the letters of the pieces that are given.
    pub(super) fn signs(&self) -> Grid<char> {
        let mut signs = self.board.map(Spot::sign);
        for (letter, placed) in &self.given {
            placed.cells.iter().for_each(|&cell| signs[cell] = *letter);
        }
        signs
    }

    /// The board in canonical text.
    pub(super) fn board_text(&self) -> String {
        let signs = self.signs();
        if signs.values.iter().all(|&sign| sign == '.') { signs.size() } else { signs.to_string() }
    }

    /// All that a count depends on. Names and letters are no part of that.
    pub(super) fn identity(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            let mut signs = self.board.map(Spot::sign);
            for &cell in self.given.iter().flat_map(|given| &given.1.cells) {
                signs[cell] = '*';
            }
            let is_plain = signs.values.iter().all(|&sign| sign == '.');
            write!(f, "{}", if is_plain { signs.size() } else { signs.to_string() })?;
            for Piece { shape, copies, .. } in &self.pieces {
                let cube = |(at, colour): &(Point, u8)| format!("{},{colour}", at.iter().join(","));
                write!(f, "; {copies}*{}", shape.cubes().iter().map(cube).join(" "))?;
            }
            for (_, Placed { cells, .. }) in &self.given {
                write!(f, "; given {}", cells.iter().map(|&it| signs.place(it)).join(" "))?;
            }
            for (point, spot) in self.board.iter() {
                if let Spot::Cell { colour: colour @ 1.., .. } = spot {
                    write!(f, "; {} is {colour}", signs.place(point))?;
                }
            }
            self.matches.iter().try_for_each(|(own, other)| write!(f, "; {own} on {other}"))?;
            self.most_gaps.iter().try_for_each(|most| write!(f, "; {most} gaps"))?;
            f.write_str(if self.one_sided { "; one-sided" } else { "" })
        })
    }
}
