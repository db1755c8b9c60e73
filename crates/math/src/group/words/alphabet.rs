//! The steps, and the products of words in them.

use std::collections::HashMap;

use itertools::Itertools;
use rand::RngExt;
use unriddle_runtime::{Control, Limit, Reservation};

use crate::group::{orbits, restricted};
use crate::permutation::{Permutation, element_bytes};

/// With more steps than this, each pair is compared when it meets.
const MOST_TABULATED: usize = 256;

/// An element, with a word for it.
#[derive(Clone, Debug)]
pub struct Spelt {
    pub element: Permutation,
    pub word: Vec<u32>,
    pub length: u64,
    /// A bit for each of the first orbits, set where the element is odd.
    pub signs: u64,
}

impl Spelt {
    pub fn bytes(&self) -> u64 {
        element_bytes(self.element.degree()) + 4 * self.word.capacity() as u64 + 64
    }
}

/// What two neighbours in a word can do.
#[derive(Clone, Copy, Debug)]
enum Meeting {
    Cancel,
    Merge(u32),
    Commute,
    Block,
}

#[derive(Debug)]
pub struct Alphabet {
    /// The shortest step for each element but the identity. Words hold no others.
    pub letters: Vec<Spelt>,
    /// Those of two or more points.
    pub orbits: Vec<Vec<u32>>,
    steps: Vec<Permutation>,
    lengths: Vec<u64>,
    shortest: HashMap<Permutation, u32>,
    inverses: Vec<u32>,
    meetings: Vec<Meeting>,
    _memory: Reservation,
}

impl Alphabet {
    pub fn new(steps: &[Permutation], lengths: &[u64], control: &Control) -> Result<Self, Limit> {
        let tabulated = if steps.len() <= MOST_TABULATED { steps.len() as u32 } else { 0 };
        let bytes: u64 = steps.iter().map(|step| 3 * element_bytes(step.degree()) + 64).sum();
        let _memory = control.reserve(bytes + 8 * u64::from(tabulated).pow(2))?;
        let mut orbits = orbits(steps.first().map_or(0, Permutation::degree), steps);
        orbits.retain(|orbit| orbit.len() > 1);
        let (mut shortest, mut letters) = (HashMap::new(), Vec::new());
        for index in (0..steps.len()).sorted_by_key(|&index| lengths[index]) {
            let (element, length) = (steps[index].clone(), lengths[index]);
            if !element.is_identity() && !shortest.contains_key(&element) {
                shortest.insert(element.clone(), index as u32);
                let signs = signs(&element, &orbits);
                letters.push(Spelt { element, word: vec![index as u32], length, signs });
            }
        }
        let inverse = |(index, step): (u32, &Permutation)| {
            if step.is_identity() { index } else { shortest[&step.inverse()] }
        };
        let inverses = (0..).zip(steps).map(inverse).collect();
        let (steps, lengths, meetings) = (steps.to_vec(), lengths.to_vec(), Vec::new());
        let mut alphabet =
            Self { letters, orbits, steps, lengths, shortest, inverses, meetings, _memory };
        let pairs = (0..tabulated).cartesian_product(0..tabulated);
        alphabet.meetings =
            pairs.map(|(a, b)| control.check().map(|()| alphabet.compare(a, b))).try_collect()?;
        Ok(alphabet)
    }

    pub fn degree(&self) -> usize {
        self.steps.first().map_or(0, Permutation::degree)
    }

    /// Among many steps, it leans to the shorter ones. There must be one.
    pub fn any_letter(&self, random: &mut impl RngExt) -> &Spelt {
        let count = self.letters.len() as u32;
        let pool = if count as usize > MOST_TABULATED {
            count >> random.random_range(0..8u32)
        } else {
            count
        };
        &self.letters[random.random_range(0..pool) as usize]
    }

    fn length(&self, word: &[u32]) -> u64 {
        word.iter().map(|&step| self.lengths[step as usize]).sum()
    }

    /// An element that is still to be spelt.
    pub fn unspelt(&self, element: Permutation) -> Spelt {
        let signs = signs(&element, &self.orbits);
        self.spelt(element, Vec::new(), signs)
    }

    pub fn product(&self, first: &Spelt, second: &Spelt) -> Spelt {
        let word = self.joined(&first.word, &second.word);
        self.spelt(first.element.then(&second.element), word, first.signs ^ second.signs)
    }

    pub fn inverse(&self, of: &Spelt) -> Spelt {
        let word = of.word.iter().rev().map(|&step| self.inverses[step as usize]);
        self.spelt(of.element.inverse(), word.collect(), of.signs)
    }

    pub fn power(&self, of: &Spelt, exponent: usize) -> Spelt {
        let signs = of.signs * (exponent % 2) as u64;
        self.spelt(of.element.power(&exponent.into()), of.word.repeat(exponent), signs)
    }

    /// `by`, then `inner`, then `by` undone.
    pub fn conjugate(&self, inner: &Spelt, by: &Spelt) -> Spelt {
        self.product(&self.product(by, inner), &self.inverse(by))
    }

    pub fn commutator(&self, first: &Spelt, second: &Spelt) -> Spelt {
        self.product(&self.conjugate(second, first), &self.inverse(second))
    }

    /// Merges only near the joint.
    fn joined(&self, first: &[u32], second: &[u32]) -> Vec<u32> {
        let mut word = Vec::with_capacity(first.len() + second.len());
        word.extend(first);
        let (mut rest, mut unmerged) = (second.iter(), 0);
        while unmerged < 2
            && let Some(&step) = rest.next()
        {
            unmerged = if self.push(&mut word, step) { 0 } else { unmerged + 1 };
        }
        word.extend(rest);
        word
    }

    /// Merges everywhere.
    pub fn tidied(&self, word: &[u32], control: &Control) -> Result<Vec<u32>, Limit> {
        let (mut word, mut has_merged) = (word.to_vec(), true);
        while std::mem::take(&mut has_merged) {
            for step in std::mem::take(&mut word) {
                control.check()?;
                has_merged |= self.push(&mut word, step);
            }
        }
        Ok(word)
    }

    fn spelt(&self, element: Permutation, word: Vec<u32>, signs: u64) -> Spelt {
        Spelt { element, length: self.length(&word), word, signs }
    }

    /// Whether the step merged with an earlier one.
    fn push(&self, word: &mut Vec<u32>, step: u32) -> bool {
        for at in (0..word.len()).rev() {
            let tabulated = self.meetings.get(word[at] as usize * self.steps.len() + step as usize);
            match tabulated.copied().unwrap_or_else(|| self.compare(word[at], step)) {
                Meeting::Cancel => _ = word.remove(at),
                Meeting::Merge(merged) => word[at] = merged,
                Meeting::Commute => continue,
                Meeting::Block => break,
            }
            return true;
        }
        word.push(step);
        false
    }

    fn compare(&self, first: u32, second: u32) -> Meeting {
        let (a, b) = (&self.steps[first as usize], &self.steps[second as usize]);
        let product = a.then(b);
        let is_no_longer = |&&step: &&u32| self.length(&[step]) <= self.length(&[first, second]);
        if product.is_identity() {
            Meeting::Cancel
        } else if let Some(&merged) = self.shortest.get(&product).filter(is_no_longer) {
            Meeting::Merge(merged)
        } else if product.images().iter().zip(b.images()).all(|(&ab, &b)| ab == a.image(b)) {
            Meeting::Commute
        } else {
            Meeting::Block
        }
    }
}

fn signs(element: &Permutation, orbits: &[Vec<u32>]) -> u64 {
    let is_odd = |orbit: &[u32]| restricted(element, orbit).is_some_and(|part| part.is_odd());
    (0..u64::BITS).zip(orbits).map(|(bit, orbit)| u64::from(is_odd(orbit)) << bit).sum()
}
