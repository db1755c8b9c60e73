//! Sets of unit cubes, and the ways to turn them.

use std::fmt;

use foldhash::HashSet;
use itertools::{Itertools, iproduct};

/// Layer, row and column.
pub type Point = [i32; 3];

/// A rotation or a reflection that takes the axes to axes.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    axes: [usize; 3],
    signs: [i32; 3],
}

impl Motion {
    /// Swaps left and right.
    pub const MIRROR: Self = Self { axes: [0, 1, 2], signs: [1, 1, -1] };

    /// All 48, with the identity first.
    pub fn all() -> impl Iterator<Item = Self> {
        const ORDERS: [[usize; 3]; 6] =
            [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        iproduct!(ORDERS, [1, -1], [1, -1], [1, -1])
            .map(|(axes, layer, row, col)| Self { axes, signs: [layer, row, col] })
    }

    /// What a hand can do to a piece. A one-sided piece keeps its top up.
    pub fn turns(one_sided: bool) -> impl Iterator<Item = Self> {
        Self::all().filter(move |motion| {
            let swaps = if (motion.axes[0] + 1) % 3 == motion.axes[1] { 1 } else { -1 };
            let keeps_top = motion.axes[0] == 0 && motion.signs[0] == 1;
            swaps * motion.signs.iter().product::<i32>() == 1 && (keeps_top || !one_sided)
        })
    }

    pub fn apply(self, point: Point) -> Point {
        [0, 1, 2].map(|axis| self.signs[axis] * point[self.axes[axis]])
    }
}

/// The least value of each coordinate.
pub fn corner(points: impl Iterator<Item = Point>) -> Point {
    points.fold([i32::MAX; 3], |least, point| [0, 1, 2].map(|axis| least[axis].min(point[axis])))
}

pub fn plus(a: Point, b: Point) -> Point {
    [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
}

pub fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

/// The six that share a face with it.
pub fn neighbours(point: Point) -> [Point; 6] {
    [[0, 0, 1], [0, 1, 0], [1, 0, 0], [0, 0, -1], [0, -1, 0], [-1, 0, 0]].map(|it| plus(point, it))
}

/// The connected parts, each in ascending order.
pub fn components(points: &[Point]) -> Vec<Vec<Point>> {
    let mut unseen: HashSet<Point> = points.iter().copied().collect();
    let mut parts = Vec::new();
    for start in points {
        let (mut part, mut done) = (Vec::from_iter(unseen.take(start)), 0);
        while let Some(&point) = part.get(done) {
            part.extend(neighbours(point).iter().filter_map(|next| unseen.take(next)));
            done += 1;
        }
        part.sort_unstable();
        parts.extend((done > 0).then_some(part));
    }
    parts
}

/// Cubes with their colours, 0 for none. They are sorted and pushed against the axes, so that
/// shapes are equal if a shift takes one to the other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape(Vec<(Point, u8)>);

impl Shape {
    pub fn coloured(mut cubes: Vec<(Point, u8)>) -> Self {
        let corner = corner(cubes.iter().map(|cube| cube.0));
        cubes.iter_mut().for_each(|cube| cube.0 = minus(cube.0, corner));
        cubes.sort_unstable();
        Self(cubes)
    }

    pub fn new(points: impl IntoIterator<Item = Point>) -> Self {
        Self::coloured(points.into_iter().map(|point| (point, 0)).collect())
    }

    pub fn cubes(&self) -> &[(Point, u8)] {
        &self.0
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.0.iter().map(|cube| cube.0)
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn is_connected(&self) -> bool {
        components(&Vec::from_iter(self.points())).len() == 1
    }

    /// The sides of the box around it.
    pub fn sides(&self) -> Point {
        minus([1; 3], corner(self.points().map(|point| minus([0; 3], point))))
    }

    pub fn moved(&self, motion: Motion) -> Self {
        Self::coloured(
            self.0.iter().map(|&(point, colour)| (motion.apply(point), colour)).collect(),
        )
    }

    /// The different shapes that it can be turned into, in ascending order.
    pub fn orientations(&self, one_sided: bool) -> Vec<Self> {
        Motion::turns(one_sided).map(|turn| self.moved(turn)).sorted_unstable().dedup().collect()
    }

    /// The same for all its orientations.
    pub fn canonical(&self, one_sided: bool) -> Self {
        Motion::turns(one_sided).map(|turn| self.moved(turn)).fold(self.clone(), Self::min)
    }
}

/// As a list of pieces draws it.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = |point| match self.0.binary_search_by_key(&point, |cube| cube.0) {
            Ok(_) => '#',
            Err(_) => '.',
        };
        f.write_str(&drawn(self.sides(), ["/", "|"], sign))
    }
}

/// A sign for each point of a box, with the layers side by side.
pub fn drawn(
    sides: Point,
    [row_end, layer_end]: [&str; 2],
    sign: impl Fn(Point) -> char,
) -> String {
    let mut text = String::new();
    for (row, layer) in iproduct!(0..sides[1], 0..sides[0]) {
        text += match (row, layer) {
            (0, 0) => "",
            (_, 0) => row_end,
            _ => layer_end,
        };
        text.extend((0..sides[2]).map(|col| sign([layer, row, col])));
    }
    text
}
