//! Permutation groups, given by generators. Every answer is proved.

pub mod chain;
pub mod factor;
mod giants;
pub mod orbits;
pub mod words;

use num_bigint::BigUint;
use rand::RngExt;
use unriddle_runtime::{Control, Limit, Reservation};

pub use self::chain::Chain;
use self::factor::Factor;
use self::orbits::classes;
pub use self::orbits::{Groups, orbits};
pub use self::words::Words;
use crate::arrange::big_product;
use crate::permutation::{Permutation, element_bytes};

/// A direct product of factors that move separate points.
#[derive(Debug)]
pub struct Group {
    generators: Vec<Permutation>,
    /// Each factor with the points that it moves, in rising order. It knows them by their places.
    factors: Vec<(Vec<u32>, Factor)>,
    degree: usize,
    _memory: Reservation,
}

impl Group {
    /// The group acts on `degree` points, or on as many as its largest generator.
    pub fn new(
        degree: usize,
        generators: &[Permutation],
        control: &Control,
    ) -> Result<Self, Limit> {
        let degree = generators.iter().map(Permutation::degree).fold(degree, usize::max);
        let _memory = control.reserve(2 * generators.len() as u64 * element_bytes(degree))?;
        let generators: Vec<_> = generators.iter().filter(|g| !g.is_identity()).cloned().collect();
        let links = generators.iter().flat_map(|g| g.moved().zip(g.moved().skip(1)));
        let mut factors = Vec::new();
        for points in classes(degree, links).into_iter().filter(|points| points.len() > 1) {
            control.check()?;
            let own = generators.iter().filter_map(|generator| restricted(generator, &points));
            let own: Vec<_> = own.filter(|generator| !generator.is_identity()).collect();
            let factor = Factor::new(points.len(), &own, control)?;
            factors.push((points, factor));
        }
        Ok(Self { generators, factors, degree, _memory })
    }

    /// Those that were given, less any identity.
    pub fn generators(&self) -> &[Permutation] {
        &self.generators
    }

    pub fn order(&self) -> BigUint {
        big_product(self.factors.iter().map(|(_, factor)| factor.order()).collect())
    }

    pub fn contains(&self, element: &Permutation) -> bool {
        let mut unexplained = element.moved().count();
        let in_each = self.factors.iter().all(|(points, factor)| {
            restricted(element, points).is_some_and(|part| {
                unexplained -= part.moved().count();
                factor.contains(&part)
            })
        });
        in_each && unexplained == 0
    }

    pub fn orbits(&self) -> Vec<Vec<u32>> {
        orbits(self.degree, &self.generators)
    }

    /// The subgroup that fixes each of these points.
    pub fn stabiliser(&self, fixed: &[u32], control: &Control) -> Result<Self, Limit> {
        let mut fixed = fixed.to_vec();
        fixed.sort_unstable();
        let (mut generators, mut memory) = (Vec::new(), control.reserve(0)?);
        for (points, factor) in &self.factors {
            let own = (0..).zip(points).filter(|(_, point)| fixed.binary_search(point).is_ok());
            let places: Vec<u32> = own.map(|(place, _)| place).collect();
            for part in factor.fixing(&places, control)? {
                memory.grow(element_bytes(self.degree))?;
                generators.push(self.assembled([(&points[..], part)].into_iter()));
            }
        }
        generators.dedup();
        Self::new(self.degree, &generators, control)
    }

    /// Each element is as likely as any other.
    pub fn random(&self, random: &mut impl RngExt) -> Permutation {
        let parts =
            self.factors.iter().map(|(points, factor)| (&points[..], factor.random(random)));
        self.assembled(parts)
    }

    fn assembled<'a>(&self, parts: impl Iterator<Item = (&'a [u32], Permutation)>) -> Permutation {
        let mut images: Vec<u32> = (0..self.degree as u32).collect();
        for (points, part) in parts {
            for (&point, &place) in points.iter().zip(part.images()) {
                images[point as usize] = points[place as usize];
            }
        }
        Permutation::trusted(images)
    }
}

/// What `element` does to the places of these rising points, unless it takes one elsewhere.
fn restricted(element: &Permutation, points: &[u32]) -> Option<Permutation> {
    let place = |(own, &point): (u32, &u32)| match element.image(point) {
        image if image == point => Some(own),
        image => Some(points.binary_search(&image).ok()? as u32),
    };
    (0..).zip(points).map(place).collect::<Option<_>>().map(Permutation::trusted)
}
