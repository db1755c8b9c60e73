//! Stabiliser chains, by the Schreier-Sims method.
//!
//! Every Schreier generator is sifted, so the result is proved. Random elements are only tried
//! first, because two or three of them generate most groups, which keeps that proof short.

use num_bigint::BigUint;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_runtime::{Control, Limit, Meter, Reservation};

use crate::arrange::big_product;
use crate::permutation::{Permutation, element_bytes};

const ABSENT: u32 = u32::MAX;
/// The random elements that are tried whenever a group has grown.
const GUESSES: u32 = 3;
const SLOTS: usize = 12;
const WARM_UP: usize = 100;

/// A group's elements, each as one choice from every level's orbit.
#[derive(Debug)]
pub struct Chain {
    degree: usize,
    levels: Vec<Level>,
    memory: Reservation,
}

/// The subgroup that fixes the base points of the levels before it.
#[derive(Debug)]
struct Level {
    /// They generate the next level's generators too.
    generators: Vec<Permutation>,
    /// For each generator, how many points of the orbit have had their Schreier generator sifted.
    sifted: Vec<usize>,
    guesses_left: u32,
    orbit: Vec<u32>,
    /// Each point's place in the orbit.
    places: Vec<u32>,
    /// For each point of the orbit, an element that takes it to the base point.
    returns: Vec<Permutation>,
}

impl Chain {
    /// The chain whose base starts with the distinct points of `base`. Those, and the degrees of
    /// the generators, must be within `degree`.
    pub fn new(
        degree: usize,
        generators: &[Permutation],
        base: &[u32],
        control: &Control,
    ) -> Result<Self, Limit> {
        let mut chain = Self { degree, levels: Vec::new(), memory: control.reserve(0)? };
        base.iter().try_for_each(|&point| chain.push_level(point))?;
        let (mut meter, mut random) = (control.meter(), fixed_random());
        meter.set_stage("sifting the group's elements");
        let mut mixer = Mixer::new(degree, generators, control)?;
        for _ in 0..GUESSES {
            chain.include(mixer.draw().clone(), &mut random, &mut meter)?;
        }
        for generator in generators {
            chain.include(generator.extended(degree), &mut random, &mut meter)?;
        }
        Ok(chain)
    }

    pub fn order(&self) -> BigUint {
        big_product(self.levels.iter().map(|level| level.orbit.len().into()).collect())
    }

    /// `element` must have the chain's degree.
    pub fn contains(&self, element: &Permutation) -> bool {
        self.holds_from(0, element)
    }

    pub fn random(&self, random: &mut impl RngExt) -> Permutation {
        let identity = Permutation::identity(self.degree);
        self.levels.iter().fold(identity, |element, level| element.then(level.any_return(random)))
    }

    /// Generators of the subgroup that fixes the first `depth` points of the base.
    pub fn generators(&self, depth: usize) -> &[Permutation] {
        self.levels.get(depth).map_or(&[], |level| &level.generators)
    }

    fn holds_from(&self, depth: usize, element: &Permutation) -> bool {
        let mut rest = element.images().to_vec();
        for level in &self.levels[depth..] {
            match level.places[rest[level.base() as usize] as usize] {
                ABSENT => return false,
                0 => {}
                place => {
                    let back = level.returns[place as usize].images();
                    rest.iter_mut().for_each(|image| *image = back[*image as usize]);
                }
            }
        }
        Permutation::trusted(rest).is_identity()
    }

    /// Makes this the complete chain of the group with one more generator.
    fn include(
        &mut self,
        element: Permutation,
        random: &mut ChaCha8Rng,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        // The levels from `depth` on are complete, and should hold the candidate.
        let (mut depth, mut candidate) = (0, Some(element));
        loop {
            meter.tick(1)?;
            match candidate {
                Some(element) if !self.holds_from(depth, &element) => {
                    self.add_generator(depth, element, meter)?;
                    depth += 1;
                }
                Some(_) => {}
                None => depth -= 1,
            }
            let Some(above) = depth.checked_sub(1) else { return Ok(()) };
            candidate = self.levels[above].next_fixing_base(random);
        }
    }

    fn push_level(&mut self, base: u32) -> Result<(), Limit> {
        self.memory.grow(2 * element_bytes(self.degree))?;
        let mut places = vec![ABSENT; self.degree];
        places[base as usize] = 0;
        self.levels.push(Level {
            generators: Vec::new(),
            sifted: Vec::new(),
            guesses_left: 0,
            orbit: vec![base],
            places,
            returns: vec![Permutation::identity(self.degree)],
        });
        Ok(())
    }

    fn add_generator(
        &mut self,
        depth: usize,
        generator: Permutation,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        if depth == self.levels.len() {
            self.push_level(generator.moved().next().expect("every chain holds the identity"))?;
        }
        self.memory.grow(element_bytes(self.degree))?;
        let level = &mut self.levels[depth];
        level.generators.push(generator);
        level.sifted.push(0);
        level.guesses_left = GUESSES;
        let mut place = 0;
        while let Some(&point) = level.orbit.get(place) {
            for generator in &level.generators {
                let image = generator.image(point);
                if level.places[image as usize] == ABSENT {
                    meter.tick(1)?;
                    self.memory.grow(element_bytes(self.degree))?;
                    level.places[image as usize] = level.orbit.len() as u32;
                    level.orbit.push(image);
                    level.returns.push(generator.inverse().then(&level.returns[place]));
                }
            }
            place += 1;
        }
        Ok(())
    }
}

impl Level {
    fn base(&self) -> u32 {
        self.orbit[0]
    }

    fn any_return(&self, random: &mut impl RngExt) -> &Permutation {
        &self.returns[random.random_range(0..self.returns.len() as u32) as usize]
    }

    /// The guesses, and then each Schreier generator that has not been given before.
    fn next_fixing_base(&mut self, random: &mut ChaCha8Rng) -> Option<Permutation> {
        let element = if self.guesses_left > 0 {
            self.guesses_left -= 1;
            let mut word = self.any_return(random).clone();
            for generator in self.generators.iter().cycle().take(self.generators.len() + 4) {
                if random.random() {
                    word = word.then(generator).then(self.any_return(random));
                }
            }
            word
        } else {
            let index = self.sifted.iter().position(|&sifted| sifted < self.orbit.len())?;
            self.sifted[index] += 1;
            self.returns[self.sifted[index] - 1].inverse().then(&self.generators[index])
        };
        let place = self.places[element.image(self.base()) as usize];
        Some(element.then(&self.returns[place as usize]))
    }
}

/// The same generators then always give the same chain.
pub fn fixed_random() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(0)
}

/// Nearly uniform elements of a group, by product replacement. No proof rests on their quality.
pub struct Mixer {
    slots: Vec<Permutation>,
    random: ChaCha8Rng,
    _memory: Reservation,
}

impl Mixer {
    pub fn new(degree: usize, from: &[Permutation], control: &Control) -> Result<Self, Limit> {
        let _memory = control.reserve(SLOTS as u64 * element_bytes(degree))?;
        let slots = vec![Permutation::identity(degree); SLOTS];
        let (mut mixer, mut meter) =
            (Self { slots, random: fixed_random(), _memory }, control.meter());
        // Mixing in between lets a few slots stand for any number of generators.
        for (index, generator) in from.iter().cycle().take(from.len().max(SLOTS)).enumerate() {
            meter.tick(1)?;
            mixer.slots[index % SLOTS] = mixer.slots[index % SLOTS].then(generator);
            if index >= SLOTS {
                mixer.draw();
            }
        }
        for _ in 0..WARM_UP {
            meter.tick(1)?;
            mixer.draw();
        }
        Ok(mixer)
    }

    pub fn draw(&mut self) -> &Permutation {
        let slot = self.random.random_range(0..SLOTS as u32) as usize;
        let other = (slot + self.random.random_range(1..SLOTS as u32) as usize) % SLOTS;
        self.slots[slot] = self.slots[slot].then(&self.slots[other]);
        &self.slots[slot]
    }
}
