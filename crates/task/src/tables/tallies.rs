//! Bounds from counting facts: if each jump takes one peg, 32 pegs are 31 jumps from one.

use std::sync::Arc;

use itertools::Itertools;
use unriddle_engines::tables::weighted;
use unriddle_runtime::{Control, Limit};

use super::lookup::{Lookup, Sum, Term};
use super::pieces::{Pieces, Token};
use crate::{Cube, Operator, Task, Values, Variables, Work};

const FEWEST_VARIABLES: usize = 4;
const MOST_VALUES: usize = 16;

/// Some values of each of some variables, by rising variable.
type Counted = Vec<(usize, Values)>;

pub fn sums(
    task: &Task,
    pieces: &Pieces,
    work: &mut Work<'_>,
    control: &Control,
) -> Result<Vec<Sum>, Limit> {
    let (variables, goals) = (&task.variables, task.goal_cubes());
    let hull = Cube::hull(&goals, variables).unwrap_or_default();
    let wrong = hull.conditions().iter().map(|it| (it.0, variables.all(it.0).without(&it.1)));
    let mut candidates =
        vec![("the variables that differ from the goal".to_string(), wrong.collect_vec())];
    let by_size = (0..variables.count()).into_group_map_by(|&it| variables.size(it));
    for (size, set) in by_size.into_iter().sorted().filter(|it| it.0 <= MOST_VALUES) {
        for value in usize::from(size == 2)..size {
            let counted = set.iter().map(|&it| (it, Values::of(size, [value]))).collect();
            let example = variables.fact_name(variables.fact(set[0], value));
            candidates.push((format!("the facts like `{example}`"), counted));
        }
    }
    let mut sums = Vec::new();
    for (what, counted) in candidates.into_iter().filter(|it| it.1.len() >= FEWEST_VARIABLES) {
        let change = |(operator, &cost): (&Operator, &u8)| {
            work.spend(4 * operator.size()).map(|()| (change(operator, &counted, variables), cost))
        };
        let changes: Option<Vec<_>> =
            task.operators.iter().zip(&pieces.costs).map(change).collect();
        let Some(changes) = changes.map(|all| all.into_iter().sorted().dedup().collect_vec())
        else {
            break;
        };
        let predecessors = |counts: &[u32], out: &mut Vec<(u32, u8)>| {
            for (&count, &((least, most), cost)) in counts.iter().cartesian_product(&changes) {
                let before =
                    (count as i32 - most).max(0)..=(count as i32 - least).min(counted.len() as i32);
                out.extend(before.map(|count| (count as u32, cost)));
            }
        };
        let mut ends = goals.iter().flat_map(|goal| {
            let count = |test: fn(&Values, &Values) -> bool| {
                counted.iter().filter(|it| test(goal.values(it.0, variables), &it.1)).count() as u32
            };
            count(Values::is_within)..=count(Values::meets)
        });
        let (table, _) =
            weighted::build(counted.len() as u32 + 1, &mut ends, &predecessors, control)?;
        let term = |&(piece, ref values): &(usize, Values)| Term {
            token: Token { piece, ordinal: 0 },
            weights: (0..variables.size(piece)).map(|value| values.has(value).into()).collect(),
        };
        let lookup = Lookup { table: Arc::new(table), terms: counted.iter().map(term).collect() };
        sums.push(Sum { lookups: vec![lookup], about: format!("a count of {what}").into() });
    }
    Ok(sums)
}

/// The least and the most that an operator adds to the count.
fn change(operator: &Operator, counted: &Counted, variables: &Variables) -> (i32, i32) {
    let counts = |variable: usize, value: usize| {
        counted.binary_search_by_key(&variable, |it| it.0).is_ok_and(|at| counted[at].1.has(value))
            as i32
    };
    let made = |read: Option<usize>, value: usize| {
        let writes = operator.writes.iter().filter(|write| write.1.read() == read);
        writes.map(|(target, source)| counts(*target, source.given(value))).sum::<i32>()
    };
    let involved = operator.writes.iter().flat_map(|it| it.1.read().into_iter().chain([it.0]));
    involved.sorted().dedup().fold((made(None, 0), made(None, 0)), |(least, most), variable| {
        let lost = |value| operator.source(variable).map_or(0, |_| counts(variable, value));
        let changes = operator
            .guard
            .values(variable, variables)
            .iter()
            .map(|it| made(Some(variable), it) - lost(it));
        let (low, high) = changes.minmax().into_option().unwrap_or_default();
        (least + low, most + high)
    })
}
