//! Face turns, and the order in which they may follow each other.

use unriddle_math::ranking::members;
use unriddle_runtime::text::Display;

use super::Metric;

/// The faces are numbered in this order, so face `f` is opposite `(f + 3) % 6`.
pub const FACE_LETTERS: [char; 6] = ['U', 'R', 'F', 'D', 'L', 'B'];

/// One of the 18 face turns: three times the face, plus the clockwise quarter turns less one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[words("{}{}", FACE_LETTERS[self.face() as usize], ["", "2", "'"][self.quarters() as usize - 1])]
pub struct Turn(pub u8);

impl Turn {
    pub const COUNT: usize = 18;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The turns that count as one move.
    pub fn steps(metric: Metric) -> impl Iterator<Item = Self> {
        Self::all().filter(move |turn| turn.cost(metric) == 1)
    }

    /// A value for each turn.
    pub fn table<T>(mut value: impl FnMut(Self) -> T) -> [T; Self::COUNT] {
        std::array::from_fn(|index| value(Self(index as u8)))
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

/// A set of turns, with bit `t` for turn `t`.
pub type Turns = u32;
pub const ALL_TURNS: Turns = (1 << Turn::COUNT) - 1;

pub fn turn_set(wanted: impl Fn(Turn) -> bool) -> Turns {
    Turn::all().filter(|&turn| wanted(turn)).map(|turn| 1 << turn.0).sum()
}

#[inline(always)]
pub fn each_turn(set: Turns) -> impl Iterator<Item = Turn> {
    members(set.into()).map(|index| Turn(index as u8))
}

/// The turns that may follow this one.
#[inline(always)]
pub fn followers(last: Turn) -> Turns {
    const FOLLOWERS: [Turns; 32] = {
        let (mut sets, mut pair) = ([0; 32], 0);
        while pair < Turn::COUNT * Turn::COUNT {
            let (last, next) = (pair / Turn::COUNT, pair % Turn::COUNT);
            sets[last] |= (Turn(next as u8).may_follow(Turn(last as u8)) as Turns) << next;
            pair += 1;
        }
        sets
    };
    FOLLOWERS[last.index() % 32]
}

/// Joins the turn to one of the same face, which may lie behind one of the opposite face.
pub fn append(turns: &mut Vec<Turn>, turn: Turn) {
    let run = turns.len() - turns.iter().rev().take_while(|it| it.axis() == turn.axis()).count();
    let same = (run..turns.len()).find(|&at| turns[at].face() == turn.face());
    let quarters = (turn.quarters() + same.map_or(0, |at| turns.remove(at).quarters())) % 4;
    turns.extend((quarters > 0).then(|| Turn::new(turn.face(), quarters)));
    turns[run..].sort_unstable();
}

/// What each turn costs, if it is allowed. At most one face lacks any of its turns.
#[derive(Clone, Copy, Debug)]
pub struct Prices(pub [Option<u32>; Turn::COUNT]);

impl Prices {
    /// More than any solution of allowed turns costs.
    const FORBIDDEN: u32 = 1 << 24;

    pub fn turns(&self) -> Turns {
        turn_set(|turn| self.0[turn.index()].is_some())
    }

    pub fn least(&self) -> u64 {
        self.0.into_iter().flatten().min().unwrap_or(1).into()
    }

    pub fn total<'a>(&self, turns: impl IntoIterator<Item = &'a Turn>) -> u32 {
        let prices = turns.into_iter().map(|turn| self.0[turn.index()].unwrap_or(Self::FORBIDDEN));
        prices.fold(0, u32::saturating_add)
    }

    /// The same effect in allowed turns. R L' F2 B2 R L' exchanges the layers of U and D, and undoes
    /// itself, so that U can stand in for D.
    pub fn avoiding(&self, turns: &[Turn]) -> Vec<Turn> {
        let mut allowed = Vec::new();
        for &turn in turns {
            let (next, last) = ((turn.axis() + 1) % 3, (turn.axis() + 2) % 3);
            let slice = [Turn::new(next, 1), Turn::new(next + 3, 3)];
            let exchange = [slice, [Turn::new(last, 2), Turn::new(last + 3, 2)], slice].concat();
            let turns = match self.0[turn.index()] {
                Some(_) => vec![turn],
                None => {
                    [&exchange[..], &[Turn::new((turn.face() + 3) % 6, turn.quarters())], &exchange]
                        .concat()
                }
            };
            turns.into_iter().for_each(|turn| append(&mut allowed, turn));
        }
        allowed
    }
}
