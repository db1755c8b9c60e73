//! A problem while it is read.

use unriddle_input::Fault;
use unriddle_runtime::{Control, Halt, Intake};

use crate::cover::Problem;
use crate::cover::problem::Times;

/// A name in its two tables, and a word or an option among the entries, with room to grow.
const BYTES_PER_NAME: usize = 128;
const BYTES_PER_WORD: usize = 16;
/// An answer repeats the problem's text, which is built, stored and printed.
const COPIES: usize = 3;

/// A problem, with its share of the memory limit.
pub struct Draft {
    pub problem: Problem,
    pub intake: Intake,
}

impl Draft {
    pub(super) fn new(control: &Control) -> Self {
        Self { problem: Problem::new(), intake: Intake::new(control) }
    }

    pub(super) fn item(&mut self, name: &str, times: Times, line: usize) -> Result<(), Halt> {
        self.intake.keep(BYTES_PER_NAME + (2 + COPIES) * name.len())?;
        let added = self.problem.add_item(name, times);
        Ok(added.map_err(|cause| Fault::malformed(cause).at_line(line))?)
    }

    pub(super) fn option(
        &mut self,
        words: impl Iterator<Item = impl AsRef<str>> + Clone,
        line: usize,
    ) -> Result<(), Halt> {
        // One word more than there are items shows a fault already.
        let words = words.take(self.problem.item_count() + 1);
        self.intake.keep(BYTES_PER_WORD)?;
        for word in words.clone() {
            let word = word.as_ref();
            let colour = word.split_once(':').map(|it| it.1);
            let new = colour.filter(|colour| self.problem.find_colour(colour).is_none());
            let named = new.map_or(0, |colour| BYTES_PER_NAME + 2 * colour.len());
            self.intake.keep(BYTES_PER_WORD + COPIES * (word.len() + 1) + named)?;
        }
        let added = self.problem.push_option(words);
        Ok(added.map(drop).map_err(|cause| Fault::malformed(cause).at_line(line))?)
    }
}

/// Keeps a refusal for the caller to weigh, and passes a limit on.
pub fn attempt(read: Result<Draft, Halt>) -> Result<Result<Draft, Fault>, Halt> {
    match read {
        Err(Halt::Fault(fault)) => Ok(Err(fault)),
        other => other.map(Ok),
    }
}
