//! Reading a list of moves.

use unriddle_input::Fault;
use unriddle_runtime::text::quoted;
use unriddle_runtime::{Halt, Intake, Limit};

use super::Direction::{self, Down, Left, Right, Up};

pub(super) enum Written {
    Numbers(Vec<u32>),
    /// Each direction with its count.
    Directions(Vec<(Direction, usize)>),
}

pub(super) fn read(text: &str, intake: &mut Intake) -> Result<Written, Halt> {
    let separator = |c: char| c.is_whitespace() || ",;[](){}\"'“”‘’\u{feff}".contains(c);
    let (mut numbers, mut runs) = (Vec::new(), Vec::new());
    for (place, word) in (1u64..).zip(text.split(separator).filter(|word| !word.is_empty())) {
        let known = if word.bytes().all(|byte| byte.is_ascii_digit()) {
            word.parse().ok().map(|tile| intake.push(&mut numbers, tile))
        } else {
            directions(word, &mut runs, intake)
        };
        let why = match known.transpose()? {
            None => "is neither a tile's number nor directions such as U, down or R2",
            Some(()) if numbers.is_empty() || runs.is_empty() => continue,
            Some(()) => "mixes tile numbers with directions; use one or the other",
        };
        let cause = format!("{}, item {place} of the moves, {why}", quoted(word));
        return Err(Fault::malformed(cause).into());
    }
    Ok(if runs.is_empty() { Written::Numbers(numbers) } else { Written::Directions(runs) })
}

fn directions(
    mut rest: &str,
    runs: &mut Vec<(Direction, usize)>,
    intake: &mut Intake,
) -> Option<Result<(), Limit>> {
    const NAMES: [(&str, Direction); 4] =
        [("up", Up), ("down", Down), ("left", Left), ("right", Right)];
    while !rest.is_empty() {
        let (after, direction) = NAMES.iter().find_map(|&(name, direction)| {
            let starts = |word: &&str| {
                rest.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word))
            };
            Some((&rest[[name, &name[..1]].into_iter().find(starts)?.len()..], direction))
        })?;
        let digits;
        (digits, rest) = after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
        let count = if digits.is_empty() { 1 } else { digits.parse().ok().filter(|&n| n > 0)? };
        if let Err(limit) = intake.push(runs, (direction, count)) {
            return Some(Err(limit));
        }
    }
    Some(Ok(()))
}
