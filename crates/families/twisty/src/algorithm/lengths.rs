//! Notes such as `(21f)`, and whether they tell the length of the moves before them.

use std::array::from_fn;

/// The moves as written; then in slice and in face turns; then the same three in quarter turns.
#[derive(Clone, Copy, Default)]
pub struct Lengths([u64; 6]);

/// Each unit, and the places in [`Lengths`] that it may mean.
const UNITS: [(&[&str], &[usize]); 5] = [
    (&["", "move", "moves"], &[0, 1, 2, 3, 4, 5]),
    (&["e", "etm"], &[0]),
    (&["s", "stm"], &[1]),
    (&["f", "h", "htm", "ftm"], &[1, 2]),
    (&["q", "qtm"], &[3, 4, 5]),
];

impl Lengths {
    pub fn of(name: &str, amount: i64) -> Self {
        let faces = match name {
            "x" | "y" | "z" | "X" | "Y" | "Z" => 0,
            "M" | "E" | "S" => 2,
            _ => 1,
        };
        let (slices, quarters) = (faces.min(1), [0, 1, 2, 1][amount.rem_euclid(4) as usize]);
        Self([1, slices, faces, amount.unsigned_abs(), slices * quarters, faces * quarters])
    }

    #[must_use]
    pub fn plus(self, other: Self, times: u64) -> Self {
        Self(from_fn(|at| self.0[at].saturating_add(other.0[at].saturating_mul(times))))
    }

    #[must_use]
    pub fn since(self, earlier: Self) -> Self {
        Self(from_fn(|at| self.0[at].saturating_sub(earlier.0[at])))
    }
}

/// What stands in brackets such as `(21f)`, `(20f*)`, `(18 HTM, 22q)` or `(3,0)`.
pub struct Note(Vec<(u64, &'static [usize])>);

impl Note {
    pub fn read(inside: &str) -> Option<Self> {
        let part = |part: &str| {
            let unit = part.trim_start_matches(|c: char| c.is_ascii_digit());
            let is_unit = |known: &&str| unit.trim_matches([' ', '*']).eq_ignore_ascii_case(known);
            let (_, places) = UNITS.iter().find(|(names, _)| names.iter().any(is_unit))?;
            Some((part[..part.len() - unit.len()].parse().ok()?, *places))
        };
        inside.splitn(6, ',').map(str::trim).map(part).collect::<Option<_>>().map(Self)
    }

    pub fn fits(&self, lengths: Lengths) -> bool {
        self.0.iter().all(|(stated, places)| places.iter().any(|&at| lengths.0[at] == *stated))
    }
}

/// What a Square-1 has in brackets: two bare numbers, as in `3,-1`.
pub fn pair(inside: &str) -> Option<[i64; 2]> {
    let number = |word: &str| word.trim().replace('−', "-").parse().ok();
    let (top, bottom) = inside.split_once(',')?;
    Some([number(top)?, number(bottom)?])
}
