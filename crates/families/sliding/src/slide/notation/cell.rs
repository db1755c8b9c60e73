//! Reading one cell.

use unriddle_input::{Fault, grid};
use unriddle_runtime::text::quoted;

pub fn unknown(word: &str) -> Fault {
    Fault::malformed(format!("{} is neither a tile's number nor a blank (0, _ or .)", quoted(word)))
}

/// The tile that a cell names, with 0 for the blank.
pub fn value(word: &str) -> Option<u32> {
    match word.as_bytes() {
        [letter] if letter.is_ascii_hexdigit() => char::from(*letter).to_digit(16),
        _ => grid::number(word),
    }
}
