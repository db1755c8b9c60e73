//! Reading a list of moves.

use unriddle_input::text::{is_digits, quoted, take_count};
use unriddle_runtime::{Fault, Halt, Intake};

use super::Direction::{self, Down, Left, Right, Up};

/// A direction with its count.
pub(super) type Run = (Direction, usize);

/// The numbers of tiles, or else the directions.
pub(super) fn read(text: &str, intake: &mut Intake) -> Result<(Vec<u32>, Vec<Run>), Halt> {
    let separator = |c: char| c.is_whitespace() || ",;[](){}\"'“”‘’\u{feff}".contains(c);
    let (mut numbers, mut runs) = (Vec::new(), Vec::new());
    for (place, word) in (1u64..).zip(text.split(separator).filter(|word| !word.is_empty())) {
        let fault =
            |why| Fault::from(format!("{}, item {place} of the moves, {why}", quoted(word)));
        let unknown = || fault("is neither a tile's number nor directions such as U, down or R2");
        let mut rest = word;
        if is_digits(word) {
            intake.push(&mut numbers, std::mem::take(&mut rest).parse().map_err(|_| unknown())?)?;
        }
        while !rest.is_empty() {
            intake.push(&mut runs, take_run(&mut rest).ok_or_else(unknown)?)?;
        }
        if !numbers.is_empty() && !runs.is_empty() {
            return Err(fault("mixes tile numbers with directions; use one or the other").into());
        }
    }
    Ok((numbers, runs))
}

fn take_run(text: &mut &str) -> Option<Run> {
    let names = [("up", Up), ("down", Down), ("left", Left), ("right", Right)];
    let starts =
        |name: &str| text.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name));
    let (name, direction) = names.into_iter().find(|(name, _)| starts(&name[..1]))?;
    *text = &text[if starts(name) { name.len() } else { 1 }..];
    Some((direction, take_count(text)?))
}
