//! Permutations of `0..n`. They compose left to right, as moves do.

use std::collections::{BTreeSet, HashMap};

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use crate::arrange::remaining::Remaining;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Permutation(Vec<u32>);

impl Permutation {
    pub fn identity(degree: usize) -> Self {
        Self((0..degree as u32).collect())
    }

    /// Point `p` goes to `images[p]`. `None` unless each of `0..images.len()` is there once.
    pub fn from_images(images: Vec<u32>) -> Option<Self> {
        let mut seen = vec![false; images.len()];
        let is_new = |&image: &u32| {
            seen.get_mut(image as usize).is_some_and(|seen| !std::mem::replace(seen, true))
        };
        images.iter().all(is_new).then_some(Self(images))
    }

    /// For images that are a permutation by construction.
    pub(crate) fn trusted(images: Vec<u32>) -> Self {
        Self(images)
    }

    /// The cycle through these distinct points, each below `degree`.
    pub fn cycle(degree: usize, points: &[u32]) -> Self {
        let mut cycle = Self::identity(degree);
        for (&point, &next) in points.iter().zip(points.iter().cycle().skip(1)) {
            cycle.0[point as usize] = next;
        }
        cycle
    }

    pub fn images(&self) -> &[u32] {
        &self.0
    }

    pub fn degree(&self) -> usize {
        self.0.len()
    }

    /// Points past the degree stay where they are.
    pub fn image(&self, point: u32) -> u32 {
        self.0.get(point as usize).copied().unwrap_or(point)
    }

    /// The points that do not stay, in rising order.
    pub fn moved(&self) -> impl Iterator<Item = u32> {
        (0..).zip(&self.0).filter(|(point, image)| point != *image).map(|(point, _)| point)
    }

    pub fn is_identity(&self) -> bool {
        self.moved().next().is_none()
    }

    /// The same permutation on at least `degree` points.
    #[must_use]
    pub fn extended(&self, degree: usize) -> Self {
        Self((0..degree.max(self.degree()) as u32).map(|point| self.image(point)).collect())
    }

    /// This permutation first, and then `next`. The degrees may differ.
    #[must_use]
    pub fn then(&self, next: &Self) -> Self {
        let rest = next.0.iter().skip(self.degree()).copied();
        Self(self.0.iter().map(|&image| next.image(image)).chain(rest).collect())
    }

    #[must_use]
    pub fn inverse(&self) -> Self {
        Self(inverse(&self.0))
    }

    /// Turns each cycle once, whatever the exponent.
    #[must_use]
    pub fn power(&self, exponent: &BigInt) -> Self {
        let (mut power, mut shifts) = (Self::identity(self.degree()), HashMap::new());
        for cycle in self.cycles() {
            let shift = *shifts.entry(cycle.len()).or_insert_with(|| {
                usize::try_from(exponent.mod_floor(&cycle.len().into())).unwrap_or_default()
            });
            for (&point, &image) in cycle.iter().zip(cycle[shift..].iter().chain(&cycle)) {
                power.0[point as usize] = image;
            }
        }
        power
    }

    /// The cycles of two or more points, each from its least point, in the order of those.
    pub fn cycles(&self) -> Vec<Vec<u32>> {
        let (mut seen, mut cycles) = (vec![false; self.degree()], Vec::new());
        for mut point in self.moved() {
            let mut cycle = Vec::new();
            while !std::mem::replace(&mut seen[point as usize], true) {
                cycle.push(point);
                point = self.image(point);
            }
            if !cycle.is_empty() {
                cycles.push(cycle);
            }
        }
        cycles
    }

    pub fn order(&self) -> BigUint {
        let lengths: BTreeSet<usize> = self.cycles().iter().map(Vec::len).collect();
        lengths.into_iter().fold(1u32.into(), |order, length| order.lcm(&length.into()))
    }

    pub fn is_odd(&self) -> bool {
        is_odd(&self.0)
    }

    /// The pairs of points whose images are in the other order.
    pub fn inversions(&self) -> u64 {
        let mut later = Remaining::all(self.degree());
        self.0.iter().map(|&image| u64::from(later.take(image))).sum()
    }
}

/// The memory that one permutation of this degree takes.
pub(crate) fn element_bytes(degree: usize) -> u64 {
    4 * degree as u64 + 64
}

/// Whether the permutation is an odd number of swaps. Takes linear time, by counting cycles.
pub fn is_odd(images: &[u32]) -> bool {
    (images.len() - cycle_count(images, &mut vec![false; images.len()])) % 2 == 1
}

/// Fixed points count too. `seen` has an unset mark for each point.
#[inline]
pub fn cycle_count(images: &[u32], seen: &mut [bool]) -> usize {
    (0..images.len()).filter(|&start| visit(start, images, seen) > 0).count()
}

/// Marks the cycle of `point`, and returns how many of its points were new.
#[inline]
pub fn visit(mut point: usize, images: &[u32], seen: &mut [bool]) -> usize {
    let mut new = 0;
    while !std::mem::replace(&mut seen[point], true) {
        (point, new) = (images[point] as usize, new + 1);
    }
    new
}

pub fn inverse(images: &[u32]) -> Vec<u32> {
    let mut sources = vec![0; images.len()];
    for (point, &image) in (0..).zip(images) {
        sources[image as usize] = point;
    }
    sources
}
