//! Reading boards, pieces and packings.

mod board;
pub mod burrtools;
mod drawings;
mod list;
mod named;
mod signs;

use unriddle_input::lines::is_one_line;
use unriddle_runtime::{Fault, Halt, Intake};

pub use self::signs::signs;
use super::pieces::Bag;
use super::puzzle::Puzzle;
use super::spec::{ONE_SIDED, PIECES};

/// Each of `pieces` is a list, or a file of pictures.
pub fn puzzle(
    board: &str,
    pieces: &[&str],
    one_sided: bool,
    intake: &mut Intake,
) -> Result<Puzzle, Halt> {
    let signs = board::read(board, intake)?;
    if one_sided && signs.sides[0] > 1 {
        Err(Fault::malformed("it is for a board of one layer").in_option(ONE_SIDED.name))?;
    }
    let mut bag = Bag::new(one_sided);
    for text in pieces {
        let read = match !is_one_line(text) && drawings::resembles(text) {
            true => drawings::read,
            false => list::read,
        };
        read(text, &mut bag, intake).map_err(|halt| halt.placed(|it| it.in_option(PIECES.name)))?;
    }
    Ok(board::with_pieces(&signs, bag)?)
}

/// `#` is a sign too, so it starts a comment only if a word follows.
fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '"']);
    let is_word = |word: &str| word.chars().filter(|it| it.is_alphabetic()).nth(1).is_some();
    let is_marked = ["# ", "## ", "//"].iter().any(|mark| line.starts_with(mark));
    is_marked && !line.contains('|') && line.split([' ', ',', ';', '\t']).any(is_word)
}
