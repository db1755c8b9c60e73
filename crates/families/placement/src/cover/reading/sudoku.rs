//! Telling a sudoku from the problem that it poses.

use unriddle_input::Fault;

use crate::sudoku::reading::is_classic;

pub fn refuse(text: &str) -> Result<(), Fault> {
    let fault = || Fault::malformed("this is a sudoku, and not an exact-cover problem");
    if is_classic(text) { Err(fault().advising("give it to `sudoku`")) } else { Ok(()) }
}
