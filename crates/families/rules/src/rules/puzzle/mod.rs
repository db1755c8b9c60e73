//! A rule file that has been read and checked, with its constants worked out.

pub mod board;
pub mod layout;
pub mod plain;
pub mod starts;

use itertools::Itertools;

use self::layout::Layout;
use super::language::evaluate::Evaluator;
use super::language::syntax::File;
use super::language::value::Value;

#[derive(Clone, Debug)]
pub struct Puzzle {
    /// Resolved, and with the settings in place of the constants and starts that they replace.
    pub file: File,
    pub constants: Vec<Value>,
    pub layout: Layout,
    pub start: Vec<u64>,
}

impl Puzzle {
    /// `variables` is empty where there is no state.
    pub fn evaluator<'a>(&'a self, variables: &'a [Value]) -> Evaluator<'a> {
        Evaluator::new(&self.file.functions, &self.constants, variables)
    }

    /// Such as `jug=[2,3]`, for each variable.
    pub fn settings(&self, state: &[u64]) -> impl Iterator<Item = String> {
        let values = self.layout.unpack(state).unwrap_or_default();
        self.layout.slots.iter().zip(values).map(|(slot, value)| format!("{}={value}", slot.name))
    }

    /// Text that reads back as a start.
    pub fn state_text(&self, state: &[u64]) -> String {
        self.settings(state).join(", ")
    }
}
