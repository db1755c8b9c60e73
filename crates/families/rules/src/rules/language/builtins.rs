//! The functions that every file has.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::choices::Choices;
use super::grids;
use super::operators::{order, overflow};
use super::value::{Outcome, Value};

type Chooser = fn(&[Value]) -> Outcome<Choices>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Builtin {
    Len,
    Min,
    Max,
    Abs,
    Sum,
    All,
    Any,
    Take,
    Drop,
    Reverse,
    Sort,
    Index,
    Only,
    Subsets,
    Permutations,
    Lists,
    Cells,
    Rows,
    Step,
    Slide,
    Flood,
    Turn,
    Mirror,
}

impl Builtin {
    /// In the order of the variants, each with its name, and the fewest and the most arguments.
    pub const ALL: [(Self, &str, usize, usize); 23] = [
        (Self::Len, "len", 1, 1),
        (Self::Min, "min", 1, usize::MAX),
        (Self::Max, "max", 1, usize::MAX),
        (Self::Abs, "abs", 1, 1),
        (Self::Sum, "sum", 1, 1),
        (Self::All, "all", 1, 1),
        (Self::Any, "any", 1, 1),
        (Self::Take, "take", 2, 2),
        (Self::Drop, "drop", 2, 2),
        (Self::Reverse, "reverse", 1, 1),
        (Self::Sort, "sort", 1, 1),
        (Self::Index, "index", 2, 2),
        (Self::Only, "only", 1, 1),
        (Self::Subsets, "subsets", 3, 3),
        (Self::Permutations, "permutations", 1, 2),
        (Self::Lists, "lists", 2, 2),
        (Self::Cells, "cells", 2, 2),
        (Self::Rows, "rows", 1, 1),
        (Self::Step, "step", 2, 3),
        (Self::Slide, "slide", 3, 3),
        (Self::Flood, "flood", 3, 3),
        (Self::Turn, "turn", 1, 2),
        (Self::Mirror, "mirror", 1, 1),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn parameters(self) -> RangeInclusive<usize> {
        Self::ALL[self as usize].2..=Self::ALL[self as usize].3
    }

    /// For a function whose result need not be listed.
    pub fn choices(self) -> Option<Chooser> {
        match self {
            Self::Subsets => Some(Choices::subsets),
            Self::Permutations => Some(Choices::orders),
            Self::Lists => Some(Choices::lists),
            _ => None,
        }
    }

    /// There are as many arguments as it has parameters.
    pub fn apply(self, arguments: &[Value]) -> Outcome {
        let (first, times) =
            (&arguments[0], |at: usize| arguments.get(at).map_or(Ok(1), Value::int));
        match self {
            Self::Len => match first {
                Value::Set(set) => set.size().try_into().map(Value::Int).map_err(|_| overflow()),
                Value::Text(text) => Ok(Value::Int(text.chars().count() as i64)),
                _ => Ok(Value::Int(first.members()?.len() as i64)),
            },
            Self::Min | Self::Max => {
                let all = if arguments.len() == 1 { first.members()? } else { arguments.to_vec() };
                let none = || format!("`{}` has no items to choose from", self.name());
                let (best, rest) = all.split_first().ok_or_else(none)?;
                let better = if self == Self::Min { Ordering::Less } else { Ordering::Greater };
                let choose =
                    |best, it| Ok(if order(self.name(), it, best)? == better { it } else { best });
                rest.iter().try_fold(best, choose).cloned()
            }
            Self::Abs => first.int()?.checked_abs().map(Value::Int).ok_or_else(overflow),
            Self::Sum => {
                let add =
                    |sum: i64, item: &Value| sum.checked_add(item.int()?).ok_or_else(overflow);
                first.members()?.iter().try_fold(0, add).map(Value::Int)
            }
            Self::All => Ok(first.members()?.iter().all(Value::is_true).into()),
            Self::Any => Ok(first.members()?.iter().any(Value::is_true).into()),
            Self::Subsets => Choices::subsets(arguments)?.listed(),
            Self::Permutations => Choices::orders(arguments)?.listed(),
            Self::Lists => Choices::lists(arguments)?.listed(),
            Self::Take | Self::Drop => {
                let count = usize::try_from(arguments[1].int()?.min(isize::MAX as i64));
                let count =
                    count.map_err(|_| format!("`{}` needs a count of 0 or more", self.name()))?;
                let cut = |len: usize| {
                    if self == Self::Take { 0..count.min(len) } else { count.min(len)..len }
                };
                match first {
                    Value::List(all) => Value::list(all.values[cut(all.values.len())].to_vec()),
                    Value::Text(text) => {
                        let all: Vec<char> = text.chars().collect();
                        Ok(Value::Text(String::from_iter(&all[cut(all.len())]).into()))
                    }
                    _ => Err(format!("`{}` needs a list, not {}", self.name(), first.described())),
                }
            }
            Self::Reverse => match first {
                Value::Text(text) => Ok(Value::Text(String::from_iter(text.chars().rev()).into())),
                _ => Value::list(first.members()?.into_iter().rev().collect()),
            },
            Self::Sort => Value::list(first.members()?.into_iter().sorted().collect()),
            Self::Index => {
                let place = first.members()?.iter().position(|item| *item == arguments[1]);
                let missing = || format!("{} is not in {}", arguments[1].quoted(), first.quoted());
                let place = place.ok_or_else(missing)?;
                let keys = if let Value::List(items) = first { items.keys.as_ref() } else { None };
                Ok(keys.map_or(Value::Int(place as i64 + 1), |keys| keys.at(place as u64)))
            }
            Self::Only => (first.members()?.into_iter().exactly_one())
                .map_err(|_| format!("`only` needs just one item, not {}", first.described())),
            Self::Cells => grids::cells(first, &arguments[1]),
            Self::Rows => Value::list(grids::rows(first)?),
            Self::Step => grids::step(first, &grids::direction(&arguments[1])?, times(2)?),
            Self::Slide => {
                let open = grids::set_of_cells(&arguments[2])?;
                let mut cells = grids::ray(first, &arguments[1], |it| open.place(it).is_some())?;
                Ok(cells.swap_remove(cells.len() - 1))
            }
            Self::Flood => grids::flood(first, &arguments[1], &arguments[2]),
            Self::Turn => grids::turned(first, times(1)?, false),
            Self::Mirror => grids::turned(first, 0, true),
        }
    }
}
