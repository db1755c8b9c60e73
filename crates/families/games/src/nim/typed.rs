//! The calls that a library user makes.

use num_bigint::BigUint;
use unriddle_engines::states::Ledger;
use unriddle_math::bits::BitSlice;
use unriddle_runtime::{Control, Error, Fault, Limit, Verdict, verdict};

use super::misere::Search;
use super::sequence::Effort;
use super::values::{Need, Tabulated, Values, default_effort, endless};
use super::{Move, Rules, Solution, winning};
use crate::amounts::checked_upto;

/// The longest table that holds Grundy values unasked.
const MOST_UNASKED: u32 = 10_000_000;
/// How far an infinite set is looked at, unless the caller says.
const ENDLESS_UPTO: usize = 100_000;

/// The heaps from 0 up to some size, each taken alone.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// The heaps from which the player to move loses, ascending.
    pub losing: Vec<u32>,
    /// The Grundy value of each heap. Misère play has none.
    pub grundy: Option<Vec<u32>>,
}

/// How the Grundy values repeat, or in misère play the outcomes of single heaps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Period {
    /// The least period.
    pub period: BigUint,
    /// The least heap from which on they repeat.
    pub preperiod: u64,
}

/// Who wins from these heaps, and every winning move up to 10,000.
///
/// It stops with [`Limit::Length`] if a heap is too large for a table and no period is proved.
pub fn solve(
    heaps: &[BigUint],
    rules: &Rules,
    control: &Control,
) -> Result<Verdict<Solution<Move>>, Error> {
    verdict(winning::solve(heaps, rules, Need::GrundyIfCheap, &control.started()))
}

/// The losing heaps up to `upto`. Grundy values come with them if they are cheap, or if `grundy`
/// asks for them.
pub fn table(
    rules: &Rules,
    upto: u64,
    grundy: bool,
    control: &Control,
) -> Result<Verdict<Table>, Error> {
    if grundy && rules.misere {
        return Err(Error::Invalid("misère play has no Grundy values".into()));
    }
    Ok(tabulate(rules, checked_upto(upto)?, grundy, &control.started()).into())
}

pub fn tabulate(rules: &Rules, upto: u32, grundy: bool, control: &Control) -> Result<Table, Limit> {
    let need = match grundy {
        true => Need::Grundy,
        false if rules.misere || upto > MOST_UNASKED => Need::Outcome,
        false => Need::GrundyIfCheap,
    };
    let (mut ledger, mut meter, mut losing) = (Ledger::new(control), control.meter(), Vec::new());
    let mut add = |heap: u32| ledger.push(&mut losing, heap);
    let wanted = if need == Need::Outcome { 0 } else { upto as usize + 1 };
    let _for_values = control.reserve(4 * wanted as u64)?;
    let mut grundy = None;
    let mut each_heap = |value: &dyn Fn(u32) -> u32| {
        let mut values = Vec::with_capacity(wanted);
        for heap in 0..=upto {
            meter.tick(1)?;
            let value = value(heap);
            values.extend((wanted > 0).then_some(value));
            if value == 0 {
                add(heap)?;
            }
        }
        grundy = (wanted > 0).then_some(values);
        Ok::<_, Limit>(())
    };
    if let Some(range) = rules.range() {
        let capped = |amount: BigUint| u32::try_from(amount).unwrap_or(u32::MAX);
        let (period, least) = (range.period().map_or(u32::MAX, capped), capped(range.least));
        each_heap(&|heap| (heap % period / least) ^ u32::from(rules.misere))?;
    } else if rules.misere && rules.splits() {
        let mut search = Search::new(rules, &[upto.into()], control)?;
        for heap in 0..=upto {
            if search.loses_alone(heap)? {
                add(heap)?;
            }
        }
    } else {
        match Values::new(rules, &upto.into(), need, control)? {
            Values::Table(table) => each_heap(&|heap| table.at(heap.into()))?,
            Values::Losing(heaps) => heaps.bytes.ones().try_for_each(|heap| add(heap as u32))?,
        }
    }
    Ok(Table { losing, grundy })
}

/// Proves the period from the heaps up to `upto`, or with none, within a fixed effort or the
/// control's time limit.
///
/// If it stops, its `lower_bound` is the number of heaps that it looked at. Plain Nim has no period.
pub fn period(
    rules: &Rules,
    upto: Option<u64>,
    control: &Control,
) -> Result<Verdict<Period>, Error> {
    Ok(find_period(rules, upto, &control.started())?)
}

pub fn find_period(
    rules: &Rules,
    upto: Option<u64>,
    control: &Control,
) -> Result<Verdict<Period>, Fault> {
    let upto = upto.map(checked_upto).transpose()?;
    if rules.misere && rules.splits() {
        let cause = "no theorem proves a period in misère play where heaps split; `table` searches";
        return Err(Fault::malformed(cause));
    }
    if let Some(range) = rules.range() {
        return Ok(match range.period() {
            Some(period) => Verdict::Solved(Period { period, preperiod: 0 }),
            None if rules.misere => Verdict::Solved(Period { period: 1u8.into(), preperiod: 2 }),
            None => Verdict::Impossible { reason: "in plain Nim no Grundy value repeats".into() },
        });
    }
    let effort = match upto {
        Some(upto) => Effort::upto(upto as usize),
        None if endless(rules).is_some() => Effort::upto(ENDLESS_UPTO),
        None => default_effort(control),
    };
    let mut table = match Tabulated::new(rules, effort.last_heap, control) {
        Ok(table) => table,
        Err(limit) => return Ok(Err(limit).into()),
    };
    let limit = table.fill(effort, control).err().unwrap_or(Limit::Length);
    Ok(match table.cycle {
        Some(cycle) => {
            Verdict::Solved(Period { period: cycle.length.into(), preperiod: cycle.start as u64 })
        }
        None => Verdict::Stopped { limit, lower_bound: table.sequence.known() as u64, best: None },
    })
}
