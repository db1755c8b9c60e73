//! The rows of text that the reader of each form is given.

use unriddle_input::lines::Line;
use unriddle_runtime::{Halt, Intake};

/// Readers go through the rows more than once, and keep none.
pub trait Rows<'a>: Iterator<Item = Line<'a>> + Clone {}

impl<'a, T: Iterator<Item = Line<'a>> + Clone> Rows<'a> for T {}

/// The rows without the spaces that all of them start with.
pub fn without_margin<'a, R: Rows<'a>>(
    rows: R,
    intake: &mut Intake,
) -> Result<impl Rows<'a> + use<'a, R>, Halt> {
    let mut margin = usize::MAX;
    for row in rows.clone().filter(|row| !row.text.is_empty()) {
        intake.tick()?;
        margin = margin.min(row.text.len() - row.text.trim_start_matches(' ').len());
        if margin == 0 {
            break;
        }
    }
    Ok(rows.map(move |row| Line { text: row.text.get(margin..).unwrap_or(""), ..row }))
}

pub fn count<'a>(mut rows: impl Rows<'a>, intake: &mut Intake) -> Result<usize, Halt> {
    rows.try_fold(0, |count, _| Ok(intake.tick().map(|()| count + 1)?))
}
