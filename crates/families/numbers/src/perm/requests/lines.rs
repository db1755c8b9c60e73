//! Answering with a permutation in one line.

use unriddle_request::Answer;
use unriddle_runtime::{Control, Halt, Reservation};

use crate::perm::notation::spaced;

/// For `n` points: their list, its copy in an answer, and their text.
pub fn reserve_for_line(n: u32, control: &Control) -> Result<Reservation, Halt> {
    Ok(control.reserve(u64::from(n) * (10 + u64::from(n.max(1).ilog10())))?)
}

pub fn in_one_line(images: Vec<u32>) -> Answer {
    let text = if images.is_empty() { "()".into() } else { spaced(&images) };
    Answer::old_solved(text).with_numbers("permutation", images)
}
