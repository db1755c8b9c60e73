//! Parting the states into cubes in each of which a condition holds, and each result depends on one
//! cell at most.

use itertools::Itertools;
use unriddle_task::{Cube, Operator, Source, Values, Work};

use super::coding::{Coding, Role};
use super::partial::{Known, Partial, Split};
use crate::rules::compile::Instance;
use crate::rules::compile::circuit::{Bit, Circuit, Op};

/// A total of costs then stays far from the end of 64 bits.
const MOST_COST: i64 = 1 << 40;

/// Conditions that all hold just where this one does, and are no conjunctions themselves.
pub fn conjuncts(condition: Bit, circuit: &Circuit) -> Vec<Bit> {
    let (mut open, mut seen, mut found) =
        (vec![condition], foldhash::HashSet::default(), Vec::new());
    while let Some(bit) = open.pop() {
        match circuit.nodes[bit.node()].op {
            _ if !seen.insert(bit) || bit == Bit::TRUE => {}
            Op::And(a, b) if !bit.is_negated() => open.extend([b, a]),
            _ => found.push(bit),
        }
    }
    found
}

/// Why there are not all the cases.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Short {
    OfWork,
    OfRoom,
}

enum Step {
    Dead,
    Part(usize, Vec<Values>),
    Done(Cube, Vec<(usize, Source)>, u64),
}

pub struct Cases<'a, 'w> {
    pub partial: &'a mut Partial,
    pub coding: &'a Coding,
    pub work: &'a mut Work<'w>,
}

impl Cases<'_, '_> {
    pub fn cubes(&mut self, condition: Bit, most: usize) -> Result<Vec<Cube>, Short> {
        Ok(self.all(condition, None, most)?.into_iter().map(|case| case.guard).collect())
    }

    pub fn operators(&mut self, instance: &Instance, most: usize) -> Result<Vec<Operator>, Short> {
        self.all(instance.guard, Some(instance), most)
    }

    fn all(
        &mut self,
        condition: Bit,
        instance: Option<&Instance>,
        most: usize,
    ) -> Result<Vec<Operator>, Short> {
        let conditions = conjuncts(condition, &self.partial.circuit);
        let cell_of = |field| self.coding.cells.iter().position(|cell| cell.field == field);
        let writes = instance.iter().flat_map(|it| &it.writes).filter(|write| write.0.width > 0);
        let writes = writes
            .filter_map(|&(field, num)| Some((cell_of(field)?, num.0 as usize)))
            .collect_vec();
        let cost = instance.map(|instance| instance.cost.0 as usize);
        let roots =
            conditions.iter().map(|bit| bit.node()).chain(writes.iter().map(|it| it.1)).chain(cost);
        self.partial.undo((0, 0));
        self.partial.weigh(roots, self.work).ok_or(Short::OfWork)?;
        let (mut open, mut found) = (vec![((0, 0), None::<(usize, Values)>)], Vec::new());
        while let Some((mark, part)) = open.pop() {
            self.partial.undo(mark);
            if part.is_some_and(|(cell, codes)| self.partial.narrow(cell, &codes).is_none()) {
                continue;
            }
            match self.step(&conditions, &writes, cost).ok_or(Short::OfWork)? {
                Step::Dead => {}
                Step::Part(cell, parts) => {
                    open.extend(
                        parts.into_iter().rev().map(|it| (self.partial.mark(), Some((cell, it)))),
                    );
                }
                Step::Done(_, _, cost) if found.len() == most || cost > MOST_COST as u64 => {
                    return Err(Short::OfRoom);
                }
                Step::Done(guard, writes, cost) => {
                    found.push(Operator::new(guard, writes, cost, &self.coding.variables));
                    self.work.spend(16 * found[found.len() - 1].size()).ok_or(Short::OfWork)?;
                }
            }
        }
        Ok(found)
    }

    fn step(
        &mut self,
        conditions: &[Bit],
        writes: &[(usize, usize)],
        cost: Option<usize>,
    ) -> Option<Step> {
        // A condition on one cell needs no cases, and may simplify the others.
        let mut best = None;
        loop {
            let before = self.partial.mark().0;
            for &condition in conditions {
                match self.partial.truth(condition, self.work)? {
                    Known::Fixed(0) => return Some(Step::Dead),
                    Known::Truth(cell, codes) if self.partial.narrow(cell, &codes).is_none() => {
                        return Some(Step::Dead);
                    }
                    Known::Open(split, _) => best = self.partial.better(best, Some(split)),
                    _ => {}
                }
            }
            self.work.spend(conditions.len())?;
            if self.partial.mark().0 == before {
                break;
            }
            best = None;
        }
        let (cells, mut results) = (&self.coding.cells, Vec::new());
        if best.is_none() || self.partial.wide().is_some() {
            for (cell, node) in
                writes.iter().map(|it| (Some(it.0), it.1)).chain(cost.map(|it| (None, it)))
            {
                let known = self.partial.value(node, self.work)?;
                // A result is out of range only in a trap, where no operator need apply.
                let fits = |code| {
                    cell.is_none_or(|it| (0..cells[it].size as i64).contains(&known.at(code)))
                };
                match (&known, known.cell()) {
                    (Known::Fixed(_), _) if !fits(0) => return Some(Step::Dead),
                    (_, Some(read)) if !self.partial.allowed[read].iter().all(fits) => {
                        let codes = self.partial.allowed[read].filtered(cells[read].size, fits);
                        return Some(Step::Part(read, vec![codes]));
                    }
                    _ => {}
                }
                let may_vary = cell.is_some_and(|cell| cells[cell].role != Role::Length)
                    && known.cell().is_some();
                best = self.partial.better(best, known.split(node).filter(|_| !may_vary));
                results.push((cell, known));
            }
        }
        if let Some(Split { cell, node }) = best {
            if cells[cell].role == Role::Length {
                return Some(self.by_code(cell));
            }
            if let Some(wide) = self.partial.wide() {
                let codes = self.partial.allowed[wide].iter().collect_vec();
                let quarters = codes.chunks(codes.len().div_ceil(4));
                return Some(Step::Part(
                    wide,
                    quarters.map(|it| Values::of(cells[wide].size, it.to_vec())).collect(),
                ));
            }
            let known = self.partial.value(node, self.work)?;
            let codes = self.partial.allowed[cell].iter().sorted_by_key(|&code| known.at(code));
            let parts = codes.chunk_by(|&code| known.at(code));
            self.work.spend(cells[cell].size)?;
            return Some(Step::Part(
                cell,
                parts.into_iter().map(|it| Values::of(cells[cell].size, it.1)).collect(),
            ));
        }
        Some(self.finish(&results))
    }

    fn by_code(&self, cell: usize) -> Step {
        let size = self.coding.cells[cell].size;
        Step::Part(
            cell,
            self.partial.allowed[cell].iter().map(|code| Values::of(size, [code])).collect(),
        )
    }

    /// `results` has each written cell, and the cost without one.
    fn finish(&self, results: &[(Option<usize>, Known)]) -> Step {
        let (Coding { cells, variables, .. }, allowed) = (self.coding, &self.partial.allowed);
        let involved = results.iter().flat_map(|it| it.0.into_iter().chain(it.1.cell()));
        let involved = involved.chain(self.partial.narrowed.iter().map(|it| it.0));
        // A list takes part whole, and with one length.
        let head =
            |cell: usize| if let Role::Item(length) = cells[cell].role { length } else { cell };
        let heads = involved.map(head).sorted().dedup().collect_vec();
        if let Some(&open) =
            heads.iter().find(|&&it| cells[it].role == Role::Length && allowed[it].only().is_none())
        {
            return self.by_code(open);
        }
        let result = |cell: Option<usize>| results.iter().find(|it| it.0 == cell).map(|it| &it.1);
        let shift = |cell: usize| usize::from(cells[cell].role != Role::Plain);
        // The codes that the guard refuses may give anything.
        let source = |known: &Known, target: usize| {
            let value = |code| {
                known.at(code).clamp(0, cells[target].size as i64 - 1) as usize + shift(target)
            };
            let Some((cell, from)) = known.cell().and_then(|it| Some((it, cells[it].variable?)))
            else {
                return Source::Constant(value(0));
            };
            Source::copy(from, variables.size(from), |old| value(old.saturating_sub(shift(cell))))
        };
        let (mut conditions, mut writes) = (Vec::new(), Vec::new());
        for head in heads {
            if let Some(variable) = cells[head].variable {
                conditions.push((variable, allowed[head].clone()));
                writes.extend(result(Some(head)).map(|known| (variable, source(known, head))));
            }
            if cells[head].role != Role::Length {
                continue;
            }
            let old = allowed[head].first();
            let new = result(Some(head)).map_or(old, |known| known.at(0) as usize);
            for (place, item) in (head + 1..head + cells[head].size).enumerate() {
                let Some(variable) = cells[item].variable else { continue };
                let values =
                    allowed[item].iter().map(|code| if place < old { code + 1 } else { 0 });
                conditions.push((variable, Values::of(cells[item].size + 1, values)));
                let written = match result(Some(item)) {
                    _ if place >= new => Some(Source::Constant(0)),
                    Some(known) => Some(source(known, item)),
                    None => (place >= old).then_some(Source::Constant(1)),
                };
                writes.extend(written.map(|source| (variable, source)));
            }
        }
        let cost = result(None).map_or(1, |known| known.at(0).max(1) as u64);
        Cube::of(conditions, variables).map_or(Step::Dead, |guard| Step::Done(guard, writes, cost))
    }
}
