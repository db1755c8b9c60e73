//! Face turns, and the order in which they may follow each other.

use super::Metric;

/// The faces are numbered in this order, so face `f` is opposite `(f + 3) % 6`.
pub const FACE_LETTERS: [char; 6] = ['U', 'R', 'F', 'D', 'L', 'B'];

/// One of the 18 face turns: three times the face, plus the clockwise quarter turns less one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Turn(pub u8);

impl Turn {
    pub const COUNT: usize = 18;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// `quarters` is 1, 2 or 3.
    pub const fn new(face: u8, quarters: u8) -> Self {
        Self(3 * face + quarters - 1)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn face(self) -> u8 {
        self.0 / 3
    }

    pub const fn axis(self) -> u8 {
        self.face() % 3
    }

    pub const fn quarters(self) -> u8 {
        self.0 % 3 + 1
    }

    pub const fn inverse(self) -> Self {
        Self::new(self.face(), 4 - self.quarters())
    }

    pub const fn cost(self, metric: Metric) -> u8 {
        if matches!(metric, Metric::Qtm) && self.quarters() == 2 { 2 } else { 1 }
    }

    /// Turns of one axis commute, so they come in one order: U before D, R before L, F before B.
    pub const fn may_follow(self, last: Self) -> bool {
        self.axis() != last.axis() || self.face() > last.face()
    }
}

impl std::fmt::Display for Turn {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let amount = ["", "2", "'"][usize::from(self.quarters() - 1)];
        write!(f, "{}{amount}", FACE_LETTERS[usize::from(self.face())])
    }
}
