//! The `.tws` format of twsearch.

use std::borrow::Cow;

use unriddle_input::text::{is_separator, quoted};
use unriddle_input::{Fault, lines};
use unriddle_runtime::{Halt, Intake, Limit};

use super::builder::{Derived, Rows};
use crate::twisty::puzzle::Puzzle;

const LONGEST_KEYWORD: usize = "MoveTransformation".len();

/// A line that holds more than a comment.
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// The first word, in lower case.
    pub keyword: String,
}

impl<'a> Line<'a> {
    pub fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text.split(is_separator).filter(|word| !word.is_empty())
    }

    /// The text after this many words.
    fn after(&self, words: usize) -> &'a str {
        let skip = |rest: &'a str, _| {
            rest.trim_start_matches(|c| !is_separator(c)).trim_start_matches(is_separator)
        };
        (0..words).fold(self.text, skip)
    }

    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault::malformed(cause).at_line(self.number)
    }

    pub fn exactly<const N: usize>(&self, form: &str) -> Result<[&'a str; N], Fault> {
        let words: Vec<_> = self.words().take(N + 1).collect();
        words.try_into().map_err(|_| self.fault(format!("this line must read `{form}`")))
    }

    fn number(&self, word: &str) -> Result<u32, Fault> {
        word.parse().map_err(|_| self.fault(format!("{} is not a whole number", quoted(word))))
    }
}

#[derive(Clone)]
pub struct Lines<'a>(lines::Lines<'a>);

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(lines::lines(text))
    }

    pub fn skip_comments(&mut self, intake: &mut Intake) -> Result<(), Limit> {
        let mut ahead = self.0.clone();
        while ahead.next().is_some_and(|line| line.text.trim_start().starts_with('#')) {
            intake.tick()?;
            self.0 = ahead.clone();
        }
        Ok(())
    }

    pub fn rest(&self) -> &'a str {
        self.0.rest()
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        self.0.find_map(|lines::Line { number, text }| {
            let text = text.split('#').next()?.trim_matches(is_separator);
            let start = &text[..text.floor_char_boundary(LONGEST_KEYWORD + 1)];
            let keyword = start.split(is_separator).next()?.to_ascii_lowercase();
            (!text.is_empty()).then_some(Line { number, text, keyword })
        })
    }
}

/// What a block says about one set: its heading, its number, and its rows, the last of which has 1
/// where the twist is `?`.
type Entry<'a> = (Line<'a>, usize, Rows);

/// Reads from the line after `opening` up to its `End`.
pub fn block<'a>(
    puzzle: &Puzzle,
    opening: &Line<'a>,
    lines: &mut Lines<'a>,
    intake: &mut Intake,
) -> Result<Vec<Entry<'a>>, Halt> {
    let (mut block, mut rows_read) = (Vec::<Entry<'a>>::new(), 0);
    for line in lines {
        intake.tick()?;
        if !line.text.starts_with(|c: char| c.is_ascii_digit() || c == '?' || c == '-') {
            if let Some((heading, ..)) = block.last().filter(|_| rows_read == 0) {
                return Err(heading.fault("no numbers follow this set").into());
            }
            let [name] = line.exactly("SET` or `End")?;
            if line.keyword == "end" {
                return Ok(block);
            }
            let set = puzzle.find_set(name).map_err(|fault| fault.at_line(line.number))?;
            if block.iter().any(|&(_, known, _)| known == set) {
                return Err(line.fault(format!("the set {} is given twice", quoted(name))).into());
            }
            block.push((line, set, std::array::from_fn(|_| puzzle.sets[set].zeros())));
            rows_read = 0;
            continue;
        }
        let Some((_, set, rows)) = block.last_mut().filter(|_| rows_read < 2) else {
            return Err(line.fault("the name of a set must come before these numbers").into());
        };
        let counted = puzzle.sets[*set].check_count("numbers", line.words().count());
        counted.map_err(|fault| fault.at_line(line.number))?;
        for (at, word) in line.words().enumerate() {
            match (rows_read, word) {
                (1, "?") => rows[2][at] = 1,
                _ => rows[rows_read][at] = line.number(word)?,
            }
        }
        rows_read += 1;
    }
    Err(opening.fault("this block has no `End`").into())
}

/// As in twsearch, positions and pieces count from 1 here, even after a `StartState`.
fn illegal(
    puzzle: &mut Puzzle,
    line: &Line<'_>,
    first_label: u32,
    intake: &mut Intake,
) -> Result<(), Halt> {
    let [_, set, position, _] = line.words().take(4).collect::<Vec<_>>()[..] else {
        return Err(line.fault("this line must read `Illegal SET POSITION PIECE`").into());
    };
    let placed = |fault: Fault| fault.at_line(line.number);
    let (set, position) = (puzzle.find_set(set).map_err(placed)?, line.number(position)?);
    for word in line.words().skip(3) {
        intake.tick()?;
        intake.keep(size_of::<(usize, u8)>())?;
        let Some(rank) = line.number(word)?.checked_sub(1) else {
            return Err(line.fault("`Illegal` counts pieces from 1").into());
        };
        puzzle.forbid(set, position as usize, rank + first_label).map_err(placed)?;
    }
    Ok(())
}

pub fn definition(text: &str, intake: &mut Intake) -> Result<Puzzle, Halt> {
    let mut puzzle = Puzzle::unnamed();
    let (mut lines, mut derived, mut has_solved) = (Lines::new(text), Vec::new(), false);
    let mut first_label = 1;
    while let Some(line) = lines.skip_comments(intake).map(|()| lines.next())? {
        intake.tick()?;
        let placed = |fault: Fault| fault.at_line(line.number);
        let keyword = line.keyword.as_str();
        match keyword {
            "name" => puzzle.rename(line.after(1)).map_err(placed)?,
            "set" | "solved" | "startstate" if has_solved => {
                let cause = "sets come first, then one solved state, then moves";
                return Err(line.fault(cause).into());
            }
            "set" => {
                let [_, name, size, twists] = line.exactly("Set NAME PIECES TWISTS")?;
                let numbers = [line.number(size)?, line.number(twists)?, 1];
                puzzle.add_set(name, numbers).map_err(placed)?;
            }
            "solved" | "startstate" => {
                line.exactly::<1>("Solved")?;
                (has_solved, first_label) = (true, u32::from(keyword == "solved"));
                let kinds = puzzle.sets.iter_mut().flat_map(|set| &mut set.kinds);
                kinds.for_each(|kind| kind.label -= 1 - first_label);
                for (heading, set, rows) in block(&puzzle, &line, &mut lines, intake)? {
                    puzzle.set_solved(set, &rows).map_err(|it| it.at_line(heading.number))?;
                }
            }
            "move" | "movetransformation" if !has_solved => {
                return Err(line.fault("a `Solved` block must come before the moves").into());
            }
            "move" | "movetransformation" => {
                let ([_, name], is_old) = (line.exactly("Move NAME")?, keyword == "move");
                let entries = block(&puzzle, &line, &mut lines, intake)?;
                let mut images = puzzle.unmoved();
                intake.keep(puzzle.move_bytes())?;
                for (heading, set, [sources, twists, ignored]) in entries {
                    if ignored.contains(&1) {
                        return Err(heading.fault("a move cannot have `?` as a twist").into());
                    }
                    let shifted = puzzle.shift(&mut images, set, [&sources, &twists], is_old);
                    shifted.map_err(|fault| fault.at_line(heading.number))?;
                }
                puzzle.add_move(name, images).map_err(placed)?;
            }
            "illegal" if !has_solved => {
                return Err(line.fault("a `Solved` block must come before `Illegal`").into());
            }
            "illegal" => illegal(&mut puzzle, &line, first_label, intake)?,
            "movealias" | "movesequence" => {
                let (Some(name), false) = (line.words().nth(1), line.after(2).is_empty()) else {
                    return Err(line.fault("a name and its moves must follow").into());
                };
                // A comma divides moves here, unless it stands in a commutator.
                let mut algorithm = Cow::from(line.after(2));
                if algorithm.contains(',') && !algorithm.contains('[') {
                    intake.keep_block(algorithm.len())?;
                    algorithm = algorithm.replace(',', " ").into();
                }
                let is_alias = keyword == "movealias";
                intake.push(&mut derived, Derived { name, algorithm, is_alias })?;
            }
            _ => {
                let word = quoted(line.words().next().unwrap_or_default());
                return Err(line.fault(format!("the directive {word} is not supported")).into());
            }
        }
    }
    puzzle.finish(&derived, intake)
}
