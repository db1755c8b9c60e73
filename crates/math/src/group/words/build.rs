//! Filling a table and shortening its words. Effort is counted in products, so that the same steps
//! always give the same table.

use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use itertools::Itertools;
use num_bigint::BigUint;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use unriddle_runtime::{Control, Limit};

use super::alphabet::{Alphabet, Spelt};
use super::seeds::Seeds;
use super::table::Table;
use crate::group::chain::fixed_random;

const MOST_EFFORT: u64 = 400_000;
const PRODUCTS_FOR_EFFORT: u64 = 6;
/// The rounds that end with a complete table. More of them gain little.
const COMPLETE_ROUNDS: u32 = 2;
const MOST_CHOICES: u64 = 24;
/// Huge groups keep fewer choices, so that a table has a few times this many images.
const ROOM: u64 = 1 << 24;
/// In shortest steps. It doubles for as long as the table has gaps.
const FIRST_LONGEST: u64 = 24;
const MOST_CONJUGATES: u64 = 1 << 16;
const CONJUGATES_OF_EACH: usize = 16;

pub fn table(alphabet: &Alphabet, order: &BigUint, control: &Control) -> Result<Table, Limit> {
    let Some(shortest) = alphabet.letters.first() else { return Table::new(&[], 1, control) };
    let effort = (4 * order.bits().pow(2)).clamp(64, MOST_EFFORT);
    let choices = (ROOM / (order.bits() * alphabet.degree() as u64)).clamp(2, MOST_CHOICES);
    let (mut seeds, mut random) = (Seeds::new(alphabet, control)?, fixed_random());
    seeds.search(alphabet, effort as usize, &mut random, control)?;
    let table = Table::new(&seeds.base(alphabet, control)?, choices as usize, control)?;
    let mut builder = Builder { alphabet, table, random, control };
    let (mut longest, mut complete_rounds) = (FIRST_LONGEST * shortest.length, 0);
    while complete_rounds < COMPLETE_ROUNDS {
        for letter in &alphabet.letters {
            builder.sift(letter.clone(), longest)?;
        }
        let share = (effort / seeds.shapes().count() as u64).min(MOST_CONJUGATES);
        seeds.shapes().try_for_each(|alike| builder.spread(alike, share as usize))?;
        builder.multiply(PRODUCTS_FOR_EFFORT * effort, longest)?;
        if builder.table.reach() >= *order {
            complete_rounds += 1;
            longest = builder.table.shortest().map(|way| way.length).fold(0, u64::max) * 3 / 2;
        } else {
            longest = longest.saturating_mul(2);
        }
        builder.table.shortest().try_for_each(|way| seeds.offer(way))?;
        seeds.prune()?;
    }
    Ok(builder.table)
}

struct Builder<'a> {
    alphabet: &'a Alphabet,
    table: Table,
    random: ChaCha8Rng,
    control: &'a Control,
}

impl Builder<'_> {
    fn sift(&mut self, spelt: Spelt, longest: u64) -> Result<u64, Limit> {
        self.control.check()?;
        self.table.sift(spelt, longest, self.alphabet, &mut self.random)
    }

    /// Offers conjugates of these elements, the shortest first.
    fn spread(&mut self, seeds: &[Spelt], mut tries: usize) -> Result<(), Limit> {
        let (alphabet, mut memory) = (self.alphabet, self.control.reserve(0)?);
        let (mut waiting, mut lengths) = (BTreeMap::new(), HashMap::new());
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        let mut found = seeds.to_vec();
        while tries > 0 {
            for spelt in found.drain(..) {
                // A clash of hashes only loses a candidate.
                let key = hasher.hash_one(&spelt.element);
                if lengths.get(&key).is_none_or(|&known| spelt.length < known) {
                    lengths.insert(key, spelt.length);
                    memory.grow(spelt.bytes())?;
                    self.sift(spelt.clone(), 0)?;
                    waiting.insert((spelt.length, key), spelt);
                }
            }
            let Some((_, inner)) = waiting.pop_first() else { break };
            for _ in 0..alphabet.letters.len().min(CONJUGATES_OF_EACH) {
                let by = alphabet.any_letter(&mut self.random);
                found.push(alphabet.conjugate(&inner, by));
                tries = tries.saturating_sub(1);
            }
        }
        Ok(())
    }

    /// Sifts products of entries. Such products are enough to complete a chain that holds the steps.
    fn multiply(&mut self, total: u64, longest: u64) -> Result<(), Limit> {
        let levels = self.table.levels.iter().positions(|it| !it.ways.is_empty()).collect_vec();
        let mut done = 0;
        while done < total {
            let at = self.random.random_range(0..levels.len() as u32);
            // Near levels give the most short products, but only a far pair may fill some gap.
            let end = if self.random.random() { at + 4 } else { u32::MAX };
            let other = self.random.random_range(at..end.min(levels.len() as u32));
            let [first, second] = [at, other].map(|at| {
                self.table.levels[levels[at as usize]].any(&mut self.random).expect("it has ways")
            });
            let product = match self.random.random_range(0..8u32) {
                0..3 => self.alphabet.product(first, second),
                3..6 => self.alphabet.product(second, first),
                6 => self.alphabet.conjugate(second, first),
                _ => self.alphabet.conjugate(second, self.alphabet.any_letter(&mut self.random)),
            };
            done += 1 + self.sift(product, longest)?;
        }
        Ok(())
    }
}
