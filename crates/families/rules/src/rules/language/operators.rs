//! What the operators do to values.

use std::cmp::Ordering;
use std::mem::discriminant;

use unriddle_runtime::text::counted;

use super::value::{MOST_ITEMS, Outcome, Set, Value, too_many};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Union,
    Intersection,
    Toggle,
    Range,
    Index,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,
    NotIn,
}

pub fn overflow() -> String {
    "the result does not fit in 64 bits".into()
}

impl Operator {
    pub fn symbol(self) -> &'static str {
        ["+", "-", "*", "//", "%", "|", "&", "^", "..", "[]"][self as usize]
    }

    /// None on overflow, on division by 0, and for the operators that give no number. Division
    /// rounds down, and a remainder has the divisor's sign.
    #[inline]
    pub fn on_numbers(self, a: i64, b: i64) -> Option<i64> {
        let rounded_up = || a.wrapping_rem(b) != 0 && (a < 0) != (b < 0);
        match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Divide => Some(a.checked_div(b)? - i64::from(rounded_up())),
            Self::Remainder => {
                (b != 0).then(|| a.wrapping_rem(b) + if rounded_up() { b } else { 0 })
            }
            Self::Union => Some(a | b),
            Self::Intersection => Some(a & b),
            Self::Toggle => Some(a ^ b),
            Self::Range | Self::Index => None,
        }
    }

    /// Whether the result of a set operator has an item, by which operands have it.
    pub fn keeps(self, left: bool, right: bool) -> Option<bool> {
        match self {
            Self::Union => Some(left | right),
            Self::Intersection => Some(left & right),
            Self::Toggle => Some(left ^ right),
            Self::Subtract => Some(left & !right),
            _ => None,
        }
    }

    pub fn apply(self, left: &Value, right: &Value) -> Outcome {
        use Value::{Int, List, Text};
        match (self, left, right) {
            (Self::Index, ..) => index(left, right),
            (Self::Range, ..) => Ok(Value::Set(Set::range(left.int()?, right.int()?))),
            (Self::Divide | Self::Remainder, Int(_), Int(0)) => Err("this divides by 0".into()),
            (_, Int(a), Int(b)) => self.on_numbers(*a, *b).map(Int).ok_or_else(overflow),
            (Self::Add, List(a), List(b)) => Value::list([&a.values[..], &b.values].concat()),
            (Self::Add, Text(a), Text(b)) if a.len() + b.len() > MOST_ITEMS => Err(too_many()),
            (Self::Add, Text(a), Text(b)) => Ok(Text(format!("{a}{b}").into())),
            (Self::Multiply, Int(_), List(_) | Text(_)) => self.apply(right, left),
            (Self::Multiply, List(items), Int(times)) => {
                let len = repeated(items.values.len(), *times)?;
                Value::list(items.values.iter().cycle().take(len).cloned().collect())
            }
            (Self::Multiply, Text(text), Int(times)) => {
                Ok(Text(text.repeat(repeated(text.len(), *times)? / text.len().max(1)).into()))
            }
            (_, Value::Set(a), Value::Set(b)) if self.keeps(true, true).is_some() => {
                let mut all = left.members()?;
                if self.keeps(false, true) == Some(true) {
                    all.extend(right.members()?);
                }
                all.retain(|item| {
                    self.keeps(a.place(item).is_some(), b.place(item).is_some()) == Some(true)
                });
                Value::set(all)
            }
            _ => Err(mismatch(self.symbol(), left, right)),
        }
    }
}

fn repeated(len: usize, times: i64) -> Outcome<usize> {
    let total = len as i128 * i128::from(times.max(0));
    if total <= MOST_ITEMS as i128 { Ok(total as usize) } else { Err(too_many()) }
}

fn mismatch(symbol: &str, left: &Value, right: &Value) -> String {
    format!("`{symbol}` does not apply to {} and {}", left.described(), right.described())
}

/// The place of an index among so many items, from 0.
pub fn place(len: usize, keys: Option<&Set>, index: &Value) -> Outcome<usize> {
    let shown = || index.quoted();
    if let Some(keys) = keys {
        let missing =
            || format!("the index {} is not in {}", shown(), Value::Set(keys.clone()).quoted());
        return keys.place(index).map(|place| place as usize).ok_or_else(missing);
    }
    let number = index.int()?;
    if !(1..=len as i64).contains(&number) {
        let all = counted(len, "item");
        return Err(format!("there is no item {} among {all}; indices start at 1", shown()));
    }
    Ok(number as usize - 1)
}

fn index(whole: &Value, index: &Value) -> Outcome {
    match whole {
        Value::List(items) => {
            Ok(items.values[place(items.values.len(), items.keys.as_ref(), index)?].clone())
        }
        Value::Text(text) => {
            let character = text.chars().nth(place(text.chars().count(), None, index)?);
            Ok(Value::Text(String::from_iter(character).into()))
        }
        _ => Err(format!("only a list or a name has numbered items, not {}", whole.described())),
    }
}

pub fn order(symbol: &str, left: &Value, right: &Value) -> Outcome<Ordering> {
    let alike = discriminant(left) == discriminant(right) && !matches!(left, Value::Set(_));
    if alike { Ok(left.cmp(right)) } else { Err(mismatch(symbol, left, right)) }
}

impl Comparison {
    pub const ALL: [Self; 8] = {
        use Comparison::*;
        [Equal, Unequal, Less, AtMost, Greater, AtLeast, In, NotIn]
    };

    pub fn symbol(self) -> &'static str {
        ["==", "!=", "<", "<=", ">", ">=", "in", "not in"][self as usize]
    }

    pub fn holds(self, left: &Value, right: &Value) -> Outcome<bool> {
        let within = |part: &Set, whole: &Set| match (part, whole) {
            (Set::Span(a, b), Set::Span(c, d)) => c <= a && b <= d,
            _ => part.iter().all(|item| whole.place(&item).is_some()),
        };
        Ok(match (self, left, right) {
            (Self::Equal, ..) => left == right,
            (Self::Unequal, ..) => left != right,
            (Self::NotIn, ..) => !Self::In.holds(left, right)?,
            (Self::In, _, Value::Set(set)) => set.place(left).is_some(),
            (Self::In, _, Value::List(items)) => items.values.contains(left),
            (Self::In, Value::Text(part), Value::Text(whole)) => whole.contains(&**part),
            (Self::In, ..) => return Err(mismatch("in", left, right)),
            (Self::Less | Self::AtMost, Value::Set(a), Value::Set(b))
            | (Self::Greater | Self::AtLeast, Value::Set(b), Value::Set(a)) => {
                within(a, b) && (matches!(self, Self::AtMost | Self::AtLeast) || a != b)
            }
            (Self::Less, ..) => order("<", left, right)?.is_lt(),
            (Self::AtMost, ..) => order("<=", left, right)?.is_le(),
            (Self::Greater, ..) => order(">", left, right)?.is_gt(),
            (Self::AtLeast, ..) => order(">=", left, right)?.is_ge(),
        })
    }
}
