//! The rows of a table, with the first ones at hand.

use std::borrow::Cow;

use unriddle_input::Fault;
use unriddle_input::text::grouped;
use unriddle_runtime::{Halt, Intake};

use super::rows::{Entries, Entry, Layout, SAMPLE};

/// Of the first rows, which are kept while the rest are read.
const MOST_CELL_BYTES: usize = 1_000_000;

/// Rows that can be read again and again.
pub struct Table<'s, 'a> {
    pub entries: &'s dyn Fn() -> Entries<'a>,
    /// The first rows.
    pub head: Vec<Entry<'a>>,
    /// `None` for data from code, which has no titles.
    pub layout: Option<Layout>,
    /// Whether the first line leaves room above the rows' numbers.
    pub is_indented: bool,
}

impl<'s, 'a> Table<'s, 'a> {
    pub fn new(
        entries: &'s dyn Fn() -> Entries<'a>,
        layout: Option<Layout>,
        intake: &mut Intake,
    ) -> Result<Self, Halt> {
        let (mut head, mut cells) = (Vec::new(), 0);
        for entry in entries().take(SAMPLE) {
            let entry = entry?;
            if entry.cells.iter().any(|cell| cell.len() > MOST_CELL_BYTES) {
                let cause = format!("a cell has {} bytes at most", grouped(MOST_CELL_BYTES));
                return Err(Fault::too_large(cause).at_line(entry.line).into());
            }
            let owned = entry.cells.iter().filter(|cell| matches!(cell, Cow::Owned(_)));
            intake.keep(
                owned.map(|cell| cell.len() + 32).sum::<usize>() + 2 * size_of_val(&*entry.cells),
            )?;
            cells += entry.cells.len();
            head.push(entry);
            if cells > SAMPLE * SAMPLE && head.len() > 2 {
                break;
            }
        }
        Ok(Self { entries, head, layout, is_indented: false })
    }

    /// Whether `holds` is true of every row from `start` on.
    pub fn all(
        &self,
        start: usize,
        intake: &mut Intake,
        mut holds: impl FnMut(&Entry<'a>) -> bool,
    ) -> Result<bool, Halt> {
        for entry in (self.entries)().skip(start) {
            let entry = entry?;
            entry.cells.iter().try_for_each(|_| intake.tick())?;
            if !holds(&entry) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
