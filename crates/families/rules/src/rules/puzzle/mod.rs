//! A rule file that has been read and checked, with its constants worked out.

pub mod layout;
pub mod plain;

use self::layout::Layout;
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
    /// Text that reads back as a start.
    pub fn state_text(&self, state: &[u64]) -> String {
        let values = self.layout.unpack(state).unwrap_or_default();
        let pairs = self
            .layout
            .slots
            .iter()
            .zip(values)
            .map(|(slot, value)| format!("{}={value}", slot.name));
        pairs.collect::<Vec<_>>().join(", ")
    }
}
