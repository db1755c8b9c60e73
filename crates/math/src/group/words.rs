//! Any element of a group as a short word, from a stabiliser chain whose entries carry words.

mod alphabet;
mod beam;
mod build;
mod seeds;
mod table;

use unriddle_runtime::{Control, Limit};

use self::alphabet::Alphabet;
use self::table::Table;
use super::Group;
use crate::permutation::Permutation;

#[derive(Debug)]
pub struct Words {
    alphabet: Alphabet,
    table: Table,
}

impl Words {
    /// The steps must be of one degree, hold their own inverses and generate `group`. Each has a
    /// length of at least 1.
    pub fn new(
        steps: &[Permutation],
        lengths: &[u64],
        group: &Group,
        control: &Control,
    ) -> Result<Self, Limit> {
        let alphabet = Alphabet::new(steps, lengths, control)?;
        let table = build::table(&alphabet, &group.order(), control)?;
        Ok(Self { alphabet, table })
    }

    /// The indices of steps whose product is `element`, unless that is not in the group.
    pub fn spell(
        &self,
        element: &Permutation,
        control: &Control,
    ) -> Result<Option<Vec<u32>>, Limit> {
        let degree = self.alphabet.degree();
        let images = (0..degree as u32).map(|point| element.image(point)).collect();
        let is_within = element.moved().all(|point| (point as usize) < degree);
        let Some(element) = is_within.then(|| Permutation::trusted(images)) else {
            return Ok(None);
        };
        beam::spell(&self.table, &self.alphabet, &element, control)
    }
}
