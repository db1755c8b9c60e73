//! Choosing how the values of single heaps are found: by formula, by table or by sieve.

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use unriddle_math::bits::BitSlice;
use unriddle_runtime::{Control, Limit};

use super::bits::Bits;
use super::octal::Octal;
use super::rules::Kind;
use super::sequence::{Cycle, Effort, Sequence};
use super::subtraction::Subtraction;
use super::takes::Takes;
use super::{Rules, sieve};
use crate::amounts::LARGEST;

/// Heaps times takes up to which the Grundy values of an infinite set are found unasked.
const CHEAP_WORK: usize = 1_000_000_000;
const CHEAP_HEAPS: usize = 1_000_000;

/// How much more than who wins must be known of each heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Outcome,
    GrundyIfCheap,
    Grundy,
}

pub struct Tabulated {
    pub sequence: Box<dyn Sequence>,
    pub cycle: Option<Cycle>,
}

impl Tabulated {
    /// An empty table for heaps up to `upto`. A misère game must have no splits.
    pub fn new(rules: &Rules, upto: usize, control: &Control) -> Result<Self, Limit> {
        let subtraction = |takes: &Takes| Subtraction::new(takes, rules.misere, upto, control);
        let one_to = |most: usize| Takes::range(1u8.into(), most.max(1).into());
        let sequence: Box<dyn Sequence> = match &rules.kind {
            Kind::Octal(digits) => Box::new(Octal::new(digits, rules.misere, control)?),
            Kind::Plain => Box::new(subtraction(&one_to(upto + 1))?),
            Kind::Subtraction(takes) => Box::new(match takes.cycle() {
                Some(cycle) => subtraction(&one_to(cycle as usize - 1))?,
                None => subtraction(takes)?,
            }),
        };
        Ok(Self { sequence, cycle: None })
    }

    /// Extends the sequence until a period is proved, or the effort is spent.
    pub fn fill(&mut self, effort: Effort, control: &Control) -> Result<(), Limit> {
        let (Self { sequence, cycle }, mut meter) = (self, control.meter());
        while cycle.is_none()
            && sequence.known() <= effort.last_heap
            && meter.steps() < effort.steps
        {
            let known = sequence.known();
            control.progress("heaps", known as u64, None);
            sequence.extend_to((known + known / 8 + 64).min(effort.last_heap + 1), &mut meter)?;
            *cycle = sequence.cycle(control)?;
        }
        Ok(())
    }

    /// The heap must be in the table, unless there is a cycle.
    pub fn at(&self, heap: u64) -> u32 {
        self.sequence.value(match self.cycle {
            Some(Cycle { start, length }) if heap >= self.sequence.known() as u64 => {
                start + ((heap - start as u64) % length as u64) as usize
            }
            _ => heap as usize,
        })
    }

    /// The heap itself, or if that is huge, a smaller huge one at the same place in the cycle.
    pub fn stand_in(&self, heap: &BigUint) -> u64 {
        const HUGE: u64 = 1 << 62;
        heap.to_u64().filter(|&small| small < HUGE).unwrap_or_else(|| {
            let length = self.cycle.map_or(1, |cycle| cycle.length);
            HUGE + ((heap - HUGE) % length).to_u64().unwrap_or_default()
        })
    }
}

/// How far a period is looked for when nothing else ends the search.
pub fn default_effort(control: &Control) -> Effort {
    match control.time_left() {
        Some(_) => Effort::upto(LARGEST as usize),
        None => Effort { last_heap: 1 << 28, steps: 1 << 35 },
    }
}

/// The takes, if the game has no period that could be proved.
pub fn endless(rules: &Rules) -> Option<&Takes> {
    match &rules.kind {
        Kind::Subtraction(takes) if !takes.is_finite() && takes.cycle().is_none() => Some(takes),
        _ => None,
    }
}

/// In misère play these tell only whether a heap, alone, wins.
pub enum Values {
    Table(Tabulated),
    Losing(Bits),
}

impl Values {
    /// For the heaps up to `largest`. A misère game must have no splits.
    pub fn new(
        rules: &Rules,
        largest: &BigUint,
        need: Need,
        control: &Control,
    ) -> Result<Self, Limit> {
        let upto = largest.to_usize().filter(|&upto| upto as u64 <= LARGEST);
        if let Some(takes) = endless(rules) {
            let upto = upto.ok_or(Limit::Length)?;
            let takes = takes.bits(upto, control)?;
            let is_cheap =
                upto <= CHEAP_HEAPS && upto.saturating_mul(takes.bytes.count_ones()) <= CHEAP_WORK;
            if rules.misere || need == Need::Outcome || need == Need::GrundyIfCheap && !is_cheap {
                let first = if rules.misere { takes.bytes.ones().next() } else { Some(0) };
                return sieve::losing(&takes, first.unwrap_or(upto + 1), upto, control)
                    .map(Self::Losing);
            }
        }
        let effort = upto.map_or_else(|| default_effort(control), Effort::upto);
        let mut table = Tabulated::new(rules, effort.last_heap, control)?;
        table.fill(effort, control)?;
        if upto.is_none() && table.cycle.is_none() {
            return Err(Limit::Length);
        }
        Ok(Self::Table(table))
    }
}
