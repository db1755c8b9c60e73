//! The variables of a task, and their facts.

use std::ops::Range;
use std::sync::Arc;

use crate::Values;

/// Of one variable.
pub const MOST_VALUES: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    pub name: String,
    /// The name of each value. There are two at least.
    pub values: Arc<[String]>,
}

/// A *fact* is a variable with one of its values. Facts are numbered, variable by variable.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Variables {
    list: Vec<Variable>,
    all: Vec<Values>,
    first_facts: Vec<usize>,
    owners: Vec<usize>,
}

impl Variables {
    /// Gives its number.
    pub fn add(&mut self, variable: Variable) -> usize {
        let (number, size) = (self.list.len(), variable.values.len());
        self.all.push(Values::all(size));
        self.first_facts.push(self.owners.len());
        self.owners.extend(std::iter::repeat_n(number, size));
        self.list.push(variable);
        number
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    pub fn get(&self, variable: usize) -> &Variable {
        &self.list[variable]
    }

    #[inline]
    pub fn size(&self, variable: usize) -> usize {
        self.list[variable].values.len()
    }

    #[inline]
    pub fn all(&self, variable: usize) -> &Values {
        &self.all[variable]
    }

    pub fn fact_count(&self) -> usize {
        self.owners.len()
    }

    #[inline]
    pub fn fact(&self, variable: usize, value: usize) -> usize {
        self.first_facts[variable] + value
    }

    pub fn facts(&self, variable: usize) -> Range<usize> {
        self.fact(variable, 0)..self.fact(variable, self.size(variable))
    }

    /// The variable and the value.
    #[inline]
    pub fn parts(&self, fact: usize) -> (usize, usize) {
        (self.owners[fact], fact - self.first_facts[self.owners[fact]])
    }

    pub fn is_true(&self, fact: usize, values: &[usize]) -> bool {
        let (variable, value) = self.parts(fact);
        values[variable] == value
    }

    /// A variable with no name of its own goes by its first value.
    pub fn name(&self, variable: usize) -> &str {
        let Variable { name, values } = &self.list[variable];
        if name.is_empty() { &values[0] } else { name }
    }

    /// Such as `at[3] = 7`.
    pub fn fact_name(&self, fact: usize) -> String {
        let (variable, value) = self.parts(fact);
        match &self.list[variable] {
            Variable { name, values } if name.is_empty() => values[value].clone(),
            Variable { name, values } => format!("{name} = {}", values[value]),
        }
    }
}
