//! The functions that every file has.

use std::cmp::Ordering;

use itertools::Itertools;

use super::operators::{order, overflow};
use super::value::{MOST_ITEMS, Outcome, Value, too_many};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Builtin {
    Len,
    Min,
    Max,
    Abs,
    Sum,
    All,
    Any,
    Subsets,
    Take,
    Drop,
    Cells,
}

impl Builtin {
    pub const ALL: [Self; 11] = {
        use Builtin::*;
        [Len, Min, Max, Abs, Sum, All, Any, Subsets, Take, Drop, Cells]
    };

    pub fn name(self) -> &'static str {
        ["len", "min", "max", "abs", "sum", "all", "any", "subsets", "take", "drop", "cells"]
            [self as usize]
    }

    /// None for one or more.
    pub fn parameters(self) -> Option<usize> {
        match self {
            Self::Min | Self::Max => None,
            Self::Len | Self::Abs | Self::Sum | Self::All | Self::Any => Some(1),
            Self::Take | Self::Drop | Self::Cells => Some(2),
            Self::Subsets => Some(3),
        }
    }

    /// There are as many arguments as it has parameters.
    pub fn apply(self, arguments: &[Value]) -> Outcome {
        let first = &arguments[0];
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
            Self::Subsets => {
                let items = Value::Set(first.to_set()?).members()?;
                subsets(&items, arguments[1].int()?, arguments[2].int()?)
            }
            Self::Take | Self::Drop => {
                let count = usize::try_from(arguments[1].int()?);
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
            Self::Cells => cells(first, &arguments[1]),
        }
    }
}

fn subsets(items: &[Value], least: i64, most: i64) -> Outcome {
    let (mut all, mut weight) = (Vec::new(), 0);
    for size in (least.max(0)..=most.min(items.len() as i64)).map(|size| size as usize) {
        for chosen in items.iter().cloned().combinations(size) {
            weight += 1 + size;
            if weight > MOST_ITEMS {
                return Err(too_many());
            }
            all.push(Value::set(chosen)?);
        }
    }
    Value::set(all)
}

/// The `[row, column]` of each of these characters in a picture, whose rows are split by `/`.
fn cells(picture: &Value, characters: &Value) -> Outcome {
    let rows = match picture {
        Value::Text(text) => text.split('/').map(|row| Value::Text(row.into())).collect(),
        Value::List(rows) => rows.values.clone(),
        it => Err(format!("`cells` needs a picture such as \"oo/o.\", not {}", it.described()))?,
    };
    let (wanted, mut found) = (characters.to_set()?, Vec::new());
    for (row, line) in (1..).zip(rows) {
        if let Value::Int(_) | Value::Set(_) = line {
            return Err(format!("a row of a picture cannot be {}", line.described()));
        }
        if found.len() > MOST_ITEMS / 3 {
            return Err(too_many());
        }
        for (column, character) in (1..).zip(line.members()?) {
            if wanted.place(&character).is_some() {
                found.push(Value::list(vec![Value::Int(row), Value::Int(column)])?);
            }
        }
    }
    Value::set(found)
}
