//! Short words that move few points. They and their conjugates fill the deep levels of a table.

use std::collections::BTreeMap;

use itertools::Itertools;
use rand::RngExt;
use unriddle_runtime::{Control, Limit, Reservation};

use super::alphabet::{Alphabet, Spelt};

const SHAPES_FOR_AN_ORBIT: usize = 4;
const MOST_OF_A_SHAPE: usize = 512;
/// How many more may gather before the poor shapes are dropped.
const SLACK: usize = 2048;
/// The most steps in a word whose powers are tried.
const LONGEST_ROOT: u32 = 32;

/// How many points of each orbit an element moves.
type Shape = Vec<u32>;

pub struct Seeds {
    orbits: Vec<Vec<u32>>,
    /// The shortest comes first.
    shapes: BTreeMap<Shape, Vec<Spelt>>,
    gathered: usize,
    memory: Reservation,
}

impl Seeds {
    pub fn new(alphabet: &Alphabet, control: &Control) -> Result<Self, Limit> {
        let orbits = alphabet.orbits.clone();
        Ok(Self { orbits, shapes: BTreeMap::new(), gathered: 0, memory: control.reserve(0)? })
    }

    /// Tries commutators of steps with their conjugates, and powers of short words.
    pub fn search(
        &mut self,
        alphabet: &Alphabet,
        tries: usize,
        random: &mut impl RngExt,
        control: &Control,
    ) -> Result<(), Limit> {
        let letters = &alphabet.letters;
        letters.iter().try_for_each(|letter| self.offer(letter))?;
        for round in 0..tries {
            control.check()?;
            let [a, b, c] = [(); 3].map(|()| alphabet.any_letter(random));
            self.offer(&alphabet.commutator(&alphabet.conjugate(b, a), c))?;
            if round % 128 == 0 {
                self.offer_power(alphabet, random)?;
            }
        }
        self.prune()
    }

    /// A power that undoes a word's longest cycle may leave little else. Where the steps overlap too
    /// much for commutators, nothing else keeps the words from doubling at each level.
    fn offer_power(&mut self, alphabet: &Alphabet, random: &mut impl RngExt) -> Result<(), Limit> {
        let mut root = alphabet.any_letter(random).clone();
        for _ in 1..LONGEST_ROOT {
            root = alphabet.product(&root, alphabet.any_letter(random));
            let lengths = root.element.cycles().iter().map(Vec::len).collect_vec();
            let Some(&exponent) = lengths.iter().max() else { continue };
            let left: usize = lengths.iter().filter(|&&it| !exponent.is_multiple_of(it)).sum();
            if left > 0 && 2 * left <= lengths.iter().sum() {
                self.offer(&alphabet.power(&root, exponent))?;
            }
        }
        Ok(())
    }

    pub fn offer(&mut self, spelt: &Spelt) -> Result<(), Limit> {
        let is_moved = |point: &&u32| spelt.element.image(**point) != **point;
        let shape = self.orbits.iter().map(|it| it.iter().filter(is_moved).count() as u32);
        let alike = self.shapes.entry(shape.collect()).or_default();
        let place = alike.partition_point(|it| it.length <= spelt.length);
        if place < MOST_OF_A_SHAPE && !alike[..place].iter().any(|it| it.element == spelt.element) {
            self.memory.grow(spelt.bytes())?;
            alike.insert(place, spelt.clone());
            alike.truncate(MOST_OF_A_SHAPE);
            self.gathered += 1;
        }
        if self.gathered > SLACK { self.prune() } else { Ok(()) }
    }

    /// Keeps the best shapes among those that touch each orbit.
    pub fn prune(&mut self) -> Result<(), Limit> {
        let cost = |(shape, alike): &(Shape, Vec<Spelt>)| {
            u128::from(shape.iter().sum::<u32>()).pow(2) * u128::from(alike[0].length)
        };
        let mut served = vec![0; self.orbits.len()];
        for (shape, alike) in std::mem::take(&mut self.shapes).into_iter().sorted_by_key(cost) {
            let mut is_wanted = false;
            for (served, _) in served.iter_mut().zip(&shape).filter(|(_, moved)| **moved > 0) {
                *served += 1;
                is_wanted |= *served <= SHAPES_FOR_AN_ORBIT;
            }
            if is_wanted {
                self.shapes.insert(shape, alike);
            }
        }
        self.gathered = 0;
        self.memory.resize(self.shapes().flatten().map(Spelt::bytes).sum())
    }

    pub fn shapes(&self) -> impl Iterator<Item = &Vec<Spelt>> {
        self.shapes.values()
    }

    /// Every moved point, in an order that lets short words fix as many as they can of the first.
    pub fn base(&self, alphabet: &Alphabet, control: &Control) -> Result<Vec<u32>, Limit> {
        let least = alphabet.letters.first().map_or(1, |letter| letter.length);
        let weight = |spelt: &Spelt| {
            (0..8).fold(1 << 48, |weight, _| weight * u128::from(least) / u128::from(spelt.length))
                + 1
        };
        let mut alive = alphabet.letters.iter().chain(self.shapes().flatten()).collect_vec();
        let mut losses = vec![0u128; alphabet.degree()];
        for spelt in &alive {
            let weight = weight(spelt);
            spelt.element.moved().for_each(|point| losses[point as usize] += weight);
        }
        let (mut free, mut base) = (self.orbits.concat(), Vec::new());
        while let Some(at) = free.iter().position_min_by_key(|&&point| losses[point as usize]) {
            control.check()?;
            let next = free.remove(at);
            for spelt in alive.extract_if(.., |spelt| spelt.element.image(next) != next) {
                let weight = weight(spelt);
                spelt.element.moved().for_each(|point| losses[point as usize] -= weight);
            }
            base.push(next);
        }
        Ok(base)
    }
}
