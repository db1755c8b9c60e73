//! Orbits whose even permutations all lie in the group by themselves, as on large puzzles. Only the
//! sign of an element matters on such an orbit, so two points can stand for it in a smaller group.
//!
//! Let the group act on an orbit as a giant. The kernel of its action on another orbit is normal,
//! so on the first it does nothing, or else every even permutation. One element tells which, if its
//! order on the first orbit does not divide its order on the other. An alternating group is its own
//! commutator subgroup, so what holds for each such kernel holds for their intersection.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_integer::Integer;
use rand::RngExt;
use unriddle_runtime::{Control, Limit};

use super::chain::Mixer;
use super::factor::{Factor, is_proved_giant};
use super::orbits::orbits;
use super::{Group, restricted};
use crate::arrange::big_product;
use crate::permutation::{Permutation, element_bytes};

/// The elements whose orders are compared. Too few would cost time, never truth.
const SAMPLES: usize = 48;
const DRAWS_BETWEEN_SAMPLES: usize = 4;

#[derive(Debug)]
pub struct Giants {
    degree: usize,
    giants: Vec<Twins>,
    /// The points of no giant, in rising order.
    others: Vec<u32>,
    /// It acts on the places of `others`, and then on two points for each giant.
    quotient: Box<Group>,
}

/// Orbits that every element permutes alike, with their points in matching order. The first rises.
#[derive(Debug)]
struct Twins(Vec<Vec<u32>>);

impl Giants {
    /// `None` unless some orbit is proved to be of this kind.
    pub fn find(
        degree: usize,
        from: &[Permutation],
        control: &Control,
    ) -> Result<Option<Self>, Limit> {
        let _memory = control.reserve((SAMPLES + 2 * from.len()) as u64 * element_bytes(degree))?;
        let (classes, orders): (Vec<_>, Vec<_>) =
            twins_with_orders(degree, from, control)?.into_iter().unzip();
        let (mut giants, mut others) = (Vec::new(), Vec::new());
        for (twins, own) in classes.into_iter().zip(&orders) {
            control.check()?;
            let is_tied =
                |other: &&Vec<BigUint>| other.iter().zip(own).all(|(a, b)| a.is_multiple_of(b));
            // Each orbit is tied to itself.
            if orders.iter().filter(is_tied).nth(1).is_none()
                && is_proved_giant(twins.degree(), &actions(from, &twins.0[0]), control)?
            {
                giants.push(twins);
            } else {
                others.extend(twins.0.concat());
            }
        }
        if giants.is_empty() {
            return Ok(None);
        }
        others.sort_unstable();
        let images: Vec<_> = from.iter().filter_map(|it| reduced(it, &giants, &others)).collect();
        let quotient = Box::new(Group::new(others.len() + 2 * giants.len(), &images, control)?);
        Ok(Some(Self { degree, giants, others, quotient }))
    }

    pub fn order(&self) -> BigUint {
        let orders = self.giants.iter().map(|twins| twins.alternating().order());
        big_product(orders.collect()) * self.quotient.order()
    }

    pub fn contains(&self, element: &Permutation) -> bool {
        reduced(element, &self.giants, &self.others).is_some_and(|it| self.quotient.contains(&it))
    }

    pub fn random(&self, random: &mut impl RngExt) -> Permutation {
        let lifted = self.lifted(&self.quotient.random(random), |_| [0, 1]);
        let mut even = Permutation::identity(self.degree).images().to_vec();
        for twins in &self.giants {
            twins.write(&twins.alternating().random(random), &mut even);
        }
        lifted.then(&Permutation::trusted(even))
    }

    /// Generators of the subgroup that fixes each of these points, which are distinct and rising.
    pub fn fixing(&self, points: &[u32], control: &Control) -> Result<Vec<Permutation>, Limit> {
        let is_fixed = |point: u32| points.binary_search(&point).is_ok();
        let places = (0..).zip(&self.others).filter(|&(_, &point)| is_fixed(point));
        let mut fixed: Vec<u32> = places.map(|(place, _)| place).collect();
        let (mut generators, mut loose) = (Vec::new(), Vec::new());
        let mut memory = control.reserve(0)?;
        for (index, twins) in self.giants.iter().enumerate() {
            let (held, free): (Vec<u32>, Vec<u32>) = (0..twins.degree() as u32)
                .partition(|&place| twins.0.iter().any(|orbit| is_fixed(orbit[place as usize])));
            for part in twins.alternating().fixing(&held, control)? {
                memory.grow(element_bytes(self.degree))?;
                let mut images = Permutation::identity(self.degree).images().to_vec();
                twins.write(&part, &mut images);
                generators.push(Permutation::trusted(images));
            }
            if free.len() < 2 {
                fixed.push(self.sign_point(index));
            }
            loose.push(free);
        }
        for image in self.quotient.stabiliser(&fixed, control)?.generators() {
            memory.grow(element_bytes(self.degree))?;
            generators.push(self.lifted(image, |index| [loose[index][0], loose[index][1]]));
        }
        Ok(generators)
    }

    fn sign_point(&self, giant: usize) -> u32 {
        (self.others.len() + 2 * giant) as u32
    }

    /// An element with this image in the quotient. Where it is odd, it exchanges a pair of places.
    fn lifted(&self, image: &Permutation, pair: impl Fn(usize) -> [u32; 2]) -> Permutation {
        let mut images: Vec<u32> = (0..self.degree as u32).collect();
        for (place, &point) in (0..).zip(&self.others) {
            images[point as usize] = self.others[image.image(place) as usize];
        }
        for (index, twins) in self.giants.iter().enumerate() {
            if image.image(self.sign_point(index)) != self.sign_point(index) {
                twins.write(&Permutation::cycle(twins.degree(), &pair(index)), &mut images);
            }
        }
        Permutation::trusted(images)
    }
}

impl Twins {
    fn degree(&self) -> usize {
        self.0[0].len()
    }

    fn alternating(&self) -> Factor {
        Factor::Giant { degree: self.degree(), only_even: true }
    }

    /// What `element` does to the places, if it does the same in each orbit.
    fn read(&self, element: &Permutation) -> Option<Permutation> {
        let part = restricted(element, &self.0[0])?;
        self.0[1..].iter().all(|orbit| acts_as(element, orbit, &part)).then_some(part)
    }

    fn write(&self, part: &Permutation, images: &mut [u32]) {
        for orbit in &self.0 {
            for (&point, &place) in orbit.iter().zip(part.images()) {
                images[point as usize] = orbit[place as usize];
            }
        }
    }
}

/// The image in the quotient, unless `element` mixes orbits or treats twins differently.
fn reduced(element: &Permutation, giants: &[Twins], others: &[u32]) -> Option<Permutation> {
    let mut images = restricted(element, others)?.images().to_vec();
    for twins in giants {
        let (first, sign) = (images.len() as u32, u32::from(twins.read(element)?.is_odd()));
        images.extend([first + sign, first + 1 - sign]);
    }
    Some(Permutation::trusted(images))
}

/// All the orbits, with the orders that the same few elements have on each.
fn twins_with_orders(
    degree: usize,
    from: &[Permutation],
    control: &Control,
) -> Result<Vec<(Twins, Vec<BigUint>)>, Limit> {
    let (mut mixer, mut samples) = (Mixer::new(degree, from, control)?, Vec::new());
    for _ in 0..SAMPLES {
        control.check()?;
        for _ in 0..DRAWS_BETWEEN_SAMPLES {
            mixer.draw();
        }
        samples.push(mixer.draw().clone());
    }
    let mut classes = BTreeMap::new();
    for orbit in orbits(degree, from) {
        control.check()?;
        let orders: Vec<_> = actions(&samples, &orbit).iter().map(Permutation::order).collect();
        let alike: &mut Vec<Twins> = classes.entry((orbit.len(), orders)).or_default();
        // Orbits with equal orders are tied whether or not they match, so one try is enough.
        let model = alike.first().map(|twins| actions(from, &twins.0[0]));
        match model.map_or(Ok(None), |model| matched(from, &model, &orbit, control))? {
            Some(points) => alike[0].0.push(points),
            None => alike.push(Twins(vec![orbit])),
        }
    }
    let each = classes.into_iter().flat_map(|((_, orders), alike)| {
        alike.into_iter().map(move |twins| (twins, orders.clone()))
    });
    Ok(each.collect())
}

/// The points of `orbit`, in an order where the generators act as their transitive `model` does.
fn matched(
    from: &[Permutation],
    model: &[Permutation],
    orbit: &[u32],
    control: &Control,
) -> Result<Option<Vec<u32>>, Limit> {
    for &first in orbit {
        control.check()?;
        let (mut points, mut waiting) = (vec![None; orbit.len()], vec![(0, first)]);
        while let Some(&(place, point)) = waiting.last() {
            let known = points[place as usize].replace(point);
            if known.is_some_and(|known| known != point) {
                break;
            }
            waiting.pop();
            if known.is_none() {
                waiting
                    .extend(model.iter().zip(from).map(|(a, b)| (a.image(place), b.image(point))));
            }
        }
        if waiting.is_empty() {
            return Ok(points.into_iter().collect());
        }
    }
    Ok(None)
}

fn actions(elements: &[Permutation], orbit: &[u32]) -> Vec<Permutation> {
    elements.iter().filter_map(|element| restricted(element, orbit)).collect()
}

fn acts_as(element: &Permutation, points: &[u32], part: &Permutation) -> bool {
    let mut pairs = points.iter().zip(part.images());
    pairs.all(|(&point, &place)| element.image(point) == points[place as usize])
}
