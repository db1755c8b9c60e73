//! Sets that may be too large to hold, and can still be gone through and drawn from.

use std::iter::successors;
use std::ops::RangeInclusive;

use itertools::Itertools;
use unriddle_engines::levels::Dice;
use unriddle_math::arrange::listing::next_permutation;

use super::value::{MOST_ITEMS, Outcome, Set, Value, too_many};

/// Items are in ascending order.
pub enum Choices {
    Among(Set),
    /// With their sizes.
    Subsets(Vec<Value>, RangeInclusive<usize>),
    /// The different orders of so many of the items, which may repeat.
    Orders(Vec<Value>, usize),
    /// The lists of so many items, each of which is any of these.
    Lists(Vec<Value>, usize),
}

fn size(value: &Value) -> Outcome<usize> {
    let size = u64::try_from(value.int()?).map_err(|_| "a length cannot be negative")?;
    if size > MOST_ITEMS as u64 { Err(too_many()) } else { Ok(size as usize) }
}

fn distinct_items(whole: &Value) -> Outcome<Vec<Value>> {
    Value::Set(whole.to_set()?).members()
}

fn binomial(all: usize, some: usize) -> f64 {
    (0..some.min(all - some).min(1100)).map(|at| (all - at) as f64 / (at + 1) as f64).product()
}

impl Choices {
    pub fn subsets(arguments: &[Value]) -> Outcome<Self> {
        let (items, least, most) =
            (distinct_items(&arguments[0])?, arguments[1].int()?, arguments[2].int()?);
        let sizes = match usize::try_from(most.min(items.len() as i64)) {
            Ok(most) => least.clamp(0, most as i64 + 1) as usize..=most,
            Err(_) => RangeInclusive::new(1, 0),
        };
        Ok(Self::Subsets(items, sizes))
    }

    pub fn orders(arguments: &[Value]) -> Outcome<Self> {
        let items = arguments[0].members()?.into_iter().sorted().collect_vec();
        let length = arguments.get(1).map_or(Ok(items.len()), size)?;
        Ok(if length > items.len() { Self::Lists(vec![], 1) } else { Self::Orders(items, length) })
    }

    pub fn lists(arguments: &[Value]) -> Outcome<Self> {
        Ok(Self::Lists(distinct_items(&arguments[0])?, size(&arguments[1])?))
    }

    pub fn iter(&self) -> Box<dyn Iterator<Item = Outcome> + '_> {
        match self {
            Self::Among(set) => Box::new(set.iter().map(Ok)),
            Self::Subsets(items, sizes) => Box::new(
                sizes
                    .clone()
                    .flat_map(|size| items.iter().cloned().combinations(size))
                    .map(Value::set),
            ),
            Self::Orders(items, length) => {
                // With the unused items at their last order, the next order changes a used one.
                let orders = successors(Some(items.clone()), |order| {
                    let mut next = order.clone();
                    next[*length..].reverse();
                    next_permutation(&mut next).then_some(next)
                });
                Box::new(orders.map(|mut order| {
                    order.truncate(*length);
                    Value::list(order)
                }))
            }
            Self::Lists(items, length) => Box::new(
                (0..*length)
                    .map(|_| items.iter().cloned())
                    .multi_cartesian_product()
                    .map(Value::list),
            ),
        }
    }

    pub fn listed(&self) -> Outcome {
        let mut weight = 0;
        let weighed = self.iter().map(|item| {
            weight += item.as_ref().map_or(0, |it| it.weight().max(self.length()));
            if weight > MOST_ITEMS { Err(too_many()) } else { item }
        });
        Value::set(weighed.collect::<Outcome<_>>()?)
    }

    /// About the steps that it takes to make one.
    fn length(&self) -> usize {
        if let Self::Orders(items, _) = self { items.len() / 16 } else { 1 }
    }

    /// It may be too high for a few of some items that repeat.
    pub fn count(&self) -> f64 {
        match self {
            Self::Among(set) => set.size() as f64,
            Self::Subsets(items, sizes) => sizes.clone().map(|it| binomial(items.len(), it)).sum(),
            Self::Orders(items, length) if *length == items.len() => {
                let copies = items.iter().dedup_with_count().flat_map(|it| 1..=it.0);
                copies.zip(1..).map(|(copy, placed)| f64::from(placed) / copy as f64).product()
            }
            Self::Orders(items, length) => {
                (0..*length).map(|at| (items.len() - at) as f64).product()
            }
            Self::Lists(items, length) => (items.len() as f64).powi(*length as i32),
        }
    }

    pub fn has(&self, value: &Value) -> bool {
        let are_among = |items: &[Value]| {
            value.members().is_ok_and(|own| own.iter().all(|it| items.binary_search(it).is_ok()))
        };
        match (self, value) {
            (Self::Among(set), _) => set.place(value).is_some(),
            (Self::Subsets(items, sizes), Value::Set(set)) => {
                sizes.contains(&(set.size() as usize)) && are_among(items)
            }
            (Self::Orders(items, length), Value::List(own)) => {
                let mut left = items.iter();
                own.values.len() == *length
                    && own.values.iter().sorted().all(|it| left.contains(it))
            }
            (Self::Lists(items, length), Value::List(own)) => {
                own.values.len() == *length && are_among(items)
            }
            _ => false,
        }
    }

    /// `None` if there is none.
    pub fn draw(&self, dice: &mut Dice) -> Option<Value> {
        let some = |items: &[Value], count: usize, dice: &mut Dice| {
            let mut left = items.to_vec();
            (0..count).map(|_| left.swap_remove(dice.below(left.len()))).collect()
        };
        match self {
            _ if self.count() == 0.0 => None,
            Self::Among(set) => {
                Some(set.at(dice.number_below(set.size().try_into().unwrap_or(u64::MAX))))
            }
            Self::Subsets(items, sizes) => {
                let size = dice.pick(sizes.clone().collect())?;
                Value::set(some(items, size, dice)).ok()
            }
            Self::Orders(items, length) => Value::list(some(items, *length, dice)).ok(),
            Self::Lists(items, length) => {
                Value::list((0..*length).map(|_| items[dice.below(items.len())].clone()).collect())
                    .ok()
            }
        }
    }

    /// One of them with an item changed, or with two that have traded places.
    pub fn near(&self, value: &Value, dice: &mut Dice) -> Option<Value> {
        let (Self::Subsets(items, _) | Self::Orders(items, _) | Self::Lists(items, _)) = self
        else {
            return self.draw(dice);
        };
        let mut own = value.members().ok().filter(|own| !own.is_empty())?;
        let (at, other) = (dice.below(own.len()), dice.below(own.len()));
        match self {
            Self::Orders(..) if own.len() == items.len() || dice.below(2) == 0 => {
                own.swap(at, other)
            }
            _ => own[at] = items[dice.below(items.len())].clone(),
        }
        let changed = if let Self::Subsets(..) = self { Value::set(own) } else { Value::list(own) };
        changed.ok().filter(|it| self.has(it))
    }
}
