//! The fields of a state as the variables of a task.
//!
//! A list has a variable for each place, whose first value is "nothing", and none for its length. So
//! each list is just one choice of values.

use std::sync::Arc;

use itertools::Itertools;
use unriddle_task::{Field, MOST_VALUES, State, Variable, Variables};

use crate::rules::language::value::Value;
use crate::rules::puzzle::layout::{Kind, Layout, Slot};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Plain,
    /// Its items are the cells after it.
    Length,
    /// Of the list whose length is this cell.
    Item(usize),
}

/// One field.
#[derive(Clone, Copy)]
pub struct Cell {
    pub field: Field,
    /// The number of its codes.
    pub size: usize,
    pub role: Role,
    /// `None` for a length, and for what never changes.
    pub variable: Option<usize>,
}

#[derive(Clone)]
pub struct Coding {
    pub cells: Vec<Cell>,
    pub variables: Variables,
    pub arrays: Vec<Vec<Vec<usize>>>,
    words: usize,
}

impl Coding {
    /// `None` if a type has too many values.
    pub fn new(layout: &Layout) -> Option<Self> {
        let (cells, variables, arrays) = Default::default();
        let mut coding = Self { cells, variables, arrays, words: layout.words() };
        let rows = layout.slots.iter().map(|slot| coding.add(slot)).collect::<Option<Vec<_>>>()?;
        let indexed =
            layout.slots.iter().zip(rows).filter(|(slot, _)| slot.indices.is_some()).collect_vec();
        // Arrays with the same indices may describe the same things, as rows and columns do.
        for (at, (slot, rows)) in indexed.iter().enumerate() {
            let alike =
                indexed.iter().positions(|other| other.0.indices == slot.indices).collect_vec();
            if alike.len() > 1 && alike[0] == at {
                let joined = |place: usize| {
                    alike.iter().flat_map(|&it| indexed[it].1[place].clone()).collect()
                };
                coding.arrays.push((0..rows.len()).map(joined).collect());
            }
        }
        // An array on a board is also an array of its rows, and one of its columns.
        for ((slot, places), axis) in indexed.iter().cartesian_product(0..2) {
            let along = |index: Value| match index {
                Value::List(parts) => parts.values.get(axis).cloned(),
                _ => None,
            };
            let keys: Option<Vec<_>> =
                slot.indices.iter().flat_map(|it| it.iter()).map(along).collect();
            let lines = keys.into_iter().flatten().zip(places).sorted_by(|a, b| a.0.cmp(&b.0));
            let lines = lines.chunk_by(|it| it.0.clone());
            let lines = lines
                .into_iter()
                .map(|line| line.1.flat_map(|it| it.1.clone()).collect_vec())
                .collect_vec();
            coding.arrays.extend(lines.iter().map(Vec::len).all_equal().then_some(lines));
        }
        coding.arrays.extend(indexed.into_iter().map(|(_, rows)| rows));
        coding.arrays.retain(|rows| rows.first().is_some_and(|row| !row.is_empty()));
        Some(coding)
    }

    /// Gives the variables of each place.
    fn add(&mut self, slot: &Slot) -> Option<Vec<Vec<usize>>> {
        let size = usize::try_from(slot.domain.size()).ok().filter(|&size| size < MOST_VALUES)?;
        let items = slot.domain.iter().map(|item| item.to_string()).collect_vec();
        let values: Arc<[String]> = match slot.kind {
            Kind::One => items.clone().into(),
            Kind::Set => ["false", "true"].map(String::from).into(),
            Kind::List { .. } => ["nothing".into()].into_iter().chain(items.clone()).collect(),
        };
        let mut rows = Vec::new();
        for (place, fields) in slot.places.iter().enumerate() {
            let (label, first, before) =
                (slot.label(place), self.cells.len(), self.variables.count());
            for (at, &field) in fields.iter().enumerate() {
                let (size, role, name) = match slot.kind {
                    Kind::One => (size, Role::Plain, (size > 1).then(|| label.clone())),
                    Kind::Set => (2, Role::Plain, Some(format!("({} in {label})", items[at]))),
                    Kind::List { most } if at == 0 => (most + 1, Role::Length, None),
                    Kind::List { .. } => (size, Role::Item(first), Some(format!("{label}[{at}]"))),
                };
                let variable =
                    name.map(|name| self.variables.add(Variable { name, values: values.clone() }));
                self.cells.push(Cell { field, size, role, variable });
            }
            rows.push((before..self.variables.count()).collect());
        }
        Some(rows)
    }

    pub fn values(&self, state: &[u64]) -> Vec<usize> {
        let code = |cell: usize| self.cells[cell].field.read(state) as usize;
        let value = |cell: usize| match self.cells[cell].role {
            Role::Item(length) if cell - length > code(length) => 0,
            Role::Item(_) => code(cell) + 1,
            _ => code(cell),
        };
        self.cells.iter().positions(|cell| cell.variable.is_some()).map(value).collect()
    }

    pub fn state(&self, values: &[usize]) -> State {
        let mut state = vec![0; self.words];
        for (at, cell) in self.cells.iter().enumerate() {
            match (cell.variable.map(|variable| values[variable]), cell.role) {
                (Some(value @ 1..), Role::Item(length)) => {
                    cell.field.write(&mut state, value as u64 - 1);
                    self.cells[length].field.write(&mut state, (at - length) as u64);
                }
                (Some(value), Role::Plain) => cell.field.write(&mut state, value as u64),
                _ => {}
            }
        }
        state
    }

    pub fn states(&self, path: &[Vec<usize>]) -> Vec<State> {
        path.iter().map(|values| self.state(values)).collect()
    }
}
