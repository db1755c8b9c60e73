//! Nearly uniform elements of a group, by product replacement. No proof rests on their quality.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use unriddle_runtime::{Control, Limit, Reservation};

use crate::permutation::{Permutation, element_bytes};

const SLOTS: usize = 12;
const WARM_UP: usize = 100;

/// The same generators then always give the same chain.
pub fn fixed_random() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(0)
}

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
