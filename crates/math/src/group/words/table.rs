//! A stabiliser chain that keeps the few shortest words for each way home.

use num_bigint::BigUint;
use rand::RngExt;
use rand::seq::IndexedRandom;
use unriddle_runtime::{Control, Limit, Reservation};

use super::alphabet::{Alphabet, Spelt};
use crate::arrange::big_product;

#[derive(Debug)]
pub struct Table {
    /// One for each point that the steps move. Where the orbit is only that point, it stays empty.
    pub levels: Vec<Level>,
    /// The most that one way keeps.
    choices: usize,
    memory: Reservation,
}

#[derive(Debug)]
pub struct Level {
    pub base: u32,
    /// For each other point of the orbit, in rising order, elements that take it to the base point
    /// and fix the earlier ones. The shortest comes first.
    pub ways: Vec<(u32, Vec<Spelt>)>,
}

impl Level {
    pub fn ways_from(&self, point: u32) -> &[Spelt] {
        self.find(point).map_or(&[], |at| &self.ways[at].1)
    }

    /// It leans to the shorter ones.
    pub fn any(&self, random: &mut impl RngExt) -> Option<&Spelt> {
        leaning(&self.ways.choose(random)?.1, random)
    }

    fn find(&self, point: u32) -> Result<usize, usize> {
        self.ways.binary_search_by_key(&point, |way| way.0)
    }
}

impl Table {
    pub fn new(base: &[u32], choices: usize, control: &Control) -> Result<Self, Limit> {
        let memory = control.reserve((base.len() * size_of::<Level>()) as u64)?;
        let levels = base.iter().map(|&base| Level { base, ways: Vec::new() }).collect();
        Ok(Self { levels, choices, memory })
    }

    /// How many elements can be spelt. Once that is the group's order, every level is complete.
    pub fn reach(&self) -> BigUint {
        big_product(self.levels.iter().map(|level| (level.ways.len() + 1).into()).collect())
    }

    pub fn shortest(&self) -> impl Iterator<Item = &Spelt> {
        self.levels.iter().flat_map(|level| &level.ways).map(|way| &way.1[0])
    }

    /// Offers the element to its level, takes it home there, and so on while it is short enough.
    /// Returns the number of levels that it met.
    pub fn sift(
        &mut self,
        mut spelt: Spelt,
        longest: u64,
        alphabet: &Alphabet,
        random: &mut impl RngExt,
    ) -> Result<u64, Limit> {
        let mut met = 0;
        for depth in 0..self.levels.len() {
            let base = self.levels[depth].base;
            let image = spelt.element.image(base);
            if image == base {
                continue;
            }
            met += 1;
            let home = leaning(self.levels[depth].ways_from(image), random);
            let home = home.filter(|home| spelt.length + home.length <= longest);
            let next = home.map(|home| alphabet.product(&spelt, home));
            if self.wants(depth, image, spelt.length) {
                self.keep(depth, image, alphabet.inverse(&spelt))?;
            }
            let source = spelt.element.images().iter().position(|&it| it == base);
            let source = source.expect("a permutation reaches every point") as u32;
            if self.wants(depth, source, spelt.length) {
                self.keep(depth, source, spelt)?;
            }
            let Some(next) = next else { break };
            spelt = next;
        }
        Ok(met)
    }

    fn wants(&self, depth: usize, from: u32, length: u64) -> bool {
        let last = self.levels[depth].ways_from(from).get(self.choices - 1);
        last.is_none_or(|last| length < last.length)
    }

    fn keep(&mut self, depth: usize, from: u32, spelt: Spelt) -> Result<(), Limit> {
        let level = &mut self.levels[depth];
        let at = level.find(from).unwrap_or_else(|at| {
            level.ways.insert(at, (from, Vec::new()));
            at
        });
        let ways = &mut level.ways[at].1;
        let dropped = match ways.iter().position(|way| way.element == spelt.element) {
            Some(same) if ways[same].length <= spelt.length => return Ok(()),
            Some(same) => ways.remove(same).bytes(),
            None if ways.len() == self.choices => ways.remove(self.choices - 1).bytes(),
            None => 0,
        };
        self.memory.resize(self.memory.bytes() + spelt.bytes() - dropped)?;
        ways.insert(ways.partition_point(|way| way.length <= spelt.length), spelt);
        Ok(())
    }
}

fn leaning<'a>(ways: &'a [Spelt], random: &mut impl RngExt) -> Option<&'a Spelt> {
    let share = u64::from(random.random::<u32>() >> 16);
    ways.get(((share * share * ways.len() as u64) >> 32) as usize)
}
