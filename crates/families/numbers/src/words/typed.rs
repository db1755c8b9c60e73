//! The typed calls.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use unriddle_math::arrange::big_below;
use unriddle_math::recurrence::Recurrence;
use unriddle_runtime::{Control, Error, Halt, Reservation, Verdict, invalid, verdict};

use super::automaton::{Automaton, coarsest};
use super::counting::{self, Counting};
use super::dictionary::{Dictionary, LETTER_BYTES, Listing};
use super::rules::{Rules, Settings};
use super::transfer::Transfer;
use crate::asking::generator;

/// The words that keep some rules. Letters of more than one character are joined by dots.
#[derive(Debug)]
pub struct Language {
    #[doc(hidden)]
    pub rules: Rules,
    #[doc(hidden)]
    pub automaton: Automaton,
    #[doc(hidden)]
    pub transfer: Transfer,
}

/// Gives the next word, if there is one.
type Source<'a> = Box<dyn FnMut() -> Result<Option<String>, Halt> + 'a>;
/// `None` if there is no such word.
type Words<'a> = Result<Option<Source<'a>>, Halt>;

impl Language {
    /// Reads the rules, and builds their automaton.
    pub fn new(settings: &Settings, control: &Control) -> Result<Verdict<Self>, Error> {
        verdict(Self::read(settings, &control.started()))
    }

    pub(super) fn read(settings: &Settings, control: &Control) -> Result<Self, Halt> {
        let rules = Rules::read(settings, control)?;
        let automaton = Automaton::new(&rules, control)?;
        // States from which equally many words of each length go on, such as mirror images, are
        // merged where the arrows show it.
        let transfer = Transfer::of(&coarsest(&automaton.arrows, false, &mut control.meter())?);
        Ok(Self { transfer, rules, automaton })
    }

    /// The number of words of this length, or its residue.
    pub fn count(
        &self,
        length: impl Into<BigUint>,
        modulus: Option<&BigUint>,
        control: &Control,
    ) -> Result<Verdict<BigUint>, Error> {
        if modulus == Some(&BigUint::ZERO) {
            return Err(invalid("the modulus must be 1 or more"));
        }
        let counting =
            Counting { transfer: &self.transfer, first: &length.into(), more: 0, modulus };
        let (control, mut found) = (&control.started(), BigUint::ZERO);
        let ended = counting.choose(control).map_err(Halt::from).and_then(|method| {
            counting.run(method, control, &mut |_, count| {
                found = count;
                ControlFlow::Break(())
            })
        });
        verdict(ended.map(|()| found))
    }

    /// The minimal recurrence of the counts.
    pub fn recurrence(&self, control: &Control) -> Result<Verdict<Recurrence>, Error> {
        verdict(counting::recurrence(&self.transfer, None, &control.started()))
    }

    /// Passes on the words in the order of the alphabet, until `each` breaks. Returns how many.
    /// It is `Impossible` if there is none.
    pub fn list(
        &self,
        length: usize,
        control: &Control,
        mut each: impl FnMut(&str) -> ControlFlow<()>,
    ) -> Result<Verdict<u64>, Error> {
        let control = &control.started();
        drain(self.listed(length, control), control, &mut each).or_else(Halt::verdict)
    }

    /// Passes on uniformly random words until `each` breaks, and returns how many. It is
    /// `Impossible` if there is none. The same seed gives the same words.
    pub fn sample(
        &self,
        length: usize,
        seed: u64,
        control: &Control,
        mut each: impl FnMut(&str) -> ControlFlow<()>,
    ) -> Result<Verdict<u64>, Error> {
        let control = &control.started();
        drain(self.drawn(length, seed, control), control, &mut each).or_else(Halt::verdict)
    }

    pub(super) fn listed(&self, length: usize, control: &Control) -> Words<'_> {
        let mut listing = Listing::new(&self.automaton, length);
        if listing.is_empty() {
            return Ok(None);
        }
        let memory = self.room_for_word(length, control)?;
        Ok(Some(Box::new(move || {
            let _held = &memory;
            Ok(listing.advance().map(|word| self.rules.alphabet.spell(word)))
        })))
    }

    pub(super) fn drawn<'a>(&'a self, length: usize, seed: u64, control: &'a Control) -> Words<'a> {
        if Listing::new(&self.automaton, length).is_empty() {
            return Ok(None);
        }
        let memory = self.room_for_word(length, control)?;
        let mut dictionary = Dictionary::new(&self.automaton, length, None, control)?;
        let mut random = generator(seed);
        Ok(Some(Box::new(move || {
            let _held = &memory;
            let word = dictionary.word(big_below(&dictionary.total, &mut random))?;
            if word.len() != length || !self.rules.allows(&word) {
                Err(Error::Failed("a drawn word breaks the rules; this is a bug".into()))?;
            }
            Ok(Some(self.rules.alphabet.spell(&word)))
        })))
    }

    fn room_for_word(&self, length: usize, control: &Control) -> Result<Reservation, Halt> {
        let widest = self.rules.alphabet.letters.iter().map(String::len).max().unwrap_or(0);
        Ok(control.reserve((length as u64).saturating_mul(LETTER_BYTES + 3 * widest as u64))?)
    }
}

fn drain(
    words: Words<'_>,
    control: &Control,
    each: &mut dyn FnMut(&str) -> ControlFlow<()>,
) -> Result<Verdict<u64>, Halt> {
    let (Some(mut next), mut meter) = (words?, control.meter()) else {
        return Ok(Verdict::Impossible { reason: "no word of this length keeps the rules".into() });
    };
    while let Some(word) = next()? {
        meter.tick(1)?;
        if each(&word).is_break() {
            break;
        }
    }
    Ok(Verdict::Solved(meter.steps()))
}
