//! What every search starts from.

use unriddle_runtime::{Control, Halt, Verdict};

use crate::rules::Rules;
use crate::rules::compile::Program;

pub fn unreachable<T>() -> Verdict<T> {
    Verdict::Impossible { reason: "no goal can be reached from the start".into() }
}

/// A compiled puzzle.
pub struct Task<'a> {
    pub rules: &'a Rules,
    pub program: Program,
}

impl<'a> Task<'a> {
    pub fn new(rules: &'a Rules, control: &Control) -> Result<Self, Halt> {
        let program = Program::new(rules.puzzle.clone(), control)?;
        if !program.is_compiled() {
            control.notice("these rules are too large to compile, so the search will be slow");
        }
        Ok(Self { rules, program })
    }

    pub(super) fn words(&self) -> usize {
        self.rules.puzzle.layout.words()
    }
}
