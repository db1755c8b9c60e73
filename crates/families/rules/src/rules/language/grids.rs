//! Pictures, cells and directions. A cell is `[row, column]`, with rows going down.

use std::collections::BTreeSet;

use super::operators::overflow;
use super::value::{MOST_ITEMS, Outcome, Set, Value, too_many};

/// Clockwise.
pub const DIRECTIONS: [(&str, [i64; 2]); 4] =
    [("up", [-1, 0]), ("right", [0, 1]), ("down", [1, 0]), ("left", [0, -1])];

fn numbers(value: &Value) -> Option<Vec<i64>> {
    let Value::List(items) = value else { return None };
    items.values.iter().map(|item| item.int().ok()).collect()
}

fn cell(numbers: impl IntoIterator<Item = i64>) -> Outcome {
    Value::list(numbers.into_iter().map(Value::Int).collect())
}

fn pair(value: &Value) -> Outcome<[i64; 2]> {
    let pair = numbers(value).and_then(|numbers| numbers.try_into().ok());
    pair.ok_or_else(|| format!("a pair such as [2, 3] is needed, not {}", value.described()))
}

fn named(value: &Value) -> Option<usize> {
    DIRECTIONS.iter().position(|it| matches!(value, Value::Text(name) if **name == *it.0))
}

pub fn direction(value: &Value) -> Outcome<Vec<i64>> {
    named(value).map(|at| DIRECTIONS[at].1.into()).or_else(|| numbers(value)).ok_or_else(|| {
        let forms = r#"a list such as [0, 1], or "up", "down", "left" or "right""#;
        format!("a direction is {forms}, and not {}", value.described())
    })
}

/// A cell, or each cell of a set, after so many steps.
pub fn step(from: &Value, way: &[i64], times: i64) -> Outcome {
    if let Value::Set(_) = from {
        return Value::set(
            from.members()?.iter().map(|it| step(it, way, times)).collect::<Outcome<_>>()?,
        );
    }
    let own = numbers(from).filter(|own| own.len() == way.len()).ok_or_else(|| {
        format!("a step needs a cell of {} numbers, not {}", way.len(), from.described())
    })?;
    let moved = own.iter().zip(way).map(|(at, by)| at.checked_add(by.checked_mul(times)?));
    cell(moved.collect::<Option<Vec<_>>>().ok_or_else(overflow)?)
}

/// The cell, and those after it in this direction for as long as they are open.
pub fn ray(from: &Value, way: &Value, is_open: impl Fn(&Value) -> bool) -> Outcome<Vec<Value>> {
    let (way, mut cells) = (direction(way)?, vec![from.clone()]);
    if way.iter().all(|&by| by == 0) || matches!(from, Value::Set(_)) {
        return Err("a slide needs one cell, and a direction that is not all 0".into());
    }
    loop {
        match step(&cells[cells.len() - 1], &way, 1)? {
            next if is_open(&next) => cells.push(next),
            _ => return Ok(cells),
        }
    }
}

pub fn set_of_cells(value: &Value) -> Outcome<&Set> {
    let Value::Set(set) = value else {
        return Err(format!("a set of cells such as `{{p}}` is needed, not {}", value.described()));
    };
    Ok(set)
}

pub fn directions(ways: &Value) -> Outcome<Vec<Vec<i64>>> {
    ways.members()?.iter().map(direction).collect()
}

/// The open cells that are among `from`, or are joined to those by steps through open cells.
pub fn flood(from: &Value, open: &Value, ways: &Value) -> Outcome {
    let (from, open, ways) = (set_of_cells(from)?, set_of_cells(open)?, directions(ways)?);
    let mut waiting = Value::Set(from.clone()).members()?;
    let (mut reached, mut steps) = (BTreeSet::new(), 0);
    while let Some(at) = waiting.pop() {
        if open.place(&at).is_some() && reached.insert(at.clone()) {
            steps += ways.len();
            if steps > MOST_ITEMS {
                return Err(too_many());
            }
            waiting.extend(ways.iter().map(|way| step(&at, way, 1)).collect::<Outcome<Vec<_>>>()?);
        }
    }
    Value::set(reached.into_iter().collect())
}

/// So many quarter turns clockwise, after any mirroring of left and right. A shape keeps its top row
/// and its leftmost column.
pub fn turned(what: &Value, quarters: i64, is_mirrored: bool) -> Outcome {
    let turn = |[row, column]: [i64; 2]| {
        let first = [row, if is_mirrored { column.checked_neg()? } else { column }];
        (0..quarters.rem_euclid(4))
            .try_fold(first, |[row, column], _| Some([column, row.checked_neg()?]))
    };
    if let Some(at) = named(what) {
        let way = turn(DIRECTIONS[at].1);
        let name = DIRECTIONS.iter().find(|it| Some(it.1) == way).ok_or_else(overflow)?.0;
        return Ok(Value::Text(name.into()));
    }
    if !matches!(what, Value::Set(_)) {
        return cell(turn(pair(what)?).ok_or_else(overflow)?);
    }
    let old = what.members()?.iter().map(pair).collect::<Outcome<Vec<_>>>()?;
    let new = old.iter().map(|&it| turn(it)).collect::<Option<Vec<_>>>().ok_or_else(overflow)?;
    let corner =
        |cells: &[[i64; 2]]| [0, 1].map(|axis| cells.iter().map(|it| it[axis]).min().unwrap_or(0));
    let (wanted, found) = (corner(&old), corner(&new));
    let back =
        |at: &[i64; 2], axis: usize| at[axis].checked_sub(found[axis])?.checked_add(wanted[axis]);
    let placed = |at| cell([back(at, 0).ok_or_else(overflow)?, back(at, 1).ok_or_else(overflow)?]);
    Value::set(new.iter().map(placed).collect::<Outcome<_>>()?)
}

/// A picture is a list of rows, or a name with `/` between them.
pub fn rows(picture: &Value) -> Outcome<Vec<Value>> {
    let rows = match picture {
        Value::Text(text) => text.split('/').map(|row| Value::Text(row.into())).collect(),
        Value::List(rows) => rows.values.clone(),
        it => Err(format!("a picture such as \"oo/o.\" is needed, not {}", it.described()))?,
    };
    match rows.iter().find(|row| matches!(row, Value::Int(_) | Value::Set(_))) {
        Some(row) => Err(format!("a row of a picture cannot be {}", row.described())),
        None => Ok(rows),
    }
}

/// The cell of each of these characters in a picture.
pub fn cells(picture: &Value, characters: &Value) -> Outcome {
    let (rows, wanted, mut found) = (rows(picture)?, characters.to_set()?, Vec::new());
    for (row, line) in (1..).zip(rows) {
        if found.len() > MOST_ITEMS / 3 {
            return Err(too_many());
        }
        for (column, character) in (1..).zip(line.members()?) {
            if wanted.place(&character).is_some() {
                found.push(cell([row, column])?);
            }
        }
    }
    Value::set(found)
}
