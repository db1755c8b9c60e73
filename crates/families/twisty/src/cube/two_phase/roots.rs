//! The cubes from which phase 1 starts. A solution of any of them gives one of the user's cube.

use super::coset::{COSETS, Coset};
use crate::cube::coordinates::SYMMETRIES;
use crate::cube::cubies::Cubies;
use crate::cube::symmetry::Symmetry;
use crate::cube::turn::{Prices, Turn, append};

pub const MOST_PREMOVES: usize = 2;

/// The cube or its inverse, with one of its axes upright, and perhaps with turns made before it.
/// Those premoves end the solution.
#[derive(Clone, Copy)]
pub struct Root {
    pub cube: Cubies,
    pub coset: Coset,
    pub inverted: bool,
    axis: u8,
    /// The last to be made comes first.
    premoves: [Turn; MOST_PREMOVES],
    pub premove_count: u8,
}

impl Root {
    /// If the first premove is made the other way, the cube differs by a half turn before it,
    /// which phase 1 cannot see. So one search of phase 1 serves both.
    pub fn twin_turn(&self) -> Option<Turn> {
        self.premoves().last().map(|turn| Turn::new(turn.face(), 2))
    }

    pub fn premoves(&self) -> &[Turn] {
        &self.premoves[..usize::from(self.premove_count)]
    }

    fn with_premove(&self, turn: Turn) -> Self {
        let cube = Cubies::of(turn).then(&self.cube);
        let mut root = Self { cube, coset: COSETS.of(&cube), ..*self };
        root.premoves[usize::from(self.premove_count)] = turn;
        root.premove_count += 1;
        root
    }

    /// The price of each turn as it is seen here.
    pub fn prices(&self, prices: &Prices) -> Prices {
        let mut seen = *prices;
        for turn in Turn::all() {
            let own = Symmetry::all()[SYMMETRIES * usize::from(self.axis)].turn(turn);
            seen.0[if self.inverted { own.inverse() } else { own }.index()] =
                prices.0[turn.index()];
        }
        seen
    }

    /// Which of six ways it sees the turns in.
    pub fn view(&self) -> usize {
        usize::from(2 * self.axis + u8::from(self.inverted))
    }

    /// The solution of the user's cube, from one of this root or its twin.
    pub fn solution(&self, mut turns: Vec<Turn>, twin: bool) -> Vec<Turn> {
        turns.extend(self.twin_turn().filter(|_| twin));
        turns.extend(self.premoves().iter().rev());
        if self.inverted {
            turns = turns.into_iter().rev().map(Turn::inverse).collect();
        }
        let symmetries = Symmetry::all();
        let back = &symmetries[symmetries[SYMMETRIES * usize::from(self.axis)].inverse()];
        let mut merged = Vec::new();
        turns.into_iter().for_each(|turn| append(&mut merged, back.turn(turn)));
        merged
    }
}

/// The roots of one cube in order of their premoves, made as they are needed.
pub struct Roots {
    pub list: Vec<Root>,
    /// Where those with each number of premoves end.
    ends: Vec<usize>,
}

impl Roots {
    /// Of directions that a symmetry of the cube makes alike, only the first is kept.
    pub fn new(cube: &Cubies) -> Self {
        let (symmetries, mut list) = (Symmetry::all(), Vec::<Root>::new());
        for (inverted, cube) in [(false, *cube), (true, cube.inverse())] {
            for axis in 0..3 {
                let cube = symmetries[SYMMETRIES * usize::from(axis)].cube(&cube);
                let images = symmetries[..SYMMETRIES].iter().map(|symmetry| symmetry.cube(&cube));
                if !{ images }.any(|image| list.iter().any(|root| root.cube == image)) {
                    let (coset, premoves) = (COSETS.of(&cube), Default::default());
                    list.push(Root { cube, coset, inverted, axis, premoves, premove_count: 0 });
                }
            }
        }
        Self { ends: vec![list.len()], list }
    }

    /// How many roots have at most this many premoves.
    pub fn within(&mut self, premoves: usize) -> usize {
        while self.ends.len() <= premoves {
            (0..self.ends[0]).for_each(|index| self.add(self.list[index], self.ends.len()));
            self.ends.push(self.list.len());
        }
        self.ends[premoves]
    }

    /// The first premove leaves the subgroup, or else phase 2 would find it.
    fn add(&mut self, root: Root, premoves: usize) {
        let fits = |turn: &Turn| root.premoves().last().is_none_or(|next| next.may_follow(*turn));
        for turn in Turn::all().filter(fits) {
            if premoves > 1 {
                self.add(root.with_premove(turn), premoves - 1);
            } else if turn.axis() != 0 && turn.quarters() == 1 {
                self.list.push(root.with_premove(turn));
            }
        }
    }
}
