//! Stepping, sliding and flooding among cells that depend on the state.

use super::circuit::Bit;
use super::symbol::{Compiler, Made, Miss, Symbol, plainly};
use crate::rules::language::builtins::Builtin;
use crate::rules::language::grids::{directions, ray, step};
use crate::rules::language::syntax::Shape;
use crate::rules::language::value::Value;

impl Compiler<'_> {
    /// `step` for a set. The other arguments follow it.
    pub fn shifted(&mut self, cells: &Symbol, rest: &[Symbol]) -> Made {
        let (cells, mut moved) = (self.members(cells)?, Vec::new());
        for (condition, arguments) in self.combinations(rest)? {
            self.spend(cells.len())?;
            for (present, cell) in &cells {
                let Symbol::Known(cell @ Value::List(_)) = cell else { return Err(Miss::Stuck) };
                let next = plainly(
                    Builtin::Step.apply(&[std::slice::from_ref(cell), &arguments].concat()),
                )?;
                moved.push((self.circuit.and(condition, *present), Symbol::Known(next)));
            }
        }
        self.collect(Shape::Set, moved)
    }

    pub fn slid(&mut self, from: &Symbol, way: &Symbol, open: &[(Value, Bit)]) -> Made {
        let is_open =
            |cell: &Value| open.binary_search_by(|it| it.0.cmp(cell)).ok().map(|at| open[at].1);
        let mut ends = Vec::new();
        for (mut reached, both) in self.combinations(&[from.clone(), way.clone()])? {
            let Ok(cells) = ray(&both[0], &both[1], |cell| is_open(cell).is_some()) else {
                self.doubt(reached);
                continue;
            };
            self.spend(cells.len())?;
            for (at, cell) in cells.iter().enumerate() {
                let goes_on = cells.get(at + 1).and_then(is_open).unwrap_or(Bit::FALSE);
                ends.push((self.circuit.and(reached, !goes_on), cell.clone()));
                reached = self.circuit.and(reached, goes_on);
            }
        }
        self.of_cases(ends)
    }

    /// Each round goes one step farther, and no way has more steps than there are cells.
    pub fn flooded(&mut self, from: &Symbol, open: &Symbol, ways: &Value) -> Made {
        if !from.is_set() || !open.is_set() {
            return Err(Miss::Stuck);
        }
        let [from, open] =
            [from, open].map(|set| self.members(set).and_then(|it| self.gathered(it)));
        let (from, cells, ways) = (from?, Vec::from_iter(open?), plainly(directions(ways))?);
        let mut sources = vec![Vec::new(); cells.len()];
        for ((cell, _), source) in cells.iter().zip(0..) {
            self.spend(ways.len())?;
            for way in &ways {
                let next = plainly(step(cell, way, 1))?;
                if let Ok(target) = cells.binary_search_by(|it| it.0.cmp(&next)) {
                    sources[target].push(source);
                }
            }
        }
        let begun = |(cell, is_open): &(Value, Bit)| {
            self.circuit.and(from.get(cell).copied().unwrap_or(Bit::FALSE), *is_open)
        };
        let mut reached = Vec::from_iter(cells.iter().map(begun));
        for _ in 1..cells.len() {
            self.spend(cells.len() * (1 + ways.len()))?;
            let before = reached.clone();
            for ((now, sources), (_, is_open)) in reached.iter_mut().zip(&sources).zip(&cells) {
                let is_beside =
                    self.any(sources.iter().map(|&at: &usize| before[at]).chain([*now]));
                *now = self.circuit.and(is_beside, *is_open);
            }
        }
        self.of_set(cells.into_iter().map(|it| it.0).zip(reached))
    }
}
