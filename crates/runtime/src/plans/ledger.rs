//! The units of one part that are done, and what they gave.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::plan::{Decimal, Identity, Part, StoredRule};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ledger {
    pub plan: Identity,
    pub part: Part,
    /// Half-open ranges, ascending, with gaps between them.
    done: Vec<(u64, u64)>,
    /// One running sum, or the remainder of each done unit in order.
    pub values: Vec<Decimal>,
}

impl Ledger {
    pub fn new(plan: Identity, part: Part) -> Self {
        let values = vec![Decimal::default(); usize::from(plan.rule.adds_units())];
        Self { plan, part, done: Vec::new(), values }
    }

    /// Whether the fields agree with each other. The other methods rely on it.
    pub fn is_sound(&self) -> bool {
        if !self.plan.is_sound() || !self.part.exists() {
            return false;
        }
        let share = self.part.share(self.plan.units);
        let inside =
            |&(start, end): &(u64, u64)| share.start <= start && start < end && end <= share.end;
        self.done.iter().all(inside)
            && self.done.is_sorted_by(|left, right| left.1 < right.0)
            && self.values.len() as u64
                == if self.plan.rule.adds_units() { 1 } else { units_in(&self.done) }
    }

    pub fn is_complete(&self) -> bool {
        let share = self.part.share(self.plan.units);
        units_in(&self.done) == share.end - share.start
    }

    pub fn pending(&self) -> Vec<u64> {
        let share = self.part.share(self.plan.units);
        let starts = [share.start].into_iter().chain(self.done.iter().map(|range| range.1));
        let ends = self.done.iter().map(|range| range.0).chain([share.end]);
        starts.zip(ends).flat_map(|(start, end)| start..end).collect()
    }

    /// False, and nothing changes, unless the unit is pending.
    #[must_use]
    pub fn record(&mut self, unit: u64, value: BigUint) -> bool {
        let place = self.done.partition_point(|range| range.0 <= unit);
        let repeated = place > 0 && unit < self.done[place - 1].1;
        if repeated || !self.part.share(self.plan.units).contains(&unit) {
            return false;
        }
        match &self.plan.rule {
            StoredRule::Sum => self.values[0].0 = self.plan.reduced(value + &self.values[0].0),
            StoredRule::Quotient(_) => self.values[0].0 += value,
            StoredRule::Remainders(moduli) => {
                let remainder = Decimal(value % &moduli[unit as usize].0);
                self.values.insert(units_in(&self.done[..place]) as usize, remainder);
            }
        }
        self.done.insert(place, (unit, unit + 1));
        for right in [place + 1, place] {
            if (1..self.done.len()).contains(&right) && self.done[right - 1].1 == self.done[right].0
            {
                self.done[right - 1].1 = self.done.remove(right).1;
            }
        }
        true
    }
}

fn units_in(ranges: &[(u64, u64)]) -> u64 {
    ranges.iter().map(|(start, end)| end - start).sum()
}
