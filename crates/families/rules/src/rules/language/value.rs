//! The values of the language. True and false are 1 and 0.

use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use itertools::Itertools;
use unriddle_runtime::text::{grouped, quoted};

/// Counted through all levels of a value. A range may be longer, if its items are never listed.
pub const MOST_ITEMS: usize = 1 << 20;
pub const MOST_NESTING: u8 = 16;
/// A longer range is printed as its ends.
const LONGEST_LISTED_SPAN: u128 = 1024;

/// An error is a message, which the evaluator gives a place.
pub type Outcome<T = Value> = Result<T, String>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Int(i64),
    Text(Arc<str>),
    List(Arc<Items>),
    Set(Set),
}

#[derive(Debug)]
pub struct Items {
    pub values: Vec<Value>,
    /// The indices of a variable's list, if they are not 1, 2, 3 and so on. Comparisons ignore them.
    pub keys: Option<Set>,
    weight: usize,
    nesting: u8,
}

/// Each set has one form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Set {
    /// Consecutive numbers, at least one, with both ends.
    Span(i64, i64),
    /// In ascending order.
    Items(Arc<Items>),
}

pub fn too_many() -> String {
    format!("this has more than {} items", grouped(MOST_ITEMS))
}

impl Items {
    fn new(values: Vec<Value>, keys: Option<Set>) -> Outcome<Arc<Self>> {
        let weight = values.iter().map(Value::weight).sum();
        let inner = values.iter().filter_map(Value::items).map(|items| items.nesting);
        let nesting = 1 + inner.max().unwrap_or(0);
        if weight > MOST_ITEMS {
            return Err(too_many());
        }
        if nesting > MOST_NESTING {
            return Err(format!("this value is nested more than {MOST_NESTING} deep"));
        }
        Ok(Arc::new(Self { values, keys, weight, nesting }))
    }
}

impl Set {
    pub fn range(first: i64, last: i64) -> Self {
        let empty = || Arc::new(Items { values: Vec::new(), keys: None, weight: 0, nesting: 1 });
        if first <= last { Self::Span(first, last) } else { Self::Items(empty()) }
    }

    pub fn new(mut values: Vec<Value>) -> Outcome<Self> {
        values.sort();
        values.dedup();
        match (values.first(), values.last()) {
            (Some(&Value::Int(first)), Some(&Value::Int(last)))
                if last.abs_diff(first) == values.len() as u64 - 1 =>
            {
                Ok(Self::Span(first, last))
            }
            _ => Items::new(values, None).map(Self::Items),
        }
    }

    pub fn size(&self) -> u128 {
        match self {
            Self::Span(first, last) => u128::from(last.abs_diff(*first)) + 1,
            Self::Items(items) => items.values.len() as u128,
        }
    }

    /// The place of a value in ascending order, from 0.
    pub fn place(&self, value: &Value) -> Option<u64> {
        match (self, value) {
            (&Self::Span(first, last), Value::Int(number)) => {
                (first..=last).contains(number).then(|| number.abs_diff(first))
            }
            (Self::Span(..), _) => None,
            (Self::Items(items), _) => {
                items.values.binary_search(value).ok().map(|place| place as u64)
            }
        }
    }

    /// `place` is less than the size.
    pub fn at(&self, place: u64) -> Value {
        match self {
            Self::Span(first, _) => Value::Int(first.wrapping_add_unsigned(place)),
            Self::Items(items) => items.values[place as usize].clone(),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Value> + '_ {
        (0..self.size()).map(|place| self.at(place as u64))
    }
}

impl Value {
    pub fn list(values: Vec<Self>) -> Outcome {
        Items::new(values, None).map(Self::List)
    }

    /// A list with a value for each key.
    pub fn keyed(values: Vec<Self>, keys: &Set) -> Outcome {
        Items::new(values, (!matches!(keys, Set::Span(1, _))).then(|| keys.clone())).map(Self::List)
    }

    pub fn set(values: Vec<Self>) -> Outcome {
        Set::new(values).map(Self::Set)
    }

    fn items(&self) -> Option<&Items> {
        match self {
            Self::List(items) | Self::Set(Set::Items(items)) => Some(items),
            _ => None,
        }
    }

    /// About the work of comparing or printing it.
    pub fn weight(&self) -> usize {
        match self {
            Self::Text(text) => 1 + text.len() / 8,
            Self::Set(set @ Set::Span(..)) if set.size() <= LONGEST_LISTED_SPAN => {
                1 + set.size() as usize
            }
            _ => 1 + self.items().map_or(0, |items| items.weight),
        }
    }

    pub fn is_true(&self) -> bool {
        match self {
            Self::Int(number) => *number != 0,
            Self::Text(text) => !text.is_empty(),
            _ => self.items().is_none_or(|items| !items.values.is_empty()),
        }
    }

    /// For a message, such as "the number `3`".
    pub fn described(&self) -> String {
        let kind = match self {
            Self::Int(_) => "number",
            Self::Text(_) => "name",
            Self::List(_) => "list",
            Self::Set(_) => "set",
        };
        format!("the {kind} {}", self.quoted())
    }

    pub fn quoted(&self) -> String {
        quoted(&self.to_string())
    }

    pub fn int(&self) -> Outcome<i64> {
        match self {
            Self::Int(number) => Ok(*number),
            _ => Err(format!("a number is needed, not {}", self.described())),
        }
    }

    /// What a `for` goes through.
    pub fn members(&self) -> Outcome<Vec<Self>> {
        match self {
            Self::Int(_) => {
                Err(format!("a list, set or range is needed, not {}", self.described()))
            }
            Self::Text(text) => {
                Ok(text.chars().map(|character| Self::Text(character.to_string().into())).collect())
            }
            Self::List(items) => Ok(items.values.clone()),
            Self::Set(set) if set.size() > MOST_ITEMS as u128 => Err(too_many()),
            Self::Set(set) => Ok(set.iter().collect()),
        }
    }

    pub fn to_set(&self) -> Outcome<Set> {
        if let Self::Set(set) = self { Ok(set.clone()) } else { Set::new(self.members()?) }
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Int(truth.into())
    }
}

impl PartialEq for Items {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

impl Eq for Items {}

impl Ord for Items {
    fn cmp(&self, other: &Self) -> Ordering {
        self.values.cmp(&other.values)
    }
}

impl PartialOrd for Items {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// By their items in ascending order.
impl Ord for Set {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Span(a, b), Self::Span(c, d)) => (a, b).cmp(&(c, d)),
            _ => self.iter().cmp(other.iter()),
        }
    }
}

impl PartialOrd for Set {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// As it is written in a file, without spaces between items.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(number) => write!(f, "{number}"),
            Self::Text(text) => {
                write!(f, "\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
            }
            Self::List(items) => write!(f, "[{}]", items.values.iter().format(",")),
            Self::Set(set @ Set::Span(first, last)) if set.size() > LONGEST_LISTED_SPAN => {
                write!(f, "{first}..{last}")
            }
            Self::Set(set) => write!(f, "{{{}}}", set.iter().format(",")),
        }
    }
}
