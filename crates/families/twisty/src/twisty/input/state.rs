//! States as one line of text, such as `CORNERS: 2 1+2 3+1; EDGES: 1 2`.

use unriddle_input::Fault;
use unriddle_input::lines::{is_comment, lines};
use unriddle_input::text::{is_separator, quoted};
use unriddle_runtime::{Halt, Intake};

use super::scrambles::Scrambles;
use super::turns::{self, Start, scrambled};
use super::{kpuzzle, refuse};
use crate::lettering::{self, AS_TURNS, Lettering};
use crate::twisty::puzzle::{Piece, Puzzle, Set, State};

/// Reads one state in any of its forms, or a scramble.
pub fn read(puzzle: &Puzzle, text: &str, intake: &mut Intake) -> Result<Start, Halt> {
    let text = text.trim_start_matches('\u{feff}');
    if let Some(mut scrambles) = Scrambles::of(text, intake)? {
        let start = scrambles.read(puzzle, intake)?;
        let more = |line| Fault::malformed("give one scramble at a time").at_line(line).into();
        return scrambles.line().map_or(Ok(start), |line| Err(more(line)));
    }
    let is_name = |word: &str| !word.contains(|c: char| c.is_whitespace() || "[/#".contains(c));
    let first = parts(text).next().and_then(|(_, part)| part.split_once(':'));
    let state = if text.trim_start().starts_with('{') {
        kpuzzle::state(puzzle, text, intake)?
    } else if first.is_some_and(|(word, _)| {
        is_name(word.trim()) && !word.trim().eq_ignore_ascii_case("scramble")
    }) {
        read_sets(puzzle, text)?
    } else {
        return typed_scramble(puzzle, text, intake);
    };
    puzzle.check_legal(&state)?;
    Ok(Start { state, scramble: None })
}

/// Stickers look like turns only where those are named by one letter.
fn typed_scramble(puzzle: &Puzzle, text: &str, intake: &mut Intake) -> Result<Start, Halt> {
    let start = scrambled(puzzle, text, intake);
    let turns = start.iter().flat_map(|start| &start.scramble).flat_map(turns::written).count();
    match Lettering::of(text, intake)?.and_then(|lettering| lettering.stickers()) {
        Some(letters) if start.is_err() || 3 * turns > 2 * letters => {
            let advice = format!("a state lists pieces, as `random` prints them, and {AS_TURNS}");
            Err(lettering::doubt(letters).advising(advice).into())
        }
        _ => start,
    }
}

/// What stands between semicolons and line ends, with its line if there are several.
fn parts(text: &str) -> impl Iterator<Item = (Option<usize>, &str)> {
    let has_lines = text.trim_end().contains(['\n', '\r']);
    let lines = lines(text).filter(|line| !is_comment(line.text));
    let parts = lines.flat_map(move |line| {
        line.text.split(';').map(move |part| (has_lines.then_some(line.number), part.trim()))
    });
    parts.filter(|(_, part)| !part.is_empty())
}

fn read_sets(puzzle: &Puzzle, text: &str) -> Result<State, Fault> {
    let (mut state, mut is_given) = (puzzle.solved.clone(), vec![false; puzzle.sets.len()]);
    let mut read = |part: &str| {
        let cause = || format!("{} must start with a set and a colon", quoted(part));
        let (name, words) = part.split_once(':').ok_or_else(|| Fault::malformed(cause()))?;
        let set = puzzle.find_set(name.trim())?;
        if std::mem::replace(&mut is_given[set], true) {
            return refuse(format!("the set {} is given twice", quoted(name)));
        }
        let piece = |word: &str| {
            let (label, twist) = word.split_once('+').unwrap_or((word, "0"));
            let piece = label.parse::<u32>().and_then(|label| Ok((label, twist.parse::<u32>()?)));
            piece.map_err(|_| format!("{} is not a piece such as 3 or 3+1", quoted(word)))
        };
        let (set, words) =
            (&puzzle.sets[set], words.split(is_separator).filter(|it| !it.is_empty()));
        let pieces = words.clone().take(set.slots.len()).map(piece);
        let (labels, twists): (Vec<_>, Vec<_>) = pieces.collect::<Result<_, _>>()?;
        set.check_count("pieces", words.count())?;
        set.fill(&mut state, &[labels, twists, set.zeros()])
    };
    parts(text).try_for_each(|(line, part)| read(part).map_err(|fault| fault.at_line(line)))?;
    Ok(state)
}

pub fn write(puzzle: &Puzzle, state: &[Piece]) -> String {
    let piece = |slot: usize| match (puzzle.kind_of(slot, state[slot]).label, state[slot].twist) {
        (label, 0) => format!(" {label}"),
        (label, twist) => format!(" {label}+{twist}"),
    };
    let set =
        |set: &Set| format!("{}:{}", set.name, set.slots.clone().map(piece).collect::<String>());
    puzzle.sets.iter().map(set).collect::<Vec<_>>().join("; ")
}
