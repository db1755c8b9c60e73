//! The amounts that a subtraction game lets a player take.

use std::fmt;
use std::iter::successors;
use std::str::FromStr;

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};
use unriddle_input::range;
use unriddle_math::bits::BitSlice;
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Control, Limit};

use super::bits::Bits;
use super::named::{NAMES, Named, insert_primes, powers};
use crate::amounts;

/// The longest cycle that [`Takes::cycle`] looks for.
const LONGEST_CYCLE: u32 = 64;
/// In all the listed amounts, since a short power may be a large number.
const MOST_BITS: u64 = 1 << 26;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Takes {
    /// Each holds both its ends. They ascend, and do not touch.
    pub ranges: Vec<(BigUint, BigUint)>,
    named: Vec<Named>,
}

impl Takes {
    pub fn range(least: BigUint, most: BigUint) -> Self {
        Self { ranges: vec![(least, most)], named: Vec::new() }
    }

    pub fn is_finite(&self) -> bool {
        self.named.is_empty()
    }

    /// The least take above `amount`, which must be small if the set holds the primes.
    pub fn after(&self, amount: &BigUint) -> Option<BigUint> {
        let range = self.ranges.get(self.ranges.partition_point(|(_, most)| most <= amount));
        let listed = range.map(|(least, _)| least.clone().max(amount + 1u8));
        self.named.iter().map(|set| set.after(amount)).chain(listed).min()
    }

    /// For a positive amount. `None` if it is too large to test for a prime.
    pub fn contains(&self, amount: &BigUint) -> Option<bool> {
        let range = self.ranges.get(self.ranges.partition_point(|(_, most)| most < amount));
        if range.is_some_and(|(least, _)| least <= amount) {
            return Some(true);
        }
        let verdicts: Vec<_> = self.named.iter().map(|set| set.contains(amount)).collect();
        let unknown = verdicts.contains(&None);
        if verdicts.contains(&Some(true)) { Some(true) } else { (!unknown).then_some(false) }
    }

    /// The `m` for which the set holds 1 to `m - 1` and no multiple of `m`, if there is a small
    /// one. Each heap then reaches every lower remainder modulo `m` and never its own, so that
    /// remainder is its Grundy value.
    pub fn cycle(&self) -> Option<u32> {
        let cycle = (1..=LONGEST_CYCLE).find(|&m| self.contains(&m.into()) == Some(false))?;
        let has_multiple = |set: &Named| match set {
            Named::Squares | Named::Fibonacci => true,
            // These hold each divisor of a member, but for 1.
            _ => cycle == 1 || set.contains(&cycle.into()) != Some(false),
        };
        let spans_multiple = |(least, most): &(BigUint, BigUint)| most / cycle * cycle >= *least;
        let any = self.named.iter().any(has_multiple) || self.ranges.iter().any(spans_multiple);
        (!any).then_some(cycle)
    }

    /// For a set with a cycle, the takes in `low + 1..=high`, ascending, but for the powers of
    /// primes that do not divide the cycle. Of those, every remainder that has one has thousands
    /// below `low`, if that is some millions.
    pub fn scarce(&self, low: &BigUint, high: &BigUint) -> Vec<BigUint> {
        let mut takes = Vec::new();
        for (least, most) in &self.ranges {
            let all = successors(Some(least.clone()), |take| Some(take + 1u8));
            takes.extend(all.take_while(|take| take <= most));
        }
        let cycle = self.cycle().unwrap_or(1);
        for base in (2..=cycle).filter(|&base| Named::Primes.contains(&base.into()) == Some(true)) {
            if base == 2 && self.named.contains(&Named::PowersOfTwo)
                || cycle.is_multiple_of(base) && self.named.contains(&Named::PrimePowers)
            {
                takes.extend(powers(base.into()).take_while(|power| power <= high));
            }
        }
        takes.retain(|take| low < take && take <= high);
        takes.sort();
        takes.dedup();
        takes
    }

    /// The ends of the listed ranges, cut off at `upto`.
    pub fn ranges_upto(&self, upto: usize) -> impl Iterator<Item = (usize, usize)> {
        self.ranges.iter().map_while(move |(least, most)| {
            let least = least.to_usize().filter(|&least| least <= upto)?;
            Some((least, most.to_usize().map_or(upto, |most| most.min(upto))))
        })
    }

    pub fn bits(&self, upto: usize, control: &Control) -> Result<Bits, Limit> {
        let (mut bits, mut meter) = (Bits::new(upto + 1, control)?, control.meter());
        if self.named.iter().any(|set| matches!(set, Named::Primes | Named::PrimePowers)) {
            let small_primes = insert_primes(&mut bits, upto, control)?;
            if self.named.contains(&Named::PrimePowers) {
                for prime in small_primes {
                    let all = successors(Some(1), |power: &usize| power.checked_mul(prime));
                    all.take_while(|&power| power <= upto).for_each(|power| bits.bytes.set(power));
                }
            }
        }
        for set in self.named.iter().filter(|it| !matches!(it, Named::Primes | Named::PrimePowers))
        {
            let all = successors(Some(BigUint::one()), |member| Some(set.after(member)));
            let all = all.map_while(|member| member.to_usize().filter(|&member| member <= upto));
            all.for_each(|member| bits.bytes.set(member));
        }
        for take in self.ranges_upto(upto).flat_map(|(least, most)| least..=most) {
            meter.tick(1)?;
            bits.bytes.set(take);
        }
        Ok(bits)
    }
}

impl FromStr for Takes {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.to_lowercase();
        let mut text = text.split_whitespace().join(" ");
        for (loose, tight) in [(" .. ", ".."), (" - ", "-"), (" – ", "-"), (" to ", "..")] {
            text = text.replace(loose, tight);
        }
        for (name, _) in NAMES {
            text =
                [" ", "_"].iter().fold(text, |all, gap| all.replace(&name.replace('-', gap), name));
        }
        let (mut listed, mut named, mut bits) = (Vec::new(), Vec::new(), 0);
        for word in text.split([' ', ',', ';', '{', '}', '[', ']']).filter(|word| !word.is_empty())
        {
            match NAMES.iter().find(|(name, _)| *name == word) {
                Some(&(_, set)) => named.push(set),
                None => {
                    let (least, most) = amounts_in(word)?;
                    bits += most.bits();
                    listed.push((least, most));
                }
            }
            if bits > MOST_BITS {
                return Err("the amounts have over 2^26 bits in all".into());
            }
        }
        if listed.is_empty() && named.is_empty() {
            return Err("no amount is given".into());
        }
        listed.sort();
        named.sort();
        named.dedup();
        let mut ranges: Vec<(BigUint, BigUint)> = Vec::new();
        for (least, most) in listed {
            match ranges.last_mut() {
                Some((_, end)) if least <= &*end + 1u8 => *end = most.max(end.clone()),
                _ => ranges.push((least, most)),
            }
        }
        Ok(Self { ranges, named })
    }
}

fn amounts_in(word: &str) -> Result<(BigUint, BigUint), String> {
    let (least, most) = range::ends(word).unwrap_or((word, word));
    let cause = match amounts::parse(least).zip(amounts::parse(most)) {
        None => {
            let names = NAMES.map(|(name, _)| name).join(", ");
            format!("is not a number, a range such as 1..5, or one of {names}")
        }
        Some(_) if word.len() == 3 && word.starts_with('0') && least == most => {
            "starts with 0; write thousands without a separator".into()
        }
        Some((least, _)) if least.is_zero() => "allows 0, but a take is at least 1".into(),
        Some((least, most)) if least > most => "is an empty range".into(),
        Some(range) => return Ok(range),
    };
    Err(format!("{} {cause}", quoted(word)))
}

impl fmt::Display for Takes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ranges = self.ranges.iter().map(|(least, most)| match (most - least).to_u8() {
            Some(0) => least.to_string(),
            Some(1) => format!("{least},{most}"),
            _ => format!("{least}..{most}"),
        });
        let named = NAMES.iter().filter(|(_, set)| self.named.contains(set));
        f.write_str(&ranges.chain(named.map(|(name, _)| name.to_string())).join(","))
    }
}
