//! The `.tws` format of twsearch.

use unriddle_runtime::text::{is_separator, quoted};

use super::builder::{Derived, Shift};
use crate::twisty::puzzle::{Puzzle, State};

/// A line that holds more than a comment.
struct Line<'a> {
    number: usize,
    text: &'a str,
    /// The first word, in lower case.
    keyword: String,
}

impl<'a> Line<'a> {
    fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text.split(is_separator).filter(|word| !word.is_empty())
    }

    /// The text after this many words.
    fn after(&self, words: usize) -> &'a str {
        let skip = |rest: &'a str, _| {
            rest.trim_start_matches(|c| !is_separator(c)).trim_start_matches(is_separator)
        };
        (0..words).fold(self.text, skip)
    }

    fn fault(&self, cause: impl std::fmt::Display) -> String {
        format!("line {}: {cause}", self.number)
    }

    fn exactly<const N: usize>(&self, form: &str) -> Result<[&'a str; N], String> {
        let words: Vec<_> = self.words().take(N + 1).collect();
        words.try_into().map_err(|_| self.fault(format!("this line must read `{form}`")))
    }

    fn number(&self, word: &str) -> Result<u32, String> {
        word.parse().map_err(|_| self.fault(format!("{} is not a whole number", quoted(word))))
    }
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    lines.zip(1..).filter_map(|(line, number)| {
        let text = line.split('#').next()?.trim_matches(is_separator);
        let keyword = text.split(is_separator).next()?.to_ascii_lowercase();
        (!text.is_empty()).then_some(Line { number, text, keyword })
    })
}

/// What a block says about one set.
struct Rows<'a> {
    heading: Line<'a>,
    set: usize,
    pieces: Vec<u32>,
    twists: Vec<u32>,
    /// 1 where the twist is `?`, and otherwise 0.
    ignored: Vec<u32>,
}

/// Reads from the line after `opening` up to its `End`.
fn block<'a>(
    puzzle: &Puzzle,
    opening: &Line<'a>,
    lines: &mut impl Iterator<Item = Line<'a>>,
) -> Result<Vec<Rows<'a>>, String> {
    let (mut block, mut rows_read) = (Vec::<Rows<'a>>::new(), 0);
    for line in lines {
        if !line.text.starts_with(|c: char| c.is_ascii_digit() || c == '?' || c == '-') {
            if let Some(empty) = block.last().filter(|_| rows_read == 0) {
                return Err(empty.heading.fault("no numbers follow this set"));
            }
            let [name] = line.exactly("SET` or `End")?;
            if line.keyword == "end" {
                return Ok(block);
            }
            let set = puzzle.find_set(name).map_err(|cause| line.fault(cause))?;
            if block.iter().any(|rows| rows.set == set) {
                return Err(line.fault(format!("the set {} is given twice", quoted(name))));
            }
            let zeros = vec![0; puzzle.sets[set].slots.len()];
            let (twists, ignored) = (zeros.clone(), zeros);
            block.push(Rows { heading: line, set, pieces: Vec::new(), twists, ignored });
            rows_read = 0;
            continue;
        }
        let Some(rows) = block.last_mut().filter(|_| rows_read < 2) else {
            return Err(line.fault("the name of a set must come before these numbers"));
        };
        let counted = puzzle.sets[rows.set].check_count("numbers", line.words().count());
        counted.map_err(|cause| line.fault(cause))?;
        for (at, word) in line.words().enumerate() {
            match (rows_read, word) {
                (0, _) => rows.pieces.push(line.number(word)?),
                (_, "?") => rows.ignored[at] = 1,
                _ => rows.twists[at] = line.number(word)?,
            }
        }
        rows_read += 1;
    }
    Err(opening.fault("this block has no `End`"))
}

fn shift(puzzle: &Puzzle, rows: Rows<'_>, by_source: bool) -> Result<Shift, String> {
    let Rows { heading, set, pieces: sources, mut twists, ignored } = rows;
    if ignored.contains(&1) {
        return Err(heading.fault("a move cannot have `?` as a twist"));
    }
    let slots = puzzle.sets[set].checked_sources(&sources, by_source.into());
    let slots = slots.map_err(|cause| heading.fault(cause))?;
    if by_source {
        twists = slots.iter().map(|&slot| twists[slot]).collect();
    }
    Ok(Shift { set, sources, twists })
}

pub fn definition(text: &str) -> Result<Puzzle, String> {
    let mut puzzle = Puzzle::named("unnamed".into());
    let (mut lines, mut derived, mut has_solved) = (lines(text), Vec::new(), false);
    while let Some(line) = lines.next() {
        let placed = |cause| line.fault(cause);
        let keyword = line.keyword.as_str();
        match keyword {
            "name" => puzzle.name = line.after(1).into(),
            "set" | "solved" | "startstate" if has_solved => {
                return Err(line.fault("sets come first, then one solved state, then moves"));
            }
            "set" => {
                let [_, name, size, twists] = line.exactly("Set NAME PIECES TWISTS")?;
                let numbers = [line.number(size)?, line.number(twists)?, 1];
                puzzle.add_set(name, numbers).map_err(placed)?;
            }
            "solved" | "startstate" => {
                line.exactly::<1>("Solved")?;
                has_solved = true;
                let kinds = puzzle.sets.iter_mut().flat_map(|set| &mut set.kinds);
                kinds.for_each(|kind| kind.label -= u32::from(keyword == "startstate"));
                for rows in block(&puzzle, &line, &mut lines)? {
                    let set =
                        puzzle.set_solved(rows.set, [&rows.pieces, &rows.twists, &rows.ignored]);
                    set.map_err(|cause| rows.heading.fault(cause))?;
                }
            }
            "move" | "movetransformation" if !has_solved => {
                return Err(line.fault("a `Solved` block must come before the moves"));
            }
            "move" | "movetransformation" => {
                let ([_, name], is_old) = (line.exactly("Move NAME")?, keyword == "move");
                let rows = block(&puzzle, &line, &mut lines)?.into_iter();
                let shifts: Result<Vec<_>, _> = rows.map(|it| shift(&puzzle, it, is_old)).collect();
                puzzle.add_move(name, &shifts?, is_old.into()).map_err(placed)?;
            }
            "movealias" | "movesequence" => {
                let (Some(name), false) = (line.words().nth(1), line.after(2).is_empty()) else {
                    return Err(line.fault("a name and its moves must follow"));
                };
                // A comma divides moves here, unless it stands in a commutator.
                let mut algorithm = line.after(2).to_string();
                if !algorithm.contains('[') {
                    algorithm = algorithm.replace(',', " ");
                }
                derived.push(Derived {
                    name: name.into(),
                    algorithm,
                    is_alias: keyword == "movealias",
                });
            }
            _ => {
                let word = quoted(line.words().next().unwrap_or_default());
                return Err(line.fault(format!("the directive {word} is not supported")));
            }
        }
    }
    puzzle.finish(&derived)
}

/// Whether the text is a scramble file.
pub fn is_state(text: &str) -> bool {
    lines(text).next().is_some_and(|line| matches!(&*line.keyword, "scramble" | "scramblestate"))
}

/// One `Scramble` block, or a `ScrambleState` block, which counts from 0.
pub fn state(puzzle: &Puzzle, text: &str) -> Result<State, String> {
    let (mut lines, mut state) = (lines(text), puzzle.solved.clone());
    let opening = lines.next().ok_or("the state is empty")?;
    for mut rows in block(puzzle, &opening, &mut lines)? {
        let set = &puzzle.sets[rows.set];
        let from_zero = set.kinds.iter().any(|kind| kind.label == 0);
        let added = i32::from(opening.keyword == "scramblestate") - i32::from(from_zero);
        rows.pieces.iter_mut().for_each(|label| *label = label.wrapping_add_signed(added));
        let filled = set.fill(&mut state, [&rows.pieces, &rows.twists, &rows.ignored]);
        filled.map_err(|cause| rows.heading.fault(cause))?;
    }
    lines.next().map_or(Ok(state), |line| Err(line.fault("give one scramble at a time")))
}
