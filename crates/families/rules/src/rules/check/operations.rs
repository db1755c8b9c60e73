//! What operators and functions do to sorts. An error means that no values of them would do.

use std::mem::discriminant;

use unriddle_runtime::text::counted;

use super::sort::{Case, List, Sort};
use crate::rules::language::builtins::Builtin;
use crate::rules::language::operators::{Comparison, Operator};
use crate::rules::language::value::Outcome;

/// What to write in place of arithmetic on pairs.
pub const PAIR_ADVICE: &str = "; `+` joins lists and `*` repeats one: to add pairs, write `step(a, b)`, which is `[a[1] + b[1], a[2] + b[2]]`";

/// The advice, if one of these comes from joining or repeating lists.
pub fn advice(sorts: [&Sort; 2]) -> &'static str {
    if sorts.into_iter().any(Sort::is_joined) { PAIR_ADVICE } else { "" }
}

/// The union of what `rule` gives for the cases that it takes. None if it takes none of them.
fn each_case(sort: &Sort, rule: impl Fn(&Case) -> Option<Sort>) -> Option<Sort> {
    let results: Vec<_> = sort.cases().iter().filter_map(rule).collect();
    (sort.is_void() || !results.is_empty()).then(|| Sort::union(results))
}

fn each_pair(
    symbol: &str,
    [left, right]: [&Sort; 2],
    rule: impl Fn(&Case, &Case) -> Option<Sort>,
) -> Outcome<Sort> {
    each_case(left, |left| each_case(right, |right| rule(left, right))).ok_or_else(|| {
        format!("`{symbol}` does not apply to {} and {}", left.described(), right.described())
    })
}

fn any_name() -> Sort {
    Case::Name(None).into()
}

pub fn number(sort: &Sort) -> Outcome<Sort> {
    each_case(sort, |case| matches!(case, Case::Number).then(Sort::number))
        .ok_or_else(|| format!("a number is needed, not {}", sort.described()))
}

/// Of what a `for` goes through.
pub fn members(sort: &Sort) -> Outcome<Sort> {
    let item = |case: &Case| match case {
        Case::Number => None,
        Case::Name(_) => Some(any_name()),
        Case::List(List { each, .. }) | Case::Set(each) => Some(each.clone()),
    };
    each_case(sort, item).ok_or_else(|| "a list, set or range is needed, not a number".into())
}

/// Of the item at `place`, from 0, when a value is spread over `count` names.
pub fn part(sort: &Sort, place: usize, count: usize) -> Outcome<Sort> {
    let item = |case: &Case| match case {
        Case::List(List { parts: Some(parts), .. }) => {
            (parts.len() == count).then(|| parts[place].clone())
        }
        _ => members(&case.clone().into()).ok(),
    };
    each_case(sort, item).ok_or_else(|| {
        format!("{} cannot be spread over {}", sort.described(), counted(count, "name"))
    })
}

/// Of the indices of a list or a name.
pub fn keys(whole: &Sort) -> Outcome<Sort> {
    let keys = |case: &Case| match case {
        Case::List(List { keys: Some(keys), .. }) => Some(keys.clone()),
        Case::List(_) | Case::Name(_) => Some(Sort::number()),
        Case::Number | Case::Set(_) => None,
    };
    each_case(whole, keys).ok_or_else(|| {
        format!("only a list or a name has numbered items, not {}", whole.described())
    })
}

/// `written` is the index, if that is a number in the text.
pub fn index(whole: &Sort, index: &Sort, written: Option<i64>) -> Outcome<Sort> {
    let keys = keys(whole)?;
    if !keys.resembles(index) {
        let (keys, advice) = (keys.described(), advice([index; 2]));
        return Err(format!("the index must be {keys}, not {}{advice}", index.described()));
    }
    let item = |case: &Case| match (case, written) {
        (Case::List(List { keys: None, .. }) | Case::Name(_), Some(..=0)) => None,
        (Case::List(List { parts: Some(parts), keys: None, each, .. }), Some(number)) => {
            let part = usize::try_from(number - 1).ok().and_then(|place| parts.get(place));
            Some(part.unwrap_or(each).clone())
        }
        _ => members(&case.clone().into()).ok(),
    };
    each_case(whole, item).ok_or_else(|| "indices start at 1, and the last is the `len`".into())
}

pub fn binary(operator: Operator, left: &Sort, right: &Sort) -> Outcome<Sort> {
    use Operator::*;
    let both = |a: &Sort, b: &Sort| Sort::union([a.clone(), b.clone()]);
    let first = left.floor;
    let times = |case: &Case| if matches!(case, Case::Number) { left.floor } else { right.floor };
    let are_lists = [left, right].iter().all(|side| matches!(side.cases()[..], [Case::List(_)]));
    let sort =
        each_pair(operator.symbol(), [left, right], |left, right| match (operator, left, right) {
            (Range, Case::Number, Case::Number) => Some(Case::Set(Sort::at_least(first)).into()),
            (_, Case::Number, Case::Number) => Some(Sort::number()),
            (Add, Case::List(a), Case::List(b)) => Some(Case::List(a.joined(b)).into()),
            (Add, Case::Name(_), Case::Name(_)) => Some(any_name()),
            (Multiply, Case::Number, other) | (Multiply, other, Case::Number) => match other {
                Case::List(list) => Some(Case::List(list.repeated(times(left))).into()),
                Case::Name(_) => Some(any_name()),
                _ => None,
            },
            (Union | Toggle, Case::Set(a), Case::Set(b)) => Some(Case::Set(both(a, b)).into()),
            (Subtract | Intersection, Case::Set(_), Case::Set(_)) => Some(left.clone().into()),
            _ => None,
        });
    sort.map_err(|cause| cause + if are_lists && operator == Subtract { PAIR_ADVICE } else { "" })
}

/// Whether the comparison can be worked out at all.
pub fn comparable(comparison: Comparison, left: &Sort, right: &Sort) -> Outcome<Sort> {
    each_pair(comparison.symbol(), [left, right], |left, right| {
        let fits = match (comparison, right) {
            (Comparison::Equal | Comparison::Unequal, _) => true,
            (Comparison::In | Comparison::NotIn, Case::List(_) | Case::Set(_)) => true,
            (Comparison::In | Comparison::NotIn, Case::Number) => false,
            _ => discriminant(left) == discriminant(right),
        };
        fits.then(Sort::number)
    })
}

pub fn any_length(sort: &Sort) -> Sort {
    Sort::union(sort.cases().iter().map(|case| match case {
        Case::List(list) => Sort::list(list.each.clone()),
        other => other.clone().into(),
    }))
}

/// Refuses an `==` or an `in` whose sides are too unlike for it ever to hold.
pub fn undecided(comparison: Comparison, left: &Sort, right: &Sort) -> Outcome<()> {
    let (alike, relation) = match comparison {
        Comparison::Equal | Comparison::Unequal => (left.resembles(right), "equal to"),
        Comparison::In | Comparison::NotIn => {
            (members(right).is_ok_and(|item| item.resembles(left)), "in")
        }
        _ => return Ok(()),
    };
    let never = || format!("{} is never {relation} {}", left.described(), right.described());
    alike.then_some(()).ok_or_else(never)
}

pub fn builtin(builtin: Builtin, arguments: &[Sort]) -> Outcome<Sort> {
    let (first, name) = (&arguments[0], builtin.name());
    let set = |item: Sort| Sort::from(Case::Set(item));
    let sequence = || {
        let cut = |case: &Case| match case {
            Case::List(list) => Some(Sort::list(list.each.clone())),
            Case::Name(_) => Some(any_name()),
            _ => None,
        };
        each_case(first, cut)
            .ok_or_else(|| format!("`{name}` needs a list or a name, not {}", first.described()))
    };
    match builtin {
        Builtin::Len | Builtin::All | Builtin::Any => members(first).map(|_| Sort::number()),
        Builtin::Min | Builtin::Max if arguments.len() == 1 => members(first),
        Builtin::Min | Builtin::Max => {
            let ordered = |a: &Case, b: &Case| {
                (discriminant(a) == discriminant(b) && !matches!(a, Case::Set(_)))
                    .then(Sort::number)
            };
            for other in &arguments[1..] {
                each_pair(name, [first, other], ordered)?;
            }
            Ok(Sort::union(arguments.iter().cloned()))
        }
        Builtin::Abs => number(first),
        Builtin::Sum => number(&members(first)?).map(|_| Sort::number()),
        Builtin::Subsets => {
            number(&arguments[1]).and(number(&arguments[2]))?;
            Ok(set(set(members(first)?)))
        }
        Builtin::Take | Builtin::Drop => number(&arguments[1]).and(sequence()),
        Builtin::Cells => {
            sequence().and(members(&arguments[1]))?;
            Ok(set(Sort::tuple(vec![Sort::number(); 2], None)))
        }
        Builtin::Reverse => sequence().or_else(|_| members(first).map(Sort::list)),
        Builtin::Sort => members(first).map(Sort::list),
        Builtin::Index => {
            undecided(Comparison::In, &any_length(&arguments[1]), first)?;
            Ok(keys(first).unwrap_or_else(|_| Sort::number()))
        }
        Builtin::Only => members(first),
        Builtin::Permutations | Builtin::Lists => {
            arguments[1..].iter().try_for_each(|it| number(it).map(drop))?;
            Ok(set(Sort::list(members(first)?)))
        }
        Builtin::Rows => sequence().map(|_| Sort::list(Sort::ANY)),
        Builtin::Step | Builtin::Slide | Builtin::Turn | Builtin::Mirror => {
            let is_turn = matches!(builtin, Builtin::Turn | Builtin::Mirror);
            let counts = if builtin == Builtin::Slide {
                &[]
            } else {
                &arguments[if is_turn { 1 } else { 2 }..]
            };
            counts.iter().try_for_each(|it| number(it).map(drop))?;
            let moved = |case: &Case| match case {
                Case::Name(_) if is_turn => Some(any_name()),
                Case::Number | Case::Name(_) => None,
                cells => Some(cells.clone().into()),
            };
            each_case(first, moved).ok_or_else(|| {
                format!("`{name}` needs a cell such as [2, 3], not {}", first.described())
            })
        }
        Builtin::Flood => {
            let is_set =
                |it: &Sort| each_case(it, |case| matches!(case, Case::Set(_)).then(|| it.clone()));
            is_set(first).and(is_set(&arguments[1])).ok_or_else(|| {
                "`flood` needs two sets of cells: where it begins, and where it may go".into()
            })
        }
    }
}
