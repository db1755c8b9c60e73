//! The scramble files of twsearch.

use itertools::Itertools;
use unriddle_input::Fault;
use unriddle_input::text::quoted;
use unriddle_runtime::{Halt, Intake, Limit};

use super::turns::{Start, scrambled};
use super::tws::{Line, Lines, block};
use crate::twisty::puzzle::{Puzzle, State};

const KEYWORDS: [&str; 5] = ["scramble", "scramblestate", "startstate", "scramblealg", "cpos"];

/// The scrambles of a file that are yet to be read.
pub struct Scrambles<'a>(Lines<'a>);

impl<'a> Scrambles<'a> {
    /// Nothing if the text is no scramble file.
    pub fn of(text: &'a str, intake: &mut Intake) -> Result<Option<Self>, Limit> {
        let mut lines = Lines::new(text);
        lines.skip_comments(intake)?;
        let begins = lines.clone().next().is_some_and(|line| KEYWORDS.contains(&&*line.keyword));
        Ok(begins.then_some(Self(lines)))
    }

    /// The line on which the next one begins.
    pub fn line(&self) -> Option<usize> {
        self.0.clone().next().map(|line| line.number)
    }

    pub fn read(&mut self, puzzle: &Puzzle, intake: &mut Intake) -> Result<Start, Halt> {
        let opening = self.0.next().ok_or_else(|| Fault::malformed("the state is empty"))?;
        if !KEYWORDS.contains(&&*opening.keyword) {
            let cause = format!("{} begins no scramble", quoted(opening.text));
            return Err(opening.fault(cause).into());
        }
        let state = match &*opening.keyword {
            "scramblealg" => return self.algorithm(puzzle, &opening, intake),
            "cpos" => compact(puzzle, &opening).map_err(|fault| fault.at_line(opening.number))?,
            _ => self.position(puzzle, &opening, intake)?,
        };
        puzzle.check_legal(&state).map_err(|fault| fault.at_line(opening.number))?;
        Ok(Start { state, scramble: None })
    }

    fn algorithm(
        &mut self,
        puzzle: &Puzzle,
        opening: &Line<'_>,
        intake: &mut Intake,
    ) -> Result<Start, Halt> {
        // Further words could be moves, or a longer name.
        if opening.words().count() > 2 {
            opening.exactly::<2>("ScrambleAlg NAME")?;
        }
        let body = self.0.rest();
        let mut after = body;
        loop {
            intake.tick()?;
            let line = self.0.next().ok_or_else(|| opening.fault("this block has no `End`"))?;
            if line.keyword == "end" {
                line.exactly::<1>("End")?;
                break;
            }
            after = self.0.rest();
        }
        let place = |fault: Fault| {
            let line = opening.number + fault.place.line.unwrap_or(1);
            fault.at_line(line)
        };
        scrambled(puzzle, &body[..body.len() - after.len()], intake).map_err(|it| it.placed(place))
    }

    /// A `Scramble` counts its pieces from 1, and the others from 0.
    fn position(
        &mut self,
        puzzle: &Puzzle,
        opening: &Line<'a>,
        intake: &mut Intake,
    ) -> Result<State, Halt> {
        let mut state = puzzle.solved.clone();
        for (heading, set, mut rows) in block(puzzle, opening, &mut self.0, intake)? {
            let set = &puzzle.sets[set];
            let from_zero = set.kinds.iter().any(|kind| kind.label == 0);
            let added = i32::from(opening.keyword != "scramble") - i32::from(from_zero);
            rows[0].iter_mut().for_each(|label| *label = label.wrapping_add_signed(added));
            set.fill(&mut state, &rows).map_err(|fault| fault.at_line(heading.number))?;
        }
        Ok(state)
    }
}

/// One or two digits in base 62 for each slot: the rank of its piece's number, and its twist.
fn compact(puzzle: &Puzzle, line: &Line<'_>) -> Result<State, Fault> {
    let [_, word] = line.exactly("CPOS DIGITS")?;
    let misfit = || Fault::malformed(format!("{} is no position of this puzzle", quoted(word)));
    let digit = |sign: char| Some(sign.to_digit(36)? + 26 * u32::from(sign.is_lowercase()));
    let (mut digits, mut state) = (word.chars().map(digit), puzzle.solved.clone());
    for set in &puzzle.sets {
        let (size, twists) = (set.slots.len(), u32::from(set.twists));
        let labels = set.kinds.iter().map(|kind| kind.label).sorted().collect_vec();
        let piece = |_| {
            let high = if size as u32 * twists > 62 { digits.next()?? } else { 0 };
            let value = 62 * high + digits.next()??;
            Some((*labels.get((value / twists) as usize)?, value % twists))
        };
        let pieces: Option<(Vec<_>, Vec<_>)> = (0..size).map(piece).collect();
        let (pieces, twists) = pieces.ok_or_else(misfit)?;
        set.fill(&mut state, &[pieces, twists, set.zeros()])?;
    }
    digits.next().map_or(Ok(state), |_| Err(misfit()))
}
